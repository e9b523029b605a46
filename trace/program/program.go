// Package program runs a Python, Java, C or C++ file as it is, and records its
// recursion. It works on a copy in a temporary folder. It is no sandbox: the
// program has all the rights of its caller.
package program

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/textfile"
)

// Limits of a run. One that passes them is stopped, and recorded as far as it went.
const (
	deepest    = 5_000
	mostEvents = 500_000
	mostBytes  = 24 << 20 // of output and values together
	mostSource = 1 << 20

	usualTime   = 10 * time.Second
	compileTime = 2 * time.Minute
)

// Options say how to run a program.
type Options struct {
	Input     []string      // the lines of its standard input
	Args      []string      // its command line
	Functions []string      // to record; nil is those that recurse
	TimeLimit time.Duration // of the run, compiling aside; zero is 10 s
}

// A Fault is why a program cannot be recorded.
type Fault int

// The faults.
const (
	NotSource   Fault = iota // the file is of no language that can be run, or is too large
	NoCompiler               // Reason says how to get one
	NoCompile                // Output has the compiler's message
	NoRecursion              // it has none, or not the functions that were asked for
	NotCalled                // the run ended before any recorded call
	Untraceable
	NeedsInput
)

// An Error is a program that cannot be recorded.
type Error struct {
	Fault
	Reason string
	Line   int    // in the source; 0 if none is at fault
	Output string // of the compiler
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
	}
	return e.Reason
}

func untraceable(line int, why string) *Error {
	return &Error{Fault: Untraceable, Line: line, Reason: "the recursion cannot be traced, since " + why}
}

// A language prepares a job, and returns the command that runs it.
type language struct {
	name    string
	prepare func(*job) (command []string, err error)
}

var languages = map[string]language{
	".py": {"python", preparePython}, ".java": {"java", prepareJava}, ".c": {"c", prepareC},
	".cpp": {"c++", prepareC}, ".cc": {"c++", prepareC}, ".cxx": {"c++", prepareC},
}

// A job is one run, with its temporary folder.
type job struct {
	options Options
	trace.Program
	ctx               context.Context
	home, folder      string           // the user's, and ours
	marking, untraced bool             // see [Run]
	doubtful          map[int]bool     // functions, by their first lines, that only may recurse
	pointers          map[int][]string // for a function, what its one outside caller calls the arguments
}

// Record runs the program in a file. One that crashes or is stopped still has a
// trace, whose [trace.Program] says how it ended. What is wrong with the program
// is an [*Error]. If ctx is cancelled, it ends the program and its children.
func Record(ctx context.Context, file string, o Options) (*trace.Trace, error) {
	j := &job{options: o, ctx: ctx}
	s, err := j.execute(file)
	if err != nil {
		return nil, err
	}
	return j.finish(s)
}

// CanRun reports whether a file is of a language that can be run, by its name.
func CanRun(file string) bool { return languages[strings.ToLower(filepath.Ext(file))].name != "" }

// execute prepares a file in a temporary folder, and runs it there.
func (j *job) execute(file string) (*stream, error) {
	lang, known := languages[strings.ToLower(filepath.Ext(file))]
	if !known {
		return nil, &Error{Fault: NotSource, Reason: "only a .py, .java, .c or .cpp file can be run"}
	}
	j.File = filepath.Base(file)
	j.Language = lang.name
	j.doubtful = map[int]bool{}
	j.pointers = map[int][]string{}
	var err error
	j.Source, err = readSource(file)
	if err != nil {
		return nil, err
	}
	j.home, err = filepath.Abs(filepath.Dir(file))
	if err != nil {
		return nil, err
	}
	j.folder, err = os.MkdirTemp("", "hanoi-run-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(j.folder)
	command, err := lang.prepare(j)
	if err != nil {
		return nil, err
	}
	return j.run(command)
}

func readSource(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := textfile.Read(file, mostSource)
	if errors.Is(err, textfile.ErrTooLong) {
		return "", &Error{Fault: NotSource, Reason: "the source is over the limit of 1 MiB"}
	}
	return string(text), err
}

//go:embed tracers
var tracers embed.FS

// write puts a file into the temporary folder.
func (j *job) write(name, text string) error {
	path := filepath.Join(j.folder, name)
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
}

func tracer(name string) string {
	text, _ := tracers.ReadFile("tracers/" + name) // they are compiled in
	return string(text)
}
