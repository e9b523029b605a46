package narrator

import (
	"slices"
	"sort"
	"strconv"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// This file makes the choices of a question about a call. The wrong ones are mistakes that students make.

// An option is a choice, with what is said to a student who takes it.
type option struct {
	scene.Choice
	isRight bool
	why     string // it is wrong; this does not tell the answer
}

// A mistake is a call that a student may expect next, and the phrase that says why it is not.
type mistake struct {
	call *story.Call
	why  words.Key
}

// An offer writes a call as a choice at a turn, if it can.
type offer func(c *story.Call, t turn) (choice scene.Choice, can bool)

func (q callQuiz) inWords(c *story.Call, _ turn) (scene.Choice, bool) {
	label := c.Text()
	if !askable.IsWhole(label) {
		label = c.BoxText()
	}
	return scene.Choice{Text: q.w.Say(words.QuizCalls, words.With{"call": label})}, askable.IsWhole(label)
}

func (q callQuiz) onPicture(c *story.Call, t turn) (scene.Choice, bool) {
	choice, _ := q.inWords(c, t)
	area, shown := q.page.PartOf(c, q.shownAt(t))
	choice.Area = area
	return choice, shown
}

// areDistinct reports whether a student can tell two choices apart, and tap each. One part may lie inside the other.
func areDistinct(a, b scene.Choice) bool {
	const rim = 1 // neighbours may touch
	if a.Area.W == 0 {
		return a.Text != b.Text
	}
	innerA := a.Area.Inset(rim, rim)
	innerB := b.Area.Inset(rim, rim)
	isNested := a.Area.Holds(innerB) != b.Area.Holds(innerA)
	return isNested || !innerA.Overlaps(innerB)
}

// withCalls returns those of some turns for which enough calls can be offered in one way, each with its calls.
// It keeps those at which a call is made apart from those at which one ends.
func (q callQuiz) withCalls(turns []turn, write offer) (calls, ends []turn) {
	for _, t := range turns {
		t.calls = q.callsFor(t, write)
		switch {
		case len(t.calls) < offeredCalls:
		case t.next == nil:
			ends = append(ends, t)
		default:
			calls = append(calls, t)
		}
	}
	return calls, ends
}

// callsFor returns the calls to offer at a turn, in any order.
func (q callQuiz) callsFor(t turn, write offer) (options []option) {
	if t.next != nil {
		choice, can := write(t.next, t)
		if !can {
			return nil
		}
		options = append(options, option{Choice: choice, isRight: true})
	}
	for _, m := range q.mistakesAt(t) {
		choice, can := write(m.call, t)
		isTaken := slices.ContainsFunc(options, func(o option) bool { return !areDistinct(o.Choice, choice) })
		isRightToo := t.next != nil && m.call.Text() == t.next.Text()
		if can && !isTaken && !isRightToo {
			options = append(options, option{Choice: choice, why: q.w.Say(reasonAgainst(m, choice, t, write))})
		}
		if len(options) == offeredCalls {
			break
		}
	}
	shuffle(q, options)
	return options
}

// reasonAgainst returns why the choice of a mistake is wrong. Several calls may get one part of a picture, and a student
// sees only that part. So what she knows about it goes first: it is the running call's own, or a finished call had it.
func reasonAgainst(m mistake, choice scene.Choice, t turn, write offer) words.Key {
	looksAlike := func(c *story.Call) bool {
		other, can := write(c, t)
		return can && choice.Area.W > 0 && other.Area == choice.Area
	}
	switch {
	case m.call.Parent == t.running:
		return m.why
	case looksAlike(t.running):
		return words.QuizIsSame
	case slices.ContainsFunc(madeBefore(t), looksAlike):
		return words.QuizWasMade
	}
	return m.why
}

func shuffle[T any](q callQuiz, list []T) {
	q.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

// mistakesAt returns the likely mistakes in any order, and after them other calls from about that time.
func (q callQuiz) mistakesAt(t turn) (all []mistake) {
	add := func(why words.Key, calls []*story.Call) {
		if len(calls) > 0 {
			all = append(all, mistake{calls[0], why})
		}
	}
	done := madeBefore(t)
	ahead := t.running.Calls()[len(done):]
	slices.Reverse(done)
	add(words.QuizWasMade, done) // she has lost her place after a return
	if t.next != nil {
		add(words.QuizComesLater, ahead[1:])    // she takes the calls out of order
		add(words.QuizIsDeeper, t.next.Calls()) // she skips a level
	}
	if caller := t.running.Parent; !caller.IsTop() { // she goes on with the caller's work
		siblings := caller.Calls()
		add(words.QuizIsAnothers, siblings[slices.Index(siblings, t.running)+1:])
	}
	add(words.QuizIsSame, []*story.Call{t.running}) // she does not make the problem smaller
	shuffle(q, all)
	prefersDeeper := q.random.IntN(2) == 0 // always would make the right call the shallower, in a chain of calls
	slices.SortStableFunc(all, func(a, b mistake) int { return rankOf(a, t, prefersDeeper) - rankOf(b, t, prefersDeeper) })
	for _, c := range q.callsAround(t) {
		if c.Parent != t.running && c != t.running {
			all = append(all, mistake{c, words.QuizIsAnothers})
		}
	}
	return all
}

// rankOf puts the running call's other calls first, since they look most like the right one.
// A deeper call comes next. There is often none, so the right call would otherwise be the deeper of the two as a rule.
func rankOf(m mistake, t turn, prefersDeeper bool) int {
	switch {
	case m.call.Parent == t.running:
		return 0
	case m.call.Parent == t.next && prefersDeeper:
		return 1
	}
	return 2
}

// callsAround returns the calls that begin shortly before and after a turn, the nearest first.
func (q callQuiz) callsAround(t turn) (calls []*story.Call) {
	const farthest = 8
	clock := q.shownAt(t).Clock
	next := sort.Search(len(q.begun), func(i int) bool { return q.begun[i].Begin > clock })
	for distance := range farthest {
		for _, i := range []int{next + distance, next - 1 - distance} {
			if 0 <= i && i < len(q.begun) {
				calls = append(calls, q.begun[i])
			}
		}
	}
	return calls
}

// endingsFor returns so many endings to offer at a turn. A single one only says that the call returns.
// Ends are all turns at which the function returns.
func (q callQuiz) endingsFor(t turn, count int, ends []turn) (options []option) {
	if count == 1 {
		options = []option{{Choice: scene.Choice{Text: q.w.Say(words.Returns)}}}
	} else if count > 1 {
		for _, result := range q.resultsFor(t, ends) {
			options = append(options, option{Choice: scene.Choice{Text: q.w.Say(words.ReturnsValue, words.With{"result": result})}})
		}
	}
	for i := range options {
		switch {
		case t.next != nil:
			options[i].why = q.w.Say(words.QuizNotDone)
		case i > 0:
			options[i].why = q.w.Say(words.QuizOtherResult)
		default:
			options[i].isRight = true
		}
	}
	shuffle(q, options)
	return options
}

// resultsFor returns the running call's result, and a wrong one: that of a call which it has made,
// that of its caller, or one that is off by one.
func (q callQuiz) resultsFor(t turn, ends []turn) []string {
	own := t.running.Result()
	var wrong []string
	for _, c := range madeBefore(t) {
		wrong = append(wrong, c.Result())
	}
	if caller := t.running.Parent; !caller.IsTop() {
		wrong = append(wrong, caller.Result())
	}
	if number, err := strconv.Atoi(own); err == nil {
		wrong = append(wrong, strconv.Itoa(number+1))
		if number != 0 {
			wrong = append(wrong, strconv.Itoa(number-1))
		}
	}
	shuffle(q, wrong)
	var results []string
	add := func(result string) {
		if result != "" && askable.IsWholeValue(result) && !slices.Contains(results, result) {
			results = append(results, result)
		}
	}
	add(own)
	for _, result := range wrong {
		add(result)
	}
	for i := 0; len(results) < mostEndings; i++ { // they have two results at least
		add(ends[i].running.Result())
	}
	return results[:mostEndings]
}
