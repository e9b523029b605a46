package draw

import (
	"errors"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// explainCall makes the decomposition of a recursion that is not Hanoi: the steps of one call.
func (o Options) explainCall(s *subject.Subject, f Format, canvas panel.Canvas) (*Output, error) {
	call := s.Typical()
	switch {
	case call == nil:
		return nil, errors.New("explain needs an outermost call that makes a smaller one and returns; draw this run with tree")
	case o.Symbolic:
		return nil, problem("a general n is drawn only for Hanoi").try(Unset, SymbolicOption)
	case o.Focus.Depth > 1:
		return nil, problem("of another recursion than Hanoi, explain opens one level").try(Unset, DepthOption)
	}
	design, err := o.design(f, Light, textsWithCode(s, s.Code()))
	if err != nil {
		return nil, err
	}
	design.Name = o.name(words.ExplainName, s.Title())
	n := narrator.OfOneCall(s.Recursion, s.Data, call)
	how := figure.OneCallOptions{Design: design, Title: o.title(n.Title()), Canvas: canvas}
	if s.Data != nil && s.Data.CallOf(call.Source).Recursion.Data != nil {
		how.Data = s.Data.CallOf(call.Source)
	}
	picture, steps, err := figure.OneCall(n, how)
	if err != nil {
		return nil, o.larger(problem("the steps of %s do not fit the picture", call.Text()))
	}
	out := f.row().picture(o, design, picture)
	out.Holds = "one call in " + few(steps, "step")
	if o.LargeText && picture.Scale < canvas.Scales()[0] {
		out.warn(problem("the steps have no room for large text; the smallest is %.0f pixels high", design.Smallest*picture.Scale))
	}
	return out.warn(dataDoubts(s)...).warn(borrowed(design)...), nil
}

// dataDoubts suggests naming the data, where that might give a better picture.
func dataDoubts(s *subject.Subject) []*Problem {
	if s.DataDoubt == "" {
		return nil
	}
	return []*Problem{problem("%s", s.DataDoubt).try(Set, DataOption)}
}
