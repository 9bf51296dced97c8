package resource

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// declarationsName names the metadata in which package clang says what the HLSL declares and its IR has lost.
// It lists the buffers. A buffer and a member each have a name and a type, which leaves out any array:
//
//	!dxplay.declarations = !{!0}
//	!0 = !{!"Frame", !1}                        ; a buffer
//	!1 = !{!"", !2, !3}                         ; a struct's name, which a cbuffer's lacks, and its members
//	!2 = !{!"world", !"row_major float4x3"}     ; a base has no name, and null is a type that is not known
//	!3 = !{!"count", !"uint", i32 64}           ; with the offset, if packoffset gives one
const declarationsName = "dxplay.declarations"

// declaredTypes gives the type of each buffer's contents by the buffer's name, or nil where the metadata has two that differ.
func declaredTypes(m *ir.Module) map[string]*ir.Metadata {
	types := map[string]*ir.Metadata{}
	for _, node := range m.Named(declarationsName) {
		name, t := nameIn(node), node.At(1)
		if earlier, isRepeated := types[name]; isRepeated && earlier != t {
			t = nil
		}
		types[name] = t
	}
	return types
}

func nameIn(node *ir.Metadata) string {
	name, _ := node.At(0).AsString()
	return name
}

// declaredMembers pairs the members of a struct in the IR with its declaration, or returns nil if they do not match.
func declaredMembers(t *ir.Type, declared *ir.Metadata, prefix string) []variable {
	fields := Members(t)
	if declared.Len() < 2 {
		return nil
	}
	members := declared.Operands[1:]
	var base []variable
	if nameIn(members[0]) == "" && prefix == constantPrefix {
		// A constant buffer has the members of a base in place of it. Reflection has the base.
		count := len(fields) - len(members[1:])
		if count < 1 {
			return nil
		}
		base = []variable{{name: nameIn(members[0].At(1)), Field: memory.Field{Type: leadingMembers(t, count)}, declared: members[0].At(1)}}
		members, fields = members[1:], fields[count:]
	}
	if len(members) != len(fields) {
		return nil
	}
	// The IR has the members in the order of their offsets. Those that have no packoffset come last.
	byOffset := slices.SortedStableFunc(slices.Values(members), func(x, y *ir.Metadata) int { return packOffset(x) - packOffset(y) })
	places := map[*ir.Metadata]memory.Field{}
	for i, member := range byOffset {
		places[member] = fields[i]
	}
	variables := base
	for _, member := range members {
		v := variable{name: nameIn(member), Field: places[member], declared: member.At(1)}
		if v.name == "" {
			v.name = nameIn(v.declared)
		}
		variables = append(variables, v)
	}
	return variables
}

func packOffset(member *ir.Metadata) int {
	const pastAnyBuffer = 1 << 30
	if offset, ok := member.At(2).AsInt(); ok {
		return int(offset)
	}
	return pastAnyBuffer
}

// leadingMembers returns a struct that has only the first members of t, with the padding between them.
func leadingMembers(t *ir.Type, count int) *ir.Type {
	end := 0
	for ; count > 0 && end < len(t.Fields); end++ {
		if !memory.IsPadding(t.Fields[end]) {
			count--
		}
	}
	return t.Module().StructType(t.Packed, t.Fields[:end]...)
}

// declaredComponent gives integers their sign, or makes them bools. The IR has the last word on their width.
func declaredComponent(component dxil.ComponentType, declared *ir.Metadata) dxil.ComponentType {
	spelling, _ := declared.AsString()
	unsigned, isInteger := map[dxil.ComponentType]dxil.ComponentType{dxil.I16: dxil.U16, dxil.I32: dxil.U32, dxil.I64: dxil.U64}[component]
	switch {
	case isInteger && strings.Contains(spelling, "bool"):
		return dxil.I1
	case isInteger && strings.Contains(spelling, "uint"):
		return unsigned
	}
	return component
}

// A matrix is the shape that a declaration gives an array of vectors.
type matrix struct {
	rows, columns int
	isRowMajor    bool
}

// declaredMatrix reads a type such as "row_major float4x3".
func declaredMatrix(declared *ir.Metadata) (shape matrix, ok bool) {
	spelling, _ := declared.AsString()
	shape.isRowMajor = strings.HasPrefix(spelling, "row_major ")
	_, err := fmt.Sscanf(spelling[max(len(spelling)-len("4x4"), 0):], "%dx%d", &shape.rows, &shape.columns)
	return shape, err == nil
}

// declaredWidth returns the length of a vector, or of those that hold a matrix. It is 0 for any other type.
func declaredWidth(declared *ir.Metadata) int {
	spelling, _ := declared.AsString()
	switch shape, isMatrix := declaredMatrix(declared); {
	case isMatrix && shape.isRowMajor:
		return shape.columns
	case isMatrix:
		return shape.rows
	}
	width, _ := strconv.Atoi(spelling[max(len(spelling)-1, 0):])
	return width
}

func (shape matrix) annotation(m *ir.Module) *ir.Metadata {
	orientation := 2
	if shape.isRowMajor {
		orientation = 1
	}
	return m.Tuple(m.IntMetadata(shape.rows), m.IntMetadata(shape.columns), m.IntMetadata(orientation))
}
