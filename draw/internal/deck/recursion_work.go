package deck

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/anatomy"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The slides that count the work of an example.

// A level has the calls at one depth, and all that they own of the data.
type level struct{ calls, owned int }

// amount returns how many cells or nodes a call owns. It reports false if the calls do not divide their data.
func (e *example) amount(c *story.Call) (int, bool) {
	if e.data == nil {
		return 0, false
	}
	return e.Subject.Data.CallOf(c.Source).Amount()
}

// countLevels returns the levels, and whether each call owns a part of the data. It returns none if the trace lacks some calls.
func (e *example) countLevels() (levels []level, isDivided bool) {
	isDivided = true
	for _, c := range e.root.AllCalls() {
		if c.Source.Fold != nil || c.Detail().Resumed {
			return nil, false
		}
		if c.Level == len(levels) {
			levels = append(levels, level{})
		}
		count, owns := e.amount(c)
		isDivided = isDivided && owns
		levels[c.Level].calls++
		levels[c.Level].owned += count
	}
	return levels, isDivided
}

// A bar is one row of a chart. The zero value stands for rows that are left out.
type bar struct {
	name, text string
	length     int
}

// levels is a bar chart of the calls on each level, or of what they own.
func (e *example) levels() {
	const mostBars, lastBars = 12, 3
	w := e.Design.Words
	levels, isDivided := e.countLevels()
	if levels == nil {
		return
	}
	// Where a call only looks at its part, as in a search, the size of that part is not its work.
	worksOnAll := isDivided && e.isRow() && (e.told.ChangesData() || e.data.Recursion.Data.(*owned.Row).Strips[0].ShowsResults())
	var bars []bar
	for i, l := range levels {
		own := bar{name: e.say(words.DeckLevel, words.With{"number": words.Int(i + 1)}), text: e.countOf(l.calls), length: l.calls}
		if isDivided {
			own.text = w.Few(e.unitOfData(), l.owned, words.With{"calls": own.text})
		}
		if worksOnAll {
			own.length = l.owned
		}
		bars = append(bars, own)
	}
	if len(bars) > mostBars {
		bars = slices.Concat(bars[:mostBars-lastBars-1], []bar{{name: "…"}}, bars[len(bars)-lastBars:])
	}
	caption := w.Sentences(w.Count(words.CallsInAll, story.Sum(e.root.Inner, 1)),
		e.say(words.DeckMostOpen, words.With{"calls": e.countOf(len(levels))}))
	var signs []words.Key
	if worksOnAll {
		signs = append(signs, words.DeckBarsOwned)
	} else if isDivided {
		signs = append(signs, words.DeckBarsCalls)
	}
	e.show(e.add(e.say(words.DeckLevels), e.say(words.NoteLevels, e.calling(e.root))), "", caption, signs, chart(bars))
}

func (e *example) unitOfData() words.Key {
	if _, areNodes := e.data.Recursion.Data.(*owned.Nodes); areNodes {
		return words.DeckLevelNodes
	}
	return words.DeckLevelCells
}

// chart is the layout of bars, one under another.
func chart(bars []bar) layout {
	const leastRow, tallestRow, barShare, longestUnit = 26, 52, 0.7, 90
	return func(s *slide) bool {
		style := s.design.Sans(slideSize.text)
		var names, texts float64
		longest := 1
		for _, b := range bars {
			names = max(names, style.Width(b.name)+slideSize.gap)
			texts = max(texts, style.Width(b.text)+slideSize.gap)
			longest = max(longest, b.length)
		}
		unit := min((s.area.W-names-texts)/float64(longest), longestUnit)
		pitch := min(s.area.H/float64(len(bars)), tallestRow)
		for i, b := range bars {
			row := s.take(pitch)
			length := float64(b.length) * unit
			s.Group(fmt.Sprint("level-", i), scene.Prose, "", func() {
				s.TextIn(row, scene.Left, style.In(s.design.Muted), b.name)
				s.Box(scene.At(row.X+names, row.MidY()-pitch*barShare/2, length, pitch*barShare), 0, scene.Solid(s.design.Accent))
				s.Text(row.X+names+length+slideSize.gap, row.MidY(), scene.Left, style, b.text)
			})
		}
		return pitch >= leastRow
	}
}

// findRecurrence returns one that holds for every call, and the sentence that says what its n is. That is empty if there is none.
func (e *example) findRecurrence() (anatomy.Recurrence, string) {
	if found, holds := e.source.Recurrence(e.amount); holds {
		return found, e.say(words.DeckSizePart)
	}
	for i := range e.root.Source.Args {
		name := words.Int(i + 1)
		if parameters := e.Subject.Program.FunctionOf(e.root.Source).Parameters; i < len(parameters) {
			name = parameters[i]
		}
		found, holds := e.source.Recurrence(func(c *story.Call) (int, bool) {
			n, _, ok := e.Subject.Measure(c, name)
			return n, ok
		})
		key := words.DeckSizeValue
		if _, isLength, _ := e.Subject.Measure(e.root, name); isLength {
			key = words.DeckSizeLength
		}
		if holds {
			return found, e.say(key, words.With{"name": story.Printable(name)})
		}
	}
	return anatomy.Recurrence{}, ""
}

// recurrence counts the calls, if all of them follow one rule.
func (e *example) recurrence() {
	found, size := e.findRecurrence()
	if size == "" {
		return
	}
	terms := []string{e.say(words.DeckCountsCalls), size}
	if size == e.say(words.DeckSizeValue, words.With{"name": "n"}) {
		terms = terms[:1]
	}
	if found.IsRounded {
		terms = append(terms, e.say(words.DeckRounded))
	}
	if found.IsSplit {
		terms = append(terms, e.say(words.DeckSplit))
	}
	s := e.add(e.say(words.DeckRecurrence), e.say(words.NoteSeen))
	e.show(s, "", e.say(words.DeckSeen), nil, func(s *slide) bool {
		style := s.design.Sans(slideSize.row)
		s.take(slideSize.row)
		s.line("recurrence", scene.Centre, style.In(s.design.Accent), found.Step())
		s.line("basis", scene.Centre, style, found.Basis())
		s.take(slideSize.gap)
		for i, text := range terms {
			s.line(fmt.Sprint("term-", i), scene.Centre, s.design.Note(), text)
		}
		return s.area.H >= 0
	})
}
