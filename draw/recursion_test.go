package draw

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/trace"
)

// A sampler makes up the trace of a program, with calls that end in every way.
type sampler struct {
	*rand.Rand
	left, fan, long int
}

func (s *sampler) call(level int) trace.Event {
	s.left--
	value := func() trace.Value { return trace.ValueOf(string(trace.ValueOf(s.Perm(s.IntN(s.long))))) }
	c := &trace.Call{Name: "f", Args: []trace.Value{trace.ValueOf(s.IntN(9)), value()}, Returned: true, Detail: &trace.Detail{Function: 1}}
	for k := s.IntN(s.fan + 1); (k > 0 || level == 0 && c.Events == nil) && s.left > 0; k-- {
		c.Events = append(c.Events, s.call(level+1))
	}
	switch s.IntN(8) {
	case 0:
		c.Detail.Raised = "ValueError: no"
	case 1:
		c.Detail.After = []string{c.Args[0].Spelled(), value().Spelled()}
	case 2:
		c.Result = value()
		c.Detail.Yielded = true
	case 3:
		c.Result = trace.ValueOf("False")
	case 4:
		c.Events = append(c.Events, trace.Event{Text: "found", At: 2})
	default:
		c.Result = value()
	}
	return trace.Event{Call: c, At: 2}
}

func randomProgram(seed uint64) *trace.Trace {
	rng := rand.New(rand.NewPCG(seed, 0))
	s := &sampler{Rand: rng, left: []int{6, 21, 60, 400}[seed%4], fan: 2 + rng.IntN(3)*rng.IntN(6), long: []int{2, 5, 30}[seed%3]}
	p := trace.Program{File: "f.py", Language: "python", Source: "def f(n, a):\n  f(n, a)\n",
		Functions: []trace.Function{{Name: "f", First: 1, Last: 2, Parameters: []string{"n", "a"}}}}
	return &trace.Trace{About: p.About(), Events: []trace.Event{s.call(0)}}
}

// callBoxes returns the box of each call in a film's tree, and whether it has a label.
func callBoxes(s *scene.Scene) (boxes map[string]scene.Rect, labelled map[string]bool) {
	boxes = map[string]scene.Rect{}
	labelled = map[string]bool{}
	for _, g := range s.Groups {
		if name, is := strings.CutPrefix(g.Name, "tree/"); is && strings.HasPrefix(name, "call") {
			boxes[name] = s.Shapes[g.First].Rect
			labelled[name] = slices.ContainsFunc(s.Shapes[g.First:g.End], func(s scene.Shape) bool { return s.Kind == scene.Label })
		}
	}
	return boxes, labelled
}

// overlapping returns the names of two boxes that overlap, or nothing.
func overlapping(boxes map[string]scene.Rect) (one, other string) {
	names := slices.Collect(maps.Keys(boxes))
	var rects []scene.Rect
	for _, name := range names {
		box := boxes[name]
		if i := slices.IndexFunc(rects, box.Overlaps); i >= 0 {
			return name, names[i]
		}
		rects = append(rects, box)
	}
	return "", ""
}

func TestRandomTreesAreLegibleAndKeepTheRunningCallInView(t *testing.T) {
	t.Parallel()
	std := scenetest.Standard{Smallest: theme.SmallestOnScreen}
	for seed := range uint64(60) {
		recording := randomProgram(seed)
		size := sizes[seed/12%5]
		o := Options{Repeats: seed%2 == 0, Theme: themes[seed%3], Width: size[0], Height: size[1],
			Focus: trace.Focus{Depth: int(seed % 7 / 6 * 2)}}
		film := laidOut(t, recording, o)
		for i := 1; i < film.Len; i += film.Len/25 | 1 {
			shot := film.Shot(i)
			if err := std.Fault(shot.At(1)); err != nil {
				t.Fatalf("seed %d, picture %d: %v", seed, i, err)
			}
			boxes, labelled := callBoxes(shot.At(1))
			if c := film.timeline.Stops[i].Call; !c.IsTop() && !labelled[c.Name()] {
				t.Fatalf("seed %d, picture %d: %s is out of view", seed, i, c.Name())
			}
			before, _ := callBoxes(film.Shot(i - 1).At(1))
			begin, _ := callBoxes(shot.At(0))
			for name := range boxes {
				if was, shown := before[name]; shown && !was.Overlaps(begin[name]) {
					t.Fatalf("seed %d, picture %d: %s jumps from %v to %v", seed, i, name, was, begin[name])
				}
			}
			if one, other := overlapping(boxes); one != "" {
				t.Fatalf("seed %d, picture %d: %s overlaps %s", seed, i, one, other)
			}
		}
		o = Options{Repeats: o.Repeats, Theme: o.Theme, Order: seed%5 == 0, Work: []string{"", "n", "a"}[seed/4%3], Sideways: seed%7 == 0}
		if err := std.Fault(treeScene(t, recording, o)); err != nil {
			t.Fatalf("tree of seed %d: %v", seed, err)
		}
		sheets, err := page.Worksheet(must(Options{}.exam(nil, Exercises{Recursion: recording, Versions: 2}))(t))
		if err == nil {
			err = documentFault(sheets.Key, true)
		}
		if _, nothing := errors.AsType[page.NothingToAsk](err); err != nil && !nothing {
			t.Fatalf("worksheet of seed %d: %v", seed, err)
		}
	}
}

func TestASmallTreeStaysATreeAndNoResultComesEarly(t *testing.T) {
	t.Parallel()
	film := laidOut(t, shaped(1, 4, 5), Options{})
	if boxes, _ := callBoxes(film.Shot(film.Len - 1).At(1)); int64(len(boxes)) != film.timeline.Top.Inner.Int64() || len(boxes) < 21 {
		t.Errorf("the last picture has %d of %d calls", len(boxes), film.timeline.Top.Inner)
	}
	film = laidOut(t, storytest.Fibonacci(5), Options{Show: []Panel{TreePanel}})
	for i, returned := 0, 0; i < film.Len; i++ {
		if film.timeline.Stops[i].Kind == story.Resume {
			returned++
		}
		if got := len(regexp.MustCompile(`↑ \d`).FindAllString(scenetest.Text(film.Shot(i).At(1)), -1)); got != returned {
			t.Errorf("picture %d has %d results after %d returns", i, got, returned)
		}
	}
}

func TestFoldedLinesOfCodeAreWhole(t *testing.T) {
	t.Parallel()
	recording := randomProgram(0)
	p := recording.Program()
	p.Source = "def f(n, a):\n  " + strings.Repeat("first == second or ", 7) + "f(n, a)\n"
	recording.About = p.About()
	if err := filmFault(t, recording, Options{Show: []Panel{CodePanel, StackPanel, TreePanel}}, true); err != nil {
		t.Error(err)
	}
}

func outline(t *testing.T, lines string, o Options) (string, error) {
	out, err := Tree(must(trace.Read(strings.NewReader(strings.ReplaceAll(lines, ";", "\n"))))(t), Text, o)
	if err != nil {
		return "", err
	}
	return string(written(t, out)), nil
}

func TestArgumentsWorkAndDeadEnds(t *testing.T) {
	t.Parallel()
	const memo = `{"call":"f","args":[2,{}]};{"call":"f","args":[1,{"a":1,"b":2}]};{};{"call":"f","args":[1,{"b":2,"a":1}]};{};` +
		`{"call":"f","args":[1,{"c":"x,y"}]};{};{}`
	const search = `{"call":"f"};{"call":"g"};{"return":false};{"call":"h"};{"return":true};{"return":true}`
	for _, c := range []struct {
		lines string
		o     Options
		want  string
	}{
		{memo, Options{Repeats: true}, "1 of 4 calls had"},
		{memo, Options{Repeats: true, Args: []string{"1"}}, "f(2)\n  f(1)\n  f(1) (repeat)\n  f(1) (repeat)"},
		{memo, Options{Work: "1"}, "2 + 3. In all: 5."},
		{memo, Options{Work: "2"}, "0 + 5. In all: 5."},
		{memo, Options{Order: true, Args: []string{"1"}}, "#1 f(2)\n  #2 f(1)\n  #3 f(1)"},
		{memo, Options{Args: []string{"n"}}, `"n" is in no call; give a position`},
		{memo, Options{Work: "3"}, "is in no call"},
		{`{"call":"f","args":[1.5]};{}`, Options{Work: "1"}, "neither a whole number"},
		{search, Options{}, "g() = false (dead end)\n  h() = true\n"},
		{`{"call":"odd"};{"call":"even"};{"return":false};{"return":false}`, Options{}, "even() = false\n"},
		{`{"call":"f"};{"call":"g"};{};{"call":"h"};{"call":"i"};{"print":"found"};{};{};{}`, Options{}, "g() (dead end)\n  h()\n"},
	} {
		if got, err := outline(t, c.lines, c.o); !strings.Contains(fmt.Sprint(got, err), c.want) {
			t.Errorf("got %s %v, want %s", got, err, c.want)
		}
	}
}

func TestDifferentCallsNeverLookTheSame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		var rec trace.Recorder
		list := rapid.SliceOfN(rapid.IntRange(9, 10), 0, 30)
		for range 20 {
			rec.Call(strings.Repeat("name", 8)+rapid.StringMatching("[aé]{0,3}").Draw(t, "name"), list.Draw(t, "a"), list.Draw(t, "b"))
			rec.Return(nil)
		}
		calls := map[string]string{}
		must(NewReplayed(rec.Trace()).subject(PNG, Options{}))(t).Top.Walk(0, func(c *story.Call) {
			full := fmt.Sprint(c.Source.Name, c.Source.Args)
			if other, seen := calls[c.Text()]; seen && other != full {
				t.Fatalf("%s and %s are both %s", full, other, c.Text())
			}
			calls[c.Text()] = full
		})
	})
}

func TestTheKeyOfARecursionIsRightAndOnlyItHasAnswers(t *testing.T) {
	t.Parallel()
	fib := []string{"0", "1", "1", "2", "3", "5", "8", "13"}
	set := func(q Question) (blank, key []string) {
		sheets := must(page.Worksheet(must(Options{}.exam(nil, Exercises{Recursion: storytest.Fibonacci(7), Questions: []Question{q},
			Versions: 3}))(t)))(t)
		for v := range 3 {
			blank = append(blank, scenetest.Text(sheets.Exercises.Page(2*v)))
			key = append(key, scenetest.Text(sheets.Key.Page(2*v)))
		}
		if _, first, _ := strings.Cut(key[0], "1."); strings.Contains(key[1], strings.Split(first, "Page")[0]) {
			t.Errorf("%s: two versions are the same", q)
		}
		return blank, key
	}
	answer := regexp.MustCompile(`fib\((\d)\)\n(\d+)\n`)
	blank, key := set(AskReturns)
	for v := range key {
		found := answer.FindAllStringSubmatch(key[v], -1)
		if len(found) != 4 || answer.MatchString(blank[v]) ||
			slices.ContainsFunc(found, func(m []string) bool { return fib[m[1][0]-'0'] != m[2] }) {
			t.Errorf("returns:\n%s\n%s", blank[v], key[v])
		}
	}
	_, key = set(AskResume)
	for _, text := range key {
		n := int(regexp.MustCompile(`fib\((\d)\) has just returned`).FindStringSubmatch(text)[1][0] - '0')
		want := fmt.Sprintf("fib\\(%d\\)\n.*\ncalls fib\\(%d\\)", n+1, n-1)
		if n == 0 {
			want = "fib\\(2\\)\n.*\nreturns 1"
		}
		if !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("want %s in\n%s", want, text)
		}
	}
	blank, key = set(AskStack)
	if strings.Contains(blank[0], "(2)\nfib(6)") ||
		!strings.Contains(key[0], "(1)\nfib(7)\n(2)\nfib(6)\n(3)\nfib(5)") {
		t.Errorf("stack:\n%s\n%s", blank[0], key[0])
	}
	blank, key = set(AskTree)
	if strings.Count(blank[0], "fib(") >= strings.Count(key[0], "fib(") {
		t.Errorf("tree:\n%s\n%s", blank[0], key[0])
	}
}

func TestProgramsAreLegible(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"lists", "generator", "exception", "java-hanoi", "wrong-hanoi", "crash", "memo", "runaway"} {
		recording := saved(t, "v1-program-"+name+".jsonl")
		for i, size := range sizes {
			for _, large := range []bool{false, true} {
				o := Options{Theme: themes[i%3], Width: size[0], Height: size[1], LargeText: large, Calls: i%2 == 0}
				if err := filmFault(t, recording, o, false); err != nil {
					t.Errorf("%s at %v, large %v: %v", name, size, large, err)
				}
			}
		}
		if err := (scenetest.Standard{Smallest: theme.SmallestOnScreen, Whole: true}).Fault(treeScene(t, recording,
			Options{})); err != nil {
			t.Errorf("tree of %s: %v", name, err)
		}
	}
}
