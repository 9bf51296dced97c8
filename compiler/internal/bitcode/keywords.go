package bitcode

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// The keywords of a global, each at its code.
var (
	visibilities     = [...]string{"", "hidden", "protected"}
	dllStorages      = [...]string{"", "dllimport", "dllexport"}
	unnamedAddrs     = [...]string{"", "unnamed_addr", "local_unnamed_addr"}
	comdatSelections = [...]string{1: "any", "exactmatch", "largest", "nodeduplicate", "samesize"}
	threadLocalModes = [...]string{"", "thread_local", "thread_local(localdynamic)", "thread_local(initialexec)", "thread_local(localexec)"}
)

func keywordCode(keywords []string, keyword string) uint64 {
	return uint64(max(slices.Index(keywords, keyword), 0))
}

var linkageCodes = [...]uint8{
	ir.External: 0, ir.Appending: 2, ir.Internal: 3, ir.ExternWeak: 7, ir.Common: 8, ir.Private: 9,
	ir.AvailableExternally: 12, ir.WeakAny: 16, ir.WeakODR: 17, ir.LinkOnce: 18, ir.LinkOnceODR: 19,
}

// binaryCodes gives a float operation the code of its signed integer twin.
var binaryCodes = [ir.OpFRem + 1]uint8{
	ir.OpAdd: 0, ir.OpSub: 1, ir.OpMul: 2, ir.OpUDiv: 3, ir.OpSDiv: 4, ir.OpURem: 5, ir.OpSRem: 6,
	ir.OpShl: 7, ir.OpLShr: 8, ir.OpAShr: 9, ir.OpAnd: 10, ir.OpOr: 11, ir.OpXor: 12,
	ir.OpFAdd: 0, ir.OpFSub: 1, ir.OpFMul: 2, ir.OpFDiv: 4, ir.OpFRem: 6,
}

// castCode relies on package ir listing the casts in bitcode's order.
func castCode(op ir.Op) uint64 { return uint64(op - ir.OpTrunc) }

// The meaning of each bit of a flags operand, from bit 0.
var (
	wrapFlags     = []ir.Flags{ir.NoUnsignedWrap, ir.NoSignedWrap}
	exactFlags    = []ir.Flags{ir.Exact}
	disjointFlags = []ir.Flags{ir.Disjoint}
	signFlags     = []ir.Flags{ir.NonNegative}
	compareFlags  = []ir.Flags{ir.SameSign}
	gepFlags      = []ir.Flags{ir.InBounds, ir.NoSignedWrap, ir.NoUnsignedWrap}
	mathFlags     = []ir.Flags{ir.Fast, ir.NoNaNs, ir.NoInfs, ir.NoSignedZeros, ir.AllowReciprocal, ir.Contract, ir.ApproxFunc, ir.Reassoc}
)

func flagsOf(op ir.Op) []ir.Flags {
	switch op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl, ir.OpTrunc:
		return wrapFlags
	case ir.OpUDiv, ir.OpSDiv, ir.OpLShr, ir.OpAShr:
		return exactFlags
	case ir.OpOr:
		return disjointFlags
	case ir.OpZExt, ir.OpUIToFP:
		return signFlags
	case ir.OpICmp:
		return compareFlags
	case ir.OpGEP:
		return gepFlags
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFRem, ir.OpFNeg, ir.OpFCmp,
		ir.OpFPTrunc, ir.OpFPExt, ir.OpSelect, ir.OpPhi, ir.OpCall:
		return mathFlags
	}
	return nil
}

// encodeFlags gives those flags of a binary operation or comparison that LLVM 3.7 has, which are the first five. Its
// "fast" bit permits every transformation, so it is set only for a value that has all of today's fast-math flags.
func encodeFlags(v *ir.Value) (code uint64) {
	const known = 5
	flags := v.Flags &^ (ir.Disjoint | ir.SameSign)
	switch flags {
	case 0:
		return 0
	case ir.Fast:
		return 1<<known - 1
	}
	for i, flag := range flagsOf(v.Op) {
		if flags&flag == flag {
			code |= 1 << i
		}
	}
	return code & (1<<known - 1)
}

func decodeFlags(op ir.Op, code uint64) (flags ir.Flags) {
	for i, flag := range flagsOf(op) {
		if code>>i&1 != 0 {
			flags |= flag
		}
	}
	if flags&ir.InBounds != 0 {
		flags &^= ir.NoSignedWrap // inbounds implies nusw, which the text leaves out
	}
	return flags
}
