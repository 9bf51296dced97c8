// Package striphints is the pass dxil-strip-hints.
package striphints

import (
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/passes/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
)

// Run is the pass.
func Run(u *unit.Unit) {
	debuginfo.Normalize(u.Module)
	intrinsic.DropHints(u.Module)
}
