package owned

import (
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
)

// findNodes finds a parameter that goes from a node to one that it links to.
func findNodes(r *Recursion) Data {
	for _, p := range r.parameters() {
		if n := r.newNodes(p); n != nil && n.followsLinks(r) && n.areAllRecorded(r) {
			n.Wanders = n.IsChain() && slices.ContainsFunc(r.Calls, n.callsOverlap)
			return n
		}
	}
	return nil
}

// areAllRecorded reports whether no link leads to an object that the tracer has left out, as it does late in a long run.
// It looks at some calls from all over the run.
func (n *Nodes) areAllRecorded(r *Recursion) bool {
	const mostLookedAt = 100
	for i := len(r.Calls) - 1; i >= 0; i -= len(r.Calls)/mostLookedAt + 1 {
		heap := r.Calls[i].Start().Heap
		isLeftOut := func(field data.Variable) bool {
			return n.used[field.Name] && field.Value.Kind == data.Reference && heap.Object(field.Value.Object).Shape == data.Opaque
		}
		for _, node := range n.Reach(heap, n.At(r.Calls[i])) {
			if slices.ContainsFunc(fields(heap, node), isLeftOut) {
				return false
			}
		}
	}
	return true
}

// callsOverlap reports whether the first call that a call makes can reach the node of its second.
// Something other than the links then ends its part, such as a count.
func (n *Nodes) callsOverlap(c *Call) bool {
	if len(c.Children) < 2 {
		return false
	}
	first := c.Children[0]
	second := c.Children[1]
	return n.At(first) == n.At(c) && slices.Contains(n.Reach(first.Start().Heap, n.At(first)), n.At(second))
}

// newNodes returns the nodes of a parameter that is null or an object of one shape in every call, and else nil.
func (r *Recursion) newNodes(p Path) *Nodes {
	n := &Nodes{Path: p, used: map[string]bool{}}
	classes := map[string]bool{}
	for _, c := range r.Calls {
		object := pointee(p.at(c)).Target()
		isEmpty := object.Shape == data.Sequence && len(object.Cells) == 0
		if pointee(p.at(c)).Kind == data.Null || isEmpty {
			continue
		}
		if object.Shape == data.Opaque || object.Shape == data.Set || n.shape != data.Opaque && object.Shape != n.shape {
			return nil
		}
		n.shape = object.Shape
		n.class = object.Type
		classes[object.Type] = true
	}
	if len(classes) > 1 {
		n.class = ""
	}
	if len(classes) == 0 || !r.all(func(c *Call) bool { return n.At(c) != 0 || len(pointee(p.at(c)).Target().Cells) == 0 }) {
		return nil
	}
	if n.shape == data.Record {
		n.mostVaried = n.mostVariedField(r)
	}
	return n
}

// mostVariedField returns the first of the plain fields that tell the most nodes apart. Calls are named by it too.
func (n *Nodes) mostVariedField(r *Recursion) (name string) {
	values := map[string]map[data.Value]bool{}
	var names []string
	for _, c := range r.Calls {
		for _, field := range fields(c.Start().Heap, n.At(c)) {
			if !isScalar(field.Value) || field.Value.Kind == data.Null {
				continue
			}
			if values[field.Name] == nil {
				values[field.Name] = map[data.Value]bool{}
				names = append(names, field.Name)
			}
			values[field.Name][field.Value] = true
		}
	}
	for _, field := range names {
		if len(values[field]) > len(values[name]) {
			name = field
		}
	}
	return name
}

// followsLinks reports whether each call is at its caller's node, or at most two links on. It notes the fields that are links.
func (n *Nodes) followsLinks(r *Recursion) bool {
	holds := r.allInner(func(c *Call) bool {
		if n.At(c) == n.At(c.Parent) {
			return true
		}
		return n.leadsTo(c.Parent.Start().Heap, n.At(c.Parent), n.At(c), 2) || n.leadsTo(c.Start().Heap, n.At(c.Parent), n.At(c), 2)
	})
	for _, c := range r.Calls {
		for _, link := range n.allLinks(c.Last().Heap, n.At(c)) {
			value, _ := fields(c.Last().Heap, n.At(c)).Find(link.Field)
			n.hasChildLists = n.hasChildLists || value.Object != link.To
			if link.To != 0 && !backLink.MatchString(link.Field) || link.To == 0 && isChildField(link.Field) {
				n.used[link.Field] = true
			}
		}
	}
	n.sides = map[string]side{}
	for field := range n.used {
		if backLink.MatchString(field) && len(n.used) > 1 { // calls that climb would turn the tree upside down
			return false
		}
		n.sides[field] = sideOf(field)
	}
	return holds && (r.varies(n.Path) || r.Levels() == 1) && len(n.used) > 0
}

var nextField = regexp.MustCompile(`(?i)^_*(next|rest)`)

// isChildField reports whether a field is a link even where it is empty.
func isChildField(name string) bool { return sideOf(name) != noSide || nextField.MatchString(name) }

func (n *Nodes) leadsTo(heap data.Heap, from, to, steps int) bool {
	links := n.allLinks(heap, from)
	for _, link := range links {
		if link.To == to && to != 0 {
			n.used[link.Field] = true
			return true
		}
	}
	return to == 0 || steps > 1 && slices.ContainsFunc(links, func(link Link) bool {
		return link.To != 0 && n.leadsTo(heap, link.To, to, steps-1)
	})
}
