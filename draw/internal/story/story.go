// Package story reads a trace for the pictures: a tree of calls with the board
// after every move, and the stops that a film or a sheet shows.
package story

import (
	"math/big"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// A Story is a trace that has been replayed and found legal.
type Story struct {
	Top      *Call           // stands for the program; its parts are the outermost calls
	Depth    int             // levels to open; 0 is all
	Start    puzzle.Position // the board at first; zero if there is none
	Printed  []string        // the lines that the program printed
	CutShort bool            // the run has no proper end
	Numbered bool            // its trees number the calls
	Work     *Work           // nil unless AddUp has run

	// MarkRepeats sets these.
	Marked  bool     // it has run
	Repeats int      // the calls that it marked
	Savings *big.Int // the calls that a memo would save
	Hits    int      // the calls that a memo answers
	Tally   string   // a shared number without which more calls would be repeats; may be empty

	// Only the story of a program has these.
	Program     *trace.Program
	Shortened   bool // the program went on after the story's end
	Resumptions int  // of generators; they are drawn as calls, but not counted as calls
	Runaway     Runaway
	Named       []string // the arguments that change and go by their names, each as it is at first
	Twins       bool     // some calls are numbered, since only their data tells them apart
	Constants   []string // the arguments that never change, each with its name; Describe sets them

	dialect      dialect.Dialect // in which the values are spelled
	speller      *speller
	cutOff       map[*trace.Call]bool // the calls that return only after the story's end
	typed        bool                 // the trace has states, and exact prints
	printedAll   Cursor
	events       int  // how many the trace has
	argsChosen   bool // the user has said which arguments matter
	neverFolds   bool // every level is open, whatever is asked
	stopsAtCalls bool // its films stop at calls, whatever is asked
	countsMoves  bool // its ranges count moves, and not stops
}

// A Call is a call with what the pictures need to know of it.
type Call struct {
	Parent *Call
	Step   int // which of the parent's parts it is, from 0
	Level  int // 0 for an outermost call; Top has -1
	Parts  []Part

	Source     *trace.Call
	Begin, End int      // on a clock that ticks once for each event
	Order      *big.Int // its turn among all calls, folded ones too, from 1
	Inner      *big.Int // calls inside it
	Moves      *big.Int // moves inside it
	Line       int      // the line of the caller's source that makes it; 0 if it is not known
	Wrong      bool     // it is the first whose arguments are wrong
	Repeat     bool     // an equal call had already returned
	DeadEnd    bool     // a search gave it up

	printedBefore Cursor       // when it began
	isCutOff      bool         // it returns, but only after the story's end
	description   *description // nil unless Describe has written it
	hidden        []bool       // the arguments that are not shown
	shortener     *shortener   // nil cuts each text without regard to the others

	// Of Hanoi only.
	Task  puzzle.Task
	Discs Discs
	Form  Form
}

// A Part is a step of a call: a call, a move, the call of a helper, or printed text.
type Part struct {
	Call      *Call
	Move      puzzle.Move
	IsMove    bool
	IsHelper  bool
	Illegal   bool            // the move breaks a rule, and is not made
	Line      int             // of the source; 0 if it is not known
	Text      string          // that is printed, or the source of the helper's call
	GrownLine string          // the line so far, if the print goes on in one
	Clock     int             // when it is over
	Board     puzzle.Position // afterwards
	Done      *big.Int        // moves made, afterwards
	Printed   Cursor          // afterwards
	State     *trace.State    // of the call that takes the step: before a call, and after a helper; nil unless the trace is typed

	site int // of the program, from 1; 0 if it is not known
}

// IsPrint reports whether the part is printed text.
func (p Part) IsPrint() bool { return p.Call == nil && !p.IsMove && !p.IsHelper }

// IsTop reports whether c stands for the program.
func (c *Call) IsTop() bool { return c.Level < 0 }

// Name tells the call apart from all others of its story.
func (c *Call) Name() string { return "call-" + c.Order.String() }

// Stack returns the calls from the outermost to c.
func (c *Call) Stack() []*Call {
	calls := make([]*Call, c.Level+1)
	for ; !c.IsTop(); c = c.Parent {
		calls[c.Level] = c
	}
	return calls
}

// Detail returns what the tracer recorded of a program's call. It is empty for any other call.
func (c *Call) Detail() trace.Detail {
	if c.Source == nil || c.Source.Detail == nil {
		return trace.Detail{}
	}
	return *c.Source.Detail
}

// FoldsAt reports whether the call is one block when so many levels are open.
func (c *Call) FoldsAt(depth int) bool {
	if c.IsTop() {
		return false
	}
	if c.Source.Fold != nil { // the trace lacks its inside
		return true
	}
	isTooDeep := depth > 0 && c.Level >= depth
	hasMuchInside := !c.IsLeaf() || c.Moves.Cmp(one) > 0
	return isTooDeep && hasMuchInside
}

// Calls returns the calls that c makes itself.
func (c *Call) Calls() (calls []*Call) {
	for _, part := range c.Parts {
		if part.Call != nil {
			calls = append(calls, part.Call)
		}
	}
	return calls
}

// OpenTo returns a copy of the story with at most so many levels open; 0 is all. The copy shares the story's calls.
func (s *Story) OpenTo(depth int) *Story {
	own := *s
	if depth > 0 && !s.neverFolds && (s.Depth == 0 || depth < s.Depth) {
		own.Depth = depth
	}
	return &own
}

// Root returns the first outermost call.
func (s *Story) Root() *Call { return s.Top.firstCall() }

func (c *Call) firstCall() *Call {
	for _, part := range c.Parts {
		if part.Call != nil {
			return part.Call
		}
	}
	return nil
}

// Walk visits the calls that show when so many levels are open, in order.
func (c *Call) Walk(depth int, visit func(*Call)) {
	for _, part := range c.Parts {
		if part.Call != nil {
			visit(part.Call)
			if !part.Call.FoldsAt(depth) {
				part.Call.Walk(depth, visit)
			}
		}
	}
}

// Moved returns the discs that the part moves, and where they go.
func (p Part) Moved() (discs Discs, from, to puzzle.Peg) {
	if p.Call != nil {
		return p.Call.Discs, p.Call.Task.From, p.Call.Task.To
	}
	if p.Move.Disc == 0 {
		return NoDiscs, p.Move.From, p.Move.To
	}
	return Discs{p.Move.Disc, p.Move.Disc}, p.Move.From, p.Move.To
}

// Moves returns the number of moves that the part stands for.
func (p Part) Moves() *big.Int {
	switch {
	case p.Call != nil:
		return p.Call.Moves
	case p.IsMove:
		return one
	}
	return zero
}

// These numbers are shared by many calls, and must never be changed.
var (
	zero = big.NewInt(0)
	one  = big.NewInt(1)
)
