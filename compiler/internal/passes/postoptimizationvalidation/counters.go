package postoptimizationvalidation

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// checkCounters refuses a buffer whose counter goes both up and down, which Direct3D leaves undefined.
// The validator overlooks that from shader model 6.6.
func checkCounters(m *ir.Module, rangeOf map[*ir.Value]*dxil.Resource) {
	first := map[*dxil.Resource]*ir.Value{}
	for _, update := range unit.Calls(m, resource.UpdateCounter) {
		r := rangeOf[update.Operand(0)]
		switch {
		case r == nil || update.Operand(1).Op != ir.OpInt:
		case first[r] == nil:
			first[r] = update
		case goesDown(first[r]) != goesDown(update):
			panic(ir.Errorf(update.Pos, "the counter of %v may be incremented or decremented, but not both", r).
				WithNote(first[r].Pos, "here it goes the other way"))
		}
	}
}

func goesDown(update *ir.Value) bool { return update.Operand(1).Int() < 0 }
