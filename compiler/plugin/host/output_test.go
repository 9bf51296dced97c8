package host_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin"
	"github.com/dxplay/dxplay/container"
)

var points = []plugin.Point{plugin.Start, plugin.BeforeLowering, plugin.FinalDXIL}

func instruction(c *plugin.Context, name string) *ir.Value {
	all := slices.Collect(c.Module().Function("main").Instructions())
	return all[slices.IndexFunc(all, func(v *ir.Value) bool { return v.Name == name })]
}

// replacing returns a pass that edits the text. Its arguments come in pairs, old and new.
func replacing(pairs ...string) func(*plugin.Context) error {
	return func(c *plugin.Context) error {
		c.SetText(strings.NewReplacer(pairs...).Replace(c.Text()))
		return nil
	}
}

// rewrite changes the text and nothing else, so the module is read back.
func rewrite(c *plugin.Context) error {
	c.SetText(c.Text() + "; read me again\n")
	return nil
}

func atEveryPoint(run func(*plugin.Context) error) plugin.Plugin {
	p := plugin.Plugin{Name: "Everywhere"}
	for _, at := range points {
		p.Passes = append(p.Passes, plugin.Pass{Name: string(at), At: at, Run: run})
	}
	return p
}

func TestFaultsOfAPass(t *testing.T) {
	for _, c := range []struct {
		line, message string
		run           func(*plugin.Context) error
	}{
		{"", "pass p of plugin P: no luck", func(*plugin.Context) error { return errors.New("no luck") }},
		{"", "pass p of plugin P: panic: runtime error: index out of range", func(c *plugin.Context) error { return errors.New(c.Args[0]) }},
		{"%product = mul i32 %id, 7", "P: too dear", func(c *plugin.Context) error { return ir.Errorf(instruction(c, "product").Pos, "too dear") }},
		{"define void @main", "P: too long", func(c *plugin.Context) error { panic(ir.Errorf(c.Module().Function("main").Pos, "too long")) }},
		{"frobnicate", "pass p of plugin P left invalid IR", replacing("mul", "frobnicate")},
		{"%product = mul i32 %larger", "left invalid IR", replacing("mul i32 %id", "mul i32 %larger")},
		{"llvm.dx.thread.id", "left invalid IR: llvm.dx.thread.id cannot have", replacing("thread.id(i32", "thread.id(i64")},
		{"%larger = add", "left invalid IR", func(c *plugin.Context) error {
			instruction(c, "product").Erase()
			return nil
		}},
	} {
		r := request(t, onePass(plugin.BeforeLowering, c.run))
		r.Snapshots = true
		result := playground.Compile(r)
		compiletest.Refused(t, result, c.line, c.message)
		if last := result.Passes[len(result.Passes)-1]; last.Name != "p" || !last.Failed || result.Container != nil {
			t.Errorf("%s: the last pass is %+v", c.message, last)
		}
	}
	result := playground.Compile(request(t, onePass(plugin.FinalDXIL, replacing("!dx.entryPoints", "!gone"))))
	compiletest.Refused(t, result, "", "left invalid IR")
}

func TestAPassThatChangesNothingChangesNothing(t *testing.T) {
	r := request(t)
	r.Explain, r.Snapshots = true, true
	want := playground.Compile(r)
	for name, run := range map[string]func(*plugin.Context) error{
		"reads":    func(c *plugin.Context) error { return ir.Verify(c.Module()) },
		"rewrites": rewrite,
	} {
		r.Plugins = []plugin.Plugin{atEveryPoint(run)}
		got := playground.Compile(r)
		if !bytes.Equal(compiletest.Accepted(t, got), want.Container) || got.Text != want.Text {
			t.Errorf("after a pass that %s, the output is\n%s\nwant\n%s", name, got.Text, want.Text)
		}
		if !reflect.DeepEqual(got.Origins, want.Origins) || !reflect.DeepEqual(got.Summary, want.Summary) {
			t.Errorf("after a pass that %s: %v and %v, want %v and %v", name, got.Origins, got.Summary, want.Origins, want.Summary)
		}
	}
}

func TestPositionsSurviveAChange(t *testing.T) {
	prepend := func(c *plugin.Context) error {
		at := ir.Before(c.Module().Function("main").Entry().First())
		at.Pos = 0
		at.BinaryInt(ir.OpAdd, at.M.Int32(1), 2)
		return nil
	}
	r := request(t, atEveryPoint(prepend))
	r.Explain = true
	result := playground.Compile(r)
	places := map[string]playground.Origin{}
	for _, origin := range result.Origins {
		places[strings.TrimSpace(strings.Split(result.Text, "\n")[origin.Line-1])] = origin
	}
	if at := places["%product = mul i32 %id, 7"]; at.File != shaderPath || at.InputLine != 11 {
		t.Errorf("the mul comes from %+v", at)
	}
	if at := places["%0 = add i32 1, 2"]; at.File != "<output of final>" {
		t.Errorf("the new add comes from %+v", at)
	}

	// Later passes find faults in an instruction and in metadata.
	r.Files = compiletest.Edited(t, shaderPath, "mul i32 %id, 7", "call i32 @llvm.dx.flattened.thread.id.in.group()", "6.6-compute", "6.6-pixel", `"compute"`, `"pixel"`)
	if d := playground.Compile(r).Diagnostics; len(d) == 0 || d[0].File != shaderPath {
		t.Errorf("the fault is not in the user's file:\n%v", d)
	}
	r.Files = compiletest.Edited(t, shaderPath, "RootUAV", "RootOther")
	if d := playground.Compile(r).Diagnostics; len(d) != 1 || d[0].File != shaderPath || d[0].Line != 27 {
		t.Errorf("the fault is not on line 27:\n%v", d)
	}
}

func firstBuffer(t *testing.T, r playground.Request) []string {
	t.Helper()
	ran := playground.Run(playground.RunRequest{Request: r})
	if !ran.Finished {
		t.Fatal(ran.Diagnostics)
	}
	return ran.Buffers[0].Parts[0].Values[:4]
}

func TestAPassOnTheFinalDXILIsDescribedByTheContainer(t *testing.T) {
	widen := onePass(plugin.FinalDXIL, replacing(
		"%product = mul i32 %id, 7", "%wide = zext i32 %id to i64\n%big = mul i64 %wide, 9\n%product = trunc i64 %big to i32",
		"!{i32 4, i32 1, i32 1}", "!{i32 8, i32 1, i32 1}"))
	plain := playground.Compile(request(t)).Container
	for _, input := range [][]byte{request(t).Files[0].Data, plain} {
		r := playground.Request{Files: []playground.File{{Data: input}}, Plugins: []plugin.Plugin{widen}, Explain: true}
		result := playground.Compile(r)
		if !bytes.Equal(part(t, compiletest.Accepted(t, result), "RTS0"), part(t, plain, "RTS0")) {
			t.Error("the root signature changed")
		}
		has64 := slices.ContainsFunc(result.Summary.Flags, func(f playground.FlagSummary) bool { return f.Name == "Int64Ops" })
		if !has64 || result.Summary.Entries[0].Threads != [3]int{8, 1, 1} {
			t.Errorf("the summary is %+v", result.Summary)
		}
		if got := firstBuffer(t, r); !slices.Equal(got, []string{"100", "109", "2", "3"}) {
			t.Errorf("the shader writes %v", got)
		}
	}

	moved := playground.Compile(request(t, onePass(plugin.FinalDXIL, replacing("i32 3, i32 3", "i32 5, i32 5", "}, i32 3,", "}, i32 5,", "i32 0, i32 3, i32 1", "i32 0, i32 5, i32 1"))))
	if moved.Valid || !strings.Contains(moved.Diagnostics.String(), "root signature") {
		t.Errorf("a resource outside the root signature gives:\n%v", moved.Diagnostics)
	}
}

func part(t *testing.T, data []byte, name string) []byte {
	t.Helper()
	file, err := container.Read(data)
	found, ok := file.Part(name)
	if err != nil || !ok {
		t.Fatalf("there is no %s: %v", name, err)
	}
	return found.Data
}

func TestAPassRunsByNameAfterAnyOther(t *testing.T) {
	want := playground.Compile(request(t)).Container
	r := request(t, onePass(plugin.ByName, rewrite))
	for _, pass := range playground.Passes() {
		r.Passes = append(r.Passes, "p", pass.Name)
	}
	if got := playground.Compile(r); !bytes.Equal(compiletest.Accepted(t, got), want) {
		t.Errorf("the container differs:\n%s", got.Text)
	}
	r.Passes = append(r.Passes, "p")
	if playground.Compile(r).Container != nil {
		t.Error("a container was made from bitcode that is older than the module")
	}
}

// TestEveryKindOfShaderCrossesOver covers the state that signatures, libraries and debug info keep between passes.
func TestEveryKindOfShaderCrossesOver(t *testing.T) {
	var paths []string
	for _, pattern := range []string{"passes/testdata/*.ll", "passes/*/testdata/*.ll", "debuginfo/testdata/shader/*.ll", "parts/testdata/*.ll"} {
		found, _ := filepath.Glob("../../internal/" + pattern)
		paths = append(paths, found...)
	}
	checkCrossing(t, paths, 1)
}

func TestCorpusCrossesOver(t *testing.T) {
	checkCrossing(t, slices.Concat(testenv.Shared(t, "corpus/clang/*/clang22*.ll"), testenv.Shared(t, "corpus/dxc/*/dxc.dxbc")), 23)
}

func checkCrossing(t *testing.T, paths []string, stride int) {
	valid := 0
	for i := 0; i < len(paths); i += stride {
		data, err := os.ReadFile(paths[i])
		if err != nil {
			t.Fatal(err)
		}
		r := playground.Request{Files: []playground.File{{Name: paths[i], Data: data}}, OmitText: true}
		r.GuessSemantics = true
		want := playground.Compile(r)
		if !want.Valid {
			continue
		}
		valid++
		r.Plugins = []plugin.Plugin{atEveryPoint(rewrite)}
		got := playground.Compile(r)
		if !got.Valid || got.Diagnostics.String() != want.Diagnostics.String() {
			t.Errorf("%s:\n%v\nwant\n%v", paths[i], got.Diagnostics, want.Diagnostics)
			continue
		}
		file, _ := container.Read(want.Container)
		for _, p := range file.Parts {
			// The order of constants and metadata in bitcode may differ.
			if !slices.Contains([]string{"DXIL", "ILDB", "ILDN", "HASH", "STAT"}, p.Name) && !bytes.Equal(part(t, got.Container, p.Name), p.Data) {
				t.Errorf("%s: %s differs", paths[i], p.Name)
			}
		}
	}
	if valid == 0 {
		t.Error("no shader was tried")
	}
}
