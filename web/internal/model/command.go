package model

import (
	"strconv"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// viewCommand returns the command line that prints what the open view shows.
func (m *Model) viewCommand() string {
	r := m.request()
	// The llc command, in the two halves that the others are made of.
	llc := strings.TrimSuffix(playground.Command(&r), " -filetype=obj")
	arguments := strings.TrimPrefix(llc, "dxplay llc")
	alone := playground.Command(&playground.Request{Files: r.Files[:1], Passes: []string{}})
	shader := strings.TrimSuffix(strings.TrimPrefix(alone, "dxplay llc"), " -passes=")
	opened := m.rebuilds() && !m.showsOutput

	switch view := m.state.View; {
	case view == DXILView:
		return llc + " -filetype=asm"
	case view == PassesView, view == GraphView:
		return llc + " -filetype=asm -print-after-all"
	case view == HexView && opened:
		return "dxplay dump" + shader
	case view == HexView:
		return llc + " -filetype=obj -o out.dxbc\ndxplay dump out.dxbc"
	case view == SummaryView && opened:
		return "dxplay validate" + shader
	case view == CompareView:
		return "dxplay diff LINK"
	case view == RunView:
		run := "dxplay run " + pipelineName + arguments + when(m.state.WaveSize != 0, " -wave-size "+strconv.Itoa(m.state.WaveSize))
		// Given a shader alone, run prints the pipeline file that the page made up.
		return when(!hasRunData(&m.state) && len(r.Files) == 1, "dxplay run"+arguments+" > "+pipelineName+"\n") + run
	}
	return playground.Command(&r)
}
