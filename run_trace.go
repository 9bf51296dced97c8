package playground

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/offload"
)

// MaxTraceSteps is how many steps a Trace holds.
const MaxTraceSteps = offload.MaxTraceSteps

// A Thread is the SV_DispatchThreadID of a compute thread. In a draw it is a pixel's x and y, and the number of the
// primitive that covers it, counted from 0 through all instances. Vertices cannot be traced.
type Thread [3]uint32

// A Cell is one element, structure or texel of a buffer.
type Cell struct {
	Buffer  string
	Part    int // 0 unless the buffer has an ArraySize
	Element int // a texture's texels count row by row
}

// A Trace is what one thread did: each instruction of the DXIL that it ran, in order.
type Trace struct {
	Thread  Thread
	Lane    int // in its wave
	Steps   []TraceStep
	Omitted int64 // steps after the first MaxTraceSteps
}

// A TraceStep is one instruction that a thread ran. Lines count from 1, and are 0 where unknown.
type TraceStep struct {
	Line int    // of Result.Text if the request has Origins, and else of the container's disassembly
	Text string // the instruction, as it stands on that line

	File      string // the input that it came from; empty if that is the container itself
	InputLine int

	// Value is the instruction's result, or what a store wrote, spelled by its type: 7, -1 (0xFFFFFFFF), 0.25, true,
	// {1.0, 2.0}, undef (0xCDCDCDCD). It is empty for a branch.
	Value  string
	Active Lanes // those of the thread's wave that ran the instruction together
}

// Lanes is a set of a wave's lanes, with the bits of WaveActiveBallot.
type Lanes [4]uint32

// Has reports whether a lane is in the set.
func (l Lanes) Has(lane int) bool {
	return lane >= 0 && lane < 32*len(l) && l[lane/32]>>(lane%32)&1 != 0
}

// String lists the lanes as in "0-7, 12".
func (l Lanes) String() string {
	var runs []string
	for lane := 0; lane < 32*len(l); lane++ {
		if !l.Has(lane) {
			continue
		}
		run := strconv.Itoa(lane)
		if l.Has(lane + 1) {
			for l.Has(lane + 1) {
				lane++
			}
			run += "-" + strconv.Itoa(lane)
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, ", ")
}

// watch tells the interpreter what the request wants to see of a run of the pipeline.
func (e *execution) watch(pipeline *offload.Pipeline) (offload.Watch, error) {
	watch := offload.Watch{Thread: (*[3]uint32)(e.request.Trace), Progress: e.progressReporter(pipeline)}
	cell := e.request.TraceWriter
	if cell == nil {
		return watch, nil
	}
	watch.Thread = nil
	i := slices.IndexFunc(pipeline.Buffers, func(b *offload.Buffer) bool { return b.Name == cell.Buffer })
	if i < 0 {
		return watch, &offload.Error{Message: fmt.Sprintf("cannot trace the writer of %s: the pipeline has no such buffer", cell.Buffer)}
	}
	b := pipeline.Buffers[i]
	size := b.ElementSize()
	if cell.Part < 0 || cell.Part >= len(b.Parts) || cell.Element < 0 || cell.Element >= (len(b.Parts[0])+size-1)/size {
		return watch, &offload.Error{Message: fmt.Sprintf("cannot trace the writer of element %d: it is outside %s", cell.Element, b.Name)}
	}
	watch.Data = b.Parts[cell.Part]
	watch.Offset = cell.Element * size
	watch.Size = size
	return watch, nil
}

// describeTrace turns what the interpreter recorded of the shader into plain data.
func (s *runShader) describeTrace(thread Thread, recorded *offload.Trace) (*Trace, error) {
	places, err := s.placeInstructions()
	if err != nil {
		return nil, err
	}
	trace := &Trace{Thread: thread, Lane: recorded.Lane, Omitted: recorded.Omitted}
	for _, taken := range recorded.Steps {
		step := places[taken.Instruction]
		step.Value = taken.Value
		step.Active = taken.Active
		trace.Steps = append(trace.Steps, step)
	}
	return trace, nil
}

// placeInstructions gives each instruction of the code its lines and its text.
func (s *runShader) placeInstructions() (map[*ir.Value]TraceStep, error) {
	if s.code == s.module {
		return placeByOrigins(s.code, s.origins), nil
	}
	// The code has the positions of the input. Its disassembly has the same instructions, and perhaps debug info.
	listing, err := compiler.Load("", s.container)
	if err != nil {
		return nil, err
	}
	listed := placeByOrigins(listing, nil)
	places := map[*ir.Value]TraceStep{}
	for f := range s.code.Definitions() {
		twins := runnable(listing.Function(f.Name))
		for i, v := range runnable(f) {
			step := listed[twins[i]]
			if at := s.module.Locate(v.Pos); at.Line > 0 {
				step.File = at.File
				step.InputLine = at.Line
			}
			places[v] = step
		}
	}
	return places, nil
}

// runnable lists a function's instructions without its debug info.
func runnable(f *ir.Function) []*ir.Value {
	return slices.DeleteFunc(slices.Collect(f.Instructions()), compiler.IsDebugInfo)
}

// placeByOrigins places the instructions of a container's disassembly. There may be no origins.
func placeByOrigins(listing *ir.Module, origins []Origin) map[*ir.Value]TraceStep {
	byNumber := map[int]Origin{}
	for _, origin := range origins {
		byNumber[origin.Instruction] = origin
	}
	places := map[*ir.Value]TraceStep{}
	shift := 0 // from a line of the disassembly to that of Result.Text, whose comments may differ
	for f := range listing.Definitions() {
		for v := range f.Instructions() {
			at := listing.Locate(v.Pos)
			origin, ok := byNumber[len(places)+1]
			if ok {
				shift = origin.Line - at.Line
			}
			text, _, _ := strings.Cut(at.LineText, "  ;")
			places[v] = TraceStep{Line: at.Line + shift, Text: strings.TrimSpace(text), File: origin.File, InputLine: origin.InputLine}
		}
	}
	return places
}
