package resource

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The only record of a constant buffer's variable names is the globals that stand for them, and dxil-cbuffer-access
// removes those. This metadata keeps the names until dxil-op-lower describes the buffer for reflection. Each node has
// the buffer's name, a value of its handle's type, and a name or null for each member:
//
//	!dxplay.members = !{!0}
//	!0 = !{!"Frame", target("dx.CBuffer", %__cblayout_Frame) poison, !"count", null, !"jitter"}
const memberNames = "dxplay.members"

const firstMemberName = 2 // the operand of such a node

// Members lists the members of a constant buffer, or of a struct in one, without the padding between them.
func Members(contents *ir.Type) []memory.Field {
	var members []memory.Field
	switch {
	case IsLayout(contents):
		for i, t := range contents.Fields[0].Fields {
			members = append(members, memory.Field{Offset: contents.Ints[1+i], Type: t})
		}
	case contents.Kind == ir.KindStruct:
		for i, t := range contents.Fields {
			if !memory.IsPadding(t) {
				members = append(members, memory.Field{Offset: contents.Offset(i), Type: t})
			}
		}
	}
	return members
}

// KeepMemberNames notes the names in one entry of !hlsl.cbs, whose first operand is a global that holds the handle.
func KeepMemberNames(entry *ir.Metadata) {
	buffer := entry.At(0).AsValue()
	m := buffer.Module()
	operands := []*ir.Metadata{m.StringMetadata(sourceName(buffer)), m.ValueMetadata(m.Poison(buffer.Elem))}
	for _, operand := range entry.Operands[1:] {
		var name *ir.Metadata
		if member := operand.AsValue(); member != nil {
			name = m.StringMetadata(sourceName(member))
		}
		operands = append(operands, name)
	}
	m.SetNamed(memberNames, append(m.Named(memberNames), m.Tuple(operands...))...)
}

// sourceName gives a global's name as HLSL spells it, without a suffix such as Clang's ".cb" or the linker's ".1".
func sourceName(global *ir.Value) string {
	name, _, _ := strings.Cut(global.Name, ".")
	return dxil.Demangle(name)
}

// A memberKey finds the entries with so many members, and a buffer's name, its type, or both.
type memberKey struct {
	count   int
	hasName bool
	name    string
	handle  *ir.Type
}

// memberKeys gives the keys for a buffer, the best first. The last is for one that a pass has given another layout.
func memberKeys(count int, name string, handle *ir.Type) [3]memberKey {
	return [...]memberKey{{count, true, name, handle}, {count, false, "", handle}, {count, true, name, nil}}
}

// keptNames holds the entries that KeepMemberNames made.
type keptNames map[memberKey][]*ir.Metadata

func loadKeptNames(m *ir.Module) keptNames {
	kept := keptNames{}
	for _, node := range m.Named(memberNames) {
		name, _ := node.At(0).AsString()
		if sample := node.At(1).AsValue(); sample != nil {
			for _, key := range memberKeys(node.Len()-firstMemberName, name, sample.Type) {
				kept[key] = append(kept[key], node)
			}
		}
	}
	return kept
}

// of returns the names that were kept for a buffer, with null for those that Clang's optimizer removed.
// It returns nil for a ConstantBuffer<T>, whose members are no globals, and where two entries fit equally well.
func (kept keptNames) of(buffer string, handle *ir.Type) []*ir.Metadata {
	for _, key := range memberKeys(len(Members(handle.Fields[0])), buffer, handle) {
		nodes := kept[key]
		if len(nodes) == 1 {
			return nodes[0].Operands[firstMemberName:]
		}
		if len(nodes) > 1 {
			break
		}
	}
	return nil
}
