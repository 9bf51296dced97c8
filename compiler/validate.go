package compiler

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/validate"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Validate checks a container, or DXIL as text or bitcode, and gives an error for each finding.
// The lines of a binary file are those of its disassembly. A wrong digest is an error; a blank or bypass one is not.
func Validate(file File) Diagnostics {
	var diagnostics Diagnostics
	failure := inspect(ValidateStep, file, func() error {
		m, findings, err := check(file)
		for _, finding := range findings {
			d := diagnoseFinding(Error, m, finding)
			d.File = file.Name
			for _, at := range finding.Bytes {
				d.Bytes = append(d.Bytes, ByteRange(at))
			}
			diagnostics = append(diagnostics, d)
		}
		diagnostics = append(diagnostics, checkDigest(file)...)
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
	return m, validate.Text(m), nil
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
	return text, withLines(findings, validate.Text(text))
}

// withLines replaces the findings about a container's module by those of the same rules about its text.
func withLines(findings, ofText []validate.Finding) []validate.Finding {
	var located, rest []validate.Finding
	for _, twin := range ofText {
		if slices.ContainsFunc(findings, func(f validate.Finding) bool { return f.Rule == twin.Rule && f.Bytes == nil }) {
			located = append(located, twin)
		}
	}
	for _, f := range findings {
		if f.Bytes != nil || !slices.ContainsFunc(located, func(twin validate.Finding) bool { return twin.Rule == f.Rule }) {
			rest = append(rest, f)
		}
	}
	return append(located, rest...)
}

// checkDigest passes over a file that is no whole container, since its digest says nothing more.
func checkDigest(file File) Diagnostics {
	const digestOffset, digestSize = 4, 16
	_, err := container.Read(file.Data)
	if err != nil || container.CheckDigest(file.Data) != container.Wrong {
		return nil
	}
	return Diagnostics{{
		Severity: Error, Pass: ValidateStep, Place: Place{File: file.Name},
		Message: "the digest is wrong: the file changed after it was signed, and Direct3D will refuse it",
		Bytes:   []ByteRange{{digestOffset, digestSize}},
	}}
}

func diagnoseFinding(severity Severity, m *ir.Module, finding validate.Finding) Diagnostic {
	d := diagnose(severity, ValidateStep, m, finding.Error)
	d.Rule = finding.Rule.Name()
	return d
}
