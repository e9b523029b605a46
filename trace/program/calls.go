package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// An openCall has begun and not ended.
type openCall struct {
	*trace.Call
	variables data.Variables
	isCopy    []bool // for each argument: the caller does not see its changes
}

// What a value is taken to add to a saved trace, beyond its text.
const bytesForACell, bytesForAVariable = 6, 16

// state returns what the innermost open call can see.
func (s *stream) state() *trace.State {
	state := &trace.State{Shared: s.shared, Heap: s.history.Now()}
	if len(s.open) > 0 {
		state.Variables = s.open[len(s.open)-1].variables
	}
	return state
}

// merged returns the variables in the order in which a reader of the saved trace gets them: new ones go last.
// A variable that only before has is dropped, unless keepsOld is set. It counts what the change adds to the trace.
func (s *stream) merged(before, now data.Variables, keepsOld bool) data.Variables {
	var list data.Variables
	for _, old := range before {
		if value, stays := now.Find(old.Name); stays {
			list = append(list, data.Variable{Name: old.Name, Value: value})
		} else if keepsOld {
			list = append(list, old)
		}
	}
	for _, variable := range now {
		if _, isOld := before.Find(variable.Name); !isOld && len(list) < mostVariables {
			list = append(list, variable)
		}
	}
	if slices.Equal(list, before) {
		return before
	}
	for _, variable := range list {
		if slices.Contains(before, variable) {
			s.count(0, bytesForACell)
		} else {
			s.count(0, bytesForAVariable+len(variable.Name)+len(variable.Value.Text))
		}
	}
	return list
}

func (s *stream) setVariables(now data.Variables) {
	if len(s.open) > 0 {
		c := s.open[len(s.open)-1]
		c.variables = s.merged(c.variables, now, false)
	}
}

func (s *stream) setShared(function int, now data.Variables) {
	s.shared = s.merged(s.shared, now, true)
	if function < 1 || function > len(s.functions) {
		return
	}
	f := &s.functions[function-1]
	for _, variable := range now {
		if !slices.Contains(f.Shared, variable.Name) {
			f.Shared = append(f.Shared, variable.Name)
		}
	}
}

// site returns a site by its number, and nothing if there is no such.
func (s *stream) site(number int) (site, bool) {
	if number < 1 || number > len(s.sites) {
		return site{}, false
	}
	return s.sites[number-1], true
}

// call takes a C or a G event.
func (s *stream) call(f fields, resumed bool) {
	if f.number(0) < 1 || f.number(0) > len(s.functions) {
		return
	}
	s.printer.flush()
	function := s.functions[f.number(0)-1]
	e := trace.Event{At: max(f.number(1), 0), State: s.state()}
	if site, known := s.site(f.number(2)); known {
		e.Site = f.number(2)
		e.At = site.Line
	}
	parameters := f.from(3) // names and values by turns
	start := &trace.State{Variables: s.merged(nil, s.variables(parameters), false), Shared: s.shared, Heap: e.State.Heap}
	e.Call = &trace.Call{Name: function.Name, Detail: &trace.Detail{Function: function.First, Resumed: resumed, Start: start}}
	c := &openCall{Call: e.Call, variables: start.Variables}
	objects := make([]int, min(len(function.Parameters), len(start.Variables)))
	for i := range objects {
		item := start.Item(start.Variables[i].Value)
		c.Args = append(c.Args, s.spelled(item))
		c.isCopy = append(c.isCopy, strings.HasPrefix(parameters.raw(2*i+1), "v"))
		if item.Kind == data.Reference && !c.isCopy[i] && item.Target().Type != data.Characters {
			objects[i] = item.Object
			c.Detail.Objects = objects
		}
	}
	s.called = true
	s.add(e)
	s.open = append(s.open, c)
	s.printer.line = function.First
}

// end takes the event that ends the innermost open call: R, Y, K or X.
func (s *stream) end(kind byte, f fields) {
	if len(s.open) == 0 {
		return
	}
	s.printer.flush()
	c := s.open[len(s.open)-1]
	outcome := trace.Outcome{EndAt: max(f.number(0), 0), Yielded: kind == 'Y', Cached: kind == 'K', Final: s.state()}
	if kind == 'X' {
		outcome.Raised = cmp.Or(strings.Join(strings.Fields(s.text(f.raw(2))), " "), "exception")
	} else if f.raw(2) != "" {
		outcome.Value = new(s.value(f.raw(2)))
		c.Result = s.spelled(outcome.Final.Item(*outcome.Value))
	}
	if kind == 'R' {
		outcome.Expression = s.returned(c.Events, f.number(1))
	}
	c.Detail.Outcome = outcome
	c.Detail.After = s.after(c)
	c.Returned = true
	s.open = s.open[:len(s.open)-1]
	siblings := *s.current()
	s.printer.line = siblings[len(siblings)-1].At
	s.count(1, 0)
}

// returned gives the number of the expression that a call has returned, from what its tracer says.
func (s *stream) returned(events []trace.Event, told int) int {
	if told != syntax.FromLastCall {
		return min(max(told, 0), len(s.Expressions))
	}
	for _, e := range slices.Backward(events) {
		if e.Call == nil {
			continue
		}
		site, _ := s.site(e.Site)
		if site.Expression > 0 && s.Expressions[site.Expression-1].Returns && e.Call.Detail.Raised == "" {
			return site.Expression
		}
		break
	}
	return 0
}

// after spells a call's arguments as it has left them, if it has changed any.
func (s *stream) after(c *openCall) []string {
	after := make([]string, len(c.Args))
	changed := false
	for i, arg := range c.Args {
		after[i] = arg.Spelled()
		item := c.ArgumentAtEnd(i)
		isReadable := item.Kind == data.Reference && item.Target().Shape != data.Opaque // it is not if it has been freed
		if isReadable && !c.isCopy[i] && item.Heap != c.Detail.Start.Heap {
			after[i] = s.spelled(item).Spelled()
			changed = changed || after[i] != arg.Spelled()
		}
	}
	if !changed {
		return nil
	}
	return after
}

// spelled writes a value for the keys that hold text. A long one is cut well short, since its typed form has all of it.
func (s *stream) spelled(item data.Item) trace.Value {
	const longest, cutTo = 320, 60
	if item.Kind == data.Integer && item.Length == 0 {
		s.count(0, len(item.Text))
		return trace.Value(item.Text)
	}
	text := item.Spell(s.Language, longest)
	if len(text) > cutTo && strings.Contains(text, data.Ellipsis) {
		text = item.Spell(s.Language, cutTo)
	}
	s.count(0, len(text))
	return trace.ValueOf(text)
}

// helper takes an H event, which has the number of a site.
func (s *stream) helper(number int) {
	site, known := s.site(number)
	if !known || len(s.open) == 0 {
		return
	}
	s.printer.flush()
	action := &trace.Action{Name: trace.HelperAction, Args: []trace.Value{trace.ValueOf(site.Helper)}}
	s.add(trace.Event{Action: action, At: site.Line, Site: number, State: s.state()})
}

// forgetSite takes an M event. It parts the last call from its site, so that its result is not shown as the site's value.
func (s *stream) forgetSite() {
	events := *s.current()
	for i, e := range slices.Backward(events) {
		if e.Call != nil && e.Site != 0 {
			events[i].Site = 0
			return
		}
	}
}
