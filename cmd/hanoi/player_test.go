package main

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func atStep(k int) string { return fmt.Sprintf(`scrubber.value == %d`, k) }

const hostileTitle = `</script><img src=x onerror=alert(1)> & "Hà Nội"`

func players(t *testing.T, programs ...string) folder {
	onlyInCI(t)
	f := newFolder(t, append(programs, "python3")...)
	f.hanoi("animate -n 3 --steps calls --delay 2s -o calls.html --pegs <i>,B,C", "--title", hostileTitle)
	f.hanoi("animate -o usual.html")
	f.hanoi("animate -n 2 --title= -o two.html")
	f.hanoi("animate --range 5-9 -o range.html")
	f.hanoi("animate -o fib.html --run", filepath.Join(project, "examples/programs/fib.py"))
	f.hanoi("animate -o sort.html --run", filepath.Join(project, "examples/programs/mergesort.py"))
	return f
}

func stepping(r reader) {
	r.open("calls.html")
	r.until(fmt.Sprintf(`document.title == %q && document.querySelector("h1").textContent == %[1]q && !document.querySelector("img, i")`,
		hostileTitle))
	r.until(atStep(0) + ` && told.ariaLive == "polite" && told.textContent.includes("Move 0 of 7") &&
		told.textContent.includes("B is empty")`)
	for _, s := range []struct{ key, click, want string }{
		{key: kb.ArrowRight, want: atStep(1)}, {key: kb.PageDown, want: atStep(2)}, {key: kb.PageUp, want: atStep(1)},
		{key: kb.ArrowDown, want: atStep(10) + ` && caption.textContent.includes("step 1 is done")`},
		{key: kb.ArrowLeft, want: atStep(9) + ` && location.hash == "#step=9" && link.hash == "#step=9"`},
		{click: `[aria-label^="hanoi(2, B, C, <i>)"]`, want: atStep(12) + ` && stack.textContent.includes("hanoi(2, B, C, <i>)")`},
		{click: "#over", want: atStep(15)}, {click: "#forward", want: atStep(16)},
		{key: kb.End, want: atStep(21)}, {click: "#forward", want: atStep(21)}, {click: "#back", want: atStep(20)},
		{key: kb.Home, want: atStep(0)}, {key: " ", want: `play.textContent == "Pause" && scrubber.value > 1`},
		{key: " ", want: `play.textContent == "Play"`},
	} {
		if s.click != "" {
			r.click(s.click)
		} else {
			r.press(s.key)
		}
		r.until(s.want)
	}
	r.open("range.html#step=7")
	r.until(`count.textContent == "Move 7 of 15" && link.textContent == "Step 7"`)
}

func keyboardAlone(r reader) {
	r.open("usual.html")
	for _, id := range strings.Fields("back play forward over turn scrubber speed") {
		r.press(kb.Tab)
		r.until(`document.activeElement == ` + "document.getElementById('" + id + "')")
	}
	r.press(" ", kb.Enter)
	r.until(atStep(0) + ` && speed.value == 4 && document.activeElement == speed`)
	r.press(kb.PageDown)
	r.until(atStep(1) + ` && speed.value == 4`)
	r.press(kb.Tab, kb.Tab, kb.Tab)
	r.until(`document.activeElement == view && new Set([...view.querySelectorAll("[role=option]")].map((o) => o.ariaLabel)).size == 15`)
	r.press(kb.ArrowRight, kb.ArrowRight, kb.Enter, kb.Tab)
	r.until(`scrubber.value > 1 && document.activeElement == shrink`)
}

func TestPlayerInFirefox(t *testing.T) {
	r := newFirefox(players(t, "firefox-esr", "geckodriver"))
	stepping(r)
	keyboardAlone(r)
}

func TestPlayerInChromium(t *testing.T) {
	b := newBrowser(players(t, "chromium"), "")
	defer b.quiet()
	stepping(b)
	keyboardAlone(b)

	b.open("usual.html")
	b.click("#full")
	b.until(`document.fullscreenElement != null`)
	b.press("f")
	b.until(`document.fullscreenElement == null`)

	const inTheAir = `document.getAnimations().some((a) => a.playState == "paused")`
	for _, from := range []int{3, 14} { // a held key repeats
		b.open(fmt.Sprint("usual.html#step=", from))
		b.value(`for (const repeat of [false, false, true, true, true])
			dispatchEvent(new KeyboardEvent("keydown", {key: " ", repeat})); ""`)
		b.until(atStep(from+1) + ` && play.textContent == "Play" && ` + inTheAir)
		b.until(`(play.click(), ` + atStep(from+1) + ` && !` + inTheAir + `)`)
	}
	b.until(atStep(15) + ` && play.textContent == "Play"`)

	b.open("usual.html#step=2")
	b.press(" ")
	b.until(`Number(location.hash.slice("#step=".length)) >= 4`)
	b.expect(`scrubber.value >= 4 && play.textContent == "Play"`, chromedp.Reload())

	b.open("fib.html#step=2")
	b.until(`[...links.children].filter((call) => call.getBoundingClientRect().width > 0).length == 2`)

	chromedp.Call(b.ctx, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	b.open("usual.html")
	b.until(`(forward.click(), document.getAnimations().length == 0)`)
}

func TestAnEmbeddedPlayerWorksAndLetsGo(t *testing.T) {
	b := newBrowser(players(t, "chromium"), "")
	defer b.quiet()
	page := html.EscapeString(b.read("two.html") + `<script>onerror = () => parent.postMessage("error", "*");
		onfocus = () => parent.postMessage("in", "*")</script>`)
	for _, frame := range []string{`srcdoc="` + page + `"`, `sandbox="allow-scripts" srcdoc="` + page + `"`} {
		b.write("deck.html", `<script>var heard = []; onmessage = (e) => heard.push(e.data)</script>
			<iframe width=900 height=600 `+frame+`></iframe>`)
		b.open("deck.html")
		b.expect(`heard.includes("in")`, chromedp.MouseClickXY(100, 20))
		b.press(kb.PageDown, kb.PageDown, kb.PageDown, kb.PageDown)
		b.until(`!heard.includes("error") && heard.filter((m) => m.includes('"method":"next"')).length == 1`)
	}
}

// misfits lists what is too small or too wide.
const misfits = `{
	const found = [], shown = (e) => e.checkVisibility() && !e.closest(".unseen") && e.getBoundingClientRect().width > 1;
	for (const e of document.querySelectorAll("main *")) {
		const size = parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM ? e.getScreenCTM().a : 1);
		if (shown(e) && [...e.childNodes].some((n) => n.nodeType == 3 && n.data.trim()) &&
size < (e.closest("#told, #reply") ? 16 : 12) - 0.01)
			found.push(size + "px: " + e.textContent);
	}
	for (const e of document.querySelectorAll("button, select, input, a, [role=option]")) {
		const r = e.getBoundingClientRect();
		if (shown(e) && Math.min(r.width, r.height) < 43.9) found.push("a small control: " + e.outerHTML.slice(0, 80));
	}
	if (document.documentElement.scrollWidth > innerWidth) found.push("it overflows");
	found.join("\n")
}`

func TestPlayerFitsEveryScreen(t *testing.T) {
	b := newBrowser(players(t, "chromium"), "")
	defer b.quiet()
	b.hanoi("animate -n 5 --steps calls --code java --lang de -o de.html")
	b.hanoi("animate -n 10 --pegs Anfang,Mitte,Zweite,Dritte,Ziel --lang ru -o ru.html")
	b.hanoi("animate -n 3 --rules adjacent --show board,caption,counter,states,output -o views.html")
	for _, size := range [][2]int64{{320, 568}, {390, 844}, {568, 320}, {667, 375}, {844, 340}, {844, 390}, {960, 640}, {1920, 1080}} {
		b.expect(fmt.Sprint("innerWidth == ", size[0]), chromedp.EmulateViewport(size[0], size[1]))
		for _, page := range strings.Fields(`usual.html#step=7 usual.html#quiz de.html#step=2 ru.html views.html#step=5
			fib.html#step=9 fib.html#quiz`) {
			b.open(page)
			if wrong := b.value(misfits) + b.hidden("nav, #frame, .treed #view, #caption, #reply, #choices"); wrong != "" {
				t.Errorf("%s at %v:\n%.300s", page, size, wrong)
			}
		}
	}
	// A browser that zooms has a smaller window with larger pixels.
	b.open("usual.html#step=7")
	for _, zoom := range []float64{1, 1.5, 2, 3} {
		width := int64(1280 / zoom)
		b.expect(fmt.Sprintf(`innerWidth == %d && (frame.offsetWidth * %v >= (window.was || 0)) &&
			(window.was = frame.offsetWidth * %[2]v)`, width, zoom),
			chromedp.EmulateViewport(width, int64(720/zoom)))
	}
	b.expect(`innerWidth == 390`, chromedp.EmulateViewport(390, 844))
	b.open("de.html#step=88")
	b.until(`view.scrollLeft > view.scrollWidth / 2 && (window.was = view.scrollWidth)`)
	b.until(`(enlarge.click(), view.scrollWidth > was * 1.2)`)
}

func TestAxeFindsNoViolationByDayOrNight(t *testing.T) {
	b := newBrowser(players(t, "chromium"), "")
	axe, err := os.ReadFile(os.Getenv("AXE_CORE"))
	if err != nil {
		t.Fatal("set AXE_CORE to the path of axe.min.js: ", err)
	}
	b.hanoi("animate -n 3 --code c --theme light -o light.html")
	for scheme, paper := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(20, 24, 31)"} {
		chromedp.Call(b.ctx, emulation.SetEmulatedMedia,
			emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
		for _, page := range strings.Fields("usual.html#step=7 two.html#quiz fib.html#step=9 fib.html#quiz light.html#step=2") {
			b.open(page)
			if strings.HasPrefix(page, "light") {
				paper = "rgb(255, 255, 255)"
			}
			b.until(fmt.Sprintf(`getComputedStyle(document.documentElement).backgroundColor == %q`, paper))
			b.value(string(axe) + `; axe.run().then((r) => window.found = r.violations.map((v) => v.id + v.nodes[0].html)); ""`)
			b.until(`window.found`)
			if b.value(`found.join()`) != "" {
				t.Errorf("%s, %s: %s", page, scheme, b.value(`found.join()`))
			}
		}
	}
}

func TestPlayerFor5DiscsIsSmall(t *testing.T) {
	f := newFolder(t)
	f.hanoi("animate -n 5 --steps calls --code java -o x.html")
	if len(f.read("x.html")) >= 1_500_000 {
		t.Errorf("it has %d bytes", len(f.read("x.html")))
	}
}
