package validate

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the operations on textures.

// Where the arguments of the sampling and gathering operations start.
const (
	textureArg     = 1
	samplerArg     = 2
	coordinatesArg = 3
	offsetsArg     = 7
)

// The limits of a mip bias, in a shader or a static sampler.
const (
	minMipBias float32 = -16
	maxMipBias float32 = 15.99
)

// sampled returns the texture of an operation that takes a sampler, and whether it is an SRV of a kind that fits.
func (o operation) sampled(kindRule Rule) (dxil.Properties, bool) {
	p := o.resourceAt(textureArg)
	fits := p.Kind.IsTexture() && !p.Kind.IsMultisampled()
	switch kindRule {
	case kindForSampleC:
		fits = fits && p.Kind != dxil.Texture3D
	case kindForGather:
		fits = p.Kind == dxil.Texture2D || p.Kind == dxil.Texture2DArray || p.Kind.IsCube()
	}
	if p.Class != dxil.SRV {
		o.reject("INSTR.RESOURCECLASSFORSAMPLERGATHER", "%v needs an SRV, and this resource's class is %v", o.op, p.Class)
	} else if !fits {
		o.wrongKind(kindRule, p)
	}
	return p, fits && p.Class == dxil.SRV
}

func (o operation) samplerMode(compares bool) {
	switch p := o.resourceAt(samplerArg); {
	case p.Class == dxil.Sampler && p.Comparison == compares:
	case compares:
		o.reject("INSTR.SAMPLERMODEFORSAMPLEC", "%v needs a comparison sampler", o.op)
	default:
		o.reject("INSTR.SAMPLERMODEFORSAMPLE", "%v needs a sampler that does not compare", o.op)
	}
}

func (o operation) sample(compares bool) {
	o.samplerMode(compares)
	rule := Rule("INSTR.RESOURCEKINDFORSAMPLE")
	if compares {
		rule = kindForSampleC
	}
	p, ok := o.sampled(rule)
	if !ok {
		return
	}
	t := p.Component
	isInteger := t >= dxil.I16 && t <= dxil.U32
	if t.Bits() == 64 || !t.IsFloat() && (!isInteger || compares || !o.Model.AtLeast(6, 7)) {
		o.reject("INSTR.SAMPLECOMPTYPE", "%v cannot filter components of type %v in shader model %v", o.op, t, o.Model.Version)
	}
	o.coordinates(p.Kind, 4, p.Kind.Coordinates())
	o.offsets(p.Kind, offsetsArg)
	if o.op != dxil.OpSampleBias && o.op != dxil.OpSampleCmpBias {
		return
	}
	if bias := o.arg(o.op.Arg("bias")); bias.Op == ir.OpFloat {
		if value := float32(bias.Float()); value < minMipBias || value > maxMipBias {
			o.reject("INSTR.IMMBIASFORSAMPLEB", "mip bias %g is not from %g to %g", value, minMipBias, maxMipBias)
		}
	}
}

func (o operation) gather() {
	o.samplerMode(o.op == dxil.OpTextureGatherCmp)
	p, ok := o.sampled(kindForGather)
	if !ok {
		return
	}
	o.coordinates(p.Kind, 4, p.Kind.Coordinates())
	switch x, y := o.has(offsetsArg), o.has(offsetsArg+1); {
	case p.Kind.IsCube() && (x || y):
		o.reject(offsetTooMany, "the offsets of %v must be undef, since a %v takes none", o.op, p.Kind)
	case x && !y:
		o.reject(offsetMiss, "offset 1 of %v is undef, but a %v takes 2", o.op, p.Kind)
	}
}

func (o operation) calculateLOD() {
	if p := o.resourceAt(samplerArg); p.Class != dxil.Sampler || p.Comparison && !o.Model.AtLeast(6, 8) {
		o.reject("INSTR.SAMPLERMODEFORLOD", "%v needs a sampler and, before shader model 6.8, one that does not compare", o.op)
	}
	if p, ok := o.sampled("INSTR.RESOURCEKINDFORCALCLOD"); ok {
		count := p.Kind.Coordinates()
		if p.Kind >= dxil.Texture1DArray {
			count-- // the layer does not affect the level
		}
		o.coordinates(p.Kind, 3, count)
	}
}

// coordinates checks that, of the operation's slots for coordinates, exactly the first count are given.
func (o operation) coordinates(kind dxil.ResourceKind, slots, count int) {
	for i := range slots {
		switch given := o.has(coordinatesArg + i); {
		case i < count && !given:
			o.reject("INSTR.RESOURCECOORDINATEMISS", "coordinate %d of %v is undef, but a %v takes %d", i, o.op, kind, count)
		case i >= count && given:
			o.reject("INSTR.RESOURCECOORDINATETOOMANY", "coordinate %d of %v must be undef, since a %v takes %d", i, o.op, kind, count)
		}
	}
}

// offsets checks three texel offsets. The first says whether there are any, and is allowed on any kind of texture.
func (o operation) offsets(kind dxil.ResourceKind, first int) {
	count, hasOffsets := max(kind.Offsets(), 1), o.has(first)
	for i := range 3 {
		switch offset := o.arg(first + i); {
		case i >= count:
			if !offset.IsUndefined() {
				o.reject(offsetTooMany, "offset %d of %v must be undef, since a %v takes %d", i, o.op, kind, kind.Offsets())
			}
		case !hasOffsets:
		case offset.IsUndefined():
			o.reject(offsetMiss, "offset %d of %v is undef, but a %v takes %d", i, o.op, kind, count)
		case !o.Model.AtLeast(6, 7) && (offset.Op != ir.OpInt || offset.Int() < -8 || offset.Int() > 7):
			o.reject("INSTR.TEXTUREOFFSET", "offset %d of %v must be a constant from -8 to 7 before shader model 6.7", i, o.op)
		}
	}
}

func (o operation) textureLoad() {
	const levelArg, firstOffset = 2, 6
	p := o.resourceAt(textureArg)
	if !o.readable(p) {
		return
	}
	if !p.Kind.IsTexture() || p.Kind.IsCube() {
		o.wrongKind("INSTR.RESOURCEKINDFORTEXTURELOAD", p)
		return
	}
	switch hasLevel := o.has(levelArg); {
	case p.Kind.IsMultisampled() && !hasLevel:
		o.reject("INSTR.SAMPLEINDEXFORLOAD2DMS", "%v of a %v needs a sample index", o.op, p.Kind)
	case !p.Kind.IsMultisampled() && hasLevel && p.Class == dxil.UAV:
		o.reject("INSTR.MIPONUAVLOAD", "the mip level of %v must be undef, since a UAV has only one", o.op)
	}
	if p.Class != dxil.UAV {
		o.offsets(p.Kind, firstOffset)
	} else if o.has(firstOffset) || o.has(firstOffset+1) || o.has(firstOffset+2) {
		o.reject("INSTR.OFFSETONUAVLOAD", "the offsets of %v must be undef, since a UAV takes none", o.op)
	}
}

func (o operation) textureStore() {
	const firstValue = 5
	p := o.resourceAt(textureArg)
	if o.writable(classForUAVStore, p) && (!p.Kind.IsTexture() || p.Kind.IsCube()) {
		o.wrongKind("INSTR.RESOURCEKINDFORTEXTURESTORE", p)
	}
	o.writeMask(firstValue, true)
}

func (o operation) getDimensions() {
	p := o.resourceAt(textureArg)
	var defined uint64 // a texture's w is its count of levels or samples
	switch p.Kind {
	case dxil.Texture1D:
		defined = 0b1001
	case dxil.Texture1DArray, dxil.Texture2D, dxil.Texture2DMS, dxil.TextureCube:
		defined = 0b1011
	case dxil.Texture2DArray, dxil.Texture2DMSArray, dxil.Texture3D, dxil.TextureCubeArray:
		defined = 0b1111
	case dxil.TypedBuffer, dxil.RawBuffer, dxil.StructuredBuffer, dxil.TBuffer:
		defined = 0b0001
		if o.has(2) {
			o.reject("INSTR.MIPLEVELFORGETDIMENSION", "the mip level of %v must be undef, since a %v has none", o.op, p.Kind)
		}
	default:
		o.wrongKind("INSTR.RESOURCEKINDFORGETDIM", p)
		return
	}
	o.dimensionUsers(p.Kind, defined)
}

// dimensionUsers follows the result of GetDimensions, through phis, to what reads it.
func (o operation) dimensionUsers(kind dxil.ResourceKind, defined uint64) {
	carriers := []*ir.Value{o.call}
	for i := 0; i < len(carriers); i++ {
		for use := range carriers[i].Uses() {
			switch user := use.User(); user.Op {
			case ir.OpPhi:
				if !slices.Contains(carriers, user) {
					carriers = append(carriers, user)
				}
			case ir.OpExtractValue:
				if read := uint64(1) << user.Operand(1).Bits; read&defined == 0 {
					o.report("INSTR.UNDEFRESULTFORGETDIMENSION", user.Pos, "%v gives no %s for a %v", o.op, components(read), kind)
				}
			default:
				o.report(dxilStructUser, user.Pos, "%v cannot take the result of %v whole", user.Op, o.op)
			}
		}
	}
}
