// OpCount counts the operations of the final DXIL. It reads the module with github.com/llir/llvm, not with compiler/ir.
package main

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/llir/llvm/asm"
	"github.com/llir/llvm/ir"

	"github.com/dxplay/dxplay/compiler/plugin"
)

func main() {
	plugin.Main(plugin.Plugin{Name: "OpCount", Version: "1.0", Passes: []plugin.Pass{{
		Name: "count-ops", Doc: "Counts the instructions and dx.op calls of each kind.", At: plugin.FinalDXIL, Run: count,
	}}})
}

func count(c *plugin.Context) error {
	// llir reads a later form of debug info than DXIL has, and counting needs none.
	debugInfo := regexp.MustCompile(`(?m)^(!\d+) = (distinct )?!DI.*$`)
	m, err := asm.ParseString("DXIL", debugInfo.ReplaceAllString(c.Text(), "$1 = !{}"))
	if err != nil {
		return err
	}
	counts := map[string]int{}
	for _, f := range m.Funcs {
		for _, block := range f.Blocks {
			for _, instruction := range block.Insts {
				counts[operation(instruction)]++
			}
			counts[operation(block.Term)]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		c.Printf("%6d  %s\n", counts[name], name)
	}
	return nil
}

// operation returns a call's callee, or any other instruction's keyword.
func operation(instruction ir.LLStringer) string {
	if call, ok := instruction.(*ir.InstCall); ok {
		return strings.TrimPrefix(call.Callee.Ident(), "@")
	}
	text := instruction.LLString()
	if strings.HasPrefix(text, "%") {
		_, text, _ = strings.Cut(text, " = ")
	}
	keyword, _, _ := strings.Cut(text, " ")
	return keyword
}
