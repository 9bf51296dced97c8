// Package pointermerges is the pass dxil-pointer-merges. It removes the phis, selects, comparisons and
// differences of pointers, by doing the same to their offsets.
//
//	%p = getelementptr float, ptr @table, i32 %i
//	%q = select i1 %c, ptr %p, ptr @table
//	%x = load float, ptr %q
//
// becomes
//
//	%index = select i1 %c, i32 %i, i32 0
//	%q = getelementptr [4 x i8], ptr @table, i32 %index
//	%x = load float, ptr %q
//
// Where the pointers lead to different variables or resources, each access is repeated for each of those,
// under a switch. DXIL has no pointer that is a value in its own right: each access must name what it
// touches. After this pass every pointer has one root, which the later passes rely on.
package pointermerges

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run runs the pass.
func Run(u *unit.Unit) {
	merges := memory.Merges{Wanted: (*ir.Type).IsPointer, Varying: resource.VaryingOperands}
	for f := range u.Module.Definitions() {
		merges.Remove(f)
		comparePointers(f)
	}
}
