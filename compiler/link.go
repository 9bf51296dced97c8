package compiler

import (
	"errors"
	"fmt"

	"github.com/dxplay/dxplay/compiler/internal/archive"
	"github.com/dxplay/dxplay/compiler/internal/link"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A Linker collects files, and joins them as llvm-link does.
type Linker struct {
	inputs, overrides []link.Input
	size              int // of all the modules that were read
}

// maxLinkedSize leaves room for the result, which is a copy of the inputs.
const maxLinkedSize = ir.MaxSize / 2

// load is Load for one more module that must fit in memory with the others.
func (l *Linker) load(name string, data []byte) (*ir.Module, error) {
	m, err := Load(name, data)
	if err != nil {
		return m, err
	}
	l.size += m.Size()
	if l.size > maxLinkedSize {
		return m, InFile(name, fmt.Errorf("the modules to link take more than the limit of %d MiB in memory", maxLinkedSize>>20))
	}
	return m, nil
}

// Add reads a module or an archive. The definitions of an override replace those of other files.
// After an error, the module that it returns resolves the error's positions.
func (l *Linker) Add(name string, data []byte, isOverride bool) (m *ir.Module, err error) {
	input := link.Input{Name: name}
	if archive.Is(data) {
		m, err = l.addMembers(&input, data)
	} else {
		m, err = l.load(name, data)
		input.Module = m
	}
	if isOverride {
		l.overrides = append(l.overrides, input)
	} else {
		l.inputs = append(l.inputs, input)
	}
	return m, err
}

// addMembers returns the member that it read last.
func (l *Linker) addMembers(input *link.Input, data []byte) (m *ir.Module, err error) {
	members, err := archive.Read(data)
	if err != nil {
		return nil, InFile(input.Name, err)
	}
	for _, member := range members {
		name := input.Name + "(" + member.Name + ")"
		if !HoldsModule(member.Data) {
			return nil, InFile(name, errors.New("this member of the archive is not bitcode: remove it, or if it is IR text, run llvm-as on it"))
		}
		m, err = l.load(name, member.Data)
		if err != nil {
			return m, err
		}
		input.Members = append(input.Members, m)
	}
	return m, nil
}

// Link returns a new module, which is there even after an error, to resolve its positions and those of the warnings.
func (l *Linker) Link(onlyNeeded, internalize bool) (m *ir.Module, warnings []*ir.Error, err error) {
	return link.Link(l.inputs, link.Options{OnlyNeeded: onlyNeeded, Internalize: internalize, Overrides: l.overrides})
}
