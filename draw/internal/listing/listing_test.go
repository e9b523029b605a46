package listing_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// stories solves every variant with both base cases and two orders of the
// arguments. The harnesses in testdata know the start and the splits used here.
func stories(t *testing.T) (list []*narrator.Hanoi) {
	abc := []string{"A", "B", "C"}
	scattered, _ := puzzle.ParsePosition("4,1/3/2", 3)
	for _, p := range []puzzle.Puzzle{
		puzzle.New(4), {Pegs: []string{"left", "mid", "right"}, Start: puzzle.Tower(3, 1)},
		{Pegs: abc, Start: puzzle.Tower(3, 0), Goal: 2, Rules: puzzle.Adjacent},
		{Pegs: abc, Start: puzzle.Tower(3, 0), Goal: 1, Rules: puzzle.Cyclic},
		{Pegs: append(abc, "D"), Start: puzzle.Tower(5, 0), Goal: 3}, {Pegs: abc, Start: scattered, Goal: 2},
	} {
		calls := []string{"({n}, {from}, {to}, {via})", "({from}, {via}, {to}, {n})"}
		if len(p.Pegs) == 3 && p.Pegs[0] == "A" {
			calls = append(calls, "({n}, {from}, {to})")
		}
		for _, call := range calls {
			for _, baseZero := range []bool{false, true} {
				s, err := solver.New(p, solver.Options{BaseZero: baseZero, Call: fmt.Sprint("solve", len(list), call)})
				if err != nil {
					t.Fatal(err)
				}
				recording, _ := s.Record(trace.Focus{})
				run, _ := notation.RunOf(recording)
				told, err := story.OfHanoi(recording, run)
				if err != nil {
					t.Fatal(err)
				}
				list = append(list, narrator.OfHanoi(words.English, told, run))
			}
		}
	}
	return list
}

// A harness is a program in testdata, with holes for the listings of one language and the calls that start them.
type harness struct {
	language     listing.Language
	file         string
	letter, list string // how it writes a peg of one letter, and several pegs
	commands     [][]string
	slow         bool // its compiler takes seconds, so only CI runs it
}

var harnesses = []harness{
	{listing.C, "harness.c", "'%s'", "%q", [][]string{{"cc", "-o", "harness", "harness.c"}, {"./harness"}}, false},
	{listing.Python, "harness.py", "%q", "%q", [][]string{{"python3", "harness.py"}}, false},
	{listing.Java, "harness.java", "'%s'", "new Pegs(%q)", [][]string{{"javac", "-version"}, {"java", "harness.java"}}, true},
	{listing.Go, "harness.go", "%q", "%q", [][]string{{"go", "run", "harness.go"}}, true},
}

// firstCall returns the statement that starts a run.
func (h harness) firstCall(run *notation.Run) string {
	p := run.Puzzle
	literals := make([]string, len(p.Pegs))
	for peg, name := range p.Pegs {
		literals[peg] = fmt.Sprintf(h.letter, name)
		if len(name) > 1 {
			literals[peg] = fmt.Sprintf("%q", name)
		}
	}
	call := run.Call.Text(literals, p.Task())
	if len(p.Pegs) > 3 {
		spares := notation.Argument(literals, p.Task(), notation.Via)
		call = strings.Replace(call, spares, fmt.Sprintf(h.list, "BC"), 1)
	}
	return call + h.language.EndStatement()
}

// source returns one program that makes all the runs in turn.
func (h harness) source(t *testing.T, runs []*narrator.Hanoi) string {
	var functions, calls strings.Builder
	for i, s := range runs {
		l, err := listing.New(s.Run, h.language, listing.Textbook(words.English))
		if err != nil {
			t.Fatal(err)
		}
		ownNames := strings.NewReplacer("gather(", fmt.Sprint("gather", i, "("), "allowed(", s.Run.Puzzle.Rules.String()+"(")
		for _, f := range []*listing.Function{l.Hanoi, l.Gather} {
			if f != nil {
				fmt.Fprintln(&functions, ownNames.Replace(strings.Join(f.Lines, "\n")))
			}
		}
		fmt.Fprintln(&calls, ownNames.Replace(h.firstCall(s.Run)))
	}
	template, err := os.ReadFile("testdata/" + h.file + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer("FUNCTIONS", functions.String(), "CALLS", calls.String()).Replace(string(template))
}

// output builds and runs a source, and returns what it prints.
func (h harness) output(t *testing.T, source string) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, h.file), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	last := ""
	for _, args := range h.commands {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir = dir
		printed, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, printed)
		}
		last = string(printed)
	}
	return last
}

// solversMoves returns what the listings of some runs must print.
func solversMoves(runs []*narrator.Hanoi) string {
	var text strings.Builder
	for _, s := range runs {
		pegs := s.Run.Puzzle.Pegs
		timeline, _ := s.Timeline(false, nil, nil)
		for _, stop := range timeline.Stops[1:] {
			move := stop.Part().Move
			fmt.Fprintln(&text, pegs[move.From], ">", pegs[move.To])
		}
	}
	return text.String()
}

func TestListingsRunAndPrintTheSolversMoves(t *testing.T) {
	inCI := os.Getenv("CI") == "true"
	for _, h := range harnesses {
		t.Run(h.file, func(t *testing.T) {
			t.Parallel()
			if h.slow && !inCI {
				t.Skip("it is slow; set CI=true to run it")
			}
			if _, err := exec.LookPath(h.commands[0][0]); err != nil && !inCI {
				t.Skip(err)
			}
			runs := stories(t)
			got := h.output(t, h.source(t, runs))
			want := solversMoves(runs)
			if got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestTheMarkedLineIsTheOneThatRuns(t *testing.T) {
	for _, s := range stories(t) {
		l, _ := listing.New(s.Run, listing.Pseudo(words.English), listing.Textbook(words.English))
		timeline, _ := s.Timeline(true, nil, nil)
		for i, stop := range timeline.Stops {
			f := l.At(stop)
			line := f.Running
			want := ""
			switch next := stop.Step + 1; {
			case stop.Final:
				continue
			case stop.Kind == story.Move || stop.Kind == story.Resume && next < len(stop.Call.Parts) && stop.Call.Parts[next].Call == nil:
				want = "move disc"
			case stop.Kind == story.Enter && stop.Call.Form == story.Nothing:
				want = "return"
			case stop.Kind == story.Enter:
				want = "):"
			default:
				continue
			}
			if !strings.Contains(f.Lines[line], want) {
				t.Errorf("%s, stop %d: %q is marked, want %q", s.Label(s.Root()), i, f.Lines[line], want)
			}
		}
	}
}

func TestTheCallerWaitsAtItsCall(t *testing.T) {
	s := stories(t)[0]
	l, _ := listing.New(s.Run, listing.Python, listing.Textbook(words.English))
	timeline, _ := s.Timeline(false, nil, nil)
	for move, want := range map[int]string{1: "source, spare, target)", 3: "spare, target, source)", 12: "spare, target, source)"} {
		if m := l.At(timeline.Stops[move]); !strings.HasSuffix(m.Lines[m.Waiting], want) {
			t.Errorf("at move %d the caller waits at %q", move, m.Lines[m.Waiting])
		}
	}
	if m := l.At(timeline.Stops[8]); m.Waiting != listing.NoLine || m.Labels[m.Running] != 1 {
		t.Errorf("the first call has %+v", m)
	}
}
