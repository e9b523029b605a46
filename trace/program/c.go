package program

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

func prepareC(j *job) ([]string, error) {
	const advice = "install one with `apt install build-essential` or `xcode-select --install`, or on Windows from msys2.org"
	// Old teaching code leans on what newer compilers refuse.
	lang := syntax.C
	name := "program.c"
	ours := "tracer.c"
	flags := []string{"-std=gnu11", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion",
		"-Wno-incompatible-pointer-types", "-Wno-return-type"}
	compiler, err := find("CC", advice, "cc", "gcc", "clang")
	if j.Language == "c++" {
		lang = syntax.CPlusPlus
		name = "program.cpp"
		ours = "tracer.cpp"
		flags = []string{"-std=gnu++17", "-Wno-register"}
		compiler, err = find("CXX", advice, "c++", "g++", "clang++")
	}
	if err != nil {
		return nil, err
	}
	src := syntax.Parse(j.Source, lang)
	functions, fault := j.choose(src)
	for _, f := range functions {
		fault = cmp.Or(fault, traceFunction(src, f))
		j.pointers[f.First] = src.OutsideArguments(f, functions)
	}
	if line, word := src.Mentions("longjmp", "siglongjmp", "fork", "pthread_create", "thread", "async"); line > 0 &&
		fault == nil && !j.untraced {
		fault = untraceable(line, "the program uses "+word)
	}
	for file, text := range map[string]string{
		ours: tracer("tracer.c"), "tracer.h": tracer("tracer.h"), "tracer.hpp": tracer("tracer.hpp"), "conio.h": tracer("conio.h"),
	} {
		if err := j.write(filepath.Join("tracer", file), text); err != nil {
			return nil, err
		}
	}
	program := filepath.Join(j.folder, "program.exe") // a name that every system runs
	plain := slices.Concat(compiler, flags, []string{"-w", "-iquote", j.home, "-idirafter", "tracer", "-o", program, name, "-lm"})
	traced := slices.Concat(plain, []string{filepath.Join("tracer", ours), fmt.Sprint("-DHANOI_DEEPEST=", deepest)})
	prelude := "#include <tracer.h>\n#line 1\n"
	if line, _ := src.Mentions("cout", "cin"); line > 0 {
		prelude = "#define HANOI_STREAMS\n" + prelude
	}
	return []string{program}, j.build(name, prelude+src.Rewritten(), fault, traced, plain)
}

// traceFunction makes a function report its calls, and the line that it is at. It adds no line.
func traceFunction(src *syntax.Source, f *syntax.Function) error {
	if line := src.ReturnInMacro(f); line > 0 {
		return untraceable(line, "a macro returns from the function")
	}
	var values, after string
	for _, p := range f.Parameters {
		values += " HANOI_VALUE(" + p.Name + ");"
		if p.Reference {
			after += " HANOI_VALUE(" + p.Name + ");"
		} else {
			after += " hanoi_field(0);"
		}
	}
	start := fmt.Sprintf(" int hanoi_caller __attribute__((cleanup(hanoi_leave))) = hanoi_enter(%d);%s hanoi_send(); {", f.First, values)
	end := fmt.Sprintf("} hanoi_line = %d; ", f.Last)
	if src.Language == syntax.CPlusPlus {
		start = fmt.Sprintf(" auto hanoi_after = [&] {%s };"+
			" hanoi_tracer::frame<decltype(hanoi_after)> hanoi_frame{hanoi_enter(%d), hanoi_after};"+
			"%s hanoi_send(); try {", after, f.First, values)
		end = "} catch (...) { hanoi_tracer::raised(); throw; " + end
	}
	src.After(f.Open, start)
	for _, s := range f.Statements {
		traceStatement(src, f, s)
	}
	src.Before(f.Close, end)
	return nil
}

func traceStatement(src *syntax.Source, f *syntax.Function, s syntax.Statement) {
	at := fmt.Sprintf("hanoi_line = %d; ", s.Line)
	if s.MayPrint {
		at = fmt.Sprintf("hanoi_prints(%d); ", s.Line)
	}
	switch {
	case s.Again: // the loop's condition comes next
		src.Before(s.Start, "{ ")
		src.After(s.End, " "+at+"}")
	case s.Returns && f.Result != "" && s.End > s.Start+1:
		open := "("
		shut := ")"
		if src.Text(s.Start+1) == "{" {
			open = ""
			shut = ""
		}
		src.Replace(s.Start, fmt.Sprintf("{ %s%s hanoi_result = %s", at, f.Result, open))
		src.Before(s.End, shut)
		src.After(s.End, " hanoi_outcome('R'); HANOI_VALUE(hanoi_result); return hanoi_result; }")
	case s.Alone:
		src.Before(s.Start, "{ "+at)
		src.After(s.End, " }")
	default:
		src.Before(s.Start, at)
	}
}
