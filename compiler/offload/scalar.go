package offload

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// This file reads and writes numbers as a form shows them. Unlike a pipeline file, it spells a half as a number.

// A Scalar is one number in an element of a buffer.
type Scalar struct {
	Name   string // such as color.x; empty if it has none
	Format string // as a pipeline file spells it
	Offset int    // in bytes, from the start of the element
}

func (s Scalar) format() Format {
	f, _ := FormatNamed(s.Format)
	return f
}

// Size returns the scalar's size in bytes.
func (s Scalar) Size() int { return s.format().Size }

// Text returns the scalar's value in an element, or "" if the element is too short to hold it.
func (s Scalar) Text(element []byte) string {
	f := s.format()
	if s.Offset+f.Size > len(element) {
		return ""
	}
	bits := f.bits(element[s.Offset:], 0)
	if f.IsFloat() && f.hex {
		return f.halfText(bits)
	}
	return f.text(bits)
}

// halfText gives the shortest decimal that reads back as the same half.
func (f Format) halfText(bits uint64) string {
	const mostDigits = 5
	x := f.float(bits)
	for digits := 1; digits <= mostDigits && !math.IsNaN(x) && !math.IsInf(x, 0); digits++ {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
		if x == math.Trunc(x) {
			rounded = x // 2048 is clearer than 2050
		}
		if interp.FloatBits(rounded, 16) == bits {
			return strconv.FormatFloat(rounded, 'g', -1, 64)
		}
	}
	return f.floatText(bits)
}

// set stores a typed value in an element. It takes 0x and the bits for a half or an integer, and true or false for a Bool.
func (s Scalar) set(element []byte, text string) error {
	f := s.format()
	lower := strings.ToLower(text)
	isBits := strings.HasPrefix(lower, "0x") && !strings.ContainsAny(lower, ".p")
	var bits uint64
	var err error
	switch {
	case f.Name == "Bool" && (lower == "true" || lower == "false"):
		bits, err = f.parse(map[string]string{"true": "1", "false": "0"}[lower])
	case isBits && (!f.IsFloat() || f.hex):
		bits, err = strconv.ParseUint(lower, 0, 8*f.Size)
	case f.IsFloat():
		bits, err = f.parseFloat(text)
	default:
		bits, err = f.parse(text)
	}
	if err != nil {
		return fmt.Errorf("%q is not a valid %s", text, TypeName(s.Format))
	}
	copy(element[min(s.Offset, len(element)):], f.append(nil, bits))
	return nil
}

// TypeName returns HLSL's name for the numbers of a format. The hexadecimal formats keep their own.
func TypeName(format string) string {
	names := map[string]string{
		"Int16": "int16_t", "Int32": "int", "Int64": "int64_t", "UInt16": "uint16_t", "UInt32": "uint", "UInt64": "uint64_t",
		"Float16": "half", "Float32": "float", "Depth32": "float", "Float64": "double", "Bool": "bool",
	}
	return cmp.Or(names[format], strings.ToLower(format))
}

// formatOf returns the format for numbers of a kind and a size in bytes, or else one of bytes.
func formatOf(number interp.Number, size int) Format {
	for _, f := range formats {
		if f.number == number && f.Size == size && (!f.hex || f.IsFloat()) {
			return f
		}
	}
	return formats[0]
}

// bitsFormat returns the widest hexadecimal format, of at most 32 bits, whose values fill size bytes.
func bitsFormat(size int) Format {
	f := formats[2]
	for i := 1; size%f.Size != 0; i-- {
		f = formats[i]
	}
	return f
}

// A Layout says which numbers a buffer holds: the same Scalars every Stride bytes.
type Layout struct {
	Stride  int
	Scalars []Scalar
}

// Format returns the format of the scalars, if they all have one.
func (l Layout) Format() (name string, isUniform bool) {
	f, isUniform := sharedFormat(l.Scalars)
	return f.Name, isUniform
}

// At returns the i'th scalar, counting through the elements, with its Offset from the start of the buffer.
func (l Layout) At(i int) Scalar {
	s := l.Scalars[i%len(l.Scalars)]
	s.Offset += i / len(l.Scalars) * l.Stride
	return s
}

// Count returns the number of whole scalars in size bytes.
func (l Layout) Count(size int) int {
	count := size / l.Stride * len(l.Scalars)
	for _, s := range l.Scalars {
		if s.Offset+s.Size() <= size%l.Stride {
			count++
		}
	}
	return count
}

// texts returns the values in data.
func (l Layout) texts(data []byte) []string {
	values := make([]string, l.Count(len(data)))
	for i := range values {
		values[i] = l.At(i).Text(data)
	}
	return values
}

// bytes stores a list of values, and returns the memory up to the end of the last.
func (l Layout) bytes(values []string) ([]byte, error) {
	var data []byte
	for i, value := range values {
		s := l.At(i)
		data = resized(data, max(len(data), s.Offset+s.Size()))
		if err := s.set(data, value); err != nil {
			return nil, err
		}
	}
	return data, nil
}

// resized cuts data short, or adds zeros to it.
func resized(data []byte, size int) []byte {
	if size <= len(data) {
		return data[:size]
	}
	return append(data, make([]byte, size-len(data))...)
}

// splitValues reads a list with commas or spaces in it. Brackets are ignored, so that a list can be pasted from code.
func splitValues(text string) []string {
	return strings.Fields(strings.NewReplacer(",", " ", "[", " ", "]", " ", "{", " ", "}", " ").Replace(text))
}
