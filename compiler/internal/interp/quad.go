package interp

import (
	"encoding/binary"
	"unsafe"
)

// This file has the views through which kernels see registers. All of the package's use of unsafe is here.

// A quad is four lanes of a register. It is a struct because Go keeps those in the processor's registers, unlike arrays.
type quad struct{ v0, v1, v2, v3 uint64 }

// quadsOf views a register as quads. A wave's width is a multiple of four.
func quadsOf(r register) []quad { return unsafe.Slice((*quad)(unsafe.Pointer(&r[0])), len(r)/4) }

func boolQuad(b0, b1, b2, b3 bool) quad {
	return quad{boolBit(b0), boolBit(b1), boolBit(b2), boolBit(b3)}
}

func (q quad) and(x uint64) quad { return quad{q.v0 & x, q.v1 & x, q.v2 & x, q.v3 & x} }
func (q quad) xor(x uint64) quad { return quad{q.v0 ^ x, q.v1 ^ x, q.v2 ^ x, q.v3 ^ x} }

// A floatQuad is a quad of floats, each reached in place as the low half of its lane. The high halves stay zero.
// Going through math.Float32bits takes half as long again, natively and in WebAssembly.
type floatQuad struct{ v0, _, v1, _, v2, _, v3, _ float32 }

// A big-endian host has the low halves elsewhere, and does without the kernels for floats.
var isLittleEndian = binary.NativeEndian.Uint16([]byte{1, 0}) == 1

func (q *quad) floats() *floatQuad { return (*floatQuad)(unsafe.Pointer(q)) }

// set writes four results. Unless it returns true, one may be a denormal or a NaN, and normalize must follow.
func (q *floatQuad) set(x0, x1, x2, x3 float32) bool {
	const tiny = 0x1p-120 // no denormal has so large a square, and a NaN fails every comparison
	q.v0, q.v1, q.v2, q.v3 = x0, x1, x2, x3
	return x0*x0 > tiny && x1*x1 > tiny && x2*x2 > tiny && x3*x3 > tiny
}

// normalize flushes the denormals among four floats, and makes every NaN the same.
func (q *quad) normalize() {
	*q = quad{normalized(q.v0), normalized(q.v1), normalized(q.v2), normalized(q.v3)}
}
