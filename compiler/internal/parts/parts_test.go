package parts

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

func example(t testing.TB, name string) string {
	return string(read(t, filepath.Join("testdata", name+".ll")))
}

func decoded[T any, L interface {
	*T
	container.Layout
}](t *testing.T, p *dxil.Program, name string) *T {
	t.Helper()
	part, _ := (&container.Container{Parts: Derive(p)}).Part(name)
	layout := new(T)
	if err := part.Decode(L(layout)); err != nil {
		t.Fatal(err)
	}
	return layout
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// The examples declare by hand what the code here must work out.
func TestExamplesAreAsDerived(t *testing.T) {
	for _, name := range []string{"hull", "library"} {
		p := load(t, example(t, name))
		compareDeclarations(t, p.Module)
		compareFlags(t, p)
		compareMasks(t, p)
		compareDependencies(t, p)
		compareStored(t, p)
	}
}

func TestPartOrder(t *testing.T) {
	for _, c := range []struct {
		example   string
		validator int
		code      Code
		want      string
	}{
		{"hull", 8, Code{}, "SFI0 ISG1 OSG1 PSG1 PSV0 HASH DXIL"},
		{"hull", 4, Code{}, "SFI0 ISG1 OSG1 PSG1 PSV0 DXIL"},
		{"hull", 8, Code{Debug: []byte("BC")}, "SFI0 ISG1 OSG1 PSG1 PSV0 ILDB ILDN HASH DXIL"},
		{"library", 8, Code{}, "SFI0 VERS RDAT HASH DXIL"},
		{"library", 7, Code{}, "SFI0 RDAT HASH DXIL"},
	} {
		p := load(t, example(t, c.example))
		p.Validator.Minor = c.validator
		expect(t, c.example, strings.Join(names(All(p, c.code)), " "), c.want)
	}
}

func TestSignaturesFollowTheValidator(t *testing.T) {
	p := load(t, example(t, "hull"))
	const float = 3
	expect(t, "ISG1", decoded[container.Signature](t, p, "ISG1"), &container.Signature{Names: []string{"WEIGHT"}, Rows: []container.SignatureRow{
		{ComponentType: float, Mask: 3}, {SemanticIndex: 1, ComponentType: float, Mask: 4, UseMask: 4},
	}})
	expect(t, "PSG1", decoded[container.Signature](t, p, "PSG1").Rows, []container.SignatureRow{
		{SystemValue: 16, ComponentType: float, Mask: 8, UseMask: 7},
		{SystemValue: 15, ComponentType: float, Mask: 8, UseMask: 7, SemanticIndex: 1, Register: 1},
	})
	p.Validator.Minor = 4
	expect(t, "ISG1 for 1.4", decoded[container.Signature](t, p, "ISG1"), &container.Signature{
		Names: []string{"WEIGHT", "WEIGHT"}, Unpadded: true,
		Rows: []container.SignatureRow{{ComponentType: float, Mask: 3}, {Name: 1, SemanticIndex: 1, ComponentType: float, Mask: 4}},
	})
	expect(t, "OSG1's mask for 1.4", decoded[container.Signature](t, p, "OSG1").Rows[0].UseMask, uint8(0xFE))
}

func TestPipelineState(t *testing.T) {
	psv := decoded[container.PSV](t, load(t, example(t, "hull")), "PSV0")
	expect(t, "stage info", psv.StageInfo, container.StageInfo{
		InputControlPoints: 2, OutputControlPoints: 2, TessellatorDomain: dxil.DomainIsoline, TessellatorOutputPrimitive: 2,
	})
	expect(t, "dependencies", psv.Dependencies, container.Dependencies{
		ViewIDOutputs: [4][]uint32{{0}}, InputToOutput: [4][]uint32{{0, 0, 1, 0}},
		ViewIDPatchOrPrimitive: []uint32{128}, InputToPatch: []uint32{0, 0, 8, 0},
	})
	expect(t, "entry", psv.EntryName, "main")
}

func TestRuntimeData(t *testing.T) {
	data := decoded[container.RuntimeData](t, load(t, example(t, "library")), "RDAT")
	const int64Ops, requiresGroup = 1 << 15, 1 << 41
	node := data.Functions[3].Node
	expect(t, "resources", data.Resources, []container.Resource{{Class: 1, Kind: 11, Space: 2, LowerBound: 5, UpperBound: 5, Name: "Log", Flags: 16}})
	expect(t, "functions", data.Functions, []container.Function{
		{Name: "\x01?record@@YAXH@Z", UnmangledName: "record", Resources: []uint32{0}, Stage: 6, Features: int64Ops, Stages: 0xFFFF, MinTarget: 0x60066},
		{Name: "rays", UnmangledName: "rays", Dependencies: []string{"elsewhere"}, Stage: 7, Features: int64Ops, Stages: 1 << 7, MinTarget: 0x70066},
		{Name: "sky", UnmangledName: "sky", Stage: 11, PayloadBytes: 8, Stages: 1 << 11, MinTarget: 0xB0063},
		{Name: "work", UnmangledName: "work", Stage: 15, Features: requiresGroup, Stages: 1 << 15, MinTarget: 0xF0068,
			MinWaveLanes: 16, MaxWaveLanes: 64, Flags: programEntry, Node: node},
	})
	expect(t, "groupshared bytes", node.GroupSharedBytes, uint32(64))
	expect(t, "node input", node.Inputs[0].Attributes, []container.NodeAttribute{
		{Kind: container.IORecordSize, Value: 12}, {Kind: container.IORecordDispatchGrid, Value: 4 | 2<<16 | 5<<18}, {Kind: container.IORecordAlignment, Value: 4},
	})
	expect(t, "subobjects", data.Subobjects, []container.Subobject{
		{Name: "limits", Kind: 9, MaxPayloadBytes: 8, MaxAttributeBytes: 16},
		{Name: "group", Kind: 11, AnyHit: "any", ClosestHit: "closest"},
		{Name: "link", Kind: 8, Subobject: "limits", Exports: []string{"rays", "sky"}},
	})
}

func TestAdoptRestoresWhatTheModuleLacks(t *testing.T) {
	for _, text := range []string{example(t, "library"), example(t, "hull") + "!dx.rootSignature = !{!99}\n!99 = !{[4 x i8] c\"root\"}\n"} {
		p := load(t, text)
		file := &container.Container{Parts: Derive(p)}
		p.Module.SetNamed("dx.rootSignature")
		p.Module.SetNamed("dx.subobjects")
		bare := load(t, p.Module.String())
		if reflect.DeepEqual(Derive(bare), file.Parts) {
			t.Error("the module kept the root signature or the subobjects")
		}
		if err := adopt(bare, file); err != nil {
			t.Fatal(err)
		}
		expect(t, "parts", Derive(bare), file.Parts)
	}
}

// exercise runs everything that takes a loaded program. None of it may panic, whatever the metadata says.
func exercise(m *ir.Module) error {
	p, err := dxil.Load(m)
	if err != nil {
		return err
	}
	Derive(p)
	p.UpdateFlags()
	p.UpdateMasks()
	p.UpdateViewIDState()
	p.Store()
	return nil
}

func tuples(m *ir.Module) []*ir.Metadata {
	var all []*ir.Metadata
	for _, named := range m.NamedMetadata {
		all = append(all, named.Operands...)
	}
	for i := 0; i < len(all); i++ {
		all = append(all, slices.DeleteFunc(slices.Clone(all[i].Operands), func(md *ir.Metadata) bool { return md.Len() == 0 })...)
	}
	return all
}

func TestEveryOperandMayBeWrong(t *testing.T) {
	for _, name := range []string{"hull", "library"} {
		m := load(t, example(t, name)).Module
		wrong := []*ir.Metadata{nil, m.StringMetadata("x"), m.Tuple(), m.IntMetadata(-1), m.IntMetadata(0), m.IntMetadata(200)}
		var named []ir.NamedMetadata
		for _, list := range m.NamedMetadata {
			named = append(named, *list)
		}
		for _, node := range tuples(m) {
			for i, right := range node.Operands {
				for _, operand := range wrong {
					node.Operands[i] = operand
					if err := exercise(m); err != nil && err.(*ir.Error).Pos == 0 { //nolint:errorlint // Load promises this type.
						t.Errorf("no position: %v", err)
					}
					m.NamedMetadata = nil
					for _, list := range named {
						m.NamedMetadata = append(m.NamedMetadata, &list)
					}
				}
				node.Operands[i] = right
			}
		}
	}
}

func FuzzMetadata(f *testing.F) {
	f.Add(example(f, "hull"))
	f.Add(example(f, "library"))
	f.Fuzz(func(t *testing.T, text string) {
		m, err := ir.Parse("fuzz.ll", text)
		if err != nil || ir.Verify(m) != nil || exercise(m) != nil {
			return
		}
		if _, err := dxil.Load(m); err != nil {
			t.Errorf("what Store wrote does not load: %v", err)
		}
	})
}

// The expected order is what libstdc++ gives for 20 rows in tied pairs.
func TestTiedRows(t *testing.T) {
	rows := make([]container.SignatureRow, 20)
	for i := range rows {
		rows[i] = container.SignatureRow{Register: uint32(i / 2), SemanticIndex: uint32(i)}
	}
	sortRows(rows)
	var order []uint32
	for _, row := range rows {
		order = append(order, row.SemanticIndex)
	}
	expect(t, "order", order, []uint32{1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19})
}

// adopt gives a program what DXC moved from its module into the container: the root signature and the subobjects.
func adopt(p *dxil.Program, file *container.Container) error {
	if rts0, ok := file.Part("RTS0"); ok && p.RootSignature == nil {
		p.RootSignature = rts0.Data
	}
	rdat, ok := file.Part("RDAT")
	if !ok || p.Subobjects != nil {
		return nil
	}
	var data container.RuntimeData
	err := rdat.Decode(&data)
	p.Subobjects = data.Subobjects
	return err
}
