package owned

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// Growing is a partial answer, which each call extends for the next.
type Growing struct {
	Path Path
	// Longest is the most cells that it has.
	Longest int
	// Choices is what the cells are chosen from. It is nil if that is not known.
	Choices *Choices
	// Collected is the list that gathers the answers. Its Variable is empty if there is none.
	Collected Path
	// Lingers is set if some call leaves cells in it, and does not take them back.
	Lingers bool

	printed []printedAnswer
}

// Choices are a sequence, of which each call has some cells left to choose.
type Choices struct {
	Path Path
	left map[*Call][]bool // for each cell of the outermost call's sequence
}

type printedAnswer struct {
	by   *Call
	text string
}

// Name returns what the program calls the partial answer.
func (g *Growing) Name() string { return g.Path.Name() }

// At returns the partial answer that a call begins with.
func (g *Growing) At(c *Call) []data.Item { return itemsOf(g.Path.at(c)) }

// In returns the partial answer in a state.
func (g *Growing) In(s *trace.State) []data.Item { return itemsOf(g.Path.In(s)) }

func itemsOf(sequence data.Item) []data.Item {
	cells, _ := partOf(sequence)
	items := make([]data.Item, len(cells))
	for i, cell := range cells {
		items[i] = data.Item{Value: cell, Heap: sequence.Heap}
	}
	return items
}

// partOf returns the cells of a partial answer: those of a sequence or a text, or one for each entry of a map.
func partOf(item data.Item) (cells []data.Value, ok bool) {
	if item.Target().Shape != data.Map {
		return flatCells(item)
	}
	short := func(part data.Item) string { return strings.Trim(part.Spell("", longestValue), `"`) }
	entries := item.Cells()
	for i := 0; i+1 < len(entries); i += 2 {
		cells = append(cells, data.Value{Kind: data.Symbol, Text: short(entries[i]) + ":" + short(entries[i+1])})
	}
	return cells, item.Target().Length == 0
}

// All returns the cells that an outermost call has to choose from.
func (ch *Choices) All(root *Call) []data.Item { return itemsOf(ch.Path.at(root)) }

// Left reports, for each of those, whether a call may still choose it.
func (ch *Choices) Left(c *Call) []bool { return ch.left[c] }

// Answers returns those that have been collected or printed in a state, at a time on the calls' clock.
func (g *Growing) Answers(c *Call, s *trace.State, clock int) (answers []string) {
	const longest = 30
	if g.Collected.Variable != "" {
		for _, answer := range g.Collected.In(s).Cells() {
			answers = append(answers, answer.Spell(c.Recursion.Language(), longest))
		}
		return answers
	}
	for _, answer := range g.printed {
		if answer.by.Root == c.Root && answer.by.End <= clock {
			answers = append(answers, answer.text)
		}
	}
	return answers
}

// HasAnswers reports whether the program collects or prints its answers.
func (g *Growing) HasAnswers() bool { return g.Collected.Variable != "" || len(g.printed) > 0 }

// findSearch is findGrowing for a recursion in which some call makes several. It is tried earlier than that.
func findSearch(r *Recursion) Data {
	if !r.Branches() {
		return nil
	}
	return findGrowing(r)
}

// findGrowing finds a sequence or a text that begins with the caller's in every call, and is not where the answers are collected.
func findGrowing(r *Recursion) Data {
	for _, p := range r.paths() {
		if g := r.newGrowing(p); g != nil {
			return g
		}
	}
	return nil
}

// leavesCells reports whether a call shares its caller's partial answer, and has returned with more cells in it than it found.
func (g *Growing) leavesCells(c *Call) bool {
	atFirst := g.Path.at(c)
	isSameObject := atFirst.Kind == data.Reference && g.Path.In(c.Last()).Value == atFirst.Value
	isSharedWithCaller := c.Parent == nil || g.Path.In(c.caller).Value == atFirst.Value
	hasGrown := len(g.In(c.Last())) > len(g.At(c))
	return c.Returned && isSameObject && isSharedWithCaller && hasGrown
}

func (r *Recursion) newGrowing(p Path) *Growing {
	g := &Growing{Path: p}
	grows := false
	holds := r.all(func(c *Call) bool {
		own, ok := partOf(p.at(c))
		g.Longest = max(g.Longest, len(own))
		if !ok || c.Parent == nil {
			return ok
		}
		callers, _ := partOf(p.at(c.Parent))
		grows = grows || len(own) > len(callers) && slices.ContainsFunc(own, isNoIndentation)
		return len(own) >= len(callers) && slices.Equal(own[:len(callers)], callers)
	})
	if !holds || !grows || r.collects(p) {
		return nil
	}
	for _, c := range r.Calls {
		if g.leavesCells(c) {
			g.Lingers = true
			g.Longest = max(g.Longest, len(g.In(c.Last())))
		}
	}
	g.Choices = r.choicesFor(g)
	for _, other := range r.paths() {
		if other != p && g.Collected.Variable == "" && r.collects(other) {
			g.Collected = other
		}
	}
	g.printed = r.printedAnswers()
	return g
}

// isNoIndentation reports false for the characters by which programs indent their own trace.
func isNoIndentation(v data.Value) bool {
	return v.Kind != data.Character || strings.Trim(v.Text, " \t|-.│─├└") != ""
}

// collects reports whether a path leads to one collection, which grows during the run, and which no call leaves shorter.
func (r *Recursion) collects(p Path) bool {
	gain := func(c *Call) int {
		before, _ := p.at(c).Len()
		after, _ := data.Item{Value: p.at(c).Value, Heap: c.Last().Heap}.Len()
		return after - before
	}
	keepsAll := r.allInner(func(c *Call) bool {
		siblings := c.Parent.Children
		last := siblings[len(siblings)-1]
		atEnd, _ := data.Item{Value: p.at(c).Value, Heap: c.Parent.Last().Heap}.Len()
		afterLast, _ := data.Item{Value: p.at(c).Value, Heap: last.Last().Heap}.Len()
		return gain(c) >= 0 && atEnd >= afterLast
	})
	return p.at(r.Roots[0]).Kind == data.Reference && !r.varies(p) && keepsAll && slices.ContainsFunc(r.Roots, func(c *Call) bool {
		return gain(c) > 0
	})
}

// printedAnswers returns the lines that calls print, if only calls that make none do, and each prints one.
func (r *Recursion) printedAnswers() (answers []printedAnswer) {
	for _, c := range r.Calls {
		var lines []string
		for _, e := range c.Events {
			if text := strings.TrimSpace(e.Text); text != "" {
				lines = append(lines, text)
			}
		}
		if len(lines) > 1 || len(lines) == 1 && len(c.Children) > 0 {
			return nil
		}
		if len(lines) == 1 {
			answers = append(answers, printedAnswer{c, lines[0]})
		}
	}
	return answers
}

// choicesFor finds what is left to choose: the part of a row that a call owns, or an argument that loses what is chosen.
func (r *Recursion) choicesFor(g *Growing) *Choices {
	if row, isRow := r.firstThatHolds([]rule{findSlices, findIndex}).(*Row); isRow && row.Strips[0].Path != g.Path {
		strip := row.Strips[0]
		return r.newChoices(strip.Path, func(c *Call, left []bool) bool {
			for i := range left {
				left[i] = strip.Spans[c].Has(i)
			}
			return true
		})
	}
	for _, p := range r.paths() {
		if p == g.Path || r.newStrip(p) == nil || r.collects(p) {
			continue
		}
		if ch := r.newChoices(p, func(c *Call, left []bool) bool { return markUnchosen(left, p, g, c) }); ch != nil {
			return ch
		}
	}
	return nil
}

// markUnchosen marks the cells that the partial answer lacks. It reports false if that has a cell from elsewhere, or has one twice.
func markUnchosen(left []bool, p Path, g *Growing, c *Call) bool {
	all, _ := Cells(p.at(c.Root))
	for i := range left {
		left[i] = true
	}
	for _, chosen := range g.At(c)[len(g.At(c.Root)):] {
		i := 0
		for i < len(all) && !(left[i] && all[i].Text == chosen.Text && all[i].Object == chosen.Object) {
			i++
		}
		if i == len(all) {
			return false
		}
		left[i] = false
	}
	return true
}

func (r *Recursion) newChoices(p Path, mark func(c *Call, left []bool) bool) *Choices {
	ch := &Choices{Path: p, left: map[*Call][]bool{}}
	for _, c := range r.Calls {
		ch.left[c] = make([]bool, len(ch.All(c.Root)))
		if !mark(c, ch.left[c]) {
			return nil
		}
	}
	return ch
}
