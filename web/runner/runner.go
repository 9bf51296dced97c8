// Package runner is the worker behind the page's Run view. It is a program of its own, fetched when
// the view first opens, so that the interpreter does not delay the first compile. It runs the
// container that the page already has, so it links no passes.
package runner

import (
	"cmp"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/wire"
)

// Service returns the run worker's methods.
func Service() wire.Service {
	s := wire.Service{}
	service.Run.Offer(s, run)
	service.EditForm.Offer(s, func(edit offload.Edit) service.Text { return service.TextOf(edit.Apply()) })
	return s
}

func run(request playground.RunRequest) service.Ran {
	result := playground.RunContainer(request)
	for _, buffer := range result.Buffers {
		for i := range buffer.Parts {
			buffer.Parts[i].Bytes = nil // the page shows only the values
		}
	}
	return service.Ran{RunResult: result, Form: offload.ReadForm(cmp.Or(result.Pipeline, string(request.Pipeline.Data)))}
}
