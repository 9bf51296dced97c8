package validate

import (
	"cmp"
	"math/bits"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the properties of each stage's entry points: thread counts, wave sizes, topologies and their
// limits.

// A shader is an entry point, with what the walk over its code has seen.
type shader struct {
	*dxil.Entry
	pos      ir.Pos
	written  map[*dxil.Element]uint8 // the columns stored to
	coverage *ir.Value               // a call that reads coverage or inner coverage
}

// entries checks what the metadata says of each shader, and returns those that have a function.
func (c *checker) entries() []*shader {
	var shaders []*shader
	for _, e := range c.Entries {
		patch := e.Tessellation.PatchFunction
		if e.Function == nil || e.Stage == dxil.Hull && patch == nil {
			c.report(entryFunction, e.Pos, "a function of the entry point %q is null", e.Name)
			continue
		}
		if e.Function.IsDeclaration() || patch != nil && patch.IsDeclaration() {
			c.report(entryFunction, cmp.Or(e.Function.Pos, e.Pos), "a function of the %v shader %q has no body", e.Stage, e.Name)
		}
		if c.sharesFunction(e) {
			c.report(entryFunction, e.Pos, "the entry point %q shares a function with another", e.Name)
			continue
		}
		s := &shader{Entry: e, pos: cmp.Or(e.Function.Pos, e.Pos), written: map[*dxil.Element]uint8{}}
		shaders = append(shaders, s)
		c.shadersOf[e.Function] = append(c.shadersOf[e.Function], s)
		if patch != nil {
			c.shadersOf[patch] = append(c.shadersOf[patch], s)
		}
		c.entry(s)
	}
	return shaders
}

// sharesFunction reports whether an earlier shader has a function of e. Hull shaders may share a patch constant function.
func (c *checker) sharesFunction(e *dxil.Entry) bool {
	patch := e.Tessellation.PatchFunction
	others := c.shadersOf[patch]
	return len(c.shadersOf[e.Function]) > 0 || len(others) > 0 && others[0].Function == patch
}

// inRange reports a quantity of a shader that is outside its limits.
func (c *checker) inRange(rule Rule, s *shader, what string, value, low, high uint64) {
	if value < low || value > high {
		c.report(rule, s.pos, "%s of %q is %d, but must be from %d to %d", what, s.Name, value, low, high)
	}
}

func (c *checker) entry(s *shader) {
	c.waveSize(s)
	switch s.Stage {
	case dxil.Library:
		c.report(incompatibleStage, s.Pos, "the entry point %q has no stage (tag 8)", s.Name)
	case dxil.Compute:
		c.threadGroup(s, [3]uint64{1024, 1024, 64}, 1024)
	case dxil.Node:
		c.threadGroup(s, [3]uint64{1024, 1024, 64}, 1024)
		c.node(s)
	case dxil.Amplification:
		c.threadGroup(s, [3]uint64{128, 128, 128}, 128)
	case dxil.Mesh:
		c.threadGroup(s, [3]uint64{128, 128, 128}, 128)
		c.meshLimits(s)
	case dxil.Geometry:
		c.geometry(s)
	case dxil.Hull:
		c.hull(s)
		c.tessellatorDomain(s)
	case dxil.Domain:
		c.inRange("SM.DSINPUTCONTROLPOINTCOUNTRANGE", s, "the input control point count", uint64(s.Tessellation.InputControlPoints), 0, 32)
		c.tessellatorDomain(s)
	}
	c.signatures(s)
}

func (c *checker) threadGroup(s *shader, limits [3]uint64, total uint64) {
	threads := uint64(1)
	for i, n := range s.NumThreads {
		c.inRange("SM.THREADGROUPCHANNELRANGE", s, "the thread group's "+"XYZ"[i:i+1]+" size", uint64(n), 1, limits[i])
		threads *= uint64(n)
	}
	if threads > total {
		c.report("SM.MAXTHEADGROUP", s.pos, "a thread group of %q has %d threads; the limit is %d", s.Name, threads, total)
	}
}

func (c *checker) waveSize(s *shader) {
	w := s.WaveSize
	for _, lanes := range [...]uint32{w.Min, w.Max, w.Preferred} {
		if lanes != 0 && (lanes < 4 || lanes > 128 || bits.OnesCount32(lanes) != 1) {
			c.report("SM.WAVESIZEVALUE", s.pos, "wave size %d of %q is not a power of two from 4 to 128", lanes, s.Name)
			return
		}
	}
	switch {
	case w.Min == 0 && w != dxil.WaveSize{}:
		c.report("SM.WAVESIZEALLZEROWHENUNDEFINED", s.pos, "%q has a largest or preferred wave size, but no smallest", s.Name)
	case w.Min != 0 && s.Stage != dxil.Compute && s.Stage != dxil.Node:
		c.report("SM.WAVESIZEONCOMPUTEORNODE", s.pos, "the %v shader %q cannot have a wave size", s.Stage, s.Name)
	case w.Max != 0 && w.Max < w.Min:
		c.report("SM.WAVESIZEMAXGREATERTHANMIN", s.pos, "the wave sizes of %q run backwards, from %d to %d", s.Name, w.Min, w.Max)
	case w.Preferred != 0 && (w.Preferred < w.Min || w.Preferred > w.Max):
		c.report("SM.WAVESIZEPREFERREDINRANGE", s.pos, "%q prefers wave size %d, outside its range of %d to %d", s.Name, w.Preferred, w.Min, w.Max)
	}
}

func scalars(signature dxil.Signature) uint64 {
	var n uint64
	for _, e := range signature {
		n += uint64(e.Rows) * uint64(e.Cols)
	}
	return n
}

func (c *checker) meshLimits(s *shader) {
	vertices, primitives := uint64(s.Mesh.MaxVertices), uint64(s.Mesh.MaxPrimitives)
	c.inRange("SM.MESHSHADERMAXVERTEXCOUNT", s, "the vertex count", vertices, 0, 256)
	c.inRange("SM.MESHSHADERMAXPRIMITIVECOUNT", s, "the primitive count", primitives, 0, 256)
	// Room is set aside for 32 vertices or primitives at a time.
	size := 4 * (scalars(s.Outputs)*((vertices+31)&^31) + scalars(s.PatchConstants)*((primitives+31)&^31))
	c.inRange("SM.MESHSHADEROUTPUTSIZE", s, "the size in bytes of the outputs", size, 0, 32<<10)
	c.inRange("SM.MESHSHADERINOUTSIZE", s, "the size in bytes of the outputs and the payload", size+uint64(s.PayloadSize), 0, 47<<10)
	c.inRange("SM.MESHTOTALSIGROWCOUNT", s, "the number of output rows", uint64(s.Outputs.Rows(0)+s.PatchConstants.Rows(0)), 0, dxil.MaxRows)
}

// Primitive topologies.
const (
	pointList     = 1
	lineStrip     = 3
	triangleStrip = 5
)

func (c *checker) geometry(s *shader) {
	g := s.Geometry
	c.inRange("SM.GSOUTPUTVERTEXCOUNTRANGE", s, "the vertex count", uint64(g.MaxVertices), 0, 1024)
	c.inRange("SM.GSTOTALOUTPUTVERTEXDATARANGE", s, "the number of scalars in all vertices", uint64(g.MaxVertices)*scalars(s.Outputs), 0, 1024)
	c.inRange("SM.GSINSTANCECOUNTRANGE", s, "the instance count", uint64(g.Instances), 1, 32)
	if p := g.InputPrimitive; p == 4 || p == 5 || s.inputVertices() > 32 {
		c.report("SM.GSVALIDINPUTPRIMITIVE", s.pos, "input primitive %d of %q is not one of 1 to 3 and 6 to 39", p, s.Name)
	}
	c.inRange(streamIndexRange, s, "the mask of streams", uint64(g.StreamMask), 1, 1<<maxStreams-1)
	if t := g.OutputTopology; t != pointList && t != lineStrip && t != triangleStrip {
		c.report("SM.GSVALIDOUTPUTPRIMITIVETOPOLOGY", s.pos, "output topology %d of %q is none of points (1), line strips (3) and triangle strips (5)", t, s.Name)
	}
}

// inputVertices returns how many vertices or control points the shader is given.
func (s *shader) inputVertices() uint64 {
	const lineWithAdjacency, triangleWithAdjacency, firstPatch = 6, 7, 8
	switch primitive := uint64(s.Geometry.InputPrimitive); {
	case s.Stage != dxil.Geometry:
		return uint64(s.Tessellation.InputControlPoints)
	case primitive == lineWithAdjacency:
		return 4
	case primitive == triangleWithAdjacency:
		return 6
	case primitive >= firstPatch:
		return primitive - firstPatch + 1
	default:
		return primitive
	}
}

func (c *checker) hull(s *shader) {
	const line, clockwise, counterclockwise = 2, 3, 4
	t := s.Tessellation
	c.inRange("SM.HSINPUTCONTROLPOINTCOUNTRANGE", s, "the input control point count", uint64(t.InputControlPoints), 0, 32)
	c.inRange("SM.OUTPUTCONTROLPOINTCOUNTRANGE", s, "the output control point count", uint64(t.OutputControlPoints), 1, 32)
	if t.InputControlPoints == 0 && len(s.Inputs) > 0 {
		c.report("SM.ZEROHSINPUTCONTROLPOINTWITHINPUT", s.pos, "%q has inputs, but no control points to hold them", s.Name)
	}
	if t.Partitioning == 0 {
		c.report("META.TESSELLATORPARTITION", s.pos, "%q has no partitioning", s.Name)
	}
	switch primitive := t.OutputPrimitive; {
	case primitive == 0 || primitive > counterclockwise:
		c.report("META.TESSELLATOROUTPUTPRIMITIVE", s.pos, "output primitive %d of %q is not one of 1 to 4", primitive, s.Name)
	case t.Domain == dxil.DomainIsoline && primitive >= clockwise:
		c.report("SM.ISOLINEOUTPUTPRIMITIVEMISMATCH", s.pos, "%q makes triangles from isolines", s.Name)
	case t.Domain != dxil.DomainIsoline && primitive == line:
		c.report("SM.TRIOUTPUTPRIMITIVEMISMATCH", s.pos, "%q makes lines from a surface", s.Name)
	}
	if t.MaxFactor < 1 || t.MaxFactor > 64 {
		c.report("META.MAXTESSFACTOR", s.pos, "the largest tessellation factor of %q is %g, but must be from 1 to 64", s.Name, t.MaxFactor)
	}
}

func (c *checker) tessellatorDomain(s *shader) {
	domain := int(s.Tessellation.Domain)
	if domain < dxil.DomainIsoline || domain > dxil.DomainQuad {
		c.report("SM.VALIDDOMAIN", s.pos, "domain %d of %q is none of isoline (1), triangle (2) and quad (3)", domain, s.Name)
		return
	}
	c.tessellationFactors(s, dxil.SVTessFactor, domain+1, "SM.TESSFACTORSIZEMATCHDOMAIN")
	c.tessellationFactors(s, dxil.SVInsideTessFactor, domain-1, "SM.INSIDETESSFACTORSIZEMATCHDOMAIN")
}

func (c *checker) tessellationFactors(s *shader, kind dxil.SemanticKind, rows int, rule Rule) {
	switch e := s.PatchConstants.Find(kind); {
	case e == nil && rows > 0 && s.Stage == dxil.Hull:
		c.report("SM.TESSFACTORFORDOMAIN", s.pos, "%q does not output %v", s.Name, kind)
	case e != nil && (e.Rows != rows || e.Cols > 1):
		c.report(rule, e.Pos, "%v is %d by %d, but the domain calls for %d by 1", kind, e.Rows, e.Cols, rows)
	}
}
