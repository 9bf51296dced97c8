package main

import (
	"cmp"
	"flag"
	"strconv"

	playground "github.com/dxplay/dxplay"
)

var llcCommand = command{
	name: "llc", arguments: "IN [LIBRARY...] [flags]",
	summary: "Compile HLSL, LLVM IR, bitcode or DXIL to a container or to DXIL text.",
	examples: []string{
		"shader.ll -o shader.dxbc",
		"shader.hlsl -T cs_6_6 -o shader.dxbc",
		"shader.ll -T cs_6_6 -filetype=asm -o -",
		"shader.ll -stop-after=scalarizer",
	},
	setUp: func(flags *flag.FlagSet) func([]string) {
		options := defineCompileOptions(flags)
		outputs := defineOutputs(flags)
		for _, level := range optimizationLevels {
			flags.BoolFunc(level, "IR needs the same passes at every level; for HLSL, -O0 is -Od", func(string) error {
				options.hlsl.Unoptimized = level == "O0"
				return nil
			})
		}
		// LLVM's versions spell the switch in two ways.
		defineKeepUnused := func(name, doc string, keeps bool) {
			flags.BoolFunc(name, doc, func(value string) error {
				isOn, err := strconv.ParseBool(value)
				if err != nil || isOn != keeps {
					return err
				}
				return flags.Set("disable-pass", "dxil-remove-unused-resources")
			})
		}
		defineKeepUnused("disable-dxil-remove-unused-resources", "the same as -disable-pass=dxil-remove-unused-resources", true)
		defineKeepUnused("dx-remove-unused-resources", "with =false, the same as -disable-pass=dxil-remove-unused-resources", false)
		flags.Bool("dx-embed-debug", true, "ignored: debug info goes into the container, unless -strip-debug is given")
		stopAtIR := flags.Bool("emit-llvm", false, "HLSL: write Clang's IR as text, and stop")
		return func(operands []string) {
			if *stopAtIR {
				emitLLVM(options, operands, cmp.Or(outputs.path, outputs.text, standardStream))
			} else {
				llc(options, operands, outputs)
			}
		}
	},
}

func llc(options *compileOptions, operands []string, outputs *llcOutputs) {
	outputs.settle(operands)
	options.readInputs(operands)
	options.request.OmitText = outputs.text == ""
	// LLVM's name for the step before the container.
	wantsBitcode := outputs.container != "" && options.request.StopAfter == "dxil-write-bitcode"
	options.mustBeValid = outputs.needsContainer() && !wantsBitcode && options.request.Signing == playground.SignIfValid
	result := options.compile()
	if wantsBitcode && result.Bitcode != nil {
		writeOutput(cmp.Or(outputs.path, standardStream), result.Bitcode)
	} else {
		outputs.write(&options.request, result)
	}
}
