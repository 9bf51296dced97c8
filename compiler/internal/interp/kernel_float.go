package interp

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file chooses the kernels for single-precision floats whose denormals are flushed, which is Direct3D's default.
// They flush their results but not their operands: most operands are results, and the others are flushed first.

// hasFloatKernel reports whether v is arithmetic on such floats that kernels can do.
func (w *wave) hasFloatKernel(v *ir.Value) bool {
	flushes := func(t *ir.Type) bool { return isLittleEndian && t.Scalar().IsFloat() && w.floatTypeOf(t).flush }
	switch v.Op {
	case ir.OpFCmp:
		p := ordered(v.Predicate())
		return p >= ir.OEQ && p <= ir.OLE && flushes(v.Operand(0).Type)
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv:
		return flushes(v.Type)
	}
	op, _ := dxil.OpcodeOf(v)
	switch op {
	case dxil.OpFMin, dxil.OpFMax, dxil.OpFMad, dxil.OpDot2, dxil.OpDot3, dxil.OpDot4,
		dxil.OpFAbs, dxil.OpSqrt, dxil.OpRsqrt, dxil.OpRoundNi, dxil.OpFrc, dxil.OpSaturate:
		return hasShapeOf(v, op) && flushes(v.Type)
	}
	return false
}

// floatKernels compiles an instruction that hasFloatKernel accepts.
func (w *wave) floatKernels(v *ir.Value) {
	first, second := 0, 1 // the operands
	op, _ := dxil.OpcodeOf(v)
	switch op {
	case dxil.OpFAbs:
		w.absKernels(v)
		return
	case dxil.OpFMad:
		w.madKernels(v)
		return
	case dxil.OpDot2, dxil.OpDot3, dxil.OpDot4:
		w.dotKernels(v)
		return
	case dxil.OpFMin, dxil.OpFMax:
		first, second = 1, 2
	case dxil.OpSqrt, dxil.OpRsqrt, dxil.OpRoundNi, dxil.OpFrc, dxil.OpSaturate:
		first, second = 1, 1
	}
	a, b := w.flushedOperand(v, first), w.flushedOperand(v, second)
	for i, out := range w.value(v) {
		w.emit(w.kernel(out, a[i], b[i]).floatStep(v, op))
	}
}

func (k *kernel) floatStep(v *ir.Value, op dxil.Opcode) func() {
	switch {
	case v.Op == ir.OpFAdd:
		return k.fadd
	case v.Op == ir.OpFSub:
		return k.fsub
	case v.Op == ir.OpFMul:
		return k.fmul
	case v.Op == ir.OpFDiv:
		return k.fdiv
	case op == dxil.OpFMin:
		return k.fmin
	case op == dxil.OpFMax:
		return k.fmax
	case op == dxil.OpSqrt:
		return k.sqrt
	case op == dxil.OpRsqrt:
		return k.rsqrt
	case op == dxil.OpRoundNi:
		return k.floor
	case op == dxil.OpFrc:
		return k.frc
	case op == dxil.OpSaturate:
		return k.saturate
	}
	return k.fcmp(v.Predicate())
}

// absKernels only clears the sign, so it keeps a denormal.
func (w *wave) absKernels(v *ir.Value) {
	magnitude := w.filled(ones(31))
	for i, out := range w.value(v) {
		w.emit(w.kernel(out, w.operand(v, 1)[i], magnitude).and)
	}
}

func (w *wave) madKernels(v *ir.Value) {
	a, b, c := w.flushedOperand(v, 1), w.flushedOperand(v, 2), w.flushedOperand(v, 3)
	for i, out := range w.value(v) {
		w.emit(w.kernel(out, a[i], b[i]).fmul)
		w.emit(w.kernel(out, out, c[i]).fadd)
	}
}

func (w *wave) dotKernels(v *ir.Value) {
	n := v.NumArgs() / 2
	sum, product := w.value(v)[0], w.temporary(v)
	multiply := func(out register, i int) {
		a, b := w.flushedOperand(v, i)[0], w.flushedOperand(v, i+n)[0]
		w.emit(w.kernel(out, a, b).fmul)
	}
	multiply(sum, 1)
	for i := 2; i <= n; i++ {
		multiply(product, i)
		w.emit(w.kernel(sum, sum, product).fadd)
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
			w.emit(w.kernel(out, raw, raw).flush)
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
	return ok && floatFunctions[op] != nil
}

// ordered returns a predicate that fails for a NaN. It is p, or else the inverse of p.
func ordered(p ir.Predicate) ir.Predicate { return min(p, ir.TrueF-p) }

// fcmp is like icmp, for the predicates that hasFloatKernel accepts.
func (k *kernel) fcmp(p ir.Predicate) func() {
	k.invert = boolBit(p != ordered(p))
	p = ordered(p)
	if p == ir.OGT || p == ir.OGE {
		k.a, k.b = k.b, k.a
	}
	switch p {
	case ir.OEQ:
		return k.floatEqual
	case ir.OLT, ir.OGT:
		return k.floatLess
	}
	return k.floatAtMost
}
