package model

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
)

// This file starts runs and takes their results. run_shaders.go gets the containers, run_data.go has what the user
// sets, run_buffers.go lays out the buffers, and trace.go follows one thread.

// runPatience is short, so that a picture follows the typing. The runner starts again quickly.
const runPatience = 300 * time.Millisecond

// runState is what the Run view keeps.
type runState struct {
	shaders runShaders
	data    runData
	trace   traceState

	call       *service.RunCall // the last one sent; nil makes the next Settle run again
	calls      int              // counts them, to tell a late reply
	running    bool
	percent    int
	onlyTraces bool // it draws what is there already

	// These stay on show until others take their place, so that no field or picture vanishes during an edit.
	form     offload.Form
	result   playground.RunResult // of the last run that finished
	pictures []service.Picture
	rows     map[string]int // shown of each buffer, once the user has asked for more

	finished    *service.RunCall // that result is for; nil once it is out of date
	waveSize    int              // that the last call was run with, or 0
	whyNot      Status           // the last call did not finish
	diagnostics playground.Diagnostics
	jump        Jump
}

// Run is what the Run view shows.
type Run struct {
	Running   bool
	Outcome   Status
	OutOfDate bool // the values and pictures are those of an earlier run

	Groups      *Field // nil for a draw
	WaveSize    int
	OwnWaveSize bool // the shader states it
	Buffers     []Buffer
	Changed     bool // a field is set, or a texture
	Trace       Trace

	Pipeline     EditorContent
	OwnPipeline  bool // it is not made up
	ShowPipeline bool
}

// Run returns the Run view's content.
func (m *Model) Run() Run {
	s := &m.run
	r := Run{
		Running: s.running, Outcome: m.runOutcome(), OutOfDate: s.finished == nil && !s.running,
		WaveSize: cmp.Or(m.state.WaveSize, defaultWaveSize), Buffers: m.buffers(), Trace: m.trace(),
		Changed:     len(m.state.Settings)+len(m.state.Textures) > 0,
		OwnPipeline: m.hasOwnPipeline(), ShowPipeline: m.showPipeline,
		Pipeline: EditorContent{Text: m.pipelineFile(), Problems: Problems{s.diagnostics, m.replies}.in(pipelineName), Jump: s.jump},
	}
	if s.form.Groups != "" {
		r.Groups = m.field(offload.Setting{Field: offload.GroupsField, Values: s.form.Groups}, s.form.Groups)
	}
	if s.waveSize != 0 && s.waveSize != r.WaveSize {
		r.WaveSize = s.waveSize
		r.OwnWaveSize = true
	}
	return r
}

const defaultWaveSize = 32

func (m *Model) runOutcome() Status {
	s, r := &m.run, &m.run.result
	switch {
	case s.running && s.percent > 0:
		return Status{fmt.Sprintf("Running… %d%%", s.percent), "faint"}
	case m.runIsDue():
		return Status{"Running…", "faint"}
	case s.finished == nil:
		return s.whyNot
	}
	status := Status{"Ran " + Count(int(r.Steps), "instruction") + ".", "faint"}
	if slices.ContainsFunc(r.Checks, func(c offload.Check) bool { return !c.Passed }) {
		status = Status{status.Text + " Some values are not those expected.", "error"}
	} else if len(r.Checks) > 0 {
		status = Status{status.Text + " Every expected value is there.", "good"}
	}
	dropped := 0
	for _, b := range r.Buffers {
		dropped += int(b.DroppedStores)
	}
	if dropped > 0 {
		status.Text += " " + Count(dropped, "store") + " fell outside a buffer."
		status.Class = cmp.Or(when(status.Class == "error", "error"), "warning")
	}
	return status
}

// runIsDue reports whether a run, or a compile that it waits for, is under way.
func (m *Model) runIsDue() bool {
	return m.run.running || m.compiled.pending() || m.run.shaders.pending()
}

// settleRun gives the runner containers that the page already has, so changing a run's data compiles nothing.
func (m *Model) settleRun() {
	defer m.settleValues()
	s := &m.run
	if !m.Shows(RunView) || m.compiled.pending() {
		return
	}
	shaders := m.settleRunShaders()
	if s.shaders.pending() {
		return
	}
	for _, shader := range shaders {
		if shader.Container == nil {
			m.stopRun(Status{"Not run. " + whyNoContainer(&shader.Result), "error"}, s.shaders.diagnostics())
			s.call = nil
			return
		}
	}
	m.settleRunData(shaders)
	call := m.runCall(shaders)
	if reflect.DeepEqual(call, s.call) {
		return
	}
	s.call = call
	s.calls++
	s.running = true
	s.percent = 0
	s.waveSize = 0
	s.trace.note = ""
	load, serial := m.loads, s.calls
	s.onlyTraces = s.finished != nil && reflect.DeepEqual(untraced(*call), untraced(*s.finished))
	if !s.onlyTraces {
		s.finished = nil
	}
	onPart := func(part service.Ran) {
		if load == m.loads && serial == s.calls {
			s.acceptPart(part)
		}
	}
	worker.CallInParts(m.runner, "run", service.Run, *call, onPart, func(ran service.Ran, err error) {
		if load == m.loads && serial == s.calls {
			m.acceptRun(ran, err, shaders[len(shaders)-1].Text)
		}
	})
}

// runCall takes a compute or a pixel shader, or a vertex and a pixel shader.
func (m *Model) runCall(shaders []*runShader) *service.RunCall {
	call := &service.RunCall{PNGs: m.state.Textures}
	call.Settings = m.state.Settings
	call.Files = []playground.File{{Name: shaders[0].name, Data: shaders[0].Container}}
	call.Origins = shaders[0].Origins
	if len(shaders) == 2 {
		call.Pixel.Files = []playground.File{{Name: shaders[1].name, Data: shaders[1].Container}}
		call.PixelOrigins = shaders[1].Origins
	}
	call.Pipeline = playground.File{Name: pipelineName, Data: when(m.hasOwnPipeline(), []byte(m.state.Pipeline))}
	call.WaveSize = m.state.WaveSize
	call.TraceWriter = m.run.trace.cell
	call.Trace = when(call.TraceWriter == nil, parseThread(m.state.Thread))
	return call
}

// untraced is a call without its thread, to tell whether two calls compute the same values.
func untraced(call service.RunCall) service.RunCall {
	call.Trace, call.TraceWriter = nil, nil
	return call
}

// acceptPart takes the form or the progress of a run that has not ended.
func (s *runState) acceptPart(part service.Ran) {
	s.acceptForm(part.Form)
	s.percent = part.Percent
	if s.onlyTraces || len(part.Pictures) == 0 {
		return
	}
	// A part has only the pictures that are being drawn.
	others := dropping(s.pictures, func(p service.Picture) bool { return pictureOf(part.Pictures, p.Buffer) != nil })
	s.pictures = append(others, part.Pictures...)
}

// acceptForm keeps the old fields while the pipeline file is at fault.
func (s *runState) acceptForm(form *offload.Form) {
	switch {
	case form == nil:
	case form.Groups == "" && form.Buffers == nil:
		s.form.Pipeline = form.Pipeline
		s.form.Fault = ""
	default:
		s.form = *form
	}
}

// acceptRun takes the last reply to the last call. listing is the DXIL that a trace's lines are in.
func (m *Model) acceptRun(ran service.Ran, err error, listing string) {
	s := &m.run
	m.replies++
	s.running = false
	s.finished = nil
	s.waveSize = ran.WaveSize
	s.diagnostics = slices.Concat(s.shaders.diagnostics(), ran.Diagnostics)
	s.acceptForm(ran.Form)
	m.acceptTrace(ran.RunResult, listing)
	switch {
	case err != nil:
		diagnose(&s.diagnostics, err)
		s.whyNot = Status{"The run stopped: " + err.Error() + ".", "error"}
	case ran.Finished:
		s.finished = s.call
		s.result = ran.RunResult
		s.pictures = ran.Pictures
	case ran.Form != nil && ran.Form.Fault != "":
		s.whyNot = Status{"Not run. " + fieldLabel(ran.Form.Faulty) + ": " + ran.Form.Fault + ".", "error"}
	default:
		s.whyNot = Status{"The run stopped: " + whyStopped(ran.Diagnostics) + ".", "error"}
	}
	if ran.Form == nil && err == nil {
		s.form = offload.Form{} // this shader cannot be run at all
	}
}

// whyStopped gives the message of the first error.
func whyStopped(diagnostics playground.Diagnostics) string {
	return cmp.Or(strings.TrimSuffix(find(diagnostics, isError).Message, "."), "the list of problems says why")
}

// stopRun ends the run, whether it is running or waiting, and leaves what is on show as out of date.
func (m *Model) stopRun(why Status, diagnostics playground.Diagnostics) {
	s := &m.run
	s.calls++
	if s.running {
		m.runner.Cancel()
	}
	s.running = false
	s.finished = nil
	s.whyNot = why
	s.diagnostics = diagnostics
	s.trace.forget()
}

// RunAgain runs the shader though nothing has changed.
func (m *Model) RunAgain() {
	m.run.call = nil
	m.run.finished = nil
}

// CancelRun ends the run. It then asks for the form alone, which the runner may not have sent yet.
func (m *Model) CancelRun() {
	s := &m.run
	if !s.running || s.call == nil {
		return
	}
	m.stopRun(Status{"Not run: it was cancelled.", "faint"}, nil)
	s.call.TraceWriter = nil
	s.call.Trace = parseThread(m.state.Thread)
	call := *s.call
	call.FormOnly = true
	load, serial := m.loads, s.calls
	worker.Call(m.runner, "run", service.Run, call, func(ran service.Ran, _ error) {
		if load == m.loads && serial == s.calls {
			s.acceptForm(ran.Form)
		}
	})
}

// SetWaveSize sets the number of lanes in a wave.
func (m *Model) SetWaveSize(size int) { m.state.WaveSize = size }
