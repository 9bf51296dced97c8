package container

import (
	"bytes"
	"crypto/md5"
	"encoding"
	"encoding/binary"
)

// This file signs containers. The digest has no key: it shows that a file is intact, and by custom that a validator
// has passed it.

// A DigestKind is what the 16 digest bytes of a container's header hold.
type DigestKind uint8

const (
	// Unsigned is all zeros. Direct3D refuses it.
	Unsigned DigestKind = iota
	// Bypass is accepted in place of a digest from Agility SDK 1.615.
	Bypass
	// PreviewBypass is accepted in developer mode only.
	PreviewBypass
	// Signed is the digest of the container's contents.
	Signed
	// Wrong is any other value. [Sign] and [Write] treat it as Unsigned.
	Wrong
)

const (
	digestStart = 4
	digestEnd   = digestStart + md5.Size
)

func (k DigestKind) String() string {
	return enum("unsigned bypass preview-bypass signed wrong").show(uint64(k))
}

// Sign replaces the digest of a container that [Write] made or [Read] accepted.
func Sign(data []byte, kind DigestKind) {
	if len(data) >= headerSize {
		copy(data[digestStart:], digestOf(data, kind))
	}
}

// CheckDigest tells what the digest in a container's header is.
func CheckDigest(data []byte) DigestKind {
	for kind := Unsigned; kind < Wrong && len(data) >= headerSize; kind++ {
		if bytes.Equal(data[digestStart:digestEnd], digestOf(data, kind)) {
			return kind
		}
	}
	return Wrong
}

// digestOf returns the 16 bytes of a kind of digest. A real one covers what follows the digest, up to the size that
// the header states.
func digestOf(data []byte, kind DigestKind) []byte {
	switch kind {
	case Signed:
		size := min(uint64(binary.LittleEndian.Uint32(data[24:])), uint64(len(data)))
		return checksum(data[digestEnd:max(size, headerSize)])
	case Bypass, PreviewBypass:
		return bytes.Repeat([]byte{byte(kind)}, md5.Size)
	default:
		return make([]byte, md5.Size)
	}
}

// checksum is the variant of MD5 that containers use. It differs only in the padding of the last blocks. crypto/md5
// cannot change its padding, so we feed it ours as ordinary input, and read its internal state in place of calling
// Sum.
func checksum(data []byte) []byte {
	const block = md5.BlockSize
	whole := len(data) &^ (block - 1)
	left := data[whole:]

	// The left-over bytes go inside the last block if they fit, else before it.
	ending, leftAt := make([]byte, block), 4
	if len(left) >= block-8 {
		ending, leftAt = make([]byte, 2*block), 0
	}
	ending[leftAt+copy(ending[leftAt:], left)] = 0x80
	last := ending[len(ending)-block:]
	binary.LittleEndian.PutUint32(last, uint32(len(data))*8)
	binary.LittleEndian.PutUint32(last[block-4:], uint32(len(data))*2|1)

	h := md5.New()
	h.Write(data[:whole])
	h.Write(ending)
	// The state is a 4-byte tag and then the four words, big-endian. MD5 never fails to give it.
	state, _ := h.(encoding.BinaryMarshaler).MarshalBinary()
	sum := make([]byte, 0, md5.Size)
	for at := 4; len(sum) < md5.Size; at += 4 {
		sum = binary.LittleEndian.AppendUint32(sum, binary.BigEndian.Uint32(state[at:]))
	}
	return sum
}
