package offload

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// This file has what pictures need: a buffer's values as numbers, and a buffer's contents from pixels.

// FormatNamed returns the format that a pipeline file spells so.
func FormatNamed(name string) (Format, bool) {
	i := slices.IndexFunc(formats[:], func(f Format) bool { return f.Name == name })
	if i < 0 {
		return Format{}, false
	}
	return formats[i], true
}

// IsFloat reports whether the format holds floating-point numbers.
func (f Format) IsFloat() bool { return f.number == interp.Float }

// Number returns the i'th value in data.
func (f Format) Number(data []byte, i int) float64 {
	switch bits := f.bits(data, i); f.number {
	case interp.Float:
		return f.float(bits)
	case interp.Signed:
		return float64(int64(bits ^ f.signBit() - f.signBit()))
	default:
		return float64(bits)
	}
}

// SetTexture gives a buffer the size and the contents of a picture with four bytes to a pixel. The buffer keeps its
// format and its channels: floats go from 0 to 1, and integers from 0 to 255. If it has mip levels, it gets as many as
// the picture allows, each the average of the one before. The error is an *Error.
func (p *Pipeline) SetTexture(name string, width, height int, pixels []byte) error {
	failf := func(format string, args ...any) error {
		return &Error{Message: fmt.Sprintf("cannot put a picture into %s: ", name) + fmt.Sprintf(format, args...)}
	}
	b := p.buffer(name)
	if b == nil {
		return failf("the pipeline has no buffer of that name")
	}
	channels := b.ElementSize() / b.Format.Size
	switch {
	case width < 1 || height < 1 || len(pixels)/4/width != height || len(pixels) != 4*width*height:
		return failf("%d bytes are not %d by %d pixels", len(pixels), width, height)
	case len(b.Parts) > 1 || b.extent.Size[2] > 1:
		return failf("it is an array, or has several slices")
	case channels < 1 || channels > 4 || b.ElementSize()%b.Format.Size != 0:
		return failf("its elements are not 1 to 4 values")
	case p.isTarget(b):
		return failf("the draw clears it")
	}
	extent := interp.Extent{Size: [3]int{width, height, 1}, Mips: 1}
	for b.extent.Mips > 1 && max(width, height)>>extent.Mips > 0 {
		extent.Mips++
	}
	size := extent.Texels() * int64(b.ElementSize())
	total := size - int64(len(b.Parts[0]))
	for _, other := range p.Buffers {
		total += int64(len(other.Parts) * len(other.Parts[0]))
	}
	if total > maxBufferBytes {
		return failf("the buffers together would be larger than the limit of %d MiB", maxBufferBytes>>20)
	}
	data := make([]byte, 0, size)
	for range extent.Mips {
		for pixel := range slices.Chunk(pixels, 4) {
			for _, level := range pixel[:channels] {
				data = b.Format.append(data, b.Format.fromLevel(level))
			}
		}
		pixels, width, height = halved(pixels, width, height)
	}
	b.Parts[0], b.extent = data, extent
	return nil
}

// fromLevel returns the bits of one channel of a pixel.
func (f Format) fromLevel(level byte) uint64 {
	if f.IsFloat() {
		return interp.FloatBits(float64(level)/255, 8*f.Size)
	}
	return uint64(level)
}

// halved returns the next mip level of a picture.
func halved(pixels []byte, width, height int) (half []byte, halfWidth, halfHeight int) {
	halfWidth, halfHeight = max(1, width/2), max(1, height/2)
	half = make([]byte, 4*halfWidth*halfHeight)
	for i := range half {
		x, y, channel := i/4%halfWidth, i/4/halfWidth, i%4
		sum := 2 // to round
		for corner := range 4 {
			sum += int(pixels[4*(min(2*y+corner/2, height-1)*width+min(2*x+corner%2, width-1))+channel])
		}
		half[i] = byte(sum / 4)
	}
	return half, halfWidth, halfHeight
}
