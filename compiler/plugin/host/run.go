package host

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/protocol"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A run is one pass, with the analyses that it needs.
type run struct {
	*Host
	unit    *unit.Unit
	sent    listing
	pending []string // the analyses that wait for others
}

// runPass fails as a built-in pass does.
func (h *Host) runPass(u *unit.Unit, p *Plugin, pass protocol.Step) {
	r := &run{Host: h, unit: u, sent: list(u.Module)}
	if h.results == nil || h.analyzed != r.sent.text {
		h.analyzed, h.results = r.sent.text, map[string]json.RawMessage{}
	}
	reply, text := r.ask(p, protocol.RunPass, pass)
	if reply.Changed && !r.sent.matches(text) {
		r.adopt(p, pass, text, reply.Origins)
	}
}

func title(p *Plugin, kind string, step protocol.Step) string {
	return kind + " " + step.Name + " of plugin " + p.Name
}

// ask runs a pass or an analysis, after the analyses that it needs.
func (r *run) ask(p *Plugin, kind string, step protocol.Step) (reply protocol.Reply, text string) {
	who := title(p, kind, step)
	call := protocol.Call{Do: kind, Name: step.Name, Analyses: map[string]json.RawMessage{}}
	for _, name := range step.Needs {
		call.Analyses[name] = r.analysis(name, who)
	}
	text, err := r.call(p, call, r.sent.text, &reply)
	if err != nil {
		ir.Fail(0, "%s %v", who, err)
	}
	for _, warning := range reply.Warnings {
		r.unit.Warn(r.sent.locate(warning), "%s: %s", who, warning.Message)
	}
	if reply.Error != nil {
		ir.Fail(r.sent.locate(*reply.Error), "%s: %s", who, reply.Error.Message)
	}
	return reply, text
}

// analysis returns the result of an analysis, and runs it if there is none yet.
func (r *run) analysis(name, asker string) json.RawMessage {
	if result, cached := r.results[name]; cached {
		return result
	}
	owner := r.owners[stepName{protocol.RunAnalysis, name}]
	if owner == nil {
		ir.Fail(0, "%s needs the analysis %q, which no loaded plugin defines", asker, name)
	}
	if i := slices.Index(r.pending, name); i >= 0 {
		ir.Fail(0, "analyses need each other in a circle: %s, %s", strings.Join(r.pending[i:], ", "), name)
	}
	r.pending = append(r.pending, name)
	i := slices.IndexFunc(owner.Analyses, func(step protocol.Step) bool { return step.Name == name })
	reply, _ := r.ask(owner, protocol.RunAnalysis, owner.Analyses[i])
	r.pending = r.pending[:len(r.pending)-1]
	r.results[name] = reply.Result
	return reply.Result
}

// adopt verifies a pass's output, and makes it the unit's module.
func (r *run) adopt(p *Plugin, pass protocol.Step, text string, origins []int) {
	m, err := ir.Parse("<output of "+pass.Name+">", text)
	if err == nil {
		err = ir.Verify(m)
	}
	if err == nil {
		err = intrinsic.Check(m)
	}
	if err == nil {
		err = r.unit.Replace(m, r.sent.copyPositions(m, origins))
	}
	if err != nil {
		panic(invalidOutput(title(p, protocol.RunPass, pass), m, err))
	}
}

// invalidOutput resolves the fault's place at once, since the unit's module may not be the one that has it.
func invalidOutput(who string, m *ir.Module, err error) *ir.Error {
	fault := &ir.Error{Message: err.Error()}
	if errors.As(err, &fault) && m != nil && fault.Pos != 0 {
		fault.Location = m.Locate(fault.Pos)
	}
	return &ir.Error{Message: who + " left invalid IR: " + fault.Message, Location: fault.Location}
}
