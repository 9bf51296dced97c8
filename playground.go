// Package playground compiles LLVM IR to a DXIL container: a [Request] goes in and a [Result] comes out,
// both plain data. The page, the command line and Go programs all use it.
//
//	IR text or bitcode -> link -> passes -> DXIL -> LLVM 3.7 bitcode -> container -> validate -> sign
//
// The same request always gives the same bytes. Functions may be called from several goroutines at once.
// Faults in the input come back as [Diagnostics], never as a panic.
package playground

// Version is the compiler's version. Permalinks record it.
const Version = "0.1.0"

// IssuesURL is where faults of the compiler are reported.
const IssuesURL = "https://github.com/dxplay/dxplay/issues"
