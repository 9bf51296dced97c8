package compiler

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/listing"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A Listing is a module's text in two parts.
type Listing struct {
	Code string // the functions that it defines
	Rest string // its types, target, variables, declarations, attributes and metadata
}

// ReadToCompare reads bitcode or text. It does not verify it, since a broken module is often the reason to compare.
func ReadToCompare(name string, data []byte) (*ir.Module, error) {
	if bitcode.Is(data) {
		return bitcode.Read(data)
	}
	return ir.Parse(name, DecodeText(data))
}

// ListAlike prints two modules so that their texts differ only where they do: in one order, and with a's names
// and numbers for what b has too. It changes both modules.
func ListAlike(a, b *ir.Module) (Listing, Listing) {
	normalize(a)
	normalize(b)
	first := listing.Like(nil, a, disasm.Module)
	second := listing.Like(first, b, disasm.Module)
	return splitListing(first.Text), splitListing(second.Text)
}

// normalize removes the differences that mean nothing.
func normalize(m *ir.Module) {
	m.Name = ""
	m.SourceFilename = ""
	slices.SortStableFunc(m.Globals, func(a, b *ir.Global) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortStableFunc(m.Functions, func(a, b *ir.Function) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortStableFunc(m.NamedMetadata, func(a, b *ir.NamedMetadata) int { return cmp.Compare(a.Name, b.Name) })
	for _, named := range m.NamedMetadata {
		if named.Name == "llvm.module.flags" {
			slices.SortStableFunc(named.Operands, func(a, b *ir.Metadata) int { return cmp.Compare(flagName(a), flagName(b)) })
		}
	}
	for _, f := range m.Functions {
		if dxil.IsOpFunction(f) {
			gatherAttributes(f)
		} else if !f.IsDeclaration() {
			f.UnnamedAddr = "" // no shader takes a function's address
		}
	}
}

func flagName(flag *ir.Metadata) string {
	name, _ := flag.At(1).AsString()
	return name
}

// gatherAttributes moves the attributes of an operation's calls to its declaration.
// LLVM writes them on the calls and DXC on the declaration, which would make every call differ.
func gatherAttributes(f *ir.Function) {
	all := slices.Clone(f.Attrs().OfFunction())
	for _, call := range f.Calls() {
		for _, attr := range call.Attrs().OfFunction() {
			if !slices.Contains(all, attr) {
				all = append(all, attr)
			}
		}
		transform.SetFunctionAttributes(call, nil)
	}
	transform.SetFunctionAttributes(&f.Value, all)
}

// splitListing leaves out blank lines and the comments between functions, which only repeat the rest.
func splitListing(text string) Listing {
	var code, rest strings.Builder
	var types []string // the printer lists them as they are first used
	inFunction := false
	for line := range strings.Lines(text) {
		inFunction = inFunction || strings.HasPrefix(line, "define ")
		switch {
		case inFunction:
			code.WriteString(line)
		case line[0] == '%':
			types = append(types, line)
		case line != "\n" && line[0] != ';':
			rest.WriteString(line)
		}
		inFunction = inFunction && line != "}\n"
	}
	slices.Sort(types)
	return Listing{Code: code.String(), Rest: strings.Join(types, "") + rest.String()}
}
