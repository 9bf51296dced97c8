package model

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/web/internal/service"
)

func (b *tab) pixel(buffer string, x, y int) []byte {
	p := b.buffer(buffer).Picture
	if p == nil {
		return nil
	}
	return p.Pixels[4*(y*p.Width+x):][:4]
}

// valueBeside returns what a trace shows beside the first line of the input that holds a piece.
func (b *tab) valueBeside(piece string) LineValue {
	line := lineOf(b.Source().Text, piece)
	values := b.Source().Values
	if i := slices.IndexFunc(values, func(v LineValue) bool { return v.Line == line }); i >= 0 {
		return values[i]
	}
	return LineValue{}
}

func TestAPictureFollowsTheConstantsAndTheIR(t *testing.T) {
	b := openRun("mandelbrot")
	view := b.buffer("View").Variables
	expect(t, "types", []string{view[0].Type, view[1].Type, view[2].Type}, []string{"float2", "float", "uint"})
	expect(t, "a pixel of the set", b.pixel("Image", 192, 128), []byte{0, 0, 0, 255})
	// The corner escapes at once, so t is the root of 1/64.
	expect(t, "the corner", b.ElementText("Image", 0), "0, 0, 0.3125, 1")
	b.fill(b.Run().Groups, "1")
	b.fill(view[2].Field, "4")
	expect(t, "the corner with fewer iterations", b.pixel("Image", 0, 0), []byte{64, 191, 255, 255})
	b.edit("float -0.75", "float -1.0")
	b.wait()
	expect(t, "the corner after an edit", b.pixel("Image", 0, 0), []byte{0, 191, 255, 255})
}

func TestPartsOfAPictureShowUntilTheRunEnds(t *testing.T) {
	b := openRun("squares")
	b.fill(b.buffer("Squares").Width, "4")
	expect(t, "pixel", b.pixel("Squares", 3, 1), []byte{49, 49, 49, 255})
	b.RunAgain()
	b.Settle()
	b.run.acceptPart(service.Ran{Percent: 50, Pictures: []service.Picture{{Buffer: "Squares", Width: 4, Height: 2, Pixels: make([]byte, 32)}}})
	expect(t, "outcome", b.Run().Outcome.Text, "Running… 50%")
	expect(t, "pixel during the run", b.pixel("Squares", 3, 1), []byte{0, 0, 0, 0})
	expect(t, "value during the run", b.ElementText("Squares", 7), "")
	b.wait()
	expect(t, "value", b.ElementText("Squares", 7), "49")
}

// copying copies the texel at (1, 0) of a texture to a buffer.
const copying = `target triple = "dxil-pc-shadermodel6.6-compute"
@in = private constant [3 x i8] c"In\00"
@out = private constant [4 x i8] c"Out\00"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @in)
  %out = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @out)
  %texel = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %in, <2 x i32> <i32 1, i32 0>)
  %value = load <4 x float>, ptr %texel
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <4 x float>, 1, 0) %out, i32 0)
  store <4 x float> %value, ptr %slot
  ret void
}
`

func TestADroppedPNGFillsATexture(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, &image.NRGBA{Pix: []byte{0, 0, 0, 0, 255, 0, 51, 255}, Stride: 8, Rect: image.Rect(0, 0, 2, 1)}); err != nil {
		t.Fatal(err)
	}
	b := openTab(memory{}, "")
	b.OpenFiles(pick("a.png", file.Bytes()), "")
	b.wait()
	expectText(t, b.Notice(), "has no texture")

	b = openTab(memory{}, "")
	b.EditSource(copying)
	b.OpenFiles(pick("a.png", file.Bytes()), "")
	b.ShowLink(true)
	b.wait()
	for _, shown := range []*tab{b, openTab(memory{}, b.Link().Fragment), b.browser.show(b.history)} {
		expectText(t, shown.values("Out"), "1 0 0.2 1 0")
		expect(t, "pixel", shown.pixel("In", 1, 0), []byte{255, 0, 51, 255})
	}
	b.OpenFiles(pick("a.jpg", []byte("\xFF\xD8")), "")
	expectText(t, b.Notice(), "not a PNG")
	b.OpenFiles(pick("b.png", file.Bytes()[:40]), TexturePurpose("In"))
	b.wait()
	expectText(t, b.Run().Outcome.Text, "the picture for In cannot be read")
	expect(t, "can be removed", b.buffer("In").HasPicture, true)
}

func TestTwoTabsDraw(t *testing.T) {
	b := openRun("triangle")
	b.fill(b.buffer("Pose").Variables[0].Field, "0")
	expect(t, "problems", len(b.Problems().List), 0)
	expect(t, "outside the triangle", b.pixel("Target", 0, 0), []byte{0, 0, 0, 0})
	if top := b.pixel("Target", 128, 34); top[0] < 250 || top[1] > 30 || top[3] != 255 {
		t.Errorf("the top corner is %v, and not red", top)
	}

	b.TraceWriter("Target", 0, 128*256+128)
	b.wait()
	expectText(t, b.valueBeside("%bright = ").Text, ", 1.0")
	b.ShowFile("triangle.ll")

	runs := b.calls["runner"]
	b.SetSecondView(SummaryView)
	b.ShowFile("shade.ll")
	b.wait()
	expect(t, "stage in Summary", b.Summary().Verdict.Summary.Stage, "pixel")
	expect(t, "runs after a change of tab", b.calls["runner"], runs)
	b.edit("COLOR0", "NORMAL0")
	b.wait()
	expectText(t, b.Run().Outcome.Text, "NORMAL0")
	b.edit("ret void", "ret")
	b.ShowFile("triangle.ll")
	b.wait()
	expect(t, "file at fault", b.Problems().List[0].File, "shade.ll")
}

func TestEachShaderOfADrawHasItsSemantics(t *testing.T) {
	b := openRun("triangle")
	b.ShowFile("shade.ll")
	b.edit("!dxplay.given.semantics", "; ")
	b.wait()
	expectText(t, b.Run().Outcome.Text, "TEXCOORD0")
	b.EditSemantic(false, 1, "COLOR")
	b.AcceptSemantics()
	b.wait()
	expect(t, "inputs", [][]string{b.state.Request.Inputs, b.state.SecondInputs}, [][]string{nil, {"float4 SV_Position", "COLOR"}})
	expectText(t, b.Run().Outcome.Text, "Ran")
}

func TestAPixelShaderNeedsNoSetUp(t *testing.T) {
	b := openRun("squares")
	b.EditSource(strings.Replace(exampleText("rings"), "!dxplay.given.semantics", "; ", 1))
	b.wait()
	expect(t, "semantics are a guess", b.Semantics().Proposed, true)
	expect(t, "the middle", b.pixel("Target", 128, 128), []byte{255, 255, 255, 255})
}

func TestAClickedPixelIsTraced(t *testing.T) {
	b := openRun("rings")
	runs := b.calls["runner"]
	b.TraceWriter("Target", 0, 128*256+148)
	b.wait()
	expect(t, "thread", b.Run().Trace.Thread, "148, 128")
	expect(t, "runs", b.calls["runner"], runs+1)
	expectText(t, b.valueBeside("%wave = ").Text, "-0.99")
	expect(t, "a vector of constants", b.valueBeside("%tint = ").Text, "1.0, 0.6, 0.2")
	expect(t, "the root", b.valueBeside("%light = ").Text, "nan")
	expect(t, "marked", b.buffer("Target").Marked, 128*256+148)
}

func TestStepsGoThroughALoopAndIntoALink(t *testing.T) {
	b := openRun("mandelbrot")
	b.fill(b.Run().Groups, "1")
	b.fill(b.buffer("View").Variables[0].Field, "2, 1") // with this span, c is (1, 0) at the corner
	b.fill(b.buffer("View").Variables[1].Field, "2")
	b.SetThread("0")
	b.wait()
	const next = "%x.next = "
	line := lineOf(b.Source().Text, next)
	expect(t, "at the end", b.valueBeside(next), LineValue{line, "5.0", 3, false})
	expect(t, "a vector", b.valueBeside("%c = ").Text, "1.0, 0.0")

	trace := b.Run().Trace
	b.StepToLine(trace.Listing.Values[slices.IndexFunc(trace.Listing.Values, func(v LineValue) bool { return v.Text == "5.0" })].Line)
	b.StepIteration(-1)
	b.ShowLink(true)
	b.wait()
	for _, shown := range []*tab{b, openTab(memory{}, b.Link().Fragment)} {
		trace = shown.Run().Trace
		expect(t, "in the second iteration", shown.valueBeside(next), LineValue{line, "2.0", 2, true})
		expect(t, "iteration and lanes", []any{trace.Run, trace.Runs, trace.Active.String()}, []any{2, 3, "0-31"})
	}
	b.Step(-1)
	b.SetSecondView(DXILView)
	b.wait()
	expect(t, "a step back", b.valueBeside(next), LineValue{line, "1.0", 1, false})
	expect(t, "the DXIL view has the values", []bool{b.Run().Trace.Listing.Text == "", len(b.DXIL().Values) > 0}, []bool{true, true})

	b.SetThread("8")
	b.wait()
	expect(t, "outside the dispatch", []any{b.Run().Trace.Steps, len(b.Source().Values)}, []any{0, 0})
	expectText(t, b.Run().Trace.Note+b.Run().Outcome.Text, "thread")
}

func TestACellThatNobodyWrote(t *testing.T) {
	b := openRun("squares")
	b.fill(b.buffer("Squares").Size, "9")
	b.TraceWriter("Squares", 0, 8)
	b.wait()
	expect(t, "note", b.Run().Trace.Note, "No thread wrote element 8 of Squares.")
}
