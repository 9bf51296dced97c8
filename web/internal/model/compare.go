package model

import (
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
)

// compareState compares the state's baseline, which is A, with the shader in the editor, which is B.
// The compiler makes a file of each, and the runner's program compares those.
type compareState struct {
	sides      [2]comparedSide
	comparison question[playground.CompareRequest, playground.Comparison]
	result     playground.Comparison
	section    string // the user's choice
}

type comparedSide struct {
	question[playground.Request, service.ToCompare]
	service.ToCompare
}

func (s *compareState) busy() bool {
	return s.comparison.pending || s.sides[0].pending || s.sides[1].pending
}

// Compare is what the Compare view shows.
type Compare struct {
	HasBaseline bool
	A, B        string // each as its files and flags
	Outcome     Status
	Sections    []playground.Section
	Section     int // an index of Sections, if there are any
	MadeUpData  bool
}

// Compare returns the Compare view's content.
func (m *Model) Compare() Compare {
	s := &m.compare
	if m.state.Baseline == nil {
		return Compare{}
	}
	b := m.request()
	a := m.state.BaselineFor(b)
	c := Compare{
		HasBaseline: true, A: arguments(&a), B: arguments(&b),
		Outcome: s.outcome(), Sections: s.result.Sections, MadeUpData: s.result.Run.Differs && s.result.Run.Pipeline != "",
	}
	c.Section = slices.IndexFunc(c.Sections, func(section playground.Section) bool { return section.Name == s.section })
	if c.Section < 0 {
		c.Section = max(0, slices.IndexFunc(c.Sections, func(section playground.Section) bool { return !section.Same() }))
	}
	return c
}

// arguments spells a request's files and options as the command line does.
func arguments(r *playground.Request) string {
	return strings.TrimSuffix(strings.TrimPrefix(playground.Command(r), "dxplay llc "), " -filetype=obj")
}

func (s *compareState) outcome() Status {
	failure := func(what string, said playground.Diagnostics) Status {
		line, _, _ := strings.Cut(find(said, isError).String(), "\n")
		return Status{what + line, "error"}
	}
	c := &s.result
	switch {
	case s.sides[0].Diagnostics.Failed():
		return failure("A did not compile: ", s.sides[0].Diagnostics)
	case s.sides[1].Diagnostics.Failed():
		return failure("B did not compile: ", s.sides[1].Diagnostics)
	case c.Diagnostics.Failed():
		return failure("They could not be compared: ", c.Diagnostics)
	case len(c.Sections) == 0:
		return Status{"Comparing…", "faint"}
	case c.Same():
		return Status{"They are the same. " + c.Run.Outcome, "good"}
	case c.Run.Differs:
		return Status{c.Run.Outcome, "error"}
	default:
		return Status{c.Run.Outcome, "faint"}
	}
}

func (m *Model) settleCompare() {
	s := &m.compare
	if !m.Shows(CompareView) || m.state.Baseline == nil {
		return
	}
	b := m.request()
	a := m.state.BaselineFor(b)
	a.PluginFiles, a.NeededPlugins = b.PluginFiles, b.NeededPlugins
	m.compileSide(&s.sides[0], "compile A", a)
	m.compileSide(&s.sides[1], "compile B", b)
	if s.sides[0].pending || s.sides[1].pending {
		return
	}
	if s.sides[0].Diagnostics.Failed() || s.sides[1].Diagnostics.Failed() {
		s.comparison.forget()
		s.result = playground.Comparison{}
		return
	}
	request := playground.CompareRequest{
		A:        playground.Request{Files: []playground.File{s.sides[0].File}},
		B:        playground.Request{Files: []playground.File{s.sides[1].File}},
		Pipeline: playground.File{Name: pipelineName, Data: when(m.state.Pipeline != "", []byte(m.state.Pipeline))},
		Settings: m.state.Settings,
		WaveSize: m.state.WaveSize,
	}
	s.comparison.ask(m.comparer, "compare", service.Compare, request, func(c playground.Comparison, err error) {
		diagnose(&c.Diagnostics, err)
		s.result = c
	})
}

func (m *Model) compileSide(side *comparedSide, topic string, request playground.Request) {
	side.ask(m.compiler, topic, service.CompileToCompare, request, func(reply service.ToCompare, err error) {
		diagnose(&reply.Diagnostics, err)
		side.ToCompare = reply
	})
}

// setBaseline starts another comparison, or with nil ends it.
func (m *Model) setBaseline(a *playground.Request) {
	m.state.Baseline = a
	m.compare = compareState{}
}

// KeepShader makes a copy of the files and options shader A. The editor can then take another.
func (m *Model) KeepShader() { m.setBaseline(new(m.forShader(m.snapshot().Request, m.shader()))) }

// KeepOptions makes A whatever is in the editor, under the options as they are now.
func (m *Model) KeepOptions() { m.setBaseline(new(m.Options())) }

// openBaseline makes A a shader and its libraries, under the options as they are now.
func (m *Model) openBaseline(files []playground.File) {
	a := m.Options()
	a.Files = files
	m.setBaseline(&a)
}

// EndComparison forgets shader A.
func (m *Model) EndComparison() { m.setBaseline(nil) }

// SwapSides puts A in the editor, and keeps what was there as A.
func (m *Model) SwapSides() {
	a, b := *m.state.Baseline, m.snapshot().Request
	if len(a.Files) == 0 {
		b = m.Options()
	} else {
		m.documents = nil
		for i, file := range slices.Concat(a.Files, a.Overrides) {
			m.addDocument(file, i >= len(a.Files))
		}
		m.show(m.documents[0])
		m.showsOutput = false
	}
	a.Files, a.Overrides = nil, nil
	m.state.Request = a
	m.setBaseline(&b)
}

// ChooseSection shows the differences in one aspect.
func (m *Model) ChooseSection(name string) { m.compare.section = name }

// UseComparedData makes the made-up data on which the shaders differ the data of the Run view, and opens that.
func (m *Model) UseComparedData() {
	if data := m.compare.result.Run.Pipeline; data != "" {
		m.EditPipeline(data)
		m.OpenView(RunView)
	}
}
