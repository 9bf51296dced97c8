package main

import (
	"flag"
	"slices"

	playground "github.com/dxplay/dxplay"
)

// optimizationLevels are the flags -O0 to -O3, which llc takes too.
var optimizationLevels = []string{"O0", "O1", "O2", "O3"}

var optCommand = command{
	name: "opt", arguments: "IN -S (-passes=a,b | -PASS ...) [flags]",
	summary: "Run the named passes, and print the IR.",
	examples: []string{
		"shader.ll -S -passes=inline,sroa,instsimplify",
		"shader.ll -disable-output -passes=print-dx-shader-flags",
		"shader.ll -S -dxil-intrinsic-expansion -scalarizer -o scalar.ll",
	},
	setUp: func(flags *flag.FlagSet) func([]string) {
		options := defineCompileOptions(flags)
		// opt runs only the passes that its own flags name, whatever a link says.
		options.request.Passes = []string{}
		options.given["passes"] = true
		definePass := func(flagName, doc, pass string) {
			flags.BoolFunc(flagName, doc, func(string) error {
				options.request.Passes = append(options.request.Passes, pass)
				return nil
			})
		}
		for _, pass := range slices.Concat(playground.Passes(), playground.OtherPasses()) {
			definePass(pass.Name, pass.Doc, pass.Name)
		}
		for _, level := range optimizationLevels {
			definePass(level, "the same as -passes='default<"+level+">'", "default<"+level+">")
		}
		flags.Bool("S", true, "write text, as opt always does")
		flags.Bool("disable-verify", false, "ignored: the input is always verified")
		flags.BoolVar(&options.request.OmitText, "disable-output", false, "write nothing but messages")
		output := flags.String("o", standardStream, "output `file`")
		return func(operands []string) {
			options.readInputs(operands)
			result := options.compile()
			if !options.request.OmitText {
				writeOutput(*output, []byte(result.Text))
			}
		}
	},
}
