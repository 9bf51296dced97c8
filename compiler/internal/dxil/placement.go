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

// placements has a row for each semantic. A group of three letters is a stage's input, output and
// patch constant (or primitive) signature.
var placements = [...]string{
	//                         ps  vs  gs  hs  ds  cs  ms  as
	Arbitrary:                "a.. aa. aa. aaa aaa ... .aa ...",
	SVVertexID:               "... s.. ... ... ... ... ... ...",
	SVInstanceID:             "a.. sa. aa. aa. aa. ... ... ...",
	SVPosition:               "s.. as. ss. ssa ssa ... .s. ...",
	SVRenderTargetArrayIndex: "s.. as. ss. ssa ssa ... ..s ...",
	SVViewportArrayIndex:     "s.. as. ss. ssa ssa ... ..s ...",
	SVClipDistance:           "c.. ac. cc. cca cca ... .c. ...",
	SVCullDistance:           "c.. ac. cc. cca cca ... .c. ...",
	SVOutputControlPointID:   "... ... ... o.. ... ... ... ...",
	SVDomainLocation:         "... ... ... ... ..o ... ... ...",
	SVPrimitiveID:            "g.. ... hg. o.. ..o ... ..s ...",
	SVGSInstanceID:           "... ... o.. ... ... ... ... ...",
	SVSampleIndex:            "h.. ... ... ... ... ... ... ...",
	SVIsFrontFace:            "g.. ... .g. ... ... ... ... ...",
	SVCoverage:               "on. ... ... ... ... ... ... ...",
	SVInnerCoverage:          "o.. ... ... ... ... ... ... ...",
	SVTarget:                 ".t. ... ... ... ... ... ... ...",
	SVDepth:                  ".n. ... ... ... ... ... ... ...",
	SVDepthLessEqual:         ".n. ... ... ... ... ... ... ...",
	SVDepthGreaterEqual:      ".n. ... ... ... ... ... ... ...",
	SVStencilRef:             ".n. ... ... ... ... ... ... ...",
	SVDispatchThreadID:       "... ... ... ... ... o.. o.. o..",
	SVGroupID:                "... ... ... ... ... o.. o.. o..",
	SVGroupIndex:             "... ... ... ... ... o.. o.. o..",
	SVGroupThreadID:          "... ... ... ... ... o.. o.. o..",
	SVTessFactor:             "... ... ... ..f ..f ... ... ...",
	SVInsideTessFactor:       "... ... ... ..f ..f ... ... ...",
	SVViewID:                 "o.. o.. o.. o.. ..o ... o.. ...",
	SVBarycentrics:           "n.. ... ... ... ... ... ... ...",
	SVShadingRate:            "s.. .s. ss. ss. ss. ... ..s ...",
	SVCullPrimitive:          "o.. ... ... ... ... ... ..n ...",
	SVStartVertexLocation:    "... o.. ... ... ... ... ... ...",
	SVStartInstanceLocation:  "... o.. ... ... ... ... ... ...",
}

// Placement says how the semantic is carried in a stage's signature.
func (k SemanticKind) Placement(stage Stage, d Direction) Placement {
	group := stage
	if stage == Mesh || stage == Amplification {
		group = stage - Mesh + Compute + 1
	} else if stage > Compute {
		return NotAllowed
	}
	if k >= InvalidSemantic {
		return NotAllowed
	}
	return Placement(placements[k][4*int(group)+int(d)])
}
