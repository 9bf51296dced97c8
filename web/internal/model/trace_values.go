package model

import (
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// This file puts a traced thread's values beside the lines of the DXIL and of the input.

// mostValuesOnLine is how many instructions' values are shown beside one line of the input.
const mostValuesOnLine = 8

// A LineValue is what a traced thread last computed on a line.
type LineValue struct {
	Line    int
	Text    string
	Runs    int  // of the line, so far
	Current bool // it has the step that is shown
}

// settleValues works out what stands beside each line, when the step or the trace has changed.
func (m *Model) settleValues() {
	t, step := &m.run.trace, m.shownStep()
	if step == t.step {
		return
	}
	t.step = step
	t.inDXIL = nil
	t.inFile = map[string][]LineValue{}
	if step == 0 {
		return
	}
	current := t.steps()[step-1]
	lines := strings.Split(t.listing, "\n")
	latest := make([]*playground.TraceStep, len(lines)+1) // by line
	runs := make([]int, len(latest))
	for i, s := range t.steps()[:step] {
		if s.Line > 0 && s.Line < len(latest) {
			latest[s.Line] = &t.steps()[i]
			runs[s.Line]++
		}
	}
	var sourced []*playground.TraceStep
	for line, s := range latest {
		if s != nil {
			t.inDXIL = append(t.inDXIL, LineValue{line, s.Value, runs[line], line == current.Line})
		}
		if s != nil && s.InputLine > 0 {
			sourced = append(sourced, s)
		}
	}

	// One line of the input may have become several instructions, such as one for each component of a vector.
	slices.SortStableFunc(sourced, func(a, b *playground.TraceStep) int { return a.InputLine - b.InputLine })
	for len(sourced) > 0 {
		first, count := sourced[0], 1
		for count < len(sourced) && sourced[count].InputLine == first.InputLine && sourced[count].File == first.File {
			count++
		}
		sortComponents(sourced[:count], lines)
		isCurrent := first.InputLine == current.InputLine && first.File == current.File
		t.inFile[first.File] = append(t.inFile[first.File], LineValue{first.InputLine, joinValues(sourced[:count]), runs[first.Line], isCurrent})
		sourced = sourced[count:]
	}
}

// sortComponents puts each run of extractvalue instructions on one aggregate in the order of its components,
// which need not be that of the code.
func sortComponents(steps []*playground.TraceStep, lines []string) {
	extracted := func(s *playground.TraceStep) (aggregate, index string) {
		_, operands, _ := strings.Cut(lines[s.Line-1], " = extractvalue ")
		aggregate, index, _ = strings.Cut(operands, ", ")
		return aggregate, index
	}
	for start := 0; start < len(steps); {
		aggregate, _ := extracted(steps[start])
		end := start + 1
		for ; aggregate != "" && end < len(steps); end++ {
			if next, _ := extracted(steps[end]); next != aggregate {
				break
			}
		}
		slices.SortStableFunc(steps[start:end], func(a, b *playground.TraceStep) int {
			_, first := extracted(a)
			_, second := extracted(b)
			return strings.Compare(first, second) // an index is one digit
		})
		start = end
	}
}

// joinValues lists the results of one line's instructions. It leaves out the steps on the way to them where it can
// tell those: a loaded row or a handle that is followed by numbers, or by the same handle.
func joinValues(steps []*playground.TraceStep) string {
	var values []string
	for _, s := range steps {
		if s.Value == "" {
			continue
		}
		if last := len(values) - 1; last >= 0 && (strings.HasPrefix(values[last], "{") || isHandle(values[last])) {
			values = values[:last]
		}
		values = append(values, s.Value)
	}
	if len(values) > mostValuesOnLine {
		values = append([]string{"…"}, values[len(values)-mostValuesOnLine:]...)
	}
	return strings.Join(values, ", ")
}

// isHandle tells a value such as "Out (u0)" from a number such as "-1 (0xFFFFFFFF)".
func isHandle(value string) bool {
	return strings.HasSuffix(value, ")") && !strings.Contains(value, "(0x")
}

// sourceValues returns what stands beside the lines in the editor.
func (m *Model) sourceValues() []LineValue {
	return when(m.Shows(RunView), m.run.trace.inFile[m.open.Name])
}

// dxilValues returns what stands beside the lines in the DXIL view, if that shows the traced shader.
func (m *Model) dxilValues() []LineValue {
	return when(m.Shows(RunView) && m.dxil.Text == m.run.trace.listing, m.run.trace.inDXIL)
}
