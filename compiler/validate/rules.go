package validate

// A Rule is Microsoft's name for a requirement, such as INSTR.ALLOWED. The misspellings are theirs.
//
// A check spells out the rule that it reports, so a search for the name in a message leads to the check.
// docs/validation.md states each rule, and each has a case under testdata/broken or in container_test.go.
// A test holds the three together.
type Rule string

// The rules that several checks report.
const (
	bitcodeValid              Rule = "BITCODE.VALID"
	contentInvalid            Rule = "CONTAINER.CONTENTINVALID"
	contentMatches            Rule = "CONTAINER.CONTENTMATCHES"
	partInvalid               Rule = "CONTAINER.PARTINVALID"
	partMatches               Rule = "CONTAINER.PARTMATCHES"
	partMissing               Rule = "CONTAINER.PARTMISSING"
	rootSignatureIncompatible Rule = "CONTAINER.ROOTSIGNATUREINCOMPATIBLE"
	unchecked                 Rule = "DXPLAY.UNCHECKED"
	reducible                 Rule = "FLOW.REDUCIBLE"
	instrAllowed              Rule = "INSTR.ALLOWED"
	barrierModeForNonCS       Rule = "INSTR.BARRIERMODEFORNONCS"
	callOverload              Rule = "INSTR.CALLOLOAD"
	dxilStructUser            Rule = "INSTR.DXILSTRUCTUSER"
	resolveTGSMPointer        Rule = "INSTR.FAILTORESLOVETGSMPOINTER"
	illegalOpFunction         Rule = "INSTR.ILLEGALDXILOPFUNCTION"
	undefCoherenceHint        Rule = "INSTR.MAYREORDERTHREADUNDEFCOHERENCEHINTPARAM"
	noReadingUninitialized    Rule = "INSTR.NOREADINGUNINITIALIZED"
	notOnceDispatchMesh       Rule = "INSTR.NOTONCEDISPATCHMESH"
	opConst                   Rule = "INSTR.OPCONST"
	opConstRange              Rule = "INSTR.OPCONSTRANGE"
	operandRange              Rule = "INSTR.OPERANDRANGE"
	reorderCoherent           Rule = "INSTR.REORDERCOHERENTREQUIRESSM69"
	classForUAVStore          Rule = "INSTR.RESOURCECLASSFORUAVSTORE"
	kindForGather             Rule = "INSTR.RESOURCEKINDFORGATHER"
	kindForSampleC            Rule = "INSTR.RESOURCEKINDFORSAMPLEC"
	offsetMiss                Rule = "INSTR.RESOURCEOFFSETMISS"
	offsetTooMany             Rule = "INSTR.RESOURCEOFFSETTOOMANY"
	undefinedValueForUAVStore Rule = "INSTR.UNDEFINEDVALUEFORUAVSTORE"
	entryFunction             Rule = "META.ENTRYFUNCTION"
	flagsUsage                Rule = "META.FLAGSUSAGE"
	signatureOutOfRange       Rule = "META.SIGNATUREOUTOFRANGE"
	metaTarget                Rule = "META.TARGET"
	metaUsed                  Rule = "META.USED"
	versionSupported          Rule = "META.VERSIONSUPPORTED"
	metaWellFormed            Rule = "META.WELLFORMED"
	cbufferMustBeStruct       Rule = "SM.CBUFFERTEMPLATETYPEMUSTBESTRUCT"
	counterOnlyOnStructBuf    Rule = "SM.COUNTERONLYONSTRUCTBUF"
	incompatibleStage         Rule = "SM.INCOMPATIBLESTAGE"
	smOpcode                  Rule = "SM.OPCODE"
	opcodeInInvalidFunction   Rule = "SM.OPCODEININVALIDFUNCTION"
	resourceRangeOverlap      Rule = "SM.RESOURCERANGEOVERLAP"
	streamIndexRange          Rule = "SM.STREAMINDEXRANGE"
	typesIntWidth             Rule = "TYPES.INTWIDTH"
)
