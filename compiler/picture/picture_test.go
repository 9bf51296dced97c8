package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func bufferOf[T float32 | int32](t *testing.T, format string, columns int, values ...T) playground.RunBuffer {
	t.Helper()
	data, err := binary.Append(nil, binary.LittleEndian, values)
	if err != nil {
		t.Fatal(err)
	}
	return playground.RunBuffer{Name: "B", Format: format, Columns: columns, Len: len(values), Parts: []playground.RunPart{{Bytes: data}}}
}

func TestImage(t *testing.T) {
	nan := float32(math.NaN())
	mipped := bufferOf[float32](t, "Float32", 1, 0, 1, 0.5)
	mipped.Width, mipped.Height, mipped.Depth = 2, 1, 1
	for name, test := range map[string]struct {
		buffer playground.RunBuffer
		want   []byte
	}{
		"floats are clamped":     {bufferOf(t, "Float32", 4, -1, 0.5, 2, 0.2, nan, 1, 0, 1), []byte{0, 128, 255, 51, 0, 255, 0, 255}},
		"integers are levels":    {bufferOf[int32](t, "Int32", 2, -5, 7, 300, 9), []byte{0, 7, 0, 255, 255, 9, 0, 255}},
		"grey widens its range":  {bufferOf[float32](t, "Float32", 1, -1, 4, 0), []byte{0, 0, 0, 255, 255, 255, 255, 255, 51, 51, 51, 255, 0, 0, 0, 0}},
		"only the first mip map": {mipped, []byte{0, 0, 0, 255, 255, 255, 255, 255}},
	} {
		if got, err := Image(test.buffer, 2); err != nil || got.Rect.Dx() != 2 || !slices.Equal(got.Pix, test.want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	if _, err := Image(bufferOf[int32](t, "Int32", 1, 1, 2), 3); err == nil || !strings.Contains(err.Error(), "cannot be 3 wide") {
		t.Errorf("a width past the end gave %v", err)
	}
}

func encoded(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestTexture(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 1, 2))
	picture.Pix = []byte{1, 2, 3, 0, 200, 100, 50, 128}
	file := encoded(t, picture)
	if got, err := Texture("T", file); err != nil || got.Width != 1 || got.Height != 2 || !slices.Equal(got.Pixels, picture.Pix) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := Texture("T", file[:len(file)-20]); err == nil {
		t.Error("a file that is cut short was read")
	}
	if _, err := Texture("T", encoded(t, image.NewGray(image.Rect(0, 0, 4097, 1024)))); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("a picture past the limit gave %v", err)
	}
}
