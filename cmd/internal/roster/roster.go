// Package roster fills marks into the grading sheet that a teacher has exported from Moodle or Canvas.
// Moodle's headings are in the teacher's language, so its columns are found by what they hold.
package roster

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/class"
)

// A Roster is a sheet with a row for each person in a course.
type Roster struct {
	System class.System
	People []*Person

	data      []byte
	separator rune
	header    row
	column    int    // of the marks
	maximum   string // of the marks, as the sheet writes it; may be empty
}

// A Person is one row.
type Person struct {
	Name, ID string
	row      row
}

// ErrColumn says that the column for the marks must be named.
var ErrColumn = errors.New("it is not clear which column is for the marks")

// Read reads a sheet. The heading names the column for the marks. If it is empty, that column is found.
func Read(data []byte, heading string) (*Roster, error) {
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("it is a workbook or UTF-16 text; give the CSV file as it was exported, or save it as CSV UTF-8")
	}
	for _, separator := range ",;\t:|" {
		rows, err := parseRows(data, separator)
		if err != nil {
			continue
		}
		r := &Roster{data: data, separator: separator}
		if r.readCanvas(rows) || r.readMoodle(rows) {
			return r, r.chooseColumn(heading, rows)
		}
	}
	return nil, errors.New("it is neither Moodle's grading worksheet nor Canvas's gradebook; give the CSV file as it was exported, " +
		"with its headings and the order of its columns")
}

var (
	wholeNumber = regexp.MustCompile(`^\d+$`)
	number      = regexp.MustCompile(`^\d+([.,]\d+)?$`)
	participant = regexp.MustCompile(`^(\D+)(\d+)$`)
	assignment  = regexp.MustCompile(`(?s)^(.*?)\s*\(\d+\)$`)
)

// readCanvas reads rows that begin with a name, in one cell or two, and then ID.
func (r *Roster) readCanvas(rows []row) bool {
	for i, header := range rows {
		idColumn := slices.IndexFunc(header, func(c cell) bool { return c.text == "ID" })
		hasSection := slices.ContainsFunc(header, func(c cell) bool { return c.text == "Section" })
		if idColumn < 1 || idColumn > 2 || !hasSection {
			continue
		}
		r.System = class.Canvas
		r.header = header
		for _, cells := range rows[i+1:] {
			if !wholeNumber.MatchString(cells.text(idColumn)) {
				continue
			}
			name := cells.text(0)
			if idColumn > 1 {
				name += ", " + cells.text(1)
			}
			r.People = append(r.People, &Person{Name: name, ID: cells.text(idColumn), row: cells})
		}
		return true
	}
	return false
}

// readMoodle reads rows that begin with one word and a number, as "Participant 11".
func (r *Roster) readMoodle(rows []row) bool {
	const leastColumns = 3 // the importer needs the identifier, the grade and its date
	isPerson := func(cells row) bool {
		return len(cells) >= leastColumns && participant.MatchString(cells.text(0)) && cells.text(1) != ""
	}
	first := slices.IndexFunc(rows, isPerson)
	if first < 1 || len(rows[first-1]) != len(rows[first]) {
		return false
	}
	r.System = class.Moodle
	r.header = rows[first-1]
	for _, cells := range rows[first:] {
		if isPerson(cells) {
			id := participant.FindStringSubmatch(cells.text(0))[2]
			r.People = append(r.People, &Person{Name: cells.text(1), ID: id, row: cells})
		}
	}
	return true
}

func (r *Roster) chooseColumn(heading string, rows []row) error {
	var found []int
	var choices []string
	for i, c := range r.header {
		if r.mayHaveMarks(i) {
			choices = append(choices, strconv.Quote(c.text))
		}
		title := assignment.ReplaceAllString(c.text, "$1")
		isNamed := strings.EqualFold(c.text, heading) || strings.EqualFold(title, heading)
		if heading == "" && r.mayHaveMarks(i) || heading != "" && isNamed {
			found = append(found, i)
		}
	}
	if choices == nil {
		for _, c := range r.header {
			choices = append(choices, strconv.Quote(c.text))
		}
	}
	if len(found) != 1 {
		return fmt.Errorf("%w among %s", ErrColumn, strings.Join(choices, ", "))
	}
	r.column = found[0]
	for _, p := range r.People {
		if len(p.row) <= r.column {
			return fmt.Errorf("the row of %s ends before the column for the marks; export the sheet again", p.Name)
		}
	}
	r.maximum = r.findMaximum(rows)
	return nil
}

// mayHaveMarks reports whether a column is an assignment's in Canvas or, in Moodle, has numbers and then their maximum.
func (r *Roster) mayHaveMarks(column int) bool {
	if r.System == class.Canvas {
		return assignment.MatchString(r.header.text(column))
	}
	maximum := r.People[0].row.text(column + 1)
	return number.MatchString(maximum) && !slices.ContainsFunc(r.People, func(p *Person) bool {
		mark := p.row.text(column)
		return mark != "" && !number.MatchString(mark) || p.row.text(column+1) != maximum
	})
}

func (r *Roster) findMaximum(rows []row) string {
	if r.System == class.Moodle {
		return r.People[0].row.text(r.column + 1)
	}
	for _, cells := range rows {
		if strings.Contains(cells.text(0), "Points Possible") {
			return cells.text(r.column)
		}
	}
	return ""
}

// Maximum returns the most points that the assignment gives, if the sheet says so.
func (r *Roster) Maximum() (points float64, known bool) { return parseNumber(r.maximum) }

func parseNumber(text string) (value float64, ok bool) {
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return value, err == nil && number.MatchString(text)
}

// Fill returns the sheet with some people's points in it, and those who had another mark before.
// A person whom the teacher has excused stays so.
func (r *Roster) Fill(points map[*Person]string) (sheet []byte, changed []*Person) {
	var cells []cell
	for _, p := range r.People {
		c := p.row[r.column]
		if points[p] == "" || strings.EqualFold(c.text, "EX") {
			continue
		}
		before, _ := parseNumber(c.text)
		now, _ := parseNumber(points[p])
		if c.text != "" && before != now {
			changed = append(changed, p)
		}
		c.text = points[p]
		if strings.Contains(r.maximum, ",") {
			c.text = strings.Replace(c.text, ".", ",", 1)
		}
		cells = append(cells, c)
	}
	return replaced(r.data, r.separator, cells), changed
}
