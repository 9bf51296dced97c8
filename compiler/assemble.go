package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/internal/validate"
	"github.com/dxplay/dxplay/container"
)

// digests gives what each way to sign writes for a valid module.
var digests = map[Signing]container.DigestKind{
	SignIfValid: container.Signed, SignAlways: container.Signed, SignBypass: container.Bypass, SignNever: container.Unsigned,
}

// assemble validates the module, and builds the container around its bitcode.
func (c *compilation) assemble() error {
	u := c.unit
	findings, err := c.validate()
	if err != nil {
		return err
	}
	for _, finding := range findings {
		c.result.Diagnostics = append(c.result.Diagnostics, diagnoseFinding(Warning, c.module, finding))
	}
	c.result.Valid = len(findings) == 0
	digest := digests[c.request.Signing]
	switch {
	case c.request.Signing == SignIfValid && !c.result.Valid:
		digest = container.Unsigned
	case digest == container.Signed && u.Program.Model.AtLeast(6, dxil.LatestMinor):
		// The validator signs no shader model before its release.
		digest = container.PreviewBypass
	}
	c.result.Bitcode = u.Bitcode
	c.result.Container = container.Write(parts.All(u.Program, parts.Code{Bitcode: u.Bitcode, Debug: u.DebugBitcode}), digest)
	if c.request.Explain {
		c.result.Summary = summarize(u.Program, u.Analysis, digest)
	}
	return nil
}

// validate also makes the unit's program that of its module, if no pass has.
func (c *compilation) validate() ([]validate.Finding, error) {
	u := c.unit
	if u.Analysis == nil {
		p, err := dxil.Load(u.Module)
		if err != nil {
			if u.Program.Model.Stage == dxil.NoStage {
				u.Program.Model.Stage = dxil.Library
			}
			u.Analysis = u.Program.Analyze()
			return validate.Unverified(u.Module), nil
		}
		if file, err := container.Read(c.request.Files[0].Data); err == nil {
			if err := parts.Adopt(p, file); err != nil {
				return nil, err
			}
		}
		u.Program, u.Analysis = p, p.Analyze()
	}
	return validate.Module(u.Program, u.Analysis), nil
}
