package interp

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file has what a caller can watch during a run: its progress, and the stores to resources.
// trace.go follows one thread.

// maxWarnings is how many instructions get a warning of each kind.
const maxWarnings = 20

// progressInterval is the number of steps between two reports of progress.
const progressInterval = 1 << 20

// A ThreadID is a compute thread's SV_DispatchThreadID, or a pixel's x, y and primitive.
type ThreadID = [3]uint32

// A Watch says what the caller wants to see of a run. The zero value asks for nothing.
type Watch struct {
	Thread     *ThreadID // whose steps go into Watched.Trace
	ThreadOnly bool      // the run may stop once that thread has ended

	// The last thread to write any of the Size bytes at Offset in Data becomes Watched.Writer.
	// Data is the whole memory of a resource.
	Data         []byte
	Offset, Size int

	// Progress is called before the first group and between later ones, with the number of them that have ended.
	Progress func(done, total int)
}

// Watched is what was seen of a run.
type Watched struct {
	Trace   *Trace    // of Watch.Thread, if it ran
	Writer  *ThreadID // of Watch.Data, if any thread wrote there
	Dropped []*DroppedStores
}

// DroppedStores counts the stores of one instruction that fell outside one resource.
type DroppedStores struct {
	Resource *Resource
	Count    int64

	store *ir.Value
	first string // the first thread to do so
}

// HasSeenEnough reports whether the run may stop early. It must be asked between two groups or waves.
func (m *machine) HasSeenEnough() bool { return m.Watch.ThreadOnly && m.Trace != nil }

// ReportProgress tells the caller how far the run is, at its start and whenever enough steps have passed.
func (m *machine) ReportProgress(done, total int) {
	if m.Watch.Progress != nil && m.Stats.Steps >= m.nextReport {
		m.nextReport = m.Stats.Steps + progressInterval
		m.Watch.Progress(done, total)
	}
}

// watches reports whether the size bytes at an offset in data overlap those whose writer is wanted.
func (watch *Watch) watches(data []byte, offset int64, size int) bool {
	return watch.Size > 0 && &data[0] == &watch.Data[0] &&
		offset < int64(watch.Offset+watch.Size) && offset+int64(size) > int64(watch.Offset)
}

// storeBytes returns the memory that the current lane's store goes to, and takes note of the store.
// Outside the resource it returns nil. A store of several components counts as one, however many are dropped.
func (w *wave) storeBytes(store *ir.Value, r *Resource, offset int64, size int) []byte {
	data := r.bytes(offset, size)
	switch {
	case len(data) > 0 && w.Watch.watches(r.Data, offset, size):
		writer := w.threadID(w.lane)
		w.Writer = &writer
	case data == nil && r.mapped(offset, size) && !w.laneDropped:
		w.laneDropped = true
		w.countDropped(store, r)
	}
	return data
}

// storeElement is storeBytes for a typed element or a texel.
func (w *wave) storeElement(store *ir.Value, r *Resource, index int64) []byte {
	stride := r.Format.stride()
	return w.storeBytes(store, r, index*int64(stride), stride)
}

type storeSite struct {
	store    *ir.Value
	resource *Resource
}

func (w *wave) countDropped(store *ir.Value, r *Resource) {
	dropped := w.droppedAt[storeSite{store, r}]
	if dropped == nil {
		dropped = &DroppedStores{Resource: r, store: store, first: w.threadName(w.lane)}
		w.droppedAt[storeSite{store, r}] = dropped
		w.Dropped = append(w.Dropped, dropped)
	}
	dropped.Count++
}

// AllWarnings adds to the Warnings one for each of the first instructions whose stores were dropped.
func (m *machine) AllWarnings() []error {
	all := slices.Clone(m.Warnings)
	for _, dropped := range m.Dropped[:min(len(m.Dropped), maxWarnings)] {
		all = append(all, dropped.warning())
	}
	return all
}

func (d *DroppedStores) warning() *ir.Error {
	what := "1 store falls outside " + d.Resource.Name + " and is dropped"
	who := "it is that of"
	if d.Count > 1 {
		what = fmt.Sprintf("%d stores fall outside %s and are dropped", d.Count, d.Resource.Name)
		who = "the first is that of"
	}
	return ir.Errorf(d.store.Pos, "%s: %s %s", what, who, d.first)
}
