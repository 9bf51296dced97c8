package transform

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// IsDiscardable reports whether g may go once nothing in its module uses it.
func IsDiscardable(g *ir.Global) bool {
	switch g.Linkage {
	case ir.Private, ir.Internal, ir.LinkOnce, ir.LinkOnceODR, ir.AvailableExternally:
		return !unit.IsEntry(&g.Value)
	}
	return false
}

// DescribedConstants finds the globals that named metadata lists, such as a cbuffer's members.
// Debug info does not count, or it would change the code.
func DescribedConstants(m *ir.Module) map[*ir.Value]bool {
	var roots []*ir.Metadata
	for _, named := range m.NamedMetadata {
		if !strings.HasPrefix(named.Name, "llvm.") {
			roots = append(roots, named.Operands...)
		}
	}
	described := map[*ir.Value]bool{}
	// A null operand counts as seen from the start.
	worklist.Flood(map[*ir.Metadata]bool{nil: true}, roots, func(md *ir.Metadata) []*ir.Metadata {
		v := md.Value
		for v != nil && v.IsConstantExpr() && v.NumOperands() > 0 {
			v = v.Operand(0)
		}
		if v != nil && !v.IsLiteral() {
			described[v] = true
		}
		return md.Operands
	})
	return described
}

// IsUnused reports whether nothing uses g, once the constants that only refer to it are dropped.
func IsUnused(g *ir.Global) bool {
	g.DropDeadConstantUsers()
	return !g.HasUses()
}
