package program

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// javaFiles finds the other sources of a Java program, by the names of the classes that it uses.
type javaFiles struct {
	*job
	roots   []string // the folders in which packages begin
	parsed  map[*source]*syntax.Source
	defined map[string]bool // the outermost classes so far, each after its package and a dot
}

// findJavaFiles adds the files of a Java program to the job's sources.
func (j *job) findJavaFiles(main *syntax.Source) *javaFiles {
	f := &javaFiles{job: j, parsed: map[*source]*syntax.Source{}, defined: map[string]bool{}}
	f.roots = append([]string{packageRoot(j.main.folder(), main.Package())}, j.withFolders()...)
	f.take(j.main, main)
	for _, path := range j.with {
		if extensionOf(path) == ".java" {
			f.addFile(path, func(*syntax.Source) bool { return true })
		}
	}
	for i := 0; i < len(j.sources); i++ { // it grows meanwhile
		f.addUsedBy(j.sources[i])
	}
	return f
}

// packageRoot returns the folder in which a package's path begins. Of a file that lies elsewhere, it is its own.
func packageRoot(folder, pkg string) string {
	root, _ := strings.CutSuffix(folder, string(filepath.Separator)+packagePath(pkg))
	return root
}

func packagePath(pkg string) string { return strings.ReplaceAll(pkg, ".", string(filepath.Separator)) }

func (f *javaFiles) take(s *source, src *syntax.Source) {
	f.parsed[s] = src
	for _, name := range src.OutermostClasses() {
		f.defined[src.Package()+"."+name] = true
	}
}

// addFile adds a file if it passes a test, and reports whether it has.
func (f *javaFiles) addFile(path string, fits func(*syntax.Source) bool) bool {
	s, isNew := f.addSource(path)
	if !isNew {
		return false
	}
	src := syntax.Parse(s.code, syntax.Java)
	if !fits(src) {
		f.sources = f.sources[:len(f.sources)-1]
		return false
	}
	f.take(s, src)
	return true
}

// addClass adds the file that is named after a class, and reports whether the class is now known.
func (f *javaFiles) addClass(user *source, pkg, name string) bool {
	if f.defined[pkg+"."+name] {
		return true
	}
	folders := append([]string{user.folder()}, f.withFolders()...)
	for _, root := range f.roots {
		folders = append(folders, filepath.Join(root, packagePath(pkg)))
	}
	return slices.ContainsFunc(folders, func(folder string) bool {
		return f.addFile(filepath.Join(folder, name+".java"), func(src *syntax.Source) bool {
			return src.Package() == pkg && slices.Contains(src.OutermostClasses(), name)
		})
	})
}

func (f *javaFiles) addUsedBy(s *source) {
	src := f.parsed[s]
	packages := []string{src.Package()}
	hidden := src.ClassNames()
	for _, imported := range src.Imports() {
		pkg, isWhole := strings.CutSuffix(imported, ".*")
		if isWhole {
			packages = append(packages, pkg)
		} else {
			hidden = append(hidden, imported[strings.LastIndex(imported, ".")+1:])
		}
	}
	for _, parts := range src.DottedNames() {
		for _, pkg := range packages {
			if slices.Contains(hidden, parts[0]) || f.addClass(s, pkg, parts[0]) {
				break
			}
		}
		for i := 1; i < len(parts); i++ {
			f.addClass(s, strings.Join(parts[:i], "."), parts[i])
		}
	}
}

// classPath has the compiled classes that the program may use. They are only read, so they need no copies.
func (f *javaFiles) classPath(first string) string {
	paths := append([]string{first}, f.roots...)
	for _, path := range f.with {
		if extensionOf(path) == ".jar" {
			paths = append(paths, path)
		} else if isFolder(path) {
			paths = append(paths, filesIn(path, ".jar")...)
		}
	}
	for _, folder := range []string{f.main.folder(), filepath.Join(f.roots[0], "lib")} {
		paths = append(paths, filesIn(folder, ".jar")...)
	}
	if own := os.Getenv("CLASSPATH"); own != "" && !f.marking {
		paths = append(paths, own)
	}
	return strings.Join(paths, string(filepath.ListSeparator))
}
