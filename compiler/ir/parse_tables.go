package ir

import "hash/maphash"

// A numberTable maps the numbers in %12 or !12 to things. They are nearly always dense, but need not be.
type numberTable[T any] struct {
	dense  []*T
	sparse map[int]**T
	count  int // of the calls of entry, which bounds the size of dense
}

// entry returns where item n is kept, which holds nil at first. It is good until the next call.
func (t *numberTable[T]) entry(n int) **T {
	const slack = 1024 // how far a number may run ahead and still go into the slice
	t.count++
	if n >= len(t.dense) && n > 2*t.count+slack && t.sparse[n] == nil {
		if t.sparse == nil {
			t.sparse = map[int]**T{}
		}
		t.sparse[n] = new(*T)
	}
	if len(t.sparse) > 0 && t.sparse[n] != nil {
		return t.sparse[n]
	}
	for n >= len(t.dense) {
		t.dense = append(t.dense, nil)
	}
	return &t.dense[n]
}

func (t *numberTable[T]) reset() { *t = numberTable[T]{dense: t.dense[:0]} }

// A nameTable is a set of values keyed by their Name. It is several times faster than a map to fill and to empty,
// and the collector need not scan its slots.
type nameTable struct {
	seed   maphash.Seed
	slots  []nameSlot // a power of two of them, under half in use
	values []*Value
}

type nameSlot struct {
	hash  uint32
	index uint32 // 1 + the index in values, or 0 for a free slot
}

// probeStride is odd, so that a search meets every slot, and long enough to step over a run of names.
const probeStride = 31

// reset empties the table. It must be called before the first use.
func (t *nameTable) reset() {
	const initialSlots = 64
	if t.slots == nil {
		t.seed = maphash.MakeSeed()
		t.slots = make([]nameSlot, initialSlots)
	}
	t.slots = t.slots[:initialSlots]
	t.values = t.values[:0]
	clear(t.slots)
}

// entry returns where the value of a name that is not empty is kept. If that holds nil, the caller must fill it at once.
func (t *nameTable) entry(name string) **Value {
	if 2*len(t.values) >= len(t.slots) {
		t.grow()
	}
	// Names come in runs such as x10, x11, x12. Giving those neighboring slots saves most cache misses.
	last := len(name) - 1
	hash := uint32(maphash.String(t.seed, name[:last])) + uint32(name[last])
	mask := uint32(len(t.slots) - 1)
	for i := hash; ; i += probeStride {
		slot := &t.slots[i&mask]
		if slot.index == 0 {
			t.values = append(t.values, nil)
			*slot = nameSlot{hash, uint32(len(t.values))}
			return &t.values[len(t.values)-1]
		}
		if slot.hash == hash && t.values[slot.index-1].Name == name {
			return &t.values[slot.index-1]
		}
	}
}

func (t *nameTable) grow() {
	old := t.slots
	t.slots = make([]nameSlot, 4*len(old))
	t.values = append(make([]*Value, 0, len(t.slots)/2), t.values...)
	mask := uint32(len(t.slots) - 1)
	for _, slot := range old {
		if slot.index != 0 {
			i := slot.hash
			for t.slots[i&mask].index != 0 {
				i += probeStride
			}
			t.slots[i&mask] = slot
		}
	}
}

// resolvePlaceholder hands a placeholder's uses, in their order, to a new value that has none.
func resolvePlaceholder(placeholder, v *Value) {
	for u := placeholder.firstUse; u != nil; u = u.next {
		u.value = v
	}
	v.firstUse = placeholder.firstUse
	placeholder.firstUse = nil
	if v.firstUse != nil {
		v.firstUse.link = &v.firstUse
	}
	v.Module().redirectMetadata(placeholder, v)
	placeholder.Op = OpInvalid
}
