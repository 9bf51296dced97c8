package intrinsic

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// upgradeMark names the metadata which says that a module from Clang 20 has today's operand order already.
const upgradeMark = "dxplay.upgraded"

// Upgrade moves the accumulator of dot4add from last, where Clang 20 has it, to first. Only !llvm.ident
// tells the two orders apart, so this must see each module before it is linked.
func Upgrade(m *ir.Module) error {
	var old, other bool
	for _, ident := range m.Named("llvm.ident") {
		text, _ := ident.At(0).AsString()
		if strings.Contains(text, "clang version 20.") {
			old = true
		} else if strings.Contains(text, "clang version") {
			other = true
		}
	}
	if !old || m.Named(upgradeMark) != nil || m.Named("dx.shaderModel") != nil {
		return nil
	}
	calls := unit.Calls(m, "llvm.dx.dot4add.i8packed", "llvm.dx.dot4add.u8packed")
	// Check reports a wrong signature.
	calls = slices.DeleteFunc(calls, func(call *ir.Value) bool { return !Of(call.Callee()).matches(call.Elem) })
	if other && len(calls) > 0 {
		return ir.Errorf(calls[0].Pos, "this module was linked from Clang 20's IR and another Clang's, which order the operands of dot4add differently: give dxplay the modules apart")
	}
	for _, call := range calls {
		call.SetOperands(call.Operand(2), call.Operand(0), call.Operand(1), call.Operand(3))
	}
	m.SetNamed(upgradeMark, m.Tuple())
	return nil
}
