package typeset

import (
	"slices"
	"strings"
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
		left -= g.Advance
		if left >= -slack {
			continue
		}
		if IsSimple(text) {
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
		lines = append(lines, strings.TrimSuffix(line, " "))
		text = strings.TrimLeft(text[len(line):], " ")
	}
	keepDirection(paragraph, lines)
	return lines
}

// lastBreak returns the best place to end a line, up to some bytes of a text. Without a good one it returns them all.
func lastBreak(text string, most int) int {
	var at int
	if IsSimple(text) {
		at = lastSimpleBreak(text[:most])
	} else {
		at = lastUnicodeBreak(text, most)
	}
	leavesOneSign := at == 1 && text[1] != ' ' // and not a word of one letter
	if at < 1 || leavesOneSign {
		return most
	}
	return at
}

// lastSimpleBreak returns the place of the last space, or else that after the last sign that parts a long name or a list.
func lastSimpleBreak(line string) int {
	if space := strings.LastIndexByte(line, ' '); space > 0 {
		return space
	}
	return strings.LastIndexAny(line, ",-_") + 1
}

// lastUnicodeBreak returns the last place, up to some bytes, at which Unicode lets a line end.
func lastUnicodeBreak(text string, most int) (at int) {
	var seg segmenter.Segmenter
	seg.InitWithString(text)
	lines := seg.LineIterator()
	for lines.Next() && lines.Line().OffsetInBytes <= most {
		at = lines.Line().OffsetInBytes
	}
	return at
}

// Words counts what there is to read. Where a script has no spaces, two characters take as long as a word.
func Words(text string) int {
	dense := 0
	for _, r := range text {
		if isDense(r) {
			dense++
		}
	}
	return len(strings.Fields(text)) + dense/2
}

// Rejoined puts the next line that Wrap made after a text, with the space that stood between them unless it split a word.
func Rejoined(text, line string, split bool) string {
	line = strings.TrimLeft(line, leftMark+rightMark)
	open := max(strings.Count(text, isolate)-strings.Count(text, endIsolate), 0)
	line = strings.TrimPrefix(line, strings.Repeat(isolate, open))
	last, _ := utf8.DecodeLastRuneInString(text)
	first, _ := utf8.DecodeRuneInString(line)
	if split || isDense(last) && isDense(first) {
		return text + line
	}
	return text + " " + line
}

// isDense reports whether a character is of a script that has no spaces, or is one of its signs.
func isDense(r rune) bool {
	isChineseOrJapanese := 0x2e80 <= r && r < 0xa000
	isFullWidth := 0xff00 <= r && r < 0xff66
	isRareChinese := 0x20000 <= r && r < 0x40000
	return isChineseOrJapanese || isFullWidth || isRareChinese
}
