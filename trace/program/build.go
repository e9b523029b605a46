package program

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// A build is how to compile a Java, C or C++ file.
type build struct {
	name          string // of the file in the temporary folder
	own           string // its text, with no change
	traced, plain []string
	// rewrite returns the source with its tracing. Without variables it changes less, and so may compile where the other does not.
	rewrite func(withVariables bool) (string, *syntax.Outline)
}

// build compiles the richest rewrite that compiles. If none does, or a fault has
// been found already, it compiles the user's own text to tell whose fault it is.
func (j *job) build(b build, fault error) error {
	if fault == nil {
		compiled, _, err := j.compileTraced(b, true)
		if compiled || err != nil {
			return err
		}
	}
	if err := j.write(b.name, b.own); err != nil {
		return err
	}
	if message, ok := j.compile(b.plain); !ok {
		return cmp.Or(j.ctx.Err(), error(doesNotCompile(j.decode(strings.ReplaceAll(message, b.name, j.File)))))
	}
	if fault != nil {
		return fault
	}
	compiled, line, err := j.compileTraced(b, false)
	if compiled {
		j.note(trace.Note{Lack: trace.NoVariables})
		return nil
	}
	return cmp.Or(err, j.ctx.Err(), error(untraceable(line, "the tracer does not understand the code there")))
}

// compileTraced returns the line of the first error, if a rewrite does not compile.
func (j *job) compileTraced(b build, withVariables bool) (compiled bool, line int, err error) {
	text, outline := b.rewrite(withVariables)
	if err := j.write(b.name, text); err != nil {
		return false, 0, err
	}
	message, compiled := j.compile(b.traced)
	if compiled {
		j.takeOutline(outline)
		return true, 0, nil
	}
	line = 1
	if m := regexp.MustCompile(regexp.QuoteMeta(b.name) + `:(\d+)`).FindStringSubmatch(message); m != nil {
		line, _ = strconv.Atoi(m[1])
	} else if len(j.functions) > 0 {
		line = j.functions[0].First
	}
	return false, line, nil
}

// compile returns the compiler's message if it fails.
func (j *job) compile(words []string) (message string, ok bool) {
	ctx, stop := context.WithTimeout(j.ctx, compileTime)
	defer stop()
	var out bytes.Buffer
	cmd := j.command(ctx, words)
	cmd.Stdout = &out
	cmd.Stderr = &out
	err := cmd.Start()
	if err == nil {
		j.guard.watch(cmd.Process)
		err = cmd.Wait()
		j.guard.release()
	}
	return cmp.Or(strings.TrimSpace(out.String()), fmt.Sprint(err)), err == nil
}

func doesNotCompile(message string) *Error {
	const mostLines = 30
	lines := strings.Split(strings.TrimRight(message, "\n"), "\n")
	return &Error{Fault: NoCompile, Reason: "it does not compile", Output: strings.Join(lines[:min(len(lines), mostLines)], "\n")}
}
