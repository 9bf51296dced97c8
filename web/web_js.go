// Package web is the playground in a browser: the page, and the worker that compiles for it.
// Both are one WebAssembly program, so that the Go runtime is fetched and compiled once.
package web

import (
	"os"
	"runtime/debug"

	_ "github.com/dxplay/dxplay/compiler/plugin/sandbox" // runs plugin files
	"github.com/dxplay/dxplay/web/internal/page"
	"github.com/dxplay/dxplay/web/internal/service"
)

// Main draws the page or, given the argument "worker", answers it. It never returns.
func Main() {
	if os.Args[1] != "worker" {
		page.Show()
		return
	}
	// There is one thread, so the collector's time would add to the compile's. Serve collects between compiles.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(512 << 20)
	service.Compiler().Serve()
}
