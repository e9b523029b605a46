// Package listing writes the recursion as code, in the user's notation, and
// knows which line each step runs.
//
// The classic listing is complete. Those of the variants call small helpers
// that docs/variants.md describes.
package listing

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A Listing is the code of a solver's run.
type Listing struct {
	Hanoi  *Function
	Gather *Function // nil unless the start is not a tower
	run    *notation.Run
	fields []notation.Field
	names  map[notation.Field]string // of the parameters
}

// An Order says which of a call's source, target and spare it passes on as source, target and spare.
type Order [3]int

// A Version is one way to write the classic recursion, right or wrong.
type Version struct {
	Names               [3]string // of the source, the target and the spare
	First, Move, Second Order
}

// Textbook returns the right version, with the roles for names.
func Textbook(w *words.Catalogue) Version {
	return Version{
		Names:  [3]string{w.Say(words.Source), w.Say(words.Target), w.Say(words.Spare)},
		First:  Order{0, 2, 1},
		Move:   Order{0, 1, 2},
		Second: Order{2, 1, 0},
	}
}

// Of returns three things in this order.
func Of[T any](o Order, things [3]T) [3]T { return [3]T{things[o[0]], things[o[1]], things[o[2]]} }

// A MissingField is a placeholder that a listing needs, and the call's notation lacks.
type MissingField notation.Field

func (f MissingField) Error() string {
	return "the code needs {" + string(f) + "} in the notation of a call"
}

var functionName = regexp.MustCompile(`([\pL_][\pL\pN_]*)\s*\(|^\s*([\pL_][\pL\pN_]*)`)

// New writes the listing, or says what the call's notation lacks.
func New(run *notation.Run, lang Language, v Version) (*Listing, error) {
	for i, name := range v.Names {
		v.Names[i] = lang.identifier(name)
	}
	l := &Listing{run: run, names: map[notation.Field]string{
		notation.N: "n", notation.From: v.Names[0], notation.To: v.Names[1], notation.Via: v.Names[2],
	}}
	for _, f := range run.Call.Fields {
		if !slices.Contains(l.fields, f) {
			l.fields = append(l.fields, f)
		}
	}
	for _, f := range []notation.Field{notation.N, notation.From, notation.To, notation.Via} {
		if !slices.Contains(l.fields, f) && (f != notation.Via || len(run.Puzzle.Pegs) > 3) {
			return nil, MissingField(f)
		}
	}
	w := writer{Language: lang, Listing: l, version: v, name: "hanoi", peg: lang.letter}
	for _, m := range functionName.FindAllStringSubmatch(run.Call.Texts[0], -1) {
		w.name = cmp.Or(m[1], m[2])
	}
	if slices.ContainsFunc(run.Puzzle.Pegs, func(name string) bool { return len(name) > 1 }) {
		w.peg = lang.word
		w.move = cmp.Or(lang.moveWord, lang.move)
	}
	l.Hanoi = w.hanoi()
	if !run.Puzzle.Start.IsTower() {
		l.Gather = w.gather()
	}
	return l, nil
}

// Functions returns all that the listing has.
func (l *Listing) Functions() []*Function {
	if l.Gather != nil {
		return []*Function{l.Gather, l.Hanoi}
	}
	return []*Function{l.Hanoi}
}

func (l *Listing) functionOf(c *story.Call) *Function {
	if l.Gather != nil && (c.Task.Gather || c.IsTop()) {
		return l.Gather
	}
	return l.Hanoi
}

// At returns the function that runs at a stop, with its marks.
func (l *Listing) At(stop story.Stop) Moment {
	c := stop.Call
	m := Moment{Function: l.functionOf(c), Running: NoLine, Waiting: NoLine}
	if c.IsTop() || stop.Final {
		return m
	}
	m.Running = m.running(stop)
	m.Values = l.values(c.Task)
	if caller := c.Parent; !caller.IsTop() && l.functionOf(caller) == m.Function {
		m.Waiting = m.steps[caller.Form][c.Step]
	}
	return m
}

// running returns the line that runs at a stop.
func (f *Function) running(stop story.Stop) int {
	lines := f.steps[stop.Call.Form]
	step := stop.Step
	if stop.Kind == story.Resume {
		step++ // the line that runs next
	}
	switch {
	case len(lines) == 0:
		return NoLine
	case stop.Call.Form == story.Nothing:
		return lines[0]
	case step < 0:
		return 0
	case step >= len(lines) && strings.TrimSpace(f.Lines[len(f.Lines)-1]) == "}":
		return len(f.Lines) - 1
	}
	return lines[min(step, len(lines)-1)]
}

// values returns the variables of a call with their values.
func (l *Listing) values(t puzzle.Task) []story.Variable {
	fields := l.fields
	if t.Gather {
		fields = []notation.Field{notation.N, notation.To}
	}
	var values []story.Variable
	for _, f := range fields {
		values = append(values, story.Variable{Name: l.names[f], Value: notation.Argument(l.run.Puzzle.Pegs, t, f)})
	}
	return values
}
