package ir

// Op says what a Value is. The comments give each instruction's operands.
type Op uint8

// The kinds of value.
const (
	OpInvalid Op = iota

	// Constants without operands. They keep no list of their uses.

	OpInt    // Bits holds the low 64 bits, zero-extended
	OpFloat  // Bits holds the pattern in the type's own format
	OpZero   // null, zeroinitializer or none; never an integer or a float
	OpUndef  // undef
	OpPoison // poison
	OpBytes  // an array of i8; see Value.Bytes

	OpAggregate // a constant vector, array or struct: its elements
	OpGlobal    // its initializer, if it has one
	OpAlias     // its target
	OpFunction
	OpParam
	OpLabel       // a block, as an operand; Value.Block is the block
	OpMetadata    // metadata, as an operand; see Value.Metadata
	OpPlaceholder // a forward reference, which a reader must replace

	OpRet         // [value]
	OpBr          // label, or: condition, true label, false label
	OpSwitch      // value, default label, then pairs of constant and label
	OpUnreachable // nothing

	OpAdd
	OpSub
	OpMul
	OpUDiv
	OpSDiv
	OpURem
	OpSRem
	OpShl
	OpLShr
	OpAShr
	OpAnd
	OpOr
	OpXor
	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem

	OpTrunc
	OpZExt
	OpSExt
	OpFPToUI
	OpFPToSI
	OpUIToFP
	OpSIToFP
	OpFPTrunc
	OpFPExt
	OpPtrToInt
	OpIntToPtr
	OpBitCast
	OpAddrSpaceCast
	OpPtrToAddr

	OpFNeg           // value
	OpFreeze         // value
	OpICmp           // left, right; see Value.Predicate
	OpFCmp           // left, right; see Value.Predicate
	OpSelect         // condition, if true, if false
	OpPhi            // pairs of value and label
	OpCall           // arguments, bundle operands, callee; Elem is the signature
	OpAlloca         // element count; Elem is the allocated type
	OpLoad           // pointer
	OpStore          // value, pointer
	OpGEP            // pointer, indices; Elem is the source element type
	OpAtomicRMW      // pointer, value; see Value.AtomicOp
	OpCmpXchg        // pointer, expected, replacement
	OpFence          // nothing
	OpExtractElement // vector, index
	OpInsertElement  // vector, element, index
	OpShuffleVector  // vector, vector, constant mask
	OpExtractValue   // aggregate, then i32 constant indices
	OpInsertValue    // aggregate, element, then i32 constant indices
	OpDebugRecord    // metadata operands as written, the location last; see Value.RecordKind

	// NumOps sizes tables indexed by Op.
	NumOps
)

var opNames = [NumOps]string{
	OpInvalid: "invalid", OpInt: "integer constant", OpFloat: "float constant", OpZero: "zeroinitializer",
	OpUndef: "undef", OpPoison: "poison", OpBytes: "string constant", OpAggregate: "aggregate constant",
	OpGlobal: "global", OpAlias: "alias", OpFunction: "function", OpParam: "parameter", OpLabel: "label",
	OpMetadata: "metadata", OpPlaceholder: "forward reference",
	OpRet: "ret", OpBr: "br", OpSwitch: "switch", OpUnreachable: "unreachable",
	OpAdd: "add", OpSub: "sub", OpMul: "mul", OpUDiv: "udiv", OpSDiv: "sdiv", OpURem: "urem", OpSRem: "srem",
	OpShl: "shl", OpLShr: "lshr", OpAShr: "ashr", OpAnd: "and", OpOr: "or", OpXor: "xor",
	OpFAdd: "fadd", OpFSub: "fsub", OpFMul: "fmul", OpFDiv: "fdiv", OpFRem: "frem",
	OpTrunc: "trunc", OpZExt: "zext", OpSExt: "sext", OpFPToUI: "fptoui", OpFPToSI: "fptosi",
	OpUIToFP: "uitofp", OpSIToFP: "sitofp", OpFPTrunc: "fptrunc", OpFPExt: "fpext",
	OpPtrToInt: "ptrtoint", OpIntToPtr: "inttoptr", OpBitCast: "bitcast",
	OpAddrSpaceCast: "addrspacecast", OpPtrToAddr: "ptrtoaddr",
	OpFNeg: "fneg", OpFreeze: "freeze", OpICmp: "icmp", OpFCmp: "fcmp", OpSelect: "select", OpPhi: "phi",
	OpCall: "call", OpAlloca: "alloca", OpLoad: "load", OpStore: "store", OpGEP: "getelementptr",
	OpAtomicRMW: "atomicrmw", OpCmpXchg: "cmpxchg", OpFence: "fence",
	OpExtractElement: "extractelement", OpInsertElement: "insertelement", OpShuffleVector: "shufflevector",
	OpExtractValue: "extractvalue", OpInsertValue: "insertvalue", OpDebugRecord: "debug record",
}

// String returns an instruction's keyword, or a description of any other value.
func (op Op) String() string { return opNames[op] }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return op >= OpRet && op <= OpUnreachable }

// IsBinary reports whether op is two-operand arithmetic or logic.
func (op Op) IsBinary() bool { return op >= OpAdd && op <= OpFRem }

// IsCast reports whether op converts one operand to another type.
func (op Op) IsCast() bool { return op >= OpTrunc && op <= OpPtrToAddr }

// Flags are the optional keywords of an instruction.
type Flags uint32

// The flags.
const (
	Reassoc Flags = 1 << iota
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowReciprocal
	Contract
	ApproxFunc
	NoUnsignedWrap
	NoSignedWrap // nusw, on a getelementptr
	Exact
	Disjoint
	NonNegative
	SameSign
	InBounds
	Volatile
	Weak
	Tail
	MustTail
	NoTail

	// Fast is every fast-math flag.
	Fast = Reassoc | NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal | Contract | ApproxFunc
)

// Predicate is the condition of a comparison, numbered as in bitcode.
type Predicate uint8

// The predicates of fcmp.
const (
	FalseF Predicate = iota
	OEQ
	OGT
	OGE
	OLT
	OLE
	ONE
	ORD
	UNO
	UEQ
	UGTF
	UGEF
	ULTF
	ULEF
	UNE
	TrueF
)

// The predicates of icmp.
const (
	EQ Predicate = iota + 32
	NE
	UGT
	UGE
	ULT
	ULE
	SGT
	SGE
	SLT
	SLE
)

var predicateNames = [SLE + 1]string{
	"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
	EQ: "eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle",
}

// Unsigned returns the unsigned form of a signed comparison, and any other predicate as it is.
func (p Predicate) Unsigned() Predicate {
	if p >= SGT {
		return p - SGT + UGT
	}
	return p
}

func (p Predicate) String() string { return nameAt(predicateNames[:], int(p)) }

// AtomicOp is the operation of an atomicrmw, numbered as in bitcode.
type AtomicOp uint8

// The atomic operations.
const (
	AtomicXchg AtomicOp = iota
	AtomicAdd
	AtomicSub
	AtomicAnd
	AtomicNand
	AtomicOr
	AtomicXor
	AtomicMax
	AtomicMin
	AtomicUMax
	AtomicUMin
	AtomicFAdd
	AtomicFSub
	AtomicFMax
	AtomicFMin
	AtomicUIncWrap
	AtomicUDecWrap
	AtomicUSubCond
	AtomicUSubSat
	AtomicFMaximum
	AtomicFMinimum
)

var atomicOpNames = [...]string{
	"xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin",
	"uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum",
}

func (op AtomicOp) String() string { return nameAt(atomicOpNames[:], int(op)) }

// Ordering is the memory ordering of an atomic access, numbered as in bitcode.
type Ordering uint8

// The orderings.
const (
	NotAtomic Ordering = iota
	Unordered
	Monotonic
	Acquire
	Release
	AcquireRelease
	SeqCst
)

var orderingNames = [...]string{"", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"}

func (o Ordering) String() string { return nameAt(orderingNames[:], int(o)) }

// RecordKind tells debug records apart.
type RecordKind uint8

// The debug records.
const (
	RecordValue RecordKind = iota
	RecordDeclare
	RecordAssign
	RecordLabel
	RecordDeclareValue
)

var recordNames = [...]string{"dbg_value", "dbg_declare", "dbg_assign", "dbg_label", "dbg_declare_value"}

func (k RecordKind) String() string { return nameAt(recordNames[:], int(k)) }

// nameAt returns "" for a number that has no name, which lets readers test one.
func nameAt(names []string, i int) string {
	if i < len(names) {
		return names[i]
	}
	return ""
}
