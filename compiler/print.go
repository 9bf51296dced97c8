package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Text prints the module as the passes left it, with DXC's comments if it is DXIL.
func (c *Compilation) Text(options ir.PrintOptions) string {
	u := c.unit
	if u.Options.List("passes") != nil && u.Bitcode != nil && !u.Module.TypedPointers {
		addBitcodeGlobal(u)
	}
	return string(c.withTrailer(disasm.Module(c.withDebugInfo(), options)))
}

// Snapshot prints the module between passes, as text from which a compile can resume.
func (c *Compilation) Snapshot() string {
	return string(c.withTrailer(ir.Print(c.withDebugInfo(), ir.PrintOptions{})))
}

// isEmbedded reports whether dxil-embed has taken things out of the unit's own module, which its text must then get back.
func (c *Compilation) isEmbedded() bool { return c.unit.Bitcode != nil && c.unit.Module.TypedPointers }

// withDebugInfo returns the module to print: that of the ILDB part, if there is one, as in a disassembly.
func (c *Compilation) withDebugInfo() *ir.Module {
	u := c.unit
	if !c.isEmbedded() || u.DebugBitcode == nil {
		return u.Module
	}
	m, err := c.readBack(u.DebugBitcode)
	if err != nil {
		panic(err)
	}
	m.Name = u.Module.Name
	return m
}

// withTrailer appends what dxil-embed moved out of the module into other parts of the container.
func (c *Compilation) withTrailer(text []byte) []byte {
	u := c.unit
	rest := trailer.Contents{RootSignature: u.Program.RootSignature, Subobjects: u.Program.Subobjects, Parts: u.Kept}
	if !c.isEmbedded() || rest.IsEmpty() {
		return text
	}
	return trailer.Append(text, u.Module, rest)
}

// addBitcodeGlobal puts the bitcode into the module as a global, which is how LLVM's dxil-embed shows its work.
func addBitcodeGlobal(u *unit.Unit) {
	m := u.Module
	contents := m.Bytes(string(u.Bitcode))
	g := m.NewGlobal("dx.dxil", contents.Type, 0)
	g.Linkage = ir.Private
	g.Constant = true
	g.Section = "DXIL"
	g.SetInitializer(contents)
	g.SetAlign(4)
	list := m.Aggregate(m.ArrayType(1, g.Type), &g.Value)
	used := m.NewGlobal("llvm.compiler.used", list.Type, 0)
	used.Linkage = ir.Appending
	used.Section = "llvm.metadata"
	used.SetInitializer(list)
}
