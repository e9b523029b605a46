package check

import (
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/solver/notation"
)

// Words put feedback into a language. They return the phrase of a key in the form that suits a count, with its holes filled.
type Words func(key string, count int, holes map[string]string) string

// A Phrase is a sentence of feedback in English. One is its singular, if it counts something in the hole {n}.
type Phrase struct{ Key, One, Other string }

// Phrases returns all that [Words] may be asked for.
func Phrases() []Phrase { return slices.Clone(phrases) }

var phrases []Phrase

// phrase declares a key with its English text.
func phrase(key, text string) Phrase { return counted(key, "", text) }

// counted declares a key whose text depends on a number.
func counted(key, one, other string) Phrase {
	p := Phrase{key, one, other}
	phrases = append(phrases, p)
	return p
}

// say returns a phrase with its holes filled. They are given as names and values in turn.
func (w Words) say(p Phrase, holes ...string) string { return w.count(p, 0, holes...) }

// count is say for a phrase that counts something in the hole {n}.
func (w Words) count(p Phrase, n int, holes ...string) string {
	values := map[string]string{}
	for pair := range slices.Chunk(holes, 2) {
		values[pair[0]] = pair[1]
	}
	if w != nil {
		return w(p.Key, n, values)
	}
	values["n"] = strconv.Itoa(n)
	english := p.Other
	if n == 1 && p.One != "" {
		english = p.One
	}
	return notation.FillHoles(english, func(name string) string { return values[name] })
}

// role names the source, the target or the spare.
func (w Words) role(i int) string {
	name := [...]string{"source", "target", "spare"}[i]
	return w.say(Phrase{Key: "role." + name, Other: name})
}

var verdictNames = map[Verdict]Phrase{}

func init() {
	for _, v := range Verdicts() {
		verdictNames[v] = phrase("verdict."+string(v), string(v))
	}
}

var (
	breaksRule    = phrase("feedback.illegal", "move {move} breaks a rule: {why}")
	endsElsewhere = phrase("feedback.wrong-peg", "the tower ends on {peg}, not on {goal}")
	unfinished    = counted("feedback.unfinished",
		"the moves are legal, but they end with {done} of {n} disc on {goal}",
		"the moves are legal, but they end with {done} of the {n} discs on {goal}")
	tooMany = counted("feedback.longer",
		"solved in {n} move, where {shortest} are enough",
		"solved in {n} moves, where {shortest} are enough")
	wrongLabel = phrase("feedback.mislabelled", "the pegs are right, but move {move} has the wrong disc number: {why}")
	bestKnown  = counted("feedback.best-known",
		"solved in {n} move; the best known is {shortest}",
		"solved in {n} moves; the best known is {shortest}")
	fewest          = counted("feedback.shortest", "solved in {n} move", "solved in {n} moves, the fewest possible")
	calledOtherwise = phrase("feedback.label", "it moves disc {disc}, but the line calls it {label}")
	samePeg         = phrase("feedback.same-peg", "a disc must go to another peg, and this goes from {from} to {to}")
	emptyPeg        = phrase("feedback.empty-peg", "there is no disc on {from} to move")
	notAdjacent     = phrase("feedback.not-adjacent", "the adjacent rules allow no move from {from} to {to}")
	notCyclic       = phrase("feedback.not-cyclic", "the cyclic rules allow no move from {from} to {to}")
	onSmaller       = phrase("feedback.on-smaller", "disc {disc} from {from} may not lie on the smaller disc {under} on {to}")
	covered         = phrase("feedback.covered", "disc {disc} cannot move, since disc {top} lies on it")
	inRun           = counted("feedback.run",
		"run {run} of {runs}, for {n} disc: {reason}",
		"run {run} of {runs}, for {n} discs: {reason}")
	noCompile     = phrase("feedback.does-not-compile", "the program does not compile: {cause}")
	crashes       = phrase("feedback.crashes", "the program crashes: {cause}")
	hangs         = phrase("feedback.hangs", "the program does not stop by itself")
	recurses      = phrase("feedback.recursive", "the program is recursive")
	loops         = phrase("feedback.not-recursive", "the program is not recursive")
	onSourceLine  = phrase("feedback.source-line", "look at line {line} of the program")
	notRead       = phrase("feedback.unreadable", "no moves could be read for certain, so there is no mark yet")
	alreadySolved = phrase("feedback.already-solved", "the puzzle was already solved")
	shouldMove    = phrase("feedback.should-move", "{call} should move disc {disc} from {from} to {to} here")
	movesRead     = counted("feedback.read", "read {n} move as {patterns}, {passed}", "read {n} moves as {patterns}, {passed}")
	linesPassed   = counted("feedback.passed", "passed over {n} line", "passed over {n} lines")
	onePattern    = phrase("feedback.pattern", "“{pattern}”")
	andPattern    = phrase("feedback.patterns", "{first} and {next}")
	quotedLine    = phrase("feedback.line", "line {line}: “{text}”")
	moreLines     = phrase("feedback.more", "and {number} more")
	firstIllegal  = phrase("feedback.first-illegal", "first illegal move: move {move}, on {line}")
	firstDetour   = phrase("feedback.first-detour", "first move off the shortest path: move {move}, on {line}")
	firstMislabel = phrase("feedback.first-mislabel", "first wrong disc number: move {move}, on {line}")
	pegsBefore    = phrase("feedback.before", "the pegs before it:")
	hintLine      = phrase("feedback.hint", "hint: {hint}")
	inAll         = phrase("feedback.in-all", "In all, {reason}.")
	but           = phrase("feedback.but", "But {why}.")
	silentBase    = phrase("hint.base-case",
		"the base case moves nothing (it should move disc 1), or n is one too small: these moves solve n = {solved}, not {discs}")
	oneTooMany = phrase("hint.too-large",
		"n is one too large, or the base case moves a disc 0: these moves solve n = {solved}, not {discs}")
	oneTooFew    = phrase("hint.too-small", "n is one too small: these moves solve n = {solved}, not {discs}")
	printsBefore = phrase("hint.prints-before",
		"the move is printed before the first recursive call; it belongs between the two calls")
	printsAfter  = phrase("hint.prints-after", "the move is printed after both recursive calls; it belongs between them")
	targetFirst  = phrase("hint.target-first", "each move is printed with its target first")
	callsSwapped = phrase("hint.order", "the two recursive calls are in the wrong order")
	wayOfCall    = phrase("hint.way", "from the {from} to the {to}")
	outerSwapped = phrase("hint.outer", "arguments are swapped in the call that starts it all: the tower goes {way}")
	firstSwapped = phrase("hint.first",
		"arguments are swapped in the first recursive call: it moves the n − 1 discs {way}, not {right}")
	secondSwapped = phrase("hint.second",
		"arguments are swapped in the second recursive call: it moves the n − 1 discs {way}, not {right}")
	bothSwapped = phrase("hint.both",
		"arguments are swapped in both recursive calls: they move the n − 1 discs {first} and {second}, not {right} and {then}")
)

// Phrases that a caller asks its [Words] for: on a whole class, and on moves that it has found itself.
var (
	_ = counted("feedback.files", "{n} file: {verdicts}", "{n} files: {verdicts}")
	_ = phrase("feedback.in-files", "in {files}")
	_ = phrase("feedback.from-lists", "{reason} (it prints no moves that can be read, so they are taken from its own lists)")
	_ = phrase("feedback.from-calls", "{reason} (its wording cannot be read, so the moves are taken from the pegs that each call prints)")
	_ = phrase("feedback.guessed-input", "{reason} (it asks further questions, and was given the input {input})")
	_ = phrase("feedback.guessed-arguments", "{reason} (it reads its command line, and was given {arguments})")
	_ = phrase("feedback.in-place-of", "{reason} (this file was run since {file} could not be marked)")
	_ = phrase("feedback.without-pauses", "{reason} (its time ran out, so it was run again without its pauses)")
)
