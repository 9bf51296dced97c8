package transform

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxPlaces bounds the pairs of a pointer and a place that it may point to, within one web.
const maxPlaces = 1 << 16

// A place is an offset into an alloca.
type place struct {
	alloca *ir.Value
	offset int
}

type pointerTo struct {
	pointer *ir.Value
	place   place
}

// A web is a set of allocas with the pointers into them, joined by phis, selects and comparisons.
// Its allocas are laid end to end, so that one number names any place.
type web struct {
	pointers []*ir.Value
	users    []*ir.Value // loads, stores, block operations, comparisons and lifetime markers
	joined   map[*ir.Value]bool
	places   map[*ir.Value][]place
	bases    map[*ir.Value]int
	numbers  map[*ir.Value]*ir.Value // of the place that each pointer points to
}

// fixAddresses rewrites accesses to an alloca through pointers that vary at run time as selects
// between accesses at constant offsets. It reports whether it changed anything.
func fixAddresses(alloca *ir.Value) bool {
	w := web{joined: map[*ir.Value]bool{}, places: map[*ir.Value][]place{}, bases: map[*ir.Value]int{}, numbers: map[*ir.Value]*ir.Value{}}
	if _, _, constant := constantAccesses(alloca); constant || !w.gather(alloca) {
		return false
	}
	w.findPlaces()
	if slices.ContainsFunc(w.users, isBlockOperation) {
		return w.expandBlockOperations()
	}
	w.numberPointers()
	for _, user := range w.users {
		w.rewrite(user)
	}
	EraseAll(slices.DeleteFunc(w.pointers, IsFixedAlloca))
	return true
}

func joinsPointers(v *ir.Value) bool {
	return v.Op == ir.OpPhi || v.Op == ir.OpSelect || v.Op == ir.OpICmp
}

// gather fails if a pointer escapes, or may point outside the web.
func (w *web) gather(alloca *ir.Value) bool {
	for work := []*ir.Value{alloca}; len(work) > 0; {
		v := worklist.Pop(&work)
		if w.joined[v] || v.IsUndefined() {
			continue
		}
		if !v.IsInstruction() || !IsFixedAlloca(v) && !DerivesPointer(v) && !joinsPointers(v) {
			return false
		}
		w.joined[v] = true
		for _, operand := range v.Operands() {
			if operand.Type.IsPointer() {
				work = append(work, operand)
			}
		}
		if v.Op == ir.OpICmp {
			w.users = append(w.users, v)
			continue
		}
		w.pointers = append(w.pointers, v)
		for u := range v.Uses() {
			if role := roleOf(u); role == escapes || role == derives {
				work = append(work, u.User())
			} else {
				w.users = append(w.users, u.User())
			}
		}
	}
	return true
}

func (w *web) findPlaces() {
	var work []pointerTo
	seen, next := map[pointerTo]bool{}, 0
	reach := func(p pointerTo) {
		if seen[p] {
			return
		}
		if len(seen) == maxPlaces {
			failTooManyPlaces(p.pointer)
		}
		seen[p], work, w.places[p.pointer] = true, append(work, p), append(w.places[p.pointer], p.place)
	}
	for _, v := range w.pointers {
		if v.Op == ir.OpAlloca {
			w.bases[v], next = next, next+allocatedType(v).Size()+1
			reach(pointerTo{v, place{v, 0}})
		}
	}
	for len(work) > 0 {
		from := worklist.Pop(&work)
		for u := range from.pointer.Uses() {
			if user := u.User(); DerivesPointer(user) {
				for _, offset := range offsetsFrom(from.place, user) {
					reach(pointerTo{user, place{from.place.alloca, offset}})
				}
			} else if user.Op == ir.OpPhi || user.Op == ir.OpSelect {
				reach(pointerTo{user, from.place})
			}
		}
	}
}

func failTooManyPlaces(pointer *ir.Value) {
	ir.Fail(pointer.Pos, "a local array of handles or pointers that is indexed at run time is past the limit of %d places", maxPlaces)
}

// offsetsFrom returns where in an alloca a getelementptr may lead.
func offsetsFrom(base place, gep *ir.Value) []int {
	size := allocatedType(base.alloca).Size()
	constant, indices := offsetOf(gep)
	offsets := []int{base.offset + constant}
	for _, index := range indices {
		var next []int
		for _, first := range offsets {
			last, stride := first+(index.count-1)*index.stride, max(index.stride, 1)
			if index.count == 0 {
				first, last = (first%stride+stride)%stride, size
			}
			for offset := first; offset <= last; offset += stride {
				if next = append(next, offset); len(next) > maxPlaces {
					failTooManyPlaces(gep)
				}
			}
		}
		offsets = next
	}
	return slices.DeleteFunc(offsets, func(offset int) bool { return offset < 0 || offset > size })
}

// expandBlockOperations cuts each by the fields at a place that it may touch.
func (w *web) expandBlockOperations() (changed bool) {
	for _, call := range w.users {
		if !isBlockOperation(call) {
			continue
		}
		length, ok := blockLength(call)
		for _, p := range slices.Concat(w.places[call.Operand(0)], w.places[call.Operand(1)]) {
			t := allocatedType(p.alloca)
			if !ok || p.offset+length > t.Size() {
				continue
			}
			if fields, few := fieldsIn(call.Module(), t, p.offset, length); few {
				expandBlockOperation(call, fields)
				changed = true
			}
			break
		}
	}
	return changed
}

func (w *web) number(pointer *ir.Value) *ir.Value {
	if pointer.IsUndefined() {
		return pointer.Module().Int32(0)
	}
	return w.numbers[pointer]
}

func (w *web) numberPointers() {
	m := w.pointers[0].Module()
	for _, pointer := range w.pointers {
		w.numbers[pointer] = m.NewInstruction(ir.OpPlaceholder, m.I32)
	}
	for _, pointer := range w.pointers {
		number := w.computeNumber(pointer)
		w.numbers[pointer].ReplaceUses(number)
		w.numbers[pointer] = number
	}
}

func (w *web) computeNumber(pointer *ir.Value) *ir.Value {
	b := ir.Before(pointer)
	switch pointer.Op {
	case ir.OpAlloca:
		return b.M.Int32(w.bases[pointer])
	case ir.OpSelect:
		return b.Select(pointer.Operand(0), w.number(pointer.Operand(1)), w.number(pointer.Operand(2)))
	case ir.OpPhi:
		phi := b.Phi(b.M.I32)
		for i := range pointer.NumIncoming() {
			value, from := pointer.Incoming(i)
			phi.AddIncoming(w.number(value), from)
		}
		return phi
	}
	constant, indices := offsetOf(pointer)
	sum := b.BinaryInt(ir.OpAdd, w.number(pointer.Operand(0)), int64(constant))
	for _, index := range indices {
		sum = b.Binary(ir.OpAdd, sum, b.BinaryInt(ir.OpMul, b.Resize(ir.OpSExt, index.value, b.M.I32), int64(index.stride)))
	}
	return sum
}

func (w *web) rewrite(user *ir.Value) {
	b := ir.Before(user)
	switch user.Op {
	case ir.OpICmp:
		user.ReplaceUses(b.Compare(user.Predicate(), w.number(user.Operand(0)), w.number(user.Operand(1))))
	case ir.OpLoad, ir.OpStore:
		t, pointer := accessType(user), user.Address()
		places := slices.DeleteFunc(slices.Clone(w.places[pointer]), func(p place) bool { return !p.canHold(t) })
		loaded := b.M.Undef(t)
		for _, p := range places {
			address := b.Offset(p.alloca, p.offset)
			here := b.M.Bool(true)
			if len(places) > 1 {
				here = b.Compare(ir.EQ, w.number(pointer), b.M.Int32(w.bases[p.alloca]+p.offset))
			}
			if old := b.Load(t, address); user.Op == ir.OpStore {
				b.Store(b.Select(here, user.Operand(0), old), address)
			} else {
				loaded = b.Select(here, old, loaded)
			}
		}
		user.ReplaceUses(loaded)
	}
	user.Erase()
}

// canHold rules out places where an access of type t would mix handles or pointers with other things.
func (p place) canHold(t *ir.Type) bool {
	whole := allocatedType(p.alloca)
	if p.offset+t.StoreSize() > whole.Size() {
		return false
	}
	there, _ := fieldsIn(p.alloca.Module(), whole, p.offset, t.StoreSize())
	wanted, _ := fieldsIn(p.alloca.Module(), t, 0, t.StoreSize())
	isData := func(f field) bool { return !isReference(f.t) }
	return slices.Equal(slices.DeleteFunc(there, isData), slices.DeleteFunc(wanted, isData))
}
