package dxil

import "github.com/dxplay/dxplay/compiler/ir"

// This file is the inverse of load.go.

// Store writes the program as the module's dx.* metadata, in place of what is there.
// It leaves the root signature, the subobjects and type annotations alone.
func (p *Program) Store() {
	w := writer{p}
	p.StoreTarget()
	resources := w.resources()
	w.setOptional(resourcesName, resources)
	w.setOptional(viewIDStateName, w.viewIDState())
	p.Module.SetNamed(entryPointsName, w.entries(resources)...)
}

// StoreTarget writes the shader model and the versions.
func (p *Program) StoreTarget() {
	m, w := p.Module, writer{p}
	m.SetNamed(versionName, w.numbers(uint32(p.Version.Major), uint32(p.Version.Minor)))
	m.SetNamed(validatorName, w.numbers(uint32(p.Validator.Major), uint32(p.Validator.Minor)))
	m.SetNamed(modelName, m.Tuple(m.StringMetadata(p.Model.Stage.Prefix()), m.IntMetadata(p.Model.Major), m.IntMetadata(p.Model.Minor)))
}

// StoreResources writes !dx.resources.
func (p *Program) StoreResources() {
	w := writer{p}
	w.setOptional(resourcesName, w.resources())
}

// StoreRootSignature gives a shader its serialized root signature, in !dx.rootSignature.
func StoreRootSignature(m *ir.Module, data []byte) {
	m.SetNamed(rootSignatureName, rootSignatureNode(m, data))
}

// AttachRootSignature does the same for a shader of a library, whose record in !dx.entryPoints is yet to be written.
func AttachRootSignature(f *ir.Function, data []byte) {
	f.Attach(rootSignatureName, rootSignatureNode(f.Module(), data))
}

func rootSignatureNode(m *ir.Module, data []byte) *ir.Metadata {
	return m.Tuple(m.ValueMetadata(m.Bytes(string(data))))
}

// writer builds the nodes of a program's metadata. Its methods give nil, which is null, for an empty list.
type writer struct{ *Program }

func (w writer) setOptional(name string, node *ir.Metadata) {
	if node == nil {
		w.Module.SetNamed(name)
	} else {
		w.Module.SetNamed(name, node)
	}
}

func (w writer) integer(t *ir.Type, value int64) *ir.Metadata {
	return w.Module.ValueMetadata(w.Module.Int(t, value))
}

func (w writer) u32(value uint32) *ir.Metadata { return w.integer(w.Module.I32, int64(value)) }
func (w writer) i8(value int) *ir.Metadata     { return w.integer(w.Module.I8, int64(value)) }
func (w writer) bool(value bool) *ir.Metadata  { return w.Module.ValueMetadata(w.Module.Bool(value)) }

func (w writer) function(f *ir.Function) *ir.Metadata {
	if f == nil {
		return nil
	}
	return w.Module.ValueMetadata(&f.Value)
}

func listOf[T any](w writer, items []T, node func(T) *ir.Metadata) *ir.Metadata {
	if len(items) == 0 {
		return nil
	}
	operands := make([]*ir.Metadata, len(items))
	for i, item := range items {
		operands[i] = node(item)
	}
	return w.Module.Tuple(operands...)
}

// unlessAllNull gives a tuple of the operands, or nil if each is null.
func (w writer) unlessAllNull(operands ...*ir.Metadata) *ir.Metadata {
	for _, operand := range operands {
		if operand != nil {
			return w.Module.Tuple(operands...)
		}
	}
	return nil
}

func (w writer) numbers(values ...uint32) *ir.Metadata { return listOf(w, values, w.u32) }

func (w writer) viewIDState() *ir.Metadata {
	if len(w.ViewIDState) == 0 || !w.Rules().AtLeast(1, 1) {
		return nil
	}
	m, words := w.Module, make([]*ir.Value, len(w.ViewIDState))
	for i, word := range w.ViewIDState {
		words[i] = m.Int(m.I32, int64(word))
	}
	return m.Tuple(m.ValueMetadata(m.Aggregate(m.ArrayType(len(words), m.I32), words...)))
}

func (w writer) resources() *ir.Metadata {
	var lists [len(w.Resources)]*ir.Metadata
	for class, resources := range w.Resources {
		lists[class] = listOf(w, resources, w.resource)
	}
	return w.unlessAllNull(lists[:]...)
}

func (w writer) resource(r *Resource) *ir.Metadata {
	m := w.Module
	const mostFields = 11
	fields := append(make([]*ir.Metadata, 0, mostFields),
		w.u32(r.ID), m.ValueMetadata(r.Symbol), m.StringMetadata(r.Name), w.u32(r.Space), w.u32(r.LowerBound), w.u32(r.Count))
	switch r.Class {
	case SRV:
		fields = append(fields, w.u32(uint32(r.Kind)), w.u32(r.SampleCount))
	case UAV:
		fields = append(fields, w.u32(uint32(r.Kind)), w.bool(r.GloballyCoherent), w.bool(r.HasCounter), w.bool(r.ROV))
	case CBV:
		fields = append(fields, w.u32(r.Size))
	case Sampler:
		fields = append(fields, w.u32(FlagIf[uint32](r.Comparison, 1)))
	}
	// DXC states an SRV's component type even if it is invalid.
	hasComponent := r.Class == SRV || r.Class == UAV && r.Component != InvalidComponent
	properties := w.properties([]property{
		{tagComponent, w.u32(uint32(r.Component)), hasComponent && r.Kind != RawBuffer && r.Kind != StructuredBuffer},
		{tagTextureBuffer, w.bool(true), r.Class == CBV && r.Kind == TBuffer},
		{tagStride, &r.Stride, r.Kind == StructuredBuffer},
		{tagFeedback, &r.Feedback, r.Kind.IsFeedback()},
		{tagAtomic64, w.u32(1), r.Atomic64 && w.Rules().AtLeast(1, 6)},
		{tagReorderCoherent, &r.ReorderCoherent, r.ReorderCoherent},
	})
	return m.Tuple(append(fields, properties)...)
}
