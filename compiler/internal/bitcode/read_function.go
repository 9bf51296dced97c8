package bitcode

import "github.com/dxplay/dxplay/compiler/ir"

// This file reads a function's block, and keeps track of its basic blocks and value numbers. read_instruction.go
// decodes the instructions.

// bodyReader is the state of the function being read.
type bodyReader struct {
	f            *ir.Function
	declared     uint64               // how many blocks it claims
	blocks       []*ir.Block          // those that have begun
	ahead        map[uint64]*ir.Block // those that were named before they began
	open         *ir.Block            // nil after a terminator
	instructions []*ir.Value
	location     *ir.Metadata
	bundles      []ir.Bundle // for the next call
	bundled      []*ir.Value
}

// functionBlock reads the next body. The numbers of its values and metadata end with it.
func (r *reader) functionBlock() {
	r.failIf(len(r.bodies) == 0, "a function body has no header")
	r.expectNoForwardReferences()
	values, metadata := len(r.values), len(r.metadata)
	r.body = bodyReader{f: r.bodies[0], ahead: map[uint64]*ir.Block{}}
	r.bodies = r.bodies[1:]
	r.values = append(r.values, r.body.f.Params...)
	for code := range r.records(r.blockInFunction) {
		r.functionRecord(code)
	}
	b := &r.body
	r.failIf(b.open != nil || len(b.blocks) == 0 || uint64(len(b.blocks)) != b.declared, "@%s ends in the middle of its basic blocks", b.f.Name)
	r.expectNoForwardReferences()
	r.values = r.values[:values]
	r.metadata = r.metadata[:metadata]
	b.blocks = nil
}

func (r *reader) expectNoForwardReferences() {
	r.failIf(len(r.forward) > 0, "a value is used but never defined")
}

func (r *reader) blockInFunction(block uint32) {
	switch block {
	case blockConstants:
		r.constantBlock()
	case blockMetadata:
		r.metadataBlock()
	case blockSymbols:
		r.symbolBlock()
	case blockAttachments:
		r.attachmentBlock()
	default:
		r.skipBlock()
	}
}

func (r *reader) functionRecord(code uint32) {
	b := &r.body
	switch {
	case code == funcBlocks && b.declared == 0:
		b.declared = r.next()
	case code == funcLocation:
		b.location = r.instructionLocation()
		r.latest().SetLocation(b.location)
	case code == funcSameLocation:
		r.latest().SetLocation(b.location)
	case code == funcBundle:
		r.bundle()
	case code >= funcDebugValue && code <= funcDebugDeclareValue:
		r.debugRecord().InsertBefore(r.latest())
	default:
		if b.open == nil {
			r.beginBlock()
		}
		r.append(r.instruction())
	}
}

func (r *reader) latest() *ir.Value {
	r.failIf(len(r.body.instructions) == 0, "debug info comes before any instruction")
	return r.body.instructions[len(r.body.instructions)-1]
}

func (r *reader) append(v *ir.Value) {
	b := &r.body
	b.open.Append(v)
	b.instructions = append(b.instructions, v)
	if v.Op.IsTerminator() {
		b.open = nil
	} else if v.Type != r.m.Void {
		r.define(v)
	}
}

// beginBlock opens the next basic block. No record marks it: it starts after each terminator.
func (r *reader) beginBlock() {
	b := &r.body
	var previous *ir.Block
	if len(b.blocks) > 0 {
		previous = b.blocks[len(b.blocks)-1]
	}
	b.open = r.blockAt(uint64(len(b.blocks)))
	b.open.MoveAfter(previous)
	delete(b.ahead, uint64(len(b.blocks)))
	b.blocks = append(b.blocks, b.open)
}

// blockAt makes a block when it is first named, so that the count in the file allocates nothing.
func (r *reader) blockAt(id uint64) *ir.Block {
	b := &r.body
	if id < uint64(len(b.blocks)) {
		return b.blocks[id]
	}
	if id >= b.declared {
		r.fail("there is no basic block number %d", id)
	}
	if b.ahead[id] == nil {
		b.ahead[id] = b.f.NewBlock("")
	}
	return b.ahead[id]
}

func (r *reader) nextLabel() *ir.Value { return r.blockAt(r.next()).Label() }

// define gives v the next number.
func (r *reader) define(v *ir.Value) {
	id := uint32(len(r.values))
	r.values = append(r.values, v)
	if placeholder := r.forward[id]; placeholder != nil {
		placeholder.ReplaceUses(r.expectType(v, placeholder.Type))
		delete(r.forward, id)
	}
}

// valueAt returns a value by its number. For one that is defined later it returns a placeholder, which define
// replaces.
func (r *reader) valueAt(id uint32, t *ir.Type) *ir.Value {
	if t == r.m.Metadata {
		return r.m.MetadataOperand(pick(r, r.metadata, uint64(id), "metadata"))
	}
	if int64(id) < int64(len(r.values)) {
		return r.expectType(r.values[id], t)
	}
	if r.forward[id] == nil {
		r.forward[id] = r.m.NewInstruction(ir.OpPlaceholder, r.storable(t))
	}
	return r.expectType(r.forward[id], t)
}

// nextValue reads an operand of a known type, as a distance back from the current value. For a later value the
// distance is negative, in 32 bits.
func (r *reader) nextValue(t *ir.Type) *ir.Value {
	return r.valueAt(uint32(len(r.values))-uint32(r.next()), t)
}

// nextTypedValue reads an operand whose type follows it in the record if the value is defined later.
func (r *reader) nextTypedValue() *ir.Value {
	id := uint32(len(r.values)) - uint32(r.next())
	if int64(id) < int64(len(r.values)) {
		return r.values[id]
	}
	return r.valueAt(id, r.nextDataType())
}

func (r *reader) appendTypedValues(values []*ir.Value) []*ir.Value {
	for len(r.ops) > 0 {
		values = append(values, r.nextTypedValue())
	}
	return values
}

func (r *reader) bundle() {
	b := &r.body
	tag, before := pick(r, r.bundleTags, r.next(), "operand bundle tag"), len(b.bundled)
	b.bundled = r.appendTypedValues(b.bundled)
	b.bundles = append(b.bundles, ir.Bundle{Tag: tag, NumOperands: len(b.bundled) - before})
}

// recordKinds gives the kind of debug record for a code. The two codes that it lacks are for ir.RecordValue.
var recordKinds = [...]ir.RecordKind{
	funcDebugDeclare:      ir.RecordDeclare,
	funcDebugAssign:       ir.RecordAssign,
	funcDebugLabel:        ir.RecordLabel,
	funcDebugDeclareValue: ir.RecordDeclareValue,
}

// debugRecord puts the operands in the order of the text, which starts with the value and ends with the location.
func (r *reader) debugRecord() *ir.Value {
	next := func() *ir.Value { return r.m.MetadataOperand(r.nextMetadata()) }
	location, subject := next(), next()
	operands := []*ir.Value{subject}
	if r.code == funcDebugSimpleValue {
		expression := next()
		operands = []*ir.Value{r.m.MetadataOperand(r.m.ValueMetadata(r.nextTypedValue())), subject, expression}
	} else if r.code != funcDebugLabel {
		expression := next()
		operands = []*ir.Value{next(), subject, expression}
	}
	if r.code == funcDebugAssign {
		id, addressExpression := next(), next()
		operands = append(operands, id, next(), addressExpression)
	}
	v := r.m.NewInstruction(ir.OpDebugRecord, r.m.Void, append(operands, location)...)
	v.SetRecordKind(recordKinds[r.code])
	return v
}
