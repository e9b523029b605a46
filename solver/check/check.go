// Package check marks what a student's Hanoi program printed. It finds the
// moves in the text, replays them, and says what happened. It never runs the
// program, and never marks on a guess: what is ambiguous is [Unreadable].
package check

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 64 << 20

// A Verdict is the mark of one file.
type Verdict string

// The verdicts.
const (
	Shortest    Verdict = "shortest"    // solved, in no more moves than our solver makes
	Longer      Verdict = "longer"      // solved, in more
	WrongPeg    Verdict = "wrong-peg"   // the whole tower ends on a peg that is not the goal
	Unfinished  Verdict = "unfinished"  // legal, but not solved
	Illegal     Verdict = "illegal"     // a move breaks a rule
	Mislabelled Verdict = "mislabelled" // the shortest moves, with wrong disc numbers
	Unreadable  Verdict = "unreadable"  // the moves could not be read for certain

	// Of a program that was run; see [Checker.Failed].
	NoCompile Verdict = "does-not-compile"
	Crashes   Verdict = "crashes"
	Hangs     Verdict = "hangs"
)

// Verdicts returns them all, the best first.
func Verdicts() []Verdict {
	return []Verdict{Shortest, Longer, WrongPeg, Unfinished, Illegal, Mislabelled, NoCompile, Crashes, Hangs, Unreadable}
}

// Options describe the assignment.
type Options struct {
	// Puzzles is the puzzle under each set of peg names that students may use.
	Puzzles []puzzle.Puzzle
	Format  string // the wording of a move; empty is to find it in each file
	Call    string // how feedback writes a call; empty is [notation.DefaultCall]
	// FindNames lets a file have any three names of its own. If they count up, they stand from left to right. If they do
	// not, the first move shows the start, and the goal must be given.
	FindNames bool
	// From and To name the start and the goal in such a file. A, 1, B and the like stand for the places in Puzzles.
	From, To string
	AnyGoal  bool  // the tower may end on any other peg
	Words    Words // of the feedback; nil is English. Why a file is unreadable is always English
}

// A Checker marks files. It is safe for concurrent use.
type Checker struct {
	options Options
	namings []*naming // of the puzzles
	formats []*format // for each naming; nil if the wording is to be found
	call    notation.Call
	counts  sync.Map // discs to the moves that they need
}

// New returns a checker, or says what is wrong with the options.
func New(o Options) (c *Checker, err error) {
	if len(o.Puzzles) == 0 {
		return nil, errors.New("there is no puzzle to check against")
	}
	c = &Checker{options: o}
	c.options.Puzzles = slices.Clone(o.Puzzles)
	c.options.From = norm.NFC.String(o.From)
	c.options.To = norm.NFC.String(o.To)
	c.call, err = notation.ParseCall(cmp.Or(o.Call, notation.DefaultCall))
	if err != nil {
		return nil, err
	}
	for _, p := range o.Puzzles {
		if _, err := solver.New(p, solver.Options{}); err != nil {
			return nil, err
		}
		var names []string
		for _, name := range p.Pegs {
			names = append(names, norm.NFC.String(name))
		}
		c.namings = append(c.namings, newNaming(names))
		if o.Format == "" {
			continue
		}
		template, err := notation.ParseMove(norm.NFC.String(o.Format))
		if err != nil {
			return nil, err
		}
		f, err := newFormat(c.namings[len(c.namings)-1], template)
		if err != nil {
			return nil, err
		}
		c.formats = append(c.formats, f)
	}
	return c, nil
}

func (c *Checker) discs() int    { return c.options.Puzzles[0].Discs() }
func (c *Checker) shortest() int { return c.count(c.discs()) }

// count returns the moves that the assignment would need with so many discs.
func (c *Checker) count(discs int) int {
	if known, ok := c.counts.Load(discs); ok {
		return known.(int)
	}
	p := c.options.Puzzles[0]
	if discs != p.Discs() {
		p.Start = puzzle.Tower(discs, p.Start.PegOf(1))
	}
	s, _ := solver.New(p, solver.Options{}) // it cannot fail, since New has solved a puzzle with these rules
	c.counts.Store(discs, movesOf(s))
	return movesOf(s)
}

// movesOf returns a solver's count, or a number that no file reaches.
func movesOf(s *solver.Solver) int {
	if count := s.Count(); count.BitLen() < 31 {
		return int(count.Int64())
	}
	return math.MaxInt32
}

// A Line is a line of a student's file, cut short and free of control codes.
type Line struct {
	Number int
	Text   string
}

func (l Line) String() string { return fmt.Sprintf("line %d: “%s”", l.Number, l.Text) }

// A Finding is something wrong with one move.
type Finding struct {
	Move   int // counted from 1
	Line   Line
	Why    string
	Before puzzle.Position
}

// A Doubt says which of the [Options] would settle how a file is read.
type Doubt struct {
	Pegs        bool   // other names for the pegs
	Format      bool   // a format, or another one
	Start, Goal bool   // the name of that peg
	Example     string // a format to try; may be empty
	Boards      bool   // set if no option would help, since its boards have the largest disc on one peg after another
}

// An unclear says why a file is unreadable, and which options would settle that.
type unclear struct {
	reason string
	Doubt
}

// A Report says what was read and what it does. All its text is safe to print.
type Report struct {
	Verdict Verdict
	Reason  string // one sentence
	Hint    string // the classic mistake that gives exactly these moves, if one does

	// Doubt says what would settle the reading of an unreadable file, or of one
	// whose moves may be meant otherwise. It is nil if no option would.
	Doubt *Doubt

	Puzzle puzzle.Puzzle // with the file's peg names; zero if unreadable
	Moves  int           // of the run that decides
	Runs   int           // in the file
	EndsOn string        // the peg with the whole tower after those moves, if they are legal and there is one

	// The caller may add what it knows of the program, for [Report.Details].
	Recursive  *bool
	SourceLine int // of the mistake

	FirstIllegal  *Finding
	FirstDetour   *Finding // the first move off the shortest path; nil too where paths tie
	FirstMislabel *Finding

	Patterns   []string // the wordings that were taken for moves
	PassedOver int      // lines that were not, apart from blank ones
	Passed     []Line   // the first few of them

	moves []move
	words Words
}

// Check marks one file. A file that cannot be read is [Unreadable].
func (c *Checker) Check(file io.Reader) *Report {
	if c == nil || len(c.options.Puzzles) == 0 || file == nil {
		return &Report{Verdict: Unreadable, Reason: "there is no file, or no puzzle to check it against"}
	}
	text, err := load(file)
	if err != nil {
		return &Report{Verdict: Unreadable, Reason: quote(err.Error()), words: c.options.Words}
	}
	r, doubt := c.mark(text)
	if doubt == nil {
		return r
	}
	r = &Report{Verdict: Unreadable, Reason: doubt.reason, words: c.options.Words}
	if doubt.Doubt != (Doubt{}) {
		r.Doubt = &doubt.Doubt
	}
	return r
}

// Failed returns the report on a program that [NoCompile], [Crashes] or [Hangs]. The cause is what the compiler or the system said.
func (c *Checker) Failed(v Verdict, cause string) *Report {
	r := &Report{Verdict: v, Reason: quote(cause)}
	if c != nil {
		r.words = c.options.Words
	}
	reasons := map[Verdict]Phrase{NoCompile: noCompile, Crashes: crashes, Hangs: hangs}
	if why, ok := reasons[v]; ok {
		r.Reason = r.words.say(why, "cause", r.Reason)
	}
	return r
}

// List returns the moves that were read. Disc is 0 in each: only pegs are
// judged, and [puzzle.Position.After] then takes the top disc.
func (r *Report) List() []puzzle.Move {
	if r == nil {
		return nil
	}
	list := make([]puzzle.Move, len(r.moves))
	for i, m := range r.moves {
		list[i] = m.pegs()
	}
	return list
}

func (m move) pegs() puzzle.Move { return puzzle.Move{From: puzzle.Peg(m.from), To: puzzle.Peg(m.to)} }

// Forget lets go of the moves, which take most of a report's memory. List is empty afterwards.
func (r *Report) Forget() {
	if r != nil {
		r.moves = nil
	}
}
