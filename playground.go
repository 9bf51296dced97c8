// Package playground compiles LLVM IR to a DXIL container: a Request goes in and a Result comes out,
// both plain data. The page, the command line and Go programs all use it.
//
// The same request always gives the same bytes. Functions may be called from several goroutines at once.
// Faults in the input come back as Diagnostics, never as a panic.
package playground

import (
	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/container"
)

// The data of a compile. Package compiler documents the fields.
type (
	Request     = compiler.Request
	File        = compiler.File
	Signing     = compiler.Signing
	Result      = compiler.Result
	Semantics   = compiler.Semantics
	PassRun     = compiler.PassRun
	Origin      = compiler.Origin
	Summary     = compiler.Summary
	Verdict     = compiler.Verdict
	ByteRange   = compiler.ByteRange
	Diagnostics = compiler.Diagnostics
	Diagnostic  = compiler.Diagnostic
	Note        = compiler.Note
	Place       = compiler.Place
	Severity    = compiler.Severity
	Pass        = compiler.Pass
	PluginInfo  = compiler.PluginInfo
	PluginPass  = compiler.PluginPass
	Operation   = compiler.Operation
)

// The data of a run.
type (
	RunRequest  = compiler.RunRequest
	RunResult   = compiler.RunResult
	RunBuffer   = compiler.RunBuffer
	RunPart     = compiler.RunPart
	RunCheck    = compiler.RunCheck
	RunMismatch = compiler.RunMismatch
)

// The severities of a Diagnostic.
const (
	Error   = compiler.Error
	Warning = compiler.Warning
)

// OptionsStep is the Pass of a Diagnostic about the request's options rather than its input.
const OptionsStep = compiler.OptionsStep

// ValidateStep is the Pass of a Diagnostic from the validator. In a Result, it is about what was built.
const ValidateStep = compiler.ValidateStep

// The values of Request.Signing.
const (
	SignIfValid = compiler.SignIfValid
	SignAlways  = compiler.SignAlways
	SignBypass  = compiler.SignBypass
	SignNever   = compiler.SignNever
)

// MaxInputSize is the limit, in bytes, on all the input files of one request together.
const MaxInputSize = compiler.MaxInputSize

// DefaultPluginTimeout is the time that each call of a plugin file has, unless the request says otherwise.
const DefaultPluginTimeout = compiler.DefaultPluginTimeout

// Version is the compiler's version. Permalinks record it.
const Version = compiler.Version

// Compile runs the pipeline. A module that breaks a rule of the validator still gives its text
// and a container, with warnings and no signature.
func Compile(request Request) Result { return compiler.Compile(request) }

// Run compiles a compute shader, or takes its container, and interprets the DXIL in that container.
func Run(request RunRequest) RunResult { return compiler.Run(request) }

// Link joins a request's files as llvm-link does, and returns the module as text. Compile links by itself.
func Link(request Request) (string, Diagnostics) { return compiler.Link(request) }

// Passes returns the default pipeline, which holds every built-in pass once.
func Passes() []Pass { return compiler.Passes() }

// Plugins loads the request's plugins, files first, checks their arguments, and describes them. It runs no pass.
func Plugins(request Request) ([]PluginInfo, Diagnostics) { return compiler.Plugins(request) }

// Disassemble prints a container or bitcode as DXC does. After an error the text still shows what could be read.
func Disassemble(file File) (string, Diagnostics) { return compiler.Disassemble(file) }

// Describe names every byte of a container, down to the records of its bitcode.
// After an error the fields still show what could be read.
func Describe(file File) (container.Field, Diagnostics) { return compiler.Describe(file) }

// Validate checks a container, or DXIL as text or bitcode, and gives an error for each finding.
// The lines of a binary file are those of its disassembly. A wrong digest is an error; a blank or bypass one is not.
func Validate(file File) Diagnostics { return compiler.Validate(file) }

// LookUpOperation describes the operation with that opcode, which is a dx.op call's first argument.
func LookUpOperation(opcode uint32) (Operation, bool) { return compiler.LookUpOperation(opcode) }

// IsBinary reports whether data is a container, bitcode or an archive, which Disassemble can show as text.
func IsBinary(data []byte) bool { return compiler.IsBinary(data) }

// DecodeText returns the text of a file that was saved as UTF-8 or, with a byte order mark, as UTF-16.
func DecodeText(data []byte) string { return compiler.DecodeText(data) }
