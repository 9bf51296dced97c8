package integers

import (
	"math"
	"math/big"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/passes/optimize"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A builder computes what a call of an intrinsic does.
type builder func(e *emitter, call *ir.Value) *ir.Value

type expansion struct {
	name string
	// shape has a letter for the result and then for each argument. T is one integer type or vector
	// of it, I any other with as many lanes, and F floats in as many lanes. O is T with an overflow flag,
	// c a constant integer, V a vector of E, and E an integer scalar. W and G are V and E for floats.
	shape string
	build builder
}

func expansions() []expansion {
	return []expansion{
		{"llvm.abs", "TTc", absolute},
		{"llvm.bswap", "TT", swapBytes},
		{"llvm.ctlz", "TTc", countZeros(true)},
		{"llvm.cttz", "TTc", countZeros(false)},
		{"llvm.fshl", "TTTT", funnelShift(true)},
		{"llvm.fshr", "TTTT", funnelShift(false)},
		{"llvm.scmp", "ITT", threeWay(ir.SGT)},
		{"llvm.ucmp", "ITT", threeWay(ir.UGT)},

		{"llvm.sadd.with.overflow", "OTT", checked(signedAdd)},
		{"llvm.uadd.with.overflow", "OTT", checked(unsignedAdd)},
		{"llvm.ssub.with.overflow", "OTT", checked(signedSub)},
		{"llvm.usub.with.overflow", "OTT", checked(unsignedSub)},
		{"llvm.smul.with.overflow", "OTT", checked(multiply(ir.OpSExt))},
		{"llvm.umul.with.overflow", "OTT", checked(multiply(ir.OpZExt))},

		{"llvm.sadd.sat", "TTT", saturated(signedAdd, signedLimit)},
		{"llvm.uadd.sat", "TTT", saturated(unsignedAdd, fixedLimit(-1))},
		{"llvm.ssub.sat", "TTT", saturated(signedSub, signedLimit)},
		{"llvm.usub.sat", "TTT", saturated(unsignedSub, fixedLimit(0))},
		{"llvm.sshl.sat", "TTT", saturated(shiftLeft(ir.OpAShr), signedLimit)},
		{"llvm.ushl.sat", "TTT", saturated(shiftLeft(ir.OpLShr), fixedLimit(-1))},
		{"llvm.fptosi.sat", "TF", saturatedToSigned},
		{"llvm.fptoui.sat", "TF", saturatedToUnsigned},
		{"llvm.is.fpclass", "IFc", classify},

		{"llvm.vector.reduce.add", "EV", reduceBy(ir.OpAdd)},
		{"llvm.vector.reduce.mul", "EV", reduceBy(ir.OpMul)},
		{"llvm.vector.reduce.and", "EV", reduceBy(ir.OpAnd)},
		{"llvm.vector.reduce.or", "EV", reduceBy(ir.OpOr)},
		{"llvm.vector.reduce.xor", "EV", reduceBy(ir.OpXor)},
		{"llvm.vector.reduce.smax", "EV", reduceByCall("llvm.smax")},
		{"llvm.vector.reduce.smin", "EV", reduceByCall("llvm.smin")},
		{"llvm.vector.reduce.umax", "EV", reduceByCall("llvm.umax")},
		{"llvm.vector.reduce.umin", "EV", reduceByCall("llvm.umin")},
		{"llvm.vector.reduce.fadd", "GGW", reduceBy(ir.OpFAdd)},
		{"llvm.vector.reduce.fmul", "GGW", reduceBy(ir.OpFMul)},
		{"llvm.vector.reduce.fmax", "GW", reduceByCall("llvm.maxnum")},
		{"llvm.vector.reduce.fmin", "GW", reduceByCall("llvm.minnum")},
		{"llvm.vector.reduce.fmaximum", "GW", reduceByCall("llvm.maximum")},
		{"llvm.vector.reduce.fminimum", "GW", reduceByCall("llvm.minimum")},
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
			if !hasShape(call, table[i].shape) {
				ir.Fail(call.Pos, "the arguments or the result of this call do not fit %s", name)
			}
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
		if member := optimize.Simplify(user); member != nil {
			user.ReplaceWith(member)
		}
	}
	for result.Op == ir.OpInsertValue && !result.HasUses() {
		rest := result.Operand(0)
		result.Erase()
		result = rest
	}
}

func hasShape(call *ir.Value, shape string) bool {
	if call.NumArgs() != len(shape)-1 {
		return false
	}
	first := call.Operand(0).Type
	main := first
	if shape[0] == 'T' || shape[0] == 'E' || shape[0] == 'G' {
		main = call.Type
	}
	for i, letter := range shape {
		v := call
		if i > 0 {
			v = call.Operand(i - 1)
		}
		if checkWidth(v.Type, call.Pos); !fitsLetter(letter, v, main) {
			return false
		}
	}
	return true
}

func fitsLetter(letter rune, v *ir.Value, main *ir.Type) bool {
	m, t := v.Module(), v.Type
	switch letter {
	case 'T':
		return t == main && t.Scalar().IsInt()
	case 'I':
		return t.Len == main.Len && t.Scalar().IsInt()
	case 'F':
		return t.Len == main.Len && t.Scalar().IsFloat()
	case 'O':
		return t.Kind == ir.KindStruct && slices.Equal(t.Fields, []*ir.Type{main, main.WithScalar(m.I1)})
	case 'E':
		return t == main && t.IsInt()
	case 'G':
		return t == main && t.IsFloat()
	case 'V', 'W':
		return t.IsVector() && t.Elem == main
	}
	return v.Op == ir.OpInt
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
	if call.Type.Scalar() != e.M.I1 {
		ir.Fail(call.Pos, "the result of llvm.is.fpclass must be i1")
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
