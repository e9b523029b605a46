package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type action = chromedp.Action[chromedp.Void]

// A browser shows the player, and notes every complaint and request.
type browser struct {
	folder
	ctx   context.Context
	url   string
	mu    sync.Mutex
	noted []string
}

func newBrowser(f folder, page string) *browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-features", "site-per-process,Translate,IsolateSandboxedIframes"), // so that keys reach a frame
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(time.Minute))
	if os.Getuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(context.Background(), 10*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	f.Cleanup(func() {
		closeTab()
		quit()
		stop()
	})
	if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
		f.Fatal(err)
	}
	b := &browser{folder: f, ctx: ctx, url: "file://" + filepath.Join(f.path, page)}
	err := chromedp.Listen(ctx, func(event any) {
		b.mu.Lock()
		defer b.mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			b.noted = append(b.noted, e.ExceptionDetails.Text)
		case *runtime.EventConsoleAPICalled:
			b.noted = append(b.noted, "console."+string(e.Type))
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(e.Request.URL, b.url) && !strings.HasPrefix(e.Request.URL, "data:") {
				b.noted = append(b.noted, "a request for "+e.Request.URL)
			}
		}
	})
	if err != nil {
		f.Fatal(err)
	}
	return b
}

// expect does some things, and waits for a condition in the page to hold.
func (b *browser) expect(condition string, actions ...action) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatalf("%s: %v", condition, err)
	}
	await(b.T, b, condition)
}

func await(t *testing.T, r reader, condition string) {
	t.Helper()
	end := time.Now().Add(20 * time.Second)
	for r.value("String(Boolean("+condition+"))") != "true" {
		if time.Now().After(end) {
			t.Fatal(condition)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// screenshot opens a file of the folder.
func (b *browser) screenshot(name string) image.Image {
	b.Helper()
	b.expect(`document.fonts.status == "loaded"`, chromedp.Navigate("file://"+filepath.Join(b.path, name)))
	png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		b.Fatal(err)
	}
	b.write(name+".png", string(png))
	return b.picture(name + ".png")
}

func (b *browser) open(page string) {
	b.Helper()
	b.expect(`true`, chromedp.Navigate("about:blank"), chromedp.Navigate("file://"+filepath.Join(b.path, page)))
}

func (b *browser) press(keys ...string) {
	b.Helper()
	for _, key := range keys {
		b.expect(`true`, chromedp.KeyEvent(key))
	}
}

func (b *browser) click(selector string) {
	b.Helper()
	b.expect(`true`, chromedp.Click(chromedp.CSS(selector)))
}

func (b *browser) until(condition string) {
	b.Helper()
	b.expect(condition)
}

func (b *browser) value(script string) string {
	b.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script))
	if err != nil {
		b.Fatalf("%.100s: %v", script, err)
	}
	return text
}

func (b *browser) quiet() {
	b.Helper()
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.noted != nil {
		b.Errorf("noted %q", b.noted)
	}
}

// A reader uses the player in one browser or another.
type reader interface {
	open(page string)
	press(keys ...string)
	click(selector string)
	until(condition string)
	value(script string) string
}

// A firefox is driven through WebDriver.
type firefox struct {
	folder
	session string
}

func newFirefox(f folder) *firefox {
	driver := f.command("geckodriver", "--port", "0")
	driver.Env = append(os.Environ(), "HOME="+f.TempDir())
	out, _ := driver.StdoutPipe()
	if err := driver.Start(); err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() {
		driver.Process.Kill()
		driver.Wait()
	})
	lines := bufio.NewReader(out)
	line, _ := lines.ReadString('\n')
	go io.Copy(io.Discard, lines)
	binary, _ := exec.LookPath("firefox-esr")
	b := &firefox{f, "http://" + strings.TrimSpace(line[strings.LastIndex(line, " ")+1:]) + "/session"}
	var made struct{ SessionID string }
	b.post("", fmt.Sprintf(`{"capabilities": {"alwaysMatch": {"moz:firefoxOptions": {"binary": %q, "args": ["-headless"]}}}}`, binary),
		&made)
	b.session += "/" + made.SessionID
	f.Cleanup(func() {
		quit, _ := http.NewRequest(http.MethodDelete, b.session, nil)
		http.DefaultClient.Do(quit)
	})
	return b
}

func (b *firefox) post(path, body string, value any) {
	b.Helper()
	r, err := http.Post(b.session+path, "application/json", strings.NewReader(body))
	if err != nil {
		b.Fatal(err)
	}
	defer r.Body.Close()
	text, _ := io.ReadAll(r.Body)
	if err := json.Unmarshal(text, &struct{ Value any }{value}); err != nil || r.StatusCode != http.StatusOK {
		b.Fatalf("%s: %v %s", body, err, text)
	}
}

func (b *firefox) open(page string) {
	b.Helper()
	b.post("/url", `{"url": "about:blank"}`, nil)
	b.post("/url", fmt.Sprintf(`{"url": %q}`, "file://"+filepath.Join(b.path, page)), nil)
}

func (b *firefox) press(keys ...string) {
	b.Helper()
	codes := map[string]string{kb.Tab: "\ue004", kb.Enter: "\ue007", kb.PageUp: "\ue00e", kb.PageDown: "\ue00f", kb.End: "\ue010",
		kb.Home: "\ue011", kb.ArrowLeft: "\ue012", kb.ArrowRight: "\ue014", kb.ArrowDown: "\ue015"}
	for _, key := range keys {
		b.post("/actions", fmt.Sprintf(`{"actions": [{"type": "key", "id": "keys", "actions":
			[{"type": "keyDown", "value": %[1]q}, {"type": "keyUp", "value": %[1]q}]}]}`, cmp.Or(codes[key], key)), nil)
	}
}

func (b *firefox) click(selector string) {
	b.Helper()
	var found map[string]string
	b.post("/element", fmt.Sprintf(`{"using": "css selector", "value": %q}`, selector), &found)
	for _, id := range found {
		b.post("/element/"+id+"/click", "{}", nil)
	}
}

func (b *firefox) value(script string) (text string) {
	b.Helper()
	b.post("/execute/sync", fmt.Sprintf(`{"script": "return window.eval(arguments[0])", "args": [%q]}`, script), &text)
	return text
}

func (b *firefox) until(condition string) {
	b.Helper()
	await(b.T, b, condition)
}
