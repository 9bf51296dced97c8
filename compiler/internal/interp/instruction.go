package interp

import (
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles LLVM's own instructions, apart from those of memory and control flow.

// instruction compiles an instruction or a constant expression.
func (w *wave) instruction(v *ir.Value) {
	if w.kernelInstruction(v) {
		return
	}
	switch v.Op {
	case ir.OpPhi, ir.OpFence, ir.OpDebugRecord:
	case ir.OpBr:
		w.branch(v)
	case ir.OpSwitch:
		w.switchOn(v)
	case ir.OpRet:
		w.ret(v)
	case ir.OpUnreachable:
		w.emit(func() { ir.Fail(v.Pos, "%s reaches unreachable", w.threadName(w.active[0])) })
	case ir.OpCall:
		w.callInstruction(v)
	case ir.OpAlloca:
		w.alloca(v)
	case ir.OpGEP:
		w.gep(v)
	case ir.OpLoad, ir.OpStore:
		w.loadOrStore(v)
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		w.atomicInstruction(v)
	case ir.OpICmp:
		w.binary(v, 0, integerComparison(v.Predicate(), widthOf(v.Operand(0).Type)))
	case ir.OpFCmp:
		w.binary(v, 0, floatComparison(v.Predicate(), w.floatTypeOf(v.Operand(0).Type)))
	case ir.OpSelect:
		w.ternary(v, 0, pick)
	case ir.OpExtractValue, ir.OpInsertValue:
		w.memberOperation(v)
	case ir.OpExtractElement, ir.OpInsertElement, ir.OpShuffleVector:
		w.vectorOperation(v)
	case ir.OpBitCast, ir.OpAddrSpaceCast:
		w.bitCast(v)
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpFPToUI, ir.OpFPToSI, ir.OpUIToFP, ir.OpSIToFP, ir.OpFPTrunc, ir.OpFPExt:
		w.unary(v, 0, conversion(v.Op, w.floatTypeOf(v.Operand(0).Type), w.floatTypeOf(v.Type)))
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFRem:
		w.binary(v, 0, floatArithmetic(v.Op, w.floatTypeOf(v.Type)))
	default:
		if !v.Op.IsBinary() {
			ir.Fail(v.Pos, "cannot run %s, which is not part of DXIL", v.Op)
		}
		w.binary(v, 0, integerArithmetic(v.Op, widthOf(v.Type)))
	}
}

// ones returns a mask of the low width bits.
func ones(width int) uint64 { return math.MaxUint64 >> (64 - width) }

func signBit(width int) uint64 { return 1 << (width - 1) }

// signed sign-extends the low width bits.
func signed(bits uint64, width int) int64 { return int64(bits) << (64 - width) >> (64 - width) }

func boolBit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// A combiner is an operation on the bits of two values.
type combiner = func(a, b uint64) uint64

// integerArithmetic follows Direct3D where LLVM is undefined: a shift uses only the low bits of its count.
func integerArithmetic(op ir.Op, width int) combiner {
	count := uint64(width)
	return [...]combiner{
		ir.OpAdd:  func(a, b uint64) uint64 { return a + b },
		ir.OpSub:  func(a, b uint64) uint64 { return a - b },
		ir.OpMul:  func(a, b uint64) uint64 { return a * b },
		ir.OpAnd:  func(a, b uint64) uint64 { return a & b },
		ir.OpOr:   func(a, b uint64) uint64 { return a | b },
		ir.OpXor:  func(a, b uint64) uint64 { return a ^ b },
		ir.OpShl:  func(a, b uint64) uint64 { return a << (b % count) },
		ir.OpLShr: func(a, b uint64) uint64 { return a >> (b % count) },
		ir.OpAShr: func(a, b uint64) uint64 { return uint64(signed(a, width) >> (b % count)) },
		ir.OpUDiv: func(a, b uint64) uint64 { return divide(a, b).quotient },
		ir.OpURem: func(a, b uint64) uint64 { return divide(a, b).remainder },
		ir.OpSDiv: func(a, b uint64) uint64 { return divide(signed(a, width), signed(b, width)).quotient },
		ir.OpSRem: func(a, b uint64) uint64 { return divide(signed(a, width), signed(b, width)).remainder },
	}[op]
}

type division struct{ quotient, remainder uint64 }

// divide gives all ones for a division by zero, as Direct3D does.
func divide[T int64 | uint64](a, b T) division {
	if b == 0 {
		return division{math.MaxUint64, math.MaxUint64}
	}
	return division{uint64(a / b), uint64(a % b)}
}

func integerComparison(p ir.Predicate, width int) combiner {
	passes := [...]Comparison{
		ir.EQ: equal, ir.NE: less | greater,
		ir.UGT: greater, ir.UGE: greater | equal, ir.ULT: less, ir.ULE: less | equal,
		ir.SGT: greater, ir.SGE: greater | equal, ir.SLT: less, ir.SLE: less | equal,
	}[p]
	bias := boolBit(p >= ir.SGT) * signBit(width) // flipping the sign makes signed order unsigned
	return func(a, b uint64) uint64 { return boolBit(passes&compare(a^bias, b^bias) != 0) }
}

// A floatType reads and rounds the floats of one width.
type floatType struct {
	width int
	flush bool // denormals count as zero
}

// floatTypeOf gives the arithmetic for t. Direct3D flushes single-precision denormals, unless the shader asks to
// keep them.
func (w *wave) floatTypeOf(t *ir.Type) floatType {
	mode, _ := w.entry.Function.Attrs().OfFunction().Find("fp32-denorm-mode")
	return floatType{widthOf(t), widthOf(t) == 32 && mode.Value != "preserve"}
}

func (t floatType) value(bits uint64) float64 {
	if t.flush {
		return float64(single(bits))
	}
	return FloatValue(bits, t.width)
}

func (t floatType) bits(x float64) uint64 {
	if t.flush {
		return singleBits(float32(x))
	}
	return FloatBits(x, t.width)
}

func (t floatType) round(x float64) float64 { return t.value(t.bits(x)) }

// lift turns a function of numbers into one of their bits.
func (t floatType) lift(f func(a, b float64) float64) combiner {
	return func(a, b uint64) uint64 { return t.bits(f(t.value(a), t.value(b))) }
}

func floatArithmetic(op ir.Op, t floatType) combiner {
	// Wave operations and derivatives have no kernels. Without the detour through doubles they take 40% less time.
	switch {
	case op == ir.OpFAdd && t.flush:
		return func(a, b uint64) uint64 { return singleBits(single(a) + single(b)) }
	case op == ir.OpFSub && t.flush:
		return func(a, b uint64) uint64 { return singleBits(single(a) - single(b)) }
	case op == ir.OpFMul && t.flush:
		return func(a, b uint64) uint64 { return singleBits(single(a) * single(b)) }
	}
	return [...]combiner{
		ir.OpFAdd: func(a, b uint64) uint64 { return t.bits(t.value(a) + t.value(b)) },
		ir.OpFSub: func(a, b uint64) uint64 { return t.bits(t.value(a) - t.value(b)) },
		ir.OpFMul: func(a, b uint64) uint64 { return t.bits(t.value(a) * t.value(b)) },
		ir.OpFDiv: func(a, b uint64) uint64 { return t.bits(t.value(a) / t.value(b)) },
		ir.OpFRem: t.lift(math.Mod),
	}[op]
}

// floatComparison relies on LLVM's numbering of predicates, which has a bit for each outcome that passes.
func floatComparison(p ir.Predicate, t floatType) combiner {
	var passes Comparison
	for bit, outcome := range [...]Comparison{equal, greater, less, unordered} {
		if p>>bit&1 != 0 {
			passes |= outcome
		}
	}
	return func(a, b uint64) uint64 { return boolBit(passes&compare(t.value(a), t.value(b)) != 0) }
}

// conversion returns the function of a cast. For a side that is an integer, only the floatType's width counts.
func conversion(op ir.Op, from, to floatType) func(a uint64) uint64 {
	switch op {
	case ir.OpTrunc, ir.OpZExt:
		return func(a uint64) uint64 { return a }
	case ir.OpSExt:
		return func(a uint64) uint64 { return uint64(signed(a, from.width)) }
	case ir.OpFPToUI:
		return func(a uint64) uint64 { return toUnsigned(from.value(a), to.width) }
	case ir.OpFPToSI:
		return func(a uint64) uint64 { return toSigned(from.value(a), to.width) }
	case ir.OpUIToFP:
		return func(a uint64) uint64 { return to.bits(fromInteger(a, to.width)) }
	case ir.OpSIToFP:
		return func(a uint64) uint64 { return to.bits(fromInteger(signed(a, from.width), to.width)) }
	}
	return func(a uint64) uint64 { return to.bits(from.value(a)) }
}

// bitCast only renames registers, unless the scalars differ in width. Then it deals the bits out anew.
func (w *wave) bitCast(v *ir.Value) {
	from, to := widthOf(v.Operand(0).Type), widthOf(v.Type)
	if from == to {
		w.define(v, w.operand(v, 0))
		return
	}
	w.compute(v, func(in, out []uint64) {
		clear(out)
		for bit := range from * len(in) {
			out[bit/to] |= in[bit/from] >> (bit % from) & 1 << (bit % to)
		}
	})
}

func countScalars(t *ir.Type) (n int) {
	forEachScalar(t, 0, func(*ir.Type, int) { n++ })
	return n
}

// memberOperation compiles extractvalue and insertvalue. They only regroup registers, so nothing is left to run.
func (w *wave) memberOperation(v *ir.Value) {
	whole, firstIndex := w.operand(v, 0), 1
	if v.Op == ir.OpInsertValue {
		firstIndex = 2
	}
	t, start := v.Operand(0).Type, 0
	for i := firstIndex; i < v.NumOperands(); i++ {
		index := int(v.Operand(i).Bits)
		for before := range index {
			start += countScalars(t.Member(before))
		}
		t = t.Member(index)
	}
	end := start + countScalars(t)
	if v.Op == ir.OpExtractValue {
		w.define(v, whole[start:end])
		return
	}
	w.reserve(v, len(whole), 24)
	w.define(v, slices.Concat(whole[:start], w.operand(v, 1), whole[end:]))
}

// vectorOperation compiles extractelement, insertelement and shufflevector. An index that is out of range gives
// junk.
func (w *wave) vectorOperation(v *ir.Value) {
	n := uint64(v.Operand(0).Type.Len)
	w.compute(v, func(in, out []uint64) {
		switch last := in[len(in)-1]; {
		case v.Op == ir.OpShuffleVector:
			for i, index := range in[2*n:] {
				if index < 2*n {
					out[i] = in[index]
				}
			}
		case last >= n:
		case v.Op == ir.OpExtractElement:
			out[0] = in[last]
		default:
			copy(out, in)
			out[last] = in[n]
		}
	})
}
