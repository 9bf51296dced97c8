package container

import (
	"cmp"
	"fmt"
)

// This file builds the tree of fields behind the hex view, and knows what each part's name stands for.

// Describe returns a tree of fields that accounts for every byte of a container.
// If bitcode is nil, bitcode is left as one field. After an error, which is the
// first fault found, the tree still shows everything that could be read.
func Describe(data []byte, bitcode BitcodeDescriber) (Field, error) {
	file, err := Read(data)
	c := &codec{data: data, describing: true}
	new(Container).walkHeader(c, nil)
	for _, p := range file.Parts {
		if partErr := file.describePart(c, p, bitcode); err == nil {
			err = partErr
		}
	}
	root := parent("Container", 0, len(data), c.fields)
	if _, ok := file.Part("DXIL"); ok {
		root.Value = "DXIL"
	} else if file.Legacy() {
		root.Value = "DXBC: shader model 4 or 5, not DXIL"
	}
	return root, err
}

// describePart adds the part's field to those of outer, which reads the whole file.
func (f *Container) describePart(outer *codec, p Part, bitcode BitcodeDescriber) error {
	start := p.Offset - partHeaderSize
	header := &codec{data: outer.data, pos: start, describing: true}
	walkPartHeader(header, new(string), 0)

	c := p.reader()
	c.describing, c.fields, c.bitcode = true, header.fields, bitcode
	title, layout := f.meaning(p.Name)
	layout.walk(c)
	field := parent(printable(p.Name), start, partHeaderSize+len(p.Data), c.fields)
	field.Value = title
	if c.err != nil {
		field.Value = fmt.Sprintf("%s (%v)", title, c.err)
	}
	outer.fields = append(outer.fields, field)
	return c.err
}

// meaning returns what a part is for, and an empty layout to read it into.
func (f *Container) meaning(name string) (string, Layout) {
	if name == "STAT" && f.Legacy() {
		return "DXBC statistics", opaque{}
	}
	const legacyTitle = "DXBC program: shader model 4 or 5, not DXIL"
	known := map[string]struct {
		title  string
		layout Layout
	}{
		"DXIL": {"program", new(Program)},
		"ILDB": {"program with debug info", new(Program)},
		"STAT": {"program for reflection", new(Program)},
		"SFI0": {"feature flags", new(Features)},
		"ISG1": {"input signature", new(Signature)},
		"OSG1": {"output signature", new(Signature)},
		"PSG1": {"patch constant or primitive signature", new(Signature)},
		"PSV0": {"pipeline state validation", &PSV{Stage: f.stage()}},
		"RTS0": {"root signature", new(RootSignature)},
		"RDAT": {"runtime data", new(RuntimeData)},
		"HASH": {"shader hash", new(Hash)},
		"ILDN": {"debug name", new(DebugName)},
		"VERS": {"compiler version", new(CompilerVersion)},
		"SHDR": {legacyTitle, legacyProgram{}},
		"SHEX": {legacyTitle, legacyProgram{}},
	}
	if part, ok := known[name]; ok {
		return part.title, part.layout
	}
	return cmp.Or(opaqueTitles[name], "unknown part"), opaque{}
}

// opaqueTitles says what the parts are for whose contents this package does not read.
var opaqueTitles = map[string]string{
	"RDEF": "DXBC resource definitions",
	"ISGN": "DXBC input signature",
	"OSGN": "DXBC output signature",
	"OSG5": "DXBC output signature",
	"PCSG": "DXBC patch constant signature",
	"IFCE": "DXBC interfaces",
	"SDBG": "DXBC debug info",
	"SPDB": "DXBC debug info",
	"Aon9": "Direct3D 9 program",
	"PRIV": "private data",
	"SRCI": "source info",
	"PDBI": "PDB info",
}

// stage returns the program's stage, which version 0 of PSV0 does not record. If there is no program it returns
// compute, for which PSV0 has no special fields.
func (f *Container) stage() uint8 {
	var program Program
	if p, ok := f.Part("DXIL"); !ok || p.Decode(&program) != nil {
		return compute
	}
	return uint8(program.Stage)
}

// opaque is the layout of a part that is only bytes to us.
type opaque struct{}

func (opaque) walk(c *codec) { c.blob("Data", new([]byte), len(c.data)-c.pos) }

// legacyProgram is the layout of FXC's byte code. Only its header is read.
type legacyProgram struct{}

func (legacyProgram) walk(c *codec) {
	new(Program).walkModel(c)
	c.count("Size in words", 0)
	c.blob("Tokens", new([]byte), len(c.data)-c.pos)
}
