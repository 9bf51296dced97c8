// Package llir compiles modules that were built with github.com/llir/llvm, and returns their DXIL in the same form.
//
// llir has no target types, so this package adds HandleType for resources, and functions that append
// the calls on them to a block. A module that uses these prints as IR that dxplay reads, but that llir's
// own parser does not.
package llir

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/llir/llvm/asm"
	"github.com/llir/llvm/ir"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/fault"
)

const step = "llir"

// A Result is the usual result of a compile, with its DXIL as a module.
type Result struct {
	playground.Result
	// DXIL is the container's program, without debug info. It is nil if there is no container.
	DXIL *ir.Module
}

// NewModule returns an empty module in which a vector aligns like its elements, so that
// a struct has the layout that HLSL gives it in a structured buffer.
func NewModule() *ir.Module {
	m := ir.NewModule()
	m.DataLayout = dxil.ClangLayout
	return m
}

// Compile compiles m, which may also be DXIL from an earlier Result. The request's Files are libraries
// to link after it. Messages about m point at the lines of m.String().
func Compile(m *ir.Module, request playground.Request) Result {
	var text string
	err := catch(func() error {
		text = m.String()
		return nil
	})
	if err != nil {
		return Result{}.failed("llir cannot print the module", err)
	}
	shader := playground.File{Name: cmp.Or(m.SourceFilename, "module.ll"), Data: []byte(text)}
	request.Files = append([]playground.File{shader}, request.Files...)
	result := Result{Result: playground.Compile(request)}
	if result.Bitcode == nil {
		return result
	}
	text, faults := playground.Disassemble(playground.File{Data: result.Bitcode})
	result.Diagnostics = append(result.Diagnostics, faults...)
	err = catch(func() (err error) {
		result.DXIL, err = asm.ParseString("DXIL", text)
		return err
	})
	if err != nil {
		return result.failed("llir cannot read the DXIL", err)
	}
	return result
}

func (r Result) failed(what string, cause error) Result {
	r.Diagnostics = append(r.Diagnostics, playground.Diagnostic{Severity: playground.Error, Pass: step, Message: what + ": " + cause.Error()})
	return r
}

// catch turns a panic into an error: that is how llir reports a block without a terminator, for one.
func catch(work func() error) error {
	err := fault.Guard[*fault.Internal](work)
	if panicked, ok := errors.AsType[*fault.Internal](err); ok {
		return fmt.Errorf("%v", panicked.Cause)
	}
	return err
}
