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
	CallBadge    = phrase("badge.call", "call")
	ReturnBadge  = phrase("badge.return", "return")
	GoalBadge    = phrase("badge.goal", "goal")
	DoneBadge    = phrase("badge.done", "done")
	Total        = counted("done.total", "{sum} move.", "{sum} moves.")
	AllReturned  = phrase("done.returned", "Every call has returned.")
	BlockEnds    = phrase("done.block", "The block goes on top.")
	Shortest     = phrase("quality.shortest", "the shortest possible")
	BestKnown    = phrase("quality.best-known", "the best known")
	IsShortest   = phrase("done.shortest", "No way is shorter.")
	IsBestKnown  = phrase("done.best-known", "No shorter way is known.")
	StartBlock   = phrase("start.block", "Move the block aside, move disc {disc}, move the block back on.")
	StartFive    = phrase("start.five", "Disc {disc} needs two moves, and the block must dodge both.")
	StartOne     = phrase("start.one", "Take disc 1 from {from} to {to}. One disc needs no plan.")
	StartPark    = phrase("start.park", "Park the block, move the other discs, then fetch the block.")
	StartGather  = phrase("start.gather", "Gather all discs on {to}, and settle the largest first.")
	EnterNothing = phrase("enter.nothing", "{call} has no disc, so it returns at once.")
	Enter        = either("enter.job",
		"{call} begins: disc {discs} must reach {to}.",
		"{call} begins: discs {discs} must reach {to}.")
	EnterFirst      = phrase("enter.first", "{call} begins, and gives each peg its role.")
	EnterChanged    = phrase("enter.changed", "{call} begins: {peg}, the caller's {was}, is its {is}.")
	RoleChanged     = phrase("enter.role-changed", "{peg} was the {was}; for this call it is the {is}.")
	Resume          = phrase("resume.next", "Back in {call}: {done} is done.")
	ResumeLast      = phrase("resume.last", "Back in {call}: all its steps are done.")
	MoveDetour      = phrase("move.detour", "Disc {disc} may not go straight to {goal}, so it stops on {to}.")
	MoveLargest     = phrase("move.largest", "The block waits on {aside}, so disc {disc} goes to {to}.")
	MoveUnderParked = phrase("move.under-parked", "The smaller discs are parked, so disc {disc} is on top. It goes to {to}.")
	MoveAlone       = phrase("move.alone", "Nothing lies on disc {disc}, so it goes to {to}.")
	MoveClears      = phrase("move.clears", "Disc {disc} goes to {to}, to make way for disc {larger}.")
	MoveCovers      = phrase("move.covers", "Disc {disc} goes to {to}, back onto disc {larger}.")
	MoveParks       = phrase("move.parks", "Disc {disc} is parked on {to}, to free the discs below.")
	MoveFollows     = phrase("move.follows", "Disc {disc} follows the larger discs to {to}.")
	BlockIdle       = phrase("block.idle", "{call} finds its discs in place, and moves nothing.")
	BlockClears     = counted("block.clears",
		"The block goes to {to}, making way for disc {larger}: {n} move.",
		"The block goes to {to}, making way for disc {larger}: {n} moves.")
	BlockCovers = counted("block.covers",
		"The block goes to {to}, back onto disc {larger}: {n} move.",
		"The block goes to {to}, back onto disc {larger}: {n} moves.")
	BlockParked = counted("block.parks", "The block is parked on {to}: {n} move.", "The block is parked on {to}: {n} moves.")
	BlockRest   = counted("block.rest",
		"The rest go to {to} as a block, with one peg fewer: {n} move.",
		"The rest go to {to} as a block, with one peg fewer: {n} moves.")
	BlockFollows = counted("block.follows", "The block follows to {to}: {n} move.", "The block follows to {to}: {n} moves.")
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
