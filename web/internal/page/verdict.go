package page

import (
	"slices"

	playground "github.com/dxplay/dxplay"
)

// A status is a few words for the status bar, and the class for their colour.
type status struct{ text, class string }

// verdictOn returns what a compile found of one of its files, or nil if that is no container.
func verdictOn(result *playground.Result, file string) *playground.Verdict {
	i := slices.IndexFunc(result.Opened, func(v playground.Verdict) bool { return v.File == file })
	if i < 0 {
		return nil
	}
	return &result.Opened[i]
}

// compileStatus sums up what a compile built.
func compileStatus(result *playground.Result) status {
	switch {
	case result.Valid:
		return status{"Valid container", "good"}
	case result.Container != nil:
		return status{"The container is not valid", "error"}
	case result.Diagnostics.Failed():
		return status{"Did not compile", "error"}
	case result.Proposal != nil:
		return status{"No container until the semantics are accepted", "warning"}
	}
	return status{"Stopped before the container", "warning"}
}

func openedStatus(opened *playground.Verdict) status {
	if opened.Valid {
		return status{"The opened file is valid", "good"}
	}
	return status{"The opened file is not valid", "error"}
}

func rebuiltStatus(result *playground.Result) string {
	if result.Container == nil {
		return "Not rebuilt"
	}
	return "Rebuilt container: " + when(!result.Valid, "not ") + "valid, " + count(len(result.Container), "byte")
}

// statusLine gives the verdict on what the user has, and the facts that follow it.
// That is the shader's own file while it is a container, and otherwise what the compile built.
func statusLine(result *playground.Result, shader string) (verdict status, facts []string) {
	if opened := verdictOn(result, shader); opened != nil {
		return openedStatus(opened), []string{count(opened.Size, "byte"), "Digest " + opened.Digest, rebuiltStatus(result)}
	}
	return compileStatus(result), when(result.Container != nil, []string{count(len(result.Container), "byte")})
}

// builtVerdict describes what a compile built in the terms of an opened file. It is nil if there is no summary.
func builtVerdict(result *playground.Result) *playground.Verdict {
	if result.Summary == nil {
		return nil
	}
	return &playground.Verdict{Size: len(result.Container), Digest: result.Summary.Digest, Valid: result.Valid, Summary: result.Summary}
}

// whyNoContainer explains a result that has none.
func whyNoContainer(result *playground.Result) string {
	switch {
	case result.Diagnostics.Failed():
		return "There is no container, because the input did not compile."
	case result.Proposal != nil:
		return "There is no container until you accept or correct the proposed semantics."
	}
	return "There is no container, because the pipeline stops before dxil-embed. Passes can reset it."
}
