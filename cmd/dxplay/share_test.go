package main

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

// requestOf returns what a command that compiles makes of flags and one input.
func requestOf(t *testing.T, input string, args ...string) playground.Request {
	t.Helper()
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	options := defineCompileOptions(flags)
	if err := flags.Parse(args); err != nil {
		t.Fatal(err)
	}
	options.readInputs([]string{input})
	return options.request
}

func TestSharedLinkCompilesAsItsInputDid(t *testing.T) {
	source, saved := filepath.Join(t.TempDir(), "shader.ll"), filepath.Join(t.TempDir(), "link.txt")
	if err := os.WriteFile(source, []byte("; text\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	link, _, status := dxplay(t, "share", source, "-shader-model=6.2", "-E", "shade", "-view", "hex", "-base", "https://example.com/play/#old")
	if err := os.WriteFile(saved, []byte(link), 0o600); err != nil {
		t.Fatal(err)
	}
	if status != 0 || !strings.HasPrefix(link, "https://example.com/play/#v1.") {
		t.Fatalf("status %d, link %q", status, link)
	}

	if state, err := permalink.Decode(link); err != nil || state.View != "hex" {
		t.Errorf("the link's view is %q, %v", state.View, err)
	}

	want := playground.Request{Files: []playground.File{{Name: "shader.ll", Data: []byte("; text\r\n")}}, ShaderModel: "6.6", Entry: "shade"}
	for _, input := range []string{strings.TrimSpace(link), saved} {
		if got := requestOf(t, input, "-shader-model=6.6"); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v", input, got)
		}
	}
	if _, messages, status := dxplay(t, "llc", link[:len(link)-9]); status != 1 || !strings.Contains(messages, permalink.ErrDamaged.Error()) {
		t.Errorf("a cut link gives %q", messages)
	}
}

func TestFlagsSwitchOffWhatALinkSwitchedOn(t *testing.T) {
	files := []playground.File{{Name: "a.ll", Data: []byte("; text")}}
	fragment, err := permalink.Encode(permalink.State{Plugins: []string{"Bye"}, Request: playground.Request{
		Files: files, Overrides: files, StripDebug: true, WarningsAsErrors: true, Entry: "shade", Stage: "pixel",
		Inputs: []string{"A"}, Outputs: []string{"B"}, Passes: []string{"dce"}, PluginArgs: []string{"Bye,x"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	got := requestOf(t, "#"+fragment, "-strip-debug=false", "-E=", "-inputs=", "-outputs=C", "-outputs=D,E", "-T=cs_6_2",
		"-passes=default", "-override=", "-plugin-arg=", "-load-pass-plugin=")
	want := playground.Request{Files: files, WarningsAsErrors: true, Stage: "cs", ShaderModel: "6.2", Outputs: []string{"C", "D", "E"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
