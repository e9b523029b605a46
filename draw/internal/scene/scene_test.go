package scene

import (
	"math"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/typeset"
)

func TestGroupsNestAndEmptyOnesGo(t *testing.T) {
	var s Scene
	box := func() { s.Box(At(0, 0, 1, 1), 0, Paint{}) }
	s.Group("board", Figure, "", func() {
		s.Group("none", Figure, "", func() {})
		s.Group("disc", Figure, "", box)
		box()
	})
	box()
	got := ""
	var visit func(Part)
	visit = func(p Part) {
		got += p.Name + "("
		p.Each(func(shapes []Shape) { got += strings.Repeat(".", len(shapes)) }, visit)
		got += ")"
	}
	visit(s.Whole())
	if want := "(board(disc(.).).)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestGlyphsEndWhereTheWidthSays(t *testing.T) {
	var s Scene
	style := Style{Face: typeset.BuiltIn().Sans, Size: 20}
	width := s.Text(5, 0, Left, style, "Hà Nội → Ω")
	end := 0.0
	for x, g := range s.Shapes[0].Glyphs(2) {
		end = x + g.Advance*40
	}
	if math.Abs(end-2*(5+width)) > 1e-9 || width == 0 {
		t.Errorf("they end at %v, and the text is %v wide", end, width)
	}
}

func TestWrappingKeepsEveryLetterWithinTheWidth(t *testing.T) {
	const text = "Move the block aside, hanoi(3,A,B,C) and so_on"
	style := Style{Face: typeset.BuiltIn().Sans, Size: 10}
	for width := 12.0; width < 250; width += 7 {
		lines := style.Wrap(text, width)
		if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") ||
			style.Widest(lines...) > width+1e-6 {
			t.Errorf("at %v: %q", width, lines)
		}
	}
}
