// Package signatures is the pass dxil-signatures.
package signatures

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/signature"
)

// Run is the pass.
func Run(u *unit.Unit) { signature.Lower(u) }
