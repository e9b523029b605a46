package panel

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// variablesSize has the measures of the variables under the code.
var variablesSize = struct {
	gap, pad float64 // in ems: between two variables, and around one that has changed
	radius   float64
	mostRows int
}{
	gap: 1.1, pad: 0.3,
	radius:   5,
	mostRows: 3,
}

const variableSeparator = ",  "

func joined(variables []story.Variable) string {
	texts := make([]string, len(variables))
	for i, v := range variables {
		texts[i] = v.String()
	}
	return strings.Join(texts, variableSeparator)
}

// inRows breaks variables into rows of a width in ems.
func (p *code) inRows(variables []story.Variable, ems float64) (rows [][]story.Variable) {
	used := 0.0
	for _, v := range variables {
		width := p.Design.Bold(1).Width(v.String())
		if rows == nil || used+width > ems {
			rows = append(rows, nil)
			used = 0
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], v)
		used += width + variablesSize.gap
	}
	return rows
}

// mostVariableRows returns how many rows of a width in ems the variables of a typed trace need.
func (p *code) mostVariableRows(ems float64) int {
	most := 1
	for _, i := range sample(len(p.Timeline.Stops)) {
		if stop := p.Timeline.Stops[i]; stop.State() != nil {
			most = max(most, len(p.inRows(p.At(stop).Values, ems)))
		}
	}
	return min(most, variablesSize.mostRows)
}

// drawVariables writes them from a row on. One that has just changed is set in a filled box.
func (p *code) drawVariables(s *scene.Shot, variables []story.Variable, row scene.Rect) {
	design := p.Design
	size := variablesSize
	if !p.Timeline.IsTyped() {
		text := joined(variables)
		s.TextIn(row, scene.Left, design.Bold(p.size).In(design.Accent).Shrink(text, row.W, design.Smallest), text)
		return
	}
	em := p.size
	for em > design.Smallest && len(p.inRows(variables, row.W/em)) > p.variableRows {
		em = max(em-1, design.Smallest)
	}
	for _, line := range p.fitted(variables, row.W/em) {
		x := row.X
		for _, v := range line {
			style := design.Bold(em).In(design.Accent)
			text := style.Fit(v.String(), row.Right()-x)
			width := style.Width(text)
			if v.Changed {
				s.Box(scene.At(x, row.Y, width, row.H).Inset(-size.pad*em, 1), size.radius, scene.Solid(design.Accent))
				style = style.In(design.OnFill)
			}
			s.Text(x, row.MidY(), scene.Left, style, text)
			x += width + size.gap*em
		}
		row.Y += row.H
	}
}

// fitted returns the rows that there is room for. It leaves out the longest values first, and changed ones last.
func (p *code) fitted(variables []story.Variable, ems float64) [][]story.Variable {
	const leftOut = "…"
	variables = slices.Clone(variables)
	worth := func(v story.Variable) int { // of leaving its value out
		if v.Changed {
			return min(len(v.Value)-len(leftOut), 1)
		}
		return 2 * (len(v.Value) - len(leftOut))
	}
	for {
		rows := p.inRows(variables, ems)
		if len(rows) <= p.variableRows {
			return rows
		}
		longest := slices.MaxFunc(variables, func(a, b story.Variable) int { return worth(a) - worth(b) })
		if worth(longest) <= 0 {
			return rows[:p.variableRows]
		}
		variables[slices.Index(variables, longest)].Value = leftOut
	}
}

// variablesInWords writes them for the player, and says which have just changed.
func (p *code) variablesInWords(variables []story.Variable) string {
	texts := make([]string, len(variables))
	for i, v := range variables {
		texts[i] = v.String()
		if v.Changed {
			texts[i] = p.Design.Words.Say(words.JustChanged, words.With{"variable": texts[i]})
		}
	}
	return strings.Join(texts, variableSeparator)
}
