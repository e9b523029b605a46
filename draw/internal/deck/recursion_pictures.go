package deck

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The pictures of the data of an example.

func (e *example) findData() {
	if e.Subject.Data == nil {
		return
	}
	root := e.Subject.Data.CallOf(e.root.Source)
	switch root.Recursion.Data.(type) {
	case nil:
		return
	case *owned.Expression:
		e.formula = databoard.New(root.Recursion, databoard.Options{Design: e.Design, Full: true, Depth: 1})
	default:
		e.board = databoard.New(root.Recursion, databoard.Options{Design: e.Design, Depth: 1})
	}
	e.data = root
}

func (e *example) isRow() bool {
	_, isRow := e.data.Recursion.Data.(*owned.Row)
	return isRow
}

// isGrowing reports whether the picture is of an answer, which is empty at first.
func (e *example) isGrowing() bool {
	_, isGrowing := e.data.Recursion.Data.(*owned.Growing)
	return isGrowing
}

// pictured returns the variables whose cells the board shows.
func (e *example) pictured() []owned.Path {
	if e.board == nil || e.isGrowing() {
		return nil
	}
	return e.data.Recursion.Collections()
}

// atFirst is the moment before the outermost call begins. It is the zero value without data.
func (e *example) atFirst() databoard.Moment {
	if e.data == nil {
		return databoard.Moment{}
	}
	return databoard.Before(e.data)
}

// picture is the layout of the data at a moment.
func (e *example) picture(name string, now databoard.Moment) layout {
	board := e.board
	if board == nil {
		board = e.formula
	}
	return func(s *slide) bool {
		least, want := board.Height(s.area.W)
		if least > s.area.H || s.area.W < numberedSize.leastBeside {
			return false
		}
		board.Place(s.area.Inset(0, max(s.area.H-max(want, least), 0)/2))
		board.Draw(s.Shot, name, now, now)
		return true
	}
}

// pictureOf returns the layout of the data as a call begins, and its signs. Both are nil if there is no such picture.
func (e *example) pictureOf(c *story.Call) (layout, []words.Key) {
	if e.board == nil {
		return nil, nil
	}
	call := e.Subject.Data.CallOf(c.Source)
	now := databoard.Moment{Running: call, State: call.Start(), Clock: call.Begin}
	return e.picture("board", now), e.signsOf(now)
}

// signsOf returns what there is to explain in the picture of a moment.
func (e *example) signsOf(now databoard.Moment) (signs []words.Key) {
	add := func(isUsed bool, sign words.Key) {
		if isUsed {
			signs = append(signs, sign)
		}
	}
	isOpen := now.Running.Begin <= now.Clock && now.Clock < now.Running.End
	_, isDivided := now.Running.Amount()
	hasEnded := func(holds func(*owned.Call) bool) bool {
		return slices.ContainsFunc(e.data.Recursion.Calls, func(c *owned.Call) bool {
			return c.Root == e.data && c.End <= now.Clock && holds(c)
		})
	}
	add(now.Block != nil && e.formula != nil, words.SignCall)
	add(now.Block != nil && e.formula == nil && e.data.Recursion.HasBlock(), words.SignBlock)
	add(isDivided && now.Running != e.data, words.SignPale)
	switch found := e.data.Recursion.Data.(type) {
	case *owned.Row:
		add(isOpen && len(found.Strips[0].Labels) > 0, words.SignLabel)
	case *owned.Nodes:
		add(isOpen && found.At(now.Running) != 0, words.SignLabel)
		add(isOpen && found.At(now.Running) == 0 && !found.IsChain(), words.SignEmpty)
		add(isOpen && now.Running != e.data && !found.IsChain(), words.SignPath)
		add(e.root.Result() != "" && hasEnded(func(c *owned.Call) bool { return found.At(c) != 0 }), words.SignResult)
	case *owned.Grid:
		add(isOpen && found.Walks, words.SignDot)
		add(isOpen && found.Walks && now.Running != e.data, words.SignPath)
		add(now.Clock > e.data.Begin && e.told.ChangesData(), words.SignFilled)
		add(found.Walks && hasEnded(func(c *owned.Call) bool { return c.Fails() && len(c.Children) > 0 }), words.SignCross)
	}
	return signs
}
