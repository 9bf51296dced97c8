package bitcode

import (
	"math"
	"math/big"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

func (w *writer) constantBlock(constants []*ir.Value) {
	if len(constants) == 0 {
		return
	}
	w.out.Enter(blockConstants, 4)
	var current *ir.Type
	for _, v := range constants {
		if v.Type != current {
			current = v.Type
			w.out.Record(w.abbrevs.setType, constSetType, w.typeID(current))
		}
		w.constant(v)
	}
	w.out.End()
}

func (w *writer) constant(v *ir.Value) {
	switch {
	case v.IsZero():
		w.out.Record(w.abbrevs.null, constNull)
	case v.IsUndefined():
		w.record(constUndef)
	case v.Op == ir.OpInt && v.Type.Bits <= 64:
		w.out.Record(w.abbrevs.integer, constInteger, encodeSigned(v.Int()))
	case v.Op == ir.OpInt:
		w.wideInteger(v.BigInt())
	case v.Op == ir.OpFloat:
		w.out.Record(w.abbrevs.float, constFloat, v.Bits)
	case v.Op == ir.OpBytes:
		w.bytes(v.Bytes())
	case isPlainData(v):
		for _, element := range v.Operands() {
			w.add(element.Bits)
		}
		w.record(constData)
	case v.Op == ir.OpAggregate:
		w.addConstants(v)
		w.record(constAggregate)
	default:
		w.constantExpr(v)
	}
}

// isPlainData reports whether v is an array or vector that can be written as its elements' bits.
func isPlainData(v *ir.Value) bool {
	if v.Op != ir.OpAggregate || v.Type.Kind == ir.KindStruct {
		return false
	}
	if t := v.Type.Elem; t.Bits != 32 && t.Bits != 64 && (!t.IsInt() || t.Bits != 8 && t.Bits != 16) {
		return false
	}
	for _, element := range v.Operands() {
		if element.Op != ir.OpInt && element.Op != ir.OpFloat {
			return false
		}
	}
	return true
}

func (w *writer) wideInteger(n *big.Int) {
	mask := new(big.Int).SetUint64(math.MaxUint64)
	for ; n.Sign() != 0; n.Rsh(n, 64) {
		w.add(encodeSigned(int64(new(big.Int).And(n, mask).Uint64())))
	}
	w.record(constWideInteger)
}

func (w *writer) bytes(data string) {
	if last := len(data) - 1; strings.IndexByte(data, 0) == last {
		w.textRecord(constCString, data[:last])
	} else {
		w.textRecord(constString, data)
	}
}

func (w *writer) addConstants(user *ir.Value) {
	for _, operand := range user.Operands() {
		w.add(w.constantID(operand))
	}
}

func (w *writer) addTypedConstant(v *ir.Value) { w.add(w.typeID(v.Type), w.constantID(v)) }

func (w *writer) constantExpr(v *ir.Value) {
	switch {
	case v.Op.IsBinary():
		w.add(uint64(binaryCodes[v.Op]))
		w.addConstants(v)
		w.addFlags(v)
		w.record(constBinary)
	case v.Op.IsCast() && v.Op != ir.OpPtrToAddr:
		w.add(castCode(v.Op))
		w.addTypedConstant(v.Operand(0))
		w.record(constCast)
	case v.Op == ir.OpGEP:
		w.add(w.typeID(v.Elem))
		for _, operand := range v.Operands() {
			w.addTypedConstant(operand)
		}
		if v.Flags&ir.InBounds != 0 {
			w.record(constInBoundsGEP)
		} else {
			w.record(constGEP)
		}
	case v.Op == ir.OpSelect:
		w.addConstants(v)
		w.record(constSelect)
	case v.Op == ir.OpICmp, v.Op == ir.OpFCmp:
		w.add(w.typeID(v.Operand(0).Type))
		w.addConstants(v)
		w.record(constCompare, uint64(v.Predicate()))
	case v.Op == ir.OpExtractElement:
		w.addTypedConstant(v.Operand(0))
		w.addTypedConstant(v.Operand(1))
		w.record(constExtractElement)
	case v.Op == ir.OpInsertElement:
		w.add(w.constantID(v.Operand(0)), w.constantID(v.Operand(1)))
		w.addTypedConstant(v.Operand(2))
		w.record(constInsertElement)
	case v.Op == ir.OpShuffleVector && v.Type == v.Operand(0).Type:
		w.addConstants(v)
		w.record(constShuffle)
	case v.Op == ir.OpShuffleVector:
		w.add(w.typeID(v.Operand(0).Type))
		w.addConstants(v)
		w.record(constResizingShuffle)
	default:
		cannotEncode(v.Pos, "the constant expression %v", v.Op)
	}
}
