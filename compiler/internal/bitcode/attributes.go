package bitcode

// attributeNames holds each attribute at its code.
var attributeNames = [...]string{
	1: "align", "alwaysinline", "byval", "inlinehint", "inreg", "minsize", "naked", "nest", "noalias",
	10: "nobuiltin", "nocapture", "noduplicate", "noimplicitfloat", "noinline", "nonlazybind", "noredzone", "noreturn", "nounwind", "optsize",
	20: "readnone", "readonly", "returned", "returns_twice", "signext", "alignstack", "ssp", "sspreq", "sspstrong", "sret",
	30: "sanitize_address", "sanitize_thread", "sanitize_memory", "uwtable", "zeroext", "builtin", "cold", "optnone", "inalloca", "nonnull",
	40: "jumptable", "dereferenceable", "dereferenceable_or_null", "convergent", "safestack", "argmemonly",
	46: "swiftself", "swifterror", "norecurse", "inaccessiblememonly",
	50: "inaccessiblemem_or_argmemonly", "allocsize", "writeonly", "speculatable", "strictfp", "sanitize_hwaddress", "nocf_check",
	57: "optforfuzzing", "shadowcallstack", "speculative_load_hardening",
	60: "immarg", "willreturn", "nofree", "nosync", "sanitize_memtag", "preallocated", "nomerge", "null_pointer_is_valid", "noundef", "byref",
	70: "mustprogress", "nocallback", "hot", "noprofile", "vscale_range", "swiftasync", "nosanitize_coverage", "elementtype",
	78: "disable_sanitizer_instrumentation", "nosanitize_bounds",
	80: "allocalign", "allocptr", "allockind", "presplitcoroutine", "fn_ret_thunk_extern", "skipprofile", "memory", "nofpclass", "optdebug", "writable",
	90: "coro_only_destroy_when_complete", "dead_on_unwind", "range", "sanitize_numerical_stability", "initializes", "hybrid_patchable",
	96: "sanitize_realtime", "sanitize_realtime_blocking", "coro_elide_safe", "noext",
	100: "nodivergencesource", "sanitize_type", "captures", "dead_on_return", "sanitize_alloc_token", "nocreateundeforpoison",
}

// lastOldAttribute is the highest code that LLVM 3.7 knows.
const lastOldAttribute = 45

// The forms of an entry in an attribute group.
const (
	attrPlain     = 0
	attrInt       = 1
	attrKey       = 3
	attrKeyValue  = 4
	attrNoType    = 5
	attrType      = 6
	attrRange     = 7
	attrRangeList = 8
)

// What an attribute group is attached to. Parameters count on from the result.
const (
	ofResult   = 0
	ofFunction = 1<<32 - 1
)
