package cli

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/font/gofont/goitalic"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// sampleValues has a value other than the default for each flag that takes one. A flag with choices needs none:
// it gets the first that is not its default.
var sampleValues = map[string]string{
	"discs": "3", "pegs": "X,Y,Z", "from": "B", "to": "B", "start": "2/1/", "call": "f({n},{from},{via},{to})",
	"format": "{to} {from}", "roles": "a,b,c", "words": "words.toml",
	"run": "sort.py", "trace": "sort.jsonl", "args": "1", "work": "1", "data": "none",
	"depth": "1", "range": "2-3", "code": "c", "hide": "legend", "questions": "bug", "seed": "5", "versions": "2",
	"title": "Mine", "theme": "dark", "background": "#fff8e0", "accent": "7a0019", "font": "own.ttf", "size": "700x400",
	"delay": "500ms", "hold": "1s", "fps": "50", "plays": "2",
	"gradebook": "grades.csv", "feedback": "notes", "points": "illegal=2",
}

func sampleArgs(t *testing.T, f *flagSpec) []string {
	if f.isSwitch() {
		return []string{"--" + f.name}
	}
	if value, ok := sampleValues[f.name]; ok {
		return []string{"--" + f.name, value}
	}
	for _, choice := range f.choices {
		if choice != f.usual {
			return []string{"--" + f.name, choice}
		}
	}
	t.Fatalf("add --%s to sampleValues", f.name)
	return nil
}

// sampleSettings has what some flags need beside them to have an effect. The others get "-n 2".
var sampleSettings = map[string]string{
	"depth":   "-n 3 --depth 2",
	"args":    "--trace fib.jsonl",
	"repeats": "--trace fib.jsonl",
	"work":    "--trace fib.jsonl",
	"data":    "--trace typed.jsonl",
	"points":  "-n 2 --gradebook grades.csv",
}

// replacesDiscs are flags that stand in the place of -n.
var replacesDiscs = []string{"trace", "symbolic"}

// testedElsewhere are flags that change where the output goes, that only the Runner sees, or that need a course system's files.
var testedElsewhere = []string{"roster", "column", "output", "quiet",
	"input", "function", "time-limit", "memory-limit", "encoding", "entry", "with", "root"}

// An effectCase is a command line to which each flag of its command is added in turn.
type effectCase struct {
	line    string
	refused string // the flags that must be refused there
	silent  string // those whose sample value is accepted there, and changes nothing
}

const (
	pictureFlags = "text font size "
	colourFlags  = "theme background accent "
	paceFlags    = "delay hold fps no-motion plays "
)

var effectCases = []effectCase{
	{line: "animate --size 640x360 --delay 300ms"},
	{line: "animate -o x.html", refused: "fps plays"},
	{line: "frames --size 640x360 --range 1"},
	{line: "tree"},
	{line: "tree -o x.dot", refused: pictureFlags + "hide sideways data", silent: "roles"},
	{line: "tree -o x.txt", refused: pictureFlags + colourFlags + "hide sideways data", silent: "roles"},
	{line: "tree -o x.svg"},
	{line: "explain --size 640x360"},
	{line: "slides"},
	{line: "deck -o x.pdf"},
	{line: "sheet"},
	{line: "sheet -o x.txt", refused: colourFlags + "font paper data"},
	{line: "worksheet"},
	{line: "moves", refused: "run call"},
	{line: "trace"},
	{line: "words"},
	{line: "check answer.txt other.txt", refused: pictureFlags + colourFlags + paceFlags + "title", silent: "roles call"},
	{line: "check answer.txt -o x.gif --size 640x360 --delay 300ms", refused: "run", silent: "roles details"},
	{line: "check answer.txt -o x.png --size 640x360", refused: paceFlags + "run", silent: "roles details"},
}

func TestEachFlagChangesTheOutputOrIsRefused(t *testing.T) {
	t.Parallel()
	inputs := folder{
		"sort.jsonl":  projectFile(t, "testdata/traces/v1-sort.jsonl"),
		"fib.jsonl":   []byte(fibonacciTrace),
		"typed.jsonl": projectFile(t, "testdata/traces/v1-typed-sum.jsonl"),
		"sort.py":     nil,
		"own.ttf":     goitalic.TTF,
		"words.toml":  []byte("[replace]\ndisc = 'ring'"),
		"answer.txt":  []byte("Hi\nA > B\nA > B\nB > C\n"),
		"other.txt":   []byte("A > B\nA > C\nB > C\n"),
	}
	runner := fakeRunner{trace: recordedProgram(t)}
	for _, test := range effectCases {
		t.Run(test.line, func(t *testing.T) {
			t.Parallel()
			test.check(t, func(more []string) outcome {
				args := append(strings.Fields(test.line), more...)
				return inputs.hanoiWith(t.Context(), Env{Args: args, Programs: runner})
			})
		})
	}
}

// fibonacciTrace has a repeated call, and two arguments to choose from.
const fibonacciTrace = `{"call":"f","args":[2,"x"]}
{"call":"f","args":[1,"x"]}
{"return":1}
{"call":"f","args":[1,"x"]}
{"return":1}
{"return":2}
`

func recordedProgram(t *testing.T) *trace.Trace {
	recorded, err := trace.Read(bytes.NewReader(projectFile(t, "testdata/traces/v1-program-generator.jsonl")))
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

func (test effectCase) check(t *testing.T, runWith func(args []string) outcome) {
	c, _ := findCommand(strings.Fields(test.line)[0])
	without := map[string]outcome{} // by setting
	for _, f := range c.flags() {
		if slices.Contains(testedElsewhere, f.name) {
			continue
		}
		setting := cmp.Or(sampleSettings[f.name], "-n 2")
		if c.id == forWords {
			setting = ""
		}
		if _, ok := without[setting]; !ok {
			without[setting] = runWith(strings.Fields(setting))
		}
		usual := without[setting]
		args := sampleArgs(t, f)
		if !slices.Contains(replacesDiscs, f.name) {
			args = append(strings.Fields(setting), args...)
		}
		got := runWith(args)

		mustRefuse := slices.Contains(strings.Fields(test.refused), f.name)
		mustChange := !mustRefuse && !slices.Contains(strings.Fields(test.silent), f.name)
		switch {
		case usual.status > WrongAnswer:
			t.Errorf("%s fails without --%s: %s", setting, f.name, usual.stderr)
		case mustRefuse != (got.status == BadUsage):
			t.Errorf("%v: status %d, %s", args, got.status, got.stderr)
		case got.status == IOFault && c.id != forCheck: // check says so of an answer that the flag makes unreadable
			t.Errorf("%v fails: %s", args, got.stderr)
		case mustChange && got.sameOutput(usual):
			t.Errorf("%v changes nothing", args)
		}
	}
}

func TestTheFlagsOfAProgramReachTheRunner(t *testing.T) {
	var got program.Options
	runner := fakeRunner{trace: recordedProgram(t), seen: func(_ Submission, o program.Options) { got = o }}
	args := strings.Fields("trace --run f.py --input 1 --input 2 --function f,g --time-limit 3s " +
		"--memory-limit 20MiB --encoding gbk --entry f(2) --with a.py --with b.py -- --own x")
	folder{"f.py": nil, "a.py": nil, "b.py": nil}.hanoiWith(t.Context(), Env{Args: args, Programs: runner})
	want := program.Options{
		Input:       []string{"1", "2"},
		Args:        []string{"--own", "x"},
		Functions:   []string{"f", "g"},
		TimeLimit:   3 * time.Second,
		MemoryLimit: 20 << 20,
		Encoding:    "gbk",
		Entry:       "f(2)",
		With:        []string{"a.py", "b.py"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	for _, flag := range []string{"--input 1", "--function f", "--time-limit 3s", "--memory-limit 1GB", "--encoding gbk",
		"--entry f()", "--with a.py", "--root 1"} {
		folder{}.wantRefusal(t, "tree "+flag, "without --run")
	}
}
