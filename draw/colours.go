package draw

import (
	"cmp"
	"image/color"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

var colourSets = map[Theme]theme.Theme{Light: theme.Light, Dark: theme.Dark, Print: theme.Print}

// colours returns a design without its fonts.
func (o Options) colours(f Format, usual Theme) (design theme.Design, err error) {
	name := cmp.Or(o.Theme, usual)
	if err := oneOf("theme", name, Light, Dark, Print); err != nil {
		return design, err
	}
	background := opaque(o.Background)
	accent := opaque(o.Accent)
	base := colourSets[name]
	if background.A != 0 && name != Print {
		base = theme.Suiting(background)
	}
	design = theme.Design{Words: o.catalogue(), Smallest: theme.SmallestOnScreen, Transparent: o.Background != nil && background.A == 0}
	if design.Transparent && f.row().film != nil {
		return design, problem("a .%s file needs a background", f).try(Set, BackgroundOption)
	}
	design.Theme, err = base.With(background, accent)
	return design, advised(err)
}

// opaque returns a colour at full strength, or none if it is nil or wholly transparent.
func opaque(c color.Color) scene.Color {
	if c == nil {
		return scene.Color{}
	}
	if full := color.NRGBAModel.Convert(c).(color.NRGBA); full.A != 0 {
		return scene.Color{R: full.R, G: full.G, B: full.B, A: 255}
	}
	return scene.Color{}
}
