package interp

import "github.com/dxplay/dxplay/compiler/ir"

// This file compiles the instructions in which shaders spend most of their time into kernels: loops that do four
// lanes in each iteration, with no call inside. kernel_float.go has those for floats. Each gives the same bits as the
// general way in instruction.go, which a test checks.
//
// A kernel runs on all quads from that of the first active lane to that of the last, and so on idle lanes too. That
// does no harm. Its result depends on its operands alone, and in SSA form no operand changes while the result is live.
// So an idle lane gets the value that it has already, or one that it will never read.
//
// The loops are unrolled, and written out one by one, for Go's WebAssembly: there every jump goes through a table,
// and every call is dear.

// A kernel is a result's register and those of two operands. One of its methods is the step that computes the result.
type kernel struct {
	function  *function
	out, a, b []quad

	condition []quad // of a select
	mask      uint64 // cuts an integer result to its width
	bias      uint64 // flips the sign of a signed comparison's operands, which makes their order unsigned
	invert    uint64 // 1 to negate a comparison
}

func (w *wave) kernel(out, a, b register) *kernel {
	return &kernel{function: w.current, out: quadsOf(out), a: quadsOf(a), b: quadsOf(b)}
}

// active returns the quads to work on. Their lengths are equal, so a loop over them needs no bounds checks.
func (k *kernel) active() (out, a, b []quad) {
	first, end := k.function.firstQuad, k.function.endQuad
	return k.out[first:end], k.a[first:end], k.b[first:end]
}

// kernelInstruction compiles v into kernels, if there are any for it.
func (w *wave) kernelInstruction(v *ir.Value) bool {
	switch {
	case w.withoutKernels || !v.IsInstruction():
		return false
	case v.Op == ir.OpSelect:
		for i, out := range w.value(v) {
			k := w.kernel(out, w.operand(v, 1)[i], w.operand(v, 2)[i])
			k.condition = quadsOf(component(w.operand(v, 0), i))
			w.emit(k.choose)
		}
	case hasIntegerKernel(v):
		for i, out := range w.value(v) {
			w.emit(w.kernel(out, w.operand(v, 0)[i], w.operand(v, 1)[i]).integerStep(v))
		}
	case w.hasFloatKernel(v):
		w.floatKernels(v)
	default:
		return false
	}
	return true
}

func hasIntegerKernel(v *ir.Value) bool {
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpICmp:
		return true
	case ir.OpShl, ir.OpLShr:
		return widthOf(v.Type) == 32
	}
	return false
}

func (k *kernel) integerStep(v *ir.Value) func() {
	width := widthOf(v.Operand(0).Type)
	k.mask = ones(width)
	switch v.Op {
	case ir.OpAdd:
		return k.add
	case ir.OpSub:
		return k.sub
	case ir.OpMul:
		return k.mul
	case ir.OpAnd:
		return k.and
	case ir.OpOr:
		return k.or
	case ir.OpXor:
		return k.xor
	case ir.OpShl:
		return k.shl32
	case ir.OpLShr:
		return k.lshr32
	}
	return k.icmp(v.Predicate(), width)
}

// icmp builds each predicate from equality or less-than, by swapping the operands and inverting the result.
func (k *kernel) icmp(p ir.Predicate, width int) func() {
	k.bias = boolBit(p >= ir.SGT) * signBit(width)
	p = p.Unsigned()
	k.invert = boolBit(p == ir.NE || p == ir.UGE || p == ir.ULE)
	if p == ir.EQ || p == ir.NE {
		return k.equal
	}
	if p == ir.UGT || p == ir.ULE {
		k.a, k.b = k.b, k.a
	}
	return k.less
}

func (k *kernel) add() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = quad{x.v0 + y.v0, x.v1 + y.v1, x.v2 + y.v2, x.v3 + y.v3}.and(k.mask)
	}
}

func (k *kernel) sub() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = quad{x.v0 - y.v0, x.v1 - y.v1, x.v2 - y.v2, x.v3 - y.v3}.and(k.mask)
	}
}

func (k *kernel) mul() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = quad{x.v0 * y.v0, x.v1 * y.v1, x.v2 * y.v2, x.v3 * y.v3}.and(k.mask)
	}
}

func (k *kernel) and() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = quad{x.v0 & y.v0, x.v1 & y.v1, x.v2 & y.v2, x.v3 & y.v3}
	}
}

func (k *kernel) or() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = quad{x.v0 | y.v0, x.v1 | y.v1, x.v2 | y.v2, x.v3 | y.v3}
	}
}

func (k *kernel) xor() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = quad{x.v0 ^ y.v0, x.v1 ^ y.v1, x.v2 ^ y.v2, x.v3 ^ y.v3}
	}
}

func (k *kernel) shl32() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = quad{x.v0 << (y.v0 & 31), x.v1 << (y.v1 & 31), x.v2 << (y.v2 & 31), x.v3 << (y.v3 & 31)}.and(k.mask)
	}
}

func (k *kernel) lshr32() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = quad{x.v0 >> (y.v0 & 31), x.v1 >> (y.v1 & 31), x.v2 >> (y.v2 & 31), x.v3 >> (y.v3 & 31)}
	}
}

func (k *kernel) equal() {
	out, a, b := k.active()
	for i := range out {
		x, y := &a[i], &b[i]
		out[i] = boolQuad(x.v0 == y.v0, x.v1 == y.v1, x.v2 == y.v2, x.v3 == y.v3).xor(k.invert)
	}
}

func (k *kernel) less() {
	out, a, b := k.active()
	for i := range out {
		x, y := a[i].xor(k.bias), b[i].xor(k.bias)
		out[i] = boolQuad(x.v0 < y.v0, x.v1 < y.v1, x.v2 < y.v2, x.v3 < y.v3).xor(k.invert)
	}
}

// choose takes a where the condition is true, and else b.
func (k *kernel) choose() {
	out, a, b := k.active()
	for i := range out {
		c, x, y := &k.condition[k.function.firstQuad+i], &a[i], &b[i]
		out[i] = quad{pick(c.v0, x.v0, y.v0), pick(c.v1, x.v1, y.v1), pick(c.v2, x.v2, y.v2), pick(c.v3, x.v3, y.v3)}
	}
}

// pick selects without a branch. The negative of a true i1 is all ones.
func pick(condition, ifTrue, ifFalse uint64) uint64 { return ifTrue&-condition | ifFalse&^-condition }
