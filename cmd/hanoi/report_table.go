package main

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
)

// A markReport is told the result of each file in turn.
type markReport interface {
	add(file string, r *check.Report) error
	end() error
}

func (r *request) newReport(w io.Writer, files int) markReport {
	switch {
	case r.json:
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		return jsonReport{encoder}
	case r.csv:
		table := csv.NewWriter(w)
		table.Write([]string{"file", "verdict", "moves", "first_illegal", "first_detour", "reason", "hint", "pattern", "passed_over"})
		return csvReport{table}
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
}

func recordOf(file string, r *check.Report) record {
	move := func(f *check.Finding) *int {
		if f == nil {
			return nil
		}
		return &f.Move
	}
	return record{file, r.Verdict, r.Moves, move(r.FirstIllegal), move(r.FirstDetour), r.Reason, r.Hint,
		strings.Join(r.Patterns, " | "), r.PassedOver}
}

type jsonReport struct{ *json.Encoder }

func (j jsonReport) add(file string, r *check.Report) error { return j.Encode(recordOf(file, r)) }
func (j jsonReport) end() error                             { return nil }

type csvReport struct{ *csv.Writer }

func (c csvReport) add(file string, report *check.Report) error {
	number := func(n *int) string {
		if n == nil {
			return ""
		}
		return strconv.Itoa(*n)
	}
	r := recordOf(file, report)
	return c.Write([]string{inert(r.File), string(r.Verdict), number(&r.Moves), number(r.FirstIllegal), number(r.FirstDetour),
		inert(r.Reason), inert(r.Hint), inert(r.Pattern), number(&r.PassedOver)})
}

func (c csvReport) end() error {
	c.Flush()
	return c.Error()
}

// inert puts an apostrophe before a cell that a spreadsheet would take for a formula.
func inert(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}
