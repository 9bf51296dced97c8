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
func printing(show func(file playground.File, output string) error) func(*flag.FlagSet) func([]string) error {
	return func(flags *flag.FlagSet) func([]string) error {
		output := flags.String("o", standardStream, "output `file`")
		return withOnlyInput(func(file playground.File) error { return show(file, *output) })
	}
}

// withOnlyInput makes an action that reads the command's one operand, and passes it on.
func withOnlyInput(action func(playground.File) error) func(operands []string) error {
	return func(operands []string) error {
		if len(operands) != 1 {
			return usageError(fmt.Sprintf("expected one input file, or - for standard input, but got %d", len(operands)))
		}
		file, err := readInput(operands[0])
		if err != nil {
			return err
		}
		return action(file)
	}
}

func disassemble(file playground.File, output string) error {
	text, diagnostics := playground.Disassemble(file)
	if err := writeWhatWasRead(output, []byte(text), diagnostics.Failed()); err != nil {
		return err
	}
	return report(diagnostics)
}

var dumpCommand = command{
	name: "dump", arguments: "IN [-reflection] [-o OUT]",
	summary:  "Print a container as YAML, as LLVM's obj2yaml does, or its reflection as JSON.",
	examples: []string{"shader.dxbc", "shader.dxbc -o shader.yaml", "shader.dxbc -reflection"},
	setUp: func(flags *flag.FlagSet) func([]string) error {
		reflection := flags.Bool("reflection", false, "print the entry points, bindings, constant buffers, signatures and flags as JSON")
		return printing(func(file playground.File, output string) error {
			if *reflection {
				return dumpReflection(file, output)
			}
			return dump(file, output)
		})(flags)
	},
}

func dumpReflection(file playground.File, output string) error {
	summary, diagnostics := playground.Summarize(file)
	if err := report(diagnostics); err != nil {
		return err
	}
	text, err := json.MarshalIndent(summary, "", "  ")
	if err != nil {
		return err
	}
	return writeOutput(output, append(text, '\n'))
}

func dump(file playground.File, output string) error {
	if len(file.Data) > playground.MaxInputSize {
		return fmt.Errorf("%s is larger than the limit of %d MiB", file.Name, playground.MaxInputSize>>20)
	}
	text, fault := container.YAML(file.Data)
	if err := writeWhatWasRead(output, text, fault != nil); err != nil || fault == nil {
		return err
	}
	// The compiler can name more causes than the container's reader.
	if _, diagnostics := playground.Describe(file); diagnostics.Failed() {
		return report(diagnostics)
	}
	fmt.Fprintf(os.Stderr, "%s: error: %v\n", file.Name, fault)
	return errReported
}

var validateCommand = command{
	name: "validate", arguments: "IN",
	summary:  "Check a container and its digest, or DXIL as text or bitcode, against the validator's rules.",
	examples: []string{"shader.dxbc", "edited.ll"},
	setUp:    func(*flag.FlagSet) func([]string) error { return withOnlyInput(validate) },
}

func validate(file playground.File) error {
	if err := report(playground.Validate(file)); err != nil {
		return err
	}
	verdict := file.Name + ": valid"
	if container.Is(file.Data) {
		verdict += fmt.Sprintf(" (digest: %v)", container.CheckDigest(file.Data))
	}
	_, err := fmt.Println(verdict)
	return err
}
