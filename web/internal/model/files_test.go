package model

import (
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

// pick opens files, given as a name and a text for each.
func (b *tab) pick(purpose Purpose, namesAndTexts ...string) {
	var files []PickedFile
	for i := 0; i < len(namesAndTexts); i += 2 {
		files = append(files, PickedFile{File: playground.File{Name: namesAndTexts[i], Data: []byte(namesAndTexts[i+1])}})
	}
	b.do(func() { b.OpenFiles(files, purpose) })
}

// files spells the tabs and their texts.
func (b *tab) files() string {
	var all []string
	for _, d := range b.documents {
		all = append(all, d.Name+"="+d.text)
	}
	return strings.Join(all, " ")
}

func TestFilesAreRenamedMovedAndRemoved(t *testing.T) {
	b := openTab(memory{}, "")
	key := b.Source().Key
	b.do(func() { b.RenameFile("blur.ll") }, func() { b.Download(Container) })
	expect(t, "download, workspace and editor's key", []any{b.saved["blur.dxbc"] != nil, b.names(), b.Source().Key}, []any{true, []string{"blur"}, key})

	b.pick(ToOpen, "a.ll", ";a", "b.ll", ";b", "c.ll", ";c")
	b.do(func() { b.RenameFile("b.ll") })
	expectText(t, b.Notice(), "there is a b.ll already")
	b.do(func() { b.MoveFile(-1) }, func() { b.MoveFile(1) })
	expect(t, "files", b.files(), "b.ll=;b a.ll=;a c.ll=;c")
	b.do(b.RemoveFile, b.RemoveFile, b.RemoveFile)
	expect(t, "files", b.files(), "c.ll=;c")
	b.typeText(";typed")
	b.do(b.TakeOffer, b.TakeOffer)
	expect(t, "files after two undos", b.reload().files(), "b.ll=;b a.ll=;a c.ll=;typed")
}

func TestPastedTextIsNamedAfterItsSource(t *testing.T) {
	b := openTab(memory{}, "")
	b.pasteText("; ModuleID\r\nsource_filename = \"C:\\\\work\\5Cblur.hlsl\"\r\n")
	expect(t, "names", []string{b.stem(), b.Workspaces().Title}, []string{"blur", "blur"})
	b.pasteText(`source_filename = "sharpen.hlsl"`)
	expect(t, "name", b.stem(), "sharpen")
	b.do(func() { b.RenameFile("mine.ll") })
	b.pasteText(`source_filename = "other.hlsl"`)
	expect(t, "a name that the user chose", b.stem(), "mine")
}

func TestChangedFileTakesThePlaceOfTheOldOne(t *testing.T) {
	for _, purpose := range []Purpose{ToOpen, ToLink, ""} {
		b := openTab(memory{}, "")
		b.pick(ToOpen, "a.ll", ";a", "lib.ll", ";old")
		b.pick(purpose, "lib.ll", ";new")
		expect(t, "files", b.files(), "a.ll=;a lib.ll=;new")
		expect(t, "workspaces", b.names(), []string{"a"})
		b.do(b.TakeOffer)
		expect(t, "files after Undo", b.files(), "a.ll=;a lib.ll=;old")
	}
}

func TestReplacingTypedTextKeepsIt(t *testing.T) {
	b := openTab(memory{}, "")
	b.pick(ToOpen, "a.ll", ";a", "lib.ll", ";lib")
	b.typeText(";typed")
	b.pick(ToReplace, "b.ll", ";b")
	expect(t, "files", b.files(), "b.ll=;b lib.ll=;lib")
	expectText(t, b.Offer().Text, "kept in the workspace “a”")
	b = b.reload()
	b.openNamed("a")
	expect(t, "earlier files", b.files(), "a.ll=;typed lib.ll=;lib")
}

func TestOpeningAFileAgainStoresNoCopy(t *testing.T) {
	b := openTab(memory{}, "")
	for range 3 {
		b.pick(ToOpen, "a.ll", ";a")
		b.pick(ToOpen, "a.ll", ";a")
		b.pick(ToOpen, "b.ll", ";b")
		b = b.reload()
	}
	expect(t, "workspaces", b.names(), []string{"b", "a"})
}

func TestOpenedShaderKeepsWhatTheUserSetUp(t *testing.T) {
	b := openTab(memory{}, "")
	b.do(func() { b.OpenExample("linking") })
	b.pick(ToOpen, "a.ll", ";a")
	expect(t, "files and offer after an example", []string{b.files(), b.Offer().Text}, []string{"a.ll=;a", ""})

	b.pick(ToLink, "lib.ll", ";lib")
	b.do(func() { b.set("shader-model", "6.2") }, func() { b.set("E", "shade") }, func() { b.UsePlugin("Bye", true) })
	b.pick(ToOpen, "b.ll", ";b")
	expect(t, "files", b.files(), "b.ll=;b lib.ll=;lib")
	expect(t, "options", []any{b.Options().ShaderModel, b.Options().Entry, b.state.Plugins}, []any{"6.2", "", []string{"Bye"}})
	expect(t, "offer", b.Offer().Text, "b.ll opened with the options, the plugins and lib.ll of “a”, but not the entry point.")

	b.do(b.TakeOffer)
	expect(t, "alone", []any{b.files(), b.Options().ShaderModel, b.names()}, []any{"b.ll=;b", "", []string{"b", "a"}})
	b.travel(-1)
	expect(t, "the earlier workspace", []string{b.files(), b.Options().Entry}, []string{"a.ll=;a lib.ll=;lib", "shade"})
}

func TestContainerOpensAsItIs(t *testing.T) {
	b := openTab(memory{}, "")
	b.do(func() { b.Download(Container) })
	b.pick(ToLink, "lib.ll", ";lib")
	b.do(func() { b.set("shader-model", "6.7") })
	b.typeText(";mine")
	b.do(func() { b.ShowFile("squares.ll") }, func() { b.edit(square, "mul i32 %id, 3") })
	b.pick(ToOpen, "game.cso", string(b.saved["squares.dxbc"]))
	expect(t, "files and shader model", []any{len(b.documents), b.Options().ShaderModel}, []any{1, ""})
	expectText(t, b.Offer().Text, "without the options and lib.ll")
}

func TestPipelineFileWaitsForItsShader(t *testing.T) {
	const pipeline = "Buffers: []\n"
	b := openTab(memory{}, "")
	b.pick("", "a.yaml", pipeline)
	b.pick("", "a.ll", ";a")
	expect(t, "after an example", []any{b.state.Pipeline, b.names()}, []any{pipeline, []string{"a"}})

	b.pick("", "b.ll", ";b")
	expect(t, "the next shader's", b.state.Pipeline, "")
	expectText(t, b.Offer().Text, "without the run data")

	b.pick("", "c.yaml", pipeline)
	b.pick("", "c.ll", ";c")
	expect(t, "after other work", b.state.Pipeline, pipeline)

	b.pick("", "d.yaml", "# other\n")
	b.do(b.TakeOffer)
	expect(t, "after undoing another pipeline file", b.state.Pipeline, pipeline)
}

func TestDiscardedSettingsComeBack(t *testing.T) {
	for name, c := range map[string]struct{ set, discard func(*tab) }{
		"run data":  {func(b *tab) { b.EditPipeline("Buffers: []\n") }, (*tab).RemovePipeline},
		"passes":    {func(b *tab) { b.SetPasses("dce") }, func(b *tab) { b.SetPasses("") }},
		"semantics": {func(b *tab) { b.set("inputs", "COLOR") }, (*tab).DiscardSemantics},
		"arguments": {func(b *tab) { b.SetPluginArgs("Bye", []string{"x"}) }, func(b *tab) { b.UsePlugin("Bye", false) }},
	} {
		b := openTab(memory{}, "")
		b.do(func() { c.set(b) })
		before := b.snapshot()
		b.do(func() { c.discard(b) }, b.TakeOffer)
		expect(t, name, b.snapshot(), before)
		b.do(func() { c.discard(b) }, func() { c.set(b) })
		expect(t, "offer after "+name+" are made anew", b.Offer(), Offer{})
	}
}
