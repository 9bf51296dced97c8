package container

import (
	"crypto/md5"
	"fmt"
)

// This file has the part that holds bitcode, and the small parts SFI0, HASH, ILDN and VERS.

// A Program is a DXIL, ILDB or STAT part: a module's bitcode under a short header.
type Program struct {
	// Stage is DXIL's shader kind: 0 pixel, 1 vertex, 5 compute, 6 library and so on.
	Stage uint16
	// Major and Minor are the shader model.
	Major, Minor         uint8
	DXILMajor, DXILMinor uint8
	Bitcode              []byte
	// BitcodeOffset is where Bitcode starts in the file. Decode sets it and Encode ignores it.
	BitcodeOffset int
}

const (
	bitcodeHeaderStart = 8
	bitcodeHeaderSize  = 16
)

func (p *Program) walk(c *codec) {
	var offset, size int
	c.group("Program header", func() {
		p.walkModel(c)
		c.count("Size in words", (bitcodeHeaderStart+bitcodeHeaderSize+aligned(len(p.Bitcode)))/4)
		c.magic("DXIL")
		number(c, "DXIL minor version", &p.DXILMinor)
		number(c, "DXIL major version", &p.DXILMajor)
		c.padTo(c.pos + 2)
		offset = c.count("Bitcode offset", bitcodeHeaderSize)
		size = c.count("Bitcode size", len(p.Bitcode))
	})
	if c.writing {
		c.put(p.Bitcode)
	} else {
		c.seek(bitcodeHeaderStart + uint32(offset))
		p.readBitcode(c, size)
	}
	c.align()
}

// walkModel visits the version word that starts both DXIL and FXC's byte code.
func (p *Program) walkModel(c *codec) {
	model := derived(c, "Shader model", uint16(p.Major<<4|p.Minor&15), formatterFunc(showModel))
	store(c, &p.Major, uint8(model)>>4)
	store(c, &p.Minor, uint8(model)&15)
	formatted(c, "Stage", &p.Stage, stages)
}

func showModel(n uint64) string { return fmt.Sprintf("%d.%d", n>>4&15, n&15) }

// readBitcode keeps the start of bitcode that is cut short, since much of it can still be shown.
func (p *Program) readBitcode(c *codec, size int) {
	if c.err != nil {
		return
	}
	start := c.pos
	if !c.fits("the bitcode", size, 1) {
		size = len(c.data) - start
	}
	c.pos += size
	p.Bitcode, p.BitcodeOffset = c.data[start:c.pos:c.pos], c.base+start
	if !c.describing || size == 0 {
		return
	}
	f := Field{Name: "Bitcode", Value: fmt.Sprintf("%d bytes", size), Offset: p.BitcodeOffset, Size: size}
	if describe := c.bitcode; describe != nil {
		f.Children = func() []Field { return describe(p.Bitcode, p.BitcodeOffset) }
	}
	c.fields = append(c.fields, f)
}

// Features is the SFI0 part: the optional features that a shader needs of a
// device. Its bits are not those of a module's shader flags.
type Features struct {
	Flags uint64
}

func (f *Features) walk(c *codec) { formatted(c, "Feature flags", &f.Flags, features) }

// A Hash is the HASH part, by which tools identify a shader.
type Hash struct {
	// Flags is 1 if Digest is of the bitcode that has debug info, else 0.
	Flags  uint32
	Digest [16]byte
}

// HashOf returns the hash of the DXIL part's bitcode.
func HashOf(bitcode []byte) *Hash { return &Hash{Digest: md5.Sum(bitcode)} }

func (h *Hash) walk(c *codec) {
	formatted(c, "Flags", &h.Flags, hashFlags)
	c.array("Digest", h.Digest[:])
}

// A DebugName is the ILDN part: the file in which to look for debug info.
type DebugName struct {
	Flags uint16
	// Name has at most 65,535 bytes.
	Name string
}

func (d *DebugName) walk(c *codec) {
	formatted(c, "Flags", &d.Flags, hex)
	c.text("Name", &d.Name, int(derived(c, "Name length", uint16(len(d.Name)), nil)))
	derived(c, "Terminator", uint8(0), nil)
	c.align()
}

// A CompilerVersion is the VERS part: which compiler made a library.
type CompilerVersion struct {
	Major, Minor       uint16
	Flags, CommitCount uint32
	// Strings holds the commit's hash and then a custom version.
	Strings []string
}

func (v *CompilerVersion) walk(c *codec) {
	number(c, "Major version", &v.Major)
	number(c, "Minor version", &v.Minor)
	formatted(c, "Flags", &v.Flags, flags("Debug Internal"))
	number(c, "Commit count", &v.CommitCount)
	c.stringTable("Strings", &v.Strings, c.count("Size of strings", poolOf(v.Strings).size))
	c.align()
}
