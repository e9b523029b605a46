package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/cmd/hanoi/internal/class"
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
	r.csv = r.csv || r.format == csvFormat
	r.json = r.json || r.format == jsonFormat || r.format == linesFormat
	if r.runFile != "" {
		r.args = append([]string{r.runFile}, r.args...)
	}
	if runtime.GOOS == "windows" {
		r.args = expanded(r.args)
	}
	switch {
	case !r.given("discs") && r.start == "" && r.runFile == "":
		return errors.New("check needs -n, the number of discs, since several bugs print a perfect solution for another number")
	case len(r.args) == 0:
		return errors.New("check needs the files, the folder or the zip to mark, or - for standard input")
	case r.json && r.csv:
		return errors.New("a report is either JSON or CSV; choose one")
	}
	if err := cmp.Or(r.loadWords(), r.loadFont()); err != nil {
		return err
	}
	checker, err := r.checker()
	if err != nil {
		return err
	}
	students := new(class.Class)
	defer students.Close()
	if err := r.list(students); err != nil {
		return err
	}
	m := &marking{request: r, checker: checker}
	if err := m.plan(students.Students); err != nil {
		return err
	}
	err = m.deliver()
	if err == nil && m.status != done {
		return failure{status: m.status}
	}
	return err
}

// expanded puts the files that match in the place of a name such as *.txt, where the shell does not.
func expanded(names []string) (all []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(strings.ReplaceAll(name, "[", "[[]")) // only * and ? are wild there
		if matches == nil {
			matches = []string{name}
		}
		all = append(all, matches...)
	}
	return all
}

// showsAttempt reports whether -o asks check for a picture, and not for a report.
func (r *request) showsAttempt() bool { return r.format == draw.GIF || r.format == draw.PNG }

var usualNames = [][]string{{"A", "B", "C"}, {"1", "2", "3"}, {"0", "1", "2"}}

// checker returns one for the puzzle of the flags. Without --pegs, a file may use any names.
func (r *request) checker() (*check.Checker, error) {
	o := check.Options{Format: r.moveFormat, Call: r.call, Words: r.Words.Say, FindNames: r.pegs == nil, From: r.from, To: r.to}
	o.AnyGoal = strings.EqualFold(r.to, "any") && !slices.Contains(r.pegs, r.to)
	if o.AnyGoal {
		o.To = ""
	}
	namings := usualNames
	place := samePeg
	if r.pegs != nil {
		namings = [][]string{r.pegs}
		place = func(name string, _ []string) string { return name }
	}
	for _, pegs := range namings {
		p, err := r.puzzle(pegs, place(r.from, pegs), place(o.To, pegs))
		if errors.Is(err, puzzle.ErrSolved) && (o.AnyGoal || o.To != "" && place(o.To, pegs) == "") {
			p, err = r.puzzle(pegs, place(r.from, pegs), pegs[0])
		}
		if err != nil {
			return nil, err
		}
		o.Puzzles = append(o.Puzzles, p)
	}
	return check.New(o)
}

// samePeg returns the name that some pegs have for the place of a usual name: --to B is 2 where pegs count from 1.
// Any other name is looked for in each file.
func samePeg(name string, pegs []string) string {
	for _, names := range append([][]string{pegs}, usualNames...) {
		if i := slices.Index(names, strings.ToUpper(name)); i >= 0 {
			return pegs[i]
		}
	}
	return ""
}

// list finds what is to be marked. It refuses a list that holds something that the run would write.
func (r *request) list(c *class.Class) error {
	for _, name := range r.args {
		c.Add(name, func(name string) (io.ReadCloser, error) { return r.openInput(name) })
	}
	written := r.args
	for _, s := range c.Students {
		for _, f := range s.Files {
			written = append(slices.Clip(written), f.Path)
		}
	}
	for _, name := range written {
		info, err := os.Stat(name)
		for flag, out := range map[string]string{"-o": r.out, "--gradebook": r.gradebook, "--feedback": r.feedback} {
			if other, _ := os.Stat(out); err == nil && out != "-" && (os.SameFile(info, other) || isIn(name, other)) {
				return fmt.Errorf("%s is both marked and written; give %s a name outside the folder", name, flag)
			}
		}
	}
	if c.Students == nil {
		return ioFailure(fmt.Errorf("there is no file in %s; name the folder that holds what the programs printed",
			strings.Join(r.args, ", ")))
	}
	return nil
}

// isIn reports whether a file is right inside a folder.
func isIn(name string, folder os.FileInfo) bool {
	parent, err := os.Stat(filepath.Dir(name))
	info, _ := os.Stat(name)
	return err == nil && os.SameFile(parent, folder) && strings.EqualFold(filepath.Ext(name), ".txt") && !info.IsDir()
}
