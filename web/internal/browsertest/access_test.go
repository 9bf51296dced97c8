//go:build !js

package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/dxplay/dxplay/web/internal/npm"
	"github.com/dxplay/dxplay/web/permalink"
)

// checkAccessibility fails on what axe finds serious or critical, and on a page wider than its window.
func (c *chromium) checkAccessibility(what string) {
	c.Helper()
	if !get[bool](&c.tab, "!!window.axe") {
		packages, err := npm.Install("../..", "--include=dev")
		check(c, err)
		script, err := os.ReadFile(filepath.Join(packages, "axe-core", "axe.min.js"))
		check(c, err)
		_, err = c.evaluate(string(script) + `;""`)
		check(c, err)
	}
	for _, finding := range get[[]string](&c.tab, `(await axe.run({ iframes: false, preload: false, resultTypes: ["violations"] })).violations
		.filter(v => ["serious", "critical"].includes(v.impact)).map(v => v.id + ": " + v.nodes[0].html + "\n" + v.nodes[0].failureSummary)`) {
		c.Errorf("%s: %s", what, finding)
	}
	if get[bool](&c.tab, "document.documentElement.scrollWidth > innerWidth") {
		c.Errorf("%s: the page scrolls sideways", what)
	}
}

func (c *chromium) screenshot(name string) {
	if dir := os.Getenv("DXPLAY_SCREENSHOTS"); dir != "" {
		picture, err := chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
		check(c, err)
		check(c, os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o666))
	}
}

func (c *chromium) preferTheme(theme string) {
	_, err := chromedp.Call(c.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
	})
	check(c, err)
}

func TestEveryViewIsAccessible(t *testing.T) {
	c := newChromium(t)
	scenes := []struct {
		name, example, view string
		prepare             func()
	}{
		{"dxil", "squares", "dxil", func() { c.click("#source .cm-line", "%id = call") }},
		{"passes", "vectors", "passes", func() { c.click(".pass-list button", "scalarizer") }},
		{"hex", "cbuffer", "hex", func() { c.fill("Go to offset", "0xA0") }},
		{"summary", "flags", "summary", func() {}},
		{"options", "pixel", "summary", func() { c.press("More options") }},
		{"run", "waves", "run", func() {
			c.fill("Expected values of Sums", "-12 16 -12 16 -12 16 -12 15")
			c.see("td.error", "not 15")
		}},
		{"share", "squares", "summary", func() {
			c.paste("float4 main() : SV_Target { return 1; }")
			c.press("Share")
			c.see("#link-length", "characters")
		}},
	}
	for _, width := range []int64{1440, 390} {
		c.act(chromedp.EmulateViewport(width, 860))
		c.open("")
		for _, scene := range scenes {
			c.do(`(all(":popover-open").forEach(e => e.hidePopover()), location.hash = %s)`,
				fragment(t, permalink.State{Request: example(t, scene.example), View: scene.view}))
			c.see(".tabs", scene.example+".ll")
			c.settle()
			scene.prepare()
			c.settle()
			for _, theme := range []string{"light", "dark"} {
				c.preferTheme(theme)
				name := fmt.Sprintf("%s-%d-%s", scene.name, width, theme)
				c.checkAccessibility(name)
				c.do(`scrollTo(0, $(":popover-open") || %v ? 0 : 1000)`, scene.view == "dxil")
				c.screenshot(name)
			}
		}
		c.open("embed.html" + fragment(t, permalink.State{Request: example(t, "squares")}))
		c.checkAccessibility("an embed")
		c.screenshot(fmt.Sprint("embed-", width))
	}
}

func TestKeyboardAndTheme(t *testing.T) {
	c := newChromium(t)
	c.preferTheme("light")
	c.open("")
	var visited []string
	for len(visited) == 0 || visited[len(visited)-1] != "DXIL" {
		c.keys(kb.Tab)
		if len(visited) > 30 {
			t.Fatalf("Tab never reaches the views: %q", visited)
		}
		visited = append(visited, get[string](&c.tab, "document.activeElement.ariaLabel ?? document.activeElement.textContent"))
	}
	for _, name := range []string{"Open a file", "Share", "Shader model", "Download .dxbc", "LLVM IR"} {
		if !strings.Contains(strings.Join(visited, "\n"), name) {
			t.Errorf("Tab passes over %s: %q", name, visited)
		}
	}
	c.keys(kb.ArrowRight + kb.ArrowRight)
	c.see("#bytes", "44 58 42 43")
	c.keys(kb.Tab + kb.Tab + "4" + kb.Enter) // past Split
	c.see(".hex-bar .path", "Digest")

	c.press("Switch between light and dark")
	c.open("")
	c.wait(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
}
