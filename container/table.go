package container

import (
	"slices"
	"strings"
)

// This file has the string tables of PSV0, RDAT, VERS and the signatures.

// A stringPool is a table of zero-terminated strings, which records refer to by offset.
type stringPool struct {
	strings []string
	offsets []int // of each string
	size    int
}

// add appends s and returns its offset.
func (p *stringPool) add(s string) uint32 {
	p.strings = append(p.strings, s)
	p.offsets = append(p.offsets, p.size)
	p.size += len(s) + 1
	return uint32(p.size - len(s) - 1)
}

func poolOf(table []string) *stringPool {
	p := new(stringPool)
	for _, s := range table {
		p.add(s)
	}
	return p
}

// find returns the string that holds the byte at offset, and how far into it that is.
func (p *stringPool) find(offset uint32) (index, skip int, ok bool) {
	if int64(offset) >= int64(p.size) {
		return 0, 0, false
	}
	index, exact := slices.BinarySearch(p.offsets, int(offset))
	if !exact {
		index--
	}
	return index, int(offset) - p.offsets[index], true
}

// at returns the text at an offset that was read at pos.
func (p *stringPool) at(c *codec, pos int, offset uint32) string {
	index, skip, ok := p.find(offset)
	if !ok {
		c.failAt(pos, "string offset %d is outside the string table, which has %d bytes", offset, p.size)
		return ""
	}
	return p.strings[index][skip:]
}

// semanticAt is like at, and also limits the name's length, since many rows can share one name.
func (p *stringPool) semanticAt(c *codec, pos int, offset uint32) string {
	name := p.at(c, pos, offset)
	c.limit(pos, "bytes in a semantic's name", len(name), maxSemanticName)
	return name
}

// stringTable visits size bytes of zero-terminated strings. Up to three zeros
// after the last string are described as padding, but read as empty strings.
func (c *codec) stringTable(name string, table *[]string, size int) {
	if c.writing {
		list(c, table, 0, 1, func(_ int, s *string) { c.cstring(name, s) })
		return
	}
	*table = nil
	if !c.fits(name, size, 1) {
		return
	}
	end := c.pos + size
	c.group(name, func() {
		for c.pos < end && c.err == nil {
			if left := end - c.pos; left < 4 && len(*table) > 0 && strings.Trim(string(c.data[c.pos:end]), "\x00") == "" {
				*table = append(*table, make([]string, left)...)
				c.padTo(end)
				return
			}
			var s string
			start := c.pos
			c.cstring("String", &s)
			if c.pos > end {
				c.failAt(start, "a string runs past the end of its table")
			}
			*table = append(*table, s)
			c.limit(start, "strings", len(*table), maxStrings)
		}
	})
}
