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
	AskReturns  = phrase("ask.returns", "What does each of these return, the first time that it is called?")
	AskCallTree = phrase("ask.call-tree",
		"This is the call tree of {call}, from its first call. Calls stand under their caller, in order. Fill in the missing calls.")
	AskTreeTop = phrase("ask.call-tree-top",
		"This is the top of the call tree of {call}, from its first call. "+
			"Calls stand under their caller, in order. Fill in the missing calls.")
	AskOpenCalls = phrase("ask.open-calls",
		"The first call of {call} has just begun. Which calls have begun and not returned? "+
			"Write them in the order in which they began. Some boxes may stay empty.")
	AskGoesOn = phrase("ask.goes-on", "{call} has just returned, for the first time.")
	DoesNext  = phrase("blank.does-next", "Does it next call, print or return? What?")
	CallsNext = phrase("blank.calls-next", "calls {call}")
)
