package llvm37

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// MakePointersOpaque drops the pointee types of the IR of LLVM 14 and older.
func MakePointersOpaque(m *ir.Module) {
	var withPointers []*ir.Value
	for f := range m.Definitions() {
		withPointers = append(withPointers, f.Collect(mentionsPointer)...)
	}
	setPointerForm(m, false, withPointers)
}

// mentionsPointer finds the instructions that the form of pointers bears on. Naming a callee does not count.
func mentionsPointer(v *ir.Value) bool {
	if holdsPointer(v.Type) {
		return true
	}
	for i := range v.NumOperands() {
		operand := v.Operand(i)
		isPlain := operand.Type.Kind < ir.KindPointer && !operand.IsConstantExpr()
		if !isPlain && !isCallee(v, i) && (holdsPointer(operand.Type) || holdsExpression(operand)) {
			return true
		}
	}
	return false
}

// holdsPointer does not look into named structs, which stay the same types when their fields change.
func holdsPointer(t *ir.Type) bool {
	switch t.Kind {
	case ir.KindVector, ir.KindArray:
		return holdsPointer(t.Elem)
	case ir.KindStruct:
		return t.Name == "" && slices.ContainsFunc(t.Fields, holdsPointer)
	}
	return t.IsPointer()
}

// setPointerForm makes all of a module's pointers typed, or all opaque. This is the one place that
// decides pointee types. A variable or a getelementptr points to what it holds or selects, a parameter
// to what its attributes or its first use say, and any other pointer to i8. A use that needs
// another type gets a bitcast; flattened memory needs none.
func setPointerForm(m *ir.Module, typed bool, withPointers []*ir.Value) {
	r := retyper{m: m, types: make([]*ir.Type, len(m.Types)), done: map[*ir.Value]bool{}}
	m.TypedPointers = typed
	for _, t := range slices.Clone(m.Types) {
		if t.Kind == ir.KindStruct && t.Name != "" && !t.Opaque {
			t.SetBody(t.Packed, r.typesOf(t.Fields)...)
		}
	}
	for _, g := range m.Globals {
		g.Elem = r.typeOf(g.Elem)
		g.Type = m.PointerType(g.Elem, g.Type.AddrSpace)
	}
	for _, f := range m.Functions {
		r.signature(f)
	}
	for _, g := range m.Globals {
		if g.Op == ir.OpAlias {
			g.SetOperand(0, r.constant(g.Initializer(), g.Type))
		} else if g.Initializer() != nil {
			g.SetOperand(0, r.constant(g.Initializer(), g.Elem))
		}
	}
	// Every result comes before any operand, since a phi may use a value that stands later.
	for _, v := range withPointers {
		r.setType(v)
	}
	for _, v := range withPointers {
		r.retypeOperands(v)
	}
}

func isCallee(v *ir.Value, i int) bool {
	return v.Op == ir.OpCall && i == v.NumOperands()-1 && v.Operand(i).Op == ir.OpFunction
}

// A retyper gives the values of one module their types in the other form of pointer.
type retyper struct {
	m     *ir.Module
	types []*ir.Type         // the new form of each old type, by ID
	done  map[*ir.Value]bool // the constant expressions that have their new types
}

func (r *retyper) typesOf(types []*ir.Type) []*ir.Type {
	changed := make([]*ir.Type, len(types))
	for i, t := range types {
		changed[i] = r.typeOf(t)
	}
	return changed
}

// typeOf returns t with each pointer in it made an i8*, or a ptr. The module knows which form is wanted.
func (r *retyper) typeOf(t *ir.Type) *ir.Type {
	switch {
	case t.Kind < ir.KindPointer || t.Kind == ir.KindTarget || t.Name != "" || int(t.ID) >= len(r.types):
		return t
	case r.types[t.ID] != nil:
	case t.IsPointer():
		r.types[t.ID] = r.m.PointerType(r.m.I8, t.AddrSpace)
	default:
		r.types[t.ID] = r.m.RebuildType(t, r.typeOf)
	}
	return r.types[t.ID]
}

// signature retypes a function and its parameters.
func (r *retyper) signature(f *ir.Function) {
	params := r.typesOf(f.Elem.Fields)
	for i, param := range f.Params {
		if param.Type.IsPointer() {
			params[i] = r.m.PointerType(r.typeOf(r.pointee(f, i)), param.Type.AddrSpace)
		}
		param.Type = params[i]
	}
	f.Elem = r.m.FunctionType(r.typeOf(f.Elem.Elem), params, f.Elem.Variadic)
	f.Type = r.m.PointerType(f.Elem, 0)
}

// pointee guesses what a parameter points to: from its attributes, its uses, or a caller's argument.
func (r *retyper) pointee(f *ir.Function, i int) *ir.Type {
	param := f.Params[i]
	for _, a := range f.Attrs().OfParam(i) {
		if a.Type != nil {
			return a.Type
		}
	}
	for _, user := range param.Users() {
		t := r.wantedPointee(user)
		if t != nil && (user.Address() == param || user.Op == ir.OpGEP) {
			return t
		}
	}
	for _, call := range f.Calls() {
		arg := call.Operand(i)
		if arg.Op == ir.OpAlloca || arg.Op == ir.OpGlobal {
			return arg.Elem
		}
	}
	return r.m.I8
}

// wantedPointee gives the type that an instruction's address must point to, or nil if it has no address.
func (r *retyper) wantedPointee(v *ir.Value) *ir.Type {
	switch v.Op {
	case ir.OpGEP:
		return r.typeOf(v.Elem)
	case ir.OpLoad:
		return r.typeOf(v.Type)
	case ir.OpStore, ir.OpAtomicRMW, ir.OpCmpXchg:
		return r.plainType(memory.AccessType(v))
	}
	return nil
}

// plainType is typeOf for a value that may have its new type already.
func (r *retyper) plainType(t *ir.Type) *ir.Type {
	if t.IsPointer() {
		return r.m.PointerType(r.m.I8, t.AddrSpace)
	}
	return r.typeOf(t)
}

// holdsExpression finds the constants that may have a pointer inside, whatever their own type.
func holdsExpression(c *ir.Value) bool {
	return c.IsConstantExpr() || c.Op == ir.OpAggregate && c.HasOperand(holdsExpression)
}

// setType gives an instruction or a constant expression its new type.
func (r *retyper) setType(v *ir.Value) {
	if v.Elem != nil {
		v.Elem = r.typeOf(v.Elem)
	}
	switch {
	case v.Op == ir.OpAlloca:
		v.Type = r.m.PointerType(v.Elem, v.Type.AddrSpace)
	case v.Op == ir.OpGEP && v.Type.IsVector():
		ir.Fail(v.Pos, "a getelementptr on vectors of pointers is not supported")
	case v.Op == ir.OpGEP:
		target := v.Elem
		for i := 2; i < v.NumOperands(); i++ {
			target = target.Member(int(v.Operand(i).Bits))
		}
		v.Type = r.m.PointerType(target, v.Type.AddrSpace)
	case v.Callee() != nil && v.Callee().Elem.Elem == r.typeOf(v.Type):
		v.Elem = v.Callee().Elem
		v.Type = v.Elem.Elem
	default:
		v.Type = r.typeOf(v.Type)
	}
}

// wantedType gives the type that operand i of v must have.
func (r *retyper) wantedType(v *ir.Value, i int) *ir.Type {
	t := v.Operand(i).Type
	pointee := r.wantedPointee(v)
	addressOperand := 0
	if v.Op == ir.OpStore {
		addressOperand = 1
	}
	switch {
	case pointee != nil && t.IsPointer() && i == addressOperand:
		return r.m.PointerType(pointee, t.AddrSpace)
	case v.Op == ir.OpCall && i == v.NumOperands()-1:
		return r.m.PointerType(v.Elem, t.AddrSpace)
	case v.Op == ir.OpCall && i < len(v.Elem.Fields):
		return v.Elem.Fields[i]
	}
	return r.plainType(t)
}

// retypeOperands gives each operand of v the type that v wants, by a cast or a GEP where it has another.
func (r *retyper) retypeOperands(v *ir.Value) {
	for i, operand := range v.Operands() {
		wanted := r.wantedType(v, i)
		if operand.IsConstant() {
			v.SetOperand(i, r.constant(operand, wanted))
			continue
		}
		if operand.Type == wanted || v.Op.IsCast() {
			continue
		}
		b := ir.Before(v)
		if v.Op == ir.OpPhi {
			b.MoveBefore(v.Operand(i + 1).Block.Last())
		}
		v.SetOperand(i, repoint(&b, operand, wanted))
	}
}

// repoint gives a pointer another type. DXIL reaches a value's first member only by getelementptr.
func repoint(b *ir.Builder, pointer *ir.Value, wanted *ir.Type) *ir.Value {
	zeros := pathToFirstMember(pointer.Type, wanted)
	if zeros == nil {
		return b.Cast(ir.OpBitCast, pointer, wanted)
	}
	first := b.GEP(pointer.Type.Elem, pointer, zeros...)
	first.Flags = ir.InBounds
	return first
}

// pathToFirstMember returns the indices, all 0, that turn one pointer type into another, or nil if none do.
func pathToFirstMember(from, to *ir.Type) []*ir.Value {
	zeros := []*ir.Value{from.Module().Int32(0)}
	for t := from.Elem; t != nil && t.NumMembers() > 0; {
		t = t.Member(0)
		zeros = append(zeros, zeros[0])
		if t == to.Elem {
			return zeros
		}
	}
	return nil
}

// constant returns c with the wanted type.
func (r *retyper) constant(c *ir.Value, wanted *ir.Type) *ir.Value {
	m := r.m
	switch {
	case c.Op == ir.OpZero:
		return m.Zero(wanted)
	case c.IsUndefined():
		return m.Undef(wanted)
	case c.Op == ir.OpAggregate && (c.Type != wanted || c.Type.Kind == ir.KindStruct || c.Type.Elem.IsAggregate() || holdsExpression(c)):
		elements := make([]*ir.Value, c.NumOperands())
		for i, element := range c.Operands() {
			elements[i] = r.constant(element, wanted.Member(i))
		}
		return m.Aggregate(wanted, elements...)
	case c.IsConstantExpr() && !r.done[c]:
		r.done[c] = true
		r.setType(c)
		r.retypeOperands(c)
	}
	if c.Op == ir.OpBitCast && c.Operand(0).Type == wanted {
		return c.Operand(0)
	}
	if c.Type == wanted {
		return c
	}
	converted := repointConstant(c, wanted)
	r.done[converted] = true
	return converted
}

// repointConstant is repoint for a constant.
func repointConstant(c *ir.Value, wanted *ir.Type) *ir.Value {
	m := wanted.Module()
	zeros := pathToFirstMember(c.Type, wanted)
	if zeros == nil || !wanted.IsPointer() {
		return m.ConstantExpr(m.NewInstruction(ir.OpBitCast, wanted, c))
	}
	first := m.NewInstruction(ir.OpGEP, wanted, append([]*ir.Value{c}, zeros...)...)
	first.Elem = c.Type.Elem
	first.Flags = ir.InBounds
	return m.ConstantExpr(first)
}
