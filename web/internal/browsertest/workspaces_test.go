//go:build !js

package browsertest

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/dxplay/dxplay/web/permalink"
)

// reload waits for the new page's first result.
func (t *tab) reload() {
	t.Helper()
	t.do(`(window.isOldPage = true, setTimeout(() => location.reload()))`)
	t.wait(`!window.isOldPage && $("#verdict").textContent !== "Compiling…"`)
	t.settle()
}

// seeStored waits for the store to hold a number of workspaces, one of which has some text in its first file.
func (t *tab) seeStored(count int, text string) {
	t.Helper()
	t.wait(`await dxplay.store.list().then(({value}) => Promise.all(value.map(w => dxplay.store.read(w.id)))).then(
		all => all.length === %s && all.some(w => new TextDecoder().decode(w.value.files[0]).includes(%s)))`, count, text)
}

// enter types text, and presses Enter. Unlike a keyboard, chromedp follows a keydown that the page has
// prevented with a keypress, which would press whatever has the focus by then.
func (c *chromium) enter(text string) {
	c.Helper()
	c.keys(text)
	c.do(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }))`)
}

func TestWorkspacesInTwoTabs(t *testing.T) {
	c := newChromium(t)
	c.open("")
	c.paste("; first")
	c.fill("Shader model", "6.2")
	c.seeStored(1, "; first")

	other := c.newTab()
	other.open("")
	other.see("#source", "A first compute shader")
	other.paste("; second")
	other.seeStored(2, "; second")
	other.press("Workspace: squares (2)")
	other.press("Delete squares")
	other.see(".notice", "open in another tab")

	c.bringToFront()
	c.reload()
	c.see("#source", "; first")
	if model := c.value("Shader model"); model != "6.2" {
		t.Errorf("the workspace's shader model is %q", model)
	}
	c.paste("; third")
	c.seeStored(3, "; first")
	c.do("history.back()")
	c.see("#source", "; first")

	c.press("Workspace: squares")
	c.press("Rename squares (3)")
	c.wait(`document.activeElement === control("Workspace name")`)
	c.enter("blur")
	c.press("Delete blur")
	c.seeStored(2, "; first")
	c.checkAccessibility("workspaces")
	c.screenshot("workspaces")
	c.press("Restore blur")
	c.seeStored(3, "; third")
	c.click("#workspaces .summary", "blur")
	c.see("#source", "; third")
	c.press("New")
	c.see("#workspace-name", "shader")
	c.paste(`source_filename = "sharpen.hlsl"`)
	c.see(".tabs", "sharpen.ll")
}

// fullStore makes writes fail as they do past the quota, while window.isFull is set.
const fullStore = `{
  window.isFull = true;
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull && this.name === "workspaces") throw new DOMException("", "QuotaExceededError");
    return put.apply(this, args);
  };
}`

func TestDraftIsRemovedOnlyOnceItIsStored(t *testing.T) {
	draft, err := os.ReadFile("../model/testdata/draft-1.json")
	check(t, err)
	c := newChromium(t)
	check(t, c.navigate(c.base+"guide.html"))
	c.do(`localStorage.setItem("dxplay.draft.a", %s)`, string(draft))
	c.beforeEachPage(fullStore)
	c.open("")
	c.see("#source", "; größe")
	c.see("#save-fault", "storage is full")
	c.wait(`localStorage.getItem("dxplay.draft.a")`)

	c.do("window.isFull = false")
	c.press("Try again")
	c.seeStored(1, "; größe")
	c.wait(`!localStorage.getItem("dxplay.draft.a") && !$("#save-fault")`)
	c.reload()
	c.see("#source", "; größe")
	c.see(".tabs", "c.ll (overrides)")
}

func TestFilesAndTheirLinks(t *testing.T) {
	c := newChromium(t)
	c.open("")
	// With CRLF, the editor's text is not the file's.
	library := "; long\r\n" + strings.Repeat("@0 = private constant i32 0\r\n", 200)
	c.do("drop(%s, %s, %s)", "long.ll", []byte(library), "[aria-label=Files]")
	c.see("#source", "; long")
	c.see(".tabs", "squares.ll")
	const scrolled = `$("#source .cm-scroller").scrollTop`
	c.do("frame().then(frame).then(frame).then(() => " + scrolled + " = 2000).then(frame)")
	c.press("squares.ll")
	c.wait(scrolled + " < 1000")
	c.press("long.ll")
	c.wait(scrolled + " > 1900")

	c.press("Actions for long.ll")
	c.screenshot("file-menu")
	c.press("Rename")
	c.wait(`document.activeElement === control("File name")`)
	c.enter("data")
	c.wait(`document.activeElement === control("data.ll")`)
	c.press("Actions for data.ll")
	c.act(chromedp.SetUploadFiles("#replace-file", []string{writeFile(t, "short.ll", []byte("; short\n"))}))
	c.see("#source", "; short")
	c.screenshot("offer")
	c.press("Undo")
	c.see("#source", "; long")

	linked := permalink.State{Request: example(t, "linking"), View: "passes", File: "hash.ll", Selection: "3:1-3:7", Pass: "dxil-op-lower 1"}
	c.paste("<" + c.base + fragment(t, linked) + "%3E")
	c.see("#source .selected-text", "define")
	c.see("#diff", "dx.op.")
	c.screenshot("pasted-link")
	c.press("Share")
	c.wait(`control("Link")`)
	shared, err := permalink.Decode(c.value("Link"))
	check(t, err)
	if shared.File != linked.File || shared.Selection != linked.Selection || shared.Pass != linked.Pass {
		t.Errorf("the link has %q, %q and %q", shared.File, shared.Selection, shared.Pass)
	}
	c.do("history.back()")
	c.see("#source", "@0 = private")
}
