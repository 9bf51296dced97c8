package model

import (
	"reflect"
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
)

// compiled is what the compiler has said of the state.
type compiled struct {
	request         playground.Request // the last one sent
	views           []string           // that it was sent for
	asked, answered int                // count the requests
	latest          service.Compiled

	// While the input does not parse, the views keep the last output, so that typing does not blank them.
	shown      playground.Result
	shownViews []string
	stale      bool
}

func (c *compiled) pending() bool { return c.asked != c.answered }

// isFor reports whether the result on show was compiled for a view, and so holds what that view needs.
func (c *compiled) isFor(view string) bool { return slices.Contains(c.shownViews, view) }

// accept takes a reply to a request for some views. The output on show stays if the text has only stopped parsing.
func (c *compiled) accept(reply service.Compiled, views []string) {
	c.latest = reply
	didNotParse := len(reply.Passes) == 0 && reply.Diagnostics.Failed()
	lacksAView := slices.ContainsFunc(views, func(view string) bool { return !c.isFor(view) })
	c.stale = didNotParse && !lacksAView && len(c.shown.Passes) > 0
	if !c.stale {
		c.shown = reply.Result
		c.shownViews = views
	}
}

// HasResult reports whether a compile of the present files has ended.
func (m *Model) HasResult() bool { return m.compiled.answered > 0 }

// Stale reports whether the views show the output of earlier text, because the present text does not parse.
func (m *Model) Stale() bool { return m.compiled.stale }

// request is that for the shader which the views are about.
func (m *Model) request() playground.Request { return m.forShader(m.wholeRequest(), m.shader()) }

// wholeRequest is the state's request, with its files and the code of its plugins.
func (m *Model) wholeRequest() playground.Request {
	r := m.snapshot().Request
	r.NeededPlugins = m.state.Plugins
	for _, plugin := range m.pluginsInUse() {
		r.PluginFiles = append(r.PluginFiles, plugin.file)
	}
	return r
}

// settleCompile asks for a compile if the request or the open views have changed since the last.
func (m *Model) settleCompile() {
	c := &m.compiled
	request, open := m.compileRequest(), m.openViews()
	if slices.Equal(open, c.views) && reflect.DeepEqual(request, c.request) {
		return
	}
	c.request = request
	c.views = open
	c.asked++
	load, asked := m.loads, c.asked
	worker.Call(m.compiler, "compile", service.Compile, request, func(reply service.Compiled, err error) {
		if load != m.loads {
			return
		}
		diagnose(&reply.Diagnostics, err)
		m.replies++
		c.answered = asked
		c.accept(reply, open)
		// An opened container's verdict outlives edits to its text.
		for i, verdict := range reply.Opened {
			if d := m.documentNamed(verdict.File); d != nil {
				d.verdict = &reply.Opened[i]
			}
		}
	})
}

// diagnose makes the failure of a worker, if there is one, the only diagnostic of its reply.
func diagnose(diagnostics *playground.Diagnostics, err error) {
	if err != nil {
		*diagnostics = playground.Diagnostics{{Severity: playground.Error, Message: err.Error()}}
	}
}

// noContainer says why an open view has no container to show. It is empty until that is known.
func (m *Model) noContainer() string {
	return when(slices.ContainsFunc(m.openViews(), m.compiled.isFor), whyNoContainer(&m.compiled.latest.Result))
}
