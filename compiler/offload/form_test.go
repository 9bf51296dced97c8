package offload

import (
	"reflect"
	"strings"
	"testing"
)

const pipeline = `# kept
Buffers:
  - { Name: In, Format: Int32, ArraySize: 2, Data: [[1, 2], [3, 4]] }
  - { Name: Out, Format: Float32, Stride: 4, FillSize: 8, FillValue: 1 }
  - { Name: ExpectedOut, Format: Int32, Data: [0] }
`

func apply(t *testing.T, text string, field Field, buffer, values string) string {
	t.Helper()
	text, err := (Edit{Pipeline: text, Field: field, Buffer: buffer, Values: values}).Apply()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestFieldsReadBackAsTheyWereSet(t *testing.T) {
	text := apply(t, pipeline, GroupsField, "", "2 3 1")
	text = apply(t, text, DataField, "In", "5,6; 7 8")
	text = apply(t, text, DataField, "Out", "[0.5, -1]")
	text = apply(t, text, ExpectedField, "Out", "1 2")
	text = apply(t, text, ExpectedField, "Out", "3 4")
	want := Form{Groups: "2, 3, 1", Buffers: []FormBuffer{
		{Name: "In", Data: "5, 6; 7, 8"}, {Name: "Out", Data: "0.5, -1", Expected: "3, 4"}, {Name: "ExpectedOut", Data: "0"},
	}}
	if got := ReadForm(text); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v from\n%s", got, text)
	}
	if !strings.Contains(text, "# kept") || strings.Contains(text, "Fill") || strings.Count(text, "Rule:") != 1 {
		t.Errorf("the file is now\n%s", text)
	}
	if text = apply(t, text, ExpectedField, "Out", ""); strings.Contains(text, "Rule:") || strings.Contains(text, "ExpectedOut_") {
		t.Errorf("the check is still in\n%s", text)
	}
}

func TestBadEditsAreErrors(t *testing.T) {
	for _, text := range []string{"", "[", "just text", pipeline} {
		if _, err := (Edit{Pipeline: text, Field: DataField, Buffer: "Absent"}).Apply(); err == nil {
			t.Errorf("no error for %q", text)
		}
	}
}

func FuzzForm(f *testing.F) {
	f.Add(pipeline, "1; 2")
	f.Add("Buffers: &a [{Name: Out}]\nResults: {Actual: Out, b: *a}", "")
	f.Fuzz(func(_ *testing.T, text, values string) {
		ReadForm(text)
		for _, field := range []Field{GroupsField, DataField, ExpectedField} {
			_, _ = (Edit{Pipeline: text, Field: field, Buffer: "Out", Values: values}).Apply()
		}
	})
}
