package playground

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/offload"
)

// Run compiles the request's shaders, or takes their containers, and interprets the DXIL in those containers.
func Run(request RunRequest) RunResult {
	e := newExecution(&request)
	for _, s := range e.shaders {
		if s.isContainer() && !s.request.hasPlugins() {
			e.step(s, s.readContainer)
			e.step(s, func() error { return s.judgeContainer(&e.result) })
		} else {
			e.step(s, func() error { return s.compile(&e.result) })
		}
	}
	return e.run()
}

// RunContainer is Run for containers that Compile has made, each of which must be its request's one file.
// It neither compiles nor validates, so a program that calls only this links no passes.
func RunContainer(request RunRequest) RunResult {
	e := newExecution(&request)
	for _, s := range e.shaders {
		e.step(s, s.readContainer)
	}
	return e.run()
}

// An execution is one run on its way to a result.
type execution struct {
	request *RunRequest
	result  RunResult

	shaders      []*runShader // one, or a vertex and a pixel shader
	pipelineText string
	form         offload.Form // empty unless the request has settings or optional textures
}

func newExecution(request *RunRequest) *execution {
	e := &execution{request: request, shaders: []*runShader{{request: &request.Request, origins: request.Origins}}}
	if len(request.Pixel.Files) > 0 {
		e.shaders = append(e.shaders, &runShader{request: &request.Pixel, origins: request.PixelOrigins})
	}
	return e
}

// step does one part of the work for a shader, and reports what it raised. After an error it does nothing.
func (e *execution) step(s *runShader, work func() error) {
	if e.result.Diagnostics.Failed() {
		return
	}
	if err := compiler.Guard(work); err != nil {
		e.report(Error, s, err)
	}
}

// run dispatches or draws the shaders, once their containers are read.
func (e *execution) run() RunResult {
	for _, s := range e.shaders {
		e.step(s, s.load)
	}
	e.step(e.shaders[0], e.execute)
	return e.result
}

// execute reads the pipeline, runs it, and fills the result.
func (e *execution) execute() error {
	var shaders []*offload.Shader
	for _, s := range e.shaders {
		shaders = append(shaders, s.Shader)
	}
	switch first := shaders[0].Stage(); {
	case len(shaders) == 1 && first == "vertex":
		return errors.New("a vertex shader cannot be run by itself: give a pixel shader too")
	case len(shaders) == 2 && (first != "vertex" || shaders[1].Stage() != "pixel"):
		return fmt.Errorf("a draw takes a vertex and then a pixel shader, but was given the stages %s and %s", first, shaders[1].Stage())
	}
	pipeline, err := e.readPipeline(shaders)
	if err != nil {
		return err
	}
	watch, err := e.watch(pipeline)
	if err != nil {
		return err
	}
	ran, failure := pipeline.Run(shaders, e.request.WaveSize, e.request.Steps, watch)
	e.result.WaveSize = ran.WaveSize
	for _, warning := range ran.Warnings {
		e.report(Warning, e.shaders[0], warning)
	}
	thread, recorded := watch.Thread, ran.Trace
	if ran.Writer != nil {
		// Runs are deterministic, so from the same first data the writer does again what it did.
		fresh, err := e.readPipeline(shaders)
		if err != nil {
			return err
		}
		thread = ran.Writer
		again, _ := fresh.Run(shaders, e.request.WaveSize, e.request.Steps, offload.Watch{Thread: thread, ThreadOnly: true})
		recorded = again.Trace
	}
	if recorded != nil {
		e.result.Trace, err = e.shaders[len(e.shaders)-1].describeTrace(*thread, recorded)
	}
	if err := cmp.Or(failure, err); err != nil {
		return err
	}
	e.finish(pipeline, ran)
	return nil
}

// report adds a message about the pipeline file or about a shader: s, unless the error is a draw's and names the other.
func (e *execution) report(severity Severity, s *runShader, err error) {
	for _, other := range e.shaders {
		if other.Shader != nil && other.Raised(err) {
			s = other
		}
	}
	d := diagnose(severity, runStep, s.module, err)
	if fault, ok := errors.AsType[*offload.Error](err); ok {
		d.Message = fault.Message
		d.Place = e.inPipeline(fault)
		for _, note := range fault.Notes {
			d.Notes = append(d.Notes, Note{Message: note})
		}
	} else {
		d.Place = s.inInput(d.Place)
		for i, note := range d.Notes {
			d.Notes[i].Place = s.inInput(note.Place)
		}
	}
	e.result.Diagnostics = append(e.result.Diagnostics, d)
}

func (e *execution) inPipeline(fault *offload.Error) Place {
	at := Place{File: cmp.Or(e.request.Pipeline.Name, "pipeline.yaml"), Line: fault.Line, Column: fault.Column}
	if lines := strings.Split(e.pipelineText, "\n"); at.Line > 0 && at.Line <= len(lines) {
		at.LineText = strings.TrimRight(lines[at.Line-1], "\r")
	}
	return at
}
