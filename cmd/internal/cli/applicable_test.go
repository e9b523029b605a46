package cli

import (
	"strings"
	"testing"
)

func TestOneListOfFlagsServesEveryFile(t *testing.T) {
	const flags = "-n 3 --fps 10 --sideways --versions=2 --title --sideways --nonsense -- --fps 1"
	for file, want := range map[string]string{
		"animate a.gif":   "-n 3 --fps 10 --title --sideways --nonsense -- --fps 1",
		"animate a.html":  "-n 3 --title --sideways --nonsense -- --fps 1",
		"tree a.svg":      "-n 3 --sideways --title --sideways --nonsense -- --fps 1",
		"worksheet a.pdf": "-n 3 --versions=2 --title --sideways --nonsense -- --fps 1",
		"lesson folder":   flags,
	} {
		command, output, _ := strings.Cut(file, " ")
		if got := strings.Join(Applicable(command, output, strings.Fields(flags)), " "); got != want {
			t.Errorf("%s: got %s", file, got)
		}
	}
}
