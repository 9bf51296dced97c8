package container

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// This file has the names of enumerations and flags, for the hex view and for YAML.

// A formatter puts a number into words.
type formatter interface{ show(n uint64) string }

// An enum is a list of names, separated by spaces. The first stands for 0 and each next for one more. "N=Name" goes
// on from N, so "A B 8=C D" names 0, 1, 8 and 9.
type enum string

// all yields each number that has a name, with the name.
func (e enum) all() iter.Seq2[uint64, string] {
	return func(yield func(uint64, string) bool) {
		var n uint64
		for name := range strings.FieldsSeq(string(e)) {
			if value, rest, ok := strings.Cut(name, "="); ok {
				n, _ = strconv.ParseUint(value, 0, 64)
				name = rest
			}
			if !yield(n, name) {
				return
			}
			n++
		}
	}
}

func (e enum) name(n uint64) (string, bool) {
	for value, name := range e.all() {
		if value == n {
			return name, true
		}
	}
	return "", false
}

func (e enum) show(n uint64) string {
	if name, ok := e.name(n); ok {
		return name
	}
	return strconv.FormatUint(n, 10)
}

// flags is an enum of bit positions.
type flags enum

func (f flags) show(n uint64) string {
	text := fmt.Sprintf("%#x", n)
	for position, name := range enum(f).all() {
		if n>>position&1 != 0 {
			text += " " + name
		}
	}
	return text
}

// formatterFunc makes a formatter of a function.
type formatterFunc func(n uint64) string

func (f formatterFunc) show(n uint64) string { return f(n) }

// The names are those that obj2yaml prints, where it has any.
const (
	hex        flags = ""
	hashFlags  flags = "IncludesSource"
	components flags = "x y z w"

	stages enum = `Pixel Vertex Geometry Hull Domain Compute Library RayGeneration Intersection
		AnyHit ClosestHit Miss Callable Mesh Amplification Node`
	features flags = `Doubles ComputeShadersPlusRawAndStructuredBuffers UAVsAtEveryStage Max64UAVs
		MinimumPrecision DX11_1_DoubleExtensions DX11_1_ShaderExtensions LEVEL9ComparisonFiltering
		TiledResources StencilRef InnerCoverage TypedUAVLoadAdditionalFormats ROVs
		ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer WaveOps Int64Ops ViewID Barycentrics
		NativeLowPrecision ShadingRate Raytracing_Tier_1_1 SamplerFeedback AtomicInt64OnTypedResource
		AtomicInt64OnGroupShared DerivativesInMeshAndAmpShaders ResourceDescriptorHeapIndexing
		SamplerDescriptorHeapIndexing RESERVED AtomicInt64OnHeapResource AdvancedTextureOps
		WriteableMSAATextures SampleCmpWithGradientOrBias ExtendedCommandInfo`

	systemValues enum = `Undefined Position ClipDistance CullDistance RenderTargetArrayIndex
		ViewPortArrayIndex VertexID PrimitiveID InstanceID IsFrontFace SampleIndex
		FinalQuadEdgeTessfactor FinalQuadInsideTessfactor FinalTriEdgeTessfactor
		FinalTriInsideTessfactor FinalLineDetailTessfactor FinalLineDensityTessfactor
		23=Barycentrics ShadingRate CullPrimitive 64=Target Depth Coverage DepthGE DepthLE StencilRef
		InnerCoverage`
	semanticKinds enum = `Arbitrary VertexID InstanceID Position RenderTargetArrayIndex
		ViewPortArrayIndex ClipDistance CullDistance OutputControlPointID DomainLocation PrimitiveID
		GSInstanceID SampleIndex IsFrontFace Coverage InnerCoverage Target Depth DepthLessEqual
		DepthGreaterEqual StencilRef DispatchThreadID GroupID GroupIndex GroupThreadID TessFactor
		InsideTessFactor ViewID Barycentrics ShadingRate CullPrimitive StartVertexLocation
		StartInstanceLocation`
	signatureTypes enum = "Unknown UInt32 SInt32 Float32 UInt16 SInt16 Float16 UInt64 SInt64 Float64"
	precisions     enum = "Default Float16 Float2_8 Reserved SInt16 UInt16 0xf0=Any16 Any10"
	interpolations enum = `Undefined Constant Linear LinearCentroid LinearNoperspective
		LinearNoperspectiveCentroid LinearSample LinearNoperspectiveSample Invalid`

	bindingTypes enum = `Invalid Sampler CBV SRVTyped SRVRaw SRVStructured UAVTyped UAVRaw
		UAVStructured UAVStructuredWithCounter`
	resourceKinds enum = `Invalid Texture1D Texture2D Texture2DMS Texture3D TextureCube Texture1DArray
		Texture2DArray Texture2DMSArray TextureCubeArray TypedBuffer RawBuffer StructuredBuffer CBuffer
		Sampler TBuffer RTAccelerationStructure FeedbackTexture2D FeedbackTexture2DArray`
	bindingFlags flags = "UsedByAtomic64"
	bounds       enum  = "0xffffffff=unbounded"

	domains           enum = "Undefined IsoLine Tri Quad"
	tessellatorOutput enum = "Undefined Point Line TriangleCW TriangleCCW"
	inputPrimitives   enum = "Undefined Point Line Triangle 6=LineWithAdjacency TriangleWithAdjacency"
	topologies        enum = "Undefined PointList LineList LineStrip TriangleList TriangleStrip"
	meshTopologies    enum = "Undefined Line Triangle"
)

// The stages whose parts have fields of their own.
const (
	pixel = iota
	vertex
	geometry
	hull
	domain
	compute

	mesh          = 13
	amplification = 14
	node          = 15
)
