package main

import (
	"fmt"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// This file has what the tests of the player do with a tab.

// inBothBrowsers makes players from the flags of hanoi animate, and does each check in a window of 1280×720.
// The flags may name the programs of the examples.
func inBothBrowsers(t *testing.T, players map[string]string, checks ...func(tab)) {
	onlyInCI(t)
	pages := newFolder(t, "python3")
	examples := filepath.Join(project, "examples/programs") + string(filepath.Separator)
	for page, flags := range players {
		pages.hanoi("animate -o "+page, strings.Fields(strings.Replace(flags, "--run ", "--run="+examples, 1))...)
	}
	checkAll := func(r tab) {
		for _, check := range checks {
			r.Log(filepath.Ext(runtime.FuncForPC(reflect.ValueOf(check).Pointer()).Name())[1:])
			r.driver.Resize(1280, 720)
			check(r)
		}
	}
	t.Run("Chromium", func(t *testing.T) {
		need(t, "chromium")
		b := newBrowser(folder{t, pages.path}, "")
		defer b.quiet()
		checkAll(b.tab)
	})
	t.Run("Firefox", func(t *testing.T) {
		need(t, "firefox-esr", "geckodriver")
		checkAll(newFirefox(folder{t, pages.path}))
	})
}

// middleOf returns the middle of the element that an expression gives.
func (t tab) middleOf(element string) (x, y int) {
	t.Helper()
	middle := t.value(`((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round).join(" "))
		(` + element + `.getBoundingClientRect())`)
	if _, err := fmt.Sscan(middle, &x, &y); err != nil {
		t.Fatal(element, err)
	}
	return x, y
}

// tap clicks where an element lies, on whatever is on top there.
func (t tab) tap(element string) {
	t.Helper()
	x, y := t.middleOf(element)
	t.driver.ClickAt(x, y, 1)
}

// doubleClick clicks twice on the element that a function prepares.
// It starts again if the computer was too busy for the browser to take the clicks as a double one.
func (t tab) doubleClick(prepare func() (element string)) {
	t.Helper()
	const mostTries = 10
	for range mostTries {
		x, y := t.middleOf(prepare())
		t.value(`addEventListener("click", (event) => { window.clicks = event.detail; }, true); ""`)
		t.driver.ClickAt(x, y, 2)
		if t.value(`String(window.clicks > 1)`) == "true" {
			return
		}
	}
	t.Fatal("no click was a double one")
}

// tabTo presses Tab until an element has the focus.
func (t tab) tabTo(element string) {
	t.Helper()
	const mostStops = 30
	for range mostStops {
		t.press(kb.Tab)
		if t.value(`String(document.activeElement == `+element+`)`) == "true" {
			return
		}
	}
	t.Fatal("Tab does not reach ", element)
}

// hidden lists those of some elements that are on the page, but are cut off or lie under the controls.
func (t tab) hidden(selector string) string {
	t.Helper()
	return t.value(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((element) => {
		const box = element.getBoundingClientRect();
		const isOutside = (area) => box.top < area.top - 1 || box.bottom > area.bottom + 1 || box.right > area.right + 1;
		if (!element.checkVisibility()) return false;
		for (let outer = element.parentElement; outer; outer = outer.parentElement)
			if (getComputedStyle(outer).overflow != "visible" && isOutside(outer.getBoundingClientRect())) return true;
		const bar = document.querySelector("nav").getBoundingClientRect();
		const isUnderBar = !element.matches("nav") && box.bottom > bar.top + 1 && box.top < bar.bottom - 1 &&
			box.right > bar.left + 1 && box.left < bar.right - 1;
		const scrolls = element.matches("#reply, #caption") && element.scrollHeight > element.clientHeight + 1;
		return isUnderBar || scrolls || isOutside({ top: 0, bottom: innerHeight, right: innerWidth });
	}).map((element) => element.outerHTML.slice(0, 120)).join("\n")`, selector))
}

func (t tab) wantToSee(selector string) {
	t.Helper()
	if hidden := t.hidden(selector); hidden != "" {
		t.Fatalf("out of view in %s:\n%s", t.value(`[location.pathname, scrubber.value, innerWidth, innerHeight].join(" ")`), hidden)
	}
}
