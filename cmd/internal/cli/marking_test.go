package cli

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
)

func TestAProgramsEndingDecidesItsVerdict(t *testing.T) {
	const solution, beginning = "A > B\nA > C\nB > C\n", "A > B\n"
	forEver := func(text string) string { return strings.Repeat(text, 4*mostLinesOfCycle) }
	for _, test := range []struct {
		discs, output string
		ending        trace.Ending
		want          string
	}{
		{"2", solution, trace.Ending{}, "shortest"},
		{"2", solution, trace.Ending{How: trace.Exit}, "shortest"},
		{"2", solution, trace.Ending{How: trace.Crash}, "unreadable: it solves the puzzle, and then fails"},
		{"2", "Hanoi\n", trace.Ending{How: trace.Crash}, "unreadable: it crashes before its first move"},
		{"2", "A > B\nA > C\n", trace.Ending{How: trace.Crash}, "crashes"},
		{"2", beginning, trace.Ending{How: trace.TimeUp}, "hangs"},
		{"2", forEver(beginning), trace.Ending{How: trace.TooLong}, "hangs"},
		{"2", solution, trace.Ending{How: trace.TimeUp}, "unreadable: it solves the puzzle, and then does not stop"},
		{"2", forEver("Discs?\n" + solution), trace.Ending{How: trace.TooLong, Starved: true}, "shortest"},
		{"13", beginning, trace.Ending{How: trace.TooLong}, "unreadable: the run was too long to record"},
		{"2", solution, trace.Ending{How: trace.TooBig}, "unreadable: the program was stopped by --memory-limit"},
		{"2", "Goal?", trace.Ending{Starved: true}, "unreadable: the program wanted more input"},
		{"3", "Discs from 3 to 3\nIt takes 7 moves\n", trace.Ending{}, "unreadable"},
		{"3", solution, trace.Ending{}, "unreadable: it works on 2 discs"},
	} {
		env := Env{
			Args:     strings.Fields("check --run ada.py -n " + test.discs),
			Programs: fakeRunner{output: test.output, ending: test.ending},
		}
		got := folder{"ada.py": nil}.hanoiWith(t.Context(), env)
		wantParts(t, "the report", got.stdout, "ada.py: "+test.want)
	}
}

func TestMarkingRefusesWhatWouldMislead(t *testing.T) {
	inputs := folder{"good.py": nil, "a.txt": nil}
	inputs.wantRefusal(t, "check --run -n 4 good.py", "--run needs a path, and -n is a flag")
	inputs.wantRefusal(t, "check -n 3 a.txt --gradebook --json", "--gradebook needs a path")
	inputs.wantRefusal(t, "check -n 3 a.txt --to own", "--to own needs --run")
}

func TestTheSummaryIsInTheChosenLanguage(t *testing.T) {
	got := folder{"c/a.txt": []byte("A > C\n"), "c/b.txt": []byte("A > B\n")}.hanoi("check -n 1 --lang es c")
	_, summary, _ := strings.Cut(got.stdout, "\n\n")
	wantParts(t, "the summary", summary, "2 archivos: 1 ", "    en c")
	if strings.Contains(summary, "shortest") || strings.Contains(summary, "wrong-peg") {
		t.Error(summary)
	}
}

func TestABrokenZipIsReportedAsBroken(t *testing.T) {
	env := Env{Args: strings.Fields("check -n 3 --run c"), Programs: fakeRunner{}}
	got := folder{"c/ada_1_2_work.zip": []byte("no zip")}.hanoiWith(t.Context(), env)
	wantParts(t, "the report", got.stdout, "unreadable: the zip cannot be opened")
}
