package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// A film has been laid out, and can be written in any format.
type film struct {
	scene.Film
	web      scene.Web                   // in place of the shots, for a format that reflows
	night    map[scene.Color]scene.Color // each colour for a reader who prefers the dark; may be nil
	timeline *story.Timeline
	design   theme.Design
	warnings []*Problem
	dropped  []string // the panels that have no room
}

// film lays out all that moves. It goes from the trace to its subject, its stops, their panels and their scenes.
func (o Options) film(r *Replayed, k Kind, f Format) (*film, error) {
	r, err := r.forKind(k, f, o)
	if err != nil {
		return nil, err
	}
	canvas, err := o.checkedCanvas(k, f, panel.Slide)
	if err != nil {
		return nil, err
	}
	s, err := r.subject(f, o)
	if err != nil {
		return nil, err
	}
	return o.filmOn(canvas, s, k, f)
}

// filmOn lays out the film of a subject on a canvas.
func (o Options) filmOn(canvas panel.Canvas, s *subject.Subject, k Kind, f Format) (*film, error) {
	timeline, err := o.timeline(s, k, f)
	if err != nil {
		return nil, err
	}
	rows, err := o.panels(s)
	if err != nil {
		return nil, err
	}
	design, err := o.design(f, Light, textsWithCode(s, s.Code()))
	if err != nil {
		return nil, err
	}
	language, err := o.language()
	if err != nil {
		return nil, err
	}
	design.Name = cmp.Or(o.Title, s.Title())
	if k == SlidesKind {
		design.Name = o.name(words.SlidesName, s.Title())
	}
	laid := &film{timeline: timeline, design: design, warnings: append(remarks(s, design), dataDoubts(s)...)}
	followsReader := f.row().reflows && o.Theme == "" && o.Background == nil // who may prefer the dark
	if followsReader {
		laid.design.Theme, laid.night = design.WithNight(opaque(o.Accent))
	}
	script := panel.Script{Design: laid.design, Timeline: timeline, Narrator: s.Narrator, Language: language, Pictured: s.Pictured(rows)}
	if f.row().reflows {
		laid.web, laid.Film, err = panel.NewWeb(script, rows, o.title(s.Title()))
		return laid, advised(err)
	}
	stage, err := panel.NewStage(script, rows, s.Arrange, canvas, o.title(s.Title()))
	if err != nil {
		return nil, advised(err)
	}
	laid.Film = stage.Film()
	laid.dropped = stage.Dropped
	for _, name := range stage.Dropped {
		laid.warnings = append(laid.warnings, o.larger(problem("the %s panel does not fit and is left out", name)).try(Lower, ShowOption))
	}
	return laid, nil
}

// holds says how long the film is.
func (f *film) holds(frames int, timing scene.Timing) string {
	length := timing.End(f.Len, f.Len-1, timing.Between())
	if length > time.Second {
		length = length.Round(100 * time.Millisecond)
	}
	return fmt.Sprintf("%s in %s, %v", few(f.Len-1, "step"), few(frames, "frame"), length)
}

// remarks returns what the user should know of a subject, whatever is drawn of it.
func remarks(s *subject.Subject, design theme.Design) (warnings []*Problem) {
	if s.Unsure != nil {
		p := problem("this looks like Hanoi, but %v, so it is drawn as any other recursion", s.Unsure)
		if s.Unsure.Roles {
			p.try(Set, CallOption)
		}
		warnings = append(warnings, p)
	}
	if s.Tally != "" {
		p := problem("calls that differ only in the variable %s are not marked as repeats", s.Tally)
		warnings = append(warnings, p.try(Lower, ArgsOption))
	}
	if s.Shortfall != "" {
		warnings = append(warnings, problem("%s", s.Shortfall))
	}
	return append(warnings, borrowed(design)...)
}

// userTexts visits the text that a picture has from the user, so that fonts can be found for it.
type userTexts func(visit func(string))

// textsWithCode returns the text of a subject and of the code that is shown beside it.
func textsWithCode(s *subject.Subject, code []*listing.Function) userTexts {
	return func(visit func(string)) {
		s.Texts(visit)
		for _, f := range code {
			visit(strings.Join(f.Lines, ""))
		}
	}
}

// Panels returns all panels.
func Panels() []Panel { return convert[Panel](subject.PanelNames()) }

// panels returns the subject's rows that are to be shown.
func (o Options) panels(s *subject.Subject) (rows []panel.Row, err error) {
	if o.Plain {
		return s.Panels, nil
	}
	for _, p := range o.Show {
		if err := oneOf("panel", p, Panels()...); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(s.Panels, p.names) {
			return nil, nothingToShow(p)
		}
	}
	for _, row := range s.Panels {
		isAskedFor := slices.ContainsFunc(o.Show, func(p Panel) bool { return p.names(row) })
		if isAskedFor || len(o.Show) == 0 && row.Usual {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func nothingToShow(p Panel) *Problem {
	refusal := problem("this trace has nothing for the %s panel to show", p)
	if p == CodePanel {
		refusal.try(Unset, CodeOption)
	}
	return refusal.try(Unset, ShowOption)
}

func (p Panel) names(row panel.Row) bool { return Panel(row.Name) == p || Panel(row.Alias) == p }

// Animate makes the animation as GIF, MP4 or HTML.
func Animate(t *trace.Trace, f Format, o Options) (*Output, error) {
	return NewReplayed(t).Animate(f, o)
}

// Animate is [Animate] for the replayed trace.
func (r *Replayed) Animate(f Format, o Options) (*Output, error) {
	laid, err := o.film(r, AnimateKind, f)
	if err != nil {
		return nil, err
	}
	return o.animate(laid, f)
}

func (o Options) animate(laid *film, f Format) (*Output, error) {
	timing, err := o.timing()
	if err != nil {
		return nil, err
	}
	out, err := f.row().film(o, laid, o.withTimeToRead(laid, timing))
	if err != nil {
		return nil, err
	}
	return out.warn(laid.warnings...), nil
}

// withTimeToRead gives each caption time to be read, unless the user has set the pace.
func (o Options) withTimeToRead(laid *film, timing scene.Timing) scene.Timing {
	const perWord = time.Second / 4
	if o.Delay != 0 {
		return timing
	}
	return timing.Lengthened(laid.Len, func(i int) time.Duration {
		if o.Hold != 0 && (i == 0 || i == laid.Len-1) {
			return 0
		}
		return time.Duration(laid.Words(i)) * perWord
	})
}

// Slides makes a 16:9 PDF with one page for each state.
func Slides(t *trace.Trace, o Options) (*Output, error) { return SlidesAs(t, PDF, o) }

// SlidesAs is Slides as PDF or PPTX.
func SlidesAs(t *trace.Trace, f Format, o Options) (*Output, error) {
	return NewReplayed(t).SlidesAs(f, o)
}

// SlidesAs is [SlidesAs] for the replayed trace.
func (r *Replayed) SlidesAs(f Format, o Options) (*Output, error) {
	o.Width = 0
	o.Height = 0
	laid, err := o.film(r, SlidesKind, f)
	if err != nil {
		return nil, err
	}
	return f.row().slides(o, laid.design, laid.Len, func(i int) scene.Slide {
		shot := laid.Shot(i)
		return scene.Slide{Scene: &shot.Scene, Notes: shot.Description}
	}).warn(laid.warnings...), nil
}

// larger adds the remedy for what does not fit. Large text grows with the picture, so only giving it up helps.
func (o Options) larger(p *Problem) *Problem {
	if o.LargeText {
		return p.try(Unset, LargeTextOption)
	}
	return p.try(Raise, SizeOption)
}
