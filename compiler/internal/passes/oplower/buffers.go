package oplower

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	// A load gives, and a store takes, four components. A load's status follows them.
	components  = 4
	statusField = 4
)

// loadedType returns the numbers that a load gives, which may come with a flag for "fully mapped".
func (l *lowerer) loadedType() *ir.Type {
	if t := l.call.Type; t.Kind == ir.KindStruct {
		return t.Fields[0]
	}
	return l.call.Type
}

// finishLoad replaces the call's uses, given the operations that hold its components in order.
// Where component is narrower than the scalars wanted, two make one.
func (l *lowerer) finishLoad(component *ir.Type, loads ...*ir.Value) *ir.Value {
	wanted := l.loadedType().Scalar()
	word := func(i int) *ir.Value { return l.Extract(loads[i/components], i%components) }
	scalar := func(i int) *ir.Value {
		switch {
		case wanted == component:
			return word(i)
		case wanted.IsFloat():
			return l.op(dxil.OpMakeDouble, wanted, word(2*i), word(2*i+1))
		}
		low, high := l.Cast(ir.OpZExt, word(2*i), wanted), l.Cast(ir.OpZExt, word(2*i+1), wanted)
		return l.Binary(ir.OpOr, low, l.BinaryInt(ir.OpShl, high, 32))
	}
	if l.call.Type.Kind != ir.KindStruct {
		return l.scalars(l.call, scalar)
	}
	for use := range l.call.Uses() {
		user := use.User()
		switch {
		case !isExtraction(user):
			ir.Fail(user.Pos, "the result of a resource load must be taken apart with extractvalue, not used by a %v", user.Op)
		case user.Operand(1).IsZero():
			l.scalars(user, scalar)
		default:
			user.ReplaceUses(l.isMapped(loads))
		}
		user.Erase()
	}
	return nil
}

// isMapped tells whether all the loads read memory that is there. A tiled resource may have holes.
func (l *lowerer) isMapped(loads []*ir.Value) *ir.Value {
	mapped := l.op(dxil.OpCheckAccessFullyMapped, l.M.I32, l.Extract(loads[0], statusField))
	if len(loads) > 1 {
		return l.Binary(ir.OpAnd, mapped, l.isMapped(loads[1:]))
	}
	return mapped
}

// componentsOf takes a value apart, splitting each scalar in two where component is narrower.
func (l *lowerer) componentsOf(value *ir.Value, component *ir.Type) []*ir.Value {
	lanes := transform.Lanes(&l.Builder, value)
	if value.Type.Scalar() == component {
		return lanes
	}
	var words []*ir.Value
	for _, lane := range lanes {
		if lane.Type.IsFloat() {
			halves := l.op(dxil.OpSplitDouble, lane.Type, lane)
			words = append(words, l.Extract(halves, 0), l.Extract(halves, 1))
		} else {
			words = append(words, l.Cast(ir.OpTrunc, lane, component), l.Cast(ir.OpTrunc, l.BinaryInt(ir.OpLShr, lane, 32), component))
		}
	}
	return words
}

// defined replaces an undefined component, which the validator refuses in a store, with zero.
func (l *lowerer) defined(v *ir.Value) *ir.Value {
	if v.IsUndefined() {
		return l.M.Zero(v.Type)
	}
	return v
}

// exactScalar returns t's scalar, which a buffer must be able to hold without widening it.
func (l *lowerer) exactScalar(t *ir.Type) *ir.Type {
	if t.Scalar().Bits == 0 {
		ir.Fail(l.Pos, "a buffer operation cannot move a whole %v; dxil-resource-access takes it apart first", t)
	}
	if t.Scalar().Bits == 16 && !l.unit.Native16 {
		if l.unit.Model.AtLeast(6, 2) {
			ir.Fail(l.Pos, "16-bit values in a buffer need native 16-bit types, which dx.nativelowprec turns off")
		}
		l.refuseInShader("16-bit values in a buffer need shader model 6.2 or later, not %v", l.unit.Model.Version)
	}
	return t.Scalar()
}

// rawComponent gives the type in which raw and structured buffers move t's scalars in this shader model.
func (l *lowerer) rawComponent(t *ir.Type) *ir.Type {
	scalar := l.exactScalar(t)
	if scalar.Bits == 64 && !l.unit.Model.AtLeast(6, 3) {
		return l.M.I32
	}
	return scalar
}

// rawCoordinates gives the two coordinates of the byte that lies some way into the call's value.
func (l *lowerer) rawCoordinates(r *dxil.Resource, bytes int) (first, second *ir.Value) {
	index := l.defined(l.arg(1))
	offset := l.defined(l.arg(2))
	if bytes > 0 {
		offset = l.Folding().Binary(ir.OpAdd, offset, l.M.Int32(bytes))
	}
	if r.Kind == dxil.RawBuffer {
		return l.Folding().Binary(ir.OpAdd, index, offset), l.M.Undef(l.M.I32)
	}
	return index, offset
}

// rawAlignment gives the alignment that an operation may promise the driver. A byte-address buffer
// itself is known to have only that of a word.
func (l *lowerer) rawAlignment(r *dxil.Resource, size int) *ir.Value {
	if size > 4 && (r.Kind == dxil.RawBuffer || r.Stride%8 != 0 || memory.KnownFactor(l.defined(l.arg(2))) < 8) {
		size = 4
	}
	return l.M.Int32(size)
}

// rawLoad reads a byte-address or structured buffer, four components at a time. Before shader model 6.2 these
// share the operations of typed buffers.
func (l *lowerer) rawLoad() *ir.Value {
	handle, r := l.resourceArg(0, isRaw)
	component := l.rawComponent(l.loadedType())
	count := l.loadedType().BitWidth() / component.Bits
	size := component.StoreSize()
	loads := make([]*ir.Value, 0, 2)
	for done := 0; done < count; done += components {
		first, second := l.rawCoordinates(r, done*size)
		if l.unit.Model.AtLeast(6, 2) {
			mask := l.byte(1<<min(count-done, components) - 1)
			loads = append(loads, l.op(dxil.OpRawBufferLoad, component, handle, first, second, mask, l.rawAlignment(r, size)))
		} else {
			loads = append(loads, l.op(dxil.OpBufferLoad, component, handle, first, second))
		}
	}
	return l.finishLoad(component, loads...)
}

// rawStore is the counterpart of rawLoad.
func (l *lowerer) rawStore() *ir.Value {
	handle, r := l.writableArg(isRaw)
	component := l.rawComponent(l.arg(3).Type)
	size := component.StoreSize()
	done := 0
	for values := range slices.Chunk(l.componentsOf(l.arg(3), component), components) {
		first, second := l.rawCoordinates(r, done*size)
		args := append(make([]*ir.Value, 0, 9), handle, first, second)
		for _, value := range values {
			args = append(args, l.defined(value))
		}
		args = append(args, slices.Repeat([]*ir.Value{l.M.Undef(component)}, components-len(values))...)
		writeMask := l.byte(1<<len(values) - 1)
		args = append(args, writeMask)
		if l.unit.Model.AtLeast(6, 2) {
			l.op(dxil.OpRawBufferStore, component, append(args, l.rawAlignment(r, size))...)
		} else {
			l.op(dxil.OpBufferStore, component, args...)
		}
		done += components
	}
	return nil
}

// typedComponent gives the type in which typed resources move t's scalars.
func (l *lowerer) typedComponent(t *ir.Type) *ir.Type {
	component := t.Scalar()
	if component.Bits == 64 {
		component = l.M.I32
	}
	if t.BitWidth() > components*component.Bits {
		ir.Fail(l.Pos, "%v is too large for an element of a typed resource", t)
	}
	return component
}

// typedStore emits a store of a whole element. It always has four components, so the first is repeated.
func (l *lowerer) typedStore(op dxil.Opcode, value *ir.Value, args ...*ir.Value) *ir.Value {
	component := l.typedComponent(value.Type)
	values := l.componentsOf(value, component)
	for len(values) < components {
		values = append(values, values[0])
	}
	for _, v := range values {
		args = append(args, l.defined(v))
	}
	l.op(op, component, append(args, l.byte(1<<components-1))...)
	return nil
}

func (l *lowerer) typedLoad() *ir.Value {
	handle, _ := l.resourceArg(0, isKind(dxil.TypedBuffer))
	component := l.typedComponent(l.loadedType())
	return l.finishLoad(component, l.op(dxil.OpBufferLoad, component, handle, l.defined(l.arg(1)), l.M.Undef(l.M.I32)))
}

func (l *lowerer) bufferStore() *ir.Value {
	handle, _ := l.writableArg(isKind(dxil.TypedBuffer))
	return l.typedStore(dxil.OpBufferStore, l.arg(2), handle, l.defined(l.arg(1)), l.M.Undef(l.M.I32))
}

// rowLoad reads one row of 16 bytes from a constant buffer.
func (l *lowerer) rowLoad() *ir.Value {
	handle, _ := l.resourceArg(0, isKind(dxil.CBuffer))
	row := l.op(dxil.OpCBufferLoadLegacy, l.exactScalar(l.call.Type.Fields[0]), handle, l.defined(l.arg(1)))
	return l.members(l.call, func(i int) *ir.Value { return l.Extract(row, i) })
}

func (l *lowerer) counter() *ir.Value {
	handle, r := l.resourceArg(0, isView)
	if r.Kind != dxil.StructuredBuffer || r.Class != dxil.UAV {
		l.refuseInShader("llvm.%s does not work on %v: only a writable StructuredBuffer has a counter", l.row.Name, r)
	}
	return l.op(dxil.OpBufferUpdateCounter, nil, handle, l.arg(1))
}

// atomicCoordinates gives three coordinates from the arguments [first, end), undefined where the resource has fewer.
func (l *lowerer) atomicCoordinates(r *dxil.Resource, first, end int) []*ir.Value {
	coordinates := slices.Repeat([]*ir.Value{l.M.Undef(l.M.I32)}, 3)
	for i := range min(r.Kind.Coordinates(), end-first) {
		coordinates[i] = l.defined(l.arg(first + i))
	}
	return coordinates
}

// atomic takes: resource, operation, coordinates, value.
func (l *lowerer) atomic() *ir.Value {
	handle, r := l.writableArg(isView)
	last := l.call.NumArgs() - 1
	at := l.atomicCoordinates(r, 2, last)
	return l.op(dxil.OpAtomicBinOp, l.call.Type, handle, l.arg(1), at[0], at[1], at[2], l.arg(last))
}

// exchange takes: resource, coordinates, the value to compare with, the new value.
func (l *lowerer) exchange() *ir.Value {
	handle, r := l.writableArg(isView)
	last := l.call.NumArgs() - 1
	at := l.atomicCoordinates(r, 1, last-1)
	return l.op(dxil.OpAtomicCompareExchange, l.call.Type, handle, at[0], at[1], at[2], l.arg(last-1), l.arg(last))
}
