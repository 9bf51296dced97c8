package page

import (
	"testing"

	"github.com/dxplay/dxplay/container"
)

func sampleFields() container.Field {
	inner := []container.Field{{Name: "tag", Offset: 4, Size: 2}, {Name: "empty", Offset: 6}, {Name: "body", Offset: 6, Size: 4}}
	parts := []container.Field{{Name: "header", Size: 4}, {Name: "part", Offset: 4, Size: 6, Children: func() []container.Field { return inner }}}
	return container.Field{Size: 10, Children: func() []container.Field { return parts }}
}

func TestChoiceSurvivesARecompile(t *testing.T) {
	var tree fieldTree
	tree.show(sampleFields())
	tree.chooseAt(6)
	tree.show(sampleFields())
	if got := tree.chosen.path(); got != "part › body" || tree.chosenRow() != 4 {
		t.Errorf("%s is chosen, in row %d", got, tree.chosenRow())
	}
	tree.step("ArrowLeft", 1)
	tree.step("ArrowLeft", 1)
	if tree.chosen.Name != "part" || len(tree.rows) != 2 {
		t.Errorf("%s is chosen, among %d rows", tree.chosen.Name, len(tree.rows))
	}
	if tree.chooseAt(10); tree.chosen != nil {
		t.Error("a byte past the end has a field")
	}
}

func TestRunsSplitAtPartsAndAtTheChoice(t *testing.T) {
	v := newHexView()
	v.tree.show(sampleFields())
	v.tree.chooseAt(5)
	for _, want := range []struct {
		start, end int
		class      string
	}{{0, 4, "run part-0"}, {4, 6, "run chosen"}, {6, 8, "run part-1"}} {
		if class, end := v.runAt(want.start, 8); class != want.class || end != want.end {
			t.Errorf("got %s to %d, want %+v", class, end, want)
		}
	}
}

func TestParseOffset(t *testing.T) {
	for text, want := range map[string]int{"500": 500, "0x1F4": 500, "1f4": 500, "000100": 256, "0": 0, "-1": -1, "x": -1, "99999999999": -1} {
		if got, ok := parseOffset(text); ok != (want >= 0) || ok && got != want {
			t.Errorf("%s gives %d, %v", text, got, ok)
		}
	}
}

func TestListTooTallForABrowserStillReachesItsEnd(t *testing.T) {
	l := list{rows: 8 << 20, height: 410}
	if l.scrolledTo(l.scrollRange()); l.scrollRange() > maxListHeight || l.first+l.wholeRows() != l.rows {
		t.Errorf("scrolling %d pixels reaches row %d", l.scrollRange(), l.first)
	}
}
