package bitcode

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

// builtinKinds are the kinds of attachment that have fixed numbers in LLVM 3.7.
var builtinKinds = [...]string{
	"dbg", "tbaa", "prof", "fpmath", "range", "tbaa.struct", "invariant.load", "alias.scope", "noalias",
	"nontemporal", "llvm.mem.parallel_loop_access", "nonnull", "dereferenceable", "dereferenceable_or_null",
}

func (n *numbering) enumerateKind(kind string) {
	if _, ok := n.kindIDs[kind]; !ok {
		n.kindIDs[kind] = uint64(len(n.kinds))
		n.kinds = append(n.kinds, kind)
	}
}

func (n *numbering) enumerateAttachments(v *ir.Value) {
	for _, a := range v.Attachments() {
		n.enumerateKind(a.Kind)
		n.enumerateMetadata(a.Node)
	}
}

// isNull is also true of a reference to a global that has been removed.
func isNull(md *ir.Metadata) bool { return md == nil || md.Kind == ir.MetadataValue && md.Value == nil }

// orEmpty gives !{} in place of null, which an operand of a call cannot be.
func (n *numbering) orEmpty(md *ir.Metadata) *ir.Metadata {
	if isNull(md) {
		return n.emptyTuple
	}
	return md
}

// optionalMetadataID gives a number plus one, or 0 for null.
func (n *numbering) optionalMetadataID(md *ir.Metadata) uint64 {
	if isNull(md) {
		return 0
	}
	return uint64(n.metadataIDs[md.ID])
}

func (n *numbering) enumerateMetadataOperand(md *ir.Metadata, b *body) {
	if md.Value == nil || !md.Value.IsLocal() {
		n.enumerateMetadata(n.orEmpty(md))
	} else if n.metadataIDs[md.ID] == 0 {
		n.metadataIDs[md.ID] = pending
		b.localMetadata = append(b.localMetadata, md)
	}
}

type metadataVisit struct {
	node *ir.Metadata
	next int
}

// enumerateMetadata numbers a node after all that it refers to, cycles aside. Chains can be long, so it does not recurse.
func (n *numbering) enumerateMetadata(root *ir.Metadata) {
	n.enter(root)
	for len(n.walk) > 0 {
		top := &n.walk[len(n.walk)-1]
		md, i := top.node, top.next
		top.next++
		switch {
		case i < len(md.Operands):
			n.enter(md.Operands[i])
		case i < len(md.Fields):
			n.enter(md.Fields[i].Node)
		default:
			n.walk = n.walk[:len(n.walk)-1]
			n.metadata = append(n.metadata, md)
			n.metadataIDs[md.ID] = uint32(len(n.metadata))
		}
	}
}

func (n *numbering) enter(md *ir.Metadata) {
	if isNull(md) || n.metadataIDs[md.ID] != 0 {
		return
	}
	if md.Kind == ir.MetadataSpecial && debugClassNamed(md.Text) == nil {
		cannotEncode(cmp.Or(md.Pos, n.pos), "!%s", md.Text)
	}
	if v := md.Value; v != nil {
		if !v.IsConstant() {
			cannotEncode(n.pos, "a local value inside a metadata node")
		}
		n.enumerateConstant(v, &n.constants, moduleList)
	}
	n.metadataIDs[md.ID] = pending
	n.walk = append(n.walk, metadataVisit{node: md})
}

func (w *writer) metadataBlock() {
	if len(w.metadata) == 0 && len(w.m.NamedMetadata) == 0 {
		return
	}
	w.out.Enter(blockMetadata, 3)
	text := w.out.Define(bitstream.Literal(mdString), bitstream.Array(), bitstream.Fixed(8))
	name := w.out.Define(bitstream.Literal(mdName), bitstream.Array(), bitstream.Fixed(8))
	for _, md := range w.metadata {
		switch md.Kind {
		case ir.MetadataString:
			w.addText(md.Text)
			w.emit(text, mdString)
		case ir.MetadataValue:
			w.record(mdValue, w.typeID(md.Value.Type), w.constantID(md.Value))
		case ir.MetadataTuple:
			w.tuple(md)
		default:
			w.debugNode(md)
		}
	}
	for _, named := range w.m.NamedMetadata {
		w.addText(named.Name)
		w.emit(name, mdName)
		for _, md := range named.Operands {
			w.add(w.optionalMetadataID(md) - 1)
		}
		w.record(mdNamed)
	}
	w.out.End()
}

func (w *writer) tuple(md *ir.Metadata) {
	for _, operand := range md.Operands {
		w.add(w.optionalMetadataID(operand))
	}
	if md.Distinct {
		w.record(mdDistinctTuple)
	} else {
		w.record(mdTuple)
	}
}

func (w *writer) debugNode(md *ir.Metadata) {
	class := debugClassNamed(md.Text)
	w.add(bit(md.Distinct))
	if class.code == mdExpression {
		for _, item := range md.Fields {
			w.add(w.debugField(md, slot{form: formNumber, names: &oldOperations}, item))
		}
		w.record(mdExpression)
		return
	}
	w.ops = append(w.ops, make([]uint64, len(class.old))...)
	for _, s := range class.old {
		w.ops[s.index] = uint64(s.unset)
	}
	for _, field := range md.Fields {
		i := slices.IndexFunc(class.old, func(s slot) bool { return s.name == field.Name })
		if i < 0 {
			cannotEncode(md.Pos, "the field %s of !%s", field.Name, md.Text)
		}
		w.ops[class.old[i].index] = w.debugField(md, class.old[i], field)
	}
	w.record(class.code)
}

func (w *writer) debugField(md *ir.Metadata, s slot, field ir.Field) uint64 {
	switch {
	case field.Node == nil:
		if code, ok := s.encodeLiteral(field.Literal); ok {
			return code
		}
		cannotEncode(md.Pos, "%s in !%s", field.Literal, md.Text)
	case s.form == formScope:
		return w.optionalMetadataID(field.Node) - 1
	case s.form == formString && field.Node.Kind == ir.MetadataString, s.form == formNode:
		return w.optionalMetadataID(field.Node)
	}
	cannotEncode(md.Pos, "a node as the %s of !%s", field.Name, md.Text)
	return 0
}

// kindBlock is a second metadata block, as 3.7 has no block for kinds.
func (w *writer) kindBlock() {
	w.out.Enter(blockMetadata, 3)
	abbrev := w.out.Define(bitstream.Literal(mdKind), bitstream.VBR(6), bitstream.Array(), bitstream.Char6())
	for id, kind := range w.kinds {
		w.add(uint64(id))
		w.addText(kind)
		w.emit(abbrev, mdKind)
	}
	w.out.End()
}

func (w *writer) localMetadataBlock() {
	if len(w.body.localMetadata) == 0 {
		return
	}
	w.out.Enter(blockMetadata, 3)
	for i, md := range w.body.localMetadata {
		w.metadataIDs[md.ID] = uint32(len(w.metadata) + i + 1)
		w.record(mdValue, w.typeID(md.Value.Type), uint64(w.valueID(md.Value)))
	}
	w.out.End()
}

func (w *writer) attachmentBlock() {
	own := w.body.f.Attachments()
	if len(own) == 0 && len(w.body.annotated) == 0 {
		return
	}
	w.out.Enter(blockAttachments, 3)
	if len(own) > 0 {
		w.attachmentRecord(own)
	}
	for _, a := range w.body.annotated {
		w.add(a.index)
		w.attachmentRecord(a.instruction.Attachments())
	}
	w.out.End()
}

func (w *writer) attachmentRecord(attachments []ir.Attachment) {
	for _, a := range attachments {
		w.add(w.kindIDs[a.Kind], w.optionalMetadataID(a.Node)-1)
	}
	w.record(mdAttachment)
}
