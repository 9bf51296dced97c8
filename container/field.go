package container

import (
	"fmt"
	"slices"
	"strconv"
)

// This file has the describing side of the codec.

// A Field is a named range of a file's bytes.
type Field struct {
	Name string
	// Value is the decoded value, for people to read. It may be empty.
	Value string
	// Offset counts bytes from the start of the file. Neighbours in bitcode,
	// which is not aligned to bytes, may share a byte.
	Offset, Size int
	// Children is nil for a leaf. Otherwise it returns the fields inside this one,
	// in file order, and may work them out anew on each call.
	Children func() []Field
}

// A BitcodeDescriber returns the fields of LLVM bitcode that starts at the given
// offset in its file.
type BitcodeDescriber func(bitcode []byte, offset int) []Field

// unused names bytes that nothing in the file refers to.
const unused = "Unused bytes"

// leaf describes the size bytes just read.
func (c *codec) leaf(name string, size int, value func() string) {
	if c.describing && c.err == nil && size > 0 {
		c.fields = append(c.fields, Field{Name: name, Value: value(), Offset: c.base + c.pos - size, Size: size})
	}
}

// note adds to the value of the latest field.
func (c *codec) note(text func() string) {
	if !c.describing || c.err != nil || len(c.fields) == 0 {
		return
	}
	if last := &c.fields[len(c.fields)-1]; last.Value == "" {
		last.Value = text()
	} else {
		last.Value += ", " + text()
	}
}

// group gathers the fields that body visits under one name.
func (c *codec) group(name string, body func()) {
	if !c.describing {
		body()
		return
	}
	outer, start := c.fields, c.pos
	c.fields = nil
	body()
	inner := c.fields
	c.fields = outer
	if len(inner) > 0 {
		c.fields = append(outer, parent(name, c.base+start, c.pos-start, inner))
	}
}

// parent makes a field of children in file order, and names any gaps between them.
func parent(name string, offset, size int, children []Field) Field {
	all, next := make([]Field, 0, len(children)), offset
	gapTo := func(end int) {
		if end > next {
			all = append(all, Field{Name: unused, Offset: next, Size: end - next})
		}
	}
	for _, child := range children {
		gapTo(child.Offset)
		all = append(all, child)
		next = child.Offset + child.Size
	}
	gapTo(offset + size)
	return Field{Name: name, Offset: offset, Size: size, Children: func() []Field { return slices.Clone(all) }}
}

// abridged formats the start of a list.
func abridged[T any](items []T, format string) string {
	const most = 16
	if len(items) > most {
		return fmt.Sprintf(format+"...", items[:most])
	}
	return fmt.Sprintf(format, items)
}

// printable escapes what a terminal or a page should not be given.
func printable(s string) string {
	quoted := strconv.Quote(s)
	return quoted[1 : len(quoted)-1]
}

// A ByteRange is a run of bytes in a container.
type ByteRange struct{ Offset, Size int }
