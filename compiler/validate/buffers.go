package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the operations on buffers.

func (c *checker) readable(call *ir.Value, op dxil.Opcode, p dxil.Properties) bool {
	ok := p.Class == dxil.SRV || p.Class == dxil.UAV
	if !ok {
		c.report(classForLoad, call.Pos, "%v cannot read a resource of class %v", op, p.Class)
	}
	return ok
}

func (c *checker) writable(rule Rule, call *ir.Value, op dxil.Opcode, p dxil.Properties) bool {
	if p.Class != dxil.UAV {
		c.report(rule, call.Pos, "%v needs a UAV, and this resource's class is %v", op, p.Class)
	}
	return p.Class == dxil.UAV
}

func (c *checker) wrongKind(rule Rule, call *ir.Value, op dxil.Opcode, p dxil.Properties) {
	c.report(rule, call.Pos, "%v cannot work on a %v", op, p.Kind)
}

// bufferAccess checks a load or a store. Each takes a handle, an index and an offset, and a raw one ends with its alignment.
func (c *checker) bufferAccess(call *ir.Value, op dxil.Opcode) {
	p := c.resourceAt(call, 1)
	isTyped := p.Kind == dxil.TypedBuffer || p.Kind == dxil.TBuffer
	isRaw := op != dxil.OpBufferLoad && op != dxil.OpBufferStore
	if call.Type.Kind != ir.KindVoid {
		if !c.readable(call, op, p) {
			return
		}
	} else if !c.writable(classForUAVStore, call, op, p) {
		return
	} else if op != dxil.OpRawBufferVectorStore {
		c.writeMask(call, op, 4, isTyped && !isRaw)
	} else if call.Operand(4).IsUndefined() {
		c.report(undefinedValueForUAVStore, call.Pos, "%v writes a vector that was never set", op)
	}
	switch hasOffset := !call.Operand(3).IsUndefined(); {
	case p.Kind == dxil.StructuredBuffer:
		if !hasOffset {
			c.report(coordsForStructBuf, call.Pos, "%v of a structured buffer needs an offset as its second coordinate", op)
		}
	case p.Kind != dxil.RawBuffer && (isRaw || !isTyped):
		c.wrongKind(kindForBufferLoadStore, call, op, p)
	case hasOffset:
		c.report(coordsForRawTypedBuf, call.Pos, "the second coordinate of %v must be undef, since a %v has only one", op, p.Kind)
	}
	if isRaw {
		c.rawAccess(call, op)
	}
}

func (c *checker) rawAccess(call *ir.Value, op dxil.Opcode) {
	if _, ok := constant(call, call.NumArgs()-1); !ok {
		c.report(constAlignForRawBuf, call.Pos, "the alignment of %v must be a constant", op)
	}
	if c.Model.AtLeast(6, 3) {
		return
	}
	t := call.Operand(4).Type
	if len(call.Type.Fields) > 0 {
		t = call.Type.Fields[0]
	}
	if t.Bits == 64 {
		c.report(rawBuffer64Bit, call.Pos, "%v of %v needs shader model 6.3, and this is %v", op, t, c.Model.Version)
	}
}

// writeMask checks the four values of a store, which start at argument first, against the mask that follows them.
func (c *checker) writeMask(call *ir.Value, op dxil.Opcode, first int, isTyped bool) {
	mask, ok := c.needConstant(call, op, first+4)
	if !ok {
		return
	}
	var given uint64
	for i := range 4 {
		if !call.Operand(first + i).IsUndefined() {
			given |= 1 << i
		}
	}
	switch {
	case isTyped && mask != 15:
		c.report(maskForTypedUAVStore, call.Pos, "%v to a typed resource must have mask 15, not %d", op, mask)
	case mask == 0 || mask > 15 || mask&(mask+1) != 0:
		c.report(maskGapForUAV, call.Pos, "the mask of %v must be 1, 3, 7 or 15, not %d", op, mask)
	case mask&^given != 0:
		c.report(undefinedValueForUAVStore, call.Pos, "%v writes %s, but has no value for %s", op, components(mask), components(mask&^given))
	case mask != given:
		c.report(maskMatchValue, call.Pos, "%v writes only %s, so %s must be undef", op, components(mask), components(given&^mask))
	}
}

// components spells a mask, such as "xz".
func components(mask uint64) string {
	var letters []byte
	for i, letter := range []byte("xyzw") {
		if mask>>i&1 != 0 {
			letters = append(letters, letter)
		}
	}
	return string(letters)
}

// cbufferLoad checks a load whose offset counts in units of that many bytes.
func (c *checker) cbufferLoad(call *ir.Value, op dxil.Opcode, unit int32) {
	index, ok := constant(call, 2)
	if !ok {
		return
	}
	if p, offset := c.resourceAt(call, 1), int32(index)*unit; p.Class != dxil.CBV {
		c.wrongKind(cbufferClass, call, op, p)
	} else if p.Size > 0 && int64(offset) >= int64(p.Size) {
		c.report(cbufferOutOfBound, call.Pos, "%v reads byte %d of a constant buffer that has %d", op, offset, p.Size)
	}
}

func (c *checker) updateCounter(call *ir.Value) {
	const op = dxil.OpBufferUpdateCounter
	p, r, _ := c.resourceBehind(call.Operand(1))
	switch {
	case !c.writable(updateCounterOnUAV, call, op, p):
		return
	case p.Kind != dxil.StructuredBuffer:
		c.wrongKind(counterOnlyOnStructBuf, call, op, p)
	case !p.HasCounter:
		c.report(updateCounterHasCounter, call.Pos, "%v needs a buffer that is declared with a counter", op)
	}
	step, ok := c.needConstant(call, op, 2)
	if !ok || r == nil || c.IsLibrary() {
		return
	}
	if first := c.counterUpdates[r]; first == nil {
		c.counterUpdates[r] = call
	} else if firstStep, _ := constant(first, 2); (firstStep == 1) != (step == 1) {
		c.report(onlyOneAllocConsume, call.Pos, "the counter of %v is both incremented and decremented", r).
			note(first.Pos, "it goes the other way here")
	}
}

func (c *checker) resourceAtomic(call *ir.Value, op dxil.Opcode) {
	c.wideAtomic(call, call.Type)
	c.writable(atomicNonUAV, call, op, c.resourceAt(call, 1))
	// The flags of a 64-bit atomic depend on where its handle was made.
	handle := call.Operand(1)
	if source, _ := dxil.OpcodeOf(handle); source == dxil.OpAnnotateHandle && call.Type == c.Module.I64 && handle.Operand(1).IsConstant() {
		c.report(noReadingUninitialized, call.Pos, "the handle of %v annotates one that was never set", op)
	}
}

// accessStatus checks the argument of CheckAccessFullyMapped.
func (c *checker) accessStatus(call *ir.Value) {
	if status := call.Operand(1); status.Op == ir.OpExtractValue {
		t := status.Operand(0).Type
		if builtinName(t) == "ResRet" && status.Operand(1).Int() == int64(len(t.Fields)-1) {
			return
		}
	}
	c.report(checkAccessFullyMapped, call.Pos, "CheckAccessFullyMapped must take the last field of what a load, sample or gather returned")
}
