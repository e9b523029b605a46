package program

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// This file runs a program with no tracer, so that no fault of ours can be taken for the program's.

// runPlain builds and runs a file.
func runPlain(settings job, file string) (r *Result, err error) {
	err = whileBuiltPlain(settings, file, func(j *job, command []string) error {
		r, err = j.runPlainOnce(command, wholeOutput)
		if err == nil && r.TookInput && !r.Ending.Starved && j.mayHideEndOfInput() {
			r.Ending.Starved = j.wantsMoreInput(command, r)
		}
		return err
	})
	return r, err
}

// whileBuiltPlain calls use with the command that runs a file. It tries again with a file beside it that the compiler has missed.
func whileBuiltPlain(settings job, file string, use func(j *job, command []string) error) error {
	j := settings
	err := j.whilePrepared(file, func(command []string) error {
		if err := j.blameTool(); err != nil {
			return err
		}
		return use(&j, command)
	})
	if other := j.missedSource(err); other != "" {
		settings.options.With = append(slices.Clip(settings.options.With), other)
		return whileBuiltPlain(settings, file, use)
	}
	if fault, isRefusal := errors.AsType[*Error](err); isRefusal && fault.Fault == NoCompile {
		fault.Excuse = j.excuseCompiling(fault)
	}
	return err
}

func (j *job) runPlainOnce(command []string, most outputSize) (*Result, error) {
	ctx, stop := context.WithCancel(j.ctx)
	defer stop()
	output := limitedOutput{most: most, stop: stop}
	messages := limitedOutput{most: most, stop: stop}
	end, err := j.runProcess(ctx, command, &output, &messages)
	if err != nil {
		return nil, err
	}
	r := &Result{Output: j.decode(output.String()), Ending: end.Ending, TookInput: end.tookInput}
	r.ReadsArguments = readsArguments.MatchString(j.main.text)
	said := messages.String()
	switch {
	case output.isFull() || messages.isFull():
		r.Ending = trace.Ending{How: trace.TooLong}
	case end.How == "" && end.failed && j.Language == dialect.Python.Name && pythonSyntaxError.MatchString(said):
		return nil, j.doesNotCompile(said[max(strings.LastIndex(said, `  File "`), 0):])
	case end.How == "" && end.failed:
		r.Ending = j.uncaught(said)
	}
	if r.Ending.How != "" {
		r.Excuse = j.excuseEnding(r, end.worked)
	}
	return r, j.ctx.Err()
}

// readsQuietly matches how a Python program can read past its input and not end in an EOFError.
var readsQuietly = regexp.MustCompile(`except|finally|suppress|stdin|fileinput|open\(|os\.read`)

func (j *job) mayHideEndOfInput() bool {
	return j.Language != dialect.Python.Name || readsQuietly.MatchString(j.sources.joined())
}

// measurement matches what may differ between two runs by chance, such as a time or an address.
var measurement = regexp.MustCompile(`\d+[.,:]\d+(e-?\d+)?|0x[0-9a-f]+|\d{3,}|\d+ ?(ms|milli|micro|nano)`)

// wantsMoreInput reports whether a program does something else when it gets more lines. In C, reading past the end shows in no other way.
func (j *job) wantsMoreInput(command []string, first *Result) bool {
	const compared = 1 << 16 // bytes
	longer := *j
	longer.options.Input = slices.Concat(j.options.Input, []string{"1", "2", "3"})
	second, err := longer.runPlainOnce(command, wholeOutput)
	if err != nil {
		return false
	}
	steady := func(r *Result) string {
		return measurement.ReplaceAllString(r.Output[:min(len(r.Output), compared)], "")
	}
	return steady(second) != steady(first) || second.Ending.How != first.Ending.How
}

type outputSize struct{ lines, bytes int }

// wholeOutput is the most that a run may print.
var wholeOutput = outputSize{lines: mostEvents, bytes: mostBytes}

// A limitedOutput stops a program that prints too much.
type limitedOutput struct {
	text  bytes.Buffer
	lines int
	most  outputSize
	stop  func()
}

func (o *limitedOutput) isFull() bool   { return o.lines >= o.most.lines || o.text.Len() >= o.most.bytes }
func (o *limitedOutput) String() string { return o.text.String() }

func (o *limitedOutput) Write(p []byte) (int, error) {
	if !o.isFull() {
		o.text.Write(p)
		o.lines += bytes.Count(p, []byte("\n"))
	}
	if o.isFull() {
		o.stop()
	}
	return len(p), nil
}

var (
	pythonSyntaxError = regexp.MustCompile(`(?m)^(Syntax|Indentation|Tab)Error: `)
	pythonException   = regexp.MustCompile(`(?m)^Traceback \(most recent call last\):\r?\n((?:[ \t].*\n)+)(\S[^\r\n]*)`)
	javaException     = regexp.MustCompile(`Exception in thread "main" (?:java\.\w+\.)?([^\r\n]*)((?s).*)`)

	endOfInput  = regexp.MustCompile(`^EOFError|^NoSuchElementException(?s:.*)java\.util\.Scanner`)
	outOfMemory = regexp.MustCompile(`^(OutOf)?MemoryError`)
)

// uncaught reads the exception that has ended a program from its error messages. An exit status alone is no fault.
func (j *job) uncaught(messages string) trace.Ending {
	end := trace.Ending{How: trace.Exception}
	name := regexp.QuoteMeta(strings.ToValidUTF8(j.main.name(), "?"))
	var frames string
	var lines [][]string // of the main file, the innermost first
	if all := pythonException.FindAllStringSubmatch(messages, -1); all != nil {
		frames = all[len(all)-1][1]
		end.Cause = all[len(all)-1][2]
		lines = regexp.MustCompile(`[/\\"]`+name+`", line (\d+)`).FindAllStringSubmatch(frames, -1)
		slices.Reverse(lines)
	} else if m := javaException.FindStringSubmatch(messages); m != nil {
		end.Cause = m[1]
		frames = m[2]
		lines = regexp.MustCompile(`\(`+name+`:(\d+)\)`).FindAllStringSubmatch(frames, 1)
	} else {
		return trace.Ending{}
	}
	if outOfMemory.MatchString(end.Cause) {
		return trace.Ending{How: trace.TooBig}
	}
	if lines != nil {
		end.At, _ = strconv.Atoi(lines[0][1])
	}
	end.Starved = endOfInput.MatchString(end.Cause + frames)
	end.Cause = strings.ReplaceAll(end.Cause, j.copies(), "")
	return end
}
