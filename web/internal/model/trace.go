package model

import (
	"fmt"
	"strconv"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
)

// traceState follows one thread. The thread and the step are in the state, so that a link holds them.
type traceState struct {
	cell    *playground.Cell // whose writer the next run is to find
	clicked *playground.Cell // that led to the thread
	note    string           // why there is no trace

	trace    *playground.Trace
	listing  string // the DXIL that its lines are in
	waveSize int
	isPixel  bool

	// The values as they stand after a step.
	step   int
	inDXIL []LineValue
	inFile map[string][]LineValue
}

// Trace is the part of the Run view that steps through a thread.
type Trace struct {
	Thread  string // as it was typed or found
	IsPixel bool   // the thread is named by its pixel
	Note    string

	Step, Steps int // Steps is 0 if there is no trace
	Run, Runs   int // of the step's instruction
	Value       string
	Lane        int
	Active      playground.Lanes
	WaveSize    int

	Listing EditorContent // empty while the DXIL view shows it
}

// parseThread reads one to three numbers, and gives nil for anything else.
func parseThread(text string) *playground.Thread {
	var thread playground.Thread
	numbers := strings.Fields(strings.NewReplacer(",", " ", "(", " ", ")", " ").Replace(text))
	if len(numbers) == 0 || len(numbers) > len(thread) {
		return nil
	}
	for i, number := range numbers {
		id, err := strconv.ParseUint(number, 10, 32)
		if err != nil {
			return nil
		}
		thread[i] = uint32(id)
	}
	return &thread
}

func (t *traceState) forget() { *t = traceState{clicked: t.clicked} }

// SetThread traces a thread, given as in "3, 1, 0". An empty text ends the trace.
func (m *Model) SetThread(text string) {
	m.state.Thread = text
	m.state.Step = 0
	m.run.trace = traceState{}
	if parseThread(text) != nil {
		m.run.call = nil // the same thread may be spelled anew
		m.showPixelShader()
	}
}

// TraceWriter traces the last thread that wrote an element of a buffer.
func (m *Model) TraceWriter(buffer string, part, element int) {
	m.run.trace.cell = &playground.Cell{Buffer: buffer, Part: part, Element: element}
	m.showPixelShader()
}

// showPixelShader opens the tab that a draw's trace is in.
func (m *Model) showPixelShader() {
	if second := m.secondShader(); second != nil && second.drawStage() == "pixel" {
		m.show(second)
	} else if second != nil {
		m.show(m.documents[0])
	}
}

// acceptTrace takes a run's trace. If the run was to find the thread, that goes into the state, and no second run follows.
func (m *Model) acceptTrace(result playground.RunResult, listing string) {
	s := &m.run
	cell := s.trace.cell
	s.trace.forget()
	t := &s.trace
	t.trace, t.listing, t.waveSize = result.Trace, listing, result.WaveSize
	t.isPixel = s.form.Groups == ""
	if cell != nil {
		t.clicked = cell
		m.state.Step = 0
		m.state.Thread = ""
		if found := result.Trace; found != nil {
			m.state.Thread = fmt.Sprintf("%d, %d", found.Thread[0], found.Thread[1]) + when(!t.isPixel || found.Thread[2] != 0, fmt.Sprint(", ", found.Thread[2]))
		}
		s.call.TraceWriter = nil
		s.call.Trace = parseThread(m.state.Thread)
	}
	switch {
	case result.Trace != nil && result.Trace.Omitted > 0:
		t.note = "The trace holds the first " + Count(len(result.Trace.Steps), "step") + ", and not the " + Count(int(result.Trace.Omitted), "later one") + "."
	case result.Trace != nil || !result.Finished:
	case cell != nil:
		t.note = fmt.Sprintf("No thread wrote element %d of %s.", cell.Element, cell.Buffer)
	case s.call.Trace != nil:
		t.note = "No such thread ran."
	}
}

// markedIn returns the element of a picture to mark, or -1: the one that was clicked, or else that at the thread's ID.
func (t *traceState) markedIn(buffer string, picture *service.Picture, writable bool) int {
	switch {
	case t.trace == nil || picture == nil || !writable:
		return -1
	case t.clicked != nil && t.clicked.Buffer == buffer:
		return t.clicked.Element
	case t.clicked == nil && int(t.trace.Thread[0]) < picture.Width && int(t.trace.Thread[1]) < picture.Height:
		return int(t.trace.Thread[1])*picture.Width + int(t.trace.Thread[0])
	}
	return -1
}

func (t *traceState) steps() []playground.TraceStep {
	if t.trace == nil {
		return nil
	}
	return t.trace.Steps
}

// shownStep counts from 1, and is 0 if there is no trace.
func (m *Model) shownStep() int {
	last := len(m.run.trace.steps())
	if m.state.Step < 1 {
		return last
	}
	return min(m.state.Step, last)
}

// GoToStep shows the values after a step, or after the nearest that there is.
func (m *Model) GoToStep(step int) {
	steps := m.run.trace.steps()
	if len(steps) == 0 {
		return
	}
	step = max(step, 1)
	m.state.Step = when(step < len(steps), step)
	m.ShowFile(steps[m.shownStep()-1].File)
}

// Step goes forward by one instruction, or with -1 back.
func (m *Model) Step(direction int) { m.GoToStep(m.shownStep() + direction) }

// StepIteration goes to the next run of the step's instruction, or with -1 to the one before.
func (m *Model) StepIteration(direction int) {
	if step := m.shownStep(); step > 0 {
		m.stepToLine(m.run.trace.steps()[step-1].Line, direction)
	}
}

// StepToLine goes to the next run of a line of the DXIL or, if there is none, to its last.
func (m *Model) StepToLine(line int) {
	step := m.shownStep()
	if step > 0 && m.run.trace.steps()[step-1].Line != line && !m.stepToLine(line, 1) {
		m.stepToLine(line, -1)
	}
}

func (m *Model) stepToLine(line, direction int) (found bool) {
	steps := m.run.trace.steps()
	for step := m.shownStep() + direction; step >= 1 && step <= len(steps); step += direction {
		if steps[step-1].Line == line {
			m.GoToStep(step)
			return true
		}
	}
	return false
}

func (m *Model) trace() Trace {
	t := &m.run.trace
	shown := Trace{Thread: m.state.Thread, IsPixel: m.run.form.Groups == "", Note: t.note, Step: m.shownStep(), Steps: len(t.steps())}
	if m.state.Thread != "" && parseThread(m.state.Thread) == nil {
		shown.Note = "A thread is one to three whole numbers, such as 3, 1, 0."
	}
	if shown.Steps == 0 {
		return shown
	}
	current := t.steps()[shown.Step-1]
	for i := range t.steps() {
		if t.steps()[i].Line == current.Line {
			shown.Runs++
		}
		if i+1 == shown.Step {
			shown.Run = shown.Runs
		}
	}
	shown.Value, shown.Active = current.Value, current.Active
	shown.Lane, shown.WaveSize = t.trace.Lane, t.waveSize
	// During an edit the DXIL view is ahead of the trace, and soon has it again.
	if !m.Shows(DXILView) || m.dxil.Text != t.listing && !m.runIsDue() {
		shown.Listing = EditorContent{Text: t.listing, Values: t.inDXIL}
	}
	return shown
}
