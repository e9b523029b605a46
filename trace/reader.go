package trace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// A reader builds a trace from its decoded lines.
type reader struct {
	Recorder
	decoded   map[string]*line
	ofProgram bool
	states    stateReader
	arguments int // so far
}

// record adds what a line says to the trace.
func (r *reader) record(l *line) error {
	r.arguments += len(l.values)
	if r.arguments > mostArgumentsInAll {
		return errors.New("the arguments so far are over the limit of 8,000,000; trace a smaller input")
	}
	kinds := 0
	for _, is := range []bool{l.Version != nil, l.Call != nil, l.Do != nil, l.Print != nil, l.Return != nil} {
		if is {
			kinds++
		}
	}
	inner := r.innermost()
	switch {
	case l.Version != nil && (kinds == 1 || string(l.Version) != "1"):
		return r.recordHeader(l)
	case kinds != 1:
		return errors.New(`a line needs exactly one of "call", "print" and "return"; ` + expected)
	case (l.Return != nil || l.program.Closes) && inner == nil:
		return errors.New("a return with no call open; print one return for each call")
	case l.Return != nil:
		return r.recordReturn(l, compact(l.Return))
	case l.Do != nil && l.program.Closes && len(l.values) == 0:
		return r.recordReturn(l, "")
	case l.Do != nil && l.program.Closes:
		return r.recordReturn(l, l.values[0])
	case inner != nil && inner.Fold != nil:
		return errors.New("a folded call must be followed by its return")
	case l.Call != nil || l.Do != nil && l.program.Resumed:
		return r.recordCall(l)
	}
	return r.recordActionOrPrint(l)
}

func (r *reader) recordHeader(l *line) error {
	var v int
	switch {
	case json.Unmarshal(l.Version, &v) != nil || v < 1:
		return fmt.Errorf("the version must be a whole number from 1, not %.20s", compact(l.Version))
	case v > version:
		return fmt.Errorf("the trace has format version %d, and this hanoi reads up to %d; install a newer hanoi", v, version)
	case len(r.trace.Events) > 0 || r.trace.About != "":
		return errors.New("a second trace begins here; keep each in a file of its own")
	}
	r.trace.About = compact(l.About)
	r.trace.Typed = string(l.Typed) == "true"
	r.ofProgram = r.trace.Program() != nil
	return nil
}

// state returns that of the open call at a line, or nil if the trace is not typed.
func (r *reader) state(l *line, isCall bool) (*State, error) {
	if !r.trace.Typed {
		return nil, nil
	}
	return r.states.next(&l.state, isCall)
}

func (r *reader) recordActionOrPrint(l *line) error {
	state, err := r.state(l, false)
	if err != nil {
		return err
	}
	e := Event{At: l.program.At, State: state}
	if l.Do != nil {
		e.Action = &Action{Name: *l.Do, Args: slices.Clone(l.values)}
		e.Site = l.program.Site
	} else {
		e.Unfinished = l.program.Unfinished
		if l.Print[0] != '"' || json.Unmarshal(l.Print, &e.Text) != nil {
			e.Text = string(compact(l.Print))
		}
	}
	r.add(e)
	return nil
}

func (r *reader) recordCall(l *line) error {
	if len(r.open) == MaxLevels {
		return fmt.Errorf("call level 10,001 is over the limit of 10,000; keep only the first %d lines", r.line-1)
	}
	c := &Call{Name: *cmp.Or(l.Call, l.Do), Args: slices.Clone(l.values)}
	if l.Folded != nil {
		c.Fold = &Fold{Calls: count(l.Folded.Calls), Actions: count(l.Folded.Actions)}
		if c.Fold.Calls == nil || c.Fold.Actions == nil {
			return errors.New(`"folded" needs "calls" and "actions", each a string of 1 to 40 digits`)
		}
	}
	caller, err := r.state(l, true)
	if err != nil {
		return err
	}
	if d := l.program.Detail; d.Function > 0 || d.Resumed || caller != nil {
		c.Detail = &Detail{Function: d.Function, Objects: slices.Clone(d.Objects), Resumed: d.Resumed}
	}
	if caller != nil {
		c.Detail.Start = r.states.begin(&l.state, caller)
	}
	r.add(Event{Call: c, At: l.program.At, Site: l.program.Site, State: caller})
	r.open = append(r.open, c)
	return nil
}

func (r *reader) recordReturn(l *line, result Value) error {
	final, err := r.state(l, false)
	if err != nil {
		return err
	}
	d := r.innermost().Detail
	if d != nil {
		d.Outcome = l.program.Outcome
		d.After = slices.Clone(d.After)
	}
	if final != nil {
		r.states.open = r.states.open[:len(r.states.open)-1]
		d.Final = final
		d.Value, err = l.state.result(result)
	}
	r.end(result)
	return err
}
