package offload

import (
	"math"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/container"
)

// This file gives each register of a shader the descriptor that the pipeline file means for it.

// A shape is how a resource is addressed, whether or not it is writable.
type shape int

const (
	typed shape = iota
	structured
	raw
	texture
	constants
	sampler
	accelerationStructure
)

// A resourceKind is a value of a resource's Kind key.
type resourceKind struct {
	name  string
	shape shape
	class dxil.ResourceClass
}

var resourceKinds = [...]resourceKind{
	{"Buffer", typed, dxil.SRV},
	{"StructuredBuffer", structured, dxil.SRV},
	{"ByteAddressBuffer", raw, dxil.SRV},
	{"Texture2D", texture, dxil.SRV},
	{"RWBuffer", typed, dxil.UAV},
	{"RWStructuredBuffer", structured, dxil.UAV},
	{"RWByteAddressBuffer", raw, dxil.UAV},
	{"RWTexture2D", texture, dxil.UAV},
	{"ConstantBuffer", constants, dxil.CBV},
	{"Sampler", sampler, dxil.Sampler},
	{"AccelerationStructure", accelerationStructure, dxil.SRV},
}

func (k resourceKind) String() string { return k.name }

func kindOf(s shape, writable bool) resourceKind {
	for _, k := range resourceKinds {
		if k.shape == s && (k.class == dxil.UAV) == writable {
			return k
		}
	}
	return resourceKind{}
}

// count returns the number of descriptors that r takes.
func (r *resource) count() int {
	if r.buffer == nil {
		return 1
	}
	return len(r.buffer.Parts)
}

// descriptors returns what the interpreter sees of r. A UAV writes straight into its buffer.
func (r *resource) descriptors() []*interp.Resource {
	b := r.buffer
	if b == nil {
		return []*interp.Resource{{Name: r.name, Sampler: r.sampler}}
	}
	if r.hasCounter && b.Counters == nil {
		b.Counters = make([]uint32, len(b.Parts))
	}
	b.Writable = b.Writable || r.kind.class == dxil.UAV
	all := make([]*interp.Resource, len(b.Parts))
	for i, part := range b.Parts {
		all[i] = &interp.Resource{
			Name: r.name, Data: part, Unmapped: r.unmapped, Stride: b.ElementSize(), Extent: b.extent,
			Format: b.texelFormat(),
		}
		if r.hasCounter {
			all[i].Counter = &b.Counters[i]
		}
	}
	return all
}

// bind puts the pipeline's resources where the shader finds them. The tables of a root signature,
// which may be nil, take the descriptors in the file's order. Without RootParameters a resource's
// DirectXBinding comes first, so that a file need not mirror the signature. The error is an *Error.
func (p *Pipeline) bind(signature *container.RootSignature) (interp.Bindings, error) {
	b := binder{bindings: interp.Bindings{}}
	for _, set := range p.sets {
		b.setStarts = append(b.setStarts, len(b.views))
		for i := range set {
			if err := b.add(&set[i], len(p.rootParameters) == 0 || signature == nil); err != nil {
				return nil, err
			}
		}
	}
	switch {
	case signature != nil:
		return b.bindings, b.applySignature(signature, p.rootParameters)
	case len(p.rootParameters) > len(p.sets):
		return nil, p.rootParameters[0].at.errorf("root constants and descriptors need a root signature, and the shader has none")
	}
	return b.bindings, nil
}

// A binder works out which descriptor each register, and each place in a heap, leads to.
type binder struct {
	bindings        interp.Bindings
	views, samplers []*interp.Resource // what descriptor tables draw on
	setStarts       []int              // in views
}

// add makes the descriptors of a resource. It binds those of a heap, and the others if byRegister is set.
func (b *binder) add(r *resource, byRegister bool) error {
	for i, descriptor := range r.descriptors() {
		slot := interp.Slot{Class: r.kind.class, Space: r.space, Index: r.index + uint32(i)}
		switch {
		case r.inHeap:
			slot = interp.HeapSlot(slot.Class, slot.Index)
		case r.kind.shape == sampler:
			b.samplers = append(b.samplers, descriptor)
		default:
			b.views = append(b.views, descriptor)
		}
		if !r.inHeap && !byRegister {
			continue
		}
		if other := b.bindings[slot]; other != nil {
			return r.at.errorf("%s and %s are both bound to %s", other.Name, r.name, slot)
		}
		b.bindings[slot] = descriptor
	}
	return nil
}

// applySignature binds the static samplers, and pairs each root parameter with the file's parameter at its place.
// If the file gives none, the tables take the descriptors one after another.
func (b *binder) applySignature(signature *container.RootSignature, given []rootParameter) error {
	for _, s := range signature.Samplers {
		b.bindings[interp.Slot{Class: dxil.Sampler, Space: s.Space, Index: s.Register}] = staticSampler(s)
	}
	if len(given) > 0 && len(given) != len(signature.Parameters) {
		return given[0].at.errorf("RootParameters lists %d, but the shader's root signature has %d", len(given), len(signature.Parameters))
	}
	views, samplers := b.views, b.samplers
	tables := 0
	for i, parameter := range signature.Parameters {
		switch isTable := parameter.Type == container.RootTable; {
		case len(given) == 0 && !isTable: // bound by register, if at all
		case len(given) > 0 && given[i].isTable != isTable:
			return given[i].at.errorf("this Kind does not match parameter %d of the shader's root signature", i)
		case !isTable:
			class := [...]dxil.ResourceClass{
				container.RootConstants: dxil.CBV, container.RootCBV: dxil.CBV, container.RootSRV: dxil.SRV, container.RootUAV: dxil.UAV,
			}[parameter.Type]
			b.bindings[interp.Slot{Class: class, Space: parameter.Space, Index: parameter.Register}] = given[i].resource.descriptors()[0]
		case len(parameter.Ranges) > 0 && parameter.Ranges[0].Type == uint32(dxil.Sampler):
			samplers = b.applyTable(parameter.Ranges, samplers)
			tables++
		default:
			if len(given) > 0 {
				views = b.views[b.setStarts[tables]:]
			}
			views = b.applyTable(parameter.Ranges, views)
			tables++
		}
	}
	return nil
}

// applyTable binds a descriptor table that starts at heap, and returns the descriptors after it.
func (b *binder) applyTable(ranges []container.DescriptorRange, heap []*interp.Resource) []*interp.Resource {
	var next, used uint64
	size := uint64(len(heap))
	for _, r := range ranges {
		if r.Offset != math.MaxUint32 {
			next = uint64(r.Offset)
		}
		for i, descriptor := range heap[min(next, size):min(next+uint64(r.Count), size)] {
			if slot := (interp.Slot{Class: dxil.ResourceClass(r.Type), Space: r.Space, Index: r.Register + uint32(i)}); b.bindings[slot] == nil {
				b.bindings[slot] = descriptor
			}
		}
		next += uint64(r.Count)
		used += uint64(r.Count)
	}
	return heap[min(used, size):]
}

// staticSampler treats anisotropic filtering as linear.
func staticSampler(s container.StaticSampler) *interp.Resource {
	const linearMip, linearMag, linearMin, reductionShift = 1, 4, 16, 7
	// The border is transparent, unless it is opaque black or white, as floats or as integers.
	black, white := [4]float64{0, 0, 0, 1}, [4]float64{1, 1, 1, 1}
	border := map[uint32][4]float64{1: black, 2: white, 3: black, 4: white}[s.BorderColor]
	return &interp.Resource{Name: "a static sampler", Sampler: &interp.Sampler{
		LinearMin: s.Filter&linearMin != 0, LinearMag: s.Filter&linearMag != 0, LinearMip: s.Filter&linearMip != 0,
		Reduction:   interp.Reduction(s.Filter >> reductionShift & 3),
		Address:     [3]interp.AddressMode{interp.AddressMode(s.AddressU), interp.AddressMode(s.AddressV), interp.AddressMode(s.AddressW)},
		BorderColor: border,
		MinLOD:      float64(s.MinLOD), MaxLOD: float64(s.MaxLOD), Bias: float64(s.MipLODBias),
		Passes: interp.Comparison(s.Comparison-1) & 7,
	}}
}
