package databoard

import (
	"math"
	"regexp"
	"sort"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/data"
)

// A base has what all boards share.
type base struct {
	Options
	recursion *owned.Recursion
	em        float64
	box       scene.Rect
}

// common has the measures that all boards share, in ems.
var common = struct {
	line, pill, pillPad float64 // the heights of a line of text and of a label; a label's room at each end
	radius, cellPad     float64
	blockPad, dash      float64
	largestText         float64
	textShare           float64 // of a cell's height
	hop                 float64 // how high a value flies
}{
	line: 1.4, pill: 1.3, pillPad: 0.4,
	radius: 0.3, cellPad: 0.25,
	blockPad: 0.3, dash: 0.3,
	largestText: 1.7,
	textShare:   0.45,
	hop:         1.5,
}

// longestCell is the most characters that a cell shows.
const longestCell = 9

var enumConstant = regexp.MustCompile(`^\pL[\pL\pN_]*\.[\pL\pN_]+$`)

// text returns what a cell or a node shows of a value: a text without its quotes, and anything else as the language spells it.
func (b *base) text(item data.Item) string {
	const forQuotes = 2
	if item.Kind == data.Unknown {
		return ""
	}
	if fields := item.Cells(); item.Target().Shape == data.Record && len(fields) > 0 && fields[0].Target().Shape != data.Record {
		if len(fields) > 1 {
			return b.text(fields[0]) + ",…" // the first field tells it from the others
		}
		return b.text(fields[0])
	}
	if dot := strings.LastIndex(item.Text, "."); item.Kind == data.Symbol && enumConstant.MatchString(item.Text) {
		item.Text = item.Text[dot+1:]
	}
	text := item.Spell(b.recursion.Language(), longestCell+forQuotes)
	if last := len(text) - 1; last > 1 && strings.ContainsRune(`'"`, rune(text[0])) && text[last] == text[0] {
		text = text[1:last]
	}
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, data.Ellipsis, "…"))
}

// cellStyle returns the style of the values in cells of a size, of which the widest has a width at size 1.
func (b *base) cellStyle(width, height, widest float64) scene.Style {
	size := min(height*common.textShare, (width-2*common.cellPad*b.em)/max(widest, 0.01), common.largestText*b.em)
	return b.Design.Bold(max(math.Floor(size), b.em))
}

// cell adds a box with a value. A dim one belongs to another call.
func (b *base) cell(s *scene.Scene, r scene.Rect, radius float64, fill scene.Color, dim bool, style scene.Style, text string) {
	outline := b.Design.Ink
	if dim {
		fill = b.Design.Tinted(fill)
		outline = b.Design.Line
	}
	s.Box(r, radius, scene.Pen(outline, b.Design.Hair()).Filled(fill))
	s.TextIn(r.Inset(common.cellPad*b.em/2, 0), scene.Centre, style.In(b.Design.InkOn(fill)), text)
}

// gapSign adds the dots that stand for the cells of a gap.
func (b *base) gapSign(s *scene.Scene, x, y float64) {
	s.Text(x, y, scene.Centre, b.Design.Note(), "…")
}

// howManyFit returns how often a size fits into some room. One that lacks only a rounding error counts.
func howManyFit(size, room float64) int {
	const roundingError = 1e-6
	return int(room/size + roundingError)
}

// blockPaint is that of the outline around what the next call will own.
func (b *base) blockPaint() scene.Paint {
	const hairs = 1.6
	return scene.Pen(b.Design.Accent, b.Design.Hair()*hairs).Dashed(common.dash * b.em)
}

// blockWord adds the word "block" around a point, as far as the board's box allows.
func (b *base) blockWord(s *scene.Scene, x, y float64) {
	if !b.Unnamed {
		style := b.Design.Bold(b.em).In(b.Design.Accent)
		word := b.Design.Words.Say(words.Block)
		s.Text(b.inside(x, style.Width(word)), y, scene.Centre, style, word)
	}
}

// inside moves the centre of something of a width, so that it lies in the board's box.
func (b *base) inside(x, width float64) float64 {
	return max(min(x, b.box.Right()-width/2), b.box.X+width/2)
}

// pillBox returns the place of a label around a point.
func (b *base) pillBox(x, y float64, text string) scene.Rect {
	width := min(b.Design.Sans(b.em).Width(text)+2*common.pillPad*b.em, b.box.W-widget.Strong)
	return scene.Around(b.inside(x, width+widget.Strong), y, width, common.pill*b.em)
}

// pill adds a label with round ends. A solid one stands out more.
func (b *base) pill(s *scene.Scene, r scene.Rect, solid bool, text string) {
	paint := scene.Pen(b.Design.Accent, b.Design.Hair()).Filled(b.Design.Tint)
	style := b.Design.Sans(b.em).In(b.Design.Accent)
	if solid {
		paint = paint.Filled(b.Design.Accent)
		style = style.In(b.Design.OnFill)
	}
	s.Box(r, r.H/2, paint)
	s.TextIn(r, scene.Centre, style, text)
}

// legendHeight returns the height of the line that explains a board's signs, wrapped to a width.
func (b *base) legendHeight(key words.Key, width float64) float64 {
	return float64(len(b.legendLines(key, width))) * common.line * b.em
}

func (b *base) legendLines(key words.Key, width float64) []string {
	const mostLines = 2
	if !b.Full || key == "" {
		return nil
	}
	return b.Design.Note().WrapTo(b.Design.Words.Say(key), width, mostLines)
}

func (b *base) legend(s *scene.Scene, key words.Key, y float64) {
	for i, line := range b.legendLines(key, b.box.W) {
		s.Text(b.box.MidX(), y+(float64(i)+0.5)*common.line*b.em, scene.Centre, b.Design.Note(), line)
	}
}

// result returns what a call has handed back, after an arrow, or nothing if it has no result.
func (b *base) result(c *owned.Call, text func(data.Item) string) string {
	result, has := c.TypedResult()
	if !has {
		return ""
	}
	return b.Design.Words.Say(words.Upwards, words.With{"result": text(result)})
}

// sampled returns up to 200 of a recursion's outermost calls, and then as many of all its calls, evenly spread.
func (b *base) sampled() (calls []*owned.Call) {
	const most = 200
	for _, list := range [][]*owned.Call{b.recursion.Roots, b.recursion.Calls} {
		for i := 0; i < len(list); i += len(list)/most + 1 {
			calls = append(calls, list[i])
		}
	}
	return calls
}

// begun returns those of some calls that have begun.
func begun(calls []*owned.Call, clock int) []*owned.Call {
	return calls[:sort.Search(len(calls), func(i int) bool { return calls[i].Begin > clock })]
}

// hop is the motion of a value that flies to its cell: over the others if it goes right, and under them if it goes left.
func (b *base) hop(from scene.Point) func(float64) scene.Point {
	height := math.Copysign(common.hop*b.em, from.X)
	return func(t float64) scene.Point {
		eased := scene.Ease(t)
		return scene.Pt(from.X*(1-eased), from.Y*(1-eased)+height*math.Sin(math.Pi*eased))
	}
}

// A palette gives each value a colour of its own, as far as there are colours, in the order in which it learns them.
type palette map[string]int

func (p palette) learn(text string) {
	if _, known := p[text]; !known {
		p[text] = len(p)
	}
}

func (b *base) colour(p palette, text string) scene.Color {
	number, known := p[text]
	if !known {
		number = len(text)
	}
	return b.Design.Discs[number%len(b.Design.Discs)]
}

const mostListed = 20

// listed joins the first few of some texts, for a description.
func listed(texts []string) string {
	if len(texts) > mostListed {
		return strings.Join(texts[:mostListed], ", ") + ", …"
	}
	return strings.Join(texts, ", ")
}
