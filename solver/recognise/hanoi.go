package recognise

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// looksLikeHanoi is the score of a function whose first and last call are the textbook's.
const looksLikeHanoi = 20

// read makes a Hanoi of a choice, if its moves and roles are certain.
func (ch *choice) read(told map[notation.Field]int) (*Hanoi, error) {
	m := ch.printedMoves()
	if len(m.after) == 0 {
		m = ch.listMoves()
	}
	roles, score, tie := ch.roles(m, told)
	switch {
	case len(m.after) == 0 && (told != nil || score >= looksLikeHanoi):
		return nil, &Unsure{Reason: "its calls neither print a move with its two pegs nor change lists of discs"}
	case len(m.after) == 0:
		return nil, nil
	case tie:
		return nil, &Unsure{Reason: "it is not clear which argument is the source, and which the target", Roles: true}
	}
	b, err := ch.newBuilder(m, roles)
	if err != nil {
		return nil, &Unsure{Reason: err.Error()}
	}
	h := b.build()
	if why := b.doubt(told != nil); why != "" && !h.Textbook {
		return nil, &Unsure{Reason: why}
	}
	return h, nil
}

// A builder copies the trace, with the moves put in.
type builder struct {
	*choice
	*Hanoi
	moves *moves
	roles [3]int
	pegs  [3]puzzle.Peg // by their values
	board puzzle.Position
}

func (ch *choice) newBuilder(m *moves, roles [3]int) (*builder, error) {
	b := &builder{choice: ch, Hanoi: &Hanoi{Textbook: true, tasks: map[*trace.Detail]puzzle.Task{}}, moves: m, roles: roles}
	first := ch.pegsOf(ch.calls[0])
	names := m.names
	source := first[roles[0]]
	target := first[roles[1]]
	spare := first[roles[2]]
	if names == nil {
		names = make([]string, 3)
		names[source], names[spare], names[target] = "A", "B", "C"
	}
	var p puzzle.Puzzle
	for place, value := range leftToRight(names, source, target, spare) {
		b.pegs[value] = puzzle.Peg(place)
		p.Pegs = append(p.Pegs, names[value])
	}
	discs, _ := number(ch.calls[0], ch.n)
	p.Start = puzzle.Tower(discs, b.pegs[source])
	p.Goal = b.pegs[target]
	base := 1
	for _, c := range ch.calls {
		n, _ := number(c, ch.n)
		pegs := ch.pegsOf(c)
		b.tasks[c.Detail] = puzzle.Task{N: n, From: b.pegs[pegs[roles[0]]], To: b.pegs[pegs[roles[1]]],
			Via: []puzzle.Peg{b.pegs[pegs[roles[2]]]}}
		base = max(min(base, n), 0)
	}
	var err error
	b.Run, err = notation.NewRun(p, base, b.template(), 0)
	b.board = p.Start
	return b, err
}

// template writes a call as the program does, without the arguments that are no part of the puzzle.
func (b *builder) template() string {
	var args []string
	for i, parameter := range b.function.Parameters {
		if role := slices.Index(b.roles[:], slices.Index(b.params, i)); i == b.n {
			args = append(args, "{n}")
		} else if role >= 0 {
			text := b.calls[0].Args[i].Spelled()
			quote := ""
			if unquoted(text) != text {
				quote = text[:1]
			}
			b.Roles[role] = parameter
			args = append(args, quote+[]string{"{from}", "{to}", "{via}"}[role]+quote)
		}
	}
	return fmt.Sprintf("%.40s(%s)", b.function.Name, strings.Join(args, ", "))
}

func (b *builder) build() *Hanoi {
	b.Trace = &trace.Trace{About: b.source.About, Torn: b.source.Torn, Events: b.events(nil, b.source.Events)}
	b.Textbook = b.Textbook && b.FirstWrong == nil
	return b.Hanoi
}

// events copies those of a call, and checks its steps.
func (b *builder) events(in *trace.Call, events []trace.Event) (copied []trace.Event) {
	task := b.Task(in)
	shape := ""
	calls := 0
	nested := in != nil && len(children(in)) == 3
	for i := 0; i <= len(events); i++ {
		if pegs, moved := b.moves.after[spot{in, i}]; moved {
			m := puzzle.Move{From: b.pegs[pegs[0]], To: b.pegs[pegs[1]]}
			copied = append(copied, b.move(m, b.moves.lines[spot{in, i}]))
			shape = shape + "m"
			b.Textbook = b.Textbook && m.From == task.From && m.To == task.To
		}
		if i == len(events) {
			break
		}
		e := events[i]
		if e.Call != nil {
			if in != nil && b.FirstWrong == nil && !isStep(task, b.Task(e.Call), calls, nested) {
				b.FirstWrong = e.Call.Detail
			}
			own := *e.Call
			own.Events = b.events(e.Call, e.Call.Events)
			e.Call = &own
			shape = shape + "c"
			calls = calls + 1
		}
		copied = append(copied, e)
	}
	if in != nil {
		b.MovesByCall = b.MovesByCall || shape == "ccc"
		b.Textbook = b.Textbook && in.Returned && in.Detail.Raised == "" && b.hasShape(task.N, shape)
	}
	return copied
}

// hasShape reports whether a call with n discs makes the right calls and moves, c and m, in the right order.
func (b *builder) hasShape(n int, shape string) bool {
	switch {
	case n < 1:
		return n == 0 && shape == ""
	case n == b.Run.Base:
		return shape == "m"
	}
	return shape == "cmc" || shape == "ccc" && n > 1
}

// isStep reports whether a task is the one that the textbook gives to a caller's call number i, from 0.
func isStep(caller, t puzzle.Task, i int, nested bool) bool {
	n := caller.N - 1
	from := caller.Via[0]
	to := caller.To
	if i == 0 {
		from, to = caller.From, caller.Via[0]
	} else if i == 1 && nested {
		n = 1
		from = caller.From
	}
	return t.N == n && t.From == from && t.To == to && (n <= 1 || t.Via[0] == 3-from-to)
}

func (b *builder) move(m puzzle.Move, line int) trace.Event {
	var rec trace.Recorder
	m.Disc = b.board.Top(m.From)
	b.Run.Move(&rec, m)
	b.board = b.board.After(m)
	b.Moves = append(b.Moves, m)
	return trace.Event{Action: rec.Trace().Events[0].Action, At: line}
}

// doubt says why moves that are not the textbook's may have been misread, or returns nothing.
func (b *builder) doubt(told bool) string {
	for at := range b.moves.after {
		if b.Task(at.call).N == 0 && !b.source.CutShort() && !told {
			return "a call with n = 0 makes a move, so it may count its discs from 0"
		}
	}
	for way := range b.moves.ways {
		if way.plain && way.places == [2]int{b.roles[1], b.roles[0]} {
			return "it may print the target before the source"
		}
	}
	if b.moves.doubts {
		return "it is not clear which of its lines are moves"
	}
	return ""
}
