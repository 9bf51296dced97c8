package container

import (
	"bytes"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
)

// This file has the codec, which lets each part state its layout once. A layout's walk method lists the fields in
// file order:
//
//	number(c, "Space", &b.Space)
//	formatted(c, "Kind", &b.Kind, resourceKinds)
//
// Given a writing codec, these calls append the fields' bytes. Given a reading one they fill the fields, and a
// describing one also records each name and byte range for the hex view. To "visit" a field is to do whichever of
// these the codec is for. Visitors that need a type parameter are functions, and the others methods.

// A Layout is the contents of a part: a pointer to [Program], [Features],
// [Signature], [PSV], [RootSignature], [RuntimeData], [Hash], [DebugName] or
// [CompilerVersion].
type Layout interface {
	// walk visits the layout's fields in file order. It changes nothing when writing.
	walk(c *codec)
}

// Encode returns the bytes of a part that holds l.
func Encode(l Layout) []byte {
	c := &codec{writing: true}
	l.walk(c)
	return c.data
}

// Decode fills l, which should be empty, from the part. It may share the part's
// memory. After an error, l holds what could be read.
func (p Part) Decode(l Layout) error {
	c := p.reader()
	l.walk(c)
	return c.err
}

func (p Part) reader() *codec {
	return &codec{data: p.Data, base: p.Offset, within: "part " + printable(p.Name)}
}

// A codec is a position in a part's bytes, and a mode: writing, reading, or reading and describing. After the first
// fault, reading does nothing more, so a walk need not check for errors at each field.
type codec struct {
	data    []byte
	pos     int
	base    int    // of data in the file
	within  string // what data is, for messages
	writing bool
	err     error

	describing bool
	fields     []Field // of the innermost open group
	bitcode    BitcodeDescriber
}

type unsigned interface {
	~uint8 | ~uint16 | ~uint32 | ~uint64
}

// failAt records a fault at a position in the data, unless there is one already.
func (c *codec) failAt(pos int, format string, args ...any) {
	if c.err == nil {
		c.err = &Error{Offset: c.base + pos, Message: fmt.Sprintf(format, args...)}
	}
}

// lookAhead returns a reader at pos that describes nothing.
func (c *codec) lookAhead(pos int) *codec {
	return &codec{data: c.data, pos: pos, base: c.base, within: c.within, err: c.err}
}

// limit refuses a count, found at pos, that is above most.
func (c *codec) limit(pos int, what string, count, most int) {
	if count > most {
		c.failAt(pos, "%d %s are more than the limit of %d", count, what, most)
	}
}

// fits reports whether count items of the given size remain to be read.
func (c *codec) fits(what string, count, size int) bool {
	left := len(c.data) - c.pos
	if c.err == nil && (count < 0 || count > left/size) {
		c.failAt(c.pos, "%s needs %d bytes, but %s has %d left", what, uint64(uint32(count))*uint64(size), c.within, left)
	}
	return c.err == nil
}

// take reads the next size bytes. It fails, and returns nil, if there are not that many.
func (c *codec) take(what string, size int) []byte {
	if !c.fits(what, size, 1) {
		return nil
	}
	c.pos += size
	return c.data[c.pos-size : c.pos : c.pos]
}

// put writes bytes.
func (c *codec) put(b []byte) {
	c.data = append(c.data, b...)
	c.pos = len(c.data)
}

// seek goes forward to an offset that the file gave. Writers lay everything out in order.
func (c *codec) seek(offset uint32) {
	switch {
	case c.writing || c.err != nil:
	case int64(offset) > int64(len(c.data)):
		c.failAt(c.pos, "offset %d is past the end of %s, which has %d bytes", offset, c.within, len(c.data))
	case int(offset) < c.pos:
		c.failAt(c.pos, "offset %d points back into what %s has already used", offset, c.within)
	default:
		c.pos = int(offset)
	}
}

// number visits a little-endian integer.
func number[T unsigned](c *codec, name string, v *T) { formatted(c, name, v, nil) }

// formatted visits an integer that is described by a name, or as flags.
func formatted[T unsigned](c *codec, name string, v *T, as formatter) {
	size := bits.Len64(uint64(^T(0))) / 8
	if c.writing {
		for i := range size {
			c.data = append(c.data, byte(uint64(*v)>>(8*i)))
		}
		c.pos = len(c.data)
		return
	}
	b := c.take(name, size)
	if c.err != nil {
		return
	}
	var n uint64
	for i, digit := range b {
		n |= uint64(digit) << (8 * i)
	}
	*v = T(n)
	c.leaf(name, size, func() string {
		if as == nil {
			return strconv.FormatUint(n, 10)
		}
		return as.show(n)
	})
}

// derived visits a field that follows from others, such as a count, and so has no place in a struct. It writes v, or
// returns what it reads.
func derived[T unsigned](c *codec, name string, v T, as formatter) T {
	if !c.writing {
		v = 0
	}
	formatted(c, name, &v, as)
	return v
}

// count visits a derived 32-bit count, size or offset.
func (c *codec) count(name string, n int) int {
	return int(min(derived(c, name, uint32(n), nil), math.MaxInt32))
}

// boolean visits a flag that takes a byte.
func (c *codec) boolean(name string, v *bool) {
	store(c, v, derived(c, name, bit(*v), enum("false true")) != 0)
}

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// store sets *dst when reading. Writing must leave the layout as it is.
func store[T any](c *codec, dst *T, v T) {
	if !c.writing {
		*dst = v
	}
}

// list visits count items of at least minSize bytes each. It allocates only as
// items are read, and keeps those that precede a fault.
func list[T any](c *codec, items *[]T, count, minSize int, visit func(i int, item *T)) {
	if c.writing {
		for i := range *items {
			visit(i, &(*items)[i])
		}
		return
	}
	*items = nil
	for i := 0; i < count && c.fits("the next entry", minSize, 1); i++ {
		*items = append(*items, *new(T))
		visit(i, &(*items)[i])
		if c.err != nil {
			*items = (*items)[:i]
		}
	}
}

// words visits exactly count 32-bit words as one field. Writing fills missing ones with zeros.
func (c *codec) words(name string, v *[]uint32, count int) {
	if c.writing {
		padded := make([]uint32, count)
		copy(padded, *v)
		list(c, &padded, count, 4, func(_ int, w *uint32) { number(c, name, w) })
		return
	}
	if !c.fits(name, count, 4) {
		return
	}
	describing := c.describing
	c.describing = false
	list(c, v, count, 4, func(_ int, w *uint32) { number(c, name, w) })
	c.describing = describing
	c.leaf(name, 4*count, func() string { return abridged(*v, "%#x") })
}

// blob visits size bytes, or all of *v when writing.
func (c *codec) blob(name string, v *[]byte, size int) {
	if c.writing {
		c.put(*v)
		return
	}
	*v = c.take(name, size)
	c.leaf(name, size, func() string { return abridged(*v, "%x") })
}

// array visits bytes whose number is fixed.
func (c *codec) array(name string, v []byte) {
	b := v
	c.blob(name, &b, len(v))
	if !c.writing {
		copy(v, b)
	}
}

// text visits size bytes of text, or all of *v when writing.
func (c *codec) text(name string, v *string, size int) {
	if c.writing {
		c.put([]byte(*v))
		return
	}
	*v = string(c.take(name, size))
	c.leaf(name, size, func() string { return printable(*v) })
}

// cstring visits text that ends with a zero byte.
func (c *codec) cstring(name string, v *string) {
	if c.writing {
		c.put(append([]byte(*v), 0))
		return
	}
	size := bytes.IndexByte(c.data[c.pos:], 0)
	if size < 0 {
		c.failAt(c.pos, "%s has no end before %s does", name, c.within)
	}
	if b := c.take(name, size+1); c.err == nil {
		*v = string(b[:size])
		c.leaf(name, size+1, func() string { return strconv.Quote(*v) })
	}
}

// magic visits fixed text, and fails if the file has any other.
func (c *codec) magic(want string) {
	got := want
	c.text("Magic", &got, len(want))
	if got != want {
		c.failAt(c.pos-len(want), "expected %q, found %q", want, got)
	}
}

// padTo visits the zeros that lead up to an offset.
func (c *codec) padTo(end int) {
	if size := end - c.pos; size > 0 {
		var zeros []byte
		if c.writing {
			zeros = make([]byte, size)
		}
		c.blob("Padding", &zeros, size)
	}
}

// align pads to a multiple of four bytes. A part that ends first is no fault.
func (c *codec) align() {
	if c.writing {
		c.padTo(aligned(c.pos))
	} else {
		c.padTo(min(aligned(c.pos), len(c.data)))
	}
}

// aligned rounds n up to a multiple of four.
func aligned(n int) int { return (n + 3) &^ 3 }

// record visits a struct whose size the file states. A newer compiler may have added fields at its end, so the bytes
// that body does not visit are skipped.
func (c *codec) record(name string, size int, body func()) {
	c.group(name, func() {
		start := c.pos
		body()
		if c.pos-start > size {
			c.failAt(start, "%s needs %d bytes, but its size is given as %d", name, c.pos-start, size)
		}
		var rest []byte
		c.blob("Newer fields", &rest, size-(c.pos-start))
		if c.writing {
			c.padTo(start + size)
		}
	})
}

// A bitField is some of the bits of a byte.
type bitField struct {
	name  string
	value *uint8
	width int
}

// packed visits a byte that holds several values, lowest bits first.
func packed(c *codec, name string, fields ...bitField) {
	var b uint8
	for _, f := range slices.Backward(fields) {
		b = b<<f.width | *f.value&(1<<f.width-1)
	}
	b = derived(c, name, b, hex)
	for _, f := range fields {
		store(c, f.value, b&(1<<f.width-1))
		b >>= f.width
		c.note(func() string { return fmt.Sprint(f.name, " ", *f.value) })
	}
}
