// Package signatures is the pass dxil-signatures. It names a vertex or pixel shader's inputs and outputs, and reads
// and writes them a component at a time.
//
//	%uv = call <2 x float> @llvm.dx.load.input.v2f32(i32 0, i32 0, i8 0, i32 poison)
//
// becomes
//
//	%u = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)
//	%v = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)
//
// Stages pass data in registers of four components. A signature lists what a shader keeps in them, each element
// with a semantic such as TEXCOORD0, by which the runtime matches one stage to the next. The pass runs early, since
// Clang 22 tells its elements apart only by the order of their calls. The work is in internal/signature, because
// dxil-op-lower and dxil-translate-metadata share it.
package signatures

import (
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// Run lowers the inputs and outputs of each entry point.
func Run(u *unit.Unit) { signature.Lower(u) }
