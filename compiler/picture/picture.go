// Package picture turns the buffers of a run into images, and PNG files into textures.
// It is apart from the root package so that only the programs which need PNG link it.
package picture

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
)

// MaxTexels is the limit on the size of a PNG file's picture.
const MaxTexels = 2048 * 2048

// Image shows a texture or, with width elements in a row, any other buffer. Of a texture it shows the first mip
// level, with the slices one below another. Of an array of buffers it shows the first.
//
// An element's first four values are red, green, blue and alpha: floats from 0 to 1, and integers from 0 to 255.
// Where an element is one value it is grey, and the range widens to hold every finite value.
// Nothing is converted to sRGB. A NaN is 0, and what the last row lacks is transparent.
func Image(b playground.RunBuffer, width int) (*image.NRGBA, error) {
	format, known := offload.FormatNamed(b.Format)
	if !known || len(b.Parts) == 0 || b.Columns < 1 || b.Len < b.Columns || len(b.Parts[0].Bytes) < b.Len*format.Size {
		return nil, fmt.Errorf("buffer %s has no data to show", b.Name)
	}
	elements := b.Len / b.Columns
	if b.Width > 0 {
		elements = min(elements, b.Width*b.Height*b.Depth)
	}
	width = cmp.Or(b.Width, width)
	if width < 1 || width > elements {
		return nil, fmt.Errorf("buffer %s has %d elements, so its picture cannot be %d wide", b.Name, elements, width)
	}
	value := func(element, channel int) float64 { return format.Number(b.Parts[0].Bytes, element*b.Columns+channel) }
	low, high := 0.0, 255.0
	if format.IsFloat() {
		high = 1
	}
	for i := 0; b.Columns == 1 && i < elements; i++ {
		if x := value(i, 0); !math.IsNaN(x) && !math.IsInf(x, 0) {
			low, high = min(low, x), max(high, x)
		}
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, (elements+width-1)/width))
	for i := range elements {
		pixel := picture.Pix[4*i:][:4]
		pixel[3] = 255
		for channel := range min(b.Columns, 4) {
			if share := (value(i, channel) - low) / (high - low); !math.IsNaN(share) {
				pixel[channel] = byte(math.Round(255 * max(0, min(share, 1))))
			} else {
				pixel[channel] = 0
			}
		}
		if b.Columns == 1 {
			pixel[1], pixel[2] = pixel[0], pixel[0]
		}
	}
	return picture, nil
}

// Texture reads a PNG file, with 8 bits for each channel, as the contents of the named buffer.
func Texture(buffer string, file []byte) (playground.Texture, error) {
	size, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return playground.Texture{}, err
	}
	if int64(size.Width)*int64(size.Height) > MaxTexels {
		return playground.Texture{}, fmt.Errorf("the picture is %d by %d, more than the limit of %d texels", size.Width, size.Height, MaxTexels)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return playground.Texture{}, err
	}
	texture := playground.Texture{Buffer: buffer, Width: size.Width, Height: size.Height}
	for y := range size.Height {
		for x := range size.Width {
			c := straight(decoded.At(x, y))
			texture.Pixels = append(texture.Pixels, c.R, c.G, c.B, c.A)
		}
	}
	return texture, nil
}

// straight keeps the colour of a transparent 16-bit texel, which the library's conversion would lose.
func straight(c color.Color) color.NRGBA {
	if wide, ok := c.(color.NRGBA64); ok {
		return color.NRGBA{R: byte(wide.R >> 8), G: byte(wide.G >> 8), B: byte(wide.B >> 8), A: byte(wide.A >> 8)}
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}
