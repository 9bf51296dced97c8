package alone

import (
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The masks of llvm.is.fpclass for which DXIL has an operation.
const (
	anyNaN      = 0x003
	anyInfinite = 0x204
	anyFinite   = 0x1f8
	anyNormal   = 0x108
)

var classTests = map[uint64]string{
	anyNaN:      "llvm.dx.isnan",
	anyInfinite: "llvm.dx.isinf",
	anyFinite:   "llvm.dx.isfinite",
	anyNormal:   "llvm.dx.isnormal",
}

// NameFloatClasses makes llvm.is.fpclass use DXIL's tests where the target has them. The default pipeline tests the
// bits, which every driver can: dxil-spirv lacks IsNormal.
func NameFloatClasses(u *unit.Unit) {
	m := u.Module
	for _, call := range unit.Calls(m, "llvm.is.fpclass") {
		value := call.Operand(0)
		mask := call.Operand(1)
		scalar := value.Type.Scalar()
		canTest := scalar == m.F32 || scalar == m.F16 && u.ClassifiesHalves()
		if canTest && mask.Op == ir.OpInt && classTests[mask.Bits] != "" {
			b := ir.Before(call)
			call.ReplaceWith(b.CallIntrinsic(classTests[mask.Bits], call.Type, value))
		}
	}
}
