// Package page lays out what is printed: step sheets and worksheets. Lengths
// are in points.
package page

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The sizes of paper.
var (
	A4     = scene.Pt(595.28, 841.89)
	Letter = scene.Pt(612, 792)
)

const (
	margin  = 43.5 // a little over 15 mm
	footer  = 18
	body    = 10.5 // the size of running text
	leading = 14
)

// pageSize has the measures that all handouts share.
var pageSize = struct {
	title, head float64 // sizes of text
	headRow     float64
}{
	title: 17, head: 9.5,
	headRow: 20,
}

// A block is something that a page break never splits.
type block struct {
	height float64
	head   *block // goes above it if it begins a page
	draw   func(s *sheet, r scene.Rect)
}

// A sheet is a page that is being drawn.
type sheet struct {
	*scene.Shot
	design theme.Design
	key    bool // answers are shown
}

func (s *sheet) say(key words.Key, holes ...words.With) string {
	return s.design.Words.Say(key, holes...)
}

// group makes one thing of what draw adds.
func (s *sheet) group(role scene.Role, draw func()) { s.Group(s.place("block"), role, "", draw) }

// place names a group that has no name of its own, by its turn on the page.
func (s *sheet) place(kind string) string { return fmt.Sprint(kind, "-", len(s.Groups)) }

// A Document is a row of pages, each drawn when it is asked for.
type Document struct {
	design theme.Design
	paper  scene.Point
	title  string
	pages  []page
	key    bool
}

type page struct {
	blocks     []block
	number, of int
	mark       string // at the foot, on the left
	version    string
}

func area(paper scene.Point) scene.Rect {
	return scene.At(margin, margin, paper.X-2*margin, paper.Y-2*margin-footer)
}

// flow breaks blocks into pages.
func flow(paper scene.Point, blocks []block) []page { return fill(paper, area(paper).H, blocks) }

// spread shares blocks out evenly over so many pages, so that none is left nearly empty.
func spread(paper scene.Point, blocks []block, pages int) []page {
	const step = 8
	height := area(paper).H
	for pages > 1 && height > area(paper).H/3 && len(fill(paper, height-step, blocks)) <= pages {
		height -= step
	}
	return fill(paper, height, blocks)
}

// fill ends a page at a height, but breaks a table only where the paper ends.
func fill(paper scene.Point, height float64, blocks []block) []page {
	pages := []page{{}}
	used := 0.0
	for _, b := range blocks {
		if used > 0 && (used+b.height > area(paper).H || used+b.height > height && b.head == nil) {
			pages = append(pages, page{})
			used = 0
			if b.head != nil {
				pages[len(pages)-1].blocks = []block{*b.head}
				used = b.head.height
			}
		}
		last := &pages[len(pages)-1]
		last.blocks = append(last.blocks, b)
		used = used + b.height
	}
	return pages
}

// add appends pages, numbered among themselves.
func (d *Document) add(pages []page, mark, version string) {
	for i, p := range pages {
		p.number = i + 1
		p.of = len(pages)
		p.mark = mark
		p.version = version
		d.pages = append(d.pages, p)
	}
}

// Len returns the number of pages.
func (d *Document) Len() int { return len(d.pages) }

// Page draws page i.
func (d *Document) Page(i int) *scene.Scene {
	s := &sheet{&scene.Shot{Scene: d.design.Blank(d.paper.X, d.paper.Y, 1)}, d.design, d.key}
	s.Title = d.title
	p := d.pages[i]
	r := area(d.paper)
	foot := scene.At(r.X, r.Bottom()+6, r.W, footer-8)
	joined(p.blocks...).draw(s, r)
	if d.key && p.mark != "" {
		p.mark = s.say(words.KeyFoot, words.With{"mark": p.mark})
	} else if d.key {
		p.mark = s.say(words.AnswerKey)
	}
	number := s.say(words.Page, words.With{"number": words.Int(p.number), "total": words.Int(p.of)})
	s.Bookmark = d.design.Words.Join(words.Clauses, p.version, number)
	s.Group("foot", scene.Margin, "", func() {
		foot.W -= s.TextIn(foot, scene.Right, d.design.Note(), number) + 12
		s.TextIn(foot, scene.Left, d.design.Note(), p.mark)
	})
	return &s.Scene
}

// joined returns blocks as one, which stays on a page.
func joined(blocks ...block) block {
	all := block{draw: func(s *sheet, r scene.Rect) {
		for _, b := range blocks {
			r.H = b.height
			b.draw(s, r)
			r.Y += b.height
		}
	}}
	for _, b := range blocks {
		all.height += b.height
	}
	return all
}

// as makes a block one group of its page.
func (b block) as(role scene.Role) block {
	draw := b.draw
	b.draw = func(s *sheet, r scene.Rect) { s.group(role, func() { draw(s, r) }) }
	return b
}

func heading(design theme.Design, text string, width float64) block {
	b := lines(design.Bold(pageSize.title), text, width)
	return block{height: b.height, draw: func(s *sheet, r scene.Rect) { s.Group("title", scene.Heading, "", func() { b.draw(s, r) }) }}
}

func paragraph(style scene.Style, text string, width float64) block {
	return lines(style, text, width).as(scene.Prose)
}

func space(height float64) block { return block{height: height, draw: func(*sheet, scene.Rect) {}} }

func lines(style scene.Style, text string, width float64) block {
	lines := style.Wrap(text, width)
	step := style.Size * leading / body
	return block{height: step * float64(len(lines)), draw: func(s *sheet, r scene.Rect) {
		s.Paragraph(scene.At(r.X, r.Y, width, 0), scene.Left, step, style, lines)
	}}
}

func recipes(design theme.Design, list []narrator.Recipe, width float64) block {
	return block{height: widget.Recipes(new(scene.Scene), design, scene.At(0, 0, width, 0), list),
		draw: func(s *sheet, r scene.Rect) { widget.Recipes(&s.Scene, design, r, list) }}.as(scene.Prose)
}
