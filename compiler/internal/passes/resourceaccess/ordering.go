package resourceaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// expandOrderedAccesses says in DXIL's terms what atomic, volatile and a memory ordering ask of shared memory.
// An atomic load or store becomes an atomicrmw. An ordering, or a volatile access to a UAV, gets barriers.
func expandOrderedAccesses(u *unit.Unit) {
	addresses := memory.Resolver{}
	for _, v := range u.Collect(isOrdered) {
		barrier := resource.DeviceBarrier
		if dxil.GroupStages.Has(u.StageOf(v.Block.Func)) {
			barrier = resource.AllBarrier
		}
		root := addresses.Resolve(v.Address()).Root
		name := root.Callee().IntrinsicName()
		switch {
		case root.Type.AddrSpace == dxil.GroupSharedSpace:
			orderGroupShared(v)
		case name == resource.GetPointer || name == resource.GetBasePointer:
			orderResource(v, root.Operand(0).Type, barrier)
		case !memory.IsAtomicUpdate(v):
			// No other thread can write it.
			v.SetAtomic(ir.Atomic{})
		}
	}
}

// isOrdered reports whether v is a volatile or atomic access.
func isOrdered(v *ir.Value) bool {
	return v.Address() != nil && (v.Flags&ir.Volatile != 0 || v.Atomic().Ordering != ir.NotAtomic)
}

func orderGroupShared(v *ir.Value) {
	// DXC spells each of its own atomic operations seq_cst, and means no barrier by it.
	if memory.IsAtomicUpdate(v) && v.Atomic().Ordering == ir.SeqCst {
		return
	}
	before, after := barriersFor(v)
	addBarriers(v, resource.AllBarrier, before, after)
	relax(v)
}

func orderResource(v *ir.Value, handle *ir.Type, barrier string) {
	p := resource.PropertiesOf(handle, v.Pos)
	if p.Class != dxil.UAV {
		return
	}
	before, after := barriersFor(v)
	if v.Atomic().Ordering == ir.NotAtomic {
		// It is volatile, which DXIL's operations cannot say. But a driver moves no access past a barrier.
		before, after = v.Op == ir.OpLoad, v.Op == ir.OpStore
		v.Flags &^= ir.Volatile
	} else if p.Kind.IsTyped() && !memory.IsAtomicUpdate(v) && !handle.Fields[0].IsInt() {
		ir.Fail(v.Pos, "an atomic %v of a typed resource needs elements of one integer, not %v", v.Op, handle.Fields[0])
	}
	for _, call := range addBarriers(v, barrier, before, after) {
		call.Attach(resource.CoherentMark, v.Module().Tuple())
	}
	relax(v)
}

// barriersFor tells on which sides an access needs a barrier for its ordering.
func barriersFor(v *ir.Value) (before, after bool) {
	atomic := v.Atomic()
	if atomic.Scope == "singlethread" {
		return false, false
	}
	both := atomic.Ordering == ir.AcquireRelease || atomic.Ordering == ir.SeqCst
	acquiresOnFailure := atomic.Failure == ir.Acquire || atomic.Failure == ir.SeqCst
	return both || atomic.Ordering == ir.Release, both || atomic.Ordering == ir.Acquire || acquiresOnFailure
}

func addBarriers(v *ir.Value, barrier string, before, after bool) (calls []*ir.Value) {
	b := ir.Before(v)
	if before {
		calls = append(calls, b.CallIntrinsic(barrier, b.M.Void))
	}
	if after {
		b.MoveBefore(v.Next())
		calls = append(calls, b.CallIntrinsic(barrier, b.M.Void))
	}
	return calls
}

// relax leaves an atomic access, whose barriers are in place, as an atomicrmw or cmpxchg with no ordering of its own.
func relax(v *ir.Value) {
	if v.Atomic().Ordering == ir.NotAtomic {
		return
	}
	relaxed := ir.Atomic{Ordering: ir.Monotonic}
	if memory.IsAtomicUpdate(v) {
		if v.Op == ir.OpCmpXchg {
			relaxed.Failure = ir.Monotonic
		}
		v.SetAtomic(relaxed)
		return
	}
	b, t := ir.Before(v), memory.AccessType(v)
	if !t.IsInt() && !t.IsFloat() || t.Bits != 32 && t.Bits != 64 {
		ir.Fail(v.Pos, "DXIL has no atomic %v of %v, only of numbers with 32 or 64 bits", v.Op, t)
	}
	// A load is an or with zero, and a store is an exchange.
	op, value := ir.AtomicOr, b.M.Zero(b.M.IntType(t.Bits))
	if v.Op == ir.OpStore {
		op, value = ir.AtomicXchg, memory.AsInteger(&b, v.Operand(0))
	}
	update := memory.AtomicRMW(&b, op, v.Address(), value, relaxed)
	update.Flags = v.Flags & ir.Volatile
	update.SetAlign(v.Align())
	if v.Op == ir.OpLoad {
		v.ReplaceUses(memory.Reinterpret(&b, update, t))
	}
	v.Erase()
}
