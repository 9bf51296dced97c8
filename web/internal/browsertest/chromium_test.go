//go:build !js

package browsertest

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// The tests share one Chromium, but not its storage.
var shared struct {
	once sync.Once
	ctx  context.Context
	err  error
	stop func()
}

func TestMain(m *testing.M) {
	status := m.Run()
	if shared.stop != nil {
		shared.stop()
	}
	os.Exit(status)
}

func startChromium(t testing.TB) context.Context {
	path := findProgram(t, "DXPLAY_CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
	shared.once.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
		shared.ctx, _ = chromedp.NewContext(allocator)
		shared.stop = stopAllocator
		shared.err = chromedp.Do(shared.ctx)
	})
	check(t, shared.err)
	return shared.ctx
}

// A chromium is a tab in Chromium. Its test fails on any console error, or request to another origin.
type chromium struct {
	tab
	ctx context.Context

	mutex    sync.Mutex
	faults   []string
	requests []string
}

func (c *chromium) navigate(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }

func (c *chromium) evaluate(expression string) (string, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

// newChromium returns a blank tab, with the site served as "dxplay serve" does.
func newChromium(t testing.TB) *chromium {
	startChromium(t)
	_, base := serve(t, siteHandler(t))
	return newChromiumFor(t, base)
}

func newChromiumFor(t testing.TB, base string) *chromium {
	ctx, cancel := chromedp.NewContext(startChromium(t), chromedp.WithNewBrowserContext())
	return watchedTab(ctx, cancel, t, base)
}

// newTab opens another tab that shares c's storage.
func (c *chromium) newTab() *chromium {
	ctx, cancel := chromedp.NewContext(c.ctx)
	return watchedTab(ctx, cancel, c.TB, c.base)
}

// bringToFront lets the tab draw, which one in the background does not.
func (c *chromium) bringToFront() {
	_, err := chromedp.Call(c.ctx, page.BringToFront, cdp.Empty{})
	check(c, err)
}

func watchedTab(ctx context.Context, cancel func(), t testing.TB, base string) *chromium {
	c := &chromium{ctx: ctx}
	c.tab = tab{TB: t, browser: c, base: base, downloads: t.TempDir()}
	t.Cleanup(func() {
		cancel()
		c.mutex.Lock()
		defer c.mutex.Unlock()
		for _, fault := range c.faults {
			t.Error(fault)
		}
	})
	c.act(chromedp.EmulateViewport(1440, 900))
	_, err := chromedp.CallBrowser(ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: c.downloads,
		BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
	})
	check(t, err)
	c.watch()
	return c
}

func (c *chromium) watch() {
	check(c, chromedp.Listen(c.ctx, func(event any) {
		// A test may leave a page sooner than any hand could, and be asked whether to lose the last change.
		if _, ok := event.(*page.EventJavascriptDialogOpening); ok {
			go c.acceptDialog()
		}
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && strings.HasPrefix(sent.Request.URL, "http") {
			c.mutex.Lock()
			defer c.mutex.Unlock()
			c.requests = append(c.requests, sent.Request.URL)
			if !strings.HasPrefix(sent.Request.URL, c.base) {
				c.faults = append(c.faults, "a request left the site: "+sent.Request.URL)
			}
		}
	}))
	messages := chromedp.Console(c.ctx)
	go func() {
		for message, err := range messages {
			// Go prints its panics with console.log, and nothing else of ours prints at all.
			if err == nil && (message.Type == "error" || message.Type == chromedp.ConsoleLog || message.Type == chromedp.ConsoleException) {
				c.mutex.Lock()
				c.faults = append(c.faults, "console: "+message.Text+" "+message.URL)
				c.mutex.Unlock()
			}
		}
	}()
}

func (c *chromium) acceptDialog() {
	_, _ = chromedp.Call(c.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true}) // the tab may be gone
}

// requested returns the addresses asked for so far.
func (c *chromium) requested() []string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return append([]string(nil), c.requests...)
}

func (c *chromium) act(steps ...chromedp.Action[chromedp.Void]) {
	c.Helper()
	check(c, chromedp.Do(c.ctx, steps...))
}

// beforeEachPage runs a script before the site's own.
func (c *chromium) beforeEachPage(script string) {
	_, err := chromedp.Call(c.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	check(c, err)
}

func (c *chromium) pointOn(selector, text string) (x, y float64) {
	c.Helper()
	c.see(selector, text)
	point := get[[2]float64](&c.tab, "pointOn(%s, %s)", selector, text)
	return point[0], point[1]
}

func (c *chromium) click(selector, text string) {
	c.Helper()
	c.act(chromedp.MouseClickXY(c.pointOn(selector, text)))
}

func (c *chromium) hover(selector, text string) {
	c.Helper()
	x, y := c.pointOn(selector, text)
	c.act(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

func (c *chromium) keys(keys string) {
	c.Helper()
	c.act(chromedp.KeyEvent(keys))
}

// copied presses a control, and returns what it puts on the clipboard. The user's own is left alone.
func (c *chromium) copied(control string) string {
	c.Helper()
	c.do(`(window.copied = "", navigator.clipboard.writeText = async (text) => { window.copied = text })`)
	c.press(control)
	c.wait("window.copied")
	return get[string](&c.tab, "window.copied")
}
