package library

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// annotateFunctions gives each function's result and parameters their directions in !dx.typeAnnotations.
// The validator does without, but DXC's linker does not.
func annotateFunctions(m *ir.Module) {
	const ofFunctions, in, out, inOut = 1, 0, 1, 2
	going := func(direction int) *ir.Metadata { return m.Tuple(m.IntMetadata(direction), m.Tuple(), m.Tuple()) }
	list := []*ir.Metadata{m.IntMetadata(ofFunctions)}
	for _, f := range m.Functions {
		if f.IsIntrinsic() || dxil.IsOpFunction(f) {
			continue
		}
		directions := []*ir.Metadata{going(out)}
		for _, param := range f.Params {
			if param.Type.IsPointer() {
				directions = append(directions, going(inOut))
			} else {
				directions = append(directions, going(in))
			}
		}
		list = append(list, m.ValueMetadata(&f.Value), m.Tuple(directions...))
	}
	if len(list) > 1 {
		m.SetNamed("dx.typeAnnotations", m.Tuple(list...))
	}
}
