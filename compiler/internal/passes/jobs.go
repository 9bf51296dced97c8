package passes

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/llvm37"
	"github.com/dxplay/dxplay/compiler/internal/passes/alone"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/validate"
)

// dxplay divides the backend's work otherwise than LLVM does. This file gives a pass that -passes names the rest
// of the job that LLVM's pass of that name does. The default pipeline has no need of it.

// A step is a part of the job of one of LLVM's passes, which the default pipeline leaves to another.
type step struct {
	// doneBy is that other pass. If the user names it, to run it or to switch it off, the step is left out.
	doneBy string
	// run is nil if the step is all of doneBy.
	run func(*unit.Unit)
}

// stripHints takes the convergence tokens too, so it must not run without the pass that acts on them.
var stripHints = step{"dxil-strip-hints", func(u *unit.Unit) {
	if alone.HasHints(u) {
		apply(u, "dxil-convergence", "dxil-strip-hints")
	}
}}

// forwardHandles runs even if the user names its pass too, since LLVM has that later, and its flattening passes over handles.
var forwardHandles = step{run: func(u *unit.Unit) { apply(u, "dxil-forward-handle-accesses") }}

// jobs gives the steps that come before and after a pass's own.
var jobs = map[string]struct{ before, after []step }{
	"dxil-finalize-linkage":   {after: []step{{"globaldce", alone.RemoveDeadFunctions}}},
	"dxil-cbuffer-access":     {after: []step{{"dxil-finalize-linkage", alone.ReleaseHandles}}},
	"dxil-resource-access":    {before: []step{{doneBy: "dxil-pointer-merges"}}, after: []step{{"dxil-op-lower", alone.SplitLongVectors}}},
	"dxil-data-scalarization": {after: []step{{"scalarizer", selectLanes}, {"dxil-flatten-arrays", alone.VectorsToArrays}}},
	"dxil-flatten-arrays":     {before: []step{forwardHandles}, after: []step{{"dce", alone.FlattenTypes}}},
	"dxil-legalize":           {before: []step{{"dxil-flatten-arrays", flattenBytes}, {"dxil-prepare", alone.LegalizeInstructions}}},
	"dce":                     {after: []step{{doneBy: unit.RemoveUnusedResources}}},
	"dxil-op-lower":           {before: []step{stripHints, {run: recallProgram}}, after: []step{{run: describeAgain}}},

	"dxil-forward-handle-accesses": {
		before: []step{{"dxil-handle-copies", promoteHandleCopies}, {"sroa", alone.ForwardAddresses}, {"sroa", alone.RefuseEarlyLoads}},
		after:  []step{{"sroa", alone.RefuseHandleLoads}},
	},
	"dxil-intrinsic-expansion": {
		before: []step{stripHints, {"dxil-signatures", lowerSignatures}, {"dxil-mem-intrinsics", transform.ExpandInterlocked}, {run: alone.NameFloatClasses}},
		after:  []step{{"dxil-op-lower", alone.SplitWideElements}},
	},
	unit.RemoveUnusedResources: {
		before: []step{{doneBy: "dxil-cbuffer-access"}, {doneBy: "dxil-forward-handle-accesses"}},
		after:  []step{{"dxil-op-lower", alone.RemoveUnusedNames}},
	},
	"dxil-post-optimization-validation": {after: []step{{"dxil-root-signature", checkRootSignature}}},
	"dxil-translate-metadata": {
		before: []step{{"dxil-finalize-linkage", checkEntry}, {doneBy: "dxil-signatures"}, {"dxil-root-signature", takeRootSignature}, {"dxil-prepare", alone.CheckLoopHints}},
		after:  []step{{"dxil-prepare", checkElements}, {run: describeAhead}, {"dxil-prepare", llvm37.DropNewerMetadata}},
	},
}

// withWholeJob returns the pass with those steps of its job that no mentioned pass does.
func withWholeJob(pass Pass, mentioned []string) Pass {
	job := jobs[pass.Name]
	own := step{run: pass.Run}
	if pass.Name == "dxil-finalize-linkage" && !slices.Contains(mentioned, "inline") {
		finalizeLinkage := pass.Run
		own.run = func(u *unit.Unit) { alone.KeepingVisible(u, finalizeLinkage) }
	}
	steps := slices.Concat(job.before, []step{own}, job.after)
	pass.Run = func(u *unit.Unit) {
		for _, s := range steps {
			switch {
			case slices.Contains(mentioned, s.doneBy):
			case s.run != nil:
				s.run(u)
			case !u.IsDXIL:
				apply(u, s.doneBy)
			}
		}
	}
	return pass
}

// apply runs passes of the default pipeline.
func apply(u *unit.Unit, names ...string) {
	for _, name := range names {
		table[indexOf(table, name)].Apply(u)
	}
}

// lowerSignatures splits the reads of inputs and the writes of outputs, where there is a shader that has them.
func lowerSignatures(u *unit.Unit) {
	if signature.Pending(u.Module) && len(u.Entries()) > 0 {
		apply(u, "dxil-signatures")
	}
}

// flattenBytes rebuilds the variables of a module that reaches into memory by bytes, which DXIL cannot.
func flattenBytes(u *unit.Unit) {
	if alone.AddressesBytes(u) {
		apply(u, "dxil-flatten-arrays")
	}
}

// selectLanes splits the vectors of a module that picks lanes at run time, which DXIL cannot.
func selectLanes(u *unit.Unit) {
	if alone.HasRunTimeLanes(u) {
		apply(u, "scalarizer")
	}
}

// promoteHandleCopies finds the handles that reach a local as integers.
func promoteHandleCopies(u *unit.Unit) {
	if alone.CopiesHandleBits(u) {
		stripHints.run(u)
		apply(u, "dxil-handle-copies", "sroa")
	}
}

// checkEntry refuses a shader that has several entry points, or one of another stage.
func checkEntry(u *unit.Unit) {
	if !u.IsLibrary() && !u.IsDXIL {
		twin := u.Twin()
		apply(twin, "dxil-finalize-linkage")
		if len(u.Entries()) != len(twin.Entries()) {
			ir.Fail(0, "dxil-finalize-linkage must come first, to settle the entry point")
		}
	}
}

// takeRootSignature keeps a pipeline in LLVM's order from losing the root signature.
// Whether it has the resources that are yet to be lowered is for checkRootSignature to say, and for the validator.
func takeRootSignature(u *unit.Unit) {
	switch {
	case u.Module.Named(unit.RootSignatureList) == nil || u.IsRootSignature:
	case u.IsFragment():
		u.Warn(0, "!%s is dropped, since the module has no entry point", unit.RootSignatureList)
		u.Module.SetNamed(unit.RootSignatureList)
	default:
		apply(u, "dxil-root-signature")
	}
}

// checkRootSignature refuses a root signature that is wrong in itself, or lacks one of the shader's resources.
func checkRootSignature(u *unit.Unit) {
	if u.Module.Named(unit.RootSignatureList) != nil && !u.IsFragment() {
		twin := u.Twin()
		resource.Collect(twin)
		apply(twin, "dxil-root-signature")
	}
}

// checkElements refuses a system value of the wrong type, place or index. The default pipeline leaves that to the validator.
func checkElements(u *unit.Unit) {
	if u.IsDXIL || u.Program == nil {
		return
	}
	if findings := validate.Elements(u.Program); len(findings) > 0 {
		ir.Fail(findings[0].Pos, "%v", findings[0])
	}
}

// describeAhead corrects metadata that was written before dxil-op-lower: the shader flags, and what the
// signatures say of the code, follow from DXIL's operations.
func describeAhead(u *unit.Unit) {
	if !dxil.IsDXIL(u.Module) || !alone.HasIntrinsics(u) {
		return
	}
	var ahead *dxil.Program
	err := fault.Catch[*ir.Error](func() { ahead = lookAhead(u).Program })
	if err != nil {
		u.Warn(err.Pos, "the shader flags are incomplete until dxil-op-lower has run, which would fail: %s", err.Message)
		return
	}
	p := u.Program
	p.Flags = ahead.Flags
	p.ViewIDState = ahead.ViewIDState
	p.Store()
}

// recallProgram reads the metadata that dxil-translate-metadata has written, if it came before dxil-op-lower.
func recallProgram(u *unit.Unit) {
	if dxil.IsDXIL(u.Module) {
		apply(u, "dxil-translate-metadata")
	}
}

// describeAgain brings that metadata up to date with the lowered code.
func describeAgain(u *unit.Unit) {
	if !dxil.IsDXIL(u.Module) || u.Analysis == nil || u.IsDXIL {
		return
	}
	p := u.Program
	p.Resources = u.LoadDraft().Resources
	p.ResMayAlias = u.HasFlag("dx.resmayalias")
	p.UpdateMasks()
	if p.ViewIDState != nil {
		p.UpdateViewIDState()
	}
	u.Analysis = p.UpdateFlags()
	p.Store()
}
