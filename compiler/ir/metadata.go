package ir

import (
	"encoding/binary"
	"slices"
	"strconv"
)

// MetadataKind says what a Metadata is.
type MetadataKind uint8

// The kinds of metadata.
const (
	MetadataString  MetadataKind = iota // !"Text"
	MetadataValue                       // a Value; it follows ReplaceUses, and is nil once a global is removed
	MetadataTuple                       // !{Operands}
	MetadataSpecial                     // !Text(Fields), such as !DILocation(line: 4, scope: !5)
)

// Metadata is a string, a value or a node. A nil *Metadata is null, and the reading methods accept it.
type Metadata struct {
	Kind     MetadataKind
	Distinct bool
	ID       int32 // indexes side tables of Module.NumMetadataIDs entries
	Pos      Pos
	Text     string
	Value    *Value
	Operands []*Metadata
	Fields   []Field

	operand *Value
}

// A Field of a specialized node is either metadata (a string too) or a literal.
// The items of !DIExpression and !DIArgList are fields without a name.
type Field struct {
	Name    string
	Literal string // as written: 32, true, null, DW_ATE_signed, DIFlagPrototyped | DIFlagPublic
	Node    *Metadata
}

// NamedMetadata is a list such as !llvm.ident. Name lacks the sigil.
type NamedMetadata struct {
	Name     string
	Pos      Pos
	Operands []*Metadata
}

type metadataTables struct {
	pages    pages[Metadata]
	ids      int32
	strings  map[string]*Metadata
	tuples   map[string]*Metadata
	ofValues map[*Value][]*Metadata // several, once a value has replaced others
}

func newMetadataTables() metadataTables {
	return metadataTables{strings: map[string]*Metadata{}, tuples: map[string]*Metadata{}, ofValues: map[*Value][]*Metadata{}}
}

// NumMetadataIDs sizes tables indexed by Metadata.ID.
func (m *Module) NumMetadataIDs() int { return int(m.metadata.ids) + 1 }

// NewMetadata returns an empty tuple or specialized node for the caller to fill. It is not interned.
func (m *Module) NewMetadata(kind MetadataKind) *Metadata {
	md := m.metadata.pages.next()
	m.size += nodeSize
	m.metadata.ids++
	md.Kind = kind
	md.ID = m.metadata.ids
	return md
}

// StringMetadata returns !"text".
func (m *Module) StringMetadata(text string) *Metadata {
	md := m.metadata.strings[text]
	if md == nil {
		md = m.NewMetadata(MetadataString)
		md.Text = text
		m.metadata.strings[text] = md
	}
	return md
}

// ValueMetadata returns v as metadata.
func (m *Module) ValueMetadata(v *Value) *Metadata {
	if v.state&inMetadata != 0 {
		return m.metadata.ofValues[v][0]
	}
	md := m.NewMetadata(MetadataValue)
	md.Value = v
	m.metadata.ofValues[v] = []*Metadata{md}
	v.state |= inMetadata
	return md
}

// IntMetadata returns an i32 as metadata.
func (m *Module) IntMetadata(value int) *Metadata { return m.ValueMetadata(m.Int32(value)) }

// Tuple returns !{operands}. The same operands give the same node, so do not change it.
func (m *Module) Tuple(operands ...*Metadata) *Metadata {
	key := m.scratch[:0]
	for _, operand := range operands {
		id := int32(0)
		if operand != nil {
			id = operand.ID
		}
		key = binary.AppendUvarint(key, uint64(id))
	}
	m.scratch = key
	md := m.metadata.tuples[string(key)]
	if md == nil {
		md = m.NewMetadata(MetadataTuple)
		md.Operands = slices.Clone(operands)
		m.metadata.tuples[string(key)] = md
	}
	return md
}

// MetadataOperand returns md as an operand of a call or a debug record.
func (m *Module) MetadataOperand(md *Metadata) *Value {
	if md.operand == nil {
		md.operand = m.newValue(OpMetadata, m.Metadata, 0)
		md.operand.writeDetail().metadata = md
	}
	return md.operand
}

// InMetadata reports whether metadata may refer to v.
func (v *Value) InMetadata() bool { return v.state&inMetadata != 0 }

// redirectMetadata makes the metadata that refers to from refer to to, which may be nil.
func (m *Module) redirectMetadata(from, to *Value) {
	if from.state&inMetadata == 0 {
		return
	}
	wrappers := m.metadata.ofValues[from]
	delete(m.metadata.ofValues, from)
	from.state &^= inMetadata
	for _, md := range wrappers {
		md.Value = to
	}
	if to != nil {
		m.metadata.ofValues[to] = append(m.metadata.ofValues[to], wrappers...)
		to.state |= inMetadata
	}
}

// Named returns the operands of the named metadata, if there is any.
func (m *Module) Named(name string) []*Metadata {
	for _, named := range m.NamedMetadata {
		if named.Name == name {
			return named.Operands
		}
	}
	return nil
}

// SetNamed replaces or adds named metadata. With no operands it removes it.
func (m *Module) SetNamed(name string, operands ...*Metadata) {
	i := slices.IndexFunc(m.NamedMetadata, func(named *NamedMetadata) bool { return named.Name == name })
	switch {
	case i >= 0 && len(operands) == 0:
		m.NamedMetadata = slices.Delete(m.NamedMetadata, i, i+1)
	case i >= 0:
		m.NamedMetadata[i].Operands = operands
	case len(operands) > 0:
		m.NamedMetadata = append(m.NamedMetadata, &NamedMetadata{Name: name, Operands: operands})
	}
}

// Flag returns the value of the module flag with that key, or nil.
func (m *Module) Flag(key string) *Metadata {
	for _, flag := range m.Named("llvm.module.flags") {
		if text, ok := flag.At(1).AsString(); ok && text == key {
			return flag.At(2)
		}
	}
	return nil
}

// SetFlag gives a module flag an i32 value. Modules that are linked must agree on it.
func (m *Module) SetFlag(key string, value int) {
	const mustAgree = 1
	flags := slices.DeleteFunc(slices.Clone(m.Named("llvm.module.flags")), func(flag *Metadata) bool {
		text, _ := flag.At(1).AsString()
		return text == key
	})
	m.SetNamed("llvm.module.flags", append(flags, m.Tuple(m.IntMetadata(mustAgree), m.StringMetadata(key), m.IntMetadata(value)))...)
}

// Len counts a tuple's operands.
func (md *Metadata) Len() int {
	if md == nil {
		return 0
	}
	return len(md.Operands)
}

// At returns a tuple's operand i, or nil if there is none.
func (md *Metadata) At(i int) *Metadata {
	if i >= md.Len() {
		return nil
	}
	return md.Operands[i]
}

// AsValue returns the value that md holds, or nil.
func (md *Metadata) AsValue() *Value {
	if md == nil {
		return nil
	}
	return md.Value
}

// AsInt returns the integer constant that md holds, sign-extended.
func (md *Metadata) AsInt() (int64, bool) {
	if v := md.AsValue(); v != nil && v.Op == OpInt {
		return v.Int(), true
	}
	return 0, false
}

// AsString returns the string that md holds.
func (md *Metadata) AsString() (string, bool) {
	if md == nil || md.Kind != MetadataString {
		return "", false
	}
	return md.Text, true
}

// Is reports whether md is a specialized node of that class, such as "DILocation".
func (md *Metadata) Is(class string) bool {
	return md != nil && md.Kind == MetadataSpecial && md.Text == class
}

// Field returns a specialized node's field, or the zero Field if it has none of that name.
func (md *Metadata) Field(name string) Field {
	if md != nil {
		for _, field := range md.Fields {
			if field.Name == name {
				return field
			}
		}
	}
	return Field{}
}

// Int returns the field's literal as a number, or 0 if it is none. A number past the range of int64 wraps.
func (f Field) Int() int64 {
	if n, err := strconv.ParseUint(f.Literal, 10, 64); err == nil {
		return int64(n)
	}
	n, _ := strconv.ParseInt(f.Literal, 10, 64)
	return n
}
