package model

import (
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// A draw has two shaders, a vertex and a pixel shader, each in a tab. One is the first file. They are not linked:
// the views show the one whose tab is open, and any other file is a library of both.

// stageMarks are how the text of a shader names its stage: Clang's attribute, and DXIL's metadata.
var stageMarks = []struct{ stage, attribute, metadata string }{
	{"vertex", `"hlsl.shader"="vertex"`, `!{!"vs", i32 `},
	{"pixel", `"hlsl.shader"="pixel"`, `!{!"ps", i32 `},
}

// stageCache holds the stage of a document's text.
type stageCache struct{ text, stage string }

// drawStage returns "vertex" or "pixel", or "" for a text with neither or both. It must not wait for a compile, which depends on it.
func (d *document) drawStage() string {
	if d.stage.text == d.text {
		return d.stage.stage
	}
	var stages []string
	for _, mark := range stageMarks {
		if strings.Contains(d.text, mark.attribute) || strings.Contains(d.text, mark.metadata) {
			stages = append(stages, mark.stage)
		}
	}
	d.stage = stageCache{d.text, when(len(stages) == 1, strings.Join(stages, ""))}
	return d.stage.stage
}

// secondShader returns the file that makes a draw with the first, or nil.
func (m *Model) secondShader() *document {
	for _, d := range m.documents[1:] {
		first := m.documents[0].drawStage()
		if !d.override && first != "" && d.drawStage() != "" && d.drawStage() != first {
			return d
		}
	}
	return nil
}

// shader returns the file that the views are about.
func (m *Model) shader() *document {
	if m.open == m.secondShader() {
		return m.open
	}
	return m.documents[0]
}

// forShader turns the request for all the files into that for one shader and its libraries.
func (m *Model) forShader(r playground.Request, shader *document) playground.Request {
	first, second := m.documents[0], m.secondShader()
	if second == nil {
		return r
	}
	libraries := dropping(r.Files, func(f playground.File) bool { return f.Name == first.Name || f.Name == second.Name })
	r.Files = slices.Insert(libraries, 0, shader.File)
	if shader == second {
		r.Triple, r.Stage, r.Entry = "", "", ""
		r.Inputs, r.Outputs = m.state.SecondInputs, m.state.SecondOutputs
	}
	return r
}

// givenSemantics returns the state's semantics for the shader that the views are about.
func (m *Model) givenSemantics() playground.Semantics {
	if m.shader() != m.documents[0] {
		return playground.Semantics{Inputs: m.state.SecondInputs, Outputs: m.state.SecondOutputs}
	}
	return playground.Semantics{Inputs: m.state.Request.Inputs, Outputs: m.state.Request.Outputs}
}

// giveSemantics sets them.
func (m *Model) giveSemantics(s playground.Semantics) {
	if m.shader() != m.documents[0] {
		m.state.SecondInputs, m.state.SecondOutputs = s.Inputs, s.Outputs
	} else {
		m.state.Request.Inputs, m.state.Request.Outputs = s.Inputs, s.Outputs
	}
}
