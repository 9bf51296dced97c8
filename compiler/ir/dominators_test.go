package ir

import (
	"math/rand/v2"
	"testing"
)

func randomFlow(random *rand.Rand) []*Block {
	m := NewModule("")
	f := m.NewFunction("f", m.FunctionType(m.Void, nil, false))
	blocks := make([]*Block, 2+random.IntN(12))
	for i := range blocks {
		blocks[i] = f.NewBlock("")
	}
	for _, block := range blocks {
		b := AtEnd(block)
		b.CondBr(m.Undef(m.I1), blocks[1+random.IntN(len(blocks)-1)], blocks[1+random.IntN(len(blocks)-1)])
	}
	return blocks
}

func reachAvoiding(from, avoided *Block, reached map[*Block]bool) map[*Block]bool {
	if from != avoided && !reached[from] {
		reached[from] = true
		for to := range from.Successors() {
			reachAvoiding(to, avoided, reached)
		}
	}
	return reached
}

func TestDominatorsMatchTheirDefinition(t *testing.T) {
	for seed := range uint64(2000) {
		blocks := randomFlow(rand.New(rand.NewPCG(seed, 0)))
		tree := blocks[0].Func.Dominators()
		for i, a := range blocks {
			reached := reachAvoiding(blocks[0], a, map[*Block]bool{})
			for j, b := range blocks {
				if tree.Dominates(a, b) == reached[b] {
					t.Fatalf("seed %d: Dominates(%d, %d) is %v", seed, i, j, reached[b])
				}
			}
		}
	}
}

func TestPostDominatorsMatchTheirDefinition(t *testing.T) {
	for seed := range uint64(2000) {
		blocks := randomFlow(rand.New(rand.NewPCG(seed, 0)))
		exits := []*Block{blocks[len(blocks)-1], blocks[len(blocks)/2]}
		exits[0].ReplaceTerminator(OpRet)
		exits[1].ReplaceTerminator(OpUnreachable)
		tree := blocks[0].Func.PostDominators()
		for i, a := range blocks {
			for j, b := range blocks {
				reached := reachAvoiding(b, a, map[*Block]bool{})
				escapes := reached[exits[0]] || reached[exits[1]]
				if tree.Dominates(a, b) == escapes {
					t.Fatalf("seed %d: Dominates(%d, %d) is %v", seed, i, j, escapes)
				}
			}
		}
	}
}
