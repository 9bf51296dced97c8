package model

import (
	"slices"
	"time"

	playground "github.com/dxplay/dxplay"
)

// A Status is an outcome in a few words, and the class for their colour in the style sheets.
type Status struct{ Text, Class string }

// compileStatus sums up what a compile built.
func compileStatus(result *playground.Result) Status {
	switch {
	case result.Valid:
		return Status{"Valid container", "good"}
	case result.Container != nil:
		return Status{"The container is not valid", "error"}
	case result.Diagnostics.Failed():
		return Status{"Did not compile", "error"}
	case result.Proposal != nil:
		return Status{"No container until the semantics are accepted", "warning"}
	}
	return Status{"Stopped before the container", "warning"}
}

// statusLine gives the verdict on what the user has, and the facts that follow it.
// That is the shader's own file while it is a container, and otherwise what the compile built.
func statusLine(result *playground.Result, shader string) (verdict Status, facts []string) {
	built, size := result.Container != nil, Count(len(result.Container), "byte")
	i := slices.IndexFunc(result.Opened, func(v playground.Verdict) bool { return v.File == shader })
	if i < 0 {
		return compileStatus(result), when(built, []string{size})
	}
	opened, rebuilt := result.Opened[i], "Not rebuilt"
	if built {
		rebuilt = "Rebuilt container: " + when(!result.Valid, "not ") + "valid, " + size
	}
	facts = []string{Count(opened.Size, "byte"), "Digest " + opened.Digest, rebuilt}
	if opened.Valid {
		return Status{"The opened file is valid", "good"}, facts
	}
	return Status{"The opened file is not valid", "error"}, facts
}

// builtVerdict describes what a compile built in the terms of an opened file. It is nil if there is no summary.
func builtVerdict(result *playground.Result) *playground.Verdict {
	if result.Summary == nil {
		return nil
	}
	return &playground.Verdict{Size: len(result.Container), Digest: result.Summary.Digest, Valid: result.Valid, Summary: result.Summary}
}

// whyNoContainer explains a result that has none.
func whyNoContainer(result *playground.Result) string {
	switch {
	case result.Diagnostics.Failed():
		return "There is no container, because the input did not compile."
	case result.Container != nil && result.Summary == nil:
		return "The container holds only a root signature, and no shader."
	case result.Proposal != nil:
		return "There is no container until you accept or correct the proposed semantics."
	}
	return "There is no container, because the pipeline stops before dxil-embed. Passes can reset it."
}

// StatusBar is what the status bar shows.
type StatusBar struct {
	Verdict Status
	Facts   []string
	Time    time.Duration // of the last compile
	Flash   string
}

// StatusBar sums up the last compile.
func (m *Model) StatusBar() StatusBar {
	if !m.HasResult() {
		return StatusBar{Verdict: Status{Text: "Compiling…"}, Flash: m.flashed}
	}
	if m.isEmpty() {
		return StatusBar{Verdict: Status{Text: "Nothing to compile yet"}, Flash: m.flashed}
	}
	latest := &m.compiled.latest
	verdict, facts := statusLine(&latest.Result, m.shader().Name)
	return StatusBar{verdict, facts, latest.Time, m.flashed}
}
