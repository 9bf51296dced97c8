package llir

import (
	"cmp"
	"fmt"

	"github.com/llir/llvm/ir/types"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
)

// A HandleType is the type of a resource's handle. It serves wherever llir takes a type, as for a parameter.
type HandleType struct {
	name    string     // of the target type
	element types.Type // nil for a sampler
	numbers []int
	// dimensions is how many texel offsets a texture's operations take.
	dimensions int
}

// Flags describe a buffer or texture.
type Flags uint8

// ReadOnly is a resource in a t register, and the other flags add to it.
const (
	ReadOnly Flags = 0
	Writable Flags = 1 // it is in a u register
	Signed   Flags = 2 // the integers of a typed buffer or texture are signed
	Ordered  Flags = 4 // with Writable, it is a rasterizer-ordered view
)

func (f Flags) bit(flag Flags) int { return int(min(f&flag, 1)) }

// A TextureKind is the shape of a texture.
type TextureKind uint8

// The kinds of texture.
const (
	Texture1D        = TextureKind(dxil.Texture1D)
	Texture2D        = TextureKind(dxil.Texture2D)
	Texture3D        = TextureKind(dxil.Texture3D)
	TextureCube      = TextureKind(dxil.TextureCube)
	Texture1DArray   = TextureKind(dxil.Texture1DArray)
	Texture2DArray   = TextureKind(dxil.Texture2DArray)
	TextureCubeArray = TextureKind(dxil.TextureCubeArray)
)

// StructuredBuffer is HLSL's StructuredBuffer<element>, or RWStructuredBuffer<element>.
func StructuredBuffer(element types.Type, flags Flags) *HandleType {
	return &HandleType{name: "dx.RawBuffer", element: element, numbers: []int{flags.bit(Writable), flags.bit(Ordered)}}
}

// ByteAddressBuffer is HLSL's ByteAddressBuffer, or RWByteAddressBuffer.
func ByteAddressBuffer(flags Flags) *HandleType { return StructuredBuffer(types.I8, flags) }

// TypedBuffer is HLSL's Buffer<element>, or RWBuffer<element>. An element is a number or a vector of up to four.
func TypedBuffer(element types.Type, flags Flags) *HandleType {
	return &HandleType{name: "dx.TypedBuffer", element: element, numbers: []int{flags.bit(Writable), flags.bit(Ordered), flags.bit(Signed)}}
}

// Texture is one of HLSL's textures of element, which is a number or a vector of up to four.
func Texture(kind TextureKind, element types.Type, flags Flags) *HandleType {
	t := TypedBuffer(element, flags)
	t.name = "dx.Texture"
	t.numbers = append(t.numbers, int(kind))
	t.dimensions = cmp.Or(dxil.ResourceKind(kind).Offsets(), 3) // a cube has no offsets, but its intrinsics take three
	return t
}

// ConstantBuffer is a constant buffer that holds contents. Its members lie where the module's
// data layout puts them: HLSL's padding to rows of 16 bytes is not added.
func ConstantBuffer(contents *types.StructType) *HandleType {
	return &HandleType{name: "dx.CBuffer", element: contents}
}

// Sampler is HLSL's SamplerState.
func Sampler() *HandleType { return &HandleType{name: "dx.Sampler", numbers: []int{0}} }

// ComparisonSampler is HLSL's SamplerComparisonState.
func ComparisonSampler() *HandleType { return &HandleType{name: "dx.Sampler", numbers: []int{1}} }

// String returns the type as LLVM writes it, such as target("dx.RawBuffer", i32, 1, 0).
func (t *HandleType) String() string {
	text := fmt.Sprintf("target(%q", t.name)
	if t.element != nil {
		text += ", " + t.element.String()
	}
	for _, n := range t.numbers {
		text += fmt.Sprint(", ", n)
	}
	return text + ")"
}

// LLString is the same as String.
func (t *HandleType) LLString() string { return t.String() }

// Equal reports whether u is the same type of handle.
func (t *HandleType) Equal(u types.Type) bool {
	other, ok := u.(*HandleType)
	return ok && t.String() == other.String()
}

// Name is empty: a handle's type has no name.
func (t *HandleType) Name() string { return "" }

// SetName panics, since a handle's type cannot be a module's type definition.
func (t *HandleType) SetName(name string) {
	panic(fmt.Sprintf("llir: %v cannot be given the name %q", t, name))
}
