package typeset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// slack forgives rounding when a text is fitted to its own width.
const slack = 1e-7

// Prefix returns the longest beginning of a text that is no wider than width, at size 1. It splits no cluster.
func (face *Face) Prefix(text string, width float64) string {
	glyphs := face.Glyphs(text)
	if !IsSimple(text) {
		glyphs = slices.Values(slices.SortedStableFunc(glyphs, func(a, b Glyph) int { return a.Start - b.Start }))
	}
	left := width
	for g := range glyphs {
		if left -= g.Advance; left >= -slack {
			continue
		} else if IsSimple(text) {
			return text[:g.Start]
		}
		return face.Prefix(text[:g.Start], width) // a letter that ends a word may be wider
	}
	return text
}

// Wrap breaks a paragraph into lines no wider than width, at size 1, between words where it can.
func (face *Face) Wrap(paragraph string, width float64) (lines []string) {
	for text := paragraph; text != ""; {
		line := face.Prefix(text, width)
		if len(line) < len(text) && text[len(line)] != ' ' {
			line = text[:lastBreak(text, len(line))]
		}
		if line == "" {
			_, size := utf8.DecodeRuneInString(text)
			line = text[:size]
		}
		lines, text = append(lines, strings.TrimSuffix(line, " ")), strings.TrimLeft(text[len(line):], " ")
	}
	keepDirection(paragraph, lines)
	return lines
}

// lastBreak returns the best place to end a line, up to some bytes of a text.
func lastBreak(text string, most int) (at int) {
	if !IsSimple(text) {
		var seg segmenter.Segmenter
		seg.InitWithString(text)
		for all := seg.LineIterator(); all.Next() && all.Line().OffsetInBytes <= most; {
			at = all.Line().OffsetInBytes
		}
	} else if at = strings.LastIndexByte(text[:most], ' '); at <= 0 {
		at = strings.LastIndexAny(text[:most], ",-_") + 1
	}
	if at <= 1 && (at < 1 || text[1] != ' ') {
		return most
	}
	return at
}

// Words counts what there is to read. Where a script has no spaces, two characters take as long as a word.
func Words(text string) int {
	dense := 0
	for _, r := range text {
		if r > 0x2e00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			dense++
		}
	}
	return len(strings.Fields(text)) + dense/2
}
