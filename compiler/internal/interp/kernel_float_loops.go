package interp

import "math"

// This file has the loops of the kernels that kernel_float.go chooses.

func (k *kernel) flush() {
	out, a, _ := k.active()
	for i := range out {
		x := &a[i]
		out[i] = quad{flushed(x.v0), flushed(x.v1), flushed(x.v2), flushed(x.v3)}
	}
}

func (k *kernel) fadd() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		if !out[i].floats().set(x.v0+y.v0, x.v1+y.v1, x.v2+y.v2, x.v3+y.v3) {
			out[i].normalize()
		}
	}
}

func (k *kernel) fsub() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		if !out[i].floats().set(x.v0-y.v0, x.v1-y.v1, x.v2-y.v2, x.v3-y.v3) {
			out[i].normalize()
		}
	}
}

func (k *kernel) fmul() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		if !out[i].floats().set(x.v0*y.v0, x.v1*y.v1, x.v2*y.v2, x.v3*y.v3) {
			out[i].normalize()
		}
	}
}

func (k *kernel) fdiv() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		if !out[i].floats().set(x.v0/y.v0, x.v1/y.v1, x.v2/y.v2, x.v3/y.v3) {
			out[i].normalize()
		}
	}
}

func (k *kernel) sqrt() {
	out, a, _ := k.active()
	for i := range out {
		x := a[i].floats()
		if !out[i].floats().set(sqrt32(x.v0), sqrt32(x.v1), sqrt32(x.v2), sqrt32(x.v3)) {
			out[i].normalize()
		}
	}
}

func sqrt32(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func (k *kernel) rsqrt() {
	out, a, _ := k.active()
	for i := range out {
		x := a[i].floats()
		if !out[i].floats().set(rsqrt32(x.v0), rsqrt32(x.v1), rsqrt32(x.v2), rsqrt32(x.v3)) {
			out[i].normalize()
		}
	}
}

func rsqrt32(x float32) float32 { return float32(1 / math.Sqrt(float64(x))) }

func (k *kernel) floor() {
	out, a, _ := k.active()
	for i := range out {
		x := a[i].floats()
		if !out[i].floats().set(floor32(x.v0), floor32(x.v1), floor32(x.v2), floor32(x.v3)) {
			out[i].normalize()
		}
	}
}

func floor32(x float32) float32 { return float32(math.Floor(float64(x))) }

func (k *kernel) frc() {
	out, a, _ := k.active()
	for i := range out {
		x := a[i].floats()
		if !out[i].floats().set(frc32(x.v0), frc32(x.v1), frc32(x.v2), frc32(x.v3)) {
			out[i].normalize()
		}
	}
}

// frc32 stays below 1, even for a tiny negative number.
func frc32(x float32) float32 { return min(x-floor32(x), 1-0x1p-24) }

func (k *kernel) saturate() {
	out, a, _ := k.active()
	for i := range out {
		x := a[i].floats()
		if !out[i].floats().set(saturate32(x.v0), saturate32(x.v1), saturate32(x.v2), saturate32(x.v3)) {
			out[i].normalize()
		}
	}
}

// saturate32 gives 0 for a NaN.
func saturate32(x float32) float32 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

func (k *kernel) fmin() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		if !out[i].floats().set(minNumber(x.v0, y.v0), minNumber(x.v1, y.v1), minNumber(x.v2, y.v2), minNumber(x.v3, y.v3)) {
			out[i].normalize()
		}
	}
}

func (k *kernel) fmax() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		if !out[i].floats().set(maxNumber(x.v0, y.v0), maxNumber(x.v1, y.v1), maxNumber(x.v2, y.v2), maxNumber(x.v3, y.v3)) {
			out[i].normalize()
		}
	}
}

func (k *kernel) floatEqual() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		out[i] = boolQuad(x.v0 == y.v0, x.v1 == y.v1, x.v2 == y.v2, x.v3 == y.v3).xor(k.invert)
	}
}

func (k *kernel) floatLess() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		out[i] = boolQuad(x.v0 < y.v0, x.v1 < y.v1, x.v2 < y.v2, x.v3 < y.v3).xor(k.invert)
	}
}

func (k *kernel) floatAtMost() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].floats(), b[i].floats()
		out[i] = boolQuad(x.v0 <= y.v0, x.v1 <= y.v1, x.v2 <= y.v2, x.v3 <= y.v3).xor(k.invert)
	}
}
