package compiler

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/validate"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Validate checks a container, or DXIL as text or bitcode, and gives an error for each finding.
// The lines of a binary file are those of its disassembly. It does not look at a container's digest.
func Validate(file File) Diagnostics {
	var diagnostics Diagnostics
	failure := inspect("validate", file, func() error {
		m, findings, err := check(file)
		for _, finding := range findings {
			d := diagnoseFinding(Error, m, finding)
			d.File = file.Name
			diagnostics = append(diagnostics, d)
		}
		return err
	})
	return append(diagnostics, failure...)
}

// check returns the findings, and the module that resolves their positions.
func check(file File) (*ir.Module, []validate.Finding, error) {
	if container.Is(file.Data) {
		m, findings := checkContainer(file)
		return m, findings, nil
	}
	m, err := parse(file)
	if err != nil {
		return nil, nil, err
	}
	if !dxil.IsDXIL(m) {
		return nil, nil, ir.Errorf(0, "this is not DXIL, since it has no !dx.entryPoints: compile it first, which also validates it")
	}
	return m, validate.Unverified(m), nil
}

// checkContainer judges the bitcode itself. Only then is it printed and read again, to give the findings their lines.
func checkContainer(file File) (*ir.Module, []validate.Finding) {
	m, findings := validate.Container(file.Data)
	if m == nil || len(findings) == 0 {
		return nil, findings
	}
	text, err := parse(file)
	if err != nil {
		return nil, findings
	}
	located := validate.Unverified(text)
	// The text cannot show what is wrong with the parts around the module.
	for _, finding := range findings {
		if !slices.ContainsFunc(located, func(other validate.Finding) bool { return other.Rule == finding.Rule }) {
			located = append(located, finding)
		}
	}
	return text, located
}

func diagnoseFinding(severity Severity, m *ir.Module, finding validate.Finding) Diagnostic {
	d := diagnose(severity, "validate", m, finding.Error)
	d.Rule = finding.Rule.Name()
	return d
}
