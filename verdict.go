package playground

import (
	"slices"

	"github.com/dxplay/dxplay/container"
)

// judgeInputs gives each container among the inputs a verdict of its own, and warns of its faults.
// A compile derives the parts and the digest anew, so it would hide any damage to them.
func (j *job) judgeInputs() {
	files := slices.Concat(j.request.Files, j.request.Overrides)
	if totalSize(files) > MaxInputSize {
		return
	}
	var faults Diagnostics
	for _, file := range files {
		if !container.Is(file.Data) {
			continue
		}
		verdict := Verdict{File: file.Name, Size: len(file.Data), Digest: container.CheckDigest(file.Data).String(), Findings: Validate(file)}
		verdict.Valid = len(verdict.Findings) == 0
		if j.request.Explain {
			// The findings say why there is none, if the module cannot be read.
			verdict.Summary, _ = Summarize(file)
		}
		j.result.Opened = append(j.result.Opened, verdict)
		faults = append(faults, inputFaults(verdict.Findings, j.result.Diagnostics)...)
	}
	j.result.Diagnostics = append(faults, j.result.Diagnostics...)
}

// inputFaults labels a container's findings as the input's, and makes them warnings. It leaves out those already told.
func inputFaults(findings, told Diagnostics) (faults Diagnostics) {
	for _, d := range findings {
		if slices.ContainsFunc(told, func(other Diagnostic) bool { return other.Message == d.Message && other.Place == d.Place }) {
			continue
		}
		d.Severity = Warning
		d.Pass = inputStep
		d.Message = "in the input container, " + d.Message
		faults = append(faults, d)
	}
	return faults
}
