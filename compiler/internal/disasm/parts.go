package disasm

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/container"
)

// This file prints the sections of the header that come from the container's parts.

// interfaceParts describes the parts that need no program to make sense.
func (h *header) interfaceParts(p *partReader) {
	if features := new(container.Features); p.decode("SFI0", features) {
		h.features(features.Flags)
	}
	for _, part := range [...]struct{ name, title string }{{"ISG1", "Input"}, {"OSG1", "Output"}, {"PSG1", "Patch Constant"}} {
		if signature := new(container.Signature); p.decode(part.name, signature) {
			h.signature(part.title, signature, part.name == "ISG1")
		}
	}
	if name := new(container.DebugName); p.decode("ILDN", name) && name.Name != "" {
		h.line(" shader debug name: %s", name.Name)
	}
	if hash := new(container.Hash); p.decode("HASH", hash) {
		h.line(" shader hash: %x%s", hash.Digest, when(hash.Flags&1 != 0, " (includes source)"))
	}
}

// featureNames has the bits of SFI0, worded as tools that read DXC's output expect them.
var featureNames = [...]string{
	"Double-precision floating point", "Raw and Structured buffers", "UAVs at every shader stage", "64 UAV slots",
	"Minimum-precision data types", "Double-precision extensions for 11.1", "Shader extensions for 11.1",
	"Comparison filtering for feature level 9", "Tiled resources", "PS Output Stencil Ref", "PS Inner Coverage",
	"Typed UAV Load Additional Formats", "Raster Ordered UAVs",
	"SV_RenderTargetArrayIndex or SV_ViewportArrayIndex from any shader feeding rasterizer",
	"Wave level operations", "64-Bit integer", "View Instancing", "Barycentrics", "Use native low precision", "Shading Rate",
	"Raytracing tier 1.1 features", "Sampler feedback", "64-bit Atomics on Typed Resources", "64-bit Atomics on Group Shared",
	"Derivatives in mesh and amplification shaders", "Resource descriptor heap indexing", "Sampler descriptor heap indexing",
	"Wave Matrix", "64-bit Atomics on Heap Resources", "Advanced Texture Ops", "Writeable MSAA Textures",
	"SampleCmp with gradient or bias", "Extended command info",
	firstOptionalFeature: "Function uses derivatives", "Function requires visible group",
}

const firstOptionalFeature = 40

// FeatureNames describes the bits of SFI0 that are set.
func FeatureNames(features uint64) []string { return setNames(features, featureNames[:]) }

func (h *header) features(flags uint64) {
	list := func(title string, flags uint64, names []string) {
		if flags == 0 {
			return
		}
		h.line(" Note: shader %s:", title)
		for _, name := range setNames(flags, names) {
			h.line("       %s", name)
		}
		h.gap()
	}
	if flags != 0 {
		h.gap()
	}
	list("requires additional functionality", flags, featureNames[:firstOptionalFeature])
	list("has optional feature flags set", flags>>firstOptionalFeature, featureNames[firstOptionalFeature:])
}

// setNames picks the names of the bits that are set.
func setNames(flags uint64, names []string) (set []string) {
	for i, name := range names {
		if flags>>i&1 != 0 && name != "" {
			set = append(set, name)
		}
	}
	return set
}

var (
	systemValues = []string{
		1: "POS", "CLIPDST", "CULLDST", "RTINDEX", "VPINDEX", "VERTID", "PRIMID", "INSTID", "FFACE", "SAMPLE",
		"QUADEDGE", "QUADINT", "TRIEDGE", "TRIINT", "LINEDET", "LINEDEN", 23: "BARYCEN", "SHDINGRATE", "CULLPRIM",
		64: "TARGET", "DEPTH", "COVERAGE", "DEPTHGE", "DEPTHLE", "STENCILREF", "INNERCOV",
	}
	// specialRegisters, by system value, are for what has no numbered register.
	specialRegisters = []string{7: "primID", 65: "oDepth", "oMask", "oDepthGE", "oDepthLE", "   oStencilRef"}
	rowFormats       = []string{1: "uint", "int", "float", "uint16", "int16", "fp16", "uint64", "int64", "double"}
)

func (h *header) signature(title string, signature *container.Signature, input bool) {
	h.title(title + " signature:")
	h.line(" Name                 Index   Mask Register SysValue  Format   Used")
	h.line(" -------------------- ----- ------ -------- -------- ------- ------")
	if len(signature.Rows) == 0 {
		h.line(" no parameters")
		return
	}
	streams := slices.ContainsFunc(signature.Rows, func(row container.SignatureRow) bool { return row.Stream != 0 })
	for _, row := range signature.Rows {
		name := signature.Names[row.Name] // Decode keeps only the rows that have one
		if streams {
			name = fmt.Sprintf("m%d:%s", row.Stream, name)
		}
		if !input {
			row.UseMask = ^row.UseMask
		}
		h.signatureRow(name, row)
	}
	h.gap()
}

func (h *header) signatureRow(name string, row container.SignatureRow) {
	mask, register, used := columns(row.Mask), fmt.Sprint(row.Register), columns(row.UseMask)
	if row.Register == math.MaxUint32 {
		mask, register, used = "N/A", nameOf(specialRegisters, row.SystemValue, "special"), "YES"
		if row.UseMask == 0 {
			used = "NO"
		}
	}
	h.line(" %-20s %5d %6s %8s%9s%8s %6s", name, row.SemanticIndex, mask, register,
		nameOf(systemValues, row.SystemValue, "NONE"), nameOf(rowFormats, row.ComponentType, "unknown"), used)
}

// columns shows a mask with each component in its own place, as in "x zw".
func columns(mask uint8) string {
	letters := []byte("xyzw")
	for i := range letters {
		if mask>>i&1 == 0 {
			letters[i] = ' '
		}
	}
	return string(letters)
}

func (h *header) runtimeInfo(psv *container.PSV) {
	h.title("Pipeline Runtime Information: ")
	h.line("PSVRuntimeInfo:")
	h.stageInfo(psv)
	if psv.MinWaveLanes == psv.MaxWaveLanes {
		h.line(" WaveSize=%d", psv.MinWaveLanes)
	} else {
		h.line(" MinimumExpectedWaveLaneCount: %d", psv.MinWaveLanes)
		h.line(" MaximumExpectedWaveLaneCount: %d", psv.MaxWaveLanes)
	}
	if psv.Version >= 1 {
		h.line(" UsesViewID: %t", psv.UsesViewID)
		h.line(" SigInputElements: %d", len(psv.Inputs))
		h.line(" SigOutputElements: %d", len(psv.Outputs))
		h.line(" SigPatchConstOrPrimElements: %d", len(psv.PatchOrPrimitive))
		h.line(" SigInputVectors: %d", psv.InputVectors)
		for stream, vectors := range psv.OutputVectors {
			h.line(" SigOutputVectors[%d]: %d", stream, vectors)
		}
	}
	if psv.Version >= 3 {
		h.line(" EntryFunctionName: %s", psv.EntryName)
	}
	h.gap()
}

func (h *header) stageInfo(psv *container.PSV) {
	stage := dxil.Stage(psv.Stage)
	if stage > dxil.Compute && stage != dxil.Mesh && stage != dxil.Amplification {
		return
	}
	h.line(" %s%s Shader", strings.ToUpper(stage.String()[:1]), stage.String()[1:])
	switch stage {
	case dxil.Pixel:
		h.flag("DepthOutput", psv.DepthOutput)
		h.flag("SampleFrequency", psv.SampleFrequency)
	case dxil.Hull:
		h.line(" InputControlPointCount=%d", psv.InputControlPoints)
		h.line(" OutputControlPointCount=%d", psv.OutputControlPoints)
		h.choice("Domain", psv.TessellatorDomain, "", "isoline", "tri", "quad")
		h.choice("OutputPrimitive", psv.TessellatorOutputPrimitive, "", "point", "line", "triangle_cw", "triangle_ccw")
	case dxil.Domain:
		h.line(" InputControlPointCount=%d", psv.InputControlPoints)
	case dxil.Geometry:
		h.geometryInfo(psv)
	case dxil.Mesh:
		if psv.Version >= 1 {
			h.choice("MeshOutputTopology", uint32(psv.MeshOutputTopology), "undefined", "line", "triangle")
		}
	}
	if stage == dxil.Vertex || stage == dxil.Domain || stage == dxil.Geometry {
		h.flag("OutputPositionPresent", psv.OutputPositionPresent)
	}
	if dxil.GroupStages.Has(stage) && psv.Version >= 2 {
		h.line(" NumThreads=(%d,%d,%d)", psv.NumThreads[0], psv.NumThreads[1], psv.NumThreads[2])
		if psv.Version >= 4 {
			h.line(" NumBytesGroupSharedMemory: %d", psv.GroupSharedBytes)
		}
	}
}

func (h *header) geometryInfo(psv *container.PSV) {
	const firstPatch, largestPatch = 8, 32
	if points := psv.InputPrimitive - firstPatch + 1; points >= 1 && points <= largestPatch {
		h.line(" InputPrimitive=patch%d", points)
	} else {
		h.choice("InputPrimitive", psv.InputPrimitive, "", "point", "line", "triangle", "", "", "lineadj", "triangleadj")
	}
	h.choice("OutputTopology", psv.OutputTopology, "", "point", "", "line", "", "triangle")
	h.line(" OutputStreamMask=%d", psv.OutputStreamMask)
}

func (h *header) flag(name string, set bool) {
	if set {
		h.line(" %s=1", name)
	} else {
		h.line(" %s=0", name)
	}
}

func (h *header) choice(name string, n uint32, words ...string) {
	h.line(" %s=%s", name, nameOf(words, n, "invalid"))
}
