package playground

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/offload"
)

// A RunComparison is what two compute shaders made of the same data.
type RunComparison struct {
	Differs bool
	Outcome string // one sentence: the first value that differs, or that none does, or why they were not run

	// Set if a value differs. Index counts the buffer's values, as a pipeline file lists them; it is -1 for its counter.
	Buffer string
	Index  int
	A, B   string

	Pipeline string // the pipeline file that was made up, if none was given
}

// compareRuns runs both shaders on the request's data, or on data that is made up for a.
func compareRuns(a, b *comparedShader, request *CompareRequest) (RunComparison, Diagnostics) {
	if !a.isCompute() || !b.isCompute() {
		return RunComparison{Outcome: "Not run: that takes two containers of compute shaders."}, nil
	}
	run := func(s *comparedShader, pipeline File, steps int64) RunResult {
		return RunContainer(RunRequest{Request: Request{Files: []File{s.file}}, Pipeline: pipeline, WaveSize: request.WaveSize, Steps: steps})
	}
	pipeline := request.Pipeline
	if len(request.Settings) > 0 {
		pipeline.Data = b.withSettings(pipeline.Data, request.Settings)
	}
	first := run(a, pipeline, request.Steps)
	if pipeline.Data != nil {
		second := run(b, pipeline, request.Steps)
		// Data on which neither runs is a fault of the request, or the comparison would pass without it.
		if !first.Finished && !second.Finished && firstError(first).File == cmp.Or(pipeline.Name, "pipeline.yaml") {
			return RunComparison{}, first.Diagnostics
		}
		return compareResults(first, second, "the given data"), nil
	}
	if first.Pipeline == "" {
		return RunComparison{Outcome: "Not run: " + firstError(first).Message + "."}, nil
	}
	pipeline.Data = []byte(first.Pipeline)
	second := run(b, pipeline, request.Steps)
	c := compareResults(first, second, "made-up data")
	c.Pipeline = first.Pipeline
	if c.Differs || !first.Finished {
		return c, nil
	}

	// Made-up inputs count up from 1, so a test for zero always goes one way. A second try has zeros too.
	// They may make a loop endless, so it gets few more steps than the first took, and counts only if both end.
	withZeros, err := offload.WithZeros(first.Pipeline)
	if err != nil {
		return c, nil
	}
	pipeline.Data = []byte(withZeros)
	steps := 4*max(first.Steps, second.Steps) + 10_000
	first, second = run(a, pipeline, steps), run(b, pipeline, steps)
	if again := compareResults(first, second, "made-up data"); again.Buffer != "" {
		again.Pipeline = string(pipeline.Data)
		return again, nil
	}
	return c, nil
}

// withSettings applies settings to a pipeline file, or to one that is made up for the shader.
// If the file or the shader is at fault, it returns the file as it is, and the run says why.
func (s *comparedShader) withSettings(file []byte, settings []offload.Setting) []byte {
	_ = compiler.Guard(func() error {
		shader := runShader{request: &Request{Files: []File{s.file}}}
		if err := shader.readContainer(); err != nil {
			return err
		}
		if err := shader.load(); err != nil {
			return err
		}
		form, err := offload.NewForm(DecodeText(file), settings, shader.Shader)
		file = []byte(form.Pipeline)
		return err
	})
	return file
}

func (s *comparedShader) isCompute() bool { return s.summary != nil && s.summary.Stage == "compute" }

func firstError(result RunResult) Diagnostic {
	for _, d := range result.Diagnostics {
		if d.Severity == Error {
			return d
		}
	}
	return Diagnostic{}
}

// compareResults takes two runs of one pipeline file, which so have buffers of the same names and sizes.
func compareResults(a, b RunResult, data string) RunComparison {
	switch {
	case !a.Finished && !b.Finished:
		return RunComparison{Outcome: fmt.Sprintf("Neither ran to its end on %s: %s.", data, firstError(a).Message)}
	case !a.Finished:
		return RunComparison{Differs: true, Outcome: fmt.Sprintf("A stopped on %s, and B did not: %s.", data, firstError(a).Message)}
	case !b.Finished:
		return RunComparison{Differs: true, Outcome: fmt.Sprintf("B stopped on %s, and A did not: %s.", data, firstError(b).Message)}
	}
	for i, buffer := range a.Buffers {
		for j, part := range buffer.Parts {
			name := buffer.Name
			if len(buffer.Parts) > 1 {
				name = fmt.Sprintf("%s[%d]", name, j)
			}
			if c, place := compareParts(name, buffer.Len, part, b.Buffers[i].Parts[j]); c.Differs {
				c.Outcome = fmt.Sprintf("On %s, %s is %s in A and %s in B.", data, place, c.A, c.B)
				return c
			}
		}
	}
	return RunComparison{Outcome: fmt.Sprintf("Both give the same values on %s.", data)}
}

// compareParts finds the first of a resource's count values that differs, or else its counter, and names that place.
func compareParts(name string, count int, a, b RunPart) (c RunComparison, place string) {
	for i := range count {
		size := len(a.Bytes) / count
		x, y := a.Bytes[i*size:][:size], b.Bytes[i*size:][:size]
		if bytes.Equal(x, y) {
			continue
		}
		c = RunComparison{Differs: true, Buffer: name, Index: i, A: hexValue(x), B: hexValue(y)}
		// Only the first values are listed, and two NaNs read alike.
		if i < len(a.Values) && a.Values[i] != b.Values[i] {
			c.A, c.B = a.Values[i], b.Values[i]
		}
		return c, fmt.Sprintf("%s[%d]", name, i)
	}
	if a.Counter != nil && b.Counter != nil && *a.Counter != *b.Counter {
		return RunComparison{Differs: true, Buffer: name, Index: -1, A: fmt.Sprint(*a.Counter), B: fmt.Sprint(*b.Counter)}, "the counter of " + name
	}
	return RunComparison{}, ""
}

func hexValue(littleEndian []byte) string {
	digits := slices.Clone(littleEndian)
	slices.Reverse(digits)
	return fmt.Sprintf("0x%X", digits)
}
