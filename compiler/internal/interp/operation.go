package interp

import (
	"math"
	"math/bits"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles dx.op calls, and has those for arithmetic and thread IDs.

// operation compiles a dx.op call. Each family reports whether the operation is one of its own.
func (w *wave) operation(v *ir.Value) {
	op, ok := dxil.OpcodeOf(v)
	if !ok || !op.Known() {
		ir.Fail(v.Pos, "cannot run this call of @%s: its opcode is not a known operation", v.Callee().Name)
	}
	if !hasShapeOf(v, op) {
		ir.Fail(v.Pos, "cannot run this call of @%s: its types are not those of %s", v.Callee().Name, op)
	}
	first := len(w.steps)
	for _, family := range [...]func(*ir.Value, dxil.Opcode) bool{
		w.graphicsOperation, w.floatOperation, w.integerOperation, w.packingOperation, w.threadOperation,
		w.handleOperation, w.bufferOperation, w.textureOperation, w.waveOperation,
	} {
		if family(v, op) {
			w.hideHelpers(op, first)
			return
		}
	}
	ir.Fail(v.Pos, "cannot run the operation %s (%s)", op, op.Doc())
}

// hasShapeOf reports whether a call's arguments and result hold the scalars that the operation's do.
// Linking can rename the structs, so their names do not count.
func hasShapeOf(call *ir.Value, op dxil.Opcode) bool {
	overload := op.Overload(call.Elem)
	if call.NumArgs() != len(op.Operands())+1 || op.Overloaded() && (overload == nil || !op.Accepts(overload)) {
		return false
	}
	want := op.FunctionType(call.Module(), overload)
	return sameShape(call.Type, want.Elem) && slices.EqualFunc(call.Elem.Fields, want.Fields, sameShape)
}

func sameShape(a, b *ir.Type) bool {
	return a == b || a.Kind == ir.KindStruct && b.Kind == ir.KindStruct && slices.Equal(a.Fields, b.Fields)
}

func constantArgument(v, argument *ir.Value) uint64 {
	if argument.Op != ir.OpInt {
		ir.Fail(v.Pos, "an argument of @%s that must be a constant is not", v.Callee().Name)
	}
	return argument.Bits
}

// choose returns the item that a call's constant argument i selects.
func choose[T any](v *ir.Value, i int, items ...T) T {
	n := constantArgument(v, v.Operand(i))
	if n >= uint64(len(items)) {
		ir.Fail(v.Pos, "argument %d of @%s must be below %d, not %d", i, v.Callee().Name, len(items), n)
	}
	return items[n]
}

func (w *wave) threadOperation(v *ir.Value, op dxil.Opcode) bool {
	size := w.entry.NumThreads
	switch op {
	case dxil.OpThreadId, dxil.OpGroupId, dxil.OpThreadIdInGroup:
		axis := choose(v, 1, 0, 1, 2)
		w.compute(v, func(_, out []uint64) {
			switch group, thread := w.group[axis], w.thread(w.lane)[axis]; op {
			case dxil.OpGroupId:
				out[0] = uint64(group)
			case dxil.OpThreadIdInGroup:
				out[0] = uint64(thread)
			default:
				out[0] = uint64(group*size[axis] + thread)
			}
		})
	case dxil.OpFlattenedThreadIdInGroup:
		w.compute(v, func(_, out []uint64) {
			t := w.thread(w.lane)
			out[0] = uint64((t[2]*size[1]+t[1])*size[0] + t[0])
		})
	case dxil.OpIsHelperLane:
		w.define(v, []register{w.filled(0)})
	case dxil.OpBarrier, dxil.OpBarrierByMemoryType, dxil.OpBarrierByMemoryHandle:
		w.barrier(v)
	default:
		return false
	}
	return true
}

// floatFunctions are the operations on one float.
var floatFunctions = map[dxil.Opcode]func(float64) float64{
	dxil.OpCos: math.Cos, dxil.OpSin: math.Sin, dxil.OpTan: math.Tan,
	dxil.OpAcos: math.Acos, dxil.OpAsin: math.Asin, dxil.OpAtan: math.Atan,
	dxil.OpHcos: math.Cosh, dxil.OpHsin: math.Sinh, dxil.OpHtan: math.Tanh,
	dxil.OpExp: math.Exp2, dxil.OpLog: math.Log2, dxil.OpSqrt: math.Sqrt,
	dxil.OpRoundNe: math.RoundToEven, dxil.OpRoundNi: math.Floor, dxil.OpRoundPi: math.Ceil, dxil.OpRoundZ: math.Trunc,

	dxil.OpSaturate: func(x float64) float64 { return minNumber(maxNumber(x, 0), 1) },
	dxil.OpRsqrt:    func(x float64) float64 { return 1 / math.Sqrt(x) },
	dxil.OpFrc:      func(x float64) float64 { return x - math.Floor(x) },
}

// floatClass compiles IsNaN and its relatives. Without the sign, each class is a range of bit patterns.
func (w *wave) floatClass(v *ir.Value, op dxil.Opcode) {
	width := widthOf(v.Operand(1).Type)
	infinity, magnitude := FloatBits(math.Inf(1), width), ones(width-1)
	class := map[dxil.Opcode]struct{ low, high uint64 }{
		dxil.OpIsFinite: {0, infinity - 1},
		dxil.OpIsNormal: {infinity & -infinity, infinity - 1}, // from the exponent's lowest bit
		dxil.OpIsInf:    {infinity, infinity},
		dxil.OpIsNaN:    {infinity + 1, magnitude},
	}[op]
	w.unary(v, 1, func(a uint64) uint64 { return boolBit(a&magnitude >= class.low && a&magnitude <= class.high) })
}

func (w *wave) floatOperation(v *ir.Value, op dxil.Opcode) bool {
	t := w.floatTypeOf(v.Type)
	if f := floatFunctions[op]; f != nil {
		w.unary(v, 1, func(a uint64) uint64 {
			result := t.bits(f(t.value(a)))
			if op == dxil.OpFrc && t.value(result) == 1 {
				return result - 1 // a fraction stays below 1, even that of a tiny negative number
			}
			return result
		})
		return true
	}
	switch op {
	case dxil.OpFAbs:
		w.unary(v, 1, func(a uint64) uint64 { return a &^ signBit(t.width) })
	case dxil.OpIsNaN, dxil.OpIsInf, dxil.OpIsFinite, dxil.OpIsNormal:
		w.floatClass(v, op)
	case dxil.OpFMax:
		w.binary(v, 1, t.lift(maxNumber))
	case dxil.OpFMin:
		w.binary(v, 1, t.lift(minNumber))
	case dxil.OpFMad:
		w.ternary(v, 1, func(a, b, c uint64) uint64 { return t.bits(t.round(t.value(a)*t.value(b)) + t.value(c)) })
	case dxil.OpFma:
		w.ternary(v, 1, func(a, b, c uint64) uint64 { return t.bits(math.FMA(t.value(a), t.value(b), t.value(c))) })
	case dxil.OpDot2, dxil.OpDot3, dxil.OpDot4, dxil.OpFDot:
		w.compute(v, func(in, out []uint64) { out[0] = t.bits(dot(t, t, in)) })
	case dxil.OpDot2AddHalf:
		w.compute(v, func(in, out []uint64) { out[0] = t.bits(t.value(in[0]) + dot(floatType{width: 16}, t, in[1:])) })
	default:
		return false
	}
	return true
}

// dot multiplies the first half of the values by the second, rounding at each step.
func dot(from, to floatType, values []uint64) float64 {
	a, b := values[:len(values)/2], values[len(values)/2:]
	sum := math.Copysign(0, -1)
	for i := range a {
		sum = to.round(sum + to.round(from.value(a[i])*from.value(b[i])))
	}
	return sum
}

func (w *wave) integerOperation(v *ir.Value, op dxil.Opcode) bool {
	width := widthOf(v.Operand(min(1, v.NumArgs()-1)).Type)
	switch op {
	case dxil.OpBfrev:
		w.unary(v, 1, func(a uint64) uint64 { return bits.Reverse64(a) >> (64 - width) })
	case dxil.OpCountbits:
		w.unary(v, 1, func(a uint64) uint64 { return uint64(bits.OnesCount64(a)) })
	case dxil.OpFirstbitLo, dxil.OpFirstbitHi, dxil.OpFirstbitSHi:
		w.unary(v, 1, func(a uint64) uint64 { return firstBit(op, a, width) })
	case dxil.OpIMax, dxil.OpIMin, dxil.OpUMax, dxil.OpUMin:
		w.binary(v, 1, minOrMax(op == dxil.OpIMax || op == dxil.OpUMax, op <= dxil.OpIMin, width))
	case dxil.OpIMad, dxil.OpUMad:
		w.ternary(v, 1, func(a, b, c uint64) uint64 { return a*b + c })
	case dxil.OpIMul, dxil.OpUMul, dxil.OpUDiv, dxil.OpUAddc, dxil.OpUSubb:
		w.compute(v, func(in, out []uint64) { out[0], out[1] = twoResults(op, in[0], in[1]) })
	case dxil.OpIbfe, dxil.OpUbfe:
		w.ternary(v, 1, func(size, offset, value uint64) uint64 { return bitField(op, size&31, offset&31, value) })
	case dxil.OpBfi:
		w.compute(v, func(in, out []uint64) {
			field := ones(int(in[0]&31)) << (in[1] & 31)
			out[0] = in[2]<<(in[1]&31)&field | in[3]&^field
		})
	case dxil.OpMsad:
		w.ternary(v, 1, maskedDifference)
	case dxil.OpVectorReduceAnd, dxil.OpVectorReduceOr:
		combine := integerArithmetic(ir.OpAnd+ir.Op(op-dxil.OpVectorReduceAnd), width)
		w.compute(v, func(in, out []uint64) {
			out[0] = in[0]
			for _, x := range in {
				out[0] = combine(out[0], x)
			}
		})
	default:
		return false
	}
	return true
}

// firstBit counts from the low end for FirstbitLo, and else from the high end. No bit gives -1.
func firstBit(op dxil.Opcode, a uint64, width int) uint64 {
	if op == dxil.OpFirstbitSHi && a&signBit(width) != 0 {
		a ^= ones(width)
	}
	switch {
	case a == 0:
		return math.MaxUint64
	case op == dxil.OpFirstbitLo:
		return uint64(bits.TrailingZeros64(a))
	}
	return uint64(width - bits.Len64(a))
}

// twoResults gives a product's high and low words, a sum or difference and its carry, or a quotient and its remainder.
func twoResults(op dxil.Opcode, a, b uint64) (first, second uint64) {
	switch op {
	case dxil.OpIMul:
		return uint64(signed(a, 32) * signed(b, 32) >> 32), a * b
	case dxil.OpUMul:
		return a * b >> 32, a * b
	case dxil.OpUAddc:
		return a + b, (a + b) >> 32
	case dxil.OpUSubb:
		return a - b, boolBit(a < b)
	}
	d := divide(a, b)
	return d.quotient, d.remainder
}

// bitField extracts size bits at an offset, sign-extended for Ibfe. A field stops at the end of the word.
func bitField(op dxil.Opcode, size, offset, value uint64) uint64 {
	width := int(min(size, 32-offset))
	field := value >> offset & ones(width)
	if op == dxil.OpIbfe {
		return uint64(signed(field, width))
	}
	return field
}

// maskedDifference adds up how the bytes differ, passing over those whose reference is zero.
func maskedDifference(reference, source, sum uint64) uint64 {
	for shift := 0; shift < 32; shift += 8 {
		if r, s := reference>>shift&0xFF, source>>shift&0xFF; r != 0 {
			sum += max(r, s) - min(r, s)
		}
	}
	return min(sum, math.MaxUint32)
}

// byteOf returns byte i of a word, zero- or sign-extended.
func byteOf(word uint64, i int, isSigned bool) uint64 {
	if isSigned {
		return uint64(signed(word>>(8*i), 8))
	}
	return word >> (8 * i) & 0xFF
}

func (w *wave) packingOperation(v *ir.Value, op dxil.Opcode) bool {
	switch op {
	case dxil.OpMakeDouble:
		w.binary(v, 1, func(low, high uint64) uint64 { return high<<32 | low })
	case dxil.OpSplitDouble:
		w.compute(v, func(in, out []uint64) { out[0], out[1] = in[0], in[0]>>32 })
	case dxil.OpBitcastI16toF16, dxil.OpBitcastF16toI16, dxil.OpBitcastI32toF32, dxil.OpBitcastF32toI32,
		dxil.OpBitcastI64toF64, dxil.OpBitcastF64toI64:
		w.define(v, w.operand(v, 1))
	case dxil.OpLegacyF32ToF16:
		w.unary(v, 1, func(a uint64) uint64 { return halfTowardZero(FloatValue(a, 32)) })
	case dxil.OpLegacyF16ToF32:
		w.unary(v, 1, func(a uint64) uint64 { return FloatBits(halfValue(a), 32) })
	case dxil.OpLegacyDoubleToFloat, dxil.OpLegacyDoubleToSInt32, dxil.OpLegacyDoubleToUInt32:
		cast := [...]ir.Op{ir.OpFPTrunc, ir.OpFPToSI, ir.OpFPToUI}[op-dxil.OpLegacyDoubleToFloat]
		w.unary(v, 1, conversion(cast, floatType{width: 64}, w.floatTypeOf(v.Type)))
	case dxil.OpDot4AddI8Packed, dxil.OpDot4AddU8Packed:
		isSigned := op == dxil.OpDot4AddI8Packed
		w.ternary(v, 1, func(sum, a, b uint64) uint64 {
			for i := range 4 {
				sum += byteOf(a, i, isSigned) * byteOf(b, i, isSigned)
			}
			return sum
		})
	case dxil.OpUnpack4x8:
		isSigned := choose(v, 1, false, true)
		w.compute(v, func(in, out []uint64) {
			for i := range out {
				out[i] = byteOf(in[1], i, isSigned)
			}
		})
	case dxil.OpPack4x8:
		width := widthOf(v.Operand(2).Type)
		limits := choose(v, 1, [2]int64{math.MinInt64, math.MaxInt64}, [2]int64{0, 255}, [2]int64{-128, 127})
		w.compute(v, func(in, out []uint64) {
			out[0] = 0
			for i, x := range in[1:] {
				out[0] |= uint64(max(limits[0], min(signed(x, width), limits[1]))) & 0xFF << (8 * i)
			}
		})
	default:
		return false
	}
	return true
}
