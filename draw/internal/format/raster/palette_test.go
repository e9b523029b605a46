package raster

import (
	"slices"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/theme"
)

func TestAPaletteHoldsTheThemesColoursExactly(t *testing.T) {
	for _, th := range []theme.Theme{theme.Light, theme.Dark, theme.Print} {
		p := NewPalette(th.Blends())
		for _, pair := range th.Blends() {
			if len(p) > 255 || !slices.Contains(p, RGBOf(pair[0])) || !slices.Contains(p, RGBOf(pair[1])) {
				t.Errorf("%d colours lack one of %v", len(p), pair)
			}
		}
	}
}
