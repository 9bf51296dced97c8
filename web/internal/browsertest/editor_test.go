//go:build !js

package browsertest

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/chromedp"
	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

func TestEditor(t *testing.T) {
	c := newChromium(t)
	c.open("")
	c.see("#source .tok-keyword", "define")

	c.click("#source .cm-line", "%square = mul")
	c.see("#dxil .marked-line", "= mul")
	c.click("#dxil .cm-line", "call i32 @dx.op.threadId")
	c.see("#source .marked-line", "llvm.dx.thread.id")
	c.see(".operation", "hreadId")
	c.hover("#dxil .cm-line", "call i32 @dx.op.threadId")
	c.see(".explanation dt", "component")

	c.do(`shortcut(control("LLVM IR"), "f")`)
	c.wait(`document.activeElement.name === "search"`)
	c.keys("%slot")
	c.see(".cm-searchMatch", "%slot")

	c.paste(squaresWith(t, "mul i32 %id, %id", "mul i32 %id, %missing"))
	c.see("#source .cm-lintRange-error", "%missing")
	c.see("#verdict", "Did not compile")
	c.see(".stale", "Out of date")
	c.wait(`control("Download .dxbc").disabled`)
	c.click("#problems button", "squares.ll:15:")
	c.wait(`document.activeElement === control("LLVM IR")`)
	c.keys("1 ;")
	c.see("#verdict", "Valid container")

	// Going to a line that is out of sight brings it to the middle.
	gap := strings.Repeat("\n", 150)
	c.paste(squaresWith(t, "mul i32 %id, %id", "mul i32 %id, %id"+gap+"  %far = add i32 %id, %missing"+gap))
	c.click("#problems button", "squares.ll:165:")
	c.wait(`((line, pane) => line && Math.abs((line.top + line.bottom - pane.top - pane.bottom) / 2) < pane.height / 8)(
		document.querySelector("#source .cm-lintRange-error")?.getBoundingClientRect(),
		document.querySelector("#source .cm-scroller").getBoundingClientRect())`)

	c.paste("[numthreads(1, 1, 1)]\nvoid main() {}\n")
	c.see("#problems", "-emit-llvm")
	c.see(".hint a", "Clang")
}

func TestOpeningFiles(t *testing.T) {
	c := newChromium(t)
	c.open("")

	// As PowerShell's > writes it.
	text := strings.ReplaceAll("\uFEFF; größe\n"+exampleText(t, "cbuffer"), "\n", "\r\n")
	wide, err := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(text)))
	check(t, err)
	c.act(chromedp.SetUploadFiles("#open", []string{writeFile(t, "wide.ll", wide)}))
	c.see("#source", "; größe")
	container := playground.Compile(example(t, "cbuffer")).Container
	if !bytes.Equal(c.download("Download .dxbc", "wide.dxbc"), container) {
		t.Error("UTF-16 gives other bytes than UTF-8")
	}

	unsigned := example(t, "cbuffer")
	unsigned.Signing = playground.SignNever
	c.do("drop(%s, %s)", "game.cso", playground.Compile(unsigned).Container)
	c.see("#bytes", "44 58 42 43 00 00 00 00")
	c.do(`$("#source .cm-scroller").scrollTop = 600`)
	c.see("#source", "dx.op.cbufferLoadLegacy")
	c.see("#verdict", "The opened file is valid")
	c.see(".status", "Digest unsigned")
	c.fill("Container to show", "output")
	c.wait(`!$("#bytes").textContent.includes("44 58 42 43 00 00 00 00")`)

	c.do("drop(%s, %s)", "cut.dxbc", container[:200])
	c.see("#problems", "offset")
	c.see("#fields", "SFI0")
}

func TestLibraryTabs(t *testing.T) {
	c := newChromium(t)
	linking := example(t, "linking")
	c.open(fragment(t, permalink.State{Request: playground.Request{Files: linking.Files[:1]}}))
	c.see("#problems", "hash")
	c.press("New library")
	c.see("#source", "A library.")
	c.paste(string(linking.Files[1].Data))
	c.see("#verdict", "Valid container")
	c.click("#dxil .cm-line", "40503")
	c.see("#source .marked-line", "40503")

	c.press("Share")
	state, err := permalink.Decode(c.value("Link"))
	check(t, err)
	if len(state.Request.Files) != 2 {
		t.Errorf("the link has %d files", len(state.Request.Files))
	}
	c.press("Actions for library.ll")
	c.press("Remove")
	c.see("#problems", "hash")
	c.press("Undo")
	c.see("#verdict", "Valid container")
}
