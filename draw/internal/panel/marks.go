package panel

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// markSize has the measures of badges and recipes, in ems.
var markSize = struct {
	flag                    float64 // a side of the repeat mark
	badgePad, badge         float64 // beside its text, and its height
	text, row, leading, gap float64 // of a recipe
}{
	flag:     0.62,
	badgePad: 1.25, badge: 1.5,
	text: 1.1, row: 1.9, leading: 1.2, gap: 1.2,
}

// RepeatMark flags the corner of a repeated call, so that colour is not the only sign.
func RepeatMark(s *scene.Scene, design theme.Design, r scene.Rect) {
	size := design.Smallest * markSize.flag
	x := r.Right() + 1
	y := r.Y - 1
	s.Polygon(scene.Solid(design.Alert), scene.Pt(x-size, y), scene.Pt(x, y), scene.Pt(x, y+size))
}

// BadgeWidth returns the width of a badge.
func BadgeWidth(design theme.Design, text string) float64 {
	return design.Bold(design.Smallest).Width(text) + markSize.badgePad*design.Smallest
}

// Badge adds a step's name on a signpost, a shape that no disc has, with its
// left edge at x. It returns its width.
func Badge(s *scene.Scene, design theme.Design, x, y float64, c scene.Color, text string) float64 {
	em := design.Smallest
	w := BadgeWidth(design, text)
	body := scene.At(x, y-markSize.badge/2*em, w-em/2, markSize.badge*em)
	top := scene.Pt(x, body.Y)
	tip := scene.Pt(x+w, y)
	bottom := scene.Pt(x, body.Bottom())
	s.Polygon(scene.Solid(c), top, scene.Pt(body.Right(), body.Y), tip, bottom) // two halves that overlap leave no seam
	s.Polygon(scene.Solid(c), top, tip, scene.Pt(body.Right(), body.Bottom()), bottom)
	s.Text(body.MidX()+em/8, y, scene.Centre, design.Bold(em).In(design.OnFill), text)
	return w
}

// Recipes adds recipes as rows of badges and words, from the top of r and
// within its width. It returns the y below them.
func Recipes(s *scene.Scene, design theme.Design, r scene.Rect, recipes []narrator.Recipe) float64 {
	em := design.Smallest
	y := r.Y
	style := design.Sans(em * markSize.text)
	row := em * markSize.row
	for _, recipe := range recipes {
		x := r.X
		place := func(width float64) {
			if x > r.X && x+width > r.Right() {
				x, y = r.X, y+row
			}
		}
		write := func(style scene.Style, text string, gap float64) {
			lines := style.Wrap(text, r.Right()-x)
			leading := style.Size * markSize.leading
			width := style.Widest(lines...)
			s.Paragraph(scene.At(x, y+(row-leading)/2, width, 0), scene.Left, leading, style, lines)
			x += width + gap
			if len(lines) > 1 {
				x, y = r.Right(), y+float64(len(lines)-1)*leading
			}
		}
		if recipe.When != "" {
			write(design.Bold(style.Size), recipe.When, em)
		}
		for i, step := range recipe.Steps {
			place(BadgeWidth(design, design.Words.Step(i)) + em/3 + style.Width(step))
			x += Badge(s, design, x, y+row/2, design.Accent, design.Words.Step(i)) + em/3
			write(style, step, em*markSize.gap)
		}
		y += row
	}
	return y
}
