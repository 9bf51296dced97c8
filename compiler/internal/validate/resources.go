package validate

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	maxStride      = 2048
	maxTexelSize   = 16
	maxCBufferSize = 65536
)

func (c *checker) resources() {
	for _, class := range c.Resources {
		taken := make([]bool, len(class))
		for _, r := range class {
			if int64(r.ID) >= int64(len(class)) || taken[r.ID] {
				c.report(denseResIDs, r.Pos, "%v has ID %d, but the IDs of its class must be 0 to %d, each once", r, r.ID, len(class)-1)
			} else {
				taken[r.ID] = true
			}
			c.resource(r)
		}
		c.overlaps(class)
	}
}

func (c *checker) overlaps(class []*dxil.Resource) {
	bound := slices.DeleteFunc(slices.Clone(class), func(r *dxil.Resource) bool { return c.IsLibrary() && r.LowerBound == dxil.Unbounded })
	slices.SortStableFunc(bound, func(a, b *dxil.Resource) int {
		return cmp.Or(cmp.Compare(a.Space, b.Space), cmp.Compare(a.LowerBound, b.LowerBound))
	})
	var furthest *dxil.Resource
	for _, r := range bound {
		sameSpace := furthest != nil && furthest.Space == r.Space
		if sameSpace && r.LowerBound <= furthest.UpperBound() {
			c.report(resourceRangeOverlap, r.Pos, "%v overlaps %v", r, furthest).note(furthest.Pos, "%v is declared here", furthest)
		}
		if !sameSpace || r.UpperBound() > furthest.UpperBound() {
			furthest = r
		}
	}
}

func (c *checker) resource(r *dxil.Resource) {
	switch r.Class {
	case dxil.CBV:
		if t := withoutArrays(pointee(r.Symbol.Type)); t.Kind != ir.KindStruct {
			c.report(cbufferMustBeStruct, r.Pos, "%v has type %v, which is not a struct", r, t)
		}
		if r.Count != 1 && pointee(r.Symbol.Type).Kind != ir.KindArray {
			c.report(cbufferMustBeStruct, r.Pos, "%v has more than one register, so its type must be an array of structs", r)
		}
		if r.Size > maxCBufferSize {
			c.report(cbufferSize, r.Pos, "%v has %d bytes; the limit is %d", r, r.Size, maxCBufferSize)
		}
	case dxil.UAV:
		c.writableView(r)
		c.view(r)
	case dxil.SRV:
		c.view(r)
	}
	if c.IsLibrary() {
		c.resourceUsers(r)
	}
}

func (c *checker) view(r *dxil.Resource) {
	if k := r.Kind; k == dxil.InvalidKind || k == dxil.CBuffer || k == dxil.SamplerState || k > dxil.FeedbackTexture2DArray {
		c.report(invalidResourceKind, r.Pos, "%v cannot be of kind %v", r, k)
	}
	if r.SampleCount > 0 && !r.Kind.IsMultisampled() && r.Kind < dxil.AccelerationStructure {
		c.report(sampleCountOnlyOn2DMS, r.Pos, "%v is a %v, but has a sample count", r, r.Kind)
	}
	if r.Kind == dxil.StructuredBuffer {
		if r.Stride%4 != 0 && !c.native16 {
			c.report(structBufAlignment, r.Pos, "the stride of %v is %d bytes, not a multiple of 4", r, r.Stride)
		}
		if r.Stride > maxStride {
			c.report(structBufStride, r.Pos, "the stride of %v is %d bytes; the limit is %d", r, r.Stride, maxStride)
		}
	}
	hasComponents := r.Kind.IsTyped() || r.Kind == dxil.AccelerationStructure
	if t := r.Component; hasComponents && (t < dxil.I16 || t > dxil.F64) && t != dxil.SNormF32 && t != dxil.UNormF32 {
		c.report(invalidResourceCompType, r.Pos, "%v cannot have components of type %v", r, t)
	}
	if !r.Kind.IsTyped() {
		return
	}
	if t := withoutArrays(pointee(r.Symbol.Type)); len(t.Fields) > 0 && t.Fields[0].Size() > maxTexelSize {
		c.report(textureType, r.Pos, "an element of %v is %v, which is more than %d bytes", r, t.Fields[0], maxTexelSize)
	}
}

func (c *checker) writableView(r *dxil.Resource) {
	if r.ROV && c.Model.Stage != dxil.Pixel && !c.IsLibrary() {
		c.report(rovOnlyInPS, r.Pos, "%v is rasterizer-ordered, but this is a %v shader", r, c.Model.Stage)
	}
	if isCube(r.Kind) {
		c.report(invalidTextureKindOnUAV, r.Pos, "%v cannot be a %v", r, r.Kind)
	}
	if r.HasCounter && r.Kind != dxil.StructuredBuffer {
		c.report(counterOnlyOnStructBuf, r.Pos, "%v is a %v, but has a counter", r, r.Kind)
	}
	if r.ReorderCoherent && !c.Model.AtLeast(6, 9) {
		c.report(reorderCoherent, r.Pos, "%v is reordercoherent, which needs shader model 6.9", r)
	}
	if r.HasCounter && (r.GloballyCoherent || r.ReorderCoherent) {
		c.report(coherenceNotOnCounter, r.Pos, "%v has a counter, so it cannot be coherent", r)
	}
}

func isCube(k dxil.ResourceKind) bool { return k == dxil.TextureCube || k == dxil.TextureCubeArray }

// resourceUsers follows a library's resource from its global to the calls that make handles of it.
func (c *checker) resourceUsers(r *dxil.Resource) {
	for work := []*ir.Value{r.Symbol}; len(work) > 0; {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if c.resourceOf[v] != nil {
			continue
		}
		c.resourceOf[v] = r
		if v.Op == ir.OpBitCast {
			work = append(work, v.Operand(0))
		}
		for use := range v.Uses() {
			switch user := use.User(); {
			case user.Op == ir.OpGEP, user.Op == ir.OpLoad:
				work = append(work, user)
			case user.Op != ir.OpCall && (user.IsInstruction() || isUsed(user)):
				c.report(resourceUser, cmp.Or(user.Pos, r.Pos), "%v cannot be used in a %v", r, user.Op)
			}
		}
	}
}
