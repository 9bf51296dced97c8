package model

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/dxplay/dxplay/web/permalink"
)

const draftPrefix = "dxplay.draft."

// A draft is work in format 1, which is JSON in local storage. Each becomes a workspace.
type draft struct{ key, text string }

// workspace returns nil for a draft that is damaged or of another format, which is then left alone.
func (d draft) workspace() *workspace {
	var parsed struct {
		Format int
		Saved  int64
		State  permalink.State
	}
	if json.Unmarshal([]byte(d.text), &parsed) != nil || parsed.Format != 1 || len(parsed.State.Request.Files) == 0 {
		return nil
	}
	// Tabs that start together, or one after another has crashed, give a draft the same ID and so make one copy.
	w := &workspace{id: "draft-" + hashOf([]byte(d.key), []byte(d.text)), state: &parsed.State}
	w.describe(parsed.State)
	// Whatever was pasted over the first example has that one's file name.
	shader := parsed.State.Request.Files[0]
	w.Name = stemOf(cmp.Or(nameInText(string(shader.Data)), shader.Name))
	w.Saved = parsed.Saved
	w.draft = d
	w.due = true
	return w
}

// adoptDrafts lists the drafts as workspaces that are yet to be saved, so they open whether or not the store works.
func (m *Model) adoptDrafts() {
	if m.host.Store == nil {
		return
	}
	for _, key := range m.host.Drafts.Keys() {
		if !strings.HasPrefix(key, draftPrefix) {
			continue
		}
		w := draft{key, m.host.Drafts.Get(key)}.workspace()
		switch {
		case w == nil:
		case m.workspaces.withID(w.id) != nil:
			m.removeDraft(w)
		default:
			w.Name = m.workspaces.freeName(w.Name, w)
			m.workspaces.list = append(m.workspaces.list, w)
		}
	}
}

// removeDraft is for when a workspace is stored or deleted. A tab of the first release may have
// changed the draft meanwhile; then it stays, for the next visit to adopt.
func (m *Model) removeDraft(w *workspace) {
	if d := w.draft; d.key != "" && m.host.Drafts.Get(d.key) == d.text {
		m.host.Drafts.Remove(d.key)
	}
	w.draft = draft{}
}
