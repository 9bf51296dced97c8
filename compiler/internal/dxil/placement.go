package dxil

// Direction picks one of an entry's three signatures.
type Direction uint8

// The signatures of an entry.
const (
	In Direction = iota
	Out
	Patch
)

func (d Direction) String() string { return nameOf([]string{"input", "output", "patch constant"}, d) }

// Signature gives the entry's signature for a direction.
func (e *Entry) Signature(d Direction) Signature {
	return [...]Signature{e.Inputs, e.Outputs, e.PatchConstants}[d]
}

// Placement says how a semantic is carried in one signature of one stage.
type Placement byte

// The placements. Their values are the letters of the table below.
const (
	NotAllowed  Placement = '.'
	AsArbitrary Placement = 'a' // packed like a semantic of the user's own
	AsSystem    Placement = 's' // packed to the right of arbitrary values
	AsGenerated Placement = 'g' // packed to the right of everything else
	AsClipCull  Placement = 'c' // packed in at most two rows
	AsTessLevel Placement = 'f' // a tessellation factor
	AsTarget    Placement = 't' // in the row of its semantic index
	NotPacked   Placement = 'n' // an element with no register
	AsShadow    Placement = 'h' // an element with no register, which an operation reads
	ByOperation Placement = 'o' // no element: an operation reads it
)

// Rank orders the elements that share a register, from left to right. It starts at 1.
func (p Placement) Rank() int {
	switch p {
	case AsArbitrary:
		return 1
	case AsGenerated:
		return 3
	}
	return 2
}

// semantics has a row for each kind. In its placements, a group of three letters is a stage's input, output and
// patch constant (or primitive) signature.
var semantics = [...]struct {
	placements  string
	name        string
	systemValue uint32
}{
	//                          ps  vs  gs  hs  ds  cs  ms  as
	Arbitrary:                {"a.. aa. aa. aaa aaa ... .aa ...", "Arbitrary", 0},
	SVVertexID:               {"... s.. ... ... ... ... ... ...", "SV_VertexID", 6},
	SVInstanceID:             {"a.. sa. aa. aa. aa. ... ... ...", "SV_InstanceID", 8},
	SVPosition:               {"s.. as. ss. ssa ssa ... .s. ...", "SV_Position", 1},
	SVRenderTargetArrayIndex: {"s.. as. ss. ssa ssa ... ..s ...", "SV_RenderTargetArrayIndex", 4},
	SVViewportArrayIndex:     {"s.. as. ss. ssa ssa ... ..s ...", "SV_ViewportArrayIndex", 5},
	SVClipDistance:           {"c.. ac. cc. cca cca ... .c. ...", "SV_ClipDistance", 2},
	SVCullDistance:           {"c.. ac. cc. cca cca ... .c. ...", "SV_CullDistance", 3},
	SVOutputControlPointID:   {"... ... ... o.. ... ... ... ...", "SV_OutputControlPointID", 0},
	SVDomainLocation:         {"... ... ... ... ..o ... ... ...", "SV_DomainLocation", 0},
	SVPrimitiveID:            {"g.. ... hg. o.. ..o ... ..s ...", "SV_PrimitiveID", 7},
	SVGSInstanceID:           {"... ... o.. ... ... ... ... ...", "SV_GSInstanceID", 0},
	SVSampleIndex:            {"h.. ... ... ... ... ... ... ...", "SV_SampleIndex", 10},
	SVIsFrontFace:            {"g.. ... .g. ... ... ... ... ...", "SV_IsFrontFace", 9},
	SVCoverage:               {"on. ... ... ... ... ... ... ...", "SV_Coverage", 66},
	SVInnerCoverage:          {"o.. ... ... ... ... ... ... ...", "SV_InnerCoverage", 70},
	SVTarget:                 {".t. ... ... ... ... ... ... ...", "SV_Target", 64},
	SVDepth:                  {".n. ... ... ... ... ... ... ...", "SV_Depth", 65},
	SVDepthLessEqual:         {".n. ... ... ... ... ... ... ...", "SV_DepthLessEqual", 68},
	SVDepthGreaterEqual:      {".n. ... ... ... ... ... ... ...", "SV_DepthGreaterEqual", 67},
	SVStencilRef:             {".n. ... ... ... ... ... ... ...", "SV_StencilRef", 69},
	SVDispatchThreadID:       {"... ... ... ... ... o.. o.. o..", "SV_DispatchThreadID", 0},
	SVGroupID:                {"... ... ... ... ... o.. o.. o..", "SV_GroupID", 0},
	SVGroupIndex:             {"... ... ... ... ... o.. o.. o..", "SV_GroupIndex", 0},
	SVGroupThreadID:          {"... ... ... ... ... o.. o.. o..", "SV_GroupThreadID", 0},
	SVTessFactor:             {"... ... ... ..f ..f ... ... ...", "SV_TessFactor", 0},
	SVInsideTessFactor:       {"... ... ... ..f ..f ... ... ...", "SV_InsideTessFactor", 0},
	SVViewID:                 {"o.. o.. o.. o.. ..o ... o.. ...", "SV_ViewID", 0},
	SVBarycentrics:           {"n.. ... ... ... ... ... ... ...", "SV_Barycentrics", 23},
	SVShadingRate:            {"s.. .s. ss. ss. ss. ... ..s ...", "SV_ShadingRate", 24},
	SVCullPrimitive:          {"o.. ... ... ... ... ... ..n ...", "SV_CullPrimitive", 25},
	SVStartVertexLocation:    {"... o.. ... ... ... ... ... ...", "SV_StartVertexLocation", 0},
	SVStartInstanceLocation:  {"... o.. ... ... ... ... ... ...", "SV_StartInstanceLocation", 0},
	InvalidSemantic:          {"... ... ... ... ... ... ... ...", "Invalid", 0},
}

// SystemValue gives the D3D_NAME by which a signature part knows the semantic. It is 0 where there is none, and for
// tessellation factors, whose number depends on the domain.
func (k SemanticKind) SystemValue() uint32 { return semantics[min(k, InvalidSemantic)].systemValue }

// Placement says how the semantic is carried in a stage's signature.
func (k SemanticKind) Placement(stage Stage, d Direction) Placement {
	group := stage
	if stage == Mesh || stage == Amplification {
		group = stage - Mesh + Compute + 1
	} else if stage > Compute {
		return NotAllowed
	}
	return Placement(semantics[min(k, InvalidSemantic)].placements[4*int(group)+int(d)])
}
