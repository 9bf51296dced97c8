package bitcode

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// constantReader holds a constants block whole, as its records may refer to later ones.
type constantReader struct {
	first   int // the number of the block's first value
	entries []constantEntry
	depths  map[*ir.Value]int // of those that have operands
	depth   int
}

type constantEntry struct {
	record
	t     *ir.Type
	value *ir.Value
}

// constantBlock numbers the constants of a block. Each has the type that the last constSetType record gave.
func (r *reader) constantBlock() {
	c := &r.constants
	c.first, c.entries = len(r.values), c.entries[:0]
	t := r.m.I32
	for code := range r.records(nil) {
		if code == constSetType {
			t = r.nextDataType()
		} else {
			c.entries = append(c.entries, constantEntry{record: r.saved(), t: t})
		}
	}
	for i := range c.entries {
		r.define(r.constantAt(uint64(c.first + i)))
	}
}

// constantAt returns a constant by its number, and decodes its record if that has not happened yet.
func (r *reader) constantAt(id uint64) *ir.Value {
	c := &r.constants
	if id < uint64(c.first) {
		r.failIf(!r.values[id].IsConstant(), "a constant refers to a value that is none")
		return r.values[id]
	}
	if id-uint64(c.first) >= uint64(len(c.entries)) {
		r.fail("there is no constant number %d", id)
	}
	entry := &c.entries[id-uint64(c.first)]
	if entry.value == nil {
		user := r.record
		c.depth++
		r.failIf(c.depth > maxNesting, "a constant contains itself, or nests more than %d deep", maxNesting)
		r.record = entry.record
		entry.value = r.constant(entry.t)
		r.expectType(entry.value, entry.t)
		r.measureConstant(entry.value)
		r.record = user
		c.depth--
	}
	return entry.value
}

// measureConstant refuses a constant that nests too deeply for the code that walks it.
func (r *reader) measureConstant(v *ir.Value) {
	if v.NumOperands() == 0 {
		return
	}
	depth := 0
	for _, operand := range v.Operands() {
		depth = max(depth, r.constants.depths[operand])
	}
	r.constants.depths[v] = r.within(uint64(depth+1), 1, maxNesting, "the depth of a constant")
}

func (r *reader) expectType(v *ir.Value, t *ir.Type) *ir.Value {
	r.failIf(v.Type != t, "expected a value of type %v, not %v", t, v.Type)
	return v
}

func (r *reader) nextConstant() *ir.Value { return r.constantAt(r.next()) }

func (r *reader) nextTypedConstant() *ir.Value {
	t := r.nextType()
	return r.expectType(r.nextConstant(), t)
}

func (r *reader) constant(t *ir.Type) *ir.Value {
	switch r.code {
	case constNull:
		return r.m.Zero(t)
	case constUndef:
		return r.m.Undef(t)
	case constPoison:
		return r.m.Poison(t)
	case constInteger:
		return r.m.Int(r.numeric(t, ir.KindInt), decodeSigned(r.next()))
	case constWideInteger:
		return r.m.BigInt(r.numeric(t, ir.KindInt), r.wideInteger(uint64(len(r.ops))))
	case constFloat:
		return r.number(r.numeric(t, ir.KindFloat), r.next())
	case constString:
		return r.m.Bytes(r.text())
	case constCString:
		return r.m.Bytes(r.text() + "\x00")
	case constAggregate, constData:
		return r.aggregate(t)
	}
	return r.m.ConstantExpr(r.constantOperation(t))
}

// numeric returns t if one number can make a constant of it.
func (r *reader) numeric(t *ir.Type, kind ir.Kind) *ir.Type {
	r.failIf(t.Scalar().Kind != kind, "a number cannot be a constant of type %v", t)
	r.charge(t.Len + t.Bits/128)
	return t
}

func (r *reader) number(t *ir.Type, bits uint64) *ir.Value {
	if scalar := t.Scalar(); scalar.IsFloat() {
		return r.m.FloatBits(t, bits&(1<<scalar.Bits-1))
	}
	return r.m.Int(r.numeric(t, ir.KindInt), int64(bits))
}

// wideInteger reads words, the lowest first, as an unsigned number.
func (r *reader) wideInteger(words uint64) *big.Int {
	var digits []byte
	for range words {
		digits = binary.LittleEndian.AppendUint64(digits, uint64(decodeSigned(r.next())))
	}
	slices.Reverse(digits)
	return new(big.Int).SetBytes(digits)
}

func (r *reader) aggregate(t *ir.Type) *ir.Value {
	r.failIf(!t.IsAggregate() && !t.IsVector() || t.NumMembers() != len(r.ops), "a constant of type %v has %d elements", t, len(r.ops))
	elements := make([]*ir.Value, len(r.ops))
	for i := range elements {
		if r.code == constAggregate {
			elements[i] = r.expectType(r.nextConstant(), t.Member(i))
		} else {
			r.failIf(t.Member(i).IsVector(), "constant data of type %v", t)
			elements[i] = r.number(t.Member(i), r.next())
		}
	}
	return r.m.Aggregate(t, elements...)
}

// constantOperation decodes a constant expression, as the instruction that would compute it.
func (r *reader) constantOperation(t *ir.Type) *ir.Value {
	switch r.code {
	case constBinary:
		code := r.next()
		return r.binary(r.nextConstant(), r.nextConstant(), code)
	case constCast:
		return r.m.NewInstruction(r.castOp(), t, r.nextTypedConstant())
	case constGEP, constInBoundsGEP, constFlaggedGEP:
		return r.constantGEP()
	case constSelect:
		return r.m.NewInstruction(ir.OpSelect, t, r.nextConstant(), r.nextConstant(), r.nextConstant())
	case constCompare:
		return r.compare(r.nextTypedConstant(), r.nextConstant())
	case constExtractElement:
		return r.m.NewInstruction(ir.OpExtractElement, t, r.nextTypedConstant(), r.nextTypedConstant())
	case constInsertElement:
		return r.m.NewInstruction(ir.OpInsertElement, t, r.nextConstant(), r.nextConstant(), r.nextTypedConstant())
	case constResizingShuffle:
		r.nextType()
	case constShuffle:
	default:
		r.unsupportedRecord(blockConstants)
	}
	return r.shuffle(r.nextConstant(), r.nextConstant(), r.nextConstant())
}

// constantGEP reads pairs of a type and a value. An odd operand before them is the source type, which old writers leave out.
func (r *reader) constantGEP() *ir.Value {
	var source *ir.Type
	if r.code == constFlaggedGEP || len(r.ops)%2 == 1 {
		source = r.nextType()
	}
	flags := bit(r.code == constInBoundsGEP)
	if r.code == constFlaggedGEP {
		flags = r.next()
	}
	operands := []*ir.Value{r.nextTypedConstant()}
	for len(r.ops) > 0 {
		operands = append(operands, r.nextTypedConstant())
	}
	if source == nil {
		source = r.pointee(operands[0].Type)
	}
	return r.gep(source, flags, operands)
}
