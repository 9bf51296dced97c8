package interp

import (
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles the instructions in which shaders spend most of their time into kernels: plain loops over a
// span of lanes, with no call and no test inside. kernel_float.go has those for floats. Each gives the same bits as
// the general way in instruction.go, which a test checks.
//
// A kernel runs on every lane from the first active one to the last, and so on idle lanes too. That does no harm.
// Its result depends on its operands alone, and in SSA form no operand changes while the result is live. So an idle
// lane gets the value that it has already, or one that it will never read.

// A kernel computes out from a and b, which are at least as long.
type kernel func(out, a, b register)

// span returns the first of some lanes in rising order, and one more than the last.
func span(lanes []int) (first, end int) { return lanes[0], lanes[len(lanes)-1] + 1 }

// emitKernel compiles one run of a kernel.
func (w *wave) emitKernel(k kernel, out, a, b register) {
	w.emit(func() {
		first, end := span(w.active)
		k(out[first:end], a[first:], b[first:])
	})
}

// kernelInstruction compiles v into kernels, if there are any for it.
func (w *wave) kernelInstruction(v *ir.Value) bool {
	if w.withoutKernels || !v.IsInstruction() {
		return false
	}
	var k kernel
	switch {
	case v.Op == ir.OpSelect:
		w.selectKernel(v)
		return true
	case v.Op == ir.OpICmp:
		k = integerComparisonKernel(v.Predicate(), widthOf(v.Operand(0).Type))
	case v.Op.IsBinary() && v.Type.Scalar().IsInt():
		k = integerKernel(v.Op, widthOf(v.Type))
	default:
		return w.floatKernelInstruction(v)
	}
	if k == nil {
		return false
	}
	for i, out := range w.value(v) {
		w.emitKernel(k, out, w.operand(v, 0)[i], w.operand(v, 1)[i])
	}
	return true
}

// integerKernel returns the kernel of a binary operator, or nil.
func integerKernel(op ir.Op, width int) kernel {
	mask := ones(width)
	switch op {
	case ir.OpAdd:
		return func(out, a, b register) { addKernel(out, a, b, mask) }
	case ir.OpSub:
		return func(out, a, b register) { subKernel(out, a, b, mask) }
	case ir.OpMul:
		return func(out, a, b register) { mulKernel(out, a, b, mask) }
	case ir.OpAnd:
		return andKernel
	case ir.OpOr:
		return orKernel
	case ir.OpXor:
		return xorKernel
	}
	switch {
	case op == ir.OpShl && width == 32:
		return shl32Kernel
	case op == ir.OpLShr && width == 32:
		return lshr32Kernel
	}
	return nil
}

// Each kernel first cuts its operands to the length of out, so that its loop needs no bounds checks.

func addKernel(out, a, b register, mask uint64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = (a[i] + b[i]) & mask
	}
}

func subKernel(out, a, b register, mask uint64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = (a[i] - b[i]) & mask
	}
}

func mulKernel(out, a, b register, mask uint64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = a[i] * b[i] & mask
	}
}

func andKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = a[i] & b[i]
	}
}

func orKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = a[i] | b[i]
	}
}

func xorKernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = a[i] ^ b[i]
	}
}

func shl32Kernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = uint64(uint32(a[i] << (b[i] & 31)))
	}
}

func lshr32Kernel(out, a, b register) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = a[i] >> (b[i] & 31)
	}
}

// integerComparisonKernel builds each predicate from equality or less-than, by swapping operands and inverting.
func integerComparisonKernel(p ir.Predicate, width int) kernel {
	bias := boolBit(p >= ir.SGT) * signBit(width) // flipping the sign makes signed order unsigned
	switch p.Unsigned() {
	case ir.EQ:
		return func(out, a, b register) { equalKernel(out, a, b, 0) }
	case ir.NE:
		return func(out, a, b register) { equalKernel(out, a, b, 1) }
	case ir.ULT:
		return func(out, a, b register) { lessKernel(out, a, b, bias, 0) }
	case ir.UGE:
		return func(out, a, b register) { lessKernel(out, a, b, bias, 1) }
	case ir.UGT:
		return func(out, a, b register) { lessKernel(out, b, a, bias, 0) }
	}
	return func(out, a, b register) { lessKernel(out, b, a, bias, 1) }
}

func equalKernel(out, a, b register, invert uint64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = boolBit(a[i] == b[i]) ^ invert
	}
}

func lessKernel(out, a, b register, bias, invert uint64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = boolBit(a[i]^bias < b[i]^bias) ^ invert
	}
}

func (w *wave) selectKernel(v *ir.Value) {
	for i, out := range w.value(v) {
		condition, ifTrue, ifFalse := component(w.operand(v, 0), i), w.operand(v, 1)[i], w.operand(v, 2)[i]
		w.emit(func() {
			first, end := span(w.active)
			for lane := first; lane < end; lane++ {
				chosen := -condition[lane] // all ones if it is true
				out[lane] = ifTrue[lane]&chosen | ifFalse[lane]&^chosen
			}
		})
	}
}
