package dxil

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file finds which inputs each output can depend on. It is a forward data flow analysis: every value carries a
// set of sources, which spreads to its users, through memory, and from a branch to the blocks that are control
// dependent on it.

// sources is a set of what a value can depend on: the components of the inputs, then those of the
// patch constants, then the view.
type sources [5]uint64

const (
	maxComponents = 4 * MaxRows
	viewSource    = 2 * maxComponents
)

func (s *sources) add(source int)      { s[source/64] |= 1 << (source % 64) }
func (s *sources) has(source int) bool { return s[source/64]>>(source%64)&1 != 0 }

// merge adds other to s and reports whether s grew.
func (s *sources) merge(other *sources) bool {
	var added uint64
	for i, word := range other {
		added |= word &^ s[i]
		s[i] |= word
	}
	return added != 0
}

func sourceOf(d Direction, component int) int {
	if d == Patch {
		return maxComponents + component
	}
	return component
}

// UpdateViewIDState works out from the code which outputs each input and the view can influence,
// through values, memory or branches. The signatures must be packed.
func (p *Program) UpdateViewIDState() {
	e := p.Main()
	p.ViewIDState = nil
	if e == nil || e.Stage == Compute {
		return
	}
	tables, flow := e.emptyTables(), traceInfluence(p.Module, e)
	for i := range tables {
		t := &tables[i]
		t.ByInput = make([]uint32, t.Inputs*t.MaskWords())
		if flow.usesView && t.From == In {
			t.ByView = make([]uint32, t.MaskWords())
		}
	}
	for _, store := range flow.stores {
		a, _ := e.accessOf(store)
		for i := range tables {
			if t := &tables[i]; t.To == a.direction && t.Stream == a.element.Stream && a.element.Packed() {
				for row := a.firstRow; row < a.endRow; row++ {
					t.record(a.element.component(row, a.col), &flow.of(store).sources)
				}
			}
		}
	}
	p.ViewIDState = encodeDependencies(tables)
}

func (t *DependencyTable) record(output int, from *sources) {
	word, bit := output/32, uint32(1)<<(output%32)
	if t.ByView != nil && from.has(viewSource) {
		t.ByView[word] |= bit
	}
	for input := range min(t.Inputs, maxComponents) {
		if from.has(sourceOf(t.From, input)) {
			t.ByInput[input*t.MaskWords()+word] |= bit
		}
	}
}

// influence spreads sources forward through a module until nothing changes.
type influence struct {
	entry     *Entry
	functions map[*ir.Function]*functionFlow
	storages  map[any]*storage
	stores    []*ir.Value // to signatures
	queue     []*ir.Value
	usesView  bool
}

type functionFlow struct {
	values     []valueFlow   // by ID
	blocks     []sources     // by ID: what decides whether the block runs
	controlled [][]*ir.Block // by ID
}

type valueFlow struct {
	sources
	settled bool // it has been passed on since it last grew
}

// storage is a variable, or a component of a hull shader's output control points.
type storage struct {
	sources
	readers []*ir.Value
}

func traceInfluence(m *ir.Module, e *Entry) *influence {
	t := &influence{entry: e, functions: map[*ir.Function]*functionFlow{}, storages: map[any]*storage{}}
	for f := range m.Definitions() {
		t.functions[f] = &functionFlow{make([]valueFlow, f.NumValueIDs()), make([]sources, f.NumBlockIDs()), controlled(f)}
	}
	// After one visit to each value in the order of execution, few need another.
	for f := range m.Definitions() {
		for _, b := range f.ReversePostorder() {
			for v := b.First(); v != nil; v = v.Next() {
				t.seed(v)
				t.propagate(v)
			}
		}
	}
	for i := 0; i < len(t.queue); i++ {
		t.propagate(t.queue[i])
	}
	return t
}

func (t *influence) of(instruction *ir.Value) *valueFlow {
	return &t.functions[instruction.Block.Func].values[instruction.ID]
}

// seed gives a load of an input or of the view its source, and notes the readers of memory and the stores to
// outputs.
func (t *influence) seed(v *ir.Value) {
	if v.Op != ir.OpCall {
		if address := v.Address(); address != nil && v.Op != ir.OpStore {
			t.read(t.storage(memory.Root(address)), v)
		}
		return
	}
	if op, ok := OpcodeOf(v); ok && op == OpViewID {
		t.usesView = true
		t.of(v).add(viewSource)
	}
	if a, ok := t.entry.accessOf(v); ok && a.writes {
		t.stores = append(t.stores, v)
	} else if ok && a.element.Packed() {
		for row := a.firstRow; row < a.endRow; row++ {
			if component := a.element.component(row, a.col); a.direction == Out {
				t.read(t.storage(component), v)
			} else if component < maxComponents {
				t.of(v).add(sourceOf(a.direction, component))
			}
		}
	}
}

func (t *influence) storage(key any) *storage {
	if t.storages[key] == nil {
		t.storages[key] = new(storage)
	}
	return t.storages[key]
}

func (t *influence) read(from *storage, by *ir.Value) {
	from.readers = append(from.readers, by)
	t.reach(by, &from.sources)
}

// reach adds sources to a value, and queues it if they grew.
func (t *influence) reach(v *ir.Value, from *sources) {
	if flow := t.of(v); flow.merge(from) && flow.settled {
		flow.settled = false
		t.queue = append(t.queue, v)
	}
}

func (t *influence) reachUsers(v *ir.Value, from *sources) {
	for use := range v.Uses() {
		if user := use.User(); user.Block != nil {
			t.reach(user, from)
		}
	}
}

func (t *influence) write(to *storage, from *sources) {
	if to.merge(from) {
		for _, reader := range to.readers {
			t.reach(reader, from)
		}
	}
}

// propagate passes a value's sources on to everything that it can affect.
func (t *influence) propagate(v *ir.Value) {
	flow := t.of(v)
	flow.settled = true
	from := &flow.sources
	if *from == (sources{}) {
		return
	}
	t.reachUsers(v, from)
	switch v.Op {
	case ir.OpStore, ir.OpAtomicRMW, ir.OpCmpXchg:
		t.write(t.storage(memory.Root(v.Address())), from)
	case ir.OpBr, ir.OpSwitch:
		t.branch(v.Block, from)
	case ir.OpRet:
		t.reachUsers(&v.Block.Func.Value, from)
	case ir.OpCall:
		t.call(v, from)
	}
}

// branch passes a condition's sources to the blocks that it controls, and to the phis whose choice it makes.
func (t *influence) branch(b *ir.Block, from *sources) {
	for _, decided := range t.functions[b.Func].controlled[b.ID()] {
		t.control(decided, from)
	}
	for next := range b.Successors() {
		for phi := range next.Phis() {
			t.reach(phi, from)
		}
	}
}

// control makes everything in a block depend on the sources.
func (t *influence) control(b *ir.Block, from *sources) {
	if t.functions[b.Func].blocks[b.ID()].merge(from) {
		for v := range b.Instructions() {
			t.reach(v, from)
		}
	}
}

func (t *influence) call(call *ir.Value, from *sources) {
	if a, ok := t.entry.accessOf(call); ok && a.writes && a.direction == Out && t.entry.Stage == Hull {
		for row := a.firstRow; row < a.endRow; row++ {
			t.write(t.storage(a.element.component(row, a.col)), from)
		}
	}
	// Everything that a called function does counts as depending on all of the call.
	if callee := call.Callee(); callee != nil && !callee.IsDeclaration() {
		for b := range callee.Blocks() {
			t.control(b, from)
		}
		for _, argument := range call.Operands() {
			if argument.Type.IsPointer() {
				t.write(t.storage(memory.Root(argument)), from)
			}
		}
	}
}
