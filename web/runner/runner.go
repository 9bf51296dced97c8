// Package runner is the worker behind the page's Run and Compare views. It is a program of its own, fetched when
// either first opens, so that the interpreter does not delay the first compile. It runs the
// containers that the page already has, so it links no passes.
package runner

import (
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/wire"
)

// mostBytesSent is how much of a run's buffers the page gets, since it keeps them.
const mostBytesSent = 64 << 20

// Service returns the run worker's methods.
func Service() wire.Service {
	s := wire.Service{}
	service.Run.OfferInParts(s, run)
	service.Compare.Offer(s, playground.CompareCompiled)
	return s
}

// run reports the form before any thread starts, so that a run which never ends still has fields to edit.
func run(call service.RunCall, report func(service.Ran)) service.Ran {
	request := call.RunRequest
	request.OmitValues = true
	form := describe(call)
	if form == nil {
		return service.Ran{RunResult: playground.RunContainer(request)} // for its message
	}
	ran := service.Ran{Form: form}
	request.Pipeline.Data = []byte(form.Pipeline)
	request.Settings = nil // they are in that file
	var err error
	request.Textures, err = readTextures(call.PNGs, form)
	if err != nil {
		ran.Diagnostics = playground.Diagnostics{{Severity: playground.Error, Message: err.Error()}}
	}
	if call.FormOnly || form.Fault != "" || err != nil {
		return ran
	}
	report(ran)

	request.Progress = progressReporter(form, report)
	ran.RunResult = playground.RunContainer(request)
	ran.Pictures = pictures(ran.Buffers, form)
	trim(&ran.RunResult)
	return ran
}

// describe returns nil if a shader cannot be run. For that and for a fault in the pipeline file, the run has the message.
func describe(call service.RunCall) (form *offload.Form) {
	_ = compiler.Guard(func() error {
		var shaders []*offload.Shader
		for _, file := range slices.Concat(call.Files, call.Pixel.Files) {
			m, err := compiler.Load(file.Name, file.Data)
			if err != nil {
				return err
			}
			shader, err := offload.NewShader(m, file.Data)
			if err != nil {
				return err
			}
			shaders = append(shaders, shader)
		}
		if shaders[len(shaders)-1].Stage() == "vertex" {
			return nil // there is nothing to draw with
		}
		described, err := offload.NewForm(string(call.Pipeline.Data), call.Settings, shaders...)
		form = &described
		return err
	})
	return form
}

// trim drops what the page does not show. Buffers that the shader writes get their share of the bytes first.
func trim(result *playground.RunResult) {
	room := mostBytesSent
	for _, writable := range []bool{true, false} {
		for _, buffer := range result.Buffers {
			for i, part := range buffer.Parts {
				if buffer.Writable == writable {
					buffer.Parts[i].Bytes = part.Bytes[:min(len(part.Bytes), max(room, 1<<10))]
					room -= len(part.Bytes)
				}
			}
		}
	}
	if result.Trace != nil {
		for i := range result.Trace.Steps {
			result.Trace.Steps[i].Text = ""
		}
	}
}
