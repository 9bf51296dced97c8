package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the nodes of work graphs.

// Parts of the flags of a node's input or output.
const (
	nodeDirection     = dxil.NodeInput | dxil.NodeOutput
	recordGranularity = 0x60 // only a record has one, and an output is a node
)

// node checks what the metadata says of a work graph's node.
func (c *checker) node(s *shader) {
	c.inRange(metaWellFormed, s, "the launch type", uint64(s.Node.Launch), dxil.LaunchBroadcasting, dxil.LaunchThread)
	c.inRange("DECL.MULTIPLENODEINPUTS", s, "the number of inputs", uint64(len(s.Node.Inputs)), 0, 1)
	for _, input := range s.Node.Inputs {
		c.nodeInput(s, input)
	}
	for _, output := range s.Node.Outputs {
		if output.Flags&(nodeDirection|recordGranularity) != dxil.NodeOutput {
			c.report(metaWellFormed, s.pos, "an output of %q has flags %#x, which are not those of an output", s.Name, output.Flags)
		}
	}
}

func (c *checker) nodeInput(s *shader, input dxil.NodeIO) {
	const emptyRecord, perThread, perGroup, perDispatch = 0x8, 0x20, 0x40, 0x60
	switch kind, launch := input.Flags&recordGranularity, s.Node.Launch; {
	case input.Flags&nodeDirection != dxil.NodeInput:
		c.report(metaWellFormed, s.pos, "the input of %q has flags %#x, which are not those of an input", s.Name, input.Flags)
	case input.Flags&emptyRecord != 0:
	case kind == perDispatch && launch == dxil.LaunchBroadcasting:
	case kind == perGroup && launch == dxil.LaunchCoalescing:
	case kind == perThread && launch == dxil.LaunchThread:
	default:
		c.report("DECL.NODELAUNCHINPUTTYPE", s.pos, "the input record of %q (flags %#x) does not go with launch type %d", s.Name, input.Flags, launch)
	}
}

// completedRecords checks that nothing uses a record's handle after a call of OutputComplete on it.
func (c *checker) completedRecords(tree *ir.Dominators) {
	for _, complete := range c.completions {
		for use := range complete.Operand(1).Uses() {
			if user := use.User(); user != complete && user.IsInstruction() && alwaysFollows(user, complete, tree) {
				c.report("INSTR.NODERECORDHANDLEUSEAFTERCOMPLETE", user.Pos, "this uses a record that has been completed").note(complete.Pos, "it is completed here")
			}
		}
	}
}

// alwaysFollows reports whether first has run whenever v does. Like LLVM, it says so of code that never runs.
func alwaysFollows(v, first *ir.Value, tree *ir.Dominators) bool {
	switch {
	case v.Block.Func != first.Block.Func:
		return false
	case !tree.Reachable(v.Block):
		return true
	case v.Block != first.Block:
		return tree.Dominates(first.Block, v.Block)
	}
	for v != nil && v != first {
		v = v.Prev()
	}
	return v != nil
}
