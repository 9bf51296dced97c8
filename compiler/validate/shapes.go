package validate

import "github.com/dxplay/dxplay/compiler/ir"

// This file has the tests that rules make of a metadata node's shape. Each takes nil.

func isInt(md *ir.Metadata) bool {
	_, ok := md.AsInt()
	return ok
}

// unsigned gives the low 32 bits of an integer, which are all that DXC reads. It gives 0 for anything else.
func unsigned(md *ir.Metadata) uint64 {
	if !isInt(md) {
		return 0
	}
	return uint64(uint32(md.Value.Bits))
}

func isIntOf(md *ir.Metadata, value uint64) bool { return isInt(md) && md.Value.Bits == value }

func isString(md *ir.Metadata) bool { return md != nil && md.Kind == ir.MetadataString }

func isTuple(md *ir.Metadata) bool { return md != nil && md.Kind == ir.MetadataTuple }

// all reports whether md is a tuple whose operands, from first up to end, pass a test.
func all(md *ir.Metadata, first, end int, passes func(*ir.Metadata) bool) bool {
	for i := first; i < end; i++ {
		if !passes(md.At(i)) {
			return false
		}
	}
	return isTuple(md)
}

// allTagged reports whether md is a tuple of integer tags, each with a value, that pass a test.
func allTagged(md *ir.Metadata, passes func(tag uint64, value *ir.Metadata) bool) bool {
	for i := 0; i < md.Len(); i += 2 {
		if !isInt(md.At(i)) || !passes(unsigned(md.At(i)), md.At(i+1)) {
			return false
		}
	}
	return isTuple(md)
}
