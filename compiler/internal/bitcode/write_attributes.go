package bitcode

import (
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/ir"
)

// attributeTable holds the distinct attribute groups, and the distinct lists of them.
type attributeTable struct {
	groups, lists recordSet
	ids           map[*ir.Attrs]uint64 // the number of the list, or 0 for no attributes
}

// recordSet numbers distinct records from 1.
type recordSet struct {
	records [][]uint64
	ids     map[string]uint64
	key     []byte
}

func (s *recordSet) intern(record []uint64) uint64 {
	s.key = s.key[:0]
	for _, op := range record {
		s.key = binary.AppendUvarint(s.key, op)
	}
	id := s.ids[string(s.key)]
	if id == 0 {
		s.records = append(s.records, slices.Clone(record))
		id = uint64(len(s.records))
		s.ids[string(s.key)] = id
	}
	return id
}

func (t *attributeTable) note(attrs *ir.Attrs, pos ir.Pos) {
	if _, known := t.ids[attrs]; known || attrs == nil {
		return
	}
	list := t.appendGroup(nil, ofResult, attrs.Result, pos)
	for i, set := range attrs.Params {
		list = t.appendGroup(list, uint64(i+1), set, pos)
	}
	list = t.appendGroup(list, ofFunction, attrs.Function, pos)
	t.ids[attrs] = 0
	if len(list) > 0 {
		t.ids[attrs] = t.lists.intern(list)
	}
}

func (t *attributeTable) appendGroup(list []uint64, target uint64, set ir.AttrSet, pos ir.Pos) []uint64 {
	if len(set) == 0 {
		return list
	}
	group := append(make([]uint64, 0, 32), target)
	for _, a := range set {
		group = appendAttribute(group, a, pos)
	}
	return append(list, t.groups.intern(group))
}

// appendAttribute leaves out the type of byval and sret, which is the pointee.
func appendAttribute(group []uint64, a ir.Attr, pos ir.Pos) []uint64 {
	if a.Quoted {
		if a.Value == "" {
			return appendText(append(group, attrKey), a.Key+"\x00")
		}
		return appendText(append(group, attrKeyValue), a.Key+"\x00"+a.Value+"\x00")
	}
	code := keywordCode(attributeNames[:lastOldAttribute+1], a.Key)
	if code == 0 {
		cannotEncode(pos, "the attribute %s", a.Key)
	}
	if a.Value == "" {
		return append(group, attrPlain, code)
	}
	n, err := strconv.ParseUint(a.Value, 10, 64)
	if err != nil {
		cannotEncode(pos, "the attribute %s(%s)", a.Key, a.Value)
	}
	return append(group, attrInt, code, n)
}

func (w *writer) attributeBlocks() {
	if len(w.attributes.lists.records) == 0 {
		return
	}
	w.out.Enter(blockAttributeGroups, 3)
	for i, group := range w.attributes.groups.records {
		w.add(uint64(i + 1))
		w.record(attributeGroup, group...)
	}
	w.out.End()
	w.out.Enter(blockAttributeLists, 3)
	for _, list := range w.attributes.lists.records {
		w.record(attributeList, list...)
	}
	w.out.End()
}
