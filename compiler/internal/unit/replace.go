package unit

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Replace makes m, such as a plugin's output, the unit's module, and brings the rest of the unit up to date. The target stays.
// A position in the old module is one in m once shift is added.
func (u *Unit) Replace(m *ir.Module, shift ir.Pos) error {
	u.Module = m
	u.Bitcode, u.DebugBitcode = nil, nil
	known := positions(u.Program)
	for _, warning := range u.Warnings {
		known = append(known, &warning.Pos)
	}
	for _, pos := range known {
		if *pos != 0 {
			*pos += shift
		}
	}
	if u.IsDXIL || u.Analysis != nil || dxil.IsDXIL(m) {
		return u.reloadProgram()
	}
	u.Program = u.bareProgram()
	if err := ir.Catch(func() { u.LoadDraft() }); err != nil {
		return err
	}
	if u.Model.AtLeast(6, 2) && !u.Native16 {
		return u.choosePrecision()
	}
	return nil
}

// positions lists those of a program's resources, entries and signature elements.
func positions(p *dxil.Program) (list []*ir.Pos) {
	for _, r := range p.Bindings() {
		list = append(list, &r.Pos)
	}
	for _, e := range p.Entries {
		list = append(list, &e.Pos)
		for _, element := range slices.Concat(e.Inputs, e.Outputs, e.PatchConstants) {
			list = append(list, &element.Pos)
		}
	}
	return list
}

// reloadProgram reads the program from the metadata, and brings what follows from the code up to date.
func (u *Unit) reloadProgram() error {
	old := u.Program
	p, err := dxil.Load(u.Module)
	if err == nil && len(p.Unknown) > 0 {
		err = p.Unknown[0]
	}
	if err != nil {
		if u.Analysis != nil {
			return err
		}
		// The input may have been so, and the validator reports it.
		old.Module = u.Module
		return nil
	}
	inherit(p, old)
	if p.ViewIDState != nil && !p.IsLibrary() {
		p.UpdateMasks()
		p.UpdateViewIDState()
	}
	u.Program = p
	u.Analysis = p.UpdateFlags()
	p.Store()
	return nil
}

// inherit carries over positions, and what dxil-embed has taken out of the metadata.
func inherit(p, old *dxil.Program) {
	p.ResMayAlias = p.ResMayAlias || old.ResMayAlias
	if p.RootSignature == nil {
		p.RootSignature = old.RootSignature
	}
	if p.Subobjects == nil {
		p.Subobjects = old.Subobjects
	}
	if now, before := positions(p), positions(old); len(now) == len(before) {
		for i := range now {
			*now[i] = *before[i]
		}
	}
}
