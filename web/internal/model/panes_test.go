package model

import "testing"

func TestTwoViewsGetWhatBothNeed(t *testing.T) {
	b := openTab(memory{}, "")
	b.SetSecondView(PassesView)
	b.edit(square, "mul i32 %id, 1001")
	b.wait()
	expectText(t, b.DXIL().Text, "1001")
	expectText(t, b.Passes().Chosen.After, "1001")

	b.edit("1001", "")
	b.wait()
	expect(t, "stale", b.Stale(), true)
	expectText(t, b.Passes().Chosen.After, "1001")
}

func TestAViewIsNeverOpenTwice(t *testing.T) {
	b := openTab(memory{}, "")
	for _, step := range []struct {
		what string
		act  func()
		want []string
	}{
		{"adding one", b.AddSecondView, []string{DXILView, HexView}},
		{"a jump to the second", func() { b.OpenView(HexView) }, []string{DXILView, HexView}},
		{"its tab", func() { b.SetView(HexView) }, []string{HexView, DXILView}},
		{"choosing the first as the second", func() { b.SetSecondView(HexView) }, []string{DXILView, HexView}},
		{"a narrow window", func() { b.SetNarrow(true) }, []string{DXILView}},
		{"a jump there", func() { b.OpenView(HexView) }, []string{HexView}},
		{"a wide window", func() { b.SetNarrow(false) }, []string{HexView, DXILView}},
		{"closing it", func() { b.SetSecondView("") }, []string{HexView}},
	} {
		step.act()
		expect(t, "views after "+step.what, b.openViews(), step.want)
	}
}
