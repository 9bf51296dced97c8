package compiler

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/validate"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// judgeInputs gives each container among the inputs a verdict of its own, and warns of its faults.
// A compile derives the parts and the digest anew, so it would hide any damage to them.
func (c *compilation) judgeInputs() {
	files := slices.Concat(c.request.Files, c.request.Overrides)
	if totalSize(files) > MaxInputSize {
		return
	}
	var faults Diagnostics
	for _, file := range files {
		if !container.Is(file.Data) {
			continue
		}
		verdict := judge(file, c.request.Explain)
		c.result.Opened = append(c.result.Opened, verdict)
		faults = append(faults, inputFaults(verdict.Findings, c.result.Diagnostics)...)
	}
	c.result.Diagnostics = append(faults, c.result.Diagnostics...)
}

func judge(file File, explain bool) Verdict {
	digest, findings := container.CheckDigest(file.Data), Validate(file)
	verdict := Verdict{File: file.Name, Size: len(file.Data), Digest: digest.String(), Valid: len(findings) == 0, Findings: findings}
	if explain {
		verdict.Summary = summarizeContainer(file, digest)
	}
	return verdict
}

// summarizeContainer returns nil if the module cannot be read, which the findings explain.
func summarizeContainer(file File, digest container.DigestKind) (summary *Summary) {
	inspect(inputStep, file, func() error {
		m, err := load(file)
		if err != nil {
			// A damaged part spoils the disassembly. The bitcode may be whole, though it has no lines.
			m, _ = validate.Container(file.Data)
			if m == nil || ir.Verify(m) != nil {
				return err
			}
		}
		p, err := dxil.Load(m)
		if err == nil {
			summary = summarize(p, p.Analyze(), digest)
		}
		return err
	})
	return summary
}

// inputFaults labels a container's findings as the input's, and makes them warnings. It leaves out those already told.
func inputFaults(findings, told Diagnostics) (faults Diagnostics) {
	for _, d := range findings {
		if slices.ContainsFunc(told, func(other Diagnostic) bool { return other.Message == d.Message && other.Place == d.Place }) {
			continue
		}
		d.Severity, d.Pass, d.Message = Warning, inputStep, "in the input container, "+d.Message
		faults = append(faults, d)
	}
	return faults
}
