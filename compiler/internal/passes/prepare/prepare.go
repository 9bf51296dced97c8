// Package prepare is the pass dxil-prepare. It leaves only what LLVM 3.7 can say.
//
//	%p = getelementptr inbounds nuw [8 x float], ptr %table, i32 0, i32 %i
//	%x = load float, ptr %p
//	%y = fneg float %x
//
// becomes
//
//	%p = getelementptr inbounds [8 x float], [8 x float]* %table, i32 0, i32 %i
//	%x = load float, float* %p
//	%y = fsub float -0.000000e+00, %x
//
// DXIL was frozen at LLVM 3.7, and drivers read it with that version's reader. It knows no opaque pointers, fneg,
// freeze or poison, and few of today's flags and attributes. Package llvm37 does the conversion.
package prepare

import (
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/llvm37"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// Run converts the module, and then does what can be done only once pointers have types.
func Run(u *unit.Unit) {
	llvm37.Downgrade(u)
	debuginfo.ForgetNewTypes(u.Module)
	if u.IsDXIL {
		checkEdits(u)
	}
	if !u.IsLibrary() {
		dropResourceGlobals(u)
	} else if !u.IsDXIL {
		finishLibrary(u)
	}
}
