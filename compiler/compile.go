package compiler

import (
	"fmt"
	"time"

	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/passes"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/plugins"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A compilation is one request on its way to a result.
type compilation struct {
	request *Request
	result  Result
	module  *ir.Module // resolves positions; set even if reading it failed part way
	unit    *unit.Unit
	plugins *plugins.Host
	// snapshot is the latest text of the module, where the request asks for snapshots.
	snapshot string
}

// Compile runs the pipeline. A module that breaks a rule of the validator still gives its text
// and a container, with warnings and no signature.
func Compile(request Request) Result { return compile(&request).result }

func compile(request *Request) *compilation {
	c := &compilation{request: request}
	if c.step(OptionsStep, c.checkOptions) && c.step(pluginsStep, c.loadPlugins) && c.step(inputStep, c.read) &&
		c.runPasses() && (c.unit.Bitcode == nil || c.step("container", c.assemble)) {
		c.step("print", c.print)
	}
	c.judgeInputs()
	if request.WarningsAsErrors && len(c.result.Diagnostics) > 0 {
		for i := range c.result.Diagnostics {
			c.result.Diagnostics[i].Severity = Error
		}
		c.result.Container, c.result.Bitcode, c.result.Valid = nil, nil, false
	}
	return c
}

// step runs one part of the work, reports what it raised, and says whether the next may run.
func (c *compilation) step(name string, work func() error) bool {
	err := guard(work)
	if c.unit != nil {
		c.module = c.unit.Module
		c.result.Proposal = (*Semantics)(c.unit.Proposal)
		for _, warning := range c.unit.Warnings {
			c.report(Warning, name, warning)
		}
		c.unit.Warnings = nil
	}
	if err != nil {
		c.report(Error, name, err)
	}
	return err == nil
}

func (c *compilation) report(severity Severity, pass string, err error) {
	c.result.Diagnostics = append(c.result.Diagnostics, diagnose(severity, pass, c.module, err))
}

func (r *Request) unitOptions() unit.Options {
	return unit.Options{
		Triple: r.Triple, Stage: r.Stage, ShaderModel: r.ShaderModel, ValidatorVersion: r.ValidatorVersion,
		Entry: r.Entry, Inputs: r.Inputs, Outputs: r.Outputs, GuessSemantics: r.GuessSemantics, StripDebug: r.StripDebug,
	}
}

func (c *compilation) checkOptions() error {
	r := c.request
	if _, known := digests[r.Signing]; !known {
		return fmt.Errorf("unknown way to sign %q: expected %s, %s or %s", r.Signing, SignAlways, SignBypass, SignNever)
	}
	return r.unitOptions().Check()
}

func (c *compilation) read() (err error) {
	r := c.request
	if err := c.readModule(); err != nil {
		return err
	}
	if c.unit, err = unit.New(c.module, r.unitOptions()); err != nil {
		return err
	}
	if err := passes.Begin(c.unit); err != nil {
		return err
	}
	if r.Snapshots {
		c.snapshot = c.module.String()
		c.result.Input = c.snapshot
	}
	return intrinsic.Check(c.module)
}

func (c *compilation) runPasses() bool {
	standard, byName := c.plugins.Passes()
	list, err := pipeline(c.request, standard, byName, c.unit)
	if err != nil {
		c.report(Error, OptionsStep, err)
		return false
	}
	for _, pass := range list {
		if !c.runPass(pass) {
			return false
		}
	}
	return true
}

func (c *compilation) runPass(pass passes.Pass) bool {
	run, start := PassRun{Name: pass.Name}, time.Now()
	run.Failed = !c.step(pass.Name, func() error {
		pass.Apply(c.unit)
		run.Time = time.Since(start)
		if c.request.VerifyEach {
			if err := ir.Verify(c.unit.Module); err != nil {
				return brokenBy(pass.Name, err)
			}
		}
		if c.request.Snapshots {
			if text := c.snapshotText(); text != c.snapshot {
				run.Changed, run.Text, c.snapshot = true, text, text
			}
		}
		return nil
	})
	run.Log = c.plugins.TakeLog()
	c.result.Passes = append(c.result.Passes, run)
	return !run.Failed
}
