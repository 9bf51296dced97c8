package permalink

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

const shader = `target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() #0 {
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
`

// fullState sets everything that the first links had. testdata/v1-full.link holds it, so it never changes.
func fullState() State {
	return State{
		Request: playground.Request{
			Files:      []playground.File{{Name: "main.ll", Data: []byte(shader)}, {Name: "lib é.bc", Data: []byte("BC\xc0\xde\x00\xff")}},
			Overrides:  []playground.File{{Name: "", Data: []byte{}}},
			OnlyNeeded: true, Internalize: true,
			Triple: "dxil-pc-shadermodel6.0-pixel", Stage: "pixel", ShaderModel: "6.2", ValidatorVersion: "1.7", Entry: "shade",
			Inputs: []string{"SV_Position", ""}, Outputs: []string{"SV_Target"},
			StripDebug: true, Signing: playground.SignBypass, WarningsAsErrors: true,
			Passes: []string{"scalarizer", "dxil-op-lower"}, Skip: []string{"inline"}, StopAfter: "scalarizer",
		},
		Pipeline: "Buffers: []\r\n", WaveSize: 32, View: "container", Plugins: []string{"count", "<b>"}, Version: "0.1.0",
	}
}

func encode(t testing.TB, s State) string {
	t.Helper()
	link, err := Encode(s)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func checkDecodes(t *testing.T, link string, want State) {
	t.Helper()
	if got, err := Decode(link); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q gives %+v, %v\nwant %+v", link, got, err, want)
	}
}

// linkOf makes a link of records that Encode would not write.
func linkOf(t *testing.T, records []byte) string {
	packed, err := compress(records)
	if err != nil {
		t.Fatal(err)
	}
	return "v1." + base64.RawURLEncoding.EncodeToString(packed)
}

func TestRoundTrip(t *testing.T) {
	for _, s := range []State{{}, fullState(), {Request: playground.Request{Passes: []string{}, GuessSemantics: true}}} {
		checkDecodes(t, encode(t, s), s)
	}
}

func TestEveryTagHasOneMeaning(t *testing.T) {
	used := map[uint64]bool{}
	for _, f := range append(new(State).fields(), baselineFields(new(bool), new(playground.Request))...) {
		if used[f.tag] {
			t.Errorf("tag %d is used twice", f.tag)
		}
		used[f.tag] = true
	}
}

func TestEveryTaggedOptionComesBack(t *testing.T) {
	for _, option := range playground.Options() {
		if option.Tag == 0 {
			continue
		}
		var s State
		if err := option.Set(&s.Request, "1"); err != nil {
			t.Fatal(option.Flag, err)
		}
		if got, err := Decode(encode(t, s)); err != nil || option.Text(&got.Request) != option.Text(&s.Request) {
			t.Errorf("links lose -%s: %+v, %v", option.Flag, got, err)
		}
	}
}

// The tags from 24 on came after testdata/v1-full.link.
func TestLaterTagsKeepTheirMeaning(t *testing.T) {
	want := playground.Request{VerifyEach: true, PluginArgs: []string{"A,b"}, GuessSemantics: true}
	checkDecodes(t, linkOf(t, []byte("\x18\x00\x19\x03A,b\x1a\x00")), State{Request: want})
}

func TestDictionaryNeverChanges(t *testing.T) {
	const want = "1ef44c2d6f545bf76143b8099fab7833de0cfdbd355b80df2b85028c480c52fb"
	if got := fmt.Sprintf("%x", sha256.Sum256(dictionary)); got != want {
		t.Errorf("the hash is %s: every v1 link would break, so a new dictionary needs a new format version", got)
	}
}

func TestOldLinksStillOpen(t *testing.T) {
	link, err := os.ReadFile("testdata/v1-full.link")
	if err != nil {
		t.Fatal(err)
	}
	checkDecodes(t, string(link), fullState())
}

func TestLaterOptionsAreOverlooked(t *testing.T) {
	checkDecodes(t, linkOf(t, []byte("\xe8\x07\x03new\x02\x03hex")), State{View: "hex"})
}

func TestLinksAsPeoplePasteThem(t *testing.T) {
	link := encode(t, fullState())
	for _, pasted := range []string{
		"#" + link,
		"https://example.com/play/?embed#" + link,
		"<https://example.com/#" + link + ">.",
		"  https://example.com/#" + link[:60] + "\r\n  " + link[60:] + "\n",
	} {
		if !Is(pasted) {
			t.Errorf("%q is not taken for a link", pasted)
		}
		checkDecodes(t, pasted, fullState())
	}
	for _, name := range []string{"", "-", "v1.ll", "shader#2.ll", "https://example.com/#guide"} {
		if Is(name) {
			t.Errorf("%q is taken for a link", name)
		}
	}
}

func TestCutOrDamagedLinkSaysSo(t *testing.T) {
	link := encode(t, State{View: "hex", Request: playground.Request{Files: []playground.File{{Name: "a.ll", Data: []byte(shader)}}}})
	want, _ := Decode(link)
	for i := len("v1."); i < len(link); i++ {
		if _, err := Decode(link[:i]); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut at %d: %v", i, err)
		}
		// Some bits of a frame mean nothing.
		got, err := Decode(link[:i] + "A" + link[i+1:])
		if !errors.Is(err, ErrDamaged) && !reflect.DeepEqual(got, want) {
			t.Errorf("damaged at %d: %+v, %v", i, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for link, want := range map[string]error{
		"#guide":                                ErrNoLink,
		"#v2.AAAA":                              ErrNewer,
		"#v1.%%%":                               ErrDamaged,
		linkOf(t, []byte("\x02\x09hex")):        ErrDamaged,
		linkOf(t, []byte("\x04\x01x")):          ErrDamaged,
		linkOf(t, []byte("\x15\x02\x09a")):      ErrDamaged,
		linkOf(t, make([]byte, 2*maxRecords+2)): ErrTooLarge,
	} {
		if _, err := Decode(link); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", link, err, want)
		}
	}
}

func TestInputLimit(t *testing.T) {
	s := State{Request: playground.Request{Files: []playground.File{{Data: make([]byte, playground.MaxInputSize+1)}}}}
	if _, err := Encode(s); !errors.Is(err, ErrTooLarge) {
		t.Errorf("Encode: %v", err)
	}
	records, _ := s.marshal()
	if _, err := unmarshal(records); !errors.Is(err, ErrTooLarge) {
		t.Errorf("unmarshal: %v", err)
	}
	// A frame that does not give its size, and then repeats a byte for a gibibyte.
	bomb := append([]byte{0x04, 0x50}, bytes.Repeat([]byte{0x02, 0x00, 0x10, 'x'}, 8192)...)
	if _, err := Decode("v1." + base64.RawURLEncoding.EncodeToString(bomb)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("Decode: %v", err)
	}
}

func TestLinksAreShort(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/corpus/clang/*/clang22.ll")
	if len(paths) == 0 {
		t.Skip("../shared/corpus is absent")
	}
	var lengths []int
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		s := State{Version: "0.1.0", Request: playground.Request{Files: []playground.File{{Name: "clang22.ll", Data: data}}}}
		lengths = append(lengths, len("https://dxplay.example.com/#"+encode(t, s)))
	}
	slices.Sort(lengths)
	median, most := lengths[len(lengths)/2], lengths[len(lengths)*9/10]
	t.Logf("median %d, 90th percentile %d", median, most)
	if median > 700 || most >= 2000 {
		t.Error("want at most 700, and under 2,000")
	}
}

func FuzzDecode(f *testing.F) {
	s := fullState()
	records, _ := s.marshal()
	f.Add(encode(f, s), records)
	f.Fuzz(func(t *testing.T, link string, records []byte) {
		if _, err := Decode(link); err != nil && !strings.Contains(err.Error(), "link") {
			t.Errorf("%v does not speak of the link", err)
		}
		// The checksum stops mutations of a link, so the records are tried on their own.
		s, err := unmarshal(records)
		if err != nil {
			return
		}
		again, _ := s.marshal()
		if got, err := unmarshal(again); err != nil || !reflect.DeepEqual(got, s) {
			t.Errorf("%+v comes back as %+v, %v", s, got, err)
		}
	})
}
