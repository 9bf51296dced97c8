package inline

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxInlinedInstructions is the most instructions that inlining may add to a module.
const maxInlinedInstructions = 2_000_000

// definedCallee returns the function that v calls, if it has a body.
func definedCallee(v *ir.Value) *ir.Function {
	if f := v.Callee(); f != nil && f.Entry() != nil {
		return f
	}
	return nil
}

// A callNode is a function in the call graph.
type callNode struct {
	f       *ir.Function
	calls   []*ir.Value // of defined functions, in order
	size    int         // of its body
	growth  int         // what inlining everything adds to that, up to just past the limit
	next    int         // the call that the search follows next
	entered bool
}

type callGraph map[*ir.Function]*callNode

func (graph callGraph) node(f *ir.Function) *callNode {
	node := graph[f]
	if node == nil {
		node = &callNode{f: f}
		for v := range f.Instructions() {
			if definedCallee(v) != nil {
				node.calls = append(node.calls, v)
			}
			node.size++
		}
		graph[f] = node
	}
	return node
}

// measure returns what inlining adds to root, and fails on recursion.
func (graph callGraph) measure(root *ir.Function) int {
	path := []*callNode{graph.node(root)}
	for len(path) > 0 {
		node := path[len(path)-1]
		if node.entered = true; node.next == len(node.calls) {
			worklist.Pop(&path)
			continue
		}
		call := node.calls[node.next]
		switch callee := graph.node(call.Callee()); {
		case !callee.entered:
			path = append(path, callee)
		case callee.next < len(callee.calls):
			failRecursion(call, path[slices.Index(path, callee):])
		default:
			node.growth = min(node.growth+callee.size+callee.growth, maxInlinedInstructions+1)
			node.next++
		}
	}
	return graph[root].growth
}

func failRecursion(call *ir.Value, cycle []*callNode) {
	var names []string
	for _, node := range cycle {
		names = append(names, "@"+node.f.Name)
	}
	ir.Fail(call.Pos, "DXIL does not allow recursion: %s calls %s", strings.Join(names, " calls "), names[0])
}
