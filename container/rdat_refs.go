package container

import (
	"encoding/binary"
	"fmt"
)

// RDAT's records refer to strings, lists of words, bytes and other records by
// where they are in a section. The visitors here follow a reference when
// reading, and share or add its target when writing.

const (
	nullRef  uint32 = 0xffffffff
	nullable enum   = "0xffffffff=none"
)

// An emptyList is how a list of nothing is written.
type emptyList bool

const (
	nullIfEmpty emptyList = true
	keepEmpty   emptyList = false
)

// An rdat is a codec within an RDAT part.
type rdat struct {
	*codec
	*rdatTables
	title string // sums up the record being described
}

// on returns a codec for the same part that works on other bytes, such as those of one record.
func (r *rdat) on(c *codec) *rdat { return &rdat{codec: c, rdatTables: r.rdatTables} }

// share returns the offset of item in the section, adding it if it is new.
func (s *section) share(item []byte) uint32 {
	if s.shared == nil {
		s.shared = map[string]uint32{}
	}
	offset, ok := s.shared[string(item)]
	if !ok {
		offset = uint32(len(s.data))
		s.data = append(s.data, item...)
		s.shared[string(item)] = offset
	}
	return offset
}

// intern returns the offset of s in the string section, adding it if it is new.
func (r *rdat) intern(s string) uint32 { return r.sections[stringSection].share(append([]byte(s), 0)) }

// charge counts n references as followed, and reports whether reading may go on. Records are shared, so without a
// budget a small part could expand into a huge RuntimeData.
func (r *rdat) charge(n int) bool {
	r.budget -= n
	if r.budget < 0 {
		r.failAt(r.pos, "the records refer to each other far more than a library's do")
	}
	return r.err == nil
}

func (r *rdat) string(name string, s *string) {
	if r.writing {
		derived(r.codec, name, r.intern(*s), nil)
		return
	}
	offset := derived(r.codec, name, nullRef, nil)
	*s = r.strings.at(r.codec, r.pos-4, offset)
	r.note(func() string { return fmt.Sprintf("%.200q", *s) })
}

// indices visits a reference to a count and that many words.
func (r *rdat) indices(name string, v *[]uint32, empty emptyList) {
	at := nullRef
	if r.writing && (len(*v) > 0 || empty == keepEmpty) {
		item := binary.LittleEndian.AppendUint32(nil, uint32(len(*v)))
		for _, word := range *v {
			item = binary.LittleEndian.AppendUint32(item, word)
		}
		at = r.sections[indexSection].share(item) / 4
	}
	formatted(r.codec, name, &at, nullable)
	if r.writing || at == nullRef {
		return
	}
	if size := uint64(len(r.indexWords)); uint64(at) >= size || uint64(r.indexWords[at]) >= size-uint64(at) {
		r.failAt(r.pos-4, "the list at index %d runs outside the index table, which has %d words", at, size)
		return
	}
	end := at + 1 + r.indexWords[at]
	*v = r.indexWords[at+1 : end : end]
	r.note(func() string { return abridged(*v, "%d") })
}

// stringList visits a reference to a list of strings, and returns the offsets that it read.
func (r *rdat) stringList(name string, v *[]string, empty emptyList) (offsets []uint32) {
	if r.writing {
		for _, s := range *v {
			offsets = append(offsets, r.intern(s))
		}
	}
	r.indices(name, &offsets, empty)
	if r.writing || !r.charge(len(offsets)) {
		return nil
	}
	for _, offset := range offsets {
		*v = append(*v, r.strings.at(r.codec, r.pos-4, offset))
	}
	return offsets
}

func (r *rdat) bytes(name string, v *[]byte) {
	raw, offset := &r.sections[byteSection], uint32(0)
	if r.writing && len(*v) > 0 {
		offset = raw.share(*v)
	}
	number(r.codec, name+" offset", &offset)
	end := uint64(offset) + uint64(r.count(name+" size", len(*v)))
	if end > uint64(len(raw.data)) {
		r.failAt(r.pos-8, "bytes %d to %d are outside their section of %d", offset, end, len(raw.data))
	} else if !r.writing && end > uint64(offset) {
		*v = raw.data[offset:end:end]
	}
}

// addRow writes v as a record and returns its index.
func addRow[T any](r *rdat, table sectionType, v *T, walk func(*T, *rdat)) uint32 {
	row := r.on(&codec{writing: true})
	walk(v, row)
	s := &r.sections[table]
	s.stride = len(row.data)
	return s.share(row.data) / uint32(s.stride)
}

// readRow follows the reference just read. Each record is described in its own table, and not again.
func readRow[T any](r *rdat, table sectionType, index uint32, v *T, walk func(*T, *rdat)) {
	s := &r.sections[table]
	if int64(index) >= int64(s.count) {
		r.failAt(r.pos-4, "record %d is outside %s, which has %d", index, sectionNames.show(uint64(table)), s.count)
	}
	if !r.charge(1) || r.describing {
		return
	}
	start := int(index) * s.stride
	row := r.on(&codec{data: s.data[start : start+s.stride], base: s.offset + start, within: "its record"})
	walk(v, row)
	r.err = row.err
}

// rows visits a whole table.
func rows[T any](r *rdat, table sectionType, items *[]T, walk func(*T, *rdat)) {
	if r.writing {
		for i := range *items {
			addRow(r, table, &(*items)[i], walk)
		}
		return
	}
	for i := 0; i < r.sections[table].count && r.err == nil; i++ {
		*items = append(*items, *new(T))
		readRow(r, table, uint32(i), &(*items)[i], walk)
	}
}

// reference visits the index of a record.
func reference[T any](r *rdat, name string, table sectionType, v *T, walk func(*T, *rdat)) {
	if r.writing {
		derived(r.codec, name, addRow(r, table, v, walk), nil)
	} else {
		readRow(r, table, derived(r.codec, name, nullRef, nil), v, walk)
	}
}

// optional is reference for a record that may be absent.
func optional[T any](r *rdat, name string, table sectionType, v **T, walk func(*T, *rdat)) {
	if r.writing && *v != nil {
		reference(r, name, table, *v, walk)
	} else if index := derived(r.codec, name, nullRef, nullable); index != nullRef {
		*v = new(T)
		readRow(r, table, index, *v, walk)
	}
}

// references visits a reference to a list of records.
func references[T any](r *rdat, name string, table sectionType, items *[]T, walk func(*T, *rdat)) {
	var indices []uint32
	if r.writing {
		for i := range *items {
			indices = append(indices, addRow(r, table, &(*items)[i], walk))
		}
	}
	r.indices(name, &indices, keepEmpty)
	for i := 0; !r.writing && r.err == nil && i < len(indices); i++ {
		*items = append(*items, *new(T))
		readRow(r, table, indices[i], &(*items)[i], walk)
	}
}
