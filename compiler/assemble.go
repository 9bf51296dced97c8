package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/validate"
	"github.com/dxplay/dxplay/container"
)

// An Assembly is a container that has been validated, but not yet signed.
type Assembly struct {
	Container []byte
	Shader    Shader // zero if the container holds only a root signature
	Findings  []validate.Finding
	Valid     bool // it is a whole shader, and breaks no rule
	IsPreview bool // its shader model has not been released, so Microsoft's validator would not sign it
}

// Assemble validates the module, builds the container around its bitcode, and validates that. dxil-embed must have run.
func (c *Compilation) Assemble() (Assembly, error) {
	if c.IsRootSignature {
		// dxil-root-signature has checked it.
		only := []container.Part{{Name: "RTS0", Data: c.Program.RootSignature}}
		return Assembly{Container: container.Write(only, container.Unsigned), Valid: true}, nil
	}
	if c.Analysis == nil {
		// No pass has described the module, so its metadata may still do.
		if p, err := dxil.Load(c.Module); err == nil {
			c.SetProgram(p)
		}
	}
	// Only the default pipeline is known to leave well-formed IR.
	if c.Options.List("passes") != nil || len(c.Options.List("disable-pass")) > 0 {
		if err := ir.Verify(c.Module); err != nil {
			return Assembly{}, err
		}
	}
	var a Assembly
	a.Findings, a.Valid = validateModule(c.Unit)
	c.Program.FillBlanks()
	if c.Analysis == nil {
		c.Analysis = new(dxil.Analysis)
	}
	code := parts.Code{Bitcode: c.Bitcode, Debug: c.DebugBitcode, Kept: c.Kept}
	a.Container = container.Write(parts.All(c.Program, code), container.Unsigned)
	if a.Valid {
		a.Findings = validate.Written(c.Module, a.Container)
		a.Valid = len(a.Findings) == 0
	}
	a.Shader = Shader{c.Program, c.Analysis}
	a.IsPreview = IsPreview(c.Program.Model.Major, c.Program.Model.Minor)
	return a, nil
}

// IsPreview reports whether a shader model has not been released.
func IsPreview(major, minor int) bool {
	return dxil.Version{Major: major, Minor: minor}.AtLeast(6, dxil.LatestMinor)
}

// validateModule finds the rules that the module breaks. One with no entry point breaks none, yet is not valid.
func validateModule(u *unit.Unit) (findings []validate.Finding, valid bool) {
	switch {
	case u.Analysis == nil && u.IsDXIL:
		return validate.Unverified(u.Module), false
	case u.Analysis == nil && !u.IsFragment():
		u.Warn(0, "dxil-translate-metadata has not described the module, so its container is unsigned")
		return nil, false
	case u.Analysis == nil || !u.IsLibrary() && len(u.Program.Entries) == 0:
		u.Warn(0, `the module has no entry point, so its container is unsigned; an entry point has an attribute such as "hlsl.shader"="compute"`)
		return nil, false
	}
	findings = validate.Module(u.Program, u.Analysis)
	return findings, len(findings) == 0
}
