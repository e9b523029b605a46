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
	title, head                  float64 // sizes of text
	headRow                      float64
	gap                          float64 // between two blocks that belong together
	cellPad                      float64 // the space around the text of a cell, both sides together
	labelGap                     float64 // from a label to what follows it
	footTop, footHeight, footGap float64 // the line at the foot of a page, and the space before its number
	headRule, rule, faintRule    float64 // widths of lines
}{
	title: 17, head: 9.5,
	headRow:  20,
	gap:      4,
	cellPad:  4,
	labelGap: 8,
	footTop:  6, footHeight: 10, footGap: 12,
	headRule: 0.9, rule: 0.6, faintRule: 0.4,
}

// A block is something that a page break never splits.
type block struct {
	height float64
	head   *block // goes above it if it begins a page
	draw   func(sh *sheet, r scene.Rect)
}

// A sheet is a page that is being drawn.
type sheet struct {
	*scene.Shot
	design theme.Design
	key    bool // answers are shown
}

func (sh *sheet) say(key words.Key, holes ...words.With) string {
	return sh.design.Words.Say(key, holes...)
}

// group makes one thing of what draw adds.
func (sh *sheet) group(role scene.Role, draw func()) { sh.Group(sh.groupName("block"), role, "", draw) }

// groupName names a group that has no name of its own, by its turn on the page.
func (sh *sheet) groupName(prefix string) string { return fmt.Sprint(prefix, "-", len(sh.Groups)) }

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
	const cut, leastShare = 8, 1.0 / 3
	height := area(paper).H
	for pages > 1 && height > area(paper).H*leastShare && len(fill(paper, height-cut, blocks)) <= pages {
		height -= cut
	}
	return fill(paper, height, blocks)
}

// fill ends a page at a height, but breaks a table only where the paper ends.
func fill(paper scene.Point, height float64, blocks []block) []page {
	pages := []page{{}}
	used := 0.0
	for _, b := range blocks {
		limit := height
		if b.head != nil {
			limit = area(paper).H
		}
		if used > 0 && used+b.height > limit {
			pages = append(pages, page{})
			used = 0
			if b.head != nil {
				pages[len(pages)-1].blocks = []block{*b.head}
				used = b.head.height
			}
		}
		last := &pages[len(pages)-1]
		last.blocks = append(last.blocks, b)
		used += b.height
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
	sh := &sheet{Shot: &scene.Shot{Scene: d.design.Blank(d.paper.X, d.paper.Y, 1)}, design: d.design, key: d.key}
	sh.Title = d.title
	p := d.pages[i]
	r := area(d.paper)
	foot := scene.At(r.X, r.Bottom()+pageSize.footTop, r.W, pageSize.footHeight)
	joined(p.blocks...).draw(sh, r)
	if d.key && p.mark != "" {
		p.mark = sh.say(words.KeyFoot, words.With{"mark": p.mark})
	} else if d.key {
		p.mark = sh.say(words.AnswerKey)
	}
	number := sh.say(words.Page, words.With{"number": words.Int(p.number), "total": words.Int(p.of)})
	sh.Bookmark = d.design.Words.Join(words.Clauses, p.version, number)
	sh.Group("foot", scene.Margin, "", func() {
		foot.W -= sh.TextIn(foot, scene.Right, d.design.Note(), number) + pageSize.footGap
		sh.TextIn(foot, scene.Left, d.design.Note(), p.mark)
	})
	return &sh.Scene
}

// joined returns blocks as one, which stays on a page.
func joined(blocks ...block) block {
	all := block{draw: func(sh *sheet, r scene.Rect) {
		for _, b := range blocks {
			r.H = b.height
			b.draw(sh, r)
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
	b.draw = func(sh *sheet, r scene.Rect) { sh.group(role, func() { draw(sh, r) }) }
	return b
}

func heading(design theme.Design, text string, width float64) block {
	b := lines(design.Bold(pageSize.title), text, width)
	draw := func(sh *sheet, r scene.Rect) { sh.Group("title", scene.Heading, "", func() { b.draw(sh, r) }) }
	return block{height: b.height, draw: draw}
}

func paragraph(style scene.Style, text string, width float64) block {
	return lines(style, text, width).as(scene.Prose)
}

func space(height float64) block { return block{height: height, draw: func(*sheet, scene.Rect) {}} }

func lines(style scene.Style, text string, width float64) block {
	lines := style.Wrap(text, width)
	lineHeight := style.Size * leading / body
	return block{height: lineHeight * float64(len(lines)), draw: func(sh *sheet, r scene.Rect) {
		sh.Paragraph(scene.At(r.X, r.Y, width, 0), scene.Left, lineHeight, style, lines)
	}}
}

func recipes(design theme.Design, list []narrator.Recipe, width float64) block {
	height := widget.Recipes(new(scene.Scene), design, scene.Rect{W: width}, list)
	draw := func(sh *sheet, r scene.Rect) { widget.Recipes(&sh.Scene, design, r, list) }
	return block{height: height, draw: draw}.as(scene.Prose)
}
