// Package rootsyntax prints and parses root signatures, versions 1.0 to 1.2, in HLSL's syntax:
//
//	CBV(b0), DescriptorTable(UAV(u0, numDescriptors=4))
//
// The parser takes a little more than HLSL does: a number may stand for any name, so that every value has a
// spelling. It checks syntax only, and leaves the values to the validator.
//
// words.go describes the clauses and their arguments once, as tables that both parse.go and format.go follow.
package rootsyntax

import (
	"math"
	"slices"

	"github.com/dxplay/dxplay/container"
)

// Versions names each version at the index that is its number in an RTS0 part.
var Versions = []string{1: "1.0", "1.1", "1.2"}

// A clause is a keyword with its arguments in parentheses. letter starts the names of its registers.
type clause struct {
	keyword string
	letter  byte
}

// isTable reports whether the clause is DescriptorTable, which has ranges in place of a register.
func (c clause) isTable() bool { return c.letter == 0 }

// The clauses. Those in lists are in the order of their types' numbers.
var (
	parameterClauses = []clause{{"DescriptorTable", 0}, {"RootConstants", 'b'}, {"CBV", 'b'}, {"SRV", 't'}, {"UAV", 'u'}}
	rangeClauses     = []clause{{"SRV", 't'}, {"UAV", 'u'}, {"CBV", 'b'}, {"Sampler", 's'}}
	samplerClause    = clause{"StaticSampler", 's'}
)

// A word is the name of one value or flag.
type word struct {
	name  string
	value uint32
}

// A vocabulary names the values of a field, or its bits.
type vocabulary struct {
	words   []word
	isFlags bool
}

// enumeration names consecutive values, from first on.
func enumeration(prefix string, first uint32, names ...string) vocabulary {
	var v vocabulary
	for i, name := range names {
		v.words = append(v.words, word{prefix + name, first + uint32(i)})
	}
	return v
}

// flags names bits, from bit 0. An empty name skips one.
func flags(names []string) vocabulary {
	v := vocabulary{isFlags: true}
	for bit, name := range names {
		if name != "" {
			v.words = append(v.words, word{name, 1 << bit})
		}
	}
	return v
}

// filterVocabulary names each D3D12_FILTER, which is a shape in the low seven bits and a reduction above them.
func filterVocabulary() vocabulary {
	const reductionShift = 7
	shapes := []word{
		{"MIN_MAG_MIP_POINT", 0}, {"MIN_MAG_POINT_MIP_LINEAR", 1}, {"MIN_POINT_MAG_LINEAR_MIP_POINT", 4}, {"MIN_POINT_MAG_MIP_LINEAR", 5},
		{"MIN_LINEAR_MAG_MIP_POINT", 0x10}, {"MIN_LINEAR_MAG_POINT_MIP_LINEAR", 0x11}, {"MIN_MAG_LINEAR_MIP_POINT", 0x14},
		{"MIN_MAG_MIP_LINEAR", 0x15}, {"MIN_MAG_ANISOTROPIC_MIP_POINT", 0x54}, {"ANISOTROPIC", anisotropic},
	}
	var v vocabulary
	for reduction, prefix := range []string{"FILTER_", "FILTER_COMPARISON_", "FILTER_MINIMUM_", "FILTER_MAXIMUM_"} {
		for _, shape := range shapes {
			v.words = append(v.words, word{prefix + shape.name, uint32(reduction)<<reductionShift | shape.value})
		}
	}
	return v
}

var (
	rootFlags = flags([]string{
		"ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT", "DENY_VERTEX_SHADER_ROOT_ACCESS", "DENY_HULL_SHADER_ROOT_ACCESS", "DENY_DOMAIN_SHADER_ROOT_ACCESS",
		"DENY_GEOMETRY_SHADER_ROOT_ACCESS", "DENY_PIXEL_SHADER_ROOT_ACCESS", "ALLOW_STREAM_OUTPUT", "LOCAL_ROOT_SIGNATURE",
		"DENY_AMPLIFICATION_SHADER_ROOT_ACCESS", "DENY_MESH_SHADER_ROOT_ACCESS", "CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED", "SAMPLER_HEAP_DIRECTLY_INDEXED",
	})
	descriptorFlags = flags([]string{1: "DATA_VOLATILE", "DATA_STATIC_WHILE_SET_AT_EXECUTE", "DATA_STATIC"})
	rangeFlags      = flags([]string{
		"DESCRIPTORS_VOLATILE", "DATA_VOLATILE", "DATA_STATIC_WHILE_SET_AT_EXECUTE", "DATA_STATIC",
		16: "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS",
	})
	samplerFlags = flags([]string{"UINT_BORDER_COLOR", "NON_NORMALIZED_COORDINATES"})

	counts       = enumeration("", math.MaxUint32, "unbounded")
	offsets      = enumeration("", appended, "DESCRIPTOR_RANGE_OFFSET_APPEND")
	visibilities = enumeration("SHADER_VISIBILITY_", 0, "ALL", "VERTEX", "HULL", "DOMAIN", "GEOMETRY", "PIXEL", "AMPLIFICATION", "MESH")
	filters      = filterVocabulary()
	addressModes = enumeration("TEXTURE_ADDRESS_", 1, "WRAP", "MIRROR", "CLAMP", "BORDER", "MIRROR_ONCE")
	comparisons  = enumeration("COMPARISON_", 1, "NEVER", "LESS", "EQUAL", "LESS_EQUAL", "GREATER", "NOT_EQUAL", "GREATER_EQUAL", "ALWAYS")
	borderColors = enumeration("STATIC_BORDER_COLOR_", 0, "TRANSPARENT_BLACK", "OPAQUE_BLACK", "OPAQUE_WHITE", "OPAQUE_BLACK_UINT", "OPAQUE_WHITE_UINT")
)

// What an argument is when it is left out.
const (
	appended      = math.MaxUint32
	anisotropic   = 0x55
	wrap          = 1
	maxAnisotropy = 16
	lessEqual     = 4
	opaqueWhite   = 2
)

// An argument is one name=value of a clause. Either number or float points at the field that holds its value.
type argument struct {
	name         string
	number       *uint32
	float        *float32
	vocabulary   vocabulary
	defaultValue float64
	required     bool
	since        uint32 // the first version that has it
}

func space(field *uint32) argument { return argument{name: "space", number: field} }

func visibility(field *uint32) argument {
	return argument{name: "visibility", number: field, vocabulary: visibilities}
}

func parameterArguments(p *container.RootParameter) []argument {
	common := []argument{space(&p.Space), visibility(&p.Visibility)}
	switch p.Type {
	case container.RootTable:
		return common[1:]
	case container.RootConstants:
		return slices.Insert(common, 0, argument{name: "num32BitConstants", number: &p.Constants, required: true})
	}
	return append(common, argument{name: "flags", number: &p.Flags, vocabulary: descriptorFlags, since: container.RootSignature11})
}

func rangeArguments(r *container.DescriptorRange) []argument {
	return []argument{
		{name: "numDescriptors", number: &r.Count, vocabulary: counts, defaultValue: 1},
		space(&r.Space),
		{name: "offset", number: &r.Offset, vocabulary: offsets, defaultValue: appended},
		{name: "flags", number: &r.Flags, vocabulary: rangeFlags, since: container.RootSignature11},
	}
}

func samplerArguments(s *container.StaticSampler) []argument {
	return []argument{
		{name: "filter", number: &s.Filter, vocabulary: filters, defaultValue: anisotropic},
		{name: "addressU", number: &s.AddressU, vocabulary: addressModes, defaultValue: wrap},
		{name: "addressV", number: &s.AddressV, vocabulary: addressModes, defaultValue: wrap},
		{name: "addressW", number: &s.AddressW, vocabulary: addressModes, defaultValue: wrap},
		{name: "mipLODBias", float: &s.MipLODBias},
		{name: "maxAnisotropy", number: &s.MaxAnisotropy, defaultValue: maxAnisotropy},
		{name: "comparisonFunc", number: &s.Comparison, vocabulary: comparisons, defaultValue: lessEqual},
		{name: "borderColor", number: &s.BorderColor, vocabulary: borderColors, defaultValue: opaqueWhite},
		{name: "minLOD", float: &s.MinLOD},
		{name: "maxLOD", float: &s.MaxLOD, defaultValue: math.MaxFloat32},
		space(&s.Space),
		visibility(&s.Visibility),
		{name: "flags", number: &s.Flags, vocabulary: samplerFlags, since: container.RootSignature12},
	}
}
