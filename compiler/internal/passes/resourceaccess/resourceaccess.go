// Package resourceaccess is the pass dxil-resource-access. It replaces the loads, stores and atomic
// operations through pointers into resources with intrinsics that take the handle.
//
//	%element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %S, 1, 0) %h, i32 %i)
//	%field = getelementptr i8, ptr %element, i32 8
//	%x = load float, ptr %field
//
// becomes
//
//	%r = call { float, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", %S, 1, 0) %h, i32 %i, i32 8)
//	%x = extractvalue { float, i1 } %r, 0
//
// In DXIL a resource has no address. Each kind has operations of its own, and a file here:
//
//   - A structured or byte-address buffer takes a byte offset, and moves aligned scalars and vectors (raw.go).
//   - A typed buffer or a texture moves whole elements only (typed.go).
//   - A constant buffer gives rows of 16 bytes (cbuffer.go).
//
// Those operations have no memory ordering, so barriers stand in for one (ordering.go).
// Last the pass removes the phis and selects of handles, which DXIL lacks too (handles.go).
package resourceaccess

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run runs the pass.
func Run(u *unit.Unit) {
	splitCheckedLoads(u.Module)
	expandOrderedAccesses(u)
	repackBuffers(u)
	var matrices matrixChecker // nil checks nothing
	if unit.IsOldClang(u.Module) {
		matrices = matrixChecker{}
	}
	var accesses []memory.Access
	for _, root := range unit.Calls(u.Module, resource.GetPointer, resource.GetBasePointer) {
		joinLaneStores(root)
		accesses = memory.AppendAccesses(accesses[:0], root)
		if slices.ContainsFunc(accesses, needsSplitting) {
			for _, a := range accesses {
				if needsSplitting(a) {
					memory.Split(a.User(), isPlainVector)
				}
			}
			accesses = memory.AppendAccesses(accesses[:0], root)
		}
		for _, a := range accesses {
			lowerAccess(u, a, matrices)
		}
		memory.EraseDerived(root)
		root.Erase()
	}
	removeHandleMerges(u.Module)
	unit.RemoveUnusedIntrinsics(u.Module)
}

// isPlainVector reports whether a vector has lanes of a size that operations take.
func isPlainVector(t *ir.Type) bool {
	return t.Elem.Bits == 16 || t.Elem.Bits == 32 || t.Elem.Bits == 64
}

// needsSplitting reports whether an access moves a type that no operation takes whole.
func needsSplitting(a memory.Access) bool {
	return a.IsAddress() && (a.Type().IsAggregate() || a.Type().IsVector() && !isPlainVector(a.Type()))
}
