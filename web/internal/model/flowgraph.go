package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// A FlowGraph is the blocks of a function, and the branches between them.
type FlowGraph struct {
	Blocks []FlowBlock
	Edges  []FlowEdge
}

// A FlowBlock is a basic block. Its lines count from the function's first, which is 1.
type FlowBlock struct {
	Label, Summary      string
	FirstLine, LastLine int
}

// A FlowEdge is all the branches from one block to another.
type FlowEdge struct {
	From, To int    // indices of Blocks
	Label    string // when it is taken, if not always
	Back     bool   // it goes round a loop
}

// longestLabel bounds a label in the graph, in bytes. A longer one is cut short.
const longestLabel = 32

// flowGraphOf returns a function's text and its graph. The function is of a module that was parsed from a snapshot.
func flowGraphOf(f *ir.Function) (text string, graph FlowGraph) {
	m := f.Module()
	lines := strings.SplitAfter(m.Sources[0].Text, "\n")
	start := m.Locate(f.Pos).Line - 1
	lines = lines[start:]
	lines = lines[:slices.Index(lines, "}\n")+1]

	indices := map[*ir.Block]int{}
	for b := range f.Blocks() {
		indices[b] = len(graph.Blocks)
		at := m.Locate(b.Label().Pos)
		// The printer indents instructions, and the entry block may start with one.
		label := "entry"
		if !strings.HasPrefix(at.LineText, " ") {
			label = at.LineText[:strings.IndexByte(at.LineText, ':')]
			if name := b.Label().Name; name != "" {
				label = ir.QuoteName(name)
			}
			lines[at.Line-start-1] = label + ":\n" // without the predecessors, which the graph shows
		}
		count := len(slices.Collect(b.Instructions()))
		block := FlowBlock{Label: shortened(label), Summary: Count(count, "instruction"), FirstLine: at.Line - start, LastLine: len(lines) - 1}
		if b.Prev() != nil {
			graph.Blocks[len(graph.Blocks)-1].LastLine = block.FirstLine - 2 // a blank line parts them
		}
		graph.Blocks = append(graph.Blocks, block)
	}
	dominators := f.Dominators()
	for b := range f.Blocks() {
		targets, conditions := branchesOf(b.Last())
		for _, target := range targets {
			back := dominators.Reachable(b) && dominators.Dominates(target, b)
			graph.Edges = append(graph.Edges, FlowEdge{indices[b], indices[target], shortened(strings.Join(conditions[target], ", ")), back})
		}
	}
	return strings.TrimSuffix(strings.Join(lines, ""), "\n"), graph
}

// branchesOf returns the blocks that a terminator leads to, each once, and the values of its condition that lead to each.
func branchesOf(terminator *ir.Value) (targets []*ir.Block, conditions map[*ir.Block][]string) {
	conditions = map[*ir.Block][]string{}
	for i, operand := range terminator.Operands() {
		if operand.Op != ir.OpLabel {
			continue
		}
		condition := ""
		switch {
		case terminator.Op == ir.OpSwitch && i == 1:
			condition = "default"
		case terminator.Op == ir.OpSwitch:
			condition = fmt.Sprint(terminator.Operand(i - 1).Int())
		case i > 0:
			condition = fmt.Sprint(i == 1)
		}
		if conditions[operand.Block] == nil {
			targets = append(targets, operand.Block)
		}
		conditions[operand.Block] = append(conditions[operand.Block], condition)
	}
	return targets, conditions
}

func shortened(label string) string {
	if len(label) <= longestLabel {
		return label
	}
	return label[:longestLabel-1] + "…"
}
