package owned

import (
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/dialect"
)

// findNodes finds a parameter that goes from a node to one that it links to.
func findNodes(r *Recursion) Data {
	for _, v := range r.Roots[0].Start().Variables {
		n := r.newNodes(Path{Variable: v.Name})
		if n != nil && n.followsLinks(r) && n.areAllRecorded(r) {
			n.Wanders = n.IsChain() && slices.ContainsFunc(r.Calls, n.callsOverlap)
			return n
		}
	}
	return nil
}

// findBuilt finds calls that each return a new node, which links to those that their own calls return.
func findBuilt(r *Recursion) Data {
	n := r.nodesIn(func(c *Call) data.Item {
		result, _ := c.result()
		return result
	})
	if n == nil || n.shape != data.Record {
		return nil
	}
	isNew := func(c *Call) bool { return n.At(c) == 0 || c.Start().Heap.Object(n.At(c)).Shape == data.Opaque }
	isLinked := func(c *Call) bool { return n.leadsTo(c.Parent.Last().Heap, n.At(c.Parent), n.At(c), 1) }
	if !r.all(isNew) || !r.allInner(isLinked) || !n.noteLinks(r) {
		return nil
	}
	return n
}

// nodeArgument returns a call's argument for a parameter. Another function, such as the height inside an insertion,
// may have another name for it, and then its only argument that is an object or null is taken.
func (p Path) nodeArgument(c *Call) data.Item {
	if p.shared || slices.ContainsFunc(c.Start().Variables, p.names) {
		return p.at(c)
	}
	var found []data.Item
	for _, v := range c.Start().Variables {
		isReceiver := v.Name == "this" || slices.Contains(dialect.Python.Receivers, v.Name)
		if !isReceiver && (v.Value.Kind == data.Reference || v.Value.Kind == data.Null) {
			found = append(found, c.Start().Item(v.Value))
		}
	}
	if len(found) != 1 {
		return data.Item{}
	}
	return found[0]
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
	return first.Name == c.Name && n.At(first) == n.At(c) && slices.Contains(n.Reach(first.Start().Heap, n.At(first)), n.At(second))
}

// newNodes returns the nodes of a parameter that is null or an object of one shape in every call, and else nil.
func (r *Recursion) newNodes(p Path) *Nodes {
	n := r.nodesIn(p.nodeArgument)
	if n != nil {
		n.Path = p
	}
	return n
}

// nodesIn is newNodes for any value of a call.
func (r *Recursion) nodesIn(valueOf func(*Call) data.Item) *Nodes {
	n := &Nodes{valueOf: valueOf, used: map[string]bool{}}
	classes := map[string]bool{}
	for _, c := range r.Calls {
		object := pointee(valueOf(c)).Target()
		isEmpty := object.Shape == data.Sequence && len(object.Cells) == 0
		if pointee(valueOf(c)).Kind == data.Null || isEmpty {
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
	if len(classes) == 0 || !r.all(func(c *Call) bool { return n.At(c) != 0 || len(pointee(valueOf(c)).Target().Cells) == 0 }) {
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
		for _, field := range fields(n.valueOf(c).Heap, n.At(c)) {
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
	moves := r.anyInner(func(c *Call) bool { return n.valueOf(c).Value != n.valueOf(c.Parent).Value })
	return n.noteLinks(r) && holds && (moves || r.Levels() == 1)
}

// noteLinks notes the fields that are links, and their sides. It reports whether they make a list, a tree or a graph.
func (n *Nodes) noteLinks(r *Recursion) bool {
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
	return len(n.used) > 0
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
