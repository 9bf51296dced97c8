// Package rootsignature is the pass dxil-root-signature. It turns the root signature that Clang leaves in metadata
// into the bytes of the container's RTS0 part.
//
//	!dx.rootsignatures = !{!0}
//	!0 = !{ptr @main, !1, i32 2}
//	!1 = !{!2}
//	!2 = !{!"RootUAV", i32 0, i32 0, i32 0, i32 0}
//
// becomes
//
//	!dx.rootSignature = !{!0}
//	!0 = !{[48 x i8] c"\02\00\00\00\01\00\00\00..."}
//
// A root signature tells Direct3D 12 how the application supplies each register. The runtime reads it without
// parsing bitcode, so dxil-embed later moves the bytes out of the module and into a part of their own.
package rootsignature

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/validate"
	"github.com/dxplay/dxplay/container"
)

// Run gives each entry point its root signature, and checks that against the shader's bindings.
func Run(u *unit.Unit) {
	if u.IsRootSignature {
		storeAlone(u.Module)
		return
	}
	first := map[*ir.Function]ir.Pos{}
	for _, node := range u.Module.Named(unit.RootSignatureList) {
		if node == nil || isLeftOut(node) {
			continue
		}
		entry := functionOf(node)
		if u.IsLibrary() {
			// A library's resources are not those of any one shader, and may be bound when it is linked.
			dxil.AttachRootSignature(entry, serialize(node, u.StageOf(entry), nil))
		} else {
			dxil.StoreRootSignature(u.Module, serialize(node, u.StageOf(entry), u.LoadDraft().Bindings()))
		}
		if !unit.IsEntry(&entry.Value) {
			ir.Fail(node.Pos, "@%s has a root signature, but is no entry point: it lacks the attribute %q", entry.Name, unit.ShaderAttribute)
		}
		if pos, again := first[entry]; again {
			panic(ir.Errorf(node.Pos, "%q has a second root signature", entry.Name).WithNote(pos, "this is the first"))
		}
		first[entry] = node.Pos
	}
	u.Module.SetNamed(unit.RootSignatureList)
}

// isLeftOut reports whether a node is that of a function which linking has removed, and so made null.
func isLeftOut(node *ir.Metadata) bool {
	first := node.At(0)
	return node.Len() > 1 && (first == nil || first.Kind == ir.MetadataValue && first.Value == nil)
}

// functionOf returns the function that a node gives a root signature.
func functionOf(node *ir.Metadata) *ir.Function {
	first := node.At(0).AsValue()
	if node.Len() != 2 && node.Len() != 3 || first == nil || first.Function() == nil {
		ir.Fail(node.Pos, "a node of !%s must hold an entry point, its root signature and a version", unit.RootSignatureList)
	}
	return first.Function()
}

// storeAlone serves the rootsignature triple, whose module has one root signature and no shader.
func storeAlone(m *ir.Module) {
	nodes := m.Named(unit.RootSignatureList)
	if nodes == nil && m.Named("dx.rootSignature") != nil {
		return
	}
	if len(nodes) != 1 || nodes[0].Len() != 2 && nodes[0].Len() != 3 || len(m.Functions) > 0 {
		ir.Fail(0, "a module for the rootsignature triple must have no function, and one node in !%s: null, a root signature and a version", unit.RootSignatureList)
	}
	dxil.StoreRootSignature(m, serialize(nodes[0], dxil.NoStage, nil))
	m.SetNamed(unit.RootSignatureList)
}

// serialize reads and checks the root signature of a node !{function, elements, version}, and encodes it.
func serialize(node *ir.Metadata, stage dxil.Stage, resources []*dxil.Resource) []byte {
	r := &reader{root: &container.RootSignature{Version: container.RootSignature11}, places: validate.RootPlaces{}}
	if node.Len() == 3 {
		r.root.Version = (&element{node, node.Pos, "the root signature's node"}).number(2)
	}
	if r.root.Version < container.RootSignature10 || r.root.Version > container.RootSignature12 {
		ir.Fail(node.Pos, "root signature version %d is none of 1 (1.0), 2 (1.1) and 3 (1.2)", r.root.Version)
	}
	list := node.At(1)
	if list == nil || list.Kind != ir.MetadataTuple {
		ir.Fail(node.Pos, "a root signature is a list of elements")
	}
	r.places[r.root] = cmp.Or(list.Pos, node.Pos)
	// The places are keyed by address, so the lists must not move.
	r.root.Parameters = make([]container.RootParameter, 0, list.Len())
	r.root.Samplers = make([]container.StaticSampler, 0, list.Len())
	for _, md := range list.Operands {
		r.element(newElement(md, r.places[r.root]))
	}
	if err := validate.RootSignature(r.root, r.places, stage, resources); err != nil {
		panic(err)
	}
	return container.Encode(r.root)
}

// An element is a node that starts with the name of its kind.
type element struct {
	node *ir.Metadata
	pos  ir.Pos
	kind string
}

func newElement(node *ir.Metadata, within ir.Pos) *element {
	kind, ok := node.At(0).AsString()
	if !ok {
		ir.Fail(within, `each element of a root signature is a node that starts with its kind, such as !"RootCBV"`)
	}
	return &element{node, cmp.Or(node.Pos, within), kind}
}

func (e *element) number(i int) uint32 {
	n, ok := e.node.At(i).AsInt()
	if !ok || n != int64(int32(n)) && n != int64(uint32(n)) {
		ir.Fail(e.pos, "operand %d of %s must be a 32-bit integer", i, e.kind)
	}
	return uint32(n)
}

// fill reads all the operands after the kind, each into a *uint32 or a *float32.
func (e *element) fill(fields ...any) {
	if e.node.Len() != 1+len(fields) {
		ir.Fail(e.pos, "%s takes %d values, not %d", e.kind, len(fields), e.node.Len()-1)
	}
	for i, field := range fields {
		switch field := field.(type) {
		case *uint32:
			*field = e.number(1 + i)
		case *float32:
			value := e.node.At(1 + i).AsValue()
			if value == nil || value.Op != ir.OpFloat {
				ir.Fail(e.pos, "operand %d of %s must be a float", 1+i, e.kind)
			}
			*field = float32(value.Float())
		}
	}
}

// A reader builds a root signature from its elements, and notes where each came from for the validator's messages.
type reader struct {
	root   *container.RootSignature
	places validate.RootPlaces
}

func (r *reader) element(e *element) {
	switch e.kind {
	case "RootFlags":
		if pos, again := r.places[&r.root.Flags]; again {
			panic(ir.Errorf(e.pos, "the root signature has a second RootFlags").WithNote(pos, "this is the first"))
		}
		r.places[&r.root.Flags] = e.pos
		e.fill(&r.root.Flags)
	case "RootConstants":
		p := r.parameter(e, container.RootConstants)
		e.fill(&p.Visibility, &p.Register, &p.Space, &p.Constants)
	case "RootCBV", "RootSRV", "RootUAV":
		p := r.parameter(e, descriptorKinds[e.kind])
		e.fill(&p.Visibility, &p.Register, &p.Space, &p.Flags)
		r.checkVolatile(e, p.Flags)
	case "DescriptorTable":
		r.table(e)
	case "StaticSampler":
		r.sampler(e)
	default:
		ir.Fail(e.pos, "a root signature has no element named %q", e.kind)
	}
}

// parameter adds a root parameter, for the caller to fill in.
func (r *reader) parameter(e *element, kind uint32) *container.RootParameter {
	r.root.Parameters = append(r.root.Parameters, container.RootParameter{Type: kind})
	p := &r.root.Parameters[len(r.root.Parameters)-1]
	r.places[p] = e.pos
	return p
}

var descriptorKinds = map[string]uint32{"RootCBV": container.RootCBV, "RootSRV": container.RootSRV, "RootUAV": container.RootUAV}

func (r *reader) table(e *element) {
	p := r.parameter(e, container.RootTable)
	p.Visibility = e.number(1)
	p.Ranges = make([]container.DescriptorRange, e.node.Len()-2)
	for i := range p.Ranges {
		clause := newElement(e.node.At(2+i), e.pos)
		to := &p.Ranges[i]
		class := slices.Index([]string{"SRV", "UAV", "CBV", "Sampler"}, clause.kind)
		if class < 0 {
			ir.Fail(clause.pos, "a descriptor table holds SRV, UAV, CBV and Sampler ranges, not %q", clause.kind)
		}
		to.Type = uint32(class)
		r.places[to] = clause.pos
		clause.fill(&to.Count, &to.Register, &to.Space, &to.Offset, &to.Flags)
		r.checkVolatile(clause, to.Flags)
	}
}

// checkVolatile refuses the flags that version 1.0 would lose. It stores none, and takes everything as volatile.
func (r *reader) checkVolatile(e *element, flags uint32) {
	const descriptorsVolatile, dataVolatile = 1, 2
	lost := flags &^ (descriptorsVolatile | dataVolatile)
	if r.root.Version == container.RootSignature10 && lost != 0 {
		ir.Fail(e.pos, "the flags %#x of %s need root signature 1.1", lost, e.kind)
	}
}

func (r *reader) sampler(e *element) {
	const lastBorderColor, knownFlags = 4, 3
	r.root.Samplers = append(r.root.Samplers, container.StaticSampler{})
	s := &r.root.Samplers[len(r.root.Samplers)-1]
	r.places[s] = e.pos
	fields := []any{
		&s.Filter, &s.AddressU, &s.AddressV, &s.AddressW, &s.MipLODBias, &s.MaxAnisotropy, &s.Comparison, &s.BorderColor,
		&s.MinLOD, &s.MaxLOD, &s.Register, &s.Space, &s.Visibility,
	}
	if e.node.Len() > 1+len(fields) { // from Clang 22
		fields = append(fields, &s.Flags)
	}
	e.fill(fields...)
	switch {
	case s.BorderColor > lastBorderColor:
		ir.Fail(e.pos, "border color %d is not one of 0 to %d", s.BorderColor, lastBorderColor)
	case s.Flags&^knownFlags != 0:
		ir.Fail(e.pos, "a static sampler cannot have the flags %#x", s.Flags&^knownFlags)
	case s.Flags != 0 && r.root.Version < container.RootSignature12:
		ir.Fail(e.pos, "a static sampler's flags need root signature 1.2")
	}
}
