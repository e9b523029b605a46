package cli

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
)

func TestAProgramsEndingDecidesItsVerdict(t *testing.T) {
	for _, test := range []struct {
		discs  string
		ending trace.Ending
		want   string
	}{
		{"1", trace.Ending{}, "shortest"},
		{"1", trace.Ending{How: trace.Exit}, "shortest"},
		{"1", trace.Ending{How: trace.TimeUp}, "hangs"},
		{"1", trace.Ending{How: trace.TooLong}, "hangs"},
		{"13", trace.Ending{How: trace.TooLong}, "unreadable: the run was too long to record"},
		{"1", trace.Ending{How: trace.TooBig}, "unreadable: the program was stopped by --memory-limit"},
		{"1", trace.Ending{Starved: true}, "unreadable: the program wanted more input"},
	} {
		env := Env{
			Args:     strings.Fields("check --run ada.py -n " + test.discs),
			Programs: fakeRunner{output: "A > C\n", ending: test.ending},
		}
		got := folder{"ada.py": nil}.hanoiWith(t.Context(), env)
		wantParts(t, "the report", got.stdout, "ada.py: "+test.want)
	}
}
