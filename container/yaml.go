package container

import (
	"encoding/binary"
	"strconv"
)

// This file prints a container with obj2yaml's keys, in its order.

// YAML returns a container as LLVM 22's obj2yaml prints it. After an error, which
// is the first fault found, the text still shows everything that could be read.
func YAML(data []byte) ([]byte, error) {
	file, err := Read(data)
	if !Is(data) || len(data) < headerSize {
		return nil, err
	}
	y := &yamlWriter{out: []byte("--- !dxcontainer")}
	y.mapping("Header", func() { y.header(file) })
	yamlList(y, "Parts", file.Parts, func(_ int, p *Part) {
		y.text("Name", p.Name)
		y.value("Size", len(p.Data))
		if partErr := y.part(file, *p); err == nil {
			err = partErr
		}
	})
	return append(y.out, "\n...\n"...), err
}

func (y *yamlWriter) header(file *Container) {
	yamlNumbers(y, "Hash", file.Digest[:], 16)
	y.mapping("Version", func() {
		y.value("Major", file.Major)
		y.value("Minor", file.Minor)
	})
	y.value("FileSize", file.Size)
	y.value("PartCount", len(file.Parts))
	offsets := make([]uint32, len(file.Parts))
	for i, p := range file.Parts {
		offsets[i] = uint32(p.Offset - partHeaderSize)
	}
	if len(offsets) > 0 {
		yamlNumbers(y, "PartOffsets", offsets, 10)
	}
}

// part writes the contents of the parts that obj2yaml looks into.
func (y *yamlWriter) part(file *Container, p Part) error {
	_, layout := file.meaning(p.Name)
	if err := p.Decode(layout); err != nil {
		return err
	}
	switch l := layout.(type) {
	case *Program:
		if p.Name == "DXIL" {
			y.mapping("Program", func() { y.program(l, binary.LittleEndian.Uint32(p.Data[4:])) })
		}
	case *Features:
		if l.Flags != 0 {
			y.mapping("Flags", func() { y.flagsAll(features+" NextUnusedBit", l.Flags) })
		}
	case *Hash:
		if *l != (Hash{}) {
			y.mapping("Hash", func() {
				y.flagsAll(hashFlags, uint64(l.Flags))
				yamlNumbers(y, "Digest", l.Digest[:], 16)
			})
		}
	case *Signature:
		y.mapping("Signature", func() { y.signature(l) })
	case *PSV:
		y.mapping("PSVInfo", func() { y.psv(l) })
	case *RootSignature:
		var at rootOffsets
		l.walkPieces(p.reader(), &at)
		y.mapping("RootSignature", func() { y.rootSignature(l, &at) })
	}
	return nil
}

func (y *yamlWriter) program(p *Program, words uint32) {
	y.value("MajorVersion", p.Major)
	y.value("MinorVersion", p.Minor)
	y.value("ShaderKind", p.Stage)
	y.value("Size", words)
	y.value("DXILMajorVersion", p.DXILMajor)
	y.value("DXILMinorVersion", p.DXILMinor)
	y.value("DXILSize", len(p.Bitcode))
	yamlNumbers(y, "DXIL", p.Bitcode, 16)
}

func (y *yamlWriter) named(key string, names formatter, v uint32) {
	y.value(key, names.show(uint64(v)))
}

func (y *yamlWriter) signature(s *Signature) {
	yamlList(y, "Parameters", s.Rows, func(_ int, r *SignatureRow) {
		y.value("Stream", r.Stream)
		y.text("Name", s.Names[r.Name])
		y.value("Index", r.SemanticIndex)
		y.named("SystemValue", systemValues, r.SystemValue)
		y.named("CompType", signatureTypes, r.ComponentType)
		y.value("Register", r.Register)
		y.value("Mask", r.Mask)
		y.value("ExclusiveMask", r.UseMask)
		y.named("MinPrecision", precisions, r.MinPrecision)
	})
}

func (y *yamlWriter) rootSignature(r *RootSignature, at *rootOffsets) {
	y.value("Version", r.Version)
	y.value("NumRootParameters", len(r.Parameters))
	y.value("RootParametersOffset", at.parameters)
	y.value("NumStaticSamplers", len(r.Samplers))
	y.value("StaticSamplersOffset", at.samplers)
	yamlList(y, "Parameters", r.Parameters, func(i int, p *RootParameter) { y.rootParameter(p, at.ranges[i]) })
	if len(r.Samplers) > 0 {
		yamlList(y, "Samplers", r.Samplers, y.sampler)
	}
	y.flagsSet(rootFlags, r.Flags)
}

func (y *yamlWriter) rootParameter(p *RootParameter, rangesAt uint32) {
	y.named("ParameterType", rootParameterTypes, p.Type)
	y.named("ShaderVisibility", visibilities, p.Visibility)
	binding := func() {
		y.value("RegisterSpace", p.Space)
		y.value("ShaderRegister", p.Register)
		y.flagsSet(descriptorFlags, p.Flags)
	}
	switch p.Type {
	case RootTable:
		y.mapping("Table", func() {
			y.value("NumRanges", len(p.Ranges))
			y.value("RangesOffset", rangesAt)
			yamlList(y, "Ranges", p.Ranges, y.descriptorRange)
		})
	case RootConstants:
		y.mapping("Constants", func() {
			y.value("Num32BitValues", p.Constants)
			binding()
		})
	default:
		y.mapping("Descriptor", binding)
	}
}

func (y *yamlWriter) descriptorRange(_ int, r *DescriptorRange) {
	y.named("RangeType", rangeTypes, r.Type)
	y.named("NumDescriptors", enum("0xffffffff=-1"), r.Count)
	y.value("BaseShaderRegister", r.Register)
	y.value("RegisterSpace", r.Space)
	y.value("OffsetInDescriptorsFromTableStart", r.Offset)
	y.flagsSet(rangeFlags, r.Flags)
}

func (y *yamlWriter) sampler(_ int, s *StaticSampler) {
	float := func(key string, v float32) { y.value(key, strconv.FormatFloat(float64(v), 'g', 6, 64)) }
	y.named("Filter", formatterFunc(showFilter), s.Filter)
	y.named("AddressU", addressModes, s.AddressU)
	y.named("AddressV", addressModes, s.AddressV)
	y.named("AddressW", addressModes, s.AddressW)
	float("MipLODBias", s.MipLODBias)
	y.value("MaxAnisotropy", s.MaxAnisotropy)
	y.named("ComparisonFunc", comparisons, s.Comparison)
	y.named("BorderColor", borderColors, s.BorderColor)
	float("MinLOD", s.MinLOD)
	float("MaxLOD", s.MaxLOD)
	y.value("ShaderRegister", s.Register)
	y.value("RegisterSpace", s.Space)
	y.named("ShaderVisibility", visibilities, s.Visibility)
	y.flagsSet(samplerFlags, s.Flags)
}
