package playground

import (
	"errors"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/container"
)

// StageOf returns the stage of the shader in a file, as Request.Stage spells it.
// It returns "" for a file that cannot be read, or that has no entry function.
func StageOf(file File) (stage string) {
	_ = inspect(inputStep, file, func() error { // a compile says what is wrong with it
		m, err := compiler.Load(file.Name, file.Data)
		if err == nil {
			stage = compiler.StageOf(m)
		}
		return err
	})
	return stage
}

// A runShader is one shader of a run, on its way from the request's files to the interpreter.
type runShader struct {
	*offload.Shader // nil until it is loaded
	request         *Request
	origins         []Origin

	container []byte
	code      *ir.Module // what the container holds
	module    *ir.Module // resolves positions
}

func (s *runShader) isContainer() bool {
	return len(s.request.Files) == 1 && container.Is(s.request.Files[0].Data)
}

func (s *runShader) readContainer() (err error) {
	if !s.isContainer() {
		return errors.New("the one input file must be a container")
	}
	file := s.request.Files[0]
	if err := checkFiles(file); err != nil {
		return err
	}
	s.container = file.Data
	s.code, err = compiler.Load(file.Name, file.Data)
	s.module = s.code
	return err
}

func (s *runShader) judgeContainer(result *RunResult) error {
	result.Diagnostics = append(result.Diagnostics, inputFaults(Validate(s.request.Files[0]), nil)...)
	return nil
}

func (s *runShader) compile(result *RunResult) (err error) {
	s.request.OmitText = true
	acceptsGuess := s.request.GuessSemantics
	s.request.GuessSemantics = true // this container goes nowhere else, so a warning is enough
	j := compile(s.request)
	for _, pass := range j.result.Passes {
		result.Log += pass.Log
	}
	result.Diagnostics = append(result.Diagnostics, j.result.Diagnostics...)
	if result.Diagnostics.Failed() {
		return nil
	}
	if j.result.Container == nil {
		return errors.New("there is nothing to run unless the pipeline of passes ends with dxil-embed")
	}
	if guess := j.result.Proposal; guess != nil && !acceptsGuess && len(guess.Inputs)+len(guess.Outputs) > 0 {
		result.Diagnostics = append(result.Diagnostics, Diagnostic{
			Severity: Warning, Pass: runStep, Place: Place{File: s.request.Files[0].Name},
			Message: "the IR does not give all of its semantics, so it is run with this guess: " + guess.Flags(),
		})
	}
	s.container = j.result.Container
	s.module = j.module
	s.code, err = j.compilation.Written()
	return err
}

func (s *runShader) load() (err error) {
	s.Shader, err = offload.NewShader(s.code, s.container)
	return err
}

// inInput follows the request's Origins from a line of the container's disassembly to the input that was compiled.
// What is no instruction has no origin, and gets only the name of the input.
func (s *runShader) inInput(at Place) Place {
	origins := s.origins
	if len(origins) == 0 || at.File == "" || s.code == nil || s.code != s.module {
		return at
	}
	instruction := instructionAt(s.code, at.Line)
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
