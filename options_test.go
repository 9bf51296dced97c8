package playground_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func TestEveryFieldOfARequestIsAnOption(t *testing.T) {
	// These are the input, or choose only what a compile reports.
	notOptions := []string{"Files", "Plugins", "NeededPlugins", "OmitText", "Snapshots", "Explain"}
	var r playground.Request
	rows := map[uintptr]int{}
	for _, option := range playground.Options() {
		rows[reflect.ValueOf(option.Field(&r)).Pointer()]++
		if option.Tag == 0 && option.Group != playground.PluginsGroup {
			t.Errorf("links lose -%s: give it the next free tag", option.Flag)
		}
	}
	for field, value := range reflect.ValueOf(&r).Elem().Fields() {
		if n := rows[value.Addr().Pointer()]; n != 1 && !slices.Contains(notOptions, field.Name) {
			t.Errorf("%s has %d rows in options.go", field.Name, n)
		}
	}
}

func TestOptionsReadBackAndClear(t *testing.T) {
	for _, option := range playground.Options() {
		text := "1s"
		if option.Kind() == playground.SwitchOption {
			text = "true"
		}
		var r playground.Request
		if err := option.Set(&r, text); err != nil || option.Text(&r) != text || !strings.Contains(playground.Command(&r), " -"+option.Flag) {
			t.Errorf("-%s reads back as %q in %q: %v", option.Flag, option.Text(&r), playground.Command(&r), err)
		}
		if err := option.Set(&r, option.Default); err != nil || option.IsSet(&r) {
			t.Errorf("-%s stays set: %v", option.Flag, err)
		}
	}
}

func TestCommand(t *testing.T) {
	for want, r := range map[string]playground.Request{
		`dxplay llc 'my shader.ll' './-it_s $(lib).ll' -shader-model 6.6 -inputs 'A,B' -strip-debug -disable-pass dce -filetype=obj`: {
			Files:       []playground.File{{Name: "my shader.ll"}, {Name: "-it's $(lib).ll"}},
			ShaderModel: "6.6", Inputs: []string{"A", "B"}, StripDebug: true, Skip: []string{"dce"},
		},
		`dxplay llc -plugin-arg 'A,b' -plugin-arg 'A,c' -passes=`: {PluginArgs: []string{"A,b", "A,c"}, Passes: []string{}},
	} {
		if got := playground.Command(&r); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestManualListsTheOptions(t *testing.T) {
	const path, heading = "docs/cli.md", "| Flag | Meaning | Link's tag |\n"
	manual, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(manual), heading)
	want := prose + heading + "|---|---|---|\n"
	for _, option := range playground.Options() {
		usage, tag := "-"+option.Flag, ""
		if pieces := strings.Split(option.Doc, "`"); len(pieces) > 1 {
			usage += " " + strings.ToUpper(pieces[1])
		}
		if option.Tag != 0 {
			tag = fmt.Sprint(option.Tag)
		}
		doc := strings.ReplaceAll(option.Doc, "`", "")
		want += fmt.Sprintf("| `%s` | %s. | %s |\n", usage, strings.ToUpper(doc[:1])+doc[1:], tag)
	}
	if os.Getenv("DXPLAY_UPDATE") != "" {
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if string(manual) != want {
		t.Errorf("the table in %s is out of date: set DXPLAY_UPDATE=1 to rewrite it", path)
	}
}
