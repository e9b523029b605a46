package html

import (
	"context"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/format/svg"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// A film is what the script reads; film.js has the same types. All that recurs is stored once in Texts, and has its index.
type film struct {
	Texts     []string          `json:"texts"`
	Steps     []step            `json:"steps"`
	Panes     []*pane           `json:"panes"`
	Questions []question        `json:"questions"`
	Duration  int64             `json:"duration"` // of a motion, in milliseconds
	Say       map[string]string `json:"say"`

	texts  map[string]int
	shapes map[scene.Shape]int
}

type step struct {
	Number  string `json:"number"`
	Counter string `json:"counter"`
	Badge   int    `json:"badge"`
	Caption int    `json:"caption"`
	Alert   bool   `json:"alert,omitempty"`
	Over    int    `json:"over"`
	Length  int64  `json:"length"` // milliseconds
}

type pane struct {
	Name      string  `json:"name"`
	Heading   string  `json:"-"` // empty for a picture
	Label     string  `json:"-"`
	Foretells bool    `json:"-"`
	W         float64 `json:"w"`
	H         float64 `json:"h"`
	Views     []view  `json:"views"`
	Links     []link  `json:"links,omitempty"`

	last []int
}

// A view is a pane at one step.
type view struct {
	// Parts are elements. A pair −n, i stands for n of the view before, from its i-th on.
	Parts   []int    `json:"parts"`
	Motions [][3]int `json:"motions,omitempty"` // the first part, the end, and offsets x,y x,y … at even times
	Focus   [2]int   `json:"focus,omitzero"`
	Label   int      `json:"label,omitempty"`
}

type link struct {
	Area  [4]float64 `json:"area"`
	Label string     `json:"label"`
	Step  int        `json:"step"`
	Since int        `json:"since"`
}

type question struct {
	From    int   `json:"from"`
	To      int   `json:"to"`
	Ask     int   `json:"ask"`
	Choices []int `json:"choices"`
	Pair    bool  `json:"pair,omitempty"`
	Right   int   `json:"right"`
	Why     []int `json:"why"`
}

func record(ctx context.Context, web scene.Web, o Options) (*film, error) {
	f := &film{Duration: o.Timing.Flight().Milliseconds(), Say: map[string]string{}, Panes: []*pane{}, Questions: []question{},
		texts: map[string]int{}, shapes: map[scene.Shape]int{}}
	f.text("")
	for name, key := range controls {
		f.Say[name] = o.Design.Words.Say(key)
	}
	for _, p := range web.Panes {
		f.Panes = append(f.Panes, &pane{Name: p.Name, Heading: p.Heading, Label: p.Heading, Foretells: p.Foretells})
	}
	for i := range web.Len {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s := web.Step(i)
		f.Steps = append(f.Steps, step{s.Number, s.Counter, f.text(s.Badge), f.text(s.Caption), s.Alert, s.Over,
			o.Timing.Length(web.Len, i).Milliseconds()})
		for j, p := range web.Panes {
			if p.Shot != nil {
				f.addShot(f.Panes[j], p.Shot(i))
			} else {
				f.addLines(f.Panes[j], p.Lines(i), o.Design)
			}
		}
		o.Progress(i + 1)
	}
	for _, q := range web.Prompts() {
		f.Questions = append(f.Questions, question{q.From, q.To, f.text(q.Ask), f.all(q.Choices), q.Pair, q.Right, f.all(q.Why)})
	}
	return f, nil
}

func (f *film) text(text string) int {
	if _, known := f.texts[text]; !known {
		f.texts[text] = len(f.Texts)
		f.Texts = append(f.Texts, text)
	}
	return f.texts[text]
}

func (f *film) all(texts []string) (indices []int) {
	for _, text := range texts {
		indices = append(indices, f.text(text))
	}
	return indices
}

func (f *film) addShot(p *pane, s *scene.Shot) {
	parts := make([]int, len(s.Shapes))
	for i, shape := range s.Shapes {
		parts[i] = f.shapes[shape]
		if parts[i] == 0 {
			parts[i] = f.text(svg.Element(shape))
			f.shapes[shape] = parts[i]
		}
	}
	v := view{Parts: p.changes(parts), Focus: [2]int{int(s.Focus.MidX()), int(s.Focus.MidY())}}
	if i := slices.IndexFunc(s.Groups, func(g scene.Group) bool { return g.Description != "" }); i >= 0 {
		v.Label = f.text(s.Groups[i].Description)
	}
	for _, m := range s.Motions {
		v.Motions = append(v.Motions, [3]int{m.First, m.End, f.text(sample(m))})
	}
	p.Views = append(p.Views, v)
	if len(p.Views) == 1 {
		p.W = s.W
		p.H = s.H
		p.Label = f.Texts[v.Label]
		for _, l := range s.Links {
			p.Links = append(p.Links, link{[4]float64{tenth(l.Area.X), tenth(l.Area.Y), tenth(l.Area.W), tenth(l.Area.H)}, l.Label,
				l.Shot, l.Since})
		}
	}
}

func (f *film) addLines(p *pane, lines []scene.Entry, design theme.Design) {
	var parts []int
	colours := design.Named()
	for _, line := range lines {
		var text strings.Builder
		for _, span := range line.Spans {
			if i := slices.IndexFunc(colours, func(c theme.Named) bool { return c.Color == span.Color && c.Color != design.Ink }); i >= 0 {
				fmt.Fprintf(&text, `<span style="color:var(--%s)">%s</span>`, colours[i].Name, html.EscapeString(span.Text))
			} else {
				text.WriteString(html.EscapeString(span.Text))
			}
		}
		current := map[scene.Mark]string{scene.Running: ` aria-current="step"`, scene.Faulty: ` aria-current="step"`}[line.Mark]
		parts = append(parts, f.text(fmt.Sprintf(`<li class="%s"%s><small>%s</small><code>%s</code> <small>%s</small></li>`,
			line.Mark, current,
			html.EscapeString(line.Number), text.String(), html.EscapeString(line.Note))))
	}
	p.Views = append(p.Views, view{Parts: p.changes(parts)})
}

// changes writes a view's parts, with what the one before has too as references to it.
func (p *pane) changes(parts []int) []int {
	const leastRun = 3
	changes := []int{}
	places := map[int]int{}
	for i, part := range slices.Backward(p.last) {
		places[part] = i
	}
	for i := 0; i < len(parts); {
		at := places[parts[i]]
		run := 0
		for at+run < len(p.last) && i+run < len(parts) && p.last[at+run] == parts[i+run] {
			run++
		}
		if run < leastRun {
			changes = append(changes, parts[i])
			i = i + 1
		} else {
			changes = append(changes, -run, at)
			i = i + run
		}
	}
	p.last = parts
	return changes
}

// sample writes a motion as so many straight pieces.
func sample(m scene.Motion) string {
	const pieces = 30
	var points []string
	for i := range pieces + 1 {
		p := m.Offset(float64(i) / pieces)
		points = append(points, fmt.Sprint(tenth(p.X), ",", tenth(p.Y)))
	}
	return strings.Join(points, " ")
}

func tenth(v float64) float64 { return math.Round(v*10) / 10 }
