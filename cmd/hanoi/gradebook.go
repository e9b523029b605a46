package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/cmd/hanoi/internal/class"
	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
)

// parsePoints reads a list such as shortest=10,longer=7.
func parsePoints(text string) (map[check.Verdict]string, error) {
	points := map[check.Verdict]string{}
	graded := slices.DeleteFunc(check.Verdicts(), func(v check.Verdict) bool { return v == check.Unreadable })
	for _, item := range splitList(strings.ToLower(text)) {
		name, number, _ := strings.Cut(item, "=")
		verdict := check.Verdict(strings.TrimSpace(name))
		n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		switch {
		case !slices.Contains(graded, verdict) || points[verdict] != "":
			return nil, fmt.Errorf("%q gets no points, or gets them twice; choose from %s", name, strings.Join(texts(graded), ", "))
		case err != nil || !(n >= 0 && n < 1e9):
			return nil, errors.New("give each verdict a number from 0, as shortest=10,longer=7.5")
		}
		points[verdict] = strconv.FormatFloat(n, 'f', -1, 64)
	}
	return points, nil
}

// writeGradebook writes a row for each student. The byte order mark makes Excel read it as UTF-8.
func (m *marking) writeGradebook(_ context.Context, w io.Writer) error {
	points := m.points
	if points == nil {
		points = map[check.Verdict]string{check.Shortest: "1"}
	}
	io.WriteString(w, "\ufeff")
	table := csv.NewWriter(w)
	table.UseCRLF = true
	table.Write([]string{"student", "id", "file", "verdict", "points", "reason"})
	for _, marks := range m.byStudent() {
		var files, verdicts, reasons []string
		for _, k := range decisive(marks) {
			files = append(files, k.file.Path)
			if !slices.Contains(verdicts, string(k.Verdict)) {
				verdicts = append(verdicts, string(k.Verdict))
			}
		}
		for _, k := range marks {
			reasons = append(reasons, k.Reason)
			if len(marks) > 1 {
				reasons[len(reasons)-1] = k.file.Name() + ": " + k.Summary()
			}
		}
		earned := cmp.Or(points[check.Verdict(verdicts[0])], "0")
		if len(verdicts) > 1 || verdicts[0] == string(check.Unreadable) {
			earned = ""
		}
		s := marks[0].student
		table.Write([]string{inert(s.Name), s.ID, inert(strings.Join(files, " | ")), strings.Join(verdicts, " | "), earned,
			inert(strings.Join(reasons, " | "))})
	}
	table.Flush()
	return table.Error()
}

var unsafeInName = regexp.MustCompile(`[^\pL\pM\pN ._-]|^[ .-]+`)

// feedbackFiles returns a report for each student, and a picture of each mistake.
func (m *marking) feedbackFiles() (outputs []output) {
	taken := map[string]bool{}
	// name is safe and short on every system, and no other student's, whatever the letter case.
	name := func(s *class.Student) string {
		base := unsafeInName.ReplaceAllString(fmt.Sprintf("%.50s", cmp.Or(s.Name, "student")), "_")
		if s.ID != "" {
			base += fmt.Sprintf("_%.20s", s.ID)
		}
		name := base
		for i := 2; taken[strings.ToLower(name)]; i++ {
			name = fmt.Sprint(base, "-", i)
		}
		taken[strings.ToLower(name)] = true
		return filepath.Join(m.request.feedback, name)
	}
	for _, marks := range m.byStudent() {
		if m.request.feedback == "" {
			break
		}
		path := name(marks[0].student)
		text := ""
		pictures := 0
		for _, k := range decisive(marks) {
			text += printable(k.file.Name()) + ": " + k.feedback
			if k.Verdict == check.Shortest || k.attempt.Moves == nil {
				continue
			}
			picture, err := draw.Replay(k.attempt, draw.PNG, m.Options)
			if err != nil {
				m.warn(k.file.Path + " has no picture: " + err.Error())
				continue
			}
			file := path + ".png"
			pictures++
			if pictures > 1 {
				file = name(k.student) + ".png"
			}
			outputs = append(outputs, fileOutput(file, picture))
		}
		outputs = append(outputs, output{path: path + ".txt", holds: "feedback", write: func(_ context.Context, w io.Writer) error {
			_, err := io.WriteString(w, text)
			return err
		}})
	}
	return outputs
}
