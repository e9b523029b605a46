package main

import (
	"context"
	"maps"
	"path/filepath"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/cli"
	"github.com/hanoi/hanoi/cmd/internal/host"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

func sample(name string) string { return filepath.Join(project, "testdata/programs", name) }

// recordsOnce runs its program once, and then answers with the same trace.
type recordsOnce struct {
	host.Processes
	recorded *trace.Trace
}

func (r *recordsOnce) Record(ctx context.Context, file string, o program.Options) (*trace.Trace, error) {
	var err error
	if r.recorded == nil {
		r.recorded, err = r.Processes.Record(ctx, file, o)
	}
	return r.recorded, err
}

func TestAProgramsSavedTraceNeedsNoCompiler(t *testing.T) {
	t.Parallel()
	for _, name := range moreInCI("hanoi_swapped.py", "hanoi_lists.py", "subsets_generator.py", "chain_crash.c") {
		direct := newFolder(t, "python3", "cc")
		saved := newFolder(t)
		saved.hanoi("trace -o saved.jsonl --run", sample(name))
		runner := new(recordsOnce)
		direct.tryHanoiWith(runner, "trace -o saved.jsonl --run", sample(name))
		for _, line := range []string{"animate --no-motion --size 640x360", "tree -o x.svg", "sheet"} {
			fromProgram := direct.tryHanoiWith(runner, line+" --run", sample(name))
			fromFile := saved.tryHanoiWith(nil, line+" --trace saved.jsonl")
			if fromProgram.status != cli.Done || fromFile.status != cli.Done {
				t.Errorf("%s, %s: %s%s", name, line, fromProgram.messages, fromFile.messages)
			}
		}
		if !maps.Equal(direct.contents(), saved.contents()) {
			t.Errorf("%s: the saved trace draws other bytes", name)
		}
	}
}

func TestAMemoAndAMethodDoNotFoolRepeats(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "python3", "cc")
	f.contains("the memo", f.hanoi("tree -o - --repeats --args 1 --run", sample("stairs_memo.py")), "ways(6) = ", "earlier result: 3 calls")
	f.write("nodes.py", "class N:\n def __init__(s, *k): s.k = [*k]\n def size(self, d): return 1 + sum(k.size(0) for k in self.k)\n"+
		"N(N(), N(N())).size(0)")
	f.contains("the method", f.hanoi("tree -o - --repeats --run nodes.py"),
		"[self = N(...)] = 4", "#2] = 2\n", "1 of 4 calls") // the two leaves are in the same state
	f.write("pair.c", "struct P { int a; };\nvoid f(struct P p) { if (p.a--) { f(p); p.a = 0; f(p); } }\n"+
		"int main() { struct P p = {2}; f(p); }")
	f.contains("the struct", f.hanoi("tree -o - --repeats --run pair.c"), "f(P{a=1})\n", "2 of 5 calls")
	f.contains("the sort", f.hanoi("tree -o - --work items --run", filepath.Join(project, "examples/programs/mergesort.py")),
		"sort([5, 2]) (leaves [2, 5])", "8 + 8 + 8 + 8. In all: 32.")
}

func TestALongListThatIsHandedDownStillGetsQuestions(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "python3", "pdftotext")
	f.write("find.py", "def find(a, i): return i if a[i] == 3 else find(a, i + 1)\nfind(list(range(30)), 0)")
	f.hanoi("worksheet --questions returns,stack,resume --run find.py")
	f.contains("the key", f.run("pdftotext", "worksheet-key.pdf", "-"), "returns 3")
	refusal := f.tryHanoi("worksheet --questions prints --run find.py")
	f.contains("the refusal", refusal.messages, `no call that suits the question "prints"`)
}

func TestALessonFollowsHerProgram(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "python3", "pdftotext")
	f.hanoi("lesson -n 3 --no-motion --size 640x360 -o . --run", sample("hanoi_input.py"))
	for _, name := range []string{"slides", "tree", "explain", "sheet", "worksheet"} {
		f.contains(name, f.run("pdftotext", name+".pdf", "-"), "solve(")
	}
	f.contains("moves", f.hanoi("moves --input 2 --run", sample("hanoi_input.py")), "A > B\nA > C\nB > C\n")
	f.hanoi("slides --run", sample("hanoi_swapped.py"))
	f.contains("slides", f.run("pdftotext", "slides.pdf", "-"), "Move 3")
	for want, args := range map[string][]string{
		"--input":           {"--run", sample("hanoi_input.py")},
		`no function "nix"`: {"--run", sample("hanoi_lists.py"), "--function", "nix"},
		"use --trace":       {"--run", sample("expected.json")},
	} {
		f.contains("the refusal", f.tryHanoi("tree", args...).messages, want)
	}
}
