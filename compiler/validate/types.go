package validate

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the types of what is kept in memory.

// A typeVerdict is what is wrong with a type in memory, if anything.
type typeVerdict struct {
	known bool
	rule  Rule
	part  *ir.Type
	why   string
}

// memoryType checks the type of something that is allocated, loaded, stored or indexed, and reports whether it is legal.
func (c *checker) memoryType(pos ir.Pos, t *ir.Type) bool {
	verdict := c.verdictOn(t, false)
	if verdict.rule != "" {
		c.report(verdict.rule, pos, "%v %s", verdict.part, verdict.why)
	}
	return verdict.rule == ""
}

func (c *checker) verdictOn(t *ir.Type, inStruct bool) *typeVerdict {
	verdict := &c.types[t.ID][0]
	if inStruct {
		verdict = &c.types[t.ID][1]
	}
	if !verdict.known {
		verdict.known = true // ends the recursion if a type leads back to itself
		*verdict = c.judgeType(t, inStruct)
		verdict.known = true
	}
	return verdict
}

func (c *checker) judgeType(t *ir.Type, inStruct bool) typeVerdict {
	if t.IsPointer() {
		if inStruct || t.Elem == nil || t.Elem.IsPointer() {
			return typeVerdict{rule: "TYPES.NOPTRTOPTR", part: t, why: "cannot be kept in memory"}
		}
		t = t.Elem
	}
	if t.Kind == ir.KindArray && t.Elem.Kind == ir.KindArray && !inStruct {
		return typeVerdict{rule: "TYPES.NOMULTIDIM", part: t, why: "has more than one dimension"}
	}
	t = withoutArrays(t)
	switch {
	case t.Kind == ir.KindStruct:
		return c.judgeStruct(t)
	case t.IsInt() && !isLegalWidth(t.Bits):
		return typeVerdict{rule: typesIntWidth, part: t, why: "is not a width that DXIL has"}
	case t.IsInt(), t.IsFloat(), c.IsLibrary():
		return typeVerdict{}
	case !t.IsVector():
		return typeVerdict{rule: "TYPES.DEFINED", part: t, why: "is not a type that DXIL keeps in memory"}
	case t.Len == 1 || !c.Model.AtLeast(6, 9):
		return typeVerdict{rule: "TYPES.NOVECTOR", part: t, why: "is a vector in memory, which " + c.Model.String() + " does not allow"}
	}
	return typeVerdict{}
}

func (c *checker) judgeStruct(t *ir.Type) typeVerdict {
	switch {
	case t.Name == "dx.types.Handle", t.Name == "dx.types.HitObject", strings.HasPrefix(t.Name, "dx.types.LinAlgMatrix"):
		return typeVerdict{}
	case isResultStruct(t):
		return typeVerdict{rule: dxilStructUser, part: t, why: "is an operation's result, and cannot be kept in memory"}
	case strings.HasPrefix(t.Name, "dx."):
		return typeVerdict{rule: "DECL.DXILNSRESERVED", part: t, why: "has a name that DXIL reserves"}
	}
	for _, field := range t.Fields {
		if verdict := c.verdictOn(field, true); verdict.rule != "" {
			return *verdict
		}
	}
	return typeVerdict{}
}

func isLegalWidth(bits int) bool {
	return bits == 32 || bits == 1 || bits == 64 || bits == 16 || bits == 8
}

func withoutArrays(t *ir.Type) *ir.Type {
	element, _ := memory.ArrayElements(t)
	return element
}

// pointee returns what a typed pointer points to, or else t.
func pointee(t *ir.Type) *ir.Type {
	if t.IsPointer() && t.Elem != nil {
		return t.Elem
	}
	return t
}

// isResultStruct reports whether t is one of the structs that operations return.
func isResultStruct(t *ir.Type) bool {
	switch builtinName(t) {
	case "ResRet":
		return len(t.Fields) == 5 || len(t.Fields) == 2 && t.Fields[0].IsVector()
	case "CBufRet":
		return len(t.Fields) == 2 || len(t.Fields) == 4 || len(t.Fields) == 8
	case "Dimensions", "SamplePos", "splitdouble", "twoi32", "i32c", "fouri32", "fouri16", "Handle":
		return true
	}
	return false
}

// builtinName returns "ResRet" for %dx.types.ResRet.f32, and nothing for a type that is not DXIL's own.
func builtinName(t *ir.Type) string {
	name, ok := strings.CutPrefix(t.Name, "dx.types.")
	if !ok {
		return ""
	}
	name, _, _ = strings.Cut(name, ".")
	return name
}

// objectIn returns a resource or other HLSL object that t is, holds or points to, or nil.
func (c *checker) objectIn(t *ir.Type) *ir.Type {
	for t.Elem != nil && (t.IsPointer() || t.Kind == ir.KindArray) {
		t = t.Elem
	}
	if t.Kind != ir.KindStruct {
		return nil
	}
	object, seen := c.objects[t]
	if seen {
		return object
	}
	c.objects[t] = nil
	if isObjectName(t.Name) {
		object = t
	}
	for i := 0; i < len(t.Fields) && object == nil; i++ {
		object = c.objectIn(t.Fields[i])
	}
	c.objects[t] = object
	return object
}

// isObjectName recognizes the names that DXC gives to the structs of HLSL's objects.
func isObjectName(name string) bool {
	if strings.HasPrefix(name, "dx.types.") {
		return true
	}
	if strings.HasSuffix(name, "_slice_type") {
		return false
	}
	for _, prefix := range [...]string{"class.", "struct.", "RasterizerOrdered", "RW"} {
		name = strings.TrimPrefix(name, prefix)
	}
	template, _, isTemplate := strings.Cut(name, "<")
	if !isTemplate {
		return slices.Contains([]string{"SamplerState", "SamplerComparisonState", "RaytracingAccelerationStructure", "ByteAddressBuffer",
			"EmptyNodeInput", "EmptyNodeOutput", "EmptyNodeOutputArray"}, name)
	}
	switch strings.TrimSuffix(template, "Array") {
	case "Buffer", "StructuredBuffer", "AppendStructuredBuffer", "ConsumeStructuredBuffer", "ConstantBuffer", "TextureBuffer",
		"Texture1D", "Texture2D", "Texture2DMS", "Texture3D", "TextureCube", "FeedbackTexture2D",
		"PointStream", "LineStream", "TriangleStream",
		"DispatchNodeInputRecord", "GroupNodeInputRecords", "ThreadNodeInputRecord", "GroupNodeOutputRecords", "ThreadNodeOutputRecords", "NodeOutput":
		return true
	}
	return false
}
