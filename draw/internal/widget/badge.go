package widget

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// badgeSize has the measures of a badge, in ems.
var badgeSize = struct {
	pad, height float64
	shift       float64 // of the text, towards the tip
}{
	pad: 1.25, height: 1.5,
	shift: 0.125,
}

// BadgeWidth returns the width of a badge.
func BadgeWidth(design theme.Design, text string) float64 {
	return design.Bold(design.Smallest).Width(text) + badgeSize.pad*design.Smallest
}

// Badge adds a step's name on a signpost, a shape that no disc has, with its
// left edge at x. It returns its width.
func Badge(s *scene.Scene, design theme.Design, x, y float64, c scene.Color, text string) float64 {
	em := design.Smallest
	width := BadgeWidth(design, text)
	body := scene.At(x, y-badgeSize.height/2*em, width-em/2, badgeSize.height*em)
	top := scene.Pt(x, body.Y)
	tip := scene.Pt(x+width, y)
	bottom := scene.Pt(x, body.Bottom())
	// A polygon has at most four corners, so a badge is two halves. They overlap, to leave no seam.
	s.Polygon(scene.Solid(c), top, scene.Pt(body.Right(), body.Y), tip, bottom)
	s.Polygon(scene.Solid(c), top, tip, scene.Pt(body.Right(), body.Bottom()), bottom)
	s.Text(body.MidX()+em*badgeSize.shift, y, scene.Centre, design.Bold(em).In(design.OnFill), text)
	return width
}

// recipeSize has the measures of a recipe, in ems.
var recipeSize = struct {
	text, row, leading float64
	badgeGap, stepGap  float64 // after a badge, and after a step's words
}{
	text: 1.1, row: 1.9, leading: 1.2,
	badgeGap: 1.0 / 3, stepGap: 1.2,
}

// Recipes adds recipes as rows of badges and words, from the top of r and
// within its width. It returns the y below them.
func Recipes(s *scene.Scene, design theme.Design, r scene.Rect, recipes []narrator.Recipe) float64 {
	em := design.Smallest
	style := design.Sans(em * recipeSize.text)
	row := em * recipeSize.row
	leading := style.Size * recipeSize.leading
	badgeGap := em * recipeSize.badgeGap
	x := r.X
	y := r.Y
	newRow := func() {
		x = r.X
		y += row
	}
	write := func(style scene.Style, text string, gap float64) {
		lines := style.Wrap(text, r.Right()-x)
		width := style.Widest(lines...)
		s.Paragraph(scene.At(x, y+(row-leading)/2, width, 0), scene.Left, leading, style, lines)
		x += width + gap
		if len(lines) > 1 { // nothing more goes in this row
			x = r.Right()
			y += float64(len(lines)-1) * leading
		}
	}
	for _, recipe := range recipes {
		if recipe.When != "" {
			write(design.Bold(style.Size), recipe.When, em)
		}
		for i, action := range recipe.Steps {
			name := design.Words.Step(i)
			width := BadgeWidth(design, name) + badgeGap + style.Width(action)
			if x > r.X && x+width > r.Right() {
				newRow()
			}
			x += Badge(s, design, x, y+row/2, design.Accent, name) + badgeGap
			write(style, action, em*recipeSize.stepGap)
		}
		newRow()
	}
	return y
}
