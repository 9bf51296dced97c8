package model

import (
	"reflect"
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
)

// A runShader is a shader that was compiled for a run.
type runShader struct {
	playground.Result
	name string

	request playground.Request // the last one sent
	pending bool
}

// runShaders are those that the views' own compile does not give: both of a draw, and one whose semantics are
// a guess. A run takes the guess, since its container goes nowhere else.
type runShaders []*runShader

func (shaders runShaders) pending() bool {
	return slices.ContainsFunc(shaders, func(s *runShader) bool { return s.pending })
}

// diagnostics returns the errors. Warnings show when their shader's tab is open.
func (shaders runShaders) diagnostics() (errors playground.Diagnostics) {
	for _, s := range shaders {
		for _, d := range s.Diagnostics {
			if d.Severity == playground.Error {
				errors = append(errors, d)
			}
		}
	}
	return errors
}

// settleRunShaders returns the shaders to run, the vertex shader first, and compiles any that are out of date.
func (m *Model) settleRunShaders() []*runShader {
	s := &m.run
	documents := m.documents[:1]
	switch second := m.secondShader(); {
	case second == nil && m.compiled.latest.Proposal == nil:
		s.shaders = nil
		return []*runShader{{Result: m.compiled.latest.Result, name: m.documents[0].Name}}
	case second == nil:
	case second.drawStage() == "pixel":
		documents = []*document{m.documents[0], second}
	default:
		documents = []*document{second, m.documents[0]}
	}
	if len(s.shaders) != len(documents) {
		s.shaders = nil
		for range documents {
			s.shaders = append(s.shaders, &runShader{})
		}
	}
	for i, d := range documents {
		m.compileForRun(s.shaders[i], d, []string{"first shader", "second shader"}[i])
	}
	return s.shaders
}

func (m *Model) compileForRun(shader *runShader, d *document, topic string) {
	request := m.forShader(m.wholeRequest(), d)
	request.GuessSemantics = true
	request.WarningsAsErrors = false
	request.Explain = true
	if reflect.DeepEqual(request, shader.request) {
		return
	}
	shader.name = d.Name
	shader.request = request
	shader.pending = true
	worker.Call(m.compiler, topic, service.Compile, request, func(reply service.Compiled, err error) {
		if !reflect.DeepEqual(request, shader.request) {
			return
		}
		if err != nil {
			reply.Diagnostics = diagnose(err)
		}
		m.replies++
		shader.Result = reply.Result
		shader.pending = false
	})
}
