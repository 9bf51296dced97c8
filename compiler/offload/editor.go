package offload

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// An editor applies settings to a pipeline, and keeps its YAML tree in step.
type editor struct {
	*Pipeline
	document, root *yaml.Node
	changed        bool // the tree

	// What the shaders declare.
	threads   [3]uint32
	kinds     map[*Buffer]resourceKind
	variables map[*Buffer][]variable

	// The settings that a pipeline file has no key for.
	formats map[*Buffer]Format
	widths  map[*Buffer]int
}

func newEditor(file string, shaders []*Shader) (*editor, error) {
	pipeline, document, err := parse(file)
	if err != nil {
		return nil, err
	}
	e := &editor{
		Pipeline: pipeline, document: document, root: document.Content[0], threads: shaders[0].program.Main().NumThreads,
		kinds: map[*Buffer]resourceKind{}, variables: map[*Buffer][]variable{}, formats: map[*Buffer]Format{}, widths: map[*Buffer]int{},
	}
	for _, shader := range shaders {
		e.declare(shader)
	}
	return e, nil
}

// buffer returns the first buffer of a name, or nil.
func (p *Pipeline) buffer(name string) *Buffer {
	for _, b := range p.Buffers {
		if b.Name == name {
			return b
		}
	}
	return nil
}

// resultOf returns the index of a buffer's first check, or -1.
func (p *Pipeline) resultOf(b *Buffer) int {
	return slices.IndexFunc(p.results, func(r result) bool { return r.actual == b })
}

// apply changes nothing if it fails.
func (e *editor) apply(s Setting) error {
	if s.Field == GroupsField {
		return e.setGroups(s)
	}
	b := e.buffer(s.Buffer)
	if b == nil {
		return nil
	}
	switch s.Field {
	case FormatField:
		if slices.Contains(e.formatChoices(b), s.Values) {
			e.formats[b], _ = FormatNamed(s.Values)
		}
	case SizeField:
		return e.setSize(b, s)
	case DataField:
		return e.setData(b, s.Values)
	case VariableField:
		return e.setVariable(b, s)
	case ExpectedField:
		return e.setExpected(b, s.Values)
	case WidthField:
		width, err := strconv.Atoi(s.Values)
		if err != nil || width < 0 || width > b.elements() {
			return fmt.Errorf("%q is not a whole number from 0 to %d", s.Values, b.elements())
		}
		e.widths[b] = width
	}
	return nil
}

func (e *editor) setGroups(s Setting) error {
	groups, err := s.counts(3, interp.MaxGroupsPerAxis)
	if err != nil || e.graphics != nil {
		return err
	}
	e.Groups = [3]uint32{uint32(groups[0]), uint32(groups[1]), uint32(groups[2])}
	set(e.root, "DispatchParameters", newMapping("DispatchGroupCount", flowList(number(groups[0]), number(groups[1]), number(groups[2]))))
	e.changed = true
	return nil
}

// setSize gives all the targets of a draw one size, since they must have it.
func (e *editor) setSize(b *Buffer, s Setting) error {
	sides, err := s.counts(1, maxBufferBytes)
	if b.extent.Mips > 0 {
		sides, err = s.counts(3, maxTextureSide)
	}
	for _, other := range e.Buffers {
		if err == nil && (other == b || e.isTarget(b) && e.isTarget(other)) {
			err = e.resize(other, sides)
		}
	}
	return err
}

func (e *editor) resize(b *Buffer, sides [3]int) error {
	extent := interp.Extent{Size: sides, Mips: max(1, b.extent.Mips)}
	size := extent.Texels() * int64(b.ElementSize())
	if size*int64(len(b.Parts)) > maxBufferBytes {
		return fmt.Errorf("the buffer would be larger than the limit of %d MiB", maxBufferBytes>>20)
	}
	changed := *b
	if b.extent.Mips > 0 {
		changed.extent = extent
	}
	changed.Parts = nil
	for _, part := range b.Parts {
		if isFilled(b.Parts, b.Format.Size) {
			part = repeated(part[:b.Format.Size], int(size))
		}
		changed.Parts = append(changed.Parts, resized(part, int(size)))
	}
	return e.replace(b, changed)
}

func repeated(value []byte, size int) []byte {
	return bytes.Repeat(value, (size+len(value)-1)/len(value))[:size]
}

// isFilled reports whether all the parts repeat one value of size bytes.
func isFilled(parts [][]byte, size int) bool {
	first := parts[0]
	isOther := func(part []byte) bool { return !bytes.Equal(part, first) }
	return len(first) >= size && bytes.Equal(first[size:], first[:len(first)-size]) && !slices.ContainsFunc(parts[1:], isOther)
}

// parts reads a list of values for each part of a buffer, and makes them all as long as the longest.
// One list serves every part.
func (e *editor) parts(b *Buffer, text string) ([][]byte, error) {
	lists := strings.Split(text, ";")
	if len(lists) == 1 {
		lists = slices.Repeat(lists, len(b.Parts))
	}
	if len(lists) != len(b.Parts) {
		return nil, fmt.Errorf("semicolons part the resources of an array, and %s has %d, not %d", b.Name, len(b.Parts), len(lists))
	}
	var parts [][]byte
	size := 0
	for _, list := range lists {
		part, err := e.layout(b).bytes(splitValues(list))
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
		size = max(size, len(part))
	}
	for i := range parts {
		parts[i] = resized(parts[i], size)
	}
	return parts, nil
}

func (e *editor) setData(b *Buffer, text string) error {
	size, element := len(b.Parts[0]), b.ElementSize()
	layout := e.layout(b)
	fills := len(splitValues(text)) == 1 && !strings.Contains(text, ";")
	if fills {
		text = strings.Repeat(text+" ", len(layout.Scalars))
	}
	parts, err := e.parts(b, text)
	if err != nil {
		return err
	}
	if given := len(parts[0]); given > size && !fills {
		if b.extent.Mips > 0 {
			return fmt.Errorf("the texture holds %d values, not %d: set its size first", layout.Count(size), layout.Count(given))
		}
		size = roundUp(given, element)
	}
	for i, part := range parts {
		if fills {
			part = repeated(resized(part, layout.Stride), size)
		}
		parts[i] = resized(part, size)
	}
	changed := *b
	changed.Parts = parts
	return e.replace(b, changed)
}

func (e *editor) setVariable(b *Buffer, s Setting) error {
	i := slices.IndexFunc(e.variables[b], func(v variable) bool { return v.name == s.Variable })
	if i < 0 {
		return nil
	}
	v, values := e.variables[b][i], splitValues(s.Values)
	if len(values) > len(v.scalars) {
		return fmt.Errorf("%d values are too many for the type %s", len(values), v.typeName)
	}
	values = append(values, slices.Repeat([]string{"0"}, len(v.scalars)-len(values))...)
	data := bytes.Clone(b.Parts[0])
	for i, scalar := range v.scalars {
		data = resized(data, max(len(data), roundUp(scalar.Offset+scalar.Size(), constantRowSize)))
		if err := scalar.set(data, values[i]); err != nil {
			return err
		}
	}
	changed := *b
	changed.Parts = [][]byte{data}
	return e.replace(b, changed)
}

// setExpected changes the buffer's check, adds one, or with no values takes it away. A check keeps its rule.
func (e *editor) setExpected(b *Buffer, text string) error {
	parts, err := e.parts(b, text)
	if err != nil {
		return err
	}
	if layout := e.layout(b); len(parts[0]) > len(b.Parts[0]) {
		return fmt.Errorf("%s holds %d values, not %d", b.Name, layout.Count(len(b.Parts[0])), layout.Count(len(parts[0])))
	}
	check := find(get(e.root, "Results"), "Actual", b.Name)
	if len(parts[0]) == 0 {
		e.dropExpected(b)
		drop(get(e.root, "Results"), check)
		return nil
	}
	expected := &Buffer{Name: "Expected" + b.Name, Format: b.Format, Parts: parts}
	item := newMapping("Name", scalar(""))
	if err := writeBuffer(item, expected); err != nil {
		return err
	}
	e.dropExpected(b)
	for e.buffer(expected.Name) != nil {
		expected.Name += "_"
	}
	set(item, "Name", scalar(expected.Name))
	add(e.root, "Buffers", item)
	e.Buffers = append(e.Buffers, expected)
	e.results = slices.Insert(e.results, 0, result{actual: b, expected: expected})
	if check.IsZero() {
		check = newMapping("Result", scalar(b.Name))
		set(check, "Rule", scalar(exact))
		set(check, "Actual", scalar(b.Name))
		add(e.root, "Results", check)
	}
	set(check, "Expected", scalar(expected.Name))
	remove(check, "Prefix")
	if len(parts[0]) < len(b.Parts[0]) {
		set(check, "Prefix", scalar("true"))
	}
	return nil
}

// dropExpected forgets a buffer's first check, and removes its expected values unless they have another use.
func (e *editor) dropExpected(b *Buffer) {
	e.changed = true
	i := e.resultOf(b)
	if i < 0 {
		return
	}
	expected := e.results[i].expected
	e.results = slices.Delete(e.results, i, i+1)
	isChecked := slices.ContainsFunc(e.results, func(r result) bool { return r.expected == expected || r.actual == expected })
	if !isChecked && expected != b && e.kinds[expected].name == "" && !expected.Writable {
		e.Buffers = slices.DeleteFunc(e.Buffers, func(other *Buffer) bool { return other == expected })
		drop(get(e.root, "Buffers"), e.nodeOf(expected))
	}
}
