package narrator

import (
	"cmp"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// common is what all narrators have and say alike.
type common struct {
	*story.Story
	w *words.Catalogue // the phrases
}

func (n common) Closing() string {
	var repeats string
	if n.Marked {
		repeats = Repeats(n.w, n.Story)
	}
	return n.w.Sentences(repeats, Work(n.w, n.Story), n.EndNote())
}

func (n common) EndNote() string {
	switch {
	case !n.CutShort:
		return ""
	case n.Program == nil:
		return n.w.Say(words.CutShort)
	case n.Runaway.Repeats:
		return n.w.Say(words.AndSoOnAgain)
	case n.Runaway.Parameter != "":
		return n.w.Few(words.AndSoOnParameter, n.Runaway.Levels, words.With{"parameter": n.Runaway.Parameter})
	case n.Runaway.Levels > 0:
		return n.w.Few(words.AndSoOn, n.Runaway.Levels)
	}
	end := n.Program.Ending
	key := cmp.Or(endedBy[end.How], words.CutShort)
	text := n.w.Say(key, words.With{"cause": story.Printable(end.Cause)})
	if n.Shortened {
		return n.w.Sentences(n.w.Say(words.OnlyBeginning), text)
	}
	return text
}

// endedBy has the phrase for each way in which a program can end badly.
var endedBy = map[trace.How]words.Key{
	trace.Exception: words.EndedByException,
	trace.Crash:     words.EndedByCrash,
	trace.Exit:      words.EndedByExit,
	trace.TimeUp:    words.EndedByTime,
	trace.TooBig:    words.EndedByMemory,
	trace.TooLong:   words.EndedByLength,
}

func (n common) ending(c *story.Call) string { return ending(n.w, c) }

// ending says how a call ends.
func ending(w *words.Catalogue, c *story.Call) string { return endingWith(w, c, c.Result()) }

// workedEnding says how a call ends, with the working of its result if there is one.
func (n common) workedEnding(c *story.Call) string {
	return endingWith(n.w, c, cmp.Or(n.Working(c), c.Result()))
}

func endingWith(w *words.Catalogue, c *story.Call, result string) string {
	key := words.ReturnsValue
	switch {
	case c.Outcome() == story.NeverReturns:
		key = words.NeverReturns
	case c.Outcome() == story.Raises:
		key = words.Raises
	case c.Outcome() == story.Yields:
		key = words.Yields
	case c.Result() == "":
		key = words.Returns
	case c.Detail().Cached:
		key = words.Remembers
	}
	text := w.Say(key, words.With{"result": result, "exception": c.Raised()})
	if c.Changed() != "" {
		return w.Say(words.Leaving, words.With{"ending": text, "arguments": c.Changed()})
	}
	return text
}

// atLine says where an open call of a program stands and what it is about to do, or nothing if that is not known.
func (n common) atLine(c, inner *story.Call, stop story.Stop) string {
	switch {
	case c.Wrong:
		return n.w.Say(words.WrongCall)
	case inner != nil && c != stop.Call:
		return n.waiting(inner)
	case stop.Kind == story.Enter:
		return n.w.Say(words.Beginning)
	case n.workingAt(stop) != "":
		return n.w.Say(words.ReturnsValue, words.With{"result": n.workingAt(stop)})
	case stop.Line() == 0:
		return ""
	}
	return n.w.Say(words.AtLine, words.With{"line": words.Int(n.Program.LineInFile(stop.Line()))})
}

// waiting says where the caller of a call waits, and what it will do with the result.
func (n common) waiting(inner *story.Call) string {
	if inner.Line == 0 {
		return ""
	}
	waits := n.w.Say(words.WaitsAt, words.With{"line": words.Int(n.Program.LineInFile(inner.Line))})
	if pending := n.Pending(inner); pending != "" {
		return n.w.Say(words.WaitsToDo, words.With{"waits": waits, "expression": pending})
	}
	return waits
}

// workingAt returns the working of the running call's result, if that is all that it has left to do.
func (n common) workingAt(stop story.Stop) string {
	if !stop.IsAboutToReturn() {
		return ""
	}
	return n.Working(stop.Call)
}

// programTexts visits the text of a program's calls and prints.
func (n common) programTexts(visit func(string)) {
	n.Top.Walk(n.Depth, func(c *story.Call) {
		visit(c.Text() + c.Result() + c.Raised() + c.Changed())
		c.VisitTexts(visit)
	})
	for _, line := range slices.Concat(n.Printed, n.Constants, n.Named) {
		visit(line)
	}
}
