package page

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The picture of a recursion's data on a worksheet, and the questions that a student answers in it.

// pictureSize has the measures of that picture.
var pictureSize = struct {
	tall, highest float64 // the width of one that is no row, and the most height of any
	heightShare   float64 // of what a board wants
	widestCell    float64 // of a row that a student fills in
}{tall: 170, highest: 190, heightShare: 0.8, widestCell: 44}

// findBoard gives the exercise a picture of its data, if the recursion starts from some and paper has room for all of it.
func (e *exercise) findBoard(s *builder) {
	const mostCells, mostRows, mostNodes = 24, 12, 20
	root := e.Data.CallOf(e.root.Source)
	fits := false
	switch found := root.Recursion.Data.(type) {
	case *owned.Row:
		fits = !slices.ContainsFunc(found.Strips, func(strip *owned.Strip) bool { return strip.Len(root) > mostCells })
	case *owned.Grid:
		fits = found.Rows <= mostRows && found.Columns <= mostRows && !found.Table
	case *owned.Nodes:
		count := len(found.Reach(root.Start().Heap, found.At(root)))
		fits = 0 < count && count <= mostNodes
	}
	if fits {
		e.data = root
		e.board = databoard.New(root.Recursion, databoard.Options{Design: s.Design.InOneGrey(), Depth: 1, Unnamed: true})
	}
}

// pictured returns the variables whose values the picture shows.
func (e *exercise) pictured() []owned.Path {
	if e.board == nil {
		return nil
	}
	if grid, isGrid := e.data.Recursion.Data.(*owned.Grid); isGrid { // its marks are not written out
		return []owned.Path{grid.Path}
	}
	return e.data.Recursion.Collections()
}

// picture draws the data in a width: at one moment for the student, and at another in the key.
func (s *builder) picture(width float64, given, answer databoard.Moment) block {
	board := s.exercise.board
	least, want := board.Height(width)
	height := max(min(want*pictureSize.heightShare, pictureSize.highest), least)
	draw := func(now databoard.Moment) *scene.Scene {
		picture := &scene.Shot{}
		board.Place(scene.At(0, 0, width, height))
		board.Draw(picture, "data", now, now)
		return &picture.Scene
	}
	pictures := map[bool]*scene.Scene{false: draw(given), true: draw(answer)}
	return block{height: height, draw: func(sh *sheet, r scene.Rect) {
		own := *pictures[sh.key]
		own.Groups = slices.Clone(own.Groups)
		for i := range own.Groups { // a page may have several
			own.Groups[i].Name += sh.groupName("")
		}
		sh.Add(&own, scene.Pt(r.X, r.Y))
	}}
}

// outlineBlock asks for the part of the data that a smaller call gets.
func (s *builder) outlineBlock() (all []*question) {
	e := s.exercise
	if e.board == nil {
		return nil
	}
	if _, isRow := e.data.Recursion.Data.(*owned.Row); !isRow && e.told.ChangesData() { // the block is not among the first data
		return nil
	}
	for _, caller := range e.nameable {
		for _, c := range caller.Calls() {
			inner := e.Data.CallOf(c.Source)
			site := e.SiteText(caller.Parts[c.Step])
			isSameSite := func(other *story.Call) bool { return other != c && e.SiteText(caller.Parts[other.Step]) == site }
			count, isDivided := inner.Amount()
			if !isDivided || count == 0 || site == "" || slices.ContainsFunc(caller.Calls(), isSameSite) || !e.getsFirstCells(inner) {
				continue
			}
			answer := databoard.Before(e.data)
			answer.Block = inner
			q := s.questionOn(caller, words.AskBlock, 2, func() block { return s.picture(s.width, databoard.Before(e.data), answer) })
			q.ask = s.say(words.AskBlock, calling(caller), e.lineNumber(c.Line), words.With{"code": site})
			q.data = c.Name()
			q.asked = []string{c.Text()}
			q.facts = []string{blockFact(c)}
			if count == 1 {
				q.dull += 5
			}
			all = append(all, q)
		}
	}
	return all
}

// getsFirstCells reports whether a call finds in its part of a row what the picture of the run's beginning has there.
func (e *exercise) getsFirstCells(c *owned.Call) bool {
	row, isRow := e.data.Recursion.Data.(*owned.Row)
	if !isRow {
		return true
	}
	for _, strip := range row.Strips {
		first := strip.Cells(e.data, e.data.Start(), e.data.Begin)
		own := strip.Cells(c, c.Start(), c.Begin)
		span := strip.Spans[c]
		for i := max(span.Start, 0); i < min(span.End, len(first), len(own)); i++ {
			if e.Brief(first[i]) != e.Brief(own[i]) {
				return false
			}
		}
	}
	return true
}

// drawData asks for the data when the smaller calls have returned, and their caller has not gone on.
func (s *builder) drawData() (all []*question) {
	const marks = 3
	e := s.exercise
	if e.board == nil {
		return nil
	}
	for _, c := range e.nameable {
		calls := c.Calls()
		if len(calls) == 0 || !calls[len(calls)-1].Source.Returned {
			continue
		}
		ask, answers := s.dataAfter(c, calls[len(calls)-1])
		if answers != nil {
			q := s.questionOn(c, ask, marks, answers)
			q.facts = []string{endFact(c)}
			all = append(all, q)
		}
	}
	return all
}

// dataAfter returns the wording and the answer for the data after a call's last call. The answer is nil if nothing has changed.
func (s *builder) dataAfter(c, last *story.Call) (words.Key, func() block) {
	e := s.exercise
	call := e.Data.CallOf(c.Source)
	state := story.Stop{Kind: story.Block, Call: c, Step: last.Step}.State()
	if state == nil {
		return "", nil
	}
	row, isRow := e.data.Recursion.Data.(*owned.Row)
	if !isRow {
		grid, isGrid := e.data.Recursion.Data.(*owned.Grid)
		if !isGrid || slices.EqualFunc(grid.Path.Values(call.Start()), grid.Path.Values(state), slices.Equal) {
			return "", nil
		}
		answer := databoard.Before(e.data)
		answer.State = state
		return words.AskGrid, func() block { return s.picture(s.width, databoard.Before(e.data), answer) }
	}
	span := row.Strips[0].Spans[call]
	if len(row.Strips) > 1 || span.Len() < 2 || span.Start < 0 || span.End > row.Strips[0].Len(e.data) {
		return "", nil
	}
	texts := func(moment databoard.Moment) (cells []string) {
		for _, cell := range row.Strips[0].Cells(call, moment.State, moment.Clock)[span.Start:span.End] {
			cells = append(cells, e.Brief(cell))
		}
		return cells
	}
	after := texts(databoard.Moment{State: state, Clock: e.Data.CallOf(last.Source).End})
	pitch := min((s.width-indent)/float64(len(after)), pictureSize.widestCell)
	fits := s.Design.Bold(s.Design.Smallest).Widest(after...) <= textOf(scene.Rect{W: pitch}).W
	if !fits || slices.Equal(after, texts(databoard.Moment{State: call.Start(), Clock: call.Begin})) {
		return "", nil
	}
	return words.AskCells, func() block { return cellsBlock(span.Start, after, pitch) }
}

// cellsBlock is a row of blanks, each above its index.
func cellsBlock(first int, answers []string, pitch float64) block {
	return block{height: blankSize.top + penRow + leading, draw: func(sh *sheet, r scene.Rect) {
		for i, answer := range answers {
			cell := scene.At(r.X+indent+float64(i)*pitch, r.Y+blankSize.top, pitch, penRow)
			sh.blank(cell, answer)
			sh.Text(cell.MidX(), cell.Bottom()+leading/2, scene.Centre, sh.design.Note(), words.Int(first+i))
		}
	}}
}
