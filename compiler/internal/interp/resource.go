package interp

import (
	"encoding/binary"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file has the memory of buffers and textures, and the conversions between texel formats and registers.

// A Number is the way in which a value's bits are read.
type Number uint8

// The kinds of number.
const (
	Unsigned Number = iota
	Signed
	Float
)

// A TexelFormat is the format of a typed buffer's elements or a texture's texels.
type TexelFormat struct {
	Number   Number
	Size     int // of a channel, in bytes
	Channels int
}

// An Extent is a texture's width, height and depth, and its number of mip levels.
// The depth of an array or cube texture counts its slices.
type Extent struct {
	Size [3]int
	Mips int
}

func (e Extent) sizeAt(mip int) [3]int {
	return [3]int{max(1, e.Size[0]>>mip), max(1, e.Size[1]>>mip), max(1, e.Size[2]>>mip)}
}

// Texels returns the number of texels in all levels together.
func (e Extent) Texels() int64 {
	var total int64
	for mip := range e.Mips {
		s := e.sizeAt(mip)
		total += int64(s[0]) * int64(s[1]) * int64(s[2])
	}
	return total
}

// texel returns the index of a texel in the levels laid end to end, or -1 outside the texture.
func (e Extent) texel(at [3]int, mip int) int {
	if mip < 0 || mip >= e.Mips {
		return -1
	}
	size, index := e.sizeAt(mip), 0
	for axis := 2; axis >= 0; axis-- {
		if at[axis] < 0 || at[axis] >= size[axis] {
			return -1
		}
		index = index*size[axis] + at[axis]
	}
	return int(Extent{e.Size, mip}.Texels()) + index
}

// A Resource is what one descriptor points at: memory, or a sampler.
// The shader's declaration decides how the memory is addressed.
type Resource struct {
	Name     string
	Data     []byte
	Unmapped int // bytes at the end of Data that no tile backs
	Stride   int // of an element, as GetDimensions counts them
	Format   TexelFormat
	Extent   Extent
	Counter  *uint32
	Sampler  *Sampler
}

// bytes returns the memory at an offset, or nil where it is out of bounds or not mapped.
func (r *Resource) bytes(offset int64, size int) []byte {
	if offset < 0 || offset+int64(size) > int64(len(r.Data)-r.Unmapped) {
		return nil
	}
	return r.Data[offset:][:size]
}

// mapped reports whether an access touches no missing tile; one out of bounds touches none.
func (r *Resource) mapped(offset int64, size int) bool {
	return r.Unmapped == 0 || offset < 0 || offset >= int64(len(r.Data)) || r.bytes(offset, size) != nil
}

// Load reads a value of the slice's size. Nil, which is out of bounds, reads as zero.
func Load(from []byte) uint64 {
	if len(from) == 4 {
		return uint64(binary.LittleEndian.Uint32(from))
	}
	var word [8]byte
	copy(word[:], from)
	return binary.LittleEndian.Uint64(word[:])
}

// store writes a value of the slice's size. A store to nil, which is out of bounds, is dropped.
func store(to []byte, bits uint64) {
	if len(to) == 4 {
		binary.LittleEndian.PutUint32(to, uint32(bits))
		return
	}
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], bits)
	copy(to, word[:])
}

// A scalar is the type of a register.
type scalar struct {
	width int
	float bool
	size  int // in a buffer, in bytes: a minimum-precision value takes four
}

func scalarOf(t *ir.Type) scalar { return scalar{widthOf(t), t.Scalar().IsFloat(), t.Scalar().Size()} }

// read and write move a value from and to its bytes in a buffer.

func (s scalar) read(from []byte) uint64 {
	if s.float && 8*len(from) > s.width {
		return FloatBits(FloatValue(Load(from), 8*len(from)), s.width)
	}
	return Load(from)
}

func (s scalar) write(to []byte, bits uint64) {
	switch {
	case !s.float:
		// DXIL does not say whether a minimum-precision integer is signed. This suits small values of both.
		bits = uint64(signed(bits, s.width))
	case 8*len(to) > s.width:
		bits = FloatBits(FloatValue(bits, s.width), 8*len(to))
	}
	store(to, bits)
}

// seenAs returns the format through which registers of type s reach the texels.
// No format has 64-bit channels, so shaders move those as pairs of words.
func (f TexelFormat) seenAs(s scalar) TexelFormat {
	switch {
	case f.Size == 8 && s.width < 64:
		return TexelFormat{Unsigned, 4, min(4, 2*f.Channels)}
	case f.Size == 4 && s.width == 64 && f.Channels%2 == 0:
		return TexelFormat{Unsigned, 8, f.Channels / 2}
	}
	return f
}

func (f TexelFormat) stride() int { return f.Size * f.Channels }

// element returns the bytes of a typed element or texel, or nil.
func (r *Resource) element(index int64) []byte {
	return r.bytes(index*int64(r.Format.stride()), r.Format.stride())
}

// loadTexel converts an element's channels to type s. Those that the format lacks are 0, 0, 0, 1.
func (r *Resource) loadTexel(index int64, s scalar) [4]uint64 {
	texel := [4]uint64{3: 1}
	if s.float {
		texel[3] = FloatBits(1, s.width)
	}
	f, data := r.Format.seenAs(s), r.element(index)
	clear(texel[:min(4, f.Channels)])
	for c := 0; c < min(4, f.Channels) && data != nil; c++ {
		bits := Load(data[c*f.Size:][:f.Size])
		switch width := 8 * f.Size; {
		case width == s.width:
		case s.float:
			bits = FloatBits(FloatValue(bits, max(16, width)), s.width)
		case f.Number == Signed:
			bits = uint64(signed(bits, width))
		}
		texel[c] = bits & ones(s.width)
	}
	return texel
}

// storeTexel converts values of type s to the format, saturating where it is narrower.
// data is the element's memory, or nil out of bounds.
func (r *Resource) storeTexel(data []byte, s scalar, texel [4]uint64) {
	f := r.Format.seenAs(s)
	for c := 0; c < min(4, f.Channels) && data != nil; c++ {
		bits := texel[c]
		switch width := 8 * f.Size; {
		case width == s.width:
		case s.float && width <= 16:
			bits = halfTowardZero(FloatValue(bits, s.width))
		case s.float:
			bits = FloatBits(FloatValue(bits, s.width), width)
		case f.Number == Signed:
			most := int64(signBit(width) - 1)
			bits = uint64(max(-most-1, min(signed(bits, s.width), most)))
		default:
			bits = min(bits, ones(width))
		}
		store(data[c*f.Size:][:f.Size], bits)
	}
}
