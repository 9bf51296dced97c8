package bitcode

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file reads attributes. A group holds those of one parameter, result or function, and a list names the groups
// of one function or call.

type attrGroup struct {
	target uint64
	set    ir.AttrSet
}

func (r *reader) attributeGroups() {
	r.groups = map[uint64]attrGroup{}
	for code := range r.records(nil) {
		if code != attributeGroup {
			continue
		}
		id, group := r.next(), attrGroup{target: r.next()}
		for len(r.ops) > 0 {
			group.set = append(group.set, r.attribute())
		}
		r.groups[id] = group
	}
}

func (r *reader) attributeLists() {
	for code := range r.records(nil) {
		if code != attributeList {
			r.unsupportedRecord(blockAttributeLists)
		}
		attrs := &ir.Attrs{}
		for _, id := range r.ops {
			group, ok := r.groups[id]
			r.charge(len(group.set))
			switch {
			case !ok:
				r.fail("there is no attribute group number %d", id)
			case group.target == ofFunction:
				attrs.Function = group.set
			case group.target == ofResult:
				attrs.Result = group.set
			default:
				count := r.within(group.target, 1, ofFunction, "the number of a parameter with attributes")
				r.charge(count)
				attrs.Params = append(attrs.Params, make([]ir.AttrSet, max(count-len(attrs.Params), 0))...)
				attrs.Params[count-1] = group.set
			}
		}
		r.attrs = append(r.attrs, attrs)
	}
}

func (r *reader) attribute() ir.Attr {
	form := r.next()
	switch form {
	case attrKey:
		return ir.Attr{Key: r.terminatedText(), Quoted: true}
	case attrKeyValue:
		return ir.Attr{Key: r.terminatedText(), Value: r.terminatedText(), Quoted: true}
	}
	a := ir.Attr{Key: pick(r, attributeNames[:], r.next(), "attribute")}
	switch {
	case a.Key == "":
		r.fail("there is no attribute number 0")
	case form == attrPlain, form == attrNoType:
	case form == attrInt:
		a.Value = attributeArgument(a.Key, r.next())
	case form == attrType:
		a.Type = r.nextType()
	case form == attrRange:
		width := r.rangeWidth()
		a.Value = fmt.Sprintf("i%d %s", width, r.valueRange(width))
	case form == attrRangeList:
		var ranges []string
		for count, width := r.next(), r.rangeWidth(); count > 0; count-- {
			ranges = append(ranges, "("+r.valueRange(width)+")")
		}
		a.Value = strings.Join(ranges, ", ")
	default:
		r.fail("there is no form of attribute number %d", form)
	}
	return a
}

func (r *reader) terminatedText() string {
	end := slices.Index(r.ops, 0)
	r.failIf(end < 0, "an attribute's text has no end")
	text := textOf(r.ops[:end])
	r.ops = r.ops[end+1:]
	return text
}

func (r *reader) rangeWidth() int { return r.within(r.next(), 1, 1<<12, "the width of a range") }

func (r *reader) valueRange(width int) string {
	words := uint64(1<<32 | 1) // of the two bounds
	if width > 64 {
		words = r.next()
	}
	return fmt.Sprintf("%v, %v", signed(r.wideInteger(words&(1<<32-1)), width), signed(r.wideInteger(words>>32), width))
}

// signed reads the low bits of n as two's complement.
func signed(n *big.Int, width int) *big.Int {
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(width))
	n.Mod(n, modulus)
	if n.Bit(width-1) == 1 {
		n.Sub(n, modulus)
	}
	return n
}

// attributeArgument spells the number that an attribute is packed into.
func attributeArgument(key string, n uint64) string {
	high, low := n>>32, n&(1<<32-1)
	switch key {
	case "memory":
		return memoryEffects(n)
	case "captures":
		return captures(n>>4&15, n&15)
	case "nofpclass":
		return strings.Join(maskNames(n, floatClasses[:]), " ")
	case "allockind":
		return `"` + strings.Join(maskNames(n, allocationKinds[:]), ",") + `"`
	case "uwtable":
		if n == 1 {
			return "sync"
		}
		return ""
	case "allocsize", "vscale_range":
		if low != 1<<32-1 {
			return fmt.Sprintf("%d,%d", high, low)
		}
		n = high
	}
	return strconv.FormatUint(n, 10)
}

// memoryEffects spells the argument of memory(...). n has two bits of access for each kind of memory. The text gives
// the access to "other" memory, and then the kinds that differ from it.
func memoryEffects(n uint64) string {
	places, other := []string{"argmem", "inaccessiblemem", ""}, 2
	if version := n >> 56; version > 0 {
		places, other = []string{"argmem", "inaccessiblemem", "errnomem", "", "target_mem0", "target_mem1"}, 3
	}
	access := func(place int) string { return [...]string{"none", "read", "write", "readwrite"}[n>>(2*place)&3] }
	var parts []string
	for i, place := range places {
		if access(i) != access(other) {
			parts = append(parts, place+": "+access(i))
		}
	}
	if access(other) != "none" || len(parts) == 0 {
		parts = slices.Insert(parts, 0, access(other))
	}
	return strings.Join(parts, ", ")
}

func captures(elsewhere, byReturn uint64) string {
	spell := func(n uint64) string {
		if n == 0 {
			return "none"
		}
		return strings.Join(maskNames(n, captureKinds[:]), ", ")
	}
	switch elsewhere {
	case byReturn:
		return spell(elsewhere)
	case 0:
		return "ret: " + spell(byReturn)
	}
	return spell(elsewhere) + ", ret: " + spell(byReturn)
}

// A namedMask names some bits. In a list, a mask must come before the smaller ones that it includes.
type namedMask struct {
	mask uint64
	name string
}

var (
	captureKinds    = [...]namedMask{{3, "address"}, {1, "address_is_null"}, {12, "provenance"}, {4, "read_provenance"}}
	allocationKinds = [...]namedMask{{1, "alloc"}, {2, "realloc"}, {4, "free"}, {8, "uninitialized"}, {16, "zeroed"}, {32, "aligned"}}
	floatClasses    = [...]namedMask{
		{0x3ff, "all"}, {0x003, "nan"}, {0x001, "snan"}, {0x002, "qnan"}, {0x204, "inf"}, {0x004, "ninf"}, {0x200, "pinf"},
		{0x060, "zero"}, {0x020, "nzero"}, {0x040, "pzero"}, {0x090, "sub"}, {0x010, "nsub"}, {0x080, "psub"},
		{0x108, "norm"}, {0x008, "nnorm"}, {0x100, "pnorm"},
	}
)

func maskNames(n uint64, masks []namedMask) (names []string) {
	for _, m := range masks {
		if n&m.mask == m.mask {
			names = append(names, m.name)
			n = n &^ m.mask
		}
	}
	return names
}
