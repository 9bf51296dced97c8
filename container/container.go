// Package container reads, writes, signs and describes DXContainer files, the envelope in which Direct3D receives a
// shader.
//
// A file is a header with a digest, a table of offsets, and then parts, each a four-character name and a run of
// bytes. The DXIL part holds the shader's bitcode. The others tell the runtime what it must know without reading
// bitcode: signatures, bindings, the features that the device needs.
//
// [Read] splits a file into parts and [Write] joins them. Each part's contents have a plain struct, a [Layout],
// which [Part.Decode] fills and [Encode] turns back into bytes. Enumerated fields hold DXIL's own numbers.
// [Describe] names every byte of a file, and [YAML] prints it as LLVM's obj2yaml does.
//
// The readers accept any bytes: a fault is an [*Error] with its offset.
package container

import "fmt"

const (
	magic          = "DXBC"
	headerSize     = 32
	partHeaderSize = 8
)

// Limits far above what any compiler writes. They keep the work on a file in proportion to its size.
const (
	maxParts         = 1 << 10
	maxSignatureRows = 1 << 12
	maxSemanticName  = 1 << 10
	maxStrings       = 1 << 20
)

// A Container is a file's header and parts.
type Container struct {
	Digest       [16]byte
	Major, Minor uint16
	// Size is the file's length according to its header.
	Size  uint32
	Parts []Part
}

// A Part is one named section of a container.
type Part struct {
	// Name is four characters, such as "DXIL".
	Name string
	Data []byte
	// Offset is where Data starts in the file. Read sets it and Write ignores it.
	Offset int
}

// An Error is a fault in a file.
type Error struct {
	// Offset counts bytes from the start of the file.
	Offset  int
	Message string
}

func (e *Error) Error() string {
	return fmt.Sprintf("offset %d (%#x): %s", e.Offset, e.Offset, e.Message)
}

// Is reports whether data starts as a container does.
func Is(data []byte) bool {
	return len(data) >= len(magic) && string(data[:len(magic)]) == magic
}

// Read splits a container into its parts, which share data's memory. The result
// is never nil: after an error it holds what could be read, and its last part
// may be cut short.
func Read(data []byte) (*Container, error) {
	c := &codec{data: data, within: "the file"}
	file := new(Container)
	file.readParts(c, file.walkHeader(c, nil))
	return file, c.err
}

// Write joins parts, in the order given, into a container with the given kind of
// digest. It panics if a part's name is not four bytes long.
func Write(parts []Part, kind DigestKind) []byte {
	offsets := make([]uint32, len(parts))
	size := headerSize + 4*len(parts)
	for i, p := range parts {
		if len(p.Name) != 4 {
			panic("container: a part's name must be four bytes long: " + p.Name)
		}
		offsets[i] = uint32(size)
		size += partHeaderSize + len(p.Data)
	}
	c := &codec{data: make([]byte, 0, size), writing: true}
	(&Container{Major: 1, Size: uint32(size)}).walkHeader(c, offsets)
	for _, p := range parts {
		walkPartHeader(c, &p.Name, len(p.Data))
		c.put(p.Data)
	}
	Sign(c.data, kind)
	return c.data
}

// Part returns the first part with the given name.
func (f *Container) Part(name string) (Part, bool) {
	for _, p := range f.Parts {
		if p.Name == name {
			return p, true
		}
	}
	return Part{}, false
}

// Legacy reports whether the container holds shader model 4 or 5 byte code, as
// FXC writes it, and not DXIL.
func (f *Container) Legacy() bool {
	_, model4 := f.Part("SHDR")
	_, model5 := f.Part("SHEX")
	return model4 || model5
}

// walkHeader visits the file's header, and returns the offsets of the parts.
func (f *Container) walkHeader(c *codec, offsets []uint32) []uint32 {
	c.group("Header", func() {
		c.magic(magic)
		c.array("Digest", f.Digest[:])
		c.note(func() string { return CheckDigest(c.data).String() })
		number(c, "Major version", &f.Major)
		number(c, "Minor version", &f.Minor)
		number(c, "File size", &f.Size)
		count := c.count("Part count", len(offsets))
		c.limit(c.pos-4, "parts", count, maxParts)
		c.group("Part offsets", func() {
			list(c, &offsets, count, 4, func(_ int, offset *uint32) { number(c, "Part offset", offset) })
		})
	})
	return offsets
}

// walkPartHeader visits the name and size that start a part, and returns the size.
func walkPartHeader(c *codec, name *string, size int) int {
	c.text("Name", name, 4)
	return c.count("Size", size)
}

// readParts reads the parts at the given offsets. They must be in file order and must not overlap, so that no byte
// has two meanings.
func (f *Container) readParts(c *codec, offsets []uint32) {
	for i, offset := range offsets {
		if int64(offset) < int64(c.pos) {
			c.failAt(headerSize+4*i, "part %d starts at offset %d, inside what precedes it", i, offset)
		}
		if int64(offset) > int64(len(c.data)) {
			c.failAt(headerSize+4*i, "part %d starts at offset %d, but the file ends at %d", i, offset, len(c.data))
		}
		c.seek(offset)
		var p Part
		size := walkPartHeader(c, &p.Name, 0)
		if c.err != nil {
			return
		}
		p.Offset = c.pos
		rest := c.data[c.pos:]
		p.Data = c.take("part "+printable(p.Name), size)
		if c.err != nil {
			p.Data = rest
		}
		f.Parts = append(f.Parts, p)
	}
	if size := int64(f.Size); size < int64(c.pos) || size > int64(len(c.data)) {
		c.failAt(24, "the header gives the file's size as %d bytes, but it has %d", size, len(c.data))
	}
}
