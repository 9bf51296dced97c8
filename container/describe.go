package container

import "fmt"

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
	switch name {
	case "DXIL":
		return "program", new(Program)
	case "ILDB":
		return "program with debug info", new(Program)
	case "STAT":
		if f.Legacy() {
			return "DXBC statistics", opaque{}
		}
		return "program for reflection", new(Program)
	case "SFI0":
		return "feature flags", new(Features)
	case "ISG1":
		return "input signature", new(Signature)
	case "OSG1":
		return "output signature", new(Signature)
	case "PSG1":
		return "patch constant or primitive signature", new(Signature)
	case "PSV0":
		return "pipeline state validation", &PSV{Stage: f.stage()}
	case "RTS0":
		return "root signature", new(RootSignature)
	case "RDAT":
		return "runtime data", new(RuntimeData)
	case "HASH":
		return "shader hash", new(Hash)
	case "ILDN":
		return "debug name", new(DebugName)
	case "VERS":
		return "compiler version", new(CompilerVersion)
	case "SHDR", "SHEX":
		return "DXBC program: shader model 4 or 5, not DXIL", legacyProgram{}
	}
	return opaqueTitle(name), opaque{}
}

func opaqueTitle(name string) string {
	switch name {
	case "RDEF":
		return "DXBC resource definitions"
	case "ISGN":
		return "DXBC input signature"
	case "OSGN", "OSG5":
		return "DXBC output signature"
	case "PCSG":
		return "DXBC patch constant signature"
	case "IFCE":
		return "DXBC interfaces"
	case "SDBG", "SPDB":
		return "DXBC debug info"
	case "Aon9":
		return "Direct3D 9 program"
	case "PRIV":
		return "private data"
	case "SRCI":
		return "source info"
	case "PDBI":
		return "PDB info"
	}
	return "unknown part"
}

// stage returns the program's stage, or one with no fields of its own if there is no program.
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

type legacyProgram struct{}

func (legacyProgram) walk(c *codec) {
	new(Program).walkModel(c)
	c.count("Size in words", 0)
	c.blob("Tokens", new([]byte), len(c.data)-c.pos)
}
