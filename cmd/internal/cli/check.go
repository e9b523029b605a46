package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/class"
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

// The values of --to that name no peg.
const (
	anyGoal = "any"
	ownGoal = "own"
)

// markClass is the check command.
func markClass(r *request) error {
	r.csv = r.csv || r.format == csvFormat
	r.json = r.json || r.format == jsonFormat || r.format == linesFormat
	if r.runFile != "" {
		r.args = append([]string{r.runFile}, r.args...)
	}
	if r.env.ExpandNames != nil {
		r.args = r.env.ExpandNames(r.args)
	}
	switch {
	case !r.given("discs") && r.start == "" && r.runFile == "":
		return errors.New("check needs -n, the number of discs, since several bugs print a perfect solution for another number")
	case len(r.args) == 0:
		return errors.New("check needs the files, the folder or the zip to mark, or - for standard input")
	case r.json && r.csv:
		return errors.New("a report is either JSON or CSV; choose one")
	}
	if strings.EqualFold(r.to, ownGoal) && !slices.Contains(r.pegs, r.to) {
		if r.runFile == "" {
			return errors.New("--to own needs --run, since only a program has a first call; use --to any for what it printed")
		}
		r.hasOwnGoal = true
		r.to = ""
	}
	if err := r.loadWordsAndFont(); err != nil {
		return err
	}
	checker, err := r.checker()
	if err != nil {
		return err
	}
	students := class.New(r.env.Files, r.openInput)
	students.HasPrograms = r.runFile != ""
	defer students.Close()
	if err := r.findStudents(students); err != nil {
		return err
	}
	m := &marking{request: r, checker: checker}
	if err := m.chooseFiles(students.Students); err != nil {
		return err
	}
	if err := m.loadRoster(students.Students); err != nil {
		return err
	}
	if err := m.checkFeedbackZip(students.Students); err != nil {
		return err
	}
	if err := m.tryPicture(); err != nil {
		return err
	}
	if err := m.markAll(); err != nil {
		return err
	}
	if err := m.deliver(); err != nil {
		return err
	}
	if status := m.worstStatus(); status != Done {
		return failure{status: status}
	}
	return nil
}

// showsAttempt reports whether -o asks check for a picture, and not for a report.
func (r *request) showsAttempt() bool { return r.format == draw.GIF || r.format == draw.PNG }

// usualNames are the ways in which programs most often name three pegs.
var usualNames = [][]string{{"A", "B", "C"}, {"1", "2", "3"}, {"0", "1", "2"}}

// checker returns a Checker for the puzzle that the flags describe. Without --pegs, a file may use any names.
func (r *request) checker() (*check.Checker, error) {
	o := check.Options{Format: r.moveFormat, Call: r.call, Words: r.Words.Say, FindNames: r.pegs == nil, From: r.from, To: r.to}
	o.AnyGoal = strings.EqualFold(r.to, anyGoal) && !slices.Contains(r.pegs, r.to)
	if o.AnyGoal {
		o.To = ""
	}
	namings := usualNames
	if r.pegs != nil {
		namings = [][]string{r.pegs}
	}
	for _, pegs := range namings {
		from, to := o.From, o.To
		if o.FindNames {
			from = samePeg(from, pegs)
			to = samePeg(to, pegs)
		}
		p, err := r.puzzle(pegs, from, to)
		goalIsOpen := o.AnyGoal || o.To != "" && to == ""
		if errors.Is(err, puzzle.ErrSolved) && goalIsOpen {
			// The tower starts on the default goal. Each file decides its own goal, so any other peg will do here.
			p, err = r.puzzle(pegs, from, pegs[0])
		}
		if err != nil {
			return nil, err
		}
		o.Puzzles = append(o.Puzzles, p)
	}
	return check.New(o)
}

// samePeg translates a usual name for a peg: B is 2 where the pegs count from 1.
// It returns "" for any other name, which the checker then looks for in each file.
func samePeg(name string, pegs []string) string {
	for _, names := range append([][]string{pegs}, usualNames...) {
		if i := slices.Index(names, strings.ToUpper(name)); i >= 0 {
			return pegs[i]
		}
	}
	return ""
}

// findStudents adds the arguments to a class. It refuses to mark what the command would write.
func (r *request) findStudents(c *class.Class) error {
	for _, name := range r.args {
		c.Add(name)
	}
	inputs := slices.Clone(r.args)
	for _, student := range c.Students {
		for _, file := range student.Files {
			inputs = append(inputs, file.Path)
		}
	}
	outputs := []struct{ flag, path string }{{"-o", r.out}, {"--gradebook", r.gradebook}, {"--feedback", r.feedbackPath}}
	for _, input := range inputs {
		for _, out := range outputs {
			if r.wouldOverwrite(out.path, input) {
				return fmt.Errorf("%s is both marked and written; give %s a name outside the folder", input, out.flag)
			}
		}
	}
	if c.Students == nil {
		const fix = "name the folder that holds what the programs printed"
		return ioFailure(fmt.Errorf("there is no file in %s; %s", strings.Join(r.args, ", "), fix))
	}
	return nil
}

// wouldOverwrite reports whether an output is an input, or a folder whose feedback might replace it.
func (r *request) wouldOverwrite(out, input string) bool {
	if out == "" || out == "-" {
		return false
	}
	if r.env.Files.SameFile(input, out) {
		return true
	}
	isText := strings.EqualFold(filepath.Ext(input), ".txt") && r.isFile(input)
	return isText && r.env.Files.SameFile(filepath.Dir(input), out)
}
