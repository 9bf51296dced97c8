package model

import (
	"errors"
	"fmt"
	"slices"
)

var errElsewhere = errors.New("it is open in another tab")

// saving is how a workspace stands with the store. Each change is written at once, one write at a time,
// so what a closing tab has yet to save is a few milliseconds' worth.
type saving struct {
	stored            string // the digest of the record as this tab last read or wrote it; "" if there is none
	edits, savedEdits int    // count the changes that it would be a loss to drop
	due, busy         bool   // the store is to be brought up to date; that is under way
	fault             error  // of the last write, which is tried again at the next change or when room is made
	draft             draft  // that it came from, until it is stored
}

func (s *saving) edited() {
	s.edits++
	s.due = true
}

// settled reports whether the store has all that this tab knows of the workspace.
func (w *workspace) settled() bool {
	return !w.due && !w.busy && !w.deleted && w.stored != "" && w.edits == w.savedEdits
}

// atRisk reports whether closing the tab would lose some of the workspace.
func (w *workspace) atRisk() bool { return !w.deleted && w.edits != w.savedEdits }

// HasUnsavedWork reports whether closing the tab would lose anything.
func (m *Model) HasUnsavedWork() bool {
	return slices.ContainsFunc(m.workspaces.list, (*workspace).atRisk)
}

// SaveFault says what could not be saved and why, for as long as that is so.
func (m *Model) SaveFault() string {
	for _, w := range m.workspaces.newestFirst() {
		if w.fault != nil && w.atRisk() {
			advice := when(errors.Is(w.fault, ErrFull), " Delete a workspace to make room.")
			return fmt.Sprintf("“%s” will not survive a reload: %v. It stays in this tab's list, and Share can save it as a file.%s", w.Name, w.fault, advice)
		}
	}
	for _, w := range m.workspaces.list {
		if w.fault != nil && w.draft.key != "" {
			return fmt.Sprintf("Your drafts could not be moved to workspaces: %v. They are kept as they were, and open from the list.", w.fault)
		}
	}
	return ""
}

// RetrySaving tries again each write that failed.
func (m *Model) RetrySaving() {
	for _, w := range m.workspaces.list {
		w.due = w.due || w.fault != nil
	}
}

// settleStore starts the writes and deletions that are due, and claims the open workspace.
func (m *Model) settleStore() {
	ws := &m.workspaces
	if claim := when(!ws.current.elsewhere, ws.current.id); claim != ws.claimed {
		ws.claimed = claim
		m.host.Store.Claim(claim)
	}
	for _, w := range ws.list {
		switch {
		case w.settled() && w != ws.current:
			w.state = nil // another tab may change it from here on
		case !w.due || w.busy:
		case w.deleted:
			m.erase(w)
		default:
			m.write(w)
		}
	}
}

// write stores a workspace. Its files are sent only if the work has changed.
func (m *Model) write(w *workspace) {
	w.due = false
	w.busy = true
	record, edits := w.record(), w.edits
	if record.Digest == w.stored {
		record.Files = nil
	}
	m.host.Store.Write(record, w.stored, func(err error) {
		w.busy = false
		if errors.Is(err, ErrChanged) {
			m.yield(w)
			return
		}
		w.fault = err
		if err == nil {
			w.stored = record.Digest
			w.savedEdits = edits
			m.removeDraft(w)
		}
	})
}

// yield leaves a record to the tab that has changed it. Any changes of this tab's go to a new record.
// Claims make this rare, but a browser has them only on a secure origin.
func (m *Model) yield(w *workspace) {
	if w.atRisk() {
		w.id = newID()
		w.Name = m.workspaces.freeName(w.Name, nil)
		w.stored = ""
		w.due = true
		m.flash("Another tab changed this workspace, so yours goes on as “" + w.Name + "”.")
	} else {
		w.elsewhere = true
		w.due = false
		w.fault = nil
	}
	m.ListWorkspaces()
}

// erase deletes a workspace's record. That may make room for writes that failed.
func (m *Model) erase(w *workspace) {
	w.due = false
	w.busy = true
	m.host.Store.Delete(w.id, func(err error) {
		w.busy = false
		if err != nil && w.stored != "" {
			w.deleted = false
			m.notice = fmt.Sprintf("“%s” was not deleted: %v.", w.Name, err)
			return
		}
		w.stored = ""
		w.fault = nil
		m.removeDraft(w)
		m.RetrySaving()
	})
}

// read calls done once a workspace's state is in memory, where it stays until the next Settle at least.
func (m *Model) read(w *workspace, done func(error)) {
	if w.state != nil && !w.elsewhere {
		done(nil)
		return
	}
	m.host.Store.Read(w.id, func(record Record, err error) {
		switch {
		case err != nil:
		case w.state == nil:
			err = w.take(record)
		case record.Digest == w.stored: // the state is open here, and the other tab may have closed
			w.elsewhere = record.Elsewhere
		}
		done(err)
	})
}

func (w *workspace) take(record Record) error {
	s, err := record.state()
	if err != nil {
		return err
	}
	w.state = &s
	w.header, _ = record.header()
	w.stored = record.Digest
	w.elsewhere = record.Elsewhere
	return nil
}

// ListWorkspaces brings the list up to date with the store, which another tab may have changed.
func (m *Model) ListWorkspaces() {
	m.list(func() {})
}

// list calls done even if the store fails. That is reported when there is something to save.
func (m *Model) list(done func()) {
	if m.host.Store == nil {
		done()
		return
	}
	m.host.Store.List(func(records []Record, err error) {
		if err == nil {
			m.workspaces.merge(records)
			m.RetrySaving()
		}
		done()
	})
}

// merge takes the store's word for each workspace that is not in memory.
func (ws *workspaces) merge(records []Record) {
	listed := map[string]bool{}
	for _, record := range records {
		listed[record.ID] = true
		h, ok := record.header()
		if !ok {
			continue
		}
		w := ws.withID(record.ID)
		if w == nil {
			w = &workspace{id: record.ID}
			ws.list = append(ws.list, w)
		}
		if w.state == nil {
			w.header = h
			w.stored = record.Digest
		}
	}
	ws.list = slices.DeleteFunc(ws.list, func(w *workspace) bool { return w.state == nil && !listed[w.id] })
	// What this tab shows must outlive a reload, even if another has deleted it.
	if w := ws.current; w.settled() && !listed[w.id] {
		w.stored = ""
		w.elsewhere = false
		w.edited()
	}
}
