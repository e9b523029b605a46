package story

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// MarkRepeats marks each call that has the function, the state and the result of one that has already returned.
// A call that a memo answers is no repeat.
func (s *Story) MarkRepeats() {
	s.Marked = true
	s.Savings = zero
	hits := s.memoHits()
	repeats := s.findRepeats(hits, everyVariable)
	savedUntil := 0 // the end of the latest repeat whose inner calls are among the savings
	for _, c := range repeats {
		c.Repeat = true
		if c.Begin > savedUntil {
			s.Savings = sum(s.Savings, c.Inner)
			savedUntil = c.End
		}
	}
	s.Repeats = len(repeats)
	s.Hits = len(hits)
	if s.typed && !s.argsChosen {
		s.Tally = s.findTally(hits)
	}
}

func everyVariable(data.Variable) bool { return true }
func isNoInteger(v data.Variable) bool { return v.Value.Kind != data.Integer }

// findRepeats returns the repeats in order, comparing only some of the shared variables.
func (s *Story) findRepeats(hits map[*Call]bool, compared func(data.Variable) bool) (repeats []*Call) {
	firstReturn := map[string]int{} // the time on the clock, for each identity
	s.Top.Walk(0, func(c *Call) {
		identity, isKnown := s.identity(c, compared)
		if !isKnown || hits[c] || c.Detail().Raised != "" {
			return
		}
		returnedAt, hasReturned := firstReturn[identity]
		if hasReturned && returnedAt < c.Begin && !c.Detail().Resumed {
			repeats = append(repeats, c)
		} else if !hasReturned || c.End < returnedAt {
			firstReturn[identity] = c.End
		}
	})
	return repeats
}

// findTally returns the name of a shared number that alone keeps a call from being a repeat, or "".
func (s *Story) findTally(hits map[*Call]bool) string {
	for _, c := range s.findRepeats(hits, isNoInteger) {
		function := s.Program.FunctionOf(c.Source)
		d := c.Detail()
		if c.Repeat || len(function.Parameters) == 0 || d.Start == nil || d.Final == nil {
			continue
		}
		for _, v := range sharedBy(d.Start, function) {
			if after, _ := d.Final.Shared.Find(v.Name); v.Value.Kind == data.Integer && after != v.Value {
				return printable(v.Name, longestName)
			}
		}
	}
	return ""
}

// memoHits returns the calls that a cache answers, or that return at once what an earlier one needed calls to find.
func (s *Story) memoHits() map[*Call]bool {
	hits := map[*Call]bool{}
	solvedAt := map[string]int{} // the time on the clock, for each problem
	s.Top.Walk(0, func(c *Call) {
		if c.Detail().Cached {
			hits[c] = true
			return
		}
		if c.Source.Result == "" || c.Detail().Yielded {
			return
		}
		problem := s.problem(c)
		at, isSolved := solvedAt[problem]
		if !c.IsLeaf() && !isSolved {
			solvedAt[problem] = c.End
		} else if c.IsLeaf() && isSolved && at < c.Begin {
			hits[c] = true
		}
	})
	return hits
}

// problem returns a text that is the same for calls which ask and answer the same, whatever a table among their arguments holds.
func (s *Story) problem(c *Call) string {
	problem := c.Source.Name + "\x00" + string(c.Source.Result)
	objects := c.Detail().Objects
	for i, arg := range c.Source.Args {
		isHandedDown := i < len(objects) && objects[i] != 0 && slices.Contains(c.Stack()[0].Detail().Objects, objects[i])
		switch {
		case s.argsChosen && !c.shows(i):
		case isHandedDown:
			problem += "\x00#" + strconv.Itoa(objects[i])
		case i < len(objects) && objects[i] != 0 && c.argument(i).Target().Shape == data.Record:
			problem += "\x00#" + strconv.Itoa(objects[i])
		default:
			problem += "\x00" + string(arg)
		}
	}
	if start := c.Detail().Start; start != nil {
		receiver, _ := start.Variables.Find("this")
		problem += "\x00" + strconv.Itoa(receiver.Object)
	}
	return problem
}

// identity returns a text that is the same for equal calls. It is not known if the trace lacks some of the call's state.
func (s *Story) identity(c *Call, compared func(data.Variable) bool) (identity string, isKnown bool) {
	d := c.Detail()
	identity = fmt.Sprintf("%s\x00%d\x00", c.Source.Name, d.Function)
	if d.Start != nil {
		state, isStateWhole := data.Sum(s.reachable(c, compared)...)
		var result data.Digest
		isResultWhole := true
		if item, has := c.Source.TypedResult(); has {
			result, isResultWhole = data.Sum(item)
		}
		return identity + string(state[:]) + string(result[:]), isStateWhole && isResultWhole
	}
	identity += jsonIdentity(c.Source.Result)
	for i, arg := range c.Source.Args {
		switch {
		case s.argsChosen && !c.shows(i):
			continue
		case s.Program == nil:
			identity += "\x00" + jsonIdentity(arg)
		default:
			identity += "\x00" + c.spelledIdentity(i)
		}
	}
	return identity, true
}

// reachable returns what a typed call can read as it begins: its arguments, its object and some of its shared variables.
// If the user has chosen arguments, it returns only those.
func (s *Story) reachable(c *Call, compared func(data.Variable) bool) (items []data.Item) {
	start := c.Detail().Start
	for i, v := range start.Variables {
		isArgument := i < len(c.Source.Args)
		if s.argsChosen && isArgument && c.shows(i) || !s.argsChosen && (isArgument || v.Name == "this") {
			items = append(items, start.Item(v.Value))
		}
	}
	if s.argsChosen {
		return items
	}
	shared := start.Shared
	if s.Program != nil {
		shared = sharedBy(start, s.Program.FunctionOf(c.Source))
	}
	for _, v := range shared {
		if compared(v) {
			items = append(items, start.Item(v.Value))
		}
	}
	return items
}

// jsonIdentity is the same for equal values, whatever the order of their keys and however they are escaped.
func jsonIdentity(v trace.Value) string {
	if strings.ContainsAny(string(v), `{\`) {
		return string(canonical(v))
	}
	return string(v)
}

// spelledIdentity is that of an argument in a program's trace that is not typed.
// If the spelling may not tell all of an object, it equals only itself.
func (c *Call) spelledIdentity(arg int) string {
	spelling := string(c.Source.Args[arg])
	objects := c.Detail().Objects
	item := c.argument(arg)
	_, isCollection := item.Len()
	_, isWhole := data.Sum(item)
	switch {
	case isCollection && isWhole:
		return spelling
	case arg < len(objects) && objects[arg] != 0:
		return spelling + "#" + strconv.Itoa(objects[arg])
	case !isWhole: // a copy that was not recorded whole
		return spelling + c.Name()
	}
	return spelling
}
