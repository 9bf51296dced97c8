package model

import "testing"

const litTest = `; RUN: split-file %s %t
; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.1-compute %t/root.ll
; RUN: opt -passes=print-dx-shader-flags %t/wide.ll
;--- root.ll
define void @f(float %x) {
  %r = call float @llvm.sqrt.f32(float %x)
  ret void
}
;--- wide.ll
define i64 @f(i64 %x) {
  %y = mul i64 %x, %x
  ret i64 %y
}
`

func TestPastedTestBringsItsOptionsAndTakesThemAway(t *testing.T) {
	b := openTab(memory{}, "")
	shader := b.Source().Text
	b.ShowLink(true)
	b.EditSource(litTest)
	b.wait()
	expect(t, "line", b.LitTest().Line, "0")
	expectText(t, b.DXIL().Text, "dx.op.unary")

	b.ChoosePart("2")
	b.wait()
	expect(t, "line", b.LitTest().Line, "1")
	expectText(t, b.LitTest().Printed, "64-Bit integer")

	// Neither an edit nor a link goes back to the first line.
	b.edit("mul", "add")
	b.wait()
	expect(t, "line after an edit", b.LitTest().Line, "1")
	expect(t, "line in a link", openTab(memory{}, b.Link().Fragment).LitTest().Line, "1")

	b.EditSource(shader)
	b.wait()
	expect(t, "passes", len(b.Options().Passes), 0)
	expect(t, "problems", len(b.Problems().List), 0)
}

func TestEmptiedFunctionIsNamed(t *testing.T) {
	b := openTab(memory{}, "")
	b.EditSource(`define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  ret void
}`)
	b.wait()
	expectText(t, b.LitTest().Emptied, "@main came out empty")
	b.KeepUnused()
	b.wait()
	expect(t, "note", b.LitTest().Emptied, "")
	expectText(t, b.DXIL().Text, "dx.op.threadId")
}
