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

// A view is one way to look at a compile.
type view struct {
	name, label string

	// What a compile reports only while a view that needs it is open: see the fields of playground.Request.
	text, snapshots bool
	// settle updates what the view keeps. It is called whether or not the view is open.
	settle func(*Model)
}

// views is in the order of the tabs. Package page has a component for each.
var views []view

// The table is filled here because the functions in it refer to it.
func init() {
	views = []view{
		{name: DXILView, label: "DXIL", text: true, settle: (*Model).settleDXIL},
		{name: PassesView, label: "Passes", snapshots: true},
		{name: HexView, label: "Hex", settle: (*Model).settleHex},
		{name: SummaryView, label: "Summary"},
		// A run's messages name the input's lines through the origins of the text.
		{name: RunView, label: "Run", text: true, settle: (*Model).settleRun},
		{name: GraphView, label: "Graph", snapshots: true, settle: (*Model).settleGraph},
		{name: CompareView, label: "Compare", settle: (*Model).settleCompare},
	}
}

// Views lists the views' names and labels.
func Views() (all []playground.Choice) {
	for _, view := range views {
		all = append(all, playground.Choice{Value: view.name, Label: view.label})
	}
	return all
}

func isView(name string) bool {
	return slices.ContainsFunc(views, func(v view) bool { return v.name == name })
}

// Busy reports whether an open view waits for a compile, a run or a comparison.
func (m *Model) Busy() bool {
	return m.compiled.pending() || m.Shows(RunView) && m.runIsDue() || m.Shows(CompareView) && m.compare.busy()
}
