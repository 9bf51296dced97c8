package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
)

// These commands read one file, and compile nothing.

var disCommand = command{
	name: "dis", arguments: "IN [-o OUT]",
	summary:  "Print a container or bitcode as text, as DXC does.",
	examples: []string{"shader.dxbc", "shader.bc -o shader.ll"},
	setUp:    printing(disassemble),
}

// printing sets up a command that shows its one input as text.
func printing(show func(file playground.File, output string)) func(*flag.FlagSet) func([]string) {
	return func(flags *flag.FlagSet) func([]string) {
		output := flags.String("o", standardStream, "output `file`")
		return withOnlyInput(func(file playground.File) { show(file, *output) })
	}
}

// withOnlyInput makes an action that reads the command's one operand, and passes it on.
func withOnlyInput(action func(playground.File)) func(operands []string) {
	return func(operands []string) {
		if len(operands) != 1 {
			failUsage("expected one input file, or - for standard input, but got %d", len(operands))
		}
		action(must(readInput(operands[0])))
	}
}

func disassemble(file playground.File, output string) {
	text, diagnostics := playground.Disassemble(file)
	writeWhatWasRead(output, []byte(text), diagnostics.Failed())
	report(diagnostics)
}

var dumpCommand = command{
	name: "dump", arguments: "IN [-reflection] [-o OUT]",
	summary:  "Print a container as YAML, as LLVM's obj2yaml does, or its reflection as JSON.",
	examples: []string{"shader.dxbc", "shader.dxbc -o shader.yaml", "shader.dxbc -reflection"},
	setUp: func(flags *flag.FlagSet) func([]string) {
		reflection := flags.Bool("reflection", false, "print the entry points, bindings, constant buffers, signatures and flags as JSON")
		return printing(func(file playground.File, output string) {
			if *reflection {
				dumpReflection(file, output)
			} else {
				dump(file, output)
			}
		})(flags)
	},
}

func dumpReflection(file playground.File, output string) {
	summary, diagnostics := playground.Summarize(file)
	report(diagnostics)
	text := must(json.MarshalIndent(summary, "", "  "))
	writeOutput(output, append(text, '\n'))
}

func dump(file playground.File, output string) {
	if len(file.Data) > playground.MaxInputSize {
		fail("%s is larger than the limit of %d MiB", file.Name, playground.MaxInputSize>>20)
	}
	text, fault := container.YAML(file.Data)
	writeWhatWasRead(output, text, fault != nil)
	if fault != nil {
		// The compiler can name more causes than the container's reader.
		_, diagnostics := playground.Describe(file)
		report(diagnostics)
		fmt.Fprintf(os.Stderr, "%s: error: %v\n", file.Name, fault)
		os.Exit(faultyInput)
	}
}

var validateCommand = command{
	name: "validate", arguments: "IN",
	summary:  "Check a container and its digest, or DXIL as text or bitcode, against the validator's rules.",
	examples: []string{"shader.dxbc", "edited.ll"},
	setUp:    func(*flag.FlagSet) func([]string) { return withOnlyInput(validate) },
}

func validate(file playground.File) {
	report(playground.Validate(file))
	verdict := file.Name + ": valid"
	if container.Is(file.Data) {
		verdict += fmt.Sprintf(" (digest: %v)", container.CheckDigest(file.Data))
	}
	must(fmt.Println(verdict))
}
