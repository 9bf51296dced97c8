// Package removeunusedresources is the pass dxil-remove-unused-resources. It removes the handles that nothing uses.
// With HANDLE for a handle's type,
//
//	%h = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
//	ret void
//
// becomes
//
//	ret void
//
// Clang makes a handle for every resource of a source file, and each handle that is left takes a register and a
// record in the container. HLSL lets the resources that a shader does not use share registers with those it does.
package removeunusedresources

import (
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run removes the unused handles, and the code that computed their indices.
func Run(u *unit.Unit) {
	if u.KeepsUnused {
		return
	}
	changed := map[*ir.Function]bool{}
	for _, call := range unit.Calls(u.Module, resource.FromBinding, resource.FromImplicit, resource.FromHeap) {
		if !call.HasUses() {
			changed[call.Block.Func] = true
			call.Erase()
		}
	}
	for f := range u.Module.Definitions() {
		if changed[f] {
			transform.DCE(f)
		}
	}
}
