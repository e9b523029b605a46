package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The names in a trace. A course's own name for the call is in the header.
const (
	hanoiName  = "hanoi"
	gatherName = "gather"
	moveName   = "move"
)

// A Run is the header of a Hanoi trace. Its methods write the trace's events
// and read them back.
type Run struct {
	Puzzle puzzle.Puzzle
	Base   int // discs in the base case: 1 or 0
	Call   Call
	Depth  int // the levels that were opened; 0 is all

	quoted []trace.Value // the pegs' names
}

// ErrScattered says that only three pegs under the classic rules can start from any position.
var ErrScattered = errors.New("there is no solver for a scattered start")

// NewRun checks the parts of a header. An empty call is [DefaultCall].
func NewRun(p puzzle.Puzzle, base int, call string, depth int) (*Run, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	switch {
	case base != 0 && base != 1:
		return nil, fmt.Errorf("the base case has 1 or 0 discs, not %d", base)
	case depth < 0:
		return nil, fmt.Errorf("the depth is %d; it counts levels from 1", depth)
	case p.Rules != puzzle.Classic && len(p.Pegs) > 3:
		return nil, fmt.Errorf("there is no solver for the %v rules on %d pegs; use three pegs or the classic rules", p.Rules, len(p.Pegs))
	case !p.Start.IsTower() && p.Rules != puzzle.Classic:
		return nil, fmt.Errorf("%w with the %v rules", ErrScattered, p.Rules)
	case !p.Start.IsTower() && len(p.Pegs) > 3:
		return nil, fmt.Errorf("%w on %d pegs", ErrScattered, len(p.Pegs))
	}
	template, err := ParseCall(cmp.Or(call, DefaultCall))
	if err != nil {
		return nil, err
	}
	r := &Run{Puzzle: p, Base: base, Call: template, Depth: depth}
	for _, name := range p.Pegs {
		r.quoted = append(r.quoted, trace.ValueOf(name))
	}
	return r, nil
}

// about is a Run as JSON.
type about struct {
	Puzzle string   `json:"puzzle"`
	Pegs   []string `json:"pegs"`
	Rules  string   `json:"rules"`
	Start  string   `json:"start"`
	Goal   string   `json:"goal"`
	Base   int      `json:"base"`
	Call   string   `json:"call"`
	Depth  int      `json:"depth,omitempty"`
}

// About returns the value of [trace.Trace.About] for the run.
func (r *Run) About() trace.Value {
	p := r.Puzzle
	return trace.ValueOf(about{
		Puzzle: hanoiName,
		Pegs:   p.Pegs,
		Rules:  p.Rules.String(),
		Start:  p.Start.Text(len(p.Pegs)),
		Goal:   pegName(p.Pegs, p.Goal),
		Base:   r.Base,
		Call:   r.Call.String(),
		Depth:  r.Depth,
	})
}

// RunOf reads a trace's header. It returns nil for a trace of another recursion.
func RunOf(t *trace.Trace) (*Run, error) {
	if t == nil {
		return nil, t.Validate()
	}
	var a about
	jsonErr := json.Unmarshal([]byte(t.About), &a)
	if a.Puzzle != hanoiName {
		return nil, nil
	}
	if typed, ok := errors.AsType[*json.UnmarshalTypeError](jsonErr); ok {
		jsonErr = fmt.Errorf("it has a JSON %s as %q", typed.Value, typed.Field)
	}
	run, err := a.parse()
	err = cmp.Or(jsonErr, err)
	if err != nil {
		return nil, &trace.Error{Line: 1, Reason: "the header is damaged: " + err.Error()}
	}
	return run, nil
}

func (a about) parse() (*Run, error) {
	p := puzzle.Puzzle{Pegs: a.Pegs}
	var err error
	p.Rules, err = puzzle.ParseRules(a.Rules)
	if err != nil {
		return nil, err
	}
	p.Start, err = puzzle.ParsePosition(a.Start, len(a.Pegs))
	if err != nil {
		return nil, err
	}
	p.Goal, err = p.Find(a.Goal)
	if err != nil {
		return nil, err
	}
	return NewRun(p, a.Base, a.Call, a.Depth)
}

// Begin records that the call for a task begins.
func (r *Run) Begin(rec *trace.Recorder, t puzzle.Task) {
	name, args := r.call(t)
	rec.Call(name, args...)
}

// Fold records the call for a task as one that made so many calls and moves.
func (r *Run) Fold(rec *trace.Recorder, t puzzle.Task, calls, moves *big.Int) {
	name, args := r.call(t)
	rec.Fold(calls, moves, name, args...)
}

// Move records a move.
func (r *Run) Move(rec *trace.Recorder, m puzzle.Move) {
	rec.Act(moveName, trace.Value(strconv.Itoa(m.Disc)), r.value(m.From), r.value(m.To))
}

// value returns a peg's name as a trace holds it.
func (r *Run) value(peg puzzle.Peg) trace.Value {
	if 0 <= peg && int(peg) < len(r.quoted) {
		return r.quoted[peg]
	}
	return trace.ValueOf(pegName(r.Puzzle.Pegs, peg))
}

func (r *Run) call(t puzzle.Task) (name string, args []any) {
	n := trace.Value(strconv.Itoa(t.N))
	if t.Gather {
		return gatherName, []any{n, r.value(t.To)}
	}
	args = []any{n, r.value(t.From), r.value(t.To)}
	for _, peg := range t.Via {
		args = append(args, r.value(peg))
	}
	return hanoiName, args
}

// TaskOf reads back what Begin or Fold recorded.
func (r *Run) TaskOf(c *trace.Call) (puzzle.Task, error) {
	if c == nil {
		return puzzle.Task{}, errors.New("there is no call")
	}
	n, pegs, err := r.arguments(c.Args)
	switch {
	case err != nil:
		return puzzle.Task{}, err
	case c.Name == gatherName && len(pegs) == 1 && len(r.Puzzle.Pegs) == 3:
		return puzzle.Task{N: n, To: pegs[0], Gather: true}, nil
	case c.Name != hanoiName || len(pegs) < 3:
		return puzzle.Task{}, errors.New("a call must be hanoi(discs, from, to, spare) or gather(discs, to)")
	}
	for i, peg := range pegs {
		if slices.Contains(pegs[:i], peg) {
			return puzzle.Task{}, fmt.Errorf("the call names peg %s twice", r.value(peg))
		}
	}
	return puzzle.Task{N: n, From: pegs[0], To: pegs[1], Via: pegs[2:]}, nil
}

// MoveOf reads back what Move recorded.
func (r *Run) MoveOf(a *trace.Action) (puzzle.Move, error) {
	if a == nil || a.Name != moveName || len(a.Args) != 3 {
		return puzzle.Move{}, errors.New("an action must be move(disc, from, to)")
	}
	disc, pegs, err := r.arguments(a.Args)
	if err != nil {
		return puzzle.Move{}, err
	}
	return puzzle.Move{Disc: disc, From: pegs[0], To: pegs[1]}, nil
}

// arguments reads a number of discs, and the pegs after it.
func (r *Run) arguments(args []trace.Value) (int, []puzzle.Peg, error) {
	if len(args) == 0 {
		return 0, nil, errors.New("the arguments are missing")
	}
	n, err := strconv.Atoi(string(args[0]))
	if err != nil || n < 0 || n > r.Puzzle.Discs() {
		return 0, nil, fmt.Errorf("%.30q is not a number from 0 to %d", args[0], r.Puzzle.Discs())
	}
	pegs := make([]puzzle.Peg, len(args)-1)
	for i, arg := range args[1:] {
		pegs[i], err = r.pegOf(arg)
		if err != nil {
			return 0, nil, err
		}
	}
	return n, pegs, nil
}

func (r *Run) pegOf(arg trace.Value) (puzzle.Peg, error) {
	if at := slices.Index(r.quoted, arg); at >= 0 {
		return puzzle.Peg(at), nil
	}
	var name string
	err := json.Unmarshal([]byte(arg), &name) // JSON can spell a string in several ways
	at := slices.Index(r.Puzzle.Pegs, name)
	if err != nil || at < 0 {
		return 0, fmt.Errorf("%.30q is not one of the pegs", cmp.Or(name, string(arg)))
	}
	return puzzle.Peg(at), nil
}
