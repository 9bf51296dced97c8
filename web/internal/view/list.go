package view

import "github.com/maxence-charriere/go-app/v9/pkg/app"

const (
	rowHeight = 20 // in pixels: --row in the style sheet
	// Browsers cannot make an element much taller than this, so a longer list scrolls in proportion.
	maxListHeight = 8_000_000
)

// A list draws only the rows that are in view, however many it has.
type list struct {
	id     string
	rows   int
	first  int // the row at the top
	height int // of the element, in pixels
	width  int
	moved  bool // first was set by reveal, and the scroll bar has yet to follow
	offset int  // the scroll position that first stands for
}

func (l *list) wholeRows() int { return max(l.height/rowHeight, 1) }

// lastFirst is the row at the top when the list is scrolled to its end.
func (l *list) lastFirst() int { return max(l.rows-l.wholeRows(), 0) }

func (l *list) scrollRange() int { return min(l.lastFirst()*rowHeight, maxListHeight) }

// reveal scrolls as little as brings a near row into view, and puts a far one near the top.
func (l *list) reveal(row int) {
	last := l.first + l.wholeRows() - 1
	switch {
	case row >= l.first && row <= last:
		return
	case row == l.first-1:
		l.first--
	case row == last+1:
		l.first++
	default:
		l.first = max(row-l.wholeRows()/3, 0)
	}
	l.moved = true
}

// scrolledTo follows the scroll bar, unless sync has put that there.
func (l *list) scrolledTo(offset int) {
	if offset != l.offset && l.scrollRange() > 0 {
		l.offset = offset
		l.first = (max(offset, 0)*l.lastFirst() + l.scrollRange()/2) / l.scrollRange()
	}
}

// sync measures the element and moves its scroll bar. It reports whether the size has changed.
func (l *list) sync() bool {
	element := app.Window().GetElementByID(l.id)
	if !element.Truthy() {
		return false
	}
	width, height := element.Get("clientWidth").Int(), element.Get("clientHeight").Int()
	if width != l.width || height != l.height {
		l.width, l.height = width, height
		l.moved = true
		return true
	}
	if l.moved && l.lastFirst() > 0 {
		element.Set("scrollTop", l.first*l.scrollRange()/l.lastFirst())
		l.offset = element.Get("scrollTop").Int()
	}
	l.moved = false
	return false
}

// render draws the list. The spacer is an SVG because its height is then an attribute, not an
// inline style, which the content security policy forbids.
func (l *list) render(id string, count int, row func(i int) app.UI) app.HTMLDiv {
	l.id = id
	l.rows = count
	l.first = min(l.first, l.lastFirst())
	var rows []app.UI
	for i := l.first; i < min(l.first+l.wholeRows()+1, l.rows); i++ {
		rows = append(rows, row(i))
	}
	spacer := app.Elem("svg").XMLNS("http://www.w3.org/2000/svg").Aria("hidden", true).
		Attr("width", 1).Attr("height", l.scrollRange()+l.height)
	return app.Div().ID(l.id).Class("list").TabIndex(0).Body(app.Div().Class("window").Body(rows...), spacer).
		OnScroll(func(ctx app.Context, _ app.Event) { l.scrolledTo(ctx.JSSrc().Get("scrollTop").Int()) }, l.id)
}
