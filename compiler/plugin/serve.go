package plugin

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/protocol"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Serve reads one call from in and writes the reply to out. What the plugin prints goes to log.
// Main and the compiler call it, so a plugin behaves the same as a file and in process.
func (p Plugin) Serve(in io.Reader, out, log io.Writer) error {
	message, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	var call protocol.Call
	input, err := protocol.Read(message, &call)
	if err != nil {
		return err
	}
	if call.Do == protocol.Describe {
		return protocol.Write(out, p.manifest(), "")
	}
	c := &Context{Args: call.Args, input: input, analyses: call.Analyses, log: log}
	var reply protocol.Reply
	var text string
	err = fault.Guard[*ir.Error](func() (err error) {
		text, err = p.answer(call, c, &reply)
		return err
	})
	if bug, ok := errors.AsType[*fault.Internal](err); ok {
		// The bug is the plugin's, and not one to report to us.
		reply.Error = &protocol.Notice{Message: fmt.Sprint("panic: ", bug.Cause)}
	} else if located, ok := errors.AsType[*ir.Error](err); ok {
		reply.Error = new(c.notice(located.Pos, err.Error()))
	} else if err != nil {
		reply.Error = &protocol.Notice{Message: err.Error()}
	}
	reply.Warnings = c.warnings
	return protocol.Write(out, reply, text)
}

func (p Plugin) manifest() protocol.Manifest {
	m := protocol.Manifest{API: APIVersion, Name: p.Name, Version: p.Version, TakesArgs: p.CheckArgs != nil}
	for _, pass := range p.Passes {
		m.Passes = append(m.Passes, protocol.Step{Name: pass.Name, Doc: pass.Doc, At: string(pass.At), Needs: pass.Needs})
	}
	for _, analysis := range p.Analyses {
		m.Analyses = append(m.Analyses, protocol.Step{Name: analysis.Name, Needs: analysis.Needs})
	}
	return m
}

// answer does what a call asks. It returns the module's new text, if a pass has changed it.
func (p Plugin) answer(call protocol.Call, c *Context, reply *protocol.Reply) (text string, err error) {
	if call.Do == protocol.CheckArgs {
		return "", p.CheckArgs(call.Args)
	}
	for _, pass := range p.Passes {
		if call.Do == protocol.RunPass && call.Name == pass.Name {
			if err := pass.Run(c); err != nil {
				return "", err
			}
			return c.output(reply), nil
		}
	}
	for _, analysis := range p.Analyses {
		if call.Do == protocol.RunAnalysis && call.Name == analysis.Name {
			result, err := analysis.Run(c)
			if err == nil {
				reply.Result, err = json.Marshal(result)
			}
			return "", err
		}
	}
	return "", fmt.Errorf("there is no %s named %q", call.Do, call.Name)
}
