package dxil

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file is the inverse of load_entry.go. It writes tags in DXC's order.

// entries gives the records of !dx.entryPoints. A library's first record stands for the module,
// and its shaders follow in the order of their functions' names.
func (w writer) entries(resources *ir.Metadata) []*ir.Metadata {
	if e := w.Main(); e != nil {
		return []*ir.Metadata{w.entry(e, resources, moduleProperties{w.Flags, w.AutoBindingSpace})}
	}
	records := []*ir.Metadata{w.entry(&Entry{Stage: Library}, resources, moduleProperties{w.Flags, w.AutoBindingSpace})}
	for _, e := range slices.SortedStableFunc(slices.Values(w.Entries), func(a, b *Entry) int { return strings.Compare(a.Name, b.Name) }) {
		// DXC gives every shader of a library this unused tag.
		records = append(records, w.entry(e, nil, moduleProperties{autoBindingSpace: new(uint32)}))
	}
	return records
}

func (w writer) entry(e *Entry, resources *ir.Metadata, header moduleProperties) *ir.Metadata {
	flags := header.flags | FlagIf(e.EarlyDepthStencil && e.Stage == Pixel, ForceEarlyDepthStencil)
	properties := w.properties(slices.Concat(
		[]property{
			{tagFlags, w.integer(w.Module.I64, int64(flags)), flags != 0},
			{tagStage, w.u32(uint32(e.Stage)), w.IsLibrary() && e.Stage != Library},
		},
		slices.DeleteFunc(e.properties(w.Model), func(p property) bool { return !stagesWithTag(p.tag).Has(e.Stage) }),
		[]property{
			{tagGroupSharedLimit, e.GroupSharedLimit, e.GroupSharedLimit != nil},
			{tagAutoBindingSpace, group{fields: []any{header.autoBindingSpace}}, header.autoBindingSpace != nil && w.Model.AtLeast(6, 3)},
			{tagRootSignature, &e.RootSignature, len(e.RootSignature) > 0},
		},
	))
	signatures := w.unlessAllNull(listOf(w, e.Inputs, w.element), listOf(w, e.Outputs, w.element), listOf(w, e.PatchConstants, w.element))
	return w.Module.Tuple(w.function(e.Function), w.Module.StringMetadata(e.Name), signatures, resources, properties)
}

func (w writer) element(e *Element) *ir.Metadata {
	return w.Module.Tuple(append(w.elementFields(e, w.Module.I8), w.properties(e.properties(w.Rules())))...)
}

// elementFields is the inverse of loadElement. Enumerators are i8 in DXIL, and i32 in LLVM's metadata.
func (w writer) elementFields(e *Element, enum *ir.Type) []*ir.Metadata {
	m := w.Module
	return []*ir.Metadata{
		w.u32(e.ID), m.StringMetadata(e.SemanticName()), w.integer(enum, int64(e.Type)), w.integer(enum, int64(e.Kind)), w.numbers(e.Indices...),
		w.integer(enum, int64(e.Interpolation)), m.IntMetadata(e.Rows), w.i8(e.Cols), m.IntMetadata(e.StartRow), w.i8(e.StartCol),
	}
}
