// Bye is the smallest plugin. With the argument -wave-goodbye, its pass names each function.
package main

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/plugin"
)

func main() {
	plugin.Main(plugin.Plugin{
		Name: "Bye", Version: "1.0", CheckArgs: checkArgs,
		Passes: []plugin.Pass{{Name: "goodbye", Doc: "Says goodbye to each function.", At: plugin.Start, Run: goodbye}},
	})
}

func checkArgs(args []string) error {
	for _, arg := range args {
		if arg != "-wave-goodbye" {
			return fmt.Errorf("expected -wave-goodbye, not %q", arg)
		}
	}
	return nil
}

func goodbye(c *plugin.Context) error {
	if slices.Contains(c.Args, "-wave-goodbye") {
		for f := range c.Module().Definitions() {
			c.Printf("Bye: %s\n", f.Name)
		}
	}
	return nil
}
