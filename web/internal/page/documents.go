package page

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/permalink"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// The IDs of the file inputs.
const (
	openInput    = "open"
	libraryInput = "add-library"
)

// A document is an input file in a tab. Until it is edited, the compiler gets its own bytes, as it
// would on the command line; the editor shows them decoded or disassembled.
type document struct {
	playground.File
	override bool
	text     string
	hasText  bool                // false for a binary file that has not been, or cannot be, disassembled
	decoding bool                // the worker is at it
	binary   []byte              // the container or bitcode that was opened
	verdict  *playground.Verdict // on binary, if that is a container and has been compiled
}

func isPlainText(data []byte) bool {
	return !playground.IsBinary(data) && utf8.Valid(data) && bytes.IndexByte(data, 0) < 0
}

// addDocument changes a name that is taken, because messages tell files apart by name.
func (p *Page) addDocument(file playground.File) *document {
	d := &document{File: file, hasText: isPlainText(file.Data)}
	if d.hasText {
		d.text = string(file.Data)
	}
	extension := path.Ext(file.Name)
	for n := 2; p.documentNamed(d.Name) != nil || d.Name == ""; n++ {
		d.Name = fmt.Sprint(strings.TrimSuffix(file.Name, extension), n, extension)
	}
	p.documents = append(p.documents, d)
	return d
}

func (p *Page) documentNamed(name string) *document {
	for _, d := range p.documents {
		if d.Name == name {
			return d
		}
	}
	return nil
}

func (p *Page) decode(d *document) {
	if d.decoding = !d.hasText; d.hasText {
		return
	}
	d.binary = d.Data
	call(p.compiler, "", service.Open, d.File, func(opened service.Opened, _ error) {
		// Compiling the file reports whatever is wrong with it.
		d.text, d.hasText, d.decoding = opened.Text, opened.Text != "", false
		d.binary = when(opened.Binary || !d.hasText, d.Data)
		if d == p.open {
			p.showDocument(d)
		}
	})
}

func (p *Page) showDocument(d *document) {
	p.open = d
	p.source.open(d.Name, d.text)
	p.source.showProblems(p.problems(), d.Name)
	p.showHex()
}

func (p *Page) onSourceChange(text string) {
	p.open.text, p.open.Data = text, []byte(text)
	p.showsOutput = true
	p.edited()
}

// onFiles opens the files that were picked or dropped.
func (p *Page) onFiles(args []app.Value) {
	var files []playground.File
	for i := range args[0].Length() {
		file := args[0].Index(i)
		name := file.Get("name").String()
		switch {
		case file.Get("size").Float() > playground.MaxInputSize:
			p.notice = fmt.Sprintf("%s is larger than the limit of %d MiB.", name, playground.MaxInputSize>>20)
			return
		case file.Get("bytes").IsNull():
			p.notice = name + " could not be read."
			return
		}
		files = append(files, playground.File{Name: name, Data: bytesFromJS(file.Get("bytes"))})
	}
	p.openFiles(p.takePlugins(files, args[1].String()), args[1].String() == libraryInput)
}

func isPipelineFile(f playground.File) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(f.Name)))
}

func (p *Page) openFiles(files []playground.File, asLibraries bool) {
	inputs := slices.DeleteFunc(slices.Clone(files), isPipelineFile)
	switch {
	case len(inputs) == 0:
	case len(inputs)+when(asLibraries, len(p.documents)) > maxFiles:
		p.notice = "Nothing was opened: " + errTooMany.Error() + "."
		return
	case path.Ext(inputs[0].Name) == linkFileExtension:
		if err := p.openLink(string(inputs[0].Data)); err != nil {
			p.notice = inputs[0].Name + " did not open: " + err.Error() + "."
			return
		}
	case asLibraries:
		for _, file := range inputs {
			p.addLibrary(file)
		}
	default:
		view := p.state.View
		if playground.IsBinary(inputs[0].Data) {
			view = hexTab
		}
		p.load(permalink.State{Request: playground.Request{Files: inputs}, View: view}, origin{})
	}
	if i := slices.IndexFunc(files, isPipelineFile); i >= 0 {
		p.openPipeline(files[i])
	}
	p.edited()
}

func (p *Page) addLibrary(file playground.File) {
	d := p.addDocument(file)
	p.decode(d)
	p.showDocument(d)
}

func (p *Page) newLibrary() {
	p.addLibrary(playground.File{Name: "library.ll", Data: []byte("; A library. What it defines is linked into the shader.\n")})
	p.edited()
}

func (p *Page) closeLibrary() {
	if !app.Window().Call("confirm", "Remove "+p.open.Name+"?").Bool() {
		return
	}
	p.documents = slices.DeleteFunc(p.documents, func(d *document) bool { return d == p.open })
	p.showDocument(p.documents[0])
	p.edited()
}

func (p *Page) renderFileTabs() app.UI {
	var tabs []app.UI
	for i, d := range p.documents {
		tab := button(d.Name+when(d.override, " (overrides)"), func() { p.showDocument(p.documents[i]) }, i)
		tabs = append(tabs, tab.Aria("current", d == p.open))
		if i > 0 && d == p.open {
			tabs = append(tabs, button("×", p.closeLibrary).Class("close").Aria("label", "Remove "+d.Name))
		}
	}
	return untilLoaded(app.Div().Class("tabs")).Role("group").Aria("label", "Files").Body(
		app.Div().Body(tabs...),
		button("+", p.newLibrary).Aria("label", "New library").Attr("title", "New library"),
		app.Span().Class("gap"),
		fileButton(libraryInput, "Link a file…", "Link a file"))
}

func (p *Page) renderInput() app.UI {
	noText := "This file cannot be shown as text. Its bytes are in the Hex view."
	if p.open.decoding {
		noText = "Reading the file…"
	}
	return app.Section().Class("pane").Aria("label", "Input").Body(
		p.renderFileTabs(),
		editorHost(sourceID, p.open.text).Hidden(!p.open.hasText),
		app.P().Class("empty gap").Hidden(p.open.hasText).Text(noText),
		p.renderSemantics(),
		p.renderProblems())
}
