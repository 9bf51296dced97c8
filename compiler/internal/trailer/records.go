package trailer

import (
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// This file lists the fields of the one-line items, for both the reader and the writer.

// A field is a name=value on a line. value is a *uint16, *uint32 or *string, or a *[]string for a name that repeats.
type field struct {
	name  string
	value any
}

func versionFields(v *container.CompilerVersion) []field {
	return []field{{"major", &v.Major}, {"minor", &v.Minor}, {"flags", &v.Flags}, {"commits", &v.CommitCount}, {"text", &v.Strings}}
}

func isRootSignature(s *container.Subobject) bool {
	return s.Kind == container.GlobalRootSignature || s.Kind == container.LocalRootSignature
}

// subobjectFields lists them in the order of !dx.subobjects.
func subobjectFields(s *container.Subobject) []field {
	switch s.Kind {
	case container.StateObjectConfig:
		return []field{{"flags", &s.Flags}}
	case container.SubobjectToExportsAssociation:
		return []field{{"subobject", &s.Subobject}, {"export", &s.Exports}}
	case container.RaytracingShaderConfig:
		return []field{{"maxPayloadSize", &s.MaxPayloadBytes}, {"maxAttributeSize", &s.MaxAttributeBytes}}
	case container.RaytracingPipelineConfig:
		return []field{{"maxRecursionDepth", &s.MaxRecursionDepth}}
	case container.RaytracingPipelineConfig1:
		return []field{{"maxRecursionDepth", &s.MaxRecursionDepth}, {"flags", &s.Flags}}
	case container.HitGroup:
		return []field{{"type", &s.HitGroupType}, {"intersection", &s.Intersection}, {"anyHit", &s.AnyHit}, {"closestHit", &s.ClosestHit}}
	}
	return nil
}

// subobjectNode gives the operands of a subobject's node in !dx.subobjects.
func subobjectNode(m *ir.Module, s *container.Subobject) []*ir.Metadata {
	operands := []*ir.Metadata{m.StringMetadata(s.Name), m.IntMetadata(int(s.Kind))}
	if isRootSignature(s) {
		// The string is where DXC keeps the signature's source.
		return append(operands, m.Tuple(m.ValueMetadata(m.Bytes(string(s.RootSignature)))), m.StringMetadata(""))
	}
	for _, f := range subobjectFields(s) {
		switch value := f.value.(type) {
		case *uint32:
			operands = append(operands, m.IntMetadata(int(*value)))
		case *string:
			operands = append(operands, m.StringMetadata(*value))
		case *[]string:
			var list []*ir.Metadata
			for _, text := range *value {
				list = append(list, m.StringMetadata(text))
			}
			operands = append(operands, m.Tuple(list...))
		}
	}
	return operands
}
