package program_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/program"
)

const samples, examples = "../../testdata/programs/", "../../examples/programs/"

func sampleFiles(t *testing.T) []string {
	var files []string
	for _, pattern := range []string{samples + "*", samples + "recording/*", samples + "data/*", samples + "kinds/*", examples + "*"} {
		found, _ := filepath.Glob(pattern)
		files = append(files, slices.DeleteFunc(found, func(file string) bool { return !program.CanRun(file) })...)
	}
	if len(files) == 0 {
		t.Fatal("no samples")
	}
	return files
}

// An expectation is a row of expected.json.
type expectation struct {
	File, Stdin, Function, Ends string
	Calls                       int
	Depth                       int      `json:"max_depth"`
	First                       []string `json:"first_args"`
	Hanoi, Legal                bool
	Moves                       [][2]string
}

func expectations(t *testing.T) (rows []expectation) {
	text, _ := os.ReadFile(samples + "expected.json")
	if err := json.Unmarshal(text, &rows); err != nil {
		t.Fatal(err)
	}
	return rows
}

func sampleInput(t *testing.T, file string) []string {
	for _, row := range expectations(t) {
		if samples+row.File == file {
			return strings.Fields(row.Stdin)
		}
	}
	return nil
}

var recordings sync.Map // a file to the function that records it once

func recordSample(t *testing.T, file string) *trace.Trace {
	t.Helper()
	need(t, file)
	if strings.HasPrefix(file, examples) && filepath.Ext(file) == ".py" && exec.Command("python3", "-c", "list[int]").Run() != nil {
		t.Skip("the examples' annotations need Python 3.9")
	}
	if strings.Contains(file, "numpy") {
		lacks(t, exec.Command("python3", "-c", "import numpy").Run())
	}
	options := program.Options{Input: sampleInput(t, file), TimeLimit: time.Minute}
	record := func() (*trace.Trace, error) { return program.Record(t.Context(), file, options) }
	once, _ := recordings.LoadOrStore(file, sync.OnceValues(record))
	tr, err := once.(func() (*trace.Trace, error))()
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

func TestSamples(t *testing.T) {
	t.Parallel()
	for _, want := range expectations(t) {
		t.Run(want.File, func(t *testing.T) {
			t.Parallel()
			tr := recordSample(t, samples+want.File)
			want.checkCalls(t, tr)
			want.checkMoves(t, tr)
		})
	}
}

func (want expectation) checkCalls(t *testing.T, tr *trace.Trace) {
	depth := 0
	var names []string
	for level, c := range tr.Calls() {
		if depth == 0 && !slices.Equal(spelled(c.Args), want.First) {
			t.Errorf("the first arguments are %q, want %q", spelled(c.Args), want.First)
		}
		depth = max(depth, level+1)
		if !slices.Contains(names, c.Name) {
			names = append(names, c.Name)
		}
	}
	calls := countCalls(tr)
	if want.Calls > 0 && (calls != want.Calls || depth != want.Depth) || strings.Join(names, ",") != want.Function {
		t.Errorf("%d calls of %v, %d deep; want %+v", calls, names, depth, want)
	}
	if how := tr.Program().Ending.How; string(how) != strings.TrimPrefix(want.Ends, "normally") {
		t.Errorf("it ends with %q, want %s", how, want.Ends)
	}
}

func countCalls(tr *trace.Trace) (calls int) {
	for _, c := range tr.Calls() {
		if !c.Detail.Resumed {
			calls++
		}
	}
	return calls
}

func (want expectation) checkMoves(t *testing.T, tr *trace.Trace) {
	h, _ := recognise.Find(tr, "")
	if (h != nil) != want.Hanoi {
		t.Fatalf("read as Hanoi: %v", h != nil)
	}
	if h == nil {
		return
	}
	var moves [][2]string
	eachEvent(nil, h.Trace.Events, func(_ *trace.Call, e trace.Event) {
		if e.Action != nil {
			moves = append(moves, [2]string(spelled(e.Action.Args)[1:]))
		}
	})
	begins := len(moves) >= len(want.Moves) && slices.Equal(moves[:len(want.Moves)], want.Moves)
	if !begins || want.Legal && len(moves) != 1<<h.Run.Puzzle.Discs()-1 {
		t.Errorf("the moves are %.20v, want %v", moves, want.Moves)
	}
	if !want.Legal && h.Textbook {
		t.Error("a wrong program passes for the textbook's")
	}
}

func TestSavingLosesNothingOfASample(t *testing.T) {
	t.Parallel()
	for _, file := range sampleFiles(t) {
		if notComparable[filepath.Base(file)] == "" {
			t.Run(filepath.Base(file), func(t *testing.T) { checkSaving(t, recordSample(t, file)) })
		}
	}
}

func checkSaving(t *testing.T, tr *trace.Trace) {
	var first, second bytes.Buffer
	tr.Write(&first)
	back, err := trace.Read(bytes.NewReader(first.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	back.Write(&second)
	if first.String() != second.String() || outline(back.Events) != outline(tr.Events) || !slices.Equal(states(back), states(tr)) {
		t.Error("the saved trace reads differently")
	}
}

// states writes the first states of a trace, each with the digest of all that it reaches.
func states(tr *trace.Trace) (all []string) {
	const most = 300
	add := func(s *trace.State) {
		if s != nil && len(all) < most {
			var items []data.Item
			for _, v := range slices.Concat(s.Variables, s.Shared) {
				items = append(items, s.Item(v.Value))
			}
			digest, _ := data.Sum(items...)
			all = append(all, fmt.Sprint(s.Variables, s.Shared, digest))
		}
	}
	eachEvent(nil, tr.Events, func(_ *trace.Call, e trace.Event) {
		add(e.State)
		if e.Call != nil {
			add(e.Call.Detail.Start)
			add(e.Call.Detail.Final)
		}
	})
	return all
}

// described writes a state's own and shared variables.
func described(tr *trace.Trace, s *trace.State) string {
	var parts []string
	for _, v := range slices.Concat(s.Variables, s.Shared) {
		parts = append(parts, v.Name+"="+s.Item(v.Value).Spell(tr.Program().Language, 60))
	}
	return strings.Join(parts, " ")
}

// diary writes each call with its caller's state and its own, each helper's step, and each call's last state.
func diary(tr *trace.Trace) string {
	var text strings.Builder
	eachEvent(nil, tr.Events, func(_ *trace.Call, e trace.Event) {
		switch {
		case e.Action != nil:
			fmt.Fprintf(&text, "after %s: %s\n", tr.Program().Sites[e.Site-1].Text, described(tr, e.State))
		case e.Call != nil && e.Call.Returned:
			d := e.Call.Detail
			fmt.Fprintf(&text, "[%s] calls %s [%s] ends [%s]\n",
				described(tr, e.State), e.Call.Name, described(tr, d.Start), described(tr, d.Final))
		}
	})
	return text.String()
}

func TestWhatIsRecordedOfSamples(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]struct {
		calls  int
		output string
		has    []string // in the outline or the diary
	}{
		"recording/stars.py":               {output: "*\n**\n***\n"},
		"recording/Invierte.java":          {output: "los a\n"},
		"recording/print_after.c":          {has: []string{`"1"@5} "2"@5} "3"@5}`}},
		"recording/digits.py":              {has: []string{"[n=47 last=2] calls digit_sum [n=47]"}},
		"recording/dict_order.py":          {has: []string{"spend({'tea': 3, 'bun': 2, 'jam': 5})"}},
		"recording/repr_counts.py":         {output: "[1, 2, 3]\n", has: []string{"Box.issued=3"}},
		"recording/rewrap_stdout.py":       {calls: 4, has: []string{`{"3"@5 f(2)`}},
		"recording/freopen.c":              {calls: 4},
		"recording/unread_pointer.c":       {calls: 3, output: "ok\n", has: []string{"f(2,?)"}},
		"recording/big_set.py":             {calls: 109},
		"recording/bigint.py":              {has: []string{"=331627509245063324117539338057", "...[5736]"}},
		"recording/long_change.py":         {calls: 4, has: []string{"0, 0, 1, 1, 1],99"}},
		"recording/tree_slots.py":          {has: []string{"height(Knot(key=8))@9{height(Knot(key=4))"}},
		"recording/T.java":                 {has: []string{"[this=T{v=3}] calls sum [this=T{v=4}]"}},
		"recording/tree_find.py":           {has: []string{"find(None,6)@10=None"}},
		"recording/numpy_minor.py":         {has: []string{"det([[3, 2], [1, 4]])"}},
		"recording/closure_steps.py":       {has: []string{"[n=2 steps=[1, 2]]", "[n=2 steps=[2]]"}},
		"recording/global_cursor.py":       {has: []string{"calls value [at=3 tokens="}},
		"recording/Reader.java":            {has: []string{`calls depth [text="(()())" at=3]`}},
		"recording/abandoned_generator.py": {calls: 15, has: []string{"place(5,[])@9"}},
		"recording/lambda_table.py":        {calls: 4},
		"recording/latin1.py":              {output: "größe\ngröße\ngröße\n3\n"},
		"recording/gbk.py":                 {output: "移动\n移动\n移动\n3\n"},
		"data/Sorts.java":                  {has: []string{"after merge(a, lo, mid, hi): a={1, 2, 5, 7, 8, 3, 6, 4} lo=0 hi=3 mid=1"}},
		"data/array_sum.c":                 {has: []string{"sum({7, 3, 9},3)@8{sum({3, 9},2)@4{sum({9},1)@4{sum({},0)"}},
		"data/list_length.c":               {has: []string{"[c=cell{item=6}] ends [c=cell{item=6} b=11]"}},
		"data/quick.cpp":                   {has: []string{"[v={17, 34, 26, 45, 71, 88, 63, 52} lo=0 hi=7 cut=3] calls order"}},
		"kinds/memory.c": {has: []string{"depth(Node{key=5})", "fill({7, 7},2,&2)", `spell("bc")`, "drop(Node{key=5})@", "ends [t=?]",
			`count(box{size=2, items={4, 9}, name="ab"},0)`, "rows({{1, 2}, {3, 4}},0)"}},
		"kinds/classes.cpp": {has: []string{"this=Tree{size=2}", "height(Node{key=2})", `shuffle("ab",0,{})`, "known={2: 1}",
			"calls value [this=Number{n=1}", "grow(1)@", "={0, 1}"}},
		"kinds/Flow.java": {has: []string{"[n=2 sign=1 kind=\"even\" unset=1 i=0 j=1", "ends [n=-1 seen",
			"this=Sum{...}", "[this=Leaf{n=2}", "seen={1=1}"}},
		"kinds/wrappers.py": {has: []string{"fib(2)@", "fib(1)@19=1 cached", "Leaf(n=2)", "Point(x=1, y=2)", "Colour.RED"}},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			tr := recordSample(t, samples+file)
			if calls := countCalls(tr); want.calls > 0 && calls != want.calls {
				t.Errorf("%d calls, want %d", calls, want.calls)
			}
			if output := outputOf(tr); want.output != "" && output != want.output {
				t.Errorf("it prints %q, want %q", output, want.output)
			}
			got := outline(tr.Events) + "\n" + diary(tr)
			for _, part := range want.has {
				if !strings.Contains(got, part) {
					t.Errorf("no %s in\n%.3000s", part, got)
				}
			}
		})
	}
}
