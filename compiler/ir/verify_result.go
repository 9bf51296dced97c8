package ir

// isData reports whether memory, or another type, can hold a value of type t.
func (t *Type) isData() bool {
	return t.Kind != KindVoid && t.Kind != KindFunction && t.Kind < KindLabel
}

// isLane reports whether a vector can hold t.
func (t *Type) isLane() bool {
	return t.Kind == KindInt || t.Kind == KindFloat || t.Kind == KindPointer
}

func isConstantOp(op Op) bool {
	return op.IsBinary() || op.IsCast() || op == OpGEP || op == OpFNeg || op >= OpICmp && op <= OpSelect ||
		op >= OpExtractElement && op <= OpInsertValue
}

// arity returns how many operands op has, or has at least if it takes a list.
func arity(op Op) int {
	switch op {
	case OpRet, OpUnreachable, OpFence, OpPhi:
		return 0
	case OpSwitch, OpICmp, OpFCmp, OpStore, OpAtomicRMW, OpExtractElement, OpExtractValue, OpDebugRecord:
		return 2
	case OpSelect, OpCmpXchg, OpInsertElement, OpShuffleVector, OpInsertValue:
		return 3
	}
	if op.IsBinary() {
		return 2
	}
	return 1
}

func takesList(op Op) bool {
	switch op {
	case OpRet, OpBr, OpSwitch, OpPhi, OpCall, OpGEP, OpExtractValue, OpInsertValue, OpDebugRecord:
		return true
	}
	return false
}

// resultType returns the type that an operation's operands give it, or v.Type where they leave that open.
// It fails if they give none.
func (m *Module) resultType(v *Value) *Type {
	if n, want := len(v.operands), arity(v.Op); n < want || n > want && !takesList(v.Op) {
		Fail(v.Pos, "'%s' needs %d operands, but has %d", v.Op, want, n)
	}
	switch v.Op {
	case OpRet, OpBr, OpSwitch, OpUnreachable, OpStore, OpFence, OpDebugRecord:
		return m.Void
	case OpFNeg, OpFreeze, OpInsertElement, OpInsertValue:
		return v.Operand(0).Type
	case OpSelect, OpAtomicRMW:
		return v.Operand(1).Type
	case OpICmp, OpFCmp:
		return v.Operand(0).Type.WithScalar(m.I1)
	case OpCmpXchg:
		return m.StructType(false, v.Operand(1).Type, m.I1)
	case OpExtractElement:
		return vectorOperand(v, 0).Elem
	case OpShuffleVector:
		from, mask := vectorOperand(v, 0), vectorOperand(v, 2)
		if from.Len == mask.Len {
			return from
		}
		return mask.WithScalar(from.Elem)
	case OpExtractValue:
		return indexedMember(v, 1)
	case OpGEP:
		return m.gepType(v)
	}
	if v.Op.IsBinary() {
		return v.Operand(0).Type
	}
	return v.Type
}

func vectorOperand(v *Value, i int) *Type {
	t := v.Operand(i).Type
	if !t.IsVector() {
		Fail(v.Pos, "operand %d of '%s' must be a vector, not '%s'", i+1, v.Op, t)
	}
	return t
}

// indexedMember follows the indices of an extractvalue or insertvalue, which start at operand first.
func indexedMember(v *Value, first int) *Type {
	t := v.Operand(0).Type
	for i := first; i < len(v.operands); i++ {
		failIf(!t.IsAggregate(), v.Pos, "'%s' needs a struct or an array to index, not '%s'", v.Op, t)
		t = checkedMember(v, t, v.Operand(i))
	}
	return t
}

// checkedMember returns the type of the member of t that index picks for v.
func checkedMember(v *Value, t *Type, index *Value) *Type {
	switch {
	case index.Op != OpInt || index.Type.Bits != 32:
		Fail(v.Pos, "an index into '%s' must be an i32 constant", t)
	case t.Opaque:
		Fail(v.Pos, "the fields of '%s' must be defined before '%s' can index it", t, v.Op)
	case index.Bits >= uint64(t.NumMembers()):
		Fail(v.Pos, "'%s' has no member %d: it has %d", t, index.Int(), t.NumMembers())
	}
	return t.Member(int(index.Bits))
}

func (m *Module) gepType(v *Value) *Type {
	shape, t := v.Operand(0).Type, v.Elem
	pointer := shape.Scalar()
	failIf(!pointer.IsPointer() || t == nil, v.Pos, "'getelementptr' needs a source type and a pointer, not '%s'", shape)
	for i := 1; i < len(v.operands); i++ {
		index := v.Operand(i)
		failIf(!index.Type.Scalar().IsInt(), v.Pos, "an index of 'getelementptr' must be an integer, not '%s'", index.Type)
		if index.Type.IsVector() {
			if shape.IsVector() && shape.Len != index.Type.Len {
				Fail(v.Pos, "the vector operands of 'getelementptr' must have the same length")
			}
			shape = index.Type
		}
		switch {
		case i == 1:
		case t.Kind == KindStruct:
			t = checkedMember(v, t, index)
		case t.Kind == KindArray || t.Kind == KindVector:
			t = t.Elem
		default:
			Fail(v.Pos, "'getelementptr' has too many indices: '%s' has no members", t)
		}
	}
	if pointer.Elem != nil {
		pointer = m.PointerType(t, pointer.AddrSpace)
	}
	return shape.WithScalar(pointer)
}
