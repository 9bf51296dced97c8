package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
	"github.com/dxplay/dxplay/web/permalink"
)

// A run's data is a pipeline file, the user's own or a made-up one, with the settings and the textures over it.
// They are kept apart so that a made-up file can follow the shader, and so that resetting the fields keeps a pasted one.

const pipelineName = "pipeline.yaml"

// runData is what the session knows of the data, beyond the state.
type runData struct {
	resources []string // of the shaders that the data is for; nil until they have compiled
	derived   bool     // the user's pipeline file is an edit of a made-up one, so it too is for those shaders
	emptied   bool     // the user has emptied the pipeline file's editor
	aside     *asideData
	dropped   []playground.File // pictures that wait for the form to name the textures
}

// asideData was in use until a shader with other resources took the place of its own.
type asideData struct {
	resources []string
	pipeline  string // if it was derived
	settings  []offload.Setting
	textures  []playground.File
	thread    string
}

// settleRunData sets the data aside when another shader arrives, and takes it back when its own shader does.
// Meanwhile settleDiscards offers it.
func (m *Model) settleRunData(shaders []*runShader) {
	d, s := &m.run.data, &m.state
	resources := resourcesOf(shaders)
	// An edit may add or remove a resource. A text that was pasted whole must have the very same.
	isPasted := m.open.arrived && len(resources) != len(d.resources)
	if d.resources != nil && (isPasted || !isSameShader(d.resources, resources)) {
		earlier := d.aside
		if len(s.Settings)+len(s.Textures) > 0 || d.derived {
			d.aside = &asideData{d.resources, when(d.derived, s.Pipeline), s.Settings, s.Textures, s.Thread}
		}
		s.Pipeline = when(!d.derived, s.Pipeline)
		d.derived = false
		m.ResetData()
		m.SetThread("")
		m.run.form, m.run.result, m.run.pictures = offload.Form{}, playground.RunResult{}, nil
		if earlier != nil && slices.Equal(earlier.resources, resources) {
			m.takeBack(earlier)
		}
	}
	d.resources = resources
	m.placeDroppedPictures()
}

// resourcesOf lists the last shader's stage, and then each resource.
func resourcesOf(shaders []*runShader) (resources []string) {
	for _, shader := range slices.Backward(shaders) {
		if shader.Summary == nil {
			continue
		}
		if resources == nil {
			resources = []string{shader.Summary.Stage}
		}
		for _, b := range shader.Summary.Bindings {
			resources = append(resources, fmt.Sprint(b.Class, " ", b.Kind, " ", b.Stride, " ", cmp.Or(b.Name, b.Register)))
		}
	}
	return resources
}

// isSameShader takes a shader that has only gained resources, or only lost some, for an edit of the earlier one.
func isSameShader(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return !slices.ContainsFunc(a, func(resource string) bool { return !slices.Contains(b, resource) })
}

func (m *Model) takeBack(aside *asideData) {
	d, s := &m.run.data, &m.state
	s.Settings, s.Textures, s.Thread = aside.settings, aside.textures, aside.thread
	if aside.pipeline != "" && !m.hasOwnPipeline() {
		s.Pipeline = aside.pipeline
		d.derived = true
	}
	if d.aside == aside {
		d.aside = nil
	}
}

// A Field is a text input whose Values are on show.
type Field struct {
	offload.Setting
	Label string
	Hint  string // says what an empty field means
	Fault string
}

// field shows what the user typed, or else the form's values.
func (m *Model) field(shown offload.Setting, hint string) *Field {
	if i := slices.IndexFunc(m.state.Settings, shown.SameField); i >= 0 {
		shown = m.state.Settings[i]
	}
	form := &m.run.form
	return &Field{Setting: shown, Label: fieldLabel(shown), Hint: hint, Fault: when(shown.SameField(form.Faulty), form.Fault)}
}

func fieldLabel(s offload.Setting) string {
	switch s.Field {
	case offload.GroupsField:
		return "Groups"
	case offload.VariableField:
		return s.Variable + " of " + s.Buffer
	case offload.ExpectedField:
		return "Expected values of " + s.Buffer
	case offload.FormatField:
		return "Type of " + s.Buffer
	case offload.SizeField:
		return "Size of " + s.Buffer
	case offload.WidthField:
		return "Picture width of " + s.Buffer
	}
	return "Data of " + s.Buffer
}

// Set takes the text of a field. Emptied, Groups and Size go back to following the pipeline file or the dispatch.
func (m *Model) Set(setting offload.Setting) {
	settings := dropping(m.state.Settings, setting.SameField)
	isEmpty := strings.TrimSpace(setting.Values) == ""
	if isEmpty && setting.Field == offload.WidthField {
		setting.Values = "0"
	}
	if !isEmpty || setting.Field != offload.GroupsField && setting.Field != offload.SizeField {
		settings = append(settings, setting)
	}
	m.state.Settings = settings
	m.run.data.emptied = false
}

// ResetData takes away what the fields changed, and the textures. A pipeline file of the user's stays.
func (m *Model) ResetData() {
	m.state.Settings = nil
	m.state.Textures = nil
}

func hasRunData(s *permalink.State) bool {
	return s.Pipeline != "" || len(s.Settings)+len(s.Textures) > 0
}

func (m *Model) hasOwnPipeline() bool { return strings.TrimSpace(m.state.Pipeline) != "" }

// pipelineFile is the text of the editor: the file that is run, unless the user has emptied it.
func (m *Model) pipelineFile() string {
	if m.run.data.emptied || m.hasOwnPipeline() && !slices.ContainsFunc(m.state.Settings, goesInFile) {
		return m.state.Pipeline
	}
	return m.run.form.Pipeline
}

// goesInFile reports whether the pipeline file can hold a setting. The others are only about how a buffer is shown.
func goesInFile(s offload.Setting) bool {
	return s.Field != offload.WidthField && s.Field != offload.FormatField
}

// ShowPipeline says whether the pipeline file's editor is open.
func (m *Model) ShowPipeline(show bool) { m.showPipeline = show }

// EditPipeline takes the text of the pipeline file's editor, which has the settings in it.
func (m *Model) EditPipeline(text string) {
	d := &m.run.data
	d.derived = (d.derived || !m.hasOwnPipeline()) && isSmallEdit(m.pipelineFile(), text)
	d.emptied = strings.TrimSpace(text) == ""
	m.state.Pipeline = text
	m.state.Settings = dropping(m.state.Settings, goesInFile)
	m.run.form.Pipeline = text
}

// isSmallEdit reports whether most of a text is still at its start and its end, as it is not after a paste over it all.
func isSmallEdit(old, text string) bool {
	most := min(len(old), len(text))
	head, tail := 0, 0
	for head < most && old[head] == text[head] {
		head++
	}
	for head+tail < most && old[len(old)-1-tail] == text[len(text)-1-tail] {
		tail++
	}
	return 2*(head+tail) > len(old)
}

// RemovePipeline goes back to a made-up file, with no field set.
func (m *Model) RemovePipeline() {
	m.ResetData()
	m.state.Pipeline = ""
	m.run.data.derived = false
	m.run.data.emptied = false
}

func (m *Model) openPipeline(file playground.File) {
	load := m.loads
	worker.Call(m.compiler, "", service.Open, file, func(opened service.Opened, _ error) {
		if load != m.loads {
			return
		}
		if opened.Text == "" || opened.Binary {
			m.notice = file.Name + " is empty, or is not text."
			return
		}
		m.OpenView(RunView)
		if earlier := m.state; hasRunData(&earlier) && earlier.Pipeline != opened.Text {
			m.offerUndo("Replaced the run data with "+file.Name+".", func() {
				m.EditPipeline(earlier.Pipeline)
				m.state.Settings = earlier.Settings
				m.run.data.emptied = false
			})
		}
		m.EditPipeline(opened.Text)
		m.run.data.derived = false
	})
}
