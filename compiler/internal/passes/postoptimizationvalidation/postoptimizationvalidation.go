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
	"fmt"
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

// checkOverlaps takes sorted ranges. The first overlap is the error, and the next few are its notes.
func checkOverlaps(ranges []*dxil.Resource) {
	const maxNotes = 10
	var err *ir.Error
	var open []*dxil.Resource // the earlier ranges that reach as far as this one's start
	for _, r := range ranges {
		open = slices.DeleteFunc(open, func(earlier *dxil.Resource) bool {
			return earlier.Class != r.Class || earlier.Space != r.Space || earlier.UpperBound() < r.LowerBound
		})
		for _, earlier := range open {
			switch {
			case err == nil:
				err = ir.Errorf(r.Pos, "%s", describeOverlap(r, earlier)).WithNote(earlier.Pos, "%v is bound here", earlier)
			case len(err.Notes) < maxNotes:
				err = err.WithNote(r.Pos, "also, %s", describeOverlap(r, earlier))
			default:
				panic(err)
			}
		}
		open = append(open, r)
	}
	if err != nil {
		panic(err)
	}
}

func describeOverlap(later, earlier *dxil.Resource) string {
	return fmt.Sprintf("resource %s at register %d overlaps %s at register %d in space %d",
		cmp.Or(later.Name, "(unnamed)"), later.LowerBound, cmp.Or(earlier.Name, "(unnamed)"), earlier.LowerBound, earlier.Space)
}
