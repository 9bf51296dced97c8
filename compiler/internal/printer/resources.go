package printer

import (
	"cmp"
	"fmt"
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
	types := map[*dxil.Resource]*ir.Type{}
	for _, call := range calls {
		r := handles[call].Resource
		resources[indexOf(r)] = r
		types[r] = call.Type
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
		l.properties(r, types[r])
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

// properties prints what depends on the kind of resource. handle is the type of its handles, if that is known.
func (l *listing) properties(r *dxil.Resource, handle *ir.Type) {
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
		if handle != nil && handle.Fields[0].Kind == ir.KindStruct {
			alignLog2 = bits.TrailingZeros(uint(handle.Fields[0].Align()))
		}
		l.line("  Buffer Stride: %d", r.Stride)
		l.line("  Alignment: %d", alignLog2)
	case r.Kind.IsTyped():
		l.line("  Element Type: %s", componentName(r, handle))
		l.line("  Element Count: %d", r.Components)
	case r.Kind.IsFeedback():
		l.line("  Feedback Type: %s", []string{"MinMip", "MipRegionUsed"}[bit(r.Feedback != 0)])
	}
}

// componentName names a typed resource's scalar, and what DXIL stores a 64-bit one as.
func componentName(r *dxil.Resource, handle *ir.Type) string {
	const signedAt = 2
	if handle == nil || handle.Fields[0].Scalar().Bits != 64 {
		return r.Component.String()
	}
	declared := dxil.U64
	if handle.Fields[0].Scalar().IsFloat() {
		declared = dxil.F64
	} else if handle.Ints[signedAt] != 0 {
		declared = dxil.I64
	}
	return fmt.Sprintf("%v (stored as %v)", declared, r.Component)
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
