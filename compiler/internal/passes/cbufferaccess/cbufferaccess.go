// Package cbufferaccess is the pass dxil-cbuffer-access. It replaces the globals that stand for a constant buffer's
// members with pointers into the buffer.
//
//	%x = load float, ptr addrspace(2) @gain
//
// becomes, if !hlsl.cbs puts @gain at byte 4 of the buffer with the handle %cb,
//
//	%p = call ptr addrspace(2) @llvm.dx.resource.getpointer.p2(target("dx.CBuffer", %Settings) %cb, i32 4)
//	%x = load float, ptr addrspace(2) %p
//
// HLSL names a cbuffer's members as if they were variables, and Clang makes a global of each. DXIL reads a constant
// buffer only through its handle. In this form dxil-resource-access can treat it like any other resource.
package cbufferaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run rewrites the members that !hlsl.cbs lists, and removes that list.
func Run(u *unit.Unit) {
	m := u.Module
	replaced := map[*ir.Global]bool{}
	isFragment := u.IsFragment()
	for _, node := range m.Named(resource.MemberList) {
		buffer := node.At(0).AsValue()
		if buffer == nil {
			continue
		}
		if buffer.Op != ir.OpGlobal || buffer.Elem.Name != "dx.CBuffer" || len(buffer.Elem.Fields) != 1 {
			ir.Fail(node.Pos, "an entry of !%s must start with a global that holds a constant buffer's handle", resource.MemberList)
		}
		stored, _ := resource.StoredHandles(memory.AppendAccesses(nil, buffer))
		c := constantBuffer{buffer, stored[0], map[*ir.Function]*ir.Value{}}
		members := resource.Members(buffer.Elem.Fields[0])
		for i, operand := range node.Operands[1:] {
			member := operand.AsValue()
			if member == nil {
				continue
			}
			if i >= len(members) || member.Op != ir.OpGlobal {
				ir.Fail(node.Pos, "member %d of @%s in !%s does not match the buffer's layout", i, buffer.Name, resource.MemberList)
			}
			c.rewrite(member, members[i].Offset)
			replaced[member.Global()] = true
		}
		if !isFragment {
			resource.KeepMemberNames(node)
		}
	}
	m.SetNamed(resource.MemberList)
	m.RemoveGlobals(func(g *ir.Global) bool { return replaced[g] && !g.HasUses() })
}

// A constantBuffer is one entry of !hlsl.cbs.
type constantBuffer struct {
	global  *ir.Value
	made    *ir.Value // the call that makes its handle, where that can simply be repeated
	handles map[*ir.Function]*ir.Value
}

// rewrite replaces each use of the member at an offset, including those through constant GEPs and casts.
func (c constantBuffer) rewrite(member *ir.Value, offset int) {
	pending := []*ir.Value{member}
	for i := 0; i < len(pending); i++ {
		for use := range pending[i].Uses() {
			user := use.User()
			if user.IsInstruction() {
				c.setPointer(use, memory.Resolver{}.Resolve(pending[i]), offset)
			} else if user.IsConstantExpr() {
				pending = append(pending, user)
			}
		}
	}
	member.DropDeadConstantUsers()
}

// setPointer replaces one use of an address in the member with the same address in the buffer.
func (c constantBuffer) setPointer(use *ir.Use, at memory.Address, offset int) {
	user := use.User()
	b := ir.Before(user)
	if user.Op == ir.OpPhi {
		b.MoveBefore(c.handleIn(user.Block.Func, &b).Next())
	}
	at.Root = b.CallIntrinsic(resource.GetPointer, at.Root.Type, c.handleIn(user.Block.Func, &b), b.M.Int32(offset))
	pointer := b.Cast(ir.OpAddrSpaceCast, at.Pointer(&b), use.Value().Type)
	// All at once, since a phi must have one value for all edges from a block.
	old := use.Value()
	for i, operand := range user.Operands() {
		if operand == old {
			user.SetOperand(i, pointer)
		}
	}
}

// handleIn makes the handle anew at the start of a function. The optimizer sees no tie between the
// members and the store of the handle, and may have moved them ahead of it.
func (c constantBuffer) handleIn(f *ir.Function, at *ir.Builder) *ir.Value {
	if c.handles[f] == nil {
		b := *at
		b.MoveBefore(f.Entry().First())
		if c.made != nil {
			c.handles[f] = resource.CopyHandle(&b, c.made)
		} else {
			c.handles[f] = b.Load(c.global.Elem, c.global)
		}
	}
	return c.handles[f]
}
