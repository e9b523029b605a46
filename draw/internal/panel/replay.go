package panel

import (
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A Replay is a list of moves that no recursion explains: a student's.
type Replay struct {
	Puzzle puzzle.Puzzle
	Moves  []puzzle.Move // all legal, except perhaps the last
	Skip   int           // moves that are made before the film starts
	Total  int           // moves in the student's list
	Remark string        // on the last move, if it is legal
}

// states plays the moves, and marks the last.
func (r Replay) states(w *words.Catalogue) (board.Plan, []board.State, []narrator.Caption) {
	at := r.Puzzle.Start
	for _, m := range r.Moves[:r.Skip] {
		at = at.After(puzzle.Move{From: m.From, To: m.To})
	}
	plan := board.NewPlan(r.Puzzle)
	plan.Start = at
	plan.Air = true
	states := []board.State{{At: at}}
	captions := []narrator.Caption{{Text: w.Say(words.Replaying)}}
	for _, m := range r.Moves[r.Skip:] {
		m.Disc = at.Top(m.From)
		state := board.State{At: at, Before: at, Moved: story.Discs{Lo: m.Disc, Hi: m.Disc}}
		caption := narrator.Caption{Text: narrator.Played(w, r.Puzzle, at, m.From, m.To), Alert: true}
		if r.Puzzle.Judge(at, m.From, m.To) == puzzle.Legal {
			at = at.After(m)
			state.At = at
		} else {
			state.Refused = &m
			caption.Badge = w.Say(words.Illegal)
		}
		if m.Disc > 0 {
			plan.Moved[state.Moved] = true
		}
		states = append(states, state)
		captions = append(captions, caption)
	}
	if last := &captions[len(captions)-1]; last.Badge == "" && r.Remark != "" {
		last.Badge = w.Say(words.Mistake)
		last.Text = w.Sentences(last.Text, r.Remark)
	}
	return plan, states, captions
}

// replaySize has the measures of a replay.
var replaySize = struct {
	zoom, leastWidth, boardShare float64 // it is enlarged if it stays this wide, and the board within this share of the height
	caption, captionShare        float64 // its least height, and the most against the area
}{
	zoom: 1.35, leastWidth: 900, boardShare: 0.6,
	caption: 60, captionShare: 0.25,
}

// Film plays the moves on a board.
func (r Replay) Film(design theme.Design, canvas Canvas, title string) scene.Film {
	plan, states, captions := r.states(design.Words)
	counter := func(i int) string {
		return narrator.MoveCounter(design.Words, big.NewInt(int64(r.Skip+i)), big.NewInt(int64(r.Total)))
	}
	size := replaySize
	blank := canvas.Blank(design, canvas.Scales()[0])
	zoomed := canvas.Blank(design, blank.Scale*size.zoom)
	if !canvas.Large && zoomed.W > size.leastWidth && plan.Height(design, zoomed.W) < zoomed.H*size.boardShare {
		blank = zoomed
	}
	area := Margins(blank)
	head := newHeader(design, title, narrator.ExtraRule(design.Words, r.Puzzle), counter(len(states)-1), area)
	text := newCaption(design, len(captions), func(i int) narrator.Caption { return captions[i] })
	h := min(max(text.height(area.W, captionSize.text, captions...), size.caption), area.H*size.captionShare)
	text.Place(scene.At(area.X, area.Bottom()-h, area.W, h))
	area = head.below(area)
	pegs := board.New(design, plan, scene.At(area.X, area.Y, area.W, area.H-h-gapDown))
	return scene.Film{Len: len(states), Words: text.words, Shot: func(i int) *scene.Shot {
		s := &scene.Shot{Scene: blank}
		head.draw(s, counter(i))
		pegs.Draw(s, "board", states[i])
		text.Draw(s, i)
		return s
	}}
}
