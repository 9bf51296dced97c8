package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type bufferOperations interface {
	Set(offload.Setting)
	SetTexture(buffer string, png []byte)
	ShowMoreRows(buffer string)
	ElementText(buffer string, element int) string
	TraceWriter(buffer string, part, element int)
}

// Buffer is one buffer of a run: its fields, its picture and its values.
// The style sheet moves one that failed to the top, so that a field in it keeps the cursor.
type Buffer struct {
	app.Compo
	model.Buffer
	Do bufferOperations
}

// Render draws the buffer.
func (v *Buffer) Render() app.UI {
	notes := ui.Each(v.Notes, func(note model.Status) app.UI { return app.P().Class(note.Class).Text(note.Text) })
	section := app.Div().Class("buffer", when(v.Failed, "failed"))
	if v.TakesPicture {
		section.DataSet("purpose", string(model.TexturePurpose(v.Name)))
	}
	return section.Body(
		app.H2().Body(app.Text(v.Name), app.Span().Class("faint").Text(v.About)),
		v.renderVariables(),
		app.Div().Body(notes...),
		app.Div().Body(when[app.UI](v.Picture != nil, &Picture{Picture: v.Picture, Marked: v.Marked, Traceable: v.Traceable, Do: v.Do})),
		v.renderShape(),
		textField("Data", v.Data, v.Do.Set).Class("values"),
		textField("Expected", v.Expected, v.Do.Set).Class("values"),
		app.Div().Body(ui.Each(v.Tables, v.renderTable)...))
}

// renderVariables has fields that act at each keystroke, so that a picture follows them.
func (v *Buffer) renderVariables() app.UI {
	var fields []app.UI
	for _, variable := range v.Variables {
		input := describeInput(ui.LiveInput(variable.Label, variable.Values, setter(variable.Field, v.Do.Set)), variable.Field)
		name := app.Span().Class("mono").Body(app.Span().Class("tok-typeName").Text(variable.Type), app.Text(" "+variable.Variable))
		isWide := strings.ContainsAny(variable.Type, "x[") // a matrix or an array
		fields = append(fields, app.Label().Class(when(isWide, "wide")).Body(name, input))
	}
	return app.Div().Class("variables").Body(fields...)
}

func (v *Buffer) renderShape() app.UI {
	var format, file, remove app.UI
	if v.Format != nil {
		format = ui.Field("Type", ui.DropDown(v.Format.Label, setter(v.Format, v.Do.Set), ui.Items(v.Formats, v.Format.Values)...))
	}
	if v.TakesPicture {
		file = ui.FileButton(string(model.TexturePurpose(v.Name)), "PNG…", "Fill "+v.Name+" from a PNG file")
	}
	if v.HasPicture {
		remove = ui.Button("Remove the picture", func() { v.Do.SetTexture(v.Name, nil) })
	}
	return app.Div().Class("shape").Hidden(len(v.Variables) > 0).Body(
		textField("Size", v.Size, v.Do.Set), textField("Picture width", v.Width, v.Do.Set), format, file, remove)
}

func (v *Buffer) renderTable(table model.Table) app.UI {
	var rows [][]app.UI
	for _, row := range table.Rows {
		cells := []app.UI{app.Th().Attr("scope", "row").Text(row.Index)}
		for _, cell := range row.Cells {
			cells = append(cells, app.Td().Class(when(cell.Wrong, "error")).DataSet("element", cell.Element).Text(cell.Text))
		}
		rows = append(rows, cells)
	}
	values := app.Div().Class("cells", when(v.Traceable, "traceable")).Hidden(len(rows) == 0).Body(ui.Table(table.Headings, rows))
	values.OnClick(func(_ app.Context, e app.Event) {
		element, err := strconv.Atoi(e.Get("target").Get("dataset").Get("element").String())
		// A drag that selects values, to copy them, is no click.
		if err == nil && v.Traceable && app.Window().Call("getSelection").Get("isCollapsed").Bool() {
			v.Do.TraceWriter(v.Name, table.Part, element)
		}
	}, fmt.Sprint(table.Part))
	more := "Show more"
	if len(rows) == 0 {
		more = "Show values"
	}
	return app.Div().Body(
		app.H3().Hidden(table.Title == "").Text(table.Title),
		values,
		app.P().Class("omitted").Hidden(table.Omitted == 0).Body(
			ui.Button(more, func() { v.Do.ShowMoreRows(v.Name) }).Hidden(!table.HasMore),
			app.Span().Class("faint").Text(model.Count(table.Omitted, "value")+" not shown.")))
}
