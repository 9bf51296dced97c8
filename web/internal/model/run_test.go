package model

import (
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/permalink"
)

const ownPipeline = `Shaders: [{Stage: Compute, Entry: main}]
Buffers: [{Name: Mine, Format: Int32, Stride: 4, Data: [5, 5, 5, 5, 5, 5, 5, 5, 5]}]
DescriptorSets: [{Resources: [{Name: Mine, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]}]
`

func openState(s permalink.State) *tab {
	fragment, _ := permalink.Encode(s)
	return openTab(memory{}, fragment)
}

// openRun opens an example in the Run view.
func openRun(name string) *tab {
	example, _ := examples.Named(name)
	s := example.State()
	s.View = RunView
	return openState(s)
}

func exampleText(name string) string {
	example, _ := examples.Named(name)
	return string(example.Request.Files[0].Data)
}

// fill types in a field, and waits for the run.
func (b *tab) fill(field *Field, values string) {
	setting := field.Setting
	setting.Values = values
	b.Set(setting)
	b.wait()
}

func (b *tab) buffer(name string) Buffer {
	buffers := b.Run().Buffers
	if i := slices.IndexFunc(buffers, func(b Buffer) bool { return b.Name == name }); i >= 0 {
		return buffers[i]
	}
	return Buffer{}
}

// values lists the cells of a buffer's tables.
func (b *tab) values(buffer string) string {
	var texts []string
	for _, table := range b.buffer(buffer).Tables {
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				texts = append(texts, cell.Text)
			}
		}
	}
	return strings.Join(texts, " ")
}

// labels lists the fields that are on show.
func (b *tab) labels() (labels []string) {
	for _, buffer := range b.Run().Buffers {
		for _, field := range []*Field{buffer.Format, buffer.Size, buffer.Width, buffer.Data, buffer.Expected} {
			if field != nil {
				labels = append(labels, field.Label)
			}
		}
	}
	return labels
}

const squares = "0 1 4 9 16 25 36 49"

func TestRunUsesTheContainerThatThePageHas(t *testing.T) {
	b := openRun("squares")
	compiles := b.calls["playground"]
	b.fill(b.buffer("Squares").Data, "7 7 7 7 7 7 7 7 7")
	expect(t, "values", b.values("Squares"), squares+" 7")
	expect(t, "compiles", b.calls["playground"], compiles)
}

func TestExpectedMayBeTheFirstValues(t *testing.T) {
	b := openRun("squares")
	_, hinted, _ := strings.Cut(b.buffer("Squares").Expected.Hint, "such as ")
	b.fill(b.buffer("Squares").Expected, hinted)
	expect(t, "outcome", b.Run().Outcome.Class, "good")
	b.fill(b.buffer("Squares").Expected, "0, 1, 5")
	expect(t, "values", b.values("Squares"), "0 1 4, not 5 9 16 25 36 49")
	b.fill(b.buffer("Squares").Expected, "")
	expect(t, "outcome with no check", b.Run().Outcome.Class, "faint")
}

func TestSizesFollowTheDispatchUntilTheyAreSet(t *testing.T) {
	b := openRun("squares")
	b.fill(b.buffer("Squares").Data, "7 7")
	b.fill(b.Run().Groups, "2")
	expect(t, "values", b.values("Squares"), squares+" 64 81 100 121 144 169 196 225")
	b.fill(b.buffer("Squares").Size, "10")
	expect(t, "values in a set size", b.values("Squares"), squares+" 64 81")
	expect(t, "outcome", b.Run().Outcome.Class, "warning")
	expect(t, "notes", b.buffer("Squares").Notes, []Status{{"6 stores fell outside it.", "warning"}})
	b.fill(b.buffer("Squares").Size, "")
	expect(t, "size", b.buffer("Squares").Size.Hint, "16")
}

func TestClearedDataIsZeros(t *testing.T) {
	b := openRun("squares")
	b.EditPipeline(ownPipeline)
	b.wait()
	b.fill(b.buffer("Mine").Data, "")
	expect(t, "hint", b.buffer("Mine").Data.Hint, "all 0")
	expect(t, "values", b.values("Mine"), squares+" 0")
}

func TestEveryMismatchIsMarked(t *testing.T) {
	b := openRun("squares")
	b.fill(b.Run().Groups, "100")
	b.fill(b.buffer("Squares").Expected, strings.Repeat("1 ", 300))
	expect(t, "marked values", strings.Count(b.values("Squares"), ", not 1"), 299)
	expect(t, "notes", b.buffer("Squares").Notes, []Status{{"299 wrong values.", "error"}})
}

func TestAFailingBufferComesFirstAndKeepsItsPlaceInThePage(t *testing.T) {
	b := openRun("vectors")
	before := b.labels()
	written := b.Run().Buffers[0]
	b.fill(written.Expected, "-5")
	expect(t, "failed", b.buffer(written.Name).Failed, true)
	expect(t, "fields", b.labels(), before)
}

func TestAnotherShaderGetsItsOwnData(t *testing.T) {
	for name, change := range map[string]func(*tab){
		"a field": func(b *tab) { b.fill(b.Run().Groups, "2") },
		"the made-up file": func(b *tab) {
			b.EditPipeline(strings.Replace(b.Run().Pipeline.Text, "FillSize: 32", "FillSize: 64", 1))
		},
	} {
		b := openRun("squares")
		change(b)
		b.wait()
		changed := b.values("Squares")
		b.EditSource(exampleText("waves"))
		b.wait()
		expect(t, "values after "+name, b.values("Sums"), "-12 16 -12 16 -12 16 -12 16")
		expect(t, "offer after "+name, b.Offer().Action, "Undo")
		b.EditSource(exampleText("squares"))
		b.wait()
		expect(t, "values after undoing the paste", b.values("Squares"), changed)
		expect(t, "offer after undoing the paste", b.Offer(), Offer{})
	}
}

func TestOnlyAnEditMayAddAResource(t *testing.T) {
	withInput := strings.Replace(exampleText("squares"), "ret void", `%in = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %in, i32 0)
  %value = load i32, ptr %first
  store i32 %value, ptr %slot
  ret void`, 1)
	for size, change := range map[string]func(*tab, string){"3": (*tab).EditSource, "": (*tab).ReplaceSource} {
		b := openRun("squares")
		b.fill(b.buffer("Squares").Size, "3")
		change(b, withInput)
		b.wait()
		expect(t, "buffers and size", []any{len(b.Run().Buffers), b.buffer("Squares").Size.Values}, []any{2, size})
	}
}

func TestAPastedPipelineStays(t *testing.T) {
	b := openRun("waves")
	b.EditPipeline(ownPipeline)
	b.EditSource(exampleText("squares"))
	b.wait()
	b.fill(b.buffer("Mine").Data, "3")
	expectText(t, b.Run().Pipeline.Text, "FillValue: 3")
	b.ResetData()
	b.wait()
	expect(t, "file after Reset data", b.Run().Pipeline.Text, ownPipeline)
	expect(t, "values", b.values("Mine"), squares+" 5")
	b.RemovePipeline()
	b.wait()
	expect(t, "made-up values", b.values("Squares"), squares)
}

func TestAnEmptiedPipelineEditorStaysEmpty(t *testing.T) {
	b := openRun("squares")
	b.EditPipeline("")
	b.wait()
	b.EditSource(exampleText("waves"))
	b.wait()
	expect(t, "file", b.Run().Pipeline.Text, "")
	expectText(t, b.values("Sums"), "-12")
}

func TestNoVerdictOutlivesItsShader(t *testing.T) {
	b := openRun("squares")
	b.fill(b.buffer("Squares").Expected, squares)
	b.edit(square, "mul i32 %id,")
	b.Settle()
	expect(t, "outcome during the compile", b.Run().Outcome.Class, "faint")
	b.wait()
	expect(t, "outcome", b.Run().Outcome, Status{"Not run. There is no container, because the input did not compile.", "error"})
	expect(t, "out of date", b.Run().OutOfDate, true)
	b.edit("mul i32 %id,", square)
	b.wait()
	expect(t, "outcome after the repair", b.Run().Outcome.Class, "good")
}

func TestWaveSizeIsTheOneUsed(t *testing.T) {
	b := openRun("squares")
	b.edit(`"hlsl.shader"`, `"hlsl.wavesize"="8,0,0" "hlsl.shader"`)
	b.wait()
	expect(t, "wave size", []any{b.Run().WaveSize, b.Run().OwnWaveSize}, []any{8, true})
}

func TestACancelledFirstRunLeavesFields(t *testing.T) {
	b := openTab(memory{}, "")
	b.OpenView(RunView)
	b.Settle()
	for !b.Run().Running {
		reply := b.replies[0]
		b.replies = b.replies[1:]
		reply()
		b.Settle()
	}
	b.CancelRun()
	b.wait()
	expect(t, "outcome", b.Run().Outcome.Text, "Not run: it was cancelled.")
	expect(t, "values", b.values("Squares"), "")
	b.fill(b.buffer("Squares").Size, "9")
	expect(t, "values after an edit", b.values("Squares"), squares+" 0")
}

func TestFieldsStayThroughEveryFault(t *testing.T) {
	for name, fault := range map[string]func(*tab){
		"a bad value":     func(b *tab) { b.fill(b.buffer("Squares").Data, "seven") },
		"too many groups": func(b *tab) { b.fill(b.Run().Groups, "65535 65535") },
		"bad YAML":        func(b *tab) { b.EditPipeline("Buffers: [") },
		"bad IR":          func(b *tab) { b.edit(square, "mul") },
	} {
		b := openRun("squares")
		before := b.labels()
		fault(b)
		b.wait()
		expect(t, "outcome of "+name, b.Run().Outcome.Class, "error")
		expect(t, "fields after "+name, b.labels(), before)
	}
	b := openRun("squares")
	b.fill(b.buffer("Squares").Data, "-1")
	data := b.buffer("Squares").Data
	expect(t, "field", []string{data.Values, data.Fault}, []string{"-1", `"-1" is not a valid uint`})
	b.fill(b.buffer("Squares").Format, "Int32")
	expect(t, "values as int", b.values("Squares"), squares)
}

func TestConstantsHaveNamesAndTypes(t *testing.T) {
	b := openRun("cbuffer")
	variables := b.buffer("Params").Variables
	expect(t, "second variable", []string{variables[1].Type, variables[1].Label, variables[1].Values}, []string{"float2", "Offset of Params", "5, 6"})
	b.fill(variables[0].Field, "0, 0, -0.5")
	expectText(t, b.values("Out"), "5.5 0")

	b.set("strip-reflection", "true")
	b.ResetData()
	b.wait()
	loaded := b.Run().Buffers[0].Variables[0]
	expect(t, "variable with no reflection", []string{loaded.Type, loaded.Variable}, []string{"float", "c0.z"})
}

func TestSettingsGoIntoALink(t *testing.T) {
	b := openRun("squares")
	b.Set(offload.Setting{Field: offload.SizeField, Buffer: "Squares", Values: "3"})
	b.ShowLink(true)
	b.wait()
	expect(t, "values", openTab(memory{}, b.Link().Fragment).values("Squares"), "0 1 4")
}

func pick(name string, data []byte) []PickedFile {
	return []PickedFile{{File: playground.File{Name: name, Data: data}}}
}
