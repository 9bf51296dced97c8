package disasm

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/container"
)

var (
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
		kind, known := container.SubobjectKind(s.Kind)
		if !known {
			kind = "<invalid kind>"
		}
		h.line("  %s %s = { %s };", kind, s.Name, SubobjectContents(s))
	}
	h.gap()
}

// SubobjectContents gives what DXC prints between a subobject's braces.
func SubobjectContents(s container.Subobject) string {
	depth := fmt.Sprint("MaxTraceRecursionDepth = ", s.MaxRecursionDepth)
	switch s.Kind {
	case container.StateObjectConfig:
		return flagList("STATE_OBJECT_FLAG_", s.Flags, stateObjectFlags)
	case container.GlobalRootSignature, container.LocalRootSignature:
		return fmt.Sprintf("<%d bytes>", len(s.RootSignature))
	case container.SubobjectToExportsAssociation:
		exports := make([]string, len(s.Exports))
		for i, export := range s.Exports {
			exports[i] = `"` + export + `"`
		}
		return fmt.Sprintf(`"%s", { %s } `, s.Subobject, strings.Join(exports, ", "))
	case container.RaytracingShaderConfig:
		return fmt.Sprintf("MaxPayloadSizeInBytes = %d, MaxAttributeSizeInBytes = %d", s.MaxPayloadBytes, s.MaxAttributeBytes)
	case container.RaytracingPipelineConfig:
		return depth
	case container.RaytracingPipelineConfig1:
		return depth + ", Flags = " + flagList("RAYTRACING_PIPELINE_FLAG_", s.Flags, pipelineFlags)
	case container.HitGroup:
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
