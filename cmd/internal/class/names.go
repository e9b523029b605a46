package class

import (
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	moodle = regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_`)
	canvas = regexp.MustCompile(`^(.+?)(?i:_late)?_(\d+)_\d+_.`)
)

// An owner is who handed in a file. The id is the course system's, and may be empty.
type owner struct{ name, id string }

// ownerOf reads a path from the top of the class: as Moodle's or Canvas's name, or else as the student's folder or file.
func ownerOf(inside string) owner {
	top, _, inFolder := strings.Cut(norm.NFC.String(inside), "/")
	for _, system := range []*regexp.Regexp{moodle, canvas} {
		if m := system.FindStringSubmatch(top); m != nil {
			return owner{name: m[1], id: m[2]}
		}
	}
	if inFolder {
		return owner{name: top}
	}
	return owner{name: strings.TrimSuffix(top, path.Ext(top))}
}

var (
	// clutter is what systems and tools leave, and what only describes a submission.
	clutter = regexp.MustCompile(`(?i)(^|[/\\_])(readme[^/\\]*|licen[cs]e(\.\w+)?|makefile|` +
		`cmakelists\.txt|requirements\.txt|thumbs\.db|desktop\.ini)$`)
	// notOutput is source code, and what is built from it or written about it.
	notOutput = regexp.MustCompile(`(?i)\.(py[cw]?|ipynb|java|class|jar|[ch](pp|xx|c)?|cs|js|ts|go|rs|rb|` +
		`kt|hs|php|swift|sh|bat|o|exe|iml|xml|` +
		`md|pdf|docx?|odt|rtf|pptx?|xlsx?|png|jpe?g|gif)$`)
)

// IsOutput reports whether a file may be what a program printed, by its name.
func (f File) IsOutput() bool { return !f.IsClutter() && !notOutput.MatchString(f.Path) }

// IsClutter reports whether a file is nobody's work.
func (f File) IsClutter() bool { return clutter.MatchString(f.Path) }

// systemPrefix is what Moodle or Canvas puts before the name of a file.
var systemPrefix = regexp.MustCompile(`^.+?(_\d+_assignsubmission_file_|_\d+_\d+_)`)

// Name returns what its student called a file.
func (f File) Name() string {
	return systemPrefix.ReplaceAllString(path.Base(filepath.ToSlash(f.Path)), "")
}
