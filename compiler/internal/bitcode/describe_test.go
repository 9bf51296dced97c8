package bitcode

import (
	"strings"
	"testing"

	"github.com/dxplay/dxplay/container"
)

// leaves checks that fields cover their range in order, and returns a line for each one with no children.
func leaves(t *testing.T, fields []container.Field, offset, size int) (lines []string) {
	t.Helper()
	next := offset
	for _, f := range fields {
		if f.Offset > next || f.Offset < max(next-1, offset) || f.Size < 1 {
			t.Fatalf("%s has %d bytes at %d, after %d", f.Name, f.Size, f.Offset, next)
		}
		next = f.Offset + f.Size
		if f.Children != nil {
			lines = append(lines, leaves(t, f.Children(), f.Offset, f.Size)...)
		} else {
			lines = append(lines, f.Name+": "+f.Value)
		}
	}
	if next != offset+size {
		t.Fatalf("the fields of %d bytes at %d end at %d", size, offset, next)
	}
	return lines
}

func describe(t *testing.T, data []byte) string {
	const offset = 100
	return strings.Join(leaves(t, Describe(data, offset), offset, len(data)), "\n") + "\n"
}

func TestRecordsAreDecoded(t *testing.T) {
	var text string
	for _, data := range samples(t) {
		text += describe(t, wrapped(data))
	}
	for _, want := range []string{
		"Wrapper: \nMagic: BC 0xC0DE\nStart of block: ID 8\nVERSION: version 1\n",
		`TRIPLE: "dxil-ms-dx"`,
		`target 0xffffffff, nounwind, alignstack(8), "flag"="", "fp32-denorm-mode"="ftz"`,
		"INTEGER: -2147483648\n",
		", sdiv, flags 0x1\n", "ahead of type",
		"LOCATION: flags 0x1, line 8, column 1, scope",
		"FILE: flags 0x0, filename #", ", checksumkind 1, checksum #",
		"Abbreviation: literal 4, vbr 8\n",
		"End of block: \nPadding: \n",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no field has %q", want)
		}
	}
	if strings.Contains(text, "Unreadable") || strings.Contains(text, "Record ") {
		t.Errorf("some bytes are not understood:\n%s", text)
	}
}

func TestTruncatedBitcodeIsAccountedFor(t *testing.T) {
	data := samples(t)[1]
	for size := range len(data) {
		describe(t, data[:size])
	}
	if text := describe(t, data[:len(data)/2]); !strings.Contains(text, "TRIPLE") || !strings.Contains(text, "Unreadable bytes: the bitcode is cut short") {
		t.Errorf("half of a module gives:\n%s", text)
	}
}

func TestLongBlocksAreGrouped(t *testing.T) {
	for _, count := range []int{entriesPerGroup - 1, 2*entriesPerGroup - 1, 2 * entriesPerGroup} {
		records := make([][]uint64, count)
		for i := range records {
			records[i] = []uint64{mdString, 'x'}
		}
		data := crafted(nil, craftedBlock{blockMetadata, records})
		if got := strings.Count(describe(t, data), `STRING: "x"`); got != count {
			t.Errorf("%d records give %d fields", count, got)
		}
		if children := Describe(data, 0)[1].Children()[2].Children(); len(children) > entriesPerGroup+1 {
			t.Errorf("%d records give %d children", count, len(children))
		}
	}
}

func FuzzDescribe(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Add(wrapped(crafted(nil)))
	f.Fuzz(func(t *testing.T, data []byte) { describe(t, data) })
}

// BenchmarkDescribe opens the module, its largest function and the last group of that.
func BenchmarkDescribe(b *testing.B) {
	data := write(b, largeModule())
	for b.Loop() {
		module := Describe(data, 0)[1].Children()
		function := module[len(module)-2].Children()
		function[len(function)-1].Children()
	}
}
