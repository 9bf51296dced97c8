package dxil

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// SemanticKind says which system value a signature element is.
type SemanticKind uint8

// The semantic kinds. Arbitrary is a semantic of the user's own.
const (
	Arbitrary SemanticKind = iota
	SVVertexID
	SVInstanceID
	SVPosition
	SVRenderTargetArrayIndex
	SVViewportArrayIndex
	SVClipDistance
	SVCullDistance
	SVOutputControlPointID
	SVDomainLocation
	SVPrimitiveID
	SVGSInstanceID
	SVSampleIndex
	SVIsFrontFace
	SVCoverage
	SVInnerCoverage
	SVTarget
	SVDepth
	SVDepthLessEqual
	SVDepthGreaterEqual
	SVStencilRef
	SVDispatchThreadID
	SVGroupID
	SVGroupIndex
	SVGroupThreadID
	SVTessFactor
	SVInsideTessFactor
	SVViewID
	SVBarycentrics
	SVShadingRate
	SVCullPrimitive
	SVStartVertexLocation
	SVStartInstanceLocation
	InvalidSemantic
)

// String gives the semantic as HLSL spells it.
func (k SemanticKind) String() string {
	if k > InvalidSemantic {
		return strconv.Itoa(int(k))
	}
	return semantics[k].name
}

// SemanticOf gives the kind of a semantic name with no index, in any letter case.
// An unknown name that starts with SV_ is InvalidSemantic.
func SemanticOf(name string) SemanticKind {
	if len(name) < 3 || !strings.EqualFold(name[:3], "SV_") {
		return Arbitrary
	}
	kind := SVVertexID
	for kind < InvalidSemantic && !strings.EqualFold(name, kind.String()) {
		kind++
	}
	return kind
}

// Interpolation says how an attribute is spread over a primitive.
type Interpolation uint8

// The interpolation modes.
const (
	InterpUndefined Interpolation = iota
	InterpConstant
	InterpLinear
	InterpCentroid
	InterpNoPerspective
	InterpNoPerspectiveCentroid
	InterpSample
	InterpNoPerspectiveSample
)

var interpolationNames = []string{
	"", "nointerpolation", "linear", "centroid", "noperspective", "noperspective centroid", "sample", "noperspective sample",
}

// String gives the mode in HLSL's words.
func (i Interpolation) String() string { return nameOf(interpolationNames, i) }

// Unpacked is the StartRow and StartCol of an element that takes no register.
const Unpacked = -1

// MaxRows is how many four-component registers a signature has.
const MaxRows = 32

// Element is one input or output of a shader: a block of rows and columns under one semantic name.
type Element struct {
	ID            uint32
	Name          string
	Type          ComponentType
	Kind          SemanticKind
	Indices       []uint32 // the semantic index of each row
	Interpolation Interpolation
	Rows, Cols    int
	StartRow      int
	StartCol      int
	Stream        int
	UsageMask     uint8 // the columns read or written, counted from the element's own first
	DynamicMask   uint8 // the columns whose row is chosen at run time, counted likewise
	Pos           ir.Pos
}

// Packed reports whether the element has a place in the registers.
func (e *Element) Packed() bool { return e.StartRow != Unpacked && e.StartCol != Unpacked }

// Mask gives the register components that the element takes.
func (e *Element) Mask() uint8 { return e.InRegister(1<<min(e.Cols, 4)-1) & 15 }

// InRegister moves a mask of the element's columns to their place in the register.
func (e *Element) InRegister(columns uint8) uint8 {
	if !e.Packed() {
		return columns
	}
	return columns << uint(e.StartCol)
}

// SemanticName gives the name with a system value's letter case put right.
func (e *Element) SemanticName() string {
	if e.Kind == Arbitrary || e.Kind >= InvalidSemantic {
		return e.Name
	}
	return e.Kind.String()
}

// Signature is a list of elements. Operations name an element by its place in the list.
type Signature []*Element

// Rows gives how many registers of a stream are in use.
func (s Signature) Rows(stream int) int {
	rows := 0
	for _, e := range s {
		if e.Packed() && e.Stream == stream {
			rows = max(rows, e.StartRow+e.Rows)
		}
	}
	return rows
}

// Find gives the first element of one of the kinds, or nil.
func (s Signature) Find(kinds ...SemanticKind) *Element {
	for _, e := range s {
		if slices.Contains(kinds, e.Kind) {
			return e
		}
	}
	return nil
}

// PerSample reports whether these inputs make a pixel shader run once for each sample.
func (s Signature) PerSample() bool {
	return slices.ContainsFunc(s, func(e *Element) bool {
		return e.Interpolation == InterpSample || e.Interpolation == InterpNoPerspectiveSample || e.Kind == SVSampleIndex
	})
}

// HasDepth reports whether an element is a depth output.
func (s Signature) HasDepth() bool {
	return s.Find(SVDepth, SVDepthLessEqual, SVDepthGreaterEqual) != nil
}
