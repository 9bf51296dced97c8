package finish

import (
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/signature"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DebugInfo gives debug info LLVM 3.7's form, or strips it if the user chose so.
func DebugInfo(u *unit.Unit) {
	if u.StripDebug {
		debuginfo.Strip(u.Module)
	} else {
		debuginfo.Lower(u.Module)
	}
}

// Embed writes the module as bitcode: once with its debug info if it has any, and once without.
// What the metadata holds for the container moves to the unit.
// A module that dxil-prepare has not seen stays as it is, and a prepared copy is written.
// One whose semantics are a guess is not written.
func Embed(u *unit.Unit) {
	m := u.Module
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

func preparedCopy(u *unit.Unit) *ir.Module {
	twin := *u
	twin.Module = must(ir.Parse(u.Module.Name, u.Module.String()))
	// The copy's positions are those of the printed text, which the user has not seen.
	if err := ir.Catch(func() {
		Prepare(&twin)
		debuginfo.Strip(twin.Module)
		must(bitcode.Write(twin.Module))
	}); err != nil {
		ir.Fail(0, "the module is not DXIL yet: %v", err)
	}
	return twin.Module
}

// AddBitcodeGlobal puts the bitcode into the module as a global, which is how LLVM's dxil-embed shows its work.
func AddBitcodeGlobal(u *unit.Unit) {
	m := u.Module
	contents := m.Bytes(string(u.Bitcode))
	g := m.NewGlobal("dx.dxil", contents.Type, 0)
	g.Linkage, g.Constant, g.Section = ir.Private, true, "DXIL"
	g.SetInitializer(contents)
	g.SetAlign(4)
	list := m.Aggregate(m.ArrayType(1, g.Type), &g.Value)
	used := m.NewGlobal("llvm.compiler.used", list.Type, 0)
	used.Linkage, used.Section = ir.Appending, "llvm.metadata"
	used.SetInitializer(list)
}
