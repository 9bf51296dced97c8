package container

import (
	"fmt"
	"math"
)

// This file has the RTS0 part: a header, a list of parameters, the body of each parameter, and a list of static
// samplers, tied together by offsets.

// A RootSignature is the RTS0 part. Its enumerations and flags are Direct3D 12's.
type RootSignature struct {
	// Version is 1, 2 or 3, for root signature 1.0, 1.1 or 1.2.
	Version    uint32
	Flags      uint32
	Parameters []RootParameter
	Samplers   []StaticSampler
	// NoSamplerOffset writes 0 as the offset of an empty list of samplers, as LLVM 21 does.
	NoSamplerOffset bool
}

// A RootParameter is one slot of a root signature.
type RootParameter struct {
	// Type is one of [RootTable] to [RootUAV].
	Type, Visibility uint32
	Ranges           []DescriptorRange // of a table
	Register, Space  uint32            // of the others
	Constants        uint32            // how many 32-bit values
	Flags            uint32            // of a CBV, SRV or UAV, from version 2
}

// Names spells the parameter's type and its visibility.
func (p RootParameter) Names() (kind, visibility string) {
	return rootParameterTypes.show(uint64(p.Type)), visibilities.show(uint64(p.Visibility))
}

// A DescriptorRange is a run of registers in a descriptor table.
type DescriptorRange struct {
	// Type is 0 SRV, 1 UAV, 2 CBV or 3 sampler.
	Type uint32
	// Count is 0xFFFFFFFF if unbounded.
	Count, Register, Space uint32
	Flags                  uint32 // from version 2
	// Offset counts descriptors from the table's start. 0xFFFFFFFF follows the range before.
	Offset uint32
}

// A StaticSampler is a sampler that the root signature itself defines.
type StaticSampler struct {
	Filter, AddressU, AddressV, AddressW   uint32
	MipLODBias                             float32
	MaxAnisotropy, Comparison, BorderColor uint32
	MinLOD, MaxLOD                         float32
	Register, Space, Visibility            uint32
	Flags                                  uint32 // from version 3
}

// The types of root parameter.
const (
	RootTable = iota
	RootConstants
	RootCBV
	RootSRV
	RootUAV
)

// The versions of a root signature, as the part numbers them.
const (
	RootSignature10 = iota + 1
	RootSignature11
	RootSignature12
)

const (
	rootParameterHeaderSize = 12
	oldestRangeSize         = 20
	oldestSamplerSize       = 52
)

const (
	rootVersions enum  = "1=1.0 1.1 1.2"
	rootFlags    flags = `AllowInputAssemblerInputLayout DenyVertexShaderRootAccess DenyHullShaderRootAccess
		DenyDomainShaderRootAccess DenyGeometryShaderRootAccess DenyPixelShaderRootAccess AllowStreamOutput
		LocalRootSignature DenyAmplificationShaderRootAccess DenyMeshShaderRootAccess
		CBVSRVUAVHeapDirectlyIndexed SamplerHeapDirectlyIndexed`
	rootParameterTypes enum  = "DescriptorTable Constants32Bit CBV SRV UAV"
	visibilities       enum  = "All Vertex Hull Domain Geometry Pixel Amplification Mesh"
	rangeTypes         enum  = "SRV UAV CBuffer Sampler"
	descriptorFlags    flags = "1=DATA_VOLATILE DATA_STATIC_WHILE_SET_AT_EXECUTE DATA_STATIC"
	rangeFlags               = "DESCRIPTORS_VOLATILE " + descriptorFlags + " 16=DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS"
	samplerFlags       flags = "SAMPLER_FLAG_UINT_BORDER_COLOR SAMPLER_FLAG_NON_NORMALIZED_COORDINATES"
	addressModes       enum  = "1=Wrap Mirror Clamp Border MirrorOnce"
	comparisons        enum  = "1=Never Less Equal LessEqual Greater NotEqual GreaterEqual Always"
	borderColors       enum  = "TransparentBlack OpaqueBlack OpaqueWhite OpaqueBlackUint OpaqueWhiteUint"
	filterShapes       enum  = `MinMagMipPoint MinMagPointMipLinear 4=MinPointMagLinearMipPoint
		MinPointMagMipLinear 0x10=MinLinearMagMipPoint MinLinearMagPointMipLinear 0x14=MinMagLinearMipPoint
		MinMagMipLinear 0x54=MinMagAnisotropicMipPoint Anisotropic`
)

// showFilter names a filter, whose low seven bits are its shape and whose next two its reduction.
func showFilter(n uint64) string {
	if shape, ok := filterShapes.name(n &^ 0x180); ok {
		return [...]string{"", "Comparison", "Minimum", "Maximum"}[n>>7] + shape
	}
	return hex.show(n)
}

// rootOffsets is where a root signature's pieces start.
type rootOffsets struct {
	parameters, samplers uint32
	bodies, ranges       []uint32 // by parameter
}

func (r *RootSignature) walk(c *codec) {
	at := new(rootOffsets)
	if c.writing {
		// Offsets come before what they point at, so write once to learn them, and then again.
		r.walkPieces(&codec{writing: true}, at)
		if r.NoSamplerOffset && len(r.Samplers) == 0 {
			at.samplers = 0
		}
	}
	r.walkPieces(c, at)
	store(c, &r.NoSamplerOffset, at.samplers == 0)
}

func (r *RootSignature) walkPieces(c *codec, at *rootOffsets) {
	formatted(c, "Version", &r.Version, rootVersions)
	if _, ok := rootVersions.name(uint64(r.Version)); !ok {
		c.failAt(0, "root signature version %d is not 1, 2 or 3", r.Version)
	}
	parameters := c.count("Parameter count", len(r.Parameters))
	number(c, "Parameter offset", &at.parameters)
	samplers := c.count("Sampler count", len(r.Samplers))
	number(c, "Sampler offset", &at.samplers)
	formatted(c, "Flags", &r.Flags, rootFlags)

	c.place(&at.parameters, parameters)
	list(c, &r.Parameters, parameters, rootParameterHeaderSize, func(i int, p *RootParameter) {
		if i == len(at.bodies) {
			at.bodies = append(at.bodies, 0)
			at.ranges = append(at.ranges, 0)
		}
		c.group("Parameter", func() {
			formatted(c, "Type", &p.Type, rootParameterTypes)
			formatted(c, "Visibility", &p.Visibility, visibilities)
			number(c, "Offset", &at.bodies[i])
		})
	})
	for i := range r.Parameters {
		p := &r.Parameters[i]
		c.place(&at.bodies[i], 1)
		c.group(rootParameterTypes.show(uint64(p.Type)), func() { p.walkBody(c, r.Version, &at.ranges[i]) })
	}
	c.place(&at.samplers, samplers)
	list(c, &r.Samplers, samplers, oldestSamplerSize, func(_ int, s *StaticSampler) {
		c.group("Static sampler", func() { s.walk(c, r.Version) })
	})
}

// place records where count items are about to be written, or goes there to read them.
func (c *codec) place(offset *uint32, count int) {
	if c.writing {
		*offset = uint32(c.pos)
	} else if count > 0 {
		c.seek(*offset)
	}
}

func (p *RootParameter) walkBody(c *codec, version uint32, rangesAt *uint32) {
	if p.Type == RootTable {
		count := c.count("Range count", len(p.Ranges))
		number(c, "Range offset", rangesAt)
		c.place(rangesAt, count)
		list(c, &p.Ranges, count, oldestRangeSize, func(_ int, r *DescriptorRange) {
			c.group("Range", func() { r.walk(c, version) })
		})
		return
	}
	if p.Type > RootUAV {
		c.failAt(c.pos, "root parameter type %d is unknown", p.Type)
	}
	number(c, "Register", &p.Register)
	number(c, "Space", &p.Space)
	if p.Type == RootConstants {
		number(c, "32-bit values", &p.Constants)
	} else if version >= RootSignature11 {
		formatted(c, "Flags", &p.Flags, descriptorFlags)
	}
}

func (r *DescriptorRange) walk(c *codec, version uint32) {
	formatted(c, "Type", &r.Type, rangeTypes)
	formatted(c, "Count", &r.Count, bounds)
	number(c, "Register", &r.Register)
	number(c, "Space", &r.Space)
	if version >= RootSignature11 {
		formatted(c, "Flags", &r.Flags, rangeFlags)
	}
	formatted(c, "Offset in table", &r.Offset, enum("0xffffffff=append"))
}

func (s *StaticSampler) walk(c *codec, version uint32) {
	formatted(c, "Filter", &s.Filter, formatterFunc(showFilter))
	formatted(c, "Address U", &s.AddressU, addressModes)
	formatted(c, "Address V", &s.AddressV, addressModes)
	formatted(c, "Address W", &s.AddressW, addressModes)
	c.float("Mip LOD bias", &s.MipLODBias)
	number(c, "Maximum anisotropy", &s.MaxAnisotropy)
	formatted(c, "Comparison", &s.Comparison, comparisons)
	formatted(c, "Border color", &s.BorderColor, borderColors)
	c.float("Minimum LOD", &s.MinLOD)
	c.float("Maximum LOD", &s.MaxLOD)
	number(c, "Register", &s.Register)
	number(c, "Space", &s.Space)
	formatted(c, "Visibility", &s.Visibility, visibilities)
	if version >= RootSignature12 {
		formatted(c, "Flags", &s.Flags, samplerFlags)
	}
}

func (c *codec) float(name string, v *float32) {
	store(c, v, math.Float32frombits(derived(c, name, math.Float32bits(*v), formatterFunc(func(n uint64) string {
		return fmt.Sprint(math.Float32frombits(uint32(n)))
	}))))
}
