// Package runner is the worker behind the page's Run view. It is a program of its own, fetched when
// the view first opens, so that the interpreter does not delay the first compile.
package runner

import (
	"cmp"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/wire"
)

// Serve answers the page, and never returns.
func Serve() {
	s := wire.Service{}
	service.Run.Offer(s, run)
	service.EditForm.Offer(s, func(edit offload.Edit) service.Text { return service.TextOf(edit.Apply()) })
	s.Serve()
}

func run(request playground.RunRequest) service.Ran {
	result := playground.Run(request)
	for _, buffer := range result.Buffers {
		for i := range buffer.Parts {
			buffer.Parts[i].Bytes = nil // the page shows only the values
		}
	}
	return service.Ran{RunResult: result, Form: offload.ReadForm(cmp.Or(result.Pipeline, string(request.Pipeline.Data)))}
}
