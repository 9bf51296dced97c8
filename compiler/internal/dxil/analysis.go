package dxil

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// This file works out shader flags from signatures, resources and the call graph. analysis_code.go adds those of
// instructions. The validator does the same, and refuses a module whose declared flags differ from its own result.

// Analysis is what a module's code and resources need of a device, as the validator of the
// module's version works it out, old mistakes included.
type Analysis struct {
	// Flags are the module's: those that follow from it, and the options among the declared ones.
	Flags     Flags
	Functions map[*ir.Function]*Needs // of each definition

	reasons   [flagCount]Reason // by bit
	explained Flags             // those that have a reason
}

// Needs is what one function needs. From validator 1.8 on that includes the needs of its callees.
type Needs struct {
	Flags  Flags
	Model  Version
	Stages StageSet // where it can run; for a shader, its own stage or none
}

// Reason tells what first set a flag.
type Reason struct {
	Flag Flags
	Pos  ir.Pos
	Why  string
}

// Reason explains one flag. Why is empty if the flag is not set.
func (a *Analysis) Reason(flag Flags) Reason {
	switch {
	case a.Flags&flag == 0:
		return Reason{Flag: flag}
	case flag&a.explained == 0:
		return Reason{Flag: flag, Why: "chosen when the shader was compiled"}
	}
	return a.reasons[flag.bit()]
}

// Reasons explains each of the module's flags.
func (a *Analysis) Reasons() []Reason {
	var reasons []Reason
	for flag := range a.Flags.Each() {
		reasons = append(reasons, a.Reason(flag))
	}
	return reasons
}

// analyzer holds the state of one Analyze.
type analyzer struct {
	*Analysis
	p         *Program
	rules     Version
	allowed   Flags   // those that this validator and DXIL version can set
	typeFlags []Flags // by Type.ID: what a value of the type sets, or for a function type any of its values
	needs     *Needs  // of the function at hand
}

// Analyze works out the flags. It also sets Atomic64 on each UAV that a 64-bit atomic uses.
func (p *Program) Analyze() *Analysis {
	a := &analyzer{
		Analysis: &Analysis{Functions: map[*ir.Function]*Needs{}},
		p:        p, rules: p.Rules(), allowed: p.allowedFlags(), typeFlags: typeFlags(p.Module),
	}
	entries := p.EntriesByFunction()
	a.needs = new(Needs)
	a.ofOldValidators()
	everywhere := a.needs.Flags | p.Flags&UseNativeLowPrecision
	for f := range p.Module.Definitions() {
		a.needs = &Needs{Flags: everywhere, Model: Version{6, 0}, Stages: AllStages}
		a.Functions[f] = a.needs
		a.ofCode(f)
		if e := entries[f]; e != nil {
			a.ofSignatures(e)
		}
	}
	if a.rules.AtLeast(1, 8) {
		a.addCallees()
	}
	for f := range p.Module.Definitions() {
		a.needs = a.Functions[f]
		a.finish(entries[f])
		a.Flags |= a.needs.Flags &^ (UsesDerivatives | RequiresGroup)
	}
	a.needs = new(Needs)
	a.ofResources()
	a.Flags |= a.needs.Flags | p.Flags&optionFlags
	return a.Analysis
}

// UpdateFlags makes the declared flags those that Analyze gives, and returns the analysis.
func (p *Program) UpdateFlags() *Analysis {
	a := p.Analyze()
	p.Flags = a.Flags
	return a
}

// allowedFlags leaves out the flags that the program's validator does not know, or never sets.
func (p *Program) allowedFlags() Flags {
	allowed, rules := ^Flags(0), p.Rules()
	if !rules.AtLeast(1, 6) {
		allowed &^= Barycentrics
	}
	if !rules.AtLeast(1, 9) {
		allowed &^= SamplerFeedback
	}
	if !p.Version.AtLeast(1, 7) || p.ResMayAlias {
		allowed &^= ResMayNotAlias
	}
	return allowed
}

// set adds flags to the current function. why is a function so that no text is built for a flag that already has its
// reason.
func (a *analyzer) set(flags Flags, pos ir.Pos, why func() string) {
	flags &= a.allowed
	a.needs.Flags |= flags
	for flag := range (flags &^ a.explained).Each() {
		a.reasons[flag.bit()] = Reason{flag, pos, why()}
	}
	a.explained |= flags
}

// ofOldValidators sets what validators before 1.8 give to every function alike.
func (a *analyzer) ofOldValidators() {
	if a.rules.AtLeast(1, 8) {
		return
	}
	for _, r := range a.p.Resources[UAV] {
		a.set(uavFlags(r.Kind), r.Pos, r.String)
	}
	if a.rules.AtLeast(1, 5) && slices.ContainsFunc(a.p.Subobjects, needsTier11) {
		a.set(RaytracingTier11, 0, func() string { return "a subobject" })
	}
}

func uavFlags(kind ResourceKind) Flags {
	if kind.IsMultisampled() {
		return ResMayNotAlias | WriteableMSAATextures
	}
	return ResMayNotAlias
}

// needsTier11 reports whether a subobject needs ray tracing tier 1.1.
func needsTier11(s container.Subobject) bool {
	const allowAdditions = 4
	return s.Kind == container.RaytracingPipelineConfig1 || s.Kind == container.StateObjectConfig && s.Flags&allowAdditions != 0
}

// ofSignatures adds the flags that a shader's system values call for.
func (a *analyzer) ofSignatures(e *Entry) {
	for _, d := range [...]Direction{In, Out} {
		for _, element := range e.Signature(d) {
			a.set(a.semanticFlags(element.Kind, e.Stage, d), element.Pos, func() string {
				return fmt.Sprintf("the %v %v", d, element.Kind)
			})
		}
	}
}

func (a *analyzer) semanticFlags(kind SemanticKind, stage Stage, d Direction) Flags {
	tessellation := stage == Hull || stage == Domain
	switch {
	case kind == SVShadingRate:
		return ShadingRate
	case kind == SVBarycentrics && d == In:
		return Barycentrics
	case kind == SVStencilRef && d == Out && stage == Pixel:
		return StencilRef
	case kind != SVViewportArrayIndex && kind != SVRenderTargetArrayIndex:
		return 0
	case d == In && (stage == Geometry || tessellation && a.rules.AtLeast(1, 4)),
		d == Out && (stage == Vertex || tessellation):
		return ViewportAndRTArrayIndex
	}
	return 0
}

// addCallees passes each function's needs up to its callers.
func (a *analyzer) addCallees() {
	work := slices.Collect(a.p.Module.Definitions())
	for len(work) > 0 {
		f := worklist.Pop(&work)
		callee := a.Functions[f]
		for _, call := range f.Calls() {
			caller := a.Functions[call.Block.Func]
			merged := Needs{caller.Flags | callee.Flags, caller.Model.raisedTo(callee.Model), caller.Stages & callee.Stages}
			if merged != *caller {
				*caller = merged
				work = append(work, call.Block.Func)
			}
		}
	}
}

// finish narrows the current function's stages, and raises its shader model to what its flags need. e is nil if the
// function is not an entry point.
func (a *analyzer) finish(e *Entry) {
	needs, modern := a.needs, a.rules.AtLeast(1, 8)
	if e == nil || e.Stage == Library {
		needs.Stages &= knownStages(a.rules)
	} else {
		needs.Stages &= 1 << e.Stage
		a.finishShader(e, modern)
	}
	if !modern {
		needs.Flags &^= UsesDerivatives | RequiresGroup
	}
	counted := needs.Flags
	if !modern {
		counted &= LowPrecisionPresent | UseNativeLowPrecision | ViewID | Barycentrics
	}
	needs.Model = needs.Model.raisedTo(counted.minModel())
}

// finishShader applies what depends on an entry point's stage. modern is set from validator 1.8 on.
func (a *analyzer) finishShader(e *Entry, modern bool) {
	needs, derivatives := a.needs, a.needs.Flags&UsesDerivatives != 0
	meshLike := e.Stage == Mesh || e.Stage == Amplification
	if derivatives && meshLike && (modern || !a.p.IsLibrary()) {
		cause := a.reasons[UsesDerivatives.bit()]
		a.set(DerivativesInMeshAndAmpShaders, cause.Pos, func() string { return cause.Why })
	}
	if !modern {
		return
	}
	needs.Model = needs.Model.raisedTo(e.Stage.MinModel())
	if e.WaveSize.Max != 0 {
		needs.Model = needs.Model.raisedTo(Version{6, 8})
	} else if e.WaveSize.Min != 0 || derivatives && (meshLike || e.Stage == Compute) {
		needs.Model = needs.Model.raisedTo(Version{6, 6})
	}
}

// knownStages gives the stages that a validator version has heard of.
func knownStages(rules Version) StageSet {
	switch {
	case !rules.AtLeast(1, 5):
		return 1<<Mesh - 1
	case !rules.AtLeast(1, 8):
		return 1<<Node - 1
	}
	return AllStages
}

// ofResources adds the flags that follow from the declared resources, whether or not the code uses them.
func (a *analyzer) ofResources() {
	const fewUAVs = 8
	stage := a.p.Model.Stage
	beforeRasterizer := Vertex <= stage && stage <= Domain
	if !a.rules.AtLeast(1, 8) {
		beforeRasterizer = stage != Compute && stage != Pixel
	}
	var count uint64
	for _, r := range slices.Concat(a.p.Resources[SRV], a.p.Resources[UAV]) {
		if r.Kind == RawBuffer || r.Kind == StructuredBuffer {
			a.set(RawAndStructuredBuffers, r.Pos, r.String)
		}
		if r.Class != UAV {
			continue
		}
		if a.rules.AtLeast(1, 6) {
			count += uint64(r.Count)
		} else {
			count++
		}
		if count > fewUAVs {
			a.set(Max64UAVs, r.Pos, func() string { return r.String() + " brings the count of UAVs over 8" })
		}
		if r.ROV {
			a.set(ROVs, r.Pos, r.String)
		}
		if beforeRasterizer && r.Count > 0 {
			a.set(UAVsAtEveryStage, r.Pos, r.String)
		}
	}
	// Before 1.8 subobjects set this flag. They have left the module by the time it is validated.
	if a.rules.AtLeast(1, 5) && !a.rules.AtLeast(1, 8) {
		a.needs.Flags |= a.p.Flags & RaytracingTier11
	}
}
