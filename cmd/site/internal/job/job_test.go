package job

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"github.com/hanoi/hanoi/trace/program"
)

func TestEveryProductTakesAllTheControls(t *testing.T) {
	for _, p := range slices.Concat(Views, Downloads) {
		r := Request{Product: p.Name, Subject: Hanoi, Discs: "2", Pegs: "A,B,C,D", Code: "c", Depth: "1", Theme: "dark", Lang: "fr"}
		result := Make(t.Context(), r, Host{})
		if result.Failure != "" || len(result.Data) == 0 {
			t.Errorf("%s: %s", result.Command, result.Messages)
		}
	}
}

func TestTheZipHasTheLessonAndNoInput(t *testing.T) {
	saved, err := os.ReadFile("../../../../testdata/traces/v1-program-memo.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	result := Make(t.Context(), Request{Product: "hanoi-lesson.zip", Subject: Trace, Name: "saved.jsonl", File: saved}, Host{})
	archive, err := zip.NewReader(bytes.NewReader(result.Data), int64(len(result.Data)))
	if err != nil {
		t.Fatal(err, result.Messages)
	}
	top, _ := fs.Glob(archive, "*")
	if _, err := fs.Stat(archive, "hanoi-lesson/player.html"); err != nil || len(top) != 1 {
		t.Errorf("it has %v: %v", top, err)
	}
}

func TestAShellReadsTheCommandAsItWasRun(t *testing.T) {
	r := Request{Subject: Python, Name: "week 3.py", Entry: ` f("it's", $x) `, Input: "a b\n\n-n", Flags: `--title "Zoë *"`}
	args, err := r.args(Views[0])
	want := []string{"animate", "--run", "week 3.py", "--entry", `f("it's", $x)`, "--input", "a b", "--input", "", "--input", "-n",
		"-o", "player.html", "--title", "Zoë *"}
	if err != nil || !slices.Equal(args, want) {
		t.Fatalf("got %q, %v", args, err)
	}
	if read, _ := shellquote.Split(commandLine(args)); !slices.Equal(read[1:], want) {
		t.Errorf("%s is read as %q", commandLine(args), read)
	}
}

func TestBadFurtherOptionsAreRefused(t *testing.T) {
	for flags, want := range map[string]string{
		`--title "open`: "close each quote",
		"-o other.html": "leave -o and --help out",
		"--help":        "leave -o and --help out",
		"--nonsense":    "--nonsense",
	} {
		result := Make(t.Context(), Request{Product: "player.html", Subject: Hanoi, Discs: "1", Flags: flags}, Host{})
		if result.Failure != Refused || !strings.Contains(result.Messages, want) {
			t.Errorf("%s: got %q, %s", flags, result.Failure, result.Messages)
		}
	}
}

func TestOnlyTheEditorsProgramIsRun(t *testing.T) {
	r := &runner{request: Request{Subject: Trace, File: []byte("print(1)")}}
	if _, err := r.Record(t.Context(), "a.py", program.Options{}); err == nil || !strings.Contains(err.Error(), "leave --run out") {
		t.Errorf("got %v", err)
	}
}

func TestAFaultOfAChangedCopyIsNotPointedOut(t *testing.T) {
	var ran []string
	fails := func(_ context.Context, s program.Script, _, stderr io.Writer) (program.ScriptEnd, error) {
		ran = slices.Collect(maps.Values(s.Files))
		_, err := io.WriteString(stderr, "SyntaxError")
		return program.ScriptEnd{}, err
	}
	r := &runner{request: Request{Subject: Python, File: []byte("own")}, interpreter: fails}
	_, err := r.Record(t.Context(), "a.py", program.Options{Source: "changed"})
	if !slices.Contains(ran, "changed") || slices.Contains(ran, "own") {
		t.Error("it has not run the copy")
	}
	if err == nil || r.failure != "" {
		t.Errorf("got %v, with the failure %q", err, r.failure)
	}
}

func TestAProgramsFaultGetsItsPhraseAndLine(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	const f = "def f(n):\n    return n and f(n - 1)\n"
	for _, c := range []struct {
		text    string
		failure Failure
		line    int
	}{
		{f + "f(3", AtLine, 3},
		{f + "g(3)", AtLine, 3},
		{f, NeedsCall, 0},
		{f + "f(int(input()))", NeedsInput, 0},
		{"import none_of_pythons\n" + f, NoLibrary, 1},
		{"print(1)", Refused, 0},
		{"int f(int n)\n{\n  return f(n - 1);\n}", OtherLanguage, 1},
		{"#include <iostream>\nusing namespace std;", OtherLanguage, 2},
		{"public class Towers {\n}", OtherLanguage, 1},
	} {
		path := filepath.Join(t.TempDir(), "mine.py")
		os.WriteFile(path, []byte(c.text), 0o666)
		_, err := program.Record(t.Context(), path, program.Options{})
		fault, isRefusal := errors.AsType[*program.Error](err)
		if !isRefusal {
			t.Fatalf("%q: %v", c.text, err)
		}
		r := &runner{request: Request{File: []byte(c.text)}}
		if r.failureOf(fault) != c.failure || lineOf(fault) != c.line {
			t.Errorf("%q: got %q at line %d", c.text, r.failureOf(fault), lineOf(fault))
		}
	}
}

func TestOpenTellsFilesApart(t *testing.T) {
	for name, want := range map[string]Result{
		"a.PY":    {Subject: Python, Name: "a.py"},
		"a.jsonl": {Subject: Trace, Name: "a.jsonl"},
		"a.cpp":   {Failure: OtherLanguage},
		"a.ipynb": {Failure: Refused},
	} {
		got := Open(name, []byte("x = 1\n"))
		if got.Subject != want.Subject || got.Name != want.Name || got.Failure != want.Failure {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
