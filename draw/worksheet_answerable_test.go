package draw

import (
	"fmt"
	"strings"
	"testing"
)

// A student must be able to reach the key's answers from the sheet alone.

func TestAFoldedLineLosesNothing(t *testing.T) {
	t.Parallel()
	source := "def f(n):\n"
	for length := 60; length < 90; length++ {
		source += fmt.Sprintf("  %s = n*10*n*10\n", strings.Repeat("v", length-10))
	}
	source += "  return n and f(n - 1)\nf(3)\n"
	sheet := printed(t, Exercises{Recursion: recorded(t, source), Questions: []Question{AskCount}})[0]
	if text := strings.Join(sheet.rows, "\n"); strings.Contains(text, "…") {
		t.Errorf("the listing is cut:\n%s", text)
	}
}
