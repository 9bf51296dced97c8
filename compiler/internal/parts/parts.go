// Package parts derives a container's parts from a DXIL program, byte for byte as DXC does and as the validator of
// the program's version expects them.
//
// Package container knows how a part is laid out, and package dxil what the module says. This one maps the second to
// the first. The compiler writes what [All] gives, and the validator compares a container with what [Derive] gives.
package parts

import (
	"encoding/hex"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/container"
)

func part(name string, layout container.Layout) container.Part {
	return container.Part{Name: name, Data: container.Encode(layout)}
}

// Derive gives the parts that follow from the program alone, in DXC's order: SFI0, and then VERS
// and RDAT for a library, or ISG1, OSG1, PSG1, PSV0 and RTS0 for a shader.
func Derive(p *dxil.Program) []container.Part {
	parts := []container.Part{part("SFI0", &container.Features{Flags: p.Flags.Features()})}
	if p.IsLibrary() {
		if rules := p.Rules(); rules.AtLeast(1, 8) {
			parts = append(parts, part("VERS", &container.CompilerVersion{
				Major: uint16(rules.Major), Minor: uint16(rules.Minor), Strings: []string{"", "dxplay"},
			}))
		}
		return append(parts, part("RDAT", runtimeData(p)))
	}
	parts = append(parts, part("ISG1", signature(p, dxil.In)), part("OSG1", signature(p, dxil.Out)))
	if len(p.Main().PatchConstants) > 0 {
		parts = append(parts, part("PSG1", signature(p, dxil.Patch)))
	}
	parts = append(parts, part("PSV0", pipelineState(p)))
	if len(p.RootSignature) > 0 {
		parts = append(parts, container.Part{Name: "RTS0", Data: p.RootSignature})
	}
	return parts
}

// Code is a program as bitcode.
type Code struct {
	Bitcode []byte
	// Debug is the module with its debug info, for the ILDB part, or nil.
	Debug []byte
	// Kept are parts from an earlier container. VERS replaces ours, and so does ILDN, which with Debug
	// set is otherwise the hash and ".pdb".
	Kept []container.Part
}

// All gives every part of the program's container, in DXC's order, ready for container.Write.
func All(p *dxil.Program, code Code) []container.Part {
	parts, hash := Derive(p), container.HashOf(code.Bitcode)
	kept := slices.Clone(code.Kept)
	// take removes the first kept part of a name, if there is one, and returns it.
	take := func(name string) []container.Part {
		i := slices.IndexFunc(kept, named(name))
		if i < 0 {
			return nil
		}
		taken := kept[i]
		kept = slices.Delete(kept, i, i+1)
		return []container.Part{taken}
	}
	if i := slices.IndexFunc(parts, named("VERS")); i >= 0 {
		copy(parts[i:], take("VERS"))
	}
	if code.Debug != nil {
		parts = append(parts, part("ILDB", Program(p.Model, code.Debug)))
	}
	parts = append(parts, take("STAT")...)
	debugName := take("ILDN")
	if debugName == nil && code.Debug != nil && p.Rules().AtLeast(1, 1) {
		debugName = append(debugName, part("ILDN", &container.DebugName{Name: hex.EncodeToString(hash.Digest[:]) + ".pdb"}))
	}
	parts = append(parts, debugName...)
	if p.Rules().AtLeast(1, 5) {
		parts = append(parts, part("HASH", hash))
	}
	// PRIV is last because it may have any size, and would leave what follows it unaligned.
	private := take("PRIV")
	return slices.Concat(parts, []container.Part{part("DXIL", Program(p.Model, code.Bitcode))}, kept, private)
}

func named(name string) func(container.Part) bool {
	return func(part container.Part) bool { return part.Name == name }
}

// Program puts bitcode under the header of a DXIL, ILDB or STAT part.
func Program(model dxil.ShaderModel, bitcode []byte) *container.Program {
	return &container.Program{
		Stage: uint16(model.Stage), Major: uint8(model.Major), Minor: uint8(model.Minor),
		DXILMajor: uint8(model.DXIL().Major), DXILMinor: uint8(model.DXIL().Minor), Bitcode: bitcode,
	}
}
