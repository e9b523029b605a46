package narrator

import (
	"math/big"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The words of call trees.

// Repeats counts the repeated calls, and those that a memo would save.
func Repeats(w *words.Catalogue, s *story.Story) string {
	var hits, counter string
	if s.Hits > 0 {
		hits = w.Say(words.MemoHits, words.With{"calls": w.Calls(big.NewInt(int64(s.Hits)))})
	}
	if s.Tally != "" {
		counter = w.Say(words.OnlyCounter, words.With{"name": s.Tally})
	}
	return w.Sentences(waste(w, s), hits, counter)
}

func waste(w *words.Catalogue, s *story.Story) string {
	if s.Repeats == 0 {
		return w.Say(words.NoRepeats)
	}
	var savings string
	if s.Savings.Sign() > 0 {
		savings = w.Count(words.Savings, s.Savings)
	}
	return w.Sentences(w.Few(words.Repeats, s.Repeats, words.With{"calls": w.Calls(s.Top.Inner)}), savings)
}

// Numbered adds a call's turn to its label, if the story's trees show that.
func Numbered(w *words.Catalogue, s *story.Story, c *story.Call, label string) string {
	if !s.Numbered {
		return label
	}
	return w.Say(words.NumberedCall, words.With{"number": w.Number(c.Order), "call": label})
}

// Ending writes how a call ends, to follow it on a line of text.
func Ending(w *words.Catalogue, c *story.Call) (parts []string) {
	if result := returned(w, c); result != "" {
		parts = append(parts, result)
	}
	if c.Changed() != "" && !c.Detail().Resumed && c.Outcome() != story.Raises && c.Outcome() != story.Yields {
		parts = append(parts, w.Say(words.Leaves, words.With{"arguments": c.Changed()}))
	}
	if c.Outcome() == story.DeadEnd {
		parts = append(parts, w.Say(words.IsDeadEnd))
	}
	return parts
}

// returned writes the result of a call, or what it did in place of returning one.
func returned(w *words.Catalogue, c *story.Call) string {
	switch {
	case c.Outcome() == story.EndsLater:
		return ""
	case !c.Source.Returned:
		return w.Say(words.Unfinished)
	case c.Detail().Resumed:
		return w.Say(words.Resumed, words.With{"ending": ending(w, c)})
	case c.Detail().Yielded || c.Detail().Raised != "":
		return ending(w, c)
	case c.Result() == "":
		return ""
	case c.Detail().Cached:
		return w.Say(words.FromCache, words.With{"result": c.Result()})
	}
	return w.Say(words.Result, words.With{"result": c.Result()})
}

// OnEdge writes what a call hands back to its caller, or nothing.
func OnEdge(w *words.Catalogue, c *story.Call) string {
	key := words.Upwards
	result := c.Result()
	if c.Raised() != "" {
		result, _, _ = strings.Cut(c.Raised(), ": ")
	} else if c.Detail().Cached {
		key = words.UpwardsCached
	}
	if result == "" || !c.Source.Returned {
		return ""
	}
	return w.Say(key, words.With{"result": result})
}

// Under writes what stands under a call's label in its box, or nothing.
func Under(w *words.Catalogue, c *story.Call) string {
	switch {
	case c.Detail().Resumed:
		return w.Say(words.GoesOnAgain)
	case c.Changed() != "":
		return w.Say(words.Becomes, words.With{"arguments": c.Changed()})
	}
	return ""
}

// WorkIs says what counts as work, or nothing if none is added up.
func WorkIs(w *words.Catalogue, s *story.Story) string {
	switch {
	case s.Work == nil:
		return ""
	case s.Work.ByOwning:
		return w.Say(words.WorkOwned, words.With{"name": s.Work.Argument})
	case s.Work.ByLength:
		return w.Say(words.WorkLength, words.With{"argument": s.Work.Argument})
	}
	return w.Say(words.WorkValue, words.With{"argument": s.Work.Argument})
}

// Work gives the sum of each level and the total, or nothing.
func Work(w *words.Catalogue, s *story.Story) string {
	if s.Work == nil {
		return ""
	}
	var sums []string
	for _, level := range s.Work.Levels {
		sums = append(sums, w.Number(level.Sum))
	}
	return w.Sentences(WorkIs(w, s), w.Say(words.WorkLevels,
		words.With{"sums": strings.Join(sums, " + "), "total": w.Number(s.Work.Total)}))
}

// LevelSum writes how one level's work adds up: as a product, as a short sum, or as the result alone.
func LevelSum(w *words.Catalogue, level story.Level) string {
	const mostTerms = 4
	sum := w.Number(level.Sum)
	if len(level.Terms) < 2 {
		return sum
	}
	first := level.Terms[0]
	areEqual := !slices.ContainsFunc(level.Terms, func(term *big.Int) bool { return term.Cmp(first) != 0 })
	if areEqual {
		return w.Say(words.WorkEqual, words.With{"sum": sum, "calls": words.Int(len(level.Terms)), "term": w.Number(first)})
	}
	if len(level.Terms) > mostTerms {
		return sum
	}
	var terms []string
	for _, term := range level.Terms {
		terms = append(terms, w.Number(term))
	}
	return w.Say(words.WorkTerms, words.With{"sum": sum, "terms": strings.Join(terms, " + ")})
}

// TreeInWords describes the call tree for those who cannot see it.
func TreeInWords(w *words.Catalogue, s *story.Story, n Labeller, direction words.Key) string {
	const mostParts = 12
	root := s.Root()
	sentences := []string{w.Say(words.TreeOf, words.With{"call": n.Label(root)}), n.Summary()}
	for _, part := range root.Parts[:min(len(root.Parts), mostParts)] {
		switch {
		case part.Call != nil:
			sentences = append(sentences, w.Say(words.TreeCalls, words.With{"call": n.Label(part.Call)}))
		case part.IsMove:
			sentences = append(sentences, w.Say(words.TreeMoves, words.With{"move": n.Action(part)}))
		}
	}
	return w.Sentences(append(sentences, w.Say(direction))...)
}

// InBox writes a call for a box of a tree, which leaves out what never changes.
func InBox(n Labeller, c *story.Call) string {
	if text := c.BoxText(); text != c.Text() {
		return text
	}
	return n.Label(c)
}
