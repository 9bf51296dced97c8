package parts_test

import (
	"os"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/container"
)

// TestEditedDXIL compiles the examples, as they are and after edits that people make to a disassembly.
func TestEditedDXIL(t *testing.T) {
	const emptyRoot = `!dx.rootSignature = !{!{[24 x i8] c"\02\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00"}}`
	for name, c := range map[string]struct{ example, old, new, part, warning string }{
		"hull":            {example: "hull", part: "PSG1"},
		"subobjects":      {example: "library", part: "RDAT"},
		"old validator":   {"hull", "!1 = !{i32 1, i32 8}", "!1 = !{i32 1, i32 1}", "PSV0", ""},
		"root signature":  {"hull", "!dx.version", emptyRoot + "\n!dx.version", "RTS0", ""},
		"no viewIdState":  {"hull", "!dx.viewIdState = !{!3}", "", "PSV0", ""},
		"moved element":   {"hull", "i32 0, i8 2, !{i32 3", "i32 5, i8 2, !{i32 3", "PSV0", "!dx.viewIdState does not fit"},
		"lost subobjects": {"library", "!dx.subobjects = ", "; Subobjects: ", "RDAT", "only in comments"},
	} {
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile("testdata/" + c.example + ".ll")
			if err != nil {
				t.Fatal(err)
			}
			edited := strings.Replace(string(text), c.old, c.new, 1)
			result := playground.Compile(playground.Request{Files: []playground.File{{Name: "edited.ll", Data: []byte(edited)}}})
			if said := result.Diagnostics.String(); !result.Valid || !strings.Contains(said, c.warning) || c.warning == "" && said != "" {
				t.Fatalf("valid is %v, with the messages %q", result.Valid, said)
			}
			file, _ := container.Read(result.Container)
			if _, ok := file.Part(c.part); !ok {
				t.Errorf("no %s", c.part)
			}
			testenv.DXVAccepts(t, result.Container)
		})
	}
}
