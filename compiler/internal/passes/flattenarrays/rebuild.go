package flattenarrays

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// rebuild gives a part an array of its own, moves its accesses there, and returns the array.
func (v *variable) rebuild(p part) *ir.Value {
	cellType, cellSize := v.cellType(p)
	pitch := memory.AlignUp(p.end-p.start, cellSize) // the bytes of one period in the array
	periods := max((v.size-p.start+p.period-1)/p.period, 1)
	t := cellType
	if count := periods * pitch / cellSize; count > 1 {
		t = v.Module.ArrayType(count, cellType)
	}
	array := v.newVariable(t)
	if v.image != nil {
		array.Global().SetInitializer(cellConstants(t, cellSize, func(offset int) byte {
			if from := offset/pitch*p.period + p.start + offset%pitch; from < len(v.image) {
				return v.image[from]
			}
			return 0
		}))
	}
	for _, a := range p.accesses {
		at := a.Address
		if p.end-p.start != v.size {
			inside := a.Address
			at = memory.Address{}
			inside.EnterElement(p.period, &at, pitch)
			at.Offset += inside.Offset - p.start
		}
		moveAccess(a, array, at, memory.Cells{Size: cellSize, Type: cellType})
	}
	return array
}

// newVariable adds an alloca or a global of type t that is like the old one. A global starts as
// zeros, unless the old one was undefined.
func (v *variable) newVariable(t *ir.Type) *ir.Value {
	m, old := v.Module, v.root.Global()
	if old == nil {
		b := ir.Before(v.root)
		b.MoveBefore(v.root.Block.Func.Entry().First())
		alloca := b.Alloca(t)
		alloca.Name = v.name
		v.name = ""
		return alloca
	}
	g := m.NewGlobal(v.name, t, old.Type.AddrSpace)
	g.Linkage = old.Linkage
	g.Constant = old.Constant
	g.UnnamedAddr = old.UnnamedAddr
	g.Pos = old.Pos
	g.SetAlign(t.Align())
	if t.Size() == v.size {
		g.SetAttachments(old.Attachments())
	}
	if initial := old.Initializer(); initial != nil && initial.IsUndefined() {
		g.SetInitializer(m.Undef(t))
	} else if initial != nil {
		g.SetInitializer(m.Zero(t))
	}
	return &g.Value
}

// moveAccess makes an access go to an address in an array of such cells.
func moveAccess(a memory.Access, array *ir.Value, at memory.Address, cells memory.Cells) {
	user := a.User()
	b := ir.Before(user)
	pointer := func(at memory.Address) *ir.Value {
		index := at.Index(&b, cells.Size)
		if array.Elem.Kind != ir.KindArray {
			return array
		}
		return memory.MemberPointer(&b, array.Elem, array, index)
	}
	cells.Read = func(at memory.Address) *ir.Value {
		load := b.Load(cells.Type, pointer(at))
		load.Flags = user.Flags & ir.Volatile
		return load
	}
	cells.Write = func(at memory.Address, value *ir.Value) {
		store := b.Store(value, pointer(at))
		store.Flags = user.Flags & ir.Volatile
	}
	if array.Type.AddrSpace == dxil.GroupSharedSpace {
		cells.Atomic = func(at memory.Address, op ir.AtomicOp, value *ir.Value) {
			memory.AtomicRMW(&b, op, pointer(at), value, ir.Atomic{Ordering: ir.SeqCst})
		}
	}
	switch user.Op {
	case ir.OpLoad:
		user.ReplaceWith(cells.Load(&b, at, user.Type))
	case ir.OpStore:
		cells.Store(&b, at, user.Operand(0))
		user.Erase()
	default:
		if a.Type().Bits != cells.Type.Bits || a.Type().StoreSize() != cells.Size || at.Alignment() < cells.Size {
			ir.Fail(user.Pos, "DXIL has atomic operations only on aligned 32-bit and 64-bit integers that are not also accessed in parts")
		}
		a.Set(pointer(at))
		legalizeAtomic(user)
	}
}

// legalizeAtomic makes an atomic operation on a flattened variable one that the validator accepts.
func legalizeAtomic(v *ir.Value) {
	if v.Address().Type.AddrSpace != dxil.GroupSharedSpace {
		ir.Fail(v.Pos, "DXIL has atomic operations only on groupshared memory and UAVs")
	}
	if v.Op != ir.OpAtomicRMW {
		return
	}
	b := ir.Before(v)
	op, value := memory.IntegerAtomic(&b, v)
	update := memory.AtomicRMW(&b, op, v.Address(), value, v.Atomic())
	update.Flags = v.Flags & ir.Volatile
	v.ReplaceWith(memory.Reinterpret(&b, update, v.Type))
}
