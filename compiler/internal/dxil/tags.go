package dxil

// Names of the metadata that Load and Store handle.
const (
	versionName       = "dx.version"
	validatorName     = "dx.valver"
	modelName         = "dx.shaderModel"
	resourcesName     = "dx.resources"
	viewIDStateName   = "dx.viewIdState"
	entryPointsName   = "dx.entryPoints"
	rootSignatureName = "dx.rootSignature"
	subobjectsName    = "dx.subobjects"
)

// Tags of an entry point's properties. Those of elements, and of a node's inputs and outputs, are used only in
// properties.go, whose tables give their numbers.
const (
	tagFlags = iota
	tagGeometry
	tagDomain
	tagHull
	tagNumThreads
	tagAutoBindingSpace
	tagPayloadSize
	tagAttributeSize
	tagStage
	tagMesh
	tagAmplification
	tagWaveSize
	tagRootSignature
	tagLaunch
	tagProgramEntry
	tagNodeID
	tagLocalRootTableIndex
	tagSharesInputOf
	tagDispatchGrid
	tagMaxRecursionDepth
	tagNodeInputs
	tagNodeOutputs
	tagMaxDispatchGrid
	tagWaveSizeRange
	tagGroupSharedLimit
)

// Tags of an SRV's or a UAV's properties.
const (
	tagComponent = iota
	tagStride
	tagFeedback
	tagAtomic64
	tagReorderCoherent
)

// tagTextureBuffer is the one tag of a CBV's properties.
const tagTextureBuffer = 0
