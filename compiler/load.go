package compiler

import (
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/dxplay/dxplay/compiler/internal/archive"
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/listing"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/lit"
	"github.com/dxplay/dxplay/container"
)

// DecodeText returns the text of a file that was saved as UTF-8 or, with a byte order mark, as UTF-16.
func DecodeText(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	return text
}

// HoldsModule reports whether data is a container or bitcode.
func HoldsModule(data []byte) bool { return container.Is(data) || bitcode.Is(data) }

// IsArchive reports whether data is an archive, whose members only a Linker reads.
func IsArchive(data []byte) bool { return archive.Is(data) }

// Load reads and verifies IR text, bitcode or a container. After an error, the module, if there is one, resolves its positions.
func Load(name string, data []byte) (*ir.Module, error) {
	m, err := parse(name, data)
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
func parse(name string, data []byte) (m *ir.Module, err error) {
	var text string
	if HoldsModule(data) {
		text, err = Disassemble(data)
		if err != nil {
			return nil, InFile(name, err)
		}
	} else {
		text = DecodeText(data)
		if err := refuseParts(name, text); err != nil {
			return nil, err
		}
	}
	m, err = ir.Parse(name, text)
	if err != nil {
		return nil, err
	}
	listing.DropMadeUpNames(m, text)
	return m, trailer.Read(m)
}

// refuseParts stops a text that holds several modules, which might even parse as one.
func refuseParts(name, text string) error {
	parts, isLog := lit.Split(text)
	if parts == nil {
		return nil
	}
	message := fmt.Sprintf("this test holds %d files for LLVM's split-file, and %s starts here", len(parts), parts[1].Name)
	if isLog {
		message = fmt.Sprintf("this log holds %d dumps of the IR, and the second starts here", len(parts))
	}
	return &ir.Error{
		Message:  message + ": choose one by its name or number, as in -part=2",
		Location: ir.Location{File: name, Line: parts[1].Line, Column: 1},
	}
}

// InFile names the file in an error that has no line. The cause stays reachable, with its stack if it has one.
func InFile(name string, err error) error {
	if located, ok := errors.AsType[*ir.Error](err); ok && located.Location.Line > 0 {
		return err
	}
	return errors.Join(&ir.Error{Message: err.Error(), Location: ir.Location{File: name}}, err)
}
