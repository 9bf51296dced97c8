package model

import (
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

func openText(view, text string) *tab {
	files := []playground.File{{Name: "shader.ll", Data: []byte(text)}}
	return openState(permalink.State{Request: playground.Request{Files: files}, View: view})
}

func TestCompareWithKeptShader(t *testing.T) {
	b := openText(CompareView, exampleText("squares"))
	b.KeepShader()
	b.wait()
	expectText(t, b.Compare().Outcome.Text, "They are the same")

	b.edit("mul i32", "add i32")
	b.wait()
	expectText(t, b.Compare().Outcome.Text, "Squares[1] is 1 in A and 2 in B")
	b.SwapSides()
	b.wait()
	expectText(t, b.Source().Text, "mul i32")
	expectText(t, b.Compare().Outcome.Text, "Squares[1] is 2 in A and 1 in B")

	b = openState(b.snapshot())
	expectText(t, b.Compare().Outcome.Text, "Squares[1] is 2 in A and 1 in B")
	b.SwapSides()
	b.UseComparedData()
	b.wait()
	expect(t, "the view", b.View(), CompareView) // there is no data while the sides are compiled anew
	b.UseComparedData()
	expect(t, "the view", b.View(), RunView)
	expectText(t, b.snapshot().Pipeline, "Name: Squares")

	b.OpenView(CompareView)
	b.edit("add i32", "add i99")
	b.wait()
	expectText(t, b.Compare().Outcome.Text, "B did not compile: shader.ll:")
	expect(t, "the sections", len(b.Compare().Sections), 0)
}

// The baseline has no record of its own in the link but the one that says it is there.
func TestCompareWithDefaultOptions(t *testing.T) {
	b := openText(CompareView, exampleText("squares"))
	b.KeepOptions()
	b.set("sign", "unsigned")
	b.edit("mul i32", "add i32")
	b.wait()
	c := openState(b.snapshot()).Compare()
	expect(t, "the sides", []string{c.A, c.B}, []string{"shader.ll", "shader.ll -sign unsigned"})
	expect(t, "the first difference", c.Sections[c.Section].Name, "Parts")
}

func TestGraphOfSwitchAndLoop(t *testing.T) {
	b := openText(GraphView, `target triple = "dxil-pc-shadermodel6.6-library"
define void @first() {
  ret void
}
define void @f(i32 %n, i1 %again) {
  br label %"a: b"
"a: b":
  switch i32 %n, label %1 [
    i32 3, label %latch
    i32 -4, label %latch
  ]
latch:
  br i1 %again, label %"a: b", label %1
1:
  ret void
}
`)
	b.ChoosePass(inputKey)
	b.wait()
	g := b.Graph()
	expect(t, "the function", g.Function, "f")
	expect(t, "the blocks", g.Flow.Blocks, []FlowBlock{
		{"entry", "1 instruction", 2, 2}, {`"a: b"`, "1 instruction", 4, 8}, {"latch", "1 instruction", 10, 11}, {"1", "1 instruction", 13, 14},
	})
	expect(t, "the edges", g.Flow.Edges, []FlowEdge{
		{0, 1, "", false}, {1, 3, "default", false}, {1, 2, "3, -4", false}, {2, 1, "true", true}, {2, 3, "false", false},
	})
	b.ChooseBlock(2)
	expect(t, "the marks", b.Graph().Marks, []int{10, 11})
	expect(t, "the first of them", strings.Split(g.Text, "\n")[9], "latch:")
	b.MoveGraphCursor(6, "")
	expect(t, "the block", b.Graph().Block, 1)

	b.ChooseFunction("first")
	b.wait()
	expect(t, "the text", b.Graph().Text, "define void @first() {\n  ret void\n}")
}
