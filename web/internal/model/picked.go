package model

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
	"github.com/dxplay/dxplay/web/permalink"
)

// A Purpose says what the user picked files for. It is also the ID of the file input, and the
// data-purpose of an element that files can be dropped on.
type Purpose string

// The purposes. A file that is dropped anywhere else has none, and is taken as for ToOpen.
const (
	ToOpen    Purpose = "open"
	ToLink    Purpose = "add-library"
	ToReplace Purpose = "replace-file" // the one in the editor
	ToCompare Purpose = "compare-with"
	AsPlugin  Purpose = "plugin-files"
)

// A PickedFile is a file from the user's machine. Its Data is nil if it is too large or could not be read.
type PickedFile struct {
	playground.File
	TooLarge bool
}

// OpenFiles opens files that were picked or dropped: plugins, a pipeline file, pictures, and a saved link or the inputs.
func (m *Model) OpenFiles(files []PickedFile, purpose Purpose) {
	var plugins, pipelines, pictures, inputs []playground.File
	for _, file := range files {
		extension := strings.ToLower(path.Ext(file.Name))
		switch {
		case file.TooLarge:
			m.notice = fmt.Sprintf("%s is larger than the limit of %d MiB.", file.Name, playground.MaxInputSize>>20)
			return
		case file.Data == nil:
			m.notice = file.Name + " could not be read."
			return
		case purpose == AsPlugin || extension == ".wasm":
			plugins = append(plugins, file.File)
		case slices.Contains([]string{".yaml", ".yml"}, extension):
			pipelines = append(pipelines, file.File)
		case isPicture(file.File, purpose):
			pictures = append(pictures, file.File)
		default:
			inputs = append(inputs, file.File)
		}
	}
	if m.filesAfterAdding(inputs) > maxFiles {
		m.notice = "Nothing was opened: " + errTooMany.Error() + "."
		return
	}
	// These belong with the inputs, whose workspace may have to be read first.
	openTheRest := func() {
		for _, plugin := range plugins {
			m.loadPlugin(plugin)
		}
		if len(pipelines) > 0 {
			m.pipelineAwaitsShader = len(inputs) == 0
			m.openPipeline(pipelines[0])
		}
		m.openPictures(pictures, purpose)
	}
	switch {
	case len(inputs) == 0:
	case holdsLink(inputs[0]):
		m.openLink(inputs[0].Name, string(inputs[0].Data))
	case purpose == ToCompare:
		m.openBaseline(inputs)
	case purpose == ToReplace:
		m.replaceFile(m.open, inputs[0])
		m.addFiles(inputs[1:])
	case purpose == ToLink || m.hasOwnCopyOf(inputs[0]):
		m.addFiles(inputs)
	default:
		m.openShader(inputs, openTheRest)
		return
	}
	openTheRest()
}

func (m *Model) filesAfterAdding(files []playground.File) int {
	count := len(m.documents)
	for _, file := range files {
		if m.documentNamed(file.Name) == nil {
			count++
		}
	}
	return count
}

// hasOwnCopyOf reports whether the workspace has work of the user's under a file's name.
func (m *Model) hasOwnCopyOf(file playground.File) bool {
	d := m.documentNamed(file.Name)
	return d != nil && !isPlaceholder(d.File)
}

func holdsLink(file playground.File) bool {
	return strings.EqualFold(path.Ext(file.Name), linkFileExtension) || isPlainText(file.Data) && permalink.IsWhole(string(file.Data))
}

// addFiles adds libraries. A file with the name of one that is there is a newer copy, and takes its place.
func (m *Model) addFiles(files []playground.File) {
	for _, file := range files {
		d := m.documentNamed(file.Name)
		if d == nil && m.isEmpty() {
			d = m.open
		}
		if d != nil {
			m.replaceFile(d, file)
		} else {
			m.show(m.addDocument(file, false))
			m.open.arrived = true
		}
	}
}

// openShader opens a shader and its libraries in a workspace of their own. What the user has set up
// comes along, and an offer says so.
func (m *Model) openShader(files []playground.File, then func()) {
	m.settleWorkspace()
	earlier := m.workspaces.current
	alone := permalink.State{Request: playground.Request{Files: files}, View: m.state.View}
	if playground.IsBinary(files[0].Data) {
		alone.View = HexView
	}
	// A workspace that has only a pipeline file or libraries of its own was waiting for this shader.
	waited := earlier.id != "" && !earlier.elsewhere && isPlaceholder(m.documents[0].File) && !slices.ContainsFunc(files, m.hasOwnCopyOf)
	s, kept, left := m.carryOver(alone, waited)
	// These are applied here, not at the next Settle, so that the state can be told from those in the list.
	applyFirstRunLine(&s.Request)
	applyFirstRunLine(&alone.Request)
	shown := func() {
		m.test.isFresh = true
		for _, d := range m.documents[:len(files)] {
			d.arrived = true
		}
		m.offerCleanStart(alone, when(!waited, kept), when(earlier.id != "" && !waited, left), earlier.Name)
		then()
	}
	if !waited {
		m.openAsWorkspace(s, shown)
		return
	}
	m.load(s, earlier)
	if !earlier.Named {
		earlier.Name = m.workspaces.freeName(m.stem(), earlier)
	}
	m.keep(earlier)
	shown()
}

func applyFirstRunLine(r *playground.Request) {
	if !isPlainText(r.Files[0].Data) {
		return
	}
	if lines := playground.RunLines(string(r.Files[0].Data)); len(lines) > 0 {
		lines[0].Apply(r)
	}
}

// carryOver adds to a new shader's state the settings that would suit any shader, or all of them.
// It names those that it kept, and those that it left.
func (m *Model) carryOver(alone permalink.State, all bool) (s permalink.State, kept, left []string) {
	old := m.snapshot()
	s = lookingAs(old, alone)
	r := &s.Request
	note := func(what string, present, stays bool) {
		if present && stays {
			kept = append(kept, what)
		} else if present {
			left = append(left, what)
		}
	}

	// A blank workspace has no entry point or semantics but those that were typed for the shader to come.
	if !all || !isBlank(old.Request.Files[0]) {
		note("the entry point", r.Entry != "", false)
		note("the semantics", len(r.Inputs)+len(r.Outputs) > 0, false)
		r.Entry, r.Inputs, r.Outputs, r.GuessSemantics = "", nil, nil, false
	}
	r.Files, r.Overrides = nil, nil
	// The options that a test's RUN line set are no choice of the user's.
	if m.appliedLine() >= 0 {
		playground.RunLine{}.Apply(r)
	}
	r.Part = ""
	// A container is finished, and is opened to be seen as it is.
	isSource := all || !container.Is(alone.Request.Files[0].Data)
	note("the options", slices.ContainsFunc(playground.Options(), func(o playground.Option) bool { return o.IsSet(r) }), isSource)
	if !isSource {
		*r = playground.Request{PluginArgs: r.PluginArgs}
	}
	note("the plugins", len(s.Plugins) > 0, true)

	// Files that are opened together are all that the shader needs.
	librariesStay := all || isSource && len(alone.Request.Files) == 1
	ownLibraries := func(files []playground.File) (own []playground.File) {
		for _, file := range files {
			superseded := slices.ContainsFunc(alone.Request.Files, func(opened playground.File) bool { return opened.Name == file.Name })
			if !isPlaceholder(file) && !superseded {
				note(file.Name, true, librariesStay)
				own = append(own, file)
			}
		}
		return when(librariesStay, own)
	}
	r.Files = slices.Concat(alone.Request.Files, ownLibraries(old.Request.Files[1:]))
	r.Overrides = ownLibraries(old.Request.Overrides)

	pipelineStays := all || m.pipelineAwaitsShader
	note("the run data", hasRunData(&s), pipelineStays && s.Pipeline != "")
	s.Pipeline = when(pipelineStays, s.Pipeline)
	s.Settings, s.Textures, s.SecondInputs, s.SecondOutputs = nil, nil, nil, nil
	return s, kept, left
}

// offerCleanStart says what a new shader took from an earlier workspace, and offers to do without it.
func (m *Model) offerCleanStart(alone permalink.State, kept, left []string, from string) {
	name, w, carried := m.documents[0].Name, m.workspaces.current, work(m.snapshot())
	if len(kept) == 0 {
		if len(left) > 0 {
			m.offer(offer{text: fmt.Sprintf("%s opened without %s of “%s”, which stays in the list.", name, listOf(left), from)})
		}
		return
	}
	text := fmt.Sprintf("%s opened with %s of “%s”%s.", name, listOf(kept), from, when(len(left) > 0, ", but not "+listOf(left)))
	m.offer(offer{text: text, action: "Open it alone", act: func() {
		// Once it has been worked on, this workspace is worth keeping as it is.
		if w.elsewhere || !reflect.DeepEqual(work(m.snapshot()), carried) {
			m.openAsWorkspace(alone, func() {})
			return
		}
		m.load(alone, w)
		m.keep(w)
		m.address.push = false
	}})
}

// listOf writes items as in "a, b and c".
func listOf(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
