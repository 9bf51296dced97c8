package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/validate"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// digests gives what each way to sign writes for a valid module.
var digests = map[Signing]container.DigestKind{
	SignIfValid: container.Signed, SignAlways: container.Signed, SignBypass: container.Bypass, SignNever: container.Unsigned,
}

// assemble validates the module, builds the container around its bitcode, validates that, and only then signs it.
func (c *compilation) assemble() (err error) {
	u := c.unit
	if c.result.Valid, err = c.validate(); err != nil {
		return err
	}
	fillBlanks(u)
	data := container.Write(parts.All(u.Program, parts.Code{Bitcode: u.Bitcode, Debug: u.DebugBitcode, Kept: u.Kept}), container.Unsigned)
	if c.result.Valid {
		findings := validate.Written(u.Module, data)
		c.warnOf(findings)
		c.result.Valid = len(findings) == 0
	}
	digest := digests[c.request.Signing]
	switch {
	case c.request.Signing == SignIfValid && !c.result.Valid:
		digest = container.Unsigned
	case digest == container.Signed && u.Program.Model.AtLeast(6, dxil.LatestMinor):
		// The validator signs no shader model before its release.
		digest = container.PreviewBypass
	}
	container.Sign(data, digest)
	c.result.Bitcode, c.result.Container = u.Bitcode, data
	if c.request.Explain {
		c.result.Summary = summarize(u.Program, u.Analysis, digest)
	}
	return nil
}

// hasDefaultPipeline matters because only that is known to leave well-formed IR.
func (r *Request) hasDefaultPipeline() bool { return r.Passes == nil && len(r.Skip) == 0 }

// validate reports each rule that the module breaks. It also makes the unit's program that of
// its module, if no pass has.
func (c *compilation) validate() (valid bool, err error) {
	u := c.unit
	if u.Analysis == nil {
		if p, err := dxil.Load(u.Module); err == nil {
			u.Program, u.Analysis = p, p.Analyze()
		}
	}
	if !c.request.hasDefaultPipeline() {
		if err := ir.Verify(u.Module); err != nil {
			return false, err
		}
	}
	var findings []validate.Finding
	switch {
	case u.Analysis == nil && u.IsDXIL:
		findings = validate.Unverified(u.Module)
	case u.Analysis == nil || !u.IsLibrary() && len(u.Program.Entries) == 0:
		u.Warn(0, `the module has no entry point, so its container is unsigned; an entry point has an attribute such as "hlsl.shader"="compute"`)
	default:
		findings = validate.Module(u.Program, u.Analysis)
		valid = len(findings) == 0
	}
	c.warnOf(findings)
	return valid, nil
}

func (c *compilation) warnOf(findings []validate.Finding) {
	for _, finding := range findings {
		c.result.Diagnostics = append(c.result.Diagnostics, diagnoseFinding(Warning, c.module, finding))
	}
}

// fillBlanks gives a module that is no shader the stage and entry that a container must state.
func fillBlanks(u *unit.Unit) {
	p := u.Program
	if p.Model.Stage == dxil.NoStage {
		p.Model.Stage = dxil.Library
	}
	if !p.IsLibrary() && len(p.Entries) == 0 {
		p.Entries = []*dxil.Entry{{Stage: p.Model.Stage}}
	}
	if u.Analysis == nil {
		u.Analysis = new(dxil.Analysis)
	}
}
