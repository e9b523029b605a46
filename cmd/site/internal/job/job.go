// Package job turns the controls of the web page into a command line, and runs that in memory.
// It needs no browser, so that all but a thin layer of the page's engine is tested as plain Go.
package job

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/hanoi/hanoi/cmd/internal/cli"
	"github.com/hanoi/hanoi/cmd/internal/files"
	"github.com/hanoi/hanoi/trace/program"
)

// A Host is what the browser does for a job.
type Host struct {
	Python   program.Interpreter
	Fetch    func(name string) ([]byte, error) // reads a file of the page's folder
	Progress func(done, total int)
}

// A Result is a file, or the reason why there is none.
type Result struct {
	Data     []byte   `json:"-"`
	Name     string   `json:"name"`
	Command  string   `json:"command"`
	Output   string   `json:"output"`   // the file or the folder that the command makes
	Reads    []string `json:"reads"`    // the files that the command needs
	Messages string   `json:"messages"` // the command's warnings and errors
	Line     int      `json:"line"`     // of the program, if one is at fault
	Failure  Failure  `json:"failure"`
	Subject  Subject  `json:"subject"` // of a file that has been opened
}

// A Failure is the phrase that heads the messages of a result without a file.
type Failure string

// The failures.
const (
	Refused       Failure = "refused"
	AtLine        Failure = "at-line"
	NeedsCall     Failure = "needs-call"
	BadCall       Failure = "bad-call"
	NeedsInput    Failure = "needs-input"
	NoLibrary     Failure = "no-library"
	NoFont        Failure = "no-font"
	OtherLanguage Failure = "other-language"
)

func refusal(err error) Result { return Result{Failure: Refused, Messages: err.Error()} }

// Make runs the command that makes a product.
func Make(ctx context.Context, r Request, host Host) Result {
	products := slices.Concat(Views, Downloads)
	i := slices.IndexFunc(products, func(p Product) bool { return p.Name == r.Product })
	if i < 0 {
		return refusal(fmt.Errorf("the page makes no %s", r.Product))
	}
	args, err := r.args(products[i])
	if err != nil {
		return refusal(err)
	}
	inputs, err := r.inputs(host)
	if err != nil {
		return refusal(err)
	}
	var messages bytes.Buffer
	memory := files.InMemory(inputs)
	python := &runner{request: r, interpreter: host.Python}
	status := cli.Run(ctx, cli.Env{
		Args: args, Files: memory, Programs: python, Progress: host.Progress,
		Stdin: strings.NewReader(""), Stdout: cli.Stream{Writer: new(bytes.Buffer)}, Stderr: cli.Stream{Writer: &messages},
	})
	result := Result{
		Name: r.Product, Output: strings.TrimSuffix(r.Product, ".zip"), Command: commandLine(args),
		Reads: slices.Sorted(maps.Keys(inputs)), Messages: aboutFiles.Replace(messages.String()), Line: python.line,
	}
	switch {
	case python.failure == OtherLanguage:
		return Result{Failure: OtherLanguage}
	case python.failure == NoLibrary: // the command's advice is for a computer that has the module
		return Result{Failure: NoLibrary, Line: python.line, Messages: python.reason}
	case python.failure == NeedsCall, python.failure == BadCall, python.failure == NeedsInput: // the phrase names a field, not a flag
		return Result{Failure: python.failure, Line: python.line, Messages: strings.TrimLeft(python.output+"\n"+python.reason, "\n")}
	case status != cli.Done && missingCharacter.MatchString(result.Messages):
		return r.withoutFont(result.Messages)
	case status != cli.Done:
		result.Failure = cmp.Or(python.failure, Refused)
		return result
	}
	result.Data, err = productIn(memory.Contents(), r.Product)
	if err != nil {
		return refusal(err)
	}
	return result
}

// inputs returns the files that the command may read.
func (r Request) inputs(host Host) (map[string][]byte, error) {
	inputs := map[string][]byte{}
	if r.Subject != Hanoi {
		inputs[r.Name] = r.File
	}
	if r.needsChineseFont() {
		font, err := host.Fetch(ChineseFont)
		if err != nil {
			return nil, err
		}
		inputs[ChineseFont] = font
	}
	return inputs, nil
}

func productIn(written map[string][]byte, name string) ([]byte, error) {
	if folder, isZip := strings.CutSuffix(name, ".zip"); isZip {
		maps.DeleteFunc(written, func(file string, _ []byte) bool { return !strings.HasPrefix(file, folder+"/") })
		if len(written) > 0 {
			return zipOf(written)
		}
	}
	if written[name] == nil {
		return nil, fmt.Errorf("the command has made no %s; leave -o and --help out of the further options", name)
	}
	return written[name], nil
}

// zipOf stores the files as they are, since most of their bytes are compressed already.
func zipOf(contents map[string][]byte) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(contents[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// Open says what a visitor's file is. Of a Python program or a notebook it returns the text, under the name of a .py file.
// Any file that is no program is taken for a trace, and is checked when it is drawn.
func Open(name string, raw []byte) Result {
	extension := path.Ext(name)
	switch {
	case !program.CanRun(name):
		return Result{Subject: Trace, Name: name, Data: raw}
	case !strings.EqualFold(extension, ".py") && !strings.EqualFold(extension, ".ipynb"):
		return Result{Failure: OtherLanguage}
	}
	text, err := program.PythonText(name, raw)
	if err != nil {
		return refusal(fmt.Errorf("%s: %w", name, err))
	}
	return Result{Subject: Python, Name: strings.TrimSuffix(name, extension) + ".py", Data: []byte(text)}
}
