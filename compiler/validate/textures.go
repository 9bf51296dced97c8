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
func (c *checker) sampled(call *ir.Value, op dxil.Opcode, kindRule Rule) (dxil.Properties, bool) {
	p := c.resourceAt(call, textureArg)
	fits := p.Kind.IsTexture() && !p.Kind.IsMultisampled()
	switch kindRule {
	case kindForSampleC:
		fits = fits && p.Kind != dxil.Texture3D
	case kindForGather:
		fits = p.Kind == dxil.Texture2D || p.Kind == dxil.Texture2DArray || p.Kind.IsCube()
	}
	if p.Class != dxil.SRV {
		c.report(classForSamplerGather, call.Pos, "%v needs an SRV, and this resource's class is %v", op, p.Class)
	} else if !fits {
		c.wrongKind(kindRule, call, op, p)
	}
	return p, fits && p.Class == dxil.SRV
}

func (c *checker) samplerMode(call *ir.Value, op dxil.Opcode, compares bool) {
	switch p := c.resourceAt(call, samplerArg); {
	case p.Class == dxil.Sampler && p.Comparison == compares:
	case compares:
		c.report(samplerModeForSampleC, call.Pos, "%v needs a comparison sampler", op)
	default:
		c.report(samplerModeForSample, call.Pos, "%v needs a sampler that does not compare", op)
	}
}

func (c *checker) sample(call *ir.Value, op dxil.Opcode, compares bool) {
	c.samplerMode(call, op, compares)
	rule := kindForSample
	if compares {
		rule = kindForSampleC
	}
	p, ok := c.sampled(call, op, rule)
	if !ok {
		return
	}
	t := p.Component
	isInteger := t >= dxil.I16 && t <= dxil.U32
	if t.Bits() == 64 || !t.IsFloat() && (!isInteger || compares || !c.Model.AtLeast(6, 7)) {
		c.report(sampleCompType, call.Pos, "%v cannot filter components of type %v in shader model %v", op, t, c.Model.Version)
	}
	c.coordinates(call, op, p.Kind, 4, p.Kind.Coordinates())
	c.offsets(call, op, p.Kind, offsetsArg)
	if op != dxil.OpSampleBias && op != dxil.OpSampleCmpBias {
		return
	}
	if bias := call.Operand(op.Arg("bias")); bias.Op == ir.OpFloat {
		if value := float32(bias.Float()); value < minMipBias || value > maxMipBias {
			c.report(immBiasForSampleB, call.Pos, "mip bias %g is not from %g to %g", value, minMipBias, maxMipBias)
		}
	}
}

func (c *checker) gather(call *ir.Value, op dxil.Opcode) {
	c.samplerMode(call, op, op == dxil.OpTextureGatherCmp)
	p, ok := c.sampled(call, op, kindForGather)
	if !ok {
		return
	}
	c.coordinates(call, op, p.Kind, 4, p.Kind.Coordinates())
	switch x, y := !call.Operand(offsetsArg).IsUndefined(), !call.Operand(offsetsArg+1).IsUndefined(); {
	case p.Kind.IsCube() && (x || y):
		c.report(offsetTooMany, call.Pos, "the offsets of %v must be undef, since a %v takes none", op, p.Kind)
	case x && !y:
		c.report(offsetMiss, call.Pos, "offset 1 of %v is undef, but a %v takes 2", op, p.Kind)
	}
}

func (c *checker) calculateLOD(call *ir.Value) {
	const op = dxil.OpCalculateLOD
	if p := c.resourceAt(call, samplerArg); p.Class != dxil.Sampler || p.Comparison && !c.Model.AtLeast(6, 8) {
		c.report(samplerModeForLOD, call.Pos, "%v needs a sampler and, before shader model 6.8, one that does not compare", op)
	}
	if p, ok := c.sampled(call, op, kindForCalcLOD); ok {
		count := p.Kind.Coordinates()
		if p.Kind >= dxil.Texture1DArray {
			count-- // the layer does not affect the level
		}
		c.coordinates(call, op, p.Kind, 3, count)
	}
}

func (c *checker) coordinates(call *ir.Value, op dxil.Opcode, kind dxil.ResourceKind, slots, count int) {
	for i := range slots {
		switch given := !call.Operand(coordinatesArg + i).IsUndefined(); {
		case i < count && !given:
			c.report(coordinateMiss, call.Pos, "coordinate %d of %v is undef, but a %v takes %d", i, op, kind, count)
		case i >= count && given:
			c.report(coordinateTooMany, call.Pos, "coordinate %d of %v must be undef, since a %v takes %d", i, op, kind, count)
		}
	}
}

// offsets checks three texel offsets. The first says whether there are any, and is allowed on any kind of texture.
func (c *checker) offsets(call *ir.Value, op dxil.Opcode, kind dxil.ResourceKind, first int) {
	count, hasOffsets := max(kind.Offsets(), 1), !call.Operand(first).IsUndefined()
	for i := range 3 {
		switch offset := call.Operand(first + i); {
		case i >= count:
			if !offset.IsUndefined() {
				c.report(offsetTooMany, call.Pos, "offset %d of %v must be undef, since a %v takes %d", i, op, kind, kind.Offsets())
			}
		case !hasOffsets:
		case offset.IsUndefined():
			c.report(offsetMiss, call.Pos, "offset %d of %v is undef, but a %v takes %d", i, op, kind, count)
		case !c.Model.AtLeast(6, 7) && (offset.Op != ir.OpInt || offset.Int() < -8 || offset.Int() > 7):
			c.report(textureOffset, call.Pos, "offset %d of %v must be a constant from -8 to 7 before shader model 6.7", i, op)
		}
	}
}

func (c *checker) textureLoad(call *ir.Value) {
	const op, levelArg, firstOffset = dxil.OpTextureLoad, 2, 6
	p := c.resourceAt(call, textureArg)
	if !c.readable(call, op, p) {
		return
	}
	if !p.Kind.IsTexture() || p.Kind.IsCube() {
		c.wrongKind(kindForTextureLoad, call, op, p)
		return
	}
	switch hasLevel := !call.Operand(levelArg).IsUndefined(); {
	case p.Kind.IsMultisampled() && !hasLevel:
		c.report(sampleIndexForLoad2DMS, call.Pos, "%v of a %v needs a sample index", op, p.Kind)
	case !p.Kind.IsMultisampled() && hasLevel && p.Class == dxil.UAV:
		c.report(mipOnUAVLoad, call.Pos, "the mip level of %v must be undef, since a UAV has only one", op)
	}
	if p.Class != dxil.UAV {
		c.offsets(call, op, p.Kind, firstOffset)
		return
	}
	for i := range 3 {
		if !call.Operand(firstOffset + i).IsUndefined() {
			c.report(offsetOnUAVLoad, call.Pos, "the offsets of %v must be undef, since a UAV takes none", op)
		}
	}
}

func (c *checker) textureStore(call *ir.Value) {
	const op, firstValue = dxil.OpTextureStore, 5
	p := c.resourceAt(call, textureArg)
	if c.writable(classForUAVStore, call, op, p) && (!p.Kind.IsTexture() || p.Kind.IsCube()) {
		c.wrongKind(kindForTextureStore, call, op, p)
	}
	c.writeMask(call, op, firstValue, true)
}

func (c *checker) getDimensions(call *ir.Value) {
	const op = dxil.OpGetDimensions
	p := c.resourceAt(call, textureArg)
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
		if !call.Operand(2).IsUndefined() {
			c.report(mipLevelForGetDimension, call.Pos, "the mip level of %v must be undef, since a %v has none", op, p.Kind)
		}
	default:
		c.wrongKind(kindForGetDim, call, op, p)
		return
	}
	c.dimensionUsers(call, p.Kind, defined)
}

// dimensionUsers follows the result of GetDimensions, through phis, to what reads it.
func (c *checker) dimensionUsers(call *ir.Value, kind dxil.ResourceKind, defined uint64) {
	const op = dxil.OpGetDimensions
	carriers := []*ir.Value{call}
	for i := 0; i < len(carriers); i++ {
		for use := range carriers[i].Uses() {
			switch user := use.User(); user.Op {
			case ir.OpPhi:
				if !slices.Contains(carriers, user) {
					carriers = append(carriers, user)
				}
			case ir.OpExtractValue:
				if read := uint64(1) << user.Operand(1).Bits; read&defined == 0 {
					c.report(undefResultForGetDim, user.Pos, "%v gives no %s for a %v", op, components(read), kind)
				}
			default:
				c.report(dxilStructUser, user.Pos, "%v cannot take the result of %v whole", user.Op, op)
			}
		}
	}
}
