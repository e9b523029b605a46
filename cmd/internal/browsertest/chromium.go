package browsertest

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Chromium is a Browser that notes every complaint of a page, and every request for what is not its own.
type Chromium struct {
	Context context.Context // for chromedp

	t         testing.TB
	downloads string
	mu        sync.Mutex
	noted     []string
}

// NewChromium starts the program chromium, until the end of the test. Its pages may ask for addresses that begin with home.
func NewChromium(t testing.TB, home string) *Chromium {
	t.Helper()
	c := &Chromium{t: t, downloads: t.TempDir()}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-features", "site-per-process,Translate,IsolateSandboxedIframes"), // so that keys reach a frame
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(time.Minute))
	if os.Getuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(context.Background(), 20*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closeTab()
		quit()
		stop()
	})
	c.Context = ctx
	c.Do(chromedp.Navigate("about:blank"))
	c.check(chromedp.Listen(ctx, func(event any) { c.note(event, home) }))
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: c.downloads})
	c.check(err)
	return c
}

func (c *Chromium) note(event any, home string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		c.noted = append(c.noted, e.ExceptionDetails.Text)
	case *runtime.EventConsoleAPICalled:
		c.noted = append(c.noted, "console."+string(e.Type))
	case *network.EventRequestWillBeSent:
		scheme, _, _ := strings.Cut(e.Request.URL, ":")
		if !strings.HasPrefix(e.Request.URL, home) && scheme != "data" && scheme != "blob" {
			c.noted = append(c.noted, "a request for "+e.Request.URL)
		}
	}
}

// Quiet fails the test if anything has been noted.
func (c *Chromium) Quiet() {
	c.t.Helper()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.noted != nil {
		c.t.Errorf("noted %q", c.noted)
	}
}

func (c *Chromium) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// Do carries out actions of chromedp.
func (c *Chromium) Do(actions ...chromedp.Action[chromedp.Void]) {
	c.t.Helper()
	c.check(chromedp.Do(c.Context, actions...))
}

func (c *Chromium) Screenshot() []byte {
	c.t.Helper()
	png, err := chromedp.Run(c.Context, chromedp.CaptureScreenshot())
	c.check(err)
	return png
}

func (c *Chromium) Open(url string) {
	c.t.Helper()
	c.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
}

func (c *Chromium) Reload() {
	c.t.Helper()
	c.Do(chromedp.Reload())
	Await(c.t, c, `document.readyState == "complete"`) // chromedp may take a change of the address for the load
}

func (c *Chromium) Resize(width, height int) {
	c.t.Helper()
	c.Do(chromedp.EmulateViewport(int64(width), int64(height)))
	awaitSize(c.t, c, width, height)
}

func (c *Chromium) Press(keys ...string) {
	c.t.Helper()
	for _, key := range keys {
		c.Do(chromedp.KeyEvent(key))
	}
}

func (c *Chromium) Click(selector string) {
	c.t.Helper()
	c.Do(chromedp.Click(chromedp.CSS(selector)))
}

func (c *Chromium) ClickAt(x, y, times int) {
	c.t.Helper()
	for i := range times {
		c.Do(chromedp.MouseClickXY(float64(x), float64(y), chromedp.ClickCount(i+1)))
	}
}

func (c *Chromium) Choose(selector, path string) {
	c.t.Helper()
	c.Do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

func (c *Chromium) Value(expression string) string {
	c.t.Helper()
	return c.evaluate(expression)
}

func (c *Chromium) ValueInFrame(expression string) string {
	c.t.Helper()
	tree, err := chromedp.Call(c.Context, page.GetFrameTree, cdp.Empty{})
	c.check(err)
	if len(tree.FrameTree.ChildFrames) == 0 {
		c.t.Fatal("the page has no frame")
	}
	frame := tree.FrameTree.ChildFrames[0].Frame
	world, err := chromedp.Call(c.Context, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frame.ID})
	c.check(err)
	return c.evaluate(expression, func(p *runtime.EvaluateParams) { p.ContextID = world.ExecutionContextID })
}

func (c *Chromium) evaluate(expression string, options ...chromedp.EvaluateOption) string {
	c.t.Helper()
	text, err := chromedp.Run(c.Context, chromedp.Evaluate[string](expression, options...))
	if err != nil {
		c.t.Fatalf("%.100s: %v", expression, err)
	}
	return text
}

func (c *Chromium) Downloads() string { return c.downloads }
