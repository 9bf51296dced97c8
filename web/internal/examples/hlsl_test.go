package examples

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/clang"
)

func TestEveryFileHasItsHLSL(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, e := range All() {
		for _, file := range e.State().Request.Files {
			source := HLSLOf(string(file.Data))
			if seen[source] {
				t.Errorf("%s has no HLSL of its own", file.Name)
			}
			seen[source] = true
		}
	}
}

// The examples' IR is shortened, so this checks that it still means what Clang makes of the HLSL.
func TestHLSLComputesWhatItsExampleDoes(t *testing.T) {
	compiler, err := clang.Find("")
	if err != nil {
		t.Skip(err)
	}
	for _, e := range All() {
		t.Run(e.Name, func(t *testing.T) {
			if e.Pixel != nil {
				t.Skip("a draw has two requests")
			}
			var fromHLSL playground.Request
			for i, file := range e.Request.Files {
				profile := "cs_6_6"
				if i > 0 {
					profile = "lib_6_6"
				} else if strings.Contains(string(file.Data), "-pixel") {
					profile = "ps_6_6"
				}
				source := clang.Source{Name: e.Name + ".hlsl", Text: HLSLOf(string(file.Data))}
				ir, messages, err := compiler.Compile(source, clang.Options{Profile: profile, Strict: true})
				if err != nil {
					t.Fatal(err, "\n", messages)
				}
				fromHLSL.Files = append(fromHLSL.Files, playground.File{Name: file.Name, Data: []byte(ir)})
			}
			want := playground.Run(playground.RunRequest{Request: e.Request})
			got := playground.Run(playground.RunRequest{Request: fromHLSL, Pipeline: playground.File{Data: []byte(want.Pipeline)}})
			if !got.Finished || !reflect.DeepEqual(got.Buffers, want.Buffers) {
				t.Errorf("the buffers differ\n%s%.600s\n%.600s", got.Diagnostics, fmt.Sprint(got.Buffers), fmt.Sprint(want.Buffers))
			}
		})
	}
}
