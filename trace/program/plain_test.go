package program_test

import (
	"bytes"
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// These tests judge a traced run by the plain run of the same file, with the language's own tools.

var otherPrograms = flag.String("programs", "", "a folder of programs to compare with their plain runs; NAME.in is the input of NAME")

// A plainRun is what a program does without the tracer.
type plainRun struct {
	output string
	ending trace.How // Exception, Crash or nothing
}

func tool(variable, usual string) []string {
	if words := strings.Fields(os.Getenv(variable)); len(words) > 0 {
		return words
	}
	return []string{usual}
}

// plainCommands returns those that compile a file in a folder, and then the one that runs it.
func plainCommands(folder, name, source string) [][]string {
	executable := filepath.Join(folder, "plain.exe")
	switch filepath.Ext(name) {
	case ".py":
		return [][]string{{"python3", name}}
	case ".java":
		src := syntax.Parse(source, syntax.Java)
		class := strings.TrimPrefix(src.Package()+"."+src.MainClass(), ".")
		return [][]string{{"javac", "-encoding", "UTF-8", "-d", ".", name},
			{"java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", class}}
	case ".c":
		return [][]string{append(tool("CC", "cc"), "-std=gnu11", "-w", "-Wno-implicit-int", "-Wno-implicit-function-declaration",
			"-Wno-int-conversion", name, "-o", executable, "-lm"), {executable}}
	}
	return [][]string{append(tool("CXX", "c++"), "-w", name, "-o", executable), {executable}}
}

var uncaught = regexp.MustCompile(`(?m)^Traceback \(most recent|^Exception in thread "main"`)

func runPlainly(t testing.TB, file string, input []string) plainRun {
	t.Helper()
	folder := t.TempDir()
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	name := filepath.Base(file)
	if public := syntax.Parse(string(source), syntax.Java).PublicClass(); filepath.Ext(name) == ".java" && public != "" {
		name = public + ".java"
	}
	os.WriteFile(filepath.Join(folder, name), source, 0o666)
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()
	commands := plainCommands(folder, name, string(source))
	var output, messages bytes.Buffer
	var cmd *exec.Cmd
	for i, words := range commands {
		cmd = exec.CommandContext(ctx, words[0], words[1:]...)
		cmd.Dir = folder
		cmd.Env = append(os.Environ(), "PYTHONHASHSEED=0", "PYTHONUTF8=1")
		cmd.Stdin = strings.NewReader(strings.Join(append(slices.Clone(input), ""), "\n"))
		cmd.Stdout = &output
		cmd.Stderr = &messages
		if err := cmd.Run(); err != nil && i < len(commands)-1 {
			t.Fatalf("it does not compile plainly: %v\n%s", err, &messages)
		}
	}
	run := plainRun{output: output.String()}
	if !cmd.ProcessState.Exited() {
		run.ending = trace.Crash
	} else if uncaught.Match(messages.Bytes()) {
		run.ending = trace.Exception
	}
	return run
}

// eachEvent visits all events in order, each with the call that it is in, or nil.
func eachEvent(in *trace.Call, events []trace.Event, visit func(*trace.Call, trace.Event)) {
	for _, e := range events {
		visit(in, e)
		if e.Call != nil {
			eachEvent(e.Call, e.Call.Events, visit)
		}
	}
}

func isPrint(e trace.Event) bool { return e.Call == nil && e.Action == nil }

func outputOf(tr *trace.Trace) string {
	var output strings.Builder
	eachEvent(nil, tr.Events, func(_ *trace.Call, e trace.Event) {
		if isPrint(e) {
			output.WriteString(e.Text)
		}
		if isPrint(e) && !e.Unfinished {
			output.WriteString("\n")
		}
	})
	return output.String()
}

// mayPrint matches a line that can lead to output at all.
var mayPrint = regexp.MustCompile(`\(|<<`)

func checkAgainstPlainRun(t *testing.T, file string, input []string, tr *trace.Trace) {
	t.Helper()
	plain := runPlainly(t, file, input)
	got := outputOf(tr)
	how := tr.Program().Ending.How
	switch {
	case how == trace.Runaway: // it is stopped sooner or later than the stack overflows
		shared := min(len(got), len(plain.output))
		if plain.ending == "" || got[:shared] != plain.output[:shared] {
			t.Errorf("it has run away, but plainly it ends with %q, and prints %.200q", plain.ending, plain.output)
		}
	case how != plain.ending && (how != trace.Exit || plain.ending != ""):
		t.Errorf("it ends with %q, and plainly with %q", how, plain.ending)
	case got != plain.output && (how != trace.Crash || !strings.HasPrefix(got, plain.output)): // a crash loses what is in the buffer
		t.Errorf("it prints\n%.600q\nand plainly\n%.600q", got, plain.output)
	}
	lines := strings.Split(tr.Program().Source, "\n")
	eachEvent(nil, tr.Events, func(_ *trace.Call, e trace.Event) {
		if isPrint(e) && (e.At < 1 || e.At > len(lines) || !mayPrint.MatchString(lines[e.At-1])) {
			t.Errorf("%q is printed at line %d", e.Text, e.At)
		}
	})
	for _, note := range tr.Program().Notes {
		t.Errorf("the trace lacks something: %+v", note)
	}
}

// notComparable are the samples that have no plain run to compare with, and why.
var notComparable = map[string]string{
	"eats_memory.c": "it never ends", "slow_table.py": "it takes years", "two_processes.py": "it is refused",
	"branch_turtle.py": "it needs a display", "turtle_spiral.py": "it needs a display", "koch.py": "it needs a display",
}

func TestTracingChangesNoSample(t *testing.T) {
	t.Parallel()
	for _, file := range sampleFiles(t) {
		if notComparable[filepath.Base(file)] != "" {
			continue
		}
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			checkAgainstPlainRun(t, file, sampleInput(t, file), recordSample(t, file))
		})
	}
}

func TestTracingChangesNoOtherProgram(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(*otherPrograms, "*"))
	if *otherPrograms == "" {
		t.Skip("name a folder with -programs")
	}
	for _, file := range slices.DeleteFunc(files, func(file string) bool { return !program.CanRun(file) }) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			var input []string
			if text, err := os.ReadFile(file + ".in"); err == nil {
				input = strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
			}
			tr, err := program.Record(t.Context(), file, program.Options{Input: input, TimeLimit: time.Minute})
			if err != nil {
				t.Fatal(err)
			}
			checkAgainstPlainRun(t, file, input, tr)
			checkSaving(t, tr)
		})
	}
}

// BenchmarkRecording sets a recorded run beside compiling and running the program plainly.
func BenchmarkRecording(b *testing.B) {
	for _, file := range []string{examples + "fib.py", examples + "mergesort.py", samples + "arrange.c", samples + "data/maze.c",
		samples + "queens.cpp", examples + "Towers.java"} {
		b.Run(filepath.Base(file), func(b *testing.B) {
			var plain, recorded time.Duration
			for b.Loop() {
				start := time.Now()
				runPlainly(b, file, nil)
				plain += time.Since(start)
				start = time.Now()
				if _, err := program.Record(b.Context(), file, program.Options{}); err != nil {
					b.Fatal(err)
				}
				recorded += time.Since(start)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(plain.Seconds()/float64(b.N), "s-plain")
			b.ReportMetric(recorded.Seconds()/float64(b.N), "s-recorded")
			b.ReportMetric(recorded.Seconds()/plain.Seconds(), "times")
		})
	}
}
