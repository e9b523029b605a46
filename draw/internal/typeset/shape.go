package typeset

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// A textRun is characters of one direction, script and font.
type textRun struct {
	start, end int
	level      bidi.Level
	script     language.Script
	font       *Font
}

// shape sets a line that is not simple.
func (face *Face) shape(text string) (glyphs []Glyph) {
	var letters []rune
	var offsets []int
	for at, r := range text {
		letters = append(letters, r)
		offsets = append(offsets, at)
	}
	offsets = append(offsets, len(text))
	for _, r := range leftToRight(face.runs(letters, IsRightToLeft(text))) {
		for _, g := range r.shape(letters, face.language) {
			g.Start = offsets[g.Start]
			g.End = offsets[g.End]
			glyphs = append(glyphs, g)
		}
	}
	return glyphs
}

// runs splits a line, in the order in which it is read. A letter and its marks stay together if one font has them all.
func (face *Face) runs(letters []rune, rightToLeft bool) (runs []textRun) {
	levels := levelsOf(letters, rightToLeft)
	add := func(start, end int, f *Font) {
		next := textRun{start, end, levels[start], language.LookupScript(letters[start]), f}
		switch {
		case f == nil: // no font has it
		case len(runs) > 0 && runs[len(runs)-1].canTake(next):
			runs[len(runs)-1].take(next)
		default:
			runs = append(runs, next)
		}
	}
	var seg segmenter.Segmenter
	seg.Init(letters)
	graphemes := seg.GraphemeIterator()
	for graphemes.Next() {
		g := graphemes.Grapheme()
		if i := slices.IndexFunc(face.fonts, func(f *Font) bool { return f.has(g.Text) }); i >= 0 {
			add(g.Offset, g.Offset+len(g.Text), face.fonts[i])
			continue
		}
		for i, r := range g.Text {
			f, _ := face.first(r)
			add(g.Offset+i, g.Offset+i+1, f)
		}
	}
	return runs
}

// levelsOf returns each character's level in the Unicode bidirectional algorithm. An odd one runs from right to left.
func levelsOf(letters []rune, rightToLeft bool) []bidi.Level {
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}
	levels := make([]bidi.Level, len(letters))
	parts := new(bidi.Paragraph).Segment(letters, direction)
	for i := range parts.NumRuns() {
		part := parts.Run(i)
		for at := part.Start; at < part.End; at++ {
			levels[at] = part.Level
		}
	}
	return levels
}

// canTake reports whether the next characters can be shaped together with the run. Digits and signs suit every script.
func (r textRun) canTake(next textRun) bool {
	scriptsAgree := r.script == next.script || !r.script.Strong() || !next.script.Strong()
	return r.end == next.start && r.level == next.level && r.font == next.font && scriptsAgree
}

func (r *textRun) take(next textRun) {
	r.end = next.end
	if next.script.Strong() {
		r.script = next.script
	}
}

// leftToRight puts runs in their places, by rule L2 of the Unicode bidirectional algorithm.
func leftToRight(runs []textRun) []textRun {
	var deepest bidi.Level
	for _, r := range runs {
		deepest = max(deepest, r.level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
	return runs
}

// unkerned turns off kerning and ligatures, so that Latin, Greek and Cyrillic are as wide as in a simple text.
var unkerned = []shaping.FontFeature{{Tag: opentype.MustNewTag("kern")}, {Tag: opentype.MustNewTag("liga")}}

// shape returns the run's glyphs from left to right. Their Start and End count characters.
func (r textRun) shape(letters []rune, lang language.Language) (glyphs []Glyph) {
	const size = 1000 // the shaper rounds a size up
	in := shaping.Input{Text: letters, RunStart: r.start, RunEnd: r.end, Direction: di.DirectionLTR, Face: r.font.face(),
		Size: fixed.I(size), Script: r.script, Language: lang}
	backwards := r.level%2 == 1
	if backwards {
		in.Direction = di.DirectionRTL
	}
	if !r.script.Strong() || r.script == language.Latin || r.script == language.Greek || r.script == language.Cyrillic {
		in.FontFeatures = unkerned
	}
	r.font.lock.Lock()
	out := r.font.shaper.ShapeNoExtents(in)
	r.font.lock.Unlock()
	length := func(v fixed.Int26_6) float64 { return float64(v) / float64(fixed.I(1)) / size }
	for _, g := range out.Glyphs {
		start := g.TextIndex()
		end := start + g.RunesCount()
		if g.GlyphID != 0 && slices.ContainsFunc(letters[start:end], func(r rune) bool { return !isInvisible(r) }) {
			glyphs = append(glyphs, Glyph{
				Font:      r.font,
				ID:        g.GlyphID,
				X:         length(g.XOffset),
				Y:         -length(g.YOffset),
				Advance:   length(g.Advance),
				Start:     start,
				End:       end,
				Backwards: backwards,
			})
		}
	}
	return glyphs
}
