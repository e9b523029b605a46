package words

// What happens to the data of a recursion, in captions.
var (
	HasReturned  = phrase("caption.has-returned", "{call} has returned.")
	Gave         = phrase("caption.gave", "{call} gave {result}.")
	WasDeadEnd   = phrase("caption.was-dead-end", "{call} was a dead end.")
	FoundInTable = phrase("caption.found-in-table", "{call} found {result} in {name}, where an earlier call had put it.")
	TakesBlock   = phrase("caption.takes-block", "Now {call} takes the block.")
	CallsThen    = phrase("caption.calls-then", "Next comes {call}.")
	OwnsCells    = phrase("caption.owns-cells", "The new call owns cells {first} to {last}.")
	OwnsCell     = phrase("caption.owns-cell", "The new call owns only cell {first}.")
	OwnsNothing  = phrase("caption.owns-nothing", "No cell is left for the new call.")
	Sets         = phrase("caption.sets", "{call} has set {changes}.")
	TakesBack    = phrase("caption.takes-back", "{call} takes its change back: {changes}.")
	DataNow      = phrase("caption.data-now", "Now {changes}.")
	Chosen       = phrase("caption.chosen", "{choice} is chosen.")
	Unchosen     = phrase("caption.unchosen", "The choice {choice} is taken back.")
	Collected    = phrase("caption.collected", "{answer} is added to {name}.")
	Drawn        = counted("caption.drawn", "The turtle has drawn {n} stroke.", "The turtle has drawn {n} strokes.")
	Rekeyed      = phrase("caption.rekeyed", "The node that held {from} now holds {to}.")
	Linked       = phrase("caption.linked", "The “{field}” link of {from} now leads to {to}.")
	Unlinked     = phrase("caption.unlinked", "The “{field}” link of {from} is now empty.")
)

// The steps of one call of any recursion.
var (
	TrustingOne     = phrase("explain.trusting-one", "One call of {function}, trusting the smaller one")
	TrustingSeveral = phrase("explain.trusting-several", "One call of {function}, trusting the smaller ones")
	WholeProblem    = phrase("explain.whole-problem", "The whole problem")
	SmallerProblem  = phrase("explain.smaller-problem", "The smaller problem")
	WholeCells      = counted("explain.whole-cells", "The whole problem: {n} cell", "The whole problem: {n} cells")
	WholeNodes      = counted("explain.whole-nodes", "The whole problem: {n} node", "The whole problem: {n} nodes")
	TrustIt         = phrase("explain.trust-it", "A smaller call: trust it")
	OwnWork         = phrase("explain.own-work", "This call’s own work")
	NotShown        = counted("explain.not-shown", "{n} call, not shown", "{n} calls, not shown")
	BlockOf         = phrase("explain.block-of", "block: {calls}")
	MoreSteps       = counted("explain.more-steps", "{n} more step", "{n} more steps")
	Remarked        = phrase("explain.remarked", "{text} ({remark})")
	CallEnding      = phrase("explain.call-ending", "{call} {ending}")
)

// The data on a step sheet and in a tree.
var (
	DataHead  = phrase("sheet.data", "Data")
	WorkOwned = phrase("work.owned", "The work of a call is the size of its part of {name}.")
)
