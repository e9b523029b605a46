package cli

import (
	"slices"
	"strings"
	"testing"
)

func TestALessonHasARecipeIfACallReturns(t *testing.T) {
	t.Parallel()
	const endless = `{"call":"f","args":[2]}` + "\n" + `{"call":"f","args":[3]}` + "\n"
	for recording, want := range map[string]bool{fibonacciTrace: true, endless: false} {
		got := folder{"run.jsonl": []byte(recording)}.hanoi("lesson --trace run.jsonl --size 640x360 --no-motion")
		for _, name := range []string{"recipe.gif", "explain.png", "explain.svg", "explain.pdf"} {
			has := slices.ContainsFunc(got.files.names(), func(path string) bool { return strings.HasSuffix(path, name) })
			if got.status != 0 || has != want {
				t.Errorf("%s is written: %v, for %s%s", name, has, recording, got.stderr)
			}
		}
	}
}

// BenchmarkLessonOfAMergeSort writes the whole lesson on a sort of 8 cells, from its trace.
func BenchmarkLessonOfAMergeSort(b *testing.B) {
	inputs := folder{"sort.jsonl": projectFile(b, "testdata/traces/typed-sort.jsonl")}
	for b.Loop() {
		if got := inputs.hanoi("lesson --trace sort.jsonl"); got.status != 0 {
			b.Fatal(got.stderr)
		}
	}
}
