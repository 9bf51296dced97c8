package parts

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/container"
)

// signature gives the ISG1, OSG1 or PSG1 part.
func signature(p *dxil.Program, d dxil.Direction) *container.Signature {
	entry := p.Main()
	isInput := d == dxil.In || d == dxil.Patch && entry.Stage == dxil.Domain
	part := &container.Signature{Unpadded: !p.Rules().AtLeast(1, 7)}
	for _, e := range entry.Signature(d) {
		row := container.SignatureRow{
			Stream:        uint32(e.Stream),
			Name:          nameIndex(part, e),
			ComponentType: uint32(registerType(e.Type, p.Rules())),
			Register:      uint32(e.StartRow),
			Mask:          e.Mask(),
			UseMask:       useMask(e, isInput, p.Rules()),
		}
		if p.Flags&dxil.UseNativeLowPrecision == 0 {
			row.MinPrecision = minPrecisions[e.Type]
		}
		for i, index := range e.Indices {
			row.SemanticIndex, row.SystemValue = index, systemValue(e.Kind, entry.Tessellation.Domain, i)
			part.Rows = append(part.Rows, row)
			if e.Packed() {
				row.Register++
			}
		}
	}
	sortRows(part.Rows)
	return part
}

// nameIndex enters the element's name in the table. Equal names are stored once, except that validators before 1.7
// expect the user's own names to repeat.
func nameIndex(part *container.Signature, e *dxil.Element) int {
	name := e.SemanticName()
	if i := slices.Index(part.Names, name); i >= 0 && (!part.Unpadded || e.Kind != dxil.Arbitrary) {
		return i
	}
	part.Names = append(part.Names, name)
	return len(part.Names) - 1
}

// useMask gives the components that an input reads, or that an output does not write.
func useMask(e *dxil.Element, isInput bool, validator dxil.Version) uint8 {
	switch tracked := validator.AtLeast(1, 5); {
	case tracked && isInput:
		return e.InRegister(e.UsageMask)
	case tracked:
		return ^e.InRegister(e.UsageMask) & 15
	case isInput:
		return 0
	default:
		return ^e.Mask()
	}
}

// registerType gives a D3D_REGISTER_COMPONENT_TYPE.
func registerType(t dxil.ComponentType, validator dxil.Version) uint8 {
	if t == dxil.I1 && validator.AtLeast(1, 5) {
		t = dxil.U32
	}
	order := []dxil.ComponentType{dxil.U32, dxil.I32, dxil.F32, dxil.U16, dxil.I16, dxil.F16, dxil.U64, dxil.I64, dxil.F64}
	return uint8(slices.Index(order, t) + 1)
}

// minPrecisions gives the D3D_MIN_PRECISION of the types that have one.
var minPrecisions = map[dxil.ComponentType]uint32{dxil.F16: 1, dxil.I16: 4, dxil.U16: 5}

// systemValue gives the D3D_NAME of one row of an element.
func systemValue(kind dxil.SemanticKind, domain uint32, row int) uint32 {
	const quadEdge, triEdge, lineDetail, lineDensity = 11, 13, 15, 16
	if kind != dxil.SVTessFactor && kind != dxil.SVInsideTessFactor {
		return kind.SystemValue()
	}
	inside := uint32(kind - dxil.SVTessFactor)
	switch {
	case domain == dxil.DomainQuad:
		return quadEdge + inside
	case domain == dxil.DomainTri:
		return triEdge + inside
	case domain != dxil.DomainIsoline || inside == 1:
		return 0
	case row == 0:
		return lineDensity
	default:
		return lineDetail
	}
}
