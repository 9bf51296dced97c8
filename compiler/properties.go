package compiler

import (
	"fmt"
	"iter"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/rootsyntax"
	"github.com/dxplay/dxplay/container"
)

// This file puts into words what a shader states beside its code, for a summary.

// Demangle returns the name that HLSL gives a function, from DXC's or Clang's symbol for it.
func Demangle(symbol string) string { return dxil.Demangle(symbol) }

// Exports lists the symbols of the functions that a library defines for others to call, apart from its entry points.
func (s Shader) Exports() (symbols []string) {
	if !s.IsLibrary() {
		return nil
	}
	entries := s.EntriesByFunction()
	for f := range s.Module.Definitions() {
		if entries[f] == nil && !f.Linkage.IsLocal() {
			symbols = append(symbols, f.Name)
		}
	}
	return symbols
}

// Elements yields the elements of an entry point's signatures, each with the name of its signature.
func Elements(e *dxil.Entry) iter.Seq2[string, *dxil.Element] {
	names := []string{"input", "output", "patch constant"}
	if e.Stage == dxil.Mesh {
		names[2] = "primitive"
	}
	return func(yield func(string, *dxil.Element) bool) {
		for i, signature := range []dxil.Signature{e.Inputs, e.Outputs, e.PatchConstants} {
			for _, element := range signature {
				if !yield(names[i], element) {
					return
				}
			}
		}
	}
}

// RootSignatureText gives a serialized root signature in HLSL's syntax, or "" for none.
func RootSignatureText(data []byte) string {
	if len(data) == 0 {
		return ""
	}
	var root container.RootSignature
	if err := (container.Part{Name: "RTS0", Data: data}).Decode(&root); err != nil {
		return fmt.Sprintf("%d bytes that cannot be read: %v", len(data), err)
	}
	return strings.TrimSpace(rootsyntax.Format(&root))
}

// SubobjectText gives what a subobject holds.
func SubobjectText(s container.Subobject) string {
	if dxil.HoldsRootSignature(&s) {
		return RootSignatureText(s.RootSignature)
	}
	return strings.TrimSpace(disasm.SubobjectContents(s))
}

// EachProperty calls add for each attribute of an entry point that its stage has, apart from its thread group's size.
func EachProperty(e *dxil.Entry, add func(name string, value any)) {
	switch e.Stage {
	case dxil.Pixel:
		if e.EarlyDepthStencil {
			add("Early depth and stencil", "yes")
		}
	case dxil.Geometry:
		add("Input primitive", inputPrimitive(e.Geometry.InputPrimitive))
		add("Output topology", word(e.Geometry.OutputTopology, "points", "line list", "line strip", "triangle list", "triangle strip"))
		add("Vertices, at most", e.Geometry.MaxVertices)
		add("Instances", e.Geometry.Instances)
	case dxil.Hull, dxil.Domain:
		tessellationProperties(e, add)
	case dxil.Mesh:
		add("Output topology", word(e.Mesh.OutputTopology, "line", "triangle"))
		add("Vertices, at most", e.Mesh.MaxVertices)
		add("Primitives, at most", e.Mesh.MaxPrimitives)
	case dxil.Node:
		add("Launch", word(e.Node.Launch, "broadcasting", "coalescing", "thread"))
	}
	if e.PayloadSize > 0 {
		add("Payload bytes", e.PayloadSize)
	}
	if e.AttributeSize > 0 {
		add("Attribute bytes", e.AttributeSize)
	}
	switch size := e.WaveSize; {
	case size.Max > 0:
		add("Wave size", fmt.Sprintf("%d to %d", size.Min, size.Max))
	case size.Min > 0:
		add("Wave size", size.Min)
	}
	if len(e.RootSignature) > 0 {
		add("Root signature", RootSignatureText(e.RootSignature))
	}
}

func tessellationProperties(e *dxil.Entry, add func(name string, value any)) {
	t := e.Tessellation
	add("Domain", word(t.Domain, "isoline", "tri", "quad"))
	add("Input control points", t.InputControlPoints)
	if e.Stage != dxil.Hull {
		return
	}
	add("Output control points", t.OutputControlPoints)
	add("Partitioning", word(t.Partitioning, "integer", "pow2", "fractional_odd", "fractional_even"))
	add("Output topology", word(t.OutputPrimitive, "point", "line", "triangle_cw", "triangle_ccw"))
	add("Tessellation factor, at most", t.MaxFactor)
	if t.PatchFunction != nil {
		add("Patch constant function", dxil.Demangle(t.PatchFunction.Name))
	}
}

func inputPrimitive(n uint32) string {
	const firstPatch = 8 // of one control point
	if n >= firstPatch {
		return fmt.Sprintf("patch of %d control points", n-firstPatch+1)
	}
	return word(n, "point", "line", "triangle", "4", "5", "lineadj", "triangleadj")
}

// word names a value of an enumeration that starts at 1.
func word(n uint32, words ...string) string {
	if n == 0 || n > uint32(len(words)) {
		return fmt.Sprint(n)
	}
	return words[n-1]
}
