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

// A Function is the code of one function.
type Function struct {
	Lines []string
	steps map[story.Form][]int // the line of each step
}

// A Listing is the code of a run.
type Listing struct {
	Hanoi  *Function
	Gather *Function // nil unless the start is not a tower
	run    *notation.Run
	fields []notation.Field
	names  map[notation.Field]string // of the parameters
}

// A MissingField is a placeholder that a listing needs, and the call's notation lacks.
type MissingField notation.Field

func (f MissingField) Error() string {
	return "the code needs {" + string(f) + "} in the notation of a call"
}

var functionName = regexp.MustCompile(`([\pL_][\pL\pN_]*)\s*\(|^\s*([\pL_][\pL\pN_]*)`)

// New writes the listing, or says what the call's notation lacks.
func New(run *notation.Run, lang Language, say *words.Catalogue) (*Listing, error) {
	l := &Listing{run: run, names: map[notation.Field]string{
		notation.N: "n", notation.From: say.Role(story.Source), notation.To: say.Role(story.Target), notation.Via: say.Role(story.Spare),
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
	w := writer{Language: lang, Listing: l, name: "hanoi", peg: lang.letter}
	for _, m := range functionName.FindAllStringSubmatch(run.Call.Texts[0], -1) {
		w.name = cmp.Or(m[1], m[2])
	}
	if slices.ContainsFunc(run.Puzzle.Pegs, func(name string) bool { return len(name) > 1 }) {
		w.peg, w.move = lang.word, cmp.Or(lang.moveWord, lang.move)
	}
	l.Hanoi = w.hanoi()
	if !run.Puzzle.Start.IsTower() {
		l.Gather = w.gather()
	}
	return l, nil
}

// At returns the function that runs at a stop, and its running line or -1.
func (l *Listing) At(stop story.Stop) (*Function, int) {
	c, f := stop.Call, l.Hanoi
	if l.Gather != nil && (c.Task.Gather || c.IsTop()) {
		f = l.Gather
	}
	lines, step := f.steps[c.Form], stop.Step
	if stop.Kind == story.Resume {
		step++ // the line that runs next
	}
	switch {
	case c.IsTop() || len(lines) == 0:
		return f, -1
	case c.Form == story.Nothing:
		return f, lines[0]
	case step < 0:
		return f, 0
	case step >= len(lines) && strings.TrimSpace(f.Lines[len(f.Lines)-1]) == "}":
		return f, len(f.Lines) - 1
	}
	return f, lines[min(step, len(lines)-1)]
}

// Values returns the variables of a call with their values.
func (l *Listing) Values(t puzzle.Task) []string {
	fields := l.fields
	if t.Gather {
		fields = []notation.Field{notation.N, notation.To}
	}
	var values []string
	for _, f := range fields {
		values = append(values, l.names[f]+" = "+notation.Argument(l.run.Puzzle.Pegs, t, f))
	}
	return values
}
