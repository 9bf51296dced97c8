package ir

import "strings"

// A keyword is what a word means: a flag, an opcode or an attribute.
type keyword struct {
	text     string
	flag     Flags
	op       Op
	attrRank uint8 // from 1, in the order that LLVM prints attributes
}

// flagWords are in the order that LLVM prints them.
var flagWords = [...]struct {
	text string
	flag Flags
}{
	{"fast", Fast}, {"reassoc", Reassoc}, {"nnan", NoNaNs}, {"ninf", NoInfs}, {"nsz", NoSignedZeros},
	{"arcp", AllowReciprocal}, {"contract", Contract}, {"afn", ApproxFunc},
	{"inbounds", InBounds}, {"nuw", NoUnsignedWrap}, {"nsw", NoSignedWrap}, {"exact", Exact}, {"disjoint", Disjoint},
	{"nneg", NonNegative}, {"samesign", SameSign}, {"weak", Weak}, {"volatile", Volatile},
	{"tail", Tail}, {"musttail", MustTail}, {"notail", NoTail},
}

const tailFlags = Tail | MustTail | NoTail

// flagsOf returns the flags that may follow an opcode.
func flagsOf(op Op) Flags {
	switch op {
	case OpAdd, OpSub, OpMul, OpShl, OpTrunc:
		return NoUnsignedWrap | NoSignedWrap
	case OpUDiv, OpSDiv, OpLShr, OpAShr:
		return Exact
	case OpOr:
		return Disjoint
	case OpZExt:
		return NonNegative
	case OpUIToFP:
		return NonNegative | Fast
	case OpFAdd, OpFSub, OpFMul, OpFDiv, OpFRem, OpFNeg, OpFCmp, OpFPTrunc, OpFPExt, OpSIToFP, OpSelect, OpPhi, OpCall:
		return Fast
	case OpICmp:
		return SameSign
	case OpGEP:
		return InBounds | NoUnsignedWrap | NoSignedWrap
	case OpLoad, OpStore, OpAtomicRMW:
		return Volatile
	case OpCmpXchg:
		return Weak | Volatile
	}
	return 0
}

// attrNames are in the order that LLVM prints them, after those that LLVM 22 lacks. dead_on_return has its place of LLVM 23.
const attrNames = "argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly nocapture denormal_fpenv flatten nooutline noipa " +
	"allocalign allocptr alwaysinline builtin cold convergent coro_only_destroy_when_complete coro_elide_safe " +
	"dead_on_unwind disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable immarg " +
	"inreg inlinehint jumptable minsize mustprogress naked nest noalias nobuiltin nocallback nocf_check " +
	"nocreateundeforpoison nodivergencesource noduplicate noext nofree noimplicitfloat noinline nomerge noprofile " +
	"norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync noundef nounwind nonlazybind nonnull " +
	"null_pointer_is_valid optforfuzzing optdebug optsize optnone presplitcoroutine readnone readonly returned " +
	"returns_twice signext safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memtag " +
	"sanitize_memory sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread " +
	"sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp " +
	"swiftasync swifterror swiftself willreturn writable writeonly zeroext " +
	"byref byval elementtype inalloca preallocated sret " +
	"align allockind allocsize captures dead_on_return dereferenceable dereferenceable_or_null memory nofpclass alignstack uwtable " +
	"vscale_range range initializes"

// callingConvs are the conventions that are spelled by name. Any other is "cc" and its number.
var callingConvs = map[string]int{
	"ccc": 0, "fastcc": 8, "coldcc": 9, "tailcc": 18, "x86_stdcallcc": 64, "ptx_kernel": 71, "ptx_device": 72,
	"spir_func": 75, "spir_kernel": 76, "amdgpu_cs": 90, "amdgpu_kernel": 91,
}

// keywordBuckets is a hash table. The parser asks it about most words, and a map takes five times as long.
var keywordBuckets = func() (buckets [256][]keyword) {
	add := func(k keyword) { buckets[bucketOf(k.text)] = append(buckets[bucketOf(k.text)], k) }
	for op := OpRet; op < OpDebugRecord; op++ {
		add(keyword{text: op.String(), op: op})
	}
	for _, word := range flagWords {
		add(keyword{text: word.text, flag: word.flag})
	}
	for i, name := range strings.Fields(attrNames) {
		add(keyword{text: name, attrRank: uint8(i + 1)})
	}
	return buckets
}()

func bucketOf(word string) byte { return word[0]*9 + word[len(word)-1]*3 + byte(len(word))*23 }

// keywordOf gives the zero keyword for a word that is none.
func keywordOf(word string) keyword {
	if word == "" {
		return keyword{}
	}
	for _, k := range keywordBuckets[bucketOf(word)] {
		if k.text == word {
			return k
		}
	}
	return keyword{}
}

// An enumeration is a small number that prints as a keyword.
type enumeration interface {
	~uint8
	String() string
}

// valueNamed searches the values of an enumeration from first to last for the one that prints as word.
func valueNamed[T enumeration](word string, first, last T) (T, bool) {
	for value := first; value <= last; value++ {
		if value.String() == word {
			return value, true
		}
	}
	return 0, false
}
