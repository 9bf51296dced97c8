package container

import (
	"fmt"
	"slices"
)

// RDAT is a container of its own. We call its parts sections, and a sectionType says what one holds:
// strings, lists of indices, raw bytes, or a table of records that all have one size.
type sectionType uint32

const (
	stringSection sectionType = iota + 1
	indexSection
	resourceTable
	functionTable
	byteSection
	subobjectTable
	nodeIDTable
	ioAttributeTable
	nodeAttributeTable
	nodeIOTable
	nodeTable
	_
	elementTable
	firstEntryTable
	sectionTypes = firstEntryTable + sectionType(len(entryStages))
)

const sectionNames enum = `1=Strings Indices Resources Functions Bytes Subobjects NodeIDs NodeIOAttributes
	NodeAttributes NodeIOs Nodes 13=SignatureElements VertexEntries PixelEntries HullEntries DomainEntries
	GeometryEntries ComputeEntries MeshEntries AmplificationEntries`

const rdatVersion uint32 = 0x10

const (
	rdatHeaderSize  = 8
	tableHeaderSize = 8
)

type section struct {
	data          []byte // without headers
	count, stride int    // of a table's records
	offset        int    // of data in the file, when reading
	shared        map[string]uint32
}

// rdatTables is what the records of one part have in common.
type rdatTables struct {
	sections      [sectionTypes]section
	longFunctions bool // function records have the fields of validator 1.8

	// When reading:
	strings    stringPool
	indexWords []uint32
	imports    map[uint32]bool // the string offsets of dependencies
	budget     int
}

func (t sectionType) isTable() bool { return t.rowWalk() != nil }

// rowWalks has a walk over one record of each table, apart from those of entry points.
var rowWalks = map[sectionType]func(*rdat){
	resourceTable:      onNewRecord((*Resource).walk),
	functionTable:      onNewRecord((*Function).walk),
	subobjectTable:     onNewRecord((*Subobject).walk),
	nodeIDTable:        onNewRecord((*NodeAttribute).walkID),
	ioAttributeTable:   onNewRecord((*NodeAttribute).walkOfIO),
	nodeAttributeTable: onNewRecord((*NodeAttribute).walkOfNode),
	nodeIOTable:        onNewRecord((*NodeIO).walk),
	nodeTable:          onNewRecord((*Node).walk),
	elementTable:       onNewRecord((*Element).walkInLibrary),
}

// rowWalk returns a walk over one of the table's records, or nil if t is not a table that we know.
func (t sectionType) rowWalk() func(*rdat) {
	if t >= firstEntryTable && t < sectionTypes {
		return onNewRecord(entryWalk(entryStages[t-firstEntryTable]))
	}
	return rowWalks[t]
}

// onNewRecord binds a walk to a blank record, for describing one whose contents nobody needs.
func onNewRecord[T any](walk func(*T, *rdat)) func(*rdat) { return func(r *rdat) { walk(new(T), r) } }

// writeSections writes those that are not empty, in DXC's order.
func (r *rdat) writeSections() {
	order := []sectionType{stringSection, resourceTable, functionTable, indexSection, byteSection,
		subobjectTable, nodeIDTable, nodeAttributeTable, ioAttributeTable}
	for t := nodeIOTable; t < sectionTypes; t++ {
		order = append(order, t)
	}
	order = slices.DeleteFunc(order, func(t sectionType) bool { return len(r.sections[t].data) == 0 })

	body := &codec{writing: true}
	offsets := make([]uint32, len(order))
	for i, t := range order {
		offsets[i] = uint32(rdatHeaderSize + 4*len(order) + body.pos)
		s := &r.sections[t]
		size := aligned(len(s.data))
		if t.isTable() {
			size, s.count = size+tableHeaderSize, len(s.data)/s.stride
		}
		s.walkHeader(body, &t, size)
		body.put(s.data)
		body.align()
	}
	r.walkHeader(offsets)
	r.put(body.data)
}

func (r *rdat) walkHeader(offsets []uint32) []uint32 {
	c := r.codec
	if version := derived(c, "Version", rdatVersion, hex); version != rdatVersion {
		c.failAt(0, "runtime data version %#x is not %#x", version, rdatVersion)
	}
	list(c, &offsets, c.count("Section count", len(offsets)), 4, func(_ int, at *uint32) { number(c, "Section offset", at) })
	return offsets
}

// walkHeader visits what precedes the section's data, and returns the size of that data.
func (s *section) walkHeader(c *codec, t *sectionType, size int) int {
	formatted(c, "Type", t, sectionNames)
	size = c.count("Size", size)
	if !t.isTable() {
		return size
	}
	s.count, s.stride = c.count("Record count", s.count), c.count("Record size", s.stride)
	size -= tableHeaderSize
	if size < 0 || s.count > 0 && (s.stride < 4 || s.count > size/s.stride) {
		c.failAt(c.pos-tableHeaderSize, "%d records of %d bytes do not make a table of %d", s.count, s.stride, size)
	}
	return size
}

// readSections finds every section before it describes any, since records refer forward.
func (r *rdat) readSections() {
	offsets := r.walkHeader(nil)
	ahead := r.on(r.lookAhead(r.pos))
	for _, offset := range offsets {
		ahead.seek(offset)
		ahead.loadSection()
	}
	r.longFunctions = r.sections[functionTable].stride > oldFunctionSize
	r.budget = 1<<16 + 4*len(r.data)
	for i := 0; r.describing && r.err == nil && i < len(offsets); i++ {
		r.seek(offsets[i])
		r.describeSection()
	}
	if ahead.err != nil {
		r.err = ahead.err
	}
}

// loadSection reads the section at the current position into r.sections. One of an unknown type is skipped.
func (r *rdat) loadSection() {
	var t sectionType
	var s section
	size := s.walkHeader(r.codec, &t, 0)
	start := r.pos
	s.data, s.offset = r.take("a section", size), r.base+start
	if r.err != nil || t >= sectionTypes {
		return
	}
	r.sections[t], r.pos = s, start
	switch t {
	case stringSection:
		var table []string
		r.stringTable("the strings", &table, size)
		r.strings = *poolOf(table)
	case indexSection:
		r.words("the indices", &r.indexWords, size/4)
	}
	r.pos = start + size
}

func (r *rdat) describeSection() {
	var t sectionType
	var s section
	r.group("Section", func() {
		size := s.walkHeader(r.codec, &t, 0)
		if !r.fits("a section", size, 1) {
			return
		}
		switch walk := t.rowWalk(); {
		case t == stringSection:
			r.stringTable("Strings", new([]string), size)
		case t == indexSection:
			r.describeLists(r.pos + size)
		case walk == nil:
			r.blob("Data", new([]byte), size)
		default:
			for i := 0; i < s.count && r.err == nil; i++ {
				row := r.on(r.codec)
				r.record(fmt.Sprint("Record ", i), s.stride, func() { walk(row) })
				r.note(func() string { return printable(fmt.Sprintf("%.200s", row.title)) })
			}
		}
	})
	r.note(func() string { return sectionNames.show(uint64(t)) })
}

// describeLists describes the index section, in which each list is a count and that many words.
func (r *rdat) describeLists(end int) {
	for start := r.pos; r.pos+4 <= end && r.err == nil; {
		var words []uint32
		r.group(fmt.Sprint("List at ", (r.pos-start)/4), func() {
			count := r.count("Count", 0)
			r.words("Words", &words, min(count, (end-r.pos)/4))
		})
		r.note(func() string { return abridged(words, "%d") })
	}
}
