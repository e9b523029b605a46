package draw

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// outcome returns the bytes of a file, or else the text of its refusal.
func outcome(out *Output, err error) []byte {
	var file bytes.Buffer
	if err == nil {
		err = out.Write(context.Background(), &file)
	}
	if err != nil {
		return []byte(err.Error())
	}
	return file.Bytes()
}

func TestNoPictureOfAReplayedTraceChangesAnother(t *testing.T) {
	t.Parallel()
	depth := Options{Focus: trace.Focus{Depth: 1}}
	pictures := []func(*Replayed) (*Output, error){
		func(r *Replayed) (*Output, error) { return r.Tree(SVG, Options{}) },
		func(r *Replayed) (*Output, error) { return r.Tree(Text, Options{}) },
		func(r *Replayed) (*Output, error) { return r.Tree(SVG, depth) },
		func(r *Replayed) (*Output, error) { return r.Tree(SVG, Options{Repeats: true}) },
		func(r *Replayed) (*Output, error) { return r.Tree(SVG, Options{Args: []string{"1"}}) },
		func(r *Replayed) (*Output, error) { return r.Tree(SVG, Options{Work: "1", Order: true}) },
		func(r *Replayed) (*Output, error) { return r.Tree(SVG, Options{Call: "f({n}, {to}, {from})"}) },
		func(r *Replayed) (*Output, error) { return r.Explain(SVG, Options{}) },
		func(r *Replayed) (*Output, error) { return r.Animate(HTML, Options{Plain: true}) },
		func(r *Replayed) (*Output, error) { return r.Sheet(Text, Options{}) },
		func(r *Replayed) (*Output, error) { return r.Figure("code", SVG, Options{}) },
	}
	for name, recording := range map[string]*trace.Trace{
		"solver":      run{n: 3}.trace(t),
		"program":     saved(t, "v1-program-java-hanoi.jsonl"),
		"memo":        saved(t, "v1-program-memo.jsonl"),
		"long values": randomProgram(2),
	} {
		shared := NewReplayed(recording)
		var group sync.WaitGroup
		for i, picture := range pictures {
			alone := outcome(picture(NewReplayed(recording)))
			for range 2 {
				group.Go(func() {
					if !bytes.Equal(outcome(picture(shared)), alone) {
						t.Errorf("%s: picture %d differs when it shares the replay", name, i)
					}
				})
			}
		}
		group.Wait()
	}
}

func TestASolversRunIsRecordedOnceForEachFocus(t *testing.T) {
	t.Parallel()
	s := must(solver.New(puzzle.New(3), solver.Options{}))(t)
	r := NewReplayedSolution(s)
	for _, c := range []struct {
		kind   Kind
		format Format
		shared func(Format, Options) (*Output, error)
		alone  func(*trace.Trace, Format, Options) (*Output, error)
	}{
		{AnimateKind, HTML, r.Animate, Animate}, {SlidesKind, PPTX, r.SlidesAs, SlidesAs}, {SheetKind, PDF, r.Sheet, Sheet},
		{TreeKind, SVG, r.Tree, Tree}, {TreeKind, PDF, r.Tree, Tree}, {ExplainKind, SVG, r.Explain, Explain}, {DeckKind, PDF, r.Deck, Deck},
	} {
		recording := must(c.kind.Record(s, c.format, Options{}))(t)
		want := written(t, must(c.alone(recording, c.format, Options{}))(t))
		if !bytes.Equal(outcome(c.shared(c.format, Options{})), want) {
			t.Errorf("%s as %s differs", c.kind, c.format)
		}
	}
	if len(r.recordings) != 3 { // all of it, the top of the tree, and the first call's steps
		t.Errorf("it is recorded %d times", len(r.recordings))
	}
}

func TestAReplayedWithoutATraceRefuses(t *testing.T) {
	for _, r := range []*Replayed{nil, new(Replayed), NewReplayed(nil), NewReplayedSolution(nil)} {
		_, err := r.Tree(SVG, Options{})
		if _, ok := errors.AsType[*trace.Error](err); !ok {
			t.Errorf("got %v", err)
		}
	}
}
