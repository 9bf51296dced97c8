package passes

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/internal/passes/alone"
	"github.com/dxplay/dxplay/compiler/internal/printer"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// extras are LLVM's passes that leave the code as it is, and run only if they are named.
var extras = []Pass{
	{"print-dx-shader-flags", AnyIR, printShaderFlags, "Prints the shader flags of the module and of each function."},
	{"print<dxil-resources>", AnyIR, printResources, "Prints each resource's binding and properties, and the calls that are bound to it."},
	{"print<dxil-metadata>", AnyIR, printMetadata, "Prints the target's versions, and each entry point's stage and thread counts."},
	{"print<dxil-root-signature>", AnyIR, printRootSignatures, "Checks each entry point's root signature, and prints it."},
	{"print<dxil-signature>", AnyIR, printSignatures, "Prints each entry point's inputs and outputs, with their registers."},
	{"dxil-pretty-printer", AnyIR, printBindings, "Prints the table of resource bindings."},
	{"dxil-globals", AnyIR, listParts, "Shows the container's parts, besides its code, as globals."},
	{"verify", AnyIR, verify, "Checks that the IR is well-formed."},
}

func printShaderFlags(u *unit.Unit) {
	ahead := lookAhead(u)
	u.Log += printer.ShaderFlags(u.Module, ahead.Module, ahead.Analysis)
}

func printResources(u *unit.Unit) { u.Log += printer.Resources(u.Twin()) }

func printMetadata(u *unit.Unit) { u.Log += printer.Metadata(u) }

func printSignatures(u *unit.Unit) { u.Log += printer.Signatures(lookAhead(u).Program) }

func printBindings(u *unit.Unit) { u.Log += printer.Bindings(lookAhead(u).Program) }

// printRootSignatures takes the module for a library, so that each entry point keeps a root signature of its own.
// Those that come before a faulty one are printed too.
func printRootSignatures(u *unit.Unit) {
	alone.CheckRootSignatures(u)
	twin := u.Twin()
	twin.Model.Stage = dxil.Library
	err := fault.Catch[*ir.Error](func() { apply(twin, "dxil-root-signature") })
	text := ""
	for _, entry := range twin.Entries() {
		text += printer.RootSignature(entry.Name, dxil.DetachRootSignature(entry))
	}
	// What is lowered already, or is only a root signature, has it for the whole module.
	name := ""
	if p, err := dxil.Load(twin.Module); err == nil && p.Main() != nil {
		name = p.Main().Name
	}
	text += printer.RootSignature(name, twin.LoadDraft().RootSignature)
	if err == nil || text != "" {
		u.Log += "Root Signature Definitions\n" + text
	}
	if err != nil {
		panic(err)
	}
}

// listParts gives the unit the parts that would surround its bitcode.
func listParts(u *unit.Unit) {
	if u.IsRootSignature {
		twin := u.Twin()
		apply(twin, "dxil-root-signature")
		u.ShownParts = []container.Part{{Name: "RTS0", Data: twin.LoadDraft().RootSignature}}
		return
	}
	p := u.Program
	if u.Analysis == nil || !dxil.IsDXIL(u.Module) {
		p = lookAhead(u).Program
	}
	p.FillBlanks()
	if u.Bitcode == nil {
		// The hash and the debug parts need dxil-embed.
		u.ShownParts = parts.Derive(p)
		return
	}
	all := parts.All(p, parts.Code{Bitcode: u.Bitcode, Debug: u.DebugBitcode, Kept: u.Kept})
	u.ShownParts = slices.DeleteFunc(all, func(part container.Part) bool { return part.Name == "DXIL" })
}

func verify(u *unit.Unit) {
	if err := ir.Verify(u.Module); err != nil {
		panic(err)
	}
}
