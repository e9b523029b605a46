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
)

// Verdicts returns them all, the best first.
func Verdicts() []Verdict {
	return []Verdict{Shortest, Longer, WrongPeg, Unfinished, Illegal, Mislabelled, Unreadable}
}

// Options describe the assignment.
type Options struct {
	// Puzzles is the puzzle under each set of peg names that students may use.
	Puzzles []puzzle.Puzzle
	Format  string // the wording of a move; empty is to find it in each file
	Call    string // how feedback writes a call; empty is [notation.DefaultCall]
	Words   Words  // of the feedback; nil is English. Why a file is unreadable is always English
}

// A Checker marks files. It is safe for concurrent use.
type Checker struct{ assignments []*assignment }

type assignment struct {
	puzzle   puzzle.Puzzle
	naming   *naming
	format   *format // nil if the wording is to be found
	solver   *solver.Solver
	call     notation.Call
	words    Words
	shortest int // moves; the largest int if there are more than that
}

// New returns a checker, or says what is wrong with the options.
func New(o Options) (*Checker, error) {
	if len(o.Puzzles) == 0 {
		return nil, errors.New("there is no puzzle to check against")
	}
	c := &Checker{}
	for _, p := range o.Puzzles {
		s, err := solver.New(p, solver.Options{})
		if err != nil {
			return nil, err
		}
		a := &assignment{puzzle: p, naming: newNaming(p.Pegs), solver: s, words: o.Words, shortest: math.MaxInt}
		if count := s.Count(); count.BitLen() < 31 {
			a.shortest = int(count.Int64())
		}
		if a.call, err = notation.ParseCall(cmp.Or(o.Call, notation.DefaultCall)); err != nil {
			return nil, err
		}
		if o.Format != "" {
			template, err := notation.ParseMove(o.Format)
			if err != nil {
				return nil, err
			}
			if a.format, err = newFormat(a.naming, template); err != nil {
				return nil, err
			}
		}
		c.assignments = append(c.assignments, a)
	}
	return c, nil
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
	Pegs    bool   // other names for the pegs
	Format  bool   // a format, or another one
	Example string // a format to try; may be empty
}

// An unclear file is unreadable for a doubt.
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
	Moves  int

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
	if c == nil || len(c.assignments) == 0 || file == nil {
		return &Report{Verdict: Unreadable, Reason: "there is no file, or no puzzle to check it against"}
	}
	text, err := load(file)
	if err != nil {
		return &Report{Verdict: Unreadable, Reason: quote(err.Error())}
	}
	a, read, doubt := c.read(text)
	if doubt != nil {
		return &Report{Verdict: Unreadable, Reason: doubt.reason, Doubt: &doubt.Doubt}
	}
	r := &Report{Puzzle: a.puzzle, Moves: len(read.moves), PassedOver: read.passed, Passed: read.examples,
		moves: read.moves, words: a.words}
	for _, pattern := range read.patterns {
		r.Patterns = append(r.Patterns, quote(pattern))
	}
	a.judge(r, text)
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
