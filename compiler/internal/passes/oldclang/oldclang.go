// Package oldclang is the pass dxil-old-clang. It deals with code in which Clang, mostly 22 or older,
// is known to say something else than the HLSL did. One example is "shared.y = x" for a groupshared vector.
//
//	%old = load <4 x float>, ptr addrspace(3) @shared
//	%new = insertelement <4 x float> %old, float %x, i32 1
//	store <4 x float> %new, ptr addrspace(3) @shared
//
// becomes, once dce has removed the load,
//
//	%lane = getelementptr float, ptr addrspace(3) @shared, i32 1
//	store float %x, ptr addrspace(3) %lane
//
// Compiled as it stands, such IR gives valid DXIL that computes the wrong thing: here it would undo
// what other threads write to the other lanes. Package resource deals with these versions' buffer layouts.
package oldclang

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run rewrites what the IR determines beyond doubt, and warns of the rest.
func Run(u *unit.Unit) {
	if unit.ClangVersion(u.Module) > 0 {
		warnOfDroppedLoads(u)
	}
	if !unit.IsOldClang(u.Module) {
		return
	}
	for _, v := range u.Collect(isColorConversion) {
		v.Op = ir.OpFPToSI
	}
	for _, store := range u.Collect(changesOneLane) {
		storeLane(store)
	}
	warnOfCopiedBarriers(u)
	warnOfLostLoops(u)
}

// warnOfDroppedLoads finds Load(index, status) of a struct, whose result even Clang 23 never stores.
// Only unoptimized IR still shows it.
func warnOfDroppedLoads(u *unit.Unit) {
	for _, call := range unit.Calls(u.Module, "llvm.dx.resource.load.rawbuffer") {
		for _, user := range call.Users() {
			if user.Op == ir.OpExtractValue && user.Type.Kind == ir.KindStruct && !user.HasUses() {
				u.Warn(call.Pos, "Clang drops the struct that this Load with a status gives, so the variable that should get it is undefined: read it with [] instead")
			}
		}
	}
}

// isColorConversion finds D3DCOLORtoUBYTE4 by its factor. Its result is signed, but these versions convert to unsigned.
func isColorConversion(v *ir.Value) bool {
	const factor = 255.001953125
	if v.Op != ir.OpFPToUI || v.Operand(0).Op != ir.OpFMul {
		return false
	}
	scale := v.Operand(0).Operand(1)
	if scale.Type.IsVector() {
		scale = scale.Element(0)
	}
	return scale != nil && scale.Op == ir.OpFloat && scale.Float() == factor
}

// changesOneLane reports whether v stores back a groupshared vector that it has just loaded, with one new lane.
func changesOneLane(v *ir.Value) bool {
	if v.Op != ir.OpStore || v.Address().Type.AddrSpace != dxil.GroupSharedSpace || v.Module().TypedPointers {
		return false
	}
	changed := v.Operand(0)
	if changed.Op != ir.OpInsertElement || changed.Type.Elem.BitWidth()%8 != 0 {
		return false
	}
	old := changed.Operand(0)
	if old.Op != ir.OpLoad || old.Address() != v.Address() || old.Block != v.Block {
		return false
	}
	for between := old; between != v; between = between.Next() {
		if between == nil || between.HasSideEffects() && between.Op != ir.OpDebugRecord {
			return false
		}
	}
	return true
}

// storeLane replaces a store that changesOneLane accepts with a store of that lane alone.
func storeLane(store *ir.Value) {
	b := ir.Before(store)
	changed := store.Operand(0)
	lane := b.GEP(changed.Type.Elem, store.Address(), b.Resize(ir.OpZExt, changed.Operand(2), b.M.I32))
	b.Store(changed.Operand(1), lane).Flags = store.Flags
	store.Erase()
}
