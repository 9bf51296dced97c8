package reflection

import (
	"fmt"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A Variable is a number, vector or matrix in a constant buffer, or an array of those.
type Variable struct {
	Name     string // with the path through any structs, such as lights[1].color
	Type     string // as HLSL spells it, without any array's length: float4, row_major float3x3
	Elements int    // 0 unless it is an array
	Offset   int    // in bytes, from the start of the buffer
	Size     int    // in bytes, to the end of its last number
}

const (
	rowSize = 16
	// maxMembers bounds the work for a whole shader, since a few nested structs can have any number of members.
	maxMembers = 1 << 16
)

// A Layouts reads the variables of constant buffers from a module's annotations.
type Layouts struct {
	nodes   map[*ir.Type]*ir.Metadata
	visited int
}

// ReadLayouts prepares to describe the buffers of a STAT part's module, or of any that has annotations.
func ReadLayouts(m *ir.Module) *Layouts {
	l := &Layouts{nodes: map[*ir.Type]*ir.Metadata{}}
	for _, a := range dxil.LoadAnnotations(m).Structs {
		l.nodes[a.Subject.Type] = a.Node
	}
	return l
}

// Variables lists what a constant buffer's struct holds, or nothing if it has no annotation.
func (l *Layouts) Variables(t *ir.Type) []Variable { return l.appendMembers(nil, t, "", 0) }

// appendMembers adds the members of a struct that starts at an offset. prefix is the struct's path.
func (l *Layouts) appendMembers(variables []Variable, t *ir.Type, prefix string, start int) []Variable {
	node := l.nodes[t]
	l.visited++
	if node == nil || node.Len() <= len(t.Fields) {
		return variables
	}
	for i, field := range t.Fields {
		l.visited++
		if l.visited > maxMembers {
			break
		}
		annotation := node.At(1 + i)
		name, _ := dxil.FieldTag(annotation, dxil.FieldName).AsString()
		v := Variable{Name: prefix + name, Offset: start + int(offsetOf(annotation))}
		element, count := memory.ArrayElements(field)
		switch {
		case element.Kind != ir.KindStruct || dxil.FieldTag(annotation, dxil.FieldMatrix) != nil:
			v.setType(field, annotation)
			variables = append(variables, v)
		case element == field:
			variables = l.appendMembers(variables, element, v.Name+".", v.Offset)
		default:
			size, _ := l.nodes[element].At(0).AsInt()
			for j := 0; j < count && l.visited <= maxMembers; j++ {
				variables = l.appendMembers(variables, element, fmt.Sprintf("%s[%d].", v.Name, j), v.Offset+j*wholeRows(int(size)))
			}
		}
	}
	return variables
}

// setType describes a field that is no struct.
func (v *Variable) setType(field *ir.Type, annotation *ir.Metadata) {
	component, _ := dxil.FieldTag(annotation, dxil.FieldComponent).AsInt()
	v.Type, v.Size = scalarOf(dxil.ComponentType(component), field.Module())
	element, count := memory.ArrayElements(field)
	isArray := element != field
	switch matrix := dxil.FieldTag(annotation, dxil.FieldMatrix); {
	case matrix != nil:
		numbers := v.setMatrix(matrix)
		if element.Kind != ir.KindStruct {
			// The innermost array belongs to the matrix.
			count = count * max(element.Len, 1) / numbers
			isArray = count > 1
		}
	case element.IsVector():
		v.Type += fmt.Sprint(element.Len)
		v.Size *= element.Len
	}
	if isArray && count > 0 {
		v.Elements = count
		v.Size = inRows(count, v.Size)
	}
}

// setMatrix turns the type and size of a scalar into those of a matrix, and returns how many numbers that has.
func (v *Variable) setMatrix(matrix *ir.Metadata) int {
	const rowMajor = 1
	scalar, scalarSize := v.Type, v.Size
	rows, _ := matrix.At(0).AsInt()
	columns, _ := matrix.At(1).AsInt()
	orientation, _ := matrix.At(2).AsInt()
	v.Type = fmt.Sprintf("%s%dx%d", scalar, rows, columns)
	v.Size = inRows(int(columns), int(rows)*scalarSize)
	if orientation == rowMajor {
		v.Type = "row_major " + v.Type
		v.Size = inRows(int(rows), int(columns)*scalarSize)
	}
	return max(int(rows*columns), 1)
}

// inRows gives the size of count things of which each starts a row.
func inRows(count, size int) int { return (count-1)*wholeRows(size) + size }

func wholeRows(size int) int { return (size + rowSize - 1) / rowSize * rowSize }

// scalarOf gives a component type's name in HLSL, and its size in a constant buffer.
func scalarOf(component dxil.ComponentType, m *ir.Module) (name string, size int) {
	isMinimumPrecision := m.I16.Size() == 4
	switch component {
	case dxil.I1:
		return "bool", 4
	case dxil.I16, dxil.U16, dxil.F16:
		if isMinimumPrecision {
			return map[dxil.ComponentType]string{dxil.I16: "min16int", dxil.U16: "min16uint", dxil.F16: "min16float"}[component], 4
		}
		return map[dxil.ComponentType]string{dxil.I16: "int16_t", dxil.U16: "uint16_t", dxil.F16: "half"}[component], 2
	case dxil.I32:
		return "int", 4
	case dxil.I64:
		return "int64_t", 8
	case dxil.U64:
		return "uint64_t", 8
	case dxil.F64:
		return "double", 8
	case dxil.F32, dxil.SNormF32, dxil.UNormF32:
		return "float", 4
	}
	return "uint", 4
}
