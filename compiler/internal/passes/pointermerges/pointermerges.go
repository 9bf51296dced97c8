// Package pointermerges is the pass dxil-pointer-merges.
package pointermerges

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run removes phis, selects and comparisons of pointers.
func Run(u *unit.Unit) {
	m := u.Module
	merges := memory.Merges{Wanted: (*ir.Type).IsPointer, Varying: resource.VaryingOperands}
	for f := range m.Definitions() {
		merges.Remove(f)
		memory.ComparePointers(f)
	}
}
