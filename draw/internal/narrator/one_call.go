package narrator

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// OneCall tells the steps of one call of any recursion, and trusts the smaller calls to do their work.
type OneCall struct {
	Data
	Call *story.Call
}

// OfOneCall returns the narrator of a call that has returned. The run is nil if its data has no picture.
func OfOneCall(n *Recursion, run *owned.Run, c *story.Call) OneCall { return OneCall{Data{n, run}, c} }

// A CallStep is the beginning of a call, one of its steps, or several that are left out.
type CallStep struct {
	Number  int    // from 1; 0 for the beginning, and for those that are left out
	Badge   string // names that number
	Code    string // what is done, as the source has it
	Kind    string // whose work it is
	Outcome string // what comes of it in this run; may be empty
	Hidden  string // counts the calls that a trusted one stands for; empty for any other step
	Value   string // stands in for a picture of the data; may be empty
	Told    string // all of it in a sentence; empty for the beginning
	Choice  string // says what is chosen for a trusted call; may be empty
	Site    string // the source of a trusted call; empty for any other step

	FirstLine, LastLine int // of the source; 0 if they are not known

	State    *trace.State // afterwards; nil unless the trace is typed
	Returned int          // how many smaller calls are over
	IsEnd    bool         // the call has returned

	isMinor bool // it is no call, and leaves the data as it was
}

// Title heads the picture.
func (n OneCall) Title() string {
	name, _, _ := strings.Cut(n.Label(n.Call), "(")
	if len(n.Call.Calls()) == 1 {
		return n.w.Say(words.TrustingOne, words.With{"function": name})
	}
	return n.w.Say(words.TrustingSeveral, words.With{"function": name})
}

// Steps returns the beginning, and at most so many steps after it.
func (n OneCall) Steps(most int) []CallStep {
	steps := n.allSteps()
	if len(steps) > most {
		steps = slices.DeleteFunc(steps, func(s CallStep) bool { return s.isMinor })
	}
	returned := 0
	for i := range steps {
		if steps[i].Hidden != "" {
			returned++
		}
		steps[i].Returned = returned
		steps[i].Number = i + 1
		steps[i].Badge = n.w.Step(i)
	}
	if len(steps) > most {
		last := len(steps) - 1
		first := most - 2 // of those that are left out
		lastLeftOut := steps[last-1]
		gap := CallStep{Code: "…", Kind: n.w.Few(words.MoreSteps, last-first), State: lastLeftOut.State, Returned: lastLeftOut.Returned}
		gap.Told = gap.Kind
		steps = slices.Concat(steps[:first], []CallStep{gap, steps[last]})
	}
	return append([]CallStep{n.beginning()}, steps...)
}

func (n OneCall) beginning() CallStep {
	label := n.Label(n.Call)
	step := CallStep{Code: label, Kind: n.w.Say(words.WholeProblem), Value: label, State: n.Call.Detail().Start}
	if !n.Call.Parent.IsTop() {
		step.Kind = n.w.Say(words.SmallerProblem)
		return step
	}
	if n.dataOf(n.Call) == nil {
		return step
	}
	key := words.WholeCells
	if _, areNodes := n.dataOf(n.Call).(*owned.Nodes); areNodes {
		key = words.WholeNodes
	}
	if count, isDivided := n.run.CallOf(n.Call.Source).Amount(); isDivided {
		step.Kind = n.w.Few(key, count)
	}
	return step
}

func (n OneCall) allSteps() (steps []CallStep) {
	c := n.Call
	state := c.Detail().Start
	line := c.Detail().Function
	for i, part := range c.Parts {
		if !part.IsHelper { // a helper's part holds the state after it, and any other the state before
			steps = append(steps, n.unrecordedWork(state, part.State, line, part.Line)...)
			state = part.State
		}
		step := n.stepOf(i, state)
		steps = append(steps, step)
		state = step.State
		line = part.Line
	}
	last := n.unrecordedWork(state, c.Detail().Final, line, n.lastLineRun()+1)
	if c.Result() == "" && c.Raised() == "" {
		return append(steps, last...)
	}
	return slices.Concat(steps, last, []CallStep{n.end()})
}

// stepOf returns the step of a part of the call, which begins in a state.
func (n OneCall) stepOf(i int, before *trace.State) CallStep {
	part := n.Call.Parts[i]
	step := CallStep{Kind: n.w.Say(words.OwnWork), State: part.State, FirstLine: part.Line, LastLine: part.Line}
	own := words.With{"call": n.Label(n.Call), "helper": part.Text, "text": part.Text}
	switch {
	case part.Call != nil:
		step.State = story.Stop{Kind: story.Block, Call: n.Call, Step: i}.State()
		step.Code = n.callingCode(part)
		step.Kind = n.w.Say(words.TrustIt)
		step.Hidden = n.w.Count(words.NotShown, story.Sum(part.Call.Inner, 1))
		step.Value = n.withEnding(part.Call)
		step.Outcome = step.Value
		step.Site = cmp.Or(n.SiteText(part), n.Label(part.Call))
		step.Told = n.Ends(part.Call)
		step.Choice = n.choice(part.Call)
	case part.IsHelper:
		step.Code = part.Text
		step.isMinor = n.difference(n.Call, before, part.State).isEmpty()
		step.Told = n.w.Sentences(n.w.Say(words.CallUses, own), n.effect(n.Call, before, part.State))
	default:
		step.Outcome = n.Action(part)
		step.Value = step.Outcome
		step.Code = cmp.Or(n.statementAt(part.Line), step.Outcome)
		step.isMinor = true
		step.Told = n.w.Say(words.CallPrints, own)
	}
	return step
}

// withEnding writes a call, and after it how it ends if that is worth saying.
func (n OneCall) withEnding(c *story.Call) string {
	if c.Result() == "" && c.Raised() == "" {
		return n.Label(c)
	}
	return n.w.Say(words.CallEnding, words.With{"call": n.Label(c), "ending": n.briefly(c, c.Result())})
}

// EndsBriefly says in a sentence how a call ends, without what it leaves in its arguments.
func (n OneCall) EndsBriefly(c *story.Call) string {
	if c.Result() == "" && c.Raised() == "" {
		return n.w.Say(words.ReturnsNothing, words.With{"call": n.Label(c)})
	}
	return n.w.Say(words.EndsAtTop, words.With{"call": n.Label(c), "ending": n.briefly(c, c.Result())})
}

// EndingBriefly says the same without the call, and with the working of its result.
func (n OneCall) EndingBriefly(c *story.Call) string {
	if c.Result() == "" && c.Raised() == "" {
		return n.w.Say(words.Returns)
	}
	return n.briefly(c, cmp.Or(n.Working(c), c.Result()))
}

// briefly says how a call ends, without what it leaves in its arguments.
func (n OneCall) briefly(c *story.Call, result string) string {
	if c.Raised() != "" {
		return n.w.Say(words.Raises, words.With{"exception": c.Raised()})
	}
	return n.w.Say(words.ReturnsValue, words.With{"result": result})
}

// end is the step in which the call returns its result.
func (n OneCall) end() CallStep {
	c := n.Call
	outcome := n.briefly(c, cmp.Or(n.Working(c), c.Result()))
	return CallStep{
		Code: cmp.Or(n.statementAt(c.Detail().EndAt), outcome), Kind: n.w.Say(words.OwnWork), Outcome: outcome, Value: outcome,
		Told:      n.w.Say(words.EndsAtTop, words.With{"call": n.Label(c), "ending": outcome}),
		FirstLine: c.Detail().EndAt, LastLine: n.lastLineOf(c.Detail().EndAt),
		State: c.Detail().Final, IsEnd: true,
	}
}

// unrecordedWork returns a step for the statements between two lines, if they have changed the data.
func (n OneCall) unrecordedWork(before, after *trace.State, from, to int) []CallStep {
	d := n.difference(n.Call, before, after)
	if _, isGrowing := n.dataOf(n.Call).(*owned.Growing); isGrowing || d.isEmpty() { // a choice is shown with the call that gets it
		return nil
	}
	cells := joinChanges(slices.Concat(d.restored, d.set))
	code, first, last := n.writingCode(from, to)
	step := CallStep{
		Code: cmp.Or(code, cells), Kind: n.w.Say(words.OwnWork), Outcome: cells, Told: n.workOf(n.Call, before, after),
		FirstLine: first, LastLine: last, State: after,
	}
	if step.Code == "" {
		step.Code = "…"
		step.Outcome = n.effect(n.Call, before, after)
	}
	return []CallStep{step}
}

// ChangesData reports whether the call leaves its data other than it found them.
func (n OneCall) ChangesData() bool {
	return !n.difference(n.Call, n.Call.Detail().Start, n.Call.Detail().Final).isEmpty()
}
