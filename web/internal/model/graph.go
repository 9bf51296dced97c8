package model

import (
	"cmp"
	"fmt"
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The layout takes seconds past this, on the page's own thread.
const (
	maxGraphBlocks = 400
	maxGraphEdges  = 800
)

// inputKey stands for the IR before the first pass. No PassRow has it, since their keys end with a number.
const inputKey = "input"

// graphState is the graph of one function of one snapshot.
type graphState struct {
	function string // the user's choice, which a snapshot may lack
	snapshot string
	module   *ir.Module // of snapshot; nil if that does not parse
	drawn    *ir.Function
	shown    Graph
}

// Graph is what the Graph view shows.
type Graph struct {
	Passes, Functions []playground.Choice
	Pass, Function    string

	EditorContent // the function
	Flow          FlowGraph
	Block         int // the chosen one, or -1
	Empty         string
}

// Graph returns the Graph view's content.
func (m *Model) Graph() Graph { return m.graph.shown }

// settleGraph follows the pass that the Passes view has chosen, or else the last.
func (m *Model) settleGraph() {
	s := &m.graph
	if !m.Shows(GraphView) || !m.compiled.isFor(GraphView) {
		return
	}
	snapshot := m.compiled.shown.Input
	if snapshot == "" {
		*s = graphState{function: s.function, shown: Graph{Empty: "There is no graph, because the input could not be read."}}
		return
	}
	s.shown.Passes = []playground.Choice{{Value: inputKey, Label: "no pass"}}
	s.shown.Pass = inputKey
	for _, row := range m.passRows() {
		if !row.Ran || row.Run.Failed {
			continue
		}
		s.shown.Passes = append(s.shown.Passes, playground.Choice{Value: row.Key, Label: row.Name + when(row.Unchanged(), " (no change)")})
		if s.shown.Pass != m.chosenPass {
			s.shown.Pass = row.Key
			snapshot = row.After
		}
	}
	if snapshot != s.snapshot {
		s.read(snapshot)
	}
	s.draw()
}

func (s *graphState) read(snapshot string) {
	s.snapshot = snapshot
	s.shown.Functions = nil
	module, err := ir.Parse("", snapshot)
	s.module = when(err == nil, module)
	if err != nil {
		return
	}
	for f := range module.Definitions() {
		line := module.Locate(f.Pos).Line
		name := cmp.Or(f.Name, fmt.Sprint("(line ", line, ")"))
		s.shown.Functions = append(s.shown.Functions, playground.Choice{Value: name, Label: name})
	}
}

// draw shows the chosen function, or else the one with the most blocks.
func (s *graphState) draw() {
	g := &s.shown
	if len(g.Functions) == 0 {
		s.drawn = nil
		*g = Graph{Passes: g.Passes, Pass: g.Pass, Empty: "There is no function here."}
		return
	}
	functions := slices.Collect(s.module.Definitions())
	i := slices.IndexFunc(g.Functions, func(c playground.Choice) bool { return c.Value == s.function })
	if i < 0 {
		i = slices.Index(functions, slices.MaxFunc(functions, func(a, b *ir.Function) int { return a.NumBlockIDs() - b.NumBlockIDs() }))
	}
	if functions[i] == s.drawn {
		return
	}
	s.drawn = functions[i]
	*g = Graph{Passes: g.Passes, Pass: g.Pass, Functions: g.Functions, Function: g.Functions[i].Value, Block: -1}
	g.Text, g.Flow = flowGraphOf(s.drawn)
	if blocks, edges := len(g.Flow.Blocks), len(g.Flow.Edges); blocks > maxGraphBlocks || edges > maxGraphEdges {
		g.Flow = FlowGraph{}
		g.Empty = fmt.Sprintf("This function has %d blocks and %d edges. A graph can have %d and %d.", blocks, edges, maxGraphBlocks, maxGraphEdges)
	}
}

// ChooseFunction shows the graph of a function.
func (m *Model) ChooseFunction(name string) { m.graph.function = name }

// ChooseBlock marks a block of the graph, and its lines in the text.
func (m *Model) ChooseBlock(index int) {
	g := &m.graph.shown
	if index >= len(g.Flow.Blocks) {
		return // the drawing was of an earlier graph
	}
	g.Block = index
	g.Marks = nil
	for line := g.Flow.Blocks[index].FirstLine; line <= g.Flow.Blocks[index].LastLine; line++ {
		g.Marks = append(g.Marks, line)
	}
}

// MoveGraphCursor marks the block that a line of the text is in. Only that line is marked, so the text does not scroll.
func (m *Model) MoveGraphCursor(line int, _ string) {
	g := &m.graph.shown
	g.Block = slices.IndexFunc(g.Flow.Blocks, func(b FlowBlock) bool { return b.FirstLine <= line && line <= b.LastLine })
	g.Marks = when(g.Block >= 0, []int{line})
}
