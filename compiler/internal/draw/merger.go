package draw

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// A merger is the output merger. A pixel passes if it is nearer than the last, and then replaces it with no blending.
type merger struct {
	width  int
	early  bool // the depth was tested before the shader ran
	depths *interp.Resource
	colors []color

	depth, coverage int // places among the shader's outputs
}

// A color is an output of the pixel shader that has a render target.
type color struct {
	*dxil.Element
	place  int
	target *interp.Resource
}

// newMerger clears the targets and the depths.
func newMerger(ps *shader, call *Call) *merger {
	size := call.Targets[0].Extent.Size
	place := func(e *dxil.Element) int {
		if e == nil {
			return absent
		}
		return ps.stage.OutputIndex(interp.Component{Element: e})
	}
	m := &merger{
		width: size[0], early: ps.EarlyDepthStencil, depths: call.Depth,
		depth:    place(cmp.Or(ps.Outputs.Find(dxil.SVDepth), ps.Outputs.Find(dxil.SVDepthLessEqual), ps.Outputs.Find(dxil.SVDepthGreaterEqual))),
		coverage: place(ps.Outputs.Find(dxil.SVCoverage)),
	}
	for _, e := range ps.Outputs {
		for row, index := range e.Indices {
			if e.Kind != dxil.SVTarget || index >= uint32(len(call.Targets)) {
				continue
			}
			target := call.Targets[index]
			if e.Type.IsFloat() != (target.Format.Number == interp.Float) {
				ps.failf(e.Pos, "the pixel shader writes %s as %s, which the Format of the render target %s cannot hold", semantic(e, row), e.Type, target.Name)
			}
			m.colors = append(m.colors, color{e, place(e) + row*e.Cols, target})
		}
	}
	for _, target := range call.Targets {
		clear(target.Data)
	}
	if m.depths == nil {
		m.depths = &interp.Resource{Data: make([]byte, 4*size[0]*size[1]), Format: interp.TexelFormat{Number: interp.Float, Size: 4, Channels: 1}}
	}
	for i := range size[0] * size[1] {
		m.depths.SetTexel(i, dxil.F32, [4]uint64{interp.FloatBits(1, 32)})
	}
	return m
}

// testDepth reports whether a depth is less than the pixel's, and if so keeps it.
func (m *merger) testDepth(f *fragment, depth float64) bool {
	clamped := 0.0 // for a NaN too
	if depth > 0 {
		clamped = min(depth, 1)
	}
	// Floats that are not negative are in the order of their bits.
	index, bits := f.y*m.width+f.x, interp.FloatBits(clamped, 32)
	if bits >= m.depths.Texel(index, dxil.F32)[0] {
		return false
	}
	m.depths.SetTexel(index, dxil.F32, [4]uint64{bits})
	return true
}

// merge writes a pixel's outputs, and reports whether it did. Channels that the shader does not declare are left alone.
func (m *merger) merge(f *fragment, outputs []uint64) bool {
	if m.coverage != absent && outputs[m.coverage]&1 == 0 {
		return false
	}
	depth := f.Depth
	if m.depth != absent {
		depth = interp.FloatValue(outputs[m.depth], 32)
	}
	if !m.early && !m.testDepth(f, depth) {
		return false
	}
	index := f.y*m.width + f.x
	for _, c := range m.colors {
		var texel [4]uint64
		if c.Cols < c.target.Format.Channels {
			texel = c.target.Texel(index, c.Type)
		}
		copy(texel[:], outputs[c.place:][:c.Cols])
		c.target.SetTexel(index, c.Type, texel)
	}
	return true
}
