package cli

import (
	"fmt"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// A source gives the traces that are drawn: from the solver, from a file, or from a program.
type source struct {
	puzzle    puzzle.Puzzle // zero for another recursion
	options   solver.Options
	solver    *solver.Solver
	saved     *trace.Trace
	otherRuns []*trace.Trace   // from the further entries
	replayed  *draw.Replayed   // the solver's run or the saved trace, which all pictures share
	found     *recognise.Hanoi // in a program
	doubt     error            // why none was found there, although it looks like one
}

func sourceOfTrace(t *trace.Trace) *source { return &source{saved: t, replayed: draw.NewReplayed(t)} }

func sourceOfPuzzle(p puzzle.Puzzle, options solver.Options) (*source, error) {
	solved, err := solver.New(p, options)
	if err != nil {
		return nil, err
	}
	return &source{puzzle: p, options: options, solver: solved, replayed: draw.NewReplayedSolution(solved)}, nil
}

// hasPuzzle reports whether the source is a textbook solution of Hanoi.
func (s *source) hasPuzzle() bool { return s.puzzle.Discs() > 0 }

// adopt takes the puzzle and the notation of a recorded solution.
func (s *source) adopt(solution *notation.Run) {
	s.puzzle = solution.Puzzle
	s.options = solver.Options{BaseZero: solution.Base == 0, Call: solution.Call.String()}
}

// symbolicDiscs is how many discs stand for a general n: enough that every block has several.
const symbolicDiscs = 9

// puzzle returns the puzzle that the flags describe, on pegs with these names.
func (r *request) puzzle(pegs []string, from, to string) (p puzzle.Puzzle, err error) {
	p = puzzle.New(r.discs)
	if pegs != nil {
		p.Pegs = pegs
		p.Goal = puzzle.Peg(len(pegs) - 1)
	}
	p.Rules = r.rules
	if to != "" {
		p.Goal, err = p.Find(to)
		if err != nil {
			return p, fmt.Errorf("--to: %w", err)
		}
	}
	if from != "" {
		peg, err := p.Find(from)
		if err != nil {
			return p, fmt.Errorf("--from: %w", err)
		}
		p.Start = puzzle.Tower(r.discs, peg)
	}
	if r.start != "" {
		p.Start, err = puzzle.ParsePosition(r.start, len(p.Pegs))
		if err != nil {
			return p, fmt.Errorf("--start: %w", err)
		}
		if r.given("discs") && r.discs != p.Discs() {
			return p, fmt.Errorf("--start has %s and -n says %d; leave out -n", plural(p.Discs(), "disc"), r.discs)
		}
	}
	return p, p.Validate()
}

// source solves the puzzle or reads the trace.
func (r *request) source() (*source, error) {
	if r.traceFile != "" {
		return r.savedSource()
	}
	if r.runFile != "" {
		return r.recordedSource()
	}
	if r.Symbolic {
		r.discs = symbolicDiscs
	}
	p, err := r.puzzle(r.pegs, r.from, r.to)
	if err != nil {
		return nil, err
	}
	return sourceOfPuzzle(p, solver.Options{BaseZero: r.baseZero, Call: r.call})
}

func (r *request) savedSource() (*source, error) {
	file, err := r.openInput(r.traceFile)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	t, err := trace.Read(file)
	if isTraceError(err) {
		return nil, err
	}
	if err != nil {
		return nil, cannotRead(r.traceFile, err)
	}
	t, err = r.chooseRoot(t)
	if err != nil {
		return nil, err
	}
	if t.Program() != nil {
		return r.programSource(t)
	}
	solution, err := notation.RunOf(t)
	if err != nil {
		return nil, err
	}
	r.Options.Call = r.call
	s := sourceOfTrace(t)
	if solution != nil {
		s.adopt(solution)
	} else if r.asksForMoves() {
		return nil, errNoMoves
	}
	return s, nil
}

// asksForMoves reports whether --steps moves was given.
func (r *request) asksForMoves() bool { return r.given("steps") && !r.Calls }
