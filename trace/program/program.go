// Package program runs a Python, Java, C or C++ file as it is, and records its
// recursion. It works on a copy in a temporary folder. It is no sandbox: the
// program has all the rights of its caller.
package program

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding"

	"github.com/hanoi/hanoi/trace"
)

// Limits of a run. One that passes them is stopped, and recorded as far as it went.
const (
	deepest    = 5_000
	mostEvents = 500_000
	mostBytes  = 24 << 20 // of output and values together
	mostSource = 1 << 20

	mostVariables = 100 // of a call; further ones are not recorded

	usualMemory = 1 << 30
	usualTime   = 10 * time.Second
	compileTime = 2 * time.Minute
)

// Options say how to run a program.
type Options struct {
	Input       []string      // the lines of its standard input
	Args        []string      // its command line
	Functions   []string      // to record; nil is those that recurse
	TimeLimit   time.Duration // of the run, compiling aside; zero is 10 s
	MemoryLimit int64         // in bytes; zero is 1 GiB
	Encoding    string        // of the source and of what it prints; empty is UTF-8, or a Python file's own coding line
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
	NoEncoding // the options name one that is not known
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

// A language is what differs between them in running a program.
type language struct {
	name         string
	prepare      func(*job) (command []string, err error)
	countsBytes  bool // its text is bytes in the source's encoding, and so is what it prints
	limitsItself bool // its tracer holds it to the memory limit
}

var (
	python    = language{name: "python", prepare: preparePython}
	java      = language{name: "java", prepare: prepareJava, limitsItself: true}
	c         = language{name: "c", prepare: prepareC, countsBytes: true}
	cPlusPlus = language{name: "c++", prepare: prepareC, countsBytes: true}
)

var languages = map[string]language{".py": python, ".java": java, ".c": c, ".cpp": cPlusPlus, ".cc": cPlusPlus, ".cxx": cPlusPlus}

// A job is one run, with its temporary folder.
type job struct {
	trace.Program
	options           Options
	ctx               context.Context
	language          language
	home, folder      string // the user's, and ours
	guard             *guard
	marking, untraced bool // see [Run]

	ownBytes         string // of the source, for its compiler
	hadByteOrderMark bool
	printedIn        encoding.Encoding

	outlined      bool // the functions have been chosen
	functions     []function
	sites         []site
	refusal       error // of a recursion that cannot be recorded
	seenRecursing []int // the lines of functions that an earlier run has seen recurse
}

// Record runs the program in a file. One that crashes or is stopped still has a
// trace, whose [trace.Program] says how it ended. What is wrong with the program
// is an [*Error]. If ctx is cancelled, it ends the program and its children.
func Record(ctx context.Context, file string, o Options) (*trace.Trace, error) {
	j, s, err := execute(job{options: o, ctx: ctx}, file)
	if err != nil {
		return nil, err
	}
	return j.finish(s)
}

// CanRun reports whether a file is of a language that can be run, by its name.
func CanRun(file string) bool { return languages[strings.ToLower(filepath.Ext(file))].name != "" }

// execute runs a file. If its only recursion could not be seen in the source, a second run records that one.
func execute(settings job, file string) (*job, *stream, error) {
	first := settings
	s, err := first.execute(file)
	if err != nil || len(s.unrecorded) == 0 || len(recursed(&s.trace)) > 0 {
		return &first, s, err
	}
	second := settings
	for _, note := range s.unrecorded {
		second.seenRecursing = append(second.seenRecursing, note.Line)
	}
	s, err = second.execute(file)
	return &second, s, err
}

// execute prepares a file in a temporary folder, and runs it there.
func (j *job) execute(file string) (*stream, error) {
	if !CanRun(file) {
		return nil, &Error{Fault: NotSource, Reason: "only a .py, .java, .c or .cpp file can be run"}
	}
	j.language = languages[strings.ToLower(filepath.Ext(file))]
	j.File = filepath.Base(file)
	j.Language = j.language.name
	if err := j.readSource(file); err != nil {
		return nil, err
	}
	var err error
	j.home, err = filepath.Abs(filepath.Dir(file))
	if err != nil {
		return nil, err
	}
	j.folder, err = os.MkdirTemp("", "hanoi-run-")
	if err != nil {
		return nil, err
	}
	j.guard = startGuard(j.folder)
	defer j.guard.dismiss()
	defer os.RemoveAll(j.folder)
	command, err := j.language.prepare(j)
	if err != nil {
		return nil, err
	}
	s, err := j.run(command)
	j.noteUndecodableSource()
	return s, err
}

// note adds one to the trace. Of the notes on undecodable bytes, one with a line is enough.
func (j *job) note(n trace.Note) {
	i := slices.IndexFunc(j.Notes, func(other trace.Note) bool {
		return other == n || other.Lack == trace.Undecodable && n.Lack == trace.Undecodable
	})
	if i < 0 {
		j.Notes = append(j.Notes, n)
	} else if n.Line > 0 {
		j.Notes[i] = n
	}
}

//go:embed tracers
var tracers embed.FS

// write puts a file into the temporary folder.
func (j *job) write(name, text string) error {
	path := filepath.Join(j.folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o600)
}

// writeTracers puts the tracers' files that match a pattern into a folder of the temporary one.
func (j *job) writeTracers(folder, pattern string) error {
	names, _ := fs.Glob(tracers, "tracers/"+pattern) // our patterns are valid
	for _, name := range names {
		name = path.Base(name)
		if err := j.write(filepath.Join(folder, name), tracer(name)); err != nil {
			return err
		}
	}
	return nil
}

func tracer(name string) string {
	text, _ := tracers.ReadFile("tracers/" + name) // they are compiled in
	return string(text)
}
