package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/archive"
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/container"
)

// Disassemble prints a container or bitcode as DXC does. After an error the text still shows what could be read.
// An archive gives the one module that its members link to.
func Disassemble(file File) (text string, diagnostics Diagnostics) {
	if archive.Is(file.Data) {
		return Link(Request{Files: []File{file}})
	}
	diagnostics = inspect("dis", file, func() error {
		printed, err := disasm.Text(file.Data)
		text = string(printed)
		return err
	})
	return text, diagnostics
}

// Describe names every byte of a container, down to the records of its bitcode, or of bare bitcode.
// After an error the fields still show what could be read.
func Describe(file File) (root container.Field, diagnostics Diagnostics) {
	diagnostics = inspect("describe", file, func() (err error) {
		if bitcode.Is(file.Data) {
			root = container.Field{Name: "Bitcode", Size: len(file.Data), Children: func() []container.Field { return bitcode.Describe(file.Data, 0) }}
			return nil
		}
		root, err = container.Describe(file.Data, bitcode.Describe)
		return err
	})
	return root, diagnostics
}

// inspect runs work on a binary file that is within the size limit.
func inspect(step string, file File, work func() error) Diagnostics {
	err := checkFiles(file)
	if err == nil {
		err = guard(work)
	}
	if err != nil {
		return Diagnostics{diagnose(Error, step, nil, inFile(file, err))}
	}
	return nil
}
