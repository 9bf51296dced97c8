package validate

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// This file checks a container's framing, and that each part is what the module gives.

// Container checks a container and the module in it. The module is nil if it cannot be read.
// Like Microsoft's validator, it does not look at the digest.
func Container(data []byte) (*ir.Module, []Finding) {
	var r reporter
	file, code := r.open(data)
	if file == nil {
		return nil, r.findings
	}
	var m *ir.Module
	r.atBytes([]container.ByteRange{wholePart(code)}, func() { m = r.program(code) })
	if m == nil {
		return nil, r.findings
	}
	p := r.load(m)
	if p == nil {
		return m, r.findings
	}
	r.subobjects(p, file)
	// Parts are derived only from a module that is in order.
	r.findings = append(r.findings, Module(p, p.Analyze())...)
	if len(r.findings) == 0 {
		r.parts(p, file)
	}
	return m, r.findings
}

// Written checks a container that the compiler has just built from m, in which Module found nothing. To save time it
// does not read the bitcode back. Everything else is checked from the bytes and from m's metadata.
func Written(m *ir.Module, data []byte) []Finding {
	var r reporter
	file, _ := r.open(data)
	if file == nil {
		return r.findings
	}
	p, err := dxil.Load(m)
	if err != nil {
		r.reportError(metaWellFormed, err)
		return r.findings
	}
	r.subobjects(p, file)
	// The debug module is ours too, and as large as the other.
	file.Parts = slices.DeleteFunc(file.Parts, func(part container.Part) bool { return part.Name == "ILDB" })
	r.parts(p, file)
	return r.findings
}

// open splits a container into parts, and finds its code. The container is nil if either fails.
func (r *reporter) open(data []byte) (*container.Container, container.Part) {
	file, err := container.Read(data)
	if err != nil {
		r.reportBrokenFile(file, err, len(data))
		return nil, container.Part{}
	}
	r.framing(file)
	code, ok := file.Part("DXIL")
	if !ok {
		r.report(partMissing, 0, "the container has no DXIL part")
		return nil, code
	}
	return file, code
}

// framing checks the container's version, and that its parts leave no gaps.
func (r *reporter) framing(file *container.Container) {
	const versionOffset = 20
	if file.Major != 1 {
		r.reportBytes(contentInvalid, container.ByteRange{Offset: versionOffset, Size: 2}, "the container has version %d.%d, not 1", file.Major, file.Minor)
	}
	end := headerSize + 4*len(file.Parts)
	gapTo := func(next int) {
		if gap := next - end; gap != 0 {
			r.reportBytes(contentInvalid, container.ByteRange{Offset: end, Size: gap}, "%d bytes at offset %d belong to no part", gap, end)
		}
	}
	for _, part := range file.Parts {
		gapTo(part.Offset - partHeaderSize)
		end = part.Offset + len(part.Data)
	}
	gapTo(int(file.Size))
}

// subobjects gives a program the subobjects of its container, since final bitcode has none.
func (r *reporter) subobjects(p *dxil.Program, file *container.Container) {
	part, ok := file.Part("RDAT")
	if !ok || p.Subobjects != nil {
		return
	}
	var data container.RuntimeData
	if err := part.Decode(&data); err != nil {
		r.reportUnreadable(partMatches, err, int(file.Size))
		return
	}
	p.Subobjects = data.Subobjects
}

// program reads the module of a DXIL or ILDB part, or returns nil.
func (r *reporter) program(part container.Part) *ir.Module {
	header := new(container.Program)
	if err := part.Decode(header); err != nil {
		r.reportError(contentInvalid, err)
		return nil
	}
	if words := binary.LittleEndian.Uint32(part.Data[4:]); int64(words)*4 > int64(len(part.Data)) {
		r.report(contentInvalid, 0, "the header of part %s claims %d words, but the part has %d bytes", part.Name, words, len(part.Data))
	}
	m, err := bitcode.ReadLLVM37(header.Bitcode)
	if err != nil {
		r.report(bitcodeValid, 0, "the bitcode of part %s, which starts at offset %d, is malformed: %v", part.Name, header.BitcodeOffset, err)
		return nil
	}
	return m
}

func (r *reporter) programVersion(p *dxil.Program, part container.Part) {
	header := new(container.Program)
	if err := part.Decode(header); err != nil {
		r.reportError(contentInvalid, err)
		return
	}
	if version := (dxil.Version{Major: int(header.Major), Minor: int(header.Minor)}); version != p.Model.Version {
		r.reportBytes("SM.PROGRAMVERSION", container.ByteRange{Offset: part.Offset, Size: 1},
			"the header of part %s gives shader model %v, but the module has %v", part.Name, version, p.Model.Version)
	}
}

func (r *reporter) parts(p *dxil.Program, file *container.Container) {
	derived := &container.Container{Parts: parts.Derive(p)}
	seen := map[string]bool{}
	for _, part := range file.Parts {
		if seen[part.Name] {
			r.reportBytes("CONTAINER.PARTREPEATED", wholePart(part), "a second %q part is at offset %d", part.Name, part.Offset)
			continue
		}
		seen[part.Name] = true
		want, _ := derived.Part(part.Name)
		r.atBytes(differences(part, want.Data), func() { r.part(p, part, derived) })
	}
	for _, want := range derived.Parts {
		if optional := want.Name == "VERS" || want.Name == "SFI0" && p.IsLibrary(); !seen[want.Name] && !optional {
			r.report(partMissing, 0, "the container has no %s part, which %v needs", want.Name, p.Model)
		}
	}
}

// part checks one part. A case with no body accepts it.
func (r *reporter) part(p *dxil.Program, part container.Part, derived *container.Container) {
	want, isDerived := derived.Part(part.Name)
	stage := p.Model.Stage
	switch name := part.Name; {
	case name == "DXIL":
		r.programVersion(p, part)
	case name == "RTS0" && !p.IsLibrary():
		r.rootSignature(p, part.Data)
	case name == "STAT", name == "ILDN", name == "RDEF", name == "PRIV":
	case name == "ILDB":
		if r.program(part) != nil {
			r.programVersion(p, part)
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
	canonical := func(part container.Part) []byte {
		var s container.Signature
		if part.Decode(&s) != nil || !slices.IsSortedFunc(s.Rows, parts.CompareRows) || !bytes.Equal(container.Encode(&s), part.Data) {
			return part.Data
		}
		slices.SortFunc(s.Rows, func(x, y container.SignatureRow) int {
			return cmp.Or(parts.CompareRows(x, y), cmp.Compare(x.SemanticIndex, y.SemanticIndex))
		})
		return container.Encode(&s)
	}
	return bytes.Equal(canonical(a), canonical(b))
}

func (r *reporter) sameBytes(part container.Part, want []byte) {
	switch at := firstDifference(part.Data, want); {
	case len(part.Data) != len(want):
		r.report(partMatches, 0, "part %s has %d bytes, but the module gives %d", part.Name, len(part.Data), len(want))
	case at >= 0:
		r.report(partMatches, 0, "part %s has %#02x at offset %d, where the module gives %#02x", part.Name, part.Data[at], part.Offset+at, want[at])
	}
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
	if have.Irregular {
		r.report(contentMatches, 0, "part PSV0 has a record or a string table of the wrong size, or sets a reserved bit of an element")
	}
	if have.UnusedItems > 0 {
		r.report("CONTAINER.UNUSEDITEMINTABLE", 0, "nothing refers to %d of the strings and semantic indices in part PSV0", have.UnusedItems)
	}
	if have.Version != want.Version {
		r.report(contentMatches, 0, "part PSV0 has version %d, but validator %v calls for %d", have.Version, p.Validator, want.Version)
		return
	}
	if bytes.Equal(part.Data, derived.Data) {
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
	before := len(c.findings)
	c.rootSignature(c.Program, c.RootSignature)
	for _, finding := range c.findings[before:] {
		finding.Pos = cmp.Or(finding.Pos, c.RootSignaturePos)
	}
}
