package typeset

import (
	"math"
	"strings"
	"testing"
)

// order returns a line's characters from left to right.
func order(text string) (shown string) {
	for g := range BuiltIn().Sans.Glyphs(text) {
		shown += text[g.Start:g.End]
	}
	return Unmarked(shown)
}

func TestRunsStandInTheirOrder(t *testing.T) {
	for text, want := range map[string]string{
		"אבג 12":       "12 גבא",
		"a אב 12 גד b": "a דג 12 בא b",
		"f(3, " + Isolated("אב") + ", " + Isolated("גד") + ")": "f(3, בא, דג)",
		Isolated("א") + " → " + Isolated("ג"):                  "א → ג",
		RightToLeft(Enclosed("f(1)") + " אב."):                 ".בא f(1)",
	} {
		if got := order(text); got != want {
			t.Errorf("%q is set as %q, want %q", text, got, want)
		}
	}
}

func TestShapingKeepsTheWidthOfSimpleText(t *testing.T) {
	const text = "AVATAR office, Ёж → Ω"
	simple := BuiltIn().Sans.Width(text)
	shaped := BuiltIn().Sans.Width(leftMark + text)
	if math.Abs(simple-shaped) > 1e-3 || simple == 0 {
		t.Errorf("it is %v wide, and shaped %v", simple, shaped)
	}
}

func TestWrappedLinesKeepTheirDirectionAndTheirMarks(t *testing.T) {
	const text = "שָׁלוֹם עולם abc def שָׁלוֹם"
	face := BuiltIn().Sans
	for width := 1.0; width < 12; width += 0.3 {
		lines := face.Wrap(text, width)
		for _, line := range lines {
			if !IsRightToLeft(line) || face.Width(line) > width+1e-6 || strings.ContainsAny(string([]rune(line)[1]), "\u05b8\u05c1\u05b9") {
				t.Errorf("at %v: %q", width, line)
			}
		}
		if got := Unmarked(strings.Join(lines, "")); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("at %v: %q", width, lines)
		}
	}
}

func TestChineseBreaksAnywhereButBeforeAStop(t *testing.T) {
	const text = "移动圆盘，然后返回。"
	for most, want := range map[int]string{2: "移动", 4: "移动圆", 5: "移动圆盘，"} {
		if got := text[:lastBreak(text, 3*most)]; got != want {
			t.Errorf("within %d characters: %q, want %q", most, got, want)
		}
	}
}
