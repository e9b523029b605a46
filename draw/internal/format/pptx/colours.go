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
	colours [12]scene.Color        // in the order of slots
	written map[scene.Color]string // the XML that refers to each colour
}

var slots = [12]string{"tx1", "bg1", "tx2", "bg2", "accent1", "accent2", "accent3", "accent4", "accent5", "accent6", "hlink", "folHlink"}

// The indices of some slots.
const (
	mutedSlot     = 2
	accentSlot    = 4
	alertSlot     = 5
	firstDiscSlot = 6
	discSlots     = 4
)

// whole is 100 per cent, as the format writes it.
const whole = 100_000

func schemeOf(design theme.Design) scheme {
	s := scheme{
		dark: lightness(design.Background) < lightness(design.Ink),
		colours: [12]scene.Color{
			design.Ink, design.Background, design.Muted, design.Panel, design.Accent, design.Alert,
			design.Disc(1), design.Disc(2), design.Disc(3), design.Disc(4), design.Keyword, design.Literal,
		},
		written: map[scene.Color]string{},
	}
	for slot, c := range s.colours {
		s.add(c, slot)
	}
	// The other colours are lighter or darker shades of those.
	s.add(design.Line, mutedSlot)
	s.add(design.Done, mutedSlot)
	s.add(design.Tint, accentSlot)
	s.add(design.Flagged, alertSlot)
	for i := range discSlots {
		s.add(design.Tinted(design.Disc(i+1)), firstDiscSlot+i)
	}
	return s
}

// add writes a colour as a shade of that in a slot, unless it is known already.
func (s scheme) add(c scene.Color, slot int) {
	if s.written[c] == "" {
		s.written[c] = fmt.Sprintf(`<a:schemeClr val="%s">%s</a:schemeClr>`, slots[slot], change(s.colours[slot], c))
	}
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
	}
	if written, ok := s.written[c]; ok {
		return "<a:solidFill>" + written + "</a:solidFill>"
	}
	return "<a:solidFill>" + exact(c) + "</a:solidFill>"
}

// definition returns the XML of the colours. It lists dark before light, whichever is the text's.
func (s scheme) definition() string {
	names := slots
	copy(names[:], []string{"dk1", "lt1", "dk2", "lt2"})
	colours := s.colours
	if s.dark {
		colours[0], colours[1] = colours[1], colours[0]
		colours[2], colours[3] = colours[3], colours[2]
	}
	xml := `<a:clrScheme name="hanoi">`
	for i, name := range names {
		xml += "<a:" + name + ">" + exact(colours[i]) + "</a:" + name + ">"
	}
	return xml + "</a:clrScheme>"
}
