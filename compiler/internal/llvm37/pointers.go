package llvm37

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// MakePointersOpaque drops the pointee types of the IR of LLVM 14 and older.
func MakePointersOpaque(m *ir.Module) {
	setPointerForm(m, false, func(*ir.Value) bool { return false }, func(*ir.Value) {})
}

// setPointerForm makes all of a module's pointers typed, or all opaque. This is the one place that
// decides pointee types. A variable or a getelementptr points to what it holds or selects, a parameter
// to what its attributes or its first use say, and any other pointer to i8. A bitcast mends each
// use that needs another type; flattened memory needs none. Each instruction that wanted picks
// goes to visit first, which saves the caller a walk.
func setPointerForm(m *ir.Module, typed bool, wanted func(*ir.Value) bool, visit func(*ir.Value)) {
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
		if g.Initializer() != nil {
			g.SetOperand(0, r.constant(g.Initializer(), pick(g.Op == ir.OpAlias, g.Type, g.Elem)))
		}
	}
	changes := pointerTypes(m)
	for f := range m.Definitions() {
		found := f.Collect(func(v *ir.Value) bool { return wanted(v) || touchesPointers(v, changes) })
		r.instructions(found, visit)
	}
}

// pointerTypes marks, by ID, the types that spell out a pointer. A named struct keeps its identity.
func pointerTypes(m *ir.Module) []bool {
	marked := make([]bool, len(m.Types))
	isMarked := func(t *ir.Type) bool { return t != nil && marked[t.ID] }
	for _, t := range m.Types {
		marked[t.ID] = t.IsPointer() || t.Name == "" && (isMarked(t.Elem) || slices.ContainsFunc(t.Fields, isMarked))
	}
	return marked
}

func touchesPointers(v *ir.Value, changes []bool) bool {
	for i, operand := range v.Operands() {
		if (holdsExpression(operand) || changes[operand.Type.ID]) && !isCallee(v, i) {
			return true
		}
	}
	return changes[v.Type.ID] || v.Elem != nil && changes[v.Elem.ID]
}

func isCallee(v *ir.Value, i int) bool {
	return v.Op == ir.OpCall && i == v.NumOperands()-1 && v.Operand(i).Op == ir.OpFunction
}

type retyper struct {
	m     *ir.Module
	types []*ir.Type // the new form of each old type, by ID
	done  map[*ir.Value]bool
}

func (r *retyper) typesOf(types []*ir.Type) []*ir.Type {
	changed := make([]*ir.Type, len(types))
	for i, t := range types {
		changed[i] = r.typeOf(t)
	}
	return changed
}

func (r *retyper) typeOf(t *ir.Type) *ir.Type {
	if t.Kind < ir.KindPointer || int(t.ID) >= len(r.types) {
		return t
	}
	if r.types[t.ID] == nil {
		r.types[t.ID] = r.rebuild(t)
	}
	return r.types[t.ID]
}

func (r *retyper) rebuild(t *ir.Type) *ir.Type {
	switch m := r.m; {
	case t.Kind == ir.KindPointer:
		return m.PointerType(m.I8, t.AddrSpace)
	case t.Kind == ir.KindVector:
		return m.VectorType(t.Len, r.typeOf(t.Elem))
	case t.Kind == ir.KindArray:
		return m.ArrayType(t.Len, r.typeOf(t.Elem))
	case t.Kind == ir.KindFunction:
		return m.FunctionType(r.typeOf(t.Elem), r.typesOf(t.Fields), t.Variadic)
	case t.Kind == ir.KindStruct && t.Name == "":
		return m.StructType(t.Packed, r.typesOf(t.Fields)...)
	}
	return t
}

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

func (r *retyper) pointee(f *ir.Function, i int) *ir.Type {
	param := f.Params[i]
	for _, a := range f.Attrs().OfParam(i) {
		if a.Type != nil {
			return a.Type
		}
	}
	for _, user := range param.Users() {
		if t := r.wantedPointee(user); t != nil && (user.Address() == param || user.Op == ir.OpGEP) {
			return t
		}
	}
	for _, call := range f.Calls() {
		if arg := call.Operand(i); arg.Op == ir.OpAlloca || arg.Op == ir.OpGlobal {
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
	case ir.OpStore:
		return r.plainType(v.Operand(0).Type)
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		return r.plainType(v.Operand(1).Type)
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

func (r *retyper) instructions(list []*ir.Value, visit func(*ir.Value)) {
	var users []*ir.Value
	for _, v := range list {
		if visit(v); v.Op.IsBinary() && !holdsExpression(v.Operand(0)) && !holdsExpression(v.Operand(1)) {
			continue
		}
		r.setType(v)
		for i, operand := range v.Operands() {
			if t := operand.Type; !isCallee(v, i) && (t.IsPointer() || r.typeOf(t) != t || holdsExpression(operand)) {
				users = append(users, v)
				break
			}
		}
	}
	for _, v := range users {
		r.mendOperands(v)
	}
}

// holdsExpression finds the constants that may have a pointer inside, whatever their own type.
func holdsExpression(c *ir.Value) bool {
	if c.Op != ir.OpAggregate {
		return c.IsConstantExpr()
	}
	for _, element := range c.Operands() {
		if holdsExpression(element) {
			return true
		}
	}
	return false
}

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
		v.Elem, v.Type = v.Callee().Elem, v.Callee().Elem.Elem
	default:
		v.Type = r.typeOf(v.Type)
	}
}

func (r *retyper) wantedType(v *ir.Value, i int) *ir.Type {
	t := v.Operand(i).Type
	switch pointee := r.wantedPointee(v); {
	case pointee != nil && t.IsPointer() && i == pick(v.Op == ir.OpStore, 1, 0):
		return r.m.PointerType(pointee, t.AddrSpace)
	case v.Op == ir.OpCall && i == v.NumOperands()-1:
		return r.m.PointerType(v.Elem, t.AddrSpace)
	case v.Op == ir.OpCall && i < len(v.Elem.Fields):
		return v.Elem.Fields[i]
	}
	return r.plainType(t)
}

func (r *retyper) mendOperands(v *ir.Value) {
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
	zeros := []*ir.Value{b.M.Int32(0)}
	for t := pointer.Type.Elem; t != nil && t.NumMembers() > 0; {
		if t, zeros = t.Member(0), append(zeros, zeros[0]); t == wanted.Elem {
			first := b.GEP(pointer.Type.Elem, pointer, zeros...)
			first.Flags = ir.InBounds
			return first
		}
	}
	return b.Cast(ir.OpBitCast, pointer, wanted)
}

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
		r.mendOperands(c)
	}
	if c.Op == ir.OpBitCast && c.Operand(0).Type == wanted {
		return c.Operand(0)
	}
	if c.Type == wanted {
		return c
	}
	cast := m.ConstantExpr(m.NewInstruction(ir.OpBitCast, wanted, c))
	r.done[cast] = true
	return cast
}
