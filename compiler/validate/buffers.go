package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the operations on buffers.

func (o operation) readable(p dxil.Properties) bool {
	ok := p.Class == dxil.SRV || p.Class == dxil.UAV
	if !ok {
		o.reject("INSTR.RESOURCECLASSFORLOAD", "%v cannot read a resource of class %v", o.op, p.Class)
	}
	return ok
}

func (o operation) writable(rule Rule, p dxil.Properties) bool {
	if p.Class != dxil.UAV {
		o.reject(rule, "%v needs a UAV, and this resource's class is %v", o.op, p.Class)
	}
	return p.Class == dxil.UAV
}

func (o operation) wrongKind(rule Rule, p dxil.Properties) {
	o.reject(rule, "%v cannot work on a %v", o.op, p.Kind)
}

// bufferAccess checks a load or a store. Each takes a handle, an index and an offset, and a raw one ends with its alignment.
func (o operation) bufferAccess() {
	p := o.resourceAt(1)
	isTyped := p.Kind == dxil.TypedBuffer || p.Kind == dxil.TBuffer
	isRaw := o.op != dxil.OpBufferLoad && o.op != dxil.OpBufferStore
	if o.call.Type.Kind != ir.KindVoid {
		if !o.readable(p) {
			return
		}
	} else if !o.writable(classForUAVStore, p) {
		return
	} else if o.op != dxil.OpRawBufferVectorStore {
		o.writeMask(4, isTyped && !isRaw)
	} else if !o.has(4) {
		o.reject(undefinedValueForUAVStore, "%v writes a vector that was never set", o.op)
	}
	switch hasOffset := o.has(3); {
	case p.Kind == dxil.StructuredBuffer:
		if !hasOffset {
			o.reject("INSTR.COORDINATECOUNTFORSTRUCTBUF", "%v of a structured buffer needs an offset as its second coordinate", o.op)
		}
	case p.Kind != dxil.RawBuffer && (isRaw || !isTyped):
		o.wrongKind("INSTR.RESOURCEKINDFORBUFFERLOADSTORE", p)
	case hasOffset:
		o.reject("INSTR.COORDINATECOUNTFORRAWTYPEDBUF", "the second coordinate of %v must be undef, since a %v has only one", o.op, p.Kind)
	}
	if isRaw {
		o.rawAccess()
	}
}

// rawAccess checks the alignment and the width of a raw load or store.
func (o operation) rawAccess() {
	if _, ok := o.constant(o.call.NumArgs() - 1); !ok {
		o.reject("INSTR.CONSTALIGNFORRAWBUF", "the alignment of %v must be a constant", o.op)
	}
	if o.Model.AtLeast(6, 3) {
		return
	}
	t := o.arg(4).Type
	if len(o.call.Type.Fields) > 0 {
		t = o.call.Type.Fields[0]
	}
	if t.Bits == 64 {
		o.reject("SM.64BITRAWBUFFERLOADSTORE", "%v of %v needs shader model 6.3, and this is %v", o.op, t, o.Model.Version)
	}
}

// writeMask checks the four values of a store, which start at argument first, against the mask that follows them.
func (o operation) writeMask(first int, isTyped bool) {
	mask, ok := o.needConstant(first + 4)
	if !ok {
		return
	}
	var given uint64
	for i := range 4 {
		if o.has(first + i) {
			given |= 1 << i
		}
	}
	switch {
	case isTyped && mask != 15:
		o.reject("INSTR.WRITEMASKFORTYPEDUAVSTORE", "%v to a typed resource must have mask 15, not %d", o.op, mask)
	case mask == 0 || mask > 15 || mask&(mask+1) != 0:
		o.reject("INSTR.WRITEMASKGAPFORUAV", "the mask of %v must be 1, 3, 7 or 15, not %d", o.op, mask)
	case mask&^given != 0:
		o.reject(undefinedValueForUAVStore, "%v writes %s, but has no value for %s", o.op, components(mask), components(mask&^given))
	case mask != given:
		o.reject("INSTR.WRITEMASKMATCHVALUEFORUAVSTORE", "%v writes only %s, so %s must be undef", o.op, components(mask), components(given&^mask))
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
func (o operation) cbufferLoad(unit int32) {
	index, ok := o.constant(2)
	if !ok {
		return
	}
	if p, offset := o.resourceAt(1), int32(index)*unit; p.Class != dxil.CBV {
		o.wrongKind("INSTR.CBUFFERCLASSFORCBUFFERHANDLE", p)
	} else if p.Size > 0 && int64(offset) >= int64(p.Size) {
		o.reject("INSTR.CBUFFEROUTOFBOUND", "%v reads byte %d of a constant buffer that has %d", o.op, offset, p.Size)
	}
}

func (o operation) updateCounter() {
	p, r, _ := o.resourceBehind(o.arg(1))
	switch {
	case !o.writable("INSTR.BUFFERUPDATECOUNTERONUAV", p):
		return
	case p.Kind != dxil.StructuredBuffer:
		o.wrongKind(counterOnlyOnStructBuf, p)
	case !p.HasCounter:
		o.reject("INSTR.BUFFERUPDATECOUNTERONRESHASCOUNTER", "%v needs a buffer that is declared with a counter", o.op)
	}
	step, ok := o.needConstant(2)
	if !ok || r == nil || o.IsLibrary() {
		return
	}
	if first := o.counterUpdates[r]; first == nil {
		o.counterUpdates[r] = o.call
	} else if (first.Operand(2).Bits == 1) != (step == 1) {
		o.reject("INSTR.ONLYONEALLOCCONSUME", "the counter of %v is both incremented and decremented", r).
			note(first.Pos, "it goes the other way here")
	}
}

func (o operation) resourceAtomic() {
	o.wideAtomic(o.call, o.call.Type)
	o.writable("INSTR.ATOMICINTRINNONUAV", o.resourceAt(1))
	// The flags of a 64-bit atomic depend on where its handle was made.
	handle := o.arg(1)
	if source, _ := dxil.OpcodeOf(handle); source == dxil.OpAnnotateHandle && o.call.Type == o.Module.I64 && handle.Operand(1).IsConstant() {
		o.reject(noReadingUninitialized, "the handle of %v annotates one that was never set", o.op)
	}
}

// accessStatus checks the argument of CheckAccessFullyMapped.
func (o operation) accessStatus() {
	if status := o.arg(1); status.Op == ir.OpExtractValue {
		t := status.Operand(0).Type
		if builtinName(t) == "ResRet" && status.Operand(1).Int() == int64(len(t.Fields)-1) {
			return
		}
	}
	o.reject("INSTR.CHECKACCESSFULLYMAPPED", "CheckAccessFullyMapped must take the last field of what a load, sample or gather returned")
}
