package draw

import (
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// This file works out where in a vertex the rasterizer and the pixel shader find their values.

// absent is the place of a value that no vertex has. It reads as 0.
const absent = -1

// A link holds places in a vertex.
type link struct {
	position   int
	clip, cull []int   // the distances
	inputs     [][]int // by the pixel shader's element and row: the place of the first column
}

// isGenerated reports whether the rasterizer supplies an input that the vertex shader does not write.
func isGenerated(kind dxil.SemanticKind) bool {
	switch kind {
	case dxil.SVPrimitiveID, dxil.SVIsFrontFace, dxil.SVSampleIndex, dxil.SVBarycentrics, dxil.SVShadingRate,
		dxil.SVRenderTargetArrayIndex, dxil.SVViewportArrayIndex:
		return true
	}
	return false
}

// newLink matches the signatures as Direct3D does: by semantic, and then the registers must agree too.
func newLink(vs, ps *shader) *link {
	position := vs.Outputs.Find(dxil.SVPosition)
	if position == nil || position.Cols != 4 || position.Type != dxil.F32 {
		vs.failf(vs.Pos, "the vertex shader has no float4 SV_Position among its outputs [%s], so there is nothing to draw", semantics(vs.Outputs))
	}
	l := &link{position: vs.stage.OutputIndex(interp.Component{Element: position})}
	for _, e := range vs.Outputs {
		for i := range e.Rows * e.Cols {
			switch place := vs.stage.OutputIndex(interp.Component{Element: e}) + i; e.Kind {
			case dxil.SVClipDistance:
				l.clip = append(l.clip, place)
			case dxil.SVCullDistance:
				l.cull = append(l.cull, place)
			}
		}
	}
	l.inputs = placeInputs(ps, func(in interp.Component) int { return source(vs, ps, in) })
	return l
}

// placeInputs asks for the place of each row of the pixel shader's inputs.
func placeInputs(ps *shader, place func(interp.Component) int) [][]int {
	inputs := make([][]int, len(ps.Inputs))
	for i, e := range ps.Inputs {
		for row := range e.Rows {
			inputs[i] = append(inputs[i], place(interp.Component{Element: e, Row: row}))
		}
	}
	return inputs
}

// source returns the place in a vertex of one row of a pixel shader's input.
func source(vs, ps *shader, in interp.Component) int {
	name := semantic(in.Element, in.Row)
	failf := func(format string, args ...any) {
		ps.failf(ps.firstRead(in.Element), "the shaders do not link: the pixel shader reads %s"+format, append([]any{name}, args...)...)
	}
	out, found := findRow(vs.Outputs, name)
	switch {
	case !found && isGenerated(in.Kind):
		return absent
	case !found:
		failf(", but the vertex shader's outputs are [%s]", semantics(vs.Outputs))
	case in.Type.IsFloat() != out.Type.IsFloat() || (in.Type.Bits() == 16) != (out.Type.Bits() == 16):
		failf(" as %s, but the vertex shader writes it as %s", in.Type, out.Type)
	case in.Cols > out.Cols:
		failf(" with %d components, but the vertex shader writes %d", in.Cols, out.Cols)
	case in.Packed() && out.Packed() && (in.StartRow+in.Row != out.StartRow+out.Row || in.StartCol != out.StartCol):
		failf(" from %s, but the vertex shader writes it to %s; declare the same elements in the same order", register(in), register(out))
	}
	return vs.stage.OutputIndex(out)
}

func findRow(signature dxil.Signature, name string) (interp.Component, bool) {
	for _, e := range signature {
		for row := range e.Rows {
			if strings.EqualFold(semantic(e, row), name) {
				return interp.Component{Element: e, Row: row}, true
			}
		}
	}
	return interp.Component{}, false
}

func semantics(signature dxil.Signature) string {
	var names []string
	for _, e := range signature {
		for row := range e.Rows {
			names = append(names, semantic(e, row))
		}
	}
	return strings.Join(names, ", ")
}

func register(c interp.Component) string {
	first := min(max(c.StartCol, 0), 4)
	return fmt.Sprintf("register %d.%s", c.StartRow+c.Row, "xyzw"[first:min(first+c.Cols, 4)])
}

// The places in a vertex of the rectangle.
const (
	rectanglePosition = 0
	rectangleFloats   = 4
	rectangleHalves   = 8
)

// rectangle stands in for a vertex shader. It is one triangle that overhangs the target, so that no quad is run twice.
// Its vertices have the coordinates (u, v, 0, 1), where u and v go from 0 at the target's upper left to 1.
func rectangle() primitive {
	var p primitive
	for _, corner := range [][2]float64{{0, 0}, {0, 2}, {2, 0}} {
		u, v := corner[0], corner[1]
		var values vertex
		for _, x := range []float64{2*u - 1, 1 - 2*v, 0, 1, u, v, 0, 1} {
			values = append(values, interp.FloatBits(x, 32))
		}
		for _, x := range []float64{u, v, 0, 1} {
			values = append(values, interp.FloatBits(x, 16))
		}
		p.vertices = append(p.vertices, values)
	}
	return p
}

// rectangleLink gives every float input the rectangle's coordinates, and every integer 0.
func rectangleLink(ps *shader) *link {
	return &link{position: rectanglePosition, inputs: placeInputs(ps, func(in interp.Component) int {
		switch {
		case !in.Type.IsFloat():
			return absent
		case in.Type.Bits() == 16:
			return rectangleHalves
		}
		return rectangleFloats
	})}
}
