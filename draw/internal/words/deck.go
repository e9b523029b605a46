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
	DeckFirst        = phrase("deck.first", "The first call is {call}.")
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
