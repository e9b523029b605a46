package narrator

import (
	"cmp"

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
	trace.TooLong:   words.EndedByLength,
}

func (n common) ending(c *story.Call) string { return ending(n.w, c) }

// ending says how a call ends.
func ending(w *words.Catalogue, c *story.Call) string {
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
	text := w.Say(key, words.With{"result": c.Result(), "exception": c.Raised()})
	if c.Changed() != "" {
		return w.Say(words.Leaving, words.With{"ending": text, "arguments": c.Changed()})
	}
	return text
}

// atLine says at which line of a program an open call stands, or nothing if that is not known.
func (n common) atLine(c, inner *story.Call, stop story.Stop) string {
	key := words.AtLine
	line := stop.Part().Line
	switch {
	case c.Wrong:
		return n.w.Say(words.WrongCall)
	case inner != nil && c != stop.Call:
		key = words.WaitsAt
		line = inner.Line
	case stop.Kind == story.Enter:
		return n.w.Say(words.Beginning)
	}
	if line == 0 {
		return ""
	}
	return n.w.Say(key, words.With{"line": words.Int(line)})
}

// programTexts visits the text of a program's calls and prints.
func (n common) programTexts(visit func(string)) {
	n.Top.Walk(n.Depth, func(c *story.Call) { visit(c.Text() + c.Result() + c.Raised() + c.Changed()) })
	for _, line := range n.Printed {
		visit(line)
	}
}
