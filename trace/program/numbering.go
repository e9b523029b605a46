package program

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
)

// sources are the files of a program, in the order in which their lines are numbered through.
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

// renumber replaces each line of a program and its events by the new number that numbers has for it.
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
