// Package prepare is the pass dxil-prepare.
package prepare

import (
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/llvm37"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
)

// Run is the pass.
func Run(u *unit.Unit) {
	llvm37.Downgrade(u)
	debuginfo.ForgetNewTypes(u.Module)
	if u.IsDXIL {
		settleDXIL(u)
	}
	dropResourceGlobals(u)
	finishLibrary(u)
}
