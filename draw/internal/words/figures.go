package words

// The phrases of diagrams.

// The recipes: the steps of a call, for a general n.
var (
	RecipeAside   = phrase("recipe.aside", "move n − 1 discs to the {spare} peg")
	RecipeLargest = phrase("recipe.largest", "move disc n to the {target}")
	RecipeOnto    = phrase("recipe.onto", "move n − 1 discs onto it")
	WhenDirect    = phrase("recipe.when-direct", "If disc n may go straight to the {target}:")
	WhenIndirect  = phrase("recipe.when-indirect", "If it may not:")
	FiveAhead     = phrase("recipe.five-ahead", "n − 1 discs to the {target}")
	FiveHalfway   = phrase("recipe.five-halfway", "disc n to the {spare}")
	FiveBack      = phrase("recipe.five-back", "n − 1 discs back to the {source}")
	FiveLargest   = phrase("recipe.five-largest", "disc n to the {target}")
	FiveOnto      = phrase("recipe.five-onto", "n − 1 discs onto it")
	WhenSpares    = phrase("recipe.when-spares", "With several {spare} pegs:")
	SplitPark     = phrase("recipe.park", "park k discs on the first {spare}")
	SplitRest     = phrase("recipe.rest", "move n − k discs without that peg")
	SplitFetch    = phrase("recipe.fetch", "move the k discs onto them")
	WhenOneSpare  = phrase("recipe.when-one-spare", "With one {spare} peg:")
	WhenInPlace   = phrase("recipe.when-in-place", "To gather, if disc n is on the {target}:")
	GatherOnto    = phrase("recipe.gather-onto", "gather n − 1 discs on it")
	WhenMisplaced = phrase("recipe.when-misplaced", "If it is not:")
	GatherAside   = phrase("recipe.gather-aside", "gather n − 1 discs on the free peg")
	WhenTower     = phrase("recipe.when-tower", "To move a tower:")
)

// The call tree.
var (
	TreeTitle   = phrase("tree.title", "Every call is two smaller calls around one move")
	FoldedCalls = counted("tree.folded-calls",
		"Folded below {n} level: a dashed box stands for a call with all the calls inside it.",
		"Folded below {n} levels: a dashed box stands for a call with all the calls inside it.")
	FoldedDiscs = counted("tree.folded-discs",
		"Folded below {n} level: a dashed box is a whole call, whose discs move as one block.",
		"Folded below {n} levels: a dashed box is a whole call, whose discs move as one block.")
	Elided        = phrase("tree.elided", "Where many stand side by side, only the first few and the last are drawn.")
	CallsInAll    = counted("tree.calls-in-all", "{n} call in all.", "{n} calls in all.")
	MovesInAll    = phrase("tree.moves-in-all", "{call} makes {moves} in {calls}, {quality}.")
	MoveNumbers   = either("tree.move-numbers", "move {numbers}", "moves {numbers}")
	MoveLine      = phrase("tree.move-line", "{move},")
	EqualBlocks   = phrase("tree.equal-blocks", "{blocks} × {moves}")
	Prints        = phrase("tree.prints", "prints “{text}”")
	FoldedAway    = phrase("tree.folded-away", "(folded: {hidden})")
	Repeated      = phrase("tree.repeated", "(repeat)")
	TreeOf        = phrase("tree.description", "The call tree of {call}.")
	TreeCalls     = phrase("tree.description-calls", "The first call calls {call}.")
	TreeMoves     = phrase("tree.description-moves", "The first call moves {move}.")
	TreeOrder     = phrase("tree.description-order", "Each call stands above what it does, and time runs from left to right.")
	CountsHead    = phrase("tree.counts", "On each level")
	TreeDownwards = phrase("tree.description-sideways", "Each call stands to the left of what it does, and time runs downwards.")
)

// The decomposition.
var (
	ExplainBase  = phrase("explain.title-base", "One disc is the base case: just move it")
	ExplainPark  = phrase("explain.title-park", "Move {size} discs by parking {smaller} of them")
	ExplainTrust = either("explain.title",
		"Move {size} disc by trusting the solution for {smaller}",
		"Move {size} discs by trusting the solution for {smaller}")
	OpeningBare   = phrase("explain.bare", "Nothing lies on the disc.")
	OpeningEmpty  = phrase("explain.empty-block", "The block on top has no disc.")
	OpeningGather = phrase("explain.gather", "Treat {discs} as one block.")
	OpeningBlock  = either("explain.block", "The top disc is the block.", "The top {size} discs are one block.")
	DiscToRole    = phrase("explain.disc-to", "Disc {disc} to the {role}")
	DiscToFree    = phrase("explain.disc-to-free", "Disc {disc} to the free peg")
	BlockToRole   = phrase("explain.block-to", "Block to the {role}")
	BlockToSpare  = phrase("explain.block-to-spare", "Block to the {spare} peg")
	BlockToFree   = phrase("explain.block-to-free", "Block to the free peg")
	BlockOnto     = phrase("explain.block-onto", "Block onto disc {disc}")
	BlockParks    = phrase("explain.park", "Block to a {spare} peg")
	RestMoves     = phrase("explain.rest", "The rest, without that peg")
	BlockRejoins  = phrase("explain.fetch", "Block onto the rest")
	TermMoves     = phrase("explain.term-moves", "{term} moves")
	TermsClassic  = phrase("explain.terms", "T(n): the moves for n discs.")
	TermsRules    = phrase("explain.terms-rules",
		"S(n): moves when the {target} is one legal move from the {source}; L(n): when it is two.")
	TermsPegs   = phrase("explain.terms-pegs", "T(n, p): moves for n discs on p pegs, with the best k: {quality}.")
	TermsGather = phrase("explain.terms-gather",
		"G(n): moves to gather discs 1 to n from where they lie; T(n): to move a tower.")
	Basis         = phrase("explain.basis", "Base case: {formula}.")
	ExplainBoards = phrase("explain.description", "A board for the start and one after each step.")
	ExplainStep   = phrase("explain.description-step", "{heading}: {detail}.")
	BlockToPeg    = phrase("explain.block-to-peg", "Block to {peg}")
	DiscToPeg     = phrase("explain.disc-to-peg", "Disc {disc} to {peg}")
)
