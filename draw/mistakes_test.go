package draw

import (
	"errors"
	"io"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// edges returns values of a type that a caller might pass by mistake, and a sound one.
func edges(t *testing.T, of reflect.Type) (values []reflect.Value) {
	folded := &trace.Trace{Events: []trace.Event{{Call: &trace.Call{Name: "f", Fold: &trace.Fold{}, Returned: true}}}}
	solved := must(solver.New(puzzle.New(2), solver.Options{}))(t)
	// Its call fits neither its function nor its source.
	program := trace.Program{Language: "python", Source: "x", Ending: trace.Ending{How: trace.Runaway, At: 9},
		Functions: []trace.Function{{Name: "f", First: 4, Last: 2, Parameters: []string{"self", "a", "b"}}}}
	edited := &trace.Trace{About: program.About(), Events: []trace.Event{{At: 7, Call: &trace.Call{Name: "f", Args: []trace.Value{"", `"`},
		Returned: true, Detail: &trace.Detail{Function: 4, Objects: []int{1}, Outcome: trace.Outcome{After: []string{"", "]", "3"}}}}}}}
	for _, v := range []any{
		edited, Exercises{Recursion: edited}, Exercises{Recursion: folded}, Options{Args: []string{"b"}}, Options{Work: "1", Repeats: true},
		Options{Args: []string{"self"}, Order: true},
		-1, 2, 65, puzzle.Peg(-1), puzzle.Peg(4), puzzle.Peg(9), big.NewInt(-1), big.NewInt(2), puzzle.Tower(7, 5), puzzle.Rules(7),
		puzzle.New(2), puzzle.Puzzle{Rules: puzzle.Cyclic}, puzzle.Puzzle{Pegs: make([]string, 9), Goal: 9},
		puzzle.Move{Disc: 70, From: -1, To: 9}, puzzle.Task{N: -1, From: 9, To: 9, Via: []puzzle.Peg{9}}, puzzle.Task{Gather: true, To: -1},
		folded, new(trace.Trace), run{n: 2}.trace(t), new(trace.Call), new(trace.Action), trace.Focus{Depth: -1, First: big.NewInt(1)},
		solved, new(solver.Solver), new(notation.Run), must(notation.NewRun(puzzle.New(2), 1, "", 0))(t),
		must(notation.ParseCall(notation.DefaultCall))(t), must(notation.ParseMove("{step}{from}{to}"))(t),
		new(check.Checker), new(check.Report), check.Options{Puzzles: []puzzle.Puzzle{{}}},
		PNG, HTML, PDF, Text, TreeKind, AnimateKind, Options{FPS: -1}, new(Output), new(FrameSet),
		NewReplayed(edited), NewReplayedSolution(new(solver.Solver)), new(Replayed),
		Attempt{Puzzle: puzzle.New(2), Moves: []puzzle.Move{{To: 9}}, Stop: 5},
		Exercises{Puzzle: puzzle.New(2), Record: func(puzzle.Puzzle, trace.Focus) (*trace.Trace, error) { return nil, nil }},
	} {
		if reflect.TypeOf(v) == of {
			values = append(values, reflect.ValueOf(v))
		}
	}
	for _, v := range []any{t.Context(), io.Discard, strings.NewReader("A to B"), new(trace.Recorder)} { // nil is no honest mistake here
		if reflect.TypeOf(v).AssignableTo(of) && of.NumMethod() > 0 {
			return []reflect.Value{reflect.ValueOf(v)}
		}
	}
	return append(values, reflect.Zero(of))
}

func TestHonestMistakesDoNotPanic(t *testing.T) {
	t.Parallel()
	functions := []any{
		Animate, Frames, Slides, Tree, Explain, Sheet, Worksheet, Replay, FrameCount, solver.New, check.New,
		notation.NewRun, notation.RunOf,
		notation.Argument, puzzle.New, puzzle.Tower, puzzle.ParsePosition, puzzle.ValidateNames, trace.ValueOf, recognise.Find,
	}
	for _, receiver := range []any{
		puzzle.Position{}, puzzle.Puzzle{}, puzzle.Classic, new(trace.Trace), new(trace.Recorder), new(solver.Solver), new(notation.Run),
		notation.Call{}, notation.Move{}, new(check.Checker), new(check.Report), new(Output), new(FrameSet), TreeKind, PNG,
		new(Replayed),
	} {
		for method := range reflect.TypeOf(receiver).Methods() {
			if method.Name != "Fill" {
				functions = append(functions, method.Func.Interface())
			}
		}
	}
	for _, function := range functions {
		f := reflect.ValueOf(function)
		calls := [][]reflect.Value{nil}
		for i := range f.Type().NumIn() {
			var longer [][]reflect.Value
			for _, v := range edges(t, f.Type().In(i)) {
				if run, is := v.Interface().(*notation.Run); is && run == nil { // no function returns one without saying so
					continue
				}
				for _, args := range calls {
					longer = append(longer, append(slices.Clone(args), v))
				}
			}
			calls = longer
		}
		for _, args := range calls {
			if fault := panicOf(f, args); fault != nil {
				t.Errorf("%s%+v: %v", f.Type(), args, fault)
				break
			}
		}
	}
}

func panicOf(f reflect.Value, args []reflect.Value) (fault any) {
	defer func() { fault = recover() }()
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	for _, result := range call(args) {
		if result.Kind() == reflect.Func && result.Type().CanSeq() {
			result.Seq()(func(reflect.Value) bool { return true })
		} else if result.Kind() == reflect.Func {
			result.Seq2()(func(_, _ reflect.Value) bool { return true })
		}
	}
	return nil
}

func TestFrameCountOfFewStates(t *testing.T) {
	t.Parallel()
	for states, want := range map[int64]int64{0: 0, 1: 1, 2: 19} {
		if got := must(FrameCount(big.NewInt(states), Options{}))(t); got.Int64() != want {
			t.Errorf("%d states have %d frames", states, got)
		}
	}
}

func TestRemediesCanWork(t *testing.T) {
	t.Parallel()
	depth := func(d int) Options { return Options{Focus: trace.Focus{Depth: d}} }
	for _, c := range []struct {
		recording *trace.Trace
		format    Format
		Options
		want []Remedy
	}{
		{shaped(2048), PNG, depth(1), []Remedy{{Unset, DepthOption}}},
		{shaped(2048), Text, depth(0), nil},
		{shaped(1, 2, 1100), Text, depth(0), []Remedy{{Set, DepthOption}}},
		{shaped(1, 2, 1100), SVG, depth(2), []Remedy{{Lower, DepthOption}, {Unset, DepthOption}}},
	} {
		_, err := Tree(c.recording, c.format, c.Options)
		if p, ok := errors.AsType[*Problem](err); !ok || !slices.Equal(p.Remedies, c.want) || p.Limit.Int64() != MaxCalls ||
			p.Count.Int64() <= MaxCalls {
			t.Errorf("%s at depth %d: got %#v", c.format, c.Focus.Depth, err)
		}
	}
	if _, err := Tree(shaped(2048), PNG, depth(0)); err != nil {
		t.Errorf("the remedy fails: %v", err)
	}
}
