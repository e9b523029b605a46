package words

// The phrases of captions.

// Of any recursion.
var (
	NothingBegun = phrase("caption.nothing-begun",
		"No call has begun. Each call will wait on the stack until the calls that it makes have returned.")
	CallPrints    = phrase("caption.prints", "{call} prints “{text}”.")
	ProgramPrints = phrase("caption.program-prints", "The program prints “{text}”.")
	CallCalls     = phrase("caption.calls", "{caller} calls {call}.")
	ProgramCalls  = phrase("caption.program-calls", "The program calls {call}.")
	CallFolds     = phrase("caption.folds", "{caller} calls {call}, folded here: it makes {calls} and {ending}.")
	ProgramFolds  = phrase("caption.program-folds", "The program calls {call}, folded here: it makes {calls} and {ending}.")
	EndsAtTop     = phrase("caption.ends", "{call} {ending}.")
	EndsInCaller  = phrase("caption.resumes", "{call} {ending}, and {caller} goes on.")
	Returns       = phrase("ending.returns", "returns")
	ReturnsValue  = phrase("ending.returns-value", "returns {result}")
	NeverReturns  = phrase("ending.never", "never returns")
	Again         = phrase("caption.again", "That was already computed.")
	Took          = counted("caption.took", "That took {n} call.", "That took {n} calls.")
	NoRepeats     = phrase("caption.no-repeats", "No call repeats an earlier one.")
	Repeats       = counted("caption.repeats",
		"{n} of {calls} had already been computed.",
		"{n} of {calls} had already been computed.")
	CutShort = phrase("caption.cut-short", "The trace is cut short here: the program stopped before it was done.")
)

// Of Hanoi.
var (
	CallBadge   = phrase("badge.call", "call")
	ReturnBadge = phrase("badge.return", "return")
	PegInRole   = phrase("caption.peg", "{peg} ({role})")
	Done        = phrase("caption.done", "Done!")
	Solved      = phrase("caption.solved", "{call} has returned. Done in {moves}, {quality}.")
	Shortest    = phrase("quality.shortest", "the shortest possible")
	BestKnown   = phrase("quality.best-known", "the best known")
	StartGather = phrase("start.gather",
		"All discs must go to {to}. Settle the largest first, and treat the smaller ones as one block.")
	StartJob = counted("start.job",
		"Disc {discs} must go from {from} to {to}.",
		"Discs {discs} must go from {from} to {to}.")
	StartOne     = phrase("start.one", "One disc needs no plan.")
	StartTwo     = phrase("start.two", "Disc 1 must get out of the way first.")
	StartPark    = phrase("start.park", "Park {discs} as one block, and move the rest without that peg.")
	StartBlock   = counted("start.block", "Treat the top {n} as one block.", "Treat the top {n} as one block.")
	EnterNothing = phrase("enter.nothing", "{call} begins with no disc to move: the base case, so it returns at once.")
	Enter        = counted("enter.job",
		"{call} begins: disc {discs} must go to {to}.",
		"{call} begins: discs {discs} must go to {to}.")
	EnterFirst  = phrase("enter.first", "Each call gives the pegs their roles.")
	RoleChanged = phrase("enter.role-changed", "{peg} was the {was}; for this call it is the {is}.")
	Resume      = phrase("resume.next", "Back in {call}: {done} is done, so now {next}.")
	ResumeLast  = phrase("resume.last", "Back in {call}: {done} is done and was the last, so this call returns too.")
	MoveDetour  = phrase("move.detour",
		"The rules forbid {source} to {target}, so first disc {disc} moves from {from} to {to}.")
	MoveLargest = counted("move.largest",
		"Disc {discs} is out of the way on {aside}, so disc {disc} moves from {from} to {to}.",
		"Discs {discs} are out of the way on {aside}, so disc {disc} moves from {from} to {to}.")
	MoveAlone  = phrase("move.alone", "Nothing lies on it, so disc {disc} moves from {from} to {to}.")
	MoveFor    = phrase("move.for", "Disc {disc} moves from {from} to {to}, {why}.")
	BlockIdle  = phrase("block.idle", "{call} finds its discs in place, and moves nothing.")
	BlockMoves = counted("block.moves",
		"Disc {discs} goes from {from} to {to}, {why}.",
		"Discs {discs} go as one block from {from} to {to}, {why}.")
	BlockGathers = counted("block.gathers",
		"Disc {discs} goes to {to}, {why}.",
		"Discs {discs} go as one block to {to}, {why}.")
	BlockCost = counted("block.cost",
		"The call {call} stands for {n} legal move.",
		"The call {call} stands for {n} legal moves.")
	WhySolve = phrase("why.solve", "which solves the puzzle")
	WhyRest  = phrase("why.rest", "with one peg fewer to use")
	WhyPark  = phrase("why.park", "to free the discs below")
	WhyFetch = phrase("why.fetch", "to rejoin the larger discs")
	WhyCover = phrase("why.cover", "to sit on disc {disc}")
	WhyClear = phrase("why.clear", "to clear the way for disc {disc}")
)

// Of a student's moves.
var (
	Replaying         = phrase("replay.start", "These are the moves that the program printed.")
	PlayedLegal       = phrase("replay.legal", "Disc {disc} moves from {from} to {to}.")
	PlayedSamePeg     = phrase("replay.same-peg", "The move from {from} to {to} ends on the peg where it starts.")
	PlayedEmptyPeg    = phrase("replay.empty-peg", "The move from {from} to {to} has no disc to take: {from} is empty.")
	PlayedNotAdjacent = phrase("replay.not-adjacent",
		"Disc {disc} may not go straight from {from} to {to} under the adjacent rules.")
	PlayedNotCyclic = phrase("replay.not-cyclic", "Disc {disc} may not go straight from {from} to {to} under the cyclic rules.")
	PlayedOnSmaller = phrase("replay.on-smaller",
		"Disc {disc} may not go from {from} to {to}: it would lie on the smaller disc {under}.")
	Illegal = phrase("badge.illegal", "illegal")
	Mistake = phrase("badge.mistake", "mistake")
)
