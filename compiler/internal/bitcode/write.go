package bitcode

import (
	"math/bits"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Write encodes a verified module with typed pointers as LLVM 3.7 bitcode.
//
// Hints to the optimizer that 3.7 lacks are left out, which is always safe: poison becomes undef, and flags
// such as disjoint and contract go. Anything else that it lacks is an *ir.Error.
func Write(m *ir.Module) ([]byte, error) { return encode(m, true) }

// WriteDeclarations is Write with each function as an external declaration.
func WriteDeclarations(m *ir.Module) ([]byte, error) { return encode(m, false) }

func encode(m *ir.Module, withBodies bool) ([]byte, error) {
	w := &writer{numbering: newNumbering(m)}
	w.withBodies = withBodies
	err := ir.Catch(func() {
		w.enumerateModule()
		w.module()
	})
	if err != nil {
		return nil, err
	}
	return w.out.Bytes(), nil
}

type writer struct {
	*numbering
	out     *bitstream.Writer
	ops     []uint64 // the record being built
	abbrevs sharedAbbrevs
	body    bodyWriter
	symbols []symbol // for the next symbol block
}

// sharedAbbrevs are those of the blocks that come many times.
type sharedAbbrevs struct {
	symbol8, symbol6, blockSymbol8, blockSymbol6                 bitstream.AbbrevID
	setType, integer, null, float                                bitstream.AbbrevID
	load, store, binary, flaggedBinary, cast, gep, call, extract bitstream.AbbrevID
}

// cannotEncode fails for something that LLVM 3.7 does not have.
func cannotEncode(pos ir.Pos, format string, args ...any) {
	ir.Fail(pos, "LLVM 3.7 bitcode cannot hold "+format, args...)
}

func (w *writer) add(ops ...uint64) { w.ops = append(w.ops, ops...) }

func (w *writer) addText(text string) { w.ops = appendText(w.ops, text) }

func appendText(ops []uint64, text string) []uint64 {
	for i := range len(text) {
		ops = append(ops, uint64(text[i]))
	}
	return ops
}

// emit writes the record that was being built.
func (w *writer) emit(abbrev bitstream.AbbrevID, code uint32) {
	w.out.Record(abbrev, code, w.ops...)
	w.ops = w.ops[:0]
}

// record ends the record that was being built with ops, and writes it unabbreviated.
func (w *writer) record(code uint32, ops ...uint64) {
	w.add(ops...)
	w.emit(bitstream.Unabbreviated, code)
}

func (w *writer) textRecord(code uint32, text string) {
	w.addText(text)
	w.record(code)
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// module keeps to DXC's order of blocks, which is the only one that drivers are tested with.
func (w *writer) module() {
	const bytesPerInstruction = 12
	w.out = bitstream.NewWriter(magic, 2048+w.instructions*bytesPerInstruction)
	w.out.Enter(blockModule, 3)
	w.record(moduleVersion, 1)
	w.sharedAbbrevs()
	w.attributeBlocks()
	w.typeBlock()
	w.comdatRecords()
	if w.m.Triple != "" {
		w.textRecord(moduleTriple, w.m.Triple)
	}
	if layout := w.m.DataLayout(); layout != "" {
		w.textRecord(moduleDataLayout, layout)
	}
	w.globalRecords()
	w.constantBlock(w.constants)
	w.metadataBlock()
	w.kindBlock()
	for i, g := range w.globals {
		w.addSymbol(g, uint32(i))
	}
	w.symbolBlock()
	for i := range w.bodies {
		w.function(&w.bodies[i])
	}
	w.out.End()
}

func (w *writer) typeOperand() bitstream.Operand {
	return bitstream.Fixed(bits.Len(uint(len(w.types))))
}

func (w *writer) sharedAbbrevs() {
	type operand = bitstream.Operand
	fixed, vbr, array, char6, typ := bitstream.Fixed, bitstream.VBR, bitstream.Array(), bitstream.Char6(), w.typeOperand()
	define := func(block uint32, code uint64, operands ...operand) bitstream.AbbrevID {
		return w.out.DefineFor(block, append([]operand{bitstream.Literal(code)}, operands...)...)
	}
	w.out.Enter(bitstream.InfoBlock, 2)
	w.abbrevs = sharedAbbrevs{
		symbol8:       define(blockSymbols, symbolValue, vbr(8), array, fixed(8)),
		symbol6:       define(blockSymbols, symbolValue, vbr(8), array, char6),
		blockSymbol8:  define(blockSymbols, symbolBlock, vbr(8), array, fixed(8)),
		blockSymbol6:  define(blockSymbols, symbolBlock, vbr(8), array, char6),
		setType:       define(blockConstants, constSetType, typ),
		integer:       define(blockConstants, constInteger, vbr(8)),
		null:          define(blockConstants, constNull),
		float:         define(blockConstants, constFloat, fixed(32)),
		load:          define(blockFunction, instLoad, vbr(6), typ, vbr(4), fixed(1)),
		store:         define(blockFunction, instStore, vbr(6), vbr(6), vbr(4), fixed(1)),
		binary:        define(blockFunction, instBinary, vbr(6), vbr(6), fixed(4)),
		flaggedBinary: define(blockFunction, instBinary, vbr(6), vbr(6), fixed(4), fixed(7)),
		cast:          define(blockFunction, instCast, vbr(6), typ, fixed(4)),
		gep:           define(blockFunction, instGEP, fixed(1), typ, array, vbr(6)),
		call:          define(blockFunction, instCall, vbr(4), fixed(16), typ, array, vbr(8)),
		extract:       define(blockFunction, instExtractValue, vbr(6), fixed(3)),
	}
	w.out.End()
}

func (w *writer) typeBlock() {
	w.out.Enter(blockTypes, 4)
	name := w.out.Define(bitstream.Literal(typeName), bitstream.Array(), bitstream.Char6())
	w.record(typeCount, uint64(len(w.types)))
	for _, t := range w.types {
		if t.Name != "" {
			w.addText(t.Name)
			w.emit(name, typeName)
		}
		w.typeRecord(t)
	}
	w.out.End()
}

func (w *writer) typeRecord(t *ir.Type) {
	switch t.Kind {
	case ir.KindVoid:
		w.record(typeVoid)
	case ir.KindLabel:
		w.record(typeLabel)
	case ir.KindMetadata:
		w.record(typeMetadata)
	case ir.KindInt:
		w.record(typeInteger, uint64(t.Bits))
	case ir.KindFloat:
		w.record([...]uint32{typeHalf, typeFloat, typeDouble}[t.Bits/32])
	case ir.KindPointer:
		w.record(typePointer, w.typeID(t.Elem), uint64(t.AddrSpace))
	case ir.KindVector:
		w.record(typeVector, uint64(t.Len), w.typeID(t.Elem))
	case ir.KindArray:
		w.record(typeArray, uint64(t.Len), w.typeID(t.Elem))
	case ir.KindFunction:
		w.add(bit(t.Variadic), w.typeID(t.Elem))
		w.typeList(typeFunction, t.Fields)
	case ir.KindStruct:
		w.add(bit(t.Packed))
		switch {
		case t.Opaque:
			w.record(typeOpaque)
		case t.Name != "":
			w.typeList(typeNamedStruct, t.Fields)
		default:
			w.typeList(typeStruct, t.Fields)
		}
	}
}

func (w *writer) typeList(code uint32, types []*ir.Type) {
	for _, t := range types {
		w.add(w.typeID(t))
	}
	w.record(code)
}

func (w *writer) comdatRecords() {
	for _, comdat := range w.m.Comdats {
		w.add(keywordCode(comdatSelections[:], comdat.Selection), uint64(len(comdat.Name)))
		w.textRecord(moduleComdat, comdat.Name)
	}
}

func (w *writer) globalRecords() {
	sections, comdats := map[string]uint64{"": 0}, map[*ir.Comdat]uint64{}
	for i, comdat := range w.m.Comdats {
		comdats[comdat] = uint64(i + 1)
	}
	for _, v := range w.globals {
		g := v.Global()
		if _, ok := sections[g.Section]; !ok {
			sections[g.Section] = uint64(len(sections))
			w.textRecord(moduleSection, g.Section)
		}
	}
	for _, v := range w.globals {
		g := v.Global()
		w.globalRecord(g, sections[g.Section], comdats[g.Comdat])
	}
}

func (w *writer) globalRecord(g *ir.Global, section, comdat uint64) {
	linkage, unnamedAddr := uint64(linkageCodes[g.Linkage]), bit(g.UnnamedAddr == "unnamed_addr")
	visibility, storage := keywordCode(visibilities[:], g.Visibility), keywordCode(dllStorages[:], g.DLLStorage)
	threadLocal := keywordCode(threadLocalModes[:], g.ThreadLocal)
	switch g.Op {
	case ir.OpFunction:
		if !w.withBodies {
			linkage = uint64(linkageCodes[ir.External])
		}
		w.record(moduleFunction, w.typeID(g.Elem), uint64(g.CallingConv()), bit(g.IsDeclaration() || !w.withBodies), linkage,
			w.attributes.ids[g.Attrs()], alignment(&g.Value), section, visibility, 0, unnamedAddr, 0, storage, comdat, 0, 0)
	case ir.OpAlias:
		w.record(moduleOldAlias, w.typeID(g.Type), w.constantID(g.Initializer()), linkage, visibility, storage, threadLocal, unnamedAddr)
	default:
		const explicitType = 2
		var initializer uint64
		if !g.IsDeclaration() {
			initializer = w.constantID(g.Initializer()) + 1
		}
		w.record(moduleGlobal, w.typeID(g.Elem), uint64(g.Type.AddrSpace)<<2|explicitType|bit(g.Constant), initializer, linkage,
			alignment(&g.Value), section, visibility, threadLocal, unnamedAddr, bit(g.ExternallyInitialized), storage, comdat)
	}
}

// alignment encodes an alignment as its logarithm plus one, or 0 for none.
func alignment(v *ir.Value) uint64 {
	const largest = 1 << 29
	if v.Align() > largest {
		cannotEncode(v.Pos, "an alignment of %d bytes", v.Align())
	}
	return uint64(bits.Len(uint(v.Align())))
}
