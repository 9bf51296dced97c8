package offload

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
)

// This file writes a buffer that a setting has changed back into the pipeline file.

// mostWrittenValues is how many values a setting may have the file list for one buffer.
const mostWrittenValues = 1 << 16

func (e *editor) nodeOf(b *Buffer) *yaml.Node { return find(get(e.root, "Buffers"), "Name", b.Name) }

// replace gives a buffer new contents.
func (e *editor) replace(b *Buffer, changed Buffer) error {
	if changed.extent == b.extent && slices.EqualFunc(changed.Parts, b.Parts, bytes.Equal) {
		return nil
	}
	if err := writeBuffer(e.nodeOf(b), &changed); err != nil {
		return err
	}
	*b = changed
	e.changed = true
	return nil
}

// writeBuffer puts a buffer's contents into its item of Buffers. It changes nothing if it fails.
func writeBuffer(item *yaml.Node, b *Buffer) error {
	f, size := b.Format, len(b.Parts[0])
	filled := isFilled(b.Parts, f.Size)
	if count := size / f.Size * len(b.Parts); !filled && count > mostWrittenValues {
		return fmt.Errorf("%s would list %d values, and the limit is %d: give one value for all, or a smaller size", b.Name, count, mostWrittenValues)
	}
	shown := b.Parts
	if filled {
		shown = [][]byte{b.Parts[0][:f.Size]}
	}
	if b.Channels <= 1 && b.extent.Mips == 0 && slices.ContainsFunc(shown, f.loses) {
		// The bits of both numbers together are a multiple of whatever power of two divides each.
		f = bitsFormat(cmp.Or(b.Stride, wordSize) | size)
		filled = filled && f.Size == b.Format.Size
	}
	set(item, "Format", scalar(f.Name))
	if len(b.Parts) > 1 {
		set(item, "ArraySize", number(len(b.Parts)))
	}
	for i, key := range []string{"Width", "Height", "Depth"} {
		if b.extent.Mips > 0 {
			set(get(item, "OutputProps"), key, number(b.extent.Size[i]))
		}
	}
	if filled {
		remove(item, "Data")
		set(item, "FillSize", number(size))
		set(item, "FillValue", scalar(f.Value(b.Parts[0], 0)))
		return nil
	}
	lists := flowList()
	for _, part := range b.Parts {
		list := flowList()
		for i := range size / f.Size {
			list.Content = append(list.Content, scalar(f.Value(part, i)))
		}
		lists.Content = append(lists.Content, list)
	}
	if len(b.Parts) == 1 {
		lists = lists.Content[0]
	}
	remove(item, "FillSize")
	remove(item, "FillValue")
	set(item, "Data", lists)
	return nil
}

// loses reports whether data would not read back from its text: it ends in part of a value, or an integer's bits make a NaN.
func (f Format) loses(data []byte) bool {
	for i := range len(data) / f.Size {
		if bits, _ := f.parse(f.Value(data, i)); bits&(f.signBit()<<1-1) != f.bits(data, i) {
			return true
		}
	}
	return len(data)%f.Size != 0
}
