package model

import (
	"bytes"
	"path"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
)

// This file has the operations that add, rename, move, replace and remove a workspace's files.

const newLibraryText = "; A library. What it defines is linked into the shader.\n"

func isBlank(file playground.File) bool { return len(bytes.TrimSpace(file.Data)) == 0 }

// isPlaceholder reports whether a file holds nothing of the user's.
func isPlaceholder(file playground.File) bool {
	return isBlank(file) || string(file.Data) == newLibraryText ||
		anyExampleFile(func(f playground.File) bool { return bytes.Equal(f.Data, file.Data) })
}

func anyExampleFile(matches func(playground.File) bool) bool {
	return slices.ContainsFunc(examples.All(), func(e examples.Example) bool { return slices.ContainsFunc(e.State().Request.Files, matches) })
}

// isEmpty reports whether there is nothing to compile yet, which is no fault of the user's.
func (m *Model) isEmpty() bool { return len(m.documents) == 1 && isBlank(m.open.File) }

// NewLibrary adds an empty library and shows it.
func (m *Model) NewLibrary() {
	if len(m.documents) >= maxFiles {
		m.notice = "No library was added: " + errTooMany.Error() + "."
		return
	}
	m.show(m.addDocument(playground.File{Name: "library.ll", Data: []byte(newLibraryText)}, false))
}

// RenameFile renames the file in the editor. Downloads are named after the shader.
func (m *Model) RenameFile(name string) {
	switch {
	case name == "" || name == m.open.Name:
	case m.documentNamed(name) != nil || name == pipelineName:
		m.notice = m.open.Name + " was not renamed, because there is a " + name + " already."
	default:
		m.open.Name = name
	}
}

// canMove reports whether the file in the editor can change places with its neighbour, step tabs away.
func (m *Model) canMove(step int) bool {
	to := slices.Index(m.documents, m.open) + step
	return to >= 0 && to < len(m.documents) && m.documents[to].override == m.open.override
}

// MoveFile moves the file in the editor one tab to the left, for -1, or to the right. The first is the shader.
func (m *Model) MoveFile(step int) {
	if m.canMove(step) {
		from := slices.Index(m.documents, m.open)
		m.documents = slices.Insert(without(m.documents, m.open), from+step, m.open)
	}
}

// canRemove reports whether there would still be a shader without the file in the editor.
func (m *Model) canRemove() bool { return m.open != m.documents[0] || m.canMove(1) }

// RemoveFile removes the file in the editor.
func (m *Model) RemoveFile() {
	if !m.canRemove() {
		return
	}
	removed, at := m.open, slices.Index(m.documents, m.open)
	m.documents = without(m.documents, m.open)
	m.show(m.documents[max(at-1, 0)])
	m.offerUndo("Removed "+removed.Name+".", func() {
		m.show(m.addDocument(removed.File, removed.override))
		for slices.Index(m.documents, m.open) > at && m.canMove(-1) {
			m.MoveFile(-1)
		}
	})
}

// replaceFile puts a file in a document's place, and shows it.
func (m *Model) replaceFile(d *document, file playground.File) {
	m.show(d)
	earlier := d.File
	if file.Name == earlier.Name && bytes.Equal(file.Data, earlier.Data) {
		m.flash(file.Name + " has not changed.")
		return
	}
	kept := m.keepEarlier()
	m.putFile(file)
	if isBlank(earlier) {
		return
	}
	name := m.open.Name
	text := "Replaced " + earlier.Name + when(name != earlier.Name, " with "+name) + "." + when(kept != "", " "+kept)
	m.offerUndo(text, func() {
		if m.documentNamed(name) == nil {
			m.show(m.addDocument(earlier, d.override))
			return
		}
		m.ShowFile(name)
		m.flash(m.keepEarlier())
		m.putFile(earlier)
	})
}

// putFile replaces the document in the editor. The new one is scrolled as the old one was.
func (m *Model) putFile(file playground.File) {
	old, at := m.open, slices.Index(m.documents, m.open)
	m.documents = without(m.documents, m.open)
	d := m.newDocument(file, old.override)
	d.key = old.key
	d.arrived = true
	m.documents = slices.Insert(m.documents, at, d)
	m.show(d)
	m.showsOutput = false
	m.test.isFresh = true
}

// ReplaceSource is [Model.EditSource] for an edit that replaces the whole text, as pasting another shader does.
func (m *Model) ReplaceSource(text string) {
	d := m.open
	if text != d.text {
		m.flash(m.keepEarlier())
	}
	// The name of an example, or of the last text's source, would be wrong for this one.
	borrowed := d.Name == blankShader || d.Name == nameInText(d.text) || anyExampleFile(func(f playground.File) bool { return f.Name == d.Name })
	if name := nameInText(text); name != "" && borrowed && m.documentNamed(name) == nil {
		d.Name = name
	}
	m.EditSource(text)
	d.arrived = true
}

// keepEarlier is for when all of the file in the editor is about to be replaced. If that is the user's
// work, the workspace is left as it is and the change is made in a copy. It returns a sentence that says so.
func (m *Model) keepEarlier() string {
	m.settleWorkspace()
	w := m.workspaces.current
	if w.id == "" || m.open.arrived || isPlaceholder(m.open.File) {
		return ""
	}
	m.writeEntry()
	m.branch()
	return "The earlier text is kept in the workspace “" + w.Name + "”."
}

// nameInText names IR after the source that Clang made it from, or returns "".
func nameInText(text string) string {
	_, rest, _ := strings.Cut("\n"+text, "\nsource_filename = \"")
	source, _, closed := strings.Cut(rest, `"`)
	// LLVM writes a backslash in a string as \5C or \\.
	stem := stemOf(strings.ReplaceAll(source, `\5C`, "/"))
	return when(closed && source != "" && stem != "" && !strings.ContainsAny(stem, "<\n") && stem != "-", stem+".ll")
}

// stemOf returns a file's name without its folder or extension.
func stemOf(name string) string {
	name = path.Base(strings.ReplaceAll(name, `\`, "/"))
	if stem := strings.TrimSuffix(name, path.Ext(name)); stem != "" {
		return stem
	}
	return name
}
