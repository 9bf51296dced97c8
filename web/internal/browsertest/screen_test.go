//go:build !js

package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/dxplay/dxplay/web/permalink"
)

// seeWhole waits until a line of an editor is in view, with nothing of it cut off.
func (c *chromium) seeWhole(editor, text string) {
	c.Helper()
	c.wait("isWhole(lineOf(%s, %s), $(%s))", editor, text, editor)
}

func TestFirstScreen(t *testing.T) {
	c := newChromium(t)
	c.open("")
	c.see("#dxil .folded", "lines of comments")
	c.seeWhole("#dxil", "define void @main")
	c.seeWhole("#dxil", "call void @dx.op.rawBufferStore")
	c.see("#hlsl", "Squares[id.x] = id.x * id.x")
	c.wait(`all(".options select").slice(0, 3).map(e => e.selectedOptions[0].text).join() === "compute (auto),6.6 (auto),1.8 (auto)"`)
	c.wait(`colourOf("#source", "= mul") === colourOf("#dxil", "= mul") && colourOf("#dxil", "= mul") !== colourOf("#dxil", "ret void")`)

	// The header stays as the user left it.
	c.click("#dxil .folded", "")
	c.fill("Shader model", "6.7")
	c.settle()
	c.see("#dxil", "Resource Bindings")

	// A long text that is pasted opens on its code, and is no example.
	c.paste(strings.Repeat("; a table\n", 30) + strings.Repeat("\n", 100) + exampleText(t, "waves") + strings.Repeat("\n", 100))
	c.seeWhole("#source", "define void @main")
	c.wait(`$(".hlsl").hidden`)
	c.wait(`colourOf("#source", "= phi") === colourOf("#dxil", "= phi")`)

	// The ring is outside the button, and of another colour.
	c.do(`control("Plugins").focus()`)
	c.keys(kb.Tab)
	c.wait(`(s => document.activeElement === control("Download .dxbc") && s.outlineStyle === "solid" &&
		parseFloat(s.outlineOffset) > 0 && s.outlineColor !== s.backgroundColor)(getComputedStyle(document.activeElement))`)
}

func TestDividersAndTwoViews(t *testing.T) {
	c := newChromium(t)
	c.open("")
	inputEndsAt := func(x int) {
		t.Helper()
		c.wait(`Math.abs($(".pane").getBoundingClientRect().right - %s) < 3`, x)
	}
	x, y := c.pointOn(".divider", "")
	c.act(
		chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 360, y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, 360, y, chromedp.ButtonLeft))
	inputEndsAt(360)
	c.do(`$(".divider").focus()`)
	c.keys(kb.ArrowRight)
	inputEndsAt(1440 * 27 / 100)
	c.wait(`$(".divider").ariaValueNow === "27"`)

	c.press("Split")
	c.see("#bytes", "44 58 42 43")
	c.see("#dxil", "dx.op.threadId")
	c.checkAccessibility("two views")
	c.fill("Second view", "summary")

	c.open("")
	c.see(".view.second", "Squares")
	c.act(chromedp.EmulateViewport(900, 900))
	c.wait(`!$(".view.second")`)
	c.act(chromedp.EmulateViewport(1440, 900))
	c.press("Close the second view")
	inputEndsAt(1440 * 27 / 100)
}

func TestPhone(t *testing.T) {
	c := newChromium(t)
	c.act(chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
	c.open(fragment(t, permalink.State{Request: requestFor("a.ll", strings.NewReplacer(
		`[8 x i8] c"Squares\00"`, `[41 x i8] c"ABufferWithAVeryLongNameAsEnginesGiveOne\00"`).Replace(exampleText(t, "squares")))}))
	c.seeWhole("#source", "define void @main")
	for _, view := range get[[]string](&c.tab, `all("[role=tab]").map(e => e.textContent)`) {
		c.view(view)
		for _, small := range get[[]string](&c.tab, "tooSmallForFingers()") {
			t.Errorf("%s: too small for a finger: %s", view, small)
		}
		if get[bool](&c.tab, `all("html, .sheet").some(e => e.checkVisibility() && e.scrollWidth > e.clientWidth)`) {
			t.Errorf("%s scrolls sideways", view)
		}
	}
}
