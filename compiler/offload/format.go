package offload

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// A Format says how a buffer's values are stored and written.
type Format struct {
	Name string
	Size int // of one value, in bytes

	number interp.Number
	hex    bool // written as its bit pattern
}

var formats = [...]Format{
	{"Hex8", 1, interp.Unsigned, true},
	{"Hex16", 2, interp.Unsigned, true},
	{"Hex32", 4, interp.Unsigned, true},
	{"Hex64", 8, interp.Unsigned, true},
	{"UInt16", 2, interp.Unsigned, false},
	{"UInt32", 4, interp.Unsigned, false},
	{"UInt64", 8, interp.Unsigned, false},
	{"Int16", 2, interp.Signed, false},
	{"Int32", 4, interp.Signed, false},
	{"Int64", 8, interp.Signed, false},
	{"Float16", 2, interp.Float, true},
	{"Float32", 4, interp.Float, false},
	{"Float64", 8, interp.Float, false},
	{"Depth32", 4, interp.Float, false},
	{"Bool", 4, interp.Unsigned, false},
}

func (f Format) String() string { return f.Name }

// Value returns the i'th value in data, as a pipeline file writes it.
func (f Format) Value(data []byte, i int) string { return f.text(f.bits(data, i)) }

// bits returns the i'th value in data, zero-extended.
func (f Format) bits(data []byte, i int) uint64 { return interp.Load(data[i*f.Size:][:f.Size]) }

func (f Format) append(data []byte, bits uint64) []byte {
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], bits)
	return append(data, word[:f.Size]...)
}

func (f Format) signBit() uint64 { return 1 << (8*f.Size - 1) }

func (f Format) float(bits uint64) float64 { return interp.FloatValue(bits, 8*f.Size) }

func (f Format) text(bits uint64) string {
	switch {
	case f.hex:
		return fmt.Sprintf("0x%X", bits)
	case f.IsFloat():
		return f.floatText(bits)
	case f.number == interp.Signed:
		return strconv.FormatInt(int64(bits^f.signBit()-f.signBit()), 10)
	}
	return strconv.FormatUint(bits, 10)
}

// floatText gives the shortest decimal that reads back the same, or inf or nan with its sign, as C prints them.
func (f Format) floatText(bits uint64) string {
	x := f.float(bits)
	if math.IsNaN(x) && bits&f.signBit() != 0 {
		return "-nan"
	}
	return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(x, 'g', -1, max(32, 8*f.Size)), "+"))
}

// parse returns the bits of a value written as C writes it: 0x1F, 017, 1e-3, 0x1.8p3, -nan.
func (f Format) parse(text string) (uint64, error) {
	switch {
	case f.IsFloat() && !f.hex:
		return f.parseFloat(text)
	case f.number == interp.Signed:
		n, err := strconv.ParseInt(text, 0, 8*f.Size)
		return uint64(n), err
	}
	return strconv.ParseUint(text, 0, 8*f.Size)
}

func (f Format) parseFloat(text string) (uint64, error) {
	text = strings.ToLower(text)
	if strings.Contains(text, "0x") && !strings.Contains(text, "p") {
		text += "p0"
	}
	if text == "-nan" {
		return interp.FloatBits(math.NaN(), 8*f.Size) | f.signBit(), nil
	}
	x, err := strconv.ParseFloat(text, 8*f.Size)
	if errors.Is(err, strconv.ErrRange) {
		err = nil // too large reads as infinity
	}
	return interp.FloatBits(x, 8*f.Size), err
}
