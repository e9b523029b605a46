package program

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
	"github.com/hanoi/hanoi/trace/textfile"
)

// An Interpreter runs a script in a fresh Python that is no process of this computer's, such as one in a browser.
// It stops the script when ctx ends. Its error says that Python could not be started.
type Interpreter func(ctx context.Context, s Script, stdout, stderr io.Writer) (ScriptEnd, error)

// A Script is all that an [Interpreter] needs for one run. Its paths are absolute, with slashes.
type Script struct {
	Files     map[string]string // their texts, by their paths
	Folder    string            // the working one
	Args      []string          // sys.argv, which begins with the file to run
	Variables []string          // of the environment, as NAME=VALUE
	Input     string
	TimeLimit time.Duration
}

// A ScriptEnd is what an [Interpreter] can tell of a run.
type ScriptEnd struct {
	Ending    trace.Ending // zero unless the interpreter has stopped the script, or has crashed
	TookInput bool
}

// hosted is what a job has in place of a disk and processes.
type hosted struct {
	text        string
	interpreter Interpreter
}

// RecordPython is [Record] for a Python program of one file, where there is no disk and no process.
// Of the options, it does not use MemoryLimit, Encoding and With.
func RecordPython(ctx context.Context, name, text string, o Options, in Interpreter) (*trace.Trace, error) {
	text = cmp.Or(o.Source, text)
	if len(text) > mostSource {
		return nil, overLimit(mostSource)
	}
	j, s, err := runTraced(job{options: o, ctx: ctx, hosted: &hosted{text, in}}, name)
	if err != nil {
		return nil, err
	}
	return j.finish(s)
}

// PythonText returns the program in a .py file or a notebook, for [RecordPython]. What is wrong with the file is an [*Error].
func PythonText(name string, raw []byte) (string, error) {
	if extensionOf(name) == ".ipynb" {
		return notebookCode(bytes.TrimPrefix(raw, []byte("\ufeff")))
	}
	if !hasByteOrderMark(raw) && !utf8.Valid(raw) {
		return "", &Error{Fault: NotSource, Reason: "it is not in UTF-8; save it as UTF-8"}
	}
	text, err := textfile.Read(bytes.NewReader(raw), mostSource)
	if errors.Is(err, textfile.ErrTooLong) {
		return "", overLimit(mostSource)
	}
	return string(text), err
}

func overLimit(mostBytes int) error {
	return &Error{Fault: NotSource, Reason: fmt.Sprintf("the source is over the limit of %d MiB", mostBytes>>20)}
}

// runHosted gives the interpreter the tracer and the program, and reads their events.
func (j *job) runHosted(name string) (*stream, error) {
	const programFolder, tracerFolder = "/hanoi/files", "/hanoi/tracer"
	j.folder = path.Dir(programFolder)
	j.Language = dialect.Python.Name
	j.File = path.Base(name)
	j.Entry = j.options.Entry
	j.printedIn = unicode.UTF8
	j.main = &source{path: "/" + j.File, text: j.hosted.text, code: j.hosted.text}
	j.sources = sources{j.main}

	settings := j.pythonSettings()
	settings.Files = []pythonFile{{Path: programFolder + j.main.path, Decoded: true}}
	settings.Folder = programFolder
	settings.First = []string{programFolder}
	settings.Last = []string{}
	settingsText, _ := json.Marshal(settings) // they always have their JSON
	settingsFile := path.Join(j.folder, "settings.json")

	script := Script{
		Files:  map[string]string{settingsFile: string(settingsText), settings.Files[0].Path: j.main.text},
		Folder: programFolder, Variables: pythonVariables, TimeLimit: cmp.Or(j.options.TimeLimit, usualTime),
	}
	modules, _ := fs.Glob(tracers, "tracers/hanoi_*.py") // the pattern is valid
	for _, module := range modules {
		script.Files[path.Join(tracerFolder, path.Base(module))] = tracer(path.Base(module))
	}
	if len(j.options.Input) > 0 {
		script.Input = j.input()
	}
	run := func(ctx context.Context, command []string, stdout, stderr io.Writer) (processEnd, error) {
		script.Args = slices.Concat(command, j.options.Args)
		end, err := j.hosted.interpreter(ctx, script, stdout, stderr)
		return processEnd{Ending: end.Ending, tookInput: end.TookInput}, err
	}
	return j.readEvents([]string{path.Join(tracerFolder, "hanoi_main.py"), settingsFile}, run)
}
