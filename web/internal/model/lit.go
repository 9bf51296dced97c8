package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// This file serves text from LLVM's tests and logs: its RUN lines, its parts, and what its printers print.

// A picker lists at most this many RUN lines or parts.
const maxChoices = 1000

// testState is what the shader's text says of itself.
type testState struct {
	text  string // that the rest was read from
	lines []playground.RunLine
	parts []playground.Part
	// isFresh says that the text was typed, pasted or opened. A link or a workspace has its options already.
	isFresh bool
}

// settleTest follows the shader's RUN lines and parts when they change. Other edits leave the user's choices alone.
func (m *Model) settleTest() {
	t, r := &m.test, &m.state.Request
	text := m.documents[0].text
	if text == t.text {
		return
	}
	before, applied := t.lines, m.appliedLine()
	t.text = text
	t.lines = playground.RunLines(text)
	t.parts = playground.SplitParts(text)
	if !t.isFresh {
		return
	}
	isSame := func(a, b playground.RunLine) bool { return a.Command == b.Command }
	switch {
	case slices.EqualFunc(before, t.lines, isSame):
	case applied > 0 && len(before) == len(t.lines) && isSame(before[0], t.lines[0]):
		t.lines[applied].Apply(r) // the line in use was edited
	case len(t.lines) > 0:
		t.lines[0].Apply(r)
	case applied >= 0:
		playground.RunLine{}.Apply(r) // the test has gone, and its options go with it
	}
	if playground.FindPart(t.parts, r.Part) < 0 {
		r.Part = when(t.parts != nil, "1")
	}
}

// appliedLine returns the index of the RUN line that the options agree with, or -1.
func (m *Model) appliedLine() int {
	return slices.IndexFunc(m.test.lines, func(line playground.RunLine) bool { return line.IsApplied(&m.state.Request) })
}

// LitTest is the panel under the editor for tests and logs. Each of its pieces may be empty.
type LitTest struct {
	Lines, Parts []playground.Choice
	Line, Part   string // the values of the chosen ones
	Status       string // says what the RUN line did
	Printed      string // by LLVM's printing passes
	Emptied      string // explains why functions came out empty
	CanKeep      bool   // KeepUnused would change that
}

const removeUnused = "dxil-remove-unused-resources"

// LitTest returns the panel's content.
func (m *Model) LitTest() LitTest {
	t, result := &m.test, &m.compiled.latest.Result
	panel := LitTest{Emptied: result.EmptiedNote(), CanKeep: !slices.Contains(m.state.Request.Skip, removeUnused)}
	for i, part := range t.parts[:min(len(t.parts), maxChoices)] {
		panel.Parts = append(panel.Parts, playground.Choice{Value: strconv.Itoa(i + 1), Label: fmt.Sprint(i+1, ". ", part.Name)})
	}
	panel.Part = strconv.Itoa(playground.FindPart(t.parts, m.state.Request.Part) + 1)
	for _, pass := range result.Passes {
		if strings.HasPrefix(pass.Name, "print") || pass.Name == "dxil-pretty-printer" {
			panel.Printed += pass.Log
		}
	}
	if len(t.lines) == 0 {
		return panel
	}
	panel.Lines = []playground.Choice{{Label: "None"}}
	for i, line := range t.lines[:min(len(t.lines), maxChoices)] {
		panel.Lines = append(panel.Lines, playground.Choice{Value: strconv.Itoa(i), Label: fmt.Sprint("Line ", line.Line, ": ", line.Command)})
	}
	panel.Status = "The options follow none of this test's RUN lines."
	if i := m.appliedLine(); i >= 0 {
		line := t.lines[i]
		panel.Line = strconv.Itoa(i)
		panel.Status = fmt.Sprintf("The triple and passes of the RUN line on line %d are applied.", line.Line) +
			when(line.MustFail, " It expects an error.") +
			when(len(line.Ignored) > 0, " Ignored: "+strings.Join(line.Ignored, " ")+".")
	}
	return panel
}

// ChooseRunLine applies one of LitTest.Lines. "None" brings back the module's own target and the default pipeline.
func (m *Model) ChooseRunLine(value string) {
	r := &m.state.Request
	part := r.Part
	var line playground.RunLine
	if i, err := strconv.Atoi(value); err == nil && i < len(m.test.lines) {
		line = m.test.lines[i]
	}
	line.Apply(r)
	if r.Part == "" {
		r.Part = part
	}
}

// ChoosePart compiles one of LitTest.Parts, by the first RUN line that reads it, and moves the cursor to it.
func (m *Model) ChoosePart(value string) {
	t, r := &m.test, &m.state.Request
	i := playground.FindPart(t.parts, value)
	if i < 0 {
		return
	}
	r.Part = value
	for _, line := range t.lines {
		var asked playground.Request
		line.Apply(&asked)
		if playground.FindPart(t.parts, asked.Part) == i {
			line.Apply(r)
			break
		}
	}
	m.GoTo(playground.Place{File: m.documents[0].Name, Line: t.parts[i].Line, Column: 1})
}

// KeepUnused keeps the calls and handles that nothing uses.
func (m *Model) KeepUnused() { m.SwitchPass(removeUnused, false) }
