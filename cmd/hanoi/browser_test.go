package main

import (
	"context"
	"encoding/json"
	"image"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"github.com/hanoi/hanoi/cmd/internal/browsertest"
)

type action = chromedp.Action[chromedp.Void]

// A reader uses the player in one browser or another.
type reader interface {
	open(page string)
	press(keys ...string)
	click(selector string)
	until(condition string)
	value(script string) string
}

// A tab is a reader of the pages in a folder.
type tab struct {
	folder
	driver browsertest.Browser
}

func newFirefox(f folder) tab { return tab{f, browsertest.NewFirefox(f.T)} }

// open first forgets the score of the page that it leaves.
func (t tab) open(page string) {
	t.Helper()
	t.value(`if (location.protocol == "file:") sessionStorage.clear(); ""`)
	t.driver.Open("file://" + filepath.Join(t.path, page))
}

func (t tab) press(keys ...string) {
	t.Helper()
	t.driver.Press(keys...)
}

func (t tab) click(selector string) {
	t.Helper()
	t.driver.Click(selector)
}

func (t tab) until(condition string) {
	t.Helper()
	browsertest.Await(t.T, t.driver, condition)
}

// value runs a script, which may have statements.
func (t tab) value(script string) string {
	t.Helper()
	literal, _ := json.Marshal(script) // a string always has its JSON
	return t.driver.Value("window.eval(" + string(literal) + ")")
}

// A browser is a tab of Chromium, which can do more.
type browser struct {
	tab
	chromium *browsertest.Chromium
	ctx      context.Context
}

func newBrowser(f folder, page string) *browser {
	chromium := browsertest.NewChromium(f.T, "file://"+filepath.Join(f.path, page))
	return &browser{tab{f, chromium}, chromium, chromium.Context}
}

// expect does some things, and waits for a condition in the page to hold.
func (b *browser) expect(condition string, actions ...action) {
	b.Helper()
	b.chromium.Do(actions...)
	b.until(condition)
}

// screenshot opens a file of the folder.
func (b *browser) screenshot(name string) image.Image {
	b.Helper()
	b.expect(`document.fonts.status == "loaded"`, chromedp.Navigate("file://"+filepath.Join(b.path, name)))
	b.write(name+".png", string(b.chromium.Screenshot()))
	return b.picture(name + ".png")
}

func (b *browser) quiet() {
	b.Helper()
	b.chromium.Quiet()
}
