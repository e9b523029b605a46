package cli

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
)

// parsePoints reads a list such as shortest=10,longer=7.
func parsePoints(text string) (map[check.Verdict]string, error) {
	const tooMany = 1e9 // points
	points := map[check.Verdict]string{}
	graded := slices.DeleteFunc(check.Verdicts(), func(v check.Verdict) bool { return v == check.Unreadable })
	for _, item := range splitList(strings.ToLower(text)) {
		name, number, _ := strings.Cut(item, "=")
		verdict := check.Verdict(strings.TrimSpace(name))
		if !slices.Contains(graded, verdict) || points[verdict] != "" {
			return nil, fmt.Errorf("%q gets no points, or gets them twice; choose from %s", name, strings.Join(texts(graded), ", "))
		}
		n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		inRange := n >= 0 && n < tooMany // false for NaN
		if err != nil || !inRange {
			return nil, errors.New("give each verdict a number from 0, as shortest=10,longer=7.5")
		}
		points[verdict] = strconv.FormatFloat(n, 'f', -1, 64)
	}
	return points, nil
}

// writeGradebook writes a row for each student. The byte order mark makes Excel read it as UTF-8.
func (m *marking) writeGradebook(_ context.Context, w io.Writer) error {
	io.WriteString(w, "\ufeff")
	table := csv.NewWriter(w)
	table.UseCRLF = true
	table.Write([]string{"student", "id", "file", "verdict", "points", "reason"})
	for _, marks := range m.byStudent() {
		table.Write(m.gradebookRow(marks))
	}
	table.Flush()
	return table.Error()
}

// gradebookRow returns the cells for one student's marks.
func (m *marking) gradebookRow(marks []*mark) []string {
	const between = " | " // the values of several files
	var paths []string
	var verdicts []check.Verdict
	for _, row := range m.marksThatCount(marks) {
		paths = append(paths, row.file.Path)
		if !slices.Contains(verdicts, row.Verdict) {
			verdicts = append(verdicts, row.Verdict)
		}
	}
	reason := marks[0].Reason
	if len(marks) > 1 {
		var reasons []string
		for _, row := range marks {
			reasons = append(reasons, row.file.Name()+": "+row.Summary())
		}
		reason = strings.Join(reasons, between)
	}
	student := marks[0].student
	return []string{
		spreadsheetSafe(student.Name),
		student.ID,
		spreadsheetSafe(shortened(strings.Join(paths, between))),
		strings.Join(texts(verdicts), between),
		m.pointsFor(marks),
		spreadsheetSafe(shortened(reason)),
	}
}

// shortened returns a text that fits in a cell of a spreadsheet.
func shortened(text string) string {
	const mostCharacters = 1000
	if runes := []rune(text); len(runes) > mostCharacters {
		return string(runes[:mostCharacters]) + "…"
	}
	return text
}

// pointsFor returns what a student earns, or "" if the teacher must decide.
func (m *marking) pointsFor(marks []*mark) string {
	marks = m.marksThatCount(marks)
	verdict := marks[0].Verdict
	if verdict == check.Unreadable || slices.ContainsFunc(marks, func(row *mark) bool { return row.Verdict != verdict }) {
		return ""
	}
	return cmp.Or(m.pointsByVerdict()[verdict], "0")
}

func (m *marking) pointsByVerdict() map[check.Verdict]string {
	if m.points == nil {
		return map[check.Verdict]string{check.Shortest: "1"}
	}
	return m.points
}
