package draw

import (
	"cmp"
	"context"
	"io"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/trace"
)

// Sheet makes the step sheet as PDF or text.
func Sheet(t *trace.Trace, f Format, o Options) (*Output, error) {
	return NewReplayed(t).Sheet(f, o)
}

// Sheet is [Sheet] for the replayed trace.
func (r *Replayed) Sheet(f Format, o Options) (*Output, error) {
	if r != nil && r.solver != nil && f == Text { // a long one is never recorded whole
		return SheetOf(r.solver, f, o)
	}
	r, err := r.forKind(SheetKind, f, o)
	if err != nil {
		return nil, err
	}
	if err := SheetKind.check(f); err != nil {
		return nil, err
	}
	paper, err := o.paper()
	if err != nil {
		return nil, err
	}
	s, sheet, err := o.sheet(r, f)
	if err != nil {
		return nil, err
	}
	steps := few(len(sheet.Timeline.Stops)-1, "step")
	out := &Output{Holds: steps, write: asText(1, func(int) (page.StepSheet, error) { return sheet, nil })}
	if f == PDF {
		doc := sheet.Document(paper)
		lacksData := s.Data != nil && doc.Len() > MaxPages
		if lacksData {
			sheet.Extras = page.WordsOnly{}
			doc = sheet.Document(paper)
		}
		if p := overLimit(big.NewInt(int64(doc.Len())), MaxPages, "pages"); p != nil {
			return nil, o.fold(p).try(Set, RangeOption)
		}
		out = o.pdf(doc.Len(), doc.Page)
		out.Holds = steps + " on " + out.Holds
		if lacksData {
			out.warn(o.fold(problem("the sheet is too long for the pictures of its data")).try(Set, RangeOption))
		}
	}
	return out.warn(remarks(s, sheet.Design)...), nil
}

// SheetOf is Sheet for a solver's run. It records a long text a part at a time, and so needs little memory.
func SheetOf(s *solver.Solver, f Format, o Options) (*Output, error) {
	const movesAtOnce = 2048
	return o.sheetOf(s, f, movesAtOnce)
}

func (o Options) sheetOf(s *solver.Solver, f Format, movesAtOnce int64) (*Output, error) {
	size, err := s.Size(o.Focus)
	isInParts := err == nil && f == Text && o.Focus.Depth == 0 && !isTooLong(size) && size.Steps.Int64() > movesAtOnce
	if !isInParts {
		t, err := SheetKind.Record(s, f, o)
		if err != nil {
			return nil, err
		}
		return Sheet(t, f, o)
	}
	moves := size.Steps.Int64()
	parts := int((moves + movesAtOnce - 1) / movesAtOnce)
	part := func(i int) (page.StepSheet, error) {
		own := o
		first := cmp.Or(o.Focus.First, big.NewInt(1))
		before := int64(i) * movesAtOnce
		own.Focus.First = story.Sum(first, int(before))
		own.Focus.Last = story.Sum(first, int(min(before+movesAtOnce, moves)-1))
		t, err := s.Record(own.Focus)
		if err != nil {
			return page.StepSheet{}, err
		}
		_, sheet, err := own.sheet(NewReplayed(t), f)
		return sheet, err
	}
	first, err := part(0)
	if err != nil {
		return nil, err
	}
	last, err := part(parts - 1)
	if err != nil {
		return nil, err
	}
	steps := last.Timeline.Number(len(last.Timeline.Stops) - 1)
	steps.Sub(steps, first.Timeline.First)
	return &Output{Holds: counted(steps, "step"), write: asText(parts, part)}, nil
}

// isTooLong reports whether a run has more events than a trace may: a call and its return, and each move.
func isTooLong(size solver.Size) bool {
	events := new(big.Int).Add(size.Calls, size.Calls)
	events.Add(events, size.Steps)
	return events.Cmp(big.NewInt(trace.MaxEvents)) > 0
}

func asText(parts int, part func(int) (page.StepSheet, error)) writer {
	return unmarked(func(ctx context.Context, w io.Writer) error { return page.WriteText(ctx, w, parts, part) })
}

func (o Options) sheet(r *Replayed, f Format) (*subject.Subject, page.StepSheet, error) {
	s, err := r.subject(f, o)
	if err != nil {
		return nil, page.StepSheet{}, err
	}
	timeline, err := o.timeline(s, SheetKind, f)
	if err != nil {
		return nil, page.StepSheet{}, err
	}
	design, err := o.design(f, Print, s.Texts)
	design.Smallest = theme.SmallestOnPaper
	design.Name = o.name(words.SheetName, s.Title())
	return s, page.StepSheet{Design: design, Timeline: timeline, Narrator: s.Narrator, Extras: s.Extras, Title: o.title(s.Title())}, err
}
