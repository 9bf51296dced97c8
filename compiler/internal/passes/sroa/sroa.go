// Package sroa is the pass sroa.
package sroa

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform"
)

// Run puts locals in registers. Those indexed at run time stay in memory, unless they hold
// handles or pointers. It works in rounds, since freeing a pointer may free what it points to.
func Run(u *unit.Unit) {
	holders := transform.ReferenceHolders{}
	for f := range u.Module.Definitions() {
		transform.SplitLocals(f, holders)
	}
}
