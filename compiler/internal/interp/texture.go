package interp

import (
	"math"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles the operations on textures. sampler.go does the filtering.

const cubeFaces = 6

// axes counts the dimensions of one slice or face.
func (h *handle) axes() int {
	if h.kind.IsCube() {
		return 2
	}
	return h.kind.Offsets()
}

// isArray reports whether the last coordinate picks a slice, or a cube.
func (h *handle) isArray() bool {
	return h.kind == dxil.TextureCubeArray || !h.kind.IsCube() && h.kind.Coordinates() > h.axes()
}

// texture is like bound, and fails unless the resource is a texture.
func (w *wave) texture(v *ir.Value, number uint64) *handle {
	h := w.bound(v, number)
	switch e := h.Extent; {
	case !h.kind.IsTexture() || e.Mips == 0:
		ir.Fail(v.Pos, "the shader needs a texture at %s, but %s is not bound as one", h.slot, h.Name)
	case h.axes() < 3 && e.Size[2] > 1 && e.Mips > 1:
		ir.Fail(v.Pos, "cannot run with %s as a %s: a pipeline file has no layout for slices with mip levels", h.Name, h.kind)
	}
	return h
}

// texelIndex finds the texel at integer coordinates, or gives -1.
func (h *handle) texelIndex(coordinates []uint64, offset [3]int, mip int) int64 {
	var at [3]int
	for axis := range h.axes() {
		at[axis] = int(int32(coordinates[axis])) + offset[axis]
	}
	if h.isArray() {
		at[2] = int(int32(coordinates[h.axes()]))
	}
	return int64(h.Extent.texel(at, mip))
}

// optional returns a reader for argument i of a call, which may be undef or, as -1, absent.
func optional(v *ir.Value, i int, absent uint64) func(in []uint64) uint64 {
	if i < 0 || v.Operand(i).IsUndefined() {
		return func([]uint64) uint64 { return absent }
	}
	return func(in []uint64) uint64 { return in[i-1] }
}

// offsets returns a reader for the texel offsets that an operation has. Hardware keeps only width bits of each.
func offsets(v *ir.Value, op dxil.Opcode, width int) func(in []uint64) [3]int {
	x, y, z := optional(v, op.Arg("offset0"), 0), optional(v, op.Arg("offset1"), 0), optional(v, op.Arg("offset2"), 0)
	return func(in []uint64) [3]int {
		return [3]int{int(signed(x(in), width)), int(signed(y(in), width)), int(signed(z(in), width))}
	}
}

func (w *wave) textureOperation(v *ir.Value, op dxil.Opcode) bool {
	switch op {
	case dxil.OpTextureLoad:
		// A multisampled texture has one sample here, so its sample index works as a mip level.
		s, mip, offset := scalarOf(v.Type.Member(0)), optional(v, 2, 0), offsets(v, op, 4)
		w.compute(v, func(in, out []uint64) {
			h := w.texture(v, in[0])
			h.loadElement(h.texelIndex(in[2:5], offset(in), int(int32(mip(in)))), s, out)
		})
	case dxil.OpTextureStore, dxil.OpTextureStoreSample:
		s := scalarOf(v.Operand(5).Type)
		w.compute(v, func(in, _ []uint64) {
			if h := w.texture(v, in[0]); op == dxil.OpTextureStore || in[9] == 0 {
				h.storeTexel(w.storeElement(v, h.Resource, h.texelIndex(in[1:4], [3]int{}, 0)), s, [4]uint64(in[4:8]))
			}
		})
	case dxil.OpGetDimensions:
		w.dimensions(v)
	case dxil.OpSample, dxil.OpSampleBias, dxil.OpSampleLevel, dxil.OpSampleGrad,
		dxil.OpSampleCmp, dxil.OpSampleCmpBias, dxil.OpSampleCmpLevel, dxil.OpSampleCmpGrad, dxil.OpSampleCmpLevelZero:
		w.sample(v, op)
	case dxil.OpTextureGather, dxil.OpTextureGatherCmp, dxil.OpTextureGatherRaw:
		w.gather(v, op)
	case dxil.OpCalculateLOD:
		w.calculateLevel(v)
	default:
		return false
	}
	return true
}

// dimensions compiles GetDimensions. A raw buffer is measured in bytes, and any other in elements.
func (w *wave) dimensions(v *ir.Value) {
	level := optional(v, 2, 0)
	w.compute(v, func(in, out []uint64) {
		switch h := w.bound(v, in[0]); {
		case h.kind.IsTexture():
			w.texture(v, in[0]).textureDimensions(level(in), out)
		case h.kind == dxil.RawBuffer:
			out[0] = uint64(len(h.Data) &^ 3)
		case h.kind == dxil.StructuredBuffer:
			out[0] = uint64(len(h.Data) / max(1, h.Stride))
		default:
			out[0] = uint64(len(h.Data) / max(1, h.Format.stride()))
		}
	})
}

// textureDimensions gives the sides of a mip level, then the layers of an array, and last the number of levels.
func (h *handle) textureDimensions(mip uint64, out []uint64) {
	clear(out)
	out[3] = uint64(h.Extent.Mips)
	if mip >= out[3] {
		return
	}
	size := h.Extent.sizeAt(int(mip))
	for axis := range h.axes() {
		out[axis] = uint64(size[axis])
	}
	if h.isArray() {
		out[h.axes()] = uint64(h.layers())
	}
}

// layers counts the slices or the cubes of an array.
func (h *handle) layers() int {
	if h.kind.IsCube() {
		return h.Extent.Size[2] / cubeFaces
	}
	return h.Extent.Size[2]
}

// coordinatesArgument is where the operations that use a sampler have their first coordinate.
const coordinatesArgument = 3

func floatsOf(bits []uint64) (values [4]float64) {
	for i, b := range bits {
		values[i] = FloatValue(b, 32)
	}
	return values
}

// lookup returns a reader for the arguments that the operations which use a sampler have in common.
func (w *wave) lookup(v *ir.Value, op dxil.Opcode, offsetWidth int) func(in []uint64) lookup {
	offset, reference, integer := offsets(v, op, offsetWidth), op.Arg("compareValue"), op.Overload(v.Elem).IsInt()
	return func(in []uint64) lookup {
		l := lookup{
			texture: w.texture(v, in[0]), Sampler: w.bound(v, in[1]).Sampler,
			at: floatsOf(in[coordinatesArgument-1:][:4]), offset: offset(in), integer: integer, compares: reference >= 0,
		}
		if l.Sampler == nil {
			ir.Fail(v.Pos, "the second handle of %s is not a sampler", op)
		}
		if l.compares {
			l.reference = FloatValue(in[reference-1], 32)
		}
		return l
	}
}

// quadGradients returns a reader for how the coordinates change across the current lane's quad.
func (w *wave) quadGradients(v *ir.Value) func() (ddx, ddy [4]float64) {
	var coordinates [3]register
	for axis := range coordinates {
		coordinates[axis] = w.operand(v, coordinatesArgument+axis)[0]
	}
	return func() (ddx, ddy [4]float64) {
		for axis, r := range coordinates {
			quad := floatsOf(r[w.lane&^3:][:3])
			ddx[axis], ddy[axis] = quad[1]-quad[0], quad[2]-quad[0]
		}
		return ddx, ddy
	}
}

// sample compiles a filtered read. The names of its operands tell where the level of detail comes from: it is given,
// or follows from gradients, which are either given or taken across the quad. A bias is added, and a clamp comes last.
func (w *wave) sample(v *ir.Value, op dxil.Opcode) {
	s, lookupOf, gradients := scalarOf(v.Type.Member(0)), w.lookup(v, op, 4), w.quadGradients(v)
	levelOrBias := optional(v, max(op.Arg("LOD"), op.Arg("lod"), op.Arg("bias")), 0)
	clamp := optional(v, op.Arg("clamp"), FloatBits(math.Inf(-1), 32))
	usesQuad, ddx, ddy := op.Is(dxil.Derivative), op.Arg("ddx0"), op.Arg("ddy0")
	w.compute(v, func(in, out []uint64) {
		l := lookupOf(in)
		level := FloatValue(levelOrBias(in), 32) + l.Bias
		if usesQuad {
			level += l.levelFor(gradients())
		} else if ddx >= 0 {
			level += l.levelFor(floatsOf(in[ddx-1:][:3]), floatsOf(in[ddy-1:][:3]))
		}
		for c, value := range l.sample(maxNumber(level, FloatValue(clamp(in), 32))) {
			out[c] = s.fromNumber(value)
		}
		out[4] = 1 // the status: every tile is mapped
	})
}

func (s scalar) fromNumber(x float64) uint64 {
	if s.float {
		return FloatBits(x, s.width)
	}
	return toSigned(x, 64)
}

// gather compiles a read of one channel from each of the four texels that a linear filter would mix.
func (w *wave) gather(v *ir.Value, op dxil.Opcode) {
	s, lookupOf, channel := scalarOf(v.Type.Member(0)), w.lookup(v, op, 6), 0
	if op != dxil.OpTextureGatherRaw {
		channel = choose(v, op.Arg("channel"), 0, 1, 2, 3)
	}
	w.compute(v, func(in, out []uint64) {
		l := lookupOf(in)
		taps := l.footprint(0, true)
		for i, corner := range [...]int{2, 3, 1, 0} { // anticlockwise from the lower left
			if index := taps[corner%len(taps)].index; op == dxil.OpTextureGatherRaw {
				out[i] = Load(l.texture.element(index))
			} else {
				out[i] = s.fromNumber(l.texel(index)[channel])
			}
		}
		out[4] = 1
	})
}

// calculateLevel compiles CalculateLOD, whose last argument asks for a level that the sampler and the texture allow.
func (w *wave) calculateLevel(v *ir.Value) {
	lookupOf, gradients := w.lookup(v, dxil.OpCalculateLOD, 0), w.quadGradients(v)
	w.compute(v, func(in, out []uint64) {
		l := lookupOf(in)
		level := l.levelFor(gradients()) + l.Bias
		if in[5] != 0 {
			level = l.mipLevel(level)
		}
		out[0] = FloatBits(level, 32)
	})
}
