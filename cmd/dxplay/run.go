package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// runOptions are the flags of run.
type runOptions struct {
	*compileOptions
	pictures pictureOptions
	run      playground.RunRequest
}

var runCommand = command{
	name: "run", arguments: "[PIPELINE.yaml] SHADER [LIBRARY...] | [PIPELINE.yaml] VERTEX PIXEL [flags]",
	summary: "Run a compute shader or a draw, print its buffers and check its results.",
	examples: []string{
		"pipeline.yaml shader.ll",
		"pipeline.yaml shader.dxbc -wave-size 64",
		"pipeline.yaml vertex.dxbc pixel.dxbc -png=Output=out.png",
		"vertex.hlsl pixel.hlsl -T vs_6_0 -png=Target=out.png",
		"pixel.ll -png=Target=out.png    (draws it over a rectangle)",
		"pipeline.yaml shader.ll -trace 3,0,0",
		"LINK    (runs it on the data that the link holds)",
		"shader.ll > pipeline.yaml    (prints a made-up pipeline, to edit)",
	},
	setUp: func(flags *flag.FlagSet) func([]string) {
		o := &runOptions{compileOptions: defineCompileOptions(flags)}
		o.pictures.define(flags)
		defineRunLimits(flags, &o.run.WaveSize, &o.run.Steps)
		flags.Func("trace", "print the steps of a `thread` instead of the buffers: X,Y,Z, or BUFFER[N] for the last to write that element",
			func(text string) error { return parseTrace(&o.run, text) })
		for _, option := range playground.Options() {
			if option.Flag == "inputs" || option.Flag == "outputs" {
				doc := "the `semantics` of the pixel shader's " + option.Flag + ", where -" + option.Flag + " names the vertex shader's"
				flags.Func("pixel-"+option.Flag, doc, func(value string) error { return option.Add(&o.run.Pixel, value) })
			}
		}
		flags.StringVar(&o.run.Pixel.Entry, "pixel-entry", "", "the pixel shader's entry `function`, in a draw")
		return o.runShaders
	},
}

// defineRunLimits defines the flags that run and diff share.
func defineRunLimits(flags *flag.FlagSet, waveSize *int, steps *int64) {
	flags.IntVar(waveSize, "wave-size", 0, "`lanes` in a wave, from 4 to 128, unless the shader has a WaveSize (default 32)")
	flags.Int64Var(steps, "steps", 0, "`instructions` that the threads of a group may run between them (default 100000000)")
}

func checkWaveSize(size int) {
	if size != 0 && (size < 4 || size > 128 || size&(size-1) != 0) {
		failUsage("-wave-size must be 4, 8, 16, 32, 64 or 128")
	}
}

func (o *runOptions) runShaders(operands []string) {
	checkWaveSize(o.run.WaveSize)
	o.readOperands(operands)
	o.run.Textures = o.pictures.readTextures()
	o.takeLinkData()
	result := playground.Run(o.run)
	fmt.Fprint(os.Stderr, result.Log)
	if !o.pictures.takesStandardOutput() {
		writeOutput(standardStream, o.output(result))
	}
	printDiagnostics(result.Diagnostics)
	if result.Finished { // the picture of a wrong result is wanted most of all
		o.pictures.write(result.Buffers)
	}
	exitIf(result.Diagnostics.Failed())
}

// output returns what is printed. A trace, or else a made-up pipeline, takes the place of the buffers.
// A link's run prints them whatever its data, as the page shows them.
func (o *runOptions) output(result playground.RunResult) []byte {
	if o.run.Trace != nil || o.run.TraceWriter != nil {
		return formatTrace(o.run, result)
	}
	if result.Pipeline != "" && !o.hasLink() {
		return []byte(result.Pipeline)
	}
	text := &bytes.Buffer{}
	if len(result.Buffers) > 0 {
		text.WriteString("Buffers:\n")
		for _, b := range result.Buffers {
			writeBuffer(text, b)
		}
	}
	return text.Bytes()
}

// readOperands fills the request with the pipeline file, if there is one, and the shaders.
func (o *runOptions) readOperands(operands []string) {
	if len(operands) == 0 || len(operands) == 1 && isYAML(operands[0]) {
		failUsage("expected a pipeline file and a shader")
	}
	if len(operands) > 1 && !isLink(operands[0]) {
		first := must(readInput(operands[0]))
		// Standard input cannot be read again, so there it is always the pipeline.
		if operands[0] == standardStream || isYAML(first.Name) || !o.looksLikeShader(first) {
			o.run.Pipeline = first
			operands = operands[1:]
		}
	}
	o.readFilesOf(operands)
	o.compileHLSLDraw()
	o.compileHLSL()
	o.openLink()
	o.run.Request = o.request
	o.splitDraw()
}

func isYAML(path string) bool {
	return strings.HasSuffix(path, ".yaml") || strings.HasSuffix(path, ".yml")
}

func (o *runOptions) looksLikeShader(file playground.File) bool {
	isSource := strings.HasSuffix(file.Name, ".ll") || o.hlsl.isHLSL(file) || holdsLink(file.Data)
	return isSource || playground.IsBinary(file.Data) || playground.StageOf(file) != ""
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
