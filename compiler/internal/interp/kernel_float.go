package interp

import (
	"math"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file has the kernels for single-precision floats whose denormals are flushed, which is Direct3D's default.
// They flush their results but not their operands: most operands are results, and the others are flushed first.

// floatKernelInstruction compiles v into kernels, if it is arithmetic on such floats that has them.
func (w *wave) floatKernelInstruction(v *ir.Value) bool {
	op, isOperation := dxil.OpcodeOf(v)
	switch {
	case v.Op == ir.OpFCmp && w.floatTypeOf(v.Operand(0).Type).flush:
		return w.floatKernels(v, floatComparisonKernel(v.Predicate()), 0, 1)
	case !v.Type.Scalar().IsFloat() || !w.floatTypeOf(v.Type).flush:
		return false
	case !isOperation:
		return w.floatKernels(v, floatKernel(v.Op), 0, 1)
	case !hasShapeOf(v, op):
		return false
	}
	switch op {
	case dxil.OpFMin:
		return w.floatKernels(v, fminKernel, 1, 2)
	case dxil.OpFMax:
		return w.floatKernels(v, fmaxKernel, 1, 2)
	case dxil.OpSqrt:
		return w.floatKernels(v, sqrtKernel, 1, 1)
	case dxil.OpFMad:
		w.madKernels(v)
	case dxil.OpDot2, dxil.OpDot3, dxil.OpDot4:
		w.dotKernels(v)
	default:
		return false
	}
	return true
}

// floatKernels compiles v as a kernel on two of its operands, unless the kernel is nil.
func (w *wave) floatKernels(v *ir.Value, k kernel, first, second int) bool {
	if k == nil {
		return false
	}
	a := w.flushedOperand(v, first)
	b := a
	if v.Operand(second) != v.Operand(first) {
		b = w.flushedOperand(v, second)
	}
	for i, out := range w.value(v) {
		w.emitKernel(k, out, a[i], b[i])
	}
	return true
}

func (w *wave) madKernels(v *ir.Value) {
	a, b, c := w.flushedOperand(v, 1), w.flushedOperand(v, 2), w.flushedOperand(v, 3)
	for i, out := range w.value(v) {
		w.emitKernel(fmulKernel, out, a[i], b[i])
		w.emitKernel(faddKernel, out, out, c[i])
	}
}

func (w *wave) dotKernels(v *ir.Value) {
	n := v.NumArgs() / 2
	sum, product := w.value(v)[0], w.temporary(v)
	w.emitKernel(fmulKernel, sum, w.flushedOperand(v, 1)[0], w.flushedOperand(v, 1+n)[0])
	for i := 2; i <= n; i++ {
		w.emitKernel(fmulKernel, product, w.flushedOperand(v, i)[0], w.flushedOperand(v, i+n)[0])
		w.emitKernel(faddKernel, sum, sum, product)
	}
}

// flushedOperand returns registers that hold an operand with zeros for its denormals. A block flushes each value once.
func (w *wave) flushedOperand(v *ir.Value, i int) []register {
	operand := v.Operand(i)
	if isNeverDenormal(operand) {
		return w.value(operand)
	}
	key := [2]*ir.Value{v.Block.Last(), operand}
	if w.flushed[key] == nil {
		for _, raw := range w.value(operand) {
			out := w.temporary(v)
			w.emitKernel(flushKernel, out, raw, raw)
			w.flushed[key] = append(w.flushed[key], out)
		}
	}
	return w.flushed[key]
}

// isNeverDenormal reports whether a float is known not to need flushing. It looks through one phi.
func isNeverDenormal(v *ir.Value) bool {
	if v.Op != ir.OpPhi {
		return isRoundedOrNormal(v)
	}
	for i := range v.NumIncoming() {
		if value, _ := v.Incoming(i); !isRoundedOrNormal(value) {
			return false
		}
	}
	return true
}

// isRoundedOrNormal reports whether a float is the result of arithmetic, or a constant that is no denormal.
func isRoundedOrNormal(v *ir.Value) bool {
	switch v.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpUIToFP, ir.OpSIToFP, ir.OpZero:
		return true
	case ir.OpFloat:
		return flushed(v.Bits) == v.Bits
	}
	op, ok := dxil.OpcodeOf(v)
	switch op {
	case dxil.OpFMin, dxil.OpFMax, dxil.OpFMad, dxil.OpDot2, dxil.OpDot3, dxil.OpDot4:
		return ok
	}
	return ok && floatFunction(op) != nil
}

func floatKernel(op ir.Op) kernel {
	switch op {
	case ir.OpFAdd:
		return faddKernel
	case ir.OpFSub:
		return fsubKernel
	case ir.OpFMul:
		return fmulKernel
	case ir.OpFDiv:
		return fdivKernel
	}
	return nil
}

// asSingle reads a float that needs no flushing.
func asSingle(bits uint64) float32 { return math.Float32frombits(uint32(bits)) }

func flushKernel(out, a, _ register) {
	a = a[:len(out)]
	for i := range out {
		out[i] = flushed(a[i])
	}
}

func faddKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = singleBits(asSingle(a[i]) + asSingle(b[i]))
	}
}

func fsubKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = singleBits(asSingle(a[i]) - asSingle(b[i]))
	}
}

func fmulKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = singleBits(asSingle(a[i]) * asSingle(b[i]))
	}
}

func fdivKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = singleBits(asSingle(a[i]) / asSingle(b[i]))
	}
}

func sqrtKernel(out, a, _ register) {
	a = a[:len(out)]
	for i := range out {
		out[i] = singleBits(float32(math.Sqrt(float64(asSingle(a[i])))))
	}
}

func fminKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = singleBits(float32(minNumber(float64(asSingle(a[i])), float64(asSingle(b[i])))))
	}
}

func fmaxKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = singleBits(float32(-minNumber(-float64(asSingle(a[i])), -float64(asSingle(b[i])))))
	}
}

// floatComparisonKernel returns the kernel of a predicate, or nil. An unordered one is the inverse of an ordered one.
func floatComparisonKernel(p ir.Predicate) kernel {
	invert := boolBit(p >= ir.UNO)
	if invert != 0 {
		p = ir.TrueF - p
	}
	switch p {
	case ir.OEQ:
		return func(out, a, b register) { floatEqualKernel(out, a, b, invert) }
	case ir.OLT:
		return func(out, a, b register) { floatLessKernel(out, a, b, invert) }
	case ir.OGT:
		return func(out, a, b register) { floatLessKernel(out, b, a, invert) }
	case ir.OLE:
		return func(out, a, b register) { floatAtMostKernel(out, a, b, invert) }
	case ir.OGE:
		return func(out, a, b register) { floatAtMostKernel(out, b, a, invert) }
	}
	return nil
}

func floatEqualKernel(out, a, b register, invert uint64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = boolBit(asSingle(a[i]) == asSingle(b[i])) ^ invert
	}
}

func floatLessKernel(out, a, b register, invert uint64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = boolBit(asSingle(a[i]) < asSingle(b[i])) ^ invert
	}
}

func floatAtMostKernel(out, a, b register, invert uint64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = boolBit(asSingle(a[i]) <= asSingle(b[i])) ^ invert
	}
}
