package theme

import (
	"errors"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// WithNight returns the theme, and for each of its colours the one that replaces it in the dark.
func (t Theme) WithNight(accent scene.Color) (Theme, map[scene.Color]scene.Color) {
	night, err := Dark.With(scene.Color{}, accent)
	if faint, is := errors.AsType[*FaintAccent](err); is {
		night, _ = Dark.With(scene.Color{}, faint.Nearest)
	}
	t.DiscInk.B++ // so that it differs from Ink, and is not replaced: discs stay bright
	colours := map[scene.Color]scene.Color{}
	for _, disc := range t.Discs {
		colours[t.Tinted(disc)] = night.Tinted(disc)
	}
	day := t.Named()
	dark := night.Named()
	for i := range day {
		colours[day[i].Color] = dark[i].Color
	}
	return t, colours
}

// A Named colour is one of a theme's.
type Named struct {
	Name  string
	Color scene.Color
}

// Named returns all colours but the discs'.
func (t Theme) Named() []Named {
	return []Named{
		{"on-fill", t.OnFill},
		{"panel", t.Panel},
		{"muted", t.Muted},
		{"line", t.Line},
		{"accent", t.Accent},
		{"tint", t.Tint},
		{"done", t.Done},
		{"alert", t.Alert},
		{"flagged", t.Flagged},
		{"keyword", t.Keyword},
		{"literal", t.Literal},
		{"ink", t.Ink},
		{"paper", t.Background},
	}
}
