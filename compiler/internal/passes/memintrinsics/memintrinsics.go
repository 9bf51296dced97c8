// Package memintrinsics is the pass dxil-mem-intrinsics. It turns memcpy, memmove and memset into loads
// and stores of the types that the memory holds. If %to is an alloca of { float, i32 },
//
//	call void @llvm.memcpy(ptr %to, ptr %from, i32 8, i1 false)
//
// becomes
//
//	%x = load float, ptr %from
//	%from4 = getelementptr i8, ptr %from, i32 4
//	%y = load i32, ptr %from4
//	store float %x, ptr %to
//	%to4 = getelementptr i8, ptr %to, i32 4
//	store i32 %y, ptr %to4
//
// A long copy, or one whose length is known only at run time, becomes a loop. DXIL has none of these
// intrinsics and no access to single bytes, so a copy by the memory's own types is by far the cheapest.
//
// The pass also turns LLVM 23's interlocked intrinsics into atomicrmw, so that after it only
// instructions touch memory.
package memintrinsics

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxUnrolled is how many values may be moved without a loop.
const maxUnrolled = 64

// Run runs the pass.
func Run(u *unit.Unit) {
	transform.ExpandInterlocked(u)
	addresses := memory.Resolver{}
	// Last first, so that splitting a block for a loop moves few instructions.
	for _, call := range slices.Backward(unit.Calls(u.Module, memory.MemIntrinsics...)) {
		e := expansion{Builder: ir.Before(call), call: call, length: call.Operand(2)}
		e.to = addresses.Resolve(call.Operand(0))
		if !memory.IsMemset(call) {
			e.from = addresses.Resolve(call.Operand(1))
			e.mayOverlap = call.Callee().IntrinsicName() == "llvm.memmove" && mayOverlap(e.to.Root, e.from.Root)
		}
		e.expand()
		call.Erase()
	}
	unit.RemoveUnusedIntrinsics(u.Module)
}

func mayOverlap(x, y *ir.Value) bool { return x == y || !memory.IsObject(x) && !memory.IsObject(y) }

// An expansion emits the code for one memcpy, memmove or memset.
type expansion struct {
	ir.Builder
	call       *ir.Value
	to, from   memory.Address // a memset's from has no root
	length     *ir.Value
	mayOverlap bool
}

// expand takes the first way that will do: no loop, a loop over an array's elements, or a loop over words.
func (e *expansion) expand() {
	if e.length.Op != ir.OpInt {
		e.loopOverWords()
		return
	}
	if e.length.Bits > memory.MaxVariableSize {
		ir.Fail(e.call.Pos, "this %s of %d bytes is past the limit of %d", e.call.Callee().IntrinsicName(), e.length.Bits, memory.MaxVariableSize)
	}
	length := int(e.length.Bits)
	if length == 0 {
		return
	}
	side, withPadding := e.bestView(length), memory.MovesPadding(e.call)
	if fields, ok := side.fewFields(length, withPadding); ok {
		memory.ExpandMemIntrinsic(&e.Builder, e.call, e.to, e.from, fields)
		return
	}
	if element := side.element(length); element != nil && !e.mayOverlap {
		if fields, ok := memory.FieldsIn(element, 0, element.Size(), withPadding); ok {
			e.loop(element.Size(), fields)
			return
		}
	}
	e.loopOverWords()
}

// bestView picks the side whose type says best what the bytes are. Padding may be skipped, so a side
// that has none there wins.
func (e *expansion) bestView(length int) view {
	to, from := viewOf(e.to, length), viewOf(e.from, length)
	switch {
	case from.t == nil:
		return to
	case to.t == nil || memory.IsBytes(to.t):
		return from
	case !memory.IsBytes(from.t) && memory.IsObject(e.to.Root) && from.dataBytes(length) > to.dataBytes(length):
		return from
	}
	return to
}

// loopOverWords moves the widest scalars, up to 32 bits, that the length and both alignments allow.
func (e *expansion) loopOverWords() {
	size := min(memory.KnownFactor(e.length), 4)
	for i, side := range []memory.Address{e.to, e.from} {
		if side.Root != nil {
			size = min(size, max(side.Alignment(), memory.ArgumentAlign(e.call, i)))
		}
	}
	word := e.M.IntType(8 * size)
	// The destination's own scalar, such as float, saves bitcasts.
	if t := viewOf(e.to, 1).t; t != nil && t.Scalar().Size() == size && t.Scalar().Bits == 8*size {
		word = t.Scalar()
	}
	e.loop(size, []memory.Field{{Type: word}})
}

// loop emits a loop that moves the fields once for every stride bytes of the length.
func (e *expansion) loop(stride int, fields []memory.Field) {
	m := e.M
	count := m.Int32(int(e.length.Bits) / stride)
	if e.length.Op != ir.OpInt {
		count = e.BinaryInt(ir.OpLShr, e.Resize(ir.OpZExt, e.length, m.I32), memory.Log2(stride))
	}
	var backward *ir.Value
	if e.mayOverlap {
		backward = e.goesBackward()
	}
	head := e.call.Block
	done := head.SplitBefore(e.call, "")
	body := head.Func.NewBlockAfter(head, "")
	e.MoveToEnd(head)
	e.CondBr(e.Compare(ir.EQ, count, m.Int32(0)), done, body)

	e.MoveToEnd(body)
	counter := e.Phi(m.I32)
	next := e.BinaryInt(ir.OpAdd, counter, 1)
	index := counter
	if backward != nil {
		index = e.Select(backward, e.Binary(ir.OpSub, count, next), counter)
	}
	memory.ExpandMemIntrinsic(&e.Builder, e.call, e.to.AddScaled(index, stride), e.from.AddScaled(index, stride), fields)
	e.CondBr(e.Compare(ir.EQ, next, count), done, body)
	counter.AddIncoming(m.Int32(0), head)
	counter.AddIncoming(next, body)
}

// goesBackward emits whether a memmove must start from the end, so as not to overwrite what it has yet to read.
func (e *expansion) goesBackward() *ir.Value {
	to, from := e.to, e.from
	if to.Root != from.Root {
		// Either way is right if the buffers turn out to differ.
		var toBuffer, fromBuffer bool
		to, toBuffer = to.FromBufferStart()
		from, fromBuffer = from.FromBufferStart()
		if !toBuffer || !fromBuffer {
			ir.Fail(e.call.Pos, "cannot tell whether the two sides of this memmove overlap")
		}
	}
	return e.Compare(ir.SGT, to.Index(&e.Builder, 1), from.Index(&e.Builder, 1))
}
