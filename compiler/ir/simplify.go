package ir

import "math"

// Simplify returns a constant or an existing value that can stand for instruction v, or nil. It changes nothing.
// It folds constants and identities such as x+0, and knows nothing of memory or control flow.
// A [Builder] that folds applies it to what it makes.
func Simplify(v *Value) *Value {
	// In unreachable code, an instruction can be its own operand.
	if simpler := simplify(v); simpler != v {
		return simpler
	}
	return nil
}

func simplify(v *Value) *Value {
	switch v.Op {
	case OpSelect:
		return simplifySelect(v.Operand(0), v.Operand(1), v.Operand(2))
	case OpExtractElement, OpExtractValue:
		return simplifyExtract(v)
	case OpShuffleVector:
		return simplifyShuffle(v)
	case OpGEP:
		return simplifyGEP(v)
	case OpFreeze:
		return simplifyFreeze(v.Operand(0))
	case OpCall:
		return simplifyCall(v)
	}
	if v.Op < OpAdd || v.Op > OpFCmp {
		return nil
	}
	if folded := foldConstants(v, v.NumOperands()); folded != nil {
		return folded
	}
	switch {
	case v.Op <= OpXor:
		return simplifyIntegers(v.Op, v.Operand(0), v.Operand(1))
	case v.Op == OpICmp:
		return simplifyCompare(v)
	case v.Op.IsCast():
		return simplifyCast(v)
	}
	return nil
}

func simplifyFreeze(x *Value) *Value {
	if x.Op == OpInt || x.Op == OpFloat || x.Op == OpFreeze {
		return x
	}
	return nil
}

// simplifyCall folds the intrinsics that map one or two integers to another of their type.
func simplifyCall(call *Value) *Value {
	n := call.NumOperands() - 1
	if n < 1 || n > 2 || !call.Type.Scalar().IsInt() || call.Operand(0).Type != call.Type || call.Operand(n-1).Type != call.Type {
		return nil
	}
	return foldConstants(call, n)
}

// isInt reports whether v is the integer n, or a vector of it.
func isInt(v *Value, n int64) bool {
	switch v.Op {
	case OpInt:
		return v.Type.Bits <= 64 && v.Bits == uint64(n)&(math.MaxUint64>>(64-v.Type.Bits)) || n == 0 && v.IsZero()
	case OpAggregate:
		for _, lane := range v.Operands() {
			if !isInt(lane, n) {
				return false
			}
		}
		return true
	}
	return n == 0 && v.Op == OpZero
}

func simplifyIntegers(op Op, x, y *Value) *Value {
	commutes := op == OpAdd || op == OpMul || op == OpAnd || op == OpOr || op == OpXor
	if commutes && x.IsLiteral() {
		x, y = y, x
	}
	switch op {
	case OpAdd:
		if isInt(y, 0) {
			return x
		}
	case OpSub, OpXor:
		switch {
		case x == y:
			return x.Module().Zero(x.Type)
		case isInt(y, 0):
			return x
		case op == OpXor && y.IsLiteral() && x.Op == OpXor && x.Operand(1) == y: // (a ^ c) ^ c
			return x.Operand(0)
		}
	case OpMul:
		return identityOrAbsorbing(x, y, 1, 0)
	case OpAnd, OpOr:
		if x == y {
			return x
		}
		if op == OpAnd {
			return identityOrAbsorbing(x, y, -1, 0)
		}
		return identityOrAbsorbing(x, y, 0, -1)
	case OpUDiv, OpSDiv:
		if isInt(y, 1) {
			return x
		}
	case OpURem, OpSRem:
		if isInt(y, 1) {
			return x.Module().Zero(x.Type)
		}
	case OpShl, OpLShr, OpAShr:
		if isInt(x, 0) || isInt(y, 0) {
			return x
		}
	}
	return nil
}

// identityOrAbsorbing returns x if y is an operation's identity, as in x*1, and y if it absorbs x, as in x*0.
func identityOrAbsorbing(x, y *Value, identity, absorbing int64) *Value {
	switch {
	case isInt(y, identity):
		return x
	case isInt(y, absorbing):
		return y
	}
	return nil
}

func simplifyCompare(v *Value) *Value {
	m, p := v.Module(), v.Predicate()
	x, y := v.Operand(0), v.Operand(1)
	switch {
	case x == y && compareInts(p, m.Int32(0), m.Int32(0)), p == UGE && isInt(y, 0):
		return m.Int(v.Type, 1)
	case x == y, p == ULT && isInt(y, 0):
		return m.Zero(v.Type)
	case p == NE && isInt(y, 0):
		// A bool, widened or not, differs from zero when it is true.
		if x.Type == v.Type {
			return x
		}
		if isExtension(x) && x.Operand(0).Type == v.Type {
			return x.Operand(0)
		}
	}
	return nil
}

func isExtension(v *Value) bool { return v.Op == OpZExt || v.Op == OpSExt }

// simplifyCast drops a cast that changes nothing, or that undoes the one before it.
func simplifyCast(v *Value) *Value {
	x := v.Operand(0)
	undoes := v.Op == OpBitCast && x.Op == OpBitCast || v.Op == OpTrunc && isExtension(x)
	switch {
	case x.Type == v.Type:
		return x
	case undoes && x.Operand(0).Type == v.Type:
		return x.Operand(0)
	}
	return nil
}

func simplifySelect(condition, x, y *Value) *Value {
	switch {
	case x == y || isInt(condition, 1):
		return x
	case isInt(condition, 0) || condition.IsUndefined() || x.IsUndefined():
		return y
	case y.IsUndefined():
		return x
	case x.Type == condition.Type && isInt(x, 1) && isInt(y, 0):
		return condition
	}
	return nil
}

// simplifyGEP drops a GEP whose indices are all zero.
func simplifyGEP(v *Value) *Value {
	for i := 1; i < v.NumOperands(); i++ {
		if !v.Operand(i).IsZero() {
			return nil
		}
	}
	if base := v.Operand(0); base.Type == v.Type {
		return base
	}
	return nil
}
