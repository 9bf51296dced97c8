package bitcode

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file reads the module block: the target, the globals and the functions' headers.

// An initializer waits for its constant to be read.
type initializer struct {
	global *ir.Global
	value  uint64
}

func (r *reader) module() {
	r.m.TypedPointers, r.syncScopes = true, []string{"singlethread", ""}
	for code := range r.records(r.moduleBlock) {
		switch code {
		case moduleVersion:
			r.version(r.next())
		case moduleTriple:
			r.m.Triple = r.text()
		case moduleDataLayout:
			if err := r.m.SetDataLayout(r.text()); err != nil {
				r.fail("%v", err)
			}
		case moduleSourceFile:
			r.m.SourceFilename = r.text()
		case moduleSection:
			r.sections = append(r.sections, r.text())
		case moduleComdat:
			r.comdat()
		case moduleGlobal:
			r.variable(r.symbolName())
		case moduleFunction:
			r.functionHeader(r.symbolName())
		case moduleAlias, moduleOldAlias:
			r.alias(r.symbolName())
		case moduleAsm, moduleIFunc:
			r.unsupportedRecord(blockModule)
		}
	}
	r.setInitializers()
	if len(r.bodies) > 0 {
		r.fail("the body of @%s is missing", r.bodies[0].Name)
	}
}

// version tells the two ages of bitcode apart: LLVM 3.7 writes 1, and later ones 2.
func (r *reader) version(version uint64) {
	r.failIf(version != 1 && version != 2 || len(r.types) > 0, "module version %d is not supported", version)
	r.modern = version == 2
	r.m.TypedPointers = !r.modern
}

func (r *reader) moduleBlock(block uint32) {
	switch block {
	case bitstream.InfoBlock:
		for range r.records(nil) {
		}
	case blockTypes:
		r.typeBlock()
	case blockAttributeGroups:
		r.attributeGroups()
	case blockAttributeLists:
		r.attributeLists()
	case blockConstants:
		r.constantBlock()
		r.setInitializers()
	case blockMetadata, blockMetadataKinds:
		r.metadataBlock()
	case blockBundleTags:
		r.bundleTags = r.textRecords()
	case blockSyncScopes:
		r.syncScopes = r.textRecords()
	case blockSymbols:
		r.symbolBlock()
	case blockFunction:
		r.functionBlock()
	default:
		r.skipBlock()
	}
}

// symbolName is empty in LLVM 3.7, which names globals in a block of their own, and when the string table is lost.
func (r *reader) symbolName() string {
	if !r.modern {
		return ""
	}
	offset, size := r.next(), r.next()
	if r.names == nil {
		return ""
	}
	r.failIf(offset > uint64(len(r.names)) || size > uint64(len(r.names))-offset, "a name lies outside the string table")
	r.charge(int(size))
	return string(r.names[offset:][:size])
}

func (r *reader) comdat() {
	name := r.symbolName()
	selection := pickOptional(r, comdatSelections[1:], max(r.next(), 1), "comdat kind")
	if !r.modern {
		r.next()
		name = r.text()
	}
	r.m.Comdats = append(r.m.Comdats, &ir.Comdat{Name: name, Selection: selection})
}

func (r *reader) variable(name string) {
	const explicitType = 2
	t, bits := r.nextType(), r.next()
	addrSpace := r.addrSpace(bits >> 2)
	if bits&explicitType == 0 {
		t, addrSpace = r.pointee(t), t.AddrSpace
	}
	g := r.m.NewGlobal(name, r.storable(t), addrSpace)
	r.define(&g.Value)
	g.Constant = bits&1 != 0
	if id := r.next(); id != 0 {
		r.initializers = append(r.initializers, initializer{g, id - 1})
	}
	g.Linkage = r.linkage()
	r.setAlignment(&g.Value, r.next())
	r.placement(g)
	g.ThreadLocal = r.keyword(threadLocalModes[:], "thread-local mode")
	g.UnnamedAddr = r.keyword(unnamedAddrs[:], "unnamed_addr kind")
	g.ExternallyInitialized = r.optional() != 0
	r.grouping(g)
	r.optional() // string attributes, which only place a variable in an object file
	g.DSOLocal = r.optional() != 0
}

func (r *reader) functionHeader(name string) {
	t := r.nextType()
	if t.IsPointer() {
		t = r.pointee(t)
	}
	r.charge(len(t.Fields))
	f := r.m.NewFunction(name, r.signature(t))
	r.define(&f.Value)
	f.SetCallingConv(int(r.next() & maxCallingConv))
	if r.next() == 0 {
		r.bodies = append(r.bodies, f)
	}
	f.Linkage = r.linkage()
	f.SetAttrs(pickOptional(r, r.attrs, r.next(), "attribute list"))
	r.setAlignment(&f.Value, r.next())
	r.placement(&f.Global)
	collector := r.optional()
	f.UnnamedAddr = r.keyword(unnamedAddrs[:], "unnamed_addr kind")
	prologue := r.optional()
	r.grouping(&f.Global)
	prefix, personality := r.optional(), r.optional()
	r.failIf(collector|prologue|prefix|personality != 0, "a function with gc, prologue, prefix or personality is not supported")
	f.DSOLocal = r.optional() != 0
}

func (r *reader) alias(name string) {
	t := r.nextType()
	addrSpace := t.AddrSpace
	if r.code == moduleOldAlias {
		t = r.pointee(t)
	} else {
		addrSpace = r.addrSpace(r.next())
	}
	g := r.m.NewGlobal(name, t, addrSpace)
	g.Op = ir.OpAlias
	g.SetInitializer(r.m.Undef(g.Type))
	r.define(&g.Value)
	r.initializers = append(r.initializers, initializer{g, r.next()})
	g.Linkage = r.linkage()
	g.Visibility = r.keyword(visibilities[:], "visibility")
	g.DLLStorage = r.keyword(dllStorages[:], "DLL storage class")
	g.ThreadLocal = r.keyword(threadLocalModes[:], "thread-local mode")
	g.UnnamedAddr = r.keyword(unnamedAddrs[:], "unnamed_addr kind")
	g.DSOLocal = r.optional() != 0
}

// keyword reads an optional operand that is an index in a list of keywords.
func (r *reader) keyword(keywords []string, what string) string {
	return pick(r, keywords, r.optional(), what)
}

// placement reads the two operands that give a global's section and visibility.
func (r *reader) placement(g *ir.Global) {
	g.Section = pickOptional(r, r.sections, r.next(), "section")
	g.Visibility = r.keyword(visibilities[:], "visibility")
}

// grouping reads the two that give its DLL storage class and comdat.
func (r *reader) grouping(g *ir.Global) {
	g.DLLStorage = r.keyword(dllStorages[:], "DLL storage class")
	g.Comdat = pickOptional(r, r.m.Comdats, r.optional(), "comdat")
}

func (r *reader) linkage() ir.Linkage {
	code := r.next()
	i := slices.IndexFunc(linkageCodes[:], func(c uint8) bool { return uint64(c) == code })
	r.failIf(i < 0, "there is no linkage number %d", code)
	return ir.Linkage(i)
}

// setAlignment decodes an alignment, which is stored as its logarithm plus one, or 0 for none.
func (r *reader) setAlignment(v *ir.Value, code uint64) {
	const largest = 31
	if code > largest {
		r.fail("an alignment of 2^%d bytes is too large", code-1)
	}
	v.SetAlign(1 << code >> 1)
}

func (r *reader) setInitializers() {
	for _, i := range r.initializers {
		i.global.SetInitializer(pick(r, r.values, i.value, "constant"))
	}
	r.initializers = nil
}

// symbolBlock names values and basic blocks, and in LLVM 3.7 the globals too.
func (r *reader) symbolBlock() {
	for code := range r.records(nil) {
		switch {
		case code == symbolBlock:
			pick(r, r.body.blocks, r.next(), "basic block").Label().Name = r.text()
		case code != symbolValue:
		default:
			v := pick(r, r.values, r.next(), "value")
			if v.IsLocal() {
				v.Name = r.text()
			} else if g := v.Global(); g != nil {
				g.Rename(r.text())
			}
		}
	}
}
