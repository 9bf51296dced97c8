package validate

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// This file checks root signatures. Each parameter, range and static sampler becomes a slot, a run of registers. No
// two slots that one stage sees may overlap, and each resource of the shader must lie within one.

// Flags of descriptors and of ranges.
const (
	descriptorsVolatile = 1
	dataStatic          = 8
	dataFlags           = 2 | 4 | dataStatic
	rangeFlags          = descriptorsVolatile | dataFlags | 1<<16
)

const (
	knownRootFlags     = 0x80000FFF
	visibleToAll       = 0
	firstReservedSpace = 0xFFFFFFF0
	appendToTable      = math.MaxUint32
)

// rootStages gives, for each visibility, its stage and the flag that denies that stage the root signature.
var rootStages = [...]struct {
	stage dxil.Stage
	deny  uint32
}{
	{dxil.NoStage, 0}, {dxil.Vertex, 1 << 1}, {dxil.Hull, 1 << 2}, {dxil.Domain, 1 << 3}, {dxil.Geometry, 1 << 4},
	{dxil.Pixel, 1 << 5}, {dxil.Amplification, 1 << 8}, {dxil.Mesh, 1 << 9},
}

// RootPlaces tells where the pieces of a root signature were written. Its keys are the addresses of the
// signature's Flags, parameters, ranges and samplers. It may be nil.
type RootPlaces map[any]ir.Pos

// A rootSlot is a run of registers that a root signature binds.
type rootSlot struct {
	what              string
	pos               ir.Pos
	class             dxil.ResourceClass
	space             uint32
	low, high         uint32
	visibility        uint32
	isPlainDescriptor bool
}

type rootChecker struct {
	places RootPlaces
	slots  []rootSlot
}

// rootSignature checks a serialized root signature, and that it binds the resources of a shader.
func (r *reporter) rootSignature(p *dxil.Program, data []byte) {
	var root container.RootSignature
	if err := (container.Part{Name: "RTS0", Data: data}).Decode(&root); err != nil {
		r.reportError(rootSignatureIncompatible, err)
	} else if root.Version > container.RootSignature11 {
		r.report(rootSignatureIncompatible, 0, "the root signature has version 1.2, and Microsoft's validator takes only 1.0 and 1.1")
	} else if list := strayEmptyList(&root, data); list != "" {
		r.report(rootSignatureIncompatible, 0, "the root signature's list of %s is empty, and starts past the last place where Microsoft's validator takes one", list)
	} else {
		r.reportError(rootSignatureIncompatible, RootSignature(&root, nil, p.Model.Stage, p.Bindings()))
	}
}

// strayEmptyList names an empty list whose offset is outside the part, or returns "". Decoding ignores such offsets,
// but Microsoft's validator does not. It even wants room for one range in a table that has none.
func strayEmptyList(root *container.RootSignature, data []byte) string {
	const parametersField, samplersField, parameterSize, payloadField, rangesField = 8, 16, 12, 8, 4
	word := func(at int64) int64 { return int64(binary.LittleEndian.Uint32(data[at:])) }
	size, rangeSize := int64(len(data)), int64(24)
	if root.Version == container.RootSignature10 {
		rangeSize = 20
	}
	switch {
	case word(parametersField) > size:
		return "parameters"
	case word(samplersField) > size:
		return "static samplers"
	}
	for i, p := range root.Parameters {
		payload := word(word(parametersField) + int64(i)*parameterSize + payloadField)
		if p.Type == container.RootTable && word(payload+rangesField)+rangeSize > size {
			return fmt.Sprint("ranges in root parameter ", i)
		}
	}
	return ""
}

// RootSignature returns the first fault in a root signature, or in how it binds the resources of a shader.
func RootSignature(root *container.RootSignature, places RootPlaces, stage dxil.Stage, resources []*dxil.Resource) error {
	c := &rootChecker{places: places}
	return ir.Catch(func() {
		if unknown := root.Flags &^ knownRootFlags; unknown != 0 {
			ir.Fail(places[&root.Flags], "the root signature has the unknown flags %#x", unknown)
		}
		for i := range root.Parameters {
			c.parameter(&root.Parameters[i], fmt.Sprint("root parameter ", i))
		}
		for i := range root.Samplers {
			c.sampler(&root.Samplers[i], fmt.Sprint("static sampler ", i))
		}
		c.sortAndCompare()
		c.binds(root, stage, resources)
	})
}

func (c *rootChecker) add(slot rootSlot) {
	if slot.visibility >= uint32(len(rootStages)) {
		ir.Fail(slot.pos, "%s has visibility %d, which is not one of 0 to %d", slot.what, slot.visibility, len(rootStages)-1)
	}
	if slot.space >= firstReservedSpace {
		ir.Fail(slot.pos, "%s is in space %#x, but spaces from %#x are reserved", slot.what, slot.space, uint32(firstReservedSpace))
	}
	c.slots = append(c.slots, slot)
}

func (c *rootChecker) parameter(p *container.RootParameter, what string) {
	slot := rootSlot{what: what, pos: c.places[p], space: p.Space, low: p.Register, high: p.Register, visibility: p.Visibility}
	switch p.Type {
	case container.RootTable:
		c.table(p, what)
		return
	case container.RootConstants, container.RootCBV:
		slot.class = dxil.CBV
	case container.RootSRV:
		slot.class, slot.isPlainDescriptor = dxil.SRV, true
	case container.RootUAV:
		slot.class, slot.isPlainDescriptor = dxil.UAV, true
	}
	slot.checkFlags(p.Flags, dataFlags)
	c.add(slot)
}

func (s *rootSlot) checkFlags(flags, known uint32) {
	switch {
	case flags&^known != 0:
		ir.Fail(s.pos, "%s cannot have the flags %#x", s.what, flags&^known)
	case bits.OnesCount32(flags&dataFlags) > 1:
		ir.Fail(s.pos, "%s has more than one DATA flag", s.what)
	case flags&descriptorsVolatile != 0 && flags&dataStatic != 0:
		ir.Fail(s.pos, "%s cannot be both DESCRIPTORS_VOLATILE and DATA_STATIC", s.what)
	}
}

func (c *rootChecker) table(p *container.RootParameter, what string) {
	const pastTheEnd = math.MaxUint32 + 1
	var next uint64
	for i := range p.Ranges {
		r := &p.Ranges[i]
		slot := rootSlot{
			what: fmt.Sprintf("range %d of %s", i, what), pos: c.places[r], class: dxil.ResourceClass(r.Type),
			space: r.Space, low: r.Register, high: r.Register + r.Count - 1, visibility: p.Visibility,
		}
		if r.Offset != appendToTable {
			next = uint64(r.Offset)
		}
		switch count := uint64(r.Count); {
		case r.Type > uint32(dxil.Sampler):
			ir.Fail(slot.pos, "%s has type %d, which is not one of 0 to 3", slot.what, r.Type)
		case (slot.class == dxil.Sampler) != (p.Ranges[0].Type == uint32(dxil.Sampler)):
			ir.Fail(slot.pos, "%s mixes samplers with other descriptors", what)
		case count == 0:
			ir.Fail(slot.pos, "%s has no descriptors", slot.what)
		case next >= pastTheEnd:
			ir.Fail(slot.pos, "%s follows an unbounded range, so it needs an offset of its own", slot.what)
		case r.Count == dxil.Unbounded:
			slot.high, next = dxil.Unbounded, pastTheEnd
		case max(uint64(r.Register), next)+count > pastTheEnd:
			ir.Fail(slot.pos, "the registers or offsets of %s do not fit in 32 bits", slot.what)
		default:
			next += count
		}
		if slot.class == dxil.Sampler {
			slot.checkFlags(r.Flags, rangeFlags&^dataFlags)
		}
		slot.checkFlags(r.Flags, rangeFlags)
		c.add(slot)
	}
}

func (c *rootChecker) sampler(s *container.StaticSampler, what string) {
	const reduction, comparing = 0x180, 0x80
	pos := c.places[s]
	require := func(ok bool, field string, value any, want string) {
		if !ok {
			ir.Fail(pos, "the %s of %s is %v, but must be %s", field, what, value, want)
		}
	}
	shape := s.Filter &^ reduction
	require(shape&^0x15 == 0 || shape == 0x55, "filter", s.Filter, "a D3D12_FILTER")
	for _, mode := range [...]uint32{s.AddressU, s.AddressV, s.AddressW} {
		require(mode >= 1 && mode <= 5, "address mode", mode, "from 1 to 5")
	}
	require(s.MipLODBias >= minMipBias && s.MipLODBias <= maxMipBias, "mip bias", s.MipLODBias, "from -16 to 15.99")
	require(s.MaxAnisotropy <= 16, "anisotropy", s.MaxAnisotropy, "at most 16")
	require(s.Filter&reduction != comparing || s.Comparison >= 1 && s.Comparison <= 8, "comparison", s.Comparison, "from 1 to 8")
	for _, level := range [...]float32{s.MinLOD, s.MaxLOD} {
		require(!math.IsNaN(float64(level)), "LOD limit", level, "a number")
	}
	c.add(rootSlot{what: what, pos: pos, class: dxil.Sampler, space: s.Space, low: s.Register, high: s.Register, visibility: s.Visibility})
}

func compareSlots(a, b rootSlot) int {
	return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.space, b.space), cmp.Compare(a.low, b.low))
}

// sortAndCompare looks for two slots that give one stage the same register.
func (c *rootChecker) sortAndCompare() {
	slices.SortStableFunc(c.slots, compareSlots)
	var latest [len(rootStages)]*rootSlot // by visibility
	for i := range c.slots {
		slot := &c.slots[i]
		for _, other := range latest {
			if other == nil || other.class != slot.class || other.space != slot.space || other.high < slot.low {
				continue
			}
			if other.visibility == slot.visibility || min(other.visibility, slot.visibility) == visibleToAll {
				err := ir.Errorf(slot.pos, "%s and %s both bind %s%d in space %d", slot.what, other.what, slot.class.Letter(), slot.low, slot.space)
				panic(withPlace(err, other.pos, other.what))
			}
		}
		latest[slot.visibility] = slot
	}
}

// binds checks that the slots that a stage sees cover each of its resources.
func (c *rootChecker) binds(root *container.RootSignature, stage dxil.Stage, resources []*dxil.Resource) {
	for _, row := range rootStages {
		if row.stage == stage && root.Flags&row.deny != 0 && len(resources) > 0 {
			ir.Fail(c.places[&root.Flags], "the root signature denies access to %v shaders, but this one uses %v", stage, resources[0])
		}
	}
	visible := slices.DeleteFunc(c.slots, func(s rootSlot) bool { return s.visibility != visibleToAll && rootStages[s.visibility].stage != stage })
	for _, r := range resources {
		last := r.UpperBound()
		if last == dxil.Unbounded {
			last = r.LowerBound
		}
		i, exact := slices.BinarySearchFunc(visible, rootSlot{class: r.Class, space: r.Space, low: r.LowerBound}, compareSlots)
		if !exact {
			i--
		}
		if i < 0 || visible[i].class != r.Class || visible[i].space != r.Space || visible[i].high < last {
			err := ir.Errorf(r.Pos, "no parameter or range of the root signature gives all of %v to the %v shader", r, stage)
			panic(withPlace(err, c.places[root], "the root signature"))
		}
		if slot := visible[i]; slot.isPlainDescriptor && (r.Kind.IsTyped() || r.Kind.IsFeedback() || r.Kind == dxil.TBuffer || r.HasCounter) {
			ir.Fail(slot.pos, "%v needs a descriptor table: %s can bind only a raw buffer, or a structured one with no counter", r, slot.what)
		}
	}
}

// withPlace adds a note that shows where a piece was written, unless the signature came as bytes.
func withPlace(err *ir.Error, pos ir.Pos, what string) *ir.Error {
	if pos == 0 {
		return err
	}
	return err.WithNote(pos, "this is %s", what)
}
