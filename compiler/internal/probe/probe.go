// Package probe is a plugin for tests, which they use both in process and as a file.
package probe

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin"
)

// Plugin returns the plugin.
func Plugin() plugin.Plugin {
	return plugin.Plugin{Name: "Probe", CheckArgs: func([]string) error { return nil }, Passes: []plugin.Pass{
		{Name: "mul-to-add", At: plugin.BeforeLowering, Run: mulToAdd},
		{Name: "look-around", Run: lookAround},
		{Name: "hang", Run: func(*plugin.Context) error {
			for {
				time.Sleep(time.Hour)
			}
		}},
		{Name: "hoard", Run: func(c *plugin.Context) error {
			c.Printf("%d", len(strings.Repeat("x", 600<<20)))
			return nil
		}},
		{Name: "quit", Run: func(*plugin.Context) error {
			fmt.Println("last words")
			os.Exit(3)
			return nil
		}},
	}}
}

func mulToAdd(c *plugin.Context) error {
	c.Printf("%q\n", c.Args)
	for f := range c.Module().Definitions() {
		for v := range f.Instructions() {
			if v.Op == ir.OpMul {
				c.Warnf(v.Pos, "this now adds")
				at := ir.Before(v)
				v.ReplaceWith(at.Binary(ir.OpAdd, v.Operand(0), v.Operand(1)))
			}
		}
	}
	return nil
}

// lookAround tries to read the file that its argument names.
func lookAround(c *plugin.Context) error {
	_, err := os.ReadFile(c.Args[0])
	c.Printf("read: %v, variables: %d, year: %d", err == nil, len(os.Environ()), time.Now().Year())
	return nil
}
