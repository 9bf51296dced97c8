package ir

// MaxSize limits all that a module ever holds, since what is erased keeps its memory.
// It is checked here, so that no reader or pass can expand a module without bound.
const MaxSize = 192 << 20

// What the parts of a module count as, in bytes: about what they take, with their entries in the tables that a compile keeps.
// The numbers are fixed, so that every platform refuses the same modules.
const (
	valueSize      = 128
	operandSize    = 32
	constantSize   = 96 // besides its value
	blockSize      = 384
	globalSize     = 768
	functionSize   = 2048
	typeSize       = 512
	fieldSize      = 16
	nodeSize       = 192
	attributeSize  = 64
	attachmentSize = 32
)

// maxTextSize limits what Print writes, since a long name or constant is spelled out at each use.
const maxTextSize = 64 << 20

// Size estimates the bytes that m takes, what was erased included.
func (m *Module) Size() int { return m.size }

// CheckSize stops the reader or the pass that has taken m past MaxSize at pos.
func (m *Module) CheckSize(pos Pos) {
	if m.size > MaxSize {
		failSize(pos)
	}
}

// failSize stands apart so that CheckSize is small enough to be inlined.
func failSize(pos Pos) {
	Fail(pos, "the module grows past the limit of %d MiB in memory", MaxSize>>20)
}
