package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/container"
)

// Disassemble prints a container or bitcode as DXC does. After an error the text still shows what could be read.
func Disassemble(data []byte) (string, error) {
	text, err := disasm.Text(data)
	return string(text), err
}

// Describe names every byte of a container or of bare bitcode. After an error the fields still show what could be read.
func Describe(data []byte) (container.Field, error) {
	if !bitcode.Is(data) {
		return container.Describe(data, bitcode.Describe)
	}
	blocks := func() []container.Field { return bitcode.Describe(data, 0) }
	return container.Field{Name: "Bitcode", Size: len(data), Children: blocks}, nil
}
