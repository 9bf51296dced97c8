// Package web is the playground in a browser: the page, and the worker that compiles for it.
// Both are one WebAssembly program, so that the Go runtime is fetched and compiled once.
package web

import (
	"runtime/debug"

	_ "github.com/dxplay/dxplay/compiler/plugin/sandbox" // runs plugin files
	"github.com/dxplay/dxplay/web/internal/page"
	"github.com/dxplay/dxplay/web/internal/service"
)

// ShowPage draws the page, and never returns.
func ShowPage() { page.Show() }

// ServeCompiles answers the page from a worker, and never returns.
func ServeCompiles() {
	// There is one thread, so the collector's time would add to the compile's. Serve collects between compiles.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(512 << 20)
	service.Compiler().Serve()
}
