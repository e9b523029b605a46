package databoard

import (
	"math"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
)

// An expression board writes a recursion on numbers as it unfolds, one line for each call, and as it folds up again.
type expression struct {
	base
	*owned.Expression
	lines  int     // the most of an outermost call
	widest float64 // at size 1

	size float64
	rows int
}

// expressionSize has its measures, in ems of its own text.
var expressionSize = struct{ leading, largest, pad, height float64 }{leading: 1.7, largest: 1.7, pad: 0.2, height: 1.3}

// A line is the expression with one call, or its result, in the middle.
type line struct {
	call                  *owned.Call
	before, middle, after string
	isResult              bool
}

func (l line) String() string { return l.before + l.middle + l.after }

func newExpression(b base, found *owned.Expression) *expression {
	const mostMeasured = 12 // levels; deeper lines lose their outer ones
	e := &expression{base: b, Expression: found}
	for _, root := range b.recursion.Roots[:min(len(b.recursion.Roots), mostListed)] {
		chain := e.chain(root)
		e.lines = max(e.lines, 2*len(chain))
		for _, c := range chain[:min(len(chain), mostMeasured)] {
			e.widest = max(e.widest, b.Design.Mono(1).Widest(e.line(c, false, 0).String(), e.line(c, true, 0).String()))
		}
	}
	e.widest += 4 * expressionSize.pad
	return e
}

// chain returns an outermost call and those inside it, down to the first that is folded.
func (e *expression) chain(c *owned.Call) []*owned.Call {
	chain := []*owned.Call{c}
	for len(c.Children) > 0 && (e.Depth == 0 || c.Level < e.Depth) {
		c = c.Children[0]
		chain = append(chain, c)
	}
	return chain
}

// line writes a call inside what its callers wait to do, from a level on.
func (e *expression) line(c *owned.Call, isResult bool, from int) line {
	l := line{call: c, middle: c.Text(), isResult: isResult}
	if isResult {
		l.middle = c.Result()
	}
	isCompound := isResult && strings.HasPrefix(l.middle, "-")
	for caller := c.Parent; caller != nil && caller.Level >= from; caller = caller.Parent {
		around := e.Around[caller]
		isEnclosed := strings.HasSuffix(strings.TrimSuffix(around[0], ", "), "(") && strings.HasPrefix(around[1], ")")
		if isCompound && around != [2]string{} && !isEnclosed {
			l.before = "(" + l.before
			l.after += ")"
		}
		l.before = around[0] + l.before
		l.after += around[1]
		isCompound = isCompound || around != [2]string{}
	}
	if e.waitsAbove(c, from) {
		l.before = "… (" + l.before
		l.after += ")"
	}
	if c.Parent != nil || isResult {
		l.before = "= " + l.before
	}
	return l
}

// waitsAbove reports whether a caller above some level has anything left to do with a call's result. A tail call has not.
func (e *expression) waitsAbove(c *owned.Call, level int) bool {
	return slices.ContainsFunc(c.Stack()[:level], func(caller *owned.Call) bool { return e.Around[caller] != [2]string{} })
}

// fitted returns a line with as many of its callers as fit.
func (e *expression) fitted(c *owned.Call, isResult bool) line {
	const mostLevels = 30
	for from := max(c.Level-mostLevels, 0); ; from++ {
		l := e.line(c, isResult, from)
		if from >= c.Level || e.Design.Mono(e.size).Width(l.String())+4*expressionSize.pad*e.size <= e.box.W {
			return l
		}
	}
}

func (e *expression) Height(width float64) (least, want float64) {
	const leastLines = 3
	size := max(min(width/e.widest, expressionSize.largest*e.em), e.em)
	if !e.Full {
		return expressionSize.leading * e.em, expressionSize.leading * size
	}
	return float64(min(e.lines, leastLines)) * expressionSize.leading * e.em, float64(e.lines) * expressionSize.leading * size
}

func (e *expression) Place(box scene.Rect) {
	e.box = box
	lines := e.lines
	if !e.Full {
		lines = 1
	}
	fitting := min(box.W/e.widest, box.H/(float64(lines)*expressionSize.leading))
	e.size = math.Floor(max(min(fitting, expressionSize.largest*e.em), e.em))
	e.rows = max(min(howManyFit(e.size*expressionSize.leading, box.H), lines), 1)
}

// linesAt returns the last lines that have been written, as many as fit.
func (e *expression) linesAt(m Moment, most int) (lines []line) {
	chain := e.chain(m.Running.Root)
	count := 1
	for _, c := range chain[1:] {
		if c.Begin <= m.Clock || c == m.Block {
			count++
		}
	}
	for _, c := range chain {
		if c.End <= m.Clock {
			count++
		}
	}
	for i := max(count-most, 0); i < count; i++ {
		if i < len(chain) {
			lines = append(lines, e.fitted(chain[i], false))
		} else {
			lines = append(lines, e.fitted(chain[2*len(chain)-1-i], true))
		}
	}
	return lines
}

func (e *expression) Draw(s *scene.Shot, name string, now, _ Moment) {
	lines := e.linesAt(now, e.rows)
	leading := e.size * expressionSize.leading
	top := e.box.Y + (e.box.H-float64(e.rows)*leading)/2
	s.Group(name, scene.Figure, e.Describe(now), func() {
		for i, l := range lines {
			e.drawLine(&s.Scene, l, top+(float64(i)+0.5)*leading, i == len(lines)-1)
		}
	})
}

func (e *expression) Describe(now Moment) string { return e.linesAt(now, 1)[0].String() }

// drawLine outlines a line's call as the block. The result that has just come back is solid.
func (e *expression) drawLine(s *scene.Scene, l line, y float64, isLast bool) {
	style := e.Design.Mono(e.size)
	if !isLast {
		style = style.In(e.Design.Muted)
	}
	pad := expressionSize.pad * e.size
	x := e.box.X + pad + max(e.box.W-e.widest*e.size, 0)/2
	x += s.TextIn(scene.At(x, y, e.box.Right()-x, 0), scene.Left, style, l.before)
	middle := style.Fit(l.middle, e.box.Right()-x-3*pad-style.Width(l.after))
	box := scene.At(x+pad/2, y-expressionSize.height*e.size/2, style.Width(middle)+2*pad, expressionSize.height*e.size)
	inside := style
	switch {
	case l.isResult && isLast:
		s.Box(box, pad, scene.Solid(e.Design.Accent))
		inside = style.In(e.Design.OnFill)
	case !l.isResult && l.call.Parent != nil:
		s.Box(box, pad, e.blockPaint().Filled(e.Design.Tint))
		inside = style.In(e.Design.Ink)
	default:
		box = scene.At(x, box.Y, style.Width(middle), box.H)
		pad = 0
	}
	s.Text(box.X+pad, y, scene.Left, inside, middle)
	s.Text(box.Right()+pad/2, y, scene.Left, style, l.after)
}
