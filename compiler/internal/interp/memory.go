package interp

import (
	"fmt"
	"math"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file has variables, pointers and the instructions that use them. Resources are in resource.go.

// A variable is a global or an alloca. A pointer holds one more than the variable's index in its
// high half and a byte offset in its low half, so an access can never stray into a neighbour.
type variable struct {
	source  *ir.Value
	size    int
	stride  int // between the copies of two lanes; 0 if they share one
	data    []byte
	initial []byte // what each thread's copy starts as
}

func fillWithJunk(data []byte) {
	for i := range data {
		data[i] = junk & 0xFF
	}
}

func (w *wave) pointerTo(v *variable) uint64 {
	w.variables = append(w.variables, v)
	return uint64(len(w.variables)) << 32
}

func (w *wave) allocate(at *ir.Value, count, size int) []byte {
	w.reserve(at, count, size)
	data := make([]byte, count*size)
	fillWithJunk(data)
	return data
}

// global allocates a global and returns a pointer to it. A groupshared one has one copy for the group, a constant
// one for the wave, and any other one for each lane.
func (w *wave) global(g *ir.Global) uint64 {
	v := &variable{source: &g.Value, size: g.Elem.Size()}
	if g.Type.AddrSpace == dxil.GroupSharedSpace {
		if w.shared[g] == nil {
			w.shared[g] = w.allocate(v.source, 1, v.size)
		}
		v.data = w.shared[g]
		return w.pointerTo(v)
	}
	v.data = w.allocate(v.source, 1, v.size)
	if !g.IsDeclaration() {
		storeConstant(g, v.data, g.Initializer())
	}
	if !g.Constant {
		v.initial, v.stride, v.data = v.data, v.size, w.allocate(v.source, w.width, v.size)
	}
	return w.pointerTo(v)
}

// storeConstant writes part of a global's initial value. What is undefined stays junk.
func storeConstant(g *ir.Global, to []byte, c *ir.Value) {
	switch c.Op {
	case ir.OpUndef, ir.OpPoison:
	case ir.OpZero:
		clear(to[:c.Type.StoreSize()])
	case ir.OpInt, ir.OpFloat:
		store(to[:c.Type.StoreSize()], c.Bits)
	case ir.OpAggregate, ir.OpBytes:
		for i := range c.Type.NumMembers() {
			storeConstant(g, to[c.Type.Offset(i):], c.Element(i))
		}
	default:
		ir.Fail(g.Pos, "cannot run with @%s, whose initial value holds an address or an expression", g.Name)
	}
}

func (w *wave) alloca(v *ir.Value) {
	count := v.Operand(0)
	if count.Op != ir.OpInt {
		ir.Fail(v.Pos, "cannot run an alloca whose size is not constant")
	}
	one := w.allocate(v, int(min(count.Bits, math.MaxInt32)), v.Elem.Size())
	local := &variable{source: v, size: len(one), stride: len(one), initial: one, data: w.allocate(v, w.width, len(one))}
	w.define(v, []register{w.filled(w.pointerTo(local))})
}

// gep adds up the offsets of struct fields as it compiles, and scales the other indices as it runs.
// The sum wraps within the low half of the pointer, which so keeps its variable.
func (w *wave) gep(v *ir.Value) {
	type index struct{ at, width, stride int }
	var indices []index
	var fields uint32
	t := v.Elem
	for i := 1; i < v.NumOperands(); i++ {
		if i > 1 && t.Kind == ir.KindStruct {
			field := int(v.Operand(i).Bits)
			fields, t = fields+uint32(t.Offset(field)), t.Member(field)
			continue
		}
		if i > 1 {
			t = t.Elem
		}
		indices = append(indices, index{i, widthOf(v.Operand(i).Type), t.Size()})
	}
	w.compute(v, func(in, out []uint64) {
		offset := uint32(in[0]) + fields
		for _, x := range indices {
			offset += uint32(signed(in[x.at], x.width) * int64(x.stride))
		}
		out[0] = in[0]&^math.MaxUint32 | uint64(offset)
	})
}

// variableBytes returns the memory that the current lane's pointer leads to. Outside the variable,
// where a GPU is undefined, it warns and returns nil.
func (w *wave) variableBytes(access *ir.Value, pointer uint64, size int) []byte {
	index, offset := pointer>>32-1, int(int32(pointer))
	if index >= uint64(len(w.variables)) {
		w.warn(access, "uses a null or undefined pointer")
		return nil
	}
	v := w.variables[index]
	if offset < 0 || offset > v.size-size {
		if !w.warned[access] {
			w.warn(access, fmt.Sprintf("is out of bounds: byte %d of %s, which has %d", offset, v.name(), v.size))
		}
		return nil
	}
	return v.data[w.lane*v.stride+offset:][:size]
}

func (v *variable) name() string {
	if v.source.Op == ir.OpGlobal {
		return "@" + v.source.Name
	}
	return "a local variable"
}

func (w *wave) loadOrStore(v *ir.Value) {
	t := v.Type
	if v.Op == ir.OpStore {
		t = v.Operand(0).Type
		w.operand(v, 0) // checks the size
	} else {
		w.value(v)
	}
	var pieces [][2]int
	forEachScalar(t, 0, func(leaf *ir.Type, offset int) {
		if leaf.IsPointer() {
			ir.Fail(v.Pos, "cannot run a %s of a pointer: DXIL keeps none in memory", v.Op)
		}
		pieces = append(pieces, [2]int{offset, offset + leaf.StoreSize()})
	})
	size := t.StoreSize()
	w.compute(v, func(in, out []uint64) {
		data := w.variableBytes(v, in[len(in)-1], size)
		for i := 0; data != nil && i < len(pieces); i++ {
			if piece := data[pieces[i][0]:pieces[i][1]]; v.Op == ir.OpLoad {
				out[i] = Load(piece)
			} else {
				store(piece, in[i])
			}
		}
	})
}

func (w *wave) atomicInstruction(v *ir.Value) {
	t := v.Operand(1).Type
	size := t.StoreSize()
	if v.Op == ir.OpCmpXchg {
		w.compute(v, func(in, out []uint64) {
			out[0] = compareExchange(w.variableBytes(v, in[0], size), in[1], in[2])
			out[1] = boolBit(out[0] == in[1])
		})
		return
	}
	combine := atomicFunction(v, v.AtomicOp(), widthOf(t))
	w.compute(v, func(in, out []uint64) { out[0] = exchange(w.variableBytes(v, in[0], size), combine, in[1]) })
}

// exchange and compareExchange return the old value, which is undefined out of bounds.

func exchange(data []byte, combine combiner, operand uint64) uint64 {
	if data == nil {
		return junk
	}
	old := Load(data)
	store(data, combine(old, operand))
	return old
}

func compareExchange(data []byte, expected, replacement uint64) uint64 {
	return exchange(data, func(old, b uint64) uint64 { return pick(boolBit(old == expected), b, old) }, replacement)
}

// atomicFunction returns what makes the new value from the old one and the operand.
func atomicFunction(v *ir.Value, op ir.AtomicOp, width int) combiner {
	switch op {
	case ir.AtomicXchg:
		return func(_, b uint64) uint64 { return b }
	case ir.AtomicNand:
		return func(a, b uint64) uint64 { return ^(a & b) }
	case ir.AtomicAdd, ir.AtomicSub, ir.AtomicAnd, ir.AtomicOr, ir.AtomicXor:
		return integerArithmetic([...]ir.Op{
			ir.AtomicAdd: ir.OpAdd, ir.AtomicSub: ir.OpSub, ir.AtomicAnd: ir.OpAnd, ir.AtomicOr: ir.OpOr, ir.AtomicXor: ir.OpXor,
		}[op], width)
	case ir.AtomicMax, ir.AtomicMin, ir.AtomicUMax, ir.AtomicUMin:
		return minOrMax(op == ir.AtomicMax || op == ir.AtomicUMax, op <= ir.AtomicMin, width)
	}
	panic(ir.Errorf(v.Pos, "cannot run atomicrmw %s, which is not part of DXIL", op))
}

// minOrMax returns the function that picks the larger or the smaller of two integers.
func minOrMax(larger, isSigned bool, width int) combiner {
	bias := boolBit(isSigned) * signBit(width)
	if larger {
		return func(a, b uint64) uint64 { return max(a^bias, b^bias) ^ bias }
	}
	return func(a, b uint64) uint64 { return min(a^bias, b^bias) ^ bias }
}
