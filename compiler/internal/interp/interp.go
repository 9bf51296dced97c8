// Package interp runs a shader's final DXIL as a GPU would. It is the judge of the compiler's output, so it
// shares no arithmetic with the passes, and where Direct3D leaves a value undefined it gives junk rather than a
// convenient zero.
//
// A dispatch is a grid of thread groups, which run one after another. A group's threads are split into waves, and
// the threads of a wave, its lanes, run each instruction together. Where they branch apart, the wave runs one block
// at a time for the lanes that are active in it (control.go, order.go).
//
// Instructions are not decoded as they run. Each is compiled once into a closure over its registers (wave.go). So
// most methods here have two halves: the code outside the closure runs once, and the code inside at each execution.
// instruction.go and memory.go compile LLVM's instructions, and operation.go hands each dx.op call to the file for
// its kind. The commonest arithmetic has faster closures of its own (kernel.go).
package interp

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Defaults and limits.
const (
	DefaultWaveSize  = 32
	DefaultSteps     = 100_000_000
	MaxGroupsPerAxis = 65535

	minWaveSize, maxWaveSize = 4, 128
	maxGroupThreads          = 1024
	maxDispatchThreads       = 1 << 24
	maxMemory                = 192 << 20 // registers and variables of one group, in bytes
)

// A Dispatch is what a shader is run on.
type Dispatch struct {
	Groups   [3]uint32
	Bindings Bindings
	WaveSize int   // 0 for the default; the shader's own WaveSize wins
	Steps    int64 // instructions that the threads of one group may run between them; 0 for the default
	Watch    Watch

	withoutKernels bool // lets a test compare them with the general way
}

// Stats tell how a dispatch went.
type Stats struct {
	WaveSize int
	Steps    int64   // instructions run, counted once for each thread
	Warnings []error // each is an *ir.Error, or wraps one
	Watched
}

// A machine runs the groups of one dispatch, one after another.
type machine struct {
	Dispatch
	Stats
	program *dxil.Program
	entry   *dxil.Entry
	stage   *Stage // nil for a compute shader

	threads   [][3]uint32 // IDs within the group, in order of wave and lane
	group     [3]uint32
	stepsLeft int64
	memory    int
	shared    map[*ir.Global][]byte
	warned    map[*ir.Value]bool
	droppedAt map[storeSite]*DroppedStores

	handles       []handle
	handleNumbers map[view]uint64 // see handleFor

	nextReport int64 // the Stats.Steps at which progress is due

	synchronizes bool // the shader has a barrier, so all waves of a group must exist at once
}

// Run executes the shader, which changes the bound resources in place. The module must be
// well-formed and pass Check. The error is an *ir.Error.
func Run(p *dxil.Program, d Dispatch) (Stats, error) {
	m := newMachine(p, d)
	err := ir.Catch(m.run)
	m.Warnings = m.AllWarnings()
	return m.Stats, err
}

func newMachine(p *dxil.Program, d Dispatch) *machine {
	return &machine{
		Dispatch: d, program: p, entry: p.Main(), shared: map[*ir.Global][]byte{}, warned: map[*ir.Value]bool{},
		droppedAt: map[storeSite]*DroppedStores{}, handleNumbers: map[view]uint64{},
	}
}

// run runs every group. Without barriers the waves of a group are independent, so one compiled wave serves for all.
func (m *machine) run() {
	m.prepare()
	m.threads = threadOrder(m.entry.NumThreads, m.usesSquareQuads())
	waves := []*wave{m.newWave()}
	for m.synchronizes && len(waves)*m.Stats.WaveSize < len(m.threads) {
		waves = append(waves, m.newWave())
	}
	groups := int(volume(m.Groups))
	for done := 0; done < groups && !m.HasSeenEnough(); done++ {
		m.ReportProgress(done, groups)
		m.group = pointIn(m.Groups, uint32(done))
		m.stepsLeft = m.Dispatch.Steps
		for _, data := range m.shared {
			fillWithJunk(data)
		}
		if m.synchronizes {
			runWithBarriers(waves)
		} else {
			for first := 0; first < len(m.threads); first += m.Stats.WaveSize {
				waves[0].run(first)
			}
		}
	}
}

// Check says why the program is not a shader that Run or NewStage takes, or gives nil.
func Check(p *dxil.Program) error {
	entry := p.Main()
	stages := []dxil.Stage{dxil.Compute, dxil.Vertex, dxil.Pixel}
	if entry == nil || !slices.Contains(stages, entry.Stage) || entry.Function == nil || entry.Function.IsDeclaration() {
		return ir.Errorf(0, "only a compute, vertex or pixel shader can be run, and this is %s", p.Model)
	}
	if size := entry.NumThreads; entry.Stage == dxil.Compute && (volume(size) < 1 || volume(size) > maxGroupThreads) {
		return ir.Errorf(entry.Pos, "numthreads(%d, %d, %d) is outside the limit of 1 to %d threads", size[0], size[1], size[2], maxGroupThreads)
	}
	return nil
}

// prepare checks the dispatch against the limits, and settles its budget and its wave size.
func (m *machine) prepare() {
	if n := volume(m.entry.NumThreads) * volume(m.Groups); n > maxDispatchThreads {
		ir.Fail(0, "the dispatch has %.0f threads, more than the limit of %d", n, maxDispatchThreads)
	}
	if thread := m.Watch.Thread; thread != nil && m.stage == nil {
		m.checkThread(*thread)
	}
	if m.Dispatch.Steps <= 0 {
		m.Dispatch.Steps = DefaultSteps
	}
	size := cmp.Or(m.Dispatch.WaveSize, DefaultWaveSize)
	checkWaveSize(0, size)
	switch own := m.entry.WaveSize; {
	case own.Preferred != 0:
		size = int(own.Preferred)
	case own.Min != 0:
		size = max(int(own.Min), min(size, int(own.Max)))
	}
	checkWaveSize(m.entry.Pos, size)
	m.Stats.WaveSize = size
}

func (m *machine) checkThread(t ThreadID) {
	var size ThreadID
	for axis := range size {
		size[axis] = m.Groups[axis] * m.entry.NumThreads[axis]
	}
	if t[0] >= size[0] || t[1] >= size[1] || t[2] >= size[2] {
		ir.Fail(0, "cannot trace thread (%d, %d, %d): the dispatch has %d by %d by %d threads", t[0], t[1], t[2], size[0], size[1], size[2])
	}
}

// volume multiplies as floats, which cannot wrap round.
func volume(size [3]uint32) float64 { return float64(size[0]) * float64(size[1]) * float64(size[2]) }

func checkWaveSize(pos ir.Pos, size int) {
	if size < minWaveSize || size > maxWaveSize || size&(size-1) != 0 {
		ir.Fail(pos, "the wave size must be a power of two from %d to %d, not %d", minWaveSize, maxWaveSize, size)
	}
}

// usesSquareQuads reports whether four lanes in a row must be a 2x2 square of thread IDs,
// as shader model 6.6 asks of a two-dimensional group that uses quads.
func (m *machine) usesSquareQuads() bool {
	if size := m.entry.NumThreads; size[0]%2 != 0 || size[1]%2 != 0 || !m.program.Model.AtLeast(6, 6) {
		return false
	}
	for _, f := range m.program.Module.Functions {
		for v := range f.Instructions() {
			if op, ok := dxil.OpcodeOf(v); ok && readsQuad(op) {
				return true
			}
		}
	}
	return false
}

// pointIn returns the i'th point of a box, counting along x first.
func pointIn(size [3]uint32, i uint32) [3]uint32 {
	return [3]uint32{i % size[0], i / size[0] % size[1], i / size[0] / size[1]}
}

// threadOrder lists a group's thread IDs in the order in which they fill the lanes of its waves.
func threadOrder(size [3]uint32, squareQuads bool) (threads [][3]uint32) {
	for i := range uint32(volume(size)) {
		id := pointIn(size, i)
		if squareQuads {
			quad := pointIn([3]uint32{size[0] / 2, size[1] / 2, size[2]}, i/4)
			id = [3]uint32{2*quad[0] + i%2, 2*quad[1] + i/2%2, quad[2]}
		}
		threads = append(threads, id)
	}
	return threads
}

// reserve accounts for count pieces of memory before they are allocated.
func (m *machine) reserve(at *ir.Value, count, size int) {
	if size > 0 && count > (maxMemory-m.memory)/size {
		ir.Fail(at.Pos, "the registers and variables of a thread group take more than the limit of %d MiB", maxMemory>>20)
	}
	m.memory += count * size
}
