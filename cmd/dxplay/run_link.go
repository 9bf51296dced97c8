package main

import (
	"cmp"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/picture"
	"github.com/dxplay/dxplay/web/permalink"
)

// takeLinkData gives the run what the Run view had when the link was made, as far as the command line gives nothing else.
// A pipeline file replaces the link's own, and what was typed in the view's fields.
func (o *runOptions) takeLinkData() {
	o.run.WaveSize = cmp.Or(o.run.WaveSize, o.link.WaveSize)
	if o.run.Pipeline.Data == nil {
		o.run.Pipeline = pipelineOf(&o.link)
		o.run.Settings = o.link.Settings
	}
	for _, file := range o.link.Textures {
		if slices.ContainsFunc(o.run.Textures, func(t playground.Texture) bool { return t.Buffer == file.Name }) {
			continue
		}
		texture, err := picture.Texture(file.Name, file.Data)
		if err != nil {
			fail("the link's picture for %s cannot be read: %v", file.Name, err)
		}
		texture.Optional = true
		o.run.Textures = append(o.run.Textures, texture)
	}
}

// pipelineOf returns a link's pipeline file, which has no Data if the link leaves it to be made up.
func pipelineOf(link *permalink.State) playground.File {
	if strings.TrimSpace(link.Pipeline) == "" {
		return playground.File{}
	}
	return playground.File{Name: "<link's pipeline>", Data: []byte(link.Pipeline)}
}

// hasLink reports whether the first input was a link.
func (o *compileOptions) hasLink() bool { return len(o.link.Request.Files) > 0 }

// linkedDraw returns the requests for the two shaders of a link's draw, in the link's order, or nil if it holds no draw.
// As in the page, both get the other files as libraries, and the link's stage, entry point and semantics are the first's.
func (o *compileOptions) linkedDraw() []playground.Request {
	files := o.request.Files
	if len(o.link.Request.Files) < 2 {
		return nil
	}
	partner := map[string]string{"vertex": "pixel", "pixel": "vertex"}[playground.StageOf(files[0])]
	i := slices.IndexFunc(files, func(f playground.File) bool { return partner != "" && playground.StageOf(f) == partner })
	if i < 0 {
		return nil
	}
	libraries := slices.Concat(files[1:i], files[i+1:])
	first, second := o.request, o.request
	first.Files = slices.Concat(files[:1], libraries)
	second.Files = slices.Concat(files[i:i+1], libraries)
	first.Inputs, first.Outputs = o.link.Request.Inputs, o.link.Request.Outputs
	second.Inputs, second.Outputs = o.link.SecondInputs, o.link.SecondOutputs
	second.Triple, second.Stage, second.Entry = "", "", ""
	return []playground.Request{first, second}
}

// overrideSemantics gives a request those semantics that -inputs and -outputs name.
func (o *compileOptions) overrideSemantics(r *playground.Request) {
	if o.given["inputs"] {
		r.Inputs = o.request.Inputs
	}
	if o.given["outputs"] {
		r.Outputs = o.request.Outputs
	}
}

// chooseOpenShader narrows a link's draw to the shader that the page's views are about: the one whose tab is open.
func (o *compileOptions) chooseOpenShader() {
	shaders := o.linkedDraw()
	if shaders == nil {
		return
	}
	open := shaders[0]
	if o.link.File == shaders[1].Files[0].Name {
		open = shaders[1]
	}
	o.overrideSemantics(&open)
	o.request = open
}
