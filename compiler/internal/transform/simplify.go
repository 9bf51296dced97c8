package transform

import (
	"math"

	"github.com/dxplay/dxplay/compiler/ir"
)

// maxLookBack bounds a walk along a chain of operands, which in unreachable code may be a cycle.
const maxLookBack = 1024

// Simplify returns a constant or an existing value that can stand for instruction v, or nil.
// It changes nothing.
func Simplify(v *ir.Value) *ir.Value {
	if simpler := simplify(v); simpler != v {
		return simpler
	}
	return nil
}

func simplify(v *ir.Value) *ir.Value {
	switch v.Op {
	case ir.OpPhi:
		if only, undefined := onlyIncoming(v); only != nil && (!undefined || !only.IsInstruction()) {
			return only
		}
		return nil
	case ir.OpSelect:
		return simplifySelect(v.Operand(0), v.Operand(1), v.Operand(2))
	case ir.OpExtractElement, ir.OpExtractValue:
		return simplifyExtract(v)
	case ir.OpInsertElement, ir.OpInsertValue:
		return simplifyInsert(v)
	case ir.OpShuffleVector:
		return simplifyShuffle(v)
	case ir.OpLoad:
		return simplifyLoad(v)
	case ir.OpGEP:
		return simplifyGEP(v)
	case ir.OpFreeze:
		if x := v.Operand(0); x.Op == ir.OpInt || x.Op == ir.OpFloat || x.Op == ir.OpFreeze {
			return x
		}
		return nil
	case ir.OpCall:
		if n := v.NumOperands() - 1; (n == 1 || n == 2) && v.Type.Scalar().IsInt() && v.Operand(0).Type == v.Type && v.Operand(n-1).Type == v.Type {
			return foldConstants(v, n)
		}
		return nil
	}
	if v.Op < ir.OpAdd || v.Op > ir.OpFCmp {
		return nil
	}
	if folded := foldConstants(v, v.NumOperands()); folded != nil {
		return folded
	}
	switch {
	case v.Op <= ir.OpXor:
		return simplifyIntegers(v.Op, v.Operand(0), v.Operand(1))
	case v.Op == ir.OpICmp:
		return simplifyCompare(v)
	case v.Op.IsCast():
		return simplifyCast(v)
	}
	return nil
}

// onlyIncoming returns the one value that a phi merges with itself, if there is only one,
// and whether it had to pass over undefined values to find it.
func onlyIncoming(phi *ir.Value) (only *ir.Value, undefined bool) {
	for i := range phi.NumIncoming() {
		switch value, _ := phi.Incoming(i); {
		case value == phi || value == only:
		case value.IsUndefined():
			undefined = true
		case only != nil:
			return nil, false
		default:
			only = value
		}
	}
	if only == nil {
		return phi.Module().Undef(phi.Type), false
	}
	return only, undefined
}

// isInt reports whether v is the integer n, or a vector of it.
func isInt(v *ir.Value, n int64) bool {
	switch v.Op {
	case ir.OpInt:
		return v.Type.Bits <= 64 && v.Bits == uint64(n)&(math.MaxUint64>>(64-v.Type.Bits)) || n == 0 && v.IsZero()
	case ir.OpAggregate:
		for _, lane := range v.Operands() {
			if !isInt(lane, n) {
				return false
			}
		}
		return true
	}
	return n == 0 && v.Op == ir.OpZero
}

func simplifyIntegers(op ir.Op, x, y *ir.Value) *ir.Value {
	if commutes := op == ir.OpAdd || op == ir.OpMul || op >= ir.OpAnd; commutes && IsLiteral(x) {
		x, y = y, x
	}
	switch {
	case x == y && (op == ir.OpAnd || op == ir.OpOr):
		return x
	case x == y && (op == ir.OpSub || op == ir.OpXor):
		return x.Module().Zero(x.Type)
	case op >= ir.OpShl && op <= ir.OpAShr && isInt(x, 0):
		return x
	case !IsLiteral(y):
	case isInt(y, 0) && (op == ir.OpMul || op == ir.OpAnd), isInt(y, -1) && op == ir.OpOr:
		return y
	case isInt(y, 0) && (op <= ir.OpSub || op >= ir.OpShl), isInt(y, -1) && op == ir.OpAnd,
		isInt(y, 1) && op >= ir.OpMul && op <= ir.OpSDiv:
		return x
	case isInt(y, 1) && (op == ir.OpURem || op == ir.OpSRem):
		return x.Module().Zero(x.Type)
	case op == ir.OpXor && x.Op == ir.OpXor && x.Operand(1) == y:
		return x.Operand(0)
	}
	return nil
}

func simplifyCompare(v *ir.Value) *ir.Value {
	m, p, x, y := v.Module(), v.Predicate(), v.Operand(0), v.Operand(1)
	switch {
	case x == y && compareInts(p, m.Int32(0), m.Int32(0)), p == ir.UGE && isInt(y, 0):
		return m.Int(v.Type, 1)
	case x == y, p == ir.ULT && isInt(y, 0):
		return m.Zero(v.Type)
	case p != ir.NE || !isInt(y, 0):
	case x.Type == v.Type:
		return x
	case (x.Op == ir.OpZExt || x.Op == ir.OpSExt) && x.Operand(0).Type == v.Type:
		return x.Operand(0)
	}
	return nil
}

func simplifyCast(v *ir.Value) *ir.Value {
	x := v.Operand(0)
	undoes := v.Op == ir.OpBitCast && x.Op == ir.OpBitCast || v.Op == ir.OpTrunc && (x.Op == ir.OpZExt || x.Op == ir.OpSExt)
	switch {
	case x.Type == v.Type:
		return x
	case undoes && x.Operand(0).Type == v.Type:
		return x.Operand(0)
	}
	return nil
}

func simplifySelect(condition, x, y *ir.Value) *ir.Value {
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

func simplifyGEP(v *ir.Value) *ir.Value {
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

func simplifyLoad(load *ir.Value) *ir.Value {
	pointer, offset := load.Operand(0), 0
	for steps := 0; DerivesPointer(pointer) && steps < maxLookBack; steps++ {
		constant, indices := offsetOf(pointer)
		if indices != nil {
			return nil
		}
		pointer, offset = pointer.Operand(0), offset+constant
	}
	if pointer.Op != ir.OpGlobal || load.Flags&ir.Volatile != 0 {
		return nil
	}
	g := pointer.Global()
	if !g.Constant || g.IsDeclaration() || g.ExternallyInitialized || g.Linkage == ir.WeakAny || g.Linkage == ir.LinkOnce {
		return nil
	}
	return readConstant(g.Initializer(), offset, load.Type)
}
