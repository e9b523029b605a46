package main

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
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
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(time.Minute))
	if os.Getuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	f.Cleanup(func() { closeTab(); quit(); stop() })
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
			if e.Request.URL != b.url && !strings.HasPrefix(e.Request.URL, "data:") {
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
	if err := chromedp.Do(b.ctx, append(actions,
		chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingTimeout(20*time.Second),
			chromedp.WithPollingInterval(10*time.Millisecond)))...); err != nil {
		b.Fatalf("%s: %v", condition, err)
	}
}

func atStep(k int) string { return fmt.Sprintf(`scrubber.value == %d`, k) }

func TestPlayerInABrowser(t *testing.T) {
	onlyInCI(t)
	const title = `</script><img src=x onerror=alert(1)> & "Hà Nội"`
	f := newFolder(t, "chromium")
	f.hanoi("animate -n 3 --steps calls --delay 2s -o player.html --pegs <i>,B,C", "--title", title)
	b := newBrowser(f, "player.html")
	key, click := chromedp.KeyEvent, func(selector string) action { return chromedp.Click(chromedp.CSS(selector)) }
	do := func(script string) action { return chromedp.Evaluate[chromedp.Void](script) }
	countMoving := do(`var moving = document.getAnimations().length`)

	b.expect(fmt.Sprintf(`document.title == %q && picture.textContent.includes(%[1]q) && !document.querySelector("img, i")`, title),
		chromedp.Navigate(b.url))
	b.expect(atStep(0) + ` && play.textContent == "Play" && caption.ariaLive == "polite" && caption.textContent.includes("Move 0 of 7")`)
	b.expect(atStep(1), key(kb.ArrowRight))
	b.expect(atStep(2)+` && moving == 2`, key(kb.PageDown), countMoving) // two roles change places
	b.expect(atStep(1), key(kb.PageUp))
	b.expect(atStep(10)+` && caption.textContent.includes("step 1 is done")`, key(kb.ArrowDown))
	b.expect(atStep(9)+` && location.hash == "#step=9" && link.hash == "#step=9"`, key(kb.ArrowLeft))
	b.expect(atStep(12)+` && caption.textContent.includes("hanoi(2, B, C, <i>) begins")`, click(`[aria-label="hanoi(2, B, C, <i>)"]`))
	b.expect(atStep(15)+` && caption.textContent.includes("step 1 is done")`, click("#over"))
	b.expect(atStep(16), click("#forward"))
	b.expect(atStep(21), key(kb.End), click("#forward"))
	b.expect(atStep(20), click("#back"))
	b.expect(`scrubber.value > 5 && scrubber.value < 16`, click("#scrubber"))
	b.expect(atStep(3), do(`location.hash = "step=3"`))
	b.expect(atStep(3)+` && play.textContent == "Play"`, chromedp.Reload())
	b.expect(`scrubber.value >= 6 && play.textContent == "Pause"`, chromedp.SetValue(chromedp.CSS("#speed"), "4"), key(" "))
	b.expect(`play.textContent == "Play"`, key(" "))
	b.expect(`document.fullscreenElement != null`, click("#full"))
	b.expect(`document.fullscreenElement == null`, key("f"))

	chromedp.Call(b.ctx, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	b.expect(`matchMedia("(prefers-reduced-motion: reduce)").matches`)
	b.expect(atStep(2)+` && moving == 0`, key(kb.Home), key(kb.ArrowRight), key(kb.ArrowRight), countMoving)
	b.expect(`innerWidth == 360 && document.documentElement.scrollWidth <= 360 &&
		document.documentElement.scrollHeight <= 640 && caption.offsetHeight > 50`,
		chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile))
	if b.mu.Lock(); b.noted != nil {
		t.Errorf("noted %q", b.noted)
	}
	b.mu.Unlock()
}

func TestPlayerFor5DiscsIsSmall(t *testing.T) {
	f := newFolder(t)
	if f.hanoi("animate -n 5 --steps calls --code java -o x.html"); len(f.read("x.html")) >= 1_500_000 {
		t.Errorf("it has %d bytes", len(f.read("x.html")))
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
