package main

import (
	"io/fs"
	"path/filepath"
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
