package dxil

import "github.com/dxplay/dxplay/compiler/ir"

// This file reads the module's versions and resources. load_entry.go reads the entry points.

// IsDXIL reports whether the module has DXIL's metadata, so that it is finished and not yet to be lowered.
func IsDXIL(m *ir.Module) bool { return m.Named(entryPointsName) != nil }

// Load reads a module's dx.* metadata. It refuses what it cannot make sense of with an *ir.Error,
// and leaves it to the validator to judge the values.
func Load(m *ir.Module) (*Program, error) {
	p := &Program{Module: m, Validator: Version{1, 0}}
	if err := ir.Catch(p.load); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Program) load() {
	p.loadModel()
	p.Version = version(p.only(versionName, 2), 0)
	if named(p.Module, validatorName).md != nil {
		p.Validator = version(p.only(validatorName, 2), 0)
	}
	p.loadEntries()
	p.ResMayAlias = p.Flags != 0 && p.Flags&ResMayNotAlias == 0
	if named(p.Module, viewIDStateName).md != nil {
		p.ViewIDState = array[uint32](p.only(viewIDStateName, 1), 0, 32)
	}
	p.loadContainerMetadata()
}

func (p *Program) loadContainerMetadata() {
	if list := named(p.Module, rootSignatureName); list.len() > 0 {
		p.RootSignature, p.RootSignaturePos = list.rootSignature(0), list.pos
	}
	for t := range named(p.Module, subobjectsName).children("a subobject", anyLength) {
		p.Subobjects = append(p.Subobjects, p.loadSubobject(t))
	}
}

// LoadDraft reads the resources and the root signature of a module that has no !dx.entryPoints yet.
// It calls ir.Fail where they are malformed.
func (p *Program) LoadDraft() {
	p.loadContainerMetadata()
	if named(p.Module, resourcesName).len() == 0 {
		return
	}
	p.loadResources(p.only(resourcesName, len(p.Resources)))
	for _, r := range p.Bindings() {
		if g := r.Global(); g != nil {
			r.Pos = g.Pos
		}
	}
}

// DetachRootSignature removes and returns what AttachRootSignature gave a function, or nil.
func DetachRootSignature(f *ir.Function) []byte {
	node := f.Attachment(rootSignatureName)
	if node == nil {
		return nil
	}
	f.Attach(rootSignatureName, nil)
	return array[byte](tuple{node, "a root signature", f.Pos}, 0, 8)
}

// named gives the list of a named metadata, which is empty if the module lacks it.
func named(m *ir.Module, name string) tuple {
	for _, named := range m.NamedMetadata {
		if named.Name == name {
			return tuple{&ir.Metadata{Operands: named.Operands}, "!" + name, named.Pos}
		}
	}
	return tuple{what: "!" + name}
}

// single gives the list of a named metadata that must have exactly one node.
func (p *Program) single(name string) tuple {
	list := named(p.Module, name)
	if list.md == nil {
		ir.Fail(0, "the module has no !%s, which DXIL requires", name)
	}
	if list.len() != 1 {
		ir.Fail(list.pos, "!%s must have one operand, not %d", name, list.len())
	}
	return list
}

// only gives that one node, which must have the given length.
func (p *Program) only(name string, length int) tuple {
	return p.single(name).child(0, "the node of !"+name, length)
}

// version reads a major and a minor number, from operand first on.
func version(t tuple, first int) Version {
	return Version{int(t.small(first)), int(t.small(first + 1))}
}

func (p *Program) loadModel() {
	// DXC marks libraries that are only for linking offline as lib_6_x, with this number.
	const offlineMinor = 15
	t := p.only(modelName, 3)
	stage, _ := ParseStage(t.string(0))
	p.Model = ShaderModel{stage, version(t, 1)}
	offline := stage == Library && p.Model.Minor == offlineMinor
	if stage.Prefix() == "" || stage.Prefix() != t.string(0) || p.Model.Major != 6 || p.Model.Minor > LatestMinor && !offline {
		ir.Fail(t.pos, "unknown shader model %s_%d_%d", t.string(0), p.Model.Major, p.Model.Minor)
	}
}

func (p *Program) unknownTag(t tuple, tag uint32) {
	p.Unknown = append(p.Unknown, ir.Errorf(t.pos, "unknown tag %d in %s", tag, t.what))
}

func (p *Program) loadResources(lists tuple) {
	for class := range ResourceClass(lists.len()) {
		length := [...]int{SRV: 9, UAV: 11, CBV: 8, Sampler: 8}[class]
		for t := range lists.child(int(class), "a list of resources", anyLength).children("the record of a "+class.String(), length) {
			p.Resources[class] = append(p.Resources[class], p.loadResource(t, class))
		}
	}
}

// loadResource reads one record. Every class starts with an ID, a symbol, a name, a space, a lower bound and a
// count, and ends with a list of tagged properties.
func (p *Program) loadResource(t tuple, class ResourceClass) *Resource {
	r := &Resource{ID: t.u32(0), Symbol: t.md.At(1).AsValue(), Name: t.string(2), Pos: t.pos}
	if r.Symbol == nil || !r.Symbol.IsConstant() {
		t.expected(1, "a global or undef")
	}
	p.loadFields(t, 3, &r.Space, &r.LowerBound, &r.Count)
	r.Class = class
	switch class {
	case SRV:
		r.Kind, r.SampleCount = ResourceKind(t.small(6)), t.u32(7)
	case UAV:
		r.Kind = ResourceKind(t.small(6))
		p.loadFields(t, 7, &r.GloballyCoherent, &r.HasCounter, &r.ROV)
	case CBV:
		r.Kind, r.Size = CBuffer, t.u32(6)
	case Sampler:
		r.Kind, r.Comparison = SamplerState, t.u32(6) == 1
	}
	p.loadResourceProperties(t.child(t.len()-1, "a resource's properties", anyLength), r)
	if r.Kind.IsTyped() {
		r.Components = components(r.Symbol)
	}
	return r
}

func (p *Program) loadResourceProperties(t tuple, r *Resource) {
	view := r.Class == SRV || r.Class == UAV
	for tag, i := range t.tagged() {
		switch {
		case view && tag == tagComponent:
			r.Component = ComponentType(t.small(i))
		case view && tag == tagStride:
			r.Stride = t.u32(i)
		case r.Class == UAV && tag == tagFeedback:
			r.Feedback = t.u32(i)
		case r.Class == UAV && tag == tagAtomic64:
			r.Atomic64 = t.bool(i)
		case r.Class == UAV && tag == tagReorderCoherent:
			r.ReorderCoherent = t.bool(i)
		case r.Class == CBV && tag == tagTextureBuffer:
			if t.bool(i) {
				r.Kind = TBuffer
			}
		default:
			p.unknownTag(t, tag)
		}
	}
}

// components counts the scalars in an element of a typed resource. The metadata says so only
// through the symbol's type: a pointer to (arrays of) a struct whose first field is the element.
func components(symbol *ir.Value) uint8 {
	t := symbol.Type.Elem
	if t == nil && symbol.Op == ir.OpGlobal {
		t = symbol.Elem // the pointer is opaque
	}
	for t != nil && t.Kind == ir.KindArray {
		t = t.Elem
	}
	if t == nil || t.Kind != ir.KindStruct || len(t.Fields) == 0 {
		return 0
	}
	// The budget bounds the walk; a real element has at most four scalars.
	var count uint8
	pending := []*ir.Type{t.Fields[0]}
	for budget := 64; budget > 0 && len(pending) > 0; budget-- {
		t, pending = pending[0], pending[1:]
		if !t.IsAggregate() && !t.IsVector() {
			count++
		}
		for i := range min(t.NumMembers(), budget) {
			pending = append(pending, t.Member(i))
		}
	}
	return count
}
