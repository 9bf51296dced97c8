package transform

import (
	"math"
	"math/bits"

	"github.com/dxplay/dxplay/compiler/ir"
)

// foldConstants evaluates arithmetic, a comparison, a cast or an integer intrinsic whose first
// count operands are constants. It returns nil where the hardware might give another answer.
func foldConstants(v *ir.Value, count int) *ir.Value {
	x, y := v.Operand(0), v.Operand(count-1)
	if !IsLiteral(x) || !IsLiteral(y) || v.Type.Len > maxFoldedMembers {
		return nil
	}
	if v.Op == ir.OpBitCast {
		return foldBitCast(x, v.Type)
	}
	if !v.Type.IsVector() {
		return foldScalar(v, x, y)
	}
	lanes := make([]*ir.Value, v.Type.Len)
	for i := range lanes {
		if lanes[i] = foldScalar(v, x.Element(i), y.Element(i)); lanes[i] == nil {
			return nil
		}
	}
	return v.Module().Aggregate(v.Type, lanes...)
}

// IsLiteral reports whether v is a constant that is no address or expression.
func IsLiteral(v *ir.Value) bool { return v.Op <= ir.OpAggregate }

// isNumber reports whether v is a constant that Bits holds whole. An undefined one reads as zero.
func isNumber(v *ir.Value) bool { return IsLiteral(v) && isNumberType(v.Type) }

func isNumberType(t *ir.Type) bool { return t.Bits > 0 && t.Bits <= 64 }

func numberWithBits(m *ir.Module, t *ir.Type, pattern uint64) *ir.Value {
	if t.IsFloat() {
		return m.FloatBits(t, pattern&(math.MaxUint64>>(64-t.Bits)))
	}
	return m.Int(t, int64(pattern))
}

func foldScalar(v, x, y *ir.Value) *ir.Value {
	m, t := v.Module(), v.Type.Scalar()
	switch {
	case !isNumber(x) || !isNumber(y) || !isNumberType(t):
		return nil
	case v.Op == ir.OpICmp:
		return m.Bool(compareInts(v.Predicate(), x, y))
	case v.Op == ir.OpFNeg:
		return m.FloatBits(t, x.Bits^1<<(t.Bits-1))
	case x.Type.IsFloat():
		return foldFloat(v, x, y)
	case t.IsFloat():
		return intToFloat(x, t, v.Op == ir.OpSIToFP)
	}
	fold := foldInt
	if v.Op == ir.OpCall {
		fold = foldIntrinsic
	}
	if result, ok := fold(v, x, y); ok {
		return m.Int(t, int64(result))
	}
	return nil
}

func foldInt(v, x, y *ir.Value) (uint64, bool) {
	a, b := x.Bits, y.Bits
	inRange := b < uint64(x.Type.Bits)
	switch v.Op {
	case ir.OpAdd:
		return a + b, true
	case ir.OpSub:
		return a - b, true
	case ir.OpMul:
		return a * b, true
	case ir.OpAnd:
		return a & b, true
	case ir.OpOr:
		return a | b, true
	case ir.OpXor:
		return a ^ b, true
	case ir.OpShl:
		return a << b, inRange
	case ir.OpLShr:
		return a >> b, inRange
	case ir.OpAShr:
		return uint64(x.Int() >> b), inRange
	case ir.OpTrunc, ir.OpZExt:
		return a, true
	case ir.OpSExt:
		return uint64(x.Int()), true
	}
	switch {
	case b == 0:
	case v.Op == ir.OpUDiv:
		return a / b, true
	case v.Op == ir.OpURem:
		return a % b, true
	case v.Op == ir.OpSDiv:
		return uint64(x.Int() / y.Int()), true
	case v.Op == ir.OpSRem:
		return uint64(x.Int() % y.Int()), true
	}
	return 0, false
}

func foldIntrinsic(call, x, y *ir.Value) (uint64, bool) {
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

func compareInts(p ir.Predicate, x, y *ir.Value) bool {
	less, equal := x.Bits < y.Bits, x.Bits == y.Bits
	if p >= ir.SGT {
		less, p = x.Int() < y.Int(), p-ir.SGT+ir.UGT
	}
	switch p {
	case ir.EQ:
		return equal
	case ir.NE:
		return !equal
	case ir.UGT:
		return !less && !equal
	case ir.UGE:
		return !less
	case ir.ULT:
		return less
	}
	return less || equal
}

// isPortable rules out NaNs, whose payload GPUs treat as they like, and subnormals, which they may flush.
func isPortable(v *ir.Value) bool {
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
func foldFloat(v, x, y *ir.Value) *ir.Value {
	if !isPortable(x) || !isPortable(y) {
		return nil
	}
	m, t, a, b := v.Module(), v.Type.Scalar(), x.Float(), y.Float()
	switch v.Op {
	case ir.OpFCmp:
		// A predicate's low three bits ask for equal, greater and less.
		p := v.Predicate()
		return m.Bool(p&ir.OEQ != 0 && a == b || p&ir.OGT != 0 && a > b || p&ir.OLT != 0 && a < b)
	case ir.OpFPToSI, ir.OpFPToUI:
		return floatToInt(m, math.Trunc(a), t, v.Op == ir.OpFPToSI)
	case ir.OpFAdd:
		a += b
	case ir.OpFSub:
		a -= b
	case ir.OpFMul:
		a *= b
	case ir.OpFDiv:
		a /= b
	case ir.OpFPExt, ir.OpFPTrunc:
	default:
		return nil
	}
	if result := m.Float(t, a); isPortable(result) {
		return result
	}
	return nil
}

func floatToInt(m *ir.Module, whole float64, t *ir.Type, signed bool) *ir.Value {
	half := math.Ldexp(1, t.Bits-1)
	switch {
	case signed && whole >= -half && whole < half:
		return m.Int(t, int64(whole))
	case !signed && whole >= 0 && whole < 2*half:
		return m.Int(t, int64(uint64(whole)))
	}
	return nil
}

func intToFloat(x *ir.Value, t *ir.Type, signed bool) *ir.Value {
	magnitude, sign := x.Bits, 1.0
	if signed && x.Int() < 0 {
		magnitude, sign = uint64(-x.Int()), -1
	}
	// Bits that a double cannot hold leave a trace, so that a narrower type is not rounded twice.
	if lost := uint64(1)<<11 - 1; t.Bits < 64 && magnitude>>53 != 0 && magnitude&lost != 0 {
		magnitude = magnitude&^lost | (lost + 1)
	}
	return x.Module().Float(t, sign*float64(magnitude))
}

func foldBitCast(x *ir.Value, t *ir.Type) *ir.Value {
	if x.IsUndefined() {
		return x.Module().Undef(t)
	}
	if isNumber(x) && isNumberType(t) {
		return numberWithBits(x.Module(), t, x.Bits)
	}
	return readConstant(x, 0, t)
}

// readConstant returns what a load of type t finds at an offset into constant c, or nil if that is not known.
func readConstant(c *ir.Value, offset int, t *ir.Type) *ir.Value {
	if offset < 0 || offset+t.StoreSize() > c.Type.Size() {
		return nil
	}
	c, offset = innermost(c, offset, t)
	m := c.Module()
	switch {
	case c.Type == t && offset == 0:
		return c
	case hasByteLanes(t):
		lanes := make([]*ir.Value, t.Len)
		for i := range lanes {
			if lanes[i] = readConstant(c, offset+t.Offset(i), t.Elem); lanes[i] == nil {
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

// innermost descends to the smallest member of c that holds a whole t at offset.
func innermost(c *ir.Value, offset int, t *ir.Type) (*ir.Value, int) {
	for IsLiteral(c) && (c.Type != t || offset != 0) && hasMembers(c.Type) {
		i := memberAt(c.Type, offset)
		if i < 0 || i >= c.Type.NumMembers() || offset-c.Type.Offset(i)+t.StoreSize() > c.Type.Member(i).Size() {
			break
		}
		c, offset = c.Element(i), offset-c.Type.Offset(i)
	}
	return c, offset
}
