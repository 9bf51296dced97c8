//go:build !js

package browsertest

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
	"github.com/dxplay/dxplay/web/permalink"
)

func TestPasses(t *testing.T) {
	c := newChromium(t)
	c.open(fragment(t, permalink.State{Request: example(t, "vectors"), View: "passes"}))
	c.see(".pass-list .fold", "unchanged")
	c.see(".pass-list .time", " ms")
	c.click(".pass-list button", "scalarizer")
	c.see(".pass-about p", "ector")
	c.see("#diff .removed", "fmul <4 x float>")
	c.see("#diff .added", "fmul float")

	c.press("Stop after this pass")
	c.see("#verdict", "Stopped before the container")
	if command := c.copied("Copy command"); !strings.Contains(command, "-stop-after scalarizer") {
		t.Errorf("the command is %q", command)
	}
	c.press("Reset")
	c.see("#verdict", "Valid container")
	c.press("Run scalarizer")
	c.see(".pass-list .chosen", "off")
	c.wait(`$("#verdict").className === "error"`)

	c.press("Run scalarizer")
	c.fill("Pipeline", "scalarizer")
	c.wait(`all(".pass-list li").length === 1`)
	c.see("#diff .added", "fmul float")

	// A wave operation that shader model 6.0 has, beside one that it lacks, fails late.
	c.press("Reset")
	c.paste(squaresWith(t, "mul i32 %id, %id", "call i32 @llvm.dx.dot4add.i8packed(i32 %id, i32 %id, i32 %id)"))
	c.fill("Shader model", "6.0")
	c.see(".pass-list", "failed")
	c.see(".pass-list .time", " ms")
	c.see("#problems", "6.4")
}

// The editors of the output change only the lines that differ, which must leave nothing of the earlier ones behind.
func TestOutputAfterAnEditIsAsIfOpenedAfresh(t *testing.T) {
	c := newChromium(t)
	edited := squaresWith(t, "mul i32 %id, %id", "add i32 %id, 77")
	for view, editor := range map[string]string{"dxil": "#dxil", "passes": "#diff"} {
		shown := func() string {
			c.see(editor+" .tok-number", "77")
			return get[string](&c.tab, `all(%s).map(e => [...e.classList].sort() + " " + e.textContent).join("\n")`,
				editor+" :is(.cm-line, .unchanged, .cm-lineNumbers > :nth-child(n+2), .changed-word, .tok-number, .tok-keyword)")
		}
		c.open(fragment(t, permalink.State{Request: requestFor("a.ll", edited), View: view}))
		if view == "passes" {
			c.click(".pass-list button", "dxil-op-lower")
		}
		want := shown()
		c.open(fragment(t, permalink.State{Request: requestFor("a.ll", exampleText(t, "squares")), View: view}))
		if view == "passes" {
			c.click(".pass-list button", "dxil-prepare")
			c.click(".pass-list button", "dxil-op-lower")
		}
		c.paste(edited)
		if got := shown(); got != want {
			t.Errorf("%s shows\n%s\nbut opened afresh it shows\n%s", view, got, want)
		}
		c.see(".masthead", "Saved") // or the page would ask before it is left
	}
}

func TestContainer(t *testing.T) {
	c := newChromium(t)
	request := example(t, "flags")
	want := playground.Compile(request)
	c.open(fragment(t, permalink.State{Request: request, View: "hex"}))

	c.click("#fields [role=treeitem]", "SFI0")
	c.see("#bytes .chosen", "53 46 49 30")
	c.keys(kb.ArrowDown)
	c.see(".hex-bar .path", "SFI0 › ")
	c.click("#bytes .text .run", "DXBC")
	c.see(".hex-bar .path", "Digest")

	c.fill("Go to offset", fmt.Sprintf("0x%X", bytes.Index(want.Container, want.Bitcode)+len(want.Bitcode)-24))
	c.see(".hex-bar .path", "DXIL › ")
	c.wait(`$("#fields [aria-selected=true]").ariaLevel >= 4 && $("#bytes .chosen")`)
	c.fill("Go to offset", "99999999")
	c.see(".hex-bar .path", "Give an offset")

	c.view("Summary")
	for _, text := range []string{"Valid", "compute", "Thirds", "u0", "4 × 1 × 1", "fdiv"} {
		c.see(".sheet", text)
	}

	other := func(label, file string) []byte {
		c.press("Other formats")
		return c.download(label, file)
	}
	if !bytes.Equal(other("Bitcode (.bc)", "flags.bc"), want.Bitcode) || string(other("Text (.ll)", "flags.dxil.ll")) != want.Text {
		t.Error("the bitcode or the text differs from the compiler's")
	}
	if header := other("C header (.h)", "flags.h"); !bytes.Contains(header, fmt.Appendf(nil, "g_flags[%d] = {\n  0x44, 0x58,", len(want.Container))) {
		t.Errorf("the header is %.200q", header)
	}
}

// openHugeContainer opens a container of 10 MB that ends with the text "the end".
func openHugeContainer(c *chromium) {
	file, err := container.Read(playground.Compile(example(c, "squares")).Container)
	check(c, err)
	private := container.Part{Name: "PRIV", Data: append(make([]byte, 10<<20), strings.Repeat("the end ", 4)...)}
	huge := container.Write(append(file.Parts, private), container.Signed)
	c.act(chromedp.SetUploadFiles("#open", []string{writeFile(c, "huge.dxbc", huge)}))
	c.see("#fields", "PRIV")
}

func TestHugeContainerDrawsOnlyWhatIsInView(t *testing.T) {
	c := newChromium(t)
	c.open("")
	openHugeContainer(c)
	c.wait(`($("#bytes").scrollTop = 1e9, $("#bytes").textContent.includes("the end"))`)
	if elements := get[int](&c.tab, `all("#bytes *").length`); elements > 500 {
		t.Errorf("the hex view has %d elements", elements)
	}
	c.fill("Go to offset", "0x500000")
	c.see("#bytes .offset", "500000")
	c.see(".masthead", "Saved")
}
