// Package handlecopies is the pass dxil-handle-copies. It makes resource handles that were copied as integers move
// as handles again.
//
//	%bits = load i32, ptr @buffer
//	store i32 %bits, ptr %local
//
// becomes
//
//	%handle = load target("dx.RawBuffer", float, 1, 0), ptr @buffer
//	store target("dx.RawBuffer", float, 1, 0) %handle, ptr %local
//
// LLVM's optimizer turns a short memcpy into a load and a store of an integer, even if the struct holds resources.
// A handle has no bits in DXIL, so the passes must be able to follow each one from its use back to its binding.
package handlecopies

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run looks for such stores in each variable that holds a handle.
func Run(u *unit.Unit) {
	m := u.Module
	c := copyRetyper{handles: map[handleBits]*ir.Value{}, changed: map[*ir.Function]bool{}}
	for _, g := range m.Globals {
		c.variable(&g.Value)
	}
	for f := range m.Definitions() {
		for v := range f.Entry().Instructions() {
			if v.Op == ir.OpAlloca {
				c.variable(v)
			}
		}
		if c.changed[f] {
			transform.DCE(f)
		}
	}
}

// handleBits is a handle of type t that lies some bytes into an integer.
type handleBits struct {
	integer *ir.Value
	offset  int
	t       *ir.Type
}

// A copyRetyper turns the copies of integers that hold handles into copies of those handles.
type copyRetyper struct {
	handles map[handleBits]*ir.Value // those loaded or merged so far
	changed map[*ir.Function]bool
}

// variable rewrites the stores of integers into a global or an alloca.
func (c copyRetyper) variable(root *ir.Value) {
	if !resource.HoldsHandle(root.Elem) {
		return
	}
	for _, a := range memory.AppendAccesses(nil, root) {
		store := a.User()
		if store.Op == ir.OpStore && a.IsAddress() && a.Type().IsInt() {
			c.store(store, root.Elem, a.Offset)
		}
	}
}

// store rewrites a store of an integer at an offset in a variable, if it covers nothing but handles.
func (c copyRetyper) store(store *ir.Value, variable *ir.Type, start int) {
	integer := store.Operand(0)
	var slots []handleBits
	for offset := 0; offset < integer.Type.StoreSize(); {
		t, within := memory.Innermost(variable, start+offset, 1)
		if within != 0 || !resource.IsHandle(t) || memory.IsPadding(t) {
			return
		}
		slots = append(slots, handleBits{integer, offset, t})
		offset += t.Size()
	}
	b := ir.Before(store)
	for _, slot := range slots {
		b.Store(c.handle(store, slot), b.Offset(store.Address(), slot.offset))
	}
	c.changed[store.Block.Func] = true
	store.Erase()
}

// handle follows an integer back to the loads that it came from, and loads a handle there instead.
func (c copyRetyper) handle(store *ir.Value, bits handleBits) *ir.Value {
	v := bits.integer
	if known := c.handles[bits]; known != nil {
		return known
	}
	from := func(operand, offset int) *ir.Value {
		return c.handle(store, handleBits{v.Operand(operand), offset, bits.t})
	}
	switch {
	case v.IsConstant() || bits.offset < 0 || bits.offset >= v.Type.StoreSize():
		return v.Module().Poison(bits.t)
	case v.Op == ir.OpLoad:
		b := ir.Before(v)
		c.handles[bits] = b.Load(bits.t, b.Offset(v.Address(), bits.offset))
	case v.Op == ir.OpTrunc || v.Op == ir.OpZExt || v.Op == ir.OpFreeze:
		return from(0, bits.offset)
	case v.Op == ir.OpLShr && v.Operand(1).Op == ir.OpInt:
		return from(0, bits.offset+int(v.Operand(1).Bits/8))
	case v.Op == ir.OpShl && v.Operand(1).Op == ir.OpInt:
		return from(0, bits.offset-int(v.Operand(1).Bits/8))
	case v.Op == ir.OpOr: // joins two handles, so one side has nothing at this offset
		left, right := from(0, bits.offset), from(1, bits.offset)
		if left.IsUndefined() {
			return right
		}
		return left
	case memory.IsMerge(v):
		b := ir.Before(v)
		merge := memory.InsertCopy(&b, v)
		merge.Type = bits.t
		c.handles[bits] = merge // before its operands, which may lead back to it
		for i, operand := range v.Operands() {
			if operand.Type == v.Type {
				merge.SetOperand(i, from(i, bits.offset))
			}
		}
	default:
		ir.Fail(store.Pos, "this store overwrites a resource handle with the result of a %v", v.Op)
	}
	return c.handles[bits]
}
