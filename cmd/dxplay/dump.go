package main

import (
	"flag"
	"fmt"
	"os"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
)

func dumpCommand() command {
	return command{
		name: "dump", arguments: "IN [-o OUT]",
		summary:  "Print a container as YAML, as LLVM's obj2yaml does.",
		examples: []string{"shader.dxbc", "shader.dxbc -o shader.yaml"},
		setUp: func(flags *flag.FlagSet) func([]string) error {
			output := flags.String("o", standardStream, "output `file`")
			return func(operands []string) error { return dump(operands, *output) }
		},
	}
}

func dump(operands []string, output string) error {
	file, err := readOnlyInput(operands)
	if err != nil {
		return err
	}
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
