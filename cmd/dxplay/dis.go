package main

import (
	"flag"

	playground "github.com/dxplay/dxplay"
)

func disCommand() command {
	return command{
		name: "dis", arguments: "IN [-o OUT]",
		summary:  "Print a container or bitcode as text, as DXC does.",
		examples: []string{"shader.dxbc", "shader.bc -o shader.ll"},
		setUp: func(flags *flag.FlagSet) func([]string) error {
			output := flags.String("o", standardStream, "output `file`")
			return func(operands []string) error {
				file, err := readOnlyInput(operands)
				if err != nil {
					return err
				}
				text, diagnostics := playground.Disassemble(file)
				if err := writeWhatWasRead(*output, []byte(text), diagnostics.Failed()); err != nil {
					return err
				}
				return report(diagnostics)
			}
		},
	}
}
