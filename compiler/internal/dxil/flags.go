package dxil

import (
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

// Flags are a module's shader flags: the options that it was compiled with and the features that it needs.
type Flags uint64

// The shader flags.
const (
	DisableOptimizations Flags = 1 << iota
	DisableMathRefactoring
	Doubles
	ForceEarlyDepthStencil
	RawAndStructuredBuffers
	LowPrecisionPresent
	DoubleExtensions
	MSAD
	AllResourcesBound
	ViewportAndRTArrayIndex
	InnerCoverage
	StencilRef
	TiledResources
	UAVLoadAdditionalFormats
	Level9ComparisonFiltering
	Max64UAVs
	UAVsAtEveryStage
	RawAndStructuredViaShader4X
	ROVs
	WaveOps
	Int64Ops
	ViewID
	Barycentrics
	UseNativeLowPrecision
	ShadingRate
	RaytracingTier11
	SamplerFeedback
	AtomicInt64OnTypedResource
	AtomicInt64OnGroupShared
	DerivativesInMeshAndAmpShaders
	ResourceDescriptorHeapIndexing
	SamplerDescriptorHeapIndexing
	AtomicInt64OnHeapResource
	ResMayNotAlias
	AdvancedTextureOps
	WriteableMSAATextures
	_
	SampleCmpGradientOrBias
	ExtendedCommandInfo
	// UsesDerivatives and RequiresGroup are set for functions only, never for a module.
	UsesDerivatives
	RequiresGroup

	flagCount = iota
)

const (
	// optionFlags are chosen, where the rest follow from the code.
	optionFlags = DisableOptimizations | DisableMathRefactoring | ForceEarlyDepthStencil | AllResourcesBound |
		Level9ComparisonFiltering | UseNativeLowPrecision

	// ValidatedFlags are those that must be declared exactly as Analyze gives them.
	ValidatedFlags = (1<<flagCount - 1) &^ (optionFlags | ROVs | WriteableMSAATextures<<1)
)

// flagTable describes the flags, by bit number.
var flagTable = [flagCount]struct {
	name    string
	feature uint64 // its bit in SFI0
	minor   int    // the first shader model that has it is 6.minor
}{
	{"DisableOptimizations", 0, 0},
	{"DisableMathRefactoring", 0, 0},
	{"Doubles", 1 << 0, 0},
	{"ForceEarlyDepthStencil", 0, 0},
	{"RawAndStructuredBuffers", 0, 0},
	{"LowPrecisionPresent", minPrecisionFeature, 0},
	{"DoubleExtensions", 1 << 5, 0},
	{"MSAD", 1 << 6, 0},
	{"AllResourcesBound", 0, 0},
	{"ViewportAndRTArrayIndex", 1 << 13, 0},
	{"InnerCoverage", 1 << 10, 0},
	{"StencilRef", 1 << 9, 0},
	{"TiledResources", 1 << 8, 0},
	{"UAVLoadAdditionalFormats", 1 << 11, 0},
	{"Level9ComparisonFiltering", 1 << 7, 0},
	{"Max64UAVs", 1 << 3, 0},
	{"UAVsAtEveryStage", 1 << 2, 0},
	{"RawAndStructuredViaShader4X", 1 << 1, 0},
	{"ROVs", 1 << 12, 0},
	{"WaveOps", 1 << 14, 0},
	{"Int64Ops", 1 << 15, 0},
	{"ViewID", 1 << 16, 1},
	{"Barycentrics", 1 << 17, 1},
	{"UseNativeLowPrecision", 0, 0},
	{"ShadingRate", 1 << 19, 4},
	{"RaytracingTier1_1", 1 << 20, 5},
	{"SamplerFeedback", 1 << 21, 5},
	{"AtomicInt64OnTypedResource", 1 << 22, 6},
	{"AtomicInt64OnGroupShared", 1 << 23, 6},
	{"DerivativesInMeshAndAmpShaders", 1 << 24, 0},
	{"ResourceDescriptorHeapIndexing", 1 << 25, 6},
	{"SamplerDescriptorHeapIndexing", 1 << 26, 6},
	{"AtomicInt64OnHeapResource", 1 << 28, 6},
	{"ResMayNotAlias", 0, 0},
	{"AdvancedTextureOps", 1 << 29, 7},
	{"WriteableMSAATextures", 1 << 30, 7},
	{"Reserved", 0, 0},
	{"SampleCmpGradientOrBias", 1 << 31, 8},
	{"ExtendedCommandInfo", 1 << 32, 8},
	{"UsesDerivatives", 1 << 40, 0},
	{"RequiresGroup", 1 << 41, 0},
}

const (
	minPrecisionFeature       = 1 << 4
	nativeLowPrecisionFeature = 1 << 18
)

// Each yields the flags that are set, one at a time, lowest first.
func (f Flags) Each() iter.Seq[Flags] {
	return func(yield func(Flags) bool) {
		for rest := f; rest != 0; rest &= rest - 1 {
			if !yield(rest & -rest) {
				return
			}
		}
	}
}

// String joins the names of the flags that are set.
func (f Flags) String() string {
	var names []string
	for flag := range f.Each() {
		if n := flag.bit(); n < flagCount {
			names = append(names, flagTable[n].name)
		} else {
			names = append(names, "bit "+strconv.Itoa(n))
		}
	}
	return strings.Join(names, ", ")
}

func (f Flags) bit() int { return bits.TrailingZeros64(uint64(f)) }

// Features gives the bits of the SFI0 part, and of a function's record in RDAT.
func (f Flags) Features() uint64 {
	var features uint64
	for flag := range (f & (1<<flagCount - 1)).Each() {
		features |= flagTable[flag.bit()].feature
	}
	if f.native16() {
		features ^= minPrecisionFeature | nativeLowPrecisionFeature
	}
	return features
}

func (f Flags) native16() bool { return f&LowPrecisionPresent != 0 && f&UseNativeLowPrecision != 0 }

// minModel gives the first shader model that has the features.
func (f Flags) minModel() Version {
	minor := 0
	if f.native16() {
		minor = 2
	}
	for flag := range f.Each() {
		minor = max(minor, flagTable[flag.bit()].minor)
	}
	return Version{6, minor}
}
