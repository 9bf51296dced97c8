package ir

import (
	"encoding/binary"
	"strconv"
)

// Kind says what a Type is.
type Kind uint8

// The kinds of type.
const (
	KindVoid Kind = iota
	KindInt
	KindFloat // half, float or double
	KindPointer
	KindVector
	KindArray
	KindStruct
	KindFunction
	KindTarget
	KindLabel
	KindMetadata
	KindToken
)

// A Type is interned in its module: equal types are the same pointer.
// Its fields are for reading only.
type Type struct {
	Kind      Kind
	Packed    bool // struct
	Opaque    bool // named struct that has no body
	Variadic  bool // function
	AddrSpace uint32
	ID        int32   // index in Module.Types
	Bits      int     // integer or float
	Len       int     // vector or array
	Elem      *Type   // element, function result, or pointee (nil for an opaque pointer)
	Fields    []*Type // struct fields, function parameters, or a target type's type parameters
	Ints      []int   // a target type's integer parameters
	Name      string  // named struct or target type

	module *Module
	typeCaches
}

// typeCaches hold what is worked out for a type on first use: its layout and its interned constants.
type typeCaches struct {
	layout              *typeLayout
	undef, poison, zero *Value
	smallConstants      *[smallConstants]*Value
	constants           map[uint64]*Value
}

// IsInt reports whether t is a scalar integer.
func (t *Type) IsInt() bool { return t.Kind == KindInt }

// IsFloat reports whether t is half, float or double.
func (t *Type) IsFloat() bool { return t.Kind == KindFloat }

// IsPointer reports whether t is a typed or opaque pointer.
func (t *Type) IsPointer() bool { return t.Kind == KindPointer }

// IsVector reports whether t is a vector.
func (t *Type) IsVector() bool { return t.Kind == KindVector }

// IsAggregate reports whether t is an array or a struct.
func (t *Type) IsAggregate() bool { return t.Kind == KindArray || t.Kind == KindStruct }

// Scalar returns a vector's element type, or else t.
func (t *Type) Scalar() *Type {
	if t.Kind == KindVector {
		return t.Elem
	}
	return t
}

// WithScalar returns scalar in t's shape: a vector of it if t is a vector.
func (t *Type) WithScalar(scalar *Type) *Type {
	if t.Kind == KindVector {
		return t.module.VectorType(t.Len, scalar)
	}
	return scalar
}

// NumMembers counts the elements or fields of a vector, array or struct. It is 0 for other types.
func (t *Type) NumMembers() int {
	if t.Kind == KindStruct {
		return len(t.Fields)
	}
	return t.Len
}

// Member returns the type of element or field i.
func (t *Type) Member(i int) *Type {
	if t.Kind == KindStruct {
		return t.Fields[i]
	}
	return t.Elem
}

// SetBody gives a named struct its fields.
func (t *Type) SetBody(packed bool, fields ...*Type) {
	t.module.size += len(fields) * fieldSize
	t.Packed = packed
	t.Fields = append([]*Type(nil), fields...)
	t.Opaque = false
	t.layout = nil
}

// simpleKey identifies a type that has no list of fields.
type simpleKey struct {
	kind Kind
	n    int
	elem *Type
}

func (m *Module) addType(t Type) *Type {
	t.ID = int32(len(m.Types))
	t.module = m
	m.size += typeSize + len(t.Fields)*fieldSize
	m.Types = append(m.Types, &t)
	return &t
}

func (m *Module) simpleType(key simpleKey) *Type {
	if t := m.simpleTypes[key]; t != nil {
		return t
	}
	t := m.addType(Type{Kind: key.kind, Elem: key.elem})
	switch key.kind {
	case KindInt, KindFloat:
		t.Bits = key.n
	case KindPointer:
		t.AddrSpace = uint32(key.n)
	default:
		t.Len = key.n
	}
	m.simpleTypes[key] = t
	return t
}

// listType interns a struct, signature or target type by a key made of all its parts. flag is Packed or Variadic.
func (m *Module) listType(kind Kind, flag bool, name string, elem *Type, fields []*Type, ints []int) *Type {
	key := append(m.scratch[:0], byte(kind), 0)
	if flag {
		key[1] = 1
	}
	if elem != nil {
		key = binary.AppendUvarint(key, uint64(elem.ID))
	}
	key = binary.AppendUvarint(key, uint64(len(fields)))
	for _, field := range fields {
		key = binary.AppendUvarint(key, uint64(field.ID))
	}
	key = binary.AppendUvarint(key, uint64(len(ints)))
	for _, n := range ints {
		key = binary.AppendUvarint(key, uint64(n))
	}
	m.scratch = append(key, name...)
	t := m.listTypes[string(m.scratch)]
	if t == nil {
		t = m.addType(Type{
			Kind: kind, Packed: flag && kind == KindStruct, Variadic: flag && kind == KindFunction, Name: name,
			Elem: elem, Fields: append([]*Type(nil), fields...), Ints: append([]int(nil), ints...),
		})
		m.listTypes[string(m.scratch)] = t
	}
	return t
}

// IntType returns the integer type of that width.
func (m *Module) IntType(bits int) *Type { return m.simpleType(simpleKey{KindInt, bits, nil}) }

// VectorType returns <n x elem>.
func (m *Module) VectorType(n int, elem *Type) *Type {
	return m.simpleType(simpleKey{KindVector, n, elem})
}

// ArrayType returns [n x elem].
func (m *Module) ArrayType(n int, elem *Type) *Type {
	return m.simpleType(simpleKey{KindArray, n, elem})
}

// PointerType returns a pointer to pointee if the module has TypedPointers, and else an opaque pointer.
// A nil pointee always gives an opaque one.
func (m *Module) PointerType(pointee *Type, addrSpace uint32) *Type {
	if !m.TypedPointers {
		pointee = nil
	}
	return m.simpleType(simpleKey{KindPointer, int(addrSpace), pointee})
}

// StructType returns the unnamed struct with these fields.
func (m *Module) StructType(packed bool, fields ...*Type) *Type {
	return m.listType(KindStruct, packed, "", nil, fields, nil)
}

// FunctionType returns the signature with this result and these parameters.
func (m *Module) FunctionType(result *Type, params []*Type, variadic bool) *Type {
	return m.listType(KindFunction, variadic, "", result, params, nil)
}

// TargetType returns target("name", types..., ints...).
func (m *Module) TargetType(name string, types []*Type, ints []int) *Type {
	return m.listType(KindTarget, false, name, nil, types, ints)
}

// NamedStruct returns the struct of that name, or nil.
func (m *Module) NamedStruct(name string) *Type { return m.namedStructs[name] }

// NewNamedStruct makes a struct that is opaque until SetBody. A name that is taken gets a numeric suffix.
func (m *Module) NewNamedStruct(name string) *Type {
	name = m.freeName(name, func(name string) bool { return m.namedStructs[name] != nil })
	t := m.addType(Type{Kind: KindStruct, Name: name, Opaque: true})
	m.namedStructs[name] = t
	return t
}

// freeName returns name, with a suffix if it is taken. It remembers the last suffix of each name, so that many clashes stay linear.
func (m *Module) freeName(name string, taken func(string) bool) string {
	free := name
	for taken(free) {
		m.suffixes[name]++
		free = name + "." + strconv.Itoa(m.suffixes[name])
	}
	return free
}

// Module returns the module that owns t.
func (t *Type) Module() *Module { return t.module }

// RebuildType returns m's type of the same shape as t, with what change makes of its element and its fields.
// t may belong to another module. It must not be a named struct, since a shape does not identify one.
func (m *Module) RebuildType(t *Type, change func(*Type) *Type) *Type {
	var elem *Type
	if t.Elem != nil {
		elem = change(t.Elem)
	}
	switch t.Kind {
	case KindPointer:
		return m.PointerType(elem, t.AddrSpace)
	case KindStruct, KindFunction, KindTarget:
		return m.listType(t.Kind, t.Packed || t.Variadic, t.Name, elem, mapped(t.Fields, change), t.Ints)
	}
	return m.simpleType(simpleKey{t.Kind, max(t.Bits, t.Len), elem}) // no type has both
}
