package shrink

import "encoding/binary"

// A reader is the rest of a section or a function. The linker's output is well formed, so reading cannot fail.
type reader []byte

func (r *reader) bytes(n int) []byte {
	data := (*r)[:n]
	*r = (*r)[n:]
	return data
}

func (r *reader) byte() byte { return r.bytes(1)[0] }

// sized reads a length, and then that many bytes.
func (r *reader) sized() []byte { return r.bytes(r.unsigned()) }

func (r *reader) unsigned() int {
	n, size := binary.Uvarint(*r)
	r.bytes(size)
	return int(n)
}

func (r *reader) signed() int64 {
	var n int64
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return n | int64(int8(b<<1)>>1)<<shift // the last byte has the sign
		}
		n |= int64(b&0x7f) << shift
	}
}

func appendUnsigned(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSigned(out []byte, n int64) []byte {
	for n < -0x40 || n >= 0x40 {
		out = append(out, byte(n)|0x80)
		n >>= 7
	}
	return append(out, byte(n)&0x7f)
}

func appendSized(out, data []byte) []byte { return append(appendUnsigned(out, len(data)), data...) }
