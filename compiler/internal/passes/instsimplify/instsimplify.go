// Package instsimplify is the pass instsimplify.
package instsimplify

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform"
)

// Run folds constants, identities and branches whose way is known.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		transform.InstSimplify(f)
	}
}
