package deck

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The pictures of an example: its data or, where that has none, its calls.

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
	return databoard.Moment{Running: e.data, State: e.data.Start(), Clock: e.data.Begin - 1}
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

// familySize has the measures of calls in boxes.
var familySize = struct{ text, height, pad, drop, arrow float64 }{text: 26, height: 50, pad: 14, drop: 130, arrow: 70}

func (s *slide) boxWidth(text string) float64 {
	return s.design.Mono(familySize.text).Width(text) + 2*familySize.pad
}

// box adds a text in a box around a point.
func (s *slide) box(x, y float64, paint scene.Paint, text string) {
	style := s.design.Mono(familySize.text)
	if paint.Fill == s.design.Accent {
		style = style.In(s.design.OnFill)
	}
	s.Box(scene.Around(x, y, s.boxWidth(text), familySize.height), slideSize.radius, paint)
	s.Text(x, y, scene.Centre, style, text)
}

// job is the layout of the outermost call, with an arrow to its result.
func (e *example) job(s *slide) bool {
	call := e.root.Text()
	result := e.root.Result()
	width := s.boxWidth(call)
	if result != "" {
		width += familySize.arrow + s.boxWidth(result)
	}
	left := s.area.MidX() - width/2
	y := s.area.MidY()
	s.Group("job", scene.Figure, e.told.Ends(e.root), func() {
		s.box(left+s.boxWidth(call)/2, y, widget.Plain(s.design), call)
		if result == "" {
			return
		}
		from := scene.Pt(left+s.boxWidth(call)+slideSize.gap, y)
		tip := scene.Pt(from.X+familySize.arrow-2*slideSize.gap, y)
		s.Line(scene.Pen(s.design.Accent, widget.Heavy), from, scene.Pt(tip.X-slideSize.gap/2, y))
		s.Arrowhead(tip, scene.Pt(1, 0), slideSize.gap, s.design.Accent)
		s.box(left+width-s.boxWidth(result)/2, y, scene.Solid(s.design.Accent), result)
	})
	return width < s.area.W
}

// family is the layout of a call above the calls that it makes, of which so many have returned.
// Where those are too many for a row, it has the ones around the last that has returned.
func family(c *story.Call, returned int, hasEnded bool) layout {
	const mostInRow = 4
	all := c.Calls()
	skipped := max(min(returned-2, len(all)-mostInRow), 0)
	calls := all[skipped:min(skipped+mostInRow, len(all))]
	return func(s *slide) bool {
		pitch := s.boxWidth(c.Text())
		for _, inner := range calls {
			pitch = max(pitch, s.boxWidth(inner.Text())+2*slideSize.gap)
		}
		top := scene.Pt(s.area.MidX(), s.area.MidY()-(familySize.drop-familySize.height)/2)
		s.Group("calls", scene.Prose, "", func() {
			s.box(top.X, top.Y, widget.Plain(s.design), c.Text())
			if hasEnded {
				s.handsBack(top.X, top.Y-familySize.height, scene.Centre, c)
			}
		})
		for i, inner := range calls {
			x := top.X + (float64(i)-float64(len(calls)-1)/2)*pitch
			s.Group(fmt.Sprint("calls/", i), scene.Prose, "", func() { s.child(top, x, inner, skipped+i < returned) })
		}
		return float64(max(len(calls), 1))*pitch < s.area.W && familySize.drop+2*familySize.height < s.area.H
	}
}

// child adds a trusted call under its caller.
func (s *slide) child(caller scene.Point, x float64, c *story.Call, hasReturned bool) {
	size := familySize
	y := caller.Y + size.drop
	s.Line(widget.Plain(s.design), scene.Pt(caller.X, caller.Y+size.height/2), scene.Pt(x, y-size.height/2))
	s.box(x, y, widget.Current(s.design).Dashed(widget.Dash), c.Text())
	switch above := y - size.height; {
	case !hasReturned:
	case x < caller.X:
		s.handsBack(x, above, scene.Right, c)
	default:
		s.handsBack(x+slideSize.gap, above, scene.Left, c)
	}
}

func (s *slide) handsBack(x, y float64, align scene.Align, c *story.Call) {
	if c.Result() != "" {
		style := s.design.Bold(familySize.text).In(s.design.Accent)
		s.Text(x, y, align, style, s.design.Words.Say(words.Upwards, words.With{"result": c.Result()}))
	}
}
