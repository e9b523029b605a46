// Package program runs a Python, Java, C or C++ program as it is, and records its
// recursion. It works on copies in a temporary folder. It is no sandbox: the
// program has all the rights of its caller.
package program

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// Limits of a run. One that passes them is stopped, and recorded as far as it went.
const (
	deepest    = 5_000 // calls that are open at once
	mostEvents = 500_000
	mostBytes  = 24 << 20 // of output and values together
	mostSource = 1 << 20  // bytes of one file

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
	Entry       string        // code to run in place of the program's own start: a call, or statements that end in one
	With        []string      // further source files, folders and jars that it needs
	Source      string        // text to run in place of the file's own, which stays as it is; of a notebook, its code
	Unattended  bool          // change its copy for a run with nobody there: it does not pause, and reads no input ahead
}

// A language is what differs between them in running a program.
type language struct {
	tool         tool
	prepare      func(*job) (command []string, err error)
	probeTime    time.Duration // of each run of [Probe]
	countsBytes  bool          // its text is bytes in the source's encoding, and so is what it prints
	limitsItself bool          // its tracer holds it to the memory limit
}

// languages has them by their names in package dialect.
var languages = map[string]language{
	dialect.Python.Name:    {tool: pythonTool, prepare: preparePython, probeTime: probeTimeOfInterpreter},
	dialect.Java.Name:      {tool: javaTool, prepare: prepareJava, probeTime: probeTimeOfInterpreter, limitsItself: true},
	dialect.C.Name:         {tool: cTool, prepare: prepareC, probeTime: probeTimeOfBinary, countsBytes: true},
	dialect.CPlusPlus.Name: {tool: cPlusPlusTool, prepare: prepareC, probeTime: probeTimeOfBinary, countsBytes: true},
}

// languageOf returns the name of a file's language, or nothing if it cannot be run.
func languageOf(file string) string { return dialect.OfExtension(extensionOf(file)).Name }

// A job is one run, with its temporary folder. It fills in its [trace.Program] as it goes.
type job struct {
	trace.Program
	options        Options
	ctx            context.Context
	language       language
	tool           []string // the command of its compiler or interpreter
	folder         string
	guard          *guard
	marking        bool     // see [Run]
	plain          bool     // it is built and run with no tracer
	extraVariables []string // for its environment, when it is marked
	hosted         *hosted  // see [RecordPython]; nil if it runs as a process

	main      *source           // the file that is run
	sources   sources           // with the main one
	with      []string          // the absolute paths of [Options.With]
	printedIn encoding.Encoding // of what the program prints

	outlined      bool // the functions have been chosen
	functions     []function
	sites         []site
	refusal       error // of a recursion that cannot be recorded
	seenRecursing []int // the lines of functions that an earlier run has seen recurse
	runsDoctests  bool  // since an earlier run has made no call
}

// Record runs the program in a file. One that crashes or is stopped still has a
// trace, whose [trace.Program] says how it ended. What is wrong with the program
// is an [*Error]. If ctx is cancelled, it ends the program and its children.
func Record(ctx context.Context, file string, o Options) (*trace.Trace, error) {
	j, s, err := runTraced(job{options: o, ctx: ctx}, file)
	if err != nil {
		return nil, err
	}
	return j.finish(s)
}

// CanRun reports whether a file is of a language that can be run, by its name.
func CanRun(file string) bool { return languageOf(file) != "" }

// runTraced runs a file with its tracer. It tries again with a file beside it that the compiler has missed.
// If its only recursion could not be seen in the source, or only its doctests call it, a second run records that.
func runTraced(settings job, file string) (*job, *stream, error) {
	first := settings
	s, err := first.runTracedOnce(file)
	if other := first.missedSource(err); other != "" {
		settings.options.With = append(slices.Clip(settings.options.With), other)
		return runTraced(settings, file)
	}
	if err != nil {
		return nil, nil, err
	}
	second := settings
	switch {
	case len(s.unrecorded) > 0 && len(recursed(&s.trace)) == 0:
		for _, note := range s.unrecorded {
			second.seenRecursing = append(second.seenRecursing, note.Line)
		}
	case first.needsDoctests(s):
		second.runsDoctests = true
	default:
		return &first, s, nil
	}
	s, err = second.runTracedOnce(file)
	return &second, s, err
}

func (j *job) needsDoctests(s *stream) bool {
	hasDoctests := j.Language == dialect.Python.Name && strings.Contains(j.main.text, ">>> ")
	return hasDoctests && !s.called && j.Ending.How == "" && j.options.Entry == "" && !j.marking
}

// runTracedOnce prepares a file in a temporary folder, and runs it there.
func (j *job) runTracedOnce(file string) (s *stream, err error) {
	if j.hosted != nil {
		return j.runHosted(file)
	}
	err = j.whilePrepared(file, func(command []string) error {
		s, err = j.readEvents(command, j.runProcess)
		if !j.outlined && j.ctx.Err() == nil {
			return cmp.Or(j.blameTool(), err)
		}
		return err
	})
	return s, err
}

// whilePrepared calls use with the command that runs a file, and then removes the temporary folder.
func (j *job) whilePrepared(file string, use func(command []string) error) error {
	if err := j.open(file); err != nil {
		return err
	}
	var err error
	j.folder, err = os.MkdirTemp("", temporaryPrefix)
	if err != nil {
		return err
	}
	j.guard = startGuard(j.folder)
	defer j.guard.dismiss()
	defer os.RemoveAll(j.folder)
	command, err := j.language.prepare(j)
	if err != nil {
		return err
	}
	j.copyData()
	return use(command)
}

// open reads the main file, and finds its language's tool.
func (j *job) open(file string) error {
	if !CanRun(file) {
		return &Error{Fault: NotSource, Reason: "only a .py, .ipynb, .java, .c or .cpp file can be run"}
	}
	j.language = languages[languageOf(file)]
	j.File = filepath.Base(file)
	j.Language = languageOf(file)
	j.Entry = j.options.Entry
	path, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	if err := j.readMain(path); err != nil {
		return err
	}
	for _, given := range j.options.With {
		path, err := filepath.Abs(given)
		if err != nil {
			return err
		}
		if _, err := os.Stat(path); err != nil {
			return err
		}
		j.with = append(j.with, path)
	}
	j.tool, err = j.language.tool.find()
	return err
}

// withFolders returns the folders that the options give, and those of the files that they give.
func (j *job) withFolders() (folders []string) {
	for _, path := range j.with {
		if isFolder(path) {
			folders = append(folders, path)
		} else if extensionOf(path) != ".jar" {
			folders = append(folders, filepath.Dir(path))
		}
	}
	return folders
}

// note adds a note to the trace, once. Of the notes on undecodable bytes, one with a line is enough.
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
