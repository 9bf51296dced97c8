package dxil

import (
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file gives operations their function names, types and attributes. An operation's name and prototype depend on
// its overload, the type T that it works on: Sin on float is a call of @dx.op.unary.f32.

const (
	functionPrefix = "dx.op."
	typePrefix     = "dx.types."
)

// IsOpFunction reports whether f, which may be nil, is named as the functions of operations are.
func IsOpFunction(f *ir.Function) bool { return f != nil && strings.HasPrefix(f.Name, functionPrefix) }

// OpcodeOf gives the opcode of a call to a dx.op function, known or not. It reports false for any
// other value, and for a call whose first argument is not a constant.
func OpcodeOf(call *ir.Value) (Opcode, bool) {
	if !IsOpFunction(call.Callee()) || call.Operand(0).Op != ir.OpInt {
		return 0, false
	}
	return Opcode(call.Operand(0).Bits), true
}

// WellFormedOp is like OpcodeOf, but also requires a known opcode and the right number of arguments.
func WellFormedOp(call *ir.Value) (Opcode, bool) {
	op, ok := OpcodeOf(call)
	return op, ok && op.Known() && call.NumOperands() == len(op.Operands())+2
}

// Declare gives the function of an operation, and adds it to the module if need be. The overload
// is the operation's T, and is ignored (so it may be nil) where there is none.
func Declare(m *ir.Module, op Opcode, overload *ir.Type) *ir.Function {
	var buffer [64]byte
	name := op.appendFunctionName(buffer[:0], overload)
	if f := m.Function(string(name)); f != nil {
		if f.Pos != 0 && (!f.IsDeclaration() || f.Elem != op.FunctionType(m, overload)) {
			ir.Fail(f.Pos, "@%s is the name of a DXIL operation, so it can only be declared, as %v", f.Name, op.FunctionType(m, overload))
		}
		return f
	}
	f := m.NewFunction(string(name), op.FunctionType(m, overload))
	f.SetAttrs(&ir.Attrs{Function: op.Attrs()})
	return f
}

// Attrs gives the attributes of the operation's function, in the order that LLVM 3.7 keeps.
func (op Opcode) Attrs() ir.AttrSet {
	var set ir.AttrSet
	for _, attr := range [...]struct {
		key string
		has bool
	}{
		{"noduplicate", op.Is(NoDuplicate)}, {"noreturn", op.Is(NoReturn)}, {"nounwind", true},
		{"readnone", op.Is(ReadNone)}, {"readonly", op.Is(ReadOnly)}, {"argmemonly", op.Is(ArgMemOnly)},
	} {
		if attr.has {
			set = append(set, ir.Attr{Key: attr.key})
		}
	}
	return set
}

// FunctionName gives the name of the operation's function, such as "dx.op.unary.f32".
func (op Opcode) FunctionName(overload *ir.Type) string {
	return string(op.appendFunctionName(nil, overload))
}

func (op Opcode) appendFunctionName(name []byte, overload *ir.Type) []byte {
	name = append(append(name, functionPrefix...), op.Class()...)
	if !op.Overloaded() {
		return name
	}
	return appendSuffix(append(name, '.'), overload)
}

func appendSuffix(name []byte, t *ir.Type) []byte {
	if t.IsPointer() && t.Elem != nil {
		t = t.Elem
	}
	if t.IsVector() {
		name = strconv.AppendInt(append(name, 'v'), int64(t.Len), 10)
		t = t.Elem
	}
	switch {
	case t.IsInt():
		return strconv.AppendInt(append(name, 'i'), int64(t.Bits), 10)
	case t.IsFloat():
		return strconv.AppendInt(append(name, 'f'), int64(t.Bits), 10)
	}
	return append(name, t.Name...)
}

// FunctionType gives the signature of the operation's function.
func (op Opcode) FunctionType(m *ir.Module, overload *ir.Type) *ir.Type {
	params := []*ir.Type{m.I32}
	for _, operand := range op.Operands() {
		params = append(params, resolveType(m, operand.Type, overload))
	}
	return m.FunctionType(resolveType(m, op.prototype().result, overload), params, false)
}

// resolveType gives the type that a name in a prototype stands for. [Operand] lists the names.
func resolveType(m *ir.Module, name string, overload *ir.Type) *ir.Type {
	switch name {
	case "void":
		return m.Void
	case "i1", "i8", "i16", "i32", "i64":
		bits, _ := strconv.Atoi(name[1:])
		return m.IntType(bits)
	case "half":
		return m.F16
	case "float":
		return m.F32
	case "double":
		return m.F64
	case "float*":
		return m.PointerType(m.F32, 0)
	case "T":
		return overload
	case "T.i1", "T.i32":
		return overload.WithScalar(resolveType(m, name[2:], nil))
	case "T.element":
		return overload.Scalar()
	case "T.nine":
		return m.VectorType(9, overload)
	case "ResRet", "CBufRet", "four":
		return resultStruct(m, name, overload)
	}
	return StructType(m, name)
}

// resultStruct gives a struct that an operation returns. ResRet is four values and a status word, and CBufRet is one
// 16-byte row of a constant buffer.
func resultStruct(m *ir.Module, name string, t *ir.Type) *ir.Type {
	suffix := string(appendSuffix(nil, t))
	switch {
	case name == "four":
		return namedStruct(m, name+suffix, t, t, t, t)
	case name == "ResRet" && t.IsVector():
		return namedStruct(m, name+"."+suffix, t, m.I32)
	case name == "ResRet":
		return namedStruct(m, name+"."+suffix, t, t, t, t, m.I32)
	case t.Bits == 64:
		return namedStruct(m, name+"."+suffix, t, t)
	case t.Bits == 16 && m.F16.Size() == 2: // in min-precision layout a half takes four bytes
		return namedStruct(m, name+"."+suffix+".8", t, t, t, t, t, t, t, t)
	}
	return namedStruct(m, name+"."+suffix, t, t, t, t)
}

// StructType gives one of the fixed structs of DXIL by its name after "dx.types.", such as
// "Handle", "ResBind" or "ResourceProperties". It gives nil for any other name.
func StructType(m *ir.Module, name string) *ir.Type {
	switch name {
	case "Handle", "NodeHandle", "NodeRecordHandle", "HitObject":
		return namedStruct(m, name, m.PointerType(m.I8, 0))
	case "ResourceProperties", "NodeInfo", "NodeRecordInfo", "twoi32", "splitdouble":
		return namedStruct(m, name, m.I32, m.I32)
	case "ResBind":
		return namedStruct(m, name, m.I32, m.I32, m.I32, m.I8)
	case "Dimensions", "fouri32":
		return namedStruct(m, name, m.I32, m.I32, m.I32, m.I32)
	case "SamplePos":
		return namedStruct(m, name, m.F32, m.F32)
	case "i32c":
		return namedStruct(m, name, m.I32, m.I1)
	}
	return nil
}

func namedStruct(m *ir.Module, name string, fields ...*ir.Type) *ir.Type {
	t := m.NamedStruct(typePrefix + name)
	if t == nil {
		t = m.NewNamedStruct(typePrefix + name)
		t.SetBody(false, fields...)
	}
	return t
}

// Overload finds the operation's T in the signature of a function that is called with it.
// It gives nil where the operation has none, or the signature is too unlike the operation's.
func (op Opcode) Overload(signature *ir.Type) *ir.Type {
	if !op.Overloaded() {
		return nil
	}
	for i, operand := range op.Operands() {
		if operand.Type == "T" && i+1 < len(signature.Fields) {
			return signature.Fields[i+1]
		}
	}
	switch result := signature.Elem; op.prototype().result {
	case "T", "T.i1":
		return result
	case "T.nine", "ResRet", "CBufRet", "four":
		if result.NumMembers() > 0 {
			return result.Member(0)
		}
	}
	return nil
}

// Accepts reports whether the operation has t as an overload, in some shader model. Vectors need 6.9.
func (op Opcode) Accepts(t *ir.Type) bool {
	set := op.row().overloads
	switch {
	case t == nil:
		return set == 0
	case t.IsVector():
		return set&(vectors|onlyVectors) != 0 && set&overloadOf(t.Elem) != 0
	}
	return set&onlyVectors == 0 && set&overloadOf(t) != 0
}

// overloadOf gives the bit of an overloadSet that stands for t, or 0.
func overloadOf(t *ir.Type) overloadSet {
	switch {
	case t.IsFloat():
		return f16 << (t.Bits / 32)
	case t.IsInt():
		switch t.Bits {
		case 1:
			return i1
		case 8:
			return i8
		case 16, 32, 64:
			return i16 << (t.Bits / 32)
		}
	case t.IsPointer() && (t.Elem == nil || t.Elem.Kind == ir.KindStruct):
		return pointer
	case t.Kind == ir.KindStruct && t.Name != "":
		return object
	}
	return 0
}
