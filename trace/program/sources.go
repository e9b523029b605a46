package program

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// A source is one of a program's files. During a run their lines are numbered through, as if they were one file.
type source struct {
	path             string // absolute, on the user's side
	text             string // as it is shown
	code             string // as its compiler is to get it, with the same lines
	hadByteOrderMark bool
	isOurs           bool // we have written it, so no line of it is shown
}

func (s *source) name() string   { return filepath.Base(s.path) }
func (s *source) folder() string { return filepath.Dir(s.path) }
func (s *source) lines() int     { return strings.Count(s.text, "\n") + 1 }

// mostSources bounds those that are looked for. A program that has more is told what it lacks.
const mostSources = 200

// find returns the source that has been added from a path, or nil.
func (list sources) find(path string) *source {
	for _, s := range list {
		if s.path == path {
			return s
		}
	}
	return nil
}

// addSource adds the source at a path if it is new, and returns it, or nil if there is none to read.
func (j *job) addSource(path string) (s *source, isNew bool) {
	if known := j.sources.find(path); known != nil {
		return known, false
	}
	if !isFile(path) || len(j.sources) >= mostSources {
		return nil, false
	}
	s, err := j.readSource(path)
	if err != nil {
		return nil, false
	}
	j.sources = append(j.sources, s)
	return s, true
}

// addOurs adds a source that stands beside the main one, but only among the copies.
func (j *job) addOurs(name, text string) *source {
	s := &source{path: filepath.Join(j.main.folder(), name), text: text, code: text, isOurs: true}
	j.sources = append(j.sources, s)
	return s
}

// missedSource returns a source beside the program that defines what a compiler has not found, or nothing. Only
// the compiler can tell that a class without a file of its name, or a function without a prototype, is not the library's.
func (j *job) missedSource(err error) string {
	fault, isRefusal := errors.AsType[*Error](err)
	if !isRefusal || fault.Fault != NoCompile || fault.Missing == "" || fault.Missing == "main" {
		return ""
	}
	name := fault.Missing[strings.LastIndex(fault.Missing, ":")+1:]
	lang, isC := cLanguages[j.Language]
	if !isC {
		lang = cLanguage{syntax: syntax.Java, extensions: []string{".java"}}
	}
	program := syntax.Parse(j.sources.joined(), lang.syntax)
	for _, path := range filesIn(j.main.folder(), lang.extensions...) {
		if j.sources.find(path) != nil || slices.Contains(j.with, path) || filepath.Base(path) == j.File {
			continue
		}
		other := j.parseFile(path, lang.syntax)
		if other.Provides(name) && (!isC || !other.Redefines(program)) {
			return path
		}
	}
	return ""
}

// parseFile reads a file that may be none of the program's. One that cannot be read defines nothing.
func (j *job) parseFile(path string, language syntax.Language) *syntax.Source {
	if isFile(path) {
		if s, err := j.readSource(path); err == nil {
			return syntax.Parse(s.code, language)
		}
	}
	return syntax.Parse("", language)
}
