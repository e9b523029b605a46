package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// The formats of a report, beside text.
const (
	csvFormat   draw.Format = "csv"
	jsonFormat  draw.Format = "json"
	linesFormat draw.Format = "jsonl"
)

func runCheck(r *request) error {
	r.csv, r.json = r.csv || r.format == csvFormat, r.json || r.format == jsonFormat || r.format == linesFormat
	switch {
	case !r.given("discs") && r.start == "":
		return errors.New("check needs -n, the number of discs, since several bugs print a perfect solution for another number")
	case len(r.args) == 0:
		return errors.New("check needs the files or the folder to mark, or - for standard input")
	case r.json && r.csv:
		return errors.New("a report is either JSON or CSV; choose one")
	}
	puzzles, err := r.assignments()
	if err != nil {
		return err
	}
	if err := cmp.Or(r.loadWords(), r.loadFont()); err != nil {
		return err
	}
	checker, err := check.New(check.Options{Puzzles: puzzles, Format: r.moveFormat, Call: r.call, Words: r.Words.Say})
	if err != nil {
		return err
	}
	files, err := r.submissions()
	if err != nil {
		return err
	}
	m := &marking{request: r, checker: checker, names: files}
	if r.showsAttempt() {
		err = m.withPicture(puzzles[0])
	} else {
		r.format = draw.Text
		err = r.deliver([]output{{path: r.out, holds: "the marks of " + few(len(files), "file"), write: m.write}}, new(progressBar))
	}
	if err == nil && m.status != done {
		return failure{status: m.status}
	}
	return err
}

// showsAttempt reports whether -o asks check for a picture, and not for a report.
func (r *request) showsAttempt() bool { return r.format == draw.GIF || r.format == draw.PNG }

var usualNames = [][]string{{"A", "B", "C"}, {"1", "2", "3"}, {"0", "1", "2"}}

// assignments returns the puzzle under each set of names that a file may use.
func (r *request) assignments() (list []puzzle.Puzzle, err error) {
	if r.pegs != nil {
		p, err := r.puzzle(r.pegs, r.from, r.to)
		return []puzzle.Puzzle{p}, err
	}
	for _, pegs := range usualNames {
		p, fault := r.puzzle(pegs, samePeg(r.from, pegs), samePeg(r.to, pegs))
		if err = cmp.Or(err, fault); fault == nil {
			list = append(list, p)
		}
	}
	if list != nil {
		return list, nil
	}
	return nil, err
}

// samePeg returns a name as it is if the pegs have it, and else their name for
// the peg in that place: --to B is 2 where pegs count from 1.
func samePeg(name string, pegs []string) string {
	for _, names := range append([][]string{pegs}, usualNames...) {
		if i := slices.Index(names, strings.ToUpper(name)); i >= 0 {
			return pegs[i]
		}
	}
	return name
}

// submissions lists the files to mark. In a folder it passes over hidden files.
// It refuses a list that holds the report itself.
func (r *request) submissions() (files []string, err error) {
	var walk func(folder string)
	walk = func(folder string) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			files = append(files, folder) // it will be marked unreadable
		}
		for _, e := range entries {
			path := filepath.Join(folder, e.Name())
			switch info, err := os.Stat(path); {
			case strings.HasPrefix(e.Name(), ".") || e.Name() == "__MACOSX":
			case e.IsDir():
				walk(path)
			case err != nil || info.Mode().IsRegular():
				files = append(files, path)
			}
		}
	}
	for _, name := range r.args {
		if info, err := os.Stat(name); name != "-" && err == nil && info.IsDir() {
			walk(name)
		} else {
			files = append(files, name)
		}
	}
	for _, name := range files {
		if info, err := os.Stat(name); err == nil && r.isOutput(info) {
			return nil, fmt.Errorf("%s is both marked and written; give -o a name outside the folder", name)
		}
	}
	if files == nil {
		return nil, ioFailure(fmt.Errorf("there is no file in %s; name the folder that holds what the programs printed",
			strings.Join(r.args, ", ")))
	}
	return files, nil
}

// A marking goes through the files, and keeps the worst status.
type marking struct {
	*request
	checker *check.Checker
	names   []string
	status  status
	last    *check.Report
}

func (m *marking) write(ctx context.Context, w io.Writer) error {
	report := m.newReport(w, len(m.names))
	for _, name := range m.names {
		switch m.last = m.mark(name); m.last.Verdict {
		case check.Shortest:
		case check.Unreadable:
			m.status = ioFault
		default:
			m.status = max(m.status, wrongAnswer)
		}
		if err := cmp.Or(ctx.Err(), report.add(printable(name), m.last)); err != nil {
			return err
		}
	}
	return report.end()
}

func (m *marking) mark(name string) *check.Report {
	file, err := m.openInput(name)
	if err != nil {
		return &check.Report{Verdict: check.Unreadable, Reason: printable(err.Error())}
	}
	defer file.Close()
	return settle(m.checker.Check(file))
}

// withPicture marks one file, and plays its moves up to the first that is wrong.
func (m *marking) withPicture(sample puzzle.Puzzle) error {
	if len(m.names) > 1 {
		return fmt.Errorf("a picture shows one student's moves, and there are %d files; name one of them", len(m.names))
	}
	// A trial finds a bad flag before the report is printed.
	if _, err := draw.Replay(draw.Attempt{Puzzle: sample, Moves: []puzzle.Move{{To: 1}}}, m.format, m.Options); err != nil {
		return err
	}
	if err := m.write(m.ctx, os.Stdout); err != nil {
		return ioFailure(err)
	}
	r := m.last
	if r.Verdict == check.Unreadable {
		return ioFailure(fmt.Errorf("%s is not written, since no moves were read", m.out))
	}
	attempt := draw.Attempt{Puzzle: r.Puzzle, Moves: r.List()}
	attempt.Stop, attempt.Remark = r.Mistake()
	out, err := draw.Replay(attempt, m.format, m.Options)
	if err != nil {
		return err
	}
	return m.deliver([]output{fileOutput(m.out, out)}, new(progressBar))
}
