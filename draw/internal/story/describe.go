package story

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A description is how a call of a typed trace is written.
type description struct {
	args    []argument
	context []string // the receiver and the shared variables that tell it from calls with the same arguments
	result  trace.Value
	changed []trace.Value

	isResultExact, isContextExact bool
}

// An argument is one of a description.
type argument struct {
	text       trace.Value
	isExact    bool
	isConstant bool        // it is the same in every call of the function
	isNamed    bool        // the text is its parameter's name
	value      trace.Value // what a name stands for
}

// A family is the calls of one function in a typed trace.
type family struct {
	*Story
	function  trace.Function
	calls     []*Call
	isOnlyOne bool // the story has no other
}

// Describe decides how the calls of a typed trace are written. It comes after Choose.
// With whole set, values are neither shortened nor replaced by names.
func (s *Story) Describe(whole bool, longNumber LongNumber) {
	s.speller.whole = whole
	s.speller.longNumber = longNumber
	families := s.families()
	for _, f := range families {
		f.isOnlyOne = len(families) == 1
		for _, c := range f.calls {
			c.description = s.describe(c)
		}
		if !whole {
			for i := range f.function.Parameters {
				f.shortenArgument(i)
			}
		}
		for _, c := range f.calls {
			f.describeChanges(c)
		}
		if !s.argsChosen {
			f.tellReceiversApart()
			f.tellStatesApart()
		}
	}
}

// families groups the typed calls by their functions.
func (s *Story) families() (all []*family) {
	type definition struct {
		name string
		line int
	}
	known := map[definition]*family{}
	s.Top.Walk(0, func(c *Call) {
		function := s.Program.FunctionOf(c.Source)
		start := c.Detail().Start
		count := len(c.Source.Args)
		if start == nil || function.Name == "" || count != len(function.Parameters) || count > len(start.Variables) {
			return
		}
		key := definition{function.Name, function.First}
		if known[key] == nil {
			known[key] = &family{Story: s, function: function}
			all = append(all, known[key])
		}
		known[key].calls = append(known[key].calls, c)
	})
	return all
}

// describe writes a call's own values.
func (s *Story) describe(c *Call) *description {
	d := &description{result: c.Source.Result, isContextExact: true}
	for i, recorded := range c.Source.Args {
		item := c.Source.Argument(i)
		text, isExact := s.speller.spell(item)
		if isUnknown(item) { // the tracer's text may still tell it from others
			text = string(recorded)
		}
		d.args = append(d.args, argument{text: trace.Value(text), isExact: isExact})
	}
	if item, has := c.Source.TypedResult(); has && c.Source.Result != "" && c.Detail().Value != nil && !isUnknown(item) {
		text, isExact := s.speller.spell(item)
		d.result = trace.Value(text)
		d.isResultExact = isExact
	}
	return d
}

func isUnknown(item data.Item) bool {
	return item.Kind == data.Unknown || item.Kind == data.Reference && item.Target().Shape == data.Opaque
}

// shortenArgument finds out whether an argument never changes, or is one object that can go by its name.
func (f *family) shortenArgument(i int) {
	first := f.calls[0]
	if len(f.calls) < 2 || !first.shows(i) {
		return
	}
	value := first.Source.Argument(i).Value
	text := first.description.args[i].text
	isOneValue := true
	isOneText := true
	hasLongText := false
	for _, c := range f.calls {
		own := c.description.args[i].text
		isOneValue = isOneValue && c.Source.Argument(i).Value == value
		isOneText = isOneText && own == text
		hasLongText = hasLongText || isLong(string(own)) || !c.description.args[i].isExact
	}
	isLongState := isOneValue && hasLongText && !isOneText // such as a board that is filled in; the calls get numbers
	if !f.othersVary(i) && !isLongState || !isOneValue && !(isOneText && first.description.args[i].isExact) {
		return
	}
	isChanged := slices.ContainsFunc(f.calls, func(c *Call) bool {
		return isOneValue && changes(f.speller, "", first.Source.Argument(i), c.Source.ArgumentAtEnd(i)) != nil
	})
	isConstant := isOneText && !isChanged && !f.argsChosen
	isNamed := hasLongText || !isConstant && !f.needsToTellApart(i)
	if f.argsChosen && !hasLongText {
		return
	}
	name := printable(f.function.Parameters[i], longestName)
	atFirst := name + " = " + printable(string(text), longestLine)
	if !f.isOnlyOne {
		atFirst += " (" + printable(f.function.Name, longestName) + ")"
	}
	if isConstant {
		f.Constants = append(f.Constants, atFirst)
	} else if isNamed {
		f.Named = append(f.Named, atFirst)
	}
	for _, c := range f.calls {
		arg := &c.description.args[i]
		arg.isConstant = isConstant
		if isNamed {
			arg.value = arg.text
			arg.text = trace.Value(name)
			arg.isNamed = true
			arg.isExact = true
		}
	}
}

// others writes the shown arguments of a call but one.
func others(c *Call, but int) string {
	var text strings.Builder
	for i, arg := range c.description.args {
		if i != but && c.shows(i) {
			text.WriteString(string(arg.text) + "\x00")
		}
	}
	return text.String()
}

// othersVary reports whether the calls differ in more than one argument.
func (f *family) othersVary(i int) bool {
	first := others(f.calls[0], i)
	return slices.ContainsFunc(f.calls, func(c *Call) bool { return others(c, i) != first })
}

// needsToTellApart reports whether two calls differ in nothing but one argument.
func (f *family) needsToTellApart(i int) bool {
	seen := map[string]trace.Value{}
	for _, c := range f.calls {
		own := c.description.args[i].text
		rest := others(c, i)
		if earlier, isKnown := seen[rest]; isKnown && earlier != own {
			return true
		}
		seen[rest] = own
	}
	return false
}

// describeChanges writes the arguments that a call has changed: whole if they are short, and else the places.
func (f *family) describeChanges(c *Call) {
	d := c.description
	for i, arg := range d.args {
		if !c.shows(i) || !c.Source.Returned || c.isCopy(i) {
			continue
		}
		after := c.Source.ArgumentAtEnd(i)
		places := changes(f.speller, f.function.Parameters[i], c.Source.Argument(i), after)
		if places == nil {
			continue
		}
		text, _ := f.speller.spell(after)
		if arg.isNamed || isLong(text) || trace.Value(text) == arg.text {
			text = strings.Join(places, "; ")
		}
		d.changed = append(d.changed, trace.Value(text))
	}
}

// isCopy reports whether an argument is passed by value, so that the caller sees no change to it.
func (c *Call) isCopy(i int) bool {
	objects := c.Detail().Objects
	return i >= len(objects) || objects[i] == 0
}

// receiver returns the object of a method, unless the call shows it as an argument.
func (f *family) receiver(c *Call) (v data.Variable, has bool) {
	start := c.Detail().Start
	if f.isMethod(c) {
		return start.Variables[0], !c.shows(0)
	}
	value, has := start.Variables[len(c.Source.Args):].Find("this")
	return data.Variable{Name: "this", Value: value}, has
}

// tellReceiversApart names the object of each call, if the calls have several.
func (f *family) tellReceiversApart() {
	first, _ := f.receiver(f.calls[0])
	varies := slices.ContainsFunc(f.calls, func(c *Call) bool {
		own, has := f.receiver(c)
		return has && own != first
	})
	if !varies {
		return
	}
	for _, c := range f.calls {
		if own, has := f.receiver(c); has {
			f.addContext(c, own)
		}
	}
}

func (f *family) addContext(c *Call, v data.Variable) {
	item := c.Detail().Start.Item(v.Value)
	text, isExact := f.speller.spell(item)
	d := c.description
	d.context = append(d.context, printable(v.Name, longestName)+" = "+f.speller.brief(item))
	d.isContextExact = d.isContextExact && isExact && !isLong(text)
}

// surroundings returns what a call can read and its label may not show: shared variables, and the fields of its object.
func (f *family) surroundings(c *Call) data.Variables {
	start := c.Detail().Start
	all := sharedBy(start, f.function)
	if own, has := f.receiver(c); has {
		o := start.Item(own.Value).Target()
		for i, field := range o.Fields {
			all = append(all, data.Variable{Name: field, Value: o.Cells[i]})
		}
	}
	return all
}

// clashes returns the groups of calls that look alike, and may be different.
func (f *family) clashes() (groups [][]*Call) {
	alike := map[string][]*Call{}
	var labels []string
	for _, c := range f.calls {
		label := fmt.Sprint(others(c, -1), c.description.context)
		if c.Detail().Resumed || c.Detail().Yielded {
			continue
		}
		if alike[label] == nil {
			labels = append(labels, label)
		}
		alike[label] = append(alike[label], c)
	}
	for _, label := range labels {
		group := alike[label]
		for i, c := range group[1:] {
			if mayDiffer(group[i], c) {
				groups = append(groups, group)
				break
			}
		}
	}
	return groups
}

// mayDiffer reports whether two calls with one label have other data or other results, or one is made inside the other.
func mayDiffer(earlier, later *Call) bool {
	isInside := later.Begin < earlier.End
	hasOtherResult := later.hasEnded() && earlier.hasEnded() && later.description.result != earlier.description.result
	hasSameValue := func(a, b argument) bool { return a.value == b.value }
	return isInside || hasOtherResult || !slices.EqualFunc(earlier.description.args, later.description.args, hasSameValue)
}

// tellStatesApart adds the short shared variables in which clashing calls differ. If those do not help, it numbers the calls.
func (f *family) tellStatesApart() {
	const mostVariables = 2
	for range mostVariables {
		name, found := f.tellingVariable(f.clashes())
		if !found {
			break
		}
		for _, c := range f.calls {
			if value, has := f.surroundings(c).Find(name); has {
				f.addContext(c, data.Variable{Name: name, Value: value})
			}
		}
	}
	for _, group := range f.clashes() {
		f.numberStates(group)
	}
}

// tellingVariable returns the first variable with short values that differs within one of some groups.
// It passes over the fields of an object that the function does not name, since those say nothing about a call.
func (f *family) tellingVariable(groups [][]*Call) (name string, found bool) {
	for _, group := range groups {
		for _, v := range f.surroundings(group[0]) {
			if f.uses(v.Name) && f.differsBriefly(v.Name, group) {
				return v.Name, true
			}
		}
	}
	return "", false
}

// uses reports whether the function may read a variable. Without its source, it may read any.
func (f *family) uses(name string) bool {
	if f.Program == nil || slices.Contains(f.function.Shared, name) {
		return true
	}
	word := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`)
	for number := f.function.First; number <= f.function.Last; number++ {
		if word.MatchString(f.SourceLine(number)) {
			return true
		}
	}
	return false
}

// differsBriefly reports whether a variable has several values in some calls, all of them short.
func (f *family) differsBriefly(name string, calls []*Call) bool {
	texts := map[string]bool{}
	for _, c := range calls {
		value, _ := f.surroundings(c).Find(name)
		text, _ := f.speller.spell(c.Detail().Start.Item(value))
		if isLong(text) {
			return false
		}
		texts[text] = true
	}
	return len(texts) > 1
}

// numberStates numbers the calls of a group that begin in another state than the first.
func (f *family) numberStates(group []*Call) {
	numbers := map[data.Digest]int{}
	for _, c := range group {
		digest, _ := data.Sum(f.reachable(c, everyVariable)...)
		if numbers[digest] == 0 {
			numbers[digest] = len(numbers) + 1
		}
		if number := numbers[digest]; number > 1 {
			c.description.context = append(c.description.context, "#"+strconv.Itoa(number))
			c.description.isContextExact = false
			f.Twins = true
		}
	}
}
