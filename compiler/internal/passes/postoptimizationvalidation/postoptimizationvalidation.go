// Package postoptimizationvalidation is the pass dxil-post-optimization-validation. It changes nothing, but refuses
// resources whose registers overlap, and counters that go both ways. With HANDLE for a UAV's type,
//
//	%a = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 4, i32 %i, ptr @a.name)
//	%b = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @b.name)
//
// becomes
//
//	error: resource b at register 3 overlaps a at register 2 in space 0
//
// DXIL gives each register to one resource. HLSL may declare two at one register if a shader uses only one of them,
// so the check must wait until the dead code is gone.
package postoptimizationvalidation

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run refuses two resources that share a register, and a counter that goes both ways.
func Run(u *unit.Unit) {
	ranges, rangeOf := resource.ExplicitRanges(u.Module)
	checkCounters(u.Module, rangeOf)
	if len(u.Entries()) > 0 || !u.KeepsUnused {
		checkOverlaps(ranges)
		return
	}
	// With no entry point the functions never meet, so each may have its own idea of a register.
	inFunction := map[*ir.Function][]*dxil.Resource{}
	for _, call := range unit.Calls(u.Module, resource.FromBinding) {
		inFunction[call.Block.Func] = append(inFunction[call.Block.Func], rangeOf[call])
	}
	for f := range u.Module.Definitions() {
		own := inFunction[f]
		slices.SortStableFunc(own, resource.CompareRanges)
		checkOverlaps(slices.Compact(own))
	}
}

// checkOverlaps takes sorted ranges.
func checkOverlaps(ranges []*dxil.Resource) {
	for i := 1; i < len(ranges); i++ {
		// Sorted by their starts, ranges overlap only if two neighbours do.
		a, b := ranges[i-1], ranges[i]
		if a.Class == b.Class && a.Space == b.Space && b.LowerBound <= a.UpperBound() {
			name := func(r *dxil.Resource) string { return cmp.Or(r.Name, "(unnamed)") }
			panic(ir.Errorf(b.Pos, "resource %s at register %d overlaps %s at register %d in space %d", name(b), b.LowerBound, name(a), a.LowerBound, a.Space).
				WithNote(a.Pos, "%v is bound here", a))
		}
	}
}
