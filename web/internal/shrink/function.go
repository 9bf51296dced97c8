package shrink

import "slices"

// The opcodes that the rewrites name, and those that bound a range with the same immediates.
const (
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI64Add       = 0x7c
	opLastNumeric  = 0xc4
	opPrefix       = 0xfc

	noResult = 0x40 // a block's type
)

// withoutImmediates lists unreachable, nop, else, end, return, drop and select.
var withoutImmediates = []byte{0x00, 0x01, 0x05, opEnd, opReturn, 0x1a, 0x1b}

type function struct {
	declarations int    // of locals
	locals       []byte // those declarations
	code         []instruction
}

type instruction struct {
	op      byte
	value   int64    // a constant, an index, or a block's type
	block   *block   // the one that it opens, ends or branches to
	targets []*block // of a br_table, with the default last
	encoded []byte   // all of it, unless it has a block or targets
}

// A block is a block, a loop, an if, or the function's body.
type block struct {
	isLoop bool // a branch to it goes to its start
	end    int  // its index in the code as decoded
	depth  int  // how many blocks are around it
}

func plain(op byte) instruction { return instruction{op: op, encoded: []byte{op}} }

// enclose returns the two ends of a new block or if.
func enclose(op byte) (start, end instruction) {
	b := &block{}
	return instruction{op: op, value: noResult, block: b}, instruction{op: opEnd, block: b}
}

func local(op byte, index int) instruction {
	return instruction{op: op, value: int64(index), encoded: appendUnsigned([]byte{op}, index)}
}

func constant(op byte, value int64) instruction {
	return instruction{op: op, value: value, encoded: appendSigned([]byte{op}, value)}
}

func (i instruction) is(op byte, value int64) bool { return i.op == op && i.value == value }

// decode reports false if the function has an instruction that Go is not known to use.
func decode(body []byte) (function, bool) {
	r := reader(body)
	f := function{declarations: r.unsigned()}
	locals := r
	for range f.declarations {
		r.unsigned() // how many
		r.byte()     // of which type
	}
	f.locals = locals[:len(locals)-len(r)]
	open := []*block{{}}
	label := func(n int) *block { return open[len(open)-1-n] }
	for len(r) > 0 {
		start := r
		i := instruction{op: r.byte()}
		switch i.op {
		case opBlock, opLoop, opIf:
			i.value = int64(r.byte())
			i.block = &block{isLoop: i.op == opLoop, depth: len(open)}
			open = append(open, i.block)
		case opEnd:
			i.block = label(0)
			i.block.end = len(f.code)
			open = open[:len(open)-1]
		case opBr, opBrIf:
			i.block = label(r.unsigned())
		case opBrTable:
			for range r.unsigned() + 1 {
				i.targets = append(i.targets, label(r.unsigned()))
			}
		default:
			if !i.readImmediates(&r) {
				return function{}, false
			}
		}
		i.encoded = start[:len(start)-len(r)]
		f.code = append(f.code, i)
	}
	return f, true
}

func (i *instruction) readImmediates(r *reader) bool {
	switch op := i.op; {
	case op == opCall, op >= opLocalGet && op <= opGlobalSet, op == opMemorySize, op == opMemoryGrow:
		i.value = int64(r.unsigned())
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		r.unsigned()
		r.unsigned()
	case op == opI32Const, op == opI64Const:
		i.value = r.signed()
	case op == opF32Const:
		r.bytes(4)
	case op == opF64Const:
		r.bytes(8)
	case op == opPrefix:
		const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
		switch second := r.unsigned(); second {
		case memoryCopy:
			r.bytes(2)
		case memoryFill:
			r.bytes(1)
		default:
			return second <= lastTruncation
		}
	default:
		return op > opF64Const && op <= opLastNumeric || slices.Contains(withoutImmediates, op)
	}
	return true
}

func (f function) encode() []byte {
	out := append(appendUnsigned(nil, f.declarations), f.locals...)
	depth := 0
	for _, i := range f.code {
		switch i.op {
		case opBlock, opLoop, opIf:
			depth++
			i.block.depth = depth
			out = append(out, i.op, byte(i.value))
		case opEnd:
			depth--
			out = append(out, i.op)
		case opBr, opBrIf:
			out = appendUnsigned(append(out, i.op), depth-i.block.depth)
		case opBrTable:
			out = appendUnsigned(append(out, i.op), len(i.targets)-1)
			for _, target := range i.targets {
				out = appendUnsigned(out, depth-target.depth)
			}
		default:
			out = append(out, i.encoded...)
		}
	}
	return out
}
