package permalink

import (
	"reflect"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func TestLinkOpensAsBrowsersAndMailLeaveIt(t *testing.T) {
	want := State{
		Request: playground.Request{Files: []playground.File{{Name: "a.ll", Data: []byte("; a")}, {Name: "b.ll", Data: []byte("; b")}}},
		View:    "passes", File: "b.ll", Selection: "1:2-1:4", Pass: "dce 2",
	}
	fragment, err := Encode(want)
	if err != nil {
		t.Fatal(err)
	}
	start, end := "https://example.com/#"+fragment[:20], fragment[20:]
	for _, link := range []string{
		start + end + "%3E", start + end + "%22", start + end + "%60.", start + end + "%E2%80%9D",
		start + "%0D%0A" + end, start + "%20" + end + "%0A", start + "\n> " + end, start + "%0A%3E%20" + end, "<" + start + end + ">",
	} {
		if got, err := Decode(link); err != nil || !reflect.DeepEqual(got, want) || !IsWhole(link) {
			t.Errorf("%q gives %+v, %v", link, got, err)
		}
	}
	for _, text := range []string{"", "; see " + start + end, "attributes #v1.", "https://example.com/ is at #v1.x", "https://example.com/#top"} {
		if IsWhole(text) {
			t.Errorf("%q is taken for a link", text)
		}
	}
}
