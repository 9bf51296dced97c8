package ir

import (
	"math"
	"math/big"
	"slices"
	"strings"
)

// smallConstants are found by index, which covers opcodes, masks and lane numbers.
const smallConstants = 256

type textKey struct {
	t    *Type
	text string
}

func (m *Module) newConstant(op Op, t *Type, operands ...*Value) *Value {
	m.size += constantSize
	v := m.NewInstruction(op, t, operands...)
	v.ID = m.newConstantID()
	return v
}

// scalar interns an integer or float by its bits.
func (m *Module) scalar(op Op, t *Type, bits uint64) *Value {
	if bits < smallConstants && t.smallConstants != nil && t.smallConstants[bits] != nil {
		return t.smallConstants[bits]
	}
	v := t.constants[bits]
	if v == nil {
		if t.constants == nil {
			t.constants = map[uint64]*Value{}
			t.smallConstants = new([smallConstants]*Value)
		}
		v = m.newConstant(op, t)
		v.Bits = bits
		t.constants[bits] = v
		if bits < smallConstants {
			t.smallConstants[bits] = v
		}
	}
	return v
}

// Int returns the integer constant of type t: value truncated or sign-extended to its width.
// A vector type gives a splat.
func (m *Module) Int(t *Type, value int64) *Value {
	switch {
	case t.Kind == KindVector:
		return m.Splat(t, m.Int(t.Elem, value))
	case t.Bits < 64:
		return m.scalar(OpInt, t, uint64(value)&(1<<t.Bits-1))
	case t.Bits > 64 && value < 0:
		return m.BigInt(t, big.NewInt(value))
	}
	return m.scalar(OpInt, t, uint64(value))
}

// Int32 returns an i32 constant.
func (m *Module) Int32(value int) *Value { return m.scalar(OpInt, m.I32, uint64(uint32(value))) }

// Bool returns an i1 constant.
func (m *Module) Bool(value bool) *Value {
	if value {
		return m.scalar(OpInt, m.I1, 1)
	}
	return m.scalar(OpInt, m.I1, 0)
}

// BigInt returns the integer constant of type t that equals value modulo its width.
// A vector type gives a splat.
func (m *Module) BigInt(t *Type, value *big.Int) *Value {
	if t.Kind == KindVector {
		return m.Splat(t, m.BigInt(t.Elem, value))
	}
	wrapped := new(big.Int).Mod(value, new(big.Int).Lsh(big.NewInt(1), uint(t.Bits)))
	if wrapped.IsUint64() {
		return m.scalar(OpInt, t, wrapped.Uint64())
	}
	v := m.text(OpInt, t, string(wrapped.Bytes()))
	v.Bits = wrapped.And(wrapped, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
	return v
}

// text interns a constant that a string identifies: an array of bytes, or an integer beyond 64 bits.
func (m *Module) text(op Op, t *Type, text string) *Value {
	v := m.texts[textKey{t, text}]
	if v == nil {
		v = m.newConstant(op, t)
		v.writeDetail().bytes = text
		m.texts[textKey{t, text}] = v
	}
	return v
}

// FloatBits returns the float constant with that pattern in t's own format. A vector type gives a splat.
func (m *Module) FloatBits(t *Type, bits uint64) *Value {
	if t.Kind == KindVector {
		return m.Splat(t, m.FloatBits(t.Elem, bits))
	}
	return m.scalar(OpFloat, t, bits)
}

// Float returns the constant of type t nearest to value. A vector type gives a splat.
func (m *Module) Float(t *Type, value float64) *Value {
	switch t.Scalar().Bits {
	case 16:
		return m.FloatBits(t, uint64(halfFromFloat(value)))
	case 32:
		return m.FloatBits(t, uint64(math.Float32bits(float32(value))))
	}
	return m.FloatBits(t, math.Float64bits(value))
}

// unique interns a constant of which each type has only one.
func (m *Module) unique(slot **Value, op Op, t *Type) *Value {
	if *slot == nil {
		*slot = m.newConstant(op, t)
	}
	return *slot
}

// Undef returns undef of type t.
func (m *Module) Undef(t *Type) *Value { return m.unique(&t.undef, OpUndef, t) }

// Poison returns poison of type t.
func (m *Module) Poison(t *Type) *Value { return m.unique(&t.poison, OpPoison, t) }

// Zero returns the constant of type t whose bits are all zero.
func (m *Module) Zero(t *Type) *Value {
	switch t.Kind {
	case KindInt:
		return m.scalar(OpInt, t, 0)
	case KindFloat:
		return m.scalar(OpFloat, t, 0)
	}
	return m.unique(&t.zero, OpZero, t)
}

// Bytes returns the [n x i8] constant that holds data.
func (m *Module) Bytes(data string) *Value {
	t := m.ArrayType(len(data), m.I8)
	if strings.Trim(data, "\x00") == "" {
		return m.Zero(t)
	}
	return m.text(OpBytes, t, data)
}

// Splat returns the vector or array constant of type t with element in every place.
func (m *Module) Splat(t *Type, element *Value) *Value {
	return m.Aggregate(t, slices.Repeat([]*Value{element}, t.Len)...)
}

// Aggregate returns the vector, array or struct constant with these elements. As in LLVM, it is
// OpZero, OpUndef, OpPoison or OpBytes where one of those can say the same.
func (m *Module) Aggregate(t *Type, elements ...*Value) *Value {
	all := func(op Op) bool {
		return !slices.ContainsFunc(elements, func(e *Value) bool { return e.Op != op })
	}
	switch {
	case !slices.ContainsFunc(elements, func(e *Value) bool { return !e.IsZero() }):
		return m.Zero(t)
	case all(OpUndef):
		return m.Undef(t)
	case all(OpPoison):
		return m.Poison(t)
	case t.Kind == KindArray && t.Elem == m.I8 && all(OpInt):
		data := make([]byte, len(elements))
		for i, e := range elements {
			data[i] = byte(e.Bits)
		}
		return m.Bytes(string(data))
	}
	return m.composite(&Value{Op: OpAggregate, Type: t}, elements)
}

// ConstantExpr returns the constant form of a detached instruction whose operands are all constants,
// and erases the instruction.
func (m *Module) ConstantExpr(instruction *Value) *Value {
	operands := make([]*Value, instruction.NumOperands())
	for i, operand := range instruction.Operands() {
		operands[i] = operand
	}
	instruction.Erase()
	v := m.composite(instruction, operands)
	v.state |= constantExpr
	return v
}

// composite interns a constant that has operands. One whose operand is replaced later
// stays valid, but may then have a twin.
func (m *Module) composite(model *Value, operands []*Value) *Value {
	const prime = 0x100000001b3 // FNV's
	hash := uint64(model.Type.ID)<<8 | uint64(model.Op)
	for _, operand := range operands {
		hash = hash*prime ^ uint64(operand.ID)
	}
	for _, v := range m.composites[hash] {
		if v.Op == model.Op && v.Type == model.Type && v.Elem == model.Elem && v.Flags == model.Flags && v.variant == model.variant &&
			slices.EqualFunc(v.operands, operands, func(u Use, operand *Value) bool { return u.value == operand }) {
			return v
		}
	}
	m.CheckSize(model.Pos)
	v := m.newConstant(model.Op, model.Type, operands...)
	v.Elem = model.Elem
	v.Flags = model.Flags
	v.variant = model.variant
	v.Pos = model.Pos
	// Placeholders all have ID 0, and would pile up under one hash.
	if !slices.ContainsFunc(operands, func(operand *Value) bool { return operand.ID == 0 }) {
		m.composites[hash] = append(m.composites[hash], v)
	}
	return v
}

// IsZero reports whether v is a constant whose bits are all zero.
func (v *Value) IsZero() bool {
	return v.Op == OpZero || (v.Op == OpInt || v.Op == OpFloat) && v.Bits == 0 && v.rare == nil
}

// Int returns an integer constant's value, sign-extended. Of a wider one it gives the low 64 bits.
func (v *Value) Int() int64 {
	unused := max(64-v.Type.Bits, 0)
	return int64(v.Bits) << unused >> unused
}

// BigInt returns an integer constant of any width, as unsigned.
func (v *Value) BigInt() *big.Int {
	if magnitude := v.readDetail().bytes; magnitude != "" {
		return new(big.Int).SetBytes([]byte(magnitude))
	}
	return new(big.Int).SetUint64(v.Bits)
}

// Float returns a float constant's value. Only Bits keeps a NaN's payload.
func (v *Value) Float() float64 {
	switch v.Type.Bits {
	case 16:
		return halfToFloat(uint16(v.Bits))
	case 32:
		return float64(math.Float32frombits(uint32(v.Bits)))
	}
	return math.Float64frombits(v.Bits)
}

// Bytes returns the contents of an OpBytes constant.
func (v *Value) Bytes() string { return v.readDetail().bytes }

// Element returns element or field i of a constant vector, array or struct.
// It is nil for any other value, constant expressions included.
func (v *Value) Element(i int) *Value {
	m := v.Module()
	switch v.Op {
	case OpAggregate:
		return v.Operand(i)
	case OpZero:
		return m.Zero(v.Type.Member(i))
	case OpUndef:
		return m.Undef(v.Type.Member(i))
	case OpPoison:
		return m.Poison(v.Type.Member(i))
	case OpBytes:
		return m.Int(m.I8, int64(v.Bytes()[i]))
	}
	return nil
}
