// Package simplifycfg is the pass simplifycfg.
package simplifycfg

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform"
)

// Run removes unreachable blocks and branches whose way is known, and joins blocks that
// always run together. Empty blocks between branches stay, since they decide where threads reconverge.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		transform.SimplifyCFG(f)
	}
}
