// Package signature turns the inputs and outputs of Clang's vertex and pixel shaders into DXIL's
// signatures. Lower runs first, while the calls still stand in the order of their declarations.
// Complete runs on the final code.
package signature

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Lower replaces llvm.dx.load.input and llvm.dx.store.output with one operation for each
// component, and leaves the elements, not yet packed, in !dx.semantic.signatures.
func Lower(u *unit.Unit) {
	shaders := findShaders(u)
	checkNamesApply(u, shaders)
	u.Module.SetNamed(givenName)
	var entries []*dxil.Entry
	for _, s := range shaders {
		s.lower(u)
		entries = append(entries, s.Entry)
	}
	propose(u, shaders)
	if len(entries) > 0 {
		dxil.StoreSemantics(u.Module, entries)
		unit.RemoveUnusedIntrinsics(u.Module)
	}
}

// Pending reports whether the module has calls for Lower to replace.
func Pending(m *ir.Module) bool { return len(unit.Calls(m, loadInput, storeOutput)) > 0 }

// Complete gives the program's entries their packed signatures and masks, and the program its
// ViewIDState. It removes !dx.semantic.signatures.
func Complete(p *dxil.Program) {
	declared := dxil.LoadSemantics(p.Module)
	entries := p.EntriesByFunction()
	if len(declared) == 0 {
		return
	}
	dxil.StoreSemantics(p.Module, nil)
	for _, d := range declared {
		if e := entries[d.Function]; e != nil {
			e.Inputs, e.Outputs = d.Inputs, d.Outputs
			native16 := p.Flags&dxil.UseNativeLowPrecision != 0
			pack(e.Inputs, e.Stage, dxil.In, native16)
			pack(e.Outputs, e.Stage, dxil.Out, native16)
		}
	}
	p.UpdateMasks()
	p.UpdateViewIDState()
}

// shader is an entry point with its accesses to each signature.
type shader struct {
	*dxil.Entry
	declared bool // by !dx.semantic.signatures
	accesses [2][]*access

	// Where the IR declares no signatures:
	items      [2][]string     // the -inputs and -outputs that give the same ones
	guessed    []*dxil.Element // those that neither the user nor Clang named
	passedOver []string        // the names of the inputs' calls, if the guess does not use them
}

// findShaders gives each access to its entry point. One in another function belongs to the only entry point.
func findShaders(u *unit.Unit) []*shader {
	var shaders []*shader
	byFunction := map[*ir.Function]*shader{}
	add := func(e *dxil.Entry, declared bool) {
		e.Stage = u.StageOf(e.Function)
		byFunction[e.Function] = &shader{Entry: e, declared: declared}
		shaders = append(shaders, byFunction[e.Function])
	}
	for _, e := range dxil.LoadSemantics(u.Module) {
		if byFunction[e.Function] != nil {
			ir.Fail(e.Pos, "!dx.semantic.signatures lists @%s twice", e.Function.Name)
		}
		add(e, true)
	}
	entries := u.Entries()
	for _, call := range unit.Calls(u.Module, loadInput, storeOutput) {
		owner := call.Block.Func
		if byFunction[owner] == nil && !unit.IsEntry(&owner.Value) && len(entries) > 0 {
			if len(entries) > 1 {
				ir.Fail(call.Pos, "@%s is no entry point, so it is not clear whose signature it uses", owner.Name)
			}
			owner = entries[0]
		}
		if byFunction[owner] == nil {
			add(&dxil.Entry{Function: owner, Pos: owner.Pos}, false)
		}
		a := decode(call)
		byFunction[owner].accesses[a.direction] = append(byFunction[owner].accesses[a.direction], a)
	}
	return shaders
}

// checkNamesApply tells the user if -inputs and -outputs have no shader, or several, to name.
func checkNamesApply(u *unit.Unit, shaders []*shader) {
	if len(u.Given.Inputs)+len(u.Given.Outputs) == 0 {
		return
	}
	switch {
	case len(shaders) > 1:
		ir.Fail(shaders[1].Pos, "semantics can be named for one shader only, but the module has %d", len(shaders))
	case len(shaders) == 0:
		u.Warn(0, "the semantics given are not used: the shader has no inputs or outputs to name")
	case shaders[0].declared:
		u.Warn(shaders[0].Pos, "the semantics given are not used: the IR declares its own")
	}
}

func (s *shader) lower(u *unit.Unit) {
	if s.Stage == dxil.NoStage {
		s.Stage = dxil.Vertex
	}
	all := slices.Concat(s.accesses[:]...)
	if s.Stage != dxil.Vertex && s.Stage != dxil.Pixel && len(all)+len(s.Inputs)+len(s.Outputs) > 0 {
		pos := s.Pos
		if len(all) > 0 {
			pos = all[0].call.Pos
		}
		ir.Fail(pos, "inputs and outputs in LLVM's form are supported in vertex and pixel shaders, not in the %v stage", s.Stage)
	}
	s.Inputs = s.lowerSignature(u, dxil.In, u.Given.Inputs)
	s.Outputs = s.lowerSignature(u, dxil.Out, u.Given.Outputs)
}

// lowerSignature lowers the accesses in one direction, and returns their signature.
func (s *shader) lowerSignature(u *unit.Unit, d dxil.Direction, names []string) dxil.Signature {
	elements := s.Signature(d)
	if !s.declared {
		elements = s.derive(u, d, names)
	}
	var signature dxil.Signature
	slots := map[uint32]*slot{}
	for _, e := range elements {
		if slots[e.ID] != nil {
			ir.Fail(e.Pos, "two %vs have the id %d", d, e.ID)
		}
		slot := newSlot(e, s.Stage, d)
		slots[e.ID] = slot
		signature = slot.enter(signature)
	}
	for _, a := range s.accesses[d] {
		if slots[a.id] == nil {
			ir.Fail(a.call.Pos, "!dx.semantic.signatures declares no %v with the id %d", d, a.id)
		}
		slots[a.id].lower(a)
	}
	return signature
}
