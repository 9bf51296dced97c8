package main

import (
	"flag"
	"fmt"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
)

func validateCommand() command {
	return command{
		name: "validate", arguments: "IN",
		summary:  "Check a container and its digest, or DXIL as text or bitcode, against the validator's rules.",
		examples: []string{"shader.dxbc", "edited.ll"},
		setUp:    func(*flag.FlagSet) func([]string) error { return validate },
	}
}

func validate(operands []string) error {
	file, err := readOnlyInput(operands)
	if err != nil {
		return err
	}
	if err := report(playground.Validate(file)); err != nil {
		return err
	}
	verdict := file.Name + ": valid"
	if container.Is(file.Data) {
		verdict += fmt.Sprintf(" (digest: %v)", container.CheckDigest(file.Data))
	}
	_, err = fmt.Println(verdict)
	return err
}
