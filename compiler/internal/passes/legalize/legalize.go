// Package legalize is the pass dxil-legalize. It removes from scalar code what LLVM allows and DXIL does not:
// integers of odd widths, freeze, undefined operands, and paths that end in unreachable.
//
//	%x = trunc i32 %a to i8
//	%sum = add i8 %x, 1
//	%r = zext i8 %sum to i32
//	ret i32 %r
//
// becomes
//
//	%x = and i32 %a, 255
//	%1 = add i32 %x, 1
//	%sum = and i32 %1, 255
//	ret i32 %sum
//
// DXIL computes in i1 and i32, in i16 with native 16-bit types, and in i64 on the GPUs that have it. LLVM's
// optimizer makes any width, from an i8 for a small switch to an i96 for a copy of three floats. Each such
// integer becomes a list of i32 words. So does an i64 that only holds two words, to spare the optional feature.
package legalize

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/transform/scalarize"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run legalizes each function.
func Run(u *unit.Unit) {
	m := u.Module
	if widenIntrinsics(m, u.Native16) {
		scalarize.Module(m) // the casts around a typed buffer's loads and stores work on vectors
	}
	for f := range m.Definitions() {
		legalizeValues(u, f)
	}
	intrinsic.MarkPure(m)
	for f := range m.Definitions() {
		legalizeExits(f)
	}
}

// legalizeValues runs only the steps that f needs. Most functions need none.
func legalizeValues(u *unit.Unit, f *ir.Function) {
	w := widths{native16: u.Native16}
	isIllegal := func(v *ir.Value) bool {
		return isCopy(v) || w.mustRewrite(v) || hasRefusedUndef(v) || isIndefinite(v)
	}
	// Every i64 is a suspect, until one turns out to be needed whole.
	suspects := f.Collect(func(v *ir.Value) bool { return isIllegal(v) || isTruncToBool(v) })
	if len(suspects) == 0 {
		return
	}
	w.native64 = slices.ContainsFunc(f.Params, isI64) || slices.ContainsFunc(suspects, needsI64)
	if slices.ContainsFunc(suspects, isIllegal) {
		hasOddWidths := slices.ContainsFunc(suspects, w.mustRewrite)
		if slices.ContainsFunc(suspects, isCopy) {
			removeFreezes(f)
		}
		if hasOddWidths {
			w.rewrite(f)
			removeLeftovers(u, f)
		}
		defineOperands(f)
	}
	maskLowBits(f)
}

// removeLeftovers removes the instructions that have been rewritten. A test's locals stay, to show their new types.
func removeLeftovers(u *unit.Unit, f *ir.Function) {
	if u.IsPassTest() {
		transform.RemoveDeadValues(f)
	} else {
		transform.DCEKeeping(f, func(*ir.Value) bool { return u.KeepsUnused })
	}
}

func isTruncToBool(v *ir.Value) bool { return v.Op == ir.OpTrunc && isBool(v) }

// maskLowBits replaces each trunc to i1 with a mask and a comparison, which is what DXC writes.
// Drivers do not expect that trunc: dxil-spirv tests the whole number against zero.
func maskLowBits(f *ir.Function) {
	for _, v := range f.Collect(isTruncToBool) {
		b, number := ir.Before(v), v.Operand(0)
		v.ReplaceWith(b.Compare(ir.NE, b.BinaryInt(ir.OpAnd, number, 1), b.M.Zero(number.Type)))
	}
}
