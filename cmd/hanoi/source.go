package main

import (
	"errors"
	"fmt"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// A source gives the traces that are drawn: from the solver, from a file, or from a program.
type source struct {
	puzzle  puzzle.Puzzle // zero for another recursion
	options solver.Options
	solver  *solver.Solver
	saved   *trace.Trace
	found   *recognise.Hanoi // in a program
	doubt   error            // why none was found there, although it looks like one
}

// symbolicDiscs stand for n: enough that every block has several.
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
			return p, fmt.Errorf("--start has %s and -n says %d; leave out -n", few(p.Discs(), "disc"), r.discs)
		}
	}
	return p, p.Validate()
}

// source solves the puzzle or reads the trace.
func (r *request) source() (s *source, err error) {
	if r.traceFile != "" {
		return r.savedSource()
	}
	if r.runFile != "" {
		return r.ranSource()
	}
	if r.Symbolic {
		r.discs = symbolicDiscs
	}
	s = &source{options: solver.Options{BaseZero: r.baseZero, Call: r.call}}
	s.puzzle, err = r.puzzle(r.pegs, r.from, r.to)
	if err == nil {
		s.solver, err = solver.New(s.puzzle, s.options)
	}
	return s, err
}

func (r *request) savedSource() (*source, error) {
	file, err := r.openInput(r.traceFile)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	t, err := trace.Read(file)
	if _, content := errors.AsType[*trace.Error](err); content {
		return nil, err
	} else if err != nil {
		return nil, cannotRead(r.traceFile, err)
	}
	if t.Program() != nil {
		return r.programSource(t)
	}
	run, err := notation.RunOf(t)
	s := &source{saved: t}
	switch r.Options.Call = r.call; {
	case err != nil:
		return nil, err
	case run != nil:
		s.puzzle = run.Puzzle
		s.options = solver.Options{BaseZero: run.Base == 0, Call: run.Call.String()}
	case r.given("steps") && !r.Calls:
		return nil, errNoMoves
	}
	return s, nil
}
