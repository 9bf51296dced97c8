package offload

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// This file reads the sections of a pipeline file. node.go reads single values, and draw.go the Bindings of a draw.

// tileSize is the unit, in bytes, in which a reserved resource is given memory.
const tileSize = 64 << 10

// A parser builds a Pipeline. Each method reads one kind of YAML node, and panics with an *Error at its first fault.
type parser struct {
	*Pipeline
	buffers  map[string]*Buffer
	samplers map[string]*interp.Sampler

	bytes, parts, descriptors, compared int // so far, for the limits
}

// Parse reads a pipeline file. The error is an *Error.
func Parse(text string) (*Pipeline, error) {
	pipeline, _, err := parse(text)
	return pipeline, err
}

// parse also returns the YAML document, for an editor.
func parse(text string) (*Pipeline, *yaml.Node, error) {
	document, err := parseYAML(text)
	if err != nil {
		return nil, nil, err
	}
	p := parser{Pipeline: &Pipeline{}, buffers: map[string]*Buffer{}, samplers: map[string]*interp.Sampler{}}
	if err := fault.Catch[*Error](func() { p.file(node{document.Content[0], "a pipeline file"}) }); err != nil {
		return nil, nil, err
	}
	return p.Pipeline, document, nil
}

func (p *parser) file(root node) {
	// The keys from PushConstants on describe Vulkan and ray tracing, and have no effect here.
	m := root.mapping("Shaders", "Buffers", "DescriptorSets", "Results", "Samplers", "DispatchParameters", "RuntimeSettings",
		"Bindings", "PushConstants", "AccelerationStructures", "RayTracingPipelineConfig", "HitGroups", "ShaderBindingTable")
	p.shaders = m.required("Shaders").position()
	p.stages = stageList(m.required("Shaders"))
	parameters := m.optional("DispatchParameters").mapping("DispatchGroupCount", "VertexCount", "InstanceCount")
	p.Groups = groupCounts(parameters.optional("DispatchGroupCount"))
	for _, n := range m.required("Buffers").list() {
		p.buffer(n)
	}
	if p.stages != computeStages {
		p.graphics = p.drawBindings(m.required("Bindings"), parameters)
	}
	for _, n := range m.optional("Samplers").list() {
		p.sampler(n)
	}
	for _, n := range m.optional("Results").list() {
		p.results = append(p.results, p.result(n))
	}
	for _, n := range m.required("DescriptorSets").list() {
		var set []resource
		for _, item := range n.mapping("Resources").required("Resources").list() {
			set = append(set, p.descriptor(item))
		}
		p.sets = append(p.sets, set)
	}
	p.rootParameterList(m.optional("RuntimeSettings").mapping("DirectX").optional("DirectX").mapping("RootParameters").optional("RootParameters"))
}

// The sets of shaders that can be run.
const (
	computeStages   = "Compute"
	drawStages      = "Vertex and Pixel"
	rectangleStages = "Pixel"
)

// stageList reads Shaders, which must be one of those sets.
func stageList(n node) string {
	var names []string
	for _, shader := range n.list() {
		m := shader.mapping("Stage", "Entry", "SpecializationConstants")
		stage := m.required("Stage")
		if !slices.Contains([]string{"Compute", "Vertex", "Pixel"}, stage.text()) {
			stage.failf("only Compute, Vertex and Pixel shaders can be run, not %s", stage.text())
		}
		m.required("Entry")
		names = append(names, stage.text())
	}
	slices.Sort(names)
	slices.Reverse(names)
	stages := strings.Join(names, " and ")
	if stages != computeStages && stages != drawStages && stages != rectangleStages {
		n.failf("Shaders must list one Compute shader, or one Pixel shader with at most one Vertex shader, not [%s]", strings.Join(names, ", "))
	}
	return stages
}

// groupCounts reads x, y and z. Those that are left out are 1.
func groupCounts(n node) [3]uint32 {
	groups := [3]uint32{1, 1, 1}
	counts := n.list()
	n.failIf(len(counts) > len(groups), "DispatchGroupCount has %d numbers; it takes x, y and z", len(counts))
	for i, count := range counts {
		groups[i] = count.integer(0, interp.MaxGroupsPerAxis)
	}
	return groups
}

func (p *parser) buffer(n node) {
	m := n.mapping("Name", "Format", "Channels", "Stride", "ArraySize", "Data", "FillSize", "FillValue", "OutputProps")
	b := &Buffer{
		Name:     m.required("Name").text(),
		Format:   row(m.required("Format"), formats[:]),
		Channels: int(m.optional("Channels").integer(1, maxBufferBytes/8)),
		Stride:   int(m.optional("Stride").integer(0, maxBufferBytes)),
	}
	m.failIf(b.Stride != 0 && b.Channels != 1, "buffer %s has both a Stride and more than one channel", b.Name)
	count := int(m.optional("ArraySize").integer(1, maxArrayParts))
	p.parts += count
	m.failIf(p.parts > maxArrayParts, "more than the limit of %d buffers, counting each of an array", maxArrayParts)
	if m.optional("FillSize").present() {
		b.Parts = p.filled(m, b.Format, count)
	} else {
		b.Parts = p.listed(m, b.Format, count)
	}
	if props := m.optional("OutputProps"); props.present() {
		b.extent = extent(props, b)
	}
	p.Buffers = append(p.Buffers, b)
	p.buffers[b.Name] = cmp.Or(p.buffers[b.Name], b) // the suite takes the first of a name
}

// reserve counts buffers against the limit on memory.
func (p *parser) reserve(at node, size, count int) {
	at.failIf(size > (maxBufferBytes-p.bytes)/count, "the buffers together are larger than the limit of %d MiB", maxBufferBytes>>20)
	p.bytes += size * count
}

// filled returns the parts of a buffer that gives a FillSize, and perhaps a FillValue to repeat.
func (p *parser) filled(m mapping, f Format, count int) [][]byte {
	data := m.optional("Data")
	data.failIf(data.present(), "a buffer takes Data or FillSize, not both")
	size := int(m.required("FillSize").integer(1, math.MaxInt32))
	p.reserve(m.required("FillSize"), size, count)
	var bits uint64
	if n := m.optional("FillValue"); n.present() {
		bits = value(n, f)
	}
	parts := make([][]byte, count)
	for i := range parts {
		parts[i] = repeated(f.append(nil, bits), size)
	}
	return parts
}

// listed returns the parts of a buffer that lists its values under Data.
func (p *parser) listed(m mapping, f Format, count int) [][]byte {
	data := m.required("Data")
	if n := m.optional("FillValue"); n.present() && value(n, f) != 0 {
		n.failf("FillValue needs FillSize in place of Data")
	}
	lists := []node{data}
	if count > 1 {
		lists = data.list()
	}
	data.failIf(len(lists) != count, "ArraySize is %d, but Data has %d lists", count, len(lists))
	parts := make([][]byte, count)
	for i, list := range lists {
		for _, n := range list.list() {
			parts[i] = f.append(parts[i], value(n, f))
		}
		if len(parts[i]) != len(parts[0]) {
			list.failf("this list has %d values, but the array's first has %d", len(parts[i])/f.Size, len(parts[0])/f.Size)
		}
	}
	p.reserve(data, len(parts[0]), count)
	return parts
}

// value returns the bits of one of a buffer's values.
func value(n node, f Format) uint64 {
	bits, err := f.parse(n.text())
	if err != nil {
		n.failIf(f.hex && f.IsFloat(), "%q is not a valid %s: write its bits, such as 0x3C00 for 1", n.text(), f)
		n.failf("%q is not a valid %s", n.text(), f)
	}
	return bits
}

// extent reads the size of a texture, which must account for each byte of its buffer.
func extent(n node, b *Buffer) interp.Extent {
	m := n.mapping("Width", "Height", "Depth", "MipLevels")
	side := func(key string) int { return int(m.required(key).integer(1, maxTextureSide)) }
	e := interp.Extent{
		Size: [3]int{side("Width"), side("Height"), side("Depth")},
		Mips: int(m.optional("MipLevels").integer(1, maxMipLevels)),
	}
	if size, texel := len(b.Parts[0]), b.ElementSize(); size%texel != 0 || int64(size/texel) != e.Texels() {
		n.failf("OutputProps calls for %d texels of %d bytes, but buffer %s has %d bytes", e.Texels(), texel, b.Name, size)
	}
	return e
}

func (p *parser) sampler(n node) {
	m := n.mapping("Name", "Kind", "MinFilter", "MagFilter", "Address", "MinLOD", "MaxLOD", "MipLODBias", "ComparisonOp")
	linear := func(key string) bool { return m.optional(key).choice("Linear", "Nearest") == 0 }
	modes := [...]interp.AddressMode{interp.Clamp, interp.Wrap, interp.Mirror, interp.Border, interp.MirrorOnce}
	mode := modes[m.optional("Address").choice("Clamp", "Repeat", "Mirror", "Border", "MirrorOnce")]
	s := &interp.Sampler{
		LinearMin: linear("MinFilter"),
		LinearMag: linear("MagFilter"),
		Address:   [3]interp.AddressMode{mode, mode, mode},
		MinLOD:    m.optional("MinLOD").float(0),
		MaxLOD:    m.optional("MaxLOD").float(math.MaxFloat32),
		Bias:      m.optional("MipLODBias").float(0),
		Passes: interp.Comparison(m.optional("ComparisonOp").choice(
			"Never", "Less", "Equal", "LessEqual", "Greater", "NotEqual", "GreaterEqual", "Always")),
	}
	if compares := m.optional("Kind").choice("Sampler", "SamplerComparison") == 1; compares != (s.Passes != 0) {
		m.failf("a sampler has a ComparisonOp other than Never if, and only if, its Kind is SamplerComparison")
	}
	name := m.required("Name").text()
	p.samplers[name] = cmp.Or(p.samplers[name], s)
}

func (p *parser) bufferNamed(n node) *Buffer {
	b := p.buffers[n.text()]
	n.failIf(b == nil, "no buffer is named %q", n.text())
	return b
}

// result reads an item of Results. Only the exact rule takes buffers of any format.
func (p *parser) result(n node) result {
	m := n.mapping("Result", "Rule", "Actual", "Expected", "ULPT", "Epsilon", "DenormMode", "ZeroTolerance", "Prefix")
	r := result{
		at:            m.position(),
		name:          m.required("Result").text(),
		rule:          rules[m.required("Rule").choice(rules...)],
		actual:        p.bufferNamed(m.required("Actual")),
		expected:      p.bufferNamed(m.required("Expected")),
		mayFlush:      m.optional("DenormMode").choice("Any", "FTZ", "Preserve") == 0,
		zeroTolerance: m.optional("ZeroTolerance").float(0),
		prefix:        m.optional("Prefix").flag(),
	}
	p.compared += len(r.actual.Parts) * len(r.actual.Parts[0])
	m.failIf(p.compared > maxCompared, "the results together compare more than the limit of %d MiB", maxCompared>>20)
	switch r.rule {
	case exact:
		return r
	case withinULPs:
		r.ulps = uint64(m.required("ULPT").integer(0, math.MaxUint32))
	case withinEpsilon:
		r.epsilon = m.required("Epsilon").float(0)
	}
	if f := r.actual.Format; f.number != interp.Float || f != r.expected.Format {
		m.failf("%s compares buffers of one float format, not %s with %s", r.rule, f, r.expected.Format)
	}
	return r
}

// view reads a resource's Name and Kind, and finds what they refer to.
func (p *parser) view(m mapping) resource {
	name := m.required("Name")
	r := resource{at: m.position(), name: name.text(), kind: row(m.required("Kind"), resourceKinds[:])}
	switch r.kind.shape {
	case accelerationStructure:
	case sampler:
		r.sampler = p.samplers[r.name]
		name.failIf(r.sampler == nil, "no sampler is named %q", r.name)
	default:
		r.buffer = p.bufferNamed(name)
		name.failIf(r.kind.shape == texture && r.buffer.extent.Mips == 0, "buffer %s needs OutputProps to be a texture", r.name)
		hasFormat := r.kind.shape == texture || r.kind.shape == typed
		name.failIf(hasFormat && r.buffer.Channels > 4, "buffer %s has %d channels; a %s has at most 4", r.name, r.buffer.Channels, r.kind)
	}
	p.descriptors += r.count()
	m.failIf(p.descriptors > maxArrayParts, "more than the limit of %d bindings, counting each of an array", maxArrayParts)
	return r
}

// descriptor reads a resource of a descriptor set, with the register or the place in the heap that it is bound to.
func (p *parser) descriptor(n node) resource {
	m := n.mapping("Name", "Kind", "DirectXBinding", "HeapIndex", "HasCounter", "IsReserved", "TilesMapped", "VulkanBinding")
	r := p.view(m)
	r.hasCounter = m.optional("HasCounter").flag()
	if tiles := m.optional("TilesMapped"); m.optional("IsReserved").flag() && tiles.present() && r.buffer != nil {
		r.unmapped = int(max(0, int64(len(r.buffer.Parts[0]))-int64(tiles.integer(0, math.MaxUint32))*tileSize))
	}
	binding, heapIndex := m.optional("DirectXBinding").mapping("Register", "Space"), m.optional("HeapIndex")
	r.inHeap = heapIndex.present()
	switch {
	case r.inHeap == binding.present():
		m.failf("resource %s needs either DirectXBinding or HeapIndex", r.name)
	case r.inHeap:
		r.index = heapIndex.integer(0, math.MaxUint32)
	default:
		r.index = binding.required("Register").integer(0, math.MaxUint32)
		r.space = binding.required("Space").integer(0, math.MaxUint32)
	}
	return r
}

// rootParameterList reads what the root signature is given. Each table stands for the next descriptor set.
func (p *parser) rootParameterList(n node) {
	tables := 0
	for _, item := range n.list() {
		parameter := p.rootParameter(item)
		if parameter.isTable {
			tables++
		}
		p.rootParameters = append(p.rootParameters, parameter)
	}
	if len(p.rootParameters) > 0 && tables != len(p.sets) {
		n.failf("RootParameters has %d of Kind DescriptorTable, but there are %d DescriptorSets", tables, len(p.sets))
	}
}

func (p *parser) rootParameter(n node) rootParameter {
	m := n.mapping("Kind", "Name", "Resource")
	var r resource
	switch m.required("Kind").choice("DescriptorTable", "Constant", "RootDescriptor") {
	case 0:
		return rootParameter{at: m.position(), isTable: true}
	case 1:
		b := p.bufferNamed(m.required("Name"))
		r = resource{name: b.Name, kind: kindOf(constants, false), buffer: b}
	default:
		r = p.view(m.required("Resource").mapping("Name", "Kind"))
	}
	if s := r.kind.shape; s != constants && s != raw && s != structured || r.count() != 1 {
		m.failf("root parameter %s must be a single constant, structured or byte address buffer", r.name)
	}
	return rootParameter{at: m.position(), resource: r}
}
