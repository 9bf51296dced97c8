package ir

import (
	"math/rand/v2"
	"testing"
)

func TestKeptFlowGraphFollowsEveryEdit(t *testing.T) {
	edits := map[string]func(blocks []*Block){
		"retarget":      func(blocks []*Block) { blocks[0].Last().SetOperand(1, blocks[0].Label()) },
		"replace label": func(blocks []*Block) { blocks[1].Label().ReplaceUses(blocks[0].Label()) },
		"drop a target": func(blocks []*Block) { blocks[0].Last().TruncateOperands(2) },
		"erase branch":  func(blocks []*Block) { blocks[0].Last().Erase() },
		"append branch": func(blocks []*Block) { b := AtEnd(blocks[0]); b.Br(blocks[1]) },
		"move block":    func(blocks []*Block) { blocks[1].MoveAfter(nil) },
		"erase block":   func(blocks []*Block) { blocks[0].Erase() },
		"add block":     func(blocks []*Block) { blocks[0].Func.NewBlock("") },
		"split block":   func(blocks []*Block) { blocks[0].SplitBefore(blocks[0].Last(), "") },
	}
	random := rand.New(rand.NewPCG(1, 2))
	for name, edit := range edits {
		for range 20 {
			blocks := randomFlow(random)
			f := blocks[0].Func
			f.ReversePostorder()
			edit(blocks)
			if !f.flowGraph().equals(newFlowGraph(f)) {
				t.Fatalf("%s leaves the old graph", name)
			}
		}
	}
}
