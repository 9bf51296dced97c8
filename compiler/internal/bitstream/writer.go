package bitstream

import (
	"encoding/binary"
	"slices"
)

// AbbrevID names an abbreviation within a block.
type AbbrevID uint32

// Unabbreviated stores a record as plain variable-width numbers.
const Unabbreviated AbbrevID = idUnabbreviated

// Writer builds a bitstream in memory.
type Writer struct {
	out     []byte
	pending uint64 // bits not yet in out, from bit 0
	count   uint   // how many are pending; always below 32

	scope
	outer     []openBlock
	inherited [maxInheritingBlocks][]Abbrev
	selected  int // the block that the info block is describing
}

// scope is what a block's entries are coded against.
type scope struct {
	block   uint32
	idWidth uint
	abbrevs []Abbrev
}

type openBlock struct {
	parent scope
	body   int // the offset that follows the block's length word
}

// NewWriter starts a stream with the four bytes of magic and room for about size bytes.
func NewWriter(magic string, size int) *Writer {
	return &Writer{out: append(make([]byte, 0, size), magic...), scope: scope{idWidth: topLevelIDWidth}}
}

// Bytes returns the stream. Every block must have ended.
func (w *Writer) Bytes() []byte { return w.out }

// put appends v, which must fit in width bits, at most 32.
func (w *Writer) put(v uint64, width uint) {
	w.pending |= v << (w.count & 63)
	w.count += width
	if w.count >= 32 {
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))
		w.pending >>= 32
		w.count -= 32
	}
}

func (w *Writer) putVBR(v uint64, width uint) {
	more := uint64(1) << ((width - 1) & 63)
	for ; v >= more; v >>= (width - 1) & 63 {
		w.put(v&(more-1)|more, width)
	}
	w.put(v, width)
}

func (w *Writer) alignToWord() { w.put(0, -w.count%32) }

// Enter starts a block whose abbreviation IDs take idWidth bits.
func (w *Writer) Enter(block uint32, idWidth uint) {
	w.put(idEnterBlock, w.idWidth)
	w.putVBR(uint64(block), 8)
	w.putVBR(uint64(idWidth), 4)
	w.alignToWord()
	w.put(0, 32)
	w.outer = append(w.outer, openBlock{w.scope, len(w.out)})
	w.scope = scope{block, idWidth, slices.Clip(w.inherited[block])}
	w.selected = -1
}

// End ends the innermost block, and fills in its length.
func (w *Writer) End() {
	w.put(idEndBlock, w.idWidth)
	w.alignToWord()
	open := w.outer[len(w.outer)-1]
	binary.LittleEndian.PutUint32(w.out[open.body-4:], uint32((len(w.out)-open.body)/4))
	w.scope, w.outer = open.parent, w.outer[:len(w.outer)-1]
}

// Define adds an abbreviation to the current block.
func (w *Writer) Define(a ...Operand) AbbrevID {
	return w.define(&w.abbrevs, a)
}

// DefineFor adds an abbreviation to every later block of one kind. The current block must be the info block.
func (w *Writer) DefineFor(block uint32, a ...Operand) AbbrevID {
	if w.selected != int(block) {
		w.selected = int(block)
		w.Record(Unabbreviated, codeSelectBlock, uint64(block))
	}
	return w.define(&w.inherited[block], a)
}

func (w *Writer) define(list *[]Abbrev, a Abbrev) AbbrevID {
	w.put(idDefineAbbrev, w.idWidth)
	w.putVBR(uint64(len(a)), 5)
	for _, op := range a {
		if op.encoding == literal {
			w.put(1, 1)
			w.putVBR(op.value, 8)
			continue
		}
		w.put(uint64(op.encoding)<<1, 4)
		if op.encoding <= vbr {
			w.putVBR(op.value, 5)
		}
	}
	*list = append(*list, a)
	return AbbrevID(firstAbbrevID + len(*list) - 1)
}

// Record appends a record. It is abbreviated by id if it fits that abbreviation,
// which must start with a literal, and is stored plainly if not.
func (w *Writer) Record(id AbbrevID, code uint32, ops ...uint64) {
	if id != Unabbreviated && w.abbreviate(id, code, ops) {
		return
	}
	w.put(idUnabbreviated, w.idWidth)
	w.putVBR(uint64(code), 6)
	w.putVBR(uint64(len(ops)), 6)
	for _, v := range ops {
		w.putVBR(v, 6)
	}
}

// abbreviate reports false, and writes nothing, if the record does not fit.
func (w *Writer) abbreviate(id AbbrevID, code uint32, ops []uint64) bool {
	a := w.abbrevs[id-firstAbbrevID]
	scalars := a[1:]
	hasArray := len(a) > 2 && a[len(a)-2].encoding == array
	if hasArray {
		scalars = a[1 : len(a)-2]
	}
	if a[0].value != uint64(code) || len(ops) < len(scalars) || len(ops) > len(scalars) && !hasArray {
		return false
	}
	size, pending, count := len(w.out), w.pending, w.count
	w.put(uint64(id), w.idWidth)
	fits := w.putAll(scalars, 1, ops[:len(scalars)])
	if hasArray {
		w.putVBR(uint64(len(ops)-len(scalars)), 6)
		fits = fits && w.putAll(a[len(a)-1:], 0, ops[len(scalars):])
	}
	if !fits {
		w.out, w.pending, w.count = w.out[:size], pending, count
	}
	return fits
}

// putAll stores values[i] as operands[i*step] says, so a step of 0 repeats one operand for an array. It reports
// false if a value does not fit its operand, or would take more than 32 bits. This is the writer's inner loop, so it
// repeats put with the state in local variables.
func (w *Writer) putAll(operands []Operand, step int, values []uint64) (fits bool) {
	pending, count := w.pending, w.count
	for i, v := range values {
		op := &operands[i*step]
		width := uint(op.value)
		switch op.encoding {
		case vbr:
			v, width = chunks(v, width)
		case char6:
			v, width = uint64(char6Codes[min(v, 255)]), 6
		case literal:
			v, width = v^op.value, 0
		}
		if width > 32 || v>>(width&63) != 0 {
			return false
		}
		pending |= v << (count & 63)
		count += width
		if count >= 32 {
			w.out = binary.LittleEndian.AppendUint32(w.out, uint32(pending))
			pending, count = pending>>32, count-32
		}
	}
	w.pending, w.count = pending, count
	return true
}

// chunks returns the VBR form of v and its size in bits. The form is valid only if the size is at most 32.
func chunks(v uint64, width uint) (code uint64, size uint) {
	more := uint64(1) << ((width - 1) & 63)
	for ; v >= more; v >>= (width - 1) & 63 {
		code |= (v&(more-1) | more) << (size & 63)
		size += width
	}
	return code | v<<(size&63), size + width
}
