package ir

import (
	"iter"
	"slices"
)

// A Module owns all of its types, values and metadata.
type Module struct {
	Name           string // the ModuleID
	SourceFilename string
	Triple         string

	// TypedPointers is set for the IR of LLVM 14 and older, and so for DXIL. PointerType follows it.
	TypedPointers bool

	Types         []*Type // in order of creation
	Globals       []*Global
	Functions     []*Function
	NamedMetadata []*NamedMetadata
	Comdats       []*Comdat
	Sources       []*Source

	Void, I1, I8, I16, I32, I64, F16, F32, F64, Label, Metadata, Token *Type

	layout       dataLayout
	symbols      map[string]*Global
	suffixes     map[string]int // the last one given to each name that clashed
	simpleTypes  map[simpleKey]*Type
	listTypes    map[string]*Type
	namedStructs map[string]*Type
	composites   map[uint64][]*Value
	texts        map[textKey]*Value
	intrinsics   map[intrinsicKey]*Function
	metadata     metadataTables
	floats       floatNotation
	constantIDs  int32
	size         int // see MaxSize
	hadLocation  bool
	scratch      []byte // room for building a table's key

	values pages[Value]
	uses   pages[Use]
	blocks pages[Block]
	rares  pages[rare]
}

// NewModule returns an empty module with opaque pointers and LLVM's default data layout.
func NewModule(name string) *Module {
	m := &Module{
		Name: name, layout: defaultLayout(), symbols: map[string]*Global{}, suffixes: map[string]int{},
		simpleTypes: map[simpleKey]*Type{}, listTypes: map[string]*Type{}, namedStructs: map[string]*Type{},
		composites: map[uint64][]*Value{}, texts: map[textKey]*Value{}, metadata: newMetadataTables(),
		intrinsics: map[intrinsicKey]*Function{},
	}
	basic := func(kind Kind, bits int) *Type { return m.simpleType(simpleKey{kind, bits, nil}) }
	m.Void = basic(KindVoid, 0)
	m.Label = basic(KindLabel, 0)
	m.Metadata = basic(KindMetadata, 0)
	m.Token = basic(KindToken, 0)
	m.I1 = m.IntType(1)
	m.I8 = m.IntType(8)
	m.I16 = m.IntType(16)
	m.I32 = m.IntType(32)
	m.I64 = m.IntType(64)
	m.F16 = basic(KindFloat, 16)
	m.F32 = basic(KindFloat, 32)
	m.F64 = basic(KindFloat, 64)
	return m
}

// HadLocations reports whether an instruction was ever given a debug location. If not, a search for them can be spared.
func (m *Module) HadLocations() bool { return m.hadLocation }

// NumConstantIDs sizes tables indexed by the ID of a constant or global.
func (m *Module) NumConstantIDs() int { return int(m.constantIDs) + 1 }

func (m *Module) newConstantID() int32 {
	m.constantIDs++
	return m.constantIDs
}

// Symbol returns the variable, alias or function of that name, or nil.
func (m *Module) Symbol(name string) *Global { return m.symbols[name] }

// Symbols returns the variables and aliases, and then the functions, in a new list.
func (m *Module) Symbols() []*Global {
	all := slices.Clone(m.Globals)
	for _, f := range m.Functions {
		all = append(all, &f.Global)
	}
	return all
}

// Function returns the function of that name, or nil.
func (m *Module) Function(name string) *Function {
	if g := m.symbols[name]; g != nil {
		return g.Function()
	}
	return nil
}

// Definitions yields the functions that have a body.
func (m *Module) Definitions() iter.Seq[*Function] {
	return func(yield func(*Function) bool) {
		for _, f := range m.Functions {
			if f.first != nil && !yield(f) {
				return
			}
		}
	}
}

// NewGlobal adds an external variable with no initializer. Setting its Op to OpAlias makes it an alias.
func (m *Module) NewGlobal(name string, valueType *Type, addrSpace uint32) *Global {
	m.size += globalSize
	g := &Global{Value: Value{Op: OpGlobal, ID: m.newConstantID(), Type: m.PointerType(valueType, addrSpace), Elem: valueType}}
	g.writeDetail().global = g
	g.Rename(name)
	m.Globals = append(m.Globals, g)
	return g
}

// NewFunction adds an external declaration. A name that is taken gets a numeric suffix.
func (m *Module) NewFunction(name string, signature *Type) *Function {
	m.size += functionSize
	f := &Function{Params: make([]*Value, len(signature.Fields))}
	f.Value = Value{Op: OpFunction, ID: m.newConstantID(), Type: m.PointerType(signature, 0), Elem: signature}
	detail := f.writeDetail()
	detail.global = &f.Global
	detail.function = f
	for i, t := range signature.Fields {
		f.Params[i] = m.newValue(OpParam, t, 0)
		f.Params[i].ID = f.newValueID()
	}
	f.Rename(name)
	m.Functions = append(m.Functions, f)
	return f
}

// RemoveGlobals removes the variables, aliases and functions that unwanted picks. Metadata that
// refers to one gets null. Whatever else uses them must go too.
func (m *Module) RemoveGlobals(unwanted func(*Global) bool) {
	var removed []*Global
	pick := func(g *Global) bool {
		if !unwanted(g) {
			return false
		}
		removed = append(removed, g)
		return true
	}
	m.Globals = slices.DeleteFunc(m.Globals, pick)
	m.Functions = slices.DeleteFunc(m.Functions, func(f *Function) bool { return pick(&f.Global) })
	for _, g := range removed {
		if f := g.Function(); f != nil {
			f.DropBody()
		}
		g.TruncateOperands(0)
		if m.symbols[g.Name] == g {
			delete(m.symbols, g.Name)
		}
		m.redirectMetadata(&g.Value, nil)
	}
}

// newValue returns a value that has no operands yet, but room for some.
func (m *Module) newValue(op Op, t *Type, room int) *Value {
	m.size += valueSize
	v := m.values.next()
	v.Op = op
	v.Type = t
	if room > 0 {
		v.operands = m.allocUses(room)[:0]
	}
	return v
}

func (m *Module) allocUses(n int) []Use {
	m.size += n * operandSize
	return m.uses.take(n)
}
