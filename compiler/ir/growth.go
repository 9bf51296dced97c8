package ir

// These limit all that a module ever holds, since what is erased keeps its memory.
// They are checked here, so that no pass can expand a module without bound.
const (
	maxInstructions = 4 << 20
	maxOperands     = 4 * maxInstructions
)

// maxTextSize limits what Print writes, since a long name or constant is spelled out at each use.
const maxTextSize = 512 << 20

// checkGrowth stops the reader or the pass that has taken m past a limit at pos.
func (m *Module) checkGrowth(pos Pos) {
	if m.instructions > maxInstructions || m.operands > maxOperands {
		failGrowth(pos)
	}
}

// failGrowth stands apart so that checkGrowth is small enough to be inlined.
func failGrowth(pos Pos) {
	Fail(pos, "the module grows past the limit of %d instructions or %d operands", maxInstructions, maxOperands)
}
