package pptx

import (
	"fmt"
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// A scheme has the theme's colours as those of a PowerPoint theme, so that another template recolours the slides.
type scheme struct {
	dark    bool
	colours [12]scene.Color // in the order of slots
	written map[scene.Color]string
}

var slots = [12]string{"tx1", "bg1", "tx2", "bg2", "accent1", "accent2", "accent3", "accent4", "accent5", "accent6", "hlink", "folHlink"}

func schemeOf(design theme.Design) scheme {
	s := scheme{written: map[scene.Color]string{}, colours: [12]scene.Color{design.Ink, design.Background, design.Muted, design.Panel,
		design.Accent, design.Alert, design.Disc(1), design.Disc(2), design.Disc(3), design.Disc(4), design.Keyword, design.Literal}}
	s.dark = lightness(design.Background) < lightness(design.Ink)
	// The others are lighter or darker shades of those.
	shade := func(c scene.Color, slot int) {
		if _, has := s.written[c]; !has {
			s.written[c] = fmt.Sprintf(`<a:schemeClr val="%s">%s</a:schemeClr>`, slots[slot], change(s.colours[slot], c))
		}
	}
	for slot, c := range s.colours {
		shade(c, slot)
	}
	shade(design.Line, 2)
	shade(design.Done, 2)
	shade(design.Tint, 4)
	shade(design.Flagged, 5)
	for disc := range 4 {
		shade(design.Tinted(design.Disc(disc+1)), 6+disc)
	}
	return s
}

func extremes(c scene.Color) (least, most float64) {
	return float64(min(c.R, c.G, c.B)) / 255, float64(max(c.R, c.G, c.B)) / 255
}

func lightness(c scene.Color) float64 {
	least, most := extremes(c)
	return (least + most) / 2
}

func saturation(c scene.Color) float64 {
	least, most := extremes(c)
	return (most - least) / max(1-math.Abs(least+most-1), 1e-9)
}

// change returns what takes a colour to the saturation and lightness of another.
func change(from, to scene.Color) (xml string) {
	const whole = 100_000
	if from == to {
		return ""
	}
	if saturation(from) > 0 {
		xml = fmt.Sprintf(`<a:satMod val="%.0f"/>`, whole*saturation(to)/saturation(from))
	}
	if lightness(to) <= lightness(from) {
		return xml + fmt.Sprintf(`<a:lumMod val="%.0f"/>`, whole*lightness(to)/lightness(from))
	}
	kept := math.Round(whole * (1 - lightness(to)) / (1 - lightness(from)))
	return xml + fmt.Sprintf(`<a:lumMod val="%.0f"/><a:lumOff val="%.0f"/>`, kept, whole-kept)
}

func exact(c scene.Color) string {
	return fmt.Sprintf(`<a:srgbClr val="%02X%02X%02X"/>`, c.R, c.G, c.B)
}

func (s scheme) fill(c scene.Color) string {
	if c.A == 0 {
		return "<a:noFill/>"
	} else if written, has := s.written[c]; has {
		return "<a:solidFill>" + written + "</a:solidFill>"
	}
	return "<a:solidFill>" + exact(c) + "</a:solidFill>"
}

func (s scheme) definition() string {
	xml := `<a:clrScheme name="hanoi">`
	for i, name := range append([]string{"dk1", "lt1", "dk2", "lt2"}, slots[4:]...) {
		if s.dark && i < 4 {
			i ^= 1
		}
		xml += "<a:" + name + ">" + exact(s.colours[i]) + "</a:" + name + ">"
	}
	return xml + "</a:clrScheme>"
}
