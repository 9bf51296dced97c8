package model

import "github.com/dxplay/dxplay/web/internal/examples"

// HLSL is the source of the example in the editor, or "". It stays through edits, and in links, for as long as the example's title does.
func (m *Model) HLSL() string { return examples.HLSLOf(m.open.text) }
