package resource

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A Handle is what one call that makes a handle stands for.
type Handle struct {
	Resource   *dxil.Resource // for a descriptor heap, only its Properties hold
	FromHeap   bool
	NonUniform bool // the lanes of a wave may differ in the index
}

// Collect adds the resources in use to !dx.resources, and says what each call that makes a handle stands for.
func Collect(u *unit.Unit) map[*ir.Value]Handle {
	m := u.Module
	p := u.LoadDraft()
	ranges, rangeOf := ExplicitRanges(m)
	addRanges(p, ranges)
	handles := map[*ir.Value]Handle{}
	isNonUniform := nonUniformValues(m)
	layouts := &annotator{
		m: m, names: loadKeptNames(m), declared: declaredTypes(m),
		annotated: map[*ir.Type]bool{}, plain: map[described]*ir.Type{},
	}
	for _, call := range unit.Calls(m, FromBinding) {
		r := rangeOf[call]
		settleIndex(u, call, r)
		flag := call.Operand(flagOperand)
		handles[call] = Handle{Resource: r, NonUniform: flag.Type == m.I1 && !flag.IsZero() || isNonUniform[call.Operand(indexOperand)]}
		if r.Symbol == nil {
			addSymbol(r, call, symbolType(r, call.Type, layouts))
			warnOfPadding(u, r, call.Type)
		}
	}
	for _, call := range unit.Calls(m, FromHeap) {
		r := &dxil.Resource{Properties: PropertiesOf(call.Type, call.Pos)}
		isFlagged := call.NumArgs() > 1 && !call.Operand(1).IsZero()
		handles[call] = Handle{Resource: r, FromHeap: true, NonUniform: isFlagged || isNonUniform[call.Operand(0)]}
	}
	// The rest of a resource's properties follow from how it is used.
	for _, call := range unit.Calls(m, UpdateCounter) {
		if r := handles[call.Operand(0)].Resource; r != nil {
			r.HasCounter = true
		}
	}
	// Clang 23 gives SamplerComparisonState the type of any other sampler.
	for _, call := range unit.Calls(m, Prefix+"samplecmp", Prefix+"samplecmp.clamp", Prefix+"samplecmplevelzero", Prefix+"gather.cmp") {
		r := handles[call.Operand(1)].Resource
		if r != nil && r.Class == dxil.Sampler {
			r.Comparison = true
		}
	}
	if !u.Native16 {
		for _, h := range handles {
			widenComponent(h.Resource)
		}
	}
	markCoherent(u, handles)
	p.StoreResources()
	if !u.IsFragment() {
		layouts.store()
	}
	return handles
}

// addSymbol declares the global that the resource's record points to.
func addSymbol(r *dxil.Resource, call *ir.Value, t *ir.Type) {
	m := call.Module()
	if r.Count == dxil.Unbounded {
		t = m.ArrayType(0, t)
	} else if r.Count != 1 {
		t = m.ArrayType(int(r.Count), t)
	}
	symbol := m.NewGlobal(cmp.Or(r.Name, "resource"), t, 0)
	symbol.Constant = true
	symbol.Pos = call.Pos
	r.Symbol = &symbol.Value
}

// symbolType gives the struct that stands for a resource in metadata. The validator reads a view's
// element type from it, and reflection the layout of a buffer.
func symbolType(r *dxil.Resource, handle *ir.Type, layouts *annotator) *ir.Type {
	m, p := handle.Module(), r.Properties
	if p.Kind == dxil.CBuffer {
		if described := layouts.constantBuffer(r, handle); described != nil {
			return described
		}
	}
	if p.Kind == dxil.StructuredBuffer {
		if described := layouts.declaredBuffer(r, handle.Fields[0]); described != nil {
			return described
		}
	}
	name := p.Kind.String()
	if p.Class == dxil.UAV {
		name = "RW" + name
	}
	element := m.I32
	if p.Kind == dxil.CBuffer {
		element = m.ArrayType(int(p.Size+15)/16, m.VectorType(4, m.I32))
	} else if p.Kind.IsTyped() || p.Kind == dxil.StructuredBuffer {
		element = handle.Fields[0]
	}
	name += "<" + element.String() + ">"
	if m.NamedStruct(name) == nil {
		m.NewNamedStruct(name).SetBody(false, element)
	}
	if p.Kind == dxil.StructuredBuffer {
		layouts.structuredBuffer(m.NamedStruct(name))
	}
	return m.NamedStruct(name)
}

// widenComponent makes a typed resource of 16-bit integers one of 32-bit integers, as its accesses have become.
// The view's format converts between the two.
func widenComponent(r *dxil.Resource) {
	switch r.Component {
	case dxil.I16:
		r.Component = dxil.I32
	case dxil.U16:
		r.Component = dxil.U32
	}
}

// addRanges gives each range its ID. One that the program lists already takes that record's place, and its symbol.
func addRanges(p *dxil.Program, ranges []*dxil.Resource) {
	listed := p.Resources
	for _, r := range ranges {
		i := slices.IndexFunc(listed[r.Class], func(old *dxil.Resource) bool {
			return CompareRanges(old, r) == 0 && old.Count == r.Count && old.Name == r.Name && old.Global() != nil
		})
		if i < 0 {
			p.AddResource(r)
			continue
		}
		old := p.Resources[r.Class][i]
		r.ID = old.ID
		r.Symbol = old.Symbol
		r.HasCounter = old.HasCounter
		p.Resources[r.Class][i] = r
	}
}

// settleIndex replaces the indices that the validator refuses although a right program may hold them:
// a run-time index into a range of one, and a constant past the range in code that need not run.
// An unrolled loop has those in the iterations that it never reaches.
func settleIndex(u *unit.Unit, call *ir.Value, r *dxil.Resource) {
	index := call.Operand(indexOperand)
	isOutside := index.Op == ir.OpInt && r.Count != dxil.Unbounded && index.Bits >= uint64(r.Count)
	if isOutside && call.Block != call.Block.Func.Entry() {
		u.Warn(call.Pos, "index %d lies outside %v, which has %d registers; if this code ever runs, it uses index 0", index.Int(), r, r.Count)
		call.SetOperand(indexOperand, u.Module.Int32(0))
	} else if index.Op != ir.OpInt && r.Count == 1 {
		call.SetOperand(indexOperand, u.Module.Int32(0))
	}
}

// nonUniformValues finds the integers that are computed from one marked as non-uniform.
func nonUniformValues(m *ir.Module) map[*ir.Value]bool {
	marked := map[*ir.Value]bool{}
	pending := unit.Calls(m, NonUniformIndex)
	for i := 0; i < len(pending); i++ {
		v := pending[i]
		if !marked[v] && v.Type.IsInt() {
			marked[v] = true
			pending = append(pending, v.Users()...)
		}
	}
	return marked
}
