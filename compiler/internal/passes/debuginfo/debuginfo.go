// Package debuginfo is the pass dxil-debug-info.
package debuginfo

import (
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
)

// Run gives debug info LLVM 3.7's form, or strips it if the user chose so.
func Run(u *unit.Unit) {
	if u.Options.IsOn("strip-debug") {
		debuginfo.Strip(u.Module)
	} else {
		debuginfo.Lower(u.Module)
	}
}
