// Package scalarizer is the pass scalarizer. It splits each operation on a vector, array or struct into
// one for each scalar, called a lane.
//
//	%s = fadd <2 x float> %a, %b                   %s0 = fadd float %a0, %b0
//	%y = extractelement <2 x float> %s, i32 1  =>  %s1 = fadd float %a1, %b1
//	ret float %y                                   ret float %s1
//
// DXIL computes on scalars, as each thread of a GPU does. The lanes that nothing reads are left for dce.
package scalarizer

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform/scalarize"
)

// Run scalarizes each function.
func Run(u *unit.Unit) { scalarize.Module(u.Module) }
