// Package dce is the pass dce. It removes the instructions that no effect depends on.
//
//	%local = alloca i32
//	store i32 %x, ptr %local
//	%twice = add i32 %x, %x
//	ret i32 %x
//
// becomes
//
//	ret i32 %x
//
// The passes before it split whole vectors and structs, and leave the parts that nothing reads.
// Dead code is not harmless in DXIL: a resource or a double that only it uses would still
// take a binding, or ask the device for a feature.
package dce

import (
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run removes the dead code of every function. It leaves handles to dxil-remove-unused-resources.
func Run(u *unit.Unit) {
	keep := func(call *ir.Value) bool { return u.KeepsUnused || resource.MakesHandle(call) }
	for f := range u.Module.Definitions() {
		transform.DCEKeeping(f, keep)
	}
}
