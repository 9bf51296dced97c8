package model

import (
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

const wrapped = `define void @f() {
  %a = call i32 @g(
      i32 0,
      i32 1)

    %dead = add i32 1, 2
  ; a comment
  ret void
}
`

func TestInstructionStarts(t *testing.T) {
	expect(t, "starts", instructionStarts(wrapped), []int{1, 2, 2, 2, 5, 6, 7, 8, 9})
	expect(t, "lines of the call", instructionLines(wrapped, 3), []int{2, 3, 4})
	expect(t, "lines past the end", len(instructionLines(wrapped, 10)), 0)
}

func TestPairsColourWholeInstructionsOfOneFile(t *testing.T) {
	input, output := pairLines("a.ll", wrapped, []playground.Origin{
		{Line: 2, File: "a.ll", InputLine: 8},
		{Line: 3, File: "library.ll", InputLine: 6},
		{Line: 4, File: "a.ll", InputLine: 2},
		{Line: 5, File: "a.ll", InputLine: 3},
		{Line: 6, File: "a.ll", InputLine: 99},
	})
	expect(t, "input", input, []byte{0, 1, 1, 1, 0, 0, 0, 2, 0})
	expect(t, "output", output, []byte{0, 2, 0, 1, 1})
}

// colourOf returns the colour of the first line that holds a piece.
func colourOf(c Colours, text, piece string) byte {
	if line := lineOf(text, piece); line <= len(c.ByLine) {
		return c.ByLine[line-1]
	}
	return 0
}

func TestColoursFollowEditsFilesAndViews(t *testing.T) {
	b := openTab(memory{}, "")
	b.OpenExample("linking")
	b.wait()
	pair := func(input, output string) (byte, byte) {
		return colourOf(b.Source().Colours, b.Source().Text, input), colourOf(b.DXIL().Colours, b.DXIL().Text, output)
	}
	expectPair := func(input, output string) {
		t.Helper()
		if left, right := pair(input, output); left == 0 || left != right {
			t.Errorf("%q has colour %d, and %q has %d", input, left, output, right)
		}
	}
	expectPair("store i32", "call void @dx.op.rawBufferStore")
	b.EditSource("\n\n" + b.Source().Text)
	b.wait()
	expectPair("store i32", "call void @dx.op.rawBufferStore")

	b.ShowFile("hash.ll")
	b.wait()
	expectPair("40503", "40503")
	_, store := pair("", "call void @dx.op.rawBufferStore")
	expect(t, "colour of what came from the other file", store, byte(0))

	before := b.Source().Colours
	b.EditSource("oops\n" + b.Source().Text)
	b.wait()
	expect(t, "colours while the text does not parse", b.Source().Colours, before)
	b.OpenView(HexView)
	b.wait()
	expect(t, "colours with no DXIL beside them", len(b.Source().Colours.ByLine), 0)
}

func TestTargetIsResolvedInEveryView(t *testing.T) {
	b := openTab(memory{}, "")
	b.OpenView(HexView)
	b.edit("shadermodel6.6", "shadermodel6.2")
	b.wait()
	expect(t, "shader model", b.Resolved()["shader-model"], "6.2")
	expect(t, "stage", b.Resolved()["stage"], "compute")
}

func TestHLSLStaysWithItsExample(t *testing.T) {
	b := openTab(memory{}, "")
	b.EditSource(strings.ReplaceAll(b.Source().Text, "\n", "\r\n") + "; mine")
	expectText(t, b.HLSL(), "id.x * id.x")
	b.EditSource("; ModuleID = 'mine.hlsl'\n")
	expect(t, "HLSL of other IR", b.HLSL(), "")
}
