package dxil

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file decodes the operations that read and write signature elements, such as LoadInput and StoreOutput.

// access is an operation that reads or writes one column of a signature element.
type access struct {
	direction Direction
	element   *Element
	writes    bool
	// The rows from firstRow up to endRow are those that it may touch.
	firstRow, endRow, col int
	dynamic               bool // the row is chosen at run time
}

// accessOf decodes a call. It reports false if that is no access, or names nothing in the signatures.
func (e *Entry) accessOf(call *ir.Value) (a access, ok bool) {
	op, ok := WellFormedOp(call)
	if !ok {
		return a, false
	}
	switch op {
	case OpLoadInput, OpEvalSnapped, OpEvalSampleIndex, OpEvalCentroid, OpAttributeAtVertex:
	case OpStoreOutput, OpStoreVertexOutput:
		a.direction, a.writes = Out, true
	case OpLoadOutputControlPoint:
		if e.Stage == Hull {
			a.direction = Out
		}
	case OpLoadPatchConstant:
		a.direction = Patch
	case OpStorePatchConstant, OpStorePrimitiveOutput:
		a.direction, a.writes = Patch, true
	default:
		return a, false
	}
	signature, id, row, col := e.Signature(a.direction), call.Operand(1), call.Operand(2), call.Operand(3)
	if id.Op != ir.OpInt || id.Bits >= uint64(len(signature)) {
		return a, false
	}
	a.element, a.col = signature[id.Bits], int(col.Bits)
	a.dynamic = row.Op != ir.OpInt
	if a.dynamic {
		a.endRow = a.element.Rows
	} else {
		a.firstRow, a.endRow = int(row.Bits), int(row.Bits)+1
	}
	return a, col.Op == ir.OpInt && col.Bits < uint64(a.element.Cols) && row.Bits < uint64(a.element.Rows)
}

// UpdateMasks sets the usage and dynamic masks of every signature element from the code.
// In a library it looks only at the shaders' own functions.
func (p *Program) UpdateMasks() {
	entries := p.EntriesByFunction()
	for _, e := range p.Entries {
		if patch := e.Tessellation.PatchFunction; patch != nil {
			entries[patch] = e
		}
		for d := range Patch + 1 {
			for _, element := range e.Signature(d) {
				element.UsageMask, element.DynamicMask = 0, 0
			}
		}
	}
	for _, f := range p.Module.Functions {
		if !IsOpFunction(f) || len(f.Params) < 4 || f.Params[3].Type.Bits != 8 { // an access has an i8 column
			continue
		}
		for _, call := range f.Calls() {
			if e := cmp.Or(p.Main(), entries[call.Block.Func]); e != nil {
				e.markAccess(call)
			}
		}
	}
}

func (e *Entry) markAccess(call *ir.Value) {
	a, ok := e.accessOf(call)
	if !ok || a.direction == Out && !a.writes {
		return
	}
	a.element.UsageMask |= 1 << a.col
	if a.dynamic {
		a.element.DynamicMask |= 1 << a.col
	}
}
