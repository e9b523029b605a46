package main

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// eachSource visits the project's Go files.
func eachSource(t *testing.T, visit func(name, text string)) {
	root := folder{t, project}
	filepath.WalkDir(project, func(path string, _ fs.DirEntry, _ error) error {
		if name, _ := filepath.Rel(project, path); strings.HasSuffix(name, ".go") {
			visit(filepath.ToSlash(name), root.read(name))
		}
		return nil
	})
}

func TestNoLineIsPast140Columns(t *testing.T) {
	eachSource(t, func(name, text string) {
		for i, line := range strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n") {
			if utf8.RuneCountInString(line) > 140 {
				t.Errorf("%s:%d", name, i+1)
			}
		}
	})
}

func TestLibrariesNameNoFlag(t *testing.T) {
	eachSource(t, func(name, text string) {
		for _, f := range flagTable {
			if top, _, _ := strings.Cut(name, "/"); top != "cmd" && top != "examples" && strings.Contains(text, "--"+f.name) {
				t.Errorf("%s names --%s", name, f.name)
			}
		}
	})
}

func TestEveryOptionHasItsFlag(t *testing.T) {
	for option, name := range optionFlags {
		if !slices.ContainsFunc(flagTable, func(f flagSpec) bool { return f.name == name }) {
			t.Errorf("%s has no flag %s", option, name)
		}
	}
	declared := regexp.MustCompile(` Option = "(.*)"`).FindAllStringSubmatch(folder{t, project}.read("draw/problem.go"), -1)
	if len(declared) != len(optionFlags) {
		t.Errorf("%d options have %d flags", len(declared), len(optionFlags))
	}
}
