// Package globaldce is the pass globaldce. It removes the functions, variables and declarations that
// nothing visible from outside needs.
//
//	@unused = internal global i32 0
//	declare float @llvm.sin.f32(float)
//	define void @main() { ret void }
//
// becomes
//
//	define void @main() { ret void }
//
// Clang emits every variable and resource of a source file, whichever entry point uses it. The validator
// refuses unused internal variables and unused declarations, and groupshared memory is scarce.
package globaldce

import (
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run marks all that the roots refer to, directly or not, and removes the other globals.
func Run(u *unit.Unit) {
	m := u.Module
	live := make([]bool, m.NumConstantIDs())
	var work []*ir.Value
	mark := func(v *ir.Value) {
		// The constants below OpAggregate are numbers and the like, which refer to nothing.
		if v.Op >= ir.OpAggregate && v.IsConstant() && !live[v.ID] {
			live[v.ID] = true
			work = append(work, v)
		}
	}
	described := transform.DescribedConstants(m)
	for _, g := range m.Symbols() {
		if described[&g.Value] || !g.IsDeclaration() && !transform.IsDiscardable(g) {
			mark(&g.Value)
		}
	}
	markOperands := func(v *ir.Value) {
		for _, operand := range v.Operands() {
			mark(operand)
		}
	}
	for len(work) > 0 {
		v := worklist.Pop(&work)
		markOperands(v)
		if v.Op == ir.OpFunction {
			for instruction := range v.Function().Instructions() {
				markOperands(instruction)
			}
		}
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return !live[g.ID] })
}
