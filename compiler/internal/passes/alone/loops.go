package alone

import (
	"github.com/dxplay/dxplay/compiler/internal/llvm37"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// CheckLoopHints refuses a hint about unrolling that is malformed, or that is not its loop's only one.
// The default pipeline keeps the last hint that it can read, since none changes what the code computes.
func CheckLoopHints(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		for block := range f.Blocks() {
			checkLoop(block.Last())
		}
	}
}

func checkLoop(branch *ir.Value) {
	earlier := ""
	for _, hint := range llvm37.LoopHints(branch.Attachment("llvm.loop")) {
		name, _ := hint.At(0).AsString()
		switch name {
		case "llvm.loop.unroll.full", "llvm.loop.unroll.disable":
			if hint.Len() != 1 {
				ir.Fail(branch.Pos, "the hint %s takes no operand", name)
			}
		case "llvm.loop.unroll.count":
			if _, ok := hint.At(1).AsInt(); !ok || hint.Len() != 2 {
				ir.Fail(branch.Pos, "the hint %s takes one constant integer", name)
			}
		default:
			continue
		}
		if earlier != "" {
			ir.Fail(branch.Pos, "this loop has the hints %s and %s, but DXIL allows only one", earlier, name)
		}
		earlier = name
	}
}
