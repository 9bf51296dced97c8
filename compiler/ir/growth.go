package ir

// The limits on all that a module ever holds, since what is erased keeps its memory.
// They are checked here, so that no pass can expand a module without bound.
const (
	MaxInstructions = 4 << 20
	MaxOperands     = 4 * MaxInstructions
)

// maxTextSize limits what Print writes, since a long name or constant is spelled out at each use.
const maxTextSize = 512 << 20

// checkGrowth stops the reader or the pass that has taken m past a limit at pos.
func (m *Module) checkGrowth(pos Pos) {
	if m.instructions > MaxInstructions || m.operands > MaxOperands {
		FailGrowth(pos)
	}
}

// FailGrowth reports that the code at pos expands too far.
func FailGrowth(pos Pos) {
	Fail(pos, "the module grows past the limit of %d instructions or %d operands", MaxInstructions, MaxOperands)
}
