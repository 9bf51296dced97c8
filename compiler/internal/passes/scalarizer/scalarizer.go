// Package scalarizer is the pass scalarizer. It splits each operation on a vector, array or struct into
// one for each scalar, called a lane.
//
//	%s = fadd <2 x float> <float 1.0, float 2.0>, %v
//	%y = extractelement <2 x float> %s, i32 1
//
// becomes, where %1 and %2 are the lanes of %v,
//
//	%3 = fadd float 1.0, %1
//	%y = fadd float 2.0, %2
//
// DXIL computes on scalars, as each thread of a GPU does. The lanes that nothing reads are left for dce.
package scalarizer

import (
	"github.com/dxplay/dxplay/compiler/internal/transform/scalarize"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// Run scalarizes each function.
func Run(u *unit.Unit) { scalarize.Module(u.Module) }
