package bitcode

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Error is a fault in bitcode, with its offset.
type Error = bitstream.Error

// A wrapper is five words: its magic, a version, the bitcode's offset and size, and a CPU type.
const (
	wrapperMagic = "\xde\xc0\x17\x0b"
	wrapperSize  = 20
)

// Is reports whether data starts as bitcode does.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic)) || bytes.HasPrefix(data, []byte(wrapperMagic))
}

// Read decodes the bitcode of LLVM 3.7, or of LLVM 15 to 22. The module is not verified.
// An error is an *Error, and comes with a module that holds what could be read: one to print, not to compile.
func Read(data []byte) (*ir.Module, error) { return ReadAt(data, 0) }

// ReadAt is Read for bitcode that starts at an offset in its file, from which errors then count.
func ReadAt(data []byte, offset int) (*ir.Module, error) {
	r := &reader{
		m: ir.NewModule(""), kinds: map[uint64]string{}, forward: map[uint32]*ir.Value{},
		locations: map[locationKey]*ir.Metadata{}, constants: constantReader{depths: map[*ir.Value]int{}},
	}
	start, end, err := unwrap(data)
	if err == nil {
		r.in = bitstream.NewReader(data[start:end], len(magic))
		r.budget = baseBudget + 8*len(data)
		if tooLarge := fault.Catch[*ir.Error](func() { err = fault.Catch[*Error](r.file) }); tooLarge != nil {
			return ir.NewModule(""), &Error{Offset: offset + start + int(r.bit/8), Msg: tooLarge.Message}
		}
		// A module that was cut short must still be fit to print.
		for _, placeholder := range r.forward {
			placeholder.ReplaceUses(r.m.Undef(placeholder.Type))
		}
	}
	if expandsTooFar(r.m, r.nodes) {
		r.m = ir.NewModule("")
		err = cmp.Or(err, &Error{Msg: fmt.Sprintf("the module would be more than %d MiB of text", maxExpansion>>20)})
	}
	if err != nil {
		err.Offset += offset + start
		return r.m, err
	}
	return r.m, nil
}

// unwrap finds the stream in data.
func unwrap(data []byte) (start, end int, err *Error) {
	end = len(data)
	if len(data) >= wrapperSize && bytes.HasPrefix(data, []byte(wrapperMagic)) {
		offset, size := uint64(binary.LittleEndian.Uint32(data[8:])), uint64(binary.LittleEndian.Uint32(data[12:]))
		if offset < wrapperSize || offset > uint64(len(data)) {
			return 0, 0, &Error{Offset: 8, Msg: "the wrapper places the bitcode outside the file"}
		}
		start, end = int(offset), int(min(offset+size, uint64(len(data))))
	}
	if !bytes.HasPrefix(data[start:end], []byte(magic)) {
		return start, end, &Error{Msg: "this is not LLVM bitcode, which starts with 42 43 C0 DE"}
	}
	return start, end, nil
}

// A reader decodes one module. Its methods take operands from the front of the current record, and panic with an
// *Error at a fault.
type reader struct {
	m      *ir.Module
	in     *bitstream.Reader
	record      // the one being decoded
	modern bool // LLVM 15 or later, as against 3.7
	names  []byte

	types        []*ir.Type
	groups       map[uint64]attrGroup
	attrs        []*ir.Attrs
	sections     []string
	initializers []initializer
	bodies       []*ir.Function // those whose block is still to come
	values       []*ir.Value
	forward      map[uint32]*ir.Value
	constants    constantReader
	metadata     []*ir.Metadata
	nodes        []*ir.Metadata // those of every function too
	locations    map[locationKey]*ir.Metadata
	kinds        map[uint64]string
	bundleTags   []string
	syncScopes   []string
	body         bodyReader
	budget       int // see charge
}

// A record is the operands that are still to be read of one record.
type record struct {
	code uint32
	bit  int64
	ops  []uint64
	blob []byte
}

func (r *reader) fail(format string, args ...any) {
	panic(&Error{Offset: int(r.bit / 8), Msg: fmt.Sprintf(format, args...)})
}

// failIf is fail for a fault that may not be there. Its arguments are worked out either way, so they must be cheap.
func (r *reader) failIf(wrong bool, format string, args ...any) {
	if wrong {
		r.fail(format, args...)
	}
}

const baseBudget = 1 << 16

// charge accounts for items that a record makes but does not spell out, such as a function's parameters.
// A file may have one for each of its bits, so that memory stays in proportion to it.
func (r *reader) charge(items int) {
	r.budget -= items
	r.failIf(r.budget < 0, "the records repeat too much for a file of this size")
}

func (r *reader) unsupportedRecord(block uint32) {
	r.fail("the %s block's record %s is not supported", blockName(block), recordName(block, r.code))
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// next takes one operand from the current record.
func (r *reader) next() uint64 {
	if len(r.ops) == 0 {
		r.fail("a record with code %d is too short", r.code)
	}
	v := r.ops[0]
	r.ops = r.ops[1:]
	return v
}

// optional gives 0 for an operand that older writers leave out.
func (r *reader) optional() uint64 {
	if len(r.ops) == 0 {
		return 0
	}
	return r.next()
}

// text reads the rest of the record as bytes.
func (r *reader) text() string {
	text := textOf(r.ops)
	r.ops = nil
	return text
}

func textOf(ops []uint64) string {
	text := make([]byte, 0, 64)
	for _, op := range ops {
		text = append(text, byte(op))
	}
	return string(text)
}

// pick returns an item by a number from the file.
func pick[T any](r *reader, list []T, i uint64, what string) T {
	if i >= uint64(len(list)) {
		r.fail("there is no %s number %d", what, i)
	}
	return list[i]
}

// pickOptional is pick for a number plus one, where 0 is none.
func pickOptional[T any](r *reader, list []T, i uint64, what string) (item T) {
	if i == 0 {
		return item
	}
	return pick(r, list, i-1, what)
}

// records yields the code of each record in the current block, and makes it the reader's current record. At the
// start of a nested block it calls inner, which must read or skip that block. A nil inner skips them all.
func (r *reader) records(inner func(block uint32)) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for {
			r.m.CheckSize(0)
			e, err := r.in.Next()
			must(err)
			r.record = record{e.Code, e.Bit, e.Ops, e.Blob}
			switch {
			case e.Kind == bitstream.BlockEnd, e.Kind == bitstream.Record && !yield(e.Code):
				return
			case e.Kind == bitstream.BlockStart && inner != nil:
				inner(e.Code)
			case e.Kind == bitstream.BlockStart:
				r.skipBlock()
			}
		}
	}
}

func (r *reader) skipBlock() { must(r.in.Skip()) }

// saved returns a copy of the current record that outlives the next one.
func (r *reader) saved() record { return record{r.code, r.bit, slices.Clone(r.ops), r.blob} }

// textRecords reads a block in which each record is one string.
func (r *reader) textRecords() (texts []string) {
	for range r.records(nil) {
		texts = append(texts, r.text())
	}
	return texts
}

// seek enters the next top-level block of one kind.
func (r *reader) seek(block uint32) {
	for {
		e, err := r.in.Next()
		if errors.Is(err, io.EOF) {
			r.bit = r.in.Bit()
			r.fail("the bitcode ends with no %s block", blockName(block))
		}
		must(err)
		if e.Code == block {
			return
		}
		r.skipBlock()
	}
}

// file reads the module. Modern bitcode keeps the names of globals in a string table after the module, so it looks
// ahead for that first.
func (r *reader) file() {
	r.seek(blockModule)
	module := r.in.Fork()
	noNames := fault.Catch[*Error](func() {
		r.skipBlock()
		r.seek(blockStringTable)
		for range r.records(nil) {
			r.names = r.blob
		}
	})
	r.in = module
	r.module()
	if r.modern && noNames != nil {
		panic(noNames)
	}
}
