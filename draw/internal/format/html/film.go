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
	Questions []prompt          `json:"questions"`
	Duration  int64             `json:"duration"` // of a motion, in milliseconds
	Say       map[string]string `json:"say"`

	texts  map[string]int      // the index of each text
	shapes map[scene.Shape]int // the index of each shape's SVG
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
	Asked     *pane   `json:"asked,omitempty"` // stands in for it during the quiz, with a view for each question

	parts, links changeLog
	linkIndices  map[scene.Link]int
}

// A view is a pane at one step.
type view struct {
	// Parts are elements. A pair −n, i stands for n of the view before, from its i-th on.
	Parts   []int    `json:"parts"`
	Motions [][3]int `json:"motions,omitempty"` // the first part, the end, and offsets x,y x,y … at even times
	Focus   [2]int   `json:"focus,omitzero"`
	Label   int      `json:"label,omitempty"`
	Values  int      `json:"values,omitempty"`  // the text that stays under the lines
	Links   []int    `json:"links,omitempty"`   // those of the pane that it has, written like Parts
	Running int      `json:"running,omitempty"` // which of the pane's links is the running call; -1 if none is
}

type link struct {
	Area  [4]float64 `json:"area"`
	Label string     `json:"label"`
	Step  int        `json:"step"`
}

// A prompt is a scene.Prompt, with indices for its texts.
type prompt struct {
	From     int      `json:"from"`
	To       int      `json:"to"`
	Ask      int      `json:"ask"`
	Choices  []choice `json:"choices"`
	Pair     bool     `json:"pair,omitempty"`
	Right    int      `json:"right"`
	Why      []int    `json:"why"`
	Hint     int      `json:"hint"`
	Solution int      `json:"solution"`
}

type choice struct {
	Text int        `json:"text"`
	Area [4]float64 `json:"area,omitzero"`
}

// record goes through the steps, and collects all that the script needs.
func record(ctx context.Context, web scene.Web, o Options) (*film, error) {
	f := &film{Duration: o.Timing.Flight().Milliseconds(), Say: map[string]string{}, Panes: []*pane{}, Questions: []prompt{},
		texts: map[string]int{}, shapes: map[scene.Shape]int{}}
	f.text("") // so that index 0 stands for no text
	for name, key := range controls {
		f.Say[name] = o.Design.Words.Say(key)
	}
	for _, p := range web.Panes {
		own := &pane{Name: p.Name, Heading: p.Heading, Label: p.Heading, Foretells: p.Foretells}
		if p.AskedShot != nil || p.AskedLines != nil {
			own.Asked = &pane{Name: p.Name}
		}
		f.Panes = append(f.Panes, own)
	}
	for i := range web.Len {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s := web.Commentary(i)
		f.Steps = append(f.Steps, step{
			Number:  s.Number,
			Counter: s.Counter,
			Badge:   f.text(s.Badge),
			Caption: f.text(s.Caption),
			Alert:   s.Alert,
			Over:    s.Over,
			Length:  o.Timing.Length(web.Len, i).Milliseconds(),
		})
		for j, p := range web.Panes {
			if p.Shot != nil {
				f.addShot(f.Panes[j], p.Shot(i), i)
			} else {
				f.addLines(f.Panes[j], p.Lines(i), o.Design)
			}
		}
		o.Progress(i + 1)
	}
	for i, q := range web.Prompts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		f.addPrompt(q)
		for j, p := range web.Panes {
			if p.AskedShot != nil {
				f.addShot(f.Panes[j].Asked, p.AskedShot(i), q.From)
			} else if p.AskedLines != nil {
				f.addLines(f.Panes[j].Asked, p.AskedLines(i), o.Design)
			}
		}
	}
	return f, nil
}

func (f *film) addPrompt(q scene.Prompt) {
	own := prompt{From: q.From, To: q.To, Ask: f.text(q.Ask), Pair: q.Pair, Right: q.Right, Why: f.all(q.Why)}
	own.Hint = f.text(q.Hint)
	own.Solution = f.text(q.Solution)
	for _, c := range q.Choices {
		own.Choices = append(own.Choices, choice{Text: f.text(c.Text), Area: rounded(c.Area)})
	}
	f.Questions = append(f.Questions, own)
}

// text returns the index of a text, which it stores if it is new.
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

func (f *film) addShot(p *pane, s *scene.Shot, step int) {
	parts := make([]int, len(s.Shapes))
	for i, shape := range s.Shapes {
		parts[i] = f.shapes[shape]
		if parts[i] == 0 {
			parts[i] = f.text(svg.Element(shape))
			f.shapes[shape] = parts[i]
		}
	}
	v := view{Parts: p.parts.add(parts), Focus: [2]int{int(s.Focus.MidX()), int(s.Focus.MidY())}}
	if i := slices.IndexFunc(s.Groups, func(g scene.Group) bool { return g.Description != "" }); i >= 0 {
		v.Label = f.text(s.Groups[i].Description)
	}
	for _, m := range s.Motions {
		v.Motions = append(v.Motions, [3]int{m.First, m.End, f.text(sample(m))})
	}
	p.addLinks(&v, s, step)
	p.Views = append(p.Views, v)
	if len(p.Views) == 1 {
		p.W = s.W
		p.H = s.H
		p.Label = f.Texts[v.Label]
	}
}

// addLinks gives a view the links that its shot has at a step.
func (p *pane) addLinks(v *view, s *scene.Shot, step int) {
	if len(s.Links) == 0 {
		return
	}
	if p.linkIndices == nil {
		p.linkIndices = map[scene.Link]int{}
	}
	var shown []int
	v.Running = -1
	for _, l := range s.Links {
		if l.Since > step {
			continue
		}
		if _, known := p.linkIndices[l]; !known {
			p.linkIndices[l] = len(p.Links)
			p.Links = append(p.Links, link{Area: rounded(l.Area), Label: l.Label, Step: l.Shot})
		}
		shown = append(shown, p.linkIndices[l])
		if l.Name == s.Running {
			v.Running = p.linkIndices[l]
		}
	}
	v.Links = p.links.add(shown)
}

func (f *film) addLines(p *pane, lines []scene.Entry, design theme.Design) {
	const item = `<li class="%s"%s><small>%s</small><code>%s</code> <small>%s</small></li>`
	var v view
	var parts []int
	for _, line := range lines {
		if line.Mark == scene.Values {
			v.Values = f.text(coloured(line.Spans, design))
			continue
		}
		current := ""
		if line.Mark == scene.Running || line.Mark == scene.Faulty {
			current = ` aria-current="step"`
		}
		text := coloured(line.Spans, design)
		element := fmt.Sprintf(item, line.Mark, current, html.EscapeString(line.Number), text, html.EscapeString(line.Note))
		parts = append(parts, f.text(element))
	}
	v.Parts = p.parts.add(parts)
	p.Views = append(p.Views, v)
}

// coloured writes spans as HTML. Their colours go by name, so that they change in the dark.
func coloured(spans []scene.Span, design theme.Design) string {
	var out strings.Builder
	colours := design.Named()
	for _, span := range spans {
		text := html.EscapeString(span.Text)
		i := slices.IndexFunc(colours, func(c theme.Named) bool { return c.Color == span.Color })
		if i >= 0 && span.Color != design.Ink {
			text = fmt.Sprintf(`<span style="color:var(--%s)">%s</span>`, colours[i].Name, text)
		}
		out.WriteString(text)
	}
	return out.String()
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

func rounded(r scene.Rect) [4]float64 {
	return [4]float64{tenth(r.X), tenth(r.Y), tenth(r.W), tenth(r.H)}
}
