package main

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/hanoi/hanoi/cmd/internal/browsertest"
	"github.com/hanoi/hanoi/draw"
)

func TestAccess(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		worksByKeyboard(v)
		passesAxe(v)
		fitsEveryScreen(v)
	})
}

// tabTo presses Tab until an element has the focus.
func (v visitor) tabTo(selector string) {
	v.Helper()
	const mostStops = 40
	for range mostStops {
		v.Press(kb.Tab)
		if browsertest.Holds(v.Browser, "document.activeElement.matches("+js(selector)+")") {
			return
		}
	}
	v.Fatalf("Tab does not lead to %s", selector)
}

func worksByKeyboard(v visitor) {
	v.tabTo("[name=subject]")
	v.Press(kb.ArrowRight)
	v.tabTo("#programs")
	v.Press(kb.End)
	v.tabTo("#editor")
	v.Press(strings.Split("def f(n):"+kb.Enter+"return n and f(n-1)", "")...)
	v.holdsCode("def f(n):\n    return n and f(n-1)")
	v.tabTo("#entry")
	v.Press("f", "(", "2", ")")
	v.tabTo("#run")
	v.Press(kb.Enter)
	v.settle()
	v.check(element("#run") + " == document.activeElement")
	v.contains(v.film(), "f(2)")
	v.tabTo("[name=view]")
	v.Press(kb.ArrowRight)
	v.settle()
	v.contains(v.diagram(), "f(2)")
	v.Press(kb.ArrowLeft)
	v.settle()
	v.tabTo("#copy") // through the player
	v.Press(" ")
	v.check(element("#link") + " == document.activeElement")
}

// passesAxe leaves out the inside of the player, which has its own test.
func passesAxe(v visitor) {
	axe, err := os.ReadFile(os.Getenv("AXE_CORE"))
	if err != nil {
		v.Fatal("set AXE_CORE to the path of axe.min.js: ", err)
	}
	v.do(string(axe) + "\n")
	check := func(state string) {
		v.do(`window.found = null;
			window.axe.run({iframes: false}).then((r) => { window.found = r.violations.map((v) => v.id + v.nodes[0].html); })`)
		v.until("window.found")
		if found := v.Value("window.found.join()"); found != "" {
			v.Errorf("%s: %s", state, found)
		}
	}
	check("a program")
	v.pick("trace")
	check("no trace")
	v.pick("hanoi")
	v.pick("tree.svg")
	check("a diagram")
	v.set("flags", "--nonsense")
	check("an error")
	if chromium, isChromium := v.Browser.(*browsertest.Chromium); isChromium {
		dark := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
		chromedp.Call(chromium.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: dark})
		v.until(`matchMedia("(prefers-color-scheme: dark)").matches`)
		v.pick("python")
		check("by night")
	}
	v.set("flags", "")
}

// misfits lists what is too wide, and on a narrow screen what is too small for a finger.
const misfits = `(() => {
	const found = [];
	const page = document.documentElement;
	if (page.scrollWidth > page.clientWidth) found.push("the page scrolls sideways");
	for (const e of document.querySelectorAll("button, select, input, textarea, label")) {
		if (!e.checkVisibility() || e.matches(".unseen")) continue;
		const box = e.getBoundingClientRect();
		const isClipped = e.matches("button, label") && e.scrollWidth > e.clientWidth + 1;
		if (isClipped || box.right > page.clientWidth) found.push("too wide: " + e.outerHTML.slice(0, 120));
		const isSmall = !e.matches("label") && Math.min(box.width, box.height) < 43.9;
		if (isSmall && innerWidth < 900) found.push("too small: " + e.outerHTML.slice(0, 120));
	}
	return found.join("\n");
})()`

func fitsEveryScreen(v visitor) {
	v.pick("trace") // of which there is none, so no change is drawn
	for _, size := range [][2]int{{320, 568}, {844, 390}, {1280, 720}} {
		v.Resize(size[0], size[1])
		for _, subject := range []string{"hanoi", "python", "trace"} {
			for _, lang := range draw.Langs() {
				v.set("lang", lang)
				v.do("document.body.dataset.subject = " + js(subject))
				if found := v.Value(misfits); found != "" {
					v.Errorf("%s in %s at %v:\n%s", subject, lang, size, found)
				}
			}
		}
	}
}
