package program

import (
	"path/filepath"
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// cFiles finds the headers and the other sources of a C or C++ program.
type cFiles struct {
	*job
	lang    cLanguage
	units   sources // those that the compiler is given
	ordered sources // all, each after those that it includes
	parsed  map[string]*syntax.Source
}

var includeLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)`)

// findCFiles adds the files of a C or C++ program to the job's sources, and returns those to compile.
func (j *job) findCFiles(lang cLanguage) sources {
	c := cFiles{job: j, lang: lang, parsed: map[string]*syntax.Source{}}
	c.addUnit(j.main)
	for _, path := range j.with {
		if !slices.Contains(lang.extensions, extensionOf(path)) {
			continue
		}
		if s, isNew := j.addSource(path); isNew {
			c.addUnit(s)
		}
	}
	for path := c.nextUnit(); path != ""; path = c.nextUnit() {
		s, _ := j.addSource(path)
		if s == nil {
			break
		}
		c.addUnit(s)
	}
	j.sources = c.ordered
	return c.units
}

// headerFolders returns those in which any header is looked for: the project's own folders of headers, and those that the options give.
func (j *job) headerFolders() (folders []string) {
	home := j.main.folder()
	for _, name := range []string{"include", "inc", "header", "headers"} {
		folders = append(folders, filepath.Join(home, name))
		if filepath.Base(home) == "src" {
			folders = append(folders, filepath.Join(home, "..", name))
		}
	}
	return append(slices.DeleteFunc(folders, func(folder string) bool { return !isFolder(folder) }), j.withFolders()...)
}

func (c *cFiles) addUnit(s *source) {
	c.units = append(c.units, s)
	c.addHeaders(s)
}

func (c *cFiles) addHeaders(s *source) {
	for _, m := range includeLine.FindAllStringSubmatch(s.text, -1) {
		folders := c.headerFolders()
		if m[1] == `"` {
			folders = slices.Concat([]string{s.folder(), c.main.folder()}, folders)
		}
		for _, folder := range folders {
			header, isNew := c.addSource(filepath.Join(folder, m[2]))
			if isNew {
				c.addHeaders(header)
			} else if header != nil && header != s && header != c.main { // it is compiled as a part of this one
				c.units = slices.DeleteFunc(c.units, func(unit *source) bool { return unit == header })
			}
			if header != nil {
				break
			}
		}
	}
	c.ordered = append(c.ordered, s)
}

// nextUnit returns the path of another source that the program needs, or nothing. That is one which has the name
// of one of its headers, or else one which defines a function that it only declares. One without a main goes first.
func (c *cFiles) nextUnit() string {
	var headers []string
	folders := append(c.withFolders(), c.main.folder(), filepath.Join(c.main.folder(), "src"))
	for _, s := range c.ordered {
		if !slices.Contains(c.lang.extensions, extensionOf(s.path)) {
			headers = append(headers, stemOf(s.path))
			folders = append(folders, s.folder(), filepath.Join(s.folder(), "..", "src"))
		}
	}
	program := syntax.Parse(c.ordered.joined(), c.lang.syntax)
	undefined := program.Undefined()
	best := ""
	bestRank := 0
	for _, folder := range slices.Compact(folders) {
		for _, path := range filesIn(folder, c.lang.extensions...) {
			hasHeader := slices.Contains(headers, stemOf(path))
			if c.sources.find(path) != nil || !hasHeader && len(undefined) == 0 {
				continue
			}
			other := c.parse(path)
			hasMain := other.Defines("main")
			isNeeded := slices.ContainsFunc(undefined, other.Defines) && !other.Redefines(program)
			rank := 1 + 2*oneIf(hasHeader) + oneIf(!hasMain)
			if (isNeeded || hasHeader && !hasMain && !other.Redefines(program)) && rank > bestRank {
				best = path
				bestRank = rank
			}
		}
	}
	return best
}

func (c *cFiles) parse(path string) *syntax.Source {
	if c.parsed[path] == nil {
		c.parsed[path] = c.parseFile(path, c.lang.syntax)
	}
	return c.parsed[path]
}
