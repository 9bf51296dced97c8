// Package web is the playground in a browser: the page, and the worker that compiles for it.
// Both are one WebAssembly program, so that the Go runtime is fetched and compiled once.
package web

import (
	"runtime/debug"
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	_ "github.com/dxplay/dxplay/compiler/plugin/sandbox" // runs plugin files
	"github.com/dxplay/dxplay/web/internal/page"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/wire"
	"github.com/dxplay/dxplay/web/permalink"
)

// ShowPage draws the page, and never returns.
func ShowPage() { page.Show() }

// ServeCompiles answers the page from a worker, and never returns.
func ServeCompiles() {
	// There is one thread, so the collector's time would add to the compile's. Serve collects between compiles.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(512 << 20)
	s := wire.Service{}
	service.Compile.Offer(s, compile)
	service.Open.Offer(s, open)
	service.DescribePlugin.Offer(s, describePlugin)
	service.Link.Offer(s, func(state permalink.State) service.Text { return service.TextOf(permalink.Encode(state)) })
	s.Serve()
}

func compile(request playground.Request) service.Compiled {
	start := time.Now()
	result := playground.Compile(request)
	return service.Compiled{Result: result, Time: time.Since(start)}
}

func describePlugin(file playground.File) service.Plugin {
	infos, diagnostics := playground.Plugins(playground.Request{PluginFiles: []playground.File{file}})
	if diagnostics.Failed() {
		return service.Plugin{Error: diagnostics[0].Message}
	}
	return service.Plugin{PluginInfo: infos[0]}
}

// open keeps no diagnostics, because compiling the file gives the same ones.
func open(file playground.File) service.Opened {
	if playground.IsBinary(file.Data) {
		text, _ := playground.Disassemble(file)
		return service.Opened{Text: text, Binary: true}
	}
	if text := playground.DecodeText(file.Data); !strings.Contains(text, "\x00") {
		return service.Opened{Text: text}
	}
	return service.Opened{Binary: true}
}
