package owned

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
)

// Nodes are objects that link to others of their kind: a list, a tree or a graph. Each call is at one, or at none.
type Nodes struct {
	Path Path // the parameter that is the call's node; empty if the calls build their nodes and return them
	// Wanders is set if the links do not say what a call owns, so that it is shown to own nothing.
	Wanders bool

	valueOf func(*Call) data.Item
	shape   data.Shape
	class   string          // of the records; empty if they have several
	used    map[string]bool // the fields by which calls go from node to node, or that the recursion names
	sides   map[string]side // of those fields

	mostVaried    string // the field that has the most different values
	hasChildLists bool
}

// A Link leads from a node to another.
type Link struct {
	Field string
	To    int // the number of an object; 0 is none
}

// Name returns the parameter's.
func (n *Nodes) Name() string { return n.Path.Name() }

// ValueOf returns what holds a call's node: the argument that it gets, or the result that it builds.
func (n *Nodes) ValueOf(c *Call) data.Item { return n.valueOf(c) }

// At returns a call's node, or 0.
func (n *Nodes) At(c *Call) int { return n.NodeOf(n.valueOf(c)) }

// areBuilt reports whether each call builds its node, so that there is none when it begins.
func (n *Nodes) areBuilt() bool { return n.Path == Path{} }

// NodeOf returns the number of a value's object if that is a node, and else 0.
func (n *Nodes) NodeOf(item data.Item) int {
	item = pointee(item)
	object := item.Target()
	if object.Shape != n.shape || n.class != "" && object.Type != n.class || n.shape == data.Sequence && !isLabelled(object) {
		return 0
	}
	return item.Object
}

// pointee returns the link that a pointer such as &node->left points at, and any other value as it is.
func pointee(item data.Item) data.Item {
	if cells := item.Cells(); item.Target().Type == data.Pointee && len(cells) == 1 {
		return cells[0]
	}
	return item
}

// isLabelled reports whether a list or a tuple is a key with its branches, as in (5, left, right).
// It may have more values before them, if there are at least two branches.
func isLabelled(o data.Object) bool {
	isKey := func(v data.Value) bool { return v.Kind != data.Reference && v.Kind != data.Null }
	branches := o.Cells
	for len(branches) > 0 && isKey(branches[0]) {
		branches = branches[1:]
	}
	keys := len(o.Cells) - len(branches)
	return !slices.ContainsFunc(branches, isKey) && (keys == 1 || keys > 1 && len(branches) > 1)
}

// fields returns those of a record, the entries of a map, or the items of a sequence.
func fields(heap data.Heap, node int) (list data.Variables) {
	object := heap.Object(node)
	for i, cell := range object.Cells {
		switch {
		case object.Shape == data.Record:
			list = append(list, data.Variable{Name: object.Fields[i], Value: cell})
		case object.Shape == data.Sequence:
			list = append(list, data.Variable{Name: strconv.Itoa(i), Value: cell})
		case i%2 == 1:
			list = append(list, data.Variable{Name: object.Cells[i-1].Text, Value: cell})
		}
	}
	return list
}

// allLinks returns every link of a node, also through a list or a map of children.
func (n *Nodes) allLinks(heap data.Heap, node int) (links []Link) {
	for _, field := range fields(heap, node) {
		item := data.Item{Value: field.Value, Heap: heap}
		isGone := item.Kind == data.Unknown || item.Kind == data.Reference && item.Target().Shape == data.Opaque
		isFreed := isGone && sideOf(field.Name) != noSide // its sibling keeps its side
		if to := n.NodeOf(item); to != 0 || item.Kind == data.Null || isFreed {
			links = append(links, Link{field.Name, to})
			continue
		}
		for _, child := range item.Cells() {
			if to := n.NodeOf(child); to != 0 {
				links = append(links, Link{field.Name, to})
			}
		}
	}
	return links
}

// backLink matches the fields that only point back to where a walk has come from.
var backLink = regexp.MustCompile(`(?i)^_*(parent|prev|previous|up|padre|pai)`)

// Links returns those of a node that the picture shows, from left to right. An empty one has a To of 0.
func (n *Nodes) Links(heap data.Heap, node int) []Link {
	links := slices.DeleteFunc(n.allLinks(heap, node), func(l Link) bool { return !n.used[l.Field] })
	n.sortBySide(links)
	return links
}

// keyNames are the usual names of the field that tells a node from others, the likeliest first.
var keyNames = []string{"key", "data", "val", "value", "item", "name", "title", "label", "info", "element", "first", "op"}

// Key returns the value that a node is known by. One that has none is known by its class.
func (n *Nodes) Key(heap data.Heap, node int) data.Item {
	own := slices.DeleteFunc(fields(heap, node), func(v data.Variable) bool {
		object := data.Item{Value: v.Value, Heap: heap}.Target()
		isText := object.Type == data.Characters
		isCompoundKey := object.Shape != data.Opaque && slices.Contains(keyNames, strings.TrimSuffix(v.Name, "s")) && !n.used[v.Name]
		return v.Value.Kind == data.Null || v.Value.Kind == data.Unknown || v.Value.Kind == data.Reference && !isText && !isCompoundKey
	})
	for _, name := range keyNames {
		if value, has := own.Find(name); has {
			return data.Item{Value: value, Heap: heap}
		}
	}
	if value, has := own.Find(n.mostVaried); has && isScalar(own[0].Value) { // a name in a C array is a better key
		return data.Item{Value: value, Heap: heap}
	}
	if len(own) > 0 {
		return data.Item{Value: own[0].Value, Heap: heap}
	}
	return data.Item{Value: data.Value{Kind: data.Symbol, Text: heap.Object(node).Type}}
}

// Reach returns the nodes that some nodes lead to, themselves first. It leaves out those that have been freed.
func (n *Nodes) Reach(heap data.Heap, from ...int) (nodes []int) {
	seen := map[int]bool{0: true}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] || heap.Object(queue[0]).Shape == data.Opaque {
			continue
		}
		seen[queue[0]] = true
		nodes = append(nodes, queue[0])
		for _, link := range n.Links(heap, queue[0]) {
			queue = append(queue, link.To)
		}
	}
	return nodes
}

// EmptyField returns the field of the caller's node whose empty link a call is made for, if the source names one.
func (n *Nodes) EmptyField(c *Call) string {
	if c.Parent == nil || n.At(c) != 0 {
		return ""
	}
	var named []string
	empty := slices.DeleteFunc(n.Links(c.Start().Heap, n.At(c.Parent)), func(l Link) bool { return l.To != 0 })
	for _, link := range empty {
		if len(n.used) == 1 || matchesLoosely(c.siteText(), `(\.|->)(get_?)?%s\b|\[%s\]`, link.Field, link.Field) {
			named = append(named, link.Field)
		}
	}
	if len(named) != 1 {
		return ""
	}
	return named[0]
}

// IsChain reports whether the nodes link by one field, which holds a single node.
func (n *Nodes) IsChain() bool { return len(n.used) == 1 && !n.hasChildLists }
