package bitcode

import (
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

func wrapped(data []byte) []byte {
	header := []byte(wrapperMagic)
	for _, word := range []int{0, wrapperSize, len(data), 0} {
		header = binary.LittleEndian.AppendUint32(header, uint32(word))
	}
	return slices.Concat(header, data, make([]byte, 12))
}

func TestWrapperIsLookedThrough(t *testing.T) {
	data := wrapped(readFile(t, "testdata", "current.bc"))
	if !Is(data) {
		t.Error("a wrapper is not taken for bitcode")
	}
	readsAs(t, "wrapped", data, parse(t, "current.ll", readFile(t, "testdata", "current.ll")))
}

func TestEveryTruncationIsAnErrorAndStillPrints(t *testing.T) {
	const base = 1000
	for _, data := range samples(t) {
		for size := len(data) - 4; size >= 0; size -= 3 {
			m, err := ReadAt(data[:size], base)
			if fault, ok := errors.AsType[*Error](err); !ok || fault.Offset < base || fault.Offset > base+size {
				t.Fatalf("%d of %d bytes: got %v", size, len(data), err)
			}
			if text := m.String(); size == len(data)-4 && !strings.Contains(text, "ret void") {
				t.Errorf("almost all of a module shows only:\n%s", text)
			}
		}
	}
}

// A craftedBlock holds records, each a code and its operands.
type craftedBlock struct {
	id      uint32
	records [][]uint64
}

// crafted returns a module with void, i32 and void() as its first types. Records with no block go in the module's own.
func crafted(types [][]uint64, blocks ...craftedBlock) []byte {
	w := bitstream.NewWriter(magic, 0)
	w.Enter(blockModule, 3)
	table := craftedBlock{blockTypes, append([][]uint64{{typeVoid}, {typeInteger, 32}, {typeFunction, 0, 0}}, types...)}
	for _, block := range append([]craftedBlock{table}, blocks...) {
		if block.id != 0 {
			w.Enter(block.id, 3)
		}
		for _, record := range block.records {
			w.Record(bitstream.Unabbreviated, uint32(record[0]), record[1:]...)
		}
		if block.id != 0 {
			w.End()
		}
	}
	w.End()
	return w.Bytes()
}

func TestMalformedModulesAreRefused(t *testing.T) {
	type records = [][]uint64
	function := func(body ...[]uint64) []byte {
		return crafted(nil, craftedBlock{0, records{{moduleFunction, 2, 0, 0, 0, 0, 0, 0}}}, craftedBlock{blockFunction, body})
	}
	var doubling, deep records
	for i := range uint64(maxNesting + 1) {
		doubling, deep = append(doubling, []uint64{typeStruct, 0, i + 2 - bit(i == 0), i + 2 - bit(i == 0)}), append(deep, []uint64{typePointer, i + 2})
	}
	long := append([]uint64{mdString}, slices.Repeat([]uint64{'x'}, 1<<15)...)
	mentions := append([]uint64{mdTuple}, slices.Repeat([]uint64{1}, 1<<15)...)
	manyParameters := append([]uint64{typeFunction, 0, 0}, slices.Repeat([]uint64{1}, 1<<10)...)
	for want, data := range map[string][]byte{
		"MiB of text":                        crafted(nil, craftedBlock{blockMetadata, records{long, mentions}}),
		"repeat too much":                    crafted(records{manyParameters}, craftedBlock{0, slices.Repeat(records{{moduleFunction, 3, 0, 1, 0, 0, 0, 0}}, 1<<10)}),
		"not LLVM bitcode":                   []byte("BC"),
		"no MODULE block":                    []byte(magic),
		"a type contains itself":             crafted(records{{typeNamedStruct, 0, 3}}),
		"parts":                              crafted(doubling[:40]),
		"deep":                               crafted(deep),
		"refers to a later one":              crafted(records{{typePointer, 3}}),
		"a vector's length is 1099511627776": crafted(records{{typeVector, 1 << 40, 1}}),
		"record FP128 is not supported":      crafted(records{{14}}),
		"a constant contains itself":         crafted(nil, craftedBlock{blockConstants, records{{constBinary, 0, 0, 0}}}),
		"has 1 elements":                     crafted(records{{typeArray, 1 << 30, 1}}, craftedBlock{blockConstants, records{{constSetType, 3}, {constData, 1}}}),
		"no metadata number 1099511627775":   crafted(nil, craftedBlock{blockMetadata, records{{mdTuple, 1 << 40}}}),
		"in the middle of its basic blocks":  function([]uint64{funcBlocks, 1 << 60}, []uint64{instBr, 1 << 59}),
		"used but never defined":             function([]uint64{funcBlocks, 1}, []uint64{instRet, 1<<32 - 1<<20, 1}),
		"record INVOKE is not supported":     function([]uint64{funcBlocks, 1}, []uint64{13}),
		"debug info comes before any":        function([]uint64{funcSameLocation}),
	} {
		if _, err := Read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// survives prints whatever is read, and checks that a valid module which can be written reads again.
func survives(t *testing.T, data []byte) {
	m, err := Read(data)
	_ = m.String()
	if err != nil || ir.Verify(m) != nil {
		return
	}
	if written, err := Write(m); err == nil {
		if _, err := Read(written); err != nil {
			t.Errorf("%v\n%v", err, m)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(survives)
}

// FuzzFlippedBits gets further than FuzzRead, as most flips change one operand and leave the blocks whole.
func FuzzFlippedBits(f *testing.F) {
	originals := samples(f)
	for i := range originals {
		f.Add(uint8(i), []byte{0x10, 0x20, 0x20, 0x30})
	}
	f.Fuzz(func(t *testing.T, sample uint8, positions []byte) {
		data := slices.Clone(originals[int(sample)%len(originals)])
		for ; len(positions) >= 2; positions = positions[2:] {
			at := int(binary.LittleEndian.Uint16(positions)) % (8 * len(data))
			data[at/8] ^= 1 << (at % 8)
		}
		survives(t, data)
	})
}
