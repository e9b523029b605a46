package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/browsertest"
)

func TestFaults(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		v.editOwn()
		policyBindsTheWorker(v)
		showsASyntaxError(v)
		stopsAnEndlessLoop(v)
		blamesNoProgramForTheBrowsersStack(v)
	})
}

// policyBindsTheWorker has a stand-in for Python's worker ask a second server of this test for a file.
// That also shows the page when one of its parts fails.
func policyBindsTheWorker(v visitor) {
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		v.Errorf("another server was asked for %s", r.URL)
	}))
	defer other.Close()
	ask := fmt.Sprintf(`fetch(%s, {mode: "no-cors"}).then(() => "allowed", () => "forbidden")`, js(other.URL))
	v.replace(map[string]string{"python_worker.js": "export async function receive() { throw new Error(await " + ask + "); }"})
	v.runOwn("def f(n):\n    return f(n - 1\n\nf(3)\n")
	v.contains(v.text("#told"), "A part of the page did not load", "forbidden")
	v.replace(nil)
}

func showsASyntaxError(v visitor) {
	text := v.Value(element("#editor") + ".value")
	v.Click("#again")
	v.settle()
	v.contains(v.text("#told"), "There is an error in line 2.", "'(' was never closed")
	v.contains(v.text("#numbers .faulty"), "2")
	v.holdsCode(text)
	v.reload()
	v.holdsCode(text)
	v.check(element("#editor") + ".checkVisibility()")
}

func stopsAnEndlessLoop(v visitor) {
	const endless = "def f(n):\n    if n == 0:\n        print('stuck')\n        while True:\n            pass\n    f(n - 1)\n\nf(3)\n"
	v.set("flags", "--time-limit 1h")
	v.fill("#editor", endless)
	v.Click("#run")
	v.until(element("#drawing") + `.textContent.includes("Running")`)
	v.Click(`#downloads [value="tree.png"]`) // which waits for the same run
	v.until(element("#saving") + `.textContent.includes("Drawing")`)
	v.cancel("#saving")
	v.settle()
	v.contains(v.text("#told"), "Cancelled.")
	v.holdsCode(endless)

	v.fill("#programs", "mine.py") // which takes the run off the stage
	v.set("flags", "")
	v.run()
	v.contains(v.film(), "f(0) prints “stuck”", "its time was up")
}

// blamesNoProgramForTheBrowsersStack runs a right program that is too deep for some browsers.
func blamesNoProgramForTheBrowsersStack(v visitor) {
	v.set("flags", "--depth 1")
	v.runOwn("from functools import cache\n@cache\ndef f(n):\n    return n and 1 + f(n - 1)\nprint(f(450))\n")
	if browsertest.Holds(v.Browser, element("#picture iframe")) {
		v.contains(v.film(), "The program prints “450”")
	} else {
		v.contains(v.text("#told"), "too deep for this browser")
	}
}

func TestASignWithoutAFontGetsAdviceThatAVisitorCanFollow(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		const queen = "def f(n):\n    if n == 0:\n        print('♛')\n    else:\n        f(n - 1)\n\nf(2)\n"
		v.editOwn()
		v.runOwn(queen)
		v.contains(v.text("#told"), "Replace it", "'♛' (U+265B)")
		v.check("!" + element("#told") + `.textContent.includes("--font")`)
		v.contains(v.text("#numbers .faulty"), "3")
		v.runOwn(strings.ReplaceAll(queen, "♛", "Q"))
		v.contains(v.film(), "print('Q')", "That took 3 calls")
	})
}

func TestAProgramThatReadsAFileIsToldThatItCannot(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		v.editOwn()
		v.runOwn("def f(n):\n    return f(n - 1) if n else open('maze.txt')\n\nf(2)\n")
		v.contains(v.text("#told"), "cannot read the files of your computer")
	})
}

func TestAdviceOnTheCallAndTheInputNamesTheirFields(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		const f = "def f(n):\n    return n and f(n - 1)\n"
		v.editOwn()
		for _, c := range []struct{ text, call, advice, reason string }{
			{f, "", "Write a call in the field “Call”", "never calls f"},
			{f, "f(4", "Correct the field “Call”", "'(' was never closed"},
			{f, "g(4)", "Correct the field “Call”", "name 'g' is not defined"},
			{f + "f(int(input('How many?')))", "", "in the field “Input”", "How many?"},
		} {
			v.fill("#entry", c.call)
			v.runOwn(c.text)
			v.contains(v.text("#told"), c.advice, c.reason)
			v.check("!" + element("#told") + `.textContent.includes("--")`)
		}
	})
}

func TestAnEndlessLoopBeforeTheCallIsNotTakenForAMissingCall(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		v.editOwn()
		v.set("flags", "--time-limit 5s")
		v.runOwn("def f(n):\n    return n and f(n - 1)\n\nwhile True:\n    pass\nf(3)\n")
		v.contains(v.text("#told"), "This cannot be drawn", "before it called f: its time ran out")
	})
}

func TestTheInputShowsEachOfAFewLines(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		showsAll := element("#input") + ".scrollHeight <= " + element("#input") + ".clientHeight"
		v.editOwn()
		v.fill("#input", "3\nab\nca")
		v.check(showsAll)
		v.reload()
		v.check(showsAll)
	})
}

func TestAFlagInAMessageStaysOnOneLine(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		v.set("discs", "20")
		v.contains(v.text("#told pre"), "use --depth to fold")
		v.contains(v.text("#told pre span"), "--depth")
		v.check("getComputedStyle(" + element("#told pre span") + `).whiteSpace == "nowrap"`)
	})
}

func TestFromAFileItSaysHowToServeIt(t *testing.T) {
	t.Parallel()
	page := "file://" + filepath.Join(builtSite(t), "index.html")
	for _, browser := range []browsertest.Browser{browsertest.NewChromium(t, page), browsertest.NewFirefox(t)} {
		v := visitor{TB: t, Browser: browser}
		v.Open(page)
		v.until(element("#unserved") + ".checkVisibility()")
		v.contains(v.text("#unserved"), "This page needs a web server", "python3 -m http.server")
	}
}
