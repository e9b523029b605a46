package theme

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// Contrast is the ratio that WCAG 2 defines. The numbers in this file are those of its formulas.
func Contrast(a, b scene.Color) float64 {
	const flare = 0.05
	first := luminance(a) + flare
	second := luminance(b) + flare
	return max(first, second) / min(first, second)
}

func luminance(c scene.Color) float64 {
	const red, green, blue = 0.2126, 0.7152, 0.0722
	return red*linear(c.R) + green*linear(c.G) + blue*linear(c.B)
}

// linear returns the share of light that a channel of sRGB stands for.
func linear(channel uint8) float64 {
	v := float64(channel) / 255
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}
