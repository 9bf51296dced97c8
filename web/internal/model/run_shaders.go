package model

import (
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
)

// A runShader is a shader that was compiled for a run.
type runShader struct {
	playground.Result
	name string
	question[playground.Request, service.Compiled]
}

// runShaders are those that the views' own compile does not give: both of a draw, and one whose semantics are
// a guess. A run takes the guess, since its container goes nowhere else.
type runShaders []*runShader

func (shaders runShaders) pending() bool {
	return slices.ContainsFunc(shaders, func(s *runShader) bool { return s.pending })
}

// diagnostics returns the errors. Warnings show when their shader's tab is open.
func (shaders runShaders) diagnostics() playground.Diagnostics {
	var all playground.Diagnostics
	for _, s := range shaders {
		all = append(all, s.Diagnostics...)
	}
	return dropping(all, func(d playground.Diagnostic) bool { return !isError(d) })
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
	shader.name = d.Name
	shader.ask(m.compiler, topic, service.Compile, request, func(reply service.Compiled, err error) {
		diagnose(&reply.Diagnostics, err)
		m.replies++
		shader.Result = reply.Result
	})
}
