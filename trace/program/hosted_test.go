package program_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace/program"
)

// pythonUnder returns an Interpreter whose root is a folder.
func pythonUnder(root string) program.Interpreter {
	return func(ctx context.Context, s program.Script, stdout, stderr io.Writer) (program.ScriptEnd, error) {
		moved := strings.NewReplacer("/hanoi/", filepath.ToSlash(root)+"/hanoi/")
		for path, text := range s.Files {
			os.MkdirAll(filepath.Dir(root+path), 0o777)
			os.WriteFile(root+path, []byte(moved.Replace(text)), 0o666)
		}
		cmd := exec.CommandContext(ctx, "python3")
		for _, arg := range s.Args {
			cmd.Args = append(cmd.Args, moved.Replace(arg))
		}
		cmd.Dir = root + s.Folder
		cmd.Env = append(os.Environ(), s.Variables...)
		cmd.Stdin = strings.NewReader(s.Input)
		cmd.Stdout = stdout
		cmd.Stderr = stderr
		return program.ScriptEnd{TookInput: true}, cmd.Run()
	}
}

func TestAnInterpreterGivesTheTraceOfAProcess(t *testing.T) {
	t.Parallel()
	const down = "def down(n):\n    '''\n    >>> down(1)\n    é 1\n    '''\n    if n:\n        print('é', n)\n        down(n - 1)\n"
	for name, c := range map[string]struct {
		source  string
		options program.Options
	}{
		"input":        {down + "down(int(input()))\n", program.Options{Input: []string{"2"}}},
		"arguments":    {down + "import sys\ndown(int(sys.argv[1]))\n", program.Options{Args: []string{"2"}}},
		"entry":        {down, program.Options{Entry: "down(3)"}},
		"other source": {down + "down(2)\n", program.Options{Source: down + "down(3)\n"}},
		"doctests":     {down, program.Options{}},
		"syntax error": {down + "down(\n", program.Options{}},
	} {
		t.Run(name, func(t *testing.T) {
			want, wantErr := record(t, "down.py", c.source, c.options)
			got, err := program.RecordPython(t.Context(), "down.py", c.source, c.options, pythonUnder(t.TempDir()))
			if !reflect.DeepEqual(err, wantErr) || (err != nil) != (name == "syntax error") {
				t.Fatalf("got %v, want %v", err, wantErr)
			}
			if err != nil {
				return
			}
			var gotText, wantText bytes.Buffer
			got.Write(&gotText)
			want.Write(&wantText)
			if gotText.String() != wantText.String() {
				t.Errorf("got\n%s\nwant\n%s", &gotText, &wantText)
			}
		})
	}
}

func TestPythonTextReadsFilesAndNotebooks(t *testing.T) {
	for name, raw := range map[string]string{
		"windows.py": "\ufeffé = 1\r\n",
		"utf16.py":   "\xff\xfe\xe9\x00 \x00=\x00 \x001\x00\n\x00",
		"book.ipynb": `{"cells": [{"cell_type": "code", "source": ["%matplotlib inline\n", "é = 1"]}]}`,
	} {
		if text, err := program.PythonText(name, []byte(raw)); text != "é = 1\n" || err != nil {
			t.Errorf("%s: got %q, %v", name, text, err)
		}
	}
	_, err := program.PythonText("latin1.py", []byte("\xe9 = 1\n"))
	if fault, _ := errors.AsType[*program.Error](err); fault == nil || !strings.Contains(fault.Reason, "save it as UTF-8") {
		t.Errorf("got %v", err)
	}
}
