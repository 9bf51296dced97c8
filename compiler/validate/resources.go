package validate

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the records of !dx.resources.

const (
	maxStride    = 2048
	maxTexelSize = 16
)

func (c *checker) resources() {
	for _, class := range c.Resources {
		for i, r := range class {
			if int64(r.ID) != int64(i) {
				c.report("META.DENSERESIDS", r.Pos, "%v has ID %d, but its place in the list of its class is %d", r, r.ID, i)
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
		if r.Count == 0 || r.UpperBound() < r.LowerBound {
			c.report(resourceRangeOverlap, r.Pos, "%v cannot have a range of %d registers", r, r.Count)
			continue
		}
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
	if !r.Symbol.Type.IsPointer() {
		c.report(metaWellFormed, r.Pos, "the symbol of %v must be a pointer, not a %v", r, r.Symbol.Type)
		return
	}
	switch r.Class {
	case dxil.CBV:
		c.cbuffer(r)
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

// view checks an SRV or a UAV.
func (c *checker) view(r *dxil.Resource) {
	if k := r.Kind; k == dxil.InvalidKind || k == dxil.CBuffer || k == dxil.SamplerState || k > dxil.FeedbackTexture2DArray ||
		k == dxil.AccelerationStructure && r.Class == dxil.UAV {
		c.report("SM.INVALIDRESOURCEKIND", r.Pos, "%v cannot be of kind %v", r, k)
	}
	if r.SampleCount > 0 && !r.Kind.IsMultisampled() && r.Kind < dxil.AccelerationStructure {
		c.report("SM.SAMPLECOUNTONLYON2DMS", r.Pos, "%v is a %v, but has a sample count", r, r.Kind)
	}
	if r.Kind == dxil.StructuredBuffer {
		if r.Stride%4 != 0 && !c.native16 {
			c.report("META.STRUCTBUFALIGNMENT", r.Pos, "the stride of %v is %d bytes, not a multiple of 4", r, r.Stride)
		}
		if r.Stride > maxStride {
			c.report("META.STRUCTBUFALIGNMENTOUTOFBOUND", r.Pos, "the stride of %v is %d bytes; the limit is %d", r, r.Stride, maxStride)
		}
	}
	if r.Kind.IsFeedback() && r.Feedback > 1 {
		c.report("SM.INVALIDSAMPLERFEEDBACKTYPE", r.Pos, "feedback type %d of %v is neither the lowest mip (0) nor the regions used (1)", r.Feedback, r)
	}
	hasComponents := r.Kind.IsTyped() || r.Kind == dxil.TBuffer || r.Kind == dxil.AccelerationStructure
	if t := r.Component; hasComponents && (t < dxil.I16 || t > dxil.F64) && t != dxil.SNormF32 && t != dxil.UNormF32 {
		c.report("SM.INVALIDRESOURCECOMPTYPE", r.Pos, "%v cannot have components of type %v", r, t)
	}
	if !r.Kind.IsTyped() {
		return
	}
	if t := withoutArrays(pointee(r.Symbol.Type)); t.Kind != ir.KindStruct || len(t.Fields) == 0 {
		c.report(metaWellFormed, r.Pos, "the type of %v must be a struct whose first field is an element, not %v", r, t)
	} else if t.Fields[0].Size() > maxTexelSize {
		c.report("META.TEXTURETYPE", r.Pos, "an element of %v is %v, which is more than %d bytes", r, t.Fields[0], maxTexelSize)
	}
}

func (c *checker) writableView(r *dxil.Resource) {
	if r.ROV && c.Model.Stage != dxil.Pixel && !c.IsLibrary() {
		c.report("SM.ROVONLYINPS", r.Pos, "%v is rasterizer-ordered, but this is %s shader", r, c.Model.Stage.WithArticle())
	}
	if r.Kind.IsCube() {
		c.report("SM.INVALIDTEXTUREKINDONUAV", r.Pos, "%v cannot be a %v", r, r.Kind)
	}
	if r.HasCounter && r.Kind != dxil.StructuredBuffer {
		c.report(counterOnlyOnStructBuf, r.Pos, "%v is a %v, but has a counter", r, r.Kind)
	}
	if r.ReorderCoherent && !c.Model.AtLeast(6, 9) {
		c.report(reorderCoherent, r.Pos, "%v is reordercoherent, which needs shader model 6.9", r)
	}
	if r.HasCounter && (r.GloballyCoherent || r.ReorderCoherent) {
		c.report("META.COHERENCENOTONAPPENDCONSUME", r.Pos, "%v has a counter, so it cannot be coherent", r)
	}
}

// resourceUsers follows a library's resource from its global to the calls that make handles of it.
func (c *checker) resourceUsers(r *dxil.Resource) {
	for work := []*ir.Value{r.Symbol}; len(work) > 0; {
		v := worklist.Pop(&work)
		if other := c.resourceOf[v]; other != nil {
			if other.Properties != r.Properties {
				c.report("INSTR.RESOURCEMAPTOSINGLEENTRY", r.Pos, "%v has the global of %v, but other properties", r, other).note(other.Pos, "%v is declared here", other)
			}
			continue
		}
		c.resourceOf[v] = r
		if v.Op == ir.OpBitCast && c.Model.AtLeast(6, 6) {
			work = append(work, v.Operand(0))
		}
		for use := range v.Uses() {
			switch user := use.User(); {
			case user.Op == ir.OpGEP, user.Op == ir.OpLoad:
				work = append(work, user)
			case user.Op != ir.OpCall && (user.IsInstruction() || isUsed(user)):
				c.report("INSTR.RESOURCEUSER", cmp.Or(user.Pos, r.Pos), "%v cannot be used in a %v", r, user.Op)
			}
		}
	}
}
