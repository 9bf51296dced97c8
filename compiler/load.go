package compiler

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/dxplay/dxplay/compiler/internal/archive"
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DecodeText returns the text of a file that was saved as UTF-8 or, with a byte order mark, as UTF-16.
func DecodeText(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	return text
}

// IsBinary reports whether data is a container, bitcode or an archive, which Disassemble can show as text.
func IsBinary(data []byte) bool { return holdsModule(data) || archive.Is(data) }

func holdsModule(data []byte) bool { return container.Is(data) || bitcode.Is(data) }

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

// checkFiles refuses input that no reader should start on.
func checkFiles(files ...File) error {
	for _, file := range files {
		if wasSavedAsText(file.Data) {
			return inFile(file, errors.New("this binary file was damaged by saving it as text, as PowerShell's > and | do: write it again with -o or -Fo"))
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

// load reads and verifies one file.
func load(file File) (*ir.Module, error) {
	m, err := parse(file)
	if err != nil {
		return nil, err
	}
	if err := ir.Verify(m); err != nil {
		return m, err
	}
	return m, intrinsic.Upgrade(m)
}

// parse reads a binary file through its disassembly, so that messages can point at a line of that.
// The module has the trailer in its metadata.
func parse(file File) (*ir.Module, error) {
	var text string
	if holdsModule(file.Data) {
		printed, err := disasm.Text(file.Data)
		if err != nil {
			return nil, inFile(file, err)
		}
		text = string(printed)
	} else {
		text = DecodeText(file.Data)
	}
	m, err := ir.Parse(file.Name, text)
	if err != nil {
		return nil, err
	}
	if err := trailer.Read(m); err != nil {
		return nil, err
	}
	return m, nil
}

// inFile names the file in an error that has no line.
func inFile(file File, err error) error {
	var located *ir.Error
	if errors.As(err, &located) && located.Location.Line > 0 {
		return err
	}
	return &ir.Error{Message: err.Error(), Location: ir.Location{File: file.Name}}
}
