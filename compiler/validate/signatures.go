package validate

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
)

// This file checks the elements of signatures: their semantics, types and interpolation.

const (
	maxStreams = 4
	maxTargets = 8
)

// Elements checks only that each element of a signature has the type, place and index that its semantic calls for.
// It reads no code, so that need not be DXIL yet.
func Elements(p *dxil.Program) []Finding {
	c := &checker{Program: p}
	for _, entry := range p.Entries {
		s := &shader{Entry: entry}
		for _, d := range [...]dxil.Direction{dxil.In, dxil.Out, dxil.Patch} {
			for _, e := range s.Signature(d) {
				c.elementType(e)
				if c.belongs(s, d, e, e.Kind.Placement(s.Stage, d)) {
					c.systemValue(e)
				}
			}
		}
	}
	return c.findings
}

func (c *checker) signatures(s *shader) {
	if s.Stage == dxil.Compute && len(s.Inputs)+len(s.Outputs)+len(s.PatchConstants) > 0 {
		c.report("SM.CSNOSIGNATURES", s.pos, "the compute shader %q has a signature", s.Name)
	}
	for _, d := range [...]dxil.Direction{dxil.In, dxil.Out, dxil.Patch} {
		if len(s.Signature(d)) > 0 {
			c.signature(s, d)
		}
	}
	if s.Stage == dxil.Pixel {
		c.depthOutputs(s)
		c.barycentrics(s)
	}
}

func (c *checker) signature(s *shader, d dxil.Direction) {
	type semantic struct {
		name   string
		index  uint32
		stream int
	}
	seen := map[semantic]bool{}
	var streams [maxStreams]registers
	for _, e := range s.Signature(d) {
		for _, index := range e.Indices {
			key := semantic{strings.ToUpper(e.SemanticName()), index, e.Stream}
			if seen[key] {
				c.report("META.NOSEMANTICOVERLAP", e.Pos, "the %v signature has %s%d twice", d, e.Name, index)
			}
			seen[key] = true
		}
		c.elementType(e)
		c.interpolation(s, d, e)
		placement := e.Kind.Placement(s.Stage, d)
		if !c.belongs(s, d, e, placement) {
			continue
		}
		c.systemValue(e)
		if c.stream(s, d, e) && e.Packed() && placement != dxil.AsTarget {
			c.pack(&streams[e.Stream], e, placement)
		}
	}
	if c.Model.Stage == dxil.Pixel && d == dxil.In && c.analysis.Flags&dxil.ViewID != 0 && !streams[0].hasFreeRow() {
		c.report("SM.VIEWIDNEEDSSLOT", s.pos, "%q reads SV_ViewID, but its inputs take all %d rows, and one must stay free for it", s.Name, dxil.MaxRows)
	}
}

// belongs reports whether a signature may hold e, and e has a register exactly if its placement calls for one.
func (c *checker) belongs(s *shader, d dxil.Direction, e *dxil.Element, placement dxil.Placement) bool {
	if name := e.SemanticName(); len(name) < 1 || len(name) > 64 {
		c.report("META.SEMANTICLEN", e.Pos, "the semantic %q has %d characters, but must have 1 to 64", name, len(name))
	}
	switch needsRegister := placement != dxil.NotPacked && placement != dxil.AsShadow; {
	case placement == dxil.NotAllowed || placement == dxil.ByOperation:
		c.report("SM.SEMANTIC", e.Pos, "%s cannot be in the %v signature of %s shader", e.SemanticName(), d, s.Stage.WithArticle())
	case needsRegister && !e.Packed():
		c.report("META.SEMANTICSHOULDBEALLOCATED", e.Pos, "%s needs a start row and column", e.Name)
	case !needsRegister && e.Packed():
		c.report("META.SEMANTICSHOULDNOTBEALLOCATED", e.Pos, "%s takes no register, so its start row and column must be -1", e.Name)
	default:
		return true
	}
	return false
}

func (c *checker) stream(s *shader, d dxil.Direction, e *dxil.Element) bool {
	switch {
	case e.Stream == 0:
	case c.Model.Stage != dxil.Geometry || d != dxil.Out || e.Stream < 0 || e.Stream >= maxStreams:
		c.report(streamIndexRange, e.Pos, "%s cannot be in stream %d", e.Name, e.Stream)
		return false
	case s.Geometry.OutputTopology != pointList:
		c.report("SM.MULTISTREAMMUSTBEPOINT", e.Pos, "%s is in stream %d, which needs %q to emit points", e.Name, e.Stream, s.Name)
	}
	return true
}

func isInterpolated(e *dxil.Element) bool {
	return e.Interpolation >= dxil.InterpLinear && e.Interpolation <= dxil.InterpNoPerspectiveSample
}

func (c *checker) interpolation(s *shader, d dxil.Direction, e *dxil.Element) {
	mode := e.Interpolation
	switch {
	case mode > dxil.InterpNoPerspectiveSample:
		c.report("META.INTERPMODEVALID", e.Pos, "interpolation mode %d of %s is not one of 0 to 7", mode, e.Name)
	case d == dxil.Patch && s.Stage == dxil.Mesh:
		if mode != dxil.InterpConstant {
			c.report("SM.CONSTANTINTERPMODE", e.Pos, "the primitive output %s must be nointerpolation (1)", e.Name)
		}
	case d == dxil.Patch, d == dxil.In && s.Stage == dxil.Vertex, d == dxil.Out && s.Stage == dxil.Pixel:
		if mode != dxil.InterpUndefined {
			c.report("SM.NOINTERPMODE", e.Pos, "the %v %v %s cannot be %v: its mode must be 0", s.Stage, d, e.Name, mode)
		}
	case e.Kind == dxil.SVBarycentrics && !isInterpolated(e):
		c.report("META.BARYCENTRICSINTERPOLATION", e.Pos, "SV_Barycentrics must be interpolated")
	case isInterpolated(e) && !e.Type.IsFloat():
		c.report("META.INTEGERINTERPMODE", e.Pos, "%s holds %v, so it cannot be %v", e.Name, e.Type, mode)
	}
}

func (c *checker) elementType(e *dxil.Element) {
	t := e.Type
	if t == dxil.InvalidComponent || t > dxil.UNormF64 {
		c.report("META.SIGNATURECOMPTYPE", e.Pos, "%s cannot have components of type %v", e.Name, t)
		return
	}
	isFloat, isScalar := t.IsFloat() && t.Bits() <= 32, e.Cols == 1
	want, ok := "", true
	switch e.Kind {
	case dxil.SVPosition:
		want, ok = "float4", isFloat && e.Cols == 4
	case dxil.SVBarycentrics:
		want, ok = "float3", isFloat && e.Cols == 3
	case dxil.SVDepth, dxil.SVDepthLessEqual, dxil.SVDepthGreaterEqual:
		want, ok = "one float", isFloat && isScalar
	case dxil.SVClipDistance, dxil.SVCullDistance, dxil.SVTessFactor, dxil.SVInsideTessFactor:
		want, ok = "float", isFloat
	case dxil.SVTarget:
		want, ok = "at most 32 bits wide", t.Bits() <= 32
	case dxil.SVCoverage:
		want, ok = "one 32-bit uint", t == dxil.U32 && isScalar
	case dxil.SVIsFrontFace:
		want, ok = "one 32-bit integer", (t == dxil.U32 || t == dxil.I32) && isScalar
	case dxil.SVCullPrimitive:
		want, ok = "one bool", t == dxil.I1 && isScalar
	case dxil.SVRenderTargetArrayIndex, dxil.SVViewportArrayIndex, dxil.SVVertexID, dxil.SVPrimitiveID, dxil.SVInstanceID,
		dxil.SVSampleIndex, dxil.SVStencilRef, dxil.SVShadingRate:
		want, ok = "one uint", (t == dxil.U32 || t == dxil.U16) && isScalar
	}
	if !ok {
		c.report("META.SEMANTICCOMPTYPE", e.Pos, "%v must be %s, not %d of %v", e.Kind, want, e.Cols, t)
	}
}

// systemValue checks the indices and rows of an element.
func (c *checker) systemValue(e *dxil.Element) {
	index, maxIndex := e.Indices[0], uint32(0) // dxil.Load refuses an element that has no row
	switch e.Kind {
	case dxil.Arbitrary, dxil.SVClipDistance, dxil.SVCullDistance:
		return
	case dxil.SVBarycentrics:
		maxIndex = 1
	case dxil.SVTarget:
		maxIndex = maxTargets - 1
		c.target(e, index)
	}
	if index > maxIndex {
		c.report("META.SEMANTICINDEXMAX", e.Pos, "%v has index %d; the limit is %d", e.Kind, index, maxIndex)
	}
	if e.Rows > 1 && e.Kind != dxil.SVTessFactor && e.Kind != dxil.SVInsideTessFactor && e.Kind != dxil.SVTarget {
		c.report("META.SYSTEMVALUEROWS", e.Pos, "%v has %d rows, not one", e.Kind, e.Rows)
	}
}

func (c *checker) target(e *dxil.Element, index uint32) {
	switch {
	case e.Rows > 1:
		c.report("SM.NOPSOUTPUTIDX", e.Pos, "SV_Target has %d rows: each target needs an element of its own", e.Rows)
	case int64(e.StartRow) != int64(index):
		c.report("SM.PSTARGETINDEXMATCHESROW", e.Pos, "SV_Target%d is in row %d", index, e.StartRow)
	case e.StartCol != 0:
		c.report("SM.PSTARGETCOL0", e.Pos, "SV_Target%d starts at column %d", index, e.StartCol)
	case e.Cols > 4:
		c.report(signatureOutOfRange, e.Pos, "SV_Target%d has %d columns", index, e.Cols)
	}
}

func (c *checker) depthOutputs(s *shader) {
	depths := slices.DeleteFunc(slices.Clone(s.Outputs), func(e *dxil.Element) bool { return !dxil.Signature{e}.HasDepth() })
	if len(depths) > 1 {
		c.report("SM.PSMULTIPLEDEPTHSEMANTIC", depths[1].Pos, "%q outputs both %v and %v", s.Name, depths[0].Kind, depths[1].Kind)
	}
	position := s.Inputs.Find(dxil.SVPosition)
	if len(depths) == 0 || depths[0].Kind == dxil.SVDepth || position == nil || s.Inputs.PerSample() {
		return
	}
	if mode := position.Interpolation; mode != dxil.InterpUndefined && mode != dxil.InterpNoPerspectiveCentroid {
		c.report("SM.PSCONSISTENTINTERP", position.Pos, "with %v, SV_Position must be noperspective centroid or sample, not %v", depths[0].Kind, mode)
	}
}

func (c *checker) barycentrics(s *shader) {
	seen := map[bool]bool{} // by whether it is noperspective
	for _, e := range s.Inputs {
		if e.Kind != dxil.SVBarycentrics {
			continue
		}
		mode := e.Interpolation
		noPerspective := mode == dxil.InterpNoPerspective || mode == dxil.InterpNoPerspectiveCentroid || mode == dxil.InterpNoPerspectiveSample
		if seen[noPerspective] {
			c.report("META.BARYCENTRICSTWOPERSPECTIVES", e.Pos, "of two SV_Barycentrics inputs, one must be noperspective and the other not")
		}
		seen[noPerspective] = true
	}
}
