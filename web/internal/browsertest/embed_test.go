//go:build !js

package browsertest

import (
	"fmt"
	"html"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
	"github.com/dxplay/dxplay/web/permalink"
)

func TestEmbedGivesItsPanesTheRoom(t *testing.T) {
	c := newChromium(t)
	c.preferTheme("light")
	c.act(chromedp.EmulateViewport(760, 480))
	link := fragment(t, permalink.State{Request: example(t, "squares")})
	c.open("embed.html" + link)
	c.seeWhole("#source", "define void @main")
	c.seeWhole("#source", "ret void")
	c.seeWhole("#dxil", "= mul")
	c.wait(`$("#dxil").offsetHeight > 400`)
	c.screenshot("embed-760")

	c.open(link)
	c.press("Share")
	c.fill("Panes", "dxil,hex")
	c.fill("Theme", "dark")
	_, address, _ := strings.Cut(html.UnescapeString(c.copied("Copy embed snippet")), c.base)
	address, _, _ = strings.Cut(address, `"`)
	c.open(address)
	c.see("#bytes", "44 58 42 43")
	c.see("#dxil", "dx.op.threadId")
	c.wait(`!$("#source").checkVisibility() && getComputedStyle(document.documentElement).colorScheme === "dark"`)
}

// countWorkers keeps the number of workers that run, in all the tab's frames, in top.workers.
const countWorkers = `{
  top.workers ??= 0;
  window.Worker = class extends Worker {
    constructor(...args) { super(...args); top.workers++; }
    terminate() { super.terminate(); top.workers--; }
  };
}`

// inEmbed starts an expression with the document of one of the page's frames.
func inEmbed(index int, rest string) string {
	return fmt.Sprintf(`all("iframe")[%d].contentDocument`, index) + rest
}

func (c *chromium) scrollToEmbed(index int) {
	c.Helper()
	c.do(`all("iframe")[%s].scrollIntoView()`, index)
	c.wait(inEmbed(index, `.querySelector("#view").ariaBusy === "false"`))
}

func TestGuidesEmbedsShareAProgramAndFreeTheirMemory(t *testing.T) {
	c := newChromium(t)
	c.preferTheme("light")
	c.beforeEachPage(countWorkers)
	check(t, c.navigate(c.base+"guide.html"))
	const first, validation = 0, 3
	c.scrollToEmbed(first)
	c.press("Switch between light and dark")
	c.scrollToEmbed(validation)
	for _, index := range []int{first, validation} {
		c.wait(inEmbed(index, `.documentElement.dataset.theme === "dark"`))
	}
	c.wait(inEmbed(validation, `.defaultView.performance.getEntries().every(e => !e.name.endsWith(".wasm"))`))
	c.wait("workers === 0")

	// The step asks for another validator version, which takes a new worker.
	c.do(`(e => (e.value = "1.7", e.dispatchEvent(new Event("change", { bubbles: true }))))(` +
		inEmbed(validation, `.querySelector("[aria-label='Validator version']")`) + ")")
	c.wait(inEmbed(validation, `.querySelector(".sheet").textContent.includes("1.7")`))

	// Out of view, only the embed that was used stays loaded.
	c.do("scrollTo(0, document.body.scrollHeight)")
	c.wait(inEmbed(first, `.querySelector(".waiting")`))
	c.scrollToEmbed(first)
	c.wait(inEmbed(validation, `.querySelector(".sheet").textContent.includes("1.7")`))
}

// BenchmarkEmbeds reports the tab's memory while a post with ten embeds is read, at 3 seconds for each.
func BenchmarkEmbeds(b *testing.B) {
	var post strings.Builder
	for i := range 10 {
		state := permalink.State{Request: example(b, "vectors"), View: []string{"dxil", "passes", "hex", "summary", "run"}[i%5]}
		fmt.Fprintf(&post, `<iframe src="embed.html%s" loading="lazy" width="760" height="480"></iframe>`, fragment(b, state))
		post.WriteString(strings.Repeat("<p>text</p>", 16))
	}
	for b.Loop() {
		c := newChromium(b)
		check(b, c.navigate(c.base+"guide.html"))
		c.do(`document.body.className = "", document.body.innerHTML = %s`, post.String())
		var most float64
		for i := range 10 {
			c.scrollToEmbed(i)
			time.Sleep(3 * time.Second)
			most = max(most, c.privateMemory())
		}
		time.Sleep(10 * time.Second)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(most/1e6, "MB-while-reading")
		b.ReportMetric(c.privateMemory()/1e6, "MB-afterwards")
	}
}

// privateMemory is the resident memory of the largest renderer, in bytes, less Chromium's own files. Only Linux tells it.
func (c *chromium) privateMemory() (most float64) {
	processes, err := chromedp.CallBrowser(c.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	check(c, err)
	for _, process := range processes.ProcessInfo {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.ID))
		if found := regexp.MustCompile(`RssAnon:\s*(\d+) kB`).FindSubmatch(status); found != nil && process.Type == "renderer" {
			kilobytes, _ := strconv.ParseFloat(string(found[1]), 64)
			most = max(most, kilobytes*1024)
		}
	}
	if most == 0 {
		c.Skip("this system has no /proc")
	}
	return most
}
