// Package anatomy finds the pieces of a recursion's source that a lecture points at and an exercise hides or changes:
// its base cases and the arguments of its calls. It reads single lines, and finds nothing where they leave doubt.
package anatomy

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/trace"
)

// A Piece is a part of one line. The zero value is none.
type Piece struct {
	Line       int // counted from 1
	Start, End int // in bytes
	Text       string
}

// A Recursion is the source of the calls inside an outermost one.
type Recursion struct {
	story *story.Story
	calls []*story.Call
	lines []string // empty without a program
}

// Of returns the recursion of an outermost call.
func Of(s *story.Story, root *story.Call) *Recursion {
	r := &Recursion{story: s, calls: root.AllCalls()}
	if s.Program != nil {
		r.lines = strings.Split(s.Program.Source, "\n")
	}
	return r
}

// Functions returns those that the calls run.
func (r *Recursion) Functions() (functions []trace.Function) {
	for _, c := range r.calls {
		f := r.story.Program.FunctionOf(c.Source)
		if f.Name != "" && !slices.ContainsFunc(functions, func(other trace.Function) bool { return other.First == f.First }) {
			functions = append(functions, f)
		}
	}
	return functions
}

func (r *Recursion) line(number int) string {
	if number < 1 || number > len(r.lines) {
		return ""
	}
	return r.lines[number-1]
}

// piece returns a part of a line, without the spaces around it.
func (r *Recursion) piece(number, start, end int) Piece {
	whole := r.line(number)[start:end]
	text := strings.TrimSpace(whole)
	if text == "" {
		return Piece{}
	}
	start += strings.Index(whole, text)
	return Piece{Line: number, Start: start, End: start + len(text), Text: text}
}

// A Site is the arguments of a recursive call in the source, and the first call that is made there.
type Site struct {
	Arguments Piece
	Call      *story.Call
}

// Sites returns those at which a call has been made, in the order of the source.
func (r *Recursion) Sites() (sites []Site) {
	for _, c := range r.calls[1:] {
		text := r.story.SiteText(c.Parent.Parts[c.Step])
		start := strings.Index(r.line(c.Line), text)
		open := strings.Index(text, "(")
		if start < 0 || open < 0 || closing(text, open) != len(text)-1 {
			continue
		}
		arguments := r.piece(c.Line, start+open+1, start+len(text)-1)
		if arguments.Line > 0 && !slices.ContainsFunc(sites, func(s Site) bool { return s.Arguments.Overlaps(arguments) }) {
			sites = append(sites, Site{arguments, c})
		}
	}
	slices.SortFunc(sites, func(a, b Site) int { return Compare(a.Arguments, b.Arguments) })
	return sites
}

// Compare orders two pieces as the source has them.
func Compare(a, b Piece) int { return cmp.Or(a.Line-b.Line, a.Start-b.Start) }

// Overlaps reports whether two pieces share any text.
func (p Piece) Overlaps(other Piece) bool {
	return p.Line == other.Line && p.Start < other.End && other.Start < p.End
}

// closing returns the place of the bracket that closes the one at a place, or -1.
func closing(line string, open int) int {
	depth := 0
	for i, r := range withoutQuoted(line)[open:] {
		if strings.ContainsRune("([{", r) {
			depth++
		} else if strings.ContainsRune(")]}", r) {
			depth--
		}
		if depth == 0 {
			return open + i
		}
	}
	return -1
}

// Replaced returns the source with other texts in place of some pieces, which must not overlap.
func (r *Recursion) Replaced(texts map[Piece]string) string {
	pieces := slices.SortedFunc(maps.Keys(texts), Compare)
	lines := slices.Clone(r.lines)
	for _, p := range slices.Backward(pieces) {
		line := lines[p.Line-1]
		lines[p.Line-1] = line[:p.Start] + texts[p] + line[p.End:]
	}
	return strings.Join(lines, "\n")
}

// HelpersOnlyWork reports whether the run has helpers that are statements of their own, and none that decides or gives a value.
func (r *Recursion) HelpersOnlyWork() (works bool) {
	for _, c := range r.calls {
		for _, p := range c.Parts {
			if p.IsHelper && !strings.HasPrefix(r.statement(p.Line), strings.TrimSuffix(p.Text, "…")) {
				return false
			}
			works = works || p.IsHelper
		}
	}
	return works
}
