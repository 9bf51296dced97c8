// Package datascalarization is the pass dxil-data-scalarization. It turns each load or store of a vector,
// array or struct into one for each scalar.
//
//	store <2 x float> %v, ptr %p
//
// becomes
//
//	%x = extractelement <2 x float> %v, i32 0
//	%p0 = getelementptr inbounds <2 x float>, ptr %p, i32 0, i32 0
//	store float %x, ptr %p0
//	%y = extractelement <2 x float> %v, i32 1
//	%p1 = getelementptr inbounds <2 x float>, ptr %p, i32 0, i32 1
//	store float %y, ptr %p1
//
// DXIL loads and stores only scalars. The variables keep their types here: dxil-flatten-arrays
// gives them new ones, by the scalars that are accessed.
package datascalarization

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run runs the pass.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		for v := range f.Instructions() {
			if (v.Op == ir.OpLoad || v.Op == ir.OpStore) && memory.AccessType(v).NumMembers() > 0 {
				memory.Split(v, func(*ir.Type) bool { return false })
			}
		}
	}
}
