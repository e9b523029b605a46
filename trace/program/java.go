package program

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// The names of the tracer's package, and of the method that runs an entry. No program would take them for its own.
const (
	javaTracerPackage = "hanoi$"
	javaEntry         = "hanoi$entry"
)

var (
	javaTracers = []string{"HanoiTracer.java", "HanoiHeap.java"}
	javaName    = regexp.MustCompile(`^[\pL_$][\pL\pN_$]*$`)

	// BlueJ, and Java from version 25, also start a main that has no parameter.
	mainWithoutArguments = regexp.MustCompile(`(public +static +void +main *\() *\)`)
	mainWithArguments    = regexp.MustCompile(`\bmain\s*\([^()]*String`)
)

func prepareJava(j *job) ([]string, error) {
	main := syntax.Parse(j.main.code, syntax.Java)
	name := cmp.Or(main.PublicClass(), javaName.FindString(stemOf(j.File)), "Program")
	j.main.path = filepath.Join(j.main.folder(), name+".java")
	class := main.MainClass()
	if class == "" && main.Defines("main") { // a compact file is a class of its own name
		class = name
	}
	method := "main"
	if j.options.Entry != "" {
		j.main.code, class = main.WithMethod(javaEntry, j.options.Entry)
		class = cmp.Or(class, name)
		method = javaEntry
	}
	if j.plain && !mainWithArguments.MatchString(j.main.code) {
		j.main.code = mainWithoutArguments.ReplaceAllString(j.main.code, "${1}String... hanoi$$arguments)")
	}
	classes := filepath.Join(j.folder, "classes")
	files := j.findJavaFiles(syntax.Parse(j.main.code, syntax.Java))
	j.completeJavaSnippet(main)
	if err := j.compileJava(files, classes, class != ""); err != nil {
		return nil, err
	}
	machine := filepath.Join(filepath.Dir(j.tool[0]), "java") // the compiler's own, which can run what it makes
	if _, err := exec.LookPath(machine); err != nil {
		machine = "java"
	}
	const leastHeap = 16 << 20
	command := []string{machine, "-XX:-UsePerfData", "-XX:+UseSerialGC", fmt.Sprintf("-Xmx%dk", max(j.memoryLimit(), leastHeap)>>10),
		"-Dfile.encoding=UTF-8", "-cp", files.classPath(classes)}
	start := strings.TrimPrefix(main.Package()+"."+class, ".")
	if !j.plain {
		return append(command, javaTracerPackage+".HanoiTracer", start, method, files.lineTable(), strconv.Itoa(deepest)), nil
	}
	if class == "" {
		return nil, j.hasNoMain()
	}
	return append(command, "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", start), nil
}

func (j *job) compileJava(files *javaFiles, classes string, hasStart bool) error {
	src := syntax.Parse(j.sources.joined(), syntax.Java)
	functions, fault := j.choose(src)
	if fault == nil && !hasStart {
		fault = j.hasNoMain()
	}
	b := build{standards: [][]string{nil}, wrap: func(_ *source, text string) string { return text }}
	b.rewrite = func(withVariables bool) (map[*source]string, *syntax.Outline) {
		text, outline := rewriteJava(src, functions, withVariables)
		return j.sources.split(text), outline
	}
	// With its own folder as the source path, the compiler takes no source but those that it is given.
	b.plain = []string{"-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-proc:none",
		"-XDstringConcat=inline", "-cp", files.classPath(classes), "-sourcepath", classes, "-d", classes}
	for _, s := range j.sources {
		b.plain = append(b.plain, j.relative(s.path))
	}
	b.traced = slices.Clone(b.plain)
	for _, name := range javaTracers {
		path := filepath.Join(j.folder, "tracer", name)
		b.traced = append(b.traced, path)
		if err := writeFile(path, "package "+javaTracerPackage+"; "+tracer(name)); err != nil {
			return err
		}
	}
	err := j.build(b, fault)
	if e, isRefusal := errors.AsType[*Error](err); isRefusal && e.Missing != "" && !hasStart && !j.marking { // as a judge's snippet does
		return j.hasNoMain()
	}
	return err
}

// lineTable tells the tracer how many lines stand before each file, as PACKAGE.FILE/COUNT/….
func (f *javaFiles) lineTable() string {
	var table []string
	for _, s := range f.sources {
		if !s.isOurs {
			table = append(table, f.parsed[s].Package()+"."+s.name(), strconv.Itoa(f.sources.before(s)))
		}
	}
	return strings.Join(table, "/")
}
