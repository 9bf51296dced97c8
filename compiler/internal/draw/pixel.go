package draw

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/internal/raster"
)

// This file runs the pixel shader over a primitive. A wave holds quads of one primitive only, so its pixels are all
// different, and primitives reach the targets in order.

// pixels runs the pixel shader. It is the interp.Invocations of the current wave.
type pixels struct {
	shader   *shader
	link     *link
	viewport raster.Viewport
	merger   *merger
	threads  int                // so far
	drawn    int                // primitives so far, of all instances
	written  []*interp.Resource // the render targets that the shader has outputs for, and the depths

	primitive primitive
	shape     raster.Shape
	lanes     []fragment
}

// A fragment is one pixel of a primitive.
type fragment struct {
	x, y    int
	covered bool // if not, it is a helper
	raster.Sample
}

func newPixels(ps *shader, l *link, call *Call) *pixels {
	size := call.Targets[0].Extent.Size
	p := &pixels{
		shader: ps, link: l, merger: newMerger(ps, call),
		viewport: raster.Viewport{Width: size[0], Height: size[1], Cull: call.Cull},
	}
	for _, c := range p.merger.colors {
		p.written = append(p.written, c.target)
	}
	p.written = append(p.written, p.merger.depths)
	p.reportProgress()
	return p
}

// reportProgress counts as if the draw covered the targets once, since nothing tells how many pixels are to come.
func (p *pixels) reportProgress() {
	area := p.viewport.Width * p.viewport.Height
	p.shader.stage.ReportProgress(min(p.threads, area), area)
}

func (p *pixels) draw(primitive primitive) {
	p.primitive = primitive
	p.drawn++
	if slices.ContainsFunc(p.link.cull, p.isCulledBy) {
		return
	}
	positions := make([]raster.Position, len(primitive.vertices))
	for i, v := range primitive.vertices {
		for axis := range positions[i] {
			positions[i][axis] = interp.FloatValue(v[p.link.position+axis], 32)
		}
	}
	for _, shape := range p.viewport.Shapes(positions) {
		p.shape = shape
		for quad := range p.viewport.Quads(shape) {
			if p.shader.stage.HasSeenEnough() {
				return
			}
			p.addQuad(quad)
			if len(p.lanes) == p.shader.stage.Stats.WaveSize {
				p.runWave()
			}
		}
		p.runWave()
	}
}

// isCulledBy reports whether no vertex is on the inner side of a cull distance.
func (p *pixels) isCulledBy(place int) bool {
	return !slices.ContainsFunc(p.primitive.vertices, func(v vertex) bool { return interp.FloatValue(v[place], 32) >= 0 })
}

// floats returns the float at a place in each vertex of the primitive.
func (p *pixels) floats(place, width int) (values [3]float64) {
	for i, v := range p.primitive.vertices {
		values[i] = interp.FloatValue(v[place], width)
	}
	return values
}

// addQuad gives a quad four lanes, unless clip distances or an early depth test leave nothing of it.
func (p *pixels) addQuad(quad raster.Quad) {
	var four [4]fragment
	isLeft := false
	for i := range four {
		f := &four[i]
		f.x, f.y = quad.X+i%2, quad.Y+i/2
		f.Sample = p.shape.At(float64(f.x)+0.5, float64(f.y)+0.5)
		f.covered = quad.Covered[i]
		for _, place := range p.link.clip {
			f.covered = f.covered && f.Perspective.Mix(p.floats(place, 32)) >= 0
		}
		if f.covered && p.shader.EarlyDepthStencil {
			f.covered = p.merger.testDepth(f, f.Depth)
		}
		isLeft = isLeft || f.covered
	}
	if isLeft {
		p.lanes = append(p.lanes, four[:]...)
	}
}

func (p *pixels) runWave() {
	if len(p.lanes) == 0 {
		return
	}
	p.reportProgress()
	p.threads += len(p.lanes)
	if p.threads > maxPixelThreads {
		p.shader.failf(0, "the draw runs the pixel shader more than the limit of %d times", maxPixelThreads)
	}
	stage := p.shader.stage
	p.shader.check(stage.Run(p))
	for lane := range p.lanes {
		if outputs := stage.Outputs(lane); outputs != nil && p.merger.merge(&p.lanes[lane], outputs) {
			for _, r := range p.written {
				stage.NoteWrite(lane, r, p.lanes[lane].y*p.viewport.Width+p.lanes[lane].x)
			}
		}
	}
	p.lanes = p.lanes[:0]
}

func (p *pixels) Len() int { return len(p.lanes) }

func (p *pixels) Name(lane int) string {
	f := &p.lanes[lane]
	name := fmt.Sprintf("pixel (%d, %d) of primitive %d", f.x, f.y, p.primitive.id)
	if !f.covered {
		return "the helper lane at " + name
	}
	return name
}

func (p *pixels) ID(lane int) interp.ThreadID {
	return interp.ThreadID{uint32(p.lanes[lane].x), uint32(p.lanes[lane].y), uint32(p.drawn - 1)}
}

func (p *pixels) IsHelper(lane int) bool { return !p.lanes[lane].covered }

func (p *pixels) Input(lane int, c interp.Component, dx, dy float64) uint64 {
	f := &p.lanes[lane]
	x, y, sample := float64(f.x)+0.5+dx, float64(f.y)+0.5+dy, f.Sample
	if dx != 0 || dy != 0 {
		sample = p.shape.At(x, y)
	}
	weights := sample.Perspective
	switch c.Interpolation {
	case dxil.InterpNoPerspective, dxil.InterpNoPerspectiveCentroid, dxil.InterpNoPerspectiveSample:
		weights = sample.Screen
	}
	place, width := p.link.inputs[c.ID][c.Row], c.Type.Bits()
	switch {
	case c.Kind == dxil.SVPosition:
		return interp.FloatBits([...]float64{x, y, sample.Depth, sample.W}[c.Col], width)
	case c.Kind == dxil.SVBarycentrics:
		var corner [4]float64
		corner[c.Col] = 1
		return interp.FloatBits(weights.Mix([3]float64(corner[:])), width)
	case c.Kind == dxil.SVPrimitiveID:
		return uint64(p.primitive.id)
	case c.Kind == dxil.SVIsFrontFace && p.shape.IsFront():
		return 1
	case place == absent || c.Interpolation == dxil.InterpConstant || !c.Type.IsFloat():
		return p.AtVertex(lane, c, 0)
	}
	return interp.FloatBits(weights.Mix(p.floats(place+c.Col, width)), width)
}

func (p *pixels) AtVertex(_ int, c interp.Component, vertex int) uint64 {
	place := p.link.inputs[c.ID][c.Row]
	if place == absent || vertex >= len(p.primitive.vertices) {
		return 0
	}
	return p.primitive.vertices[vertex][place+c.Col]
}
