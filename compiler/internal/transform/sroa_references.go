package transform

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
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

// A pointerTo says that a pointer may point to a place.
type pointerTo struct {
	pointer *ir.Value
	place   place
}

// A web is a set of allocas with the pointers into them, joined by phis, selects and comparisons.
// Its allocas are laid end to end, so that one number names any place.
type web struct {
	pointers []*ir.Value
	users    []*ir.Value             // loads, stores, memory intrinsics, comparisons and lifetime markers
	places   map[*ir.Value][]place   // that each pointer may point to
	bases    map[*ir.Value]int       // the number of the start of each alloca
	numbers  map[*ir.Value]*ir.Value // of the place that each pointer points to
}

// makeOffsetsConstant rewrites the accesses to an alloca through pointers that vary at run time as selects
// between accesses at constant offsets, so that the next round can split it. It reports whether it changed anything.
//
// This is for handles and pointers, which cannot stay in memory. For them, memory.Merges would not do:
// it keeps the run-time offset.
func makeOffsetsConstant(alloca *ir.Value) bool {
	if hasConstantOffsets(alloca) {
		return false
	}
	w := gatherWeb(alloca)
	if w == nil {
		return false
	}
	w.findPlaces()
	if slices.ContainsFunc(w.users, memory.IsMemIntrinsic) {
		return w.expandMemIntrinsics()
	}
	w.numberPointers()
	for _, user := range w.users {
		w.rewrite(user)
	}
	EraseAll(slices.DeleteFunc(w.pointers, IsFixedAlloca))
	return true
}

// gatherWeb returns the web of an alloca, or nil if one of its pointers escapes or may point outside it.
func gatherWeb(alloca *ir.Value) *web {
	w := &web{places: map[*ir.Value][]place{}, bases: map[*ir.Value]int{}, numbers: map[*ir.Value]*ir.Value{}}
	seen := map[*ir.Value]bool{}
	for work := []*ir.Value{alloca}; len(work) > 0; {
		v := worklist.Pop(&work)
		if seen[v] || v.IsUndefined() {
			continue
		}
		belongs := IsFixedAlloca(v) || memory.IsDerivedInSpace(v) || memory.IsMerge(v) || v.Op == ir.OpICmp
		if !v.IsInstruction() || !belongs {
			return nil
		}
		seen[v] = true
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
		for use := range v.Uses() {
			if role := memory.RoleOf(use); role == memory.Escapes || role == memory.Derives {
				work = append(work, use.User())
			} else {
				w.users = append(w.users, use.User())
			}
		}
	}
	return w
}

// findPlaces follows the start of each alloca through the web, to all the places that each pointer may have.
func (w *web) findPlaces() {
	var work []pointerTo
	seen := map[pointerTo]bool{}
	reach := func(p pointerTo) {
		if seen[p] {
			return
		}
		if len(seen) == maxPlaces {
			failTooManyPlaces(p.pointer)
		}
		seen[p] = true
		work = append(work, p)
		w.places[p.pointer] = append(w.places[p.pointer], p.place)
	}
	next := 0
	for _, v := range w.pointers {
		if v.Op == ir.OpAlloca {
			w.bases[v] = next
			next += allocatedType(v).Size() + 1 // a pointer may point just past the end
			reach(pointerTo{v, place{v, 0}})
		}
	}
	for len(work) > 0 {
		from := worklist.Pop(&work)
		for u := range from.pointer.Uses() {
			if user := u.User(); memory.IsDerivedInSpace(user) {
				for _, offset := range offsetsFrom(from.place, user) {
					reach(pointerTo{user, place{from.place.alloca, offset}})
				}
			} else if memory.IsMerge(user) {
				reach(pointerTo{user, from.place})
			}
		}
	}
}

func failTooManyPlaces(pointer *ir.Value) {
	ir.Fail(pointer.Pos, "a local array of handles or pointers that is indexed at run time is past the limit of %d places", maxPlaces)
}

// offsetsFrom returns where in an alloca a GEP may lead.
func offsetsFrom(base place, gep *ir.Value) []int {
	size := allocatedType(base.alloca).Size()
	constant, indices := memory.GEPOffset(gep)
	offsets := []int{base.offset + constant}
	for _, index := range indices {
		var next []int
		for _, first := range offsets {
			last, stride := first+(index.Count-1)*index.Stride, max(index.Stride, 1)
			if index.Count == 0 {
				first, last = memory.FloorMod(first, stride), size
			}
			for offset := first; offset <= last; offset += stride {
				next = append(next, offset)
				if len(next) > maxPlaces {
					failTooManyPlaces(gep)
				}
			}
		}
		offsets = next
	}
	return slices.DeleteFunc(offsets, func(offset int) bool { return offset < 0 || offset > size })
}

// expandMemIntrinsics cuts each by the fields at the first place that it may touch.
// The next round rewrites the loads and stores that this leaves.
func (w *web) expandMemIntrinsics() (changed bool) {
	for _, call := range w.users {
		if !memory.IsMemIntrinsic(call) {
			continue
		}
		length, ok := constantLength(call)
		for _, p := range slices.Concat(w.places[call.Operand(0)], w.places[call.Operand(1)]) {
			t := allocatedType(p.alloca)
			if !ok || p.offset+length > t.Size() {
				continue
			}
			if fields, few := memory.FieldsIn(t, p.offset, length, false); few {
				expandMemIntrinsic(call, fields)
				changed = true
			}
			break
		}
	}
	return changed
}

// number returns the number of the place that a pointer points to. Any will do for an undefined one.
func (w *web) number(pointer *ir.Value) *ir.Value {
	if pointer.IsUndefined() {
		return pointer.Module().Int32(0)
	}
	return w.numbers[pointer]
}

// numberPointers emits the number of each pointer. Placeholders come first, since phis form cycles.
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

// computeNumber emits, beside a pointer, the same step on numbers.
func (w *web) computeNumber(pointer *ir.Value) *ir.Value {
	b := ir.Before(pointer)
	switch {
	case pointer.Op == ir.OpAlloca:
		return b.M.Int32(w.bases[pointer])
	case memory.IsMerge(pointer):
		merge := memory.InsertCopy(&b, pointer)
		merge.Type = b.M.I32
		for _, i := range memory.MergeInputs(pointer) {
			merge.SetOperand(i, w.number(pointer.Operand(i)))
		}
		return merge
	}
	constant, indices := memory.GEPOffset(pointer)
	sum := b.BinaryInt(ir.OpAdd, w.number(pointer.Operand(0)), int64(constant))
	for _, index := range indices {
		sum = b.Binary(ir.OpAdd, sum, b.BinaryInt(ir.OpMul, b.Resize(ir.OpSExt, index.Value, b.M.I32), int64(index.Stride)))
	}
	return sum
}

// rewrite makes a comparison compare numbers, and a load or store touch every place that it may mean.
// A select picks the one that it does mean.
func (w *web) rewrite(user *ir.Value) {
	b := ir.Before(user)
	switch user.Op {
	case ir.OpICmp:
		user.ReplaceUses(b.Compare(user.Predicate(), w.number(user.Operand(0)), w.number(user.Operand(1))))
	case ir.OpLoad, ir.OpStore:
		t, pointer := memory.AccessType(user), user.Address()
		places := slices.DeleteFunc(slices.Clone(w.places[pointer]), func(p place) bool { return !p.canHold(t) })
		loaded := b.M.Undef(t)
		for _, p := range places {
			address := b.Offset(p.alloca, p.offset)
			here := b.M.Bool(true)
			if len(places) > 1 {
				here = b.Compare(ir.EQ, w.number(pointer), b.M.Int32(w.bases[p.alloca]+p.offset))
			}
			old := b.Load(t, address)
			if user.Op == ir.OpStore {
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
	there, _ := memory.FieldsIn(whole, p.offset, t.StoreSize(), false)
	wanted, _ := memory.FieldsIn(t, 0, t.StoreSize(), false)
	isData := func(f memory.Field) bool { return !isReference(f) }
	return slices.Equal(slices.DeleteFunc(there, isData), slices.DeleteFunc(wanted, isData))
}
