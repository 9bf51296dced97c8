package printer

import (
	"encoding/binary"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Where the header of an RTS0 part holds the offsets of its two lists.
const (
	parametersOffsetAt = 8
	samplersOffsetAt   = 16
)

// RootSignature is one entry point's part of the output of print<dxil-root-signature>. It is empty if data is.
func RootSignature(entry string, data []byte) string {
	if data == nil {
		return ""
	}
	var root container.RootSignature
	if err := (container.Part{Name: "RTS0", Data: data}).Decode(&root); err != nil {
		panic(ir.Errorf(0, "the root signature is damaged: %v", err))
	}
	var l listing
	l.line("Definition for '%s':", entry)
	l.line("Flags: 0x%06x", root.Flags)
	l.line("Version: %d", root.Version)
	l.line("RootParametersOffset: %d", binary.LittleEndian.Uint32(data[parametersOffsetAt:]))
	l.line("NumParameters: %d", len(root.Parameters))
	for _, p := range root.Parameters {
		l.parameter(p, root.Version >= container.RootSignature11)
	}
	l.line("NumStaticSamplers: %d", len(root.Samplers))
	l.line("StaticSamplersOffset: %d", binary.LittleEndian.Uint32(data[samplersOffsetAt:]))
	return l.String()
}

func (l *listing) parameter(p container.RootParameter, hasFlags bool) {
	kind, visibility := p.Names()
	l.line("- Parameter Type: %s", kind)
	l.line("  Shader Visibility: %s", visibility)
	if p.Type != container.RootTable {
		l.line("  Register Space: %d", p.Space)
		l.line("  Shader Register: %d", p.Register)
		if p.Type == container.RootConstants {
			l.line("  Num 32 Bit Values: %d", p.Constants)
		} else if hasFlags {
			l.line("  Flags: %d", p.Flags)
		}
		return
	}
	l.line("  NumRanges: %d", len(p.Ranges))
	for _, r := range p.Ranges {
		l.line("  - Range Type: %v", dxil.ResourceClass(r.Type))
		l.line("    Register Space: %d", r.Space)
		l.line("    Base Shader Register: %d", r.Register)
		l.line("    Num Descriptors: %d", r.Count)
		l.line("    Offset In Descriptors From Table Start: %d", r.Offset)
		if hasFlags {
			l.line("    Flags: %d", r.Flags)
		}
	}
}
