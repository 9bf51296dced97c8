package model

import (
	"slices"
	"time"

	"github.com/dxplay/dxplay/web/permalink"
)

// A post may hold many embeds, and a worker takes more memory than all the rest of one. So an embed's
// workers end once they are idle: at once, unless the reader is using it and would have to wait for a new one.
const (
	unusedEmbedIdle = 300 * time.Millisecond
	usedEmbedIdle   = time.Minute
)

// EmbedLayout is what an embed shows.
type EmbedLayout struct {
	Input, Output bool
	Options       []string // the flags that have a control in the bar
}

// Embed makes this page an embed, with the panes that its author chose. It comes after [Model.Start], to overrule the link's view.
func (m *Model) Embed(choice permalink.Embed) EmbedLayout {
	m.SetInUse(false)
	views := dropping(choice.Panes, func(name string) bool { return !isView(name) })
	if len(views) > 0 {
		m.SetView(views[0])
	}
	if len(views) > 1 {
		m.SetSecondView(views[1])
	}

	// The embed's own link will do until something changes, and compressing another takes a worker much memory.
	if m.link.Fragment != "" {
		state := m.snapshot()
		m.link.state = &state
	}

	layout := EmbedLayout{
		Input:   slices.Contains(choice.Panes, permalink.InputPane),
		Output:  slices.Contains(choice.Panes, permalink.OutputPane) || len(views) > 0,
		Options: choice.Options,
	}
	if !layout.Input && !layout.Output {
		layout.Input, layout.Output = true, true
	}
	if len(layout.Options) == 0 {
		layout.Options = []string{"shader-model"}
	}
	return layout
}

// SetInUse says whether an embed has the focus.
func (m *Model) SetInUse(inUse bool) {
	limit := unusedEmbedIdle
	if inUse {
		limit = usedEmbedIdle
	}
	m.compiler.SetIdleLimit(limit)
	m.runner.SetIdleLimit(limit)
}
