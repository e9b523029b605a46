// Package browsertest drives Chromium and Firefox for the tests of the player and of the web page.
// Whatever a browser cannot do ends the test.
package browsertest

import (
	"fmt"
	"testing"
	"time"
)

// A Browser has one tab. Selectors are CSS, and keys are characters or the constants of chromedp's package kb.
type Browser interface {
	// Open loads a page anew, even if only the fragment of its address differs.
	Open(url string)
	Reload()
	// Resize gives the page so many pixels.
	Resize(width, height int)
	Press(keys ...string)
	Click(selector string)
	// ClickAt clicks so many times on one pixel of the window, whatever lies there.
	ClickAt(x, y, times int)
	// Choose gives a file to an input of the type "file".
	Choose(selector, path string)
	// Value evaluates an expression of JavaScript in the page. It must give a string.
	Value(expression string) string
	// ValueInFrame is Value in the page's first frame, whose scripts' own variables it may not see.
	ValueInFrame(expression string) string
	// Downloads returns the folder in which downloads are saved. One that is complete has its own name and is not empty.
	Downloads() string
	// Screenshot returns what is in the window, as a PNG.
	Screenshot() []byte
}

// patience is long enough for a busy computer to start Python in a page. Only a test that fails waits so long.
const patience = 3 * time.Minute

// Eventually reports whether something comes to hold.
func Eventually(holds func() bool) bool {
	end := time.Now().Add(patience)
	for pause := 5 * time.Millisecond; !holds(); pause = min(2*pause, 100*time.Millisecond) {
		if time.Now().After(end) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Holds reports whether an expression in JavaScript is true in the page.
func Holds(b Browser, condition string) bool {
	return b.Value("String(Boolean("+condition+"))") == "true"
}

// awaitSize waits until the page knows of its new size.
func awaitSize(t testing.TB, b Browser, width, height int) {
	t.Helper()
	Await(t, b, fmt.Sprintf("innerWidth == %d && innerHeight == %d", width, height))
}

// Await waits for an expression in JavaScript to be true in the page.
func Await(t testing.TB, b Browser, condition string) {
	t.Helper()
	if !Eventually(func() bool { return Holds(b, condition) }) {
		t.Fatal(condition)
	}
}
