package dxil

import "github.com/dxplay/dxplay/compiler/ir"

// This file reads and writes the signatures of a module that is not DXIL yet, in LLVM's own metadata.

// semanticsName is where LLVM keeps signatures until DXIL's own metadata is written.
const semanticsName = "dx.semantic.signatures"

// LoadSemantics reads !dx.semantic.signatures as entries that have only Function, Inputs, Outputs and Pos.
// It calls ir.Fail where that is malformed.
func LoadSemantics(m *ir.Module) []*Entry {
	var entries []*Entry
	for t := range named(m, semanticsName).children("a function with its signatures", 3) {
		if f := t.function(0); f != nil {
			entries = append(entries, &Entry{Function: f, Inputs: loadSemanticList(t, 1), Outputs: loadSemanticList(t, 2), Pos: t.pos})
		}
	}
	return entries
}

func loadSemanticList(record tuple, i int) Signature {
	var signature Signature
	for t := range record.elements(i, 13) {
		e := loadElement(t)
		e.UsageMask, e.DynamicMask, e.Stream = t.small(10), t.small(11), int(t.small(12))
		signature = append(signature, e)
	}
	return signature
}

// StoreSemantics is the inverse of LoadSemantics. With no entries it removes the metadata.
func StoreSemantics(m *ir.Module, entries []*Entry) {
	w := writer{&Program{Module: m}}
	element := func(e *Element) *ir.Metadata {
		node := m.NewMetadata(ir.MetadataTuple)
		node.Pos = e.Pos
		node.Operands = append(w.elementFields(e, m.I32), w.i8(int(e.UsageMask)), w.i8(int(e.DynamicMask)), m.IntMetadata(e.Stream))
		return node
	}
	var records []*ir.Metadata
	for _, e := range entries {
		records = append(records, m.Tuple(w.function(e.Function), listOf(w, e.Inputs, element), listOf(w, e.Outputs, element)))
	}
	m.SetNamed(semanticsName, records...)
}
