package ir

// operation checks the types of an instruction or constant expression whose operands are all set.
func (c *verifier) operation(v *Value) {
	if want := c.m.resultType(v); v.Type != want {
		Fail(v.Pos, "this '%s' has type '%s', but its operands give '%s'", v.Op, v.Type, want)
	}
	op := v.Op
	switch {
	case op.IsBinary() || op == OpICmp || op == OpFCmp || op == OpFNeg:
		checkArithmetic(v)
	case op.IsCast():
		if from := v.Operand(0).Type; !castIsValid(op, from, v.Type) {
			Fail(v.Pos, "'%s' cannot convert '%s' to '%s'", op, from, v.Type)
		}
	case op.IsTerminator():
		c.terminator(v)
	case op >= OpAlloca && op <= OpFence:
		c.memory(v)
	case op >= OpExtractElement && op <= OpInsertValue:
		checkMemberAccess(v)
	case op == OpCall:
		c.call(v)
	case op == OpDebugRecord:
		c.debugRecord(v)
	default:
		c.choice(v)
	}
}

// checkOperandType checks the type of operand i, which role names.
func checkOperandType(v *Value, i int, want *Type, role string) {
	if got := v.Operand(i).Type; got != want {
		Fail(v.Pos, "%s of '%s' must be '%s', not '%s'", role, v.Op, want, got)
	}
}

func checkArithmetic(v *Value) {
	t := v.Operand(0).Type
	if v.Op != OpFNeg {
		checkOperandType(v, 1, t, "the second operand")
	}
	kind := t.Scalar().Kind
	switch {
	case v.Op >= OpFAdd && v.Op != OpICmp:
		failIf(kind != KindFloat, v.Pos, "'%s' needs floats, not '%s'", v.Op, t)
	case kind != KindInt && (v.Op != OpICmp || kind != KindPointer):
		Fail(v.Pos, "'%s' needs integers, not '%s'", v.Op, t)
	}
	if p := v.Predicate(); v.Op == OpICmp && (p < EQ || p > SLE) || v.Op == OpFCmp && p > TrueF {
		Fail(v.Pos, "'%s' has no predicate %d", v.Op, p)
	}
}

func castIsValid(op Op, fromType, toType *Type) bool {
	from, to := fromType.Scalar(), toType.Scalar()
	if !from.isLane() || !to.isLane() {
		return false
	}
	if op == OpBitCast && !from.IsPointer() && !to.IsPointer() {
		return fromType.BitWidth() == toType.BitWidth()
	}
	if fromType.Len != toType.Len {
		return false
	}
	converts := func(a, b Kind) bool { return from.Kind == a && to.Kind == b }
	switch op {
	case OpTrunc:
		return converts(KindInt, KindInt) && from.Bits > to.Bits
	case OpZExt, OpSExt:
		return converts(KindInt, KindInt) && from.Bits < to.Bits
	case OpFPTrunc:
		return converts(KindFloat, KindFloat) && from.Bits > to.Bits
	case OpFPExt:
		return converts(KindFloat, KindFloat) && from.Bits < to.Bits
	case OpFPToUI, OpFPToSI:
		return converts(KindFloat, KindInt)
	case OpUIToFP, OpSIToFP:
		return converts(KindInt, KindFloat)
	case OpPtrToInt, OpPtrToAddr:
		return converts(KindPointer, KindInt)
	case OpIntToPtr:
		return converts(KindInt, KindPointer)
	}
	return converts(KindPointer, KindPointer) && (from.AddrSpace == to.AddrSpace) == (op == OpBitCast)
}

// choice checks a select, phi or freeze.
func (c *verifier) choice(v *Value) {
	failIf(!v.Type.isData(), v.Pos, "'%s' cannot have the type '%s'", v.Op, v.Type)
	checkFastMath(v)
	switch v.Op {
	case OpSelect:
		if v.Operand(0).Type != c.m.I1 {
			checkOperandType(v, 0, v.Type.WithScalar(c.m.I1), "the condition")
		}
		checkOperandType(v, 2, v.Type, "the second choice")
	case OpPhi:
		for i := 0; i < len(v.operands); i += 2 {
			checkOperandType(v, i, v.Type, "each value")
		}
	}
}

func checkFastMath(v *Value) {
	t := v.Type
	for v.Flags&Fast != 0 && t.NumMembers() > 0 {
		t = t.Member(0)
	}
	failIf(v.Flags&Fast != 0 && !t.IsFloat(), v.Pos, "fast-math flags do not apply to a '%s' of type '%s'", v.Op, v.Type)
}

func (c *verifier) terminator(v *Value) {
	n := len(v.operands)
	switch v.Op {
	case OpRet:
		got := c.m.Void
		if n > 0 {
			got = v.Operand(0).Type
		}
		if want := c.f.Elem.Elem; got != want || n > 1 {
			Fail(v.Pos, "this returns '%s', but %s returns '%s'", got, describe(&c.f.Value), want)
		}
	case OpBr:
		failIf(n != 1 && n != 3, v.Pos, "'br' needs a label, or a condition and two labels")
		if n == 3 {
			checkOperandType(v, 0, c.m.I1, "the condition")
			checkLabel(v, 1)
		}
		checkLabel(v, n-1)
	case OpSwitch:
		c.switchCases(v)
	}
}

func checkLabel(v *Value, i int) {
	if v.Operand(i).Op != OpLabel {
		Fail(v.Pos, "operand %d of '%s' must be a label", i+1, v.Op)
	}
}

func (c *verifier) switchCases(v *Value) {
	t := v.Operand(0).Type
	failIf(!t.IsInt() || len(v.operands)%2 != 0, v.Pos, "'switch' needs an integer, not '%s', and a label for each case", t)
	if c.cases == nil {
		c.cases = make([]*Value, len(c.constants))
	}
	checkLabel(v, 1)
	for i := 2; i < len(v.operands); i += 2 {
		value := v.Operand(i)
		checkOperandType(v, i, t, "each case")
		failIf(value.Op != OpInt, v.Pos, "each case of 'switch' must be an integer constant")
		if c.cases[value.ID] == v {
			Fail(v.Pos, "this 'switch' has the case %d twice", value.Int())
		}
		c.cases[value.ID] = v
		checkLabel(v, i+1)
	}
}

func (c *verifier) memory(v *Value) {
	switch v.Op {
	case OpAlloca:
		c.sized(v, v.Elem)
		c.pointsTo(v, v.Type, v.Elem)
		if count := v.Operand(0).Type; !count.IsInt() {
			Fail(v.Pos, "the count of 'alloca' must be an integer, not '%s'", count)
		}
		return
	case OpGEP:
		c.sized(v, v.Elem)
		c.pointsTo(v, v.Operand(0).Type.Scalar(), v.Elem)
		return
	case OpFence:
		failIf(v.Atomic().Ordering < Acquire, v.Pos, "a fence must be acquire, release, acq_rel or seq_cst")
		return
	}
	t := v.Type
	switch v.Op {
	case OpStore:
		t = v.Operand(0).Type
	case OpCmpXchg:
		t = v.Operand(1).Type
		checkOperandType(v, 2, t, "the replacement")
	}
	c.sized(v, t)
	c.pointsTo(v, v.Address().Type, t)
	if v.Op == OpAtomicRMW || v.Op == OpCmpXchg || v.Atomic().Ordering != NotAtomic {
		checkAtomic(v, t)
	}
}

func checkAtomic(v *Value, t *Type) {
	atomic := v.Atomic()
	orderingFits, typeFits := atomic.Ordering >= Monotonic, t.isLane()
	op := v.AtomicOp()
	switch {
	case v.Op == OpLoad:
		orderingFits = atomic.Ordering != Release && atomic.Ordering != AcquireRelease
	case v.Op == OpStore:
		orderingFits = atomic.Ordering != Acquire && atomic.Ordering != AcquireRelease
	case v.Op == OpCmpXchg:
		orderingFits = orderingFits && (atomic.Failure == Monotonic || atomic.Failure == Acquire || atomic.Failure == SeqCst)
		typeFits = t.IsInt() || t.IsPointer()
	case op >= AtomicFAdd && op <= AtomicFMin || op >= AtomicFMaximum:
		typeFits = t.Scalar().IsFloat() && op.String() != ""
	case op != AtomicXchg:
		typeFits = t.IsInt()
	}
	failIf(!orderingFits || atomic.Ordering.String() == "", v.Pos, "'%s' cannot have this memory ordering", v.Op)
	if width := t.BitWidth(); !typeFits || width < 8 || width&(width-1) != 0 {
		Fail(v.Pos, "this atomic '%s' cannot work on '%s'", v.Op, t)
	}
}

func checkMemberAccess(v *Value) {
	switch v.Op {
	case OpInsertElement:
		checkOperandType(v, 1, vectorOperand(v, 0).Elem, "the element")
		fallthrough
	case OpExtractElement:
		if index := v.Operand(len(v.operands) - 1).Type; !index.IsInt() {
			Fail(v.Pos, "the index of '%s' must be an integer, not '%s'", v.Op, index)
		}
	case OpInsertValue:
		checkOperandType(v, 1, indexedMember(v, 2), "the member")
	case OpShuffleVector:
		checkOperandType(v, 1, v.Operand(0).Type, "the second vector")
		checkMask(v, v.Operand(2), 2*v.Operand(0).Type.Len)
	}
}

func checkMask(v, mask *Value, limit int) {
	valid := mask.Type.Elem == v.Module().I32 && mask.Op <= OpAggregate
	for _, lane := range mask.Operands() {
		valid = valid && (lane.IsUndefined() || lane.Op == OpInt && lane.Bits < uint64(limit))
	}
	failIf(!valid, v.Pos, "the mask of 'shufflevector' must be a constant vector of i32 lanes below %d", limit)
}

func (c *verifier) call(v *Value) {
	signature := v.Elem
	callee := v.Operand(len(v.operands) - 1)
	n := v.NumArgs()
	if signature == nil || signature.Kind != KindFunction || signature.Elem != v.Type || n < 0 {
		Fail(v.Pos, "this call's signature '%s' does not match its type '%s' and its bundles", signature, v.Type)
	}
	if callee.Op == OpFunction && callee.Elem != signature {
		panic(Errorf(v.Pos, "this calls %s as '%s', but it is '%s'", describe(callee), signature, callee.Elem).
			WithNote(callee.Pos, "it is declared here"))
	}
	c.pointsTo(v, callee.Type, signature)
	if want := len(signature.Fields); n < want || n > want && !signature.Variadic {
		Fail(v.Pos, "this call has %d arguments, but '%s' takes %d", n, signature, want)
	}
	for i, want := range signature.Fields {
		if got := v.Operand(i).Type; got != want {
			Fail(v.Pos, "argument %d of this call must be '%s', not '%s'", i+1, want, got)
		}
	}
	checkFastMath(v)
}

func (c *verifier) debugRecord(v *Value) {
	kind := v.RecordKind()
	want := 4
	subject, class := 1, "DILocalVariable" // the operand that says what is described
	switch kind {
	case RecordAssign:
		want = 7
	case RecordLabel:
		want = 2
		subject, class = 0, "DILabel"
	}
	valid := len(v.operands) == want && kind.String() != ""
	for _, operand := range v.Operands() {
		valid = valid && operand.Op == OpMetadata
	}
	failIf(!valid, v.Pos, "'#%s' needs %d metadata operands", kind, want)
	if !v.Operand(subject).Metadata().Is(class) {
		Fail(v.Pos, "operand %d of '#%s' must be a !%s", subject+1, kind, class)
	}
	failIf(kind != RecordLabel && !v.Operand(2).Metadata().Is("DIExpression"), v.Pos, "operand 3 of '#%s' must be a !DIExpression", kind)
	c.location(v, v.Operand(want-1).Metadata())
}
