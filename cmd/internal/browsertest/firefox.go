package browsertest

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"
)

// Firefox is a Browser that is driven through WebDriver.
type Firefox struct {
	t         testing.TB
	session   string // its address
	downloads string
}

// NewFirefox starts the programs geckodriver and firefox-esr, until the end of the test.
func NewFirefox(t testing.TB) *Firefox {
	t.Helper()
	f := &Firefox{t: t, downloads: t.TempDir()}
	profile := bareProfile(t)
	driver := exec.Command("geckodriver", "--port", "0")
	driver.Env = append(os.Environ(), "HOME="+t.TempDir())
	out, _ := driver.StdoutPipe()
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		driver.Process.Kill()
		driver.Wait()
	})
	lines := bufio.NewReader(out)
	line, _ := lines.ReadString('\n')
	go io.Copy(io.Discard, lines)
	f.session = "http://" + strings.TrimSpace(line[strings.LastIndex(line, " ")+1:]) + "/session"

	binary, _ := exec.LookPath("firefox-esr")
	var made struct{ SessionID string }
	f.post("", fmt.Sprintf(`{"capabilities": {"alwaysMatch": {"moz:firefoxOptions": {"binary": %s, "args": ["-headless", "-profile", %s],
		"prefs": {"toolkit.legacyUserProfileCustomizations.stylesheets": true,
		"browser.download.folderList": 2, "browser.download.dir": %s, "browser.download.alwaysOpenPanel": false, "pdfjs.disabled": true
	}}}}}`, quoted(binary), quoted(profile), quoted(f.downloads)), &made)
	f.session += "/" + made.SessionID
	t.Cleanup(func() {
		quit, _ := http.NewRequest(http.MethodDelete, f.session, nil)
		http.DefaultClient.Do(quit)
	})
	return f
}

// bareProfile returns the folder of a profile whose window is all page, and can be as narrow as a phone.
func bareProfile(t testing.TB) string {
	t.Helper()
	const style = `:root { min-width: 0 !important; } #navigator-toolbox { display: none !important; }`
	profile := t.TempDir()
	if err := os.CopyFS(profile, fstest.MapFS{"chrome/userChrome.css": {Data: []byte(style)}}); err != nil {
		t.Fatal(err)
	}
	return profile
}

func quoted(text string) []byte {
	inJSON, _ := json.Marshal(text) // a string always has its JSON
	return inJSON
}

func (f *Firefox) post(path, body string, value any) {
	f.t.Helper()
	f.send(http.MethodPost, path, body, value)
}

func (f *Firefox) send(method, path, body string, value any) {
	f.t.Helper()
	request, err := http.NewRequest(method, f.session+path, strings.NewReader(body))
	if err != nil {
		f.t.Fatal(err)
	}
	r, err := http.DefaultClient.Do(request)
	if err != nil {
		f.t.Fatal(err)
	}
	defer r.Body.Close()
	text, _ := io.ReadAll(r.Body)
	if err := json.Unmarshal(text, &struct{ Value any }{value}); err != nil || r.StatusCode != http.StatusOK {
		f.t.Fatalf("%.300s: %v %.1000s", body, err, text)
	}
}

// element returns the path of an element's commands.
func (f *Firefox) element(selector string) string {
	f.t.Helper()
	var found map[string]string
	f.post("/element", fmt.Sprintf(`{"using": "css selector", "value": %s}`, quoted(selector)), &found)
	return "/element/" + found["element-6066-11e4-a52e-4f735466cecf"] // WebDriver fixes this key
}

func (f *Firefox) Open(url string) {
	f.t.Helper()
	f.post("/url", `{"url": "about:blank"}`, nil)
	f.post("/url", fmt.Sprintf(`{"url": %s}`, quoted(url)), nil)
}

func (f *Firefox) Reload() {
	f.t.Helper()
	f.post("/refresh", "{}", nil)
}

func (f *Firefox) Resize(width, height int) {
	f.t.Helper()
	f.post("/window/rect", fmt.Sprintf(`{"width": %d, "height": %d}`, width, height), nil)
	awaitSize(f.t, f, width, height)
}

// keyCodes are WebDriver's codes for keys that are no characters.
var keyCodes = map[string]string{
	kb.Backspace: "\ue003", kb.Tab: "\ue004", kb.Enter: "\ue007", kb.Escape: "\ue00c", kb.PageUp: "\ue00e", kb.PageDown: "\ue00f",
	kb.End: "\ue010", kb.Home: "\ue011", kb.ArrowLeft: "\ue012", kb.ArrowUp: "\ue013", kb.ArrowRight: "\ue014", kb.ArrowDown: "\ue015",
}

func (f *Firefox) Press(keys ...string) {
	f.t.Helper()
	for _, key := range keys {
		f.post("/actions", fmt.Sprintf(`{"actions": [{"type": "key", "id": "keys", "actions":
			[{"type": "keyDown", "value": %[1]s}, {"type": "keyUp", "value": %[1]s}]}]}`, quoted(cmp.Or(keyCodes[key], key))), nil)
	}
}

func (f *Firefox) Click(selector string) {
	f.t.Helper()
	f.post(f.element(selector)+"/click", "{}", nil)
}

func (f *Firefox) ClickAt(x, y, times int) {
	f.t.Helper()
	clicks := strings.Repeat(`, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}`, times)
	f.post("/actions", fmt.Sprintf(`{"actions": [{"type": "pointer", "id": "mouse", "actions":
		[{"type": "pointerMove", "x": %d, "y": %d}%s]}]}`, x, y, clicks), nil)
}

func (f *Firefox) Choose(selector, path string) {
	f.t.Helper()
	f.post(f.element(selector)+"/value", fmt.Sprintf(`{"text": %s}`, quoted(path)), nil)
}

func (f *Firefox) Value(expression string) (text string) {
	f.t.Helper()
	f.post("/execute/sync", fmt.Sprintf(`{"script": %s, "args": []}`, quoted("return ("+expression+")")), &text)
	return text
}

func (f *Firefox) ValueInFrame(expression string) string {
	f.t.Helper()
	f.post("/frame", `{"id": 0}`, nil)
	defer f.post("/frame", `{"id": null}`, nil)
	return f.Value(expression)
}

func (f *Firefox) Downloads() string { return f.downloads }

func (f *Firefox) Screenshot() (png []byte) {
	f.t.Helper()
	f.send(http.MethodGet, "/screenshot", "", &png)
	return png
}
