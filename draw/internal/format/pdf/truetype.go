package pdf

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype"

	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// em is the units of an embedded font.
const em = 2048

func units(v float64) int { return int(math.Round(v * em)) }

// A point of a contour is on the curve, or is the control point of a quadratic one.
type point struct {
	x, y int
	on   bool
}

// trueType makes a font of clusters from their outlines, so any font that can be drawn can be embedded.
// It has the tables that a PDF needs, and an empty glyph 0.
func trueType(clusters []cluster) []byte {
	var glyf []byte         // the outlines
	loca := make([]byte, 8) // where each begins and ends; glyph 0 does both at 0
	hmtx := make([]byte, 4) // their advances and left edges
	mostPoints := 0
	mostContours := 0
	for _, c := range clusters {
		points, ends := contours(c.glyphs)
		glyph, left := simpleGlyph(points, ends)
		glyf = append(glyf, glyph...)
		hmtx = put16(hmtx, c.advance, left)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		mostPoints = max(mostPoints, len(points))
		mostContours = max(mostContours, len(ends))
	}
	count := len(clusters) + 1
	table := func(tag string, content []byte) opentype.Table {
		return opentype.Table{Tag: opentype.MustNewTag(tag), Content: padded(content)}
	}
	return opentype.WriteTTF([]opentype.Table{
		table("glyf", append(glyf, 0)),
		// version, revision, checksum, magic number, flags, em, two dates, bounds, style, least size, direction, long offsets, format
		table("head", put16(nil, 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em, 0, 0, 0, 0, 0, 0, 0, 0, -em/2, -em/2, 2*em,
			em*6/5, 0, 8, 2, 1, 0)),
		// version, ascent, descent, gap, widest, bearings, extent, caret, reserved, format, count
		table("hhea", put16(nil, 1, 0, units(0.905), units(-0.212), 0, 2*em, 0, 0, 2*em, 1, 0, 0, 0, 0, 0, 0, 0, count)),
		table("hmtx", hmtx),
		table("loca", loca),
		table("maxp", put16(nil, 1, 0, count, mostPoints, mostContours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)),
	})
}

func put16(b []byte, values ...int) []byte {
	for _, v := range values {
		b = binary.BigEndian.AppendUint16(b, uint16(v))
	}
	return b
}

// padded adds zeros up to a multiple of four bytes.
func padded(b []byte) []byte {
	for len(b)%4 != 0 {
		b = append(b, 0)
	}
	return b
}

// contours returns the points of some glyphs side by side, and the index of each contour's last.
func contours(glyphs []typeset.Glyph) (points []point, ends []int) {
	var pen float64
	var last [2]float64
	for _, g := range glyphs {
		add := func(x, y float64, on bool) { points = append(points, point{units(pen + g.X + x), -units(g.Y + y), on}) }
		for _, s := range g.Outline() {
			if s.Begins && len(points) > 0 {
				ends = append(ends, len(points)-1)
			}
			p := s.Points
			if s.N == 2 {
				add(p[0].X, p[0].Y, false)
			} else if s.N == 3 {
				xs := quadratics(last[0], p[0].X, p[1].X, p[2].X)
				ys := quadratics(last[1], p[0].Y, p[1].Y, p[2].Y)
				for i := range xs {
					add(xs[i], ys[i], false)
				}
			}
			last = [2]float64{p[s.N-1].X, p[s.N-1].Y}
			add(last[0], last[1], true)
		}
		pen += g.Advance
	}
	return points, append(ends, len(points)-1)
}

// quadratics returns one coordinate of the control points of four quadratic curves that follow a cubic one.
func quadratics(a, b, c, d float64) (controls [4]float64) {
	at := func(t float64) float64 { return (1-t)*(1-t)*((1-t)*a+3*t*b) + t*t*(3*(1-t)*c+t*d) }
	for i := range controls {
		const piece = 1.0 / 4
		t := float64(i) * piece
		controls[i] = 2*at(t+piece/2) - (at(t)+at(t+piece))/2
	}
	return controls
}

// simpleGlyph returns an entry of the glyf table, and its left edge.
func simpleGlyph(points []point, ends []int) (glyph []byte, left int) {
	if len(points) == 0 {
		return nil, 0
	}
	least := points[0]
	most := points[0]
	last := point{}
	var flags, xs, ys []byte
	for _, p := range points {
		least.x = min(least.x, p.x)
		least.y = min(least.y, p.y)
		most.x = max(most.x, p.x)
		most.y = max(most.y, p.y)
		flags = append(flags, 0)
		if p.on {
			flags[len(flags)-1] = 1
		}
		xs = put16(xs, p.x-last.x)
		ys = put16(ys, p.y-last.y)
		last = p
	}
	glyph = put16(nil, len(ends), least.x, least.y, most.x, most.y)
	glyph = put16(glyph, ends...)
	glyph = put16(glyph, 0) // no instructions
	return padded(slices.Concat(glyph, flags, xs, ys)), least.x
}
