package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestQuiz(t *testing.T) {
	inBothBrowsers(t, map[string]string{
		"two.html":    "-n 2 --title=",
		"three.html":  "-n 3",
		"names.html":  "-n 3 --lang de --pegs Ausgangsstapel,Zwischenablage,Bestimmungsort",
		"start.html":  "--start 4,1/3/2",
		"zero.html":   "-n 2 --base 0",
		"fib.html":    "--run fib.py",
		"sort.html":   "--run mergesort.py",
		"queens.html": "--run queens.py",
		"search.html": "--run search.py",
		"height.html": "--run height.py",
	},
		answeringMoves, helpComesInTwoSteps, theScreenAgreesWithTheText, explanationsAreSentences,
		aDoubleTapIsOneAnswer, aReloadKeepsTheScore, everyChoiceHasAKey, aFocusedPegIsNotPicked,
		// These are on a phone.
		playingHanoi, playingFibonacci, playingMergeSort, playingQueens, playingHeight, longWordsFitAPhone, framesKeepClearOfTheIndices)
}

func TestRemakeTheManualsPictureOfThePlayer(t *testing.T) {
	if !*update {
		t.Skip("it needs -update")
	}
	b := newBrowser(players(t, "chromium"), "")
	b.driver.Resize(1100, 620)
	b.open("sort.html#step=8")
	b.click("#turn")
	b.says("What does sort([5, 2, 7, 1]) do next?")
	folder{t, project}.write("examples/pictures/player.png", string(b.driver.Screenshot()))
}

// says checks what the quiz has just replied.
func (t tab) says(parts ...string) {
	t.Helper()
	t.contains("the reply", t.reply(), parts...)
}

// reply returns it without the description of the board, which is only read out.
func (t tab) reply() string { return t.value(`reply.firstChild.data`) }

const choiceButtons = `[...document.querySelectorAll("#parts button, #choices button")]`

// choose presses the key that is written on a choice.
func (t tab) choose(text string) {
	t.Helper()
	key := t.value(fmt.Sprintf(`%s.find((b) => b.lastChild.textContent == %q)?.firstChild.textContent ?? ""`, choiceButtons, text))
	if key == "" {
		t.Fatalf("%q has no choice %q", t.reply(), text)
	}
	t.press(key)
}

func answeringMoves(r tab) {
	r.open("two.html#quiz")
	r.until(`document.title != "" && !tree.checkVisibility() && forward.disabled && scrollY == 0`)
	r.press(kb.ArrowRight, kb.End, "b", "c")
	r.says("B is empty")
	r.until(atStep(0))
	r.click("#parts > :nth-child(1)")
	r.click("#parts > :nth-child(2)")
	r.until(atStep(1))
	r.press("a", "b")
	r.says("smaller disc 1")
	r.press("1", "3", "B", "C")
	r.says("first try: 1 of 3")
	r.click("#turn")
	r.until(atStep(3) + ` && tree.checkVisibility() && location.hash == "#step=3"`)
}

func helpComesInTwoSteps(r tab) {
	for _, quiz := range []struct {
		page         string
		miss         []string
		hint, answer string
	}{
		{"three.html#quiz", []string{"A", "B"}, "a smaller call, for discs 1–2", "from A to C"},
		{"fib.html#quiz", []string{"calls fib(3)"}, "Follow the code", "fib(4)"},
	} {
		r.open(quiz.page)
		for _, choice := range quiz.miss {
			r.choose(choice)
		}
		r.says(quiz.hint)
		if strings.Contains(r.reply(), quiz.answer) {
			r.Errorf("the first miss gets the answer: %s", r.reply())
		}
		for _, choice := range quiz.miss {
			r.choose(choice)
		}
		r.says(quiz.answer)
	}
}

// roles lists the words under the pegs from left to right.
const roles = `[...board.querySelectorAll("text")].filter((e) => /source|spare|target/.test(e.textContent))
	.sort((a, b) => a.getBBox().x - b.getBBox().x).map((e) => e.textContent).join()`

func theScreenAgreesWithTheText(r tab) {
	r.open("three.html#quiz")
	r.press("a", "c", "a", "b", "c", "b", "b", "a")
	r.says("hanoi(3, A, C, B) is running")
	r.until(`stack.querySelector("li:last-child[aria-current] code").textContent == "hanoi(3, A, C, B)"`)
	r.until(roles + ` == "source,spare,target"`)
	r.press("a", "c", "b", "a", "a", "b")
	r.says("hanoi(2, B, C, A) is running")
	r.until(`stack.querySelector("li:last-child[aria-current] code").textContent == "hanoi(2, B, C, A)"`)
	r.until(roles + ` == "spare,source,target"`)
}

func explanationsAreSentences(r tab) {
	r.open("start.html#quiz")
	r.until(`position.textContent.includes("B holds disc 3.")`)
	r.press("a", "b", "a", "b")
	r.says("its next step is to gather discs 1–3 on B.")
	r.open("zero.html#quiz")
	r.press("a", "c", "a", "c")
	r.says("its next step is to move disc 1 from A to B. Now give")
}

func aDoubleTapIsOneAnswer(r tab) {
	r.doubleClick(func() string {
		r.open("sort.html#quiz")
		return fmt.Sprintf(`%s.find((b) => b.textContent.endsWith("sort([5, 2, 7, 1])"))`, choiceButtons)
	})
	r.says("Right. What does sort([5, 2, 7, 1]) do next?")
}

func aReloadKeepsTheScore(r tab) {
	r.open("two.html")
	r.click("#turn")
	r.press("a", "c", "a", "b", "a", "b")
	r.driver.Reload()
	r.until(atStep(1))
	r.press("a", "c", "b", "c")
	r.driver.Reload()
	r.says("first try: 1 of 3")
	r.driver.Open(r.value(`location.href`))
	r.says("Which move comes next?")
}

func everyChoiceHasAKey(r tab) {
	for page, keys := range map[string]string{"fib.html#quiz": "1,2,3,4", "sort.html#quiz": "1,2,3", "names.html#quiz": "1,2,3"} {
		r.open(page)
		r.until(fmt.Sprintf(`[...document.querySelectorAll("kbd")].filter((key) => key.checkVisibility())
			.map((key) => key.textContent).join() == %q`, keys))
	}
	r.open("names.html#quiz")
	r.press("a", "B", "a", "z")
	r.until(atStep(2))
}

func aFocusedPegIsNotPicked(r tab) {
	r.open("three.html#quiz")
	r.press("c")
	r.tabTo(`parts.children[0]`)
	r.until(`[...parts.children].map((peg) => {
		const { outlineStyle, backgroundColor } = getComputedStyle(peg);
		const isFilled = backgroundColor != getComputedStyle(parts.children[1]).backgroundColor;
		return [peg.ariaPressed, outlineStyle, isFilled].join(" ");
	}).join() == "false dotted false,false none false,true none true"`)
	r.press(kb.Enter)
	r.says("C is empty")
}

// onAPhone opens a quiz in a window of a phone's size.
func (t tab) onAPhone(page string) {
	t.Helper()
	t.driver.Resize(390, 844)
	t.open(page + "#quiz")
}

// wantInView checks that all of what an answer needs can be seen, without scrolling.
func (t tab) wantInView() {
	t.Helper()
	if hidden := t.hidden("h1, #frame, #reply, #parts button, #choices button, #code li, .values"); hidden != "" {
		t.Fatalf("at %q, this is out of view:\n%s", t.reply(), hidden)
	}
}

// wantFullMarks checks the end of a quiz.
func (t tab) wantFullMarks(questions int) {
	t.Helper()
	t.says(fmt.Sprintf("first try: %d of %[1]d.", questions))
	t.until(`scrubber.value == scrubber.max`)
}

func playingHanoi(r tab) {
	r.onAPhone("three.html")
	var hanoi func(n, from, to, via int)
	hanoi = func(n, from, to, via int) {
		if n == 0 {
			return
		}
		hanoi(n-1, from, via, to)
		r.wantInView()
		r.tap(fmt.Sprintf("parts.children[%d]", from))
		r.tap(fmt.Sprintf("parts.children[%d]", to))
		hanoi(n-1, via, to, from)
	}
	hanoi(3, 0, 2, 1)
	r.wantFullMarks(7)
}

// A student answers from her own run of a recursion. Not all of its steps are asked for.
type student struct {
	tab
	answered int
	forms    map[string]bool // how many choices lie on the picture, and how many under it
}

func newStudent(r tab, page string) *student {
	r.onAPhone(page)
	return &student{tab: r, forms: map[string]bool{}}
}

// does gives the next step of the running call, if the quiz asks for that call.
func (s *student) does(call, step string) {
	s.Helper()
	if !strings.Contains(s.reply(), "What does "+call+" do next?") {
		return
	}
	s.wantInView()
	s.forms[s.value(`[document.querySelectorAll("#parts button").length, choices.children.length].join()`)] = true
	s.choose(step)
	s.answered++
}

// finish checks that all answers were right, and that all questions had one form.
func (s *student) finish(questions int, form string) {
	s.Helper()
	s.wantFullMarks(questions)
	if s.answered != questions || len(s.forms) != 1 || !s.forms[form] {
		s.Errorf("%d answers, to questions of the forms %v", s.answered, s.forms)
	}
}

func playingFibonacci(r tab) {
	s := newStudent(r, "fib.html")
	var fib func(n int) int
	fib = func(n int) int {
		call := fmt.Sprintf("fib(%d)", n)
		result := n
		if n >= 2 {
			s.does(call, fmt.Sprintf("calls fib(%d)", n-1))
			result = fib(n - 1)
			s.does(call, fmt.Sprintf("calls fib(%d)", n-2))
			result += fib(n - 2)
		}
		s.does(call, fmt.Sprint("returns ", result))
		return result
	}
	fib(5)
	s.finish(28, "0,4")
}

// asInPython writes a call with a list.
func asInPython(function string, list []int) string {
	return function + "(" + strings.ReplaceAll(fmt.Sprint(list), " ", ", ") + ")"
}

func playingMergeSort(r tab) {
	s := newStudent(r, "sort.html")
	s.until(`board.textContent.includes("items") && !board.textContent.includes("block")`)
	// A tap on the cell with the 7 picks the half that it lies in.
	s.tap(`[...board.querySelectorAll("text")].find((cell) => cell.textContent == "7")`)
	s.answered++
	var sort func(items []int)
	sort = func(items []int) {
		call := asInPython("sort", items)
		if half := len(items) / 2; half > 0 {
			for _, part := range [][]int{items[:half], items[half:]} {
				s.does(call, "calls "+asInPython("sort", part))
				sort(part)
			}
		}
		s.does(call, "returns")
	}
	sort([]int{5, 2, 7, 1, 8, 3, 6, 4})
	s.finish(21, "2,1")
}

func playingQueens(r tab) {
	s := newStudent(r, "queens.html")
	s.until(`code.textContent.includes("def safe(") && code.textContent.includes("SIZE = 4")`)
	var place func(queens []int) bool
	place = func(queens []int) bool {
		call := asInPython("place", queens)
		solved := len(queens) == 4
		for column := 0; column < 4 && !solved; column++ {
			if more := append(queens, column); isSafe(queens, column) {
				s.does(call, "calls "+asInPython("place", more))
				solved = place(more)
			}
		}
		s.does(call, map[bool]string{true: "returns True", false: "returns False"}[solved])
		return solved
	}
	place(nil)
	s.finish(16, "0,4")
}

func isSafe(queens []int, column int) bool {
	for row, other := range queens {
		if distance := max(column-other, other-column); distance == 0 || distance == len(queens)-row {
			return false
		}
	}
	return true
}

// playingHeight tries the choices in turn, so that the hints and the answers need room too.
func playingHeight(r tab) {
	r.onAPhone("height.html")
	for strings.Contains(r.reply(), "do next?") {
		step := r.value(`scrubber.value`)
		for _, key := range []string{"1", "2", "3", "4"} {
			if r.value(`scrubber.value`) == step {
				r.wantInView()
				r.press(key)
			}
		}
		r.until(`scrubber.value > ` + step)
	}
	r.says("of 28.")
}

func longWordsFitAPhone(r tab) {
	for _, size := range [][2]int{{390, 664}, {320, 568}} {
		r.driver.Resize(size[0], size[1])
		r.open("names.html#quiz")
		r.until(`h1 = document.querySelector("h1"), h1.scrollWidth <= h1.clientWidth && h1.textContent.endsWith("Bestimmungsort")`)
		r.until(`["Ausgangsstapel", "Zwischenablage", "Bestimmungsort"].every((name) =>
			[...board.querySelectorAll("text")].some((text) => text.textContent == name))`)
		r.press("a", "z", "a", "z")
		r.says("Geben Sie nun")
		r.wantInView()
	}
	r.open("names.html#step=4")
	r.wantToSee("h1, #frame, #caption, nav")
}

func framesKeepClearOfTheIndices(r tab) {
	r.onAPhone("search.html")
	r.until(`document.querySelectorAll("#parts button").length == 2`)
	crossed := r.value(`[...document.querySelectorAll("#frame text")].filter((text) => {
		const label = text.getBoundingClientRect();
		const leading = label.height / 6;
		return [...document.querySelectorAll("#parts button")].some((button) => {
			const frame = button.getBoundingClientRect();
			const isAcross = frame.left < label.right && label.left < frame.right;
			return isAcross && [frame.top, frame.bottom].some((y) => label.top + leading < y && y < label.bottom - leading);
		});
	}).map((text) => text.textContent).join()`)
	if crossed != "" {
		r.Errorf("a frame crosses %s", crossed)
	}
}
