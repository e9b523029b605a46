package recognise

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// read makes a Hanoi of a candidate, from the first of its logs in which the moves and the roles are certain.
func (cd *candidate) read(given givenParams) (*Hanoi, error) {
	var doubt error
	readers := []func() *moveLog{cd.printedMoves, cd.listMoves, cd.movesPrintedWithSpare, cd.collectedMoves, cd.movesPrintedWithoutSpaces}
	for _, findMoves := range readers {
		log := findMoves()
		if len(log.moves) == 0 {
			continue
		}
		h, err := cd.readLog(log, given)
		if h != nil {
			return h, nil
		}
		doubt = cmp.Or(doubt, err)
	}
	if doubt != nil {
		return nil, doubt
	}
	return cd.readLog(newMoveLog(nil), given)
}

func (cd *candidate) readLog(log *moveLog, given givenParams) (*Hanoi, error) {
	roles, points, unclear := cd.findRoles(log, given)
	switch {
	case len(log.moves) == 0 && (given != nil || points >= looksLikeHanoi):
		return nil, &Unsure{Reason: "its calls neither print a move with its two pegs nor change lists of discs"}
	case len(log.moves) == 0:
		return nil, nil
	case unclear:
		return nil, &Unsure{Reason: "it is not clear which argument is the source, and which the target", Roles: true}
	}
	b := &builder{candidate: cd, log: log, roles: roles}
	h, err := b.build()
	if err != nil {
		return nil, &Unsure{Reason: err.Error()}
	}
	h.FromLists = log.fromLists
	h.MayMislabel = log.mayMislabel
	if h.Textbook && log.disordered {
		return nil, &Unsure{Reason: "its lists do not keep the discs in order, so it may not move the top one"}
	}
	if h.Textbook && log.leavesDiscs {
		return nil, &Unsure{Reason: "its lists hold more discs than its first call moves"}
	}
	if h.Textbook {
		return h, nil
	}
	if why := b.doubt(given != nil); why != "" {
		return nil, &Unsure{Reason: why}
	}
	return h, nil
}

// A builder makes a Hanoi. It copies the trace with the moves put in, and compares each call with the textbook's.
type builder struct {
	*candidate
	log    *moveLog
	roles  roleSlots
	hanoi  *Hanoi
	places [3]puzzle.Peg   // on the board, by peg
	board  puzzle.Position // after the moves so far
}

func (b *builder) build() (*Hanoi, error) {
	h := &Hanoi{Textbook: true, tasks: map[*trace.Detail]puzzle.Task{}}
	b.hanoi = h
	p := b.setUpPuzzle()
	base := 1
	for _, c := range b.calls {
		task := b.taskOf(c)
		h.tasks[c.Detail] = task
		if task.N < 1 {
			base = 0
		}
	}
	var err error
	h.Run, err = notation.NewRun(p, base, b.callTemplate(), 0)
	if err != nil {
		return nil, err
	}
	for role, slot := range []int{b.roles.source, b.roles.target, b.roles.spare} {
		if slot < len(b.pegParams) {
			h.Roles[role] = b.function.Parameters[b.pegParams[slot]]
		}
	}
	b.board = p.Start
	h.Trace = &trace.Trace{About: b.source.About, Torn: b.source.Torn, Typed: b.source.Typed}
	h.Trace.Events = b.copyEvents(nil, b.source.Events)
	if h.FirstWrong != nil {
		h.Textbook = false
	}
	return h, nil
}

// setUpPuzzle gives each peg its place, and returns the puzzle that the first call poses.
func (b *builder) setUpPuzzle() (p puzzle.Puzzle) {
	pegs := b.pegsOf(b.calls[0])
	source := pegs[b.roles.source]
	target := pegs[b.roles.target]
	spare := pegs[b.roles.spare]
	names := b.log.names
	if names == nil {
		names = make([]string, 3)
		names[source] = "A"
		names[spare] = "B"
		names[target] = "C"
	}
	for place, peg := range leftToRight(names, source, target, spare) {
		b.places[peg] = puzzle.Peg(place)
		p.Pegs = append(p.Pegs, names[peg])
	}
	task := b.taskOf(b.calls[0])
	p.Start = puzzle.Tower(task.N, task.From)
	p.Goal = task.To
	return p
}

func (b *builder) taskOf(c *trace.Call) puzzle.Task {
	discs, _ := intArgument(c, b.discsParam)
	pegs := b.pegsOf(c)
	return puzzle.Task{
		N:    discs,
		From: b.places[pegs[b.roles.source]],
		To:   b.places[pegs[b.roles.target]],
		Via:  []puzzle.Peg{b.places[pegs[b.roles.spare]]},
	}
}

// callTemplate writes a call as the program does, without the arguments that are no part of the puzzle.
func (b *builder) callTemplate() string {
	placeholders := map[int]string{b.roles.source: "{from}", b.roles.target: "{to}", b.roles.spare: "{via}"}
	var args []string
	for param := range b.function.Parameters {
		slot := slices.Index(b.pegParams, param)
		if param == b.discsParam {
			args = append(args, "{n}")
		} else if slot >= 0 {
			quote := quoteOf(b.calls[0].Args[param].Spelled())
			args = append(args, quote+placeholders[slot]+quote)
		}
	}
	return fmt.Sprintf("%.40s(%s)", b.function.Name, strings.Join(args, ", "))
}

// quoteOf returns the quotation mark around a value, or "".
func quoteOf(value string) string {
	if unquoted(value) == value {
		return ""
	}
	return value[:1]
}

// A call's sequence has a letter for each call and move that it makes, in their order.
const (
	callLetter = "c"
	moveLetter = "m"

	usualSequence  = callLetter + moveLetter + callLetter
	byCallSequence = callLetter + callLetter + callLetter // the move is a call with one disc
)

// copyEvents copies the events of a call, or those outside all calls if it is nil. It notes what is not the textbook's.
func (b *builder) copyEvents(caller *trace.Call, events []trace.Event) (copied []trace.Event) {
	h := b.hanoi
	task := h.Task(caller)
	movesByCall := caller != nil && len(children(caller)) == 3
	sequence := ""
	addMoveAfter := func(count int) {
		if logged, ok := b.log.moves[moment{caller, count}]; ok {
			move := b.makeMove(logged, task)
			move.State = stateAtMove(caller, count, logged.line)
			copied = append(copied, move)
			sequence += moveLetter
		}
	}
	addMoveAfter(0)
	calls := 0
	for i, e := range events {
		if e.Call != nil {
			if caller != nil && h.FirstWrong == nil && !isTextbookCall(task, h.Task(e.Call), calls, movesByCall) {
				h.FirstWrong = e.Call.Detail
			}
			callee := *e.Call
			callee.Events = b.copyEvents(e.Call, e.Call.Events)
			e.Call = &callee
			sequence += callLetter
			calls++
		}
		if e.Action == nil { // the moves are to be the only actions
			copied = append(copied, e)
		}
		addMoveAfter(i + 1)
	}
	if caller != nil {
		b.checkSequence(caller, sequence)
	}
	return copied
}

// stateAtMove returns the state of a call that makes a move after so many events: that of its print, or else the next.
func stateAtMove(c *trace.Call, count, line int) *trace.State {
	if count > 0 && c.Events[count-1].Call == nil && c.Events[count-1].At == line {
		return c.Events[count-1].State
	}
	if count < len(c.Events) {
		return c.Events[count].State
	}
	return c.Detail.Final
}

// checkSequence notes whether a call made the textbook's calls and moves in their order, and returned.
func (b *builder) checkSequence(c *trace.Call, sequence string) {
	h := b.hanoi
	if sequence == byCallSequence {
		h.MovesByCall = true
	}
	discs := h.Task(c).N
	var isRight bool
	switch {
	case discs < 1:
		isRight = discs == 0 && sequence == ""
	case discs == h.Run.Base:
		isRight = sequence == moveLetter
	default:
		isRight = sequence == usualSequence || sequence == byCallSequence && discs > 1
	}
	if !isRight || !c.Returned || c.Detail.Raised != "" {
		h.Textbook = false
	}
}

// isTextbookCall reports whether a task is the one that the textbook gives to a caller's call number i, from 0.
func isTextbookCall(caller, got puzzle.Task, i int, movesByCall bool) bool {
	spare := caller.Via[0]
	var want puzzle.Task
	switch {
	case i == 0:
		want = puzzle.Task{N: caller.N - 1, From: caller.From, To: spare}
	case i == 1 && movesByCall:
		want = puzzle.Task{N: 1, From: caller.From, To: caller.To}
	default:
		want = puzzle.Task{N: caller.N - 1, From: spare, To: caller.To}
	}
	if got.N != want.N || got.From != want.From || got.To != want.To {
		return false
	}
	needsSpare := want.N > 1
	return !needsSpare || int(got.Via[0]) == third(int(want.From), int(want.To))
}

// makeMove plays a move of the call with a task, and returns its event.
func (b *builder) makeMove(logged loggedMove, task puzzle.Task) trace.Event {
	h := b.hanoi
	m := puzzle.Move{From: b.places[logged.from], To: b.places[logged.to]}
	m.Disc = b.board.Top(m.From)
	b.board = b.board.After(m)
	h.Moves = append(h.Moves, m)
	if m.From != task.From || m.To != task.To {
		h.Textbook = false
	}
	var rec trace.Recorder
	h.Run.Move(&rec, m)
	return trace.Event{Action: rec.Trace().Events[0].Action, At: logged.line}
}

// doubt says why moves that are not the textbook's may have been misread, or returns "".
func (b *builder) doubt(rolesGiven bool) string {
	for at := range b.log.moves {
		if b.hanoi.Task(at.call).N == 0 && !b.source.CutShort() && !rolesGiven {
			return "a call with n = 0 makes a move, so it may count its discs from 0"
		}
	}
	for site := range b.log.sites {
		if site.byOrderAlone && site.goes(b.roles.target, b.roles.source) {
			return "it may print the target before the source"
		}
	}
	if b.log.doubtful {
		return "it is not clear which of its lines are moves"
	}
	return ""
}
