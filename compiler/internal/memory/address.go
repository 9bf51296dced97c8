// Package memory legalizes accesses by their meaning: each pointer is reduced to a root and a byte
// offset, and typed accesses are rebuilt from that.
package memory

import (
	"math/bits"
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

// Stride returns the greatest number that divides every run-time term, or 0 if there is none.
func (a Address) Stride() int {
	stride := 0
	for _, term := range a.Terms {
		stride = gcd(stride, term.Scale)
	}
	return stride
}

// Alignment returns a power of two that the offset from the root is always a multiple of.
func (a Address) Alignment() int { return lowestBit(a.Offset | a.Stride() | maxAlignment) }

// Index emits the offset from the root in units of that many bytes, rounded down, as an i32.
func (a Address) Index(b *ir.Builder, unit int) *ir.Value {
	if a.Stride()%unit != 0 {
		bytes := a.Index(b, 1)
		if unit == lowestBit(unit) {
			return b.BinaryInt(ir.OpAShr, bytes, log2(unit))
		}
		return b.BinaryInt(ir.OpSDiv, bytes, int64(unit))
	}
	sum := b.M.Int32(FloorDiv(a.Offset, unit))
	for _, term := range a.Terms {
		sum = AddIndices(b, scaled(b, b.Resize(ir.OpSExt, term.Index.Current(), b.M.I32), term.Scale/unit), sum)
	}
	return sum
}

// Within emits the offset modulo unit, a power of two, as an i32.
func (a Address) Within(b *ir.Builder, unit int) *ir.Value {
	if a.Stride()%unit == 0 {
		return b.M.Int32(a.Offset & (unit - 1))
	}
	return b.BinaryInt(ir.OpAnd, a.Index(b, 1), int64(unit-1))
}

// Trusting returns the same address in a form that shows the alignment that an access promises.
func (a Address) Trusting(b *ir.Builder, access *ir.Value, size int) Address {
	align := min(lowestBit(size), maxAlignment)
	if access.Align() != 0 {
		align = min(align, access.Align())
	}
	if a.Stride()%align == 0 {
		return a
	}
	return Address{Root: a.Root, Terms: []Term{{a.Index(b, align), align}}}
}

// Pointer emits an opaque pointer for the address.
func (a Address) Pointer(b *ir.Builder) *ir.Value {
	pointer := b.Offset(a.Root, a.Offset)
	for _, term := range a.Terms {
		pointer = b.GEP(b.M.ArrayType(term.Scale, b.M.I8), pointer, term.Index.Current())
	}
	return pointer
}

// AddIndices emits x + y, unless constants make that needless.
func AddIndices(b *ir.Builder, x, y *ir.Value) *ir.Value {
	switch {
	case x.Op == ir.OpInt && y.Op == ir.OpInt:
		return b.M.Int(x.Type, x.Int()+y.Int())
	case y.IsZero():
		return x
	case x.IsZero():
		return y
	}
	return b.Binary(ir.OpAdd, x, y)
}

func scaled(b *ir.Builder, index *ir.Value, scale int) *ir.Value {
	switch {
	case index.Op == ir.OpInt:
		return b.M.Int(index.Type, index.Int()*int64(scale))
	case scale == 1:
		return index
	case scale == lowestBit(scale):
		return b.BinaryInt(ir.OpShl, index, log2(scale))
	}
	return b.BinaryInt(ir.OpMul, index, int64(scale))
}

// isStep reports whether a pointer is derived from its first operand.
func isStep(v *ir.Value) bool {
	return v.Type.IsPointer() && (v.Op == ir.OpGEP || v.Op == ir.OpBitCast || v.Op == ir.OpAddrSpaceCast)
}

// through returns the address of step, given that a is the address of its first operand.
// It may insert arithmetic before step.
func (a Address) through(step *ir.Value) Address {
	if step.Op != ir.OpGEP {
		return a
	}
	t := step.Elem
	for i := 1; i < step.NumOperands(); i++ {
		index, scale := step.Operand(i), t.Size()
		if i > 1 {
			if t.Kind == ir.KindStruct {
				a.Offset += t.Offset(int(index.Bits))
				t = t.Fields[index.Bits]
				continue
			}
			scale, t = t.Offset(1), t.Elem
		}
		switch {
		case index.Op == ir.OpInt:
			a.Offset += int(index.Int()) * scale
		case scale > 0 && !index.IsUndefined():
			a.Terms = append(slices.Clip(a.Terms), widestTerm(step, index, scale))
		}
	}
	// Pointers have 32 bits, and their arithmetic wraps.
	a.Offset = int(int32(a.Offset))
	if len(a.Terms) > maxTerms && step.IsInstruction() {
		b, stride := ir.Before(step), a.Stride()
		a.Terms = []Term{{Address{Terms: a.Terms}.Index(&b, stride), stride}}
	}
	return a
}

// widestTerm moves the factors that a byte offset is known to have into its scale.
func widestTerm(step, index *ir.Value, scale int) Term {
	if scale != 1 || !step.IsInstruction() {
		return Term{index, scale}
	}
	if index.Flags&ir.NoSignedWrap != 0 && index.Op == ir.OpMul && index.Operand(1).Op == ir.OpInt {
		if factor := index.Operand(1).Int(); factor > 0 && factor < 1<<24 {
			return Term{index.Operand(0), int(factor)}
		}
	}
	factor := KnownFactor(index)
	if factor == 1 || index.Type.Bits < 8 {
		return Term{index, 1}
	}
	b := ir.Before(step)
	return Term{b.BinaryInt(ir.OpAShr, index, log2(factor)), factor}
}

// KnownFactor returns a power of two, at most 16, that always divides an integer.
func KnownFactor(v *ir.Value) int { return knownFactor(v, 6) }

func knownFactor(v *ir.Value, depth int) int {
	if v.Op == ir.OpInt {
		return lowestBit(int(v.Bits) | maxAlignment)
	}
	if depth == 0 {
		return 1
	}
	of := func(i int) int { return knownFactor(v.Operand(i), depth-1) }
	switch v.Op {
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc, ir.OpFreeze:
		return of(0)
	case ir.OpAdd, ir.OpSub, ir.OpOr, ir.OpXor:
		return min(of(0), of(1))
	case ir.OpSelect:
		return min(of(1), of(2))
	case ir.OpAnd:
		return max(of(0), of(1))
	case ir.OpMul:
		return min(of(0)*of(1), maxAlignment)
	case ir.OpShl:
		if amount := v.Operand(1); amount.Op == ir.OpInt {
			return min(of(0)<<min(amount.Bits, 4), maxAlignment)
		}
		return of(0)
	}
	return 1
}

// A Resolver finds the addresses of pointers, and remembers them.
type Resolver map[*ir.Value]Address

// Resolve returns a pointer's address. Any other value is its own root.
func (r Resolver) Resolve(pointer *ir.Value) Address {
	var steps []*ir.Value
	address := Address{Root: pointer}
	for isStep(pointer) {
		if known, ok := r[pointer]; ok {
			address = known
			break
		}
		// Marked first, since unreachable code may derive a pointer from itself.
		r[pointer] = Address{Root: pointer.Module().Poison(pointer.Type)}
		steps, pointer = append(steps, pointer), pointer.Operand(0)
		address = Address{Root: pointer}
	}
	for _, step := range slices.Backward(steps) {
		address = address.through(step)
		r[step] = address
	}
	return address
}

// An Access is a use of a pointer other than to derive another from it.
type Access struct {
	*ir.Use
	Address
}

// IsAddress reports whether the user reads or writes through the pointer, rather than passing it on.
func (a Access) IsAddress() bool {
	if a.User().Op == ir.OpStore {
		return a.Is(1)
	}
	return a.User().Address() != nil && a.Is(0)
}

// Type returns the type that a load, store or atomic operation moves.
func (a Access) Type() *ir.Type { return movedType(a.User()) }

func movedType(user *ir.Value) *ir.Type {
	switch user.Op {
	case ir.OpLoad:
		return user.Type
	case ir.OpStore:
		return user.Operand(0).Type
	default:
		return user.Operand(1).Type
	}
}

// AppendAccesses adds the uses of root, and of the pointers derived from it, to a list.
func AppendAccesses(accesses []Access, root *ir.Value) []Access {
	type pointer struct {
		value *ir.Value
		Address
	}
	pending := append(make([]pointer, 0, 8), pointer{root, Address{Root: root}})
	for len(pending) > 0 {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for use := range p.value.Uses() {
			if user := use.User(); isStep(user) {
				pending = append(pending, pointer{user, p.through(user)})
			} else {
				accesses = append(accesses, Access{use, p.Address})
			}
		}
	}
	return accesses
}

// EraseSteps erases the pointers derived from root that nothing uses any more.
func EraseSteps(root *ir.Value) {
	var steps []*ir.Value
	for next, i := root, 0; ; i++ {
		for use := range next.Uses() {
			if isStep(use.User()) {
				steps = append(steps, use.User())
			}
		}
		if i == len(steps) {
			break
		}
		next = steps[i]
	}
	for _, step := range slices.Backward(steps) {
		if !step.HasUses() {
			step.Erase()
		}
	}
}

// FloorDiv divides, rounding toward minus infinity. The divisor is positive.
func FloorDiv(n, divisor int) int { return (n - floorMod(n, divisor)) / divisor }

func floorMod(n, divisor int) int { return (n%divisor + divisor) % divisor }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func lowestBit(n int) int { return n & -n }

func log2(n int) int64 { return int64(bits.TrailingZeros(uint(n))) }
