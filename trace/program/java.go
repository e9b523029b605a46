package program

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

func prepareJava(j *job) ([]string, error) {
	javac, err := find("", "install a JDK, as with `apt install default-jdk`, `brew install openjdk` or from adoptium.net", "javac")
	if err != nil {
		return nil, err
	}
	src := syntax.Parse(j.Source, syntax.Java)
	name := cmp.Or(src.PublicClass(), "Program") + ".java"
	header := ""
	prefix := ""
	if pkg := src.Package(); pkg != "" {
		header = "package " + pkg + "; "
		prefix = pkg + "."
	}
	functions, fault := j.choose(src)
	if fault == nil && src.MainClass() == "" {
		fault = &Error{Fault: NotCalled, Reason: "it has no main method; add one that calls " +
			append(functions, &syntax.Function{Name: "the solution"})[0].Name}
	}
	for _, f := range functions {
		traceMethod(src, f)
	}
	plain := append(javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-proc:none",
		"-XDstringConcat=inline", "-cp", ".", "-d", "classes", name)
	if err := j.write(filepath.Join("tracer", "HanoiTracer.java"), header+tracer("HanoiTracer.java")); err != nil {
		return nil, err
	}
	traced := append(slices.Clip(plain), filepath.Join("tracer", "HanoiTracer.java"))
	if err := j.build(name, src.Rewritten(), fault, traced, plain); err != nil {
		return nil, err
	}
	java := filepath.Join(filepath.Dir(javac[0]), "java") // the compiler's own, which can run what it makes
	if _, err := exec.LookPath(java); err != nil {
		java = "java"
	}
	return []string{java, "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-cp", "classes", prefix + "HanoiTracer",
		prefix + src.MainClass(), name, strconv.Itoa(deepest)}, nil
}

// traceMethod makes a method report its calls. It adds no line.
func traceMethod(src *syntax.Source, f *syntax.Function) {
	src.After(f.Open, fmt.Sprintf(" HanoiTracer.enter(%d, %d, new Object[] {%s}); try {", f.First, f.Last, strings.Join(f.Names(), ", ")))
	for _, s := range f.Statements {
		if s.Returns && f.Result != "" {
			src.Replace(s.Start, fmt.Sprintf("{ %s hanoi$result =", f.Result))
			src.After(s.End, fmt.Sprintf(" HanoiTracer.returns(%d, hanoi$result); return hanoi$result; }", s.Line))
		} else if s.Returns {
			src.Before(s.Start, fmt.Sprintf("{ HanoiTracer.returns(%d); ", s.Line))
			src.After(s.End, " }")
		}
	}
	src.Before(f.Close, "} catch (Throwable hanoi$error) { HanoiTracer.raises(hanoi$error); throw hanoi$error; }"+
		" finally { HanoiTracer.leave(); } ")
}
