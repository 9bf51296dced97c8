package loopunroll

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxInputs bounds the search through what a value is computed from.
const maxInputs = 256

// wantsConstant reports whether DXIL is better served if unrolling makes an operand of v constant.
func wantsConstant(v *ir.Value) bool {
	if v.Op == ir.OpSelect {
		return v.Type.Kind == ir.KindTarget && !dependsOnInput(v.Operand(0))
	}
	offset := texelOffset(v)
	return offset != nil && !offset.IsConstant() && !dependsOnInput(offset)
}

// anyWantsConstant reports whether a loop is worth unrolling.
func anyWantsConstant(blocks ir.BlockSet) bool {
	for b := range blocks {
		for v := range b.Instructions() {
			if wantsConstant(v) {
				return true
			}
		}
	}
	return false
}

// texelOffset returns the offset of a sample or a texture load, or nil. It must be constant before
// shader model 6.7, and takes an optional feature from then on. That of a gather may vary.
func texelOffset(v *ir.Value) *ir.Value {
	name, isResource := strings.CutPrefix(v.Callee().IntrinsicName(), "llvm.dx.resource.")
	if !isResource || !strings.HasPrefix(name, "sample") && name != "load.level" && name != "load.ms" {
		return nil
	}
	for i := v.NumArgs() - 1; i >= 0; i-- {
		if v.Operand(i).Type.Scalar().IsInt() {
			return v.Operand(i)
		}
	}
	return nil
}

// dependsOnInput reports whether v is seen to come from something that only a run can know.
func dependsOnInput(v *ir.Value) bool {
	seen := map[*ir.Value]bool{v: true}
	work := []*ir.Value{v}
	for len(work) > 0 && len(seen) < maxInputs {
		next := worklist.Pop(&work)
		if callee := next.Callee(); callee != nil && (!callee.IsIntrinsic() || strings.HasPrefix(callee.Name, "llvm.dx.")) {
			return true
		}
		for _, operand := range next.Operands() {
			if operand.IsInstruction() && !seen[operand] {
				seen[operand] = true
				work = append(work, operand)
			}
		}
	}
	return false
}
