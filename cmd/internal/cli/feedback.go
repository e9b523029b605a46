package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/class"
	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
)

// feedbackFiles returns a report for each student, and a picture of each mistake.
func (m *marking) feedbackFiles() (outputs []output) {
	if m.feedbackPath == "" {
		return nil
	}
	if m.zipsFeedback() {
		return []output{m.feedbackZip()}
	}
	names := fileNamer{folder: m.feedbackPath, taken: map[string]bool{}}
	for _, marks := range m.byStudent() {
		nextStem := func() string { return names.next(marks[0].student) }
		outputs = append(outputs, m.feedbackFor(marks, nextStem)...)
	}
	return outputs
}

// feedbackFor returns one student's files. Each call of nextStem gives a new path, without an extension.
func (m *marking) feedbackFor(marks []*mark, nextStem func() string) (outputs []output) {
	stem := nextStem()
	text := ""
	for _, row := range m.marksThatCount(marks) {
		text += printable(row.file.Name()) + ": " + row.feedback
		if row.Verdict == check.Shortest || row.attempt.Moves == nil {
			continue
		}
		picture, err := draw.Replay(row.attempt, draw.PNG, m.Options)
		if err != nil {
			m.warn(row.file.Path + " has no picture: " + err.Error())
			continue
		}
		pictureStem := stem
		if len(outputs) > 0 { // the first picture has taken that name
			pictureStem = nextStem()
		}
		outputs = append(outputs, fileOutput(pictureStem+".png", picture))
	}
	return append(outputs, bytesOutput(stem+".txt", "feedback", []byte(text)))
}

var unsafeInName = regexp.MustCompile(`[^\pL\pM\pN ._-]|^[ .-]+`)

// A fileNamer makes names that are safe and short on every system, and differ in more than letter case.
type fileNamer struct {
	folder string
	taken  map[string]bool // in lower case
}

// next returns a new path for a student, without an extension.
func (n fileNamer) next(student *class.Student) string {
	shortName := fmt.Sprintf("%.50s", cmp.Or(student.Name, "student"))
	base := unsafeInName.ReplaceAllString(shortName, "_")
	if student.ID != "" {
		base += fmt.Sprintf("_%.20s", student.ID)
	}
	name := base
	for i := 2; n.taken[strings.ToLower(name)]; i++ {
		name = fmt.Sprint(base, "-", i)
	}
	n.taken[strings.ToLower(name)] = true
	return filepath.Join(n.folder, name)
}
