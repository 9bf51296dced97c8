package bitstream

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
)

// Limits far above what any compiler writes. They keep the work linear in the size of the file.
const (
	maxInheritingBlocks = 32
	maxAbbrevs          = 1024
	maxAbbrevOperands   = 64
	maxDepth            = 16
	maxOperands         = 1 << 24 // of all records together, since one may take a single bit, or none
)

// Error is a fault in a stream.
type Error struct {
	Offset int // in bytes, from the start of the stream
	Msg    string
}

func (e *Error) Error() string { return fmt.Sprintf("bitcode offset %#x: %s", e.Offset, e.Msg) }

// Kind is the kind of an Entry.
type Kind uint8

// The kinds of entry.
const (
	Record Kind = iota
	BlockStart
	BlockEnd
	Definition
)

// Entry is one item of a stream.
type Entry struct {
	Kind   Kind
	Bit    int64    // where it starts
	Code   uint32   // a record's code, or the ID of a block that starts
	Ops    []uint64 // a record's numbers
	Blob   []byte   // a record's trailing bytes, if its abbreviation has them
	Abbrev Abbrev   // what a Definition defines, or what a record used
}

// Reader walks a stream entry by entry.
type Reader struct {
	data []byte
	bit  int64
	err  error

	readScope
	outer     []readScope
	inherited [maxInheritingBlocks][]Abbrev
	selected  uint64 // the block that the info block is describing
	entry     Entry
	operands  uint64 // read so far
}

type readScope struct {
	scope
	end int64 // the bit after the block, by its length word
}

// NewReader reads data, starting at a byte offset that is outside every block.
func NewReader(data []byte, offset int) *Reader {
	top := readScope{scope{math.MaxUint32, topLevelIDWidth, nil}, int64(len(data)) * 8}
	return &Reader{data: data, bit: int64(offset) * 8, readScope: top}
}

// Fork returns a reader that goes on from the same place, independently.
func (r *Reader) Fork() *Reader {
	fork := *r
	fork.entry = Entry{}
	fork.outer = slices.Clone(r.outer)
	fork.abbrevs = slices.Clip(r.abbrevs)
	for i := range fork.outer {
		fork.outer[i].abbrevs = slices.Clip(fork.outer[i].abbrevs)
	}
	for i, list := range fork.inherited {
		fork.inherited[i] = slices.Clip(list)
	}
	return &fork
}

// Bit returns the position of the next entry.
func (r *Reader) Bit() int64 { return r.bit }

// Remaining returns how many bits of the current block are in the data and unread.
func (r *Reader) Remaining() int64 { return min(r.end, int64(len(r.data))*8) - r.bit }

func (r *Reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = &Error{int(r.entry.Bit / 8), fmt.Sprintf(format, args...)}
	}
}

func (r *Reader) failTruncated() { r.fail("the bitcode is cut short after %d bytes", len(r.data)) }

// get reads at most 32 bits. Past the end it fails and gives zeros, which end every loop.
func (r *Reader) get(width uint) uint64 {
	at, shift := r.bit>>3, uint(r.bit&7)
	r.bit += int64(width)
	if at+8 <= int64(len(r.data)) {
		return binary.LittleEndian.Uint64(r.data[at:]) >> shift & (1<<(width&63) - 1)
	}
	if r.bit > int64(len(r.data))*8 {
		r.failTruncated()
		return 0
	}
	var word [8]byte
	copy(word[:], r.data[at:])
	return binary.LittleEndian.Uint64(word[:]) >> shift & (1<<width - 1)
}

func (r *Reader) getVBR(width uint) uint64 {
	more := uint64(1) << ((width - 1) & 63)
	var v uint64
	for shift := uint(0); shift < 64; shift += width - 1 {
		chunk := r.get(width)
		v |= chunk & (more - 1) << shift
		if chunk < more {
			return v
		}
	}
	r.fail("a number has more than 64 bits")
	return 0
}

// Numbers decodes count variable-width numbers that are packed in data.
func Numbers(data []byte, width uint, count uint64) (numbers []uint64, ok bool) {
	r := NewReader(data, 0)
	r.getAll(VBR(int(width)), count)
	return r.entry.Ops, r.err == nil
}

func (r *Reader) alignToWord() { r.bit = (r.bit + 31) &^ 31 }

// Next returns the next entry, which is valid until the call after.
// It returns io.EOF at the end of the data, if no block is open. Other errors are of type *Error.
func (r *Reader) Next() (*Entry, error) {
	e := &r.entry
	if r.err != nil {
		return nil, r.err
	}
	if len(r.outer) == 0 && r.Remaining() <= 0 {
		return nil, io.EOF
	}
	e.Kind, e.Bit, e.Ops, e.Blob, e.Abbrev = Record, r.bit, e.Ops[:0], nil, nil
	switch id := r.get(r.idWidth); {
	case id == idEnterBlock:
		r.enter()
	case len(r.outer) == 0:
		r.fail("expected the start of a block")
	case id == idEndBlock:
		r.leave()
	case id == idDefineAbbrev:
		r.define()
	default:
		r.record(id)
	}
	if r.bit > int64(len(r.data))*8 {
		r.failTruncated()
	} else if r.bit > r.end {
		r.fail("an entry runs past the end of its block")
	}
	if r.err != nil {
		return nil, r.err
	}
	return e, nil
}

// Skip leaves the current block, without reading the rest of it.
func (r *Reader) Skip() error {
	if r.end > int64(len(r.data))*8 {
		r.failTruncated()
		return r.err
	}
	r.bit = r.end
	r.pop()
	return nil
}

func (r *Reader) pop() { r.readScope, r.outer = r.outer[len(r.outer)-1], r.outer[:len(r.outer)-1] }

// enter reads the header of a block: its ID, the width of its abbreviation IDs, and its length in words.
func (r *Reader) enter() {
	block, idWidth := r.getVBR(8), r.getVBR(4)
	r.alignToWord()
	words := int64(r.get(32))
	end := r.bit + words*32
	switch {
	case idWidth < 2 || idWidth > 32:
		r.fail("a block's abbreviation IDs are %d bits wide", idWidth)
	case len(r.outer) == maxDepth:
		r.fail("blocks are nested more than %d deep", maxDepth)
	case len(r.outer) > 0 && end > r.end:
		r.fail("a block is longer than the block around it")
	}
	r.entry.Kind, r.entry.Code = BlockStart, uint32(min(block, math.MaxInt32))
	r.outer = append(r.outer, r.readScope)
	r.readScope = readScope{scope{r.entry.Code, uint(idWidth), nil}, end}
	if block == InfoBlock {
		r.inherited, r.selected = [maxInheritingBlocks][]Abbrev{}, math.MaxUint64
	} else if block < maxInheritingBlocks {
		r.abbrevs = slices.Clip(r.inherited[block])
	}
}

func (r *Reader) leave() {
	r.entry.Kind = BlockEnd
	r.alignToWord()
	if r.bit != r.end {
		r.fail("a block's end is %d bytes from where its length says", (r.end-r.bit)/8)
	}
	r.pop()
}

// define reads an abbreviation. In the info block it is for the selected kind of block, and elsewhere for the
// current one.
func (r *Reader) define() {
	count := r.getVBR(5)
	if count == 0 || count > maxAbbrevOperands {
		r.fail("an abbreviation has %d operands", count)
		return
	}
	a := make(Abbrev, count)
	for i := range a {
		a[i] = r.getOperand()
	}
	if !a.wellFormed() {
		r.fail("a malformed abbreviation: %v", a)
	}
	r.entry.Kind, r.entry.Abbrev = Definition, a
	list := &r.abbrevs
	if r.block == InfoBlock {
		if r.selected >= maxInheritingBlocks {
			return
		}
		list = &r.inherited[r.selected]
	}
	*list = append(*list, a)
	if len(*list) > maxAbbrevs {
		r.fail("a block has more than %d abbreviations", maxAbbrevs)
	}
}

func (r *Reader) getOperand() Operand {
	if r.get(1) == 1 {
		return Literal(r.getVBR(8))
	}
	op := Operand{encoding: encoding(r.get(3))}
	switch op.encoding {
	case array, char6, blob:
		return op
	case fixed, vbr:
		op.value = r.getVBR(5)
		if op.value == 0 {
			return Literal(0)
		}
		if op.value <= 32 && op != VBR(1) {
			return op
		}
	}
	r.fail("an abbreviation has an operand of encoding %d and width %d", op.encoding, op.value)
	return Literal(0)
}

// wellFormed reports whether an array or blob, if any, comes last but not first, and array elements take room.
func (a Abbrev) wellFormed() bool {
	for i, op := range a {
		switch op.encoding {
		case array:
			return i > 0 && i == len(a)-2 && slices.Contains([]encoding{fixed, vbr, char6}, a[i+1].encoding)
		case blob:
			return i > 0 && i == len(a)-1
		}
	}
	return true
}

func (r *Reader) record(id uint64) {
	e := &r.entry
	switch {
	case id == idUnabbreviated:
		e.Code = uint32(r.getVBR(6))
		r.getAll(VBR(6), r.getVBR(6))
	case id-firstAbbrevID < uint64(len(r.abbrevs)):
		e.Abbrev = r.abbrevs[id-firstAbbrevID]
		r.expand(e.Abbrev)
	default:
		r.fail("a record uses abbreviation %d, which is not defined", id)
	}
	if r.block == InfoBlock && e.Code == codeSelectBlock && len(e.Ops) > 0 {
		r.selected = e.Ops[0]
	}
}

// expand reads a record that is laid out as a says.
func (r *Reader) expand(a Abbrev) {
	e := &r.entry
	r.countOperands(uint64(len(a)))
	e.Code = uint32(r.getScalar(a[0]))
	for _, op := range a[1:] {
		switch op.encoding {
		case array:
			r.getAll(a[len(a)-1], r.getVBR(6))
			return
		case blob:
			r.getBlob()
		default:
			e.Ops = append(e.Ops, r.getScalar(op))
		}
	}
}

func (r *Reader) getScalar(op Operand) uint64 {
	switch op.encoding {
	case literal:
		return op.value
	case fixed:
		return r.get(uint(op.value))
	case vbr:
		return r.getVBR(uint(op.value))
	}
	return uint64(char6Alphabet[r.get(6)])
}

// holds fails unless the block has room for count items of a size in bits.
func (r *Reader) holds(count uint64, size int64) bool {
	switch {
	case count <= uint64(max(r.Remaining(), 0)/size):
		return true
	case r.end > int64(len(r.data))*8:
		r.failTruncated()
	default:
		r.fail("a record claims %d items, more than its block holds", count)
	}
	return false
}

func (r *Reader) countOperands(count uint64) {
	r.operands += count
	if r.operands > maxOperands {
		r.fail("the records together have more operands than the limit of %d", maxOperands)
	}
}

func (r *Reader) getAll(op Operand, count uint64) {
	if !r.holds(count, 1) {
		return
	}
	r.countOperands(count)
	for ; count > 0 && r.err == nil; count-- {
		r.entry.Ops = append(r.entry.Ops, r.getScalar(op))
	}
}

func (r *Reader) getBlob() {
	size := r.getVBR(6)
	r.alignToWord()
	if r.Remaining() < 0 {
		r.failTruncated()
	} else if r.holds(size, 8) {
		r.entry.Blob = r.data[r.bit/8:][:size]
		r.bit += int64(size) * 8
		r.alignToWord()
	}
}
