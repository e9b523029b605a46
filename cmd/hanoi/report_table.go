package main

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
)

// A markReport is told the result of each file in turn.
type markReport interface {
	add(k *mark) error
	end() error
}

func (r *request) newReport(w io.Writer, files int) markReport {
	switch {
	case r.json:
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		return jsonReport{encoder, r.runFile != ""}
	case r.csv:
		table := csv.NewWriter(w)
		heads := []string{"file", "verdict", "moves", "first_illegal", "first_detour", "reason", "hint", "pattern", "passed_over",
			"student", "ends_on", "runs"}
		if r.runFile != "" {
			heads = append(heads, "recursive")
		}
		table.Write(heads)
		return csvReport{table, len(heads)}
	}
	return &textReport{w: w, details: r.details || files == 1, several: files > 1, quiet: r.quiet}
}

// A record is one row of the JSON and of the CSV.
type record struct {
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

func recordOf(r *mark) record {
	move := func(f *check.Finding) *int {
		if f == nil {
			return nil
		}
		return &f.Move
	}
	return record{printable(r.file.Path), r.Verdict, r.Moves, move(r.FirstIllegal), move(r.FirstDetour), r.Reason, r.Hint,
		strings.Join(r.Patterns, " | "), r.PassedOver, printable(r.student.Name), r.EndsOn, r.Runs}
}

type jsonReport struct {
	*json.Encoder
	ran bool
}

func (j jsonReport) add(k *mark) error {
	if !j.ran {
		return j.Encode(recordOf(k))
	}
	return j.Encode(struct {
		record
		Recursive *bool `json:"recursive"`
	}{recordOf(k), k.Recursive})
}

func (j jsonReport) end() error { return nil }

type csvReport struct {
	*csv.Writer
	columns int
}

func (c csvReport) add(k *mark) error {
	number := func(n *int) string {
		if n == nil {
			return ""
		}
		return strconv.Itoa(*n)
	}
	r := recordOf(k)
	recursive := ""
	if k.Recursive != nil {
		recursive = strconv.FormatBool(*k.Recursive)
	}
	return c.Write([]string{inert(r.File), string(r.Verdict), number(&r.Moves), number(r.FirstIllegal), number(r.FirstDetour),
		inert(r.Reason), inert(r.Hint), inert(r.Pattern), number(&r.PassedOver), inert(r.Student), inert(r.EndsOn), number(&r.Runs),
		recursive}[:c.columns])
}

func (c csvReport) end() error {
	c.Flush()
	return c.Error()
}

var formula = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

// inert puts an apostrophe wherever a spreadsheet would see a formula begin, also one that splits cells at semicolons.
func inert(cell string) string { return formula.ReplaceAllString(printable(cell), "$1'$2") }
