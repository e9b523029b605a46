package program

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/dialect"
	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// A cLanguage is what differs between compiling C and C++.
type cLanguage struct {
	syntax     syntax.Language
	extension  string
	extensions []string // of the sources that can be a part of a program
	standards  []string // the likeliest first
	flags      []string // old teaching code leans on what newer compilers refuse
}

var cLanguages = map[string]cLanguage{
	dialect.C.Name: {
		syntax: syntax.C, extension: ".c", extensions: []string{".c"},
		standards: []string{"gnu11", "gnu2x"},
		flags: []string{"-fcommon", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion",
			"-Wno-incompatible-pointer-types", "-Wno-return-type", "-Wno-return-mismatch", "-Wno-declaration-missing-parameter-type"},
	},
	dialect.CPlusPlus.Name: {
		syntax: syntax.CPlusPlus, extension: ".cpp", extensions: []string{".cpp", ".cc", ".cxx", ".c"},
		standards: []string{"gnu++17", "gnu++2a", "gnu++2b", "gnu++11"},
		flags:     []string{"-Wno-register"},
	},
}

func prepareC(j *job) ([]string, error) {
	lang := cLanguages[j.Language]
	units := j.findCFiles(lang)
	judge := j.addJudgeHeader()
	if j.options.Entry != "" {
		j.addOurs(entryName, "int main(void) { "+j.options.Entry+"\n; return 0; }")
	}
	src := syntax.Parse(j.sources.joined(), lang.syntax)
	functions, fault := j.choose(src)
	fault = cmp.Or(fault, j.whyUntraceable(src, functions))
	if fault == nil && !j.marking && !src.Defines("main") && !strings.Contains(j.sources.joined(), "main") {
		return nil, j.hasNoMain()
	}
	tracerFolder := filepath.Join(j.folder, "tracer")
	if err := writeHeaders(tracerFolder); err != nil {
		return nil, err
	}
	if err := j.writeSources(nil); err != nil { // the compiler runs in their folder, so that must be there
		return nil, err
	}
	runtime, err := j.compileRuntime(tracerFolder, len(functions) > 0)
	if err != nil {
		return nil, cmp.Or(j.blameTool(), err)
	}
	program := filepath.Join(j.folder, "program.exe") // a name that every system runs

	b := build{standards: j.standards(lang)}
	b.rewrite = func(withVariables bool) (map[*source]string, *syntax.Outline) {
		return rewriteC(src, j.sources, units, functions, withVariables)
	}
	b.wrap = func(s *source, text string) string {
		if s == j.main {
			return j.wrapMain(text, judge)
		}
		if slices.Contains(units, s) { // it may have a main of its own
			return fmt.Sprintf("#define main hanoi_main_%d\n#line 1\n%s", slices.Index(units, s), text)
		}
		return text
	}
	b.plain = slices.Concat(lang.flags, j.includeFlags(), []string{"-w", "-idirafter", tracerFolder, "-o", program, "-x", j.Language})
	for _, header := range headersLeftOut(j.sources.joined()) {
		b.plain = append(b.plain, "-include", header)
	}
	for _, unit := range units {
		b.plain = append(b.plain, j.relative(unit.path))
	}
	b.traced = slices.Concat(b.plain, []string{"-x", "none", runtime}, j.linkFlags())
	if j.plain {
		b.plain = append(b.plain, filepath.Join(tracerFolder, "by_lines.h"))
	}
	b.plain = append(b.plain, j.linkFlags()...)
	err = j.build(b, fault)
	if e, isRefusal := errors.AsType[*Error](err); isRefusal && e.Missing == "main" && !j.marking {
		return nil, j.hasNoMain()
	}
	return []string{program}, err
}

// compileRuntime returns the object file of tracer.c, whose headers are in a folder. A plain run needs none.
func (j *job) compileRuntime(headers string, watchesNew bool) (string, error) {
	if j.plain {
		return "", nil
	}
	const object = "runtime.o"
	flags := []string{"-w", "-O1", "-c", "-x", j.Language, fmt.Sprint("-DHANOI_DEEPEST=", deepest)}
	if watchesNew {
		flags = append(flags, "-DHANOI_NEW")
	}
	folder, err := j.cached(func(folder string) error {
		source := filepath.Join(headers, "tracer.c")
		if err := writeFile(source, tracer("tracer.c")); err != nil {
			return err
		}
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return err
		}
		standard := "-std=" + cLanguages[j.Language].standards[0] // the user's may be too old for it
		args := slices.Concat(flags, []string{standard, source, "-o", filepath.Join(folder, object)})
		message, ok := j.runTool(j.tool, args...)
		if !ok {
			return &Error{Fault: Untraceable, Reason: "the compiler does not take the tracer", Output: message}
		}
		return nil
	}, flags...)
	return filepath.Join(folder, object), err
}

// standards returns the flags for each standard to try. If $CC or $CXX names one, no other is tried.
func (j *job) standards(lang cLanguage) (flags [][]string) {
	if slices.ContainsFunc(j.tool, func(word string) bool { return strings.Contains(word, "-std=") || word == "-ansi" }) {
		return [][]string{nil}
	}
	for _, standard := range lang.standards {
		flags = append(flags, []string{"-std=" + standard})
	}
	if j.marking { // the student may have had a compiler that takes more
		flags = append(flags, slices.Concat(flags[0], []string{"-fpermissive", "-include", "lenient.h"}))
	}
	return flags
}

func (j *job) includeFlags() []string {
	flags := []string{"-iquote", j.relative(j.main.folder())}
	for _, folder := range j.headerFolders() {
		flags = append(flags, "-I", j.relative(folder))
	}
	return flags
}

// linkFlags go after the sources. They name the compiled libraries that the options give.
func (j *job) linkFlags() (flags []string) {
	for _, path := range j.with {
		if slices.Contains([]string{".a", ".o"}, extensionOf(path)) {
			flags = append(flags, "-x", "none", path)
		}
	}
	return append(flags, "-lm")
}

// wrapMain puts the entry in place of the program's own main, and a judge's header, if there is one, before it.
func (j *job) wrapMain(text string, judge *source) string {
	if j.options.Entry == "" {
		return text
	}
	before := "#define main hanoi_main\n"
	if judge != nil {
		before += fmt.Sprintf("#include %q\n", judge.name())
	}
	return fmt.Sprintf("%s#line 1\n%s\n\n#undef main\n#include %q\n", before, text, entryName)
}

// whyUntraceable returns the refusal of a source that the tracer cannot follow, or nil.
func (j *job) whyUntraceable(src *syntax.Source, functions []*syntax.Function) error {
	for _, f := range functions {
		if line := src.ReturnInMacro(f); line > 0 {
			return j.untraceable(line, "a macro returns from the function")
		}
	}
	line, word := src.Uses("longjmp", "siglongjmp", "fork", "pthread_create", "thread", "jthread", "async")
	if line > 0 {
		return j.untraceable(line, "the program uses "+word)
	}
	return nil
}
