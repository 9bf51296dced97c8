package ir

// A Builder inserts instructions at one place. It checks nothing: [Verify] does that.
type Builder struct {
	M        *Module
	Pos      Pos   // given to each new instruction
	FastMath Flags // given to each new float operation, comparison and call that returns floats

	// Fold makes arithmetic, comparisons, selects, casts, calls and extractions go through [Simplify].
	// Where that finds a constant or an existing value, the method returns it and inserts nothing.
	Fold bool

	block    *Block
	next     *Value // nil at the end of the block
	location *rare  // holds only the debug location; the new instructions share it
}

// Before returns a builder that inserts before v, with v's position, debug location and fast-math flags.
func Before(v *Value) Builder {
	return Builder{M: v.Module(), Pos: v.Pos, FastMath: v.Flags & Fast, block: v.Block, next: v, location: v.Module().onlyLocation(v.Location())}
}

// After is like Before, but inserts after v, or after the last phi if v is one.
func After(v *Value) Builder {
	b := Before(v)
	b.next = v.next
	if v.Op == OpPhi {
		b.next = v.Block.FirstNonPhi()
	}
	return b
}

// AtEnd returns a builder that appends to block.
func AtEnd(block *Block) Builder { return Builder{M: block.label.Module(), block: block} }

// Folding returns a copy of b that has Fold set.
func (b *Builder) Folding() *Builder {
	folding := *b
	folding.Fold = true
	return &folding
}

// folded returns the new instruction v, or what stands for it if b folds.
func (b *Builder) folded(v *Value) *Value {
	if !b.Fold {
		return v
	}
	simpler := Simplify(v)
	if simpler == nil {
		return v
	}
	v.Erase()
	return simpler
}

// MoveToEnd makes b append to block, with the position and location that it has.
func (b *Builder) MoveToEnd(block *Block) {
	b.block = block
	b.next = nil
}

// MoveBefore makes b insert before v, with the position and location that it has.
func (b *Builder) MoveBefore(v *Value) {
	b.block = v.Block
	b.next = v
}

// Block returns the block that b inserts into.
func (b *Builder) Block() *Block { return b.block }

// SetLocation sets the debug location of new instructions.
func (b *Builder) SetLocation(location *Metadata) { b.location = b.M.onlyLocation(location) }

// Insert places a detached instruction, such as a Clone, as it is.
func (b *Builder) Insert(v *Value) *Value {
	b.block.insert(v, b.next)
	return v
}

// New inserts any instruction, and never folds it. See Op for the order of operands.
func (b *Builder) New(op Op, t *Type, operands ...*Value) *Value {
	v := b.M.NewInstruction(op, t, operands...)
	v.Pos = b.Pos
	v.rare = b.location
	if op >= OpFAdd && op <= OpFRem || op == OpFNeg || op == OpFCmp {
		v.Flags = b.FastMath
	}
	return b.Insert(v)
}

// Binary inserts two-operand arithmetic or logic.
func (b *Builder) Binary(op Op, x, y *Value) *Value { return b.folded(b.New(op, x.Type, x, y)) }

// BinaryInt is Binary with a constant on the right.
func (b *Builder) BinaryInt(op Op, x *Value, y int64) *Value {
	return b.Binary(op, x, b.M.Int(x.Type, y))
}

// Compare inserts an icmp or an fcmp, by the predicate.
func (b *Builder) Compare(p Predicate, x, y *Value) *Value {
	op := OpFCmp
	if p >= EQ {
		op = OpICmp
	}
	v := b.New(op, x.Type.WithScalar(b.M.I1), x, y)
	v.SetPredicate(p)
	return b.folded(v)
}

// Select inserts a select.
func (b *Builder) Select(condition, ifTrue, ifFalse *Value) *Value {
	return b.folded(b.New(OpSelect, ifTrue.Type, condition, ifTrue, ifFalse))
}

// Cast converts x to type t, or returns x if it has that type.
func (b *Builder) Cast(op Op, x *Value, t *Type) *Value {
	if x.Type == t {
		return x
	}
	return b.folded(b.New(op, t, x))
}

// Resize truncates an integer to type t, or widens it with extension, which is OpZExt or OpSExt.
func (b *Builder) Resize(extension Op, x *Value, t *Type) *Value {
	if isExtension(x) && x.Operand(0).Type == t {
		return x.Operand(0)
	}
	if x.Type.Scalar().Bits > t.Scalar().Bits {
		return b.Cast(OpTrunc, x, t)
	}
	return b.Cast(extension, x, t)
}

// Phi inserts a phi with no edges yet.
func (b *Builder) Phi(t *Type) *Value { return b.New(OpPhi, t) }

// Call inserts a call.
func (b *Builder) Call(callee *Function, args ...*Value) *Value {
	room := len(args) + 1
	if callee.intrinsicName != "" {
		room++ // for the opcode of the DXIL operation that the call will become
	}
	v := b.M.newValue(OpCall, callee.Elem.Elem, room)
	v.addOperands(args)
	v.AppendOperand(&callee.Value)
	v.Pos = b.Pos
	v.rare = b.location
	v.Elem = callee.Elem
	if v.Type.Scalar().IsFloat() {
		v.Flags = b.FastMath
	}
	v.SetCallingConv(callee.CallingConv())
	return b.folded(b.Insert(v))
}

// CallIntrinsic calls a function by its name without type suffixes, such as "llvm.fabs".
// See Module.Intrinsic.
func (b *Builder) CallIntrinsic(name string, result *Type, args ...*Value) *Value {
	params := make([]*Type, 0, 8)
	for _, arg := range args {
		params = append(params, arg.Type)
	}
	return b.Call(b.M.Intrinsic(name, b.M.FunctionType(result, params, false)), args...)
}

// Alloca inserts stack space for one value of type t.
func (b *Builder) Alloca(t *Type) *Value {
	v := b.New(OpAlloca, b.M.PointerType(t, 0), b.M.Int32(1))
	v.Elem = t
	v.SetAlign(t.Align())
	return v
}

// Load inserts a load that is aligned as t's scalars are.
func (b *Builder) Load(t *Type, pointer *Value) *Value {
	v := b.New(OpLoad, t, pointer)
	v.SetAlign(t.Scalar().Align())
	return v
}

// Store inserts a store that is aligned as the value's scalars are.
func (b *Builder) Store(value, pointer *Value) *Value {
	v := b.New(OpStore, b.M.Void, value, pointer)
	v.SetAlign(value.Type.Scalar().Align())
	return v
}

// GEP inserts a getelementptr into a value of type source. Struct indices must be constants.
func (b *Builder) GEP(source *Type, pointer *Value, indices ...*Value) *Value {
	target := source
	for i, index := range indices {
		if i > 0 {
			target = target.Member(int(index.Bits))
		}
	}
	operands := append(append(make([]*Value, 0, 8), pointer), indices...)
	v := b.New(OpGEP, b.M.PointerType(target, pointer.Type.AddrSpace), operands...)
	v.Elem = source
	return v
}

// Offset returns an opaque pointer moved by a constant number of bytes.
func (b *Builder) Offset(pointer *Value, bytes int) *Value {
	if bytes == 0 {
		return pointer
	}
	return b.GEP(b.M.I8, pointer, b.M.Int32(bytes))
}

// Extract inserts an extractelement or an extractvalue, by the type of from.
func (b *Builder) Extract(from *Value, i int) *Value {
	op := OpExtractValue
	if from.Type.IsVector() {
		op = OpExtractElement
	}
	if b.Fold {
		if member := findMember(from, i); member != nil {
			return member
		}
	}
	return b.New(op, from.Type.Member(i), from, b.M.Int32(i))
}

// Replace inserts an insertelement or an insertvalue, by the type of into.
func (b *Builder) Replace(into *Value, i int, member *Value) *Value {
	if into.Type.IsVector() {
		return b.New(OpInsertElement, into.Type, into, member, b.M.Int32(i))
	}
	return b.New(OpInsertValue, into.Type, into, member, b.M.Int32(i))
}

// Compose builds a vector, array or struct of type t from its members.
func (b *Builder) Compose(t *Type, members ...*Value) *Value {
	whole := b.M.Poison(t)
	for i, member := range members {
		whole = b.Replace(whole, i, member)
	}
	return whole
}

// Br inserts a jump.
func (b *Builder) Br(to *Block) *Value { return b.New(OpBr, b.M.Void, to.Label()) }

// CondBr inserts a two-way branch.
func (b *Builder) CondBr(condition *Value, ifTrue, ifFalse *Block) *Value {
	return b.New(OpBr, b.M.Void, condition, ifTrue.Label(), ifFalse.Label())
}

// Ret inserts a return, of no value or of one.
func (b *Builder) Ret(value ...*Value) *Value { return b.New(OpRet, b.M.Void, value...) }
