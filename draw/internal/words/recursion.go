package words

// The trees of any recursion.
var (
	Upwards       = phrase("edge.result", "↑ {result}")
	UpwardsCached = phrase("edge.cached", "↑ {result} (cached)")
	Becomes       = phrase("term.becomes", "→ {arguments}")
	Leaves        = phrase("term.leaves", "(leaves {arguments})")
	Leaving       = phrase("ending.leaving", "{ending}, leaving {arguments}")
	GoesOnAgain   = phrase("term.goes-on", "resumed")
	IsDeadEnd     = phrase("term.dead-end", "(dead end)")
	DeadEndHere   = phrase("caption.dead-end", "That was a dead end.")
	NumberedCall  = phrase("term.numbered", "#{number} {call}")
	CallsSoFar    = counted("tree.calls-so-far", "Only the first {n} call is shown.", "Only the first {n} calls are shown.")
	Savings       = counted("tree.savings", "A memo would save {n} call.", "A memo would save {n} calls.")

	KeyResult  = phrase("key.result", "↑ what a call hands back")
	KeyChanged = phrase("key.changed", "→ an argument, as the call leaves it")
	KeyOrder   = phrase("key.order", "# the order in which calls begin")
	KeyRaises  = phrase("key.raises", "raises an exception")
	KeyYields  = phrase("key.yields", "yields, and can be resumed")
	KeyNever   = phrase("key.never", "has not returned")
	KeyDeadEnd = phrase("key.dead-end", "dead end of the search")
	KeyFolded  = phrase("key.folded", "has calls inside")
	KeyRepeat  = phrase("key.repeat", "already computed")

	WorkHead   = phrase("work.head", "Work")
	WorkValue  = phrase("work.value", "The work of a call is its argument {argument}.")
	WorkLength = phrase("work.length", "The work of a call is the length of its argument {argument}.")
	WorkLevels = phrase("work.levels", "Level by level: {sums}. In all: {total}.")
	WorkEqual  = phrase("work.equal", "{calls} × {term} = {sum}")
	WorkTerms  = phrase("work.terms", "{terms} = {sum}")
	WorkDeeper = phrase("work.deeper", "deeper: {sum}")
	WorkTotal  = phrase("work.total", "in all: {sum}")
)

// The worksheet of any recursion.
var (
	RecursionExercises = phrase("page.recursion-exercises", "Recursion: exercises")
	AboutProgram       = phrase("page.about-program", "The questions are about one run of this program. Its first call is {call}.")
	AboutCall          = phrase("page.about-call", "The questions are about the call {call}, and the calls inside it.")
	AboutTrace         = phrase("page.about-trace", "The questions are about a run that begins with {call}. You need its code beside you.")
	AskPrints          = phrase("ask.prints", "What is printed during the first call of {call}, the calls inside it included?")
	AskPrintsPart      = phrase("ask.prints-part",
		"What is printed during the first call of {call}, the calls inside it included? "+
			"Write only the beginning, until the boxes are full.")
	LinePerBox  = phrase("ask.line-per-box", "Use one box for each line that is not empty.")
	AskReturns  = phrase("ask.returns", "What does each of these return, the first time that it is called?")
	AskCallTree = phrase("ask.call-tree",
		"This is the tree of the first call of {call}. Calls stand under their caller, in order. Fill in the missing calls.")
	AskTreeTop = phrase("ask.call-tree-top",
		"This is the top of the tree of the first call of {call}. "+
			"Calls stand under their caller, in order. Fill in the missing calls.")
	AskOpenCalls = phrase("ask.open-calls",
		"{call} has just begun, for the first time. Which calls have begun and not returned? "+
			"Write them in the order in which they began. Some boxes may stay empty.")
	AskGoesOn     = phrase("ask.goes-on", "{call} has just returned, for the first time.")
	DoesNext      = phrase("blank.does-next", "What does it do next?")
	RunsLine      = phrase("blank.runs-line", "runs line {line}: {statement}")
	AskExpression = phrase("ask.expression",
		"{call} ends on line {line}. Write what that line returns, with a value in place of each variable and call.")
	WithValues   = phrase("blank.with-values", "With values")
	ResultRow    = phrase("blank.result", "Result")
	AskCallCount = phrase("ask.call-count", "Count {call} and all recursive calls inside it.")
	InAllRow     = phrase("blank.in-all", "How many calls are there in all?")
	LeavesRow    = phrase("blank.leaves", "How many of them make no recursive call?")
	DepthRow     = phrase("blank.depth", "At most how many of them are on the stack at once?")
	AskBlock     = phrase("ask.block",
		"On line {line}, {call} calls {code}. Outline the part of the data that this smaller call gets. "+
			"The picture has the data as the run begins.")
	AskCells = phrase("ask.cells",
		"The last smaller call of {call} has just returned. Write the cells of {call} as the smaller calls have left them.")
	AskGrid = phrase("ask.grid",
		"The last smaller call of {call} has just returned. "+
			"Mark every cell that now differs from this picture, which has the data as the run begins.")
	AskGaps      = phrase("ask.gaps", "Fill in the numbered gaps in the code. These examples show what it must do there.")
	AskWrongLine = phrase("ask.wrong-line", "One line of the code is wrong. Find it, and correct it.")
	ShouldGive   = phrase("given.should-give", "It should give:")
	DoesGive     = phrase("given.does-give", "But it gives:")
	OtherCode    = phrase("given.other-code", "Other code that has the same effect is right too.")
	CellAsValue  = phrase("given.cell-as-value", "A value in place of a cell or a field is right too.")
	AskResult    = phrase("ask.result", "What does {call} return?")
	FirstTime    = phrase("page.first-time", "Where a call is made more than once, the first time is meant.")
	CallOrder    = phrase("page.call-order", "On line {line}, the compiler has chosen to call {first} before {second}.")
	MendFirst    = phrase("page.mend-first", "Answer question {number} first: the others are about the code as it should be.")
	CallsNext    = phrase("blank.calls-next", "calls {call}")
)
