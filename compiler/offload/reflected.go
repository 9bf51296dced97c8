package offload

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/reflection"
)

// This file takes the names and types of a shader's data from its container's reflection.

// mostScalars is how many numbers the variables of one buffer may hold. With more, it is a plain list.
const mostScalars = 4096

// A variable is a member of a constant buffer, or of a structured buffer's element.
type variable struct {
	name, typeName string
	scalars        []Scalar // a matrix's row by row
}

func scalarsOf(variables []variable) (scalars []Scalar) {
	for _, v := range variables {
		scalars = append(scalars, v.scalars...)
	}
	return scalars
}

// sharedFormat returns the format of all the scalars, or reports that they have none or several.
func sharedFormat(scalars []Scalar) (Format, bool) {
	if len(scalars) == 0 || slices.ContainsFunc(scalars, func(s Scalar) bool { return s.Format != scalars[0].Format }) {
		return Format{}, false
	}
	return scalars[0].format(), true
}

// readReflection gives the resources their names, which the DXIL part may lack, and keeps their variables.
func (s *Shader) readReflection(data []byte) {
	s.reflected = map[*dxil.Resource][]reflection.Variable{}
	for _, binding := range (compiler.Shader{Program: s.program}).Reflect(data) {
		binding.Resource.Name = binding.Name
		s.reflected[binding.Resource] = binding.Variables
	}
}

// variablesOf returns the variables of a resource, or none if they are not known.
func (s *Shader) variablesOf(r *dxil.Resource) []variable {
	variables := declaredVariables(s.reflected[r], r)
	switch {
	case len(s.reflected[r]) == 0 && r.Class == dxil.CBV:
		return loadedVariables(loadedConstants(s.program, r))
	case s.declaresSigns(r):
	case r.Class == dxil.CBV:
		loaded := loadedConstants(s.program, r)
		for i, v := range variables {
			isUnsigned := slices.ContainsFunc(v.scalars, func(s Scalar) bool { return strings.HasPrefix(loaded[s.Offset].Name, "UInt") })
			variables[i].setSign(isUnsigned)
		}
	case len(variables) > 0:
		isUnsigned := resourceUses(s.program)[r].sign == seemsUnsigned
		for i := range variables {
			variables[i].setSign(isUnsigned)
		}
	}
	return variables
}

// declaresSigns reports whether a buffer's reflection comes from HLSL. That from LLVM IR alone cannot tell int from uint.
func (s *Shader) declaresSigns(r *dxil.Resource) bool {
	if t := r.HLSLType(); t != nil && strings.HasPrefix(t.Name, dxil.DeclaredPrefix) {
		return true
	}
	for _, node := range s.program.Module.Named("llvm.ident") {
		if name, _ := node.At(0).AsString(); strings.HasPrefix(name, "dxc") || strings.HasPrefix(name, "clang version 3.7") {
			return true
		}
	}
	return false
}

// setSign leaves a variable that is no integer as it is.
func (v *variable) setSign(isUnsigned bool) {
	if !strings.Contains(v.scalars[0].Format, "Int") || strings.HasPrefix(v.typeName, "min") {
		return
	}
	prefix := ""
	if isUnsigned {
		prefix = "U"
	}
	v.typeName = strings.ToLower(prefix) + strings.TrimPrefix(v.typeName, "u")
	for i, s := range v.scalars {
		v.scalars[i].Format = prefix + strings.TrimPrefix(s.Format, "U")
	}
}

// A numericType is an HLSL type such as float3x4, taken apart. A vector is one row.
type numericType struct {
	format                Format
	rows, columns         int
	isMatrix, isByColumns bool
}

func parseType(typeName string) (n numericType, ok bool) {
	name, isByRows := strings.CutPrefix(typeName, "row_major ")
	// Minimum precision takes 32 bits in a buffer.
	name = strings.TrimPrefix(name, "min16")
	for _, f := range formats {
		sizes, isNamed := strings.CutPrefix(name, TypeName(f.Name))
		n = numericType{format: f, rows: 1, columns: 1}
		switch {
		case !isNamed || strings.Contains(sizes, "_"):
			continue
		case strings.Contains(sizes, "x"):
			_, _ = fmt.Sscanf(sizes, "%dx%d", &n.rows, &n.columns)
			n.isMatrix = true
			n.isByColumns = !isByRows
		default:
			_, _ = fmt.Sscanf(sizes, "%d", &n.columns)
		}
		return n, min(n.rows, n.columns) >= 1 && max(n.rows, n.columns) <= mostScalars
	}
	return n, false
}

// scalars lists a value that starts at an offset, and returns its size. Each of its vectors starts at a multiple of align.
func (n numericType) scalars(name string, start, align int) (scalars []Scalar, size int) {
	vectors, length := n.rows, n.columns
	if n.isByColumns {
		vectors, length = length, vectors
	}
	pitch := roundUp(length*n.format.Size, align)
	for row := range n.rows {
		for column := range n.columns {
			s := Scalar{name, n.format.Name, start + row*pitch + column*n.format.Size}
			if n.isByColumns {
				s.Offset = start + column*pitch + row*n.format.Size
			}
			if n.isMatrix {
				s.Name += fmt.Sprintf("._%d%d", row+1, column+1)
			} else if n.columns > 1 && n.columns <= 4 {
				s.Name += "." + "xyzw"[column:column+1]
			}
			s.Name = strings.TrimPrefix(s.Name, ".")
			scalars = append(scalars, s)
		}
	}
	return scalars, vectors * pitch
}

func roundUp(size, unit int) int { return (size + unit - 1) / unit * unit }

// declaredVariables lays out a constant buffer by its offsets, and a structured buffer's element as C would.
// It gives none if they do not fit the resource.
func declaredVariables(declared []reflection.Variable, r *dxil.Resource) (variables []variable) {
	end, widest, count := 0, 1, 0
	for _, d := range declared {
		n, ok := parseType(d.Type)
		count += n.rows * n.columns * min(max(d.Elements, 1), mostScalars+1)
		if !ok || count > mostScalars || d.Offset < 0 {
			return nil
		}
		v := variable{name: d.Name, typeName: d.Type}
		offset, align := d.Offset, constantRowSize
		if r.Class != dxil.CBV {
			_, v.name, _ = strings.Cut(d.Name, ".") // after the member that stands for the element
			offset, align = roundUp(end, n.format.Size), n.format.Size
		}
		for i := range max(d.Elements, 1) {
			name := v.name
			if d.Elements > 0 {
				name += fmt.Sprintf("[%d]", i)
			}
			scalars, size := n.scalars(name, offset, align)
			v.scalars = append(v.scalars, scalars...)
			offset += size
		}
		if d.Elements > 0 {
			v.typeName += fmt.Sprintf("[%d]", d.Elements)
		}
		end = offset
		widest = max(widest, n.format.Size)
		variables = append(variables, v)
	}
	isOutside := func(s Scalar) bool { return s.Offset+s.Size() > roundUp(int(r.Size), constantRowSize) }
	if r.Class == dxil.CBV && slices.ContainsFunc(scalarsOf(variables), isOutside) || r.Class != dxil.CBV && roundUp(end, widest) != int(r.Stride) {
		return nil
	}
	return variables
}
