package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
)

func (c *compilation) print() error {
	if c.request.OmitText {
		return nil
	}
	m := c.unit.Module
	if c.request.Passes != nil && c.unit.Bitcode != nil && !m.TypedPointers {
		addBitcodeGlobal(c.unit)
	}
	var options ir.PrintOptions
	if c.request.Explain {
		// Runs of instructions come from one place.
		pos, at := ir.Pos(0), ir.Location{}
		options.OnInstruction = func(line int, v *ir.Value) {
			if v.Pos != pos {
				pos, at = v.Pos, m.Locate(v.Pos)
			}
			if at.Line > 0 {
				c.result.Origins = append(c.result.Origins, Origin{line, at.File, at.Line})
			}
		}
	}
	c.result.Text = string(c.withTrailer(disasm.Module(c.withDebugInfo(), options)))
	return nil
}

func (c *compilation) snapshotText() string {
	return string(c.withTrailer(ir.Print(c.withDebugInfo(), ir.PrintOptions{})))
}

// isEmbedded reports whether dxil-embed has taken things out of the unit's own module, which its text must then get back.
func (c *compilation) isEmbedded() bool { return c.unit.Bitcode != nil && c.unit.Module.TypedPointers }

// withDebugInfo returns the module to print: that of the ILDB part, if there is one, as in a disassembly.
func (c *compilation) withDebugInfo() *ir.Module {
	u := c.unit
	if !c.isEmbedded() || u.DebugBitcode == nil {
		return u.Module
	}
	m, err := bitcode.Read(u.DebugBitcode)
	if err != nil {
		panic(err)
	}
	m.Name = u.Module.Name
	copyPositions(m, u.Module)
	return m
}

func (c *compilation) withTrailer(text []byte) []byte {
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
	g.Linkage, g.Constant, g.Section = ir.Private, true, "DXIL"
	g.SetInitializer(contents)
	g.SetAlign(4)
	list := m.Aggregate(m.ArrayType(1, g.Type), &g.Value)
	used := m.NewGlobal("llvm.compiler.used", list.Type, 0)
	used.Linkage, used.Section = ir.Appending, "llvm.metadata"
	used.SetInitializer(list)
}
