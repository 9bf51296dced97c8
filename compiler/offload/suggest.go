package offload

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Sizes of made-up resources.
const (
	fewestElements  = 8
	mostListed      = 256 // values; a larger buffer is filled with one value
	mostArrayParts  = 16
	textureSide     = 4
	valuesPerLine   = 16
	wordSize        = 4
	constantRowSize = 16
)

// Suggest writes a pipeline file for a compute shader, with one group and a buffer for each
// resource. Inputs count up from 1, and resources that the shader only writes start as zeros.
func (shader *Shader) Suggest() string {
	s := newSuggester()
	s.threads = shader.program.Main().NumThreads
	s.resourcesOf(shader.program)
	return s.file(shader.listItem("Compute") + "DispatchParameters:\n  DispatchGroupCount: [ 1, 1, 1 ]\n")
}

// listItem writes the shader's item of Shaders.
func (shader *Shader) listItem(stage string) string {
	return fmt.Sprintf("  - Stage: %s\n    Entry: %s\n", stage, plain(shader.program.Main().Name))
}

func newSuggester() *suggester {
	return &suggester{taken: map[string]bool{}, bound: map[interp.Slot]bool{}}
}

// resourcesOf makes a resource for each of a program's that an earlier program has not bound.
func (s *suggester) resourcesOf(p *dxil.Program) {
	s.program = p
	s.uses = resourceUses(p)
	for _, r := range p.Bindings() {
		entries := uint32(1)
		if r.Class == dxil.Sampler { // the format has arrays of buffers only
			entries = min(r.Count, mostArrayParts)
		}
		for i := range entries {
			if slot := (interp.Slot{Class: r.Class, Space: r.Space, Index: r.LowerBound + i}); !s.bound[slot] {
				s.bound[slot] = true
				s.resource(r, fmt.Sprintf("DirectXBinding: { Register: %d, Space: %d }", slot.Index, slot.Space))
			}
		}
	}
	s.heaps()
}

// file puts the lists after the items of Shaders and whatever follows those.
func (s *suggester) file(head string) string {
	text := "Shaders:\n" + head
	text += section("Buffers:", s.buffers.String())
	if s.samplers.Len() > 0 {
		text += section("Samplers:", s.samplers.String())
	}
	if s.output != "" {
		text += "# To check a result, add a buffer named Expected and these lines:\n# Results:\n" +
			"#   - { Result: Test, Rule: BufferExact, Actual: " + s.output + ", Expected: Expected }\n"
	}
	return text + section("DescriptorSets:\n  - Resources:", s.resources.String())
}

func section(heading, items string) string {
	if items == "" {
		return heading + " []\n"
	}
	return heading + "\n" + items
}

// plain makes a name that YAML needs no quotes for.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' {
			return r
		}
		return '_'
	}, name)
}

// A suggester collects the three lists of a made-up file as text, so that the result reads as a person would lay it out.
type suggester struct {
	program *dxil.Program
	threads [3]uint32
	uses    map[*dxil.Resource]use
	taken   map[string]bool
	bound   map[interp.Slot]bool
	output  string // the first writable buffer

	buffers, samplers, resources strings.Builder
}

// A use is how the code treats a resource.
type use struct {
	scalar *ir.Type // of the access that decides the format
	read   bool
}

func resourceUses(p *dxil.Program) map[*dxil.Resource]use {
	uses := map[*dxil.Resource]use{}
	eachOperation(p, func(call *ir.Value, op dxil.Opcode) {
		if operands := op.Operands(); len(operands) == 0 || operands[0].Type != "Handle" || !op.Overloaded() {
			return
		}
		r := p.Resolve(call.Operand(1)).Resource
		u := uses[r]
		// Among constants an integer is often a count, which the bits of a float would make huge.
		if overload := op.Overload(call.Elem); overload != nil && (u.scalar == nil || op == dxil.OpCBufferLoadLegacy && overload.IsInt()) {
			u.scalar = overload.Scalar()
		}
		u.read = u.read || call.Type.Kind != ir.KindVoid
		uses[r] = u
	})
	return uses
}

func eachOperation(p *dxil.Program, visit func(*ir.Value, dxil.Opcode)) {
	for _, f := range p.Module.Functions {
		for v := range f.Instructions() {
			if op, ok := dxil.WellFormedOp(v); ok {
				visit(v, op)
			}
		}
	}
}

// heaps makes a resource for each place in a descriptor heap that the code names with a constant.
// Run-time indices get the places from 1 up, as the made-up inputs do.
func (s *suggester) heaps() {
	chosen := map[*ir.Value]uint32{}
	eachOperation(s.program, func(call *ir.Value, op dxil.Opcode) {
		if op != dxil.OpAnnotateHandle {
			return
		}
		made := call.Operand(1)
		if from, _ := dxil.WellFormedOp(made); from != dxil.OpCreateHandleFromHeap {
			return
		}
		index := uint32(made.Operand(1).Bits)
		if variable := made.Operand(1); variable.Op != ir.OpInt {
			index = cmp.Or(chosen[variable], uint32(len(chosen)+1))
			chosen[variable] = index
		}
		r := &dxil.Resource{Properties: s.program.Resolve(call).Properties, Count: 1}
		if slot := interp.HeapSlot(r.Class, index); !s.bound[slot] {
			s.bound[slot] = true
			r.Name = fmt.Sprintf("Heap%d", slot.Index)
			s.uses[r] = use{read: true}
			s.resource(r, fmt.Sprintf("HeapIndex: %d", slot.Index))
		}
	})
}

// name gives a resource a name that no other has, after its register if it has none.
func (s *suggester) name(r *dxil.Resource) string {
	name := plain(r.Name)
	if name == "" {
		name = fmt.Sprint(r.Class.Letter(), r.LowerBound)
	}
	if s.taken[name] {
		name = fmt.Sprint(name, "_", len(s.taken))
	}
	s.taken[name] = true
	return name
}

func shapeOf(r *dxil.Resource) shape {
	switch {
	case r.Class == dxil.CBV:
		return constants
	case r.Class == dxil.Sampler:
		return sampler
	case r.Kind.IsTexture():
		return texture
	case r.Kind == dxil.RawBuffer:
		return raw
	case r.Kind == dxil.StructuredBuffer:
		return structured
	}
	return typed
}

func (s *suggester) resource(r *dxil.Resource, binding string) {
	name, kind := s.name(r), kindOf(shapeOf(r), r.Class == dxil.UAV)
	fmt.Fprintf(&s.resources, "    - Name: %s\n      Kind: %s\n      %s\n", name, kind, binding)
	if r.HasCounter {
		s.resources.WriteString("      HasCounter: true\n")
	}
	if s.output == "" && r.Class == dxil.UAV {
		s.output = name
	}
	if kind.shape != sampler {
		s.buffer(r, name)
		return
	}
	fmt.Fprintf(&s.samplers, "  - Name: %s\n    MinFilter: Linear\n    MagFilter: Linear\n    Address: Clamp\n", name)
	if r.Comparison {
		s.samplers.WriteString("    Kind: SamplerComparison\n    ComparisonOp: LessEqual\n")
	}
}

// format follows a typed resource's components, and else the way that the code accesses it.
func (s *suggester) format(r *dxil.Resource) Format {
	number, width := interp.Signed, 32
	switch t := s.uses[r].scalar; {
	case r.Kind.IsTyped() && r.Component.IsFloat():
		number, width = interp.Float, r.Component.Bits()
	case r.Kind.IsTyped() && (r.Component == dxil.U16 || r.Component == dxil.U32 || r.Component == dxil.U64):
		number, width = interp.Unsigned, r.Component.Bits()
	case r.Kind.IsTyped():
		width = r.Component.Bits()
	case t != nil && t.IsFloat():
		number, width = interp.Float, 8*t.Size()
	case t != nil:
		width = 8 * t.Size()
	}
	for _, f := range formats {
		if f.number == number && 8*f.Size == width && (!f.hex || number == interp.Float) && int(r.Stride)%f.Size == 0 {
			return f
		}
	}
	return formats[0]
}

func (s *suggester) buffer(r *dxil.Resource, name string) {
	f := s.format(r)
	out := &s.buffers
	fmt.Fprintf(out, "  - Name: %s\n    Format: %s\n", name, f)
	elements := max(fewestElements, int(s.threads[0]*s.threads[1]*s.threads[2]))
	size := wordSize * 4 // of one element
	switch shapeOf(r) {
	case constants:
		elements = max(1, int(r.Size+constantRowSize-1)/constantRowSize)
		size = constantRowSize
	case structured:
		size = max(1, int(r.Stride))
		fmt.Fprintf(out, "    Stride: %d\n", size)
	case texture:
		e := s.extent(r.Kind)
		elements = int(e.Texels())
		fmt.Fprintf(out, "    OutputProps: { Width: %d, Height: %d, Depth: %d }\n", e.Size[0], e.Size[1], e.Size[2])
		fallthrough
	case typed:
		channels := int(r.Components) * channelsPerComponent(r)
		if channels < 1 || channels > 4 {
			channels = 4
		}
		size = channels * f.Size
		fmt.Fprintf(out, "    Channels: %d\n", channels)
	}
	s.contents(r, f, elements*size)
}

// channelsPerComponent is 2 for 64-bit numbers, which a typed resource keeps as pairs of words.
func channelsPerComponent(r *dxil.Resource) int {
	if r.Symbol == nil || r.Component.Bits() != 32 {
		return 1
	}
	t := r.Symbol.Type.Elem
	for t != nil && (t.Kind == ir.KindArray || len(t.Fields) > 0 && t.Kind == ir.KindStruct) {
		t = t.Member(0)
	}
	if t != nil && t.Scalar().Bits == 64 {
		return 2
	}
	return 1
}

func (s *suggester) extent(kind dxil.ResourceKind) interp.Extent {
	side := func(axis int) int { return max(textureSide, int(s.threads[axis])) }
	size := [3]int{side(0), side(1), 1}
	switch kind {
	case dxil.Texture1D, dxil.Texture1DArray:
		size[1] = 1
	case dxil.Texture3D:
		size[2] = side(2)
	case dxil.TextureCube, dxil.TextureCubeArray:
		size = [3]int{2, 2, 6}
	}
	return interp.Extent{Size: size, Mips: 1}
}

// contents writes the initial values of a buffer whose parts have size bytes each.
func (s *suggester) contents(r *dxil.Resource, f Format, size int) {
	out := &s.buffers
	parts := int(max(1, min(r.Count, mostArrayParts)))
	if r.Count == dxil.Unbounded {
		parts = mostArrayParts
	}
	if parts > 1 {
		fmt.Fprintf(out, "    ArraySize: %d\n", parts)
	}
	switch count := size / f.Size; {
	case r.Class == dxil.UAV && !s.uses[r].read:
		fmt.Fprintf(out, "    FillSize: %d\n", size)
	case count <= mostListed && parts == 1 && s.drawValues(r, f, count) != nil:
		out.WriteString("    Data: " + wrapped(s.drawValues(r, f, count)))
	case count > mostListed:
		fmt.Fprintf(out, "    FillSize: %d\n    FillValue: %s\n", size, f.counting(1, 1)[0])
	case parts == 1:
		out.WriteString("    Data: " + wrapped(f.counting(1, count)))
	default:
		out.WriteString("    Data:\n")
		for part := range parts {
			out.WriteString("        - " + wrapped(f.counting(1+part*count, count)))
		}
	}
}

// counting returns consecutive numbers, as the format spells them.
func (f Format) counting(from, count int) []string {
	values := make([]string, count)
	for i := range values {
		switch n := from + i; {
		case !f.hex:
			values[i] = strconv.Itoa(n)
		case f.number == interp.Float:
			values[i] = f.text(interp.FloatBits(float64(n), 8*f.Size))
		default:
			values[i] = f.text(uint64(n & 0xFF))
		}
	}
	return values
}

func wrapped(values []string) string {
	var lines []string
	for line := range slices.Chunk(values, valuesPerLine) {
		lines = append(lines, strings.Join(line, ", "))
	}
	return "[ " + strings.Join(lines, ",\n            ") + " ]\n"
}
