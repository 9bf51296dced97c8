package disasm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
)

// This file prints the sections of the header that come from the module's metadata.

func (h *header) entrySignatures(entry *dxil.Entry) {
	titles := [...]string{"Input", "Output", "Patch Constant"}
	if entry.Stage == dxil.Mesh {
		titles = [...]string{"Input", "Vertex Output", "Primitive Output"}
	}
	for direction, title := range titles {
		signature := entry.Signature(dxil.Direction(direction))
		if len(signature) == 0 {
			continue
		}
		h.title(title + " signature:")
		h.line(" Name                 Index             InterpMode DynIdx")
		h.line(" -------------------- ----- ---------------------- ------")
		for _, e := range signature {
			index := e.Indices[0] // dxil.Load refuses an element that has none
			h.line(" %-20s %5d %22v %6s", e.SemanticName(), index, e.Interpolation, strings.ReplaceAll(columns(e.DynamicMask), " ", ""))
		}
	}
}

var (
	// classWords holds a class's name, and the prefixes of its IDs and of its registers.
	classWords = [...][3]string{
		dxil.SRV: {"texture", "T", "t"}, dxil.UAV: {"UAV", "U", "u"}, dxil.CBV: {"cbuffer", "CB", "cb"}, dxil.Sampler: {"sampler", "S", "s"},
	}
	dimensions = []string{
		dxil.Texture1D: "1d", "2d", "2dMS", "3d", "cube", "1darray", "2darray", "2darrayMS", "cubearray", "buf",
		dxil.TBuffer: "tbuffer", "ras", "fbtex2d", "fbtex2darray",
	}
)

func (h *header) bindings(program *dxil.Program) {
	h.title("Resource Bindings:")
	h.line(" Name                                 Type  Format         Dim      ID      HLSL Bind  Count")
	h.line(" ------------------------------ ---------- ------- ----------- ------- -------------- ------")
	for _, r := range program.Bindings() {
		words := classWords[r.Class]
		register := fmt.Sprint(words[2], r.LowerBound) + when(r.Space != 0, fmt.Sprint(",space", r.Space))
		count := fmt.Sprint(r.Count)
		if r.Count == dxil.Unbounded {
			count = "unbounded"
		}
		format, dimension := ShapeOf(r)
		h.line(" %-31s%10s%8s%12s%8s%15s%6s", r.Name, words[0], format, dimension, fmt.Sprint(words[1], r.ID), register, count)
	}
	h.gap()
}

// ShapeOf gives a resource's "Format" and "Dim" columns.
func ShapeOf(r *dxil.Resource) (format, dimension string) {
	access := "r/w"
	if r.Class == dxil.SRV {
		access = "r/o"
	} else if r.HasCounter {
		access = "r/w+cnt"
	}
	switch {
	case r.Class == dxil.CBV, r.Class == dxil.Sampler:
		return "NA", "NA"
	case r.Kind == dxil.RawBuffer:
		return "byte", access
	case r.Kind == dxil.StructuredBuffer:
		return "struct", access
	}
	samples := when(r.Kind.IsMultisampled() && r.SampleCount != 0, fmt.Sprint(r.SampleCount))
	return r.Component.String(), nameOf(dimensions, r.Kind, "invalid") + samples
}

func (h *header) dependencies(program *dxil.Program) {
	tables, ok := program.Dependencies()
	if !ok {
		return
	}
	stage := program.Main().Stage
	h.title("ViewId state:")
	h.line(" Number of inputs: %d, %s", tables[0].Inputs, outputCounts(stage, tables))
	if stage == dxil.Geometry {
		tables = slices.DeleteFunc(tables, func(t dxil.DependencyTable) bool { return t.Outputs == 0 })
	}
	for _, t := range tables {
		if t.From == dxil.In {
			h.line(" %s dependent on ViewId: { %s }", outputsName(stage, t), numbersWhere(t.Outputs, func(i int) bool { return hasBit(t.ByView, i) }))
		}
	}
	for _, t := range tables {
		inputs := "Inputs"
		if t.From == dxil.Patch {
			inputs = "PCInputs"
		}
		h.line(" %s contributing to computation of %s:", inputs, outputsName(stage, t))
		for output := range t.Outputs {
			if list := numbersWhere(t.Inputs, func(i int) bool { return hasBit(t.ByInput[i*t.MaskWords():], output) }); list != "" {
				h.line("   output %d depends on inputs: { %s }", output, list)
			}
		}
	}
	h.gap()
}

func outputCounts(stage dxil.Stage, tables []dxil.DependencyTable) string {
	counts, last := fmt.Sprint("outputs: ", tables[0].Outputs), tables[len(tables)-1]
	switch stage {
	case dxil.Geometry:
		var streams []string
		for _, t := range tables {
			streams = append(streams, strconv.Itoa(t.Outputs))
		}
		return "outputs per stream: { " + strings.Join(streams, ", ") + " }"
	case dxil.Hull:
		return fmt.Sprint(counts, ", patchconst: ", last.Outputs)
	case dxil.Domain:
		return fmt.Sprint(counts, ", patchconst: ", last.Inputs)
	case dxil.Mesh:
		return fmt.Sprint(counts, ", primitive outputs: ", last.Outputs)
	}
	return counts
}

func outputsName(stage dxil.Stage, t dxil.DependencyTable) string {
	switch {
	case stage == dxil.Geometry:
		return fmt.Sprint("Outputs for Stream ", t.Stream)
	case t.To != dxil.Patch:
		return "Outputs"
	case stage == dxil.Mesh:
		return "Primitive Outputs"
	}
	return "PCOutputs"
}

func hasBit(mask []uint32, i int) bool { return i/32 < len(mask) && mask[i/32]>>(i%32)&1 != 0 }

// numbersWhere lists the numbers below n that pass a test.
func numbersWhere(n int, test func(int) bool) string {
	var numbers []string
	for i := range n {
		if test(i) {
			numbers = append(numbers, strconv.Itoa(i))
		}
	}
	return strings.Join(numbers, ", ")
}
