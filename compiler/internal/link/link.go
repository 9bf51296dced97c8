// Package link joins modules into one, by the rules of llvm-link.
//
// Each input is copied into the result in three steps: choose the definitions to take and find all that they use
// (symbols.go), declare those (globals.go), then copy their bodies and metadata (copy.go, metadata.go). Types and
// constants belong to their module, so they are mapped on the way (types.go). flags.go merges module flags, and
// bindings.go has the two things that are particular to HLSL.
package link

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// An Input is one file. Its modules must have passed ir.Verify, and are of no use after the link.
type Input struct {
	Name    string
	Module  *ir.Module   // nil for an archive
	Members []*ir.Module // of an archive
}

// Options are llvm-link's. OnlyNeeded and Internalize spare the first input, and the first override.
type Options struct {
	OnlyNeeded  bool    // take only what is undefined so far, and what that uses
	Internalize bool    // make what is taken internal
	Overrides   []Input // linked last; their definitions replace others
}

// mode says how one module is linked.
type mode struct{ onlyNeeded, internalize, override bool }

// A job holds what all the linkers of one link share.
type job struct {
	result   *ir.Module // has the sources of every input, so it resolves any position
	warnings []*ir.Error
}

// A linker adds modules to dst.
type linker struct {
	*job
	dst      *ir.Module
	replaced map[*ir.Global]bool // gone from dst, but for its lists
	comdats  map[string]*ir.Comdat
	special  map[string]*ir.Metadata // specialized nodes, by content
	named    map[string]*namedList

	flags     []*flag
	flagByKey map[string]*flag // all but the requirements

	nextOrder int64 // of the next module's first implicit binding

	tripleFile, layoutFile string // where dst's came from
}

// A unit is an input module, with what turns its positions into those of the result.
type unit struct {
	*ir.Module
	shift    ir.Pos // added to each position
	unplaced ir.Pos // stands for no position; it names the file
}

// Link returns a new module, which is there even after an error, to resolve its positions and those of the warnings.
func Link(inputs []Input, options Options) (m *ir.Module, warnings []*ir.Error, err error) {
	var modules []*ir.Module
	for _, input := range slices.Concat(inputs, options.Overrides) {
		modules = append(modules, input.Members...)
		if input.Module != nil {
			modules = append(modules, input.Module)
		}
	}
	s := &job{result: ir.NewModule("")}
	s.result.TypedPointers = len(modules) > 0 && !slices.ContainsFunc(modules, func(m *ir.Module) bool { return !m.TypedPointers })
	if len(modules) > 0 {
		s.result.Name, s.result.SourceFilename = modules[0].Name, modules[0].SourceFilename
	}
	err = ir.Catch(func() {
		l := s.newLinker(s.result)
		for group, inputs := range [][]Input{inputs, options.Overrides} {
			for i, input := range inputs {
				l.add(s.merge(input), mode{options.OnlyNeeded && i > 0, options.Internalize && i > 0, group == 1})
			}
		}
		l.finish()
	})
	return s.result, s.warnings, err
}

func (s *job) newLinker(dst *ir.Module) *linker {
	return &linker{
		job: s, dst: dst, replaced: map[*ir.Global]bool{}, comdats: map[string]*ir.Comdat{},
		special: map[string]*ir.Metadata{}, named: map[string]*namedList{}, flagByKey: map[string]*flag{},
	}
}

// merge makes one module of an input. An archive's members are linked with each other first, so that their order
// does not matter.
func (s *job) merge(input Input) unit {
	if input.Module != nil {
		return s.adopt(input.Module, input.Name)
	}
	l := s.newLinker(ir.NewModule(""))
	l.dst.TypedPointers = s.result.TypedPointers
	for _, member := range input.Members {
		l.add(s.adopt(member, member.Name), mode{})
	}
	l.finish()
	return s.adopt(l.dst, input.Name) // it has no sources of its own, so its positions stay
}

// adopt adds a module's source texts to the result, so that errors can point into them.
func (s *job) adopt(m *ir.Module, file string) unit {
	u := unit{Module: m}
	for _, source := range m.Sources {
		u.shift = s.result.AddSource(source.Name, source.Text).Base - source.Base
	}
	u.unplaced = s.result.AddSource(file, "").Base
	return u
}

// place turns a position in the module into one in the result.
func (u unit) place(pos ir.Pos) ir.Pos {
	if pos == 0 {
		return u.unplaced
	}
	return pos + u.shift
}

func (s *job) fileOf(pos ir.Pos) string { return s.result.Locate(pos).File }

func (s *job) warn(warning *ir.Error) { s.warnings = append(s.warnings, warning) }

// add links one module into the destination.
func (l *linker) add(src unit, how mode) {
	l.mergeTarget(src)
	l.shiftImplicitBindings(src.Module)
	c := newCopier(l, src)
	choice := l.choose(src, how)
	c.matchTypes(choice)
	taken, declared := c.declare(choice)
	for _, d := range taken {
		c.define(d)
	}
	for _, d := range slices.Concat(taken, declared) {
		c.Attachments(&d.to.Value, &d.from.Value)
	}
	c.namedMetadata()
	c.checkLayouts()
	if how.internalize {
		c.internalize(taken)
	}
}

func (l *linker) finish() {
	l.dst.RemoveGlobals(func(g *ir.Global) bool { return l.replaced[g] })
	if list := l.named[flagsName]; list != nil {
		list.Operands = l.finishFlags()
	}
}

// mergeTarget keeps the first triple and the first data layout.
func (l *linker) mergeTarget(src unit) {
	differs := func(what, theirs, ours, file string) {
		l.warn(ir.Errorf(src.unplaced, "the %s %q differs from %q in %s, which is kept", what, theirs, ours, file))
	}
	if l.dst.Triple == "" {
		l.dst.Triple, l.tripleFile = src.Triple, l.fileOf(src.unplaced)
	} else if src.Triple != "" && withoutShaderModel(src.Triple) != withoutShaderModel(l.dst.Triple) {
		differs("target triple", src.Triple, l.dst.Triple, l.tripleFile)
	}
	if layout := src.DataLayout(); l.dst.DataLayout() == "" {
		if err := l.dst.SetDataLayout(layout); err != nil {
			ir.Fail(src.unplaced, "%v", err)
		}
		l.layoutFile = l.fileOf(src.unplaced)
	} else if layout != "" && layout != l.dst.DataLayout() {
		differs("data layout", layout, l.dst.DataLayout(), l.layoutFile)
	}
}

// checkLayouts refuses a module whose structs or arrays change under the data layout that is kept.
// Its code may hold their sizes and offsets as numbers.
func (c *copier) checkLayouts() {
	if layout := c.src.DataLayout(); layout == "" || layout == c.dst.DataLayout() {
		return
	}
	for _, from := range c.src.Types {
		if int(from.ID) >= len(c.types.mapped) || !from.IsAggregate() || from.Opaque {
			continue
		}
		to := c.types.mapped[from.ID]
		if to != nil && !to.Opaque && !sameLayout(from, to) {
			ir.Fail(c.src.unplaced, "the data layout of %s would move the contents of %v: compile both files with one version of Clang", c.layoutFile, from)
		}
	}
}

func sameLayout(x, y *ir.Type) bool {
	for i := range x.Fields {
		if x.Offset(i) != y.Offset(i) {
			return false
		}
	}
	return x.Size() == y.Size()
}

func withoutShaderModel(triple string) string {
	before, after, _ := strings.Cut(triple, "shadermodel")
	return before + strings.TrimLeft(after, "0123456789.")
}
