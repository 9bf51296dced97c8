package ir

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// maxSize is where sizes saturate, so that a huge array cannot wrap round to a small one.
const maxSize = 1 << 48

// dataLayout holds the parts of a layout string that decide sizes and offsets.
type dataLayout struct {
	text                      string
	ints, floats, vectors     map[int]int // alignment in bytes, by width in bits
	pointerSize, pointerAlign int
	vectorsAlignAsElements    bool
}

type typeLayout struct {
	size, align int
	offsets     []int
}

func defaultLayout() dataLayout {
	return dataLayout{
		ints:        map[int]int{1: 1, 8: 1, 16: 2, 32: 4, 64: 4},
		floats:      map[int]int{16: 2, 32: 4, 64: 8},
		vectors:     map[int]int{},
		pointerSize: 8, pointerAlign: 8,
	}
}

// DataLayout returns the layout string, which may be empty.
func (m *Module) DataLayout() string { return m.layout.text }

// SetDataLayout sets the layout string that sizes and offsets follow. They follow Triple too, so set that first.
func (m *Module) SetDataLayout(text string) error {
	layout := defaultLayout()
	layout.text = text
	for item := range strings.SplitSeq(text, "-") {
		if !layout.apply(item) {
			return fmt.Errorf("the data layout has a bad or unsupported item %q", item)
		}
	}
	m.layout = layout
	for _, t := range m.Types {
		t.layout = nil
	}
	return nil
}

// apply takes in one item of a layout string, such as i64:64, and reports whether it is acceptable.
func (l *dataLayout) apply(item string) bool {
	if item == "ve" {
		l.vectorsAlignAsElements = true
		return true
	}
	if item == "" || !strings.Contains("ifvp", item[:1]) {
		return item != "E" // big-endian; the others have no bearing on sizes
	}
	parts := strings.Split(item[1:], ":")
	bytesAt := func(i int) int {
		if i < len(parts) {
			if n, err := strconv.ParseUint(parts[i], 10, 16); err == nil && n%8 == 0 {
				return int(n / 8)
			}
		}
		return 0
	}
	if item[0] == 'p' {
		if parts[0] == "" || parts[0] == "0" {
			l.pointerSize = bytesAt(1)
			l.pointerAlign = bytesAt(2)
		}
		return bytesAt(1) > 0 && bytesAt(2) > 0
	}
	width, err := strconv.Atoi(parts[0])
	alignments := map[byte]map[int]int{'i': l.ints, 'f': l.floats, 'v': l.vectors}[item[0]]
	alignments[width] = bytesAt(1)
	return err == nil && bits.OnesCount(uint(bytesAt(1))) == 1
}

// intAlign takes the next wider integer that the layout lists, or else the widest.
func (l *dataLayout) intAlign(width int) int {
	best, widest := 0, 0
	for listed := range l.ints {
		widest = max(widest, listed)
		if listed >= width && (best == 0 || listed < best) {
			best = listed
		}
	}
	if best == 0 {
		best = widest
	}
	return l.ints[best]
}

// Size returns the bytes that t takes in memory, padding included: its stride in an array.
func (t *Type) Size() int { return t.laidOut().size }

// Align returns t's alignment in bytes.
func (t *Type) Align() int { return t.laidOut().align }

// StoreSize returns the bytes that a store of t writes.
func (t *Type) StoreSize() int {
	if width := t.BitWidth(); width > 0 && !t.hasPaddedLanes() {
		return (width + 7) / 8
	}
	return t.Size()
}

// BitWidth returns the width of an integer, float, pointer or vector, and else 0.
func (t *Type) BitWidth() int {
	switch t.Kind {
	case KindPointer:
		return 8 * t.module.layout.pointerSize
	case KindVector:
		return t.Len * t.Elem.BitWidth()
	}
	return t.Bits
}

// Offset returns where field or element i starts, in bytes.
func (t *Type) Offset(i int) int {
	switch {
	case t.Kind == KindStruct:
		return t.laidOut().offsets[i]
	case t.Kind == KindVector && !t.hasPaddedLanes():
		return i * t.Elem.StoreSize()
	}
	return i * t.Elem.Size()
}

// HasAddressableMembers reports whether t is an array, a struct, or a vector whose lanes each start at a byte.
func (t *Type) HasAddressableMembers() bool {
	return t.IsAggregate() || t.IsVector() && t.Elem.BitWidth()%8 == 0 || t.hasPaddedLanes()
}

// hasPaddedLanes reports whether t is a vector whose lanes lie further apart in memory than in a bitcast.
// DXC lays a vector out as an array, whatever the layout string says, and gives 4 bytes to an i1 and to minimum precision.
func (t *Type) hasPaddedLanes() bool {
	return t.Kind == KindVector && t.module.Triple == "dxil-ms-dx" && 8*t.Elem.Size() > t.Elem.BitWidth()
}

// MemberAt returns the last field or element that starts at or before a byte offset. It may be out of range.
func (t *Type) MemberAt(offset int) int {
	if t.Kind != KindStruct {
		return offset / max(t.Offset(1), 1)
	}
	after, _ := slices.BinarySearch(t.laidOut().offsets, offset+1)
	return after - 1
}

func (t *Type) laidOut() *typeLayout {
	if t.layout == nil {
		// Set first, so that a struct that contains itself ends.
		t.layout = &typeLayout{align: 1}
		*t.layout = t.computeLayout()
	}
	return t.layout
}

func (t *Type) computeLayout() typeLayout {
	l := &t.module.layout
	padded := func(align int) typeLayout { return typeLayout{size: alignUp(t.StoreSize(), align), align: align} }
	switch t.Kind {
	case KindInt:
		return padded(l.intAlign(t.Bits))
	case KindFloat:
		return padded(l.floats[t.Bits])
	case KindVector:
		// DXC lays a vector out as an array, whatever the layout string says.
		if t.module.Triple == dxcTriple {
			return typeLayout{size: t.Len * t.Elem.Size(), align: t.Elem.Align()}
		}
		if l.vectorsAlignAsElements {
			return padded(t.Elem.Align())
		}
		if align := l.vectors[t.BitWidth()]; align > 0 {
			return padded(align)
		}
		return padded(1 << bits.Len(uint(max(t.StoreSize(), 1)-1)))
	case KindArray:
		if size := t.Elem.Size(); size == 0 || t.Len <= maxSize/size {
			return typeLayout{size: t.Len * size, align: t.Elem.Align()}
		}
		return typeLayout{size: maxSize, align: t.Elem.Align()}
	case KindStruct:
		return t.structLayout()
	case KindTarget, KindPointer:
		if t.Name == "dx.Padding" && len(t.Ints) == 1 {
			return typeLayout{size: min(t.Ints[0], maxSize), align: 1}
		}
		return typeLayout{size: l.pointerSize, align: l.pointerAlign}
	}
	return typeLayout{align: 1}
}

func (t *Type) structLayout() typeLayout {
	layout := typeLayout{align: 1, offsets: make([]int, len(t.Fields))}
	for i, field := range t.Fields {
		if !t.Packed {
			layout.size = alignUp(layout.size, field.Align())
			layout.align = max(layout.align, field.Align())
		}
		layout.offsets[i] = layout.size
		layout.size = min(layout.size+field.Size(), maxSize)
	}
	layout.size = alignUp(layout.size, layout.align)
	return layout
}

func alignUp(n, align int) int { return (n + align - 1) / align * align }
