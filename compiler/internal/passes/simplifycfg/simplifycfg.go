// Package simplifycfg is the pass simplifycfg. It removes unreachable blocks and branches whose way
// is known, and joins the blocks that always run together.
//
//	  br i1 true, label %then, label %else
//	then:
//	  ret i32 %x
//	else:
//	  ret i32 0
//
// becomes
//
//	ret i32 %x
//
// Inlining leaves chains of jumps, and dead arms that may hold what DXIL cannot express. Unlike LLVM's
// pass of this name, it keeps the empty blocks between branches, which decide where threads reconverge.
package simplifycfg

import (
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// Run simplifies the control flow of every function.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		transform.SimplifyCFG(f)
	}
}
