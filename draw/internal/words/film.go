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
	QuizBlock       = phrase("quiz.block", "Next to move: {discs}. Pick the peg that they leave, then the peg that they go to.")
	QuizPicked      = phrase("quiz.picked", "From {peg}. Now pick where to.")
	QuizNext        = phrase("quiz.next", "What does {call} do next?")
	QuizCalls       = phrase("quiz.calls", "calls {call}")
	QuizRight       = phrase("quiz.right", "Right.")
	QuizWrong       = phrase("quiz.wrong", "Try again.")
	QuizAllowed     = phrase("quiz.allowed", "That move is allowed, but the recursion makes another.")
	QuizMust        = phrase("quiz.must", "{call} is running, and its next step is {step}.")
	QuizBegins      = phrase("quiz.begins", "To begin with, it has {step}.")
	QuizMustCall    = phrase("quiz.must-call", "{call} is running, and its next step is to call {next}.")
	QuizMustEnd     = phrase("quiz.must-end", "{call} is running, and has no call left to make. It {ending}.")
	QuizRunning     = phrase("quiz.running", "{call} is running.")
	QuizHintDisc    = phrase("quiz.hint-disc", "It is the turn of disc {disc}. Where does it have to go?")
	QuizHintBlock   = phrase("quiz.hint-block", "Its next step is a smaller call, for {discs}. Work out which pegs that call gets.")
	QuizOtherPegs   = phrase("quiz.other-pegs", "Those are not the pegs.")
	QuizToMove      = phrase("quiz.to-move", "to move {discs} from {from} to {to}")
	QuizToGather    = phrase("quiz.to-gather", "to gather {discs} on {to}")
	QuizTap         = phrase("quiz.tap", "If it makes a call, tap the part that the call gets.")
	QuizHintCode    = phrase("quiz.hint-code", "Follow the code from the marked line, with the values under it.")
	QuizWasMade     = phrase("quiz.was-made", "That call has already been made, and has returned.")
	QuizComesLater  = phrase("quiz.comes-later", "It is too early for that call.")
	QuizIsDeeper    = phrase("quiz.is-deeper", "That skips a level: a deeper call makes that one.")
	QuizIsAnothers  = phrase("quiz.is-anothers", "Another call makes that one. Look only at the call that is running.")
	QuizIsSame      = phrase("quiz.is-same", "That is the running call’s own problem again, and no smaller.")
	QuizNotDone     = phrase("quiz.not-done", "It cannot return yet.")
	QuizOtherResult = phrase("quiz.other-result", "That is not its result.")
	QuizTake        = phrase("quiz.take", "Now give that answer.")
	QuizScore       = phrase("quiz.score", "Right at the first try: {right} of {total}.")
)
