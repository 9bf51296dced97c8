package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"strings"

	playground "github.com/dxplay/dxplay"
)

var runCommand = command{
	name: "run", arguments: "[PIPELINE.yaml] SHADER [LIBRARY...] [flags]",
	summary: "Run a compute shader, print its buffers and check its results.",
	examples: []string{
		"pipeline.yaml shader.ll",
		"pipeline.yaml shader.dxbc -wave-size 64",
		"shader.ll > pipeline.yaml    (prints a made-up pipeline, to edit)",
	},
	setUp: func(flags *flag.FlagSet) func([]string) error {
		var request playground.RunRequest
		options := defineCompileOptions(flags)
		flags.IntVar(&request.WaveSize, "wave-size", 0, "`lanes` in a wave, from 4 to 128, unless the shader has a WaveSize (default 32)")
		flags.Int64Var(&request.Steps, "steps", 0, "`instructions` that the threads of a group may run between them (default 100000000)")
		return func(operands []string) error { return runShader(request, options, operands) }
	},
}

func runShader(request playground.RunRequest, options *compileOptions, operands []string) (err error) {
	if size := request.WaveSize; size != 0 && (size < 4 || size > 128 || size&(size-1) != 0) {
		return usageError("-wave-size must be 4, 8, 16, 32, 64 or 128")
	}
	if len(operands) == 0 || len(operands) == 1 && (strings.HasSuffix(operands[0], ".yaml") || strings.HasSuffix(operands[0], ".yml")) {
		return usageError("expected a pipeline file and a shader")
	}
	if len(operands) > 1 {
		request.Pipeline, err = readInput(operands[0])
		if err != nil {
			return err
		}
		operands = operands[1:]
	}
	if err := options.readInputs(operands); err != nil {
		return err
	}
	request.Request = options.request
	result := playground.Run(request)
	fmt.Fprint(os.Stderr, result.Log)
	// A made-up pipeline takes the place of the buffers.
	text := bytes.NewBufferString(result.Pipeline)
	if result.Pipeline == "" && len(result.Buffers) > 0 {
		text.WriteString("Buffers:\n")
		for _, b := range result.Buffers {
			writeBuffer(text, b)
		}
	}
	if err := writeOutput(standardStream, text.Bytes()); err != nil {
		return err
	}
	return report(result.Diagnostics)
}

// writeBuffer keeps the keys in the order of offload-test-suite's own tool, so that its CHECK lines match.
func writeBuffer(out *bytes.Buffer, b playground.RunBuffer) {
	fmt.Fprintf(out, "  - Name: %s\n    Format: %s\n", b.Name, b.Format)
	optional := func(key string, value, absent int) {
		if value != absent {
			fmt.Fprintf(out, "    %s: %d\n", key, value)
		}
	}
	optional("Channels", b.Channels, 1)
	optional("Stride", b.Stride, 0)
	optional("ArraySize", len(b.Parts), 1)
	var counters, lists []string
	for _, part := range b.Parts {
		list := "[ " + strings.Join(part.Values, ", ") + " ]"
		if len(part.Values) < b.Len {
			list += fmt.Sprintf(" # and %d more", b.Len-len(part.Values))
		}
		lists = append(lists, list)
		if part.Counter != nil {
			counters = append(counters, fmt.Sprint(*part.Counter))
		}
	}
	switch {
	case len(counters) == 1:
		fmt.Fprintf(out, "    Counter: %s\n", counters[0])
	case len(counters) > 1:
		fmt.Fprintf(out, "    Counters: [ %s ]\n", strings.Join(counters, ", "))
	}
	if len(lists) == 1 {
		fmt.Fprintf(out, "    Data: %s\n", lists[0])
	} else {
		fmt.Fprintf(out, "    Data:\n      - %s\n", strings.Join(lists, "\n      - "))
	}
}
