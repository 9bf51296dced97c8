package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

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
	setUp: func(flags *flag.FlagSet) func([]string) error {
		options := defineCompileOptions(flags)
		output := flags.String("o", "", "output `file` (default: standard output for text, IN with .dxbc for a container)")
		filetype := flags.String("filetype", "", "`type` of output: obj or asm (default: obj if -o names a .dxbc, .dxil, .cso, .bin, .o or .obj)")
		for _, level := range optimizationLevels {
			flags.Bool(level, false, "accepted as by LLVM's llc; DXIL needs the same passes at every level")
		}
		flags.BoolFunc("disable-dxil-remove-unused-resources", "the same as -disable-pass=dxil-remove-unused-resources", func(value string) error {
			isOn, err := strconv.ParseBool(value)
			if !isOn {
				return err
			}
			return flags.Set("disable-pass", "dxil-remove-unused-resources")
		})
		stopAtIR := flags.Bool("emit-llvm", false, "HLSL: write Clang's IR as text, and stop")
		return func(operands []string) error {
			if *stopAtIR {
				return emitLLVM(options, operands, cmp.Or(*output, standardStream))
			}
			return llc(options, operands, *output, *filetype)
		}
	},
}

func llc(options *compileOptions, operands []string, output, filetype string) error {
	if filetype != "" && filetype != "obj" && filetype != "asm" {
		return usageError("-filetype must be obj or asm, not " + filetype)
	}
	wantsContainer := filetype == "obj" ||
		filetype == "" && slices.Contains([]string{".dxbc", ".dxil", ".cso", ".bin", ".o", ".obj"}, strings.ToLower(filepath.Ext(output)))
	if err := options.readInputs(operands); err != nil {
		return err
	}
	options.request.OmitText = wantsContainer
	// LLVM's name for the step before the container.
	wantsBitcode := wantsContainer && options.request.StopAfter == "dxil-write-bitcode"
	options.mustBeValid = wantsContainer && !wantsBitcode && options.request.Signing == playground.SignIfValid
	result, err := options.compile()
	switch {
	case err != nil:
		return err
	case !wantsContainer:
		return writeOutput(cmp.Or(output, standardStream), []byte(result.Text))
	case result.Container == nil && result.Proposal != nil && !options.request.GuessSemantics:
		return guessError(*result.Proposal)
	case result.Container == nil:
		return usageError("there is no container unless the pipeline runs dxil-embed; ask for -filetype=asm")
	case wantsBitcode:
		return writeOutput(cmp.Or(output, standardStream), result.Bitcode)
	}
	return writeOutput(cmp.Or(output, containerName(operands)), result.Container)
}

// containerName puts the container beside the input, and never in its place.
func containerName(operands []string) string {
	if len(operands) == 0 || operands[0] == standardStream {
		return standardStream
	}
	if isLink(operands[0]) {
		return "link.dxbc"
	}
	extension := filepath.Ext(operands[0])
	if strings.EqualFold(extension, ".dxbc") {
		return strings.TrimSuffix(operands[0], extension) + ".out.dxbc"
	}
	return strings.TrimSuffix(operands[0], extension) + ".dxbc"
}

// guessError says how to get a container for a shader whose semantics are a guess.
func guessError(proposal playground.Semantics) error {
	const cause = "no container is written, since the semantics are a guess"
	if proposal.Flags() == "" {
		return errors.New(cause + "; accept it with -guess-semantics")
	}
	return fmt.Errorf("%s; accept it with -guess-semantics, or correct these flags and add them:\n  %s", cause, proposal.Flags())
}
