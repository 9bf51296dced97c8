package legalize

import "github.com/dxplay/dxplay/compiler/ir"

// The optimizer keeps two 32-bit values in an i64, and works on them there. 64-bit integers are an optional
// feature, so a function whose i64 values are all such pairs computes in words instead.

// searchDepth bounds the search for what a word of a pair holds or is needed for.
const searchDepth = 4

func isI64(v *ir.Value) bool { return v.Type.Kind == ir.KindInt && v.Type.Bits == 64 }

// touches reports whether v makes or takes a value that wanted picks. It passes over a call's constant
// operands, which are modes and sizes.
func touches(v *ir.Value, wanted func(*ir.Value) bool) bool {
	return wanted(v) || v.HasOperand(func(operand *ir.Value) bool { return wanted(operand) && (v.Op != ir.OpCall || !operand.IsConstant()) })
}

// needsI64 reports whether v treats an i64 as one number, or shows it to memory or to a call.
func needsI64(v *ir.Value) bool {
	if !touches(v, isI64) {
		return false
	}
	switch v.Op {
	case ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpICmp,
		ir.OpPhi, ir.OpSelect, ir.OpFreeze, ir.OpSwitch, ir.OpGEP, ir.OpAlloca:
		return false
	case ir.OpBitCast:
		return v.Type.IsVector() || v.Operand(0).Type.IsVector()
	case ir.OpExtractElement, ir.OpInsertElement:
		return v.Operand(0).Type.Elem.Bits == 64
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return !v.Operand(1).IsConstant()
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		return carriesBetweenWords(v)
	}
	return true
}

// carriesBetweenWords reports whether a sum or product can carry into a high word that something reads.
func carriesBetweenWords(v *ir.Value) bool {
	if hasZeroLowWord(v.Operand(1), searchDepth) || v.Op != ir.OpSub && hasZeroLowWord(v.Operand(0), searchDepth) {
		return false
	}
	return isHighWordUsed(v, searchDepth)
}

func hasZeroLowWord(v *ir.Value, depth int) bool {
	if v.Op == ir.OpInt || depth == 0 {
		return v.Op == ir.OpInt && uint32(v.Bits) == 0
	}
	of := func(i int) bool { return hasZeroLowWord(v.Operand(i), depth-1) }
	switch v.Op {
	case ir.OpAnd, ir.OpMul:
		return of(0) || of(1)
	case ir.OpOr, ir.OpXor, ir.OpAdd, ir.OpSub:
		return of(0) && of(1)
	case ir.OpShl:
		return dropsHighWord(v) || of(0)
	}
	return false
}

func isHighWordUsed(v *ir.Value, depth int) bool {
	for _, user := range v.Users() {
		staysHigh := user.Op == ir.OpAdd || user.Op == ir.OpSub || user.Op == ir.OpMul || user.Op == ir.OpShl ||
			user.Op == ir.OpAnd || user.Op == ir.OpOr || user.Op == ir.OpXor
		if !dropsHighWord(user) && (!staysHigh || depth == 0 || isHighWordUsed(user, depth-1)) {
			return true
		}
	}
	return false
}

// dropsHighWord reports whether v ignores the high word of its first operand.
func dropsHighWord(v *ir.Value) bool {
	switch v.Op {
	case ir.OpTrunc:
		return v.Type.Bits <= wordBits
	case ir.OpAnd:
		return v.Operand(1).Op == ir.OpInt && v.Operand(1).Bits>>wordBits == 0
	case ir.OpShl:
		return v.Operand(1).Op == ir.OpInt && v.Operand(1).Bits >= wordBits
	}
	return false
}
