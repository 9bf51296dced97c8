package progen

import (
	"fmt"
	"math/big"
	"strings"
)

// A number is an integer or float type, or with lanes a vector of them.
type number struct {
	bits, lanes int
	float       bool
}

var (
	i1  = number{bits: 1}
	i8  = number{bits: 8}
	i32 = number{bits: 32}
)

func (t number) String() string {
	switch {
	case t.lanes > 0:
		return fmt.Sprintf("<%d x %s>", t.lanes, t.scalar())
	case !t.float:
		return fmt.Sprint("i", t.bits)
	case t.bits == 32:
		return "float"
	}
	return "double"
}

func (t number) scalar() number { return number{bits: t.bits, float: t.float} }

func (t number) withBits(bits int) number { return number{bits: bits, lanes: t.lanes} }

func (t number) totalBits() int { return t.bits * max(t.lanes, 1) }

// splat writes the constant of type t that has n in every lane.
func (t number) splat(n int) value {
	if t.lanes > 0 {
		return value{t, fmt.Sprintf("splat (%s %d)", t.scalar(), n)}
	}
	return value{t, fmt.Sprint(n)}
}

// A value is an operand: a name or a constant.
type value struct {
	t    number
	name string
}

func (v value) String() string { return v.t.String() + " " + v.name }

// A shape is the type of a variable. It is built only from types that DXIL and
// the host lay out alike, so that byte offsets mean the same on both.
type shape struct {
	number  number // of a leaf
	members []*shape
	isArray bool

	size, align int
	padded      bool
}

func leaf(t number) *shape {
	return &shape{number: t, size: t.totalBits() / 8, align: t.totalBits() / 8}
}

func aggregate(isArray bool, members ...*shape) *shape {
	s := &shape{members: members, isArray: isArray}
	used := 0
	for _, m := range members {
		s.size = alignUp(s.size, m.align) + m.size
		s.align, s.padded, used = max(s.align, m.align), s.padded || m.padded, used+m.size
	}
	s.size = alignUp(s.size, s.align)
	s.padded = s.padded || used < s.size
	return s
}

func array(n int, element *shape) *shape {
	members := make([]*shape, n)
	for i := range members {
		members[i] = element
	}
	return aggregate(true, members...)
}

func alignUp(n, align int) int { return (n + align - 1) / align * align }

func (s *shape) String() string {
	switch {
	case s.members == nil:
		return s.number.String()
	case s.isArray:
		return fmt.Sprintf("[%d x %s]", len(s.members), s.members[0])
	}
	return "{ " + joined(s.members) + " }"
}

func joined[T fmt.Stringer](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, ", ")
}

func recordType() *shape {
	return aggregate(false, leaf(number{bits: 32, lanes: 4}), leaf(number{bits: 64}),
		leaf(number{bits: 32, float: true}), array(5, leaf(i32)))
}

func (g *generator) integerType() number {
	t := number{bits: pick(g, g.widths...)}
	if g.vectors && g.chance(3) {
		t.lanes = pick(g, 1, 2, 2, 3, 4, 4, 5, 8)
	}
	return t
}

func (g *generator) shape(depth int) *shape {
	switch {
	case depth == 0 || g.chance(5):
		t := number{bits: pick(g, 8, 16, 32, 32, 32, 64)}
		t.float = t.bits >= 32 && g.chance(4)
		if g.vectors && g.chance(3) {
			t.lanes = min(pick(g, 2, 4), 128/t.bits)
		}
		return leaf(t)
	case g.chance(3):
		members := make([]*shape, 1+g.upTo(3))
		for i := range members {
			members[i] = g.shape(depth - 1)
		}
		return aggregate(false, members...)
	}
	element := g.shape(depth - 1)
	if element.size <= 16 && g.chance(12) {
		return array(70, element) // too long to copy without a loop
	}
	return array(1+g.upTo(4), element)
}

// interestingBits favours the values where arithmetic has its edges.
func (g *generator) interestingBits(bits int) *big.Int {
	n := new(big.Int)
	switch g.upTo(5) {
	case 0:
		n.SetInt64(int64(g.upTo(8) - 3))
	case 1:
		n.SetBit(n, pick(g, bits-1, g.upTo(bits-1)), 1).Sub(n, big.NewInt(int64(g.upTo(1))))
	case 2:
		n.SetInt64(int64(g.upTo(200)))
	default:
		for range bits/64 + 1 {
			n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(g.random.Uint64()))
		}
	}
	return n.Mod(n, new(big.Int).Lsh(big.NewInt(1), uint(bits)))
}

func (g *generator) constant(t number) value {
	switch {
	case t.lanes > 0:
		lanes := make([]value, t.lanes)
		for i := range lanes {
			lanes[i] = g.constant(t.scalar())
		}
		return value{t, "<" + joined(lanes) + ">"}
	case t.float:
		return value{t, fmt.Sprintf("%.2f", float64(g.upTo(400)-200)/4)}
	}
	return value{t, g.interestingBits(t.bits).String()}
}

func (g *generator) initializer(s *shape) string {
	if s.members == nil {
		return g.constant(s.number).name
	}
	texts := make([]string, len(s.members))
	for i, m := range s.members {
		texts[i] = m.String() + " " + g.initializer(m)
	}
	if s.isArray {
		return "[" + strings.Join(texts, ", ") + "]"
	}
	return "{ " + strings.Join(texts, ", ") + " }"
}
