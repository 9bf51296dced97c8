package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/diff"
)

var diffCommand = command{
	name: "diff", arguments: "A B [-run PIPELINE.yaml] [flags]",
	summary: "Compare two shaders: their code, bindings, signatures, flags, parts and results.",
	examples: []string{
		"llc.dxbc shader.ll",
		"before.ll after.ll -run pipeline.yaml",
		"a.ll b.ll -stop-after sroa    (compares the IR after that pass)",
	},
	setUp: func(flags *flag.FlagSet) func([]string) {
		d := &diffOptions{compileOptions: defineCompileOptions(flags)}
		flags.StringVar(&d.pipeline, "run", "", "pipeline `file` to run compute shaders on (default: made-up data)")
		flags.StringVar(&d.saveData, "save-data", "", "write the made-up data to this pipeline `file`, for dxplay run")
		defineRunLimits(flags, &d.waveSize, &d.steps)
		flags.UintVar(&d.context, "context", 3, "unchanged `lines` to show around each change")
		return d.run
	},
}

// diffOptions are the flags of diff.
type diffOptions struct {
	*compileOptions
	pipeline, saveData string
	waveSize           int
	steps              int64
	context            uint
}

func (d *diffOptions) run(operands []string) {
	checkWaveSize(d.waveSize)
	request := d.readShaders(operands)
	if d.pipeline != "" {
		request.Pipeline = must(readInput(d.pipeline))
		request.Settings = nil
	}
	c := playground.Compare(request)
	report(c.Diagnostics)
	if d.saveData != "" && c.Run.Pipeline != "" {
		writeOutput(d.saveData, []byte(c.Run.Pipeline))
	}
	writeOutput(standardStream, d.format(&request, &c))
	exitIf(!c.Same())
}

// readShaders reads two inputs under the same flags, or the two shaders of a link to the Compare view.
func (d *diffOptions) readShaders(operands []string) playground.CompareRequest {
	const usage = "expected two shaders, or one link that holds a comparison"
	if len(operands) != 1 && len(operands) != 2 || slices.Equal(operands, []string{standardStream, standardStream}) {
		failUsage(usage)
	}
	var sides []compileOptions
	for _, operand := range operands {
		side := d.clone()
		side.readInputs([]string{operand})
		sides = append(sides, side)
	}
	last := sides[len(sides)-1]
	data := &last.link
	if !last.hasLink() {
		data = &sides[0].link
	}
	request := playground.CompareRequest{
		A: sides[0].request, B: last.request,
		Pipeline: pipelineOf(data), Settings: data.Settings, WaveSize: cmp.Or(d.waveSize, data.WaveSize), Steps: d.steps,
	}
	if len(sides) == 1 {
		if last.link.Baseline == nil {
			failUsage(usage)
		}
		request.A = last.link.BaselineFor(last.request)
	}
	return request
}

// clone returns options into which an input can be read without changing o.
func (o *compileOptions) clone() compileOptions {
	c := *o
	for _, files := range fileOptions(&c.request) {
		*files = slices.Clone(*files)
	}
	return c
}

// format writes a line for each aspect, and then the changes in the manner of diff -u.
func (d *diffOptions) format(request *playground.CompareRequest, c *playground.Comparison) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "--- A: %s\n+++ B: %s\n", request.A.Files[0].Name, request.B.Files[0].Name)
	for _, section := range c.Sections {
		fmt.Fprintf(&out, "%s: %s\n", section.Name, diff.Tally(section.Lines))
	}
	fmt.Fprintf(&out, "Run: %s\n", c.Run.Outcome)
	for _, section := range c.Sections {
		for _, hunk := range diff.Hunks(section.Lines, int(min(d.context, uint(len(section.Lines))))) {
			fmt.Fprintf(&out, "\n@@ %s @@\n", section.Name)
			for _, line := range hunk {
				fmt.Fprintf(&out, "%c%s\n", line.Kind, line.Text)
			}
		}
	}
	return out.Bytes()
}
