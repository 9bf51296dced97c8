package model

import playground "github.com/dxplay/dxplay"

// A Subject is the choice, in Hex and Summary, between a file as it was opened and what the page built.
type Subject struct {
	OutputName  string // "" if no file was opened, so that there is no choice
	ShowsOutput bool
}

func (m *Model) subject() Subject {
	return Subject{when(m.open.binary != nil, m.outputName()), m.showsOutput}
}

func (m *Model) outputName() string {
	if m.rebuilds() {
		return "Rebuilt container"
	}
	return "Compiled output"
}

// showsOpened reports whether Hex and Summary are about the file in the editor, as it was opened.
func (m *Model) showsOpened() bool { return m.open.binary != nil && !m.showsOutput }

// ShowOutput chooses the subject of Hex and Summary.
func (m *Model) ShowOutput(show bool) { m.showsOutput = show }

// Summary is what the Summary view shows.
type Summary struct {
	Subject Subject
	Title   string
	Verdict *playground.Verdict
	Empty   string // why Verdict is nil
}

// Summary returns the Summary view's content.
func (m *Model) Summary() Summary {
	s := Summary{Title: "Shader", Verdict: builtVerdict(&m.compiled.shown), Empty: m.noContainer()}
	// Opened bitcode has no verdict, so Summary offers no choice for it.
	hasChoice := m.open.verdict != nil
	s.Subject = when(hasChoice, m.subject())
	if hasChoice && m.showsOpened() {
		s.Title = "Opened file"
		s.Verdict = m.open.verdict
	} else if hasChoice || m.rebuilds() {
		s.Title = m.outputName()
	}
	return s
}
