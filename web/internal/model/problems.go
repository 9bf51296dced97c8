package model

import (
	"slices"

	playground "github.com/dxplay/dxplay"
)

// Problems are diagnostics to list or to underline.
type Problems struct {
	List playground.Diagnostics
	// Revision changes with each reply. An edit may have erased an underline that the same List needs again.
	Revision int
}

// Problems returns the compile's diagnostics, and in the Run view those that the run adds.
func (m *Model) Problems() Problems {
	compile := when(!m.isEmpty(), m.compiled.latest.Diagnostics)
	all := slices.Clip(compile)
	if m.Shows(RunView) {
		for _, d := range m.run.diagnostics {
			isSame := func(c playground.Diagnostic) bool { return c.Message == d.Message && c.Place == d.Place }
			if !slices.ContainsFunc(compile, isSame) {
				all = append(all, d)
			}
		}
	}
	return Problems{all, m.replies}
}

// in keeps the problems that are on a line of one file.
func (p Problems) in(file string) Problems {
	p.List = dropping(p.List, func(d playground.Diagnostic) bool { return d.File != file || d.Line == 0 })
	return p
}

// GoTo moves the cursor to a place in an input or in the pipeline file.
func (m *Model) GoTo(place playground.Place) {
	if d := m.documentNamed(place.File); d != nil {
		m.show(d)
		m.jump.to(place)
	} else if place.File == pipelineName {
		m.showPipeline = true
		m.run.jump.to(place)
	}
}

func isError(d playground.Diagnostic) bool { return d.Severity == playground.Error }
