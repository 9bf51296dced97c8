// Package validate checks DXIL modules and their containers against the rules of Microsoft's validator.
// docs/validation.md lists them, with the few things that are reported because they go unchecked.
//
// The aim is Microsoft's verdict, quirks included, since the compiler signs only what passes here. Each file checks one
// subject. [Module] shows the order: metadata, resources and entry points first, then one walk over the
// instructions, and then what needs the whole module. [Container] adds the checks of the parts.
package validate

import (
	"errors"
	"fmt"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// maxPerRule bounds the findings of one rule, since one mistake often breaks it many times.
const maxPerRule = 10

// A Finding is a broken rule, with the place and the particulars.
type Finding struct {
	Rule Rule
	*ir.Error
	Bytes []container.ByteRange // of the container, for a finding about its parts
}

func (f Finding) String() string { return f.Message + " [" + string(f.Rule) + "]" }

// note points at a second place. It does nothing for a finding that was left out, or for no place.
func (f Finding) note(pos ir.Pos, format string, args ...any) {
	if f.Error != nil && pos != 0 {
		f.Notes = append(f.Notes, ir.Note{Pos: pos, Message: fmt.Sprintf(format, args...)})
	}
}

// A reporter collects findings.
type reporter struct {
	findings []Finding
	counts   map[Rule]int
}

func (r *reporter) report(rule Rule, pos ir.Pos, format string, args ...any) Finding {
	if r.counts[rule] == maxPerRule {
		return Finding{}
	}
	finding := Finding{Rule: rule, Error: ir.Errorf(pos, format, args...)}
	for _, earlier := range r.findings {
		if earlier.Pos == pos && earlier.Message == finding.Message {
			return Finding{}
		}
	}
	if r.counts == nil {
		r.counts = map[Rule]int{}
	}
	r.counts[rule]++
	r.findings = append(r.findings, finding)
	return finding
}

// reportError reports err, if there is one, with its place and notes.
func (r *reporter) reportError(rule Rule, err error) {
	if located, ok := errors.AsType[*ir.Error](err); ok {
		r.findings = append(r.findings, Finding{Rule: rule, Error: located})
	} else if err != nil {
		r.report(rule, 0, "%v", err)
	}
}

// A checker holds the state of one run over a module.
type checker struct {
	reporter
	*dxil.Program
	analysis *dxil.Analysis
	native16 bool

	types          [][2]typeVerdict // by Type.ID: on its own, and as a field of a struct
	layouts        map[*ir.Type]*structLayout
	objects        map[*ir.Type]*ir.Type
	accepted       map[callee]bool // those that implements has passed, since that builds names and types
	shadersOf      map[*ir.Function][]*shader
	resourceOf     map[*ir.Value]*dxil.Resource // in a library: a resource's global, and what is indexed or loaded from it
	counterUpdates map[*dxil.Resource]*ir.Value // the first of each
	validAttrs     *ir.Attrs                    // the last that passed, since most calls share theirs

	// Of the function being walked.
	stage       dxil.Stage
	mesh        meshCalls
	completions []*ir.Value // the calls of OutputComplete
}

// Unverified checks a module that may be malformed in any way.
func Unverified(m *ir.Module) []Finding {
	var r reporter
	if p := r.load(m); p != nil {
		return Module(p, p.Analyze())
	}
	return r.findings
}

func (r *reporter) load(m *ir.Module) *dxil.Program {
	if err := ir.Verify(m); err != nil {
		r.reportError(bitcodeValid, err)
		return nil
	}
	p, err := dxil.Load(m)
	r.reportError(metaWellFormed, err)
	return p
}

// Module checks a module that ir.Verify accepts, given its Program and the analysis of that.
// It walks the instructions once, and allocates nothing for those that are in order.
func Module(p *dxil.Program, analysis *dxil.Analysis) []Finding {
	m := p.Module
	c := &checker{
		Program: p, analysis: analysis, native16: p.Flags&dxil.UseNativeLowPrecision != 0,
		types: make([][2]typeVerdict, len(m.Types)), objects: map[*ir.Type]*ir.Type{}, accepted: map[callee]bool{},
		shadersOf: map[*ir.Function][]*shader{}, resourceOf: map[*ir.Value]*dxil.Resource{},
		counterUpdates: map[*dxil.Resource]*ir.Value{}, layouts: map[*ir.Type]*structLayout{},
	}
	c.versions()
	c.namedMetadata()
	c.llvmMetadata()
	c.typeAnnotations()
	c.payloadAnnotations()
	c.rawMetadata()
	c.resources()
	shaders := c.entries()
	for _, g := range m.Globals {
		c.llvmGlobal(g)
		c.global(g)
	}
	c.groupSharedMemory(shaders)
	for _, f := range m.Functions {
		c.llvmGlobal(&f.Global)
		c.attributes(&f.Value)
		c.reservedName(f)
		if f.IsDeclaration() {
			c.declaration(f)
		} else {
			c.definition(f)
		}
	}
	c.recursion()
	for _, s := range shaders {
		c.outputsWritten(s)
	}
	// What a shader needs as a whole mostly follows from faults that are better told one by one.
	if len(c.findings) == 0 {
		for _, s := range shaders {
			c.needs(s)
		}
	}
	c.flags()
	c.pipelineInputs()
	return c.findings
}

func (c *checker) definition(f *ir.Function) {
	c.prototype(f)
	c.stage, c.mesh, c.completions = c.Model.Stage, meshCalls{}, nil
	shaders := c.shadersOf[f]
	if len(shaders) > 0 {
		c.stage = shaders[0].Stage
		c.shaderPrototype(f, shaders[0].Entry)
	}
	for v := range f.Instructions() {
		c.instruction(v)
	}
	tree := f.Dominators()
	c.controlFlow(f)
	c.deadCode(f, tree)
	c.completedRecords(tree)
	for _, s := range shaders {
		switch s.Stage {
		case dxil.Mesh:
			c.meshOrder(s, tree)
		case dxil.Amplification:
			c.amplificationOrder(s)
		}
	}
}
