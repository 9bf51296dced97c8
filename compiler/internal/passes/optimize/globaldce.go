package optimize

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// GlobalDCE removes the functions, variables and declarations that nothing visible needs.
func GlobalDCE(m *ir.Module) {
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
	described := describedConstants(m)
	markRoot := func(g *ir.Global) {
		if described[&g.Value] || !g.IsDeclaration() && !isDiscardable(g) {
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
		v := pop(&work)
		if markOperands(v); v.Op == ir.OpFunction {
			for instruction := range v.Function().Instructions() {
				markOperands(instruction)
			}
		}
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return !live[g.ID] })
}

func isEntryPoint(v *ir.Value) bool { return v.Attrs().OfFunction().Has("hlsl.shader") }

func isDiscardable(g *ir.Global) bool {
	switch g.Linkage {
	case ir.Private, ir.Internal, ir.LinkOnce, ir.LinkOnceODR, ir.AvailableExternally:
		return !isEntryPoint(&g.Value)
	}
	return false
}

// describedConstants finds the globals that named metadata lists, such as a cbuffer's members.
// Debug info does not count, or it would change the code.
func describedConstants(m *ir.Module) map[*ir.Value]bool {
	var work []*ir.Metadata
	for _, named := range m.NamedMetadata {
		if !strings.HasPrefix(named.Name, "llvm.") {
			work = append(work, named.Operands...)
		}
	}
	described, seen := map[*ir.Value]bool{}, make([]bool, m.NumMetadataIDs())
	for len(work) > 0 {
		md := pop(&work)
		if md == nil || seen[md.ID] {
			continue
		}
		seen[md.ID] = true
		work = append(work, md.Operands...)
		v := md.Value
		for v != nil && v.IsConstantExpr() && v.NumOperands() > 0 {
			v = v.Operand(0)
		}
		if v != nil && !isLiteral(v) {
			described[v] = true
		}
	}
	return described
}
