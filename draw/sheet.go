package draw

import (
	"cmp"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// Sheet makes the step sheet as PDF or text.
func Sheet(t *trace.Trace, f Format, o Options) (*Output, error) {
	paper, err := o.paper()
	if err := cmp.Or(SheetKind.check(f), err); err != nil {
		return nil, err
	}
	s, sheet, err := o.sheet(t, f)
	if err != nil {
		return nil, err
	}
	out := &Output{Holds: few(len(sheet.Timeline.Stops)-1, "step"), write: unmarked(sheet.WriteText)}
	if f == PDF {
		doc := sheet.Document(paper)
		if p := overLimit(big.NewInt(int64(doc.Len())), MaxPages, "pages"); p != nil {
			return nil, o.fold(p).try(Set, RangeOption)
		}
		pages := o.pdf(doc.Len(), doc.Page)
		out.Holds, out.write = out.Holds+" on "+pages.Holds, pages.write
	}
	return out.warn(remarks(s, sheet.Look)...), nil
}

func (o Options) sheet(t *trace.Trace, f Format) (*subject.Subject, page.StepSheet, error) {
	s, timeline, err := o.timeline(t, SheetKind, f)
	if err != nil {
		return nil, page.StepSheet{}, err
	}
	if f == Text {
		s.KeepWhole()
	}
	look, err := o.look(f, Print, s.Texts)
	look.Smallest, look.Name = theme.SmallestOnPaper, o.name(words.SheetName, s.Title())
	return s, page.StepSheet{Look: look, Timeline: timeline, Narrator: s.Narrator, Extras: s.Extras, Title: o.title(s.Title())}, err
}
