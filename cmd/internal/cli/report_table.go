package cli

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
)

// A markWriter writes the marks of a class, one file at a time.
type markWriter interface {
	add(row *mark) error
	end() error
}

func (r *request) newMarkWriter(w io.Writer, files int) markWriter {
	switch {
	case r.json:
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		return jsonMarks{encoder, r.runFile != ""}
	case r.csv:
		table := csv.NewWriter(w)
		heads := []string{"file", "verdict", "moves", "first_illegal", "first_detour", "reason", "hint", "pattern", "passed_over",
			"student", "ends_on", "runs"}
		if r.runFile != "" {
			heads = append(heads, "recursive")
		}
		table.Write(heads)
		return csvMarks{table, len(heads)}
	}
	return &textMarks{w: w, say: r.Words.Say, details: r.details || files == 1, several: files > 1, quiet: r.quiet}
}

// A tableRow is one row of the JSON and of the CSV.
type tableRow struct {
	File         string        `json:"file"`
	Verdict      check.Verdict `json:"verdict"`
	Moves        int           `json:"moves"`
	FirstIllegal *int          `json:"first_illegal"`
	FirstDetour  *int          `json:"first_detour"`
	Reason       string        `json:"reason"`
	Hint         string        `json:"hint"`
	Pattern      string        `json:"pattern"`
	PassedOver   int           `json:"passed_over"`
	Student      string        `json:"student"`
	EndsOn       string        `json:"ends_on"`
	Runs         int           `json:"runs"`
}

func tableRowOf(row *mark) tableRow {
	return tableRow{
		File:         printable(row.file.Path),
		Verdict:      row.Verdict,
		Moves:        row.Moves,
		FirstIllegal: moveNumber(row.FirstIllegal),
		FirstDetour:  moveNumber(row.FirstDetour),
		Reason:       row.Reason,
		Hint:         row.Hint,
		Pattern:      strings.Join(row.Patterns, " | "),
		PassedOver:   row.PassedOver,
		Student:      printable(row.student.Name),
		EndsOn:       row.EndsOn,
		Runs:         row.Runs,
	}
}

func moveNumber(finding *check.Finding) *int {
	if finding == nil {
		return nil
	}
	return &finding.Move
}

type jsonMarks struct {
	*json.Encoder
	hasPrograms bool // if so, each object says whether its program recurses
}

func (j jsonMarks) add(row *mark) error {
	if !j.hasPrograms {
		return j.Encode(tableRowOf(row))
	}
	return j.Encode(struct {
		tableRow
		Recursive *bool `json:"recursive"`
	}{tableRowOf(row), row.Recursive})
}

func (j jsonMarks) end() error { return nil }

type csvMarks struct {
	*csv.Writer
	columns int
}

func (c csvMarks) add(row *mark) error {
	number := func(n *int) string {
		if n == nil {
			return ""
		}
		return strconv.Itoa(*n)
	}
	r := tableRowOf(row)
	recursive := ""
	if row.Recursive != nil {
		recursive = strconv.FormatBool(*row.Recursive)
	}
	cells := []string{
		spreadsheetSafe(r.File),
		string(r.Verdict),
		strconv.Itoa(r.Moves),
		number(r.FirstIllegal),
		number(r.FirstDetour),
		spreadsheetSafe(r.Reason),
		spreadsheetSafe(r.Hint),
		spreadsheetSafe(r.Pattern),
		strconv.Itoa(r.PassedOver),
		spreadsheetSafe(r.Student),
		spreadsheetSafe(r.EndsOn),
		strconv.Itoa(r.Runs),
		recursive,
	}
	return c.Write(cells[:c.columns])
}

func (c csvMarks) end() error {
	c.Flush()
	return c.Error()
}

var formula = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

// spreadsheetSafe puts an apostrophe wherever a spreadsheet would see a formula begin, also one that splits cells at semicolons.
func spreadsheetSafe(cell string) string { return formula.ReplaceAllString(printable(cell), "$1'$2") }
