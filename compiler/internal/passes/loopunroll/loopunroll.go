// Package loopunroll is the pass loop-unroll. It unrolls the loops that run a constant number of times
// and hold something that DXIL wants constant: a choice between handles, or a texel offset.
//
//	loop:
//	  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
//	  %first = icmp eq i32 %i, 0
//	  %buffer = select i1 %first, target("dx.RawBuffer", i32, 1, 0) %a, target("dx.RawBuffer", i32, 1, 0) %b
//	  call void @use(target("dx.RawBuffer", i32, 1, 0) %buffer)
//	  %next = add i32 %i, 1
//	  br i1 %first, label %loop, label %exit
//
// becomes
//
//	call void @use(target("dx.RawBuffer", i32, 1, 0) %a)
//	call void @use(target("dx.RawBuffer", i32, 1, 0) %b)
//
// DXIL allows no select of handles, and before shader model 6.7 no texel offset that varies. All other loops
// are left to the driver. The threads that are still in a counted loop are all in the same iteration,
// so copying a wave operation does not change which lanes it sees.
package loopunroll

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxUnrolled is the most instructions that unrolling may write in one function, failed tries included.
const maxUnrolled = 100_000

// Run unrolls one loop at a time, and cleans up after each, so that the next one sees the new constants.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		budget := maxUnrolled
		for budget > 0 && f.HasLoops() {
			if !unrollOne(f, &budget) {
				break
			}
			f.RemoveUnreachableBlocks()
			transform.SplitLocals(f)
			transform.InstSimplify(f)
			transform.SimplifyCFG(f)
			transform.DCE(f)
			budget -= f.NumBlockIDs()
		}
	}
}

// unrollOne tries inner loops first, so that an outer one is unrolled only if that is not enough.
func unrollOne(f *ir.Function, budget *int) bool {
	if len(f.Collect(wantsConstant)) == 0 {
		return false
	}
	f.RemoveUnreachableBlocks()
	mergeBackEdges(f, budget)
	dom, loops := f.Dominators(), f.Loops()
	for _, header := range slices.Backward(dom.Order) {
		l := newLoop(loops.HeadedBy(header), dom, budget)
		if l != nil && l.unroll() {
			return true
		}
	}
	return false
}

// mergeBackEdges gives one latch to each loop that may be unrolled. A continue in a while loop is a back edge of its own.
func mergeBackEdges(f *ir.Function, budget *int) {
	dom, loops := f.Dominators(), f.Loops()
	for _, header := range dom.Order {
		natural := loops.HeadedBy(header)
		if natural == nil || len(natural.BackEdges) < 2 || *budget <= 0 {
			continue
		}
		inside := natural.Blocks()
		*budget -= len(inside)
		if !anyWantsConstant(inside) {
			continue
		}
		var backEdges []*ir.Value
		for from := range header.Predecessors() {
			if inside[from] {
				backEdges = append(backEdges, from.Last())
			}
		}
		header.MergeEdges(backEdges, "latch")
	}
}
