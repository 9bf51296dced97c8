package dxil

import (
	"strconv"
	"strings"
	"sync/atomic"
)

// Opcode is a DXIL operation: the first argument of a call to a dx.op function.
type Opcode uint32

// firstPreview starts the opcodes of operations that no released shader model has.
const firstPreview Opcode = 1 << 31

// Trait is a set of facts about an operation.
type Trait uint16

// The traits. The first five are the attribute of the operation's declaration, besides nounwind.
const (
	ReadNone Trait = 1 << iota
	ReadOnly
	NoDuplicate
	NoReturn
	ArgMemOnly
	Wave       // depends on the other lanes of the wave
	Derivative // takes differences across the quad, itself or to choose a mip level
	Feedback   // writes sampler feedback
	Barrier
	// Translatable marks what a library may use at any model, since linking can rewrite it for an older one.
	Translatable
)

// overloadSet lists the types that an operation's T may be.
type overloadSet uint16

const (
	f16 overloadSet = 1 << iota
	f32
	f64
	i1
	i8
	i16
	i32
	i64
	pointer     // to a struct of the user's
	object      // a resource's struct
	vectors     // also vectors of the scalars, from model 6.9
	onlyVectors // only vectors of the scalars

	shortFloats = f16 | f32
	floats      = shortFloats | f64
	shortInts   = i16 | i32
	ints        = shortInts | i64
)

// An opRow is one row of the table in optable.go.
type opRow struct {
	name string
	// prototype reads "result class(type name name, type name)", without the opcode
	// argument. See Operand for its types.
	prototype string
	overloads overloadSet
	traits    Trait
	minor     uint8 // the first shader model is 6.minor
	stages    StageSet
	doc       string
}

const opCount = len(releasedOps) + len(previewOps)

// index numbers the rows of both tables densely. It is opCount for an opcode in neither.
func (op Opcode) index() int {
	if op < Opcode(len(releasedOps)) {
		return int(op)
	}
	return len(releasedOps) + int(min(op-firstPreview, Opcode(len(previewOps))))
}

var unknownOp opRow

func (op Opcode) row() *opRow {
	switch i := op.index(); {
	case i < len(releasedOps):
		return &releasedOps[i]
	case i < opCount:
		return &previewOps[i-len(releasedOps)]
	}
	return &unknownOp
}

// Known reports whether op is in the table. For any other, the methods below give zero values.
func (op Opcode) Known() bool { return op.row().name != "" }

// String gives the operation's name, such as "ThreadId".
func (op Opcode) String() string {
	if !op.Known() {
		return "opcode " + strconv.FormatUint(uint64(op), 10)
	}
	return op.row().name
}

// Doc explains the operation in one line.
func (op Opcode) Doc() string { return op.row().doc }

// Is reports whether the operation has any of the traits.
func (op Opcode) Is(traits Trait) bool { return op.row().traits&traits != 0 }

// MinModel gives the first shader model that has the operation.
func (op Opcode) MinModel() Version { return Version{6, int(op.row().minor)} }

// Stages gives the stages that may use the operation.
func (op Opcode) Stages() StageSet { return op.row().stages }

// Overloaded reports whether the operation has a type parameter.
func (op Opcode) Overloaded() bool { return op.row().overloads != 0 }

// Class gives the part of the function's name after "dx.op.". Operations of one class share functions.
func (op Opcode) Class() string { return op.prototype().class }

// Operands describes the arguments after the opcode. The caller must not change the result.
func (op Opcode) Operands() []Operand { return op.prototype().operands }

// Arg gives the place among a call's arguments, counting the opcode as 0, of the operand of that name, or -1.
func (op Opcode) Arg(name string) int {
	for i, operand := range op.Operands() {
		if operand.Name == name {
			return i + 1
		}
	}
	return -1
}

// Operand is an argument of an operation.
type Operand struct {
	Name string
	// Type is an IR type ("i32", "float"), a struct's name after "dx.types." ("Handle"), or "T" for
	// the overload. Results may also be "ResRet", "CBufRet" or "four" (structs of T), "T.i1" or
	// "T.i32" (shaped like T), "T.element" (of the vector T) or "T.nine" (a vector of T).
	Type string
}

// A prototype is the parsed form of opRow.prototype.
type prototype struct {
	result, class string
	operands      []Operand
}

// parsedPrototypes is filled on demand, since a shader needs few of them.
var parsedPrototypes [opCount + 1]atomic.Pointer[prototype]

func (op Opcode) prototype() *prototype {
	cached := &parsedPrototypes[op.index()]
	p := cached.Load()
	if p == nil {
		p = parsePrototype(op.row().prototype)
		cached.Store(p)
	}
	return p
}

func parsePrototype(text string) *prototype {
	p := new(prototype)
	head, groups, _ := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	p.result, p.class, _ = strings.Cut(head, " ")
	for group := range strings.SplitSeq(groups, ", ") {
		typ, names, _ := strings.Cut(group, " ")
		for name := range strings.FieldsSeq(names) {
			p.operands = append(p.operands, Operand{name, typ})
		}
	}
	return p
}
