// Package dce is the pass dce.
package dce

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform"
)

// Run removes instructions that no effect depends on, cycles of phis too, and locals that are only written.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		transform.DCE(f)
	}
}
