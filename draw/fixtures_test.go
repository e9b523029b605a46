package draw

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/big"
	"os"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1")
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" {
		debug.SetGCPercent(400) // the tests keep little, and would spend a third of their time collecting
	}
	m.Run()
}

// panels are those that suit every run.
var panels = Panels()[:6]

const longNames = "Left tower,Middle tower,The right-hand tower"

// A run says what to solve. Its zero fields are the textbook's.
type run struct {
	n           int
	pegs, start string
	rules       puzzle.Rules
	baseZero    bool
	trace.Focus
}

func moves(first, last int64) trace.Focus {
	return trace.Focus{First: big.NewInt(first), Last: big.NewInt(last)}
}

// A fatal is a *testing.T or a *rapid.T.
type fatal interface {
	Helper()
	Fatal(...any)
}

func must[T any](value T, err error) func(fatal) T {
	return func(t fatal) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func (r run) puzzle(t fatal) puzzle.Puzzle {
	p := puzzle.New(r.n)
	p.Rules = r.rules
	if r.pegs != "" {
		p.Pegs = strings.Split(r.pegs, ",")
		p.Goal = puzzle.Peg(len(p.Pegs) - 1)
	}
	if r.start != "" {
		p.Start = must(puzzle.ParsePosition(r.start, len(p.Pegs)))(t)
	}
	return p
}

func (r run) record(p puzzle.Puzzle, f trace.Focus) (*trace.Trace, error) {
	s, err := solver.New(p, solver.Options{BaseZero: r.baseZero})
	if err != nil {
		return nil, err
	}
	return s.Record(f)
}

func (r run) trace(t fatal) *trace.Trace { return must(r.record(r.puzzle(t), r.Focus))(t) }

var variants = []run{
	{n: 3, rules: puzzle.Adjacent}, {n: 3, rules: puzzle.Cyclic}, {n: 2, rules: puzzle.Cyclic, pegs: longNames},
	{n: 5, pegs: "A,B,C,D"}, {n: 8, pegs: "A,B,C,D,E,F"}, {start: "4,1/3/2"}, {start: "2/1/5,4,3"},
}

// shaped records a recursion in which a call at each level makes so many calls.
func shaped(roots int, kids ...int) *trace.Trace {
	var rec trace.Recorder
	var call func(level, i int)
	call = func(level, i int) {
		rec.Call([]string{"even", "odd"}[level%2], level, strings.Repeat("ab", i%3*level))
		for k := 0; level < len(kids) && k < kids[level]-i%2; k++ {
			call(level+1, k)
		}
		if i%2 == 0 {
			rec.Print(fmt.Sprint("line ", level, i))
		}
		rec.Return([]int{level, i})
	}
	for i := range roots {
		call(0, 2*i)
	}
	return rec.Trace()
}

func saved(t fatal, name string) *trace.Trace {
	return must(trace.Read(bytes.NewReader(must(os.ReadFile("../testdata/traces/" + name))(t))))(t)
}

func written(t testing.TB, out *Output) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := out.Write(context.Background(), &file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// laidOut returns the film of a trace.
func laidOut(t fatal, recording *trace.Trace, o Options) *film {
	t.Helper()
	return must(o.film(NewReplayed(recording), AnimateKind, GIF))(t)
}

// decomposition returns the scene that Explain draws.
func decomposition(recording *trace.Trace, o Options) (*scene.Scene, error) {
	out, err := Explain(recording, PDF, o)
	if err != nil {
		return nil, err
	}
	page := *out.pages.scene(0)
	page.Scale /= pointsPerPixel
	return &page, nil
}
