package words

// The phrases of films.

// Titles and counters.
var (
	TitleClassic  = phrase("title.classic", "Tower of Hanoi: {job}")
	TitleAdjacent = phrase("title.adjacent", "Adjacent Hanoi: {job}")
	TitleCyclic   = phrase("title.cyclic", "Cyclic Hanoi: {job}")
	TitlePegs     = phrase("title.pegs", "Hanoi on {pegs} pegs: {job}")
	TowerJob      = counted("title.tower", "{n} disc from {from} to {to}", "{n} discs from {from} to {to}")
	GatherJob     = counted("title.gather", "{n} disc onto {to}", "{n} discs onto {to}")
	TitleCalls    = phrase("title.calls", "The calls of {call}")
	TitleSeveral  = phrase("title.several-calls", "The calls of {call} and what follows")
	MoveCounter   = phrase("counter.move", "Move {number} of {total}")
	StopCounter   = phrase("counter.stop", "Step {number} of {total}")
)

// Panels.
var (
	Stack      = phrase("stack.heading", "Call stack")
	EmptyStack = phrase("stack.empty", "no call is running")
	Beginning  = phrase("stack.begins", "begins")
	Returning  = phrase("stack.returns", "returns")
	Output     = phrase("output.heading", "Printed")
	PegHolds   = either("board.peg", "{peg} holds disc {discs}.", "{peg} holds discs {discs}, from bottom to top.")
	PegEmpty   = phrase("board.empty-peg", "{peg} is empty.")
)

// The pseudocode.
var (
	CodeIf     = phrase("code.if", "if {condition}:")
	CodeElseIf = phrase("code.else-if", "else if {condition}:")
	CodeElse   = phrase("code.else", "else:")
	CodeAnd    = phrase("code.and", "and")
	CodeReturn = phrase("code.return", "return")
	CodeMove   = phrase("code.move", "move disc n from {from} to {to}")
)

// The player's controls.
var (
	PlayerName     = phrase("player.name", "Player")
	PlayerBack     = phrase("player.back", "Back")
	PlayerBackKeys = phrase("player.back-keys", "Left arrow or Page Up")
	PlayerPlay     = phrase("player.play", "Play")
	PlayerPause    = phrase("player.pause", "Pause")
	PlayerPlayKeys = phrase("player.play-keys", "Space")
	PlayerNext     = phrase("player.next", "Next")
	PlayerNextKeys = phrase("player.next-keys", "Right arrow or Page Down")
	PlayerOver     = phrase("player.over", "Step over")
	PlayerOverKeys = phrase("player.over-keys", "Finish the next call in one go: Down arrow")
	PlayerPosition = phrase("player.position", "Step")
	PlayerSpeed    = phrase("player.speed", "Speed")
	PlayerLink     = phrase("player.link", "Step {number}")
	PlayerLinkHelp = phrase("player.link-help", "A link to this step")
	PlayerFull     = phrase("player.full-screen", "Full screen")
	PlayerNoScript = phrase("player.no-script", "This player needs JavaScript.")
	PlayerZoomIn   = phrase("player.zoom-in", "Enlarge the tree")
	PlayerZoomOut  = phrase("player.zoom-out", "Shrink the tree")
	CodeHeading    = phrase("player.code", "Code")
	PlayerCaption  = phrase("player.caption", "{counter}. {caption}")
)

// The player's questions.
var (
	QuizSwitch = phrase("quiz.switch", "Your turn")
	QuizMove   = phrase("quiz.move",
		"Which move comes next? Pick the peg that the disc leaves, then the peg that it goes to.")
	QuizBlock    = phrase("quiz.block", "Next to move: {discs}. Pick the peg that they leave, then the peg that they go to.")
	QuizPicked   = phrase("quiz.picked", "From {peg}. Now pick where to.")
	QuizNext     = phrase("quiz.next", "What does {call} do next?")
	QuizCalls    = phrase("quiz.calls", "calls {call}")
	QuizRight    = phrase("quiz.right", "Right.")
	QuizWrong    = phrase("quiz.wrong", "Try again.")
	QuizAllowed  = phrase("quiz.allowed", "That move is allowed, but the recursion makes another.")
	QuizMust     = phrase("quiz.must", "{call} is running, and its next step is {step}.")
	QuizBegins   = phrase("quiz.begins", "That begins with {step}.")
	QuizMustCall = phrase("quiz.must-call", "{call} is running, and its next step is to call {next}.")
	QuizMustEnd  = phrase("quiz.must-end", "{call} is running, and has no call left to make. It {ending}.")
	QuizScore    = phrase("quiz.score", "Right at the first try: {right} of {total}.")
)
