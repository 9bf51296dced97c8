package compiler

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/internal/offload"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

const (
	runStep         = "run"
	madeUpName      = "pipeline.yaml"
	notedMismatches = 10
)

// An execution is one run on its way to a result.
type execution struct {
	request *RunRequest
	result  RunResult

	module        *ir.Module // resolves positions
	program       *dxil.Program
	rootSignature *container.RootSignature
	pipelineText  string
	pipeline      *offload.Pipeline
}

// Run compiles a compute shader, or takes its container, and interprets the DXIL in that container.
func Run(request RunRequest) RunResult {
	e := &execution{request: &request}
	for _, step := range []func() error{e.readShader, e.readPipeline, e.dispatch} {
		if err := guard(step); err != nil {
			e.report(Error, err)
		}
		if e.result.Diagnostics.Failed() {
			break
		}
	}
	return e.result
}

func (e *execution) report(severity Severity, err error) {
	var fault *offload.Error
	if errors.As(err, &fault) {
		err = &ir.Error{Message: fault.Message, Location: e.locate(fault)}
	}
	e.result.Diagnostics = append(e.result.Diagnostics, diagnose(severity, runStep, e.module, err))
}

func (e *execution) locate(fault *offload.Error) ir.Location {
	at := ir.Location{File: cmp.Or(e.request.Pipeline.Name, madeUpName), Line: fault.Line, Column: fault.Column}
	number := 0
	for line := range strings.Lines(e.pipelineText) {
		if number++; number == fault.Line {
			at.LineText = strings.TrimRight(line, "\r\n")
			break
		}
	}
	return at
}

func (e *execution) readShader() (err error) {
	if files := e.request.Files; len(files) == 1 && container.Is(files[0].Data) && !e.request.hasPlugins() {
		if err := checkFiles(files...); err != nil {
			return err
		}
		if e.module, err = load(files[0]); err != nil {
			return err
		}
		e.result.Diagnostics = inputFaults(Validate(files[0]), nil)
		return e.adopt(e.module, files[0].Data)
	}
	e.request.OmitText = true
	e.request.GuessSemantics = true // a shader that has semantics cannot run, and is told so below
	c := compile(&e.request.Request)
	for _, pass := range c.result.Passes {
		e.result.Log += pass.Log
	}
	if e.result.Diagnostics, e.module = c.result.Diagnostics, c.module; e.result.Diagnostics.Failed() {
		return nil
	}
	if c.result.Container == nil {
		return errors.New("there is nothing to run unless the pipeline of passes ends with dxil-embed")
	}
	m, err := bitcode.Read(c.result.Bitcode)
	if err != nil {
		return err
	}
	copyPositions(m, c.module)
	if err := ir.Verify(m); err != nil {
		return err
	}
	return e.adopt(m, c.result.Container)
}

// adopt takes the program from a container's module, and the root signature from the container.
func (e *execution) adopt(m *ir.Module, data []byte) (err error) {
	if e.program, err = dxil.Load(m); err != nil {
		return err
	}
	if err := interp.Check(e.program); err != nil {
		return err
	}
	file, err := container.Read(data)
	if part, ok := file.Part("RTS0"); ok && err == nil {
		e.rootSignature = new(container.RootSignature)
		return part.Decode(e.rootSignature)
	}
	return err
}

// copyPositions gives a module that was read from bitcode the positions of the one that was written.
func copyPositions(read, written *ir.Module) {
	originals := map[string]*ir.Function{}
	for _, f := range written.Functions {
		originals[f.Name] = f
	}
	for _, f := range read.Functions {
		original := originals[f.Name]
		if original == nil || f.IsDeclaration() {
			continue
		}
		f.Pos = original.Pos
		next, stop := iter.Pull(original.Instructions())
		for v := range f.Instructions() {
			// Debug intrinsics may be in either module alone.
			if trailer.IsDebugInfo(v) {
				continue
			}
			twin, ok := next()
			for ok && (twin.Op != v.Op || twin.Callee() != nil && twin.Callee().Name != v.Callee().Name) {
				twin, ok = next()
			}
			if ok {
				v.Pos = twin.Pos
			}
		}
		stop()
	}
}

func (e *execution) readPipeline() (err error) {
	e.pipelineText = DecodeText(e.request.Pipeline.Data)
	if e.request.Pipeline.Data == nil {
		e.pipelineText = offload.Suggest(e.program)
		e.result.Pipeline = e.pipelineText
	}
	e.pipeline, err = offload.Parse(e.pipelineText)
	return err
}

func (e *execution) dispatch() error {
	bindings, err := e.pipeline.Bind(e.rootSignature)
	if err != nil {
		return err
	}
	stats, err := interp.Run(e.program, interp.Dispatch{
		Groups: e.pipeline.Groups, Bindings: bindings, WaveSize: e.request.WaveSize, Steps: e.request.Steps,
	})
	for _, warning := range stats.Warnings {
		e.report(Warning, warning)
	}
	if err != nil {
		return err
	}
	e.result.Finished, e.result.WaveSize, e.result.Steps = true, stats.WaveSize, stats.Steps
	for _, b := range e.pipeline.Buffers {
		e.result.Buffers = append(e.result.Buffers, tabulate(b))
	}
	for _, check := range e.pipeline.Check() {
		e.addCheck(check)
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

func (e *execution) addCheck(c offload.Check) {
	check := RunCheck{Name: c.Name, Rule: c.Rule, Actual: c.Actual, Expected: c.Expected, Passed: c.Fault == nil, Wrong: c.Wrong}
	for _, m := range c.Mismatches {
		check.Mismatches = append(check.Mismatches, RunMismatch(m))
	}
	e.result.Checks = append(e.result.Checks, check)
	if check.Passed {
		return
	}
	e.report(Error, c.Fault)
	d := &e.result.Diagnostics[len(e.result.Diagnostics)-1]
	for _, m := range c.Mismatches[:min(len(c.Mismatches), notedMismatches)] {
		name := c.Actual
		if c.IsArray {
			name = fmt.Sprintf("%s[%d]", name, m.Part)
		}
		d.Notes = append(d.Notes, Note{Message: fmt.Sprintf("%s[%d] is %s, expected %s", name, m.Index, m.Value, m.Expected)})
	}
}
