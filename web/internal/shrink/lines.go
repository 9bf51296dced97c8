package shrink

import (
	"bytes"
	"encoding/binary"
	"go/version"
	"runtime"
	"strings"
)

// The Go runtime describes its functions in a table, the pclntab, whose layout is in runtime/symtab.go and
// runtime/runtime2.go. Its first four bytes are the version of that layout.
const pclntabStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// checkedRelease is the Go whose layout the offsets here are. A release can move a field and keep the version,
// so with any other the lines stay. To raise it, compare those two files, and run this package's test.
const checkedRelease = "go1.26"

// Offsets of 64-bit fields in the pclntab's header. All but the first hold an offset from the header.
const (
	headerCount     = 8
	headerNames     = 32
	headerPCTables  = 56
	headerFunctions = 64
)

// Offsets of 32-bit fields in a function's record. The record names its tables by their offsets, or 0 for none.
const (
	recordName       = 4
	recordSPTable    = 16
	recordFileTable  = 20
	recordLineTable  = 24
	recordTableCount = 28 // of those that follow recordTables
	recordStartLine  = 36
	recordTables     = 44
)

// dropLines removes the files and lines of functions outside a module. In a stack trace, these keep their names and show "?:0".
func dropLines(memory []byte, module string) {
	// The site's builder is run by the go command that it then runs itself.
	if version.Lang(runtime.Version()) != checkedRelease || bytes.Count(memory, []byte(pclntabStart)) != 1 {
		return
	}
	pclntab := memory[bytes.Index(memory, []byte(pclntabStart)):]
	header := func(field int) int { return int(binary.LittleEndian.Uint64(pclntab[field:])) }
	names, functions := pclntab[header(headerNames):], pclntab[header(headerFunctions):]
	tables := pclntab[header(headerPCTables):header(headerFunctions)]

	// Functions share tables, so those that are still named are copied, and the rest is cleared.
	kept := []byte{0}
	moved := map[int]int{0: 0}
	keep := func(field []byte) {
		offset := get32(field)
		if _, ok := moved[offset]; !ok {
			moved[offset] = len(kept)
			kept = append(kept, pcTable(tables[offset:])...)
		}
		put32(field, moved[offset])
	}
	for i := range header(headerCount) {
		record := functions[get32(functions[8*i+4:]):] // the list pairs an address with a record's offset
		name, _, _ := bytes.Cut(names[get32(record[recordName:]):], []byte{0})
		if !strings.HasPrefix(string(name), module) && !strings.HasPrefix(string(name), "main.") {
			put32(record[recordFileTable:], 0)
			put32(record[recordLineTable:], 0)
			put32(record[recordStartLine:], 0)
		}
		keep(record[recordSPTable:])
		keep(record[recordFileTable:])
		keep(record[recordLineTable:])
		for j := range get32(record[recordTableCount:]) {
			keep(record[recordTables+4*j:])
		}
	}
	clear(tables)
	copy(tables, kept)
}

// pcTable returns the table that data starts with: pairs of steps in a value and in the address,
// which end where a value, other than the first, does not change.
func pcTable(data []byte) []byte {
	r := reader(data)
	r.unsigned()
	r.unsigned()
	for r.unsigned() != 0 {
		r.unsigned()
	}
	return data[:len(data)-len(r)]
}

func get32(field []byte) int { return int(binary.LittleEndian.Uint32(field)) }

func put32(field []byte, n int) { binary.LittleEndian.PutUint32(field, uint32(n)) }
