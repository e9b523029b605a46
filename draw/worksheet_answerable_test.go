package draw

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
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

// ranInC returns the trace of a C program, and what its plain run prints.
func ranInC(t *testing.T, source string) (*trace.Trace, string) {
	t.Helper()
	if _, err := exec.LookPath("cc"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("cc is not installed")
	}
	plain := filepath.Join(t.TempDir(), "sample")
	if err := os.WriteFile(plain+".c", []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	must(exec.Command("cc", "-o", plain, plain+".c").Output())(t)
	output := must(exec.Command(plain).Output())(t)
	return must(program.Record(context.Background(), plain+".c", program.Options{}))(t), string(output)
}

func TestQuestionsSayWhenCallsGoFromRightToLeft(t *testing.T) {
	t.Parallel()
	const source = `#include <stdio.h>
int add(int a, int b) { return a + b; }
int f(int n) {
  printf("%%d ", n);
  if (n < 2) return n;
  return %s;
}
int main(void) { f(4); }
`
	const note = "On line 6, the compiler has chosen to call f(n - 2) before f(n - 1)."
	for _, sum := range []string{"add(f(n - 1), f(n - 2))", "add(f(n - 1),\n    f(n - 2))", "f(n - 1) + f(n - 2)"} {
		recording, output := ranInC(t, fmt.Sprintf(source, sum))
		isReversed := strings.HasPrefix(output, "4 2")
		sheet := strings.Join(printed(t, Exercises{Recursion: recording})[0].rows, " ")
		slides := deckText(lectureOf(t, recording, PDF, Options{}))
		if strings.Contains(sheet, note) != isReversed || strings.Contains(slides, "the compiler") != isReversed {
			t.Errorf("a plain run prints %s, and we say:\n%s\n%s", output, sheet, slides)
		}
	}
}
