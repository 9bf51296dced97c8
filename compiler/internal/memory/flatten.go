package memory

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// MaxVariableSize limits a global or local variable, in bytes, and also all the initial values of a module together.
const MaxVariableSize = 16 << 20

// Flatten replaces each variable with one-dimensional arrays of scalars that DXIL has. The new types
// follow from how the variable is accessed, not from how it was declared. Accesses must be scalar.
// A variable whose address leaves the module stays as it is.
func Flatten(u *unit.Unit) {
	m := u.Module
	removeUnusedTables(m)
	replaced, initialized := map[*ir.Global]bool{}, 0
	for _, g := range slices.Clone(m.Globals) {
		isPrivateData := g.Linkage.IsLocal() && g.Type.AddrSpace == 0
		if g.Op == ir.OpGlobal && (isPrivateData || g.Type.AddrSpace == dxil.GroupSharedSpace) {
			g.DropDeadConstantUsers()
			if !isPrivateData {
				dropSharedInitializer(g)
			}
			if hasInitialBytes(g) {
				if initialized += g.Elem.Size(); initialized > MaxVariableSize {
					ir.Fail(g.Pos, "the variables that have initial values take more than the limit of %d bytes", MaxVariableSize)
				}
			}
			replaced[g] = flatten(u, &g.Value)
		}
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return replaced[g] })
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			if v.Op == ir.OpAlloca && flatten(u, v) {
				v.Erase()
			}
		}
	}
}

// removeUnusedTables drops the variables whose loads were all folded, since an address in one
// would keep another variable from being flattened.
func removeUnusedTables(m *ir.Module) {
	for before := -1; before != len(m.Globals); {
		before = len(m.Globals)
		m.RemoveGlobals(func(g *ir.Global) bool {
			if g.Op != ir.OpGlobal || !g.Linkage.IsLocal() {
				return false
			}
			g.DropDeadConstantUsers()
			return !g.HasUses()
		})
	}
}

// A variable is an alloca or global that is being flattened.
type variable struct {
	*unit.Unit
	root     *ir.Value
	name     string
	size     int
	accesses []Access
	image    []byte // its initial bytes, unless they are all zero or undefined
}

// A part is the bytes [start, end) of every period of a variable. It becomes one array, so that
// an array of structs with unlike fields becomes an array for each field.
type part struct {
	start, end, period int
	accesses           []Access
}

func (p part) isRead() bool {
	return slices.ContainsFunc(p.accesses, func(a Access) bool { return a.User().Op != ir.OpStore || a.User().Flags&ir.Volatile != 0 })
}

func flatten(u *unit.Unit, root *ir.Value) bool {
	v := variable{Unit: u, root: root, name: root.Name, size: variableSize(root), accesses: AppendAccesses(nil, root)}
	if len(v.accesses) == 0 || slices.ContainsFunc(v.accesses, func(a Access) bool { return !a.IsAddress() || a.Type().NumMembers() > 0 }) {
		return false
	}
	if v.size > MaxVariableSize {
		ir.Fail(root.Pos, "this variable takes %d bytes, and the limit is %d", v.size, MaxVariableSize)
	}
	v.settleAccesses()
	if g := root.Global(); g != nil {
		v.image = initialBytes(g)
		g.Rename("")
	}
	var twin *ir.Value
	parts := v.partition()
	isRead := slices.ContainsFunc(parts, part.isRead)
	for _, p := range parts {
		if p.isRead() || !isRead {
			if storage := v.rebuild(p); p.end-p.start == v.size && storage.Elem.Size() == v.size {
				twin = storage
			}
			continue
		}
		// Mostly this is padding that a memset or memcpy wrote, and it needs no storage.
		for _, a := range p.accesses {
			a.User().Erase()
		}
	}
	if EraseSteps(root); twin != nil && root.Op == ir.OpAlloca {
		// Only debug info still refers to it, and every byte is where it was.
		root.ReplaceUses(twin)
	}
	return true
}

func variableSize(root *ir.Value) int {
	if root.Op != ir.OpAlloca {
		return root.Elem.Size()
	}
	count := root.Operand(0)
	if count.Op != ir.OpInt {
		ir.Fail(root.Pos, "DXIL has no alloca whose size is known only at run time")
	}
	return min(root.Elem.Size(), MaxVariableSize+1) * int(min(count.Bits, MaxVariableSize+1))
}

// settleAccesses drops the accesses that lie outside the variable, which the validator refuses
// even where they never run, and notes the alignment of the rest.
func (v *variable) settleAccesses() {
	kept := v.accesses[:0]
	for _, a := range v.accesses {
		user, t := a.User(), a.Type()
		if !t.IsInt() && !t.IsFloat() {
			ir.Fail(user.Pos, "DXIL cannot keep a pointer or a resource handle in memory, and this %v could not be resolved", user.Op)
		}
		if len(a.Terms) == 0 && (a.Offset < 0 || a.Offset+t.StoreSize() > v.size) || v.size == 0 {
			v.Warn(user.Pos, "this %v at byte %d lies outside its variable of %d bytes", user.Op, a.Offset, v.size)
			user.ReplaceUses(v.Module.Zero(user.Type))
			user.Erase()
			continue
		}
		b := ir.Before(user)
		a.Address = a.Trusting(&b, user, t.StoreSize())
		kept = append(kept, a)
	}
	v.accesses = kept
}

func (v *variable) partition() []part {
	if len(v.accesses) == 0 {
		return nil
	}
	whole := []part{{0, v.size, v.size, v.accesses}}
	period, alike := 0, true
	for _, a := range v.accesses {
		period, alike = gcd(period, a.Stride()), alike && a.Type() == v.accesses[0].Type()
	}
	if period = cmp.Or(period, v.size); alike && !v.isMostlyPadding(period) {
		return whole
	}
	start := func(a Access) int { return floorMod(a.Offset, period) }
	sorted := slices.Clone(v.accesses)
	slices.SortStableFunc(sorted, func(a, b Access) int { return start(a) - start(b) })
	var parts []part
	for _, a := range sorted {
		end := start(a) + a.Type().StoreSize()
		if end > period {
			return whole
		}
		if n := len(parts) - 1; n >= 0 && start(a) < parts[n].end {
			parts[n].end, parts[n].accesses = max(parts[n].end, end), append(parts[n].accesses, a)
		} else {
			parts = append(parts, part{start(a), end, period, []Access{a}})
		}
	}
	return parts
}

// isMostlyPadding picks out groupshared arrays that would pass Direct3D's limit only through the
// gaps between their elements, as an array of <3 x float> has.
func (v *variable) isMostlyPadding(period int) bool {
	const groupSharedLimit = 32 << 10
	return v.root.Type.AddrSpace == dxil.GroupSharedSpace && v.size > groupSharedLimit/2 && period < v.size
}

// inPart renumbers an address as if the part's pieces followed each other every pitch bytes.
func (p part) inPart(a Address, pitch int) Address {
	moved := Address{Root: a.Root, Offset: FloorDiv(a.Offset, p.period)*pitch + floorMod(a.Offset, p.period) - p.start}
	for _, term := range a.Terms {
		moved.Terms = append(moved.Terms, Term{term.Index, term.Scale / p.period * pitch})
	}
	return moved
}

// cellType picks the unit that serves most of the part's accesses directly, and the bytes it stands for.
func (v *variable) cellType(p part) (*ir.Type, int) {
	m, first := v.Module, p.accesses[0].Type()
	size, sameSize, sameType := 8, true, true
	for _, a := range p.accesses {
		t := a.Type()
		size = min(size, lowestBit(t.StoreSize()), a.Add(-p.start).Alignment())
		sameSize, sameType = sameSize && t.StoreSize() == first.StoreSize(), sameType && t == first
	}
	isAtomic := slices.ContainsFunc(p.accesses, func(a Access) bool { return a.User().Op != ir.OpLoad && a.User().Op != ir.OpStore })
	switch direct := sameSize && size == first.StoreSize(); {
	case direct && sameType && first.IsFloat() && !isAtomic:
		return first, size
	case direct && size == 2 && v.Native16:
		return m.I16, size
	case direct && size < 4:
		return m.I32, size
	case size == 8:
		return m.I64, size
	}
	return m.I32, 4
}

func (v *variable) rebuild(p part) *ir.Value {
	cellType, cellSize := v.cellType(p)
	pitch := (p.end - p.start + cellSize - 1) / cellSize * cellSize
	periods := (v.size - p.start + p.period - 1) / p.period
	storage := v.newStorage(p, cellType, cellSize, pitch, max(periods, 1)*pitch/cellSize)
	var b ir.Builder
	var volatile ir.Flags // of the access that is being rebuilt
	pointer := func(at Address) *ir.Value { return cellPointer(&b, storage, at.Index(&b, cellSize)) }
	cells := Cells{
		Size: cellSize, Type: cellType,
		Read: func(at Address) *ir.Value {
			load := b.Load(cellType, pointer(at))
			load.Flags = volatile
			return load
		},
		Write: func(at Address, value *ir.Value) { b.Store(value, pointer(at)).Flags = volatile },
	}
	if storage.Type.AddrSpace == dxil.GroupSharedSpace {
		cells.Atomic = func(at Address, op ir.AtomicOp, value *ir.Value) {
			update := b.New(ir.OpAtomicRMW, value.Type, pointer(at), value)
			update.SetAtomicOp(op)
			update.SetAtomic(ir.Atomic{Ordering: ir.SeqCst})
		}
	}
	for _, a := range p.accesses {
		user, at := a.User(), a.Address
		if p.end-p.start != v.size {
			at = p.inPart(at, pitch)
		}
		b, volatile = ir.Before(user), user.Flags&ir.Volatile
		switch user.Op {
		case ir.OpLoad:
			user.ReplaceWith(cells.Load(&b, at, user.Type))
		case ir.OpStore:
			cells.Store(&b, at, user.Operand(0))
			user.Erase()
		default:
			if a.Type().Bits != cellType.Bits || a.Type().StoreSize() != cellSize || at.Alignment() < cellSize {
				ir.Fail(user.Pos, "DXIL has atomic operations only on aligned 32-bit and 64-bit integers that are not also accessed in parts")
			}
			a.Set(pointer(at))
			legalizeAtomic(user)
		}
	}
	return storage
}

func cellPointer(b *ir.Builder, storage, index *ir.Value) *ir.Value {
	if storage.Elem.Kind != ir.KindArray {
		return storage
	}
	pointer := b.GEP(storage.Elem, storage, b.M.Int32(0), index)
	pointer.Flags = ir.InBounds
	return pointer
}

func (v *variable) newStorage(p part, cellType *ir.Type, cellSize, pitch, count int) *ir.Value {
	m, t := v.Module, cellType
	if count > 1 {
		t = m.ArrayType(count, cellType)
	}
	old := v.root.Global()
	if old == nil {
		b := ir.Before(v.root)
		b.MoveBefore(v.root.Block.Func.Entry().First())
		storage := b.Alloca(t)
		storage.Name, v.name = v.name, ""
		return storage
	}
	g := m.NewGlobal(v.name, t, old.Type.AddrSpace)
	g.Linkage, g.Constant, g.UnnamedAddr, g.Pos = old.Linkage, old.Constant, old.UnnamedAddr, old.Pos
	g.SetAlign(cellType.Align())
	if t.Size() == v.size {
		g.SetAttachments(old.Attachments())
	}
	switch initial := old.Initializer(); {
	case initial == nil:
	case initial.IsUndefined():
		g.SetInitializer(m.Undef(t))
	case v.image == nil:
		g.SetInitializer(m.Zero(t))
	default:
		g.SetInitializer(cellConstants(t, cellSize, func(offset int) byte {
			if from := offset/pitch*p.period + p.start + offset%pitch; from < len(v.image) {
				return v.image[from]
			}
			return 0
		}))
	}
	return &g.Value
}
