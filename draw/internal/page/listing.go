package page

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// listingSize has the measures of code on paper.
var listingSize = struct {
	text, leading, pad       float64
	numbers, labelGap, blank float64
}{
	text: 9.5, leading: 12, pad: 4,
	numbers: 16, labelGap: 14, blank: 190,
}

// A printedCode is a function on a page.
type printedCode struct {
	*listing.Function
	numbered, labelled bool
	blanks             []int // lines whose arguments are left out
}

func (c printedCode) block(design theme.Design) block {
	return joined(space(listingSize.pad), joined(c.rows(design)...), space(listingSize.pad)).as(scene.Prose)
}

func (c printedCode) rows(design theme.Design) []block {
	size := listingSize
	var rows []block
	for i, line := range c.Lines {
		rows = append(rows, block{height: size.leading, draw: func(p *sheet, r scene.Rect) {
			r.X = r.X + indent
			r.W = r.W - indent
			if c.numbered {
				p.Text(r.X+size.numbers/2, r.MidY(), scene.Right, design.Note(), words.Int(i+1))
				r.X = r.X + size.numbers
				r.W = r.W - size.numbers
			}
			if slices.Contains(c.blanks, i) {
				c.drawBlank(p, r, line)
				return
			}
			panel.CodeLine(&p.Scene, design, r, size.text, c.Spans[i])
			x := design.Mono(size.text).Widest(c.Lines...) + size.labelGap
			if step, has := c.Labels[i]; has && c.labelled && x < r.W {
				p.TextIn(scene.At(r.X+x, r.Y, r.W-x, r.H), scene.Left, design.Bold(design.Smallest), design.Words.Step(step))
			}
		}})
		if slices.Contains(c.blanks, i) {
			rows[i].height = penRow
		}
	}
	return rows
}

func (c printedCode) drawBlank(p *sheet, r scene.Rect, line string) {
	open := strings.IndexByte(line, '(') + 1
	end := strings.LastIndexByte(line, ')')
	style := p.design.Mono(listingSize.text)
	x := r.X + p.TextIn(scene.At(r.X, r.Y, r.W-listingSize.blank-indent, r.H), scene.Left, style, line[:open])
	p.blank(scene.At(x, r.Y, listingSize.blank, r.H), line[open:end])
	p.Text(x+listingSize.blank, r.MidY(), scene.Left, style, line[end:])
}
