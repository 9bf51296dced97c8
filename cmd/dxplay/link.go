package main

import (
	"flag"
	"path/filepath"
	"strings"

	playground "github.com/dxplay/dxplay"
)

var linkCommand = command{
	name: "link", arguments: "IN... -S [flags]",
	summary: "Link IR text, bitcode and archives into one module, as llvm-link does.",
	examples: []string{
		"shader.ll noise.bc -S -o linked.ll",
		"shader.ll libmath.a -S -only-needed -internalize",
		"@inputs.rsp -S -override=debug.ll",
	},
	setUp: func(flags *flag.FlagSet) func([]string) {
		options := &compileOptions{given: map[string]bool{}}
		for _, option := range playground.Options() {
			if option.Group == playground.LinkingGroup {
				options.define(flags, option)
			}
		}
		asText := flags.Bool("S", false, "write text, as link always does")
		output := flags.String("o", standardStream, "output `file`")
		return func(operands []string) {
			if !*asText && strings.EqualFold(filepath.Ext(*output), ".bc") {
				failUsage("link writes IR text, not bitcode: add -S, and name the output .ll")
			}
			options.readInputs(operands)
			text, diagnostics := playground.Link(options.request)
			report(diagnostics)
			writeOutput(*output, []byte(text))
		}
	},
}
