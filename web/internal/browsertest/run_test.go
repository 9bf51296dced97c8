//go:build !js

package browsertest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/permalink"
)

func (c *chromium) seeValues(values string) {
	c.Helper()
	c.wait(`all(".buffer td").map(e => e.textContent).join(" ") === %s`, values)
}

// endlessLoop has an exit, as DXIL demands, but never takes it.
const endlessLoop = `br label %again
again:
  %stored = load i32, ptr %slot
  store i32 %stored, ptr %slot
  %never = icmp eq i32 %stored, 2
  br i1 %never, label %done, label %again
done:
  ret void`

func TestRun(t *testing.T) {
	c := newChromium(t)
	c.open("")
	c.view("Run")
	c.seeValues("0 1 4 9 16 25 36 49")

	c.fill("Data of Squares", "7 7 7 7 7 7 7 7 7 7")
	c.seeValues("0 1 4 9 16 25 36 49 7 7")
	c.fill("Groups", "2, 1, 1")
	c.seeValues("0 1 4 9 16 25 36 49 64 81 100 121 144 169 196 225")
	c.fill("Expected values of Squares", "0, 1, 4, 9, 16, 25, 36, 49, 64, 80")
	c.see(".buffer td.error", "81, not 80")

	c.press("Share")
	c.open(strings.TrimPrefix(c.value("Link"), c.base))
	c.see(".buffer td.error", "81, not 80")

	c.press("Pipeline file")
	c.wait(`all("#pipeline .cm-line").length > 5`)
	c.do(`(shortcut($("#pipeline .cm-content"), "a"), pasteAtCursor($("#pipeline .cm-content"), %s))`, "Shaders: [{Stage: Compute, Entry: main}]\nBufers: []")
	c.see("#problems", "pipeline.yaml:2:")
	c.press("Remove the file")
	c.see("#results", "Ran")
	c.seeValues("0 1 4 9 16 25 36 49")

	c.paste(squaresWith(t, "ret void", endlessLoop))
	c.wait(`$("#verdict").textContent === "Valid container" && $("#source").textContent.includes("never")`)
	c.press("Cancel")
	c.see("#results", "Not run")
	c.fill("Examples", "waves")
	c.seeValues("-12 16 -12 16 -12 16 -12 16")
}

func drawing(name string) permalink.State {
	e, _ := examples.Named(name)
	return e.State()
}

// seePixel waits for a pixel of the first picture to have a colour, as in "255,0,0,255".
func (c *chromium) seePixel(x, y int, colour string) {
	c.Helper()
	c.wait(`$(".picture canvas").getContext("2d").getImageData(%s, %s, 1, 1).data.join() === %s`, x, y, colour)
}

// onPixel gives the place in the window of a pixel of the first picture.
func (c *chromium) onPixel(x, y int) (left, top float64) {
	point := get[[2]float64](&c.tab, `((canvas, x, y) => {
		canvas.scrollIntoView({ block: "nearest" });
		const box = canvas.getBoundingClientRect(), zoom = box.width / canvas.width;
		return [Math.ceil(box.left + x * zoom), Math.ceil(box.top + y * zoom)];
	})($(".picture canvas"), ...%s)`, any([]int{x, y}))
	return point[0], point[1]
}

// seeValue waits for a trace's value beside the line of an editor that holds some code.
func (c *chromium) seeValue(editor, code, value string) {
	c.Helper()
	c.wait(`all(%s + " .cm-line").find(e => e.textContent.includes(%s)).querySelector(".line-value").textContent === %s`, editor, code, value)
}

func TestPictureAndTrace(t *testing.T) {
	c := newChromium(t)
	c.open(fragment(t, drawing("mandelbrot")))
	c.seePixel(192, 128, "0,0,0,255")
	c.seePixel(0, 0, "0,0,80,255")
	left, top := c.onPixel(2, 1)
	c.act(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, left, top))
	c.see(".picture .readout", "(2, 1) 0, 0, 0.3125, 1")

	// The picture follows each key, and the field keeps the cursor through a value that is none.
	c.do(`(control("Centre of View").focus(), control("Centre of View").select())`)
	c.keys("-")
	c.see("#results", `"-" is not a valid float`)
	c.keys(kb.Backspace + "1, 0")
	c.seePixel(192, 128, "0,26,113,255")
	c.wait(`document.activeElement.value === "1, 0"`)
	c.settle()

	// In the middle c is 1, so z goes through 1, 2 and 5.
	c.act(chromedp.MouseClickXY(c.onPixel(128, 128)))
	c.see("#trace .lanes", "This is lane 0. Active lanes: 0-31")
	c.seeValue("#source", "%rgba = ", "0.0, 0.1830127, 0.54126585, 1.0")
	c.do(`(control("Step").value -= 23, control("Step").dispatchEvent(new Event("input")))`)
	c.see("#trace .position", "iteration 3 of 3")
	c.press("Step back")
	c.press("Previous iteration")
	c.see("#trace .position", "iteration 2 of 3")
	c.seeValue("#source", "%x.next = ", "2.0")

	c.press("Share")
	c.see("#link-length", "characters")
	c.open(strings.TrimPrefix(c.value("Link"), c.base))
	c.seePixel(192, 128, "0,26,113,255")
	c.see("#trace .position", "iteration 2 of 3")
	c.seeValue("#source", "%x.next = ", "2.0")
	c.see("#traced .line-value", "2.0")
	c.press("Zoom in")
	c.wait(`$(".picture canvas").clientWidth === 512`)

	// A long run shows its top rows while the bottom ones are still empty.
	c.fill("Centre of View", "-0.5, 0.9")
	c.fill("Iterations of View", "100000")
	c.see("#results .outcome", "%")
	c.wait(`(alpha => alpha(0) === 255 && alpha(255) === 0)(y => $(".picture canvas").getContext("2d").getImageData(0, y, 1, 1).data[3])`)
	c.press("Cancel")
	c.see("#results", "cancelled")
}

const samplingShader = `target triple = "dxil-pc-shadermodel6.6-pixel"
define void @main() "hlsl.shader"="pixel" {
  %in = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %texel = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %in, <2 x i32> zeroinitializer)
  %colour = load <4 x float>, ptr %texel
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %colour)
  ret void
}`

func TestDraws(t *testing.T) {
	c := newChromium(t)
	c.open(fragment(t, drawing("triangle")))
	c.seePixel(0, 0, "0,0,0,0")
	c.wait(`$(".picture canvas").getContext("2d").getImageData(128, 128, 1, 1).data[3] === 255`)

	c.do(`location.hash = %s`, fragment(t, drawing("rings")))
	c.seePixel(148, 128, "0,0,0,255")
	c.fill("Expected values of Target", "5")
	c.wait(`$(".buffer.failed").getBoundingClientRect().top < $(".buffer").getBoundingClientRect().top`)
	c.screenshot("failed")
	c.paste(samplingShader)
	c.seePixel(148, 128, "255,255,255,255")
	var file bytes.Buffer
	check(t, png.Encode(&file, &image.NRGBA{Pix: []byte{10, 20, 30, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}))
	c.do(`drop("one.png", %s)`, base64.StdEncoding.EncodeToString(file.Bytes()))
	c.seePixel(148, 128, "10,20,30,255")
}

// TestATraceIsAccessible also takes the README's picture: trace-1440-light.
func TestATraceIsAccessible(t *testing.T) {
	c := newChromium(t)
	state := drawing("mandelbrot")
	state.Thread, state.Step = "150, 62", 161
	c.act(chromedp.EmulateViewport(1440, 860))
	c.open(fragment(t, state))
	c.view("DXIL") // the trace outlives a visit to another view
	c.view("Run")
	c.see("#source .line-value", "")
	for i, width := range []int64{1440, 390} {
		theme := []string{"light", "dark"}[i]
		c.act(chromedp.EmulateViewport(width, 860))
		c.preferTheme(theme)
		name := fmt.Sprintf("trace-%d-%s", width, theme)
		c.checkAccessibility(name)
		c.do(`(scrollTo(0, 1000), frame())`)
		c.screenshot(name)
	}
}
