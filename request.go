package playground

import (
	"time"

	"github.com/dxplay/dxplay/compiler/plugin"
)

// MaxInputSize is the limit, in bytes, on all the input files of one request together.
const MaxInputSize = 64 << 20

// A File is one input. Its content says what it is: IR text, bitcode, a container or an archive.
type File struct {
	Name string // for messages
	Data []byte
}

// A Request is everything that decides a compile. Apart from Files, each zero field is the default.
// [Options] gives the flag of each field.
type Request struct {
	// Files are linked in order, the shader first.
	Files       []File
	Overrides   []File // linked last; their definitions replace others
	OnlyNeeded  bool   // take from later files only what is undefined so far
	Internalize bool   // make what later files define internal
	// Part picks one of the modules in the first file, by its name or its number from 1. See [SplitParts].
	Part string

	Triple           string // replaces the module's triple
	Stage            string // "compute", "pixel", "library", ...; overrides the triple
	ShaderModel      string // "6.6"; overrides the triple
	ValidatorVersion string // "1.8"; overrides !dx.valver
	Entry            string // the entry function, where the module does not mark exactly one

	// Inputs and Outputs name the semantics of a vertex or pixel shader whose IR has none, in order.
	Inputs, Outputs []string
	// GuessSemantics accepts Result.Proposal for those that are not named. Without it such a shader gives no container.
	GuessSemantics bool

	StripDebug       bool // drop debug info instead of writing an ILDB part
	StripReflection  bool // write no STAT part
	Signing          Signing
	WarningsAsErrors bool

	Passes []string // replaces the default pipeline, even when empty but not nil
	Skip   []string // passes to switch off
	// These run only a part of the pipeline. Give at most one start and one stop.
	StartBefore, StartAfter string
	StopBefore, StopAfter   string
	// VerifyEach runs the IR verifier after each pass, to find the one that breaks the module.
	VerifyEach bool

	// PluginFiles are WASI programs. A program that gives any must import the sandbox that runs them:
	//
	//	import _ "github.com/dxplay/dxplay/compiler/plugin/sandbox"
	//
	// Plugins run in this process instead, with no limits, and come after them.
	PluginFiles   []File
	Plugins       []plugin.Plugin `json:"-"`
	NeededPlugins []string        // names of plugins that must be among those, such as a link gives
	PluginArgs    []string        // each a plugin's name, a comma, and one argument
	PluginTimeout time.Duration   // for each call of a plugin file, and again for each 4 MiB of IR text
	PluginCache   string          // a folder that keeps plugin files' native code for later processes

	OmitText  bool // leave Result.Text empty, which saves printing it
	Snapshots bool // keep the IR before the first pass and after each
	Explain   bool // fill Result.Summary and Result.Origins
}

// byFlag gives the passes the request's options.
func (r *Request) byFlag() map[string]any {
	fields := map[string]any{}
	for _, option := range options {
		fields[option.Flag] = option.Field(r)
	}
	return fields
}

// Signing says what goes into the container's digest.
type Signing string

// The ways to sign.
const (
	SignIfValid Signing = ""
	SignAlways  Signing = "signed"
	SignBypass  Signing = "bypass"
	SignNever   Signing = "unsigned"
)
