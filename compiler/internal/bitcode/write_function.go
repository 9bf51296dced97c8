package bitcode

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

// bodyWriter is the state of the function being written.
// Its values follow the module's: parameters, then constants, then results.
type bodyWriter struct {
	*body
	firstParam, firstResult uint32
	next                    uint32 // the number that the next result gets
	location                *ir.Metadata
	annotated               []annotated
}

// annotated is an instruction with attachments, and its place among all of its function's.
type annotated struct {
	index       uint64
	instruction *ir.Value
}

func (w *writer) function(b *body) {
	constants := slices.DeleteFunc(b.constants, func(v *ir.Value) bool { return w.listedBy[v.ID] == moduleList })
	firstParam := uint32(len(w.globals) + len(w.constants))
	firstConstant := firstParam + uint32(len(b.f.Params))
	firstResult := firstConstant + uint32(len(constants))
	w.numberConstants(constants, firstConstant)
	w.body = bodyWriter{b, firstParam, firstResult, firstResult, nil, w.body.annotated[:0]}
	w.symbols = slices.Grow(w.symbols, b.names)
	for _, param := range b.f.Params {
		w.addSymbol(param, w.valueID(param))
	}

	w.out.Enter(blockFunction, 4)
	w.record(funcBlocks, uint64(b.blocks))
	w.constantBlock(constants)
	w.localMetadataBlock()
	w.instructionRecords()
	w.symbolBlock()
	w.attachmentBlock()
	w.out.End()
}

func (w *writer) instructionRecords() {
	b := &w.body
	var index uint64
	for block := b.f.Entry(); block != nil; block = block.Next() {
		w.addSymbol(block.Label(), b.blockIDs[block.ID()])
		for v := block.First(); v != nil; v = v.Next() {
			w.instruction(v)
			if location := v.Location(); location != nil {
				w.location(location)
			}
			if len(v.Attachments()) > 0 {
				b.annotated = append(b.annotated, annotated{index, v})
			}
			index++
			if v.Type != w.m.Void {
				w.addSymbol(v, b.next)
				b.next++
			}
		}
	}
}

func (w *writer) location(location *ir.Metadata) {
	if location == w.body.location {
		w.record(funcSameLocation)
		return
	}
	w.body.location = location
	w.record(funcLocation, uint64(location.Field("line").Int()), uint64(location.Field("column").Int()),
		w.optionalMetadataID(location.Field("scope").Node), w.optionalMetadataID(location.Field("inlinedAt").Node))
}

func (w *writer) valueID(v *ir.Value) uint32 {
	switch {
	case v.IsInstruction():
		return w.body.firstResult + w.body.ordinals[v.ID]
	case v.Op == ir.OpParam:
		return w.body.firstParam + w.body.ordinals[v.ID]
	case v.Op == ir.OpMetadata:
		return uint32(w.optionalMetadataID(w.orEmpty(v.Metadata())) - 1)
	}
	return w.constantIDs[v.ID] - 1
}

func (w *writer) blockID(label *ir.Value) uint64 { return uint64(w.body.blockIDs[label.ID]) }

// addValue adds an operand as its distance back from the current value. For a later value that is negative, in 32
// bits.
func (w *writer) addValue(v *ir.Value) { w.ops = append(w.ops, uint64(w.body.next-w.valueID(v))) }

// addTypedValue is like addValue, and adds the type of a value that is defined later, which the reader cannot know
// yet.
func (w *writer) addTypedValue(v *ir.Value) {
	id := w.valueID(v)
	w.ops = append(w.ops, uint64(w.body.next-id))
	if id >= w.body.next {
		w.add(w.typeID(v.Type))
	}
}

func (w *writer) addFlags(v *ir.Value) (added bool) {
	code := encodeFlags(v)
	if code != 0 {
		w.add(code)
	}
	return code != 0
}

func (w *writer) instruction(v *ir.Value) {
	switch op := v.Op; {
	case op.IsBinary():
		w.addTypedValue(v.Operand(0))
		w.addValue(v.Operand(1))
		w.add(uint64(binaryCodes[op]))
		if w.addFlags(v) {
			w.emit(w.abbrevs.flaggedBinary, instBinary)
		} else {
			w.emit(w.abbrevs.binary, instBinary)
		}
	case op == ir.OpCall:
		w.call(v)
	case op.IsCast() && op != ir.OpPtrToAddr:
		w.addTypedValue(v.Operand(0))
		w.add(w.typeID(v.Type), castCode(op))
		w.emit(w.abbrevs.cast, instCast)
	case op.IsTerminator():
		w.terminator(v)
	case op >= ir.OpAlloca && op <= ir.OpFence:
		w.memoryInstruction(v)
	case op >= ir.OpExtractElement && op <= ir.OpInsertValue:
		w.memberInstruction(v)
	case op == ir.OpICmp, op == ir.OpFCmp:
		w.addTypedValue(v.Operand(0))
		w.addValue(v.Operand(1))
		w.add(uint64(v.Predicate()))
		w.addFlags(v)
		w.record(instCompare)
	case op == ir.OpSelect:
		w.addTypedValue(v.Operand(1))
		w.addValue(v.Operand(2))
		w.addTypedValue(v.Operand(0))
		w.record(instSelect)
	case op == ir.OpPhi:
		w.add(w.typeID(v.Type))
		for i := 0; i < v.NumOperands(); i += 2 {
			w.add(encodeSigned(int64(w.body.next)-int64(w.valueID(v.Operand(i)))), w.blockID(v.Operand(i+1)))
		}
		w.record(instPhi)
	default:
		cannotEncode(v.Pos, "the instruction %v", op)
	}
}

func (w *writer) call(v *ir.Value) {
	if bundles := v.Bundles(); len(bundles) > 0 {
		cannotEncode(v.Pos, "the operand bundle %q", bundles[0].Tag)
	}
	convention := uint64(v.CallingConv())<<1 | callExplicitType
	if v.Flags&ir.MustTail != 0 {
		convention |= callTail | callMustTail
	} else if v.Flags&ir.Tail != 0 {
		convention |= callTail
	}
	w.add(w.attributes.ids[v.Attrs()], convention, w.typeID(v.Elem))
	args := v.NumOperands() - 1
	w.addTypedValue(v.Operand(args))
	for i := range args {
		if i < len(v.Elem.Fields) {
			w.addValue(v.Operand(i))
		} else {
			w.addTypedValue(v.Operand(i))
		}
	}
	w.emit(w.abbrevs.call, instCall)
}

func (w *writer) terminator(v *ir.Value) {
	switch {
	case v.Op == ir.OpRet:
		if v.NumOperands() > 0 {
			w.addTypedValue(v.Operand(0))
		}
		w.record(instRet)
	case v.Op == ir.OpBr && v.NumOperands() == 1:
		w.record(instBr, w.blockID(v.Operand(0)))
	case v.Op == ir.OpBr:
		w.add(w.blockID(v.Operand(1)), w.blockID(v.Operand(2)))
		w.addValue(v.Operand(0))
		w.record(instBr)
	case v.Op == ir.OpSwitch:
		w.add(w.typeID(v.Operand(0).Type))
		w.addValue(v.Operand(0))
		w.add(w.blockID(v.Operand(1)))
		for i := 2; i < v.NumOperands(); i += 2 {
			w.add(w.constantID(v.Operand(i)), w.blockID(v.Operand(i+1)))
		}
		w.record(instSwitch)
	default:
		w.record(instUnreachable)
	}
}

func (w *writer) memoryInstruction(v *ir.Value) {
	volatile := bit(v.Flags&ir.Volatile != 0)
	switch v.Op {
	case ir.OpAlloca:
		if v.Type.AddrSpace != 0 {
			cannotEncode(v.Pos, "an alloca in address space %d", v.Type.AddrSpace)
		}
		count := v.Operand(0)
		w.record(instAlloca, w.typeID(v.Elem), w.typeID(count.Type), uint64(w.valueID(count)), alignment(v)|allocaExplicitType)
	case ir.OpLoad:
		w.addTypedValue(v.Operand(0))
		w.add(w.typeID(v.Type), alignment(v), volatile)
		w.endAccess(v, w.abbrevs.load, instLoad, instAtomicLoad)
	case ir.OpStore:
		w.addTypedValue(v.Operand(1))
		w.addTypedValue(v.Operand(0))
		w.add(alignment(v), volatile)
		w.endAccess(v, w.abbrevs.store, instStore, instAtomicStore)
	case ir.OpGEP:
		w.add(bit(v.Flags&ir.InBounds != 0), w.typeID(v.Elem))
		for _, operand := range v.Operands() {
			w.addTypedValue(operand)
		}
		w.emit(w.abbrevs.gep, instGEP)
	default:
		w.atomicInstruction(v, volatile)
	}
}

// endAccess emits a load or store, whose atomic form has another code and two more operands.
func (w *writer) endAccess(v *ir.Value, abbrev bitstream.AbbrevID, plainCode, atomicCode uint32) {
	if v.Atomic().Ordering == ir.NotAtomic {
		w.emit(abbrev, plainCode)
		return
	}
	w.addOrdering(v)
	w.record(atomicCode)
}

// addOrdering widens any scope that 3.7 lacks to the whole system.
func (w *writer) addOrdering(v *ir.Value) {
	w.add(uint64(v.Atomic().Ordering), bit(v.Atomic().Scope != "singlethread"))
}

func (w *writer) atomicInstruction(v *ir.Value, volatile uint64) {
	switch v.Op {
	case ir.OpAtomicRMW:
		if v.AtomicOp() > ir.AtomicUMin || !v.Type.IsInt() {
			cannotEncode(v.Pos, "atomicrmw %v on %v", v.AtomicOp(), v.Type)
		}
		w.addTypedValue(v.Operand(0))
		w.addValue(v.Operand(1))
		w.add(uint64(v.AtomicOp()), volatile)
		w.addOrdering(v)
		w.record(instOldAtomicRMW)
	case ir.OpCmpXchg:
		w.addTypedValue(v.Operand(0))
		w.addTypedValue(v.Operand(1))
		w.addValue(v.Operand(2))
		w.add(volatile)
		w.addOrdering(v)
		w.record(instCmpXchg, uint64(v.Atomic().Failure), bit(v.Flags&ir.Weak != 0))
	default:
		w.addOrdering(v)
		w.record(instFence)
	}
}

func (w *writer) memberInstruction(v *ir.Value) {
	w.addTypedValue(v.Operand(0))
	switch v.Op {
	case ir.OpExtractValue:
		w.addIndices(v)
		w.emit(w.abbrevs.extract, instExtractValue)
	case ir.OpInsertValue:
		w.addTypedValue(v.Operand(1))
		w.addIndices(v)
		w.record(instInsertValue)
	case ir.OpExtractElement:
		w.addTypedValue(v.Operand(1))
		w.record(instExtractElement)
	case ir.OpInsertElement:
		w.addValue(v.Operand(1))
		w.addTypedValue(v.Operand(2))
		w.record(instInsertElement)
	default:
		w.addValue(v.Operand(1))
		w.addValue(v.Operand(2))
		w.record(instShuffle)
	}
}

func (w *writer) addIndices(v *ir.Value) {
	for i := numValueOperands(v); i < v.NumOperands(); i++ {
		w.add(v.Operand(i).Bits)
	}
}
