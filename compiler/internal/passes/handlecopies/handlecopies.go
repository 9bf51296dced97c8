// Package handlecopies is the pass dxil-handle-copies.
package handlecopies

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run makes handles move as handles. The optimizer turns a short memcpy into an
// integer load and store, even of resources.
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

type copyRetyper struct {
	handles map[handleBits]*ir.Value
	changed map[*ir.Function]bool
}

func (c copyRetyper) variable(root *ir.Value) {
	if !resource.HoldsHandle(root.Elem) {
		return
	}
	for _, a := range memory.AppendAccesses(nil, root) {
		if store := a.User(); store.Op == ir.OpStore && a.IsAddress() && a.Type().IsInt() {
			c.store(store, root.Elem, a.Offset)
		}
	}
}

// store rewrites one that covers nothing but handles.
func (c copyRetyper) store(store *ir.Value, variable *ir.Type, start int) {
	var slots []handleBits
	for offset := 0; offset < store.Operand(0).Type.StoreSize(); offset += slots[len(slots)-1].t.Size() {
		t := handleAt(variable, start+offset)
		if t == nil {
			return
		}
		slots = append(slots, handleBits{store.Operand(0), offset, t})
	}
	b := ir.Before(store)
	for _, slot := range slots {
		b.Store(c.handle(store, slot), b.Offset(store.Address(), slot.offset))
	}
	c.changed[store.Block.Func] = true
	store.Erase()
}

// handleAt returns the type of the handle that starts at an offset in t, or nil.
func handleAt(t *ir.Type, offset int) *ir.Type {
	t, offset = memory.Innermost(t, offset, 1)
	return pick(offset == 0 && resource.IsHandle(t) && !memory.IsPadding(t), t, nil)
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
	case (v.Op == ir.OpLShr || v.Op == ir.OpShl) && v.Operand(1).Op == ir.OpInt:
		return from(0, bits.offset+int(v.Operand(1).Bits/8)*pick(v.Op == ir.OpLShr, 1, -1))
	case v.Op == ir.OpOr:
		left := from(0, bits.offset)
		return pick(left.IsUndefined(), from(1, bits.offset), left)
	case v.Op == ir.OpPhi || v.Op == ir.OpSelect:
		twin := v.Clone()
		twin.Type, twin.Name, c.handles[bits] = bits.t, "", twin
		twin.InsertBefore(v)
		for i, operand := range v.Operands() {
			if operand.Type == v.Type {
				twin.SetOperand(i, from(i, bits.offset))
			}
		}
	default:
		ir.Fail(store.Pos, "this store overwrites a resource handle with the result of a %v", v.Op)
	}
	return c.handles[bits]
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
