package rootsignature_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/container"
)

// compile builds the test shader after replacing pieces of its text, given in pairs.
func compile(t *testing.T, request playground.Request, replacements ...string) playground.Result {
	t.Helper()
	request.Files = compiletest.Edited(t, "testdata/every-element.ll", replacements...)
	return playground.Compile(request)
}

func rts0(t *testing.T, data []byte) container.Part {
	t.Helper()
	file, err := container.Read(data)
	part, ok := file.Part("RTS0")
	if !ok {
		t.Fatalf("no RTS0 part: %v", err)
	}
	return part
}

func decode(t *testing.T, data []byte) (root container.RootSignature) {
	t.Helper()
	if err := rts0(t, data).Decode(&root); err != nil {
		t.Fatal(err)
	}
	root.NoSamplerOffset = false
	return root
}

var asMain = playground.Request{Entry: "main"}

func TestEveryElement(t *testing.T) {
	const all = 0xFFFFFFFF
	want := container.RootSignature{
		Version: 2, Flags: 65,
		Parameters: []container.RootParameter{
			{Type: 1, Visibility: 5, Register: 1, Space: 2, Constants: 4},
			{Type: 2, Visibility: 1, Register: 1, Space: 2, Flags: 4},
			{Type: 3, Register: 7, Space: 8, Flags: 8},
			{Type: 4, Register: 2, Space: 3, Flags: 2},
			{Ranges: []container.DescriptorRange{
				{Type: 2, Count: 3, Register: 10, Space: 11, Offset: 12, Flags: 4},
				{Type: 0, Count: all, Register: 20, Space: 21, Offset: all, Flags: 1},
			}},
			{Visibility: 5, Ranges: []container.DescriptorRange{{Type: 3, Count: 2, Offset: all}}},
		},
		Samplers: []container.StaticSampler{{
			Filter: 149, AddressU: 1, AddressV: 2, AddressW: 3, MipLODBias: 1.5, MaxAnisotropy: 8, Comparison: 4, BorderColor: 2,
			MinLOD: 0.5, MaxLOD: 9, Register: 6, Space: 7, Visibility: 5,
		}},
	}
	if got := decode(t, compiletest.Accepted(t, compile(t, asMain))); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

const samplerEnd = "i32 6, i32 7, i32 5}"

func TestVersions(t *testing.T) {
	old := decode(t, compiletest.Accepted(t, compile(t, asMain, "!1, i32 2}", "!1, i32 1}",
		// Version 1.0 takes all data as volatile.
		`CBV", i32 1, i32 1, i32 2, i32 4}`, `CBV", i32 1, i32 1, i32 2, i32 2}`,
		"i32 7, i32 8, i32 8}", "i32 7, i32 8, i32 2}",
		"i32 11, i32 12, i32 4}", "i32 11, i32 12, i32 3}")))
	if old.Version != 1 || old.Parameters[2].Flags != 0 || old.Parameters[4].Ranges[0].Offset != 12 {
		t.Errorf("version 1.0 is %+v", old)
	}
	compiletest.Accepted(t, compile(t, asMain, samplerEnd, "i32 6, i32 7, i32 5, i32 0}"))

	result := compile(t, asMain, "!1, i32 2}", "!1, i32 3}", samplerEnd, "i32 6, i32 7, i32 5, i32 2}")
	if newest := decode(t, result.Container); newest.Version != 3 || newest.Samplers[0].Flags != 2 {
		t.Errorf("version 1.2 is %+v", newest)
	}
	if result.Valid || result.Diagnostics.Failed() {
		t.Errorf("version 1.2 should be written with a warning, since the validator refuses it: %v", result.Diagnostics)
	}
}

func TestEachEntryHasItsOwn(t *testing.T) {
	if root := decode(t, compiletest.Accepted(t, compile(t, playground.Request{Entry: "other"}))); len(root.Parameters) > 0 {
		t.Errorf("@other has the parameters %+v", root.Parameters)
	}
	library := compile(t, playground.Request{Stage: "library"})
	compiletest.Accepted(t, library)
	if strings.Count(library.Text, `x i8] c"\02\00\00\00`) != 2 {
		t.Errorf("the library's metadata should hold two root signatures:\n%s", library.Text)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ old, new, line, message string }{
		{"!1, i32 2}", "!1, i32 4}", "!0 =", "version 4"},
		{"!0, !20}", "!0, !0}", "!0 =", "second root signature"},
		{"!1 = !{!2,", "!1 = !{i32 1,", "!1 =", "starts with its kind"},
		{"!1 = !{!2,", "!1 = !{!2, !2,", "!2 =", "second RootFlags"},
		{"i32 65}", "i32 4096}", "!2 =", "unknown flags 0x1000"},
		{`"RootConstants"`, `"Constants"`, "!3 =", `no element named "Constants"`},
		{`"RootConstants", i32 5,`, `"RootConstants",`, "!3 =", "takes 4 values, not 3"},
		{`"RootConstants", i32 5,`, `"RootConstants", i32 8,`, "!3 =", "visibility 8"},
		{`"RootConstants", i32 5,`, `"RootConstants", i32 0,`, "!4 =", "both bind b1 in space 2"},
		{"i32 7, i32 8, i32 8}", "i32 7, i32 8, i32 12}", "!5 =", "more than one DATA flag"},
		{"i32 7, i32 8, i32 8}", "i32 7, i32 -2, i32 8}", "!5 =", "reserved"},
		{"i32 7, i32 8, i32 8}", "i32 25, i32 21, i32 8}", "!5 =", "both bind t25 in space 21"},
		{"i32 7, i32 8, i32 8}", "i64 4294967296, i32 8, i32 8}", "!5 =", "32-bit integer"},
		{"i32 0, i32 2, i32 3, i32 2}", "i32 0, i32 1, i32 3, i32 2}", "%out =", "gives all of UAV (u2, space3)"},
		{"i32 0, i32 2, i32 3, i32 2}", "i32 5, i32 2, i32 3, i32 2}", "%out =", "to the compute shader"},
		{`"CBV", i32 3,`, `"CBV", i32 0,`, "!8 =", "no descriptors"},
		{`"CBV", i32 3,`, `"CBV", i32 -1,`, "!9 =", "follows an unbounded range"},
		{`"CBV", i32 3, i32 10,`, `"CBV", i32 3, i32 -2,`, "!8 =", "do not fit in 32 bits"},
		{`"CBV"`, `"Table"`, "!8 =", `not "Table"`},
		{"!8, !9}", "!8, !11}", "!11 =", "mixes samplers"},
		{"i32 -1, i32 1}", "i32 -1, i32 9}", "!9 =", "DESCRIPTORS_VOLATILE and DATA_STATIC"},
		{"i32 -1, i32 0}", "i32 -1, i32 2}", "!11 =", "cannot have the flags 0x2"},
		{"i32 149,", "i32 150,", "!12 =", "filter"},
		{"float 1.5", "float 16.0", "!12 =", "mip bias"},
		{"float 1.5", "i32 1", "!12 =", "must be a float"},
		{"i32 8, i32 4, i32 2,", "i32 17, i32 4, i32 2,", "!12 =", "anisotropy"},
		{"i32 8, i32 4, i32 2,", "i32 8, i32 0, i32 2,", "!12 =", "comparison"},
		{"i32 8, i32 4, i32 2,", "i32 8, i32 4, i32 5,", "!12 =", "border color"},
		{samplerEnd, "i32 6, i32 7, i32 5, i32 1}", "!12 =", "need root signature 1.2"},
		{samplerEnd, "i32 1, i32 0, i32 0}", "!12 =", "both bind s1"},
	} {
		t.Run(c.message, func(t *testing.T) { compiletest.Refused(t, compile(t, asMain, c.old, c.new), c.line, c.message) })
	}
}

func TestCorpusMatchesOtherCompilers(t *testing.T) {
	read := func(path string) []byte {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	for _, path := range testenv.Shared(t, "corpus/clang/RootSignatures-*/clang2[12].ll") {
		ours := playground.Compile(playground.Request{Files: []playground.File{{Name: path, Data: read(path)}}})
		if !ours.Valid {
			t.Fatal(ours.Diagnostics)
		}
		dir := filepath.Dir(path)
		if got, want := rts0(t, ours.Container).Data, rts0(t, read(filepath.Join(dir, "dxc.dxbc"))).Data; !sameButForDefaults(t, got, want) {
			t.Errorf("%s: got % x, but DXC writes % x", path, got, want)
		}
		if got, want := decode(t, ours.Container), decode(t, read(filepath.Join(dir, "llc21.dxbc"))); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, but LLVM 21 writes %+v", path, got, want)
		}
	}
}

// sameButForDefaults compares bytes, except that DXC leaves flags at 0 where Clang spells out the default.
func sameButForDefaults(t *testing.T, ours, dxc []byte) bool {
	var root, other container.RootSignature
	if (container.Part{Data: ours}).Decode(&root) != nil || (container.Part{Data: dxc}).Decode(&other) != nil || len(ours) != len(dxc) {
		t.Fatal("the root signatures differ in shape")
	}
	for i, p := range other.Parameters {
		if p.Flags == 0 {
			root.Parameters[i].Flags = 0
		}
		for j, r := range p.Ranges {
			if r.Flags == 0 {
				root.Parameters[i].Ranges[j].Flags = 0
			}
		}
	}
	return bytes.Equal(container.Encode(&root), dxc)
}
