// Package instsimplify is the pass instsimplify. It replaces each instruction whose result is already at hand,
// as a constant or another value, and each branch whose way is known.
//
//	%n = mul i32 2, 4
//	%c = icmp ult i32 %n, 16
//	br i1 %c, label %then, label %else
//
// becomes
//
//	br label %then
//
// DXIL needs constants where HLSL only needs expressions that come out constant: a texel offset, a barrier's
// mode, the index of a signature element. Unoptimized IR reaches them through arithmetic.
// The rules are in [ir.Simplify] and [transform.Simplify]. None makes a new instruction.
package instsimplify

import (
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// Run folds constants, identities and branches whose way is known.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		transform.InstSimplify(f)
	}
}
