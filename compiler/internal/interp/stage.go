package interp

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file runs vertex and pixel shaders. Their caller decides which vertices or pixels share a wave, and supplies
// their inputs, so the interpreter knows nothing of triangles.

// A Component is one scalar of a signature element.
type Component struct {
	*dxil.Element
	Row, Col int
}

// Invocations are the vertices or pixels of one wave. Pixels come in quads.
// Values are given as the bits of the element's own type.
type Invocations interface {
	// Len counts them, helper lanes too.
	Len() int
	// Name says which vertex or pixel a lane has, for messages.
	Name(lane int) string
	// ID gives the same for a Watch.
	ID(lane int) ThreadID
	// IsHelper reports whether a lane runs only so that the others in its quad have derivatives.
	IsHelper(lane int) bool
	// Input gives an input, at an offset in pixels from the pixel's centre.
	Input(lane int, c Component, dx, dy float64) uint64
	// AtVertex gives a pixel's input as one vertex of its primitive has it.
	AtVertex(lane int, c Component, vertex int) uint64
}

// A Stage is a vertex or pixel shader, ready to run one wave after another.
type Stage struct {
	*machine
	wave *wave

	invocations Invocations
	helper      []bool     // by lane: it started as a helper, or has discarded
	outputs     [][]uint64 // by lane, then by OutputIndex
	starts      []int      // by output element: the index of its first component
}

// NewStage compiles a shader that passes Check. Of the dispatch it takes all but Groups, and Steps is the budget of
// each wave. The error is an *ir.Error.
func NewStage(p *dxil.Program, d Dispatch) (*Stage, error) {
	s := &Stage{machine: newMachine(p, d)}
	s.stage = s
	return s, ir.Catch(func() {
		s.prepare()
		s.threads = make([][3]uint32, s.Stats.WaveSize)
		s.helper = make([]bool, s.Stats.WaveSize)
		size := 0
		for _, e := range s.entry.Outputs {
			s.starts = append(s.starts, size)
			size += e.Rows * e.Cols
		}
		for range s.Stats.WaveSize {
			s.outputs = append(s.outputs, make([]uint64, size))
		}
		s.wave = s.newWave()
	})
}

// Run runs one wave. The error is an *ir.Error.
func (s *Stage) Run(invocations Invocations) error {
	s.invocations = invocations
	s.threads = s.threads[:invocations.Len()]
	for lane := range s.threads {
		s.helper[lane] = invocations.IsHelper(lane)
		for i := range s.outputs[lane] {
			s.outputs[lane][i] = junk
		}
	}
	s.stepsLeft = s.Dispatch.Steps
	return ir.Catch(func() { fault.Catch[abandoned](func() { s.wave.run(0) }) })
}

// Outputs returns what a lane of the last wave wrote, or nil if it was a helper or discarded its pixel.
// What it did not write is junk, and so are the bits above a value's width. The next wave reuses the slice.
func (s *Stage) Outputs(lane int) []uint64 {
	if s.helper[lane] {
		return nil
	}
	return s.outputs[lane]
}

// NoteWrite tells the Watch that a lane of the last wave has had its outputs written to a texel.
func (s *Stage) NoteWrite(lane int, r *Resource, index int) {
	if stride := r.Format.stride(); s.Watch.watches(r.Data, int64(index*stride), stride) {
		writer := s.invocations.ID(lane)
		s.Writer = &writer
	}
}

// OutputIndex returns the place of a component in Outputs.
func (s *Stage) OutputIndex(c Component) int { return s.starts[c.ID] + c.Row*c.Cols + c.Col }

// Texel reads an element of a resource as a signature element's type. Channels that it lacks are 0, 0, 0, 1.
func (r *Resource) Texel(index int, t dxil.ComponentType) [4]uint64 {
	return r.loadTexel(int64(index), componentScalar(t))
}

// SetTexel converts values of a signature element's type to the resource's format.
func (r *Resource) SetTexel(index int, t dxil.ComponentType, texel [4]uint64) {
	s := componentScalar(t)
	for c := range texel {
		texel[c] &= ones(s.width)
	}
	r.storeTexel(r.element(int64(index)), s, texel)
}

// componentScalar takes a bool as the 32 bits in which a signature holds it.
func componentScalar(t dxil.ComponentType) scalar {
	if t.Bits() == 16 {
		return scalar{width: 16, float: t.IsFloat()}
	}
	return scalar{width: 32, float: t.IsFloat()}
}
