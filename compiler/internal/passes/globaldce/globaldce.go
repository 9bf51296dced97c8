// Package globaldce is the pass globaldce.
package globaldce

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run removes the functions, variables and declarations that nothing visible needs.
func Run(u *unit.Unit) {
	m := u.Module
	live := make([]bool, m.NumConstantIDs())
	var work []*ir.Value
	markOperands := func(v *ir.Value) {
		for _, operand := range v.Operands() {
			if operand.Op >= ir.OpAggregate && operand.IsConstant() && !live[operand.ID] {
				live[operand.ID] = true
				work = append(work, operand)
			}
		}
	}
	described := transform.DescribedConstants(m)
	markRoot := func(g *ir.Global) {
		if described[&g.Value] || !g.IsDeclaration() && !transform.IsDiscardable(g) {
			live[g.ID] = true
			work = append(work, &g.Value)
		}
	}
	for _, g := range m.Globals {
		markRoot(g)
	}
	for _, f := range m.Functions {
		markRoot(&f.Global)
	}
	for len(work) > 0 {
		v := worklist.Pop(&work)
		if markOperands(v); v.Op == ir.OpFunction {
			for instruction := range v.Function().Instructions() {
				markOperands(instruction)
			}
		}
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return !live[g.ID] })
}
