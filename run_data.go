package playground

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/offload"
)

// This file puts together what a run starts from: a pipeline file, with the settings and the textures over it.

// readPipeline parses the request's pipeline file, or else the suggested one.
func (e *execution) readPipeline(shaders []*offload.Shader) (*offload.Pipeline, error) {
	request := e.request
	e.pipelineText = DecodeText(request.Pipeline.Data)
	var form offload.Form
	switch {
	case len(request.Settings) > 0 || slices.ContainsFunc(request.Textures, func(t Texture) bool { return t.Optional }):
		var err error
		form, err = offload.NewForm(e.pipelineText, request.Settings, shaders...)
		e.pipelineText = form.Pipeline
		if err != nil {
			return nil, err
		}
		if faulty := form.Faulty; form.Fault != "" {
			return nil, fmt.Errorf("the %s setting of %s: %s", faulty.Field, cmp.Or(faulty.Variable, faulty.Buffer, "the dispatch"), form.Fault)
		}
	case request.Pipeline.Data == nil:
		e.pipelineText = offload.Suggest(shaders, nil)
	}
	if request.Pipeline.Data == nil {
		e.result.Pipeline = e.pipelineText
	}
	pipeline, err := offload.Parse(e.pipelineText)
	if err != nil {
		return nil, err
	}
	for _, t := range request.Textures {
		takesIt := func(b offload.FormBuffer) bool { return b.Name == t.Buffer && b.TakesPicture() }
		if t.Optional && !slices.ContainsFunc(form.Buffers, takesIt) {
			continue
		}
		if err := pipeline.SetTexture(t.Buffer, t.Width, t.Height, t.Pixels); err != nil {
			return nil, err
		}
	}
	e.form = form
	return pipeline, nil
}

// asChosen returns a buffer with the format that a setting has chosen for its values, if one has.
func (e *execution) asChosen(b *offload.Buffer) *offload.Buffer {
	for _, shown := range e.form.Buffers {
		choice := func(s offload.Setting) bool {
			return s.Field == offload.FormatField && s.Buffer == b.Name && slices.Contains(shown.Formats, s.Values)
		}
		if i := slices.IndexFunc(e.request.Settings, choice); i >= 0 && shown.Name == b.Name {
			retyped := *b
			retyped.Format, _ = offload.FormatNamed(e.request.Settings[i].Values)
			return &retyped
		}
	}
	return b
}
