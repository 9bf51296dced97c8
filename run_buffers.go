package playground

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/offload"
)

// This file turns a pipeline's buffers into plain data, during a run and after it.

// progressReporter returns what the interpreter calls to tell the request of its progress, or nil.
func (e *execution) progressReporter(pipeline *offload.Pipeline) func(done, total int) {
	if e.request.Progress == nil {
		return nil
	}
	return func(done, total int) {
		progress := RunProgress{Done: done, Total: total, Pipeline: e.result.Pipeline}
		for _, b := range pipeline.Buffers {
			progress.Buffers = append(progress.Buffers, describeBuffer(b))
		}
		e.request.Progress(progress)
	}
}

// finish checks the buffers of a run that has ended, and puts them into the result.
func (e *execution) finish(pipeline *offload.Pipeline, ran offload.Stats) {
	e.result.Finished = true
	e.result.Steps = ran.Steps
	e.result.Targets = pipeline.Targets()
	e.result.Checks = pipeline.Check()
	failed := map[string]bool{}
	for _, check := range e.result.Checks {
		if !check.Passed {
			failed[check.Actual] = true
			e.report(Error, e.shaders[0], check.Fault)
		}
	}
	droppedStores := map[string]int64{}
	for _, dropped := range ran.Dropped {
		droppedStores[dropped.Resource.Name] += dropped.Count
	}
	var failing, others []RunBuffer
	for _, b := range pipeline.Buffers {
		b = e.asChosen(b)
		table := describeBuffer(b)
		if !e.request.OmitValues {
			table = tabulate(b, min(MaxRunValues, maxListedValues/len(pipeline.Buffers)))
		}
		table.Failed = failed[b.Name]
		table.DroppedStores = droppedStores[b.Name]
		if table.Failed {
			failing = append(failing, table)
		} else {
			others = append(others, table)
		}
	}
	e.result.Buffers = slices.Concat(failing, others)
}

// describeBuffer gives a buffer's shape and its bytes, but no Values.
func describeBuffer(b *offload.Buffer) RunBuffer {
	table := RunBuffer{
		Name: b.Name, Format: b.Format.Name, Stride: b.Stride, Channels: b.Channels, Writable: b.Writable,
		Columns: max(1, b.ElementSize()/b.Format.Size), Len: len(b.Parts[0]) / b.Format.Size,
	}
	size := b.Size()
	table.Width, table.Height, table.Depth = size[0], size[1], size[2]
	for i, data := range b.Parts {
		part := RunPart{Bytes: data}
		if b.Counters != nil {
			part.Counter = &b.Counters[i]
		}
		table.Parts = append(table.Parts, part)
	}
	return table
}

// tabulate is describeBuffer with the first values, at most so many, as text.
func tabulate(b *offload.Buffer, most int) RunBuffer {
	table := describeBuffer(b)
	for i, data := range b.Parts {
		values := make([]string, min(table.Len, most/len(b.Parts)))
		for j := range values {
			values[j] = b.Format.Value(data, j)
		}
		table.Parts[i].Values = values
	}
	return table
}
