package listing

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A writer writes the functions of a listing.
type writer struct {
	Language
	*Listing
	version Version
	name    string
	peg     string // the type of a peg
}

// A branch is one arm of a function's condition. The last is the else.
type branch struct {
	form  story.Form
	when  string   // its condition
	lets  []string // the variables that it sets before its steps
	steps []string
}

func (w writer) call(n, from, to, via string) string {
	values := map[notation.Field]string{notation.N: n, notation.From: from, notation.To: to, notation.Via: via}
	var args []string
	for _, f := range w.fields {
		args = append(args, values[f])
	}
	return w.name + "(" + strings.Join(args, ", ") + ")"
}

func (w writer) moves(from, to string) string { return fmt.Sprintf(w.move, from, to) }

// roles returns the names of the three pegs' parameters.
func (w writer) roles() (source, target, spare string) {
	return w.names[notation.From], w.names[notation.To], w.names[notation.Via]
}

// apply writes a call of a helper.
func apply(helper string, args ...string) string {
	return helper + "(" + strings.Join(args, ", ") + ")"
}

func (w writer) declare(typeName string, f notation.Field) string {
	return strings.TrimSpace(fmt.Sprintf(w.parameter, typeName, w.names[f]))
}

const oneFewer = "n - 1"

// hanoi writes the function that moves a tower.
func (w writer) hanoi() *Function {
	source, target, spare := w.roles()
	var findSpare []string
	if !slices.Contains(w.fields, notation.Via) {
		findSpare = []string{fmt.Sprintf(w.let, w.peg, spare, apply("other", source, target))}
	}
	base := branch{form: story.Nothing, when: "n == 0", steps: []string{w.returns}}
	if w.run.Base == 1 {
		base = branch{form: story.OneMove, when: "n == 1", steps: []string{w.moves(source, target)}}
	}
	first := Of(w.version.First, w.version.Names)
	move := Of(w.version.Move, w.version.Names)
	second := Of(w.version.Second, w.version.Names)
	three := branch{story.ThreeSteps, apply("allowed", source, target), findSpare, []string{
		w.call(oneFewer, first[0], first[1], first[2]),
		w.moves(move[0], move[1]),
		w.call(oneFewer, second[0], second[1], second[2]),
	}}
	branches := []branch{base, three}
	types := map[notation.Field]string{notation.N: w.number, notation.From: w.peg, notation.To: w.peg, notation.Via: w.peg}
	p := w.run.Puzzle
	switch {
	case len(p.Pegs) > 3:
		types[notation.Via] = "Pegs "
		branches = w.withSpares(base)
	case p.Rules != puzzle.Classic:
		branches = w.withRules(base, three)
	}
	var parameters []string
	for _, f := range w.fields {
		parameters = append(parameters, w.declare(types[f], f))
	}
	return w.write(w.name, parameters, branches)
}

// withSpares returns the branches for more than three pegs.
func (w writer) withSpares(base branch) []branch {
	source, target, spare := w.roles()
	park := apply("first", spare)
	withTarget := apply("swap", spare, target)
	withSource := apply("swap", spare, source)
	return []branch{base,
		{form: story.ThreeSteps, when: apply("count", spare) + " == 1",
			steps: []string{
				w.call(oneFewer, source, park, withTarget),
				w.moves(source, target),
				w.call(oneFewer, park, target, withSource),
			}},
		{form: story.Split, lets: []string{fmt.Sprintf(w.let, w.number, "k", apply("split", "n", spare))},
			steps: []string{
				w.call("k", source, park, withTarget),
				w.call("n - k", source, target, apply("rest", spare)),
				w.call("k", park, target, withSource),
			}}}
}

// withRules returns the branches for rules that forbid some moves.
func (w writer) withRules(base, three branch) []branch {
	source, target, spare := w.roles()
	five := branch{form: story.FiveSteps, lets: three.lets,
		steps: []string{
			w.call(oneFewer, source, target, spare),
			w.moves(source, spare),
			w.call(oneFewer, target, source, spare),
			w.moves(spare, target),
			w.call(oneFewer, source, target, spare),
		}}
	if w.run.Base == 0 {
		return []branch{base, three, five}
	}
	base.when += " " + w.and + " " + three.when
	return []branch{base, {story.TwoMoves, "n == 1", three.lets, []string{w.moves(source, spare), w.moves(spare, target)}}, three, five}
}

// gather writes the function that gathers scattered discs.
func (w writer) gather() *Function {
	source, target, spare := w.roles()
	at := apply("pegOf", "n")
	inPlace := at + " == " + target
	branches := []branch{{form: story.Nothing, when: "n == 0", steps: []string{w.returns}}}
	if w.run.Base == 1 {
		branches[0].when = "n == 1 " + w.and + " " + inPlace
		branches = append(branches, branch{form: story.OneMove, when: "n == 1", steps: []string{w.moves(at, target)}})
	}
	branches = append(branches,
		branch{form: story.InPlace, when: inPlace, steps: []string{apply("gather", oneFewer, target)}},
		branch{form: story.ThreeSteps,
			lets:  []string{fmt.Sprintf(w.let, w.peg, source, at), fmt.Sprintf(w.let, w.peg, spare, apply("other", source, target))},
			steps: []string{apply("gather", oneFewer, spare), w.moves(source, target), w.call(oneFewer, spare, target, source)}})
	return w.write("gather", []string{w.declare(w.number, notation.N), w.declare(w.peg, notation.To)}, branches)
}

// longestHeader is the most characters before a function's header is broken in two.
const longestHeader = 48

func (w writer) write(name string, parameters []string, branches []branch) *Function {
	header := fmt.Sprintf(w.function, name, strings.Join(parameters, ", "))
	if utf8.RuneCountInString(header) > longestHeader && len(parameters) > 2 {
		const deepestIndent = 16
		indent := strings.Repeat(" ", min(strings.IndexByte(header, '(')+1, deepestIndent))
		header = fmt.Sprintf(w.function, name, strings.Join(parameters[:2], ", ")+",\n"+indent+strings.Join(parameters[2:], ", "))
	}
	f := &Function{Lines: strings.Split(header, "\n"), steps: map[story.Form][]int{}, Labels: map[int]int{}}
	for i, b := range branches {
		switch i {
		case 0:
			f.Lines = append(f.Lines, "  "+fmt.Sprintf(w.first, b.when))
		case len(branches) - 1:
			f.Lines = append(f.Lines, "  "+w.other)
		default:
			f.Lines = append(f.Lines, "  "+fmt.Sprintf(w.next, b.when))
		}
		for _, let := range b.lets {
			f.Lines = append(f.Lines, "    "+let+w.endStatement)
		}
		for step, statement := range b.steps {
			line := len(f.Lines)
			f.steps[b.form] = append(f.steps[b.form], line)
			if !b.form.IsBase() {
				f.Labels[line] = step
			}
			f.Lines = append(f.Lines, "    "+statement+w.endStatement)
		}
	}
	if w.endBlock != "" {
		f.Lines = append(f.Lines, "  "+w.endBlock, w.endBlock)
	}
	f.Spans = colour(w.dialect, strings.Join(f.Lines, "\n"))
	return f
}
