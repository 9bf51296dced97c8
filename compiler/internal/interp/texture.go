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

// offsets returns a reader for count texel offsets from argument first on. Hardware keeps few bits.
func offsets(v *ir.Value, first, count, width int) func(in []uint64) [3]int {
	var readers []func([]uint64) uint64
	for i := range count {
		readers = append(readers, optional(v, first+i, 0))
	}
	return func(in []uint64) (offset [3]int) {
		for axis, read := range readers {
			offset[axis] = int(signed(read(in), width))
		}
		return offset
	}
}

func (w *wave) textureOperation(v *ir.Value, op dxil.Opcode) bool {
	switch op {
	case dxil.OpTextureLoad:
		// A multisampled texture has one sample here, so its sample index works as a mip level.
		s, mip, offset := scalarOf(v.Type.Member(0)), optional(v, 2, 0), offsets(v, 6, 3, 4)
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
	case dxil.OpSample, dxil.OpSampleCmp:
		w.sample(v, op, implicitLevel, -1)
	case dxil.OpSampleBias, dxil.OpSampleCmpBias:
		w.sample(v, op, implicitLevel, v.NumArgs()-2)
	case dxil.OpSampleLevel, dxil.OpSampleCmpLevel:
		w.sample(v, op, explicitLevel, v.NumArgs()-1)
	case dxil.OpSampleCmpLevelZero:
		w.sample(v, op, explicitLevel, -1)
	case dxil.OpSampleGrad, dxil.OpSampleCmpGrad:
		w.sample(v, op, gradientLevel, -1)
	case dxil.OpTextureGather, dxil.OpTextureGatherCmp, dxil.OpTextureGatherRaw:
		w.gather(v, op)
	case dxil.OpCalculateLOD:
		w.calculateLevel(v)
	default:
		return false
	}
	return true
}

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

// A levelSource says where a sampling operation gets its level of detail from.
type levelSource int

const (
	implicitLevel levelSource = iota // differences across the quad
	gradientLevel
	explicitLevel
)

// Where the sampling and gathering operations have their arguments.
const (
	coordinatesArgument = 3
	offsetsArgument     = 7
	referenceArgument   = 10
)

func compares(op dxil.Opcode) bool {
	switch op {
	case dxil.OpSampleCmp, dxil.OpSampleCmpLevelZero, dxil.OpSampleCmpLevel, dxil.OpSampleCmpGrad, dxil.OpSampleCmpBias,
		dxil.OpTextureGatherCmp:
		return true
	}
	return false
}

func floatsOf(bits []uint64) (values [4]float64) {
	for i, b := range bits {
		values[i] = FloatValue(b, 32)
	}
	return values
}

// lookup reads the arguments that all sampling operations start with.
func (w *wave) lookup(v *ir.Value, op dxil.Opcode, in []uint64) lookup {
	l := lookup{texture: w.texture(v, in[0]), Sampler: w.bound(v, in[1]).Sampler, compares: compares(op)}
	if l.Sampler == nil {
		ir.Fail(v.Pos, "the second handle of %s is not a sampler", op)
	}
	l.at = floatsOf(in[coordinatesArgument-1:][:4])
	if l.compares {
		l.reference = FloatValue(in[referenceArgument-1], 32)
	}
	return l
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

// sample compiles a filtered read. added is the index of the argument that holds the level or a bias to it, or -1.
func (w *wave) sample(v *ir.Value, op dxil.Opcode, source levelSource, added int) {
	s, last := scalarOf(v.Type.Member(0)), v.NumArgs()-1
	offset, gradients, addition := offsets(v, offsetsArgument, 3, 4), w.quadGradients(v), optional(v, added, 0)
	clampArgument := last
	if source == explicitLevel {
		clampArgument = -1
	}
	clamp := optional(v, clampArgument, FloatBits(math.Inf(-1), 32))
	w.compute(v, func(in, out []uint64) {
		l := w.lookup(v, op, in)
		l.offset, l.integer = offset(in), !s.float
		level := FloatValue(addition(in), 32) + l.Bias
		switch source {
		case implicitLevel:
			level += l.levelFor(gradients())
		case gradientLevel:
			level += l.levelFor(floatsOf(in[last-7:][:3]), floatsOf(in[last-4:][:3]))
		}
		for c, value := range l.sample(maxNumber(level, FloatValue(clamp(in), 32))) {
			out[c] = s.fromNumber(value)
		}
		out[4] = 1
	})
}

func (s scalar) fromNumber(x float64) uint64 {
	if s.float {
		return FloatBits(x, s.width)
	}
	return toSigned(x, 64)
}

func (w *wave) gather(v *ir.Value, op dxil.Opcode) {
	s, offset, channel := scalarOf(v.Type.Member(0)), offsets(v, offsetsArgument, 2, 6), 0
	if op != dxil.OpTextureGatherRaw {
		channel = choose(v, offsetsArgument+2, 0, 1, 2, 3)
	}
	w.compute(v, func(in, out []uint64) {
		l := w.lookup(v, op, in)
		l.offset, l.integer = offset(in), !s.float
		taps := l.footprint(0, true)
		for i, corner := range [...]int{2, 3, 1, 0} { // anticlockwise from the lower left
			if index := taps[corner%len(taps)].index; op == dxil.OpTextureGatherRaw {
				out[i] = load(l.texture.element(index))
			} else {
				out[i] = s.fromNumber(l.texel(index)[channel])
			}
		}
		out[4] = 1
	})
}

func (w *wave) calculateLevel(v *ir.Value) {
	gradients := w.quadGradients(v)
	w.compute(v, func(in, out []uint64) {
		l := w.lookup(v, dxil.OpCalculateLOD, in)
		level := l.levelFor(gradients()) + l.Bias
		if in[5] != 0 {
			level = l.mipLevel(level)
		}
		out[0] = FloatBits(level, 32)
	})
}
