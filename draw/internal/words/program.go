package words

// Of a program that was run.
var (
	WaitsAt          = phrase("program.waits-at", "waits at line {line}")
	AtLine           = phrase("program.at-line", "at line {line}")
	WrongCall        = phrase("program.wrong-call", "wrong arguments")
	Raises           = phrase("ending.raises", "raises {exception}")
	Yields           = phrase("ending.yields", "yields {result}")
	Remembers        = phrase("ending.cached", "returns {result} from its cache")
	FromCache        = phrase("term.cached", "= {result} (cached)")
	Resumed          = phrase("term.resumed", "resumed; {ending}")
	CallResumes      = phrase("caption.resumes-generator", "{caller} lets {call} go on.")
	ProgramResumes   = phrase("caption.program-resumes", "The program lets {call} go on.")
	RaisesInCaller   = phrase("caption.raises", "{call} {ending}, which reaches {caller}.")
	EndedByException = phrase("end.exception", "Nothing catches {cause}, so the program ends.")
	EndedByCrash     = phrase("end.crash", "The program crashes here: {cause}.")
	EndedByExit      = phrase("end.exit", "The program exits here, with its calls still open.")
	EndedByTime      = phrase("end.time", "The program was still running when its time was up.")
	EndedByLength    = phrase("end.length", "The program went on and on, and was stopped.")
	OnlyBeginning    = phrase("end.beginning", "This is only the beginning.")
	AndSoOn          = counted("end.runaway",
		"And so on: {n} call deep, it has reached no base case.",
		"And so on: {n} calls deep, it has reached no base case.")
	AndSoOnParameter = counted("end.runaway-parameter",
		"And so on: {n} call deep, {parameter} has reached no base case.",
		"And so on: {n} calls deep, {parameter} has reached no base case.")
	AndSoOnAgain = phrase("end.runaway-again", "And so on: the same call keeps coming back, so it never ends.")
)

// Of a Hanoi program that does not follow the recipe.
var (
	MoveBadge       = phrase("badge.move", "move")
	Asked           = phrase("attempt.start", "{call} must take the tower from {from} to {to}.")
	Begins          = phrase("attempt.begins", "{call} begins.")
	BackIn          = phrase("attempt.resumes", "Back in {call}.")
	FirstWrong      = phrase("attempt.first-wrong", "The first call with wrong arguments is {call}, on line {line}.")
	Hint            = phrase("attempt.hint", "Hint: {hint}.")
	WayByNames      = phrase("attempt.way", "from “{from}” to “{to}”")
	AttemptSolved   = counted("attempt.solved", "Solved in {n} move.", "Solved in {n} moves.")
	AttemptUnsolved = phrase("attempt.unsolved", "The program ends, and the tower is not on {to}.")
	AttemptSummary  = phrase("attempt.summary", "{call} makes {moves} in {calls} here.")
)

// Of the live state of a program.
var (
	EndedByMemory = phrase("end.memory", "The program was still running when its memory was used up.")
	WaitsToDo     = phrase("program.waits-to-do", "{waits}: {expression}")
	JustChanged   = phrase("program.just-changed", "{variable} (changed)")
	SoReturns     = phrase("caption.so-returns", "{call} gave {result}, so {caller} returns {working}.")
	CallUses      = phrase("caption.helper", "{call} runs {helper}.")
	OnlyCounter   = phrase("caption.only-counter", "Some calls differ only in the variable {name}.")
	MemoHits      = phrase("caption.memo-hits", "Answered at once from an earlier result: {calls}.")
	Uses          = phrase("tree.helper", "runs {helper}")
	PrintsOn      = phrase("tree.prints-on", "prints “{text}”, so the line is “{line}”")
	Constants     = phrase("tree.constants", "The same in every call, and left out of the boxes: {arguments}.")
	NoPrints      = phrase("tree.no-prints", "What is printed is left out.")
	AtFirst       = phrase("tree.at-first", "At first, {arguments}.")
	Twins         = phrase("tree.twins", "[#2] marks a call that is written like an earlier one, but finds other data.")
	LongNumber    = counted("term.long-number", "{digits} ({n} digit)", "{digits} ({n} digits)")
)
