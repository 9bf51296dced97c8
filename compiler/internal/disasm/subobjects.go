package disasm

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/container"
)

// The kinds of subobject.
const (
	stateObjectConfig = iota
	globalRootSignature
	localRootSignature
	association = iota + 5
	shaderConfig
	pipelineConfig
	hitGroup
	flaggedPipelineConfig
)

var (
	subobjectKinds = []string{
		"StateObjectConfig", "GlobalRootSignature", "LocalRootSignature", association: "SubobjectToExportsAssociation",
		"RaytracingShaderConfig", "RaytracingPipelineConfig", "HitGroup", "RaytracingPipelineConfig1",
	}
	stateObjectFlags = []string{
		"ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITIONS", "ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS", "ALLOW_STATE_OBJECT_ADDITIONS",
	}
	pipelineFlags = []string{8: "SKIP_TRIANGLES", "SKIP_PROCEDURAL_PRIMITIVES", "ALLOW_OPACITY_MICROMAPS"}
)

func (h *header) subobjects(subobjects []container.Subobject) {
	if len(subobjects) == 0 {
		return
	}
	h.title("Subobjects:")
	for _, s := range subobjects {
		h.line("  %s %s = { %s };", nameOf(subobjectKinds, s.Kind, "<invalid kind>"), s.Name, subobjectContents(s))
	}
	h.gap()
}

func subobjectContents(s container.Subobject) string {
	depth := fmt.Sprint("MaxTraceRecursionDepth = ", s.MaxRecursionDepth)
	switch s.Kind {
	case stateObjectConfig:
		return flagList("STATE_OBJECT_FLAG_", s.Flags, stateObjectFlags)
	case globalRootSignature, localRootSignature:
		return fmt.Sprintf("<%d bytes>", len(s.RootSignature))
	case association:
		exports := make([]string, len(s.Exports))
		for i, export := range s.Exports {
			exports[i] = `"` + export + `"`
		}
		return fmt.Sprintf(`"%s", { %s } `, s.Subobject, strings.Join(exports, ", "))
	case shaderConfig:
		return fmt.Sprintf("MaxPayloadSizeInBytes = %d, MaxAttributeSizeInBytes = %d", s.MaxPayloadBytes, s.MaxAttributeBytes)
	case pipelineConfig:
		return depth
	case flaggedPipelineConfig:
		return depth + ", Flags = " + flagList("RAYTRACING_PIPELINE_FLAG_", s.Flags, pipelineFlags)
	case hitGroup:
		return fmt.Sprintf(`HitGroupType = %s, Anyhit = "%s", Closesthit = "%s", Intersection = "%s"`,
			nameOf([]string{"Triangle", "ProceduralPrimitive"}, s.HitGroupType, "invalid"), s.AnyHit, s.ClosestHit, s.Intersection)
	}
	return ""
}

func flagList(prefix string, flags uint32, names []string) string {
	set := setNames(uint64(flags), names)
	for i := range set {
		set[i] = prefix + set[i]
	}
	return cmp.Or(strings.Join(set, " | "), fmt.Sprint(flags))
}
