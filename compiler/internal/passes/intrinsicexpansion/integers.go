package intrinsicexpansion

import (
	"math"
	"math/big"

	"github.com/dxplay/dxplay/compiler/internal/arith"
	"github.com/dxplay/dxplay/compiler/ir"
)

// An integerRule computes what a call of an intrinsic does.
type integerRule func(b *arith.Builder, call *ir.Value) *ir.Value

// integerRules is a function so that a program that runs no pass need not link the rules.
func integerRules() map[string]integerRule {
	return map[string]integerRule{
		"llvm.abs":   absolute,
		"llvm.bswap": swapBytes,
		"llvm.ctlz":  countZeros(true),
		"llvm.cttz":  countZeros(false),
		"llvm.fshl":  funnelShift(true),
		"llvm.fshr":  funnelShift(false),
		"llvm.scmp":  threeWay(ir.SGT),
		"llvm.ucmp":  threeWay(ir.UGT),

		"llvm.sadd.with.overflow": checked(signedAdd),
		"llvm.uadd.with.overflow": checked((*arith.Builder).AddWithCarry),
		"llvm.ssub.with.overflow": checked(signedSub),
		"llvm.usub.with.overflow": checked((*arith.Builder).SubWithBorrow),
		"llvm.smul.with.overflow": checked(multiply(ir.OpSExt)),
		"llvm.umul.with.overflow": checked(multiply(ir.OpZExt)),

		"llvm.sadd.sat":   saturated(signedAdd, signedLimit),
		"llvm.uadd.sat":   saturated((*arith.Builder).AddWithCarry, fixedLimit(-1)),
		"llvm.ssub.sat":   saturated(signedSub, signedLimit),
		"llvm.usub.sat":   saturated((*arith.Builder).SubWithBorrow, fixedLimit(0)),
		"llvm.sshl.sat":   saturated(shiftLeft(ir.OpAShr), signedLimit),
		"llvm.ushl.sat":   saturated(shiftLeft(ir.OpLShr), fixedLimit(-1)),
		"llvm.fptosi.sat": saturatedToSigned,
		"llvm.fptoui.sat": saturatedToUnsigned,
		"llvm.is.fpclass": floatClass,

		"llvm.vector.reduce.add":      reduceBy(ir.OpAdd),
		"llvm.vector.reduce.mul":      reduceBy(ir.OpMul),
		"llvm.vector.reduce.and":      reduceBy(ir.OpAnd),
		"llvm.vector.reduce.or":       reduceBy(ir.OpOr),
		"llvm.vector.reduce.xor":      reduceBy(ir.OpXor),
		"llvm.vector.reduce.smax":     reduceByCall("llvm.smax"),
		"llvm.vector.reduce.smin":     reduceByCall("llvm.smin"),
		"llvm.vector.reduce.umax":     reduceByCall("llvm.umax"),
		"llvm.vector.reduce.umin":     reduceByCall("llvm.umin"),
		"llvm.vector.reduce.fadd":     reduceBy(ir.OpFAdd),
		"llvm.vector.reduce.fmul":     reduceBy(ir.OpFMul),
		"llvm.vector.reduce.fmax":     reduceByCall("llvm.maxnum"),
		"llvm.vector.reduce.fmin":     reduceByCall("llvm.minnum"),
		"llvm.vector.reduce.fmaximum": reduceByCall("llvm.maximum"),
		"llvm.vector.reduce.fminimum": reduceByCall("llvm.minimum"),
	}
}

// expandIntegers replaces the calls of target-independent integer intrinsics, on scalars and vectors of any
// width. It leaves calls of llvm.{smin,smax,umin,umax,bitreverse,dx.firstbitlow} and, for float
// reductions, of llvm.{minnum,maxnum,minimum,maximum}.
func expandIntegers(m *ir.Module) {
	rules := integerRules()
	b := arith.NewBuilder()
	for _, f := range m.Functions {
		rule := rules[f.IntrinsicName()]
		if rule == nil {
			continue
		}
		for _, call := range f.Calls() {
			arith.CheckWidth(call.Type, call.Pos)
			arith.CheckWidth(call.Operand(0).Type, call.Pos)
			b.At(ir.Before(call))
			replaceIntegerCall(call, rule(b, call))
		}
	}
}

// replaceIntegerCall hands the halves of a result with an overflow flag straight to those that extract them.
func replaceIntegerCall(call, result *ir.Value) {
	call.ReplaceWith(result)
	if result.Op != ir.OpInsertValue {
		return
	}
	for _, user := range result.Users() {
		if user.Op != ir.OpExtractValue {
			continue
		}
		if member := ir.Simplify(user); member != nil {
			user.ReplaceWith(member)
		}
	}
	for result.Op == ir.OpInsertValue && !result.HasUses() {
		rest := result.Operand(0)
		result.Erase()
		result = rest
	}
}

func absolute(b *arith.Builder, call *ir.Value) *ir.Value {
	x := call.Operand(0)
	return b.Intrinsic("llvm.smax", x, b.Sub(arith.Like(x, 0), x))
}

func swapBytes(b *arith.Builder, call *ir.Value) *ir.Value {
	x, width := call.Operand(0), arith.Width(call)
	if width%16 != 0 {
		ir.Fail(call.Pos, "llvm.bswap needs an even number of bytes")
	}
	swapped := arith.Like(x, 0)
	for at := 0; at < width; at += 8 {
		part := b.ShiftRight(x, at)
		if at > 0 && at < width-8 {
			part = b.LowBits(part, 8)
		}
		swapped = b.Or(swapped, b.ShiftLeft(part, width-8-at))
	}
	return swapped
}

// countZeros counts leading zeros as the trailing ones of the reversed bits, since front ends
// disagree on the end that llvm.dx.firstbituhigh counts from.
func countZeros(leading bool) integerRule {
	return func(b *arith.Builder, call *ir.Value) *ir.Value {
		x := call.Operand(0)
		if leading {
			x = b.Intrinsic("llvm.bitreverse", x)
		}
		return b.Resize(ir.OpZExt, b.TrailingZeros(b.Words(x), arith.Width(x)), x.Type)
	}
}

func funnelShift(left bool) integerRule {
	return func(b *arith.Builder, call *ir.Value) *ir.Value {
		amount, width := call.Operand(2), arith.Width(call)
		switch {
		case amount.Op == ir.OpInt:
			amount = arith.Like(amount, int(new(big.Int).Mod(amount.BigInt(), big.NewInt(int64(width))).Int64()))
		case width&(width-1) == 0:
			amount = b.And(amount, arith.Like(amount, width-1))
		default:
			amount = b.Binary(ir.OpURem, amount, arith.Like(amount, width))
		}
		return b.Funnel(left, call.Operand(0), call.Operand(1), amount)
	}
}

// threeWay gives -1, 0 or 1, as x is less than, equal to or greater than y.
func threeWay(greater ir.Predicate) integerRule {
	return func(b *arith.Builder, call *ir.Value) *ir.Value {
		x, y := call.Operand(0), call.Operand(1)
		return b.Select(b.Compare(greater, y, x), arith.Like(call, -1), b.Cast(ir.OpZExt, b.Compare(greater, x, y), call.Type))
	}
}

// saturatedToSigned converts a float, clamping it to the integer's range. A NaN gives 0.
func saturatedToSigned(b *arith.Builder, call *ir.Value) *ir.Value {
	x, largest := call.Operand(0), b.LowOnes(call.Type, arith.Width(call)-1)
	limit := math.Ldexp(1, arith.Width(call)-1)
	result := b.Select(b.Compare(ir.OGE, x, b.M.Float(x.Type, limit)), largest, b.Cast(ir.OpFPToSI, x, call.Type))
	result = b.Select(b.Compare(ir.OLE, x, b.M.Float(x.Type, -limit)), b.Xor(largest, arith.Like(call, -1)), result)
	return b.Select(b.Compare(ir.UNE, x, x), arith.Like(call, 0), result)
}

// saturatedToUnsigned converts a float, clamping it to the integer's range. A NaN gives 0.
func saturatedToUnsigned(b *arith.Builder, call *ir.Value) *ir.Value {
	x := call.Operand(0)
	limit := b.M.Float(x.Type, math.Ldexp(1, arith.Width(call)))
	result := b.Select(b.Compare(ir.OGE, x, limit), arith.Like(call, -1), b.Cast(ir.OpFPToUI, x, call.Type))
	return b.Select(b.Compare(ir.OGT, x, b.M.Zero(x.Type)), result, arith.Like(call, 0))
}

// floatClass looks at the bits, since a comparison may flush subnormals.
func floatClass(b *arith.Builder, call *ir.Value) *ir.Value {
	x, classes := call.Operand(0), call.Operand(1).Bits
	if call.Operand(1).Op != ir.OpInt {
		ir.Fail(call.Pos, "the classes that llvm.is.fpclass tests must be a constant")
	}
	pattern := b.Cast(ir.OpBitCast, x, x.Type.WithScalar(b.M.IntType(arith.Width(x))))
	sign, normal := uint64(1)<<(arith.Width(x)-1), uint64(1)<<arith.FractionBits(x.Type)
	infinity := sign - normal
	// Zero, subnormal, normal, infinite, signaling NaN and quiet NaN each start where the class before ends.
	starts := [...]uint64{0, 1, normal, infinity, infinity + 1, infinity + normal/2, sign}
	// The bit of the intrinsic's mask that asks for each class, by sign.
	negative := [...]int{5, 4, 3, 2, 0, 1}
	positive := [...]int{6, 7, 8, 9, 0, 1}
	result := arith.Like(call, 0)
	for i, start := range starts[:len(starts)-1] {
		tested, count := pattern, starts[i+1]-start
		wantsNegative := classes>>negative[i]&1 != 0
		wantsPositive := classes>>positive[i]&1 != 0
		switch {
		case wantsNegative && wantsPositive:
			tested = b.LowBits(pattern, arith.Width(x)-1)
		case wantsNegative:
			start += sign
		case !wantsPositive:
			continue
		}
		above := b.Sub(tested, b.M.Int(pattern.Type, int64(start)))
		result = b.Or(result, b.Compare(ir.ULT, above, b.M.Int(pattern.Type, int64(count))))
	}
	return result
}

// reduce combines lanes from the first to the last, after the start value if the call has one.
func reduce(combine func(b *arith.Builder, x, y *ir.Value) *ir.Value) integerRule {
	return func(b *arith.Builder, call *ir.Value) *ir.Value {
		vector := call.Operand(call.NumArgs() - 1)
		result := b.Extract(vector, 0)
		if call.NumArgs() == 2 {
			result = combine(b, call.Operand(0), result)
		}
		for i := 1; i < vector.Type.Len; i++ {
			result = combine(b, result, b.Extract(vector, i))
		}
		return result
	}
}

func reduceBy(op ir.Op) integerRule {
	return reduce(func(b *arith.Builder, x, y *ir.Value) *ir.Value { return b.Binary(op, x, y) })
}

func reduceByCall(name string) integerRule {
	return reduce(func(b *arith.Builder, x, y *ir.Value) *ir.Value { return b.Intrinsic(name, x, y) })
}
