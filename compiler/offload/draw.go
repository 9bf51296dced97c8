package offload

import (
	"cmp"
	"errors"
	"math"

	"go.yaml.in/yaml/v3"

	"github.com/dxplay/dxplay/compiler/internal/draw"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/internal/raster"
)

// This file reads the Bindings of a graphics pipeline.

// graphics is a draw call, and the buffers that it changes.
type graphics struct {
	call    draw.Call
	targets []*Buffer
	depth   *Buffer // nil unless the file names one
}

// drawBindings reads Bindings, and the counts among DispatchParameters.
func (p *parser) drawBindings(n node, parameters mapping) *graphics {
	m := n.mapping("VertexBuffer", "VertexAttributes", "RenderTarget", "Topology", "PatchControlPoints", "IndexBuffer", "DepthBuffer", "CullMode")
	if topology := m.optional("Topology"); topology.present() && topology.text() == "PatchList" {
		topology.failf("a PatchList needs hull and domain shaders, which cannot be run")
	}
	g := &graphics{call: draw.Call{
		Topology:  draw.Topology(m.optional("Topology").choice("TriangleList", "TriangleStrip", "LineList", "LineStrip", "PointList")),
		Cull:      raster.Cull(m.optional("CullMode").choice("None", "Front", "Back")),
		Instances: int(parameters.optional("InstanceCount").integer(1, draw.MaxVertices)),
	}}
	p.targets(g, m)
	if p.stages == drawStages {
		p.geometry(&g.call, m, parameters.optional("VertexCount"))
	}
	return g
}

// targets reads RenderTarget, which is one name or a list of them, and DepthBuffer.
func (p *parser) targets(g *graphics, m mapping) {
	n := m.required("RenderTarget")
	names := []node{n}
	if n.yaml.Kind == yaml.SequenceNode {
		names = n.list()
	}
	n.failIf(len(names) < 1 || len(names) > draw.MaxTargets, "a draw takes from 1 to %d render targets, not %d", draw.MaxTargets, len(names))
	for _, name := range names {
		b := p.target(name, p.bufferNamed(names[0]))
		g.targets = append(g.targets, b)
		g.call.Targets = append(g.call.Targets, b.resource())
	}
	if name := m.optional("DepthBuffer"); name.present() {
		g.depth = p.target(name, g.targets[0])
		if !g.depth.Format.IsFloat() || g.depth.ElementSize() != 4 || g.depth.Channels != 1 {
			name.failf("the depth buffer %s must be one channel of Depth32 or Float32", g.depth.Name)
		}
		g.call.Depth = g.depth.resource()
	}
}

// target finds a buffer that a draw can write to, along with the first one.
func (p *parser) target(name node, first *Buffer) *Buffer {
	b := p.bufferNamed(name)
	switch size := b.Size(); {
	case b.extent.Mips == 0:
		name.failf("buffer %s needs OutputProps to be drawn to", b.Name)
	case b.extent.Mips > 1 || size[2] > 1 || len(b.Parts) > 1:
		name.failf("cannot draw to %s, which has mip levels, slices or an ArraySize", b.Name)
	case b.Channels > 4 || b.Format.Size > 4 || b.ElementSize() != b.Channels*b.Format.Size:
		name.failf("cannot draw to %s: its texels must be 1 to 4 Channels of at most 32 bits, with no Stride", b.Name)
	case max(size[0], size[1]) > draw.MaxSide:
		name.failf("cannot draw to %s, which is wider or higher than the limit of %d", b.Name, draw.MaxSide)
	case size != first.Size():
		name.failf("%s and %s are drawn to together, so they must have one size", first.Name, b.Name)
	case b.Writable:
		name.failf("%s is drawn to twice", b.Name)
	}
	b.Writable = true
	return b
}

// resource returns a buffer's first part as the draw sees it.
func (b *Buffer) resource() *interp.Resource {
	return &interp.Resource{Name: b.Name, Data: b.Parts[0], Format: b.texelFormat(), Extent: b.extent}
}

// geometry reads where the vertices come from. Without a VertexCount, all of the indices or vertices are drawn.
func (p *parser) geometry(call *draw.Call, m mapping, count node) {
	vertices, indices := m.optional("VertexBuffer"), m.optional("IndexBuffer")
	if attributes := m.optional("VertexAttributes").list(); len(attributes) > 0 {
		call.Attributes = vertexAttributes(attributes, p.bufferNamed(m.required("VertexBuffer")))
		call.Vertices = len(call.Attributes[0].Data) / call.Attributes[0].Stride
	} else if !count.present() && !indices.present() {
		cmp.Or(vertices, m.node).failf("a draw needs a VertexBuffer with VertexAttributes, or a VertexCount among its DispatchParameters")
	}
	if indices.present() {
		b := p.bufferNamed(indices)
		if f := b.Format; f.number != interp.Unsigned || f.Size != 2 && f.Size != 4 {
			indices.failf("the index buffer %s must be UInt16 or UInt32, not %s", b.Name, f)
		}
		call.Indices = b.resource()
		call.Indices.Format.Channels = 1
		call.Vertices = len(b.Parts[0]) / b.Format.Size
	}
	if count.present() {
		call.Vertices = int(count.integer(0, math.MaxUint32))
	}
	if total := int64(call.Vertices) * int64(call.Instances); total > draw.MaxVertices {
		cmp.Or(count, m.node).failf("the draw has %d vertices, more than the limit of %d", total, draw.MaxVertices)
	}
}

// vertexAttributes follows the suite: a vertex is as long as its attributes together, whatever the buffer's Stride.
func vertexAttributes(items []node, buffer *Buffer) []draw.Attribute {
	var attributes []draw.Attribute
	stride := 0
	for _, item := range items {
		m := item.mapping("Name", "Format", "Channels", "Offset")
		f := row(m.required("Format"), formats[:])
		if f.Size > 4 {
			m.required("Format").failf("a vertex attribute cannot be %s: it has at most 32 bits", f)
		}
		format := interp.TexelFormat{Number: f.number, Size: f.Size, Channels: int(m.required("Channels").integer(1, 4))}
		attributes = append(attributes, draw.Attribute{
			Semantic: m.required("Name").text(), Format: format,
			Data: buffer.Parts[0], Offset: int(m.required("Offset").integer(0, maxBufferBytes)),
		})
		stride += format.Size * format.Channels
	}
	for i := range attributes {
		attributes[i].Stride = stride
	}
	return attributes
}

// Targets names the render targets, of which a dispatch has none.
func (p *Pipeline) Targets() (names []string) {
	if p.graphics == nil {
		return nil
	}
	for _, b := range p.graphics.targets {
		names = append(names, b.Name)
	}
	return names
}

// Raised reports whether an error or a warning of a draw points into this shader's code.
func (s *Shader) Raised(err error) bool {
	fault, ok := errors.AsType[*draw.Error](err)
	return ok && fault.Module == s.program.Module
}
