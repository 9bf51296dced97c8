// Package sroa is the pass sroa, scalar replacement of aggregates. It cuts local variables into
// scalars, and keeps those in registers.
//
//	%pair = alloca { i32, float }
//	%second = getelementptr i8, ptr %pair, i32 4
//	store float %x, ptr %second
//	%y = load float, ptr %second
//	ret float %y
//
// becomes
//
//	ret float %x
//
// Unoptimized IR keeps every variable in memory, handles and pointers too, which DXIL cannot do.
// A variable that is indexed at run time stays, for dxil-flatten-arrays. If it holds handles or pointers,
// its accesses become selects instead. Variables also stay where their phis would be far larger than the code,
// as when each of a thousand cases of a switch stores one of its own.
//
// The work is in transform.SplitLocals, since loop-unroll needs it too.
package sroa

import (
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// Run runs the pass.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		transform.SplitLocals(f)
	}
}
