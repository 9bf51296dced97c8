package memory

import "github.com/dxplay/dxplay/compiler/ir"

// MaxFields bounds the work of cutting up a range of bytes: the members visited, plus the words listed.
const MaxFields = 1 << 12

// FieldsIn cuts length bytes of a value of type t, from start on, into the fields by which to copy them.
// Their offsets count from start. Scalars and vectors stay whole. Arrays of bytes, scalars that the range
// cuts through and, if it is wanted, padding go as integers of up to 32 bits.
//
// Past MaxFields it gives false, with only the first of them.
func FieldsIn(t *ir.Type, start, length int, withPadding bool) ([]Field, bool) {
	c := cutter{m: t.Module(), length: min(length, t.Size()-start), withPadding: withPadding}
	c.add(Field{-start, t})
	c.skipTo(c.length)
	return c.fields, c.work <= MaxFields
}

// A cutter lists the fields in the bytes from 0 to length, in order.
type cutter struct {
	m           *ir.Module
	length      int
	withPadding bool

	fields []Field
	done   int // the bytes before this are listed or skipped
	work   int
}

// add lists what f has inside the range.
func (c *cutter) add(f Field) {
	c.work++
	t := f.Type
	from, to := max(f.Offset, 0), min(f.End(), c.length)
	switch {
	case from >= to || IsPadding(t):
	// A load of an i1 would lose the other bits of its byte.
	case !t.IsAggregate() && to-from == t.StoreSize() && t.Scalar().Bits%8 == 0:
		c.skipTo(from)
		c.fields = append(c.fields, f)
		c.done = to
	case t.HasAddressableMembers() && !IsBytes(t):
		for i := t.MemberAt(from - f.Offset); i < t.NumMembers() && f.Member(i).Offset < to && c.work <= MaxFields; i++ {
			c.add(f.Member(i))
		}
	default:
		c.skipTo(from)
		c.addWords(to)
	}
}

// skipTo passes over the padding before an offset.
func (c *cutter) skipTo(offset int) {
	if c.withPadding {
		c.addWords(offset)
	}
	c.done = offset
}

// addWords lists the bytes before an offset as the widest aligned integers that fit.
func (c *cutter) addWords(to int) {
	for ; c.done < to && c.work <= MaxFields; c.work++ {
		size := LowestBit(c.done | 4)
		for c.done+size > to {
			size /= 2
		}
		c.fields = append(c.fields, Field{c.done, c.m.IntType(8 * size)})
		c.done += size
	}
}
