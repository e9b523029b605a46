package job

import (
	"strings"
	"testing"
)

func TestACharacterWithoutAFontGetsThePagesAdvice(t *testing.T) {
	const unassigned = "\U00050000" // so no font of this computer has it
	for _, product := range []string{"player.html", "tree.png", "sheet.pdf"} {
		result := Make(t.Context(), Request{Product: product, Subject: Hanoi, Discs: "1", Flags: "--title " + unassigned}, Host{})
		if result.Failure != NoFont || result.Messages != `'\U00050000' (U+50000)` {
			t.Errorf("%s: got %q, %s", product, result.Failure, result.Messages)
		}
	}
}

func TestAFlagThatReadsAFileIsToBeLeftOut(t *testing.T) {
	for _, flags := range []string{"--font mine.ttf", "--words mine.toml"} {
		result := Make(t.Context(), Request{Product: "player.html", Subject: Hanoi, Discs: "1", Flags: flags}, Host{})
		if result.Failure != Refused || !strings.Contains(result.Messages, "leave its flag out") {
			t.Errorf("%s: got %q, %s", flags, result.Failure, result.Messages)
		}
	}
}
