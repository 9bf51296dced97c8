// Package resource reads Clang's resource handles: what their types say, and which registers they are bound to.
//
// A resource is a buffer, texture or sampler that the application supplies. It is bound to a range of registers
// (several, for an array of resources) in a numbered space. Each class of resource has registers of its own.
package resource

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The intrinsics that passes look for by name.
const (
	Prefix          = "llvm.dx.resource."
	FromBinding     = Prefix + "handlefrombinding"
	FromImplicit    = Prefix + "handlefromimplicitbinding"
	FromHeap        = Prefix + "handlefromheap"
	GetPointer      = Prefix + "getpointer"
	GetBasePointer  = Prefix + "getbasepointer"
	LoadRawBuffer   = Prefix + "load.rawbuffer"
	NonUniformIndex = Prefix + "nonuniformindex"
	UpdateCounter   = Prefix + "updatecounter"
)

// IsHandle reports whether t is the type of a resource handle.
func IsHandle(t *ir.Type) bool { return t.Kind == ir.KindTarget }

// IsTyped reports whether t is the handle of a typed buffer or a texture.
func IsTyped(t *ir.Type) bool {
	return IsHandle(t) && len(t.Fields) == 1 && len(t.Ints) >= 3 && t.Name != "dx.RawBuffer"
}

// PropertiesOf reads what a handle's type says about its resource. The types, each in target(...), are:
//
//	"dx.RawBuffer", element, writable, rasterizer-ordered     byte-addressed if the element is i8
//	"dx.TypedBuffer", element, writable, rasterizer-ordered, signed
//	"dx.Texture", element, writable, rasterizer-ordered, signed, kind
//	"dx.MSTexture", element, writable, samples, signed, kind
//	"dx.FeedbackTexture", feedback type, kind
//	"dx.Sampler", sampler type
//	"dx.CBuffer", contents
func PropertiesOf(t *ir.Type, pos ir.Pos) dxil.Properties {
	has := func(types, ints int) bool { return len(t.Fields) == types && len(t.Ints) == ints }
	switch {
	case t.Name == "dx.RawBuffer" && (has(1, 2) || has(1, 3)): // LLVM ignores a third number, and many of its tests have one
		return bufferProperties(t)
	case t.Name == "dx.TypedBuffer" && has(1, 3):
		return typedProperties(t, dxil.TypedBuffer, pos)
	case t.Name == "dx.Texture" && has(1, 4) && kindAt(t, 3).IsTexture() && !kindAt(t, 3).IsMultisampled():
		return typedProperties(t, kindAt(t, 3), pos)
	case t.Name == "dx.MSTexture" && has(1, 4) && kindAt(t, 3).IsMultisampled():
		p := typedProperties(t, kindAt(t, 3), pos)
		p.ROV = false
		p.SampleCount = uint32(t.Ints[1])
		return p
	case t.Name == "dx.FeedbackTexture" && has(0, 2) && kindAt(t, 1).IsFeedback():
		return dxil.Properties{Class: dxil.UAV, Kind: kindAt(t, 1), Feedback: uint32(t.Ints[0])}
	case t.Name == "dx.Sampler" && has(0, 1):
		return dxil.Properties{Class: dxil.Sampler, Kind: dxil.SamplerState, Comparison: t.Ints[0] == 1}
	case t.Name == "dx.CBuffer" && has(1, 0) && IsLayout(t.Fields[0]):
		return dxil.Properties{Class: dxil.CBV, Kind: dxil.CBuffer, Size: uint32(t.Fields[0].Ints[0])}
	case t.Name == "dx.CBuffer" && has(1, 0):
		return dxil.Properties{Class: dxil.CBV, Kind: dxil.CBuffer, Size: uint32(t.Fields[0].Size())}
	}
	panic(ir.Errorf(pos, "%v is not a resource type that dxplay knows", t))
}

func kindAt(t *ir.Type, i int) dxil.ResourceKind { return dxil.ResourceKind(min(t.Ints[i], 255)) }

func viewProperties(t *ir.Type, kind dxil.ResourceKind) dxil.Properties {
	if t.Ints[0] == 0 {
		return dxil.Properties{Class: dxil.SRV, Kind: kind}
	}
	return dxil.Properties{Class: dxil.UAV, Kind: kind, ROV: t.Ints[1] != 0}
}

func bufferProperties(t *ir.Type) dxil.Properties {
	element := t.Fields[0]
	if element.Kind == ir.KindVoid || element == t.Module().I8 {
		return viewProperties(t, dxil.RawBuffer)
	}
	p := viewProperties(t, dxil.StructuredBuffer)
	p.Stride = uint32(element.Size())
	if element.IsVector() && element.Elem.Bits >= 16 {
		// Older layouts pad <3 x T> in memory, but a buffer of them is packed.
		p.Stride = uint32(element.StoreSize())
	}
	return p
}

func typedProperties(t *ir.Type, kind dxil.ResourceKind, pos ir.Pos) dxil.Properties {
	p := viewProperties(t, kind)
	element := t.Fields[0]
	scalar := element.Scalar()
	count := max(element.Len, 1)
	if element.IsAggregate() || scalar.Bits != 16 && scalar.Bits != 32 && scalar.Bits != 64 || count > 4 || count*scalar.Bits > 128 {
		ir.Fail(pos, "a typed resource holds up to four 16-bit or 32-bit numbers, or two 64-bit ones, not %v", element)
	}
	p.Components = uint8(count)
	p.Component = dxil.ComponentOf(scalar, t.Ints[2] != 0)
	if scalar.Bits == 64 {
		// No format has 64-bit components: each is kept as two words. The validator still counts it once.
		p.Component = dxil.U32
	}
	return p
}

// IsLayout reports whether t is LLVM 21's target("dx.Layout", struct, size, offsets...).
func IsLayout(t *ir.Type) bool {
	return t.Kind == ir.KindTarget && t.Name == "dx.Layout" && len(t.Fields) == 1 &&
		t.Fields[0].Kind == ir.KindStruct && len(t.Ints) == 1+len(t.Fields[0].Fields)
}
