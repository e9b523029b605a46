package cli

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/class"
	"github.com/hanoi/hanoi/cmd/internal/roster"
)

// This file writes what Moodle and Canvas take back: the teacher's own sheet, and a zip of feedback.

// loadRoster reads the sheet of --roster, and finds the students in it.
func (m *marking) loadRoster(students []*class.Student) error {
	const mostBytes = 64 << 20
	if m.rosterFile == "" {
		return nil
	}
	if m.gradebook == "" && !m.zipsFeedback() {
		return errors.New("--roster needs --gradebook, the name of its copy with the marks")
	}
	if m.env.Files.SameFile(m.rosterFile, m.gradebook) {
		return fmt.Errorf("%s is both read and written; give --gradebook another name", m.rosterFile)
	}
	file := class.File{Open: func() (io.ReadCloser, error) { return m.openInput(m.rosterFile) }}
	data, err := file.Read(mostBytes)
	if err != nil {
		return err
	}
	m.roster, err = roster.Read(data, m.column)
	if errors.Is(err, roster.ErrColumn) {
		return fmt.Errorf("%s: %w; name one with --column", m.rosterFile, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", m.rosterFile, err)
	}
	m.people = m.roster.Match(students)
	if !slices.ContainsFunc(students, func(s *class.Student) bool { return len(m.people[s]) > 0 }) {
		const fix = "export the sheet of this assignment, and use a download that is not anonymous if it is from Canvas"
		return fmt.Errorf("%s has none of the students; %s", m.rosterFile, fix)
	}
	return m.checkPointsFit()
}

func (m *marking) checkPointsFit() error {
	maximum, known := m.roster.Maximum()
	if !known || maximum == 0 || m.gradebook == "" {
		return nil
	}
	best := 0.0
	for _, text := range m.pointsByVerdict() {
		points, _ := strconv.ParseFloat(text, 64) // parsePoints has checked it
		best = max(best, points)
	}
	if best > maximum && m.roster.System == class.Moodle {
		return fmt.Errorf("the assignment has %g points, and Moodle takes no more; lower --points", maximum)
	}
	if best != maximum {
		m.warn(fmt.Sprintf("the best verdict gets %g of the assignment's %g points; --points shortest=%[2]g gives all", best, maximum))
	}
	return nil
}

// filledRoster returns the teacher's sheet with the marks, and warns of all that it could not fill in.
func (m *marking) filledRoster() output {
	points := map[*roster.Person]string{}
	var strangers, unmarked, absent []string
	for _, marks := range m.byStudent() {
		student := marks[0].student
		earned := m.pointsFor(marks)
		if len(m.people[student]) == 0 {
			strangers = append(strangers, strings.TrimSpace(student.Name+" "+student.ID))
		} else if earned == "" {
			unmarked = append(unmarked, student.Name)
		}
		for _, person := range m.people[student] {
			points[person] = earned
		}
	}
	for _, person := range m.roster.People {
		if _, handedIn := points[person]; !handedIn {
			absent = append(absent, person.Name)
		}
	}
	sheet, changed := m.roster.Fill(points)
	var replaced []string
	for _, person := range changed {
		replaced = append(replaced, person.Name)
	}
	m.warnOfAll("not found for certain in the roster", strangers)
	m.warnOfAll("in the roster, with no submission", absent)
	m.warnOfAll("left for you to mark", unmarked)
	m.warnOfAll("an earlier mark is replaced", replaced)
	return bytesOutput(m.gradebook, "the roster with the marks", sheet)
}

func (m *marking) warnOfAll(what string, names []string) {
	if len(names) > 0 {
		m.warn(what + ": " + strings.Join(names, "; "))
	}
}

func bytesOutput(path, holds string, data []byte) output {
	write := func(_ context.Context, w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
	return output{path: path, holds: holds, write: write}
}

func (r *request) zipsFeedback() bool {
	return strings.EqualFold(filepath.Ext(r.feedbackPath), ".zip")
}

// checkFeedbackZip refuses a zip whose files Moodle would give to the wrong people.
func (m *marking) checkFeedbackZip(students []*class.Student) error {
	if !m.zipsFeedback() || m.roster != nil {
		return nil
	}
	fromMoodle := slices.DeleteFunc(slices.Clone(students), func(s *class.Student) bool { return s.System != class.Moodle })
	if slices.ContainsFunc(fromMoodle, func(s *class.Student) bool { return s.ID == "" }) {
		return errors.New("groups have handed in, and Moodle takes feedback for each person; give its worksheet with --roster")
	}
	if len(fromMoodle) > 0 {
		m.warn("if groups have handed in, give --roster too, or Moodle takes each group's id for a person's")
	}
	return nil
}

// feedbackZip returns all feedback, under the names by which the class's system knows whose it is.
func (m *marking) feedbackZip() output {
	var members []output
	var lost []string
	names := fileNamer{taken: map[string]bool{}}
	for _, marks := range m.byStudent() {
		student := marks[0].student
		prefixes := m.uploadPrefixes(student)
		if prefixes == nil {
			lost = append(lost, student.Name)
			prefixes = []string{"by hand/" + strings.ReplaceAll(names.next(student), "_", " ") + " "} // both systems split a name at _
		}
		for _, prefix := range prefixes {
			members = append(members, m.feedbackFor(marks, numbered(prefix+"feedback"))...)
		}
	}
	m.warnOfAll(`no course system can take their feedback, so it is in the zip's folder "by hand"`, lost)
	write := func(ctx context.Context, w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, member := range members {
			file, err := archive.Create(member.path)
			if err != nil {
				return err
			}
			if err := member.write(ctx, file); err != nil {
				return err
			}
		}
		return archive.Close()
	}
	return output{path: m.feedbackPath, holds: "feedback", write: write}
}

// numbered returns a function that gives a stem, and then the stem with -2, -3 and so on.
func numbered(stem string) func() string {
	count := 0
	return func() string {
		count++
		if count == 1 {
			return stem
		}
		return fmt.Sprint(stem, "-", count)
	}
}

// uploadPrefixes returns how the names of a student's feedback must begin: once, or for each member of a group.
func (m *marking) uploadPrefixes(s *class.Student) (prefixes []string) {
	inMoodle := func(name, id string) string {
		name = strings.ReplaceAll(unsafeInName.ReplaceAllString(name, " "), "_", " ")
		return name + "_" + id + "_assignsubmission_file/"
	}
	switch {
	case s.System == class.Canvas && s.Prefix != "":
		return []string{s.Prefix}
	case m.roster != nil && m.roster.System == class.Moodle:
		for _, person := range m.people[s] {
			prefixes = append(prefixes, inMoodle(person.Name, person.ID))
		}
	case s.System == class.Moodle && s.ID != "":
		return []string{inMoodle(s.Name, s.ID)}
	}
	return prefixes
}
