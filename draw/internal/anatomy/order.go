package anatomy

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/dialect"
)

// OrderOfCalls says which calls of one statement are made from right to left, or nothing if none are.
// C and C++ leave that to the compiler, so nobody can tell it from the source.
func (r *Recursion) OrderOfCalls(w *words.Catalogue) string {
	p := r.story.Program
	if p == nil || p.Language != dialect.C.Name && p.Language != dialect.CPlusPlus.Name {
		return ""
	}
	var sentences []string
	for _, caller := range r.calls {
		calls := caller.Calls()
		for i := 1; i < len(calls); i++ {
			first := r.siteOf(calls[i-1])
			second := r.siteOf(calls[i])
			if !r.standsLeftOf(second, first) {
				continue
			}
			line := words.Int(p.LineInFile(second.Line))
			sentence := w.Say(words.CallOrder, words.With{"line": line, "first": first.Text, "second": second.Text})
			if !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	return w.Sentences(sentences...)
}

// siteOf returns the source of a call, if all of it is on one line.
func (r *Recursion) siteOf(c *story.Call) Piece {
	text := r.story.SiteText(c.Parent.Parts[c.Step])
	start := strings.Index(r.line(c.Line), text)
	if start < 0 {
		return Piece{}
	}
	return r.piece(c.Line, start, start+len(text))
}

// standsLeftOf reports whether a piece comes before another in one statement, and is not an alternative to it.
func (r *Recursion) standsLeftOf(left, right Piece) bool {
	if left.Line == 0 || Compare(left, right) >= 0 || left.Overlaps(right) {
		return false
	}
	lines := slices.Clone(r.lines[left.Line-1 : right.Line])
	lines[len(lines)-1] = lines[len(lines)-1][:right.Start]
	lines[0] = lines[0][left.End:]
	between := strings.ReplaceAll(strings.Join(lines, " "), "::", "")
	return !strings.ContainsAny(between, ";{}?:")
}
