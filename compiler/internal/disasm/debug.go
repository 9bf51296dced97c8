package disasm

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
)

// isDebugForm reports whether debug is the shader m with debug info added, as an ILDB part should be. A tool that
// patches the DXIL part leaves ILDB as it was, and printing that would show the wrong code.
func isDebugForm(debug, m *ir.Module) bool {
	c := comparer{}
	sameList := func(name string) bool { return slices.EqualFunc(debug.Named(name), m.Named(name), c.same) }
	return debug.Named("llvm.dbg.cu") != nil && trailer.Fingerprint(debug) == trailer.Fingerprint(m) &&
		sameList("dx.shaderModel") && sameList("dx.valver") && sameList("dx.viewIdState") && sameList("dx.entryPoints")
}

// A comparer holds the pairs of nodes that it has met, since nodes are shared and may form cycles.
type comparer map[[2]*ir.Metadata]bool

// same compares two nodes, ignoring what DXC strips from a resource in the DXIL part: its name and its variable.
func (c comparer) same(debug, stripped *ir.Metadata) bool {
	pair := [2]*ir.Metadata{debug, stripped}
	switch {
	case debug == nil || stripped == nil || debug.Kind != stripped.Kind:
		return debug == stripped
	case c[pair]:
		return true
	case debug.Kind == ir.MetadataString:
		return debug.Text == stripped.Text || stripped.Text == ""
	case debug.Kind == ir.MetadataValue:
		return sameConstant(debug.Value, stripped.Value)
	}
	c[pair] = true
	return slices.EqualFunc(debug.Operands, stripped.Operands, c.same)
}

func sameConstant(debug, stripped *ir.Value) bool {
	switch {
	case debug == nil || stripped == nil:
		return debug == stripped
	case stripped.Type.IsPointer():
		return stripped.IsUndefined() || debug.Name == stripped.Name
	case debug.Op != stripped.Op || debug.NumOperands() != stripped.NumOperands():
		return false
	}
	for i, element := range debug.Operands() {
		if element.Bits != stripped.Operand(i).Bits {
			return false
		}
	}
	return debug.Bits == stripped.Bits && debug.Bytes() == stripped.Bytes()
}
