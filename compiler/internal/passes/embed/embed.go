// Package embed is the pass dxil-embed. It writes the module as LLVM 3.7 bitcode, for the container.
//
//	define void @main() { ... }
//
// becomes the unit's Bitcode, which opt prints as LLVM's pass of this name leaves it:
//
//	@dx.dxil = private constant [1556 x i8] c"BC\C0\DE...", section "DXIL", align 4
//
// Drivers read bitcode, not text. Theirs must have no debug info, so a module with some is written twice, and the
// full copy goes into the ILDB part. The root signature and subobjects leave the metadata for parts of their own.
package embed

import (
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/llvm37"
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run writes the module as bitcode: once with its debug info if it has any, and once without.
// What the metadata holds for the container moves to the unit.
// A module that dxil-prepare has not seen stays as it is, and a prepared copy is written.
// One whose semantics are a guess is not written, nor one that is only a root signature.
func Run(u *unit.Unit) {
	m := u.Module
	if u.IsRootSignature {
		u.Program = u.LoadDraft()
		return
	}
	if signature.IsGuess(m) {
		return
	}
	if !u.IsDXIL && !dxil.IsDXIL(m) {
		u.Program = u.LoadDraft()
	}
	if u.Kept != nil {
		ir.Fail(0, "dxil-embed has already moved the input's other parts into a container, so it cannot run again")
	}
	if !m.TypedPointers {
		m = preparedCopy(u)
	}
	kept := trailer.Take(m)
	takeState(u, m)
	if debuginfo.Present(m) {
		u.DebugBitcode = must(bitcode.Write(m))
		debuginfo.Strip(m)
	}
	u.Bitcode = must(bitcode.Write(m))
	keepParts(u, m, kept)
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// preparedCopy lets a pipeline without dxil-prepare give bitcode, and still print the module as it was.
func preparedCopy(u *unit.Unit) *ir.Module {
	twin := *u
	twin.Module = u.Module.Clone()
	err := fault.Catch[*ir.Error](func() {
		llvm37.Downgrade(&twin)
		debuginfo.Strip(twin.Module)
		must(bitcode.Write(twin.Module))
	})
	if err != nil {
		ir.Fail(err.Pos, "the module is not DXIL yet, so dxil-op-lower and the passes before it must come first: %v", err)
	}
	return twin.Module
}
