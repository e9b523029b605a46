package cli

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/draw"
)

// A situation is one in which some flags are idle: they have no effect. Each flag's row lists its own.
// If several hold, the earliest is reported.
type situation int

const (
	withoutAnyPicture situation = iota
	inReport
	withoutGradebook
	withoutRoster
	withPlain
	withNoMotion
	withoutCodePanel
	withTrace
	withoutRun
	withoutRunOrTrace
	inSolversMoves
	withRun
	inProgramsTrace
	withProgramsCode
	withInput
	withStart
	inFigureWithoutCode
	withSymbolic
	inTable
	inWordsWithoutWork
)

// A condition says whether a command line is in a situation.
type condition struct {
	holds bool
	where string // follows "has no effect"
}

// situations returns a condition for each situation, which is its index.
func (r *request) situations() []condition {
	const withoutPicture = "without a picture, such as -o mistake.gif"
	runs := r.runFile != ""
	inWords := r.format == draw.Text || r.format == draw.DOT
	hidesCode := r.Show != nil && !slices.Contains(r.Show, draw.CodePanel)
	return []condition{
		withoutAnyPicture:   {r.writesReport() && r.feedbackPath == "", withoutPicture},
		inReport:            {r.writesReport(), withoutPicture},
		withoutGradebook:    {r.gradebook == "", "without --gradebook"},
		withoutRoster:       {r.rosterFile == "", "without --roster"},
		withPlain:           {r.Plain, "with --plain, which shows no call"},
		withNoMotion:        {r.NoMotion && r.format != draw.MP4, "with --no-motion"},
		withoutCodePanel:    {hidesCode, "unless --show lists code"},
		withTrace:           {r.traceFile != "", "with --trace, whose file says what was run"},
		withoutRun:          {!runs, "without --run"},
		withoutRunOrTrace:   {!runs && r.traceFile == "", "without --run or --trace"},
		inSolversMoves:      {!runs && r.is(forMoves), "on moves without --run"},
		withRun:             {runs && !r.is(forCheck), "with --run, where the program decides"},
		inProgramsTrace:     {runs && r.is(forTrace), "on the trace of a program, which is saved whole"},
		withProgramsCode:    {runs && !r.is(forLesson|forWorksheet), "with --run, which shows the program"},
		withInput:           {r.given("input") && !r.is(forCheck), "with --input"},
		withStart:           {r.start != "", "with --start, which says where the discs are"},
		inFigureWithoutCode: {r.is(forFigure) && r.args[0] != "code", "on a figure without code"},
		withSymbolic:        {r.Symbolic, "with --symbolic, which draws a general n"},
		inTable:             {r.json || r.csv, "with --json or --csv"},
		inWordsWithoutWork:  {inWords && r.Work == "", "on a ." + string(r.format) + " file, which has no picture"},
	}
}

// writesReport reports whether the command is check, and -o asks it for no picture.
func (r *request) writesReport() bool { return r.is(forCheck) && !r.showsAttempt() }

// refuseIdleFlags refuses a flag that the format or another flag leaves without effect.
func (r *request) refuseIdleFlags() error {
	if !r.writesReport() {
		for _, option := range r.format.Ignores() {
			f := flagFor(option)
			if f != nil && r.given(f.name) {
				return hasNoEffect(f, "on a ."+string(r.format)+" file")
			}
		}
	}
	flags := r.command.flags()
	for i, now := range r.situations() {
		for _, f := range flags {
			if now.holds && r.given(f.name) && slices.Contains(f.idle, situation(i)) {
				return hasNoEffect(f, now.where)
			}
		}
	}
	return nil
}

func hasNoEffect(f *flagSpec, where string) error {
	return fmt.Errorf("--%s has no effect %s; leave it out", f.name, where)
}
