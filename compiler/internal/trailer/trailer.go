// Package trailer writes and reads the lines that follow a disassembly and make it complete: what a container
// holds beside its module, and that cannot be derived from the module. docs/container.md gives the format.
//
// [Append] writes a trailer. [Read] turns one into named metadata of the module, in which form it goes through
// linking, passes and plugins. [Take] removes that metadata again before the module is written as bitcode.
package trailer

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// format is the number in the first line. Users store trailers, so every later release must read this one.
const format = "1"

const (
	firstLine = "; dxplay: trailer " + format + ", the rest of the container, which llc reads back"
	lastLine  = "; dxplay: end of trailer"
)

// The keywords, apart from the kinds of subobject.
const (
	rootSignatureWord = "RootSignature"
	layoutWord        = "Layout"
	bytesWord         = "bytes"
	reflectionWord    = "Reflection"
	debugNameWord     = "DebugName"
	versionWord       = "CompilerVersion"
	codeWord          = "Code"
	partWord          = "Part"
)

// The named metadata that holds a trailer. The first two are DXC's.
const (
	rootSignatureName = "dx.rootSignature"
	subobjectsName    = "dx.subobjects"
	partsName         = "dxplay.parts"
	reflectionName    = "dxplay.reflection"
	codeName          = "dxplay.code"
)

// versionFields lists the name=value pairs of a CompilerVersion line, for both the reader and the writer. Those of
// subobjects come from dxil.SubobjectFields. A *[]string stands for a name that repeats.
func versionFields(v *container.CompilerVersion) []dxil.NamedField {
	return []dxil.NamedField{
		{Name: "major", Value: &v.Major},
		{Name: "minor", Value: &v.Minor},
		{Name: "flags", Value: &v.Flags},
		{Name: "commits", Value: &v.CommitCount},
		{Name: "text", Value: &v.Strings},
	}
}

// Contents is what a trailer says.
type Contents struct {
	RootSignature []byte
	Subobjects    []container.Subobject
	// Parts are whole. A STAT among them is printed as its notes, if it can be read.
	Parts []container.Part
}

// IsEmpty reports whether there is nothing to say.
func (c Contents) IsEmpty() bool { return len(c.RootSignature)+len(c.Subobjects)+len(c.Parts) == 0 }

// Of picks from a container what its trailer must hold. It leaves out the parts that can be derived from the module,
// though not a second part of the same name. showsILDB says that the text is that of the ILDB part's module, which
// makes that part derivable too.
func Of(file *container.Container, showsILDB bool) Contents {
	var c Contents
	derived := map[string]bool{"DXIL": true, "HASH": true, "SFI0": true, "ISG1": true, "OSG1": true, "PSG1": true, "PSV0": true, "RDAT": true, "ILDB": showsILDB}
	for _, part := range file.Parts {
		switch {
		case part.Name == "RTS0" && c.RootSignature == nil && len(part.Data) > 0:
			c.RootSignature = part.Data
		case part.Name == "RDAT" && derived["RDAT"]:
			var library container.RuntimeData
			_ = part.Decode(&library) // the disassembler reports the fault
			c.Subobjects = library.Subobjects
		case !derived[part.Name]:
			c.Parts = append(c.Parts, part)
		}
		delete(derived, part.Name)
	}
	return c
}

// Kept is what a module's metadata holds of a trailer, apart from the root signature and the subobjects, which dxil.Load reads.
type Kept struct {
	Parts []Part
	// Reflection has the notes of each module that was linked.
	Reflection    []string
	ReflectionPos ir.Pos
	// Fingerprints are those of the code that the reflection and the debug info were made for.
	Fingerprints []string
	// Annotations are those of a shader that is being compiled, and has no STAT part yet.
	Annotations []dxil.Annotation
}

// A Part is a container's part, and the line that states it.
type Part struct {
	container.Part
	Pos ir.Pos
}

// Take removes dxplay's own metadata from a module, and returns what it holds. It fails at a malformed node.
func Take(m *ir.Module) Kept {
	var kept Kept
	for _, named := range m.NamedMetadata {
		for _, node := range named.Operands {
			switch named.Name {
			case partsName:
				texts := stringsOf(named, node, 2)
				if len(texts[0]) != len("DXIL") {
					ir.Fail(node.Pos, "a part's name has four bytes, and %q has %d", texts[0], len(texts[0]))
				}
				kept.Parts = append(kept.Parts, Part{container.Part{Name: texts[0], Data: []byte(texts[1])}, node.Pos})
			case reflectionName:
				kept.Reflection = append(kept.Reflection, stringsOf(named, node, 1)...)
				kept.ReflectionPos = node.Pos
			case dxil.PendingAnnotationsName:
				subject := node.At(0).AsValue()
				if subject == nil || node.At(1).Len() != 1+len(subject.Type.Fields) {
					ir.Fail(named.Pos, "each node of !%s holds a struct, and an annotation with its size and each of its fields", named.Name)
				}
				kept.Annotations = append(kept.Annotations, dxil.Annotation{Subject: subject, Node: node.At(1)})
			case codeName:
				kept.Fingerprints = append(kept.Fingerprints, stringsOf(named, node, 1)...)
			}
		}
	}
	m.NamedMetadata = slices.DeleteFunc(m.NamedMetadata, isOwnMetadata)
	return kept
}

// isOwnMetadata reports whether named is one of the dxplay.* lists, which DXC does not know.
func isOwnMetadata(named *ir.NamedMetadata) bool {
	return named.Name == partsName || named.Name == reflectionName || named.Name == codeName || named.Name == dxil.PendingAnnotationsName
}

func stringsOf(named *ir.NamedMetadata, node *ir.Metadata, count int) []string {
	texts := make([]string, count)
	for i := range texts {
		text, ok := node.At(i).AsString()
		if !ok || node.Len() != count {
			ir.Fail(named.Pos, "each node of !%s holds %d strings", named.Name, count)
		}
		texts[i] = text
	}
	return texts
}

// TakeState removes the root signature and the subobjects from the module that p was loaded from.
// It refuses those for which the program's container has no place.
func TakeState(p *dxil.Program) error {
	m := p.Module
	roots, subobjects := m.Named(rootSignatureName), m.Named(subobjectsName)
	switch {
	case len(roots) > 1:
		return ir.Errorf(0, "the module has %d root signatures in !%s, and a container holds one", len(roots), rootSignatureName)
	case len(p.RootSignature) > 0 && p.IsLibrary():
		return ir.Errorf(roots[0].Pos, "a library's container cannot hold a root signature: delete it, or make it a GlobalRootSignature subobject")
	case len(p.Subobjects) > 0 && (!p.IsLibrary() || !p.Rules().AtLeast(1, 4)):
		return ir.Errorf(subobjects[0].Pos, "subobjects need a library, and validator version 1.4 or later")
	}
	m.SetNamed(rootSignatureName)
	m.SetNamed(subobjectsName)
	return nil
}

// HasState reports whether a module's metadata has a root signature or subobjects.
func HasState(m *ir.Module) bool {
	return m.Named(rootSignatureName) != nil || m.Named(subobjectsName) != nil
}
