package owned

import (
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A Path leads to a value from any call of a recursion: a variable, or a field of one.
type Path struct {
	Variable, Field string
	shared          bool
	rows            int // if it is not 0, a grid is read only so far
}

// Name returns the word by which the source subscripts it.
func (p Path) Name() string {
	if p.Field != "" {
		return p.Field
	}
	return p.Variable
}

// In returns the value in a state. It is [data.Unknown] if the state has none.
func (p Path) In(s *trace.State) data.Item {
	list := s.Variables
	if p.shared {
		list = s.Shared
	}
	value, _ := list.Find(p.Variable)
	item := s.Item(value)
	if p.Field == "" {
		return item
	}
	object := item.Target()
	if i := slices.Index(object.Fields, p.Field); i >= 0 {
		return s.Item(object.Cells[i])
	}
	return s.Item(data.Value{})
}

// at returns the value as a call begins.
func (p Path) at(c *Call) data.Item { return p.In(c.Start()) }

// parameters returns those that every call has, with "this". The list must not be changed.
func (r *Recursion) parameters() []Path { return r.commonParameters }

func (r *Recursion) findParameters() {
	for _, v := range r.Roots[0].Start().Variables {
		p := Path{Variable: v.Name}
		if !r.all(func(c *Call) bool { return slices.ContainsFunc(c.Start().Variables, p.names) }) {
			continue
		}
		r.commonParameters = append(r.commonParameters, p)
		if r.varies(p) {
			r.varying = append(r.varying, v.Name)
		}
		if r.all(p.isNumberIn) {
			r.integerParameters = append(r.integerParameters, p)
		}
	}
}

func (p Path) names(v data.Variable) bool { return v.Name == p.Variable }

func (p Path) isNumberIn(c *Call) bool {
	_, ok := p.number(c)
	return ok
}

// paths returns all that may lead to the data: the parameters, then their fields, then the globals.
func (r *Recursion) paths() []Path {
	first := r.Roots[0]
	paths := slices.Clone(r.parameters())
	for _, p := range paths {
		for _, field := range p.at(first).Target().Fields {
			paths = append(paths, Path{Variable: p.Variable, Field: field})
		}
	}
	for _, v := range first.Start().Shared {
		if r.program == nil || slices.Contains(r.program.FunctionOf(first.Call).Shared, v.Name) {
			paths = append(paths, Path{Variable: v.Name, shared: true})
		}
	}
	if r.preferred != nil { // it goes first, so that a rule takes it if it can
		paths = append([]Path{*r.preferred}, slices.DeleteFunc(paths, func(p Path) bool { return p == *r.preferred })...)
	}
	return paths
}

// integer returns a whole number that is small enough to be an index.
func integer(v data.Value) (int, bool) {
	const mostDigits = 9
	if v.Kind != data.Integer || len(v.Text) > mostDigits {
		return 0, false
	}
	n, err := strconv.Atoi(v.Text)
	return n, err == nil
}

// number returns a call's integer argument. A default such as None stands for what the call first makes of it.
func (p Path) number(c *Call) (int, bool) {
	value := p.at(c).Value
	if value.Kind != data.Null && !p.isPlaceholder(c) {
		return integer(value)
	}
	for _, s := range c.States() {
		later := p.In(s).Value
		if n, ok := integer(later); ok && later != value {
			return n, true
		}
	}
	return integer(value)
}

// isPlaceholder reports whether an outermost call gets a -1 that the source replaces, as in: if high == -1: high = len(a) - 1.
func (p Path) isPlaceholder(c *Call) bool {
	const replaces = `%[1]s(==-1|<0)[):{\s]+%[1]s=[^=]`
	return c.Parent == nil && p.at(c).Text == "-1" && matches(c.Recursion.source.functions, replaces, p.Name())
}

// numberAt is number, for a path that integers has returned.
func (p Path) numberAt(c *Call) int {
	n, _ := p.number(c)
	return n
}

// integers returns the parameters that are whole numbers in every call.
func (r *Recursion) integers() []Path { return slices.Clone(r.integerParameters) }

// varies reports whether any call has another value than its caller.
func (r *Recursion) varies(p Path) bool {
	return r.anyInner(func(c *Call) bool { return p.at(c).Value != p.at(c.Parent).Value })
}

// Varies reports whether some call has another value for a parameter than its caller.
func (r *Recursion) Varies(name string) bool { return slices.Contains(r.varying, name) }

// isFixed reports whether each call has the same object or text as its caller, or a copy of it, in any order.
func (r *Recursion) isFixed(p Path) bool {
	return r.allInner(func(c *Call) bool {
		own := p.at(c)
		callers := p.In(c.caller)
		if own.Value == p.at(c.Parent).Value {
			return true
		}
		cells, _ := Cells(own)
		before, _ := Cells(callers)
		return own.Kind == data.Reference && own.Index == 0 && own.Object != callers.Object && isReordered(cells, before)
	})
}

// changes reports whether what a path leads to is changed during the run.
func (r *Recursion) changes(p Path) bool {
	const mostCompared = 200
	for _, c := range r.Calls[:min(len(r.Calls), mostCompared)] {
		atFirst, _ := data.Sum(p.at(c.Root))
		atStart, _ := data.Sum(p.at(c))
		atEnd, _ := data.Sum(data.Item{Value: p.at(c).Value, Heap: c.Last().Heap})
		if atFirst != atStart || atFirst != atEnd {
			return true
		}
	}
	return false
}

// Cells returns the items of a sequence or the characters of a text, from the start even if the item points further in.
// It reports false for any other value, and for one that was not recorded whole.
func Cells(item data.Item) (cells []data.Value, ok bool) {
	if item.Kind == data.Text {
		for _, r := range item.Text {
			cells = append(cells, data.Value{Kind: data.Character, Text: string(r)})
		}
		return cells, item.Length == 0
	}
	item.Index = 0
	object := item.Target()
	if object.Shape != data.Sequence || object.Type == data.Pointee || object.Length != 0 && !endsBlank(object.Cells) {
		return nil, false
	}
	cells = object.Cells
	if end := slices.Index(cells, data.Value{Kind: data.Character, Text: "\x00"}); end >= 0 && object.Type == data.Characters {
		cells = cells[:end]
	}
	return cells, true
}

// endsBlank reports whether the recorded start of a very long array has all that is in use, as that of int a[100005] may.
func endsBlank(cells []data.Value) bool {
	const enoughBlanks = 20
	return len(cells) > enoughBlanks && allBlank(cells[len(cells)-enoughBlanks:])
}

// flatCells is Cells for a sequence whose items are no sequences themselves, except tuples and strings.
func flatCells(item data.Item) ([]data.Value, bool) {
	cells, ok := Cells(item)
	if !ok || len(cells) == 0 {
		return nil, ok
	}
	first := data.Item{Value: cells[0], Heap: item.Heap}.Target()
	return cells, first.Shape != data.Sequence || first.Type == data.Tuple || first.Type == data.Characters
}

// IsBlank reports whether a value is what programs put where there is nothing yet.
func IsBlank(v data.Value) bool {
	switch v.Kind {
	case data.Unknown, data.Null:
		return true
	case data.Integer, data.Real, data.Bool:
		return slices.Contains([]string{"0", "0.0", "-1", "false"}, v.Text)
	}
	return v.Kind != data.Reference && slices.Contains([]string{"", " ", ".", "\x00"}, v.Text)
}

func allBlank(cells []data.Value) bool {
	return !slices.ContainsFunc(cells, func(v data.Value) bool { return !IsBlank(v) })
}

// result returns what a call has returned, if that is known.
func (c *Call) result() (data.Item, bool) {
	if c.Detail.Value == nil || c.Detail.Final == nil {
		return data.Item{}, false
	}
	return c.Detail.Final.Item(*c.Detail.Value), true
}

// Fails reports whether a call has returned false.
func (c *Call) Fails() bool {
	result, has := c.result()
	return has && result.Value == data.Value{Kind: data.Bool, Text: "false"}
}
