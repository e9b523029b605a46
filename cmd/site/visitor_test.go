package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/browsertest"
)

// A visitor uses the page in one browser.
type visitor struct {
	testing.TB
	browsertest.Browser
	*server
}

func inChromium(t testing.TB) (visitor, *browsertest.Chromium) {
	s := newServer(t)
	chromium := browsertest.NewChromium(t, s.url)
	return visitor{t, chromium, s}, chromium
}

func inFirefox(t testing.TB) visitor {
	s := newServer(t)
	return visitor{t, browsertest.NewFirefox(t), s}
}

// inBothBrowsers has a visitor do the same in each, from a first visit on.
func inBothBrowsers(t *testing.T, visit func(v visitor)) {
	t.Parallel()
	t.Run("Chromium", func(t *testing.T) {
		t.Parallel()
		v, chromium := inChromium(t)
		defer chromium.Quiet()
		v.visit(v.url)
		visit(v)
	})
	t.Run("Firefox", func(t *testing.T) {
		t.Parallel()
		v := inFirefox(t)
		v.visit(v.url)
		visit(v)
	})
}

// js returns a text as a literal of JavaScript.
func js(text string) string {
	literal, _ := json.Marshal(text) // a string always has its JSON
	return string(literal)
}

func element(selector string) string { return "document.querySelector(" + js(selector) + ")" }

func (v visitor) do(script string) {
	v.Helper()
	v.Value("(() => {" + script + `; return ""; })()`)
}

func (v visitor) until(condition string) {
	v.Helper()
	if !browsertest.Eventually(func() bool { return browsertest.Holds(v.Browser, condition) }) {
		v.Fatalf("%s\nThe page says: %q", condition, v.text("#told")+v.text("#saved")+v.text("#command"))
	}
}

// check expects a condition to hold already.
func (v visitor) check(condition string) {
	v.Helper()
	if !browsertest.Holds(v.Browser, condition) {
		v.Errorf("%s\nThe page says: %q", condition, v.text("#told")+v.text("#saved")+v.text("#command"))
	}
}

func (v visitor) text(selector string) string {
	v.Helper()
	return v.Value(element(selector) + ".textContent")
}

func (v visitor) contains(text string, parts ...string) {
	v.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			v.Errorf("%q is not in %.1000q", part, text)
		}
	}
}

// settle waits until the page has started, and its stage is not waiting for a picture.
func (v visitor) settle() {
	v.Helper()
	v.until(element("#stage") + `?.ariaBusy == "false"`)
}

func (v visitor) visit(address string) {
	v.Helper()
	v.Open(address)
	v.settle()
}

func (v visitor) reload() {
	v.Helper()
	v.Reload()
	v.settle()
}

// fill gives a field a value, as typing or choosing would. It does not wait.
func (v visitor) fill(selector, value string) {
	v.Helper()
	v.do(fmt.Sprintf(`const field = %s;
		field.value = %s;
		if (field.value != %[2]s) throw new Error("there is no such choice");
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));`, element(selector), js(value)))
}

// set changes a setting, and waits for its picture.
func (v visitor) set(name, value string) {
	v.Helper()
	v.fill("[name="+name+"]", value)
	v.settle()
}

// pick clicks a radio button, and waits for its picture.
func (v visitor) pick(value string) {
	v.Helper()
	v.Click(fmt.Sprintf("[type=radio][value=%q]", value))
	v.settle()
}

// editOwn goes to the empty editor.
func (v visitor) editOwn() {
	v.Helper()
	v.pick("python")
	v.fill("#programs", "mine.py")
}

func (v visitor) run() {
	v.Helper()
	v.Click("#run")
	v.settle()
}

// runOwn runs a program as her own code.
func (v visitor) runOwn(text string) {
	v.Helper()
	v.fill("#editor", text)
	v.run()
}

// film returns the text that the player shows at its last step. So its script must be running.
func (v visitor) film() string {
	v.Helper()
	return v.filmAt("scrubber.max")
}

// filmAt takes the step as an expression.
func (v visitor) filmAt(step string) string {
	v.Helper()
	v.until(`document.querySelectorAll("#picture > *").length == 1 && ` + element("#picture iframe"))
	return v.ValueInFrame(`(() => {
		const scrubber = document.getElementById("scrubber");
		scrubber.value = ` + step + `;
		scrubber.dispatchEvent(new Event("input", {bubbles: true}));
		return document.querySelector("main").textContent;
	})()`)
}

// diagram returns the description of the image on the stage, which must have loaded.
func (v visitor) diagram() string {
	v.Helper()
	v.until(element("#picture img") + "?.naturalWidth > 0")
	return v.Value(element("#picture img") + ".alt")
}

// open gives the page a file, and waits for a condition and then for the picture.
func (v visitor) open(path, condition string) {
	v.Helper()
	absolute, _ := filepath.Abs(path)
	v.Choose("#file", absolute)
	v.until(condition)
	v.settle()
}

// save clicks on something, and returns the file that the browser saves.
func (v visitor) save(selector, name string) []byte {
	v.Helper()
	v.Click(selector)
	v.until(element("#saving") + ".hidden")
	v.check("!" + element("#saved.failed"))
	path := filepath.Join(v.Downloads(), name)
	var data []byte
	isSaved := func() bool {
		entries, _ := os.ReadDir(v.Downloads()) // a file that is being written has another name
		data, _ = os.ReadFile(path)
		return len(entries) == 1 && len(data) > 0
	}
	if !browsertest.Eventually(isSaved) {
		v.Fatalf("%s was not saved", name)
	}
	os.Remove(path)
	return data
}

func (v visitor) download(name string) []byte {
	v.Helper()
	return v.save(fmt.Sprintf("#downloads [value=%q]", name), name)
}

func (v visitor) copyLink() string {
	v.Helper()
	v.Click("#copy")
	v.contains(v.text("#copied"), "Copied.")
	return v.Value(element("#link") + ".value")
}

// cancel presses the button of a bar of progress, once that shows.
func (v visitor) cancel(bar string) {
	v.Helper()
	v.until(element(bar) + ".checkVisibility({visibilityProperty: true})")
	v.Click(bar + " button")
	v.until(element(bar) + ".hidden")
}

// shell runs a command line in a folder, with the real hanoi on the PATH.
func (v visitor) shell(dir, line string) {
	v.Helper()
	cmd := exec.Command("sh", "-c", line)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "PATH="+scratch+string(os.PathListSeparator)+os.Getenv("PATH"))
	if out, err := cmd.CombinedOutput(); err != nil {
		v.Fatalf("%s: %v\n%s", line, err, out)
	}
}

func read(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func write(t testing.TB, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
}
