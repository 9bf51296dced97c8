package validate

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks what a shader needs as a whole: its flags, its shader model and its groupshared memory.

func (c *checker) flags() {
	declaredAt := posOf(c.firstNode("dx.entryPoints"))
	wrong := (c.Flags ^ c.analysis.Flags) & dxil.ValidatedFlags
	for flag := range wrong.Each() {
		var finding Finding
		if reason := c.analysis.Reason(flag); c.Flags&flag != 0 {
			finding = c.report(flagsUsage, declaredAt, "the shader flag %v is declared, but nothing needs it", flag)
		} else {
			finding = c.report(flagsUsage, cmp.Or(reason.Pos, declaredAt), "the shader flag %v is not declared, but %s needs it", flag, reason.Why)
		}
		finding.note(declaredAt, "this entry point's flags are %d, and should be %d", uint64(c.Flags), uint64(c.Flags^wrong))
	}
}

// needs checks what a shader needs, with all that it calls, against its stage and the shader model.
func (c *checker) needs(s *shader) {
	needs := c.analysis.Functions[s.Function]
	if needs == nil {
		return
	}
	if !needs.Stages.Has(s.Stage) {
		c.noteFirstReached(c.report(incompatibleStage, s.pos, "%q reaches code that %s shader cannot run", s.Name, s.Stage.WithArticle()), s,
			func(call *ir.Value, op dxil.Opcode) bool {
				_, stages := c.OpNeeds(call, op)
				return !stages.Has(s.Stage)
			})
	}
	if c.Model.Before(needs.Model) {
		c.report("SM.INCOMPATIBLESHADERMODEL", s.pos, "%q needs shader model %v, and this is %v; its features are: %v", s.Name, needs.Model, c.Model.Version, needs.Flags)
	}
	isLoneThread := s.Stage == dxil.Node && s.Node.Launch == dxil.LaunchThread
	hasGroup := dxil.GroupStages.Has(s.Stage) && !isLoneThread
	if needs.Flags&dxil.RequiresGroup != 0 && !hasGroup {
		c.report("SM.INCOMPATIBLEREQUIRESGROUP", s.pos, "%q has no thread group, but reaches a group barrier or groupshared memory", s.Name)
	}
	if needs.Flags&dxil.UsesDerivatives == 0 {
		return
	}
	isDerivative := func(_ *ir.Value, op dxil.Opcode) bool { return op.Is(dxil.Derivative) }
	if isLoneThread {
		c.noteFirstReached(c.report("SM.INCOMPATIBLEDERIVLAUNCH", s.pos, "%q is launched as single threads, so it cannot take derivatives", s.Name), s, isDerivative)
	} else if size := s.NumThreads; hasGroup && !formsQuads(size) {
		c.noteFirstReached(c.report("SM.INCOMPATIBLETHREADGROUPDIM", s.pos, "%q takes derivatives, so its thread group must be 4n by 1 by 1, or even in X and Y, not %d by %d by %d",
			s.Name, size[0], size[1], size[2]), s, isDerivative)
	}
}

// formsQuads reports whether a thread group of that size divides into the quads that derivatives need.
func formsQuads(size [3]uint32) bool {
	if size[1] == 1 && size[2] == 1 {
		return size[0]%4 == 0
	}
	return size[0]%2 == 0 && size[1]%2 == 0
}

// noteFirstReached adds a note to a finding, at the first matching operation in the shader or in what it calls.
func (c *checker) noteFirstReached(finding Finding, s *shader, matches func(*ir.Value, dxil.Opcode) bool) {
	seen := map[*ir.Function]bool{s.Function: true}
	for work := []*ir.Function{s.Function}; len(work) > 0 && finding.Error != nil; work = work[1:] {
		for v := range work[0].Instructions() {
			if op, ok := dxil.WellFormedOp(v); ok && matches(v, op) {
				finding.note(v.Pos, "it reaches this %v", op)
				return
			}
			if callee := v.Callee(); callee != nil && !seen[callee] {
				seen[callee] = true
				work = append(work, callee)
			}
		}
	}
}

// groupSharedMemory adds up the groupshared variables that each shader reaches.
func (c *checker) groupSharedMemory(shaders []*shader) {
	sizes := c.GroupSharedUse()
	for _, s := range shaders {
		size := sizes[s.Function] + sizes[s.Tessellation.PatchFunction]
		limit := uint64(32 << 10)
		if s.GroupSharedLimit != nil {
			limit = uint64(*s.GroupSharedLimit)
		} else if s.Stage == dxil.Mesh {
			limit = 28 << 10
		}
		if size > 0 && !dxil.GroupStages.Has(s.Stage) {
			c.report("SM.TGSMUNSUPPORTED", s.pos, "%q uses groupshared memory, but %s shader has no thread group", s.Name, s.Stage.WithArticle())
		} else if size > limit {
			c.report("SM.MAXTGSMSIZEONENTRY", s.pos, "%q uses %d bytes of groupshared memory; the limit is %d", s.Name, size, limit)
		}
	}
}
