//go:build !js

package browsertest

import "testing"

func TestPastedRunLines(t *testing.T) {
	c := newChromium(t)
	c.open("")
	c.paste(`; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.1-compute %s | FileCheck %s
; RUN: opt -disable-output -passes='print<dxil-resources>' %s 2>&1 | FileCheck %s
define void @peek(i32 %i) {
  %h = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr null)
  %unused = call { i32, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", i32, 0, 0) %h, i32 %i, i32 0)
  ret void
}
`)
	c.see("#lit", "RUN line on line 1 are applied")
	c.see("#dxil", "dx.op.bufferLoad.i32")

	c.fill("RUN line", "1")
	c.see("#lit pre", "Lower Bound: 7")
	c.see("#dxil", "llvm.dx.resource.load.rawbuffer")

	c.fill("RUN line", "")
	c.see("#dxil", "dx.op.rawBufferLoad.i32")
}
