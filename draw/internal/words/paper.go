package words

// The phrases of handouts.

// Every page.
var (
	Page             = phrase("page.number", "Page {number} of {total}")
	AnswerKey        = phrase("page.key", "Answer key")
	KeyFoot          = phrase("page.key-foot", "Answer key · {mark}")
	Version          = phrase("page.version", "Version {number}")
	Name             = phrase("page.name", "Name")
	BlankSide        = phrase("page.blank", "This side is left blank.")
	Rules            = phrase("rules.classic", "One disc at a time. Only a top disc moves. Never a larger disc on a smaller one.")
	RuleAdjacent     = phrase("rules.adjacent", "A disc moves only to a neighbouring peg.")
	RuleCyclic       = phrase("rules.cyclic", "A disc moves only one peg on: {round}.")
	BaseIs           = phrase("rules.base-case", "The base case is n = {base}.")
	Convention       = phrase("rules.call", "The call {call} moves n discs from “{from}” to “{to}”. Disc 1 is the smallest.")
	ConventionGather = phrase("rules.gather", "gather(n, {target}) brings discs 1 to n to the {target} from wherever they lie.")
	RuleParked       = phrase("rules.parked",
		"A call's n counts from the top of its {source}: smaller discs may be parked on another peg.")
)

// The step sheet.
var (
	MoveHead      = phrase("sheet.move", "Move")
	EventHead     = phrase("sheet.event", "What happens")
	BoardHead     = phrase("sheet.board", "Pegs afterwards")
	RunningHead   = phrase("sheet.running-call", "Running call")
	MakerHead     = phrase("sheet.call", "Call that makes the move")
	RecipeLine    = phrase("sheet.recipe-line", "{step}: {action}")
	RowRepeat     = phrase("sheet.repeat", "begins (repeat)")
	RowFolded     = phrase("sheet.folded", "{ending} (folded: {hidden})")
	RowEnds       = phrase("sheet.ends", "{call} {ending}")
	RowNothing    = phrase("sheet.begins-empty", "begins with no disc to move: the base case, so it returns at once.")
	RowEnter      = either("sheet.begins", "begins: disc {discs} must go to {to}.", "begins: discs {discs} must go to {to}.")
	RowResume     = phrase("sheet.resumes", "{done} is done, so now {next}.")
	RowResumeLast = phrase("sheet.resumes-last", "{done} is done and was the last, so this call returns too.")
	RowIdle       = phrase("sheet.idle", "moves nothing")
	RowBlock      = phrase("sheet.block", "a block: {moves}")
	RowAside      = phrase("sheet.aside", "{first}  — {next}")
	NumberHead    = phrase("sheet.number", "No.")
	WayHead       = phrase("sheet.way", "Disc and pegs")
	Bars          = phrase("sheet.bars", "Each bar before a call stands for one caller that is waiting for it to return.")
)

// The worksheet.
var (
	DiscHead    = phrase("blank.disc", "Disc")
	FromHead    = phrase("blank.from", "From")
	ToHead      = phrase("blank.to", "To")
	OnPeg       = phrase("blank.on", "On {peg}")
	JustBefore  = phrase("blank.before", "just before it moves")
	JustAfter   = phrase("blank.after", "just after it moves")
	GoesOn      = phrase("blank.goes-on", "Which call goes on?")
	WithStep    = phrase("blank.with-step", "With which step, or does it return too?")
	ReturnsToo  = phrase("blank.returns-too", "it returns too")
	FirstBad    = phrase("blank.first-illegal", "First illegal move")
	Why         = phrase("blank.why", "Why?")
	DiscsRow    = phrase("blank.discs", "n")
	EmptyBox    = phrase("blank.box", "An empty box for your answer.")
	EmptyPegs   = phrase("blank.pegs", "Empty pegs, to draw the discs on.")
	Question    = phrase("page.question", "Question {number}")
	MovesRow    = phrase("blank.moves", "Moves")
	CallsRow    = phrase("blank.calls", "Calls")
	Recurs      = phrase("blank.recurrence", "Recurrence")
	GivenStart  = phrase("given.start", "It starts from {position} (bottom to top).")
	GivenSplit  = phrase("given.split", "k = {k} for {discs} discs and {spares} {spare} pegs")
	GivenSplits = phrase("given.splits",
		"Use {splits}. In steps 1 and 3, the peg that is not in use takes the first {spare}'s place in the list.")
	GivenSmallSplit = phrase("given.small-split", "k = n − 1 for one or two discs")
	AskTable        = phrase("ask.table", "Complete the table for {call}.")
	AskTablePart    = phrase("ask.table-part", "Complete this part of the table for {call}.")
	AskDrawPegs     = phrase("ask.draw-pegs", "Draw the pegs after each move.")
	AskListPegs     = phrase("ask.list-pegs", "List the discs on each peg after the move, from bottom to top.")
	AskRecipe       = phrase("ask.recipe",
		"Write the steps of {call}, one level only. Draw the pegs just before and just after disc {disc} moves.")
	AskRecipeTwice = phrase("ask.recipe-twice",
		"Write the steps of {call}, one level only. Draw the pegs just before and just after disc {disc} moves for the first time.")
	AskTree  = phrase("ask.tree", "These are the top three levels of the call tree of {call}. Fill in the missing calls.")
	AskStack = phrase("ask.stack",
		"Follow {call} up to move {move}, which takes disc {disc} from {from} to {to}. "+
			"Which calls have begun and not returned at that moment? "+
			"Write them in the order in which they began. Some boxes may stay empty.")
	AskResume = phrase("ask.resume", "During {first}, the call {call} has just returned for the first time.")
	AskNext   = phrase("ask.next", "This position comes up during {call}. What is the next move?")
	AskBug    = phrase("ask.bug", "A faulty program tries to move {job}, and prints these moves.")
	AskCount  = phrase("ask.count",
		"How many moves take n discs from {from} to {to}? Then write a recurrence for the moves, with its base case.")
	AskCalls = phrase("ask.count-calls", "Count the calls too, with the first one.")
	BaseRow  = phrase("blank.base-case", "Base case")
	AskCode  = phrase("ask.code",
		"This function must move n discs from {from} to {to}, with {via} as the {spare} peg. Fill in the arguments of its two calls.")
	AskFix = phrase("ask.fix",
		"This function should move n discs from {from} to {to}, with {via} as the {spare} peg, but one line is wrong. "+
			"Asked to move {job}, it prints the moves below it.")
	WrongLine  = phrase("blank.line", "Wrong line")
	ShouldBe   = phrase("blank.should-be", "It should be")
	Marks      = counted("page.marks", "[{n} mark]", "[{n} marks]")
	TotalMarks = counted("page.total", "Total: {n} mark", "Total: {n} marks")
	Exercises  = phrase("page.exercises", "Tower of Hanoi: exercises")
	StepsAre   = phrase("page.steps", "Above the base case, every call takes these steps:")
	CodeIs     = phrase("page.code", "The questions are about this function. Its steps are marked.")
)

// The names of files, as a title bar shows them.
var (
	SlidesName  = phrase("name.slides", "{title} (slides)")
	TreeName    = phrase("name.tree", "{title} (call tree)")
	ExplainName = phrase("name.explain", "{title} (decomposition)")
	SheetName   = phrase("name.sheet", "{title} (step sheet)")
	KeyName     = phrase("name.key", "{title} (answer key)")
)
