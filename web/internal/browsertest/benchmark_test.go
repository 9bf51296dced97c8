//go:build !js

package browsertest

import (
	_ "embed"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/dxplay/dxplay/web/permalink"
)

var shaderFile = flag.String("shader", "testdata/clang22.ll", "the IR `file` that the benchmarks compile")

//go:embed testdata/probe.js
var probe string

// beforeSpace matches up to the register space of a shader's first binding. A digit typed there changes
// the code, the metadata and the container, so no view can keep what it showed.
var beforeSpace = regexp.MustCompile(`call .*handlefrombinding[^(]*\(i32 `)

// newProbed opens the shader, with the probe in the page and in its worker, and the cursor after beforeSpace.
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
	shader, err := os.ReadFile(*shaderFile)
	check(b, err)
	match := beforeSpace.FindIndex(shader)
	if match == nil {
		b.Fatalf("%s has no binding to edit", *shaderFile)
	}
	lines := strings.Split(string(shader[:match[1]]), "\n")
	cursor := fmt.Sprintf("%d:%d", len(lines), len(lines[len(lines)-1])+1)
	c.open(fragment(b, permalink.State{Request: requestFor("shader.ll", string(shader)), Selection: cursor}))
	c.wait("navigator.serviceWorker.controller")
	c.see("#verdict", "Valid container")
	c.do("window.shader = %s", string(shader))
	return c
}

// betweenEdits is a fast typist's pace. With no pause, an edit would also be charged for painting the one before.
const betweenEdits = 100 * time.Millisecond

// timeEdit gives the times of timeNextEdit in the probe. It pauses for a random part of a frame too, since keys do not keep step with the screen.
func (c *chromium) timeEdit(edit func()) [4]float64 {
	c.do("void (window.times = timeNextEdit())")
	time.Sleep(betweenEdits + rand.N(time.Second/60))
	edit()
	time.Sleep(betweenEdits / 2) // asking sooner would take time from the page
	return get[[4]float64](&c.tab, "times")
}

// timeKey types a digit if n is even, and otherwise deletes it.
func (c *chromium) timeKey(n int) [4]float64 {
	key := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Backspace", WindowsVirtualKeyCode: '\b'}
	if n%2 == 0 {
		digit := '1' + rune(n%9)
		key.Key, key.Text, key.WindowsVirtualKeyCode = string(digit), string(digit), int64(digit)
	}
	return c.timeEdit(func() {
		_, err := chromedp.Call(c.ctx, input.DispatchKeyEvent, key)
		check(c, err)
	})
}

// timePaste pastes the shader over another.
func (c *chromium) timePaste(int) [4]float64 {
	c.timeEdit(func() { c.paste(exampleText(c, "waves")) })
	return c.timeEdit(func() { c.do(`paste("LLVM IR", shader)`) })
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkCompile reports medians, from the key or the paste. Typing leaves most of the output as it was; pasting replaces all of it.
func BenchmarkCompile(b *testing.B) {
	const warmUp = 20
	for _, edit := range []struct {
		name, view string
		time       func(c *chromium, n int) [4]float64
	}{
		{"typing", "DXIL", (*chromium).timeKey},
		{"pasting", "DXIL", (*chromium).timePaste},
		{"typing-in-passes", "Passes", (*chromium).timeKey},
		{"typing-in-hex", "Hex", (*chromium).timeKey},
	} {
		b.Run(edit.name, func(b *testing.B) {
			c := newProbed(b)
			c.view(edit.view)
			c.do(`control("LLVM IR").focus()`)
			for n := range warmUp {
				edit.time(c, n)
			}
			var times [4][]float64
			for n := warmUp; b.Loop(); n++ {
				for i, t := range edit.time(c, n) {
					times[i] = append(times[i], t)
				}
			}
			c.see("#verdict", "Valid container")
			b.ReportMetric(0, "ns/op")
			for i, unit := range []string{"ms-to-compile", "ms-to-reply", "ms-to-layout", "ms-to-paint"} {
				b.ReportMetric(median(times[i]), unit)
			}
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
				c.do(`Promise.all([timeNextEdit(), pasteAtCursor(control("LLVM IR"), " ")])`)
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

func (c *chromium) heapInUse() float64 {
	_, err := chromedp.Call(c.ctx, heapprofiler.CollectGarbage, cdp.Empty{})
	check(c, err)
	usage, err := chromedp.Call(c.ctx, runtime.GetHeapUsage, cdp.Empty{})
	check(c, err)
	return usage.UsedSize
}
