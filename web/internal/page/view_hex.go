package page

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	partColours = 8   // .part-N in the style sheet
	wideHex     = 610 // the pixels that 16 bytes to a row need
)

// A hexView shows a file's fields above its bytes. Choosing in either chooses in the other.
type hexView struct {
	data      []byte
	fault     string // why the fields stop short, if they do
	damage    damage
	tree      fieldTree
	fields    list
	bytes     list
	cursor    int  // the byte that keys move from
	badOffset bool // what was typed in "Go to offset" is not in the file
}

func newHexView() *hexView {
	return &hexView{fields: list{id: "fields"}, bytes: list{id: "bytes"}}
}

func (v *hexView) show(data []byte) {
	if v.tree.root != nil && bytes.Equal(data, v.data) {
		return
	}
	root, diagnostics := playground.Describe(playground.File{Data: data})
	if v.data, v.fault = data, ""; len(diagnostics) > 0 {
		v.fault = diagnostics[0].Message
	}
	v.tree.show(root)
}

// mark shows damage, and goes to the first of it if it is news.
func (v *hexView) mark(d damage) {
	if len(d) > 0 && !slices.Equal(d, v.damage) {
		v.chooseByte(d[0].start)
	}
	v.damage = d
}

func (v *hexView) columns() int {
	if v.bytes.width < wideHex {
		return 8
	}
	return 16
}

func (v *hexView) chooseByte(offset int) {
	v.cursor = offset
	v.tree.chooseAt(offset)
	v.bytes.reveal(offset / v.columns())
	if v.tree.chosen != nil {
		v.fields.reveal(v.tree.chosenRow())
	}
}

func (v *hexView) revealChosen() {
	v.cursor = v.tree.chosen.Offset
	v.fields.reveal(v.tree.chosenRow())
	v.bytes.reveal(v.cursor / v.columns())
}

// parseOffset reads 0x1F4 or 500. What is not decimal is tried as hex, as the view prints it.
func parseOffset(text string) (int, bool) {
	digits, isHex := strings.CutPrefix(strings.ToLower(text), "0x")
	offset, err := strconv.ParseUint(digits, 10, 31)
	if isHex || err != nil || strings.HasPrefix(digits, "0") {
		offset, err = strconv.ParseUint(digits, 16, 31)
	}
	return int(offset), err == nil
}

func (v *hexView) goTo(text string) {
	offset, ok := parseOffset(text)
	found := ok && offset < len(v.data)
	if v.badOffset = !found && text != ""; found {
		v.chooseByte(offset)
	}
}

// render draws the view, with a control for the choice of file in its bar.
func (v *hexView) render(source app.UI) app.UI {
	v.fields.rows = len(v.tree.rows)
	v.bytes.rows = (len(v.data) + v.columns() - 1) / v.columns()
	goTo := app.Input().Type("text").Class("mono").Aria("label", "Go to offset").Placeholder("Go to offset").
		Aria("invalid", v.badOffset).
		OnKeyDown(func(ctx app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" {
				v.goTo(strings.TrimSpace(ctx.JSSrc().Get("value").String()))
			}
		})
	return app.Div().Class("stack").Body(
		app.Div().Class("bar hex-bar").Body(goTo, app.Span().Class("path").Aria("live", "polite").Text(v.caption()), source),
		v.renderFields(),
		v.bytes.render(v.renderByteRow).Class("bytes columns-"+strconv.Itoa(v.columns())).
			Role("group").Aria("label", "Hex view").OnClick(v.onByteClick).OnKeyDown(v.onByteKey),
		v.renderFooter())
}

func (v *hexView) caption() string {
	switch {
	case v.badOffset:
		return fmt.Sprintf("Give an offset from 0 to %d, or 0x0 to 0x%X.", len(v.data)-1, len(v.data)-1)
	case v.tree.chosen == nil:
		return count(len(v.data), "byte") + ". Click a byte or a field."
	}
	return v.tree.chosen.path()
}

func (v *hexView) renderFooter() app.UI {
	footer := app.P().Class("operation selected-value mono").TabIndex(0)
	n := v.tree.chosen
	switch {
	case n != nil:
		return footer.Body(
			app.Span().Textf("%s at 0x%X%s", count(n.Size, "byte"), n.Offset, when(n.Value != "", ": "+n.Value)),
			app.Span().Class("error").Text(v.damage.within(n.Offset, n.end())))
	case v.fault != "":
		return footer.Class("error").Text(v.fault)
	}
	return footer.Hidden(true)
}

func (v *hexView) renderFields() app.UI {
	tree := v.fields.render(v.renderFieldRow).Class("fields").Role("tree").Aria("label", "Fields").
		OnClick(v.onFieldClick).OnKeyDown(v.onFieldKey)
	if row := v.tree.chosenRow(); row >= v.fields.first && row <= v.fields.first+v.fields.wholeRows() {
		tree.Aria("activedescendant", "field-"+strconv.Itoa(row))
	}
	return tree
}

func partClass(part int) string { return "part-" + strconv.Itoa(part%partColours) }

func (v *hexView) renderFieldRow(i int) app.UI {
	n := v.tree.rows[i]
	row := app.Div().ID("field-"+strconv.Itoa(i)).DataSet("row", i).Class(partClass(n.part)).
		Role("treeitem").Aria("level", n.depth+1).Aria("selected", n == v.tree.chosen)
	twist := "  "
	if n.Children != nil {
		row.Aria("expanded", n.open)
		if twist = "▸ "; n.open {
			twist = "▾ "
		}
	}
	damaged := v.damage.within(n.Offset, n.end()) != ""
	if damaged {
		row.Class("damaged")
	}
	return row.Body(
		app.Span().Class("twist").Aria("hidden", true).Text(strings.Repeat("  ", n.depth)+twist),
		app.Span().Class("label").Text(n.Name),
		app.Span().Class("flaw error").Text(when(damaged, "  damaged")),
		app.Span().Class("value").Text(n.Value),
		app.Span().Class("range").Textf("%X +%d", n.Offset, n.Size))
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

func (v *hexView) onFieldClick(_ app.Context, e app.Event) {
	row, element := dataOf(e, "row")
	if element == nil || row >= len(v.tree.rows) {
		return
	}
	n := v.tree.rows[row]
	onTwist := e.Get("target").Call("matches", ".twist").Bool()
	v.tree.setOpen(n, !n.open || !onTwist && n != v.tree.chosen)
	v.tree.chosen = n
	v.revealChosen()
}

func (v *hexView) onFieldKey(_ app.Context, e app.Event) {
	if v.tree.step(e.Get("key").String(), v.fields.wholeRows()) {
		e.PreventDefault()
		v.revealChosen()
	}
}

// runAt returns the class of the byte at start, and where the bytes of that class end, up to limit.
func (v *hexView) runAt(start, limit int) (class string, end int) {
	class, end = partClass(0), start+1
	if part := v.tree.root.childAt(start); part != nil {
		class, end = partClass(part.part), part.end()
	}
	switch n := v.tree.chosen; {
	case n == nil || start >= n.end():
	case start >= n.Offset:
		class, end = "chosen", n.end()
	default:
		end = min(end, n.Offset)
	}
	if v.damage.within(start, start+1) != "" {
		class += " damaged"
	}
	return "run " + class, v.damage.nextEdge(start, min(end, limit))
}

// renderByteRow gives each run of one colour an element. One for each byte would be too slow to scroll.
func (v *hexView) renderByteRow(row int) app.UI {
	first := row * v.columns()
	limit := min(first+v.columns(), len(v.data))
	var digits, letters []app.UI
	for start := first; start < limit; {
		class, end := v.runAt(start, limit)
		run := v.data[start:end]
		digits = append(digits, app.Span().Class(class).DataSet("start", start).Textf("% X ", run))
		letters = append(letters, app.Span().Class(class).DataSet("start", start).Text(printable(run)))
		start = end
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

func (v *hexView) onByteClick(_ app.Context, e app.Event) {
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
	v.chooseByte(start + max(min(int(along*float64(length)), length-1), 0))
}

func (v *hexView) onByteKey(_ app.Context, e app.Event) {
	key, from := e.Get("key").String(), v.cursor
	// Sideways goes field by field, since it is the field that is marked.
	if n := v.tree.chosen; n != nil && n.Children == nil && n.Size > 0 {
		switch key {
		case "ArrowLeft":
			from = n.Offset
		case "ArrowRight":
			from = max(n.end()-1, from)
		}
	}
	if offset, known := moveByKey(key, from, v.columns(), v.columns()*v.bytes.wholeRows(), len(v.data)); known {
		e.PreventDefault()
		v.chooseByte(offset)
	}
}
