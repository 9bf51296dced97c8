package validate

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/container"
)

// An edit turns the parts of a valid shader into a container.
type edit func(t *testing.T, parts []container.Part) []byte

func write(parts []container.Part) []byte { return container.Write(parts, container.Signed) }

func without(name string) edit {
	return func(_ *testing.T, parts []container.Part) []byte {
		return write(slices.DeleteFunc(parts, func(p container.Part) bool { return p.Name == name }))
	}
}

func with(name string, data []byte) edit {
	return func(_ *testing.T, parts []container.Part) []byte {
		return write(append(parts, container.Part{Name: name, Data: data}))
	}
}

func inBytes(name string, change func([]byte) []byte) edit {
	return func(_ *testing.T, parts []container.Part) []byte {
		part := &parts[slices.IndexFunc(parts, func(p container.Part) bool { return p.Name == name })]
		part.Data = change(part.Data)
		return write(parts)
	}
}

func inFields[T any, P interface {
	*T
	container.Layout
}](name string, change func(P)) edit {
	return func(t *testing.T, parts []container.Part) []byte {
		return inBytes(name, func(data []byte) []byte {
			layout := P(new(T))
			if err := (container.Part{Name: name, Data: data}).Decode(layout); err != nil {
				t.Fatal(err)
			}
			change(layout)
			return container.Encode(layout)
		})(t, parts)
	}
}

func flip(at int) func([]byte) []byte {
	return func(data []byte) []byte {
		data[at] ^= 1
		return data
	}
}

func padded(data []byte) []byte { return append(data, 0, 0, 0, 0) }

// withRoot adds a root signature that fits compute.ll, after a change.
func withRoot(change func(root *container.RootSignature)) edit {
	root := &container.RootSignature{Version: 2, Parameters: []container.RootParameter{
		{Type: container.RootTable, Ranges: []container.DescriptorRange{{Type: 1, Count: 2, Offset: appendToTable}}},
		{Type: container.RootUAV, Register: 2},
		{Type: container.RootSRV},
		{Type: container.RootConstants, Constants: 8},
	}, Samplers: []container.StaticSampler{{AddressU: 1, AddressV: 1, AddressW: 1}}}
	change(root)
	return with("RTS0", container.Encode(root))
}

func gapAtEnd(_ *testing.T, parts []container.Part) []byte {
	data := padded(write(parts))
	binary.LittleEndian.PutUint32(data[24:], uint32(len(data)))
	return data
}

// unusedIndex grows the empty table of semantic indices that ends a compute shader's PSV0.
func unusedIndex(data []byte) []byte {
	data[len(data)-4] = 1
	return padded(data)
}

// reservedBit sets a bit in the last byte of PSV0's first element.
func reservedBit(data []byte) []byte {
	const elementSize = 16
	sizeField := bytes.LastIndex(data, []byte{elementSize, 0, 0, 0, 0, 0, 0, 0})
	return flip(sizeField + 4 + elementSize - 1)(data)
}

func strayRootSamplers(t *testing.T, parts []container.Part) []byte {
	const samplersOffsetHighByte = 19
	file, _ := container.Read(withRoot(func(r *root) { r.Samplers = nil })(t, parts))
	return inBytes("RTS0", flip(samplersOffsetHighByte))(t, file.Parts)
}

func appendBlock(p *container.Program) {
	const stringTable = 23
	w := bitstream.NewWriter("", 0)
	w.Enter(stringTable, 3)
	w.End()
	p.Bitcode = slices.Concat(p.Bitcode, w.Bytes())
}

type root = container.RootSignature

var containerCases = []struct {
	rule         Rule // empty if the container stays valid
	name, shader string
	edit         edit
}{
	{"", "no hash", "compute", without("HASH")},
	{"", "private data", "compute", with("PRIV", []byte("mine"))},
	{"", "a library without features", "library", without("SFI0")},
	{"", "an empty patch signature", "domain", with("PSG1", container.Encode(new(container.Signature)))},
	{"", "a root signature", "compute", withRoot(func(*root) {})},
	{"", "root signature 1.0", "compute", withRoot(func(r *root) { r.Version = 1 })},
	{"", "a register bound for two other stages", "compute", withRoot(func(r *root) {
		r.Parameters = append(r.Parameters, container.RootParameter{Type: container.RootSRV, Register: 5, Visibility: 1}, container.RootParameter{Type: container.RootSRV, Register: 5, Visibility: 5})
	})},

	{contentInvalid, "cut short", "compute", func(_ *testing.T, parts []container.Part) []byte { return write(parts)[:200] }},
	{contentInvalid, "a gap", "compute", gapAtEnd},
	{contentInvalid, "bytes after PSV0", "compute", inBytes("PSV0", padded)},
	{bitcodeValid, "not bitcode", "compute", inBytes("DXIL", flip(24))},
	{bitcodeValid, "padded bitcode", "compute", inFields("DXIL", func(p *container.Program) { p.Bitcode = padded(slices.Clone(p.Bitcode)) })},
	{bitcodeValid, "a later block", "compute", inFields("DXIL", appendBlock)},
	{bitcodeValid, "broken debug info", "compute", with("ILDB", container.Encode(&container.Program{Major: 6, Minor: 2, Bitcode: []byte("none")}))},
	{"SM.PROGRAMVERSION", "another model", "compute", inFields("DXIL", func(p *container.Program) { p.Minor++ })},
	{partMissing, "DXIL", "compute", without("DXIL")},
	{partMissing, "SFI0", "compute", without("SFI0")},
	{partMissing, "ISG1", "compute", without("ISG1")},
	{partMissing, "PSG1", "hull", without("PSG1")},
	{partMissing, "PSV0", "compute", without("PSV0")},
	{partMissing, "RDAT", "library", without("RDAT")},
	{"CONTAINER.PARTREPEATED", "SFI0", "compute", with("SFI0", make([]byte, 8))},
	{partInvalid, "unknown", "compute", with("MINE", nil)},
	{partInvalid, "VERS in a shader", "compute", with("VERS", make([]byte, 16))},
	{partInvalid, "ISG1 in a library", "library", with("ISG1", container.Encode(new(container.Signature)))},
	{partInvalid, "a long hash", "compute", inBytes("HASH", padded)},
	{partInvalid, "a long version", "library", inBytes("VERS", padded)},
	{partMatches, "features", "compute", inBytes("SFI0", flip(0))},
	{partMatches, "outputs", "pixel", inBytes("OSG1", padded)},
	{partMatches, "runtime data", "library", inFields("RDAT", func(d *container.RuntimeData) { d.Resources[0].Space++ })},
	{contentMatches, "version", "compute", inFields("PSV0", func(p *container.PSV) { p.Version-- })},
	{contentMatches, "threads", "compute", inFields("PSV0", func(p *container.PSV) { p.NumThreads[0]++ })},
	{contentMatches, "lanes", "compute", inFields("PSV0", func(p *container.PSV) { p.MinWaveLanes = 4 })},
	{contentMatches, "name", "compute", inFields("PSV0", func(p *container.PSV) { p.EntryName = "other" })},
	{contentMatches, "binding", "compute", inFields("PSV0", func(p *container.PSV) { p.Bindings[1].UpperBound++ })},
	{contentMatches, "element", "pixel", inFields("PSV0", func(p *container.PSV) { p.Inputs[1].Name = "ST" })},
	{contentMatches, "reserved bit", "pixel", inBytes("PSV0", reservedBit)},
	{"CONTAINER.UNUSEDITEMINTABLE", "index", "compute", inBytes("PSV0", unusedIndex)},

	{rootSignatureIncompatible, "unreadable", "compute", with("RTS0", make([]byte, 24))},
	{rootSignatureIncompatible, "no samplers, past the end", "compute", strayRootSamplers},
	{rootSignatureIncompatible, "an empty table last", "compute", withRoot(func(r *root) {
		r.Parameters, r.Samplers = append(r.Parameters, container.RootParameter{Type: container.RootTable}), nil
	})},
	{rootSignatureIncompatible, "version 1.2", "compute", withRoot(func(r *root) { r.Version = 3 })},
	{rootSignatureIncompatible, "unknown flag", "compute", withRoot(func(r *root) { r.Flags = 1 << 20 })},
	{rootSignatureIncompatible, "unbound", "compute", withRoot(func(r *root) { r.Parameters[2].Space = 1 })},
	{rootSignatureIncompatible, "invisible", "compute", withRoot(func(r *root) { r.Parameters[2].Visibility = 5 })},
	{rootSignatureIncompatible, "overlap", "compute", withRoot(func(r *root) { r.Parameters[0].Ranges[0].Count = 3 })},
	{rootSignatureIncompatible, "typed descriptor", "compute", withRoot(func(r *root) {
		r.Parameters[0].Ranges[0].Count = 1
		r.Parameters = append(r.Parameters, container.RootParameter{Type: container.RootUAV, Register: 1})
	})},
	{rootSignatureIncompatible, "two data flags", "compute", withRoot(func(r *root) { r.Parameters[1].Flags = 6 })},
	{rootSignatureIncompatible, "filter", "compute", withRoot(func(r *root) { r.Samplers[0].Filter = 2 })},
	{rootSignatureIncompatible, "reserved space", "compute", withRoot(func(r *root) { r.Samplers[0].Space = firstReservedSpace })},
}

func TestContainers(t *testing.T) {
	for _, c := range containerCases {
		t.Run(string(c.rule)+"/"+c.name, func(t *testing.T) {
			t.Parallel()
			m := assemble(t, shaderText(t, c.shader))
			if data := c.edit(t, partsOf(t, m, m)); c.rule == "" {
				expect(t, data)
			} else {
				expect(t, data, string(c.rule))
			}
		})
	}
}

func TestTiedRowsMayComeInEitherOrder(t *testing.T) {
	tied := brokenCase{replacements: [][2]string{
		{`!"MATERIAL", i8 5, i8 0, !3, i8 1, i32 1, i8 1, i32 2, i8 1`, `!"UV", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 1, i8 2`},
		{"; more declarations", "!40 = !{i32 1}"},
	}}
	m := assemble(t, tied.apply(t, shaderText(t, "pixel")))
	for first, isTie := range []bool{false, true, false} {
		swap := inFields("ISG1", func(s *container.Signature) { slices.Reverse(s.Rows[first : first+2]) })
		if _, findings := Container(swap(t, partsOf(t, m, m))); (len(findings) == 0) != isTie {
			t.Errorf("with rows %d and %d swapped: %v", first, first+1, findings)
		}
	}
}

func FuzzContainer(f *testing.F) {
	for _, name := range []string{"compute", "pixel", "hull", "mesh", "library"} {
		m := assemble(f, shaderText(f, name))
		f.Add(write(partsOf(f, m, m)))
	}
	m := assemble(f, shaderText(f, "compute"))
	f.Add(withRoot(func(*root) {})(nil, partsOf(f, m, m)))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, findings := Container(data)
		checkWorded(t, findings)
		if m == nil && len(findings) == 0 {
			t.Error("a container without a module passed")
		}
	})
}
