package integers

import (
	"math"
	"math/big"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A builder computes what a call of an intrinsic does.
type builder func(e *emitter, call *ir.Value) *ir.Value

type expansion struct {
	name  string
	build builder
}

func expansions() []expansion {
	return []expansion{
		{"llvm.abs", absolute},
		{"llvm.bswap", swapBytes},
		{"llvm.ctlz", countZeros(true)},
		{"llvm.cttz", countZeros(false)},
		{"llvm.fshl", funnelShift(true)},
		{"llvm.fshr", funnelShift(false)},
		{"llvm.scmp", threeWay(ir.SGT)},
		{"llvm.ucmp", threeWay(ir.UGT)},

		{"llvm.sadd.with.overflow", checked(signedAdd)},
		{"llvm.uadd.with.overflow", checked(unsignedAdd)},
		{"llvm.ssub.with.overflow", checked(signedSub)},
		{"llvm.usub.with.overflow", checked(unsignedSub)},
		{"llvm.smul.with.overflow", checked(multiply(ir.OpSExt))},
		{"llvm.umul.with.overflow", checked(multiply(ir.OpZExt))},

		{"llvm.sadd.sat", saturated(signedAdd, signedLimit)},
		{"llvm.uadd.sat", saturated(unsignedAdd, fixedLimit(-1))},
		{"llvm.ssub.sat", saturated(signedSub, signedLimit)},
		{"llvm.usub.sat", saturated(unsignedSub, fixedLimit(0))},
		{"llvm.sshl.sat", saturated(shiftLeft(ir.OpAShr), signedLimit)},
		{"llvm.ushl.sat", saturated(shiftLeft(ir.OpLShr), fixedLimit(-1))},
		{"llvm.fptosi.sat", saturatedToSigned},
		{"llvm.fptoui.sat", saturatedToUnsigned},
		{"llvm.is.fpclass", classify},

		{"llvm.vector.reduce.add", reduceBy(ir.OpAdd)},
		{"llvm.vector.reduce.mul", reduceBy(ir.OpMul)},
		{"llvm.vector.reduce.and", reduceBy(ir.OpAnd)},
		{"llvm.vector.reduce.or", reduceBy(ir.OpOr)},
		{"llvm.vector.reduce.xor", reduceBy(ir.OpXor)},
		{"llvm.vector.reduce.smax", reduceByCall("llvm.smax")},
		{"llvm.vector.reduce.smin", reduceByCall("llvm.smin")},
		{"llvm.vector.reduce.umax", reduceByCall("llvm.umax")},
		{"llvm.vector.reduce.umin", reduceByCall("llvm.umin")},
		{"llvm.vector.reduce.fadd", reduceBy(ir.OpFAdd)},
		{"llvm.vector.reduce.fmul", reduceBy(ir.OpFMul)},
		{"llvm.vector.reduce.fmax", reduceByCall("llvm.maxnum")},
		{"llvm.vector.reduce.fmin", reduceByCall("llvm.minnum")},
		{"llvm.vector.reduce.fmaximum", reduceByCall("llvm.maximum")},
		{"llvm.vector.reduce.fminimum", reduceByCall("llvm.minimum")},
	}
}

// Expanded returns the names of the intrinsics that Expand replaces.
func Expanded() []string {
	var names []string
	for _, x := range expansions() {
		names = append(names, x.name)
	}
	return names
}

// Expand replaces the calls of target-independent integer intrinsics, on scalars and vectors of any
// width. It leaves calls of llvm.{smin,smax,umin,umax,bitreverse,dx.firstbitlow} and, for float
// reductions, of llvm.{minnum,maxnum,minimum,maximum}.
func Expand(m *ir.Module) {
	table, e := expansions(), newEmitter()
	var expanded []*ir.Global
	for _, f := range m.Functions {
		name := f.IntrinsicName()
		i := slices.IndexFunc(table, func(x expansion) bool { return x.name == name })
		if i < 0 {
			continue
		}
		for _, call := range f.Calls() {
			checkWidth(call.Type, call.Pos)
			checkWidth(call.Operand(0).Type, call.Pos)
			e.Builder = ir.Before(call)
			replaceCall(call, table[i].build(e, call))
		}
		if !f.HasUses() {
			expanded = append(expanded, &f.Global)
		}
	}
	if len(expanded) > 0 {
		m.RemoveGlobals(func(g *ir.Global) bool { return g.Op == ir.OpFunction && slices.Contains(expanded, g) })
	}
}

// replaceCall hands the halves of a result with an overflow flag straight to those that extract them.
func replaceCall(call, result *ir.Value) {
	call.ReplaceWith(result)
	if result.Op != ir.OpInsertValue {
		return
	}
	for _, user := range result.Users() {
		if user.Op != ir.OpExtractValue {
			continue
		}
		if member := transform.Simplify(user); member != nil {
			user.ReplaceWith(member)
		}
	}
	for result.Op == ir.OpInsertValue && !result.HasUses() {
		rest := result.Operand(0)
		result.Erase()
		result = rest
	}
}

func absolute(e *emitter, call *ir.Value) *ir.Value {
	x := call.Operand(0)
	return e.call("llvm.smax", x, e.sub(like(x, 0), x))
}

func swapBytes(e *emitter, call *ir.Value) *ir.Value {
	x, width := call.Operand(0), widthOf(call)
	if width%16 != 0 {
		ir.Fail(call.Pos, "llvm.bswap needs an even number of bytes")
	}
	swapped := like(x, 0)
	for at := 0; at < width; at += 8 {
		part := e.down(x, at)
		if at > 0 && at < width-8 {
			part = e.lowBits(part, 8)
		}
		swapped = e.or(swapped, e.up(part, width-8-at))
	}
	return swapped
}

// countZeros counts leading zeros as the trailing ones of the reversed bits, since front ends
// disagree on the end that llvm.dx.firstbituhigh counts from.
func countZeros(leading bool) builder {
	return func(e *emitter, call *ir.Value) *ir.Value {
		x := call.Operand(0)
		if leading {
			x = e.call("llvm.bitreverse", x)
		}
		return e.resize(ir.OpZExt, e.trailingZeros(e.split(x).parts, widthOf(x)), x.Type)
	}
}

func funnelShift(left bool) builder {
	return func(e *emitter, call *ir.Value) *ir.Value {
		amount, width := call.Operand(2), widthOf(call)
		switch {
		case amount.Op == ir.OpInt:
			amount = like(amount, int(new(big.Int).Mod(amount.BigInt(), big.NewInt(int64(width))).Int64()))
		case width&(width-1) == 0:
			amount = e.and(amount, like(amount, width-1))
		default:
			amount = e.op(ir.OpURem, amount, like(amount, width))
		}
		return e.funnel(left, call.Operand(0), call.Operand(1), amount)
	}
}

func threeWay(greater ir.Predicate) builder {
	return func(e *emitter, call *ir.Value) *ir.Value {
		x, y := call.Operand(0), call.Operand(1)
		return e.choose(e.compare(greater, y, x), like(call, -1), e.cast(ir.OpZExt, e.compare(greater, x, y), call.Type))
	}
}

func saturatedToSigned(e *emitter, call *ir.Value) *ir.Value {
	x, largest := call.Operand(0), e.lowOnes(call.Type, widthOf(call)-1)
	limit := math.Ldexp(1, widthOf(call)-1)
	result := e.choose(e.compare(ir.OGE, x, e.M.Float(x.Type, limit)), largest, e.cast(ir.OpFPToSI, x, call.Type))
	result = e.choose(e.compare(ir.OLE, x, e.M.Float(x.Type, -limit)), e.xor(largest, like(call, -1)), result)
	return e.choose(e.compare(ir.UNE, x, x), like(call, 0), result)
}

func saturatedToUnsigned(e *emitter, call *ir.Value) *ir.Value {
	x := call.Operand(0)
	limit := e.M.Float(x.Type, math.Ldexp(1, widthOf(call)))
	result := e.choose(e.compare(ir.OGE, x, limit), like(call, -1), e.cast(ir.OpFPToUI, x, call.Type))
	return e.choose(e.compare(ir.OGT, x, e.M.Zero(x.Type)), result, like(call, 0))
}

// fractionBits returns how many bits of a float type lie below its exponent.
func fractionBits(t *ir.Type) int {
	switch t.Scalar().Bits {
	case 16:
		return 10
	case 32:
		return 23
	}
	return 52
}

// classify looks at the bits, since a comparison may flush subnormals.
func classify(e *emitter, call *ir.Value) *ir.Value {
	x, classes := call.Operand(0), call.Operand(1).Bits
	if call.Operand(1).Op != ir.OpInt {
		ir.Fail(call.Pos, "the classes that llvm.is.fpclass tests must be a constant")
	}
	pattern := e.cast(ir.OpBitCast, x, x.Type.WithScalar(e.M.IntType(widthOf(x))))
	sign, normal := uint64(1)<<(widthOf(x)-1), uint64(1)<<fractionBits(x.Type)
	infinity := sign - normal
	// Each class of magnitudes starts where the one before it ends.
	starts := [...]uint64{0, 1, normal, infinity, infinity + 1, infinity + normal/2, sign}
	negative, positive := [...]int{5, 4, 3, 2, 0, 1}, [...]int{6, 7, 8, 9, 0, 1}
	result := like(call, 0)
	for i, start := range starts[:len(starts)-1] {
		tested, count := pattern, starts[i+1]-start
		switch wantsNegative, wantsPositive := classes>>negative[i]&1 != 0, classes>>positive[i]&1 != 0; {
		case wantsNegative && wantsPositive:
			tested = e.lowBits(pattern, widthOf(x)-1)
		case wantsNegative:
			start += sign
		case !wantsPositive:
			continue
		}
		above := e.sub(tested, e.M.Int(pattern.Type, int64(start)))
		result = e.or(result, e.compare(ir.ULT, above, e.M.Int(pattern.Type, int64(count))))
	}
	return result
}

// reduce combines lanes from the first to the last, after the start value if the call has one.
func reduce(e *emitter, call *ir.Value, combine func(x, y *ir.Value) *ir.Value) *ir.Value {
	vector := call.Operand(call.NumArgs() - 1)
	result := folded(e.Extract(vector, 0))
	if call.NumArgs() == 2 {
		result = combine(call.Operand(0), result)
	}
	for i := 1; i < vector.Type.Len; i++ {
		result = combine(result, folded(e.Extract(vector, i)))
	}
	return result
}

func reduceBy(op ir.Op) builder {
	return func(e *emitter, call *ir.Value) *ir.Value {
		return reduce(e, call, func(x, y *ir.Value) *ir.Value { return e.op(op, x, y) })
	}
}

func reduceByCall(name string) builder {
	return func(e *emitter, call *ir.Value) *ir.Value {
		return reduce(e, call, func(x, y *ir.Value) *ir.Value { return e.call(name, x, y) })
	}
}
