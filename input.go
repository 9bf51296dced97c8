package playground

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// DecodeText returns the text of a file that was saved as UTF-8 or, with a byte order mark, as UTF-16.
func DecodeText(data []byte) string { return compiler.DecodeText(data) }

// IsBinary reports whether data is a container, bitcode or an archive, which Disassemble can show as text.
func IsBinary(data []byte) bool { return compiler.HoldsModule(data) || compiler.IsArchive(data) }

// Link joins a request's files as llvm-link does, and returns the module as text. Compile links by itself.
// Of the request it reads only Files, Overrides, OnlyNeeded and Internalize.
func Link(request Request) (text string, diagnostics Diagnostics) {
	j := &job{request: &request}
	j.step(linkStep, j.link)
	j.step(linkStep, func() error {
		text = j.module.String()
		return nil
	})
	return text, j.result.Diagnostics
}

// readModule makes j.module of the request's files. One module by itself is not linked, so it loses nothing.
func (j *job) readModule() (err error) {
	r := j.request
	if len(r.Files) != 1 || len(r.Overrides) > 0 || compiler.IsArchive(r.Files[0].Data) {
		if err := j.link(); err != nil {
			return err
		}
		// A declaration links with a definition of any type, so a call shows the difference only after the link.
		return ir.Verify(j.module)
	}
	file := r.Files[0]
	if len(file.Data) == 0 {
		return compiler.InFile(file.Name, errors.New("the input is empty"))
	}
	if err := checkFiles(file); err != nil {
		return err
	}
	j.module, err = compiler.Load(file.Name, file.Data)
	return err
}

func (j *job) link() (err error) {
	r := j.request
	if len(r.Files) == 0 {
		return errors.New("there is no input file")
	}
	files := slices.Concat(r.Files, r.Overrides)
	if err := checkFiles(files...); err != nil {
		return err
	}
	var linker compiler.Linker
	for i, file := range files {
		j.module, err = linker.Add(file.Name, file.Data, i >= len(r.Files))
		if err != nil {
			return err
		}
	}
	m, warnings, err := linker.Link(r.OnlyNeeded, r.Internalize)
	j.module = m
	j.warn(linkStep, warnings)
	return err
}

// checkFiles refuses input that no reader should start on.
func checkFiles(files ...File) error {
	for _, file := range files {
		if wasSavedAsText(file.Data) {
			return compiler.InFile(file.Name, errors.New("this binary file was damaged by saving it as text, as PowerShell's > and | do: write it again with -o or -Fo"))
		}
	}
	if size := totalSize(files); size > MaxInputSize {
		return fmt.Errorf("the input has %d bytes, and the limit is %d MiB", size, MaxInputSize>>20)
	}
	return nil
}

func totalSize(files []File) (size int) {
	for _, file := range files {
		size += len(file.Data)
	}
	return size
}

// wasSavedAsText reports whether data is a binary file that a shell has decoded and written out as lines.
func wasSavedAsText(data []byte) bool {
	start := DecodeText(data[:min(len(data), 256)])
	isBinary := strings.HasPrefix(start, "DXBC") || strings.HasPrefix(start, "BC") || strings.HasPrefix(start, "!<arch>")
	if !isBinary || !strings.Contains(start, "\x00") {
		return false
	}
	// Bitcode is never UTF-8, and a container starts with no byte order mark.
	_, notContainer := container.Read(data)
	return data[0] == 0xFF || notContainer != nil && utf8.Valid(data) && data[len(data)-1] == '\n'
}
