// Package playground compiles LLVM IR to a DXIL container: a Request goes in and a Result comes out,
// both plain data. The page, the command line and Go programs all use it.
//
// The same request always gives the same bytes. Functions may be called from several goroutines at once.
// Faults in the input come back as Diagnostics, never as a panic.
package playground

import "github.com/dxplay/dxplay/compiler"

// The data of a compile. Package compiler documents the fields.
type (
	Request     = compiler.Request
	File        = compiler.File
	Signing     = compiler.Signing
	Result      = compiler.Result
	PassRun     = compiler.PassRun
	Origin      = compiler.Origin
	Summary     = compiler.Summary
	Diagnostics = compiler.Diagnostics
	Diagnostic  = compiler.Diagnostic
	Note        = compiler.Note
	Place       = compiler.Place
	Severity    = compiler.Severity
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

// The values of Request.Signing.
const (
	SignIfValid = compiler.SignIfValid
	SignAlways  = compiler.SignAlways
	SignBypass  = compiler.SignBypass
	SignNever   = compiler.SignNever
)

// MaxInputSize is the limit, in bytes, on all the input files of one request together.
const MaxInputSize = compiler.MaxInputSize
