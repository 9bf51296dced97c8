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
	var work []*ir.Metadata
	for _, named := range m.NamedMetadata {
		if !strings.HasPrefix(named.Name, "llvm.") {
			work = append(work, named.Operands...)
		}
	}
	described := map[*ir.Value]bool{}
	seen := make([]bool, m.NumMetadataIDs())
	for len(work) > 0 {
		md := worklist.Pop(&work)
		if md == nil || seen[md.ID] {
			continue
		}
		seen[md.ID] = true
		work = append(work, md.Operands...)
		v := md.Value
		for v != nil && v.IsConstantExpr() && v.NumOperands() > 0 {
			v = v.Operand(0)
		}
		if v != nil && !v.IsLiteral() {
			described[v] = true
		}
	}
	return described
}

// IsUnused reports whether nothing uses g, once the constants that only refer to it are dropped.
func IsUnused(g *ir.Global) bool {
	g.DropDeadConstantUsers()
	return !g.HasUses()
}
