package oplower

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// handle lowers a call that makes a handle. The call stays until its users, which read its type, are lowered too.
func (l *lowerer) handle() *ir.Value {
	l.spent = append(l.spent, l.call)
	l.dxilHandle(l.call)
	return nil
}

// dxilHandle lowers a handle where it is made. A user may come first, if its block stands earlier.
func (l *lowerer) dxilHandle(made *ir.Value) *ir.Value {
	h, known := l.handles[made]
	if !known {
		ir.Fail(l.Pos, "cannot tell which resource this handle is: it comes from %s, not from a binding", describe(made))
	}
	if l.lowered[made] == nil {
		outer, row := l.Builder, l.row
		l.Builder, l.row = ir.Before(made), intrinsic.Of(made.Callee())
		l.lowered[made] = l.createHandle(h, made.Operand(resource.VaryingOperands(made)[0]))
		l.lowered[made].Name = made.Name
		l.Builder, l.row = outer, row
	}
	return l.lowered[made]
}

// describe tells the user where a value comes from.
func describe(v *ir.Value) string {
	switch {
	case v.IsUndefined():
		return "an uninitialized variable"
	case v.IsZero():
		return "a variable that is never given one (Clang 20 needs a register on each resource)"
	case v.Callee() != nil:
		return "a call of @" + v.Callee().Name
	}
	return "a " + v.Op.String()
}

// createHandle emits one of DXIL's four ways to make a handle: from a heap, from a library's global, from the
// resource's ID before shader model 6.6, and from its binding after.
func (l *lowerer) createHandle(h resource.Handle, index *ir.Value) *ir.Value {
	m, r := l.M, h.Resource
	nonUniform := m.Bool(h.NonUniform)
	if h.FromHeap {
		return l.annotate(r, l.op(dxil.OpCreateHandleFromHeap, nil, index, m.Bool(r.Class == dxil.Sampler), nonUniform))
	}
	if index.Op == ir.OpInt && r.Count != dxil.Unbounded && index.Bits >= uint64(r.Count) {
		ir.Fail(l.Pos, "index %d lies outside %v, which has %d registers", index.Int(), r, r.Count)
	}
	if l.unit.IsLibrary() {
		loaded := loadResource(&l.Builder, r, index, h.NonUniform)
		handle := l.op(dxil.OpCreateHandleForLib, loaded.Type, loaded)
		if l.unit.Model.AtLeast(6, 6) {
			handle = l.annotate(r, handle)
		}
		return handle
	}
	// The intrinsic counts from the start of the range, and DXIL from the start of the space.
	register := l.Folding().Binary(ir.OpAdd, index, m.Int(m.I32, int64(r.LowerBound)))
	if !l.unit.Model.AtLeast(6, 6) {
		return l.op(dxil.OpCreateHandle, nil, l.byte(int(r.Class)), m.Int32(int(r.ID)), register, nonUniform)
	}
	return l.annotate(r, l.op(dxil.OpCreateHandleFromBinding, nil, r.BindingConstant(m), register, nonUniform))
}

// annotate tells the driver what kind of resource a handle is for, as shader model 6.6 demands.
func (l *lowerer) annotate(r *dxil.Resource, handle *ir.Value) *ir.Value {
	return l.op(dxil.OpAnnotateHandle, nil, handle, r.Constant(l.M))
}

// resourceArg returns the DXIL handle for an argument, which must be a resource that suits the call.
func (l *lowerer) resourceArg(i int, suits func(dxil.ResourceKind) bool) (*ir.Value, *dxil.Resource) {
	handle := l.dxilHandle(l.arg(i))
	r := l.handles[l.arg(i)].Resource
	if !suits(r.Kind) {
		ir.Fail(l.Pos, "llvm.%s does not work on a %v", l.row.Name, r.Kind)
	}
	return handle, r
}

// writableArg is resourceArg for the first argument of a call that writes.
func (l *lowerer) writableArg(suits func(dxil.ResourceKind) bool) (*ir.Value, *dxil.Resource) {
	handle, r := l.resourceArg(0, suits)
	if r.Class != dxil.UAV {
		ir.Fail(l.Pos, "llvm.%s writes to %v, which is read-only", l.row.Name, r)
	}
	return handle, r
}

func isKind(kind dxil.ResourceKind) func(dxil.ResourceKind) bool {
	return func(other dxil.ResourceKind) bool { return other == kind }
}

func isRaw(kind dxil.ResourceKind) bool {
	return kind == dxil.RawBuffer || kind == dxil.StructuredBuffer
}

func isView(kind dxil.ResourceKind) bool { return isRaw(kind) || kind.IsTyped() }

// loadResource emits the argument of createHandleForLib: the resource's global, or one element of it.
func loadResource(b *ir.Builder, r *dxil.Resource, index *ir.Value, nonUniform bool) *ir.Value {
	m, t := b.M, r.Symbol.Elem
	if t.Kind != ir.KindArray {
		return b.Load(t, r.Symbol)
	}
	element := b.GEP(t, r.Symbol, m.Int32(0), index)
	if index.IsConstant() {
		// As an instruction it would be out of bounds in an unbounded array, whose length is 0.
		element = m.ConstantExpr(element)
	} else if nonUniform {
		element.Attach("dx.nonuniform", m.Tuple(m.IntMetadata(1)))
	}
	return b.Load(t.Elem, element)
}
