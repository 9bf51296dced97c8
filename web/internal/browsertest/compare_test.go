//go:build !js

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

// checkBothWidths checks what is on show on a desktop and on a phone, and leaves the window wide.
func (c *chromium) checkBothWidths(name string) {
	c.Helper()
	for _, width := range []int64{390, 1440} {
		c.act(chromedp.EmulateViewport(width, 860))
		c.checkAccessibility(fmt.Sprint(name, " at ", width))
		c.do(`scrollTo(0, 2000)`)
		c.screenshot(fmt.Sprint(name, "-", width))
		if !get[bool](&c.tab, `$("#tab-compare").getBoundingClientRect().right <= innerWidth`) {
			c.Errorf("the last tab is cut off at %d", width)
		}
	}
}

func TestCompare(t *testing.T) {
	c := newChromium(t)
	c.open(fragment(t, permalink.State{Request: example(t, "squares"), View: "compare"}))
	c.see(".compare-help", "Choose a shader A")

	c.press("Keep options as A")
	c.see("#compared", "They are the same")
	c.fill("Shader model", "6.0")
	c.see("#compared-code .removed", "createHandleFromBinding")
	c.see("#compared", "Both give the same values")
	c.press("Swap")
	c.see("#compared-code .added", "createHandleFromBinding")

	other := playground.Compile(playground.Request{Files: []playground.File{{Name: "a.ll", Data: []byte(squaresWith(t, "mul i32", "add i32"))}}})
	c.act(chromedp.SetUploadFiles("#compare-with", []string{writeFile(c, "sums.dxbc", other.Container)}))
	c.see("#compared", "Squares[1] is 2 in A and 1 in B")

	c.press("Share")
	c.open(strings.TrimPrefix(c.value("Link"), c.base))
	c.see(".compare-sides", "sums.dxbc")
	c.see("#compared-code .removed .changed-word", "add")
	c.see("#compared-code .added .changed-word", "mul")
	c.checkBothWidths("compare")
	c.press("Bindings: the same")
	c.see("#compared-facts", "u0, space 0")
}

func TestGraph(t *testing.T) {
	const hasLayout = `performance.getEntriesByType("resource").some(e => e.name.includes("/layout"))`
	c := newChromium(t)
	c.open(fragment(t, permalink.State{Request: example(t, "unoptimized"), View: "passes", Pass: "sroa 1"}))
	c.see("#diff .replaced-by", "uses become %")
	c.checkBothWidths("pass-diff")
	if get[bool](&c.tab, hasLayout) {
		t.Error("the layout library was fetched before a graph was asked for")
	}

	c.view("Graph")
	c.wait(`all("#graph .block").length > 2 && $("#graph .edge.back") && ` + hasLayout)
	c.wait(`control("After").value === "sroa 1" && $("#graph-text").textContent.includes(" = phi ")`)
	c.fill("After", "input")
	c.see("#graph-text", "alloca")

	// From the graph to the text, and back.
	c.do(`all("#graph .block").at(-1).dispatchEvent(new MouseEvent("click"))`)
	c.see("#graph-text .marked-line", "ret ")
	c.checkBothWidths("graph")
	c.do(`$("#graph-text .cm-scroller").scrollTo(0, 0)`)
	c.click("#graph-text .cm-line", "alloca")
	c.wait(`all("#graph .block")[0].ariaPressed === "true" && all("#graph [aria-pressed=true]").length === 1`)
}

func TestClickMarksDefinitionAndUses(t *testing.T) {
	c := newChromium(t)
	c.open(fragment(t, permalink.State{Request: example(t, "squares")}))
	at := get[[2]float64](&c.tab, `(line => {
		const range = new Range(), text = [...line.childNodes].find(n => n.textContent.includes("%%square"));
		range.selectNodeContents(text);
		const box = range.getBoundingClientRect();
		return [box.left + box.width / 2, box.top + box.height / 2];
	})(all("#dxil .cm-line").find(e => e.textContent.includes("%%square = ")))`)
	c.act(chromedp.MouseClickXY(at[0], at[1]))
	c.wait(`all("#dxil .use").map(e => e.textContent + e.matches(".definition")).join() === "%%squaretrue,%%squarefalse"`)
}
