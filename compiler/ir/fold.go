package ir

import (
	"math"
	"math/bits"
)

// This file folds operations on constants. It never folds to another value than a GPU would compute,
// so it leaves alone what GPUs differ on: NaNs, subnormals, long shifts and division by zero.

// maxFoldedLanes keeps a run of operations on long vectors from costing more than the limit on growth allows.
const maxFoldedLanes = 64

// foldConstants evaluates arithmetic, a comparison, a cast or an integer intrinsic whose first
// count operands are constants. It returns nil where the hardware might give another answer.
func foldConstants(v *Value, count int) *Value {
	x, y := v.Operand(0), v.Operand(count-1)
	if !x.IsLiteral() || !y.IsLiteral() || v.Type.Len > maxFoldedLanes {
		return nil
	}
	if v.Op == OpBitCast {
		return foldBitCast(x, v.Type)
	}
	if !v.Type.IsVector() {
		return foldScalar(v, x, y)
	}
	lanes := make([]*Value, v.Type.Len)
	for i := range lanes {
		lanes[i] = foldScalar(v, x.Element(i), y.Element(i))
		if lanes[i] == nil {
			return nil
		}
	}
	return v.Module().Aggregate(v.Type, lanes...)
}

// isNumber reports whether v is a constant that Bits holds whole. An undefined one reads as zero.
func isNumber(v *Value) bool { return v.IsLiteral() && isNumberType(v.Type) }

func isNumberType(t *Type) bool { return t.Bits > 0 && t.Bits <= 64 }

// numberWithBits returns the integer or float whose bits are the low ones of pattern.
func numberWithBits(m *Module, t *Type, pattern uint64) *Value {
	if t.IsFloat() {
		return m.FloatBits(t, pattern&(math.MaxUint64>>(64-t.Bits)))
	}
	return m.Int(t, int64(pattern))
}

// foldScalar computes one lane of v. With one operand, x and y are the same.
func foldScalar(v, x, y *Value) *Value {
	m, t := v.Module(), v.Type.Scalar()
	switch {
	case !isNumber(x) || !isNumber(y) || !isNumberType(t):
		return nil
	case v.Op == OpICmp:
		return m.Bool(compareInts(v.Predicate(), x, y))
	case v.Op == OpFNeg:
		return m.FloatBits(t, x.Bits^1<<(t.Bits-1))
	case x.Type.IsFloat():
		return foldFloat(v, x, y)
	case t.IsFloat():
		return intToFloat(x, t, v.Op == OpSIToFP)
	}
	fold := foldInt
	if v.Op == OpCall {
		fold = foldIntrinsic
	}
	if result, ok := fold(v, x, y); ok {
		return m.Int(t, int64(result))
	}
	return nil
}

func foldInt(v, x, y *Value) (uint64, bool) {
	a, b := x.Bits, y.Bits
	inRange := b < uint64(x.Type.Bits)
	switch v.Op {
	case OpAdd:
		return a + b, true
	case OpSub:
		return a - b, true
	case OpMul:
		return a * b, true
	case OpAnd:
		return a & b, true
	case OpOr:
		return a | b, true
	case OpXor:
		return a ^ b, true
	case OpShl:
		return a << b, inRange
	case OpLShr:
		return a >> b, inRange
	case OpAShr:
		return uint64(x.Int() >> b), inRange
	case OpTrunc, OpZExt:
		return a, true
	case OpSExt:
		return uint64(x.Int()), true
	}
	if b == 0 {
		return 0, false
	}
	switch v.Op {
	case OpUDiv:
		return a / b, true
	case OpURem:
		return a % b, true
	case OpSDiv:
		return uint64(x.Int() / y.Int()), true
	case OpSRem:
		return uint64(x.Int() % y.Int()), true
	}
	return 0, false
}

func foldIntrinsic(call, x, y *Value) (uint64, bool) {
	switch call.Callee().IntrinsicName() {
	case "llvm.umin":
		return min(x.Bits, y.Bits), true
	case "llvm.umax":
		return max(x.Bits, y.Bits), true
	case "llvm.smin":
		return uint64(min(x.Int(), y.Int())), true
	case "llvm.smax":
		return uint64(max(x.Int(), y.Int())), true
	case "llvm.ctpop":
		return uint64(bits.OnesCount64(x.Bits)), true
	case "llvm.bitreverse":
		return bits.Reverse64(x.Bits) >> (64 - x.Type.Bits), true
	}
	return 0, false
}

func compareInts(p Predicate, x, y *Value) bool {
	less, equal := x.Bits < y.Bits, x.Bits == y.Bits
	if p >= SGT {
		less = x.Int() < y.Int()
		p = p.Unsigned()
	}
	switch p {
	case EQ:
		return equal
	case NE:
		return !equal
	case UGT:
		return !less && !equal
	case UGE:
		return !less
	case ULT:
		return less
	}
	return less || equal
}

// isPortable rules out NaNs, whose payload GPUs treat as they like, and subnormals, which they may flush.
func isPortable(v *Value) bool {
	leastExponent := -1022
	switch v.Type.Bits {
	case 16:
		leastExponent = -14
	case 32:
		leastExponent = -126
	}
	x := v.Float()
	return x == 0 || !math.IsNaN(x) && math.Ilogb(x) >= leastExponent
}

// foldFloat computes in double precision, which has enough bits that rounding twice
// gives the same half or float as rounding once.
func foldFloat(v, x, y *Value) *Value {
	if !isPortable(x) || !isPortable(y) {
		return nil
	}
	m := v.Module()
	t := v.Type.Scalar()
	a := x.Float()
	b := y.Float()
	switch v.Op {
	case OpFCmp:
		// A predicate's low three bits ask for equal, greater and less.
		p := v.Predicate()
		return m.Bool(p&OEQ != 0 && a == b || p&OGT != 0 && a > b || p&OLT != 0 && a < b)
	case OpFPToSI, OpFPToUI:
		return floatToInt(m, math.Trunc(a), t, v.Op == OpFPToSI)
	case OpFAdd:
		a += b
	case OpFSub:
		a -= b
	case OpFMul:
		a *= b
	case OpFDiv:
		a /= b
	case OpFPExt, OpFPTrunc:
	default:
		return nil
	}
	if result := m.Float(t, a); isPortable(result) {
		return result
	}
	return nil
}

// floatToInt returns nil for a number that t cannot hold.
func floatToInt(m *Module, whole float64, t *Type, signed bool) *Value {
	half := math.Ldexp(1, t.Bits-1)
	switch {
	case signed && whole >= -half && whole < half:
		return m.Int(t, int64(whole))
	case !signed && whole >= 0 && whole < 2*half:
		return m.Int(t, int64(uint64(whole)))
	}
	return nil
}

func intToFloat(x *Value, t *Type, signed bool) *Value {
	magnitude, sign := x.Bits, 1.0
	if signed && x.Int() < 0 {
		magnitude, sign = uint64(-x.Int()), -1
	}
	// The low bits that a double cannot hold become one sticky bit, so that a narrower type is not rounded twice.
	const lost = 1<<11 - 1
	if t.Bits < 64 && magnitude>>53 != 0 && magnitude&lost != 0 {
		magnitude = magnitude&^lost | (lost + 1)
	}
	return x.Module().Float(t, sign*float64(magnitude))
}

func foldBitCast(x *Value, t *Type) *Value {
	if x.IsUndefined() {
		return x.Module().Undef(t)
	}
	if isNumber(x) && isNumberType(t) {
		return numberWithBits(x.Module(), t, x.Bits)
	}
	if x.Type.hasPaddedLanes() || t.hasPaddedLanes() {
		return nil
	}
	return x.ConstantAt(0, t)
}

// ConstantAt returns what a load of type t finds at a byte offset into the constant v, or nil if that is not known.
func (v *Value) ConstantAt(offset int, t *Type) *Value {
	if offset < 0 || offset+t.StoreSize() > v.Type.Size() {
		return nil
	}
	c, offset := innermost(v, offset, t)
	m := c.Module()
	switch {
	case c.Type == t && offset == 0:
		return c
	case t.IsVector() && t.HasAddressableMembers():
		lanes := make([]*Value, t.Len)
		for i := range lanes {
			lanes[i] = c.ConstantAt(offset+t.Offset(i), t.Elem)
			if lanes[i] == nil {
				return nil
			}
		}
		return m.Aggregate(t, lanes...)
	case !isNumberType(t):
		return nil
	}
	pattern := uint64(0)
	for i := range t.StoreSize() {
		holder, at := innermost(c, offset+i, m.I8)
		if !isNumber(holder) && !holder.IsZero() && !holder.IsUndefined() {
			return nil
		}
		pattern |= holder.Bits >> (8 * at) & 0xFF << (8 * i)
	}
	return numberWithBits(m, t, pattern)
}

// innermost descends to the smallest member of c that holds a whole t at offset, and gives the offset into that.
func innermost(c *Value, offset int, t *Type) (*Value, int) {
	for c.IsLiteral() && (c.Type != t || offset != 0) && c.Type.HasAddressableMembers() {
		i := c.Type.MemberAt(offset)
		if i < 0 || i >= c.Type.NumMembers() || offset-c.Type.Offset(i)+t.StoreSize() > c.Type.Member(i).Size() {
			break
		}
		c, offset = c.Element(i), offset-c.Type.Offset(i)
	}
	return c, offset
}
