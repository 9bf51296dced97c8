package container

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// layouts has a part of each kind, with what DXC cannot be made to write.
func layouts() (names []string, contents []Layout) {
	add := func(name string, l Layout) { names, contents = append(names, name), append(contents, l) }
	add("SFI0", &Features{Flags: 1<<14 | 1<<32})
	add("ISG1", &Signature{Names: []string{"true", "it's", "1e3", "A/B", "-x", "naïve"}, Rows: []SignatureRow{
		{Name: 0, Mask: 3}, {Name: 1, Register: 1}, {Name: 2}, {Name: 3}, {Name: 4}, {Name: 5, MinPrecision: 0xf0},
	}})
	add("PSV0", &PSV{Version: 3, Stage: compute, NumThreads: [3]uint32{8, 4, 1}, EntryName: "?f@@YAXXZ",
		Bindings: []Binding{{Type: 7, UpperBound: 0xffffffff, Kind: 11, Flags: 1}}})
	add("RTS0", &RootSignature{Version: 2, Flags: 0x400,
		Parameters: []RootParameter{{Type: 3, Register: 2, Flags: 8}, {Ranges: []DescriptorRange{{Type: 3, Count: 2, Flags: 1}}}},
		Samplers: []StaticSampler{{Filter: 0x1d5, AddressU: 1, AddressV: 2, AddressW: 5, Comparison: 8, BorderColor: 4,
			MipLODBias: 1e-5, MaxLOD: 3.4e38}}})
	add("VERS", &CompilerVersion{Major: 1, Minor: 9, CommitCount: 7, Strings: []string{"abc", ""}})
	add("ILDN", &DebugName{Name: "shader.pdb"})
	add("HASH", HashOf([]byte("BC\xc0\xde")))
	add("DXIL", &Program{Stage: compute, Major: 6, Minor: 5, DXILMajor: 1, DXILMinor: 5, Bitcode: []byte("BC\xc0\xde")})
	return names, contents
}

func assembled() []byte {
	names, contents := layouts()
	parts := make([]Part, len(names))
	for i, name := range names {
		parts[i] = Part{Name: name, Data: Encode(contents[i])}
	}
	return Write(parts, Signed)
}

func TestLayoutsSurviveEncoding(t *testing.T) {
	data := assembled()
	names, contents := layouts()
	for i, want := range contents {
		got := decoded(t, data, names[i], reflect.New(reflect.TypeOf(want).Elem()).Interface().(Layout))
		if p, ok := got.(*Program); ok {
			if !bytes.HasPrefix(data[p.BitcodeOffset:], p.Bitcode) {
				t.Errorf("the bitcode is not at %d", p.BitcodeOffset)
			}
			p.BitcodeOffset = 0
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
	checkWellFormed(t, data)
}

// obj2yaml 22 refuses this version.
func TestRootSignature12(t *testing.T) {
	want := &RootSignature{Version: 3, Samplers: []StaticSampler{{Filter: 0x54, Flags: 2}, {Register: 1}}}
	data := Write([]Part{{Name: "RTS0", Data: Encode(want)}}, Signed)
	if got := decoded(t, data, "RTS0", new(RootSignature)); !reflect.DeepEqual(got, want) || len(Encode(got)) != 24+2*56 {
		t.Errorf("got %+v", got)
	}
	if text, _ := YAML(data); !bytes.Contains(text, []byte("SAMPLER_FLAG_NON_NORMALIZED_COORDINATES: true")) {
		t.Errorf("got\n%s", text)
	}
}

func TestYAML(t *testing.T) {
	got, err := YAML(assembled())
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		writeTestdata(t, "assembled.yaml", got)
	}
	if !bytes.Equal(got, readFile(t, "testdata/assembled.yaml")) {
		t.Errorf("got\n%s", got)
	}
	checkLikeObj2yaml(t, assembled())
}

func TestDigestKinds(t *testing.T) {
	data := readFile(t, "testdata/pixel.dxbc")
	signed := slices.Clone(data)
	for kind, fill := range []byte{Unsigned: 0, Bypass: 1, PreviewBypass: 2} {
		Sign(data, DigestKind(kind))
		if got := CheckDigest(data); got != DigestKind(kind) || !bytes.Equal(data[4:20], bytes.Repeat([]byte{fill}, 16)) {
			t.Errorf("%v gives %x, which reads as %v", DigestKind(kind), data[4:20], got)
		}
	}
	Sign(data, Signed)
	if !bytes.Equal(data, signed) {
		t.Errorf("digest is %x, but DXC's is %x", data[4:20], signed[4:20])
	}
	data[len(data)-1]++
	if got := CheckDigest(data); got != Wrong {
		t.Errorf("a changed file's digest is %v", got)
	}
}

// The digests are those that dxv gives. The sizes fall on both sides of each change in MD5's last block.
func TestDigestEndings(t *testing.T) {
	file, _ := Read(readFile(t, "testdata/pixel.dxbc"))
	for size, want := range map[int]string{
		52: "b64d9f9a056d4d1b0339c36092bc66f1",
		56: "91e0fb97947746cc369f3eebf19d7377",
		60: "39c77a328ba20e011b3633b756dcac7e",
		64: "1b5dba7d0d7950b07907efc62922bea6",
	} {
		data := Write(append(file.Parts, Part{Name: "PRIV", Data: make([]byte, size)}), Signed)
		if got := fmt.Sprintf("%x", data[4:20]); got != want {
			t.Errorf("with %d bytes left over: got %s, want %s", (len(data)-20)%64, got, want)
		}
	}
}

func TestSignatureAsOtherCompilersWriteIt(t *testing.T) {
	data := Encode(&Signature{Names: []string{"TEXCOORD"}, Rows: make([]SignatureRow, 2)})
	copy(data[len(data)-3:], "\xab\xab\xab") // FXC's padding
	data[8+32+4] += 3                        // LLVM's sharing of a name's tail
	var s Signature
	if err := (Part{Data: data}).Decode(&s); err != nil {
		t.Fatal(err)
	}
	if first, second := s.Names[s.Rows[0].Name], s.Names[s.Rows[1].Name]; first != "TEXCOORD" || second != "COORD" {
		t.Errorf("got %q and %q", first, second)
	}
}

func TestPSVVersion(t *testing.T) {
	for minor, want := range []int{0, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4} {
		if got := PSVVersion(minor); got != want {
			t.Errorf("validator 1.%d: got %d, want %d", minor, got, want)
		}
	}
}

func TestPSVOfHullShader(t *testing.T) {
	p := decoded(t, readFile(t, "testdata/hull.dxbc"), "PSV0", new(PSV))
	want := StageInfo{InputControlPoints: 3, OutputControlPoints: 3, TessellatorDomain: 2, TessellatorOutputPrimitive: 3}
	if p.Version != 1 || p.StageInfo != want || !p.UsesViewID {
		t.Errorf("got %+v", p)
	}
	if e := p.Inputs[1]; e.Name != "TEXCOORD" || !slices.Equal(e.Indices, []uint32{0, 1}) || e.Columns != 2 || e.StartRow != 1 {
		t.Errorf("second input is %+v", e)
	}
	// The third edge factor, in the last column of row 2, is the view.
	if !slices.Equal(p.ViewIDPatchOrPrimitive, []uint32{1 << 11}) {
		t.Errorf("the view reaches %#x", p.ViewIDPatchOrPrimitive)
	}
}

func TestRuntimeDataOfLibrary(t *testing.T) {
	d := decoded(t, readFile(t, "testdata/library.dxbc"), "RDAT", new(RuntimeData))
	function := func(name string) Function {
		return d.Functions[slices.IndexFunc(d.Functions, func(f Function) bool { return f.UnmangledName == name })]
	}
	if hit := function("hit"); hit.Stage != 10 || hit.PayloadBytes != 16 || hit.AttributeBytes != 8 || len(hit.Dependencies) != 2 {
		t.Errorf("hit is %+v", hit)
	}
	spread := function("spread")
	if spread.MinWaveLanes != 16 || spread.MaxWaveLanes != 32 || len(spread.Node.Inputs) != 1 || len(spread.Node.Outputs) != 2 {
		t.Errorf("spread is %+v", spread)
	}
	if got, want := spread.Node.Attributes[0], (NodeAttribute{Kind: NodeID, Name: "start", Value: 2}); !reflect.DeepEqual(got, want) {
		t.Errorf("spread's ID is %+v", got)
	}
	if !slices.ContainsFunc(d.Subobjects, func(s Subobject) bool { return slices.Equal(s.Exports, []string{"hit", "miss"}) }) {
		t.Errorf("subobjects are %+v", d.Subobjects)
	}
}

func TestFaultsHaveOffsets(t *testing.T) {
	good := assembled()
	file, _ := Read(good)
	in := func(name string, offset int) int {
		p, _ := file.Part(name)
		return p.Offset + offset
	}
	for _, c := range []struct {
		at      int
		value   uint32
		want    int
		message string
	}{
		{0, 0, 0, `expected "DXBC"`},
		{24, 1 << 20, 24, "file's size"},
		{36, 1 << 31, 36, "the file ends"},
		{28, 5000, 28, "limit of 1024"},
		{36, 40, 36, "inside what precedes it"},
		{in("DXIL", -4), 1 << 31, in("DXIL", 0), "part DXIL needs"},
		{in("DXIL", 20), 8, in("DXIL", 24), "the bitcode needs 8 bytes"},
		{in("ISG1", 0), 4000, in("ISG1", 8), "the table of rows needs"},
		{in("ISG1", 0), 0xffffffff, in("ISG1", 0), "limit of 4096"},
		{in("ISG1", 12), 9999, in("ISG1", 12), "outside the string table"},
		{in("PSV0", 0), 8, in("PSV0", 4), "its size is given as 8"},
		{in("RTS0", 0), 9, in("RTS0", 0), "version 9"},
	} {
		data := slices.Clone(good)
		binary.LittleEndian.PutUint32(data[c.at:], c.value)
		root, err := Describe(data, nil)
		var fault *Error
		if !errors.As(err, &fault) || fault.Offset != c.want || !strings.Contains(fault.Message, c.message) {
			t.Errorf("%d at %d: got %v, want %q at %d", c.value, c.at, err, c.message, c.want)
		}
		leaves(t, root, len(data))
	}
}

func TestCutFileShowsWhatIsLeft(t *testing.T) {
	good := assembled()
	whole, _ := Describe(good, nil)
	want := leaves(t, whole, len(good))
	for size := 1; size < len(good); size++ {
		root, err := Describe(good[:size], nil)
		if err == nil {
			t.Fatalf("no error at %d bytes", size)
		}
		got := leaves(t, root, size)
		if first := want[0]; size >= first.Size && got[0].Name != first.Name {
			t.Fatalf("at %d bytes the tree starts with %q", size, got[0].Name)
		}
	}
	text, err := YAML(good[:len(good)-10])
	if err == nil || !bytes.Contains(text, []byte("NumThreadsX:     8")) {
		t.Errorf("error is %v, and text\n%s", err, text)
	}
}

func TestBitcodeIsDescribedOnDemand(t *testing.T) {
	data, calls := assembled(), 0
	root, _ := Describe(data, func(bitcode []byte, offset int) []Field {
		calls++
		return []Field{{Name: "Module", Offset: offset, Size: len(bitcode)}}
	})
	if calls != 0 {
		t.Error("the bitcode was described before anyone asked")
	}
	all := leaves(t, root, len(data))
	if last := all[len(all)-1]; last.Name != "Module" || string(data[last.Offset:]) != "BC\xc0\xde" {
		t.Errorf("the last field is %+v", last)
	}
}

func TestOlderContainerIsNamed(t *testing.T) {
	data := Write([]Part{
		{Name: "SHEX", Data: []byte{0x50, 0, 1, 0, 3, 0, 0, 0, 0x3e, 0, 0, 1}},
		{Name: "STAT", Data: make([]byte, 148)},
		{Name: "\x00<b>", Data: []byte{1}},
	}, Signed)
	root, err := Describe(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range append(root.Children()[1:], root.Children()[1].Children()[2:4]...) {
		got = append(got, f.Name+": "+f.Value)
	}
	want := []string{"SHEX: DXBC program: shader model 4 or 5, not DXIL", "STAT: DXBC statistics", `\x00<b>: unknown part`,
		"Shader model: 5.0", "Stage: Vertex"}
	if !slices.Equal(got, want) || !strings.HasPrefix(root.Value, "DXBC") {
		t.Errorf("%s has %q", root.Value, got)
	}
}

func TestSharingCannotBlowUp(t *testing.T) {
	io := NodeIO{Attributes: make([]NodeAttribute, 500)}
	f := Function{Stage: node, Node: &Node{Outputs: slices.Repeat([]NodeIO{io}, 500)}}
	p := Part{Name: "RDAT", Data: Encode(&RuntimeData{Validator: 8, Functions: []Function{f}})}
	if err := p.Decode(new(RuntimeData)); err == nil || !strings.Contains(err.Error(), "refer to each other") {
		t.Errorf("%d bytes for 250,000 records: %v", len(p.Data), err)
	}
}

func FuzzContainer(f *testing.F) {
	f.Add(assembled())
	for _, path := range samples(f) {
		// Bitcode is only bytes here, and would take most of the mutations.
		file, _ := Read(readFile(f, path))
		f.Add(Write(slices.DeleteFunc(file.Parts, func(p Part) bool { return p.Name == "DXIL" }), Unsigned))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		root, err := Describe(data, nil)
		leaves(t, root, len(data))
		if err != nil && !errors.As(err, new(*Error)) {
			t.Errorf("%v has no offset", err)
		}
		if _, yamlErr := YAML(data); err == nil && yamlErr != nil && !strings.Contains(yamlErr.Error(), "refer to each other") {
			t.Errorf("only YAML finds a fault: %v", yamlErr)
		}
		file, _ := Read(data)
		for _, p := range file.Parts {
			if _, layout := file.meaning(p.Name); p.Decode(layout) == nil {
				Encode(layout)
			}
		}
	})
}

func BenchmarkWrite(b *testing.B) {
	program := &Program{Bitcode: make([]byte, 2<<20)}
	b.SetBytes(int64(len(program.Bitcode)))
	for b.Loop() {
		Write([]Part{{Name: "DXIL", Data: Encode(program)}}, Signed)
	}
}
