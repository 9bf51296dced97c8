// Package reflection writes and reads a STAT part, and carries one from one build of a shader to the next.
//
// Engines ask that part for the names and layouts of a shader's resources. It is the shader's module without code,
// and with what DXC strips from the DXIL part: the names of resources, and the type annotations. [Build] makes one
// for a shader that is being compiled. From an existing one, [Notes] extracts
// just those, as the text of a small module, which we call the notes and which a trailer shows. [Rebuild] adds them
// to the new module, so that bindings and signatures are always the new ones.
package reflection

import (
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The named metadata of notes.
const (
	namesName    = "names"
	countersName = "dx.counters"
)

// Notes returns what a STAT part's module says beyond the DXIL part.
func Notes(stat *ir.Module) (string, error) {
	p, err := dxil.Load(stat)
	if err != nil {
		return "", err
	}
	notes := ir.NewModule("")
	notes.TypedPointers = true
	c := newCopier(notes)
	c.declares = true
	var names []*ir.Metadata
	for _, r := range p.Bindings() {
		names = append(names, nameOf(r).node(notes))
	}
	notes.SetNamed(namesName, names...)
	all := dxil.LoadAnnotations(stat)
	if !p.IsLibrary() {
		all.Functions = nil // they say only that an entry point has no parameters
	}
	copied, _ := c.annotations(all)
	copied.Store(notes)
	c.counters(stat)
	var text strings.Builder
	for line := range strings.Lines(notes.String()) {
		if line != "\n" && line[0] != ';' {
			text.WriteString(line)
		}
	}
	return text.String(), nil
}

// Check returns the first fault in notes, as an *ir.Error whose position is an offset into text plus one.
func Check(text string) error {
	_, _, err := parse(text)
	return err
}

func parse(text string) (notes *ir.Module, names []name, err error) {
	notes, err = ir.Parse("", text)
	if err != nil {
		return nil, nil, err
	}
	err = ir.Catch(func() {
		for _, named := range notes.NamedMetadata {
			switch named.Name {
			case namesName:
				for _, node := range named.Operands {
					names = append(names, readName(node, named.Pos))
				}
			case dxil.AnnotationsName:
				checkAnnotations(named)
			case countersName:
			default:
				ir.Fail(named.Pos, "reflection has !%s, !%s and !%s, but no !%s", namesName, dxil.AnnotationsName, countersName, named.Name)
			}
		}
	})
	return notes, names, err
}

// Rebuild returns the bitcode of a STAT part for the module in code. edited says that the code has changed since the
// notes were taken. mismatched lists the structs and functions that have changed too, and whose annotations are left
// out.
func Rebuild(code []byte, notes []string, edited bool) (stat []byte, mismatched []string, err error) {
	m, err := bitcode.Read(code)
	if err != nil {
		return nil, nil, err
	}
	p, err := dxil.Load(m)
	if err != nil {
		return nil, nil, err
	}
	all := dxil.LoadAnnotations(m)
	for _, text := range notes {
		noted, names, err := parse(text)
		if err != nil {
			return nil, nil, fmt.Errorf("its notes are damaged: %w", err)
		}
		restoreNames(p, names)
		c := newCopier(m)
		copied, leftOut := c.annotations(dxil.LoadAnnotations(noted))
		all = merge(copied, all)
		mismatched = append(mismatched, leftOut...)
		c.counters(noted)
	}
	if edited {
		markUsedVariables(p, all.Structs)
		storeInstructionCount(m)
	}
	all.Store(m)
	stat, err = write(p)
	return stat, mismatched, err
}

// Build returns the bitcode of a STAT part for a module of DXIL, with these annotations of structs added.
func Build(m *ir.Module, structs []dxil.Annotation) ([]byte, error) {
	p, err := dxil.Load(m)
	if err != nil {
		return nil, err
	}
	markUsedVariables(p, structs)
	// The part's metadata stands in m just long enough to be written.
	own := m.NamedMetadata
	defer func() { m.NamedMetadata = own }()
	m.NamedMetadata = nil
	for _, named := range own {
		m.NamedMetadata = append(m.NamedMetadata, &ir.NamedMetadata{Name: named.Name, Pos: named.Pos, Operands: named.Operands})
	}
	merge(dxil.LoadAnnotations(m), dxil.Annotations{Structs: structs}).Store(m)
	storeInstructionCount(m)
	return write(p)
}

// write gives the program's module the metadata of a STAT part, and writes it without its code.
func write(p *dxil.Program) ([]byte, error) {
	if !p.Rules().AtLeast(1, 5) {
		// Older metadata does not say which components of a signature are used.
		p.UpdateMasks()
	}
	// Validator version 0.0 tells Direct3D to look for usage in the metadata, since there is no code.
	p.Validator = dxil.Version{}
	p.Store()
	return bitcode.WriteDeclarations(p.Module)
}

func storeInstructionCount(m *ir.Module) {
	count := 0
	for f := range m.Definitions() {
		count += f.NumInstructions()
	}
	m.SetNamed(countersName, m.Tuple(m.StringMetadata("insts"), m.IntMetadata(count)))
}
