package main

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	playground "github.com/dxplay/dxplay"
)

// parseTrace reads the value of -trace into the request: a thread as X,Y,Z, or the writer of BUFFER[ELEMENT].
func parseTrace(request *playground.RunRequest, text string) error {
	errSyntax := errors.New("expected a thread such as 3,0,0, or an element such as Out[3]")
	if buffer, index, ok := strings.Cut(text, "["); ok {
		element, err := strconv.Atoi(strings.TrimSuffix(index, "]"))
		if err != nil {
			return errSyntax
		}
		request.TraceWriter = &playground.Cell{Buffer: buffer, Element: element}
		return nil
	}
	var thread playground.Thread
	for axis, field := range strings.Split(text, ",") {
		n, err := strconv.ParseUint(strings.TrimSpace(field), 10, 32)
		if err != nil || axis >= len(thread) {
			return errSyntax
		}
		thread[axis] = uint32(n)
	}
	request.Trace = &thread
	return nil
}

// formatTrace prints a row for each step. A line between them tells when the active lanes change.
func formatTrace(request playground.RunRequest, result playground.RunResult) []byte {
	trace := result.Trace
	switch {
	case trace != nil:
	case !result.Finished:
		return nil
	case request.TraceWriter != nil:
		return fmt.Appendf(nil, "no thread writes %s[%d]\n", request.TraceWriter.Buffer, request.TraceWriter.Element)
	default:
		return fmt.Appendf(nil, "primitive %d does not shade pixel (%d, %d)\n", request.Trace[2], request.Trace[0], request.Trace[1])
	}
	var out bytes.Buffer
	t := trace.Thread
	fmt.Fprintf(&out, "thread (%d, %d, %d) is lane %d of a wave of %d\n", t[0], t[1], t[2], trace.Lane, result.WaveSize)
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "step\tinput\tDXIL\tinstruction")
	var active playground.Lanes
	for i, step := range trace.Steps {
		if step.Active != active {
			active = step.Active
			fmt.Fprintf(table, "\t\t\t; active lanes: %s\n", active)
		}
		input := "-"
		if step.InputLine > 0 {
			input = fmt.Sprintf("%s:%d", step.File, step.InputLine)
		}
		text := step.Text
		if step.Value != "" {
			text += "  => " + step.Value
		}
		fmt.Fprintf(table, "%d\t%s\t%d\t%s\n", i+1, input, step.Line, text)
	}
	_ = table.Flush() // a bytes.Buffer takes every write
	if trace.Omitted > 0 {
		fmt.Fprintf(&out, "and %d more steps: a trace holds the first %d\n", trace.Omitted, playground.MaxTraceSteps)
	}
	return out.Bytes()
}
