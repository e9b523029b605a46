package words

// The lecture's slides.
var (
	DeckName         = phrase("name.deck", "{title} (lecture)")
	DeckGoal         = phrase("deck.goal", "Move the tower from {from} to {to}")
	DeckGather       = phrase("deck.gather", "Gather all discs on {to}")
	DeckRules        = phrase("deck.rules", "Two rules")
	DeckOneDisc      = phrase("deck.one-disc", "Move one top disc at a time.")
	DeckNoLarger     = phrase("deck.no-larger", "Never a larger on a smaller.")
	DeckThirdRule    = phrase("deck.third-rule", "One more rule")
	DeckTwoDiscs     = phrase("deck.two-discs", "Two discs take {moves}")
	DeckBefore       = phrase("deck.before", "What must happen before disc {disc} can move?")
	DeckBlock        = phrase("deck.block", "Treat {discs} as one block")
	DeckBlockWhy     = phrase("deck.block-why", "The block must be out of the way.")
	DeckTrust        = phrase("deck.trust", "{call}: trust that this can be done.")
	DeckHow          = phrase("deck.how", "But how does the block move?")
	DeckSame         = phrase("deck.same", "It is the same puzzle, only smaller: {call}.")
	DeckSmaller      = phrase("deck.smaller", "The same steps, with {discs}")
	DeckSmallerStill = phrase("deck.smaller-still", "The smaller call takes steps of its own")
	DeckDown         = phrase("deck.down", "And so on, down to the base case")
	DeckCode         = phrase("deck.code", "The steps are the code")
	DeckProgram      = phrase("deck.program", "The code")
	DeckRun          = phrase("deck.run", "The run, call by call")
	DeckRunMoves     = phrase("deck.run-moves", "The whole run: {discs}, {moves}")
	DeckTree         = phrase("deck.tree", "The calls make a tree")
	DeckOneMove      = phrase("deck.one-move", "Each call makes one move")
	DeckCount        = phrase("deck.count", "The steps give the count")
	DeckDoubles      = phrase("deck.doubles", "One more disc doubles the work")
	DeckTriples      = phrase("deck.triples", "One more disc triples the work")
	DeckGrows        = phrase("deck.grows", "How the work grows")
	DeckAxes         = phrase("deck.axes", "Moves for 1 to {most} discs")
	DeckLegend       = phrase("deck.legend", "64 discs, one move a second")
	DeckYears        = counted("deck.years", "about {n} year", "about {n} years")
	DeckHours        = counted("deck.hours", "about {n} hour", "about {n} hours")
	DeckMinutes      = counted("deck.minutes", "about {n} minute", "about {n} minutes")
	DeckNext         = phrase("deck.next", "Question: what is the next move?")
	DeckDuring       = phrase("deck.during", "This position comes up during {call}.")
	DeckOpen         = phrase("deck.open", "Question: which calls are on the stack?")
	DeckBegun        = phrase("deck.begun", "{call} has just begun, for the first time.")
	DeckGoesOn       = phrase("deck.goes-on", "Question: which call goes on?")
	DeckReturns      = phrase("deck.returns", "Question: what does this call return?")
	DeckAnswer       = phrase("deck.answer", "The answer")
	DeckStates       = phrase("deck.states", "Every position, and the shortest way")
	DeckAllStates    = phrase("deck.all-states", "The way passes every position")
	DeckEnd          = phrase("deck.end", "Goal")
	DeckFirst        = phrase("deck.first", "The run begins with {call}.")
	DeckCallerGoesOn = phrase("deck.caller-goes-on", "{caller} goes on, right after its call of {call}.")
	DeckJustMoves    = phrase("deck.just-moves", "{call} needs no other call. It just moves {action}.")
)

// The slides on any other recursion.
var (
	DeckProblem     = phrase("deck.problem", "The problem: {call}")
	DeckAtFirst     = phrase("deck.at-first", "Before")
	DeckAsItBegins  = phrase("deck.as-it-begins", "As the run begins")
	DeckAtLast      = phrase("deck.at-last", "After")
	DeckPrinted     = phrase("deck.printed", "It prints:")
	DeckHasPrinted  = phrase("deck.has-printed", "It has printed {lines}.")
	DeckQuoted      = phrase("deck.quoted", "“{text}”")
	DeckBase        = phrase("deck.base", "A base case needs no other call")
	DeckBaseTest    = phrase("deck.base-test", "The test on line {line} decides that {call} makes no call.")
	DeckBaseIfFalse = phrase("deck.base-if-false", "if false: base case")
	DeckBasePlain   = phrase("deck.base-plain", "{call} makes no call.")
	DeckItReturns   = phrase("deck.it-returns", "It returns {result}.")
	ReturnsNothing  = phrase("deck.returns-nothing", "{call} returns no value.")
	DeckNoCall      = phrase("deck.no-call", "makes no call")
	DeckUnreached   = phrase("deck.unreached", "No call of this run ends on line {line}.")
	DeckWhatIf      = phrase("deck.what-if", "What if the smaller call just worked?")
	DeckSuppose     = phrase("deck.suppose", "Suppose that {call} does its job. What is then left for {caller} to do?")
	DeckTrusted     = phrase("deck.trusted", "Trust {code}")
	DeckOwn         = phrase("deck.own", "Own work: {code}")
	DeckSteps       = phrase("deck.steps", "steps {numbers}")
	DeckOtherCall   = phrase("deck.other-call", "other case")
	DeckHelpers     = phrase("deck.helpers", "The helpers that it uses")
	DeckDeeper      = phrase("deck.deeper", "One level deeper: {call}")
	DeckWaiting     = phrase("deck.waiting", "Each call waits for the one below it.")
	DeckTreeTop     = phrase("deck.tree-top", "The top of the tree")
	DeckBranch      = phrase("deck.branch", "One branch, down to its base cases")
	DeckLevels      = phrase("deck.levels", "The work on each level")
	DeckLevel       = phrase("deck.level", "level {number}")
	DeckLevelCells  = counted("deck.level-cells", "{calls}, {n} cell", "{calls}, {n} cells")
	DeckLevelNodes  = counted("deck.level-nodes", "{calls}, {n} node", "{calls}, {n} nodes")
	DeckBarsOwned   = phrase("deck.bars-owned", "A bar adds up the parts that the calls of its level get.")
	DeckBarsCalls   = phrase("deck.bars-calls", "A bar counts the calls of its level. Beside it is how much of the data they get.")
	DeckMostOpen    = phrase("deck.most-open", "The stack never holds more than {calls}.")
	DeckRecurrence  = phrase("deck.recurrence", "A recurrence, as seen in this run")
	DeckCountsCalls = phrase("deck.counts-calls", "C(n) counts the calls, the first one included.")
	DeckSizePart    = phrase("deck.size-part", "n is the size of a call’s part of the data.")
	DeckSizeValue   = phrase("deck.size-value", "n is the argument {name}.")
	DeckSizeLength  = phrase("deck.size-length", "n is the length of {name}.")
	DeckRounded     = phrase("deck.rounded", "Halves are rounded.")
	DeckSplit       = phrase("deck.split", "k is the size of the first smaller part.")
	DeckSeen        = phrase("deck.seen", "It holds for every call of this run; that is no proof.")

	SignBlock  = phrase("legend.data-block", "The dashed outline is the block: what the smaller call gets.")
	SignCall   = phrase("legend.trusted-call", "A dashed box is the block: a call that we do not look into.")
	SignLabel  = phrase("legend.label", "A rounded label is a variable, at the place that it points to.")
	SignPale   = phrase("legend.pale", "What is pale belongs to other calls.")
	SignResult = phrase("legend.result", "↑ marks what a call hands back.")
	SignDot    = phrase("legend.dot", "The dot is the running call’s cell.")
	SignFilled = phrase("legend.filled", "A coloured cell has been changed.")
	SignCross  = phrase("legend.cross", "A cross is a dead end.")
	SignEmpty  = phrase("legend.empty-link", "A small circle is an empty link.")
	SignCells  = phrase("legend.cells", "A box has the call’s cells and, if it changes them, the new ones below.")
	SignPath   = phrase("legend.path", "The line joins the open calls.")
)

// The speaker's notes on any other recursion.
var (
	NoteProblem = phrase("notes.problem", "Ask the room to say in one sentence what {call} must do. Leave the how for later.")
	NoteBase    = phrase("notes.base",
		"Ask why {call} can be answered at once, and what would happen without this case. This run has {calls} of this kind.")
	NoteWhatIf = phrase("notes.what-if",
		"Wait for answers. Students want to follow {call} inside; ask them only what it must achieve, and how {caller} can use that.")
	NoteTrusted = phrase("notes.trusted", "Ask what {call} has achieved, and not how. It stands for {calls}, which can wait.")
	NoteOwn     = phrase("notes.own", "Ask why {call} can take this step now. No smaller call does this for it.")
	NoteMarked  = phrase("notes.marked",
		"Ask the room to find each step of {call} in the code, and to say why every call comes closer to a base case.")
	NoteHelpers = phrase("notes.helpers", "Say what each helper achieves. Its inside is no part of the recursion.")
	NoteProgram = phrase("notes.program", "Ask the room to find the base case, and to say what each call must achieve.")
	NoteDeeper  = phrase("notes.deeper", "Compare this with the steps of {caller}. {call} runs the same code, with variables of its own.")
	NoteLevels  = phrase("notes.levels", "Ask how these bars would change for a problem larger than {call}.")
	NoteSeen    = phrase("notes.seen",
		"Ask which call in the code each term stands for, and whether another input could break the pattern.")
)

// The speaker's notes.
var (
	NoteGoal = phrase("notes.goal",
		"Ask for a guess at the number of moves, and write some guesses down. The answer is {moves}.")
	NoteRules = phrase("notes.rules",
		"Ask why the second move is refused. Students often think that a disc may only lie on the next larger one; any larger one will do.")
	NoteThirdRule = phrase("notes.third-rule",
		"Ask how the disc gets there after all. Students forget this rule as soon as the recursion begins.")
	NoteTwoDiscs = phrase("notes.two-discs",
		"Let the room call out the moves. Many send the small disc to the goal and leave it there, in the way of the large one.")
	NoteBefore = phrase("notes.before",
		"Wait for answers. Students list first moves; steer them to the position that must hold just before the largest disc moves.")
	NoteBlock = phrase("notes.block",
		"Ask where the block must wait. Students object that several discs may not move at once. "+
			"They are right: ask them to wait a few slides.")
	NoteTrust = phrase("notes.trust",
		"Ask which peg has which role in {call}. Students try to follow it inside and get lost. "+
			"It takes {moves}, and for now that is all they need.")
	NoteMove = phrase("notes.move",
		"Ask why this move is legal now. Students forget that a call moves only its largest disc itself.")
	NoteHow = phrase("notes.how",
		"Ask which pegs have changed their roles. "+
			"Students tie a role to a peg; the smaller call does not know that the pegs swapped roles.")
	NoteSmaller = phrase("notes.smaller",
		"Ask why the larger discs can be ignored: any disc of the block may lie on them. "+
			"Students expect a new method here, and there is none.")
	NoteDown = phrase("notes.down",
		"Ask what would happen without a base case. Students think that it ends the whole run; it ends only one call.")
	NoteCode = phrase("notes.code",
		"Ask the room to read each call aloud as a sentence. The usual mistake is the order of the arguments.")
	NoteRun = phrase("notes.run",
		"Stop, and ask what happens next. Students forget that a caller waits, and then goes on where it was.")
	NoteTree = phrase("notes.tree",
		"Ask in which order the calls begin. Students read level by level; but a call and all below it end before its neighbour begins.")
	NoteCount = phrase("notes.count",
		"Ask for each term before you show it. Students forget the move in the middle, or count only one of the calls.")
	NoteGrowth = phrase("notes.growth",
		"Ask for the next bar: it is {moves}. Students expect each disc to add the same number of moves.")
	NoteLegend = phrase("notes.legend",
		"Ask for a guess first. Students think that a better program could save moves; none is known.")
	NoteLegendProved = phrase("notes.legend-proved",
		"Ask for a guess first. Students think that a better program could save moves; it has been proved that none can.")
	NoteQuestion = phrase("notes.question", "Give the room a minute, in pairs. The answer is on the next slide.")
	NoteNext     = phrase("notes.next",
		"Ask which call makes this move. The smallest disc often has two legal moves, and students pick one without asking the call.")
	NoteOpen = phrase("notes.open",
		"Ask why the earlier calls are missing. Students list calls that have already returned, or forget the first one.")
	NoteGoesOn = phrase("notes.goes-on",
		"Ask where the caller had stopped. Students jump back to the first call, or begin the caller again.")
	NoteReturns = phrase("notes.returns",
		"Ask what the calls inside it returned. Students give the result of the base case, as if it went straight to the top.")
)

// The key to the pictures, and the two other views.
var (
	LegendTitle  = phrase("legend.title", "How to read the pictures")
	LegendBlock  = phrase("legend.block", "The block: discs that move as one.")
	LegendTinted = phrase("legend.tinted", "Pale discs belong to another call.")
	LegendArc    = phrase("legend.arc", "The move that has just been made.")
	LegendRoles  = phrase("legend.roles", "The pegs' roles in the running call.")
	InBinary     = phrase("view.binary", "The move in binary: the bit that turns on names the disc")
	InTernary    = phrase("view.ternary", "The move in ternary: the digit that goes up names the disc")
	AllOn        = phrase("view.all-on", "all on {peg}")
	StatesAre    = phrase("view.states", "A dot is a position, and a line is a move.")
	StatesPath   = phrase("view.path", "The way so far has {moves}.")
)
