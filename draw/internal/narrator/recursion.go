package narrator

import (
	"math/big"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A Recursion tells of calls, prints and results, whatever they mean.
type Recursion struct{ common }

// OfRecursion returns the narrator of any recursion.
func OfRecursion(w *words.Catalogue, s *story.Story) *Recursion { return &Recursion{common{s, w}} }

func (n *Recursion) Label(c *story.Call) string      { return c.Text() }
func (n *Recursion) ShortLabel(c *story.Call) string { return c.BoxText() }
func (n *Recursion) FoldNote(c *story.Call) string   { return n.w.Count(words.InnerCalls, c.Inner) }
func (n *Recursion) Action(p story.Part) string {
	if p.IsHelper {
		return n.w.Say(words.Uses, words.With{"helper": p.Text})
	}
	return n.w.Say(words.Prints, words.With{"text": p.Text})
}
func (n *Recursion) TreeTitle() string { return n.Title() }
func (n *Recursion) Rule() string      { return "" }
func (n *Recursion) Given() string     { return "" }
func (n *Recursion) Recipes() []Recipe { return nil }

func (n *Recursion) Texts(visit func(string)) { n.programTexts(visit) }

func (n *Recursion) Summary() string {
	if n.Shortened {
		return n.w.Count(words.CallsSoFar, n.calls())
	}
	return n.w.Count(words.CallsInAll, n.calls())
}

// calls counts the calls, without the resumptions of generators.
func (n *Recursion) calls() *big.Int { return story.Sum(n.Top.Inner, -n.Resumptions) }

func (n *Recursion) Title() string {
	key := words.TitleCalls
	if len(n.Top.Calls()) > 1 {
		key = words.TitleSeveral
	}
	return n.w.Say(key, words.With{"call": n.Label(n.Root())})
}

func (n *Recursion) TreeNotes(depth int) []string {
	notes := []string{n.Summary()}
	if depth > 0 {
		notes = append(notes, n.w.Few(words.FoldedCalls, depth))
	}
	notes = append(notes, n.LabelNotes()...)
	if n.Twins {
		notes = append(notes, n.w.Say(words.Twins))
	}
	return notes
}

// LabelNotes say what the boxes of a tree leave out of their calls.
func (n *Recursion) LabelNotes() (notes []string) {
	if n.Constants != nil {
		notes = append(notes, n.w.Say(words.Constants, words.With{"arguments": strings.Join(n.Constants, ", ")}))
	}
	if n.Named != nil {
		notes = append(notes, n.w.Say(words.AtFirst, words.With{"arguments": strings.Join(n.Named, ", ")}))
	}
	return notes
}

func (n *Recursion) Counter(t *story.Timeline, i int) string {
	return n.w.Say(words.StopCounter, words.With{"number": n.w.Number(t.Number(i)), "total": n.w.Number(t.Total)})
}

func (n *Recursion) Caption(t *story.Timeline, i int) Caption {
	text := n.happening(t.Stops[i])
	if t.IsLast(i) {
		text = n.w.Sentences(text, n.lastWords())
	}
	return Caption{Text: text}
}

// lastWords sum up the run in its last caption.
func (n *Recursion) lastWords() string {
	switch {
	case n.CutShort:
		return n.EndNote()
	case n.Marked:
		return Repeats(n.w, n.Story)
	}
	return n.w.Count(words.Took, n.calls())
}

func (n *Recursion) happening(stop story.Stop) string {
	part := stop.Part()
	switch stop.Kind {
	case story.Start:
		return n.w.Say(words.NothingBegun)
	case story.Print:
		if stop.Call.IsTop() {
			return n.w.Say(words.ProgramPrints, words.With{"text": part.Text})
		}
		return n.w.Say(words.CallPrints, words.With{"call": n.Label(stop.Call), "text": part.Text})
	case story.Helper:
		return n.w.Say(words.CallUses, words.With{"call": n.Label(stop.Call), "helper": part.Text})
	case story.Enter:
		if stop.Call.Detail().Resumed {
			return n.about(stop.Call, words.ProgramResumes, words.CallResumes)
		}
		return n.w.Sentences(n.about(stop.Call, words.ProgramCalls, words.CallCalls), n.again(stop.Call))
	case story.Block:
		return n.w.Sentences(n.about(part.Call, words.ProgramFolds, words.CallFolds), n.again(part.Call))
	}
	if part.Call.Raised() != "" {
		return n.about(part.Call, words.EndsAtTop, words.RaisesInCaller)
	}
	text := n.about(part.Call, words.EndsAtTop, words.EndsInCaller)
	if working := n.workingAt(stop); working != "" && n.Pending(part.Call) != "" && part.Call.Result() != "" {
		text = n.w.Say(words.SoReturns,
			words.With{"call": n.Label(part.Call), "result": part.Call.Result(), "caller": n.Label(stop.Call), "working": working})
	}
	if part.Call.DeadEnd {
		return n.w.Sentences(text, n.w.Say(words.DeadEndHere))
	}
	return text
}

// about says the first phrase of an outermost call, and the second of a call that has a caller.
func (n *Recursion) about(c *story.Call, outermost, inner words.Key) string {
	holes := words.With{"call": n.Label(c), "calls": n.w.Calls(c.Inner), "ending": n.workedEnding(c)}
	if c.Parent.IsTop() {
		return n.w.Say(outermost, holes)
	}
	return n.w.Say(inner, holes, words.With{"caller": n.Label(c.Parent)})
}

// again says that a call is a repeat, if it is.
func (n *Recursion) again(c *story.Call) string {
	if c.Repeat {
		return n.w.Say(words.Again)
	}
	return ""
}

func (n *Recursion) Status(c, inner *story.Call, stop story.Stop) string {
	if c.Repeat {
		return n.w.Say(words.Repeat)
	}
	if n.Program == nil { // there are no lines to name
		return ""
	}
	return n.atLine(c, inner, stop)
}

func (n *Recursion) Row(stop story.Stop) Row {
	part := stop.Part()
	switch {
	case stop.Kind == story.Start:
		return Row{}
	case part.GrownLine != "":
		return Row{Text: n.w.Say(words.PrintsOn, words.With{"text": part.Text, "line": part.GrownLine})}
	case stop.Kind == story.Print || stop.Kind == story.Helper:
		return Row{Text: n.Action(part)}
	case stop.Kind == story.Enter && stop.Call.Detail().Resumed:
		return Row{Text: n.happening(stop)}
	case stop.Kind == story.Enter && stop.Call.Repeat:
		return Row{Text: n.w.Say(words.RowRepeat)}
	case stop.Kind == story.Enter:
		return Row{Text: n.w.Say(words.Beginning)}
	case stop.Kind == story.Block:
		return Row{Text: n.w.Say(words.RowFolded, words.With{"ending": n.ending(part.Call), "hidden": n.FoldNote(part.Call)})}
	default:
		return Row{Text: n.about(part.Call, words.RowEnds, words.RowEnds)}
	}
}

// Ends says in a sentence how a call ends, with what it leaves in its arguments.
func (n *Recursion) Ends(c *story.Call) string {
	return n.w.Say(words.EndsAtTop, words.With{"call": n.Label(c), "ending": n.ending(c)})
}
