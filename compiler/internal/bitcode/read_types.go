package bitcode

import (
	"math"
	"strconv"

	"github.com/dxplay/dxplay/compiler/ir"
)

// These are the text parser's limits, plus maxTypeParts. Types share their parts, so without that limit
// a few records could describe a type too large for any pass to walk.
const (
	maxNesting      = 200
	maxTypeParts    = 1 << 20
	maxIntBits      = 1 << 16
	maxVectorLength = 1 << 12
	maxArrayLength  = 1 << 40
	maxAddrSpace    = 1<<24 - 1
)

// An extent measures a type as it would be written out.
type extent struct{ depth, parts int }

func (e *extent) include(part extent) {
	e.depth, e.parts = max(e.depth, part.depth+1), e.parts+part.parts+1
}

func (r *reader) nextType() *ir.Type { return pick(r, r.types, r.next(), "type") }

func (r *reader) nextDataType() *ir.Type { return r.storable(r.nextType()) }

// typeBlock makes the named structs first, as other types may refer ahead to them.
func (r *reader) typeBlock() {
	r.failIf(len(r.types) > 0, "a second type table")
	var definitions []record
	targetNames := map[int]string{}
	name, unnamed := "", 0
	for code := range r.records(nil) {
		var t *ir.Type
		switch code {
		case typeCount:
			continue
		case typeName:
			name = r.text()
			continue
		case typeNamedStruct, typeOpaque:
			if name == "" {
				name = strconv.Itoa(unnamed)
				unnamed++
			}
			t = r.m.NewNamedStruct(name)
		case typeTarget:
			targetNames[len(r.types)] = name
		}
		name = ""
		r.types = append(r.types, t)
		definitions = append(definitions, r.saved())
	}
	r.defineTypes(definitions, targetNames)
}

// defineTypes decodes the saved records. After a fault it empties the named structs, so that the partial module has
// no type that contains itself.
func (r *reader) defineTypes(definitions []record, targetNames map[int]string) {
	defined := false
	defer func() {
		for _, t := range r.types {
			if !defined && t != nil && t.Kind == ir.KindStruct && t.Name != "" {
				t.SetBody(false) // it may contain itself
			}
		}
	}()
	for i, definition := range definitions {
		r.record = definition
		r.types[i] = r.defineType(r.types[i], targetNames[i])
	}
	extents := make([]extent, len(r.m.Types))
	for i, t := range r.types {
		r.record = definitions[i]
		r.measure(t, extents, 0)
	}
	defined = true
}

// measure refuses a type that is too deep or too large. That catches a struct that contains itself, too.
func (r *reader) measure(t *ir.Type, extents []extent, depth int) extent {
	e := extents[t.ID]
	if e.parts == 0 && depth <= maxNesting {
		e.parts = 1
		if t.Elem != nil && (!t.IsPointer() || t.Elem.Name == "") {
			e.include(r.measure(t.Elem, extents, depth+1))
		}
		for _, field := range t.Fields {
			e.include(r.measure(field, extents, depth+1))
		}
		extents[t.ID] = e
	}
	isTooLarge := depth+e.depth > maxNesting || e.parts > maxTypeParts
	r.failIf(isTooLarge, "a type contains itself, nests more than %d deep or has more than %d parts", maxNesting, maxTypeParts)
	return e
}

// defineType decodes the current record. If it is that of a named struct, typeBlock has made named for it.
func (r *reader) defineType(named *ir.Type, targetName string) *ir.Type {
	m := r.m
	switch r.code {
	case typeVoid:
		return m.Void
	case typeLabel:
		return m.Label
	case typeMetadata:
		return m.Metadata
	case typeToken:
		return m.Token
	case typeHalf:
		return m.F16
	case typeFloat:
		return m.F32
	case typeDouble:
		return m.F64
	case typeInteger:
		return m.IntType(r.within(r.next(), 1, maxIntBits, "an integer's width"))
	case typePointer:
		return m.PointerType(r.earlierType(), r.addrSpace(r.optional()))
	case typeOpaquePointer:
		return m.PointerType(nil, r.addrSpace(r.next()))
	case typeArray:
		return m.ArrayType(r.within(r.next(), 0, maxArrayLength, "an array's length"), r.storable(r.earlierType()))
	case typeVector:
		return r.vectorType()
	case typeFunction:
		variadic := r.next() != 0
		return m.FunctionType(r.earlierType(), r.earlierTypes(uint64(len(r.ops))), variadic)
	case typeStruct:
		return m.StructType(r.next() != 0, r.fieldTypes()...)
	case typeNamedStruct:
		named.SetBody(r.next() != 0, r.fieldTypes()...)
	case typeOpaque:
	case typeTarget:
		return r.targetType(targetName)
	default:
		r.unsupportedRecord(blockTypes)
	}
	return named
}

func (r *reader) vectorType() *ir.Type {
	length, element := r.within(r.next(), 1, maxVectorLength, "a vector's length"), r.earlierType()
	r.failIf(r.optional() != 0, "a scalable vector is not supported")
	r.failIf(!element.IsInt() && !element.IsFloat() && !element.IsPointer(), "a vector's elements must be numbers or pointers")
	return r.m.VectorType(length, element)
}

func (r *reader) targetType(name string) *ir.Type {
	types := r.earlierTypes(r.next())
	ints := make([]int, len(r.ops))
	for i := range ints {
		ints[i] = r.within(r.next(), 0, math.MaxUint32, "a target type's parameter")
	}
	return r.m.TargetType(name, types, ints)
}

func (r *reader) earlierType() *ir.Type {
	t := r.nextType()
	r.failIf(t == nil, "a type refers to a later one that is no named struct")
	return t
}

func (r *reader) earlierTypes(count uint64) (types []*ir.Type) {
	for range count {
		t := r.earlierType()
		r.failIf(t == r.m.Void, "a field or parameter is void")
		types = append(types, t)
	}
	return types
}

func (r *reader) fieldTypes() []*ir.Type {
	fields := r.earlierTypes(uint64(len(r.ops)))
	for _, t := range fields {
		r.storable(t)
	}
	return fields
}

// within returns n, and fails if it is outside least to most.
func (r *reader) within(n, least, most uint64, what string) int {
	if n < least || n > most {
		r.fail("%s is %d, outside %d to %d", what, n, least, most)
	}
	return int(n)
}

func (r *reader) addrSpace(n uint64) uint32 {
	return uint32(r.within(n, 0, maxAddrSpace, "an address space"))
}

// storable returns t if memory can hold it.
func (r *reader) storable(t *ir.Type) *ir.Type {
	switch t.Kind {
	case ir.KindVoid, ir.KindFunction, ir.KindLabel, ir.KindMetadata:
		r.fail("expected a type of data")
	}
	return t
}

func (r *reader) signature(t *ir.Type) *ir.Type {
	r.failIf(t.Kind != ir.KindFunction, "expected a function type, not %v", t)
	return t
}

func (r *reader) pointee(t *ir.Type) *ir.Type {
	r.failIf(!t.IsPointer() || t.Elem == nil, "expected a typed pointer, not %v", t)
	return t.Elem
}
