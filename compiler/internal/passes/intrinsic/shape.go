package intrinsic

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A shape lists the signatures that an intrinsic may have, apart by spaces. Each has a letter for
// the result and one for each parameter. The capitals T, F, I and N all stand for the same type.
//
//	T  anything      F  floats           I  integers       N  either; all three may be vectors
//	e  T's scalar    B  i1, as many as T has                W  i32, as many as T has
//	2  {T, T}        w  {W, W}           4  four i32       r  a struct of one type
//	x  {T, W}        J  integers, as many as T has
//	v  void          b  i1    c  i8      i  i32            f  float      p  pointer    h  handle
//	n  any numbers   j  any integers     g  any floats     s  {n, i1}    a  {*, i1}    *  anything
type shape string

const anyShape shape = ""

// Check refuses a known intrinsic whose declaration has the wrong signature, so that passes can
// trust its calls. It also marks as pure those that were declared without attributes.
func Check(m *ir.Module) error {
	for _, f := range m.Functions {
		r := rowOf(f)
		if r == nil {
			continue
		}
		if !r.shape.matches(f.Elem) {
			return ir.Errorf(f.Pos, "llvm.%s cannot have the signature %v", r.name, f.Elem)
		}
	}
	MarkPure(m)
	return nil
}

// MarkPure lets DCE remove unused calls of the intrinsics that have no effect and were declared without attributes.
func MarkPure(m *ir.Module) {
	pure := &ir.Attrs{Function: ir.AttrSet{{Key: "nounwind"}, {Key: "memory", Value: "none"}}}
	for _, f := range m.Functions {
		r := rowOf(f)
		if r != nil && len(f.Attrs().OfFunction()) == 0 && f.Elem.Elem != m.Void &&
			!strings.Contains(r.name, "atomic") && !strings.Contains(r.name, "interlocked") && !strings.Contains(r.name, "counter") {
			f.SetAttrs(pure)
		}
	}
}

func (s shape) matches(signature *ir.Type) bool {
	types := append([]*ir.Type{signature.Elem}, signature.Fields...)
	return s == anyShape || slices.ContainsFunc(strings.Fields(string(s)), func(letters string) bool {
		if len(letters) != len(types) || signature.Variadic {
			return false
		}
		overload := types[max(strings.IndexAny(letters, "TFIN"), 0)]
		for i, t := range types {
			if !fits(letters[i], t, overload) {
				return false
			}
		}
		return true
	})
}

func fits(letter byte, t, overload *ir.Type) bool {
	m, scalar := t.Module(), t.Scalar()
	isNumber := scalar.IsInt() || scalar.IsFloat()
	isStructOf := func(count int, field *ir.Type) bool {
		return t.Kind == ir.KindStruct && slices.Equal(t.Fields, slices.Repeat([]*ir.Type{field}, count))
	}
	switch letter {
	case 'T', 'F', 'I', 'N':
		return t == overload && (letter == 'T' || isNumber && (letter == 'N' || scalar.IsFloat() == (letter == 'F')))
	case 'e':
		return t == overload.Scalar()
	case 'B':
		return t == overload.WithScalar(m.I1)
	case 'W':
		return t == overload.WithScalar(m.I32)
	case '2':
		return isStructOf(2, overload)
	case 'w':
		return isStructOf(2, overload.WithScalar(m.I32))
	case 'x':
		return t.Kind == ir.KindStruct && slices.Equal(t.Fields, []*ir.Type{overload, overload.WithScalar(m.I32)})
	case 'J':
		return scalar.IsInt() && t.Len == overload.Len
	case '4':
		return isStructOf(4, m.I32) || t == m.VectorType(4, m.I32)
	case 'r':
		return len(t.Fields) > 0 && t.Fields[0].Bits*len(t.Fields) == 128 && isStructOf(len(t.Fields), t.Fields[0])
	case 'v', 'b', 'c', 'i', 'f':
		return t == [...]*ir.Type{m.Void, m.I1, m.I8, m.I32, m.F32}[strings.IndexByte("vbcif", letter)]
	case 'p':
		return t.IsPointer()
	case 'h':
		return resource.IsHandle(t)
	case 'n':
		return isNumber
	case 'j':
		return scalar.IsInt()
	case 'g':
		return scalar.IsFloat()
	case 's', 'a':
		return t.Kind == ir.KindStruct && len(t.Fields) == 2 && (fits('n', t.Fields[0], nil) || letter == 'a' && t.Fields[0].IsAggregate()) && t.Fields[1] == m.I1
	}
	return true
}
