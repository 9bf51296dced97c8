package draw

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// This file fetches vertices, runs the vertex shader on them, and puts them together into primitives.

// A vertex is the outputs of the vertex shader.
type vertex = []uint64

// A primitive is a point, a line or a triangle. Inputs that are not interpolated come from its first vertex.
type primitive struct {
	vertices     []vertex
	id, instance int
}

// vertices runs the vertex shader. It is the interp.Invocations of the current wave.
type vertices struct {
	shader     *shader
	call       *Call
	attributes [][]*Attribute // by input element and row; nil for a system value

	instance int
	ids      []int // by lane
}

func newVertices(vs *shader, call *Call) *vertices {
	v := &vertices{shader: vs, call: call, attributes: make([][]*Attribute, len(vs.Inputs))}
	for i, e := range vs.Inputs {
		if e.Kind == dxil.SVVertexID || e.Kind == dxil.SVInstanceID {
			continue
		}
		for row := range e.Rows {
			v.attributes[i] = append(v.attributes[i], v.attribute(e, row))
		}
	}
	return v
}

func (v *vertices) attribute(e *dxil.Element, row int) *Attribute {
	wanted := semantic(e, row)
	var names []string
	for i, a := range v.call.Attributes {
		if strings.EqualFold(a.Semantic, wanted) || e.Indices[row] == 0 && strings.EqualFold(a.Semantic, e.Name) {
			return &v.call.Attributes[i]
		}
		names = append(names, a.Semantic)
	}
	v.shader.failf(v.shader.firstRead(e), "the vertex shader reads %s, but the pipeline's VertexAttributes are [%s]", wanted, strings.Join(names, ", "))
	return nil
}

func (v *vertices) Len() int { return len(v.ids) }

func (v *vertices) Name(lane int) string {
	if v.call.Instances > 1 {
		return fmt.Sprintf("vertex %d of instance %d", v.ids[lane], v.instance)
	}
	return fmt.Sprintf("vertex %d", v.ids[lane])
}

func (v *vertices) ID(lane int) interp.ThreadID { return interp.ThreadID{uint32(v.ids[lane])} }

func (v *vertices) IsHelper(int) bool { return false }

// Input reads zeros past the end of the vertex buffer.
func (v *vertices) Input(lane int, c interp.Component, _, _ float64) uint64 {
	switch c.Kind {
	case dxil.SVVertexID:
		return uint64(v.ids[lane])
	case dxil.SVInstanceID:
		return uint64(v.instance)
	}
	a := v.attributes[c.ID][c.Row]
	start := min(v.ids[lane]*a.Stride+a.Offset, len(a.Data))
	element := interp.Resource{Data: a.Data[start:], Format: a.Format}
	return element.Texel(0, c.Type)[c.Col]
}

func (v *vertices) AtVertex(lane int, c interp.Component, _ int) uint64 {
	return v.Input(lane, c, 0, 0)
}

// shade runs the shader for each vertex of an instance. A vertex that several indices name is run for each.
func (v *vertices) shade(instance int) []vertex {
	ids := make([]int, v.call.Vertices)
	for i := range ids {
		ids[i] = i
		if v.call.Indices != nil {
			ids[i] = int(v.call.Indices.Texel(i, dxil.U32)[0])
		}
	}
	v.instance = instance
	stage := v.shader.stage
	shaded := make([]vertex, 0, len(ids))
	for wave := range slices.Chunk(ids, stage.Stats.WaveSize) {
		v.ids = wave
		v.shader.check(stage.Run(v))
		for lane := range wave {
			shaded = append(shaded, slices.Clone(stage.Outputs(lane)))
		}
	}
	return shaded
}

// primitives yields those of one instance. Vertices that are left over make none.
func (v *vertices) primitives(instance int) iter.Seq[primitive] {
	layout := [...]struct{ size, step int }{
		TriangleList: {3, 3}, TriangleStrip: {3, 1}, LineList: {2, 2}, LineStrip: {2, 1}, PointList: {1, 1},
	}[v.call.Topology]
	return func(yield func(primitive) bool) {
		shaded := v.shade(instance)
		for id := 0; id*layout.step+layout.size <= len(shaded); id++ {
			corners := shaded[id*layout.step:][:layout.size]
			if v.call.Topology == TriangleStrip && id%2 == 1 {
				corners = []vertex{corners[0], corners[2], corners[1]} // so that the whole strip faces one way
			}
			if !yield(primitive{corners, id, instance}) {
				return
			}
		}
	}
}
