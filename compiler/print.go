package compiler

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/listing"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Text prints the module as the passes left it, with DXC's comments if it is DXIL.
func (c *Compilation) Text(options ir.PrintOptions) string {
	m := c.withDebugInfo()
	shown := c.ShownParts
	if c.Options.List("passes") != nil && c.Bitcode != nil && !m.TypedPointers {
		shown = slices.Insert(shown, 0, container.Part{Name: "DXIL", Data: c.Bitcode})
	}
	if len(shown) > 0 {
		showParts(m, shown)
	}
	return string(c.withTrailer(disasm.Module(m, options)))
}

// Snapshot prints the module between passes, as text from which a compile can resume.
// What the last snapshot showed keeps its number, so that the two differ only where the module does.
func (c *Compilation) Snapshot() string {
	c.snapshot = listing.After(c.snapshot, c.withDebugInfo())
	if !c.isEmbedded() {
		return c.snapshot.Text
	}
	return string(c.withTrailer([]byte(c.snapshot.Text)))
}

// isEmbedded reports whether dxil-embed has taken things out of the unit's own module, which its text must then get back.
func (c *Compilation) isEmbedded() bool { return c.Bitcode != nil && c.Module.TypedPointers }

// withDebugInfo returns the module to print: that of the ILDB part, if there is one, as in a disassembly.
func (c *Compilation) withDebugInfo() *ir.Module {
	if !c.isEmbedded() || c.DebugBitcode == nil {
		return c.Module
	}
	m, err := c.readBack(c.DebugBitcode)
	if err != nil {
		panic(err)
	}
	m.Name = c.Module.Name
	return m
}

// withTrailer appends what dxil-embed moved out of the module into other parts of the container.
func (c *Compilation) withTrailer(text []byte) []byte {
	rest := trailer.Contents{RootSignature: c.Program.RootSignature, Subobjects: c.Program.Subobjects, Parts: c.Kept}
	if !c.isEmbedded() || rest.IsEmpty() {
		return text
	}
	return trailer.Append(text, c.Module, rest)
}

// showParts puts parts of the container into the module as globals, which is how LLVM's dxil-embed and
// dxil-globals show their work.
func showParts(m *ir.Module, parts []container.Part) {
	var globals []*ir.Value
	for _, part := range parts {
		contents := m.Bytes(string(part.Data))
		g := m.NewGlobal("dx."+strings.ToLower(part.Name), contents.Type, 0)
		g.Linkage = ir.Private
		g.Constant = true
		g.Section = part.Name
		g.SetInitializer(contents)
		g.SetAlign(4)
		globals = append(globals, &g.Value)
	}
	if m.TypedPointers {
		// The list would need a cast of each address, and says nothing that the sections do not.
		return
	}
	list := m.Aggregate(m.ArrayType(len(globals), globals[0].Type), globals...)
	used := m.NewGlobal("llvm.compiler.used", list.Type, 0)
	used.Linkage = ir.Appending
	used.Section = "llvm.metadata"
	used.SetInitializer(list)
}
