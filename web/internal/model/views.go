package model

import (
	"slices"

	playground "github.com/dxplay/dxplay"
)

// The names of the views. Links hold them, so they never change.
const (
	DXILView    = "dxil"
	PassesView  = "passes"
	HexView     = "hex"
	SummaryView = "summary"
	RunView     = "run"
	GraphView   = "graph"
	CompareView = "compare"
)

// Views are the ways to look at a compile, in the order of the tabs. Package page has a component for each.
var Views = []playground.Choice{
	{Value: DXILView, Label: "DXIL"},
	{Value: PassesView, Label: "Passes"},
	{Value: HexView, Label: "Hex"},
	{Value: SummaryView, Label: "Summary"},
	{Value: RunView, Label: "Run"},
	{Value: GraphView, Label: "Graph"},
	{Value: CompareView, Label: "Compare"},
}

func isView(name string) bool {
	return slices.ContainsFunc(Views, func(v playground.Choice) bool { return v.Value == name })
}

// compileRequest asks for only what the open views show.
func (m *Model) compileRequest() playground.Request {
	r := m.request()
	r.Explain = true // the pickers show the summary's target in every view
	r.Snapshots = m.Shows(PassesView) || m.Shows(GraphView)
	// A run's messages name the input's lines through the origins of the text.
	r.OmitText = !m.Shows(DXILView) && !m.Shows(RunView)
	return r
}

// settleViews updates what each view keeps, whether or not it is open.
func (m *Model) settleViews() {
	m.settleDXIL()
	m.settleHex()
	m.settleRun()
	m.settleGraph()
	m.settleCompare()
}

// Busy reports whether an open view waits for a compile, a run or a comparison.
func (m *Model) Busy() bool {
	return m.compiled.pending() || m.Shows(RunView) && m.runIsDue() || m.Shows(CompareView) && m.compare.busy()
}
