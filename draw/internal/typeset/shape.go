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

// A run is characters of one direction, script and font.
type run struct {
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
			g.Start, g.End = offsets[g.Start], offsets[g.End]
			glyphs = append(glyphs, g)
		}
	}
	return glyphs
}

// runs splits a line, in the order in which it is read. A letter and its marks stay together if one font has them all.
func (face *Face) runs(letters []rune, rightToLeft bool) (runs []run) {
	levels := make([]bidi.Level, len(letters))
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}
	parts := new(bidi.Paragraph).Segment(letters, direction)
	for i := range parts.NumRuns() {
		for part, at := parts.Run(i), parts.Run(i).Start; at < part.End; at++ {
			levels[at] = part.Level
		}
	}
	add := func(start, end int, f *Font) {
		next := run{start, end, levels[start], language.LookupScript(letters[start]), f}
		if n := len(runs) - 1; n >= 0 && runs[n].end == start && runs[n].level == next.level && runs[n].font == f &&
			(runs[n].script == next.script || !next.script.Strong() || !runs[n].script.Strong()) {
			runs[n].end = end
			if next.script.Strong() {
				runs[n].script = next.script
			}
		} else if f != nil {
			runs = append(runs, next)
		}
	}
	var seg segmenter.Segmenter
	seg.Init(letters)
	for all := seg.GraphemeIterator(); all.Next(); {
		g := all.Grapheme()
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

// leftToRight puts runs in their places, by rule L2 of the Unicode bidirectional algorithm.
func leftToRight(runs []run) []run {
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

// unkerned keeps the scripts that can be simple as wide as they are then.
var unkerned = []shaping.FontFeature{{Tag: opentype.MustNewTag("kern")}, {Tag: opentype.MustNewTag("liga")}}

// shape returns the run's glyphs from left to right. Their Start and End count characters.
func (r run) shape(letters []rune, lang language.Language) (glyphs []Glyph) {
	const size = 1000 // the shaper rounds a size up
	in := shaping.Input{Text: letters, RunStart: r.start, RunEnd: r.end, Direction: di.DirectionLTR, Face: r.font.face(),
		Size: fixed.I(size), Script: r.script, Language: lang}
	if r.level%2 == 1 {
		in.Direction = di.DirectionRTL
	}
	if !r.script.Strong() || r.script == language.Latin || r.script == language.Greek || r.script == language.Cyrillic {
		in.FontFeatures = unkerned
	}
	r.font.lock.Lock()
	out := r.font.shaper.ShapeNoExtents(in)
	r.font.lock.Unlock()
	length := func(v fixed.Int26_6) float64 { return float64(v) / 64 / size }
	for _, g := range out.Glyphs {
		start, end := g.TextIndex(), g.TextIndex()+g.RunesCount()
		if g.GlyphID != 0 && slices.ContainsFunc(letters[start:end], func(r rune) bool { return !isInvisible(r) }) {
			glyphs = append(glyphs, Glyph{r.font, g.GlyphID, length(g.XOffset), -length(g.YOffset), length(g.Advance), start,
				end, r.level%2 == 1})
		}
	}
	return glyphs
}
