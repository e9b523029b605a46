package program

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// A cDialect is what differs between compiling C and C++.
type cDialect struct {
	syntax    syntax.Language
	extension string
	variable  string // that may name the compiler
	compilers []string
	flags     []string // old teaching code leans on what newer compilers refuse
}

var cDialects = map[string]cDialect{
	"c": {syntax.C, ".c", "CC", []string{"cc", "gcc", "clang"}, []string{"-std=gnu11", "-Wno-implicit-int",
		"-Wno-implicit-function-declaration", "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-type"}},
	"c++": {syntax.CPlusPlus, ".cpp", "CXX", []string{"c++", "g++", "clang++"}, []string{"-std=gnu++17", "-Wno-register"}},
}

func prepareC(j *job) ([]string, error) {
	const advice = "install one with `apt install build-essential` or `xcode-select --install`, or on Windows from msys2.org"
	dialect := cDialects[j.Language]
	compiler, err := find(dialect.variable, advice, dialect.compilers...)
	if err != nil {
		return nil, err
	}
	src := syntax.Parse(j.ownBytes, dialect.syntax)
	functions, fault := j.choose(src)
	if !j.untraced {
		fault = cmp.Or(fault, whyUntraceable(src, functions))
	}
	runtime := filepath.Join("tracer", "runtime"+dialect.extension)
	if err := cmp.Or(j.writeTracers("tracer", "*.h*"), j.write(runtime, tracer("tracer.c"))); err != nil {
		return nil, err
	}
	program := filepath.Join(j.folder, "program.exe") // a name that every system runs
	b := build{name: "program" + dialect.extension, own: j.ownBytes}
	b.rewrite = func(withVariables bool) (string, *syntax.Outline) { return rewriteC(src, functions, withVariables) }
	b.plain = slices.Concat(compiler, dialect.flags,
		[]string{"-w", "-iquote", j.home, "-idirafter", "tracer", "-o", program, b.name, "-lm"})
	b.traced = slices.Concat(b.plain, []string{runtime, fmt.Sprint("-DHANOI_DEEPEST=", deepest)})
	if len(functions) > 0 {
		b.traced = append(b.traced, "-DHANOI_NEW")
	}
	return []string{program}, j.build(b, fault)
}

// whyUntraceable returns nil if nothing in a source stands in the way.
func whyUntraceable(src *syntax.Source, functions []*syntax.Function) error {
	for _, f := range functions {
		if line := src.ReturnInMacro(f); line > 0 {
			return untraceable(line, "a macro returns from the function")
		}
	}
	line, word := src.Uses("longjmp", "siglongjmp", "fork", "pthread_create", "thread", "jthread", "async")
	if line > 0 {
		return untraceable(line, "the program uses "+word)
	}
	return nil
}
