package dxil

import (
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// This file reads and writes the nodes of !dx.subobjects. Each has a name, a kind, and the fields of that kind.

// A NamedField is a field with the name that a trailer gives it. Value is a pointer.
type NamedField struct {
	Name  string
	Value any
}

// HoldsRootSignature reports whether a subobject is a global or a local root signature.
func HoldsRootSignature(s *container.Subobject) bool {
	return s.Kind == container.GlobalRootSignature || s.Kind == container.LocalRootSignature
}

// SubobjectFields lists the fields of a subobject's kind in the order of its node. Each is a *uint32, a *string or
// a *[]string. It gives nil for a root signature, and for an unknown kind.
func SubobjectFields(s *container.Subobject) []NamedField {
	switch s.Kind {
	case container.StateObjectConfig:
		return []NamedField{{"flags", &s.Flags}}
	case container.SubobjectToExportsAssociation:
		return []NamedField{{"subobject", &s.Subobject}, {"export", &s.Exports}}
	case container.RaytracingShaderConfig:
		return []NamedField{{"maxPayloadSize", &s.MaxPayloadBytes}, {"maxAttributeSize", &s.MaxAttributeBytes}}
	case container.RaytracingPipelineConfig:
		return []NamedField{{"maxRecursionDepth", &s.MaxRecursionDepth}}
	case container.RaytracingPipelineConfig1:
		return []NamedField{{"maxRecursionDepth", &s.MaxRecursionDepth}, {"flags", &s.Flags}}
	case container.HitGroup:
		return []NamedField{{"type", &s.HitGroupType}, {"intersection", &s.Intersection}, {"anyHit", &s.AnyHit}, {"closestHit", &s.ClosestHit}}
	}
	return nil
}

func (p *Program) loadSubobject(t tuple) container.Subobject {
	s := container.Subobject{Name: t.string(0), Kind: t.u32(1)}
	fields := SubobjectFields(&s)
	if HoldsRootSignature(&s) {
		s.RootSignature = t.rootSignature(2)
	} else if fields == nil {
		t.expected(1, "a kind of subobject")
	}
	for i, field := range fields {
		p.loadFields(t, 2+i, field.Value)
	}
	return s
}

// SubobjectOperands gives the operands of a subobject's node.
func SubobjectOperands(m *ir.Module, s *container.Subobject) []*ir.Metadata {
	w := writer{&Program{Module: m}}
	operands := []*ir.Metadata{m.StringMetadata(s.Name), w.u32(s.Kind)}
	if HoldsRootSignature(s) {
		// The string is where DXC keeps the signature's source.
		return append(operands, rootSignatureNode(m, s.RootSignature), m.StringMetadata(""))
	}
	for _, field := range SubobjectFields(s) {
		operands = append(operands, w.field(field.Value))
	}
	return operands
}
