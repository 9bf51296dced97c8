package compiler

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/reflection"
	"github.com/dxplay/dxplay/container"
)

// A Binding is a range of registers, with what reflection adds to the shader's own record of it.
type Binding struct {
	*dxil.Resource
	Name      string
	Variables []reflection.Variable // of a constant buffer, or of a structured buffer, whose offsets then mean nothing
}

// Reflect lists the shader's bindings. DXC keeps their names and layouts apart, in the STAT part of the container in data.
func (s Shader) Reflect(data []byte) []Binding {
	described := cmp.Or(readReflection(data), s.Program)
	layouts := reflection.ReadLayouts(described.Module)
	var bindings []Binding
	for _, r := range s.Bindings() {
		record := r
		if others := described.Resources[r.Class]; int(r.ID) < len(others) {
			record = others[r.ID]
		}
		binding := Binding{Resource: r, Name: cmp.Or(r.Name, record.Name)}
		if r.Class == dxil.CBV || r.Kind == dxil.StructuredBuffer {
			binding.Variables = layouts.Variables(record.HLSLType())
		}
		bindings = append(bindings, binding)
	}
	return bindings
}

// readReflection returns the program in a container's STAT part, or nil if there is none that can be read.
func readReflection(data []byte) *dxil.Program {
	file, err := container.Read(data)
	if err != nil {
		return nil
	}
	for _, part := range file.Parts {
		var program container.Program
		if part.Name != "STAT" || part.Decode(&program) != nil {
			continue
		}
		if m, err := bitcode.Read(program.Bitcode); err == nil {
			p, _ := dxil.Load(m)
			return p
		}
	}
	return nil
}
