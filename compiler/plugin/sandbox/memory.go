package sandbox

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
)

const (
	header        = "\x00asm\x01\x00\x00\x00"
	memorySection = 5
	pageSize      = 64 << 10
	hasMaximum    = 1
)

// limitMemory writes the limit into the file as its memory's maximum, which is the only limit that a browser keeps.
func limitMemory(file []byte) ([]byte, error) {
	rest, ok := bytes.CutPrefix(file, []byte(header))
	if !ok {
		return nil, errors.New("it is not WebAssembly; build it with GOOS=wasip1 GOARCH=wasm (LLVM's own plugins cannot be loaded)")
	}
	for len(rest) > 0 {
		size, n := binary.Uvarint(rest[1:])
		if n <= 0 || size > uint64(len(rest)-1-n) {
			return nil, errors.New("it is cut short")
		}
		section, after := rest[1+n:][:size], rest[1+n:][size:]
		if rest[0] == memorySection {
			limited, err := limitSection(section)
			return slices.Concat(file[:len(file)-len(rest)], []byte{memorySection, byte(len(limited))}, limited, after), err
		}
		rest = after
	}
	return nil, errors.New("it has no memory of its own")
}

func limitSection(section []byte) ([]byte, error) {
	var numbers []uint64 // a count, flags, a minimum, and perhaps a maximum
	for len(section) > 0 && len(numbers) < 4 {
		number, n := binary.Uvarint(section)
		if n <= 0 {
			break
		}
		numbers = append(numbers, number)
		section = section[n:]
	}
	if len(section) > 0 || len(numbers) < 3 || numbers[0] != 1 || numbers[1] != uint64(len(numbers)-3) {
		return nil, errors.New("it must have exactly one memory, 32-bit and not shared")
	}
	minimum, maximum := numbers[2], uint64(protocol.MemoryLimit/pageSize)
	if minimum > maximum {
		return nil, fmt.Errorf("it starts with more than the limit of %d MiB of memory", protocol.MemoryLimit>>20)
	}
	if numbers[1] == hasMaximum {
		maximum = min(maximum, numbers[3])
	}
	return binary.AppendUvarint(binary.AppendUvarint([]byte{1, hasMaximum}, minimum), maximum), nil
}
