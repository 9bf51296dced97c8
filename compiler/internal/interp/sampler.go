package interp

import "math"

// This file filters textures, with Direct3D's rules for levels of detail, addressing and cube faces.

// An AddressMode says what a sampler finds outside a texture.
type AddressMode uint8

// The address modes, numbered as in Direct3D 12.
const (
	Wrap AddressMode = iota + 1
	Mirror
	Clamp
	Border
	MirrorOnce
)

// A Reduction says how a filter combines texels.
type Reduction uint8

// The reductions, numbered as in Direct3D 12, where 1 averages comparisons.
const (
	Minimum Reduction = 2
	Maximum Reduction = 3
)

// A Sampler says how a texture is filtered.
type Sampler struct {
	LinearMin, LinearMag, LinearMip bool

	Reduction            Reduction
	Address              [3]AddressMode
	BorderColor          [4]float64
	MinLOD, MaxLOD, Bias float64
	Passes               Comparison // of the reference value with a texel
}

// A lookup is one lane's use of a texture and a sampler.
type lookup struct {
	*Sampler
	texture   *handle
	at        [4]float64
	offset    [3]int
	integer   bool
	compares  bool
	reference float64
}

// A tap is a texel and its share of a result. Its index is -1 for the border.
type tap struct {
	index  int64
	weight float64
}

// fixedPoint rounds to the eight fractional bits that hardware keeps of a texel coordinate.
func fixedPoint(x float64) float64 {
	const limit = 1 << 30
	if math.IsNaN(x) {
		return 0
	}
	return math.RoundToEven(max(-limit, min(x, limit))*256) / 256
}

// levelFor returns the level of detail at which the longer gradient spans one texel.
func (l *lookup) levelFor(ddx, ddy [4]float64) float64 {
	span := func(gradient [4]float64) float64 {
		if l.texture.kind.IsCube() {
			gradient = l.faceGradient(gradient)
		}
		length := 0.0
		for axis := range l.texture.axes() {
			length = math.Hypot(length, gradient[axis]*float64(l.texture.Extent.Size[axis]))
		}
		return length
	}
	return math.Log2(max(span(ddx), span(ddy)))
}

func (l *lookup) clampLevel(level float64) float64 {
	return minNumber(maxNumber(level, l.MinLOD), l.MaxLOD)
}

func (l *lookup) mipLevel(level float64) float64 {
	return minNumber(maxNumber(l.clampLevel(level), 0), float64(l.texture.Extent.Mips-1))
}

// sample filters at a level of detail, in one mip level or between two.
func (l *lookup) sample(level float64) [4]float64 {
	linear := l.LinearMag
	if l.clampLevel(level) > 0 {
		linear = l.LinearMin
	}
	level = fixedPoint(l.mipLevel(level))
	if !l.LinearMip {
		level = math.Floor(level + 0.5)
	}
	var result [4]float64
	first := true
	mip, fraction := math.Modf(level)
	for step, share := range [...]float64{1 - fraction, fraction} {
		if share == 0 {
			continue
		}
		for _, t := range l.footprint(int(mip)+step, linear) {
			if t.weight > 0 {
				l.combine(&result, l.texel(t.index), share*t.weight, first)
				first = false
			}
		}
	}
	return result
}

// combine adds one more texel to a result: to its weighted sum, or to its minimum or maximum.
func (l *lookup) combine(result *[4]float64, texel [4]float64, weight float64, first bool) {
	for c, value := range texel {
		switch {
		case l.Reduction < Minimum:
			result[c] += float64(weight * value)
		case first:
			result[c] = value
		case l.Reduction == Minimum:
			result[c] = minNumber(result[c], value)
		default:
			result[c] = maxNumber(result[c], value)
		}
	}
}

// texel returns a texel's channels or, with a reference value, 1 in each that passes.
func (l *lookup) texel(index int64) [4]float64 {
	values := l.BorderColor
	if index >= 0 {
		for c, bits := range l.texture.loadTexel(index, scalar{width: 32, float: !l.integer}) {
			values[c] = float64(int32(bits))
			if !l.integer {
				values[c] = FloatValue(bits, 32)
			}
		}
	}
	if l.compares {
		for c, value := range values {
			values[c] = float64(boolBit(l.Passes&compare(l.reference, value) != 0))
		}
	}
	return values
}

// footprint returns the texels that a filter reads in one mip level, x changing fastest.
func (l *lookup) footprint(mip int, linear bool) []tap {
	h, at, slice := l.texture, l.at, 0
	size, axes := h.Extent.sizeAt(mip), h.axes()
	if h.isArray() {
		slice = int(maxNumber(0, min(math.RoundToEven(at[h.kind.Coordinates()-1]), float64(h.layers()-1))))
	}
	face := 0
	if h.kind.IsCube() {
		face = faceOf(at)
		at = onFace(face, at)
	}
	taps := make([]tap, 1<<(axes*int(boolBit(linear))))
	for corner := range taps {
		texel, weight := [3]int{2: slice}, 1.0
		for axis := range axes {
			x := fixedPoint(at[axis]*float64(size[axis])) - 0.5*float64(boolBit(linear))
			far := corner >> axis & 1
			texel[axis] = int(math.Floor(x)) + far + l.offset[axis]
			if linear {
				weight *= math.Abs(float64(1-far) - (x - math.Floor(x)))
			}
			if !h.kind.IsCube() {
				texel[axis] = l.Address[axis].apply(texel[axis], size[axis])
			}
		}
		if h.kind.IsCube() {
			texel = cubeTexel(face, texel, size[0])
		}
		taps[corner] = tap{int64(h.Extent.texel(texel, mip)), weight}
	}
	return taps
}

// apply brings a coordinate into a texture of size n. Border leaves it outside.
func (mode AddressMode) apply(x, n int) int {
	switch mode {
	case Border:
		return x
	case Wrap:
		return (x%n + n) % n
	case Mirror:
		x = Wrap.apply(x, 2*n)
		return min(x, 2*n-1-x)
	case MirrorOnce:
		x = max(x, -1-x)
	}
	return max(0, min(x, n-1))
}

// faceAxes holds, for the faces +x, -x, +y, -y, +z and -z, the directions of u, of v and of the face.
var faceAxes = [cubeFaces][3][3]float64{
	{{0, 0, -1}, {0, -1, 0}, {1, 0, 0}},
	{{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},
	{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
	{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
	{{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},
	{{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
}

// faceOf returns the face that a direction points at. Ties go to z, then y.
func faceOf(direction [4]float64) int {
	major := 2
	for axis := 1; axis >= 0; axis-- {
		if math.Abs(direction[axis]) > math.Abs(direction[major]) {
			major = axis
		}
	}
	return 2*major + int(boolBit(direction[major] < 0))
}

// onFace returns the u and v, from 0 to 1, where a direction meets a face.
func onFace(face int, direction [4]float64) [4]float64 {
	var along [3]float64
	for i, axis := range faceAxes[face] {
		along[i] = axis[0]*direction[0] + axis[1]*direction[1] + axis[2]*direction[2]
	}
	return [4]float64{(along[0]/along[2] + 1) / 2, (along[1]/along[2] + 1) / 2}
}

// faceGradient turns a change of direction into one of u and v, on the lookup's face of a cube.
func (l *lookup) faceGradient(gradient [4]float64) [4]float64 {
	face := faceOf(l.at)
	here := onFace(face, l.at)
	there := onFace(face, [4]float64{l.at[0] + gradient[0], l.at[1] + gradient[1], l.at[2] + gradient[2]})
	return [4]float64{there[0] - here[0], there[1] - here[1]}
}

// cubeTexel turns a texel of a face, which may lie over its edge, into x, y and slice.
func cubeTexel(face int, texel [3]int, size int) [3]int {
	var direction [4]float64
	n, axes := float64(size), faceAxes[face]
	for i := range 3 {
		direction[i] = axes[0][i]*(float64(2*texel[0]+1)/n-1) + axes[1][i]*(float64(2*texel[1]+1)/n-1) + axes[2][i]
	}
	face = faceOf(direction)
	at := onFace(face, direction)
	return [3]int{Clamp.apply(int(at[0]*n), size), Clamp.apply(int(at[1]*n), size), texel[2]*cubeFaces + face}
}
