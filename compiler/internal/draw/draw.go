// Package draw is the fixed part of Direct3D's graphics pipeline. It feeds vertices to a vertex shader (vertex.go),
// matches that shader's outputs with a pixel shader's inputs (link.go), and turns the rasterizer's quads into waves
// of pixels, whose outputs it tests for depth and writes (pixel.go).
//
// Package interp runs the shaders and package raster finds the pixels. Neither knows of the other.
package draw

import (
	"cmp"
	"fmt"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/internal/raster"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Limits on a draw.
const (
	MaxVertices = 1 << 18 // of all instances together
	MaxSide     = 1 << 12 // of a render target
	MaxTargets  = 8

	maxPixelThreads = 1 << 25
)

// A Topology says how vertices make primitives.
type Topology int

// The topologies.
const (
	TriangleList Topology = iota
	TriangleStrip
	LineList
	LineStrip
	PointList
)

// A Call is one draw: its geometry, and the textures that it changes.
type Call struct {
	Topology   Topology
	Cull       raster.Cull
	Attributes []Attribute
	Indices    *interp.Resource // nil to take the vertices in order
	Vertices   int              // or indices, in each instance
	Instances  int

	Targets []*interp.Resource // all of one size; SV_TargetN goes to the N'th
	Depth   *interp.Resource   // nil if the depths are not wanted afterwards
}

// An Attribute is where a vertex shader's input comes from.
type Attribute struct {
	Semantic       string // with its index, unless that is 0
	Format         interp.TexelFormat
	Data           []byte
	Offset, Stride int
}

// An Error is a fault or a warning, with the shader whose code it points into.
type Error struct {
	Module *ir.Module
	Err    error
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// A shader is one of the two programs of a draw. Its methods panic with an *Error, which Run catches.
type shader struct {
	*dxil.Entry
	module *ir.Module
	stage  *interp.Stage
}

func newShader(p *dxil.Program, d interp.Dispatch) *shader {
	s := &shader{Entry: p.Main(), module: p.Module}
	s.checkSignatures()
	var err error
	s.stage, err = interp.NewStage(p, d)
	s.check(err)
	return s
}

// checkSignatures makes sure of what the rest relies on, since a container that is not valid is still run.
func (s *shader) checkSignatures() {
	const maxRows = 32
	for _, signature := range []dxil.Signature{s.Inputs, s.Outputs} {
		for i, e := range signature {
			if int(e.ID) != i || e.Rows < 1 || e.Rows > maxRows || e.Rows != len(e.Indices) || e.Cols < 1 || e.Cols > 4 || e.Type.Bits() > 32 {
				s.failf(e.Pos, "cannot draw with the signature element %s, which is malformed", e.SemanticName())
			}
		}
	}
}

func (s *shader) check(err error) {
	if err != nil {
		panic(&Error{s.module, err})
	}
}

func (s *shader) failf(pos ir.Pos, format string, args ...any) {
	s.check(ir.Errorf(pos, format, args...))
}

// firstRead returns where the code first reads an input, or else where that is declared.
func (s *shader) firstRead(e *dxil.Element) ir.Pos {
	for v := range s.Function.Instructions() {
		if op, ok := dxil.WellFormedOp(v); ok && op == dxil.OpLoadInput && v.Operand(1).Bits == uint64(e.ID) {
			return v.Pos
		}
	}
	return e.Pos
}

// semantic names one row of an element, as in TEXCOORD1.
func semantic(e *dxil.Element, row int) string { return fmt.Sprint(e.SemanticName(), e.Indices[row]) }

// Run clears the call's targets to 0 and its depths to 1, and draws. With no vertex shader it covers the targets once.
// Both programs must pass interp.Check. Of the dispatch, Groups does not count.
// The error and the warnings are of type *Error. The trace and the writer are those of a pixel.
func Run(vertex, pixel *dxil.Program, call *Call, d interp.Dispatch) (interp.Stats, error) {
	var stats interp.Stats
	var shaders []*shader
	failure := fault.Catch[*Error](func() {
		ps := newShader(pixel, d)
		shaders = append(shaders, ps)
		if vertex == nil {
			pixels := newPixels(ps, rectangleLink(ps), call)
			pixels.draw(rectangle())
			return
		}
		d.Watch = interp.Watch{}
		vs := newShader(vertex, d)
		shaders = append(shaders, vs)
		pixels := newPixels(ps, newLink(vs, ps), call)
		vertices := newVertices(vs, call)
		for instance := range call.Instances {
			for p := range vertices.primitives(instance) {
				pixels.draw(p)
			}
		}
	})
	for _, s := range shaders {
		stats.WaveSize = s.stage.Stats.WaveSize
		stats.Trace = cmp.Or(stats.Trace, s.stage.Trace)
		stats.Writer = cmp.Or(stats.Writer, s.stage.Writer)
		stats.Dropped = append(stats.Dropped, s.stage.Dropped...)
		stats.Steps += s.stage.Stats.Steps
		for _, warning := range s.stage.AllWarnings() {
			stats.Warnings = append(stats.Warnings, &Error{s.module, warning})
		}
	}
	if failure != nil {
		return stats, failure
	}
	return stats, nil
}
