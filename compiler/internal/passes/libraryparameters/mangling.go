package libraryparameters

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// maxMangledLength bounds the reader's recursion.
const maxMangledLength = 4096

// A mangling reads the parameter types out of a name in the Itanium C++ scheme, which Clang uses for HLSL.
// It knows scalars, vectors, matrices, arrays, references and structs in namespaces, but not templates.
type mangling struct {
	m      *ir.Module
	rest   string
	seen   []mangledType // what S_, S0_ and so on stand for
	failed bool
}

type mangledType struct {
	inMemory *ir.Type // of a reference, what it refers to; nil if the module lacks the struct
	name     string   // of a struct or a namespace
}

// parameterTypes returns the type in memory of each parameter that a function's name spells, or nil if it cannot be read.
func parameterTypes(f *ir.Function) []*ir.Type {
	r := &mangling{m: f.Module(), rest: f.Name}
	if len(f.Name) > maxMangledLength || !r.take("_Z") {
		return nil
	}
	r.name()
	if len(r.seen) > 0 {
		r.seen = r.seen[:len(r.seen)-1] // the function's own name cannot be referred back to
	}
	var types []*ir.Type
	for r.rest != "" && !r.failed {
		types = append(types, r.parameter().inMemory)
	}
	if r.failed {
		return nil
	}
	return types
}

// spellsResource reports whether a function's name has a class of HLSL's own among its parameters.
func spellsResource(f *ir.Function) bool { return strings.Contains(f.Name, "N4hlsl") }

// require fails the reading unless a condition holds.
func (r *mangling) require(condition bool) { r.failed = r.failed || !condition }

// take passes over a prefix, if it comes next.
func (r *mangling) take(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

func (r *mangling) number() int {
	digits := len(r.rest) - len(strings.TrimLeft(r.rest, "0123456789"))
	n, err := strconv.ParseUint(r.rest[:digits], 10, 24)
	r.rest = r.rest[digits:]
	r.require(err == nil)
	return int(n)
}

func (r *mangling) remember(t mangledType) mangledType {
	r.seen = append(r.seen, t)
	return t
}

func (r *mangling) parameter() mangledType {
	m := r.m
	for _, scalar := range [...]struct {
		codes string
		t     *ir.Type
	}{{"b i j", m.I32}, {"s t", m.I16}, {"l m x y", m.I64}, {"Dh DF16_", m.F16}, {"f", m.F32}, {"d", m.F64}} {
		for code := range strings.FieldsSeq(scalar.codes) {
			if r.take(code) {
				return mangledType{inMemory: scalar.t}
			}
		}
	}
	switch {
	case r.take("R"), r.take("P"), r.take("rK"), r.take("r"), r.take("K"):
		return r.remember(r.parameter())
	case r.take("Dv"):
		return r.sequence(m.VectorType)
	case r.take("A"):
		return r.sequence(m.ArrayType)
	case r.take("u11matrix_typeI"):
		return r.matrix()
	}
	return r.name()
}

// matrix gives an array of all the elements, which each version of Clang keeps without gaps.
func (r *mangling) matrix() mangledType {
	rows, columns := r.dimension(), r.dimension()
	element := r.parameter().inMemory
	r.require(element != nil && r.take("E"))
	if r.failed {
		return mangledType{}
	}
	return r.remember(mangledType{inMemory: r.m.ArrayType(rows*columns, element)})
}

func (r *mangling) dimension() int {
	opened := r.take("Lm") || r.take("Lj")
	n := r.number()
	r.require(opened && n >= 1 && n <= 4 && r.take("E"))
	return n
}

// sequence reads the length and the element of a vector or an array, as in "4_f".
func (r *mangling) sequence(of func(int, *ir.Type) *ir.Type) mangledType {
	n := r.number()
	r.require(n > 0 && r.take("_"))
	element := r.parameter().inMemory
	if element != nil && !r.failed {
		return r.remember(mangledType{inMemory: of(n, element)})
	}
	return r.remember(mangledType{})
}

// name reads a name such as "4Item", or one in a namespace, such as "N2ns4ItemE".
func (r *mangling) name() mangledType {
	if !r.take("N") {
		return r.component(mangledType{})
	}
	var t mangledType
	for !r.failed && !r.take("E") {
		t = r.component(t)
	}
	return t
}

func (r *mangling) component(scope mangledType) mangledType {
	if r.take("S") {
		return r.backReference()
	}
	length := r.number()
	r.require(length <= len(r.rest))
	if r.failed {
		return mangledType{}
	}
	t := mangledType{name: strings.TrimPrefix(scope.name+"::"+r.rest[:length], "::")}
	t.inMemory = cmp.Or(r.m.NamedStruct("struct."+t.name), r.m.NamedStruct("class."+t.name))
	r.rest = r.rest[length:]
	return r.remember(t)
}

// backReference reads what follows the S of S_, S0_, S1_ and so on, which count in base 36.
func (r *mangling) backReference() mangledType {
	var digits string
	digits, r.rest, _ = strings.Cut(r.rest, "_")
	index, err := strconv.ParseUint("0"+digits, 36, 16)
	if digits != "" {
		index++
	}
	r.require(err == nil && index < uint64(len(r.seen)))
	if r.failed {
		return mangledType{}
	}
	return r.seen[index]
}
