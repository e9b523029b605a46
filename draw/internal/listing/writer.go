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
	when  string
	lets  []string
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

func (w writer) declare(kind string, f notation.Field) string {
	return strings.TrimSpace(fmt.Sprintf(w.parameter, kind, w.names[f]))
}

const less = "n - 1"

func (w writer) hanoi() *Function {
	s, t, v := w.roles()
	var spare []string
	if !slices.Contains(w.fields, notation.Via) {
		spare = []string{fmt.Sprintf(w.let, w.peg, v, apply("other", s, t))}
	}
	base := branch{form: story.Nothing, when: "n == 0", steps: []string{w.back}}
	if w.run.Base == 1 {
		base = branch{form: story.OneMove, when: "n == 1", steps: []string{w.moves(s, t)}}
	}
	first := Of(w.version.First, w.version.Names)
	move := Of(w.version.Move, w.version.Names)
	second := Of(w.version.Second, w.version.Names)
	three := branch{story.ThreeSteps, apply("allowed", s, t), spare, []string{
		w.call(less, first[0], first[1], first[2]), w.moves(move[0], move[1]), w.call(less, second[0], second[1], second[2])}}
	branches := []branch{base, three}
	types := map[notation.Field]string{notation.N: w.number, notation.From: w.peg, notation.To: w.peg, notation.Via: w.peg}
	switch p := w.run.Puzzle; {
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

func (w writer) withSpares(base branch) []branch {
	s, t, v := w.roles()
	park := apply("first", v)
	withTarget := apply("swap", v, t)
	withSource := apply("swap", v, s)
	return []branch{base,
		{form: story.ThreeSteps, when: apply("count", v) + " == 1",
			steps: []string{w.call(less, s, park, withTarget), w.moves(s, t), w.call(less, park, t, withSource)}},
		{form: story.Split, lets: []string{fmt.Sprintf(w.let, w.number, "k", apply("split", "n", v))},
			steps: []string{w.call("k", s, park, withTarget), w.call("n - k", s, t, apply("rest", v)), w.call("k", park, t, withSource)}}}
}

func (w writer) withRules(base, three branch) []branch {
	s, t, v := w.roles()
	five := branch{form: story.FiveSteps, lets: three.lets,
		steps: []string{w.call(less, s, t, v), w.moves(s, v), w.call(less, t, s, v), w.moves(v, t), w.call(less, s, t, v)}}
	if w.run.Base == 0 {
		return []branch{base, three, five}
	}
	base.when += " " + w.and + " " + three.when
	return []branch{base, {story.TwoMoves, "n == 1", three.lets, []string{w.moves(s, v), w.moves(v, t)}}, three, five}
}

func (w writer) gather() *Function {
	s, t, v := w.roles()
	at := apply("pegOf", "n")
	inPlace := at + " == " + t
	branches := []branch{{form: story.Nothing, when: "n == 0", steps: []string{w.back}}}
	if w.run.Base == 1 {
		branches[0].when = "n == 1 " + w.and + " " + inPlace
		branches = append(branches, branch{form: story.OneMove, when: "n == 1", steps: []string{w.moves(at, t)}})
	}
	branches = append(branches,
		branch{form: story.InPlace, when: inPlace, steps: []string{apply("gather", less, t)}},
		branch{form: story.ThreeSteps,
			lets:  []string{fmt.Sprintf(w.let, w.peg, s, at), fmt.Sprintf(w.let, w.peg, v, apply("other", s, t))},
			steps: []string{apply("gather", less, v), w.moves(s, t), w.call(less, v, t, s)}})
	return w.write("gather", []string{w.declare(w.number, notation.N), w.declare(w.peg, notation.To)}, branches)
}

// longestHeader is the most characters before a function's header is broken in two.
const longestHeader = 48

func (w writer) write(name string, parameters []string, branches []branch) *Function {
	header := fmt.Sprintf(w.function, name, strings.Join(parameters, ", "))
	if utf8.RuneCountInString(header) > longestHeader && len(parameters) > 2 {
		indent := strings.Repeat(" ", min(strings.IndexByte(header, '(')+1, 16))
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
		for j, statement := range slices.Concat(b.lets, b.steps) {
			if j >= len(b.lets) {
				f.steps[b.form] = append(f.steps[b.form], len(f.Lines))
			}
			if j >= len(b.lets) && !b.form.IsBase() {
				f.Labels[len(f.Lines)] = j - len(b.lets)
			}
			f.Lines = append(f.Lines, "    "+statement+w.stop)
		}
	}
	if w.end != "" {
		f.Lines = append(f.Lines, "  "+w.end, w.end)
	}
	f.Spans = colour(w.dialect, strings.Join(f.Lines, "\n"))
	return f
}
