package dxil

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// tuple reads the operands of a metadata node, and calls ir.Fail where one is not as expected.
type tuple struct {
	md   *ir.Metadata
	what string
	pos  ir.Pos
}

// anyLength stands for a tuple's length where any will do, and where null counts as empty.
const anyLength = -1

func (t tuple) len() int { return t.md.Len() }

func (t tuple) expected(i int, kind string) {
	ir.Fail(t.pos, "operand %d of %s must be %s", i, t.what, kind)
}

// child reads operand i as a tuple of that length.
func (t tuple) child(i int, what string, length int) tuple {
	child := tuple{t.md.At(i), what, t.pos}
	if child.md == nil && length == anyLength {
		return child
	}
	if child.md == nil || child.md.Kind != ir.MetadataTuple {
		t.expected(i, "a node that holds "+what)
	}
	child.pos = cmp.Or(child.md.Pos, t.pos)
	if length != anyLength && child.len() != length {
		ir.Fail(child.pos, "%s must have %d operands, not %d", what, length, child.len())
	}
	return child
}

// children yields each operand as a tuple of that length.
func (t tuple) children(what string, length int) iter.Seq[tuple] {
	return func(yield func(tuple) bool) {
		for i := range t.len() {
			if !yield(t.child(i, what, length)) {
				return
			}
		}
	}
}

// tagged reads a list of tags and values. It yields each tag with the place of its value.
func (t tuple) tagged() iter.Seq2[uint32, int] {
	return func(yield func(uint32, int) bool) {
		if t.len()%2 != 0 {
			ir.Fail(t.pos, "%s must be pairs of a tag and a value", t.what)
		}
		for i := 0; i < t.len(); i += 2 {
			if t.md.At(i+1) == nil {
				t.expected(i+1, "a value for its tag, not null")
			}
			if !yield(t.u32(i), i+1) {
				return
			}
		}
	}
}

func (t tuple) constant(i int, op ir.Op, kind string) *ir.Value {
	v := t.md.At(i).AsValue()
	if v == nil || v.Op != op {
		t.expected(i, kind)
	}
	return v
}

func (t tuple) integer(i int) *ir.Value { return t.constant(i, ir.OpInt, "an integer") }
func (t tuple) u32(i int) uint32        { return uint32(t.integer(i).Bits) }
func (t tuple) bool(i int) bool         { return t.integer(i).Bits != 0 }

// small reads a number that must fit a byte.
func (t tuple) small(i int) uint8 {
	if t.integer(i).Bits > 255 {
		t.expected(i, "from 0 to 255")
	}
	return uint8(t.u32(i))
}

// place reads a start row or column. All the bits of mask, which is -1 in the operand's width, stand for Unpacked.
func (t tuple) place(i int, mask uint32) int {
	if t.u32(i)&mask == mask {
		return Unpacked
	}
	return int(t.small(i))
}

func (t tuple) string(i int) string {
	text, ok := t.md.At(i).AsString()
	if !ok {
		t.expected(i, "a string")
	}
	if strings.Contains(text, "\x00") {
		t.expected(i, "a string with no zero byte")
	}
	return text
}

// function reads a function, or nil for null.
func (t tuple) function(i int) *ir.Function {
	if md := t.md.At(i); md == nil || md.Kind == ir.MetadataValue && md.Value == nil {
		return nil
	}
	return t.constant(i, ir.OpFunction, "a function").Function()
}

// maxArrayLength bounds a constant array in metadata: a zeroinitializer can claim any length.
const maxArrayLength = 1 << 18

// array reads a constant array of integers of that width.
func array[T uint8 | uint32](t tuple, i, bits int) []T {
	v := t.md.At(i).AsValue()
	if v == nil || v.Type.Kind != ir.KindArray || !v.Type.Elem.IsInt() || v.Type.Elem.Bits != bits {
		t.expected(i, "a constant array of i"+strconv.Itoa(bits))
	}
	if v.Type.Len > maxArrayLength {
		t.expected(i, "no longer than "+strconv.Itoa(maxArrayLength))
	}
	values := make([]T, v.Type.Len)
	for n := range values {
		element := v.Element(n)
		if element == nil || element.Op != ir.OpInt {
			t.expected(i, "an array of integer constants")
		}
		values[n] = T(element.Bits)
	}
	return values
}

// rootSignature reads a node that holds a serialized root signature.
func (t tuple) rootSignature(i int) []byte {
	node := t.child(i, "a root signature", 1)
	data := array[byte](node, 0, 8)
	if !slices.ContainsFunc(data, func(b byte) bool { return b != 0 }) {
		node.expected(0, "more than zeros")
	}
	return data
}
