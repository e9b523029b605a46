package pdf

import (
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

func TestAFontThatCannotBeEmbeddedIsRefused(t *testing.T) {
	fonts, _ := scene.NewFonts(nil)
	if err := CheckFont(fonts.Sans[0]); err != nil {
		t.Error(err)
	}
	if CheckFont(&scene.Font{Name: "own", TTF: []byte("OTTO")}) == nil {
		t.Error("PostScript outlines pass")
	}
}
