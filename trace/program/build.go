package program

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// A build is how to compile a Java, C or C++ program.
type build struct {
	plain, traced []string // the compiler's arguments
	// standards are the flags for each version of the language that the program may be in, the likeliest first.
	standards [][]string
	// rewrite returns the sources with their tracing. Without variables it changes less, and so may compile where the other does not.
	rewrite func(withVariables bool) (map[*source]string, *syntax.Outline)
	// wrap returns a source with what must stand around it in any build.
	wrap func(s *source, text string) string
}

// build compiles the richest rewrite that compiles. If the first does not, or a fault
// has been found already, it compiles the user's own text to tell whose fault it is.
func (j *job) build(b build, fault error) error {
	if j.plain {
		_, err := j.compilePlain(b)
		return err
	}
	if fault == nil {
		compiled, _, err := j.compileTraced(b, 0, true)
		if compiled || err != nil {
			return err
		}
	}
	standard, err := j.compilePlain(b)
	if err != nil || fault != nil {
		return cmp.Or(err, fault)
	}
	if standard > 0 {
		compiled, _, err := j.compileTraced(b, standard, true)
		if compiled || err != nil {
			return err
		}
	}
	compiled, line, err := j.compileTraced(b, standard, false)
	if compiled {
		j.note(trace.Note{Lack: trace.NoVariables})
		return nil
	}
	return cmp.Or(err, j.blameTool(), error(j.untraceable(line, "the tracer does not understand the code there")))
}

// writeWrapped writes the sources, with some texts in place of their own.
func (j *job) writeWrapped(b build, changed map[*source]string) error {
	texts := map[*source]string{}
	for _, s := range j.sources {
		texts[s] = b.wrap(s, cmp.Or(changed[s], s.code))
	}
	return j.writeSources(texts)
}

// compilePlain compiles the program with no tracing, and returns the first of the standards that takes it.
func (j *job) compilePlain(b build) (standard int, err error) {
	if err := j.writeWrapped(b, nil); err != nil {
		return 0, err
	}
	var refusal *Error
	for i, flags := range b.standards {
		message, ok := j.runTool(slices.Concat(j.tool, flags), b.plain...)
		if ok {
			return i, nil
		}
		failure := j.doesNotCompile(j.decode(message))
		if failure.Missing != "" { // no other standard would find it
			refusal = failure
			break
		}
		refusal = cmp.Or(refusal, failure)
	}
	return 0, cmp.Or(j.blameTool(), error(refusal))
}

// compileTraced compiles a rewrite of the program. If that fails, it returns the line of the first error.
func (j *job) compileTraced(b build, standard int, withVariables bool) (compiled bool, line int, err error) {
	texts, outline := b.rewrite(withVariables)
	if err := j.writeWrapped(b, texts); err != nil {
		return false, 0, err
	}
	message, compiled := j.runTool(slices.Concat(j.tool, b.standards[standard]), b.traced...)
	if compiled {
		j.takeOutline(outline)
		return true, 0, nil
	}
	return false, j.lineOfError(message), nil
}

var placeOfError = regexp.MustCompile(`(?m)([^/\\\n]+?):(\d+):(?:\d+:)? error`)

// lineOfError returns the first line of the program that a compiler's message blames, or else that of its recursion.
func (j *job) lineOfError(message string) int {
	for _, m := range placeOfError.FindAllStringSubmatch(message, -1) {
		line, _ := strconv.Atoi(m[2])
		for _, s := range j.sources {
			if s.name() == m[1] && line <= s.lines() && !s.isOurs {
				return j.sources.before(s) + line
			}
		}
	}
	if len(j.functions) > 0 {
		return j.functions[0].First
	}
	return j.sources.before(j.main) + 1
}

// runTool runs a compiler or an interpreter, and returns what it says.
func (j *job) runTool(command []string, args ...string) (message string, ok bool) {
	ctx, stop := context.WithTimeout(j.ctx, compileTime)
	defer stop()
	var out bytes.Buffer
	cmd := j.newCmd(ctx, slices.Concat(command, args))
	cmd.Stdout = &out
	cmd.Stderr = &out
	err := cmd.Start()
	if err == nil {
		j.guard.watch(cmd.Process)
		err = cmd.Wait()
		j.guard.release()
	}
	said := strings.TrimSpace(out.String())
	if err != nil {
		return cmp.Or(said, err.Error()), false
	}
	return said, true
}
