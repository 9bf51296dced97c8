package memory

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	// maxTerms keeps a long chain of run-time offsets from costing quadratic time.
	maxTerms = 6
	// maxAlignment is the largest that anything in DXIL depends on: a row of a constant buffer.
	maxAlignment = 16
)

// An Address is Root + Offset + the sum of Terms, in bytes.
type Address struct {
	Root   *ir.Value
	Offset int
	Terms  []Term
}

// A Term is a signed run-time index times a positive constant.
type Term struct {
	Index *ir.Value // read it through Current: it may be a load that is rewritten first, as in a[a[i]]
	Scale int
}

// Add returns the address that lies some bytes further on.
func (a Address) Add(bytes int) Address {
	a.Offset += bytes
	return a
}

// AddScaled returns the address that lies index * scale bytes further on.
func (a Address) AddScaled(index *ir.Value, scale int) Address {
	a.Terms = append(slices.Clip(a.Terms), Term{index, scale})
	return a
}

// IsConstant reports whether the offset from the root is known before the shader runs.
func (a Address) IsConstant() bool { return len(a.Terms) == 0 }

// Stride returns the greatest number that divides every run-time term, or 0 if there is none.
func (a Address) Stride() int {
	stride := 0
	for _, term := range a.Terms {
		stride = GCD(stride, term.Scale)
	}
	return stride
}

// Alignment returns a power of two that the offset from the root is always a multiple of.
func (a Address) Alignment() int { return LowestBit(a.Offset | a.Stride() | maxAlignment) }

// EnterElement takes from a, an address in an array whose elements lie stride bytes apart, the part
// that picks an element. It leaves the place inside the element. It adds the part that it took to
// another address, at which the elements lie newStride bytes apart.
func (a *Address) EnterElement(stride int, other *Address, newStride int) {
	other.Offset += FloorDiv(a.Offset, stride) * newStride
	a.Offset = FloorMod(a.Offset, stride)
	var inside []Term
	for _, term := range a.Terms {
		if term.Scale%stride == 0 {
			*other = other.AddScaled(term.Index, term.Scale/stride*newStride)
		} else {
			inside = append(inside, term)
		}
	}
	a.Terms = inside
}

// FromBufferStart rewrites an address inside an element of a buffer so that its root is the handle.
// It gives false for any other address.
func (a Address) FromBufferStart() (Address, bool) {
	call, element := a.Root, RootType(a.Root)
	if call.Op != ir.OpCall || call.NumArgs() != 2 || !call.Operand(1).Type.IsInt() || element == nil {
		return a, false
	}
	a.Root = call.Operand(0)
	return a.AddScaled(call.Operand(1), max(element.Size(), 1)), true
}

// Index emits the offset from the root in units of that many bytes, rounded down, as an i32.
func (a Address) Index(b *ir.Builder, unit int) *ir.Value {
	if a.Stride()%unit != 0 {
		bytes := a.Index(b, 1)
		if unit == LowestBit(unit) {
			return b.BinaryInt(ir.OpAShr, bytes, Log2(unit))
		}
		return b.BinaryInt(ir.OpSDiv, bytes, int64(unit))
	}
	sum := b.M.Int32(FloorDiv(a.Offset, unit))
	for _, term := range a.Terms {
		index := b.Resize(ir.OpSExt, term.Index.Current(), b.M.I32)
		sum = b.Folding().Binary(ir.OpAdd, scaled(b, index, term.Scale/unit), sum)
	}
	return sum
}

// AssumeAligned returns the same address in a form that shows the alignment that an access of that
// many bytes promises. Without it, a GEP of bytes by a run-time index could lead to any byte.
func (a Address) AssumeAligned(b *ir.Builder, access *ir.Value, size int) Address {
	align := min(LowestBit(size), maxAlignment)
	if access.Align() != 0 {
		align = min(align, access.Align())
	}
	if a.Stride()%align == 0 {
		return a
	}
	return Address{Root: a.Root}.AddScaled(a.Index(b, align), align)
}

// Pointer emits an opaque pointer for the address.
func (a Address) Pointer(b *ir.Builder) *ir.Value {
	pointer := b.Offset(a.Root, a.Offset)
	for _, term := range a.Terms {
		pointer = b.GEP(b.M.ArrayType(term.Scale, b.M.I8), pointer, term.Index.Current())
	}
	return pointer
}

// through returns the address of a derived pointer, given that a is the address of its first operand.
// It may emit arithmetic before the pointer.
func (a Address) through(derived *ir.Value) Address {
	constant, indices := GEPOffset(derived)
	a.Offset = wrap(a.Offset + constant)
	for _, index := range indices {
		switch {
		case index.Stride == 0 || index.Value.IsUndefined():
		case index.Stride == 1 && derived.IsInstruction():
			a = a.AddScaled(factorOut(derived, index.Value))
		default:
			a = a.AddScaled(index.Value, index.Stride)
		}
	}
	if len(a.Terms) > maxTerms && derived.IsInstruction() {
		b, stride := ir.Before(derived), a.Stride()
		a.Terms = []Term{{Address{Terms: a.Terms}.Index(&b, stride), stride}}
	}
	return a
}

// factorOut writes a GEP's byte offset as an index times the greatest constant that it is known to have
// as a factor. The optimizer spells a[i] as a GEP of bytes by i * 4, which hides that it is aligned.
func factorOut(gep, bytes *ir.Value) (index *ir.Value, scale int) {
	if bytes.Flags&ir.NoSignedWrap != 0 && bytes.Op == ir.OpMul && bytes.Operand(1).Op == ir.OpInt {
		if factor := bytes.Operand(1).Int(); factor > 0 && factor < 1<<24 {
			return bytes.Operand(0), int(factor)
		}
	}
	factor := KnownFactor(bytes)
	if factor == 1 || bytes.Type.Bits < 8 {
		return bytes, 1
	}
	b := ir.Before(gep)
	return b.BinaryInt(ir.OpAShr, bytes, Log2(factor)), factor
}
