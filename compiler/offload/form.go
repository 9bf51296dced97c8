package offload

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// Limits on what a form spells out.
const (
	mostFormValues  = 1024 // in one field
	mostFormScalars = 64   // in one element; a larger one is shown as a plain list
	mostVariables   = 256  // in one constant buffer; with more, it is shown as a plain list
)

// A Form describes a run's data as the shader declares it, for the page to show as fields.
type Form struct {
	Pipeline string // the file to run, with the settings in it
	Groups   string // empty for a draw
	Buffers  []FormBuffer

	// Fault says why Faulty, one of the settings, was left out.
	Fault  string
	Faulty Setting
}

// A FormBuffer is any buffer but one that only holds expected values.
type FormBuffer struct {
	Name     string
	Kind     string // as the pipeline binds it, such as RWTexture2D; or RenderTarget; or empty
	Writable bool
	Layout   Layout
	Formats  []string // those that a FormatField may choose; none where the shader's type decides

	Size      string // elements, or a texture's sides
	IsTexture bool
	Width     int // elements in a row of its picture; 0 for none

	// Variables stand in for Data in a constant buffer. Fill is the one value of a buffer that has no others.
	// Data and Expected are empty if there are too many values to list.
	Variables      []FormVariable
	Data, Fill     string
	Expected       string
	ExpectedBuffer string
}

// TakesPicture reports whether Pipeline.SetTexture is meant for the buffer.
func (b FormBuffer) TakesPicture() bool { return b.IsTexture && b.Kind != RenderTarget && b.Kind != "" }

// A FormVariable is a variable of a constant buffer.
type FormVariable struct{ Name, Type, Values string }

// RenderTarget is the Kind of a buffer that a draw writes to.
const RenderTarget = "RenderTarget"

// NewForm applies settings to a pipeline file or, if the file is empty, to one that it makes up.
// It takes a compute shader, a pixel shader, or a vertex and a pixel shader.
// With an error, which is an *Error in the file, the form has nothing but its Pipeline.
func NewForm(file string, settings []Setting, shaders ...*Shader) (Form, error) {
	form := Form{Pipeline: file}
	if file == "" {
		form.Pipeline = Suggest(shaders, settings)
	}
	e, err := newEditor(form.Pipeline, shaders)
	if fault, ok := errors.AsType[*Error](err); ok && file == "" && len(settings) > 0 {
		// The settings ask for too much. Without their sizes there are still fields in which to correct them.
		form = Form{Pipeline: Suggest(shaders, nil), Fault: "the buffers would be too large: " + fault.Message}
		form.Faulty = settingOf(settings, GroupsField, "")
		e, err = newEditor(form.Pipeline, shaders)
	}
	if err != nil {
		return form, err
	}
	for _, setting := range inOrder(settings) {
		if err := e.apply(setting); err != nil && form.Fault == "" {
			form.Fault = err.Error()
			form.Faulty = setting
		}
	}
	if e.changed {
		form.Pipeline, err = encodeYAML(e.document)
	}
	if e.graphics == nil {
		form.Groups = joinNumbers(e.Groups[:])
	}
	for _, b := range e.Buffers {
		if e.isShown(b) {
			form.Buffers = append(form.Buffers, e.describe(b))
		}
	}
	return form, err
}

func joinNumbers[T int | uint32](numbers []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

// declare finds the variables of each buffer that a shader's register leads to.
// A pipeline that cannot be bound has none, and running it tells why.
func (e *editor) declare(shader *Shader) {
	bindings, _ := e.bind(shader.rootSignature)
	for _, r := range shader.program.Bindings() {
		bound := bindings[interp.Slot{Class: r.Class, Space: r.Space, Index: r.LowerBound}]
		if bound == nil || bound.Sampler != nil {
			continue
		}
		b := e.buffer(bound.Name)
		e.kinds[b] = kindOf(shapeOf(r), r.Class == dxil.UAV)
		variables := shader.variablesOf(r)
		fits := r.Class == dxil.CBV && len(b.Parts) == 1 || r.Class != dxil.CBV && int(r.Stride) == b.ElementSize()
		for _, v := range variables {
			// The two shaders of a draw may share a buffer.
			isKnown := slices.ContainsFunc(e.variables[b], func(known variable) bool { return known.name == v.name })
			if fits && !isKnown && len(variables) <= mostVariables {
				e.variables[b] = append(e.variables[b], v)
			}
		}
	}
}

func (e *editor) isShown(b *Buffer) bool {
	isExpected := slices.ContainsFunc(e.results, func(r result) bool { return r.expected == b })
	return b == e.buffer(b.Name) && (!isExpected || e.kinds[b].name != "")
}

func (p *Pipeline) isTarget(b *Buffer) bool {
	return p.graphics != nil && (b == p.graphics.depth || slices.Contains(p.graphics.targets, b))
}

// layout follows the shader where an element mixes types. Otherwise the file's format, or the one that was set, decides.
func (e *editor) layout(b *Buffer) Layout {
	f, isSet := e.formats[b]
	if !isSet {
		f = b.Format
	}
	declared, stride := scalarsOf(e.variables[b]), b.ElementSize()
	shared, isUniform := sharedFormat(declared)
	switch {
	case e.kinds[b].shape == constants || len(declared) == 0 || len(declared) > mostFormScalars:
	case !isUniform:
		return Layout{stride, declared}
	case shared.Size == f.Size:
		for i := range declared {
			declared[i].Format = f.Name
		}
		return Layout{stride, declared}
	}
	if stride%f.Size != 0 || stride/f.Size > mostFormScalars {
		stride = f.Size
	}
	layout := Layout{Stride: stride}
	for offset := 0; offset < stride; offset += f.Size {
		layout.Scalars = append(layout.Scalars, Scalar{Format: f.Name, Offset: offset})
	}
	return layout
}

// formatChoices lists the ways to read a buffer whose type the hardware does not know.
func (e *editor) formatChoices(b *Buffer) (names []string) {
	_, isUniform := e.layout(b).Format()
	if shape := e.kinds[b].shape; !isUniform || shape == typed || shape == texture {
		return nil
	}
	for _, f := range formats {
		if f == b.Format || f.Size == b.Format.Size && f.Name != "Depth32" && f.Name != "Bool" {
			names = append(names, f.Name)
		}
	}
	return names
}

func (e *editor) describe(b *Buffer) FormBuffer {
	layout := e.layout(b)
	form := FormBuffer{
		Name: b.Name, Kind: e.kinds[b].name, Writable: b.Writable, Layout: layout, Formats: e.formatChoices(b),
		Size: fmt.Sprint(b.elements()), IsTexture: b.extent.Mips > 0, Width: cmp.Or(b.extent.Size[0], e.width(b)),
	}
	if e.isTarget(b) {
		form.Kind = RenderTarget
	}
	if form.IsTexture {
		form.Size = strings.TrimSuffix(joinNumbers(b.extent.Size[:]), ", 1")
	}
	if e.kinds[b].shape == constants {
		for _, v := range e.variables[b] {
			values := Layout{len(b.Parts[0]) + 1, v.scalars}.texts(b.Parts[0])
			form.Variables = append(form.Variables, FormVariable{v.name, v.typeName, strings.Join(values, ", ")})
		}
	}
	if isFilled(b.Parts, b.Format.Size) && len(b.Parts[0]) > b.Format.Size {
		form.Fill = layout.At(0).Text(b.Parts[0])
	} else {
		form.Data = listed(b, layout)
	}
	if i := e.resultOf(b); i >= 0 {
		form.ExpectedBuffer = e.results[i].expected.Name
		form.Expected = listed(e.results[i].expected, layout)
	}
	return form
}

// width is the one that was set or else, for a buffer with an element for each thread of a flat dispatch, that of the dispatch.
func (e *editor) width(b *Buffer) int {
	if width, isSet := e.widths[b]; isSet {
		return width
	}
	width, height := int(e.threads[0])*int(e.Groups[0]), int(e.threads[1])*int(e.Groups[1])
	if b.Writable && width > 1 && height > 1 && b.elements() == width*height {
		return width
	}
	return 0
}

func (b *Buffer) elements() int { return len(b.Parts[0]) / b.ElementSize() }

// listed writes a buffer's values as a DataField takes them, or gives "" if they are too many.
func listed(b *Buffer, layout Layout) string {
	if layout.Count(len(b.Parts[0]))*len(b.Parts) > mostFormValues {
		return ""
	}
	var lists []string
	for _, part := range b.Parts {
		lists = append(lists, strings.Join(layout.texts(part), ", "))
	}
	return strings.Join(lists, "; ")
}
