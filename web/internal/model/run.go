package model

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
)

const pipelineName = "pipeline.yaml"

// runState runs the compiled container on the state's pipeline file, or on one that the runner makes up.
type runState struct {
	request *playground.RunRequest // the last one sent; nil makes the next Settle run again
	running bool
	result  service.Ran
	madeUp  string // the pipeline file, while the state has none
	blank   bool   // the user has emptied the pipeline file's editor
	rows    int
	jump    Jump
}

// Run is what the Run view shows.
type Run struct {
	Running  bool
	Outcome  Status
	Result   service.Ran
	Rows     int // at most this many of each buffer's table
	WaveSize int

	HasContainer bool
	Empty        string // why not

	Pipeline     string
	OwnPipeline  bool // it is not made up
	ShowPipeline bool
	Problems     Problems // in the pipeline file
	Jump         Jump
}

// Run returns the Run view's content.
func (m *Model) Run() Run {
	s := &m.run
	return Run{
		Running: s.running, Outcome: s.outcome(), Result: s.result, Rows: s.rowsShown(), WaveSize: cmp.Or(m.state.WaveSize, 32),
		HasContainer: m.compiled.shown.Container != nil, Empty: m.noContainer(),
		Pipeline: when(!s.blank, m.pipelineFile()), OwnPipeline: m.state.Pipeline != "", ShowPipeline: m.showPipeline,
		Problems: Problems{s.result.Diagnostics, m.replies}.in(pipelineName), Jump: s.jump,
	}
}

func (m *Model) pipelineFile() string { return cmp.Or(m.state.Pipeline, m.run.madeUp) }

func (s *runState) rowsShown() int { return max(s.rows, 32) }

func (s *runState) outcome() Status {
	r := &s.result
	failed := slices.ContainsFunc(r.Checks, func(c offload.Check) bool { return !c.Passed })
	ran := "Ran " + Count(int(r.Steps), "instruction") + "."
	switch {
	case s.running:
		return Status{"Running…", "faint"}
	case r.Finished && failed:
		return Status{ran + " Some values are not those expected.", "error"}
	case r.Finished && len(r.Checks) > 0:
		return Status{ran + " Every value is as expected.", "good"}
	case r.Finished:
		return Status{ran, "faint"}
	case r.Diagnostics.Failed():
		return Status{"The run stopped. The list of problems says why.", "error"}
	}
	return Status{"Not run.", "faint"}
}

// settleRun gives the runner the container that the page already has, so changing a run's data compiles nothing.
func (m *Model) settleRun() {
	s, latest := &m.run, &m.compiled.latest
	switch {
	case !m.Shows(RunView):
		s.request = nil
		return
	case m.compiled.pending():
		return
	case latest.Container == nil:
		m.CancelRun()
		s.request = nil
		return
	}
	request := &playground.RunRequest{
		Request:  playground.Request{Files: []playground.File{{Name: m.documents[0].Name, Data: latest.Container}}},
		Origins:  latest.Origins,
		Pipeline: playground.File{Name: pipelineName, Data: when(m.state.Pipeline != "", []byte(m.state.Pipeline))},
		WaveSize: m.state.WaveSize,
	}
	if reflect.DeepEqual(request, s.request) {
		return
	}
	s.request = request
	s.running = true
	worker.Call(m.runner, "run", service.Run, *request, m.acceptRun)
}

func (m *Model) acceptRun(ran service.Ran, err error) {
	s := &m.run
	if err != nil {
		ran.Form = s.result.Form
		ran.Diagnostics = when(!errors.Is(err, worker.ErrCancelled), diagnose(err))
	}
	m.replies++
	s.running = m.runner.Busy()
	s.result = ran
	if m.state.Pipeline == "" && ran.Pipeline != "" && ran.Pipeline != s.madeUp {
		s.madeUp = ran.Pipeline
		s.blank = false
	}
}

// RunAgain runs the shader though nothing has changed.
func (m *Model) RunAgain() { m.run.request = nil }

// CancelRun ends the run, whether it is running or waiting.
func (m *Model) CancelRun() {
	if m.run.running {
		m.runner.Cancel()
		m.run.running = false
	}
}

// SetWaveSize sets the number of lanes in a wave.
func (m *Model) SetWaveSize(size int) { m.state.WaveSize = size }

// ShowMoreRows makes the buffers' tables four times as long.
func (m *Model) ShowMoreRows() { m.run.rows = 4 * m.run.rowsShown() }

// ShowPipeline says whether the pipeline file's editor is open.
func (m *Model) ShowPipeline(show bool) { m.showPipeline = show }

// EditPipeline takes the text of the pipeline file's editor.
func (m *Model) EditPipeline(text string) {
	m.state.Pipeline = text
	m.run.blank = text == ""
}

// SetPipeline replaces the run's data. With none, the runner makes some up.
func (m *Model) SetPipeline(text string) {
	m.EditPipeline(text)
	m.run.madeUp = ""
	m.RunAgain()
}

func (m *Model) openPipeline(file playground.File) {
	load := m.loads
	worker.Call(m.compiler, "", service.Open, file, func(opened service.Opened, _ error) {
		if load != m.loads {
			return
		}
		if opened.Text == "" || opened.Binary {
			m.notice = file.Name + " is empty, or is not text."
			return
		}
		m.OpenView(RunView)
		if earlier := m.state.Pipeline; earlier != "" && earlier != opened.Text {
			m.offerUndo("Replaced the run data with "+file.Name+".", func() { m.SetPipeline(earlier) })
		}
		m.SetPipeline(opened.Text)
	})
}

// SetGroups sets the number of groups to dispatch, as in "2, 1, 1".
func (m *Model) SetGroups(counts string) { m.editForm(offload.GroupsField, "", counts) }

// SetData sets a buffer's values before the run.
func (m *Model) SetData(buffer, values string) { m.editForm(offload.DataField, buffer, values) }

// SetExpected sets the values that a buffer should have after the run.
func (m *Model) SetExpected(buffer, values string) { m.editForm(offload.ExpectedField, buffer, values) }

// editForm has the runner change the pipeline file, since only that program can read YAML.
func (m *Model) editForm(field offload.Field, buffer, values string) {
	m.CancelRun()
	load := m.loads
	edit := offload.Edit{Pipeline: m.pipelineFile(), Field: field, Buffer: buffer, Values: values}
	worker.Call(m.runner, "", service.EditForm, edit, func(reply service.Text, err error) {
		switch {
		case load != m.loads:
		case err == nil && reply.Error == "":
			m.SetPipeline(reply.Text)
		default:
			m.notice = "The pipeline file was not changed: " + cmp.Or(reply.Error, fmt.Sprint(err)) + "."
		}
	})
}
