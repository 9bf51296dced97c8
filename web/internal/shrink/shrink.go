// Package shrink rewrites a WebAssembly program from Go's linker into one that computes the same and compresses better.
//
// Brotli and gzip pay for each byte that interrupts a repetition. Go's output is full of counters that do:
// the offsets of 100,000 data segments, the depth of every branch, the target of every jump, and every return address.
// No address or function index changes. The one loss is in stack traces: functions of other modules have no file and line.
package shrink

import (
	"bytes"
	"errors"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11

	activeSegment = 0 // the kind that is copied to memory at the start
)

// Program returns the rewritten program. module is the path of the Go module whose functions keep their lines.
// What it does not recognize, as a later Go might write, it leaves as it is.
func Program(program []byte, module string) ([]byte, error) {
	sections, ok := bytes.CutPrefix(program, []byte(header))
	if !ok {
		return nil, errors.New("this is not a WebAssembly program")
	}
	out := []byte(header)
	for r := reader(sections); len(r) > 0; {
		id, section := r.byte(), r.sized()
		switch id {
		case codeSection:
			section = rewriteCode(section)
		case dataSection:
			section = rewriteData(section, module)
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

func rewriteCode(section reader) []byte {
	count := section.unsigned()
	out := appendUnsigned(nil, count)
	for index := range count {
		body := section.sized()
		if f, ok := decode(body); ok {
			f.rewrite(index)
			body = f.encode()
		}
		out = appendSized(out, body)
	}
	return out
}

func (f *function) rewrite(index int) {
	if loop, table := f.dispatch(); loop != nil {
		f.jumpDirectly(loop, table)
		f.spreadTable(table)
	}
	f.returnInPlace()
	f.shareAddresses(index)
}

// rewriteData makes one segment of all the data. The linker cuts it at every run of eight zeros,
// and the offsets take more room, once compressed, than the zeros do.
func rewriteData(section []byte, module string) []byte {
	memory, ok := joinSegments(section)
	if !ok {
		return section
	}
	dropLines(memory, module)
	return appendSized([]byte{1, activeSegment, opI32Const, 0, opEnd}, memory)
}

// joinSegments returns the memory as it starts, or false if some segment has no constant offset.
func joinSegments(r reader) (memory []byte, ok bool) {
	for range r.unsigned() {
		if r.byte() != activeSegment || r.byte() != opI32Const {
			return nil, false
		}
		offset := int(r.signed())
		if r.byte() != opEnd {
			return nil, false
		}
		data := r.sized()
		if missing := offset + len(data) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[offset:], data)
	}
	return memory, true
}
