// Package flattenarrays is the pass dxil-flatten-arrays. It replaces each variable that is still in memory
// with one-dimensional arrays of scalars.
//
//	%a = alloca [4 x { float, i32 }]
//	%p = getelementptr [4 x { float, i32 }], ptr %a, i32 0, i32 %i, i32 0
//	store float %x, ptr %p
//	%q = getelementptr [4 x { float, i32 }], ptr %a, i32 0, i32 %j, i32 1
//	store i32 %y, ptr %q
//
// becomes
//
//	%ints = alloca [4 x i32]
//	%a = alloca [4 x float]
//	%p = getelementptr inbounds [4 x float], ptr %a, i32 0, i32 %i
//	store float %x, ptr %p
//	%q = getelementptr inbounds [4 x i32], ptr %ints, i32 0, i32 %j
//	store i32 %y, ptr %q
//
// Those are the only variables that DXIL has, and each access must have the type of their elements.
// So the new types follow from how a variable is accessed, not from how it was declared. The accesses must
// be of scalars, which dxil-data-scalarization sees to. A variable whose address escapes stays as it is.
package flattenarrays

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run runs the pass.
func Run(u *unit.Unit) {
	removeUnusedTables(u.Module)
	flattenGlobals(u)
	var allocas []*ir.Value
	for f := range u.Module.Definitions() {
		allocas = append(allocas, f.Allocas()...)
	}
	for _, alloca := range allocas {
		flatten(u, alloca)
	}
}

// removeUnusedTables drops the variables whose loads were all folded, since an address in one
// would keep another variable from being flattened.
func removeUnusedTables(m *ir.Module) {
	for before := -1; before != len(m.Globals); {
		before = len(m.Globals)
		m.RemoveGlobals(func(g *ir.Global) bool { return g.Op == ir.OpGlobal && g.Linkage.IsLocal() && transform.IsUnused(g) })
	}
}

// flattenGlobals flattens the static and groupshared variables.
func flattenGlobals(u *unit.Unit) {
	replaced := map[*ir.Global]bool{}
	initialized := 0 // bytes
	for _, g := range slices.Clone(u.Module.Globals) {
		isStatic := g.Linkage.IsLocal() && g.Type.AddrSpace == 0
		isShared := g.Type.AddrSpace == dxil.GroupSharedSpace
		if g.Op != ir.OpGlobal || !isStatic && !isShared {
			continue
		}
		g.DropDeadConstantUsers()
		if isShared {
			dropSharedInitializer(g)
		}
		if hasInitialBytes(g) {
			initialized += g.Elem.Size()
		}
		if initialized > memory.MaxInitializedSize {
			ir.Fail(g.Pos, "the variables that have initial values take more than the limit of %d bytes", memory.MaxInitializedSize)
		}
		replaced[g] = flatten(u, &g.Value)
	}
	u.Module.RemoveGlobals(func(g *ir.Global) bool { return replaced[g] })
}

// A variable is an alloca or global that is being flattened.
type variable struct {
	*unit.Unit
	root     *ir.Value
	name     string
	size     int
	accesses []memory.Access
	image    []byte // its initial bytes, unless they are all zero or undefined
}

// flatten reports whether it has moved a variable's accesses to new arrays.
// It then erases an alloca, and leaves a global for the caller to remove.
func flatten(u *unit.Unit, root *ir.Value) bool {
	v := variable{Unit: u, root: root, name: root.Name, size: variableSize(root), accesses: memory.AppendAccesses(nil, root)}
	isUnfit := func(a memory.Access) bool { return !a.IsAddress() || a.Type().NumMembers() > 0 }
	if len(v.accesses) == 0 || slices.ContainsFunc(v.accesses, isUnfit) {
		return false
	}
	if v.size > memory.MaxVariableSize {
		ir.Fail(root.Pos, "this variable takes %d bytes, and the limit is %d", v.size, memory.MaxVariableSize)
	}
	v.checkAccesses()
	if g := root.Global(); g != nil {
		v.image = initialBytes(g)
		g.Rename("")
	}
	var sameLayout *ir.Value // the new array, if it has every byte where it was
	parts := v.partition()
	isRead := slices.ContainsFunc(parts, part.isRead)
	for _, p := range parts {
		if isRead && !p.isRead() {
			// Mostly this is padding that a memset or memcpy wrote, and it needs no storage.
			for _, a := range p.accesses {
				a.User().Erase()
			}
			continue
		}
		array := v.rebuild(p)
		if p.end-p.start == v.size && array.Elem.Size() == v.size {
			sameLayout = array
		}
	}
	memory.EraseDerived(root)
	if root.Op == ir.OpAlloca {
		if sameLayout != nil {
			root.ReplaceUses(sameLayout) // only debug info still refers to it
		}
		root.Erase()
	}
	return true
}

// variableSize gives a variable's bytes, or a number past the limit.
func variableSize(root *ir.Value) int {
	if root.Op != ir.OpAlloca {
		return root.Elem.Size()
	}
	count := root.Operand(0)
	if count.Op != ir.OpInt {
		ir.Fail(root.Pos, "DXIL has no alloca whose size is known only at run time")
	}
	return min(root.Elem.Size(), memory.MaxVariableSize+1) * int(min(count.Bits, memory.MaxVariableSize+1))
}

// checkAccesses drops the accesses that lie outside the variable, which the validator refuses
// even where they never run, and notes the alignment of the rest.
func (v *variable) checkAccesses() {
	kept := v.accesses[:0]
	for _, a := range v.accesses {
		user, t := a.User(), a.Type()
		if !t.IsInt() && !t.IsFloat() {
			ir.Fail(user.Pos, "DXIL cannot keep a pointer or a resource handle in memory, and this %v could not be resolved", user.Op)
		}
		if a.IsConstant() && (a.Offset < 0 || a.Offset+t.StoreSize() > v.size) || v.size == 0 {
			v.Warn(user.Pos, "this %v at byte %d lies outside its variable of %d bytes", user.Op, a.Offset, v.size)
			user.ReplaceUses(v.Module.Zero(user.Type))
			user.Erase()
			continue
		}
		b := ir.Before(user)
		a.Address = a.AssumeAligned(&b, user, t.StoreSize())
		kept = append(kept, a)
	}
	v.accesses = kept
}
