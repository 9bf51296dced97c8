//go:build !js

package browsertest

import (
	"bytes"
	"cmp"
	_ "embed"
	"flag"
	"io/fs"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var shaderFile = flag.String("shader", "testdata/clang22.ll", "the IR `file` that the benchmarks compile")

//go:embed testdata/probe.js
var probe string

// newProbed opens the page with the probe in it and in its worker, and with the shader in window.shader.
func newProbed(b *testing.B) *chromium {
	startChromium(b)
	files, handler := siteFiles(b), siteHandler(b)
	_, base := serve(b, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/assets/worker-") {
			handler.ServeHTTP(w, r)
			return
		}
		script, _ := fs.ReadFile(files, r.URL.Path[1:])
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(append([]byte(probe), script...))
	}))
	c := newChromiumFor(b, base)
	c.beforeEachPage(probe)
	c.open("")
	c.wait("navigator.serviceWorker.controller")
	shader, err := os.ReadFile(*shaderFile)
	check(b, err)
	c.do("window.shader = %s", string(shader))
	c.do(`timeCompile(() => paste("LLVM IR", shader))`)
	c.see("#verdict", "Valid container")
	return c
}

const keystroke = `timeCompile(() => pasteAtCursor(control("LLVM IR"), " "))`

// betweenEdits is a fast typist's pace. With no pause, an edit would also be charged for painting the one before.
const betweenEdits = 100 * time.Millisecond

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkCompile reports medians. Typing leaves most of the output as it was; pasting replaces all of it.
func BenchmarkCompile(b *testing.B) {
	for _, edit := range []struct{ name, view, script string }{
		{"typing", "DXIL", keystroke},
		{"pasting", "DXIL", `(await timeCompile(() => paste("LLVM IR", other)), timeCompile(() => paste("LLVM IR", shader)))`},
		{"typing-in-passes", "Passes", keystroke},
		{"typing-in-hex", "Hex", keystroke},
	} {
		b.Run(edit.name, func(b *testing.B) {
			c := newProbed(b)
			c.view(edit.view)
			c.do("window.other = %s, window.timeEdit = async () => "+edit.script, exampleText(b, "waves"))
			for range 20 {
				c.do("timeEdit()")
			}
			var reply, laidOut, painted []float64
			for b.Loop() {
				time.Sleep(betweenEdits)
				times := get[[3]float64](&c.tab, "timeEdit()")
				reply, laidOut, painted = append(reply, times[0]), append(laidOut, times[1]), append(painted, times[2])
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(reply), "ms-to-reply")
			b.ReportMetric(median(laidOut), "ms-to-layout")
			b.ReportMetric(median(painted), "ms-to-paint")
		})
	}
}

// BenchmarkMemory logs the tab's memory over 1,000 compiles, and reports its growth in the second half.
func BenchmarkMemory(b *testing.B) {
	for b.Loop() {
		c := newProbed(b)
		var totals []float64
		for compiles := 250; compiles <= 1000; compiles += 250 {
			for range 250 {
				c.do(keystroke)
			}
			sizes := get[[2]float64](&c.tab, "memoryUse()")
			heap := c.heapInUse()
			b.Logf("after %d compiles: page %.1f MB, worker %.1f MB, JavaScript %.1f MB", compiles, sizes[0]/1e6, sizes[1]/1e6, heap/1e6)
			totals = append(totals, (sizes[0]+sizes[1]+heap)/1e6)
		}
		b.ReportMetric(totals[3], "MB")
		b.ReportMetric(totals[3]-totals[1], "MB-growth")
	}
}

// BenchmarkScroll reports the work of drawing the hex view of a 10 MB container at a new place.
func BenchmarkScroll(b *testing.B) {
	c := newChromium(b)
	c.open("")
	openHugeContainer(c)
	c.settle()
	var times []float64
	for b.Loop() {
		times = append(times, get[float64](&c.tab, `(async () => {
			const list = $("#bytes"), start = await frame().then(() => performance.now());
			const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(list, { subtree: true, characterData: true }));
			list.scrollTop += 10000;
			list.dispatchEvent(new Event("scroll"));
			await drawn;
			list.getBoundingClientRect();
			return performance.now() - start;
		})()`))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times), "ms-to-layout")
}

// BenchmarkFirstResult reports the size, with brotli at its best, of what is fetched before the first result.
func BenchmarkFirstResult(b *testing.B) {
	c := newChromium(b)
	c.open("")
	for b.Loop() {
		total := 0
		for _, address := range slices.Compact(slices.Sorted(slices.Values(c.requested()))) {
			name := cmp.Or(strings.TrimPrefix(address, c.base), "index.html")
			data, err := fs.ReadFile(siteFiles(b), name)
			check(b, err)
			var packed bytes.Buffer
			compressor := brotli.NewWriterLevel(&packed, brotli.BestCompression)
			_, err = compressor.Write(data)
			check(b, cmp.Or(err, compressor.Close()))
			b.Logf("%9d bytes, %8d with brotli: %s", len(data), packed.Len(), name)
			total += packed.Len()
		}
		b.ReportMetric(float64(total)/1e6, "MB")
	}
}

func (c *chromium) heapInUse() float64 {
	_, err := chromedp.Call(c.ctx, heapprofiler.CollectGarbage, cdp.Empty{})
	check(c, err)
	usage, err := chromedp.Call(c.ctx, runtime.GetHeapUsage, cdp.Empty{})
	check(c, err)
	return usage.UsedSize
}
