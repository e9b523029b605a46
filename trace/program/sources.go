package program

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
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

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// filesIn returns the paths of the first files in a folder that have one of some extensions.
func filesIn(folder string, extensions ...string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none
	for _, entry := range entries {
		if slices.Contains(extensions, extensionOf(entry.Name())) && len(paths) < mostSources {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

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

type sources []*source

// joined returns what the compiler is to get of all of them, as one text.
func (list sources) joined() string {
	var texts []string
	for _, s := range list {
		texts = append(texts, s.code)
	}
	return strings.Join(texts, "\n")
}

// split takes apart a text that has the lines of the joined one.
func (list sources) split(joined string) map[*source]string {
	texts := map[*source]string{}
	lines := strings.Split(joined, "\n")
	for _, s := range list {
		count := min(s.lines(), len(lines))
		texts[s] = strings.Join(lines[:count], "\n")
		lines = lines[count:]
	}
	return texts
}

// before returns how many lines stand before a source.
func (list sources) before(s *source) (count int) {
	for _, earlier := range list[:slices.Index(list, s)] {
		count += earlier.lines()
	}
	return count
}

// at returns the source that has a line, or nil, and the line's number there.
func (list sources) at(line int) (*source, int) {
	for _, s := range list {
		if 1 <= line && line <= s.lines() {
			return s, line
		}
		line -= s.lines()
	}
	return nil, 0
}

// place says where a line is, for a message. The file is empty if it is the main one.
func (j *job) place(line int) (file string, lineInFile int) {
	s, lineInFile := j.sources.at(line)
	switch {
	case s == nil || s.isOurs:
		return "", 0
	case s == j.main:
		return "", lineInFile
	}
	return s.name(), lineInFile
}

// showRecursion makes the files that have the recorded functions the trace's source, and numbers all lines by them.
func (j *job) showRecursion(events []trace.Event) {
	hasRecursion := map[*source]bool{}
	for _, f := range j.Functions {
		s, _ := j.sources.at(f.First)
		hasRecursion[s] = true
	}
	shown := slices.DeleteFunc(slices.Clone(j.sources), func(s *source) bool { return !hasRecursion[s] })
	var texts []string
	numbers := []int{0} // the new one of each line; 0 if it is not shown
	for _, s := range j.sources {
		if !hasRecursion[s] {
			numbers = append(numbers, make([]int, s.lines())...)
			continue
		}
		first := shown.before(s) + 1
		for i := range s.lines() {
			numbers = append(numbers, first+i)
		}
		texts = append(texts, s.text)
		j.Files = append(j.Files, trace.File{Name: s.name(), First: first})
	}
	j.Source = strings.Join(texts, "\n")
	if len(shown) == 1 {
		j.File = shown[0].name()
		j.Files = nil
	}
	for i := range j.Notes {
		j.Notes[i].File, j.Notes[i].Line = j.place(j.Notes[i].Line)
	}
	renumber(&j.Program, events, numbers)
}

func renumber(p *trace.Program, events []trace.Event, numbers []int) {
	change := func(line *int) {
		if *line < 0 || *line >= len(numbers) {
			*line = 0
		}
		*line = numbers[*line]
	}
	for i := range p.Functions {
		change(&p.Functions[i].First)
		change(&p.Functions[i].Last)
	}
	for i := range p.Sites {
		change(&p.Sites[i].Line)
	}
	change(&p.Ending.At)
	var visit func(events []trace.Event)
	visit = func(events []trace.Event) {
		for i, e := range events {
			change(&events[i].At)
			if e.Call != nil {
				change(&e.Call.Detail.Function)
				change(&e.Call.Detail.EndAt)
				visit(e.Call.Events)
			}
		}
	}
	visit(events)
}
