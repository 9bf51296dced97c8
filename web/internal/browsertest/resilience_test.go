//go:build !js

package browsertest

import (
	"io/fs"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/dxplay/dxplay/web/site"
)

func TestExampleShowsBeforeTheCompilerArrives(t *testing.T) {
	startChromium(t)
	handler, release := siteHandler(t), make(chan struct{})
	_, base := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-release:
			case <-r.Context().Done():
			}
		}
		handler.ServeHTTP(w, r)
	}))
	c := newChromiumFor(t, base)
	check(t, c.navigate(base))
	c.see("#source", "%square = mul")
	c.see("#dxil", "dx.op.threadId")
	c.wait(`$("progress").checkVisibility()`)
	c.checkAccessibility("loading")
	c.screenshot("loading")
	close(release)
	c.see("#verdict", "Valid container")
}

// nextVersion returns the site as a later build might leave it.
func nextVersion(t *testing.T) http.Handler {
	files, changed := siteFiles(t), fstest.MapFS{}
	check(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			changed[name] = &fstest.MapFile{}
			changed[name].Data, err = fs.ReadFile(files, name)
		}
		return err
	}))
	for name, edit := range map[string][2]string{"index.html": {"<title>", "<title>Next "}, "service-worker.js": {`version:"`, `version:"next`}} {
		changed[name].Data = []byte(strings.Replace(string(changed[name].Data), edit[0], edit[1], 1))
	}
	handler, err := site.Handler(changed)
	check(t, err)
	return handler
}

func TestUpdatesAndWorksOffline(t *testing.T) {
	startChromium(t)
	first, next := siteHandler(t), nextVersion(t)
	var updated atomic.Bool
	server, base := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if updated.Load() {
			next.ServeHTTP(w, r)
		} else {
			first.ServeHTTP(w, r)
		}
	}))
	c := newChromiumFor(t, base)
	c.open("")
	c.wait("navigator.serviceWorker.controller")
	const programsKept = `(await caches.keys().then(names => caches.open(names.at(-1))).then(cache => cache.keys()))
		.flatMap(r => r.url.match(/[a-z]+(?=-\w+\.wasm)/) ?? []).sort().join()`
	c.wait(programsKept + ` === "playground"`)

	updated.Store(true)
	c.open("")
	c.wait(`document.title.startsWith("Next ")`)
	c.wait(`await navigator.serviceWorker.ready.then(async r => (await r.update(), !r.installing && !r.waiting && (await caches.keys()).length === 2))`)
	c.view("Run")
	c.wait(programsKept + ` === "playground,runner"`)

	server.Close()
	_, err := chromedp.Call(c.ctx, network.ClearBrowserCache, cdp.Empty{}) // so that only the service worker's copy is left
	check(t, err)
	c.open("")
	c.wait(`document.title.startsWith("Next ")`)
	c.view("Run")
	c.seeValues("0 1 4 9 16 25 36 49")
	c.press("Guide")
	c.see("h1", "From IR to container")
}

// faultyWorkers makes a worker crash, or ignore, the next message after window.fault is set.
const faultyWorkers = `{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...args) {
    const fault = window.fault;
    window.fault = "";
    if (fault === "crash") setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })));
    else if (fault !== "hang") post.apply(this, args);
  };
}`

func TestCrashedOrStuckWorkerIsReplaced(t *testing.T) {
	c := newChromium(t)
	c.beforeEachPage(faultyWorkers)
	c.open("")
	c.do(`window.fault = "crash"`)
	c.paste(squaresWith(t, "mul i32 %id, %id", "mul i32 %id, 1001"))
	c.see("#problems", "out of memory")
	c.see("#source", "1001")
	c.paste(squaresWith(t, "mul i32 %id, %id", "mul i32 %id, 1002"))
	c.see("#dxil", "1002")

	c.do(`window.fault = "hang"`)
	c.paste(squaresWith(t, "mul i32 %id, %id", "mul i32 %id, 1003"))
	c.wait(`window.fault === ""`)
	c.paste(squaresWith(t, "mul i32 %id, %id", "mul i32 %id, 1005"))
	c.see("#dxil", "1005")
}

func TestBlockedStorage(t *testing.T) {
	c := newChromium(t)
	c.beforeEachPage(`for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
		Object.defineProperty(window, name, { configurable: true, get() { throw new Error("blocked") } });
	}`)
	c.open("")
	c.paste(squaresWith(t, "mul i32 %id, %id", "mul i32 %id, 1001"))
	c.see("#dxil", "1001")
	c.see(".notice", "will not survive a reload")
}
