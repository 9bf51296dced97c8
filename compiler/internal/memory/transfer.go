package memory

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Transfers lists the intrinsics that ExpandTransfers removes.
var Transfers = []string{"llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove", "llvm.memset", "llvm.memset.inline"}

// A transfer is a memcpy, memmove or memset.
type transfer struct {
	ir.Builder
	call     *ir.Value
	to, from Address // a memset has no from
	length   *ir.Value
	overlaps bool
}

// ExpandTransfers turns memcpy, memmove and memset into loads and stores of the types that the memory
// holds: in a row where they are few, and else in a loop.
func ExpandTransfers(m *ir.Module) {
	addresses := Resolver{}
	// Last first, so that splitting a block for a loop moves few instructions.
	for _, call := range slices.Backward(unit.Calls(m, Transfers...)) {
		name := call.Callee().IntrinsicName()
		t := transfer{Builder: ir.Before(call), call: call, to: addresses.Resolve(call.Operand(0)), length: call.Operand(2)}
		if !strings.HasPrefix(name, "llvm.memset") {
			t.from = addresses.Resolve(call.Operand(1))
			t.overlaps = name == "llvm.memmove" && mayOverlap(t.to.Root, t.from.Root)
		}
		t.expand()
		call.Erase()
	}
	unit.RemoveUnusedIntrinsics(m)
}

func mayOverlap(x, y *ir.Value) bool { return x == y || !isObject(x) && !isObject(y) }

func (t *transfer) expand() {
	if t.length.Op != ir.OpInt {
		t.loopOver(t.granule(KnownFactor(t.length)))
		return
	}
	if t.length.Bits > MaxVariableSize {
		ir.Fail(t.call.Pos, "this transfer of %d bytes is past the limit of %d", t.length.Bits, MaxVariableSize)
	}
	length := int(t.length.Bits)
	side := t.guide(length)
	if pieces, ok := side.pieces(length, maxInARow); ok {
		t.move(t.to, t.from, t.completed(pieces, length))
	} else if element := side.element(length); element != nil && !t.overlaps {
		pieces, _ := view{t: element}.pieces(element.Size(), MaxScalars)
		t.loop(element.Size(), t.completed(pieces, element.Size()))
	} else {
		t.loopOver(t.granule(KnownFactor(t.length)))
	}
}

func (t *transfer) completed(pieces []piece, length int) []piece {
	if MovesPadding(t.call) {
		return withGaps(t.M, pieces, length)
	}
	return pieces
}

// guide picks the side whose type says best what the bytes are. Padding may be skipped, so a side
// that has none there wins.
func (t *transfer) guide(length int) view {
	to, from := viewOf(t.to, length), viewOf(t.from, length)
	if to.t == nil || to.isBytes() && from.t != nil {
		return from
	}
	if from.t != nil && !from.isBytes() && isObject(t.to.Root) && from.covered(length) > to.covered(length) {
		return from
	}
	return to
}

// granule picks the scalar to copy in a loop, given a factor of the length.
func (t *transfer) granule(factor int) *ir.Type {
	size := min(factor, 4)
	for i, side := range []Address{t.to, t.from} {
		if side.Root != nil {
			size = min(size, max(side.Alignment(), t.promisedAlignment(i)))
		}
	}
	if scalar := viewOf(t.to, 1).scalar(); scalar != nil && scalar.Size() == size && scalar.Bits == 8*size {
		return scalar
	}
	return t.M.IntType(8 * size)
}

func (t *transfer) promisedAlignment(operand int) int {
	attr, _ := t.call.Attrs().OfParam(operand).Find("align")
	return max(int(ir.Field{Literal: attr.Value}.Int()), 1)
}

func (t *transfer) loopOver(scalar *ir.Type) { t.loop(scalar.StoreSize(), []piece{{0, scalar}}) }

// loop moves the pieces once for every step bytes of the length.
func (t *transfer) loop(step int, pieces []piece) {
	m := t.M
	count := m.Int32(int(t.length.Bits) / step)
	if t.length.Op != ir.OpInt {
		count = t.BinaryInt(ir.OpLShr, t.Resize(ir.OpZExt, t.length, m.I32), log2(step))
	}
	var backward *ir.Value
	if t.overlaps {
		backward = t.goesBackward()
	}
	head := t.call.Block
	done := head.SplitBefore(t.call, "")
	body := head.Func.NewBlockAfter(head, "")
	t.MoveToEnd(head)
	t.CondBr(t.Compare(ir.EQ, count, m.Int32(0)), done, body)

	t.MoveToEnd(body)
	counter := t.Phi(m.I32)
	next, index := t.BinaryInt(ir.OpAdd, counter, 1), counter
	if backward != nil {
		index = t.Select(backward, t.Binary(ir.OpSub, count, next), counter)
	}
	to, from := t.to, t.from
	to.Terms = append(slices.Clip(to.Terms), Term{index, step})
	from.Terms = append(slices.Clip(from.Terms), Term{index, step})
	t.move(to, from, pieces)
	t.CondBr(t.Compare(ir.EQ, next, count), done, body)
	counter.AddIncoming(m.Int32(0), head)
	counter.AddIncoming(next, body)
}

// goesBackward emits whether a memmove must start from the end, so as not to overwrite what it has yet to read.
func (t *transfer) goesBackward() *ir.Value {
	to, from := t.to, t.from
	if to.Root != from.Root {
		// Either way is right if the buffers turn out to differ.
		var toBuffer, fromBuffer bool
		to, toBuffer = fromBufferStart(to)
		from, fromBuffer = fromBufferStart(from)
		if !toBuffer || !fromBuffer {
			ir.Fail(t.call.Pos, "cannot tell whether the two sides of this memmove overlap")
		}
	}
	return t.Compare(ir.SGT, to.Index(&t.Builder, 1), from.Index(&t.Builder, 1))
}

// move reads everything before it writes, which is right for a memmove too.
func (t *transfer) move(to, from Address, pieces []piece) {
	var flags ir.Flags
	if isVolatile := t.call.Operand(t.call.NumArgs() - 1); !isVolatile.IsZero() {
		flags = ir.Volatile
	}
	values := make([]*ir.Value, len(pieces))
	for i, p := range pieces {
		if from.Root == nil {
			values[i] = t.filler(p.t)
			continue
		}
		values[i] = t.Load(p.t, from.Add(p.offset).Pointer(&t.Builder))
		values[i].Flags = flags
		values[i].SetAlign(lowestBit(t.promisedAlignment(1) | p.offset | from.Stride()))
	}
	for i, p := range pieces {
		store := t.Store(values[i], to.Add(p.offset).Pointer(&t.Builder))
		store.Flags = flags
		store.SetAlign(lowestBit(t.promisedAlignment(0) | p.offset | to.Stride()))
	}
}

// filler emits a value whose bytes all equal a memset's.
func (t *transfer) filler(of *ir.Type) *ir.Value {
	value := t.call.Operand(1)
	if value.IsZero() {
		return t.M.Zero(of)
	}
	if !of.Scalar().IsInt() && !of.Scalar().IsFloat() {
		ir.Fail(t.call.Pos, "this memset fills a pointer or a resource handle")
	}
	bytes := t.M.VectorType(of.StoreSize(), t.M.I8)
	return Reinterpret(&t.Builder, t.Compose(bytes, slices.Repeat([]*ir.Value{value}, bytes.Len)...), of)
}
