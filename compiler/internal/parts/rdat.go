package parts

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Bits of container.Function.Flags.
const (
	programEntry uint16 = 1 << iota
	outputPosition
	depthOutput
	sampleFrequency
	usesViewID
)

// runtimeData gives a library's RDAT part.
func runtimeData(p *dxil.Program) *container.RuntimeData {
	data := &container.RuntimeData{Validator: p.Rules().Minor, Subobjects: p.Subobjects}
	analysis, entries, groupShared := p.Analyze(), p.EntriesByFunction(), p.GroupSharedUse()
	place := map[*ir.Function]int{}
	for f := range p.Module.Definitions() {
		place[f] = len(data.Functions)
		data.Functions = append(data.Functions, function(p, f, entries[f], analysis.Functions[f], uint32(groupShared[f])))
	}
	for i, r := range p.Bindings() {
		data.Resources = append(data.Resources, resource(r))
		if g := r.Global(); g != nil {
			for _, user := range dxil.UsingFunctions(&g.Value, false) {
				record := &data.Functions[place[user]]
				record.Resources = append(record.Resources, uint32(i))
			}
		}
	}
	for _, f := range p.Module.Functions {
		if !f.IsDeclaration() || f.IsIntrinsic() || f.Linkage != ir.External || dxil.IsOpFunction(f) {
			continue
		}
		users := dxil.UsingFunctions(&f.Value, false)
		if len(users) > 0 {
			data.Imports = append(data.Imports, f.Name)
		}
		for _, user := range users {
			record := &data.Functions[place[user]]
			record.Dependencies = append(record.Dependencies, f.Name)
		}
	}
	return data
}

func resource(r *dxil.Resource) container.Resource {
	record := container.Resource{
		Class: uint32(r.Class), Kind: uint32(r.Kind), ID: r.ID, Name: r.Name,
		Space: r.Space, LowerBound: r.LowerBound, UpperBound: r.UpperBound(),
	}
	for bit, set := range [...]bool{r.GloballyCoherent, r.HasCounter, r.ROV, 4: r.Atomic64, r.ReorderCoherent} {
		record.Flags |= dxil.FlagIf[uint32](set, 1<<bit)
	}
	return record
}

// function describes a definition. The entry is nil if it is no shader.
func function(p *dxil.Program, f *ir.Function, e *dxil.Entry, needs *dxil.Needs, groupShared uint32) container.Function {
	record := container.Function{
		Name: f.Name, UnmangledName: unmangled(f.Name), Stage: uint32(dxil.Library),
		Features: needs.Flags.Features(), Stages: uint32(needs.Stages),
	}
	if e != nil {
		least, most := waveLanes(e.WaveSize)
		record.Stage = uint32(e.Stage)
		record.MinWaveLanes = uint8(least)
		record.MaxWaveLanes = uint8(most)
		if dxil.AnyHit <= e.Stage && e.Stage <= dxil.Callable {
			record.PayloadBytes, record.AttributeBytes = e.PayloadSize, e.AttributeSize
		}
		if e.Stage == dxil.Node {
			record.Node, record.Flags = node(e, groupShared), dxil.FlagIf(e.Node.IsProgramEntry, programEntry)
		} else if describesEntries(p) {
			record.Entry, record.Flags = previewEntry(p, e, groupShared), previewFlags(e, needs)
		}
	}
	record.MinTarget = record.Stage<<16 | uint32(needs.Model.Major<<4|needs.Model.Minor)
	return record
}

// unmangled gives the plain name within one that DXC mangled, as in "\x01?name@@YAXXZ".
func unmangled(name string) string {
	if rest, ok := strings.CutPrefix(name, "\x01?"); ok {
		name, _, _ = strings.Cut(rest, "@")
	}
	return name
}

// describesEntries reports whether RDAT has the tables, not yet released, for graphics and compute shaders.
func describesEntries(p *dxil.Program) bool {
	return p.Validator.Major == 0 || p.Validator.Minor >= dxil.LatestMinor && p.Model.Minor == dxil.LatestMinor
}

// previewEntry gives the record of a graphics or compute shader in a library.
func previewEntry(p *dxil.Program, e *dxil.Entry, groupShared uint32) *container.Entry {
	entry := &container.Entry{
		StageInfo: stageInfo(e, groupShared), NumThreads: e.NumThreads[:], GroupSharedBytes: groupShared,
		Inputs: libraryElements(p, e.Inputs), Outputs: libraryElements(p, e.Outputs), PatchOrPrimitive: libraryElements(p, e.PatchConstants),
	}
	if entry.OutputStreamMask&1 == 0 {
		entry.OutputTopology = 0
	}
	entry.OutputStreamMask = 0
	for _, element := range e.Outputs {
		entry.OutputStreamMask |= 1 << element.Stream
	}
	return entry
}

func libraryElements(p *dxil.Program, signature dxil.Signature) []container.Element {
	list := elements(signature, p.Rules())
	for i, e := range signature {
		list[i].Name, list[i].ComponentType, list[i].UsageMask = e.SemanticName(), uint8(e.Type), e.UsageMask
	}
	return list
}

func previewFlags(e *dxil.Entry, needs *dxil.Needs) uint16 {
	flags := dxil.FlagIf(needs.Flags&dxil.ViewID != 0, usesViewID)
	if e.Stage == dxil.Pixel {
		return flags | dxil.FlagIf(e.Outputs.HasDepth(), depthOutput) | dxil.FlagIf(e.Inputs.PerSample(), sampleFrequency)
	}
	return flags | dxil.FlagIf(e.Stage != dxil.Hull && e.Outputs.Find(dxil.SVPosition) != nil, outputPosition)
}
