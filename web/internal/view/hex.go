package view

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	partColours = 8   // .part-N in the style sheet
	wideHex     = 610 // the pixels that 16 bytes to a row need
)

// Hex shows a file's fields above its bytes.
type Hex struct {
	app.Compo
	model.Hex
	Do interface {
		ShowOutput(bool)
		SavePart()
	}

	fields, bytes list
	moves         int // the file's Moves, when the lists last followed them
}

// OnMount watches the view's size.
func (v *Hex) OnMount(app.Context) {
	app.Window().Get("ResizeObserver").New(ui.Callback(func([]app.Value) { v.Update() })).Call("observe", v.JSValue())
}

// fit measures the lists once they are drawn, and then scrolls them to a new choice.
func (v *Hex) fit() {
	fieldsResized := v.fields.sync()
	bytesResized := v.bytes.sync()
	switch {
	case fieldsResized || bytesResized:
	case v.File != nil && v.moves != v.File.Moves && v.bytes.height > 0:
		v.moves = v.File.Moves
		v.bytes.reveal(v.File.Cursor / v.columns())
		if v.File.Chosen != nil {
			v.fields.reveal(v.File.ChosenRow())
		}
	default:
		return
	}
	ui.Later(v.Update)
}

// Render draws the view.
func (v *Hex) Render() app.UI {
	picker := subjectPicker(v.Subject, v.Do.ShowOutput)
	if v.File == nil {
		return underPicker(picker, empty(v.Empty))
	}
	ui.AfterDrawing(v.fit)
	byteRows := (len(v.File.Data) + v.columns() - 1) / v.columns()
	byteKey := func(key string) bool { return v.File.ByteKey(key, v.columns(), v.bytes.wholeRows()) }
	goTo := app.Input().Type("text").Class("mono").Aria("label", "Go to offset").Placeholder("Go to offset (hex)").
		Aria("invalid", v.File.BadOffset).
		OnKeyDown(func(ctx app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" {
				v.File.GoToOffset(strings.TrimSpace(ui.ValueOf(ctx)))
			}
		})
	part := v.File.PartName()
	save := ui.Button("Save "+part, v.Do.SavePart).Hidden(part == "")
	return app.Div().Class("stack").Body(
		app.Div().Class("bar hex-bar").Body(goTo, app.Span().Class("path").Aria("live", "polite").Text(v.File.Caption()), save, picker),
		v.renderFields(),
		v.bytes.render("bytes", byteRows, v.renderByteRow).Class("bytes columns-"+strconv.Itoa(v.columns())).
			Role("group").Aria("label", "Hex view").OnClick(v.onByteClick).OnKeyDown(ui.Keys(byteKey)),
		v.renderFooter())
}

func (v *Hex) columns() int {
	if v.bytes.width < wideHex {
		return 8
	}
	return 16
}

func (v *Hex) renderFooter() app.UI {
	footer := app.P().Class("operation selected-value mono").TabIndex(0)
	n := v.File.Chosen
	switch {
	case n != nil:
		return footer.Body(
			app.Span().Textf("%s at 0x%X%s", model.Count(n.Size, "byte"), n.Offset, when(n.Value != "", ": "+n.Value)),
			app.Span().Class("error").Text(v.File.Flaw(n)))
	case v.File.Fault != "":
		return footer.Class("error").Text(v.File.Fault)
	}
	return footer.Hidden(true)
}

func (v *Hex) renderFields() app.UI {
	fieldKey := func(key string) bool { return v.File.FieldKey(key, v.fields.wholeRows()) }
	tree := v.fields.render("fields", len(v.File.Rows), v.renderFieldRow).Class("fields").Role("tree").Aria("label", "Fields").
		OnClick(v.onFieldClick).OnKeyDown(ui.Keys(fieldKey))
	if row := v.File.ChosenRow(); row >= v.fields.first && row <= v.fields.first+v.fields.wholeRows() {
		tree.Aria("activedescendant", "field-"+strconv.Itoa(row))
	}
	return tree
}

func partClass(part int) string { return "part-" + strconv.Itoa(part%partColours) }

func (v *Hex) renderFieldRow(i int) app.UI {
	n := v.File.Rows[i]
	row := app.Div().ID("field-"+strconv.Itoa(i)).DataSet("row", i).Class(partClass(n.Part)).
		Role("treeitem").Aria("level", n.Depth+1).Aria("selected", n == v.File.Chosen)
	twist := "  "
	if n.Children != nil {
		row.Aria("expanded", n.Open)
		twist = "▸ "
		if n.Open {
			twist = "▾ "
		}
	}
	damaged := v.File.Flaw(n) != ""
	return row.Class(when(damaged, "damaged")).Body(
		app.Span().Class("twist").Aria("hidden", true).Text(strings.Repeat("  ", n.Depth)+twist),
		app.Span().Class("label").Text(n.Name),
		app.Span().Class("flaw error").Text(when(damaged, "  damaged")),
		app.Span().Class("value").Text(n.Value),
		app.Span().Class("range").Textf("0x%X +%d", n.Offset, n.Size))
}

// dataOf reads a number from the data attribute of the event's target, or of an element around it.
func dataOf(e app.Event, name string) (int, app.Value) {
	element := e.Get("target").Call("closest", "[data-"+name+"]")
	if !element.Truthy() {
		return 0, nil
	}
	n, _ := strconv.Atoi(element.Get("dataset").Get(name).String())
	return n, element
}

func (v *Hex) onFieldClick(_ app.Context, e app.Event) {
	if row, element := dataOf(e, "row"); element != nil {
		v.File.ClickField(row, e.Get("target").Call("matches", ".twist").Bool())
	}
}

func runClass(run model.ByteRun) string {
	class := partClass(run.Part)
	if run.Chosen {
		class = "chosen"
	}
	return "run " + class + when(run.Damaged, " damaged")
}

// renderByteRow gives each run of one colour an element. One for each byte would be too slow to scroll.
func (v *Hex) renderByteRow(row int) app.UI {
	first := row * v.columns()
	limit := min(first+v.columns(), len(v.File.Data))
	var digits, letters []app.UI
	for start := first; start < limit; {
		run := v.File.RunAt(start, limit)
		class, data := runClass(run), v.File.Data[start:run.End]
		digits = append(digits, app.Span().Class(class).DataSet("start", start).Textf("% X ", data))
		letters = append(letters, app.Span().Class(class).DataSet("start", start).Text(printable(data)))
		start = run.End
	}
	return app.Div().Body(
		app.Span().Class("offset").Textf("%06X", first),
		app.Span().Class("digits").Body(digits...),
		app.Span().Class("text").Body(letters...))
}

func printable(run []byte) string {
	text := bytes.Clone(run)
	for i, b := range text {
		if b < ' ' || b > '~' {
			text[i] = '.'
		}
	}
	return string(text)
}

// onByteClick finds the byte from how far along its run the click was.
func (v *Hex) onByteClick(_ app.Context, e app.Event) {
	start, run := dataOf(e, "start")
	if run == nil {
		return
	}
	length := len(run.Get("textContent").String())
	if run.Call("matches", ".digits > *").Bool() {
		length /= len("00 ")
	}
	box := run.Call("getBoundingClientRect")
	along := (e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	v.File.ChooseByte(start + max(min(int(along*float64(length)), length-1), 0))
}
