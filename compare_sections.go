package playground

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// A comparedShader is one side of a comparison.
type comparedShader struct {
	file    File
	modules map[string]*ir.Module // by the part that holds each; a text counts as DXIL
	parts   string                // described, a line for each field; empty for a text
	summary *Summary              // nil for a text, and for a container whose metadata cannot be read
}

// moduleParts are those that hold bitcode.
var moduleParts = []string{"DXIL", "STAT", "ILDB"}

func (s *comparedShader) read(file File) (err error) {
	s.file = file
	s.modules = map[string]*ir.Module{}
	if !container.Is(file.Data) {
		s.modules["DXIL"], err = compiler.ReadToCompare(file.Name, file.Data)
		return err
	}
	// This names the first fault of a container that is damaged, or holds no DXIL.
	if _, err := compiler.Disassemble(file.Data); err != nil {
		return err
	}
	whole, err := container.Read(file.Data)
	if err != nil {
		return err
	}
	for _, name := range moduleParts {
		var program container.Program
		if part, found := whole.Part(name); found && part.Decode(&program) == nil {
			s.modules[name], err = compiler.ReadToCompare(file.Name, program.Bitcode)
		}
		if err != nil {
			return err
		}
	}
	s.modules["DXIL"] = cmp.Or(s.modules["DXIL"], s.modules["ILDB"]) // as in a PDB's container
	s.parts = describeParts(file.Data, whole)
	s.summary, _ = Summarize(file) // the metadata's diff shows what is wrong with it
	return nil
}

func compareSections(a, b *comparedShader) (sections []Section) {
	add := func(name, old, new string) { sections = append(sections, Section{name, false, diff.Texts(old, new)}) }
	addIR := func(name, old, new string) { sections = append(sections, Section{name, true, diff.Texts(old, new)}) }
	old, new := compiler.ListAlike(a.modules["DXIL"], b.modules["DXIL"])
	addIR("Code", old.Code, new.Code)
	addIR("Declarations and metadata", old.Rest, new.Rest)
	if a.parts == "" && b.parts == "" {
		return sections
	}
	var none Summary
	x, y := cmp.Or(a.summary, &none), cmp.Or(b.summary, &none)
	add("Bindings", describeBindings(x), describeBindings(y))
	add("Signatures", describeSignatures(x), describeSignatures(y))
	add("Flags", describeFlags(x), describeFlags(y))
	add("Parts", a.parts, b.parts)
	for _, other := range [][2]string{{"STAT", "Reflection"}, {"ILDB", "Debug info"}} {
		part, name := other[0], other[1]
		if a.modules[part] != nil && b.modules[part] != nil {
			old, new := compiler.ListAlike(a.modules[part], b.modules[part])
			addIR(name, old.Code+old.Rest, new.Code+new.Rest)
		}
	}
	return sections
}

// describeBindings leaves out the resources' names, which DXC strips. Where they differ, the metadata shows it.
func describeBindings(s *Summary) string {
	var lines []string
	for _, b := range s.Bindings {
		count := fmt.Sprint(b.Count)
		if b.Count < 0 {
			count = "unbounded"
		}
		stride := ""
		if b.Stride > 0 {
			stride = fmt.Sprint(", stride ", b.Stride)
		}
		lines = append(lines, fmt.Sprintf("%s, space %d: %s %s, count %s%s\n", b.Register, b.Space, b.Class, b.Kind, count, stride))
	}
	slices.Sort(lines)
	for line := range strings.Lines(s.RootSignature) {
		lines = append(lines, "root signature: "+strings.TrimSpace(line)+"\n")
	}
	return strings.Join(lines, "")
}

func describeSignatures(s *Summary) string {
	var text strings.Builder
	for _, e := range s.Signatures {
		fmt.Fprintf(&text, "%s %s: %s, register %d, rows %d, mask %s\n", e.Signature, e.Semantic, e.Type, e.Register, e.Rows, e.Mask)
	}
	return text.String()
}

func describeFlags(s *Summary) string {
	var text strings.Builder
	for _, flag := range s.Flags {
		fmt.Fprintln(&text, flag.Name)
	}
	return text.String()
}

// describeParts lists the fields of each part, apart from bitcode and what follows from its bytes.
func describeParts(data []byte, whole *container.Container) string {
	var text strings.Builder
	fmt.Fprintln(&text, "Digest:", container.CheckDigest(data))
	root, _ := container.Describe(data, nil) // the fields of a damaged part say what is wrong with it
	fields := root.Children()
	byName := func(a, b container.Part) int { return cmp.Compare(a.Name, b.Name) }
	for _, part := range slices.SortedStableFunc(slices.Values(whole.Parts), byName) {
		var program container.Program
		switch {
		case slices.Contains(moduleParts, part.Name) && part.Decode(&program) == nil:
			fmt.Fprintf(&text, "%s: stage %d, shader model %d.%d, DXIL %d.%d\n",
				part.Name, program.Stage, program.Major, program.Minor, program.DXILMajor, program.DXILMinor)
		case part.Name == "HASH":
			fmt.Fprintln(&text, part.Name)
		default:
			// The checksum tells apart what the fields abridge.
			fmt.Fprintf(&text, "%s: %d bytes, CRC-32 %08x\n", strings.Trim(strconv.Quote(part.Name), `"`), len(part.Data), crc32.ChecksumIEEE(part.Data))
			holdsPart := func(f container.Field) bool { return f.Offset < part.Offset && part.Offset < f.Offset+f.Size }
			if i := slices.IndexFunc(fields, holdsPart); i >= 0 {
				describeFields(&text, fields[i].Name, fields[i], part.Offset)
			}
		}
	}
	return text.String()
}

// describeFields writes a line for each leaf from an offset on, with the path to it.
func describeFields(text *strings.Builder, path string, field container.Field, from int) {
	if field.Children != nil {
		for _, child := range field.Children() {
			describeFields(text, path+" / "+child.Name, child, from)
		}
	} else if field.Offset >= from && field.Value != "" {
		fmt.Fprintf(text, "%s: %s\n", path, field.Value)
	}
}
