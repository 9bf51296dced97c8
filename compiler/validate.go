package compiler

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/validate"
	"github.com/dxplay/dxplay/container"
)

// Validate checks a container, or DXIL as text or bitcode. It returns the findings, and the module that resolves their positions.
func Validate(name string, data []byte) (*ir.Module, []validate.Finding, error) {
	if container.Is(data) {
		m, findings := checkContainer(name, data)
		return m, findings, nil
	}
	m, err := parse(name, data)
	if err != nil {
		return nil, nil, err
	}
	if !dxil.IsDXIL(m) {
		return nil, nil, ir.Errorf(0, "this is not DXIL, since it has no !dx.entryPoints: compile it first, which also validates it")
	}
	return m, validate.Text(m), nil
}

// checkContainer judges the bitcode itself. Only then is it printed and read again, to give the findings their lines.
func checkContainer(name string, data []byte) (*ir.Module, []validate.Finding) {
	m, findings := validate.Container(data)
	if m == nil || len(findings) == 0 {
		return nil, findings
	}
	text, err := parse(name, data)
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
