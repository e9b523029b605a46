package theme

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// Contrast is the ratio that WCAG 2 defines.
func Contrast(a, b scene.Color) float64 {
	luminance := func(c scene.Color) (sum float64) {
		for i, channel := range []uint8{c.R, c.G, c.B} {
			v := float64(channel) / 255
			if v <= 0.04045 {
				v /= 12.92
			} else {
				v = math.Pow((v+0.055)/1.055, 2.4)
			}
			sum += v * []float64{0.2126, 0.7152, 0.0722}[i]
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}
