package model

// Resolved gives, by flag, the value that the last compile took for each option of the target.
// It is empty if that compile made no container.
func (m *Model) Resolved() map[string]string {
	summary := m.compiled.shown.Summary
	if summary == nil {
		return nil
	}
	return map[string]string{"stage": summary.Stage, "shader-model": summary.ShaderModel, "validator-version": summary.ValidatorVersion}
}
