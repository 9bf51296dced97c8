package model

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
	if got := tree.Chosen.path(); got != "part › body" || tree.ChosenRow() != 4 {
		t.Errorf("%s is chosen, in row %d", got, tree.ChosenRow())
	}
	tree.move("ArrowLeft", 1)
	tree.move("ArrowLeft", 1)
	if tree.Chosen.Name != "part" || len(tree.Rows) != 2 {
		t.Errorf("%s is chosen, among %d rows", tree.Chosen.Name, len(tree.Rows))
	}
	tree.chooseAt(10)
	if tree.Chosen != nil {
		t.Error("a byte past the end has a field")
	}
}

func TestRunsSplitAtPartsAtTheChoiceAndAtDamage(t *testing.T) {
	var f HexFile
	f.show(sampleFields())
	f.ChooseByte(5)
	f.damage = damage{{5, 7, "changed"}}
	start := 0
	for _, want := range []ByteRun{
		{End: 4}, {End: 5, Part: 1, Chosen: true}, {End: 6, Part: 1, Chosen: true, Damaged: true},
		{End: 7, Part: 1, Damaged: true}, {End: 8, Part: 1},
	} {
		if got := f.RunAt(start, 8); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		start = want.End
	}
}

func TestParseOffset(t *testing.T) {
	for text, want := range map[string]int{"108": 0x108, "0x1F4": 500, "1f4": 500, "000100": 256, "0": 0, "-1": -1, "x": -1, "99999999999": -1} {
		if got, ok := parseOffset(text); ok != (want >= 0) || ok && got != want {
			t.Errorf("%s gives %d, %v", text, got, ok)
		}
	}
}
