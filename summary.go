package playground

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/container"
)

// A Summary describes a compiled shader in words. `dxplay dump -reflection` prints it as JSON.
type Summary struct {
	Stage, ShaderModel, ValidatorVersion string

	Entries         []EntrySummary
	Bindings        []BindingSummary
	ConstantBuffers []BufferSummary
	Signatures      []ElementSummary // entry by entry
	Flags           []FlagSummary
	Exports         []ExportSummary    `json:",omitempty"`
	Subobjects      []SubobjectSummary `json:",omitempty"`
	RootSignature   string             `json:",omitempty"` // in HLSL's syntax
	Digest          string             // "signed", "bypass", "unsigned", ...
}

// An EntrySummary describes an entry point.
type EntrySummary struct {
	Name, Stage string
	Symbol      string     // the name in the container, which in a library may be mangled
	Threads     [3]int     // zero for a stage without thread groups
	Properties  []Property `json:",omitempty"`
}

// A Property is something that an entry point states, such as a hull shader's partitioning.
type Property struct{ Name, Value string }

// A BindingSummary describes a range of registers.
type BindingSummary struct {
	Name     string
	Class    string // SRV, UAV, CBV or Sampler
	Kind     string
	Register string // such as u3
	Space    uint32
	Count    int // -1 if unbounded
	Stride   int `json:",omitempty"` // of a structured buffer
}

// A BufferSummary gives a constant buffer's layout. It has no variables if the container has no reflection.
type BufferSummary struct {
	Name      string
	Register  string // such as b0
	Space     uint32
	Size      int
	Variables []VariableSummary
}

// A VariableSummary describes a variable of a constant buffer. A member of a struct is listed by its path, such as
// lights[1].color, in place of the struct.
type VariableSummary struct {
	Name     string
	Type     string // as HLSL spells it: float4, row_major float3x3
	Elements int    `json:",omitempty"` // of an array, in which each starts a row of 16 bytes
	Offset   int    // in bytes, from the start of the buffer
	Size     int    // in bytes, to the end of its last number
}

// An ElementSummary describes one element of a signature.
type ElementSummary struct {
	Entry     string
	Signature string // input, output, patch constant or primitive
	Semantic  string
	Type      string
	Register  int // -1 if it takes none
	Rows      int
	Mask      string // such as xyz
}

// A FlagSummary is a shader flag and what set it.
type FlagSummary struct {
	Name, Reason string
	Place
}

// An ExportSummary names a function that a library defines for others to call.
type ExportSummary struct{ Name, Symbol string }

// A SubobjectSummary describes a part of a ray tracing pipeline that a library states.
type SubobjectSummary struct{ Name, Kind, Contents string }

// Summarize describes a container. It returns nil, with the cause, if its module cannot be read.
func Summarize(file File) (summary *Summary, diagnostics Diagnostics) {
	diagnostics = inspect(inputStep, file, func() error {
		if !container.Is(file.Data) {
			return errors.New("this is not a container: compile it first")
		}
		shader, err := compiler.ReadShader(file.Name, file.Data)
		if err == nil {
			summary = summarize(shader, file.Data)
		}
		return err
	})
	return summary, diagnostics
}

// summarize describes a shader, whose container is data.
func summarize(shader compiler.Shader, data []byte) *Summary {
	s := &Summary{
		Stage:            shader.Model.Stage.String(),
		ShaderModel:      shader.Model.Version.String(),
		ValidatorVersion: shader.Validator.String(),
		RootSignature:    compiler.RootSignatureText(shader.RootSignature),
		Digest:           container.CheckDigest(data).String(),
		// JSON spells a nil list as null.
		Entries: []EntrySummary{}, Bindings: []BindingSummary{}, ConstantBuffers: []BufferSummary{},
		Signatures: []ElementSummary{}, Flags: []FlagSummary{},
	}
	s.addEntries(shader)
	for _, binding := range shader.Reflect(data) {
		s.addBinding(binding)
	}
	for _, reason := range shader.Analysis.Reasons() {
		place := Place(shader.Module.Locate(reason.Pos))
		s.Flags = append(s.Flags, FlagSummary{reason.Flag.String(), reasonAt(reason.Why, place.LineText), place})
	}
	for _, symbol := range shader.Exports() {
		s.Exports = append(s.Exports, ExportSummary{compiler.Demangle(symbol), symbol})
	}
	for _, subobject := range shader.Subobjects {
		kind, _ := container.SubobjectKind(subobject.Kind)
		s.Subobjects = append(s.Subobjects, SubobjectSummary{subobject.Name, kind, compiler.SubobjectText(subobject)})
	}
	return s
}

func (s *Summary) addEntries(shader compiler.Shader) {
	for _, e := range shader.Entries {
		entry := EntrySummary{Name: compiler.Demangle(e.Name), Stage: e.Stage.String(), Symbol: e.Name}
		for axis, count := range e.NumThreads {
			entry.Threads[axis] = int(count)
		}
		compiler.EachProperty(e, func(name string, value any) {
			entry.Properties = append(entry.Properties, Property{name, fmt.Sprint(value)})
		})
		s.Entries = append(s.Entries, entry)
		for signature, element := range compiler.Elements(e) {
			semantic := element.SemanticName()
			if len(element.Indices) > 0 {
				semantic += fmt.Sprint(element.Indices[0])
			}
			mask := maskLetters(int(element.Mask()))
			s.Signatures = append(s.Signatures, ElementSummary{entry.Name, signature, semantic, element.Type.String(), element.StartRow, element.Rows, mask})
		}
	}
}

func (s *Summary) addBinding(b compiler.Binding) {
	register := fmt.Sprint(b.Class.Letter(), b.LowerBound)
	s.Bindings = append(s.Bindings, BindingSummary{b.Name, b.Class.String(), b.Kind.String(), register, b.Space, int(int32(b.Count)), int(b.Stride)})
	if b.Class.Letter() != "b" {
		return
	}
	buffer := BufferSummary{Name: b.Name, Register: register, Space: b.Space, Size: int(b.Size), Variables: []VariableSummary{}}
	for _, v := range b.Variables {
		buffer.Variables = append(buffer.Variables, VariableSummary(v))
	}
	s.ConstantBuffers = append(s.ConstantBuffers, buffer)
}

// reasonAt words the reason for a flag so that it names what is on the input's line. The flags are worked out from the
// final DXIL, where that line's call or instruction may have become something else.
func reasonAt(why, line string) string {
	isCode := strings.HasPrefix(why, "the operation ") || strings.HasPrefix(why, "the instruction ")
	_, instruction, hasResult := strings.Cut(line, " = ")
	if !hasResult {
		instruction = line
	}
	words := strings.Fields(instruction)
	if !isCode || len(words) == 0 || why == "the instruction "+words[0] || strings.Contains(line, "@dx.op.") {
		return why
	}
	written := "the instruction " + words[0]
	if _, callee, hasSymbol := strings.Cut(instruction, "@"); hasSymbol && strings.Contains(" "+instruction, " call ") {
		callee, _, _ = strings.Cut(callee, "(")
		written = "the call of " + compiler.Demangle(callee)
	}
	return written + ", which becomes " + why
}

// maskLetters spells a mask of components as HLSL does, such as xyz.
func maskLetters(mask int) (letters string) {
	for i, letter := range "xyzw" {
		if mask>>i&1 != 0 {
			letters += string(letter)
		}
	}
	return letters
}
