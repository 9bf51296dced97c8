package validate

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Container checks a container and the module in it. The module is nil if it cannot be read.
// Like Microsoft's validator, it does not look at the digest.
func Container(data []byte) (*ir.Module, []Finding) {
	var r reporter
	file, err := container.Read(data)
	if err != nil {
		r.reportError(contentInvalid, err)
		return nil, r.findings
	}
	r.framing(file)
	code, ok := file.Part("DXIL")
	if !ok {
		r.report(partMissing, 0, "the container has no DXIL part")
		return nil, r.findings
	}
	header, m := r.program(code)
	if m == nil {
		return nil, r.findings
	}
	p := r.load(m)
	if p == nil {
		return m, r.findings
	}
	r.reportError(partMatches, parts.Adopt(p, file))
	// Parts are derived only from a module that is in order.
	if r.findings = append(r.findings, Module(p, p.Analyze())...); len(r.findings) == 0 {
		r.programVersion(p, code, header)
		r.parts(p, file)
	}
	return m, r.findings
}

func (r *reporter) framing(file *container.Container) {
	const headerSize, partHeaderSize = 32, 8
	if file.Major != 1 {
		r.report(contentInvalid, 0, "the container has version %d.%d, not 1", file.Major, file.Minor)
	}
	end := headerSize + 4*len(file.Parts)
	for _, part := range file.Parts {
		if gap := part.Offset - partHeaderSize - end; gap != 0 {
			r.report(contentInvalid, 0, "%d bytes at offset %d belong to no part", gap, end)
		}
		end = part.Offset + len(part.Data)
	}
	if gap := int64(file.Size) - int64(end); gap != 0 {
		r.report(contentInvalid, 0, "%d bytes at offset %d belong to no part", gap, end)
	}
}

func (r *reporter) program(part container.Part) (*container.Program, *ir.Module) {
	header := new(container.Program)
	if err := part.Decode(header); err != nil {
		r.reportError(contentInvalid, err)
		return nil, nil
	}
	if words := binary.LittleEndian.Uint32(part.Data[4:]); int64(words)*4 > int64(len(part.Data)) {
		r.report(contentInvalid, 0, "the header of part %s claims %d words, but the part has %d bytes", part.Name, words, len(part.Data))
	}
	m, err := readBitcode(header.Bitcode)
	if err != nil {
		r.report(bitcodeValid, 0, "the bitcode of part %s, which starts at offset %d, is malformed: %v", part.Name, header.BitcodeOffset, err)
		return nil, nil
	}
	return header, m
}

func (r *reporter) programVersion(p *dxil.Program, part container.Part, header *container.Program) {
	if version := (dxil.Version{Major: int(header.Major), Minor: int(header.Minor)}); version != p.Model.Version {
		r.report(programVersion, 0, "the header of part %s gives shader model %v, but the module has %v", part.Name, version, p.Model.Version)
	}
}

func (r *reporter) parts(p *dxil.Program, file *container.Container) {
	derived := &container.Container{Parts: parts.Derive(p)}
	seen := map[string]bool{}
	for _, part := range file.Parts {
		if seen[part.Name] {
			r.report(partRepeated, 0, "a second %q part is at offset %d", part.Name, part.Offset)
			continue
		}
		seen[part.Name] = true
		r.part(p, part, derived)
	}
	for _, want := range derived.Parts {
		if optional := want.Name == "VERS" || want.Name == "SFI0" && p.IsLibrary(); !seen[want.Name] && !optional {
			r.report(partMissing, 0, "the container has no %s part, which %v needs", want.Name, p.Model)
		}
	}
}

func (r *reporter) part(p *dxil.Program, part container.Part, derived *container.Container) {
	want, isDerived := derived.Part(part.Name)
	stage := p.Model.Stage
	switch name := part.Name; {
	case name == "DXIL", name == "STAT", name == "ILDN", name == "RDEF", name == "PRIV":
	case name == "ILDB":
		if header, m := r.program(part); m != nil {
			r.programVersion(p, part, header)
		}
	case name == "HASH":
		if size := len(container.Encode(new(container.Hash))); len(part.Data) != size {
			r.report(partInvalid, 0, "part HASH has %d bytes, not %d", len(part.Data), size)
		}
	case name == "VERS" && p.IsLibrary():
		var version container.CompilerVersion
		if err := part.Decode(&version); err != nil || len(version.Strings) > 2 || !bytes.Equal(container.Encode(&version), part.Data) {
			r.report(partInvalid, 0, "part VERS is not a version followed by at most two strings")
		}
	case name == "PSG1" && !isDerived && (stage == dxil.Hull || stage == dxil.Domain || stage == dxil.Mesh):
		r.sameBytes(part, container.Encode(new(container.Signature)))
	case name == "PSV0" && isDerived:
		r.pipelineState(p, part, want)
	case isDerived && strings.HasSuffix(name, "SG1") && sameButForTies(part, want):
	case isDerived:
		r.sameBytes(part, want.Data)
	default:
		r.report(partInvalid, 0, "a container for %v cannot have a part named %q", p.Model, name)
	}
}

// sameButForTies reports whether two signatures differ only in the order of rows that have one register and
// one name. DXC leaves that order to the C++ library that it was built with, so it varies between systems.
func sameButForTies(a, b container.Part) bool {
	byPlace := func(x, y container.SignatureRow) int {
		return cmp.Or(cmp.Compare(x.Stream, y.Stream), cmp.Compare(x.Register, y.Register), cmp.Compare(x.Name, y.Name))
	}
	settled := func(part container.Part) []byte {
		var s container.Signature
		if part.Decode(&s) != nil || !slices.IsSortedFunc(s.Rows, byPlace) || !bytes.Equal(container.Encode(&s), part.Data) {
			return part.Data
		}
		slices.SortFunc(s.Rows, func(x, y container.SignatureRow) int {
			return cmp.Or(byPlace(x, y), cmp.Compare(x.SemanticIndex, y.SemanticIndex))
		})
		return container.Encode(&s)
	}
	return bytes.Equal(settled(a), settled(b))
}

func (r *reporter) sameBytes(part container.Part, want []byte) {
	switch at := firstDifference(part.Data, want); {
	case len(part.Data) != len(want):
		r.report(partMatches, 0, "part %s has %d bytes, but the module gives %d", part.Name, len(part.Data), len(want))
	case at >= 0:
		r.report(partMatches, 0, "part %s has %#02x at offset %d, where the module gives %#02x", part.Name, part.Data[at], part.Offset+at, want[at])
	}
}

// firstDifference returns the first place at which both have a byte and these differ, or -1.
func firstDifference(a, b []byte) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return i
		}
	}
	return -1
}

// pipelineState compares PSV0 by content, since compilers lay out its tables differently.
func (r *reporter) pipelineState(p *dxil.Program, part, derived container.Part) {
	const infoBeforeOffsets = 4 + 48 // the size and the runtime info, up to the first offset into a table
	stage := uint8(p.Model.Stage)
	have, want := container.PSV{Stage: stage}, container.PSV{Stage: stage}
	if err := cmp.Or(part.Decode(&have), derived.Decode(&want)); err != nil {
		r.reportError(contentInvalid, err)
		return
	}
	if have.TrailingBytes > 0 {
		r.report(contentInvalid, 0, "part PSV0 has %d bytes after its last table", have.TrailingBytes)
	}
	if have.UnusedItems > 0 {
		r.report(unusedItemInTable, 0, "nothing refers to %d of the strings and semantic indices in part PSV0", have.UnusedItems)
	}
	if have.Version != want.Version {
		r.report(contentMatches, 0, "part PSV0 has version %d, but validator %v calls for %d", have.Version, p.Validator, want.Version)
		return
	}
	wanted := describePSV(&want)
	for i, field := range describePSV(&have) {
		if field != wanted[i] {
			r.report(contentMatches, 0, "part PSV0 gives %s as %s, but the module gives %s", field.name, field.value, wanted[i].value)
			return
		}
	}
	info := min(4+int(binary.LittleEndian.Uint32(derived.Data)), infoBeforeOffsets)
	if at := firstDifference(part.Data, derived.Data[:info]); at >= 0 {
		r.report(contentMatches, 0, "part PSV0 has %#02x at offset %d, where the module gives %#02x", part.Data[at], part.Offset+at, derived.Data[at])
	}
}

type psvField struct{ name, value string }

// describePSV lists what a PSV0 part says. Each count comes before the items that it counts.
func describePSV(psv *container.PSV) []psvField {
	var fields []psvField
	add := func(name string, value any) { fields = append(fields, psvField{name, fmt.Sprintf("%+v", value)}) }
	add("the thread group's size", psv.NumThreads)
	add("the entry point's name", fmt.Sprintf("%q", psv.EntryName))
	add("the bytes of groupshared memory", psv.GroupSharedBytes)
	add("the number of bindings", len(psv.Bindings))
	for i, b := range psv.Bindings {
		add(fmt.Sprint("binding ", i), b)
	}
	for d, elements := range [...][]container.Element{psv.Inputs, psv.Outputs, psv.PatchOrPrimitive} {
		add(fmt.Sprintf("the number of %v elements", dxil.Direction(d)), len(elements))
		for i, e := range elements {
			if dxil.SemanticKind(e.Kind) != dxil.Arbitrary {
				e.Name = ""
			}
			add(fmt.Sprintf("%v element %d", dxil.Direction(d), i), e)
		}
	}
	add("the dependencies of outputs on inputs", psv.Dependencies)
	return fields
}

// pipelineInputs checks what goes into the container beside the module: the root signature and the dependency tables.
func (c *checker) pipelineInputs() {
	if c.IsLibrary() {
		return
	}
	if _, fits := c.Dependencies(); !fits && len(c.ViewIDState) > 0 && c.Rules().AtLeast(1, 1) {
		c.report(contentMatches, posOf(c.firstNode("dx.viewIdState")), "!dx.viewIdState does not fit the signatures, so PSV0 cannot agree with both")
	}
	if c.RootSignature == nil {
		return
	}
	const newestVersion = 2
	var root container.RootSignature
	if err := (container.Part{Name: "RTS0", Data: c.RootSignature}).Decode(&root); err != nil {
		c.reportError(rootSignatureIncompatible, err)
	} else if root.Version > newestVersion {
		c.report(rootSignatureIncompatible, 0, "the root signature has version 1.2, and Microsoft's validator takes only 1.0 and 1.1")
	} else {
		c.reportError(rootSignatureIncompatible, RootSignature(&root, nil, c.Model.Stage, c.Bindings()))
	}
}
