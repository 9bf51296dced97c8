// This is the first plugin of docs/plugins.md.
package main

import (
	"math/bits"

	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin"
)

func main() {
	plugin.Main(plugin.Plugin{Name: "Shifts", Passes: []plugin.Pass{{
		Name: "mul-to-shl", Doc: "Shifts instead of multiplying.", At: plugin.BeforeLowering, Run: run,
	}}})
}

func run(c *plugin.Context) error {
	for f := range c.Module().Definitions() {
		for v := range f.Instructions() {
			if v.Op != ir.OpMul {
				continue
			}
			if by := v.Operand(1); by.Op == ir.OpInt && by.Type.Bits <= 64 && bits.OnesCount64(by.Bits) == 1 {
				b := ir.Before(v)
				v.ReplaceWith(b.BinaryInt(ir.OpShl, v.Operand(0), int64(bits.TrailingZeros64(by.Bits))))
				c.Printf("%s: shifted by %d\n", f.Name, bits.TrailingZeros64(by.Bits))
			}
		}
	}
	return nil
}
