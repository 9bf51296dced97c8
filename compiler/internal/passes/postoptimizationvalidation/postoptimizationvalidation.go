// Package postoptimizationvalidation is the pass dxil-post-optimization-validation.
package postoptimizationvalidation

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run refuses two resources that share a register.
func Run(u *unit.Unit) {
	m := u.Module
	ranges, _ := resource.ExplicitRanges(m)
	for i := 1; i < len(ranges); i++ {
		// Sorted by their starts, ranges overlap only if two neighbours do.
		if a, b := ranges[i-1], ranges[i]; a.Class == b.Class && a.Space == b.Space && b.LowerBound <= a.UpperBound() {
			name := func(r *dxil.Resource) string { return cmp.Or(r.Name, "(unnamed)") }
			panic(ir.Errorf(b.Pos, "resource %s at register %d overlaps %s at register %d in space %d", name(b), b.LowerBound, name(a), a.LowerBound, a.Space).
				WithNote(a.Pos, "%v is bound here", a))
		}
	}
}
