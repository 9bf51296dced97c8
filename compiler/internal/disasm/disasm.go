// Package disasm prints containers and bitcode as DXC's disassembler does: the module's text under a header of
// comments on signatures and bindings, with the name of each DXIL operation beside its call. A container's text ends
// with a trailer, which holds the rest of it.
//
// Package ir prints the module itself. The header comes from the container's parts (parts.go, subobjects.go) and
// from the module's metadata (program.go, buffers.go). Its odd spellings and spacing are DXC's, which tools and
// tests match on.
package disasm

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Text disassembles a container or bitcode. After an error, which is the first
// fault found, the text still shows everything that could be read.
func Text(data []byte) ([]byte, error) {
	if container.Is(data) {
		return containerText(data)
	}
	m, err := bitcode.Read(data)
	return Module(m, ir.PrintOptions{}), err
}

// Module prints a module, with DXC's comments if it is DXIL.
func Module(m *ir.Module, options ir.PrintOptions) []byte {
	h := &header{text: options.Header}
	h.module(m, m, nil)
	return h.print(m, options)
}

func (h *header) print(m *ir.Module, options ir.PrintOptions) []byte {
	options.Header = h.text
	if m.TypedPointers {
		options.Comment = comment
	}
	return ir.Print(m, options)
}

// containerText prints the DXIL part's module, or that of ILDB if it is the same shader with debug info. Resources
// are described from STAT if there is one, since the DXIL part has lost their names.
func containerText(data []byte) ([]byte, error) {
	file, err := container.Read(data)
	p := &partReader{file: file, err: err}
	h := new(header)
	h.interfaceParts(p)
	var program container.Program
	if !p.decode("DXIL", &program) && !p.decode("ILDB", &program) {
		return trailer.Append(h.text, nil, trailer.Of(file, false)), cmp.Or(p.err, missingProgram(file))
	}
	if psv := (container.PSV{Stage: uint8(program.Stage)}); p.decode("PSV0", &psv) {
		h.runtimeInfo(&psv)
	}
	m, showsILDB := p.module(&program), false
	if debug := new(container.Program); p.decode("ILDB", debug) {
		if described := p.module(debug); p.err == nil && isDebugForm(described, m) {
			m, showsILDB = described, true
		}
	}
	reflection := m
	if stat := new(container.Program); p.err == nil && p.decode("STAT", stat) {
		if described := p.module(stat); p.err == nil {
			reflection = described
		}
	}
	var library container.RuntimeData
	p.decode("RDAT", &library)
	h.module(m, reflection, library.Subobjects)
	text := h.print(m, ir.PrintOptions{})
	if p.err != nil {
		m = nil // it may be cut short anywhere
	}
	return trailer.Append(text, m, trailer.Of(file, showsILDB)), p.err
}

func missingProgram(file *container.Container) error {
	if file.Legacy() {
		return errors.New("this container holds DXBC byte code for shader model 4 or 5, not DXIL")
	}
	return errors.New("this container has no DXIL part")
}

// partReader goes on after a fault, and keeps the first.
type partReader struct {
	file *container.Container
	err  error
}

// decode reports whether the container has the part.
func (p *partReader) decode(name string, into container.Layout) bool {
	part, ok := p.file.Part(name)
	if ok {
		p.err = cmp.Or(p.err, part.Decode(into))
	}
	return ok
}

func (p *partReader) module(program *container.Program) *ir.Module {
	m, err := bitcode.ReadAt(program.Bitcode, program.BitcodeOffset)
	p.err = cmp.Or(p.err, err)
	return m
}

// A header is lines of comment.
type header struct {
	text []byte
}

// line adds a comment line. It replaces control characters, so that a name from the file cannot end the comment and
// pass for IR.
func (h *header) line(format string, args ...any) {
	h.text = append(appendPrintable(append(h.text, ';'), fmt.Sprintf(format, args...)), '\n')
}

func appendPrintable(text []byte, s string) []byte {
	for _, c := range []byte(strings.ToValidUTF8(s, "?")) {
		if c < ' ' || c == 0x7f {
			c = '?'
		}
		text = append(text, c)
	}
	return text
}

func (h *header) gap() { h.text = append(h.text, ";\n"...) }

func (h *header) title(title string) {
	h.gap()
	h.line(" %s", title)
	h.gap()
}

// module describes m's signatures, and the resources of reflection, which still has their names and types.
// Metadata that is not DXIL's gives no comments: the text below them shows it as it is.
func (h *header) module(m, reflection *ir.Module, subobjects []container.Subobject) {
	if !dxil.IsDXIL(m) {
		return
	}
	program, err := dxil.Load(m)
	if err != nil {
		return
	}
	if entry := program.Main(); entry != nil {
		h.entrySignatures(entry)
	}
	if len(subobjects) == 0 {
		subobjects = program.Subobjects
	}
	if reflection != m {
		if described, err := dxil.Load(reflection); err == nil {
			program = described
		}
	}
	h.bufferDefinitions(program)
	h.bindings(program)
	h.dependencies(program)
	h.subobjects(subobjects)
}

// nameOf gives fallback for a number that the list does not name.
func nameOf[N ~uint8 | ~uint32](names []string, n N, fallback string) string {
	if uint64(n) < uint64(len(names)) && names[n] != "" {
		return names[n]
	}
	return fallback
}

// when gives text if the condition holds, and otherwise "".
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
