package bitcode

import (
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// numbering gives everything that a module uses its number in the bitcode, before any of it is written, as LLVM's
// ValueEnumerator does. Its tables are indexed by the IR's own IDs, and hold a number plus one, so that 0 means "not
// seen".
type numbering struct {
	m            *ir.Module
	withBodies   bool
	pos          ir.Pos // of what is being numbered, for errors
	instructions int

	types   []*ir.Type
	typeIDs []uint32

	globals     []*ir.Value
	constants   []*ir.Value // those of initializers and metadata
	constantIDs []uint32
	listedBy    []int32 // the last list that a constant was put on

	metadata    []*ir.Metadata
	metadataIDs []uint32
	walk        []metadataVisit
	emptyTuple  *ir.Metadata
	kinds       []string
	kindIDs     map[string]uint64

	attributes attributeTable
	bodies     []body
}

// body is the numbering within one function.
type body struct {
	f             *ir.Function
	constants     []*ir.Value    // some may turn out to belong to the module
	localMetadata []*ir.Metadata // its instructions and parameters, as metadata
	ordinals      []uint32       // of each parameter among the parameters, and of each result among the results
	blockIDs      []uint32
	blocks        uint32
	names         int // at most, among its instructions and blocks
}

const (
	pending    = math.MaxUint32 // marks a type or node whose parts are being numbered
	moduleList = -1             // in listedBy; a function's list goes by its place in bodies, from 1
)

func newNumbering(m *ir.Module) *numbering {
	n := &numbering{m: m, emptyTuple: m.Tuple(), kindIDs: map[string]uint64{}}
	n.attributes = attributeTable{recordSet{ids: map[string]uint64{}}, recordSet{ids: map[string]uint64{}}, map[*ir.Attrs]uint64{}}
	n.typeIDs, n.metadataIDs = make([]uint32, len(m.Types)), make([]uint32, m.NumMetadataIDs())
	n.constantIDs, n.listedBy = make([]uint32, m.NumConstantIDs()), make([]int32, m.NumConstantIDs())
	return n
}

func (n *numbering) enumerateModule() {
	m := n.m
	for _, kind := range builtinKinds {
		n.enumerateKind(kind)
	}
	n.enumerateGlobals()
	n.enumerateType(m.Metadata)
	for _, named := range m.NamedMetadata {
		n.pos = named.Pos
		for _, md := range named.Operands {
			if md == nil {
				cannotEncode(named.Pos, "null in !%s", named.Name)
			}
			n.enumerateMetadata(md)
		}
	}
	for f := range m.Definitions() {
		if n.withBodies {
			n.enumerateBody(f)
		}
	}
	n.numberConstants(n.constants, uint32(len(n.globals)))
}

func (n *numbering) typeID(t *ir.Type) uint64 { return uint64(n.typeIDs[t.ID] - 1) }

func (n *numbering) constantID(v *ir.Value) uint64 { return uint64(n.constantIDs[v.ID] - 1) }

func (n *numbering) enumerateType(t *ir.Type) {
	if t != nil && n.typeIDs[t.ID] == 0 {
		n.addType(t)
	}
}

// addType numbers a type after its parts. Only a named struct may be referred to before its record.
func (n *numbering) addType(t *ir.Type) {
	switch {
	case t.Kind == ir.KindTarget, t.Kind == ir.KindToken, t.IsPointer() && t.Elem == nil:
		cannotEncode(n.pos, "the type %v", t)
	case t.Name != "":
		n.typeIDs[t.ID] = pending
	}
	n.enumerateType(t.Elem)
	for _, field := range t.Fields {
		n.enumerateType(field)
	}
	if id := n.typeIDs[t.ID]; id == 0 || id == pending {
		n.types = append(n.types, t)
		n.typeIDs[t.ID] = uint32(len(n.types))
	}
}

// enumerateGlobals numbers variables, then functions, then aliases, and then enumerates what they refer to.
func (n *numbering) enumerateGlobals() {
	var aliases []*ir.Value
	for _, g := range n.m.Globals {
		if g.Op == ir.OpAlias {
			aliases = append(aliases, &g.Value)
		} else {
			n.globals = append(n.globals, &g.Value)
		}
	}
	for _, f := range n.m.Functions {
		n.globals = append(n.globals, &f.Value)
	}
	n.globals = append(n.globals, aliases...)
	for i, g := range n.globals {
		n.constantIDs[g.ID], n.listedBy[g.ID] = uint32(i+1), moduleList
	}
	for _, g := range n.globals {
		n.pos = g.Pos
		n.enumerateType(g.Type)
		n.attributes.note(g.Attrs(), g.Pos)
		if initializer := g.Global().Initializer(); initializer != nil {
			n.enumerateConstant(initializer, &n.constants, moduleList)
		}
		if attached := g.Attachments(); len(attached) > 0 && (g.Op != ir.OpFunction || g.Global().IsDeclaration()) {
			cannotEncode(g.Pos, "!%s on @%s, which is no function definition", attached[0].Kind, g.Name)
		}
		if n.withBodies {
			n.enumerateAttachments(g)
		}
	}
}

// enumerateConstant puts a constant on the module's list or on a function's, unless it is on that list or the
// module's already.
func (n *numbering) enumerateConstant(v *ir.Value, list *[]*ir.Value, listID int32) {
	if by := n.listedBy[v.ID]; by != listID && by != moduleList {
		n.addConstant(v, list, listID)
	}
}

// addConstant lists a constant after its operands.
func (n *numbering) addConstant(v *ir.Value, list *[]*ir.Value, listID int32) {
	if v.Global() != nil {
		ir.Fail(n.pos, "@%s is used, but is not in the module", v.Name)
	}
	n.listedBy[v.ID] = listID
	n.enumerateType(v.Type)
	n.enumerateType(v.Elem)
	if !isPlainData(v) {
		for _, operand := range v.Operands() {
			n.enumerateConstant(operand, list, listID)
		}
	}
	*list = append(*list, v)
}

// numberConstants groups the constants that have no operands by type, and keeps
// the others after them and in order, so that none refers to a later one.
func (n *numbering) numberConstants(constants []*ir.Value, first uint32) {
	keys, unsorted := make([]uint64, len(constants)), slices.Clone(constants)
	for i, v := range constants {
		group := n.typeID(v.Type)
		if v.NumOperands() > 0 {
			group = math.MaxUint32
		}
		keys[i] = group<<32 | uint64(i)
	}
	slices.Sort(keys)
	for i, key := range keys {
		constants[i] = unsorted[uint32(key)]
		n.constantIDs[constants[i].ID] = first + uint32(i) + 1
	}
}

func (n *numbering) enumerateBody(f *ir.Function) {
	ids := make([]uint32, f.NumValueIDs()+f.NumBlockIDs())
	n.bodies = append(n.bodies, body{f: f, ordinals: ids[:f.NumValueIDs()], blockIDs: ids[f.NumValueIDs():]})
	b := &n.bodies[len(n.bodies)-1]
	for i, param := range f.Params {
		b.ordinals[param.ID] = uint32(i)
	}
	var results uint32
	for block := f.Entry(); block != nil; block = block.Next() {
		b.blockIDs[block.ID()] = b.blocks
		b.blocks++
		b.names++
		for v := block.First(); v != nil; v = v.Next() {
			n.enumerateInstruction(v, b)
			b.ordinals[v.ID] = results
			if v.Type != n.m.Void {
				results++
			}
			if v.Name != "" {
				b.names++
			}
		}
	}
}

func (n *numbering) enumerateInstruction(v *ir.Value, b *body) {
	if v.Op == ir.OpDebugRecord {
		cannotEncode(v.Pos, "#%v", v.RecordKind())
	}
	n.pos = v.Pos
	n.instructions++
	n.enumerateType(v.Type)
	n.enumerateType(v.Elem)
	for i := range numValueOperands(v) {
		if operand := v.Operand(i); operand.IsConstant() {
			n.enumerateConstant(operand, &b.constants, int32(len(n.bodies)))
		} else if operand.Op == ir.OpMetadata {
			n.enumerateMetadataOperand(operand.Metadata(), b)
		} else if operand.Block == nil && operand.Op != ir.OpParam {
			// It has no number, and any other in its place would give a valid shader that computes nonsense.
			ir.Fail(v.Pos, "internal error, please report it: this %v uses a value that a pass has erased", v.Op)
		}
	}
	if attrs := v.Attrs(); attrs != nil {
		n.attributes.note(attrs, v.Pos)
	}
	if location := v.Location(); location != nil {
		n.enumerateMetadata(location.Field("scope").Node)
		n.enumerateMetadata(location.Field("inlinedAt").Node)
	}
	n.enumerateAttachments(v)
}

// numValueOperands leaves out the indices that bitcode holds as plain numbers.
func numValueOperands(v *ir.Value) int {
	switch v.Op {
	case ir.OpExtractValue:
		return 1
	case ir.OpInsertValue:
		return 2
	}
	return v.NumOperands()
}
