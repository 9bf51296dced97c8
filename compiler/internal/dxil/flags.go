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

// flagTable gives each flag's name and its bit in SFI0, by bit number.
var flagTable = [flagCount]struct {
	name    string
	feature uint64
}{
	{"DisableOptimizations", 0},
	{"DisableMathRefactoring", 0},
	{"Doubles", 1 << 0},
	{"ForceEarlyDepthStencil", 0},
	{"RawAndStructuredBuffers", 0},
	{"LowPrecisionPresent", minPrecisionFeature},
	{"DoubleExtensions", 1 << 5},
	{"MSAD", 1 << 6},
	{"AllResourcesBound", 0},
	{"ViewportAndRTArrayIndex", 1 << 13},
	{"InnerCoverage", 1 << 10},
	{"StencilRef", 1 << 9},
	{"TiledResources", 1 << 8},
	{"UAVLoadAdditionalFormats", 1 << 11},
	{"Level9ComparisonFiltering", 1 << 7},
	{"Max64UAVs", 1 << 3},
	{"UAVsAtEveryStage", 1 << 2},
	{"RawAndStructuredViaShader4X", 1 << 1},
	{"ROVs", 1 << 12},
	{"WaveOps", 1 << 14},
	{"Int64Ops", 1 << 15},
	{"ViewID", 1 << 16},
	{"Barycentrics", 1 << 17},
	{"UseNativeLowPrecision", 0},
	{"ShadingRate", 1 << 19},
	{"RaytracingTier1_1", 1 << 20},
	{"SamplerFeedback", 1 << 21},
	{"AtomicInt64OnTypedResource", 1 << 22},
	{"AtomicInt64OnGroupShared", 1 << 23},
	{"DerivativesInMeshAndAmpShaders", 1 << 24},
	{"ResourceDescriptorHeapIndexing", 1 << 25},
	{"SamplerDescriptorHeapIndexing", 1 << 26},
	{"AtomicInt64OnHeapResource", 1 << 28},
	{"ResMayNotAlias", 0},
	{"AdvancedTextureOps", 1 << 29},
	{"WriteableMSAATextures", 1 << 30},
	{"Reserved", 0},
	{"SampleCmpGradientOrBias", 1 << 31},
	{"ExtendedCommandInfo", 1 << 32},
	{"UsesDerivatives", 1 << 40},
	{"RequiresGroup", 1 << 41},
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
	switch {
	case f&(SampleCmpGradientOrBias|ExtendedCommandInfo) != 0:
		minor = 8
	case f&(AdvancedTextureOps|WriteableMSAATextures) != 0:
		minor = 7
	case f&(AtomicInt64OnTypedResource|AtomicInt64OnGroupShared|AtomicInt64OnHeapResource|
		ResourceDescriptorHeapIndexing|SamplerDescriptorHeapIndexing) != 0:
		minor = 6
	case f&(RaytracingTier11|SamplerFeedback) != 0:
		minor = 5
	case f&ShadingRate != 0:
		minor = 4
	case f.native16():
		minor = 2
	case f&(ViewID|Barycentrics) != 0:
		minor = 1
	}
	return Version{6, minor}
}
