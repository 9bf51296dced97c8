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

// This file makes up a pipeline file for shaders that come without one. suggest_draw.go adds what a draw needs.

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

// Suggest writes a pipeline file for the shaders of a run, with one group or one primitive, and a buffer for each resource.
// A buffer has an element for each thread, unless the settings give its size.
// Inputs count up from 1, and resources that a shader only writes start as zeros.
func Suggest(shaders []*Shader, settings []Setting) string {
	s := &suggester{settings: settings, taken: map[string]bool{}, bound: map[interp.Slot]bool{}}
	shader := shaders[0]
	switch {
	case len(shaders) == 2:
		return s.draw(shader, shaders[1])
	case shader.Stage() == "pixel":
		return s.draw(nil, shader)
	}
	groups, _ := settingOf(settings, GroupsField, "").counts(3, interp.MaxGroupsPerAxis)
	for axis, threads := range shader.program.Main().NumThreads {
		s.threads[axis] = int(min(int64(threads)*int64(groups[axis]), maxBufferBytes))
	}
	s.resourcesOf(shader)
	return s.file(shader.listItem("Compute") + "DispatchParameters:\n  DispatchGroupCount: [ 1, 1, 1 ]\n")
}

// listItem writes the shader's item of Shaders.
func (shader *Shader) listItem(stage string) string {
	return fmt.Sprintf("  - Stage: %s\n    Entry: %s\n", stage, plain(shader.program.Main().Name))
}

// resourcesOf makes a resource for each of a program's that an earlier program has not bound.
func (s *suggester) resourcesOf(shader *Shader) {
	s.Shader = shader
	p := shader.program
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
	*Shader  // whose resources are being made
	settings []Setting
	threads  [3]int // of the whole dispatch
	uses     map[*dxil.Resource]use
	taken    map[string]bool
	bound    map[interp.Slot]bool
	output   string // the first writable buffer

	buffers, samplers, resources strings.Builder
}

// A use is how the code treats a resource.
type use struct {
	scalar *ir.Type // of the access that decides the format
	sign   sign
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
		u.sign |= signOfAccess(call, op)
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
	name := cmp.Or(plain(r.Name), fmt.Sprint(r.Class.Letter(), r.LowerBound))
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

// format follows a resource's variables or components, and else the way that the code accesses it.
func (s *suggester) format(r *dxil.Resource) Format {
	if scalars := scalarsOf(s.variablesOf(r)); len(scalars) > 0 {
		if f, isShared := sharedFormat(scalars); isShared {
			return f
		}
		return bitsFormat(int(r.Stride))
	}
	number, size := s.uses[r].sign.number(), wordSize
	switch t := s.uses[r].scalar; {
	case r.Kind.IsTyped() && r.Component.IsFloat():
		number, size = interp.Float, r.Component.Bits()/8
	case r.Kind.IsTyped() && (r.Component == dxil.U16 || r.Component == dxil.U32 || r.Component == dxil.U64):
		number, size = interp.Unsigned, r.Component.Bits()/8
	case r.Kind.IsTyped():
		number, size = interp.Signed, r.Component.Bits()/8
	case t != nil && t.IsFloat():
		number, size = interp.Float, t.Size()
	case t != nil:
		size = t.Size()
	}
	if f := formatOf(number, size); int(r.Stride)%f.Size == 0 {
		return f
	}
	return formats[0]
}

// buffer writes the item of Buffers for a resource: its format, the size of its elements and how many there are.
func (s *suggester) buffer(r *dxil.Resource, name string) {
	f := s.format(r)
	out := &s.buffers
	fmt.Fprintf(out, "  - Name: %s\n    Format: %s\n", name, f)
	elements := max(fewestElements, texelsUpToLimit(s.threads))
	sides, sizeFault := settingOf(s.settings, SizeField, name).counts(3, maxBufferBytes)
	if sizeFault == nil && shapeOf(r) != raw {
		elements = sides[0]
	}
	var e interp.Extent
	size := wordSize * 4 // of one element
	switch shapeOf(r) {
	case constants:
		elements = max(1, int(r.Size+constantRowSize-1)/constantRowSize)
		size = constantRowSize
	case structured:
		size = max(1, int(r.Stride))
		fmt.Fprintf(out, "    Stride: %d\n", size)
	case texture:
		e = s.extent(r.Kind)
		if sizeFault == nil {
			e.Size = sides
		}
		elements = texelsUpToLimit(e.Size)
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
	s.contents(r, f, elements*size, e)
}

// texelsUpToLimit multiplies three sizes, but stops at a number that is too large for any buffer.
func texelsUpToLimit(sides [3]int) int {
	return int(min(float64(sides[0])*float64(sides[1])*float64(sides[2]), maxBufferBytes+1))
}

// channelsPerComponent is 2 for 64-bit numbers, which a typed resource keeps as pairs of words.
func channelsPerComponent(r *dxil.Resource) int {
	t := r.HLSLType()
	for t != nil && (t.Kind == ir.KindArray || len(t.Fields) > 0 && t.Kind == ir.KindStruct) {
		t = t.Member(0)
	}
	if t != nil && t.Scalar().Bits == 64 && r.Component.Bits() == 32 {
		return 2
	}
	return 1
}

// extent gives a texture a texel for each thread.
func (s *suggester) extent(kind dxil.ResourceKind) interp.Extent {
	side := func(axis int) int { return max(textureSide, s.threads[axis]) }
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
func (s *suggester) contents(r *dxil.Resource, f Format, size int, e interp.Extent) {
	out := &s.buffers
	parts := int(max(1, min(r.Count, mostArrayParts))) // an unbounded array has the most
	if parts > 1 {
		fmt.Fprintf(out, "    ArraySize: %d\n", parts)
	}
	scalars := scalarsOf(s.variablesOf(r))
	_, isUniform := sharedFormat(scalars)
	isMixed := len(scalars) > 0 && !isUniform
	switch count := size / f.Size; {
	case r.Class == dxil.UAV && !s.uses[r].read, isMixed && count > mostListed:
		fmt.Fprintf(out, "    FillSize: %d\n", size)
	case isMixed:
		layout := Layout{cmp.Or(int(r.Stride), size), scalars}
		out.WriteString("    Data: " + s.mixedValues(layout, f, size, parts))
	case count <= mostListed && parts == 1 && s.drawValues(r, f, count, e) != nil:
		out.WriteString("    Data: " + wrapped(s.drawValues(r, f, count, e)))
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

// mixedValues lists, as bits, the values of a buffer that holds several types. Each part is the same.
func (s *suggester) mixedValues(layout Layout, f Format, size, parts int) string {
	data := make([]byte, size)
	for i := range layout.Count(size) {
		scalar := layout.At(i)
		value := i + 1
		if scalar.Format == "Bool" {
			value = 1
		} else if s.program.Main().Stage == dxil.Vertex && scalar.format().IsFloat() {
			value = identityAt(scalar.Offset / wordSize)
		}
		_ = scalar.set(data, strconv.Itoa(value)) // every type holds a small whole number
	}
	list := wrapped(Layout{f.Size, []Scalar{{Format: f.Name}}}.texts(data))
	if parts == 1 {
		return list
	}
	return "\n" + strings.Repeat("        - "+list, parts)
}

// counting returns consecutive numbers, as the format spells them.
func (f Format) counting(from, count int) []string {
	values := make([]string, count)
	for i := range values {
		switch n := from + i; {
		case !f.hex:
			values[i] = strconv.Itoa(n)
		case f.IsFloat():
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
