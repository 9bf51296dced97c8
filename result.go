package playground

import (
	"fmt"
	"strings"
	"time"

	"github.com/dxplay/dxplay/compiler"
)

// A Result is what a compile gave. After an error it holds whatever came before it.
type Result struct {
	Diagnostics Diagnostics

	Text      string // the IR after the last pass that ran
	Bitcode   []byte // LLVM 3.7 bitcode; nil unless dxil-embed ran
	Container []byte // likewise
	Valid     bool   // there is a container, and it breaks no rule that dxplay checks

	// Proposal is set if any semantic was guessed. Then there is no bitcode and no container without
	// Request.GuessSemantics. Its lists are empty for a library of several vertex or pixel shaders.
	Proposal *Semantics

	// Emptied names the functions that the passes left with nothing to do, since nothing used what they computed.
	Emptied []string

	Passes []PassRun
	Input  string // with Request.Snapshots: the IR before the first pass, as the printer writes it

	Summary *Summary // with Request.Explain, if there is a container
	Origins []Origin // with Request.Explain, in the order of Text

	// Opened judges each input file that is a container, as it came. All else here is about what was built from them.
	Opened []Verdict
}

// A Verdict is what holds of a container's own bytes.
type Verdict struct {
	File     string
	Size     int
	Digest   string      // "signed", "unsigned", "bypass", "preview-bypass" or "wrong"
	Valid    bool        // it breaks no rule that dxplay checks, and its digest is not wrong
	Findings Diagnostics // as Validate gives them
	Summary  *Summary    // with Request.Explain, if its module can be read
}

// A PassRun reports on one pass that was started.
type PassRun struct {
	Name   string
	Time   time.Duration
	Failed bool
	Log    string // what it printed, or a plugin's analyses that it needed

	// With Request.Snapshots. Text is the IR after the pass, and is empty unless the pass changed it.
	Changed bool
	Text    string
}

// An Origin ties a line of Result.Text to the input line that it came from. Lines count from 1.
type Origin struct {
	Line      int
	File      string
	InputLine int
	// Instruction counts the container's instructions from 1, in the order of Text. It is 0 if Text is not a container's code.
	Instruction int
}

// Semantics name every input and output of a vertex or pixel shader, as Request.Inputs and Request.Outputs take them.
type Semantics struct{ Inputs, Outputs []string }

// Flags spells the semantics as -inputs and -outputs, quoted for bash, cmd and PowerShell alike.
func (s Semantics) Flags() string { return compiler.SemanticsFlags(s.Inputs, s.Outputs) }

// EmptiedNote explains Result.Emptied in a sentence or two. It is empty if no function was emptied.
func (r *Result) EmptiedNote() string {
	if len(r.Emptied) == 0 {
		return ""
	}
	const mostNames = 5
	names := "@" + strings.Join(r.Emptied[:min(len(r.Emptied), mostNames)], ", @")
	if len(r.Emptied) > mostNames {
		names += fmt.Sprintf(" and %d more", len(r.Emptied)-mostNames)
	}
	return names + " came out empty, since nothing uses what is computed there. " +
		"Switch off dxil-remove-unused-resources to keep the calls and handles, and dce to keep the rest."
}
