package owned

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
)

// A ShapeError says why the data cannot be drawn as the user has asked.
type ShapeError struct{ Shape, Why string }

func (e *ShapeError) Error() string { return fmt.Sprintf("the data %.60q %s", e.Shape, e.Why) }

func untyped(shape string) error {
	if shape == "" {
		return nil
	}
	return &ShapeError{shape, "cannot be drawn, since this trace has no typed values; record the program again"}
}

// shapeSyntax matches a, a[i], a[lo..hi], a[lo:hi] and grid[r][c].
var shapeSyntax = regexp.MustCompile(`^([\pL_][\pL\pN_.]*)(?:\[([\pL_][\pL\pN_]*)(?:(\.\.|:|\]\[|,)([\pL_][\pL\pN_]*))?\])?$`)

// follow gives each recursion the data that a shape names. At least one must have it.
func (run *Run) follow(shape string) error {
	parts := shapeSyntax.FindStringSubmatch(strings.Join(strings.Fields(shape), ""))
	if parts == nil {
		return &ShapeError{shape, "is no shape; write a[lo..hi], a[lo:hi], a[i], grid[r][c], a variable's name, return or none"}
	}
	var first error
	for _, r := range run.Recursions {
		found, why := r.shaped(parts[1], parts[2], parts[3], parts[4])
		r.Data = found
		if found == nil && first == nil {
			first = &ShapeError{shape, why}
		}
	}
	if run.HasData() {
		return nil
	}
	return first
}

// shaped returns the data that the parts of a shape name. The reason applies only if that is nil.
func (r *Recursion) shaped(name, first, separator, second string) (found Data, why string) {
	if name == "return" && first == "" {
		return findExpression(r), "needs a recursion in which each call makes at most one, and returns a value made from its result"
	}
	if drawing := findDrawing(r); name == "turtle" && drawing != nil {
		return drawing, ""
	}
	paths := r.paths()
	at := slices.IndexFunc(paths, func(p Path) bool { return name == p.Name() || name == p.Variable+"."+p.Field })
	if at < 0 {
		return nil, "names no data of " + r.Roots[0].Name + "; " + r.namesForShape()
	}
	var indices []Path
	for _, index := range []string{first, second} {
		if index != "" && !slices.Contains(r.integers(), Path{Variable: index}) {
			return nil, fmt.Sprintf("needs %s to be a whole-number parameter of %s; %s", index, r.Roots[0].Name, r.namesForShape())
		}
		indices = append(indices, Path{Variable: index})
	}
	switch {
	case first == "":
		found = r.byValue(paths[at])
	case separator == "][" || separator == ",":
		found = r.gridAt(paths[at], indices[0], indices[1])
	default:
		found = r.rowAt(paths[at], indices[0], indices[1], separator)
	}
	return found, fmt.Sprintf("does not suit what %s holds, or that is too large to be recorded whole; %s", name, r.namesForShape())
}

// namesForShape lists the names that a shape can take.
func (r *Recursion) namesForShape() string {
	var values, indices []string
	for _, p := range r.paths() {
		if kind := p.at(r.Roots[0]).Kind; kind == data.Reference || kind == data.Text || kind == data.Null {
			values = append(values, p.Name())
		}
	}
	for _, p := range r.integers() {
		indices = append(indices, p.Name())
	}
	list := func(names []string) string {
		if len(names) == 0 {
			return "none"
		}
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("its data: %s; its indices: %s", list(values), list(indices))
}

func (r *Recursion) rowAt(p, first, second Path, separator string) Data {
	s := r.newStrip(p)
	if s == nil {
		return nil
	}
	if separator != "" {
		s.ownBetween(r, first, second, separator == "..") // if the ranges do not nest, it has no block
		return &Row{[]*Strip{s.label(r, first, second)}}
	}
	if !s.ownFrom(r, first) {
		s.Place = first
	}
	return &Row{[]*Strip{s.label(r, first)}}
}

func (r *Recursion) gridAt(p, row, column Path) Data {
	g := r.newGrid(p)
	if g == nil || g.Rows < 2 {
		return nil
	}
	if !g.keepsResults(r, func(c *Call) Cell { return Cell{row.numberAt(c), column.numberAt(c)} }) {
		g.placeAt(r, row, column)
	}
	return g
}

// byValue returns what a rule finds for a variable, or else the variable without a block.
func (r *Recursion) byValue(p Path) Data {
	r.preferred = &p
	found := r.firstThatHolds(rules)
	r.preferred = nil
	if found != nil && found.Name() == p.Name() {
		return found
	}
	if g := r.newGrid(p); g != nil && (g.Rows > 1 || p.at(r.Roots[0]).Target().Shape == data.Map) {
		return g
	}
	if s := r.newStrip(p); s != nil {
		return &Row{[]*Strip{s.label(r)}}
	}
	if n := r.newNodes(p); n != nil {
		n.Wanders = !n.followsLinks(r)
		return n
	}
	return nil
}
