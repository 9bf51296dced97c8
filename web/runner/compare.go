package runner

import (
	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
)

// compare runs both shaders on the data of the Run view: its pipeline file, and what was typed in its fields.
func compare(call service.CompareCall) playground.Comparison {
	request := call.CompareRequest
	if len(call.Settings) > 0 {
		run := playground.RunRequest{Request: request.B, Pipeline: request.Pipeline}
		if form := describe(service.RunCall{RunRequest: run, Settings: call.Settings}); form != nil {
			request.Pipeline.Data = []byte(form.Pipeline)
		}
	}
	return playground.CompareCompiled(request)
}
