package playground_test

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

// halving has thread n halve 8.0 n+1 times, and store the result at n/2. So two threads write each element.
const halving = `target triple = "dxil-pc-shadermodel6.5-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %id = call i32 @llvm.dx.thread.id(i32 0)
  br label %loop
loop:
  %x = phi float [ 8.0, %entry ], [ %half, %loop ]
  %left = phi i32 [ %id, %entry ], [ %fewer, %loop ]
  %half = fmul float %x, 0.5
  %fewer = add i32 %left, -1
  %again = icmp sge i32 %fewer, 0
  br i1 %again, label %loop, label %done
done:
  %out = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %index = lshr i32 %id, 1
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %out, i32 %index)
  store float %half, ptr %slot
  ret void
}
`

// halvingRun runs halving on a buffer of so many elements, which are all expected to be -1.
func halvingRun(groups, elements int) playground.RunRequest {
	pipeline := fmt.Appendf(nil, `Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Wanted, Format: Float32, FillSize: %[2]d, FillValue: -1}
  - {Name: Out, Format: Float32, Stride: 4, FillSize: %[2]d, FillValue: -1}
Results: [{Result: Unchanged, Rule: BufferExact, Actual: Out, Expected: Wanted}]
DispatchParameters: {DispatchGroupCount: [%[1]d, 1, 1]}
DescriptorSets: [{Resources: [{Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]}]
`, groups, 4*elements)
	files := []playground.File{{Name: "halving.ll", Data: []byte(halving)}}
	return playground.RunRequest{Request: playground.Request{Files: files}, Pipeline: playground.File{Data: pipeline}}
}

// atInputLine lists the values that a line of the input took, each with its active lanes.
func atInputLine(trace *playground.Trace, line int) string {
	var values []string
	for _, step := range trace.Steps {
		if step.InputLine == line {
			values = append(values, fmt.Sprintf("%s [%s]", step.Value, step.Active))
		}
	}
	return strings.Join(values, "; ")
}

func TestTraceFollowsAThreadThroughALoop(t *testing.T) {
	request := halvingRun(1, 2)
	request.Trace = &playground.Thread{2, 0, 0}
	trace := playground.Run(request).Trace
	for line, want := range map[int]string{
		9:  "4.0 [0-3]; 2.0 [1-3]; 1.0 [2-3]",
		10: "1 [0-3]; 0 [1-3]; -1 (0xFFFFFFFF) [2-3]",
		11: "true [0-3]; true [1-3]; false [2-3]",
		17: "1.0 [0-3]",
	} {
		if got := atInputLine(trace, line); got != want {
			t.Errorf("line %d has %s, want %s", line, got, want)
		}
	}

	// The page runs the container that it has, and must get the same trace, with the lines of its text.
	request.Explain = true
	compiled := playground.Compile(request.Request)
	request.Files = []playground.File{{Data: compiled.Container}}
	request.Origins = compiled.Origins
	again := playground.RunContainer(request).Trace
	lines := strings.Split(compiled.Text, "\n")
	if len(again.Steps) != len(trace.Steps) {
		t.Fatalf("the container takes %d steps, and the IR %d", len(again.Steps), len(trace.Steps))
	}
	for i, step := range again.Steps {
		want := trace.Steps[i]
		want.Line = step.Line
		if step != want || !strings.Contains(lines[step.Line-1], step.Text) {
			t.Errorf("step %d is %+v at %q, want %+v", i, step, lines[step.Line-1], want)
		}
	}
}

func TestTraceOfTheLastWriter(t *testing.T) {
	request := halvingRun(3, 8)
	request.Trace = &playground.Thread{5, 0, 0}
	want := playground.Run(request)
	request.Trace = nil
	request.TraceWriter = &playground.Cell{Buffer: "Out", Element: 2}
	if got := playground.Run(request); got.Trace == nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the writer of Out[2] gives %+v, want %+v", got.Trace, want.Trace)
	}
	request.TraceWriter.Element = 6
	if got := playground.Run(request); got.Trace != nil || !got.Finished {
		t.Errorf("nothing writes Out[6], yet the run gives %+v\n%s", got.Trace, got.Diagnostics)
	}
}

func TestTraceIsBoundedAndOutlivesAFailure(t *testing.T) {
	request := halvingRun(1, 2)
	request.Files[0].Data = []byte(strings.Replace(halving, "icmp sge i32 %fewer, 0", "fcmp oge float %half, 0.0", 1))
	request.Trace = &playground.Thread{}
	request.Steps = 2_000_000
	result := playground.Run(request)
	if trace := result.Trace; result.Finished || len(trace.Steps) != playground.MaxTraceSteps || trace.Omitted == 0 {
		t.Errorf("an endless loop has %d steps and omits %d:\n%s", len(trace.Steps), trace.Omitted, result.Diagnostics)
	}
}

func TestRunPutsFailuresFirstAndCountsDroppedStores(t *testing.T) {
	result := playground.Run(halvingRun(100, 150))
	if out := result.Buffers[0]; out.Name != "Out" || !out.Failed || out.DroppedStores != 100 || result.Buffers[1].Failed {
		t.Errorf("the first buffer is %s, with Failed %t and %d dropped stores", out.Name, out.Failed, out.DroppedStores)
	}
	check := playground.Run(halvingRun(100, 300)).Checks[0]
	for i := range 300 {
		if check.Differs(0, i) != (i < 200) {
			t.Errorf("Differs(0, %d) is %t", i, check.Differs(0, i))
		}
	}
}

func TestProgressShowsPartialBuffers(t *testing.T) {
	const groups, minusOne = 400, 0xBF800000
	request := halvingRun(groups, 2*groups)
	var reported []int
	request.Progress = func(p playground.RunProgress) {
		reported = append(reported, p.Done)
		out := p.Buffers[1].Parts[0].Bytes
		for group := range p.Total {
			written := binary.LittleEndian.Uint32(out[8*group:]) != minusOne
			if written != (group < p.Done) {
				t.Fatalf("after %d groups, that group %d has written is %t", p.Done, group, written)
			}
		}
	}
	playground.Run(request)
	if len(reported) < 3 || reported[0] != 0 || !slices.IsSorted(reported) {
		t.Errorf("progress came after %v groups", reported)
	}
}
