package dxil

import (
	"fmt"
	"math"
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// ResourceClass is the kind of register that a resource is bound to.
type ResourceClass uint8

// The resource classes, in the order of !dx.resources.
const (
	SRV ResourceClass = iota
	UAV
	CBV
	Sampler
)

func (c ResourceClass) String() string { return nameOf([]string{"SRV", "UAV", "CBV", "Sampler"}, c) }

// Letter gives the letter of the class's registers in HLSL: t, u, b or s.
func (c ResourceClass) Letter() string { return nameOf([]string{"t", "u", "b", "s"}, c) }

// nameOf gives an enumerator's name, or its number where it has none.
func nameOf[T ~uint8](names []string, value T) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}

// ResourceKind is the shape of a resource.
type ResourceKind uint8

// The resource kinds.
const (
	InvalidKind ResourceKind = iota
	Texture1D
	Texture2D
	Texture2DMS
	Texture3D
	TextureCube
	Texture1DArray
	Texture2DArray
	Texture2DMSArray
	TextureCubeArray
	TypedBuffer
	RawBuffer
	StructuredBuffer
	CBuffer
	SamplerState
	TBuffer
	AccelerationStructure
	FeedbackTexture2D
	FeedbackTexture2DArray
)

var resourceKindNames = []string{
	"Invalid", "Texture1D", "Texture2D", "Texture2DMS", "Texture3D", "TextureCube", "Texture1DArray", "Texture2DArray",
	"Texture2DMSArray", "TextureCubeArray", "TypedBuffer", "RawBuffer", "StructuredBuffer", "CBuffer", "Sampler",
	"TBuffer", "RTAccelerationStructure", "FeedbackTexture2D", "FeedbackTexture2DArray",
}

func (k ResourceKind) String() string { return nameOf(resourceKindNames, k) }

// IsTexture reports whether k is a texture other than a feedback texture.
func (k ResourceKind) IsTexture() bool { return Texture1D <= k && k <= TextureCubeArray }

// IsTyped reports whether the elements have a format: textures and typed buffers.
func (k ResourceKind) IsTyped() bool { return k.IsTexture() || k == TypedBuffer }

// IsMultisampled reports whether k is a multisampled texture or an array of them.
func (k ResourceKind) IsMultisampled() bool { return k == Texture2DMS || k == Texture2DMSArray }

// IsCube reports whether k is a cube texture or an array of them.
func (k ResourceKind) IsCube() bool { return k == TextureCube || k == TextureCubeArray }

// IsFeedback reports whether k is a sampler feedback texture or an array of them.
func (k ResourceKind) IsFeedback() bool { return k == FeedbackTexture2D || k == FeedbackTexture2DArray }

// Coordinates gives how many coordinates address an element, counting the layer of an array.
func (k ResourceKind) Coordinates() int {
	switch k {
	case Texture1D, TypedBuffer, RawBuffer, TBuffer:
		return 1
	case Texture2D, Texture2DMS, Texture1DArray, StructuredBuffer, FeedbackTexture2D:
		return 2
	case Texture3D, TextureCube, Texture2DArray, Texture2DMSArray, FeedbackTexture2DArray:
		return 3
	case TextureCubeArray:
		return 4
	default:
		return 0
	}
}

// Offsets gives how many texel offsets a load or a sample takes.
func (k ResourceKind) Offsets() int {
	switch k {
	case Texture1D, Texture1DArray:
		return 1
	case Texture2D, Texture2DMS, Texture2DArray, Texture2DMSArray, FeedbackTexture2D, FeedbackTexture2DArray:
		return 2
	case Texture3D:
		return 3
	default:
		return 0
	}
}

// ComponentType is the scalar type of a typed resource or of a signature element.
type ComponentType uint8

// The component types.
const (
	InvalidComponent ComponentType = iota
	I1
	I16
	U16
	I32
	U32
	I64
	U64
	F16
	F32
	F64
	SNormF16
	UNormF16
	SNormF32
	UNormF32
	SNormF64
	UNormF64
	PackedS8x32
	PackedU8x32
)

var componentNames = []string{
	"invalid", "i1", "i16", "u16", "i32", "u32", "i64", "u64", "f16", "f32", "f64",
	"snorm_f16", "unorm_f16", "snorm_f32", "unorm_f32", "snorm_f64", "unorm_f64", "p32i8", "p32u8",
}

func (t ComponentType) String() string { return nameOf(componentNames, t) }

// ComponentOf gives the component type of a scalar of 16, 32 or 64 bits, and InvalidComponent for any other type.
// LLVM's integers have no sign, so the caller says which to take.
func ComponentOf(scalar *ir.Type, signed bool) ComponentType {
	switch {
	case scalar.IsFloat():
		return map[int]ComponentType{16: F16, 32: F32, 64: F64}[scalar.Bits]
	case signed:
		return map[int]ComponentType{16: I16, 32: I32, 64: I64}[scalar.Bits]
	}
	return map[int]ComponentType{16: U16, 32: U32, 64: U64}[scalar.Bits]
}

// IsFloat reports whether t is a floating-point type, normalized or not.
func (t ComponentType) IsFloat() bool { return F16 <= t && t <= UNormF64 }

// Bits gives the width of a value of the type.
func (t ComponentType) Bits() int {
	switch t {
	case I1:
		return 1
	case I16, U16, F16, SNormF16, UNormF16:
		return 16
	case I64, U64, F64, SNormF64, UNormF64:
		return 64
	default:
		return 32
	}
}

// Properties is all that annotateHandle says about a resource.
type Properties struct {
	Class            ResourceClass
	Kind             ResourceKind
	ROV              bool
	GloballyCoherent bool
	ReorderCoherent  bool
	HasCounter       bool  // structured UAVs
	Comparison       bool  // samplers
	AlignLog2        uint8 // structured buffers; 0 is unknown

	Component   ComponentType // typed resources
	Components  uint8         // typed resources
	SampleCount uint32        // multisampled textures; 0 is unknown
	Stride      uint32        // structured buffers
	Size        uint32        // constant buffers, in bytes
	Feedback    uint32        // feedback textures: 0 for MinMip, 1 for MipRegionUsed
}

// Bits of the first word of the packed properties, above the kind.
const (
	alignShift                 = 8
	uavBit              uint32 = 1 << 12
	rovBit              uint32 = 1 << 13
	globallyCoherentBit uint32 = 1 << 14
	counterOrCompareBit uint32 = 1 << 15
	reorderCoherentBit  uint32 = 1 << 16
)

// pack gives the two words of a %dx.types.ResourceProperties.
func (p Properties) pack() (basic, detail uint32) {
	basic = uint32(p.Kind) | uint32(p.AlignLog2&15)<<alignShift | FlagIf(p.Class == UAV, uavBit) | FlagIf(p.ROV, rovBit) |
		FlagIf(p.GloballyCoherent, globallyCoherentBit) | FlagIf(p.HasCounter || p.Comparison, counterOrCompareBit) |
		FlagIf(p.ReorderCoherent, reorderCoherentBit)
	switch {
	case p.Kind.IsTyped():
		detail = uint32(p.Component) | uint32(p.Components)<<8 | p.SampleCount&0xFF<<16
	case p.Kind == StructuredBuffer:
		detail = p.Stride
	case p.Kind == CBuffer, p.Kind == TBuffer:
		detail = p.Size
	case p.Kind.IsFeedback():
		detail = p.Feedback
	}
	return basic, detail
}

// UnpackProperties is the inverse of Properties.pack.
func UnpackProperties(basic, detail uint32) Properties {
	p := Properties{
		Kind:             ResourceKind(basic),
		AlignLog2:        uint8(basic >> alignShift & 15),
		ROV:              basic&rovBit != 0,
		GloballyCoherent: basic&globallyCoherentBit != 0,
		ReorderCoherent:  basic&reorderCoherentBit != 0,
		HasCounter:       basic&counterOrCompareBit != 0,
	}
	switch {
	case p.Kind.IsTyped():
		p.Component = ComponentType(detail)
		p.Components = uint8(detail >> 8)
		p.SampleCount = detail >> 16 & 0xFF
	case p.Kind == StructuredBuffer:
		p.Stride = detail
	case p.Kind == CBuffer:
		p.Class, p.Size = CBV, detail
	case p.Kind == TBuffer:
		p.Size = detail
	case p.Kind == SamplerState:
		p.Class, p.Comparison, p.HasCounter = Sampler, p.HasCounter, false
	case p.Kind.IsFeedback():
		p.Feedback = detail
	}
	if basic&uavBit != 0 {
		p.Class = UAV
	}
	return p
}

// Unbounded is the Count of a range with no end. In a library it is also the Space and
// LowerBound of a resource that is not bound yet.
const Unbounded = math.MaxUint32

// Resource is a range of registers: one record of !dx.resources.
type Resource struct {
	Properties
	ID         uint32 // its place among the resources of its class
	Name       string // empty where reflection was stripped
	Space      uint32
	LowerBound uint32
	Count      uint32
	// Symbol is a constant pointer to the resource's HLSL type: a global (or a cast of one) in
	// libraries, and otherwise usually undef.
	Symbol   *ir.Value
	Atomic64 bool // a UAV that 64-bit atomics use
	Pos      ir.Pos
}

// HLSLType gives the type of one resource of the range, such as %"class.Texture2D<float>".
// It is nil if the symbol is not a typed pointer.
func (r *Resource) HLSLType() *ir.Type {
	if r.Symbol == nil || !r.Symbol.Type.IsPointer() || r.Symbol.Type.Elem == nil {
		return nil
	}
	t, _ := memory.ArrayElements(r.Symbol.Type.Elem)
	return t
}

// UpperBound gives the range's last register.
func (r *Resource) UpperBound() uint32 {
	if r.Count == Unbounded {
		return Unbounded
	}
	return r.LowerBound + r.Count - 1
}

// String names the resource for messages, as in `UAV "Out" (u0, space1)`.
func (r *Resource) String() string {
	text := r.Class.String()
	if r.Name != "" {
		text += " " + strconv.Quote(r.Name)
	}
	if r.LowerBound == Unbounded {
		return text
	}
	return fmt.Sprintf("%s (%s%d, space%d)", text, r.Class.Letter(), r.LowerBound, r.Space)
}
