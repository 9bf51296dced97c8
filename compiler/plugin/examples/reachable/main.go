// Reachable defines an analysis for other plugins: the integer values that reach the start of each block.
package main

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin"
)

const name = "reachable-integers"

// A result holds the IDs of values, by function name and then by the ID of the block that they reach.
type result map[string]map[int32][]int32

func main() {
	plugin.Main(plugin.Plugin{
		Name: "Reachable", Version: "1.0",
		Analyses: []plugin.Analysis{{Name: name, Run: analyze}},
		Passes: []plugin.Pass{{
			Name: "print-" + name, Doc: "Prints the integer values that reach each block.", Needs: []string{name}, Run: show,
		}},
	})
}

// analyze finds, for each block, the integers among the parameters and in the blocks that dominate it.
func analyze(c *plugin.Context) (any, error) {
	all := result{}
	for f := range c.Module().Definitions() {
		tree := f.Dominators()
		atStart, atEnd := map[int32][]int32{}, map[*ir.Block][]int32{nil: integers(f.Params)}
		for _, b := range tree.Order {
			atStart[b.ID()] = atEnd[tree.Parent(b)]
			atEnd[b] = slices.Concat(atStart[b.ID()], integers(slices.Collect(b.Instructions())))
		}
		all[f.Name] = atStart
	}
	return all, nil
}

func integers(values []*ir.Value) (ids []int32) {
	for _, v := range values {
		if v.Type.IsInt() {
			ids = append(ids, v.ID)
		}
	}
	return ids
}

func show(c *plugin.Context) error {
	var all result
	if err := c.Analysis(name, &all); err != nil {
		return err
	}
	for f := range c.Module().Definitions() {
		names := make([]string, f.NumValueIDs())
		for _, v := range slices.AppendSeq(slices.Clone(f.Params), f.Instructions()) {
			names[v.ID] = nameOf(v)
		}
		for b := range f.Blocks() {
			c.Printf("@%s, block %s:", f.Name, nameOf(b.Label()))
			for _, id := range all[f.Name][b.ID()] {
				c.Printf(" %s", names[id])
			}
			c.Printf("\n")
		}
	}
	return nil
}

func nameOf(v *ir.Value) string {
	if v.Name == "" {
		return "(unnamed)"
	}
	return "%" + v.Name
}
