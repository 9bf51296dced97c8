package bitcode

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

const maxCallingConv = 1<<10 - 1

// usualOperands is room for the operands of nearly any instruction, which keeps their list off the heap.
const usualOperands = 24

// instruction decodes the current record. It checks only what it needs to know the result's type, and leaves the
// rest to ir.Verify.
func (r *reader) instruction() *ir.Value {
	m := r.m
	switch r.code {
	case instBinary:
		x := r.nextTypedValue()
		return r.binary(x, r.nextValue(x.Type), r.next())
	case instCall:
		return r.call()
	case instCast:
		x, t := r.nextTypedValue(), r.nextDataType()
		return r.flagged(m.NewInstruction(r.castOp(), t, x))
	case instCompare:
		x := r.nextTypedValue()
		return r.compare(x, r.nextValue(x.Type))
	case instSelect:
		ifTrue := r.nextTypedValue()
		ifFalse := r.nextValue(ifTrue.Type)
		return r.flagged(m.NewInstruction(ir.OpSelect, ifTrue.Type, r.nextTypedValue(), ifTrue, ifFalse))
	case instUnary:
		x := r.nextTypedValue()
		r.within(r.next(), 0, 0, "the code of a unary operation")
		return r.flagged(m.NewInstruction(ir.OpFNeg, x.Type, x))
	case instFreeze:
		x := r.nextTypedValue()
		return m.NewInstruction(ir.OpFreeze, x.Type, x)
	case instPhi:
		return r.phi()
	case instRet, instBr, instSwitch, instUnreachable:
		return r.terminator()
	case instExtractElement, instInsertElement, instShuffle, instExtractValue, instInsertValue:
		return r.memberInstruction()
	}
	return r.memoryInstruction()
}

// flagged reads the flags that may end a record.
func (r *reader) flagged(v *ir.Value) *ir.Value {
	if len(r.ops) > 0 {
		v.Flags = decodeFlags(v.Op, r.next())
	}
	return v
}

func (r *reader) binary(x, y *ir.Value, code uint64) *ir.Value {
	first := ir.OpAdd
	if x.Type.Scalar().IsFloat() {
		first = ir.OpFAdd
	}
	i := slices.Index(binaryCodes[first:], uint8(min(code, 255)))
	r.failIf(i < 0, "there is no binary operation number %d on %v", code, x.Type)
	return r.flagged(r.m.NewInstruction(first+ir.Op(i), x.Type, x, y))
}

func (r *reader) castOp() ir.Op {
	return ir.OpTrunc + ir.Op(r.within(r.next(), 0, castCode(ir.OpPtrToAddr), "the code of a cast"))
}

func (r *reader) compare(x, y *ir.Value) *ir.Value {
	op, first, last := ir.OpICmp, ir.EQ, ir.SLE
	if x.Type.Scalar().IsFloat() {
		op, first, last = ir.OpFCmp, ir.FalseF, ir.TrueF
	}
	v := r.m.NewInstruction(op, x.Type.WithScalar(r.m.I1), x, y)
	v.SetPredicate(ir.Predicate(r.within(r.next(), uint64(first), uint64(last), "a predicate")))
	return r.flagged(v)
}

func (r *reader) phi() *ir.Value {
	t, operands := r.nextDataType(), make([]*ir.Value, 0, usualOperands)
	for len(r.ops) > 1 {
		operands = append(operands, r.valueAt(uint32(int64(len(r.values))-decodeSigned(r.next())), t), r.nextLabel())
	}
	return r.flagged(r.m.NewInstruction(ir.OpPhi, t, operands...))
}

func (r *reader) call() *ir.Value {
	attrs, convention := pickOptional(r, r.attrs, r.next(), "attribute list"), r.next()
	flags := tailFlag(convention)
	if convention&callFastMath != 0 {
		flags |= decodeFlags(ir.OpCall, r.next())
	}
	var signature *ir.Type
	if convention&callExplicitType != 0 {
		signature = r.nextType()
	}
	callee := r.nextTypedValue()
	if signature == nil {
		signature = r.pointee(callee.Type)
	}
	b := &r.body
	operands := make([]*ir.Value, 0, usualOperands)
	for _, t := range r.signature(signature).Fields {
		operands = append(operands, r.nextValue(t))
	}
	operands = append(append(r.appendTypedValues(operands), b.bundled...), callee)
	v := r.m.NewInstruction(ir.OpCall, signature.Elem, operands...)
	v.Elem, v.Flags = signature, flags
	v.SetAttrs(attrs)
	v.SetCallingConv(int(convention >> 1 & maxCallingConv))
	if b.bundles != nil {
		v.SetBundles(b.bundles)
		b.bundles, b.bundled = nil, nil
	}
	return v
}

// tailFlag reads tail, musttail or notail out of a call's second operand.
func tailFlag(convention uint64) ir.Flags {
	switch {
	case convention&callNoTail != 0:
		return ir.NoTail
	case convention&callMustTail != 0:
		return ir.MustTail
	case convention&callTail != 0:
		return ir.Tail
	}
	return 0
}

func (r *reader) terminator() *ir.Value {
	m := r.m
	switch {
	case r.code == instUnreachable:
		return m.NewInstruction(ir.OpUnreachable, m.Void)
	case r.code == instRet && len(r.ops) == 0:
		return m.NewInstruction(ir.OpRet, m.Void)
	case r.code == instRet:
		return m.NewInstruction(ir.OpRet, m.Void, r.nextTypedValue())
	case r.code == instBr && len(r.ops) <= 1:
		return m.NewInstruction(ir.OpBr, m.Void, r.nextLabel())
	case r.code == instBr:
		ifTrue, ifFalse := r.nextLabel(), r.nextLabel()
		return m.NewInstruction(ir.OpBr, m.Void, r.nextValue(m.I1), ifTrue, ifFalse)
	}
	t := r.nextDataType()
	operands := []*ir.Value{r.nextValue(t), r.nextLabel()}
	for len(r.ops) > 0 {
		// A case's constant has its own number, not a distance.
		operands = append(operands, r.valueAt(uint32(r.next()), t), r.nextLabel())
	}
	return m.NewInstruction(ir.OpSwitch, m.Void, operands...)
}

func (r *reader) vector(v *ir.Value) *ir.Type {
	r.failIf(!v.Type.IsVector(), "expected a vector, not %v", v.Type)
	return v.Type
}

func (r *reader) memberInstruction() *ir.Value {
	whole := r.nextTypedValue()
	switch r.code {
	case instExtractElement:
		return r.m.NewInstruction(ir.OpExtractElement, r.vector(whole).Elem, whole, r.nextTypedValue())
	case instInsertElement:
		return r.m.NewInstruction(ir.OpInsertElement, whole.Type, whole, r.nextValue(r.vector(whole).Elem), r.nextTypedValue())
	case instShuffle:
		return r.shuffle(whole, r.nextValue(whole.Type), r.nextTypedValue())
	case instExtractValue:
		operands, member := r.appendIndices(append(make([]*ir.Value, 0, usualOperands), whole))
		return r.m.NewInstruction(ir.OpExtractValue, member, operands...)
	}
	operands, _ := r.appendIndices([]*ir.Value{whole, r.nextTypedValue()})
	return r.m.NewInstruction(ir.OpInsertValue, whole.Type, operands...)
}

func (r *reader) shuffle(x, y, mask *ir.Value) *ir.Value {
	return r.m.NewInstruction(ir.OpShuffleVector, r.vector(mask).WithScalar(r.vector(x).Elem), x, y, mask)
}

// appendIndices reads a path into the first operand, and also returns the type at its end.
func (r *reader) appendIndices(operands []*ir.Value) ([]*ir.Value, *ir.Type) {
	t := operands[0].Type
	for more := true; more; more = len(r.ops) > 0 {
		i := r.next()
		r.failIf(!t.IsAggregate() || i >= uint64(t.NumMembers()), "%v has no member %d", t, i)
		operands = append(operands, r.m.Int32(int(i)))
		t = t.Member(int(i))
	}
	return operands, t
}

// gep makes a getelementptr, whose type is a vector of pointers if any operand is a vector.
func (r *reader) gep(source *ir.Type, flags uint64, operands []*ir.Value) *ir.Value {
	shape, target := operands[0].Type, source
	r.failIf(!shape.Scalar().IsPointer(), "getelementptr needs a pointer, not %v", shape)
	for i, index := range operands[1:] {
		if index.Type.IsVector() {
			shape = index.Type
		}
		if i > 0 {
			target = r.indexed(target, index)
		}
	}
	t := shape.WithScalar(r.m.PointerType(target, operands[0].Type.Scalar().AddrSpace))
	v := r.m.NewInstruction(ir.OpGEP, t, operands...)
	v.Elem, v.Flags = source, decodeFlags(ir.OpGEP, flags)
	return v
}

func (r *reader) indexed(t *ir.Type, index *ir.Value) *ir.Type {
	if t.Kind == ir.KindArray || t.IsVector() {
		return t.Elem
	}
	r.failIf(t.Kind != ir.KindStruct || index.Op != ir.OpInt || index.Bits >= uint64(len(t.Fields)), "getelementptr has a wrong index into %v", t)
	return t.Fields[index.Bits]
}

func (r *reader) memoryInstruction() *ir.Value {
	switch r.code {
	case instGEP:
		flags, source := r.next(), r.nextType()
		operands := append(make([]*ir.Value, 0, usualOperands), r.nextTypedValue())
		return r.gep(source, flags, r.appendTypedValues(operands))
	case instAlloca:
		return r.alloca()
	case instLoad, instAtomicLoad:
		pointer := r.nextTypedValue()
		return r.access(r.m.NewInstruction(ir.OpLoad, r.nextDataType(), pointer))
	case instStore, instAtomicStore:
		pointer := r.nextTypedValue()
		return r.access(r.m.NewInstruction(ir.OpStore, r.m.Void, r.nextTypedValue(), pointer))
	case instOldAtomicRMW, instAtomicRMW:
		return r.atomicRMW()
	case instCmpXchg:
		return r.cmpXchg()
	case instFence:
	default:
		r.unsupportedRecord(blockFunction)
	}
	v := r.m.NewInstruction(ir.OpFence, r.m.Void)
	v.SetAtomic(r.atomic())
	return v
}

func (r *reader) alloca() *ir.Value {
	t, countType := r.nextType(), r.nextDataType()
	count, bits := r.valueAt(uint32(r.next()), countType), r.next()
	if bits&allocaExplicitType == 0 {
		t = r.pointee(t)
	}
	v := r.m.NewInstruction(ir.OpAlloca, r.m.PointerType(t, r.addrSpace(r.optional())), count)
	v.Elem = r.storable(t)
	r.setAlignment(v, bits&31|bits>>8<<5)
	return v
}

// access reads the operands that end the record of a load or a store.
func (r *reader) access(v *ir.Value) *ir.Value {
	r.setAlignment(v, r.next())
	r.flag(v, ir.Volatile)
	if r.code == instAtomicLoad || r.code == instAtomicStore {
		v.SetAtomic(r.atomic())
	}
	return v
}

func (r *reader) flag(v *ir.Value, flag ir.Flags) {
	if r.optional() != 0 {
		v.Flags |= flag
	}
}

func (r *reader) ordering() ir.Ordering {
	return ir.Ordering(r.within(r.next(), uint64(ir.Unordered), uint64(ir.SeqCst), "a memory ordering"))
}

func (r *reader) atomic() ir.Atomic {
	atomic := ir.Atomic{Ordering: r.ordering()}
	if scope := r.next(); scope < uint64(len(r.syncScopes)) {
		atomic.Scope = r.syncScopes[scope]
	}
	return atomic
}

func (r *reader) atomicRMW() *ir.Value {
	pointer := r.nextTypedValue()
	var operand *ir.Value
	if r.code == instAtomicRMW {
		operand = r.nextTypedValue()
	} else {
		operand = r.nextValue(r.storable(r.pointee(pointer.Type)))
	}
	v := r.m.NewInstruction(ir.OpAtomicRMW, operand.Type, pointer, operand)
	v.SetAtomicOp(ir.AtomicOp(r.within(r.next(), 0, uint64(ir.AtomicFMinimum), "an atomic operation")))
	r.flag(v, ir.Volatile)
	v.SetAtomic(r.atomic())
	r.setAlignment(v, r.optional())
	return v
}

func (r *reader) cmpXchg() *ir.Value {
	pointer, expected := r.nextTypedValue(), r.nextTypedValue()
	v := r.m.NewInstruction(ir.OpCmpXchg, r.m.StructType(false, expected.Type, r.m.I1), pointer, expected, r.nextValue(expected.Type))
	r.flag(v, ir.Volatile)
	atomic := r.atomic()
	atomic.Failure = r.ordering()
	v.SetAtomic(atomic)
	r.flag(v, ir.Weak)
	r.setAlignment(v, r.optional())
	return v
}
