package passes

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// reshaping lists the passes that remove or merge the functions and the code that the user wrote.
var reshaping = []string{
	"dxil-finalize-linkage", "inline", "globaldce", "globalopt", "sroa", "instsimplify", "simplifycfg", "loop-unroll",
}

// lookAhead returns a lowered copy of the unit, with its Program and Analysis. LLVM works out shader flags and
// the like from intrinsics. dxplay has one analysis, of DXIL, so it asks that about a copy.
func lookAhead(u *unit.Unit) *unit.Unit {
	var twin *unit.Unit
	err := fault.Catch[*ir.Error](func() { twin = lowerCopy(u, reshaping) })
	if err != nil {
		// Unoptimized IR can be lowered only once its calls are inlined and its locals promoted.
		twin = lowerCopy(u, nil)
	}
	if twin.Analysis == nil {
		// Only now does it matter why the module's own metadata does not load.
		_, err := dxil.Load(twin.Module)
		panic(err)
	}
	return twin
}

// lowerCopy runs the default pipeline on a copy, up to dxil-translate-metadata. What is unused still counts.
func lowerCopy(u *unit.Unit, skipped []string) *unit.Unit {
	twin := u.Twin()
	twin.KeepsUnused = true
	twin.IsLookAhead = true
	isDescribed := dxil.IsDXIL(twin.Module)
	isPrepared := isDescribed && twin.Module.TypedPointers
	for _, pass := range table[:indexOf(table, "dxil-translate-metadata")] {
		isWanted := !slices.Contains(skipped, pass.Name) && pass.Name != "dxil-post-optimization-validation"
		if isWanted && pass.IsNeeded(twin) && !isPrepared {
			if pass.Name == "dxil-op-lower" {
				recallProgram(twin)
			}
			pass.Apply(twin)
		}
	}
	if isDescribed {
		describeAgain(twin)
	}
	apply(twin, "dxil-translate-metadata")
	return twin
}
