package alone

import (
	"math"

	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Where the elements of a root signature hold what CheckRootSignatures reads.
const (
	descriptorRegisterAt = 2
	samplerComparisonAt  = 7
	samplerRegisterAt    = 11
)

// CheckRootSignatures refuses what LLVM does and Microsoft's validator overlooks: a root signature of no function,
// the last register, and an unknown comparison in a sampler that does not compare.
func CheckRootSignatures(u *unit.Unit) {
	for _, node := range u.Module.Named(unit.RootSignatureList) {
		if node.Len() > 1 && node.At(0) == nil && !u.IsRootSignature {
			ir.Fail(node.Pos, "the function of this root signature is null")
		}
		elements := node.At(1)
		for i := range elements.Len() {
			checkElement(elements.At(i))
		}
	}
}

func checkElement(element *ir.Metadata) {
	const lastComparison = 8
	kind, _ := element.At(0).AsString()
	number := func(i int) uint32 {
		n, _ := element.At(i).AsInt()
		return uint32(n)
	}
	var register uint32
	switch kind {
	case "RootCBV", "RootSRV", "RootUAV":
		register = number(descriptorRegisterAt)
	case "StaticSampler":
		register = number(samplerRegisterAt)
		if number(samplerComparisonAt) > lastComparison {
			ir.Fail(element.Pos, "comparison function %d is not one of 0 to %d", number(samplerComparisonAt), lastComparison)
		}
	}
	if register == math.MaxUint32 {
		ir.Fail(element.Pos, "a %s cannot have the register %d", kind, register)
	}
}
