package class

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A System is a course system, which names the files of a download in its own way.
type System string

// The systems.
const (
	NoSystem System = ""
	Moodle   System = "Moodle"
	Canvas   System = "Canvas"
)

// Anonymous is the name of each student in an anonymous download from Canvas. Such a student's id is no user's.
const Anonymous = "anon"

var (
	// Moodle's default group has no id.
	moodleName    = regexp.MustCompile(`^(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z]+)_?(?P<file>.*)$`)
	anonymousName = regexp.MustCompile(`^(?:LATE_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]+)_(?:\d+_(?P<file>.+)|(?P<page>text|link)\.html)$`)
	canvasName    = regexp.MustCompile(`^(?P<name>.+?)(?i:_late)?_(?P<id>\d+)_(?:\d+_(?P<file>.+)|(?P<page>text|link)\.html)$`)

	// handedInAgain matches the count that Canvas adds to a source's name. The program knows the file by its first name.
	handedInAgain = regexp.MustCompile(`(?i)-\d{1,2}(\.(?:py|java|[ch](?:pp|xx|c)?))$`)
)

// An owner is who handed in a file. The id is the course system's, and may be empty.
type owner struct {
	name, id string
	system   System
}

// A fileName is what a path from the top of the class says.
type fileName struct {
	owner
	inside      string // see [File.Inside]
	prefix      string // see [Student.Prefix]
	isTextEntry bool   // it was typed into the system's own editor
}

// parseName reads a path as Moodle's or Canvas's, or else as that of the student's folder or file.
func parseName(whole string) fileName {
	top, rest, inFolder := strings.Cut(whole, "/")
	top = norm.NFC.String(top)
	if part := partsOf(moodleName, top); part != nil {
		name := fileName{owner: owner{part["name"], part["id"], Moodle}, inside: cmp.Or(path.Join(part["file"], rest), top)}
		name.isTextEntry = part["kind"] == "onlinetext" && path.Ext(name.inside) == ".html"
		return name
	}
	for _, pattern := range []*regexp.Regexp{anonymousName, canvasName} {
		if part := partsOf(pattern, top); part != nil {
			return parseCanvasName(top, rest, part)
		}
	}
	if inFolder {
		return fileName{owner: owner{name: top}, inside: cmp.Or(rest, top)}
	}
	return fileName{owner: owner{name: strings.TrimSuffix(top, path.Ext(top))}, inside: top}
}

func parseCanvasName(top, rest string, part map[string]string) fileName {
	name := fileName{owner: owner{part["name"], part["id"], Canvas}}
	if part["page"] != "" {
		name.inside = part["page"] + ".html"
		name.isTextEntry = part["page"] == "text"
		return name
	}
	name.prefix = strings.TrimSuffix(top, part["file"])
	name.inside = path.Join(part["file"], rest)
	return name
}

// partsOf returns the named groups of a pattern, or nil if a text does not match it.
func partsOf(pattern *regexp.Regexp, text string) map[string]string {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	parts := map[string]string{}
	for i, name := range pattern.SubexpNames() {
		parts[name] = match[i]
	}
	return parts
}

var (
	// clutter is what systems and tools leave, and what only describes a submission.
	clutter = regexp.MustCompile(`(?i)(^|[/\\_])(readme[^/\\]*|licen[cs]e(\.\w+)?|makefile|` +
		`cmakelists\.txt|requirements\.txt|thumbs\.db|desktop\.ini)$`)
	// notOutput is source code, what is built from it or written about it, and a link to it.
	notOutput = regexp.MustCompile(`(?i)\.(py[cw]?|ipynb|java|class|jar|[ch](pp|xx|c)?|cs|js|ts|go|rs|rb|` +
		`kt|hs|php|swift|sh|bat|o|exe|iml|xml|` +
		`md|pdf|docx?|odt|rtf|pptx?|xlsx?|png|jpe?g|gif)$|_link\.html$`)
)

// IsOutput reports whether a file may be what a program printed, by its name.
func (f File) IsOutput() bool { return !f.IsClutter() && !notOutput.MatchString(f.Path) }

// IsClutter reports whether a file is nobody's work.
func (f File) IsClutter() bool { return clutter.MatchString(f.Path) }

// Name returns what its student called a file.
func (f File) Name() string { return path.Base(f.Inside) }

// isHidden reports whether a file or a folder is one that tools make.
func isHidden(name string) bool {
	isDotFile := strings.HasPrefix(name, ".") && name != "." && name != ".."
	return isDotFile || slices.Contains([]string{"__MACOSX", "__pycache__", "site-packages", "node_modules", "CMakeFiles"}, name)
}

// withoutEnvironments drops Python's virtual environments, which have a pyvenv.cfg whatever they are called.
// One that was made in the folder of the program itself loses only its own folders.
func withoutEnvironments(tree []File) []File {
	isEnvironment := map[string]bool{}
	for _, file := range tree {
		if file.Name() == "pyvenv.cfg" {
			isEnvironment[file.Inside] = true
			for _, folder := range []string{"bin", "Scripts", "lib", "lib64", "Lib", "include", "Include", "share"} {
				isEnvironment[path.Join(path.Dir(file.Inside), folder)] = true
			}
		}
	}
	return slices.DeleteFunc(tree, func(file File) bool {
		for name := path.Clean(file.Inside); name != "." && name != "/"; name = path.Dir(name) {
			if isEnvironment[name] {
				return true
			}
		}
		return false
	})
}
