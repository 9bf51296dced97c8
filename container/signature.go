package container

import "bytes"

// This file has the signature parts: a count, a row for each register of each element, and a table of semantic
// names.

// A Signature is an ISG1, OSG1 or PSG1 part: a stage's inputs, outputs, or patch
// constants or primitive outputs.
type Signature struct {
	// Names is the table of semantic names, in file order. DXC lists them in element order.
	Names []string
	// Rows is in file order. DXC sorts by Stream, Register and Name.
	Rows []SignatureRow
	// Unpadded leaves the part's size unaligned, as validators before 1.7 want.
	Unpadded bool
}

// A SignatureRow is one register's worth of a signature element.
type SignatureRow struct {
	Stream uint32
	// Name must be an index into the signature's Names.
	Name          int
	SemanticIndex uint32
	// SystemValue is a D3D_NAME, and ComponentType a D3D_REGISTER_COMPONENT_TYPE.
	SystemValue, ComponentType uint32
	// Register is 0xFFFFFFFF for a value that is not packed into one.
	Register uint32
	Mask     uint8
	// UseMask is the components that an input always reads, or that an output never writes.
	UseMask      uint8
	MinPrecision uint32
}

const (
	signatureHeaderSize = 8
	signatureRowSize    = 32
	fxcPadding          = 0xab
)

func (s *Signature) walk(c *codec) {
	count := c.count("Row count", len(s.Rows))
	c.limit(0, "signature rows", count, maxSignatureRows)
	c.seek(derived(c, "Row offset", uint32(signatureHeaderSize), nil))
	if !c.writing && !c.fits("the table of rows", count, signatureRowSize) {
		return
	}
	namesStart := c.pos + count*signatureRowSize
	namesSize := 0
	if !c.writing {
		namesSize = s.readNames(c, namesStart)
	}
	names := poolOf(s.Names)
	list(c, &s.Rows, count, signatureRowSize, func(_ int, r *SignatureRow) {
		c.group("Row", func() { s.walkRow(c, r, names, namesStart) })
		c.note(func() string { return printable(s.Names[r.Name]) })
	})
	c.stringTable("Names", &names.strings, namesSize)
	if !s.Unpadded {
		c.align()
	}
}

// readNames looks ahead at the name table, which the rows refer to, and returns its size without padding.
func (s *Signature) readNames(c *codec, start int) int {
	table := c.data[start:]
	for len(table) > 0 && table[len(table)-1] == fxcPadding {
		table = table[:len(table)-1]
	}
	size := len(bytes.TrimRight(table, "\x00"))
	if len(table) > size {
		size++
	}
	ahead := c.lookAhead(start)
	ahead.stringTable("Names", &s.Names, size)
	c.err = ahead.err
	s.Unpadded = len(c.data)%4 != 0
	return size
}

func (s *Signature) walkRow(c *codec, r *SignatureRow, names *stringPool, namesStart int) {
	number(c, "Stream", &r.Stream)
	if c.writing {
		c.count("", namesStart+names.offsets[r.Name])
	} else {
		offset := uint32(c.count("Name offset", 0) - namesStart)
		index, skip, _ := names.find(offset)
		if name := names.semanticAt(c, c.pos-4, offset); skip > 0 {
			// LLVM lets a name share the tail of another.
			index = len(s.Names)
			s.Names = append(s.Names, name)
		}
		r.Name = index
	}
	number(c, "Semantic index", &r.SemanticIndex)
	formatted(c, "System value", &r.SystemValue, systemValues)
	formatted(c, "Component type", &r.ComponentType, signatureTypes)
	formatted(c, "Register", &r.Register, enum("0xffffffff=none"))
	formatted(c, "Mask", &r.Mask, components)
	formatted(c, "Always read or never written", &r.UseMask, components)
	c.padTo(c.pos + 2)
	formatted(c, "Minimum precision", &r.MinPrecision, precisions)
}
