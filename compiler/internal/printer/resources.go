package printer

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Resources is the output of print<dxil-resources>. It changes the unit's module.
func Resources(u *unit.Unit) string {
	calls := unit.Calls(u.Module, resource.FromBinding)
	texts := instructionTexts(u.Module)
	handles := resource.Collect(u)
	resources := slices.Concat(u.LoadDraft().Resources[:]...)

	// What Collect returns is fuller than what the metadata holds.
	indexOf := func(r *dxil.Resource) int {
		return slices.IndexFunc(resources, func(listed *dxil.Resource) bool { return listed.Class == r.Class && listed.ID == r.ID })
	}
	elements := map[*dxil.Resource]*ir.Type{}
	for _, call := range calls {
		r := handles[call].Resource
		resources[indexOf(r)] = r
		if r.Kind == dxil.StructuredBuffer {
			elements[r] = call.Type.Fields[0]
		}
	}
	directions := map[*dxil.Resource]string{}
	for _, update := range unit.Calls(u.Module, resource.UpdateCounter) {
		r := handles[update.Operand(0)].Resource
		direction := "Increment"
		if update.Operand(1).Int() < 0 {
			direction = "Decrement"
		}
		if directions[r] != "" && directions[r] != direction {
			direction = "Invalid"
		}
		directions[r] = direction
	}

	var l listing
	for i, r := range resources {
		l.line("Resource %d:", i)
		l.binding(r, cmp.Or(directions[r], "Unknown"))
		l.properties(r, elements[r])
		l.line("")
	}
	for _, call := range calls {
		l.line("Call bound to %d:%s", indexOf(handles[call].Resource), texts[call])
	}
	return l.String()
}

// instructionTexts returns each instruction's line in the module's text.
func instructionTexts(m *ir.Module) map[*ir.Value]string {
	numbers := map[*ir.Value]int{}
	text := ir.Print(m, ir.PrintOptions{OnInstruction: func(line int, v *ir.Value) { numbers[v] = line }})
	lines := strings.Split(string(text), "\n")
	texts := map[*ir.Value]string{}
	for v, number := range numbers {
		texts[v] = lines[number-1]
	}
	return texts
}

func (l *listing) binding(r *dxil.Resource, counterDirection string) {
	if r.Name != "" {
		l.line("  Name: %s", r.Name)
	}
	l.line("  Binding:")
	l.line("    Record ID: %d", r.ID)
	l.line("    Space: %d", r.Space)
	l.line("    Lower Bound: %d", r.LowerBound)
	l.line("    Size: %d", r.Count)
	l.line("  Globally Coherent: %d", bit(r.GloballyCoherent))
	l.line("  Counter Direction: %s", counterDirection)
}

// properties prints what depends on the kind of resource. element is a structured buffer's, if that is known.
func (l *listing) properties(r *dxil.Resource, element *ir.Type) {
	l.line("  Class: %v", r.Class)
	l.line("  Kind: %s", strings.TrimPrefix(r.Kind.String(), "Typed"))
	if r.Class == dxil.UAV {
		l.line("  IsROV: %d", bit(r.ROV))
	}
	if r.Kind.IsMultisampled() {
		l.line("  Sample Count: %d", r.SampleCount)
	}
	switch {
	case r.Class == dxil.CBV:
		l.line("  CBuffer size: %d", r.Size)
	case r.Class == dxil.Sampler:
		l.line("  Sampler Type: %s", []string{"Default", "Comparison"}[bit(r.Comparison)])
	case r.Kind == dxil.StructuredBuffer:
		alignLog2 := 0
		if element != nil && element.Kind == ir.KindStruct {
			alignLog2 = bits.TrailingZeros(uint(element.Align()))
		}
		l.line("  Buffer Stride: %d", r.Stride)
		l.line("  Alignment: %d", alignLog2)
	case r.Kind.IsTyped():
		l.line("  Element Type: %v", r.Component)
		l.line("  Element Count: %d", r.Components)
	case r.Kind.IsFeedback():
		l.line("  Feedback Type: %s", []string{"MinMip", "MipRegionUsed"}[bit(r.Feedback != 0)])
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
