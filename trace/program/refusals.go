package program

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// A Fault is why a program cannot be recorded.
type Fault int

// The faults.
const (
	NotSource   Fault = iota // the file is of no language that can be run, or is too large
	NoCompiler               // there is none that works; Reason says how to get one
	NoCompile                // Output has the compiler's message
	NoRecursion              // it has none, or not the functions that were asked for
	NotCalled                // the run ended before any recorded call
	Untraceable
	NeedsInput
	NoEncoding     // the options name one that is not known
	NeedsArguments // it ended before any recorded call, and it reads a command line, which it did not get
)

// An Error is a program that cannot be recorded.
type Error struct {
	Fault
	Reason  string
	Line    int    // in the source; 0 if none is at fault
	File    string // that has the line, if it is not the one that was run
	Output  string // of the compiler, or the last that the program printed
	Missing string // the header, module, package, class or function that was not found
	Entry   string // the [Options.Entry] that is at fault, or else one to try, with the names of its parameters
	// Excuse says why a program that [Run] could not compile may compile for its author. It is empty if there is no reason to think so.
	Excuse string
}

func (e *Error) Error() string {
	switch {
	case e.Line > 0 && e.File != "":
		return fmt.Sprintf("line %d of %s: %s", e.Line, e.File, e.Reason)
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
	}
	return e.Reason
}

func (j *job) untraceable(line int, why string) *Error {
	e := &Error{Fault: Untraceable, Reason: "the recursion cannot be traced, since " + why}
	e.File, e.Line = j.place(line)
	return e
}

// notFound matches how compilers, linkers and Python name what they lack.
var notFound = regexp.MustCompile(strings.Join([]string{
	`fatal error: (\S+): No such file`,
	`fatal error: '(\S+)' file not found`,
	"undefined reference to [`']([^'(\n]+)",
	`"_?([^"(\n]+)[^"\n]*", referenced from`,
	`error: package (\S+) does not exist`,
	`symbol: +(?:class|variable) ([A-Z]\w*[a-z]\w*|[A-Z]{2}\b)`,
	`ModuleNotFoundError: No module named '(\S+)'`,
}, "|"))

// newHeader matches the lack of a header that only the newer C++ libraries have.
var newHeader = regexp.MustCompile(`fatal error: '?(format|print|generator|expected|mdspan|ranges|span|concepts|numbers|compare)[':] `)

func missingIn(message string) string {
	m := notFound.FindStringSubmatch(message)
	if m == nil {
		return ""
	}
	return cmp.Or(m[1:]...)
}

// aboutOurFlags matches what an older gcc adds to an error, about flags that only a newer one needs.
var aboutOurFlags = regexp.MustCompile(`(?:\nAt top level:)?\ncc1\w*: \w+: unrecognized command.line option .{1,3}-Wno-.*`)

// entryName stands for [Options.Entry] where a compiler names a file.
const entryName = "hanoi-entry"

func (j *job) doesNotCompile(message string) *Error {
	const mostLines = 30
	message = strings.ReplaceAll(message, j.copies(), "")
	message = aboutOurFlags.ReplaceAllString(message, "")
	if j.main.name() != j.File { // a Java file is named after its class
		message = strings.ReplaceAll(message, j.main.name(), j.File)
	}
	lines := strings.Split(strings.TrimRight(message, "\n"), "\n")
	e := &Error{Fault: NoCompile, Reason: "it does not compile", Output: strings.Join(lines[:min(len(lines), mostLines)], "\n")}
	e.Missing = missingIn(message)
	if m := newHeader.FindStringSubmatch(message); m != nil && j.Language == dialect.CPlusPlus.Name {
		e.Reason = fmt.Sprintf("it needs <%s>, which this compiler lacks; name a newer one in $CXX", m[1])
		e.Missing = ""
	}
	if e.Missing == "" && (strings.Contains(message, entryName) || strings.Contains(message, javaEntry)) {
		e.Reason = "the call to start from does not compile"
		e.Entry = j.options.Entry
	}
	return e
}

func (j *job) lacksFunctions() error {
	for _, name := range j.options.Functions {
		if !slices.ContainsFunc(j.functions, func(f function) bool { return f.Name == name }) {
			return cmp.Or[error](j.refusal, &Error{Fault: NoRecursion, Reason: fmt.Sprintf("it defines no function %q", name)})
		}
	}
	if len(j.functions) == 0 {
		return cmp.Or[error](j.refusal,
			&Error{Fault: NoRecursion, Reason: "no function was found in it that calls itself, directly or through others"})
	}
	return nil
}

// lacksReturn refuses a run in which a call has ended with no result, though its result is used.
// C and C++ then take whatever is in a register, so the traced run may go on differently from a plain one.
func (j *job) lacksReturn(t *trace.Trace) error {
	for _, f := range j.functions {
		if !f.needsResult {
			continue
		}
		for _, c := range t.Calls() {
			if keyOf(c) == f.key() && c.Returned && c.Result == "" && c.Detail.Raised == "" {
				return j.untraceable(f.Last, f.Name+" ends here without a return, and so its result is left to chance; add the return")
			}
		}
	}
	return nil
}

// likeliest returns the function that the user most likely means: one that surely recurses, and in the file that was run.
func (j *job) likeliest() function {
	rank := func(f function) int {
		s, _ := j.sources.at(f.First)
		return 2*oneIf(f.Sure) + oneIf(s == j.main)
	}
	return slices.MaxFunc(j.functions, func(a, b function) int { return rank(a) - rank(b) })
}

// hasNoMain returns the error for a Java, C or C++ program without one.
func (j *job) hasNoMain() error {
	if len(j.functions) == 0 {
		return &Error{Fault: NotCalled, Reason: "it has no main"}
	}
	f := j.likeliest()
	return &Error{Fault: NotCalled, Reason: "it has no main that calls " + f.Name, Entry: f.Entry}
}

var stoppedBecause = map[trace.How]string{
	trace.TimeUp: "its time ran out", trace.TooLong: "it printed too much", trace.Runaway: "it went too deep",
	trace.TooBig: "it took too much memory",
}

var readsArguments = regexp.MustCompile(`\bsys\.argv\b|\bargparse\b|\b(?:argv|args)\s*\[\s*\w+\s*\]|\bargs\.length\b|\bargc\s*[<>!=]`)

// unlessMissing returns an error about the functions to record, unless they may be in a module that was not found.
func (j *job) unlessMissing(s *stream, err error) error {
	missing := missingIn(j.Ending.Cause)
	if missing == "" {
		return err
	}
	e := &Error{Fault: NotCalled, Reason: "the program ended: " + j.Ending.Cause, Output: s.lastPrinted(), Missing: missing}
	e.File, e.Line = j.place(j.Ending.At)
	return e
}

// neverCalled returns the error for a run without a recorded call.
func (j *job) neverCalled(s *stream) error {
	if err := cmp.Or(j.refusal, j.lacksFunctions()); err != nil {
		return j.unlessMissing(s, err)
	}
	name := j.likeliest().Name
	e := &Error{Fault: NotCalled, Output: s.lastPrinted(), Missing: missingIn(j.Ending.Cause), Entry: j.likeliest().Entry}
	e.Reason = "the program never calls " + name
	if j.Ending.How != "" {
		e.File, e.Line = j.place(j.Ending.At)
		e.Reason = fmt.Sprintf("the program ended before it called %s: %s", name, cmp.Or(j.Ending.Cause, stoppedBecause[j.Ending.How]))
	}
	if j.options.Entry == "" && len(j.options.Args) == 0 && e.Missing == "" && readsArguments.MatchString(j.main.text) {
		e.Fault = NeedsArguments
	}
	return e
}

// lastPrinted returns the last lines of what a run has printed outside any call, and then of its error messages.
func (s *stream) lastPrinted() string {
	const mostLines = 10
	const longest = 200
	var printed strings.Builder
	for _, e := range s.trace.Events {
		printed.WriteString(e.Text)
		if e.Call == nil && !e.Unfinished {
			printed.WriteByte('\n')
		}
	}
	messages := strings.ReplaceAll(s.decode(string(s.messages)), s.copies(), "")
	lines := strings.FieldsFunc(printed.String()+"\n"+messages, func(r rune) bool { return r == '\n' })
	lines = lines[max(len(lines)-mostLines, 0):]
	for i, line := range lines {
		lines[i] = fmt.Sprintf("%.*s", longest, line)
	}
	return strings.Join(lines, "\n")
}
