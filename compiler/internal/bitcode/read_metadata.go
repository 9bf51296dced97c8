package bitcode

import (
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file reads metadata blocks, in two phases: every node is made first, and then filled, since records refer
// forward.

// A locationKey is the operands of a location's record. Equal locations are one node.
type locationKey struct {
	scope, inlinedAt *ir.Metadata
	numbers          [5]uint64
}

// A deferredRecord waits for the end of its block, as it may refer to later ones.
type deferredRecord struct {
	record
	node *ir.Metadata
	name string
}

func (r *reader) metadataBlock() {
	var waiting []deferredRecord
	name := ""
	for code := range r.records(nil) {
		switch code {
		case mdString:
			r.metadata = append(r.metadata, r.m.StringMetadata(r.text()))
		case mdStrings:
			r.metadataStrings()
		case mdValue:
			t := r.nextDataType()
			r.metadata = append(r.metadata, r.m.ValueMetadata(r.valueAt(uint32(r.next()), t)))
		case mdKind:
			id := r.next()
			r.kinds[id] = r.text()
		case mdName:
			name = r.text()
		case mdIndex, mdIndexOffset:
		case mdNamed, mdGlobalAttachment:
			waiting = append(waiting, deferredRecord{r.saved(), nil, name})
		default:
			waiting = append(waiting, deferredRecord{r.saved(), r.newNode(), ""})
		}
	}
	for _, u := range waiting {
		r.record = u.record
		r.fill(u.node, u.name)
	}
}

// metadataStrings reads all the strings of a modern module, whose blob has their lengths and then their text.
func (r *reader) metadataStrings() {
	count, textStart := r.next(), r.within(r.next(), 0, uint64(len(r.blob)), "the offset of metadata strings")
	lengths, ok := bitstream.Numbers(r.blob[:textStart], 6, count)
	r.failIf(!ok, "the lengths of %d metadata strings do not fit their record", count)
	text := string(r.blob[textStart:])
	for _, length := range lengths {
		end := r.within(length, 0, uint64(len(text)), "the length of a metadata string")
		r.metadata = append(r.metadata, r.m.StringMetadata(text[:end]))
		text = text[end:]
	}
}

// newNode numbers the node of the current record, and leaves it empty for fill.
func (r *reader) newNode() *ir.Metadata {
	md := r.m.NewMetadata(ir.MetadataTuple)
	if r.code != mdTuple && r.code != mdDistinctTuple {
		class := debugClassOf(r.code)
		if class == nil || !r.modern && r.code > mdImportedEntity {
			r.unsupportedRecord(blockMetadata)
		}
		md.Kind, md.Text = ir.MetadataSpecial, class.name
	}
	r.metadata = append(r.metadata, md)
	r.nodes = append(r.nodes, md)
	return md
}

func (r *reader) nextMetadata() *ir.Metadata { return pick(r, r.metadata, r.next(), "metadata") }

func (r *reader) optionalMetadata(op uint64) *ir.Metadata {
	return pickOptional(r, r.metadata, op, "metadata")
}

func (r *reader) nextNode() *ir.Metadata {
	md := r.nextMetadata()
	r.failIf(md.Kind != ir.MetadataTuple && md.Kind != ir.MetadataSpecial, "expected a metadata node, not a string or a value")
	return md
}

// fill decodes a deferred record: into md, or as named metadata or the attachments of a global.
func (r *reader) fill(md *ir.Metadata, name string) {
	switch r.code {
	case mdNamed:
		named := &ir.NamedMetadata{Name: name}
		for len(r.ops) > 0 {
			named.Operands = append(named.Operands, r.nextNode())
		}
		r.m.NamedMetadata = append(r.m.NamedMetadata, named)
	case mdGlobalAttachment:
		g := pick(r, r.values, r.next(), "global")
		r.failIf(g.Global() == nil, "metadata is attached to a constant")
		g.SetAttachments(r.attachments())
	case mdTuple, mdDistinctTuple:
		md.Distinct, md.Operands = r.code == mdDistinctTuple, make([]*ir.Metadata, len(r.ops))
		for i, op := range r.ops {
			md.Operands[i] = r.optionalMetadata(op)
		}
	case mdArgList:
		for len(r.ops) > 0 {
			argument := r.nextMetadata()
			r.failIf(argument.Kind != ir.MetadataValue, "!DIArgList holds something other than a value")
			md.Fields = append(md.Fields, ir.Field{Node: argument})
		}
	case mdExpression:
		md.Distinct = r.next()&1 != 0
		md.Fields = r.expression()
	default:
		r.debugNode(md)
	}
}

func (r *reader) attachments() (list []ir.Attachment) {
	for len(r.ops) > 0 {
		id := r.next()
		kind, ok := r.kinds[id]
		r.failIf(!ok, "there is no metadata kind number %d", id)
		list = append(list, ir.Attachment{Kind: kind, Node: r.nextNode()})
	}
	return list
}

// attachmentBlock reads pairs of a kind and a node. An odd operand before them is an instruction's number; without it they are the function's.
func (r *reader) attachmentBlock() {
	for code := range r.records(nil) {
		switch {
		case code != mdAttachment:
		case len(r.ops)%2 == 0:
			r.body.f.SetAttachments(r.attachments())
		default:
			pick(r, r.body.instructions, r.next(), "instruction").SetAttachments(r.attachments())
		}
	}
}

func (r *reader) expression() (items []ir.Field) {
	names := &operations
	if !r.modern {
		names = &oldOperations
	}
	for len(r.ops) > 0 {
		code := r.next()
		items = append(items, ir.Field{Literal: names.name(code)})
		operation := names.word(code)
		for i := range min(argumentsOf(operation, !r.modern), len(r.ops)) {
			var argumentNames *vocabulary
			if operation == "LLVM_convert" && i == 1 {
				argumentNames = &encodings
			}
			items = append(items, ir.Field{Literal: argumentNames.name(r.next())})
		}
	}
	return items
}

func (r *reader) debugNode(md *ir.Metadata) {
	if len(r.ops) == 0 {
		r.fail("a record of !%s is empty", md.Text)
	}
	md.Distinct = r.ops[0]&1 != 0
	fields := make([]ir.Field, 0, 32)
	for _, s := range debugClassOf(r.code).layout(r.modern) {
		if field, present := r.debugField(s); present {
			fields = append(fields, field)
		}
	}
	md.Fields = slices.Clone(fields)
	if r.code == mdLocation && !md.Distinct {
		r.locations[r.locationKey()] = md
	}
}

// operand gives 0 for one that the record is too short to have.
func (r *reader) operand(index uint8) uint64 {
	if int(index) < len(r.ops) {
		return r.ops[index]
	}
	return 0
}

// debugField decodes one field of a debug info node, and reports whether the text would show it.
func (r *reader) debugField(s slot) (field ir.Field, present bool) {
	op := r.operand(s.index)
	switch {
	case s.form == formHeaderBit:
		s.form, op = formBool, r.ops[0]>>s.index&1
	case s.form == formSize && r.ops[0]&uint64(s.unset) == 0:
		s.form, s.unset = formNumber, 0
	case s.form == formScope:
		s.form, op = formNode, op+1
	case s.name == "arg" && !r.modern:
		s.required = r.operand(1) == tagArgument
	case s.name == "virtualIndex" && r.modern:
		const spFlags, virtuality = 9, 3
		s.required = r.operand(spFlags)&virtuality != 0
	}
	field = r.decodeField(s, op)
	if s.form == formSize {
		return field, op != 0 && field.Literal != "0"
	}
	return field, s.required || op != uint64(s.unset)
}

func (r *reader) decodeField(s slot, op uint64) ir.Field {
	field := ir.Field{Name: s.name}
	switch s.form {
	case formNumber:
		field.Literal = s.names.name(op)
	case formFlags:
		field.Literal = s.names.flagNames(op)
	case formBool:
		field.Literal = strconv.FormatBool(op != 0)
	case formSigned:
		field.Literal = strconv.FormatInt(int64(op), 10)
	case formZigzag:
		field.Literal = strconv.FormatInt(int64(op>>1)^-int64(op&1), 10)
	case formOptional:
		field.Literal = strconv.FormatUint(op-1, 10)
	case formWide:
		field.Literal = r.enumeratorValue()
	case formString:
		field.Node = r.optionalMetadata(op)
		if field.Node == nil {
			field.Node = r.m.StringMetadata("")
		} else if field.Node.Kind != ir.MetadataString {
			r.fail("the %s of a debug info node is not a string", s.name)
		}
	default:
		field.Node = r.optionalMetadata(op)
		if n, constant := field.Node.AsInt(); constant && s.form != formNode {
			field.Node, field.Literal = nil, strconv.FormatInt(n, 10)
		} else if field.Node == nil {
			field.Literal = "null"
		}
	}
	return field
}

func (r *reader) enumeratorValue() string {
	const unsigned = 2
	whole := r.ops
	header, width := r.next(), r.rangeWidth()
	r.next()
	value := r.wideInteger(uint64(len(r.ops)))
	r.ops = whole
	if header&unsigned == 0 {
		value = signed(value, width)
	}
	return value.String()
}

// locationKey is that of the current record, which is laid out as a location's node is.
func (r *reader) locationKey() locationKey {
	return locationKey{
		r.optionalMetadata(r.operand(3) + 1), r.optionalMetadata(r.operand(4)),
		[...]uint64{r.operand(1), r.operand(2), r.operand(5), r.operand(6), r.operand(7)},
	}
}

// instructionLocation reads the location of an instruction, and shares the node with any equal one. The record is
// that of a !DILocation without its first operand, and with the scope's number plus one.
func (r *reader) instructionLocation() *ir.Metadata {
	var node [8]uint64
	copy(node[1:], r.ops)
	if node[3] == 0 {
		return nil
	}
	node[3]--
	r.code, r.ops = mdLocation, node[:]
	md := r.locations[r.locationKey()]
	if md == nil {
		md = r.m.NewMetadata(ir.MetadataSpecial)
		md.Text = "DILocation"
		r.debugNode(md)
	}
	return md
}
