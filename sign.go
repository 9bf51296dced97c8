package playground

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/container"
)

// Sign validates a container and returns a copy that differs only in its digest. It returns nil for one that
// breaks a rule. Whatever digest the container came with does not count.
func Sign(file File) (signed []byte, diagnostics Diagnostics) {
	var parts []container.Part
	diagnostics = inspect(inputStep, file, func() error {
		if !container.Is(file.Data) {
			return errors.New("this is not a container: compile it first, which also signs it")
		}
		read, err := container.Read(file.Data)
		parts = read.Parts
		return err
	})
	if diagnostics.Failed() {
		return nil, diagnostics
	}
	signed = bytes.Clone(file.Data)
	container.Sign(signed, container.Unsigned)
	diagnostics = Validate(File{file.Name, signed})
	if diagnostics.Failed() {
		return nil, diagnostics
	}
	container.Sign(signed, digestFor(parts))
	return signed, diagnostics
}

// digestFor gives the digest that Microsoft's validator writes for a valid container of these parts.
func digestFor(parts []container.Part) container.DigestKind {
	for _, part := range parts {
		var program container.Program
		if part.Name == "DXIL" && part.Decode(&program) == nil && compiler.IsPreview(int(program.Major), int(program.Minor)) {
			return container.PreviewBypass
		}
	}
	return container.Signed
}

// CHeader returns C source that declares a container as an array. The array's name is g_ and then name,
// with an underscore for each character that C does not allow.
func CHeader(name string, data []byte) []byte {
	identifier := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, name)
	text := fmt.Appendf(nil, "/* A DXIL container, compiled by dxplay. */\nstatic const unsigned char g_%s[%d] = {\n", identifier, len(data))
	for row := range slices.Chunk(data, 16) {
		text = append(text, ' ')
		for _, b := range row {
			text = fmt.Appendf(text, " 0x%02x,", b)
		}
		text = append(text, '\n')
	}
	return append(text, "};\n"...)
}
