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
	Asked     *pane   `json:"asked,omitempty"` // stands in for it during the quiz

	last []int // the parts of the latest view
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

// A prompt is a scene.Prompt, with indices for its texts.
type prompt struct {
	From    int   `json:"from"`
	To      int   `json:"to"`
	Ask     int   `json:"ask"`
	Choices []int `json:"choices"`
	Pair    bool  `json:"pair,omitempty"`
	Right   int   `json:"right"`
	Why     []int `json:"why"`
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
		if p.Asked != nil {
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
				f.addShot(f.Panes[j], p.Shot(i))
			} else {
				f.addLines(f.Panes[j], p.Lines(i), o.Design)
			}
			if p.Asked != nil {
				f.addShot(f.Panes[j].Asked, p.Asked(i))
			}
		}
		o.Progress(i + 1)
	}
	for _, q := range web.Prompts() {
		f.Questions = append(f.Questions, prompt{
			From:    q.From,
			To:      q.To,
			Ask:     f.text(q.Ask),
			Choices: f.all(q.Choices),
			Pair:    q.Pair,
			Right:   q.Right,
			Why:     f.all(q.Why),
		})
	}
	return f, nil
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
			area := [4]float64{tenth(l.Area.X), tenth(l.Area.Y), tenth(l.Area.W), tenth(l.Area.H)}
			p.Links = append(p.Links, link{Area: area, Label: l.Label, Step: l.Shot, Since: l.Since})
		}
	}
}

func (f *film) addLines(p *pane, lines []scene.Entry, design theme.Design) {
	const item = `<li class="%s"%s><small>%s</small><code>%s</code> <small>%s</small></li>`
	var parts []int
	for _, line := range lines {
		current := ""
		if line.Mark == scene.Running || line.Mark == scene.Faulty {
			current = ` aria-current="step"`
		}
		text := coloured(line.Spans, design)
		element := fmt.Sprintf(item, line.Mark, current, html.EscapeString(line.Number), text, html.EscapeString(line.Note))
		parts = append(parts, f.text(element))
	}
	p.Views = append(p.Views, view{Parts: p.changes(parts)})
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

// changes returns a view's parts. Where several in a row are in the view before too, it refers to them there.
func (p *pane) changes(parts []int) []int {
	const leastSame = 3
	changes := []int{}
	places := map[int]int{}
	for i, part := range slices.Backward(p.last) {
		places[part] = i
	}
	for i := 0; i < len(parts); {
		at := places[parts[i]]
		same := 0
		for at+same < len(p.last) && i+same < len(parts) && p.last[at+same] == parts[i+same] {
			same++
		}
		if same < leastSame {
			changes = append(changes, parts[i])
			i++
		} else {
			changes = append(changes, -same, at)
			i += same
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
