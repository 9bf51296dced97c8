package compiler

import (
	"slices"
	"time"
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
	Log    string // what a plugin's pass and the analyses that it needed printed

	// With Request.Snapshots. Text is the IR after the pass, and is empty unless the pass changed it.
	Changed bool
	Text    string
}

// An Origin ties a line of Result.Text to the input line that it came from. Lines count from 1.
type Origin struct {
	Line      int
	File      string
	InputLine int
}

// A Summary describes a compiled shader in words.
type Summary struct {
	Stage, ShaderModel, ValidatorVersion string

	Entries    []EntrySummary
	Bindings   []BindingSummary
	Signatures []ElementSummary
	Flags      []FlagSummary
	Digest     string // "signed", "bypass", "unsigned", ...
}

// An EntrySummary describes an entry point.
type EntrySummary struct {
	Name, Stage string
	Threads     [3]int // zero for a stage without thread groups
}

// A BindingSummary describes a range of registers.
type BindingSummary struct {
	Name     string
	Class    string // SRV, UAV, CBV or Sampler
	Kind     string
	Register string // such as u3
	Space    uint32
	Count    int // -1 if unbounded
}

// An ElementSummary describes one element of a signature.
type ElementSummary struct {
	Signature string // input, output, or patch constant or primitive
	Semantic  string
	Type      string
	Register  int // -1 if it takes none
	Rows      int
	Mask      string // such as xyz
}

// A FlagSummary is a shader flag and what set it.
type FlagSummary struct {
	Name, Reason string
	Place
}

// Severity says whether a diagnostic stops the work.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Place is a point in an input file.
type Place struct {
	File     string
	Line     int // from 1; 0 if there is none
	Column   int // in characters, from 1
	LineText string
}

// OptionsStep is the Pass of a Diagnostic about the request's options rather than its input.
const OptionsStep = "options"

// ValidateStep is the Pass of a Diagnostic from the validator. In a Result, it is about what was built.
const ValidateStep = "validate"

// inputStep is the Pass of a Diagnostic about an input file as it came.
const inputStep = "input"

// A Diagnostic is a message about the input.
type Diagnostic struct {
	Severity Severity
	Pass     string // the pass or step that raised it
	Rule     string // the validator's rule, if one is broken
	Message  string
	Place
	Notes []Note
	Bytes []ByteRange // those at fault, if File is a container and the fault is outside its module
}

// A ByteRange is a run of bytes in a file.
type ByteRange struct{ Offset, Size int }

// A Note adds a second place or a remedy to a Diagnostic.
type Note struct {
	Message string
	Place
}

// Diagnostics are messages in the order in which they arose.
type Diagnostics []Diagnostic

// Failed reports whether any of the messages is an error.
func (ds Diagnostics) Failed() bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool { return d.Severity == Error })
}
