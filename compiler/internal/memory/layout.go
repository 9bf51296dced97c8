package memory

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	// MaxScalars limits the scalars in one value that is loaded, stored or computed whole.
	MaxScalars = 1 << 15
	// MaxVariableSize limits a global or local variable, in bytes.
	MaxVariableSize = 16 << 20
	// MaxInitializedSize limits the variables of a module that start as other than zero, together. Each of their
	// elements becomes a constant, and an element may be as small as a byte.
	MaxInitializedSize = 1 << 20
)

// A Field is the place of a value in memory.
type Field struct {
	Offset int
	Type   *ir.Type
}

// End returns the offset just past the bytes that a store of the field writes.
func (f Field) End() int { return f.Offset + f.Type.StoreSize() }

// Member returns the place of element or field i.
func (f Field) Member(i int) Field { return Field{f.Offset + f.Type.Offset(i), f.Type.Member(i)} }

// IsPadding reports whether t only takes up room in a constant buffer's layout.
func IsPadding(t *ir.Type) bool { return t.Kind == ir.KindTarget && t.Name == "dx.Padding" }

// IsReference reports whether t is a handle or a pointer, which DXIL cannot keep in memory.
func IsReference(t *ir.Type) bool {
	return t.Scalar().IsPointer() || t.Kind == ir.KindTarget && !IsPadding(t)
}

// IsBytes reports whether t is an array of bytes. HLSL has no such type: Clang uses it for padding,
// and the optimizer for memory whose type it has forgotten.
func IsBytes(t *ir.Type) bool { return t.Kind == ir.KindArray && t.Elem.Bits == 8 }

// ArrayElements returns the innermost element of an array and how many there are, or any other type and 1.
func ArrayElements(t *ir.Type) (element *ir.Type, count int) {
	count = 1
	for t.Kind == ir.KindArray {
		count *= t.Len
		t = t.Elem
	}
	return t, count
}

// IsBitPacked reports whether t is a vector, such as <4 x i1>, whose lanes have no addresses of their own.
func IsBitPacked(t *ir.Type) bool { return t.IsVector() && t.Elem.BitWidth()%8 != 0 }

// Innermost descends through arrays and structs to the smallest member of t that holds length bytes
// from an offset on. It returns that member's type, and the offset within it.
func Innermost(t *ir.Type, offset, length int) (*ir.Type, int) {
	for t.IsAggregate() && offset >= 0 && offset < t.Size() {
		i := t.MemberAt(offset)
		if offset+length > t.Offset(i)+t.Member(i).Size() {
			break
		}
		offset -= t.Offset(i)
		t = t.Member(i)
	}
	return t, offset
}

// Holding returns a test for whether a type is, or has anywhere inside it, one that wanted picks.
// The test remembers its answers, since a few structs that nest can hold very many members.
func Holding(wanted func(*ir.Type) bool) func(*ir.Type) bool {
	known := map[*ir.Type]bool{}
	var holds func(*ir.Type) bool
	holds = func(t *ir.Type) bool {
		if t.Elem == nil && len(t.Fields) == 0 {
			return wanted(t)
		}
		if _, seen := known[t]; !seen {
			// Set first, since a struct may point to itself.
			known[t] = false
			known[t] = wanted(t) || t.Elem != nil && holds(t.Elem) || slices.ContainsFunc(t.Fields, holds)
		}
		return known[t]
	}
	return holds
}

// CountScalars counts the scalars in a type, or gives a number above MaxScalars.
// An empty member counts as one, since it takes as long to visit.
func CountScalars(t *ir.Type) int {
	switch t.Kind {
	case ir.KindVector, ir.KindArray:
		return min(min(t.Len, MaxScalars+1)*max(CountScalars(t.Elem), 1), MaxScalars+1)
	case ir.KindStruct:
		count := 0
		for i := 0; i < len(t.Fields) && count <= MaxScalars; i++ {
			count += max(CountScalars(t.Fields[i]), 1)
		}
		return count
	}
	return 1
}

// CheckScalars refuses a value of type t that is too large to take apart at v.
func CheckScalars(v *ir.Value, t *ir.Type) {
	if CountScalars(t) > MaxScalars {
		ir.Fail(v.Pos, "this %v has more than the limit of %d scalars in one value", v.Op, MaxScalars)
	}
}

// AppendScalars adds to a list, in order, the parts of a field that have no members.
// The caller bounds their number with CountScalars.
func AppendScalars(scalars []Field, f Field) []Field {
	if !f.Type.HasAddressableMembers() {
		return append(scalars, f)
	}
	for i := range f.Type.NumMembers() {
		scalars = AppendScalars(scalars, f.Member(i))
	}
	return scalars
}

// hasPadding reports whether some of t's bytes belong to none of its scalars.
func hasPadding(t *ir.Type) bool {
	switch t.Kind {
	case ir.KindArray:
		return hasPadding(t.Elem)
	case ir.KindStruct:
		size := 0
		for _, field := range t.Fields {
			if hasPadding(field) {
				return true
			}
			size += field.Size()
		}
		return size < t.Size()
	}
	return IsPadding(t) || t.StoreSize() < t.Size()
}
