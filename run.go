package playground

import (
	"cmp"
	"errors"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/container"
)

// Run compiles a compute shader, or takes its container, and interprets the DXIL in that container.
func Run(request RunRequest) RunResult {
	e := &execution{request: &request}
	if e.hasContainer() && !request.hasPlugins() {
		return e.run(e.readContainer, e.judgeContainer)
	}
	return e.run(e.compile)
}

// RunContainer is Run for a container that Compile has made, which must be the request's one file.
// It neither compiles nor validates, so a program that calls only this links no passes.
func RunContainer(request RunRequest) RunResult {
	e := &execution{request: &request}
	return e.run(e.readContainer)
}

// An execution is one run on its way to a result.
type execution struct {
	request *RunRequest
	result  RunResult

	container    []byte
	code         *ir.Module // what the container holds
	module       *ir.Module // resolves positions
	pipelineText string
}

// run takes the steps that get the shader, and then dispatches it.
func (e *execution) run(steps ...func() error) RunResult {
	for _, step := range append(steps, e.dispatch) {
		if err := compiler.Guard(step); err != nil {
			e.report(Error, err)
		}
		if e.result.Diagnostics.Failed() {
			break
		}
	}
	return e.result
}

func (e *execution) hasContainer() bool {
	return len(e.request.Files) == 1 && container.Is(e.request.Files[0].Data)
}

func (e *execution) readContainer() (err error) {
	if !e.hasContainer() {
		return errors.New("the one input file must be a container")
	}
	file := e.request.Files[0]
	if err := checkFiles(file); err != nil {
		return err
	}
	e.container = file.Data
	e.code, err = compiler.Load(file.Name, file.Data)
	e.module = e.code
	return err
}

func (e *execution) judgeContainer() error {
	e.result.Diagnostics = inputFaults(Validate(e.request.Files[0]), nil)
	return nil
}

func (e *execution) compile() (err error) {
	e.request.OmitText = true
	e.request.GuessSemantics = true // a shader that has semantics cannot run, and dispatch tells it so
	j := compile(&e.request.Request)
	for _, pass := range j.result.Passes {
		e.result.Log += pass.Log
	}
	e.result.Diagnostics = j.result.Diagnostics
	if e.result.Diagnostics.Failed() {
		return nil
	}
	if j.result.Container == nil {
		return errors.New("there is nothing to run unless the pipeline of passes ends with dxil-embed")
	}
	e.container = j.result.Container
	e.module = j.module
	e.code, err = j.compilation.Written()
	return err
}

func (e *execution) dispatch() error {
	shader, err := offload.NewShader(e.code, e.container)
	if err != nil {
		return err
	}
	e.pipelineText = DecodeText(e.request.Pipeline.Data)
	if e.request.Pipeline.Data == nil {
		e.pipelineText = shader.Suggest()
		e.result.Pipeline = e.pipelineText
	}
	pipeline, err := offload.Parse(e.pipelineText)
	if err != nil {
		return err
	}
	stats, err := pipeline.Run(shader, e.request.WaveSize, e.request.Steps)
	for _, warning := range stats.Warnings {
		e.report(Warning, warning)
	}
	if err != nil {
		return err
	}
	e.result.Finished = true
	e.result.WaveSize = stats.WaveSize
	e.result.Steps = stats.Steps
	for _, b := range pipeline.Buffers {
		e.result.Buffers = append(e.result.Buffers, tabulate(b))
	}
	e.result.Checks = pipeline.Check()
	for _, check := range e.result.Checks {
		if !check.Passed {
			e.report(Error, check.Fault)
		}
	}
	return nil
}

func tabulate(b *offload.Buffer) RunBuffer {
	table := RunBuffer{
		Name: b.Name, Format: b.Format.Name, Stride: b.Stride, Channels: b.Channels, Writable: b.Writable,
		Columns: max(1, b.ElementSize()/b.Format.Size), Len: len(b.Parts[0]) / b.Format.Size,
	}
	for i, data := range b.Parts {
		part := RunPart{Bytes: data, Values: make([]string, min(table.Len, MaxRunValues/len(b.Parts)))}
		for j := range part.Values {
			part.Values[j] = b.Format.Value(data, j)
		}
		if b.Counters != nil {
			part.Counter = &b.Counters[i]
		}
		table.Parts = append(table.Parts, part)
	}
	return table
}

// report adds a message about the pipeline file or about the shader.
func (e *execution) report(severity Severity, err error) {
	d := diagnose(severity, runStep, e.module, err)
	if fault, ok := errors.AsType[*offload.Error](err); ok {
		d.Message = fault.Message
		d.Place = e.inPipeline(fault)
		for _, note := range fault.Notes {
			d.Notes = append(d.Notes, Note{Message: note})
		}
	} else {
		d.Place = e.inInput(d.Place)
		for i, note := range d.Notes {
			d.Notes[i].Place = e.inInput(note.Place)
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

// inInput follows the request's Origins from a line of the container's disassembly to the input that was compiled.
// What is no instruction has no origin, and gets only the name of the input.
func (e *execution) inInput(at Place) Place {
	origins := e.request.Origins
	if len(origins) == 0 || at.File == "" || e.code == nil || e.code != e.module {
		return at
	}
	instruction := instructionAt(e.code, at.Line)
	for _, origin := range origins {
		if instruction != 0 && origin.Instruction == instruction {
			return Place{File: origin.File, Line: origin.InputLine}
		}
	}
	return Place{File: origins[0].File}
}

// instructionAt numbers the instruction on a line as Origin.Instruction does, or returns 0 if there is none.
func instructionAt(m *ir.Module, line int) int {
	count := 0
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			count++
			if m.Locate(v.Pos).Line == line {
				return count
			}
		}
	}
	return 0
}
