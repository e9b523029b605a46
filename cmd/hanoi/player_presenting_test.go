package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hanoi/hanoi/cmd/internal/browsertest"
)

func TestPresenting(t *testing.T) {
	inBothBrowsers(t, map[string]string{
		"player.html":     "-n 3 --steps calls --code java",
		"three.html":      "-n 3",
		"six.html":        "-n 6",
		"large.html":      "-n 3 --steps calls --code java --text large",
		"large-sort.html": "--run mergesort.py --text large",
		"queens.html":     "--run queens.py",
		"fib.html":        "--run fib.py --entry fib(12)",
	},
		aClickLeavesTheKeys, tabTakesTheKeysAndEscapeGivesThemBack, theRunningCallIsSelected, aDoubleClickPicksOneCall,
		theTreeThatFollowsCanBeClicked, whatRunsStaysInView, linesAreFoldedOnce, theTreeFitsTheManualsFrame)
}

func aClickLeavesTheKeys(r tab) {
	for _, selector := range []string{"#view", "#code ol", "#stack ol", "#caption", "#enlarge", "#speed", "#scrubber", "#back", "#link"} {
		r.open("player.html#step=2")
		r.click(selector)
		r.press(kb.Home, kb.ArrowRight, kb.ArrowRight, kb.ArrowUp)
		r.until(atStep(1))
		r.press(" ")
		r.until(`play.textContent == "Pause" || scrubber.value == scrubber.max`)
	}
}

func tabTakesTheKeysAndEscapeGivesThemBack(r tab) {
	r.open("three.html#step=2")
	r.tabTo("view")
	r.press(kb.ArrowRight)
	r.until(atStep(2))
	r.press(kb.Escape, kb.ArrowRight)
	r.until(atStep(3))
}

const (
	selectedCall = `view.querySelector("[aria-selected=true]").textContent`
	runningCall  = `stack.querySelector("[aria-current] code").textContent`
)

func theRunningCallIsSelected(r tab) {
	for page, steps := range map[string]int{"three.html": 6, "player.html": 20} {
		r.open(page)
		for range steps {
			r.press(kb.ArrowRight)
			r.until(selectedCall + " == " + runningCall)
		}
	}
}

func aDoubleClickPicksOneCall(r tab) {
	var label string
	r.doubleClick(func() string {
		r.open("six.html#step=1")
		// The tree scrolls after a click on the last leaf in view.
		r.value(`leaf = [...links.children].filter((call) => call.textContent.startsWith("hanoi(1") &&
			call.getBoundingClientRect().right < shrink.getBoundingClientRect().left).pop(); ""`)
		label = r.value(`leaf.ariaLabel`)
		return "leaf"
	})
	r.until(fmt.Sprintf(`view.scrollLeft > 0 && %q.endsWith(link.textContent)`, label))
}

func theTreeThatFollowsCanBeClicked(r tab) {
	r.open("fib.html#step=40")
	r.until(`view.textContent.includes("7 more") && ` + selectedCall + " == " + runningCall)
	call := r.value(`links.children[1].textContent`)
	r.tap(`links.children[1]`)
	r.until(fmt.Sprintf(`scrubber.value < 40 && %s == %q`, runningCall, call))
}

const rowsOfCode = `code.querySelector("ol").clientHeight / parseFloat(getComputedStyle(code.querySelector("li")).lineHeight)`

func whatRunsStaysInView(r tab) {
	for _, size := range [][2]int{{1280, 720}, {1366, 650}} {
		r.driver.Resize(size[0], size[1])
		for _, page := range []string{"player.html", "queens.html", "large.html", "large-sort.html"} {
			r.open(page)
			steps, _ := strconv.Atoi(r.value(`scrubber.max`))
			for range steps {
				r.wantToSee("nav, #caption, #frame, #view, .values, [aria-current]")
				r.until(`stack.checkVisibility() && ` + rowsOfCode + ` >= 4`)
				r.value(`forward.click(); ""`)
			}
		}
	}
}

func linesAreFoldedOnce(r tab) {
	for page, line := range map[string]string{
		"player.html": "void hanoi(int n, char source, char target, char spare) {",
		"queens.html": "    if safe(queens, column) and place([*queens, column]):",
	} {
		r.open(page)
		r.until(fmt.Sprintf(`[...code.querySelectorAll("code")].some((line) => line.textContent == %q)`, line))
	}
}

func theTreeFitsTheManualsFrame(r tab) {
	manual, err := os.ReadFile(filepath.Join(project, "docs/player.md"))
	if err != nil {
		r.Fatal(err)
	}
	r.write("course.html", `<body style="max-width: 900px">`+regexp.MustCompile(`<iframe .*</iframe>`).FindString(string(manual)))
	r.open("course.html")
	inFrame := func(condition string) {
		r.Helper()
		if !browsertest.Eventually(func() bool { return r.driver.ValueInFrame("String("+condition+")") == "true" }) {
			r.Fatal(condition)
		}
	}
	const picture = `document.querySelector("#view svg").getBoundingClientRect()`
	const view = `document.getElementById("view").getBoundingClientRect()`
	const fits = picture + ".top >= " + view + ".top - 1 && " + picture + ".bottom <= " + view + ".bottom + 1 && " +
		picture + ".width <= " + view + ".width"
	inFrame(`document.getElementById("scrubber")?.value == 4 && ` + fits)
	r.driver.ClickAt(300, 25, 1)
	r.press("+", "+", "+")
	inFrame("!(" + fits + ")")
	r.press("-", "-", "-", "-")
	inFrame(fits)
}
