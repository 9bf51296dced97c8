package ir

import "github.com/dxplay/dxplay/compiler/internal/fault"

// maxTypeSpelling limits the parts of a type written out in full. Only bitcode can share parts enough to pass it.
const maxTypeSpelling = 1 << 24

// maxTypeFields limits the fields of a struct together with those of the structs in it. Passes walk
// them all, and a few lines that each name the struct before twice would make that take years.
const maxTypeFields = 1 << 17

type verifier struct {
	m         *Module
	types     typeChecker
	constants []bool   // by ID: a global of this module, or a constant that was checked
	cases     []*Value // by constant ID: the last switch that had it as a case
	scopes    []uint8  // by metadata ID: unseen, onPath or acyclic
	depth     int

	functionState
}

// Verify checks that a module is well formed, by the rules of LLVM's verifier that bear on DXIL: operand types, phis,
// terminators, dominance, calls, typed pointers and use lists. The error is an *Error for the first fault.
//
// Unlike LLVM, it refuses a direct call whose signature is not that of the function.
func Verify(m *Module) error {
	err := fault.Catch[*Error](newVerifier(m).module)
	if err == nil {
		return nil
	}
	err.Location = m.Locate(err.Pos)
	return err
}

func newVerifier(m *Module) *verifier {
	return &verifier{m: m, types: newTypeChecker(m), constants: make([]bool, m.NumConstantIDs()), scopes: make([]uint8, m.NumMetadataIDs())}
}

func (c *verifier) module() {
	c.types.checkAll(c.m)
	for _, g := range c.m.Symbols() {
		c.constants[g.ID] = true
	}
	for _, g := range c.m.Globals {
		c.global(g)
		c.variable(g)
	}
	c.aliases()
	for _, f := range c.m.Functions {
		c.global(&f.Global)
		c.function(f)
	}
	c.moduleFlags()
}

func (c *verifier) global(g *Global) {
	declared := g.IsDeclaration()
	switch {
	case g.Name != "" && c.m.Symbol(g.Name) != g:
		Fail(g.Pos, "%s is not the symbol of that name: use Rename", describe(&g.Value))
	case declared && g.Linkage != External && g.Linkage != ExternWeak:
		Fail(g.Pos, "%s is only declared, so it cannot have '%s' linkage", describe(&g.Value), g.Linkage)
	case !declared && g.Linkage == ExternWeak:
		Fail(g.Pos, "%s is defined, so it cannot have 'extern_weak' linkage", describe(&g.Value))
	case g.Linkage == Appending && g.Elem.Kind != KindArray:
		Fail(g.Pos, "only an array can have 'appending' linkage")
	case g.Linkage == Common && (g.Op != OpGlobal || g.Initializer() == nil || !g.Initializer().IsZero()):
		Fail(g.Pos, "only a variable that starts as zero can have 'common' linkage")
	}
	c.pointsTo(&g.Value, g.Type, g.Elem)
}

func (c *verifier) variable(g *Global) {
	if g.IsDeclaration() {
		failIf(g.Op == OpAlias, g.Pos, "the alias %s has no target", describe(&g.Value))
		return
	}
	value, want := g.Initializer(), g.Elem
	if g.Op == OpAlias {
		want = g.Type
	} else {
		c.sized(&g.Value, want)
	}
	c.constantOperands(&g.Value, g.Pos)
	failIf(value.Type != want, g.Pos, "%s has type '%s', but is given a '%s'", describe(&g.Value), want, value.Type)
}

// aliases checks that each alias leads to a definition.
func (c *verifier) aliases() {
	for _, g := range c.m.Globals {
		target := &g.Value
		for steps := 0; target.Op == OpAlias || target.IsConstantExpr(); steps++ {
			if steps == maxNesting {
				Fail(g.Pos, "the alias %s leads to itself, or through more than %d others", describe(&g.Value), maxNesting)
			}
			target = target.Operand(0)
		}
		if g.Op == OpAlias && (target.Global() == nil || target.Global().IsDeclaration()) {
			Fail(g.Pos, "the alias %s must lead to a definition", describe(&g.Value))
		}
	}
}

// constant checks an operand that is used at pos.
func (c *verifier) constant(v *Value, pos Pos) {
	failIf(v.Module() != c.m, pos, "%s belongs to another module", describe(v))
	if v.Op <= OpBytes || c.constants[v.ID] {
		return
	}
	failIf(v.Global() != nil, pos, "%s is used, but was removed from the module", describe(v))
	c.depth++
	failIf(c.depth > maxNesting, pos, "a constant is nested deeper than the limit of %d levels", maxNesting)
	c.constantOperands(v, pos)
	c.depth--
	if v.Op == OpAggregate {
		c.aggregate(v, pos)
	} else if !isConstantOp(v.Op) {
		Fail(pos, "'%s' cannot be a constant expression", v.Op)
	} else {
		c.operation(v)
	}
	c.constants[v.ID] = true
}

func (c *verifier) constantOperands(v *Value, pos Pos) {
	for i := range v.operands {
		operand := requiredOperand(v, i, pos)
		failIf(!operand.IsConstant(), pos, "%s is not a constant", describe(operand))
		c.constant(operand, pos)
	}
}

// requiredOperand returns operand i, once it is sure that it is set.
func requiredOperand(v *Value, i int, pos Pos) *Value {
	if v.Operand(i) == nil {
		Fail(pos, "operand %d of '%s' is not set", i+1, v.Op)
	}
	return v.Operand(i)
}

func (c *verifier) aggregate(v *Value, pos Pos) {
	if len(v.operands) != v.Type.NumMembers() {
		Fail(pos, "a constant has %d elements, but '%s' has %d", len(v.operands), v.Type, v.Type.NumMembers())
	}
	for i, element := range v.Operands() {
		if element.Type != v.Type.Member(i) {
			Fail(pos, "element %d of a '%s' constant has type '%s'", i, v.Type, element.Type)
		}
	}
}

func (c *verifier) moduleFlags() {
	const lastBehavior = 8
	for _, flag := range c.m.Named("llvm.module.flags") {
		failIf(flag == nil, 0, "a module flag is null")
		behavior, _ := flag.At(0).AsInt()
		if _, hasKey := flag.At(1).AsString(); flag.Len() != 3 || !hasKey || behavior < 1 || behavior > lastBehavior {
			Fail(flag.Pos, `a module flag is a behavior from 1 to %d, a key and a value: !{i32 1, !"key", i32 0}`, lastBehavior)
		}
	}
}

// A description names a value in a message. It costs nothing until it is printed.
type description struct{ v *Value }

func describe(v *Value) description { return description{v} }

func (d description) String() string {
	v := d.v
	switch {
	case v.Name != "" && v.Global() != nil:
		return "'@" + string(appendName(nil, v.Name, false)) + "'"
	case v.Name != "":
		return "'%" + string(appendName(nil, v.Name, false)) + "'"
	case v.Op == OpLabel:
		return "an unnamed block"
	case v.IsInstruction():
		return "the result of '" + v.Op.String() + "'"
	}
	return "an unnamed " + v.Op.String()
}

// A typeChecker finds the types that are too deep or too large to walk, or that contain themselves.
type typeChecker struct {
	depths  []int32 // by ID: 0 if unseen, -1 while its members are looked at, or 1 + how deep they nest
	fields  []int32 // at every depth, up to just past the limit
	unsized []bool
}

func newTypeChecker(m *Module) typeChecker {
	return typeChecker{make([]int32, len(m.Types)), make([]int32, len(m.Types)), make([]bool, len(m.Types))}
}

func (c *typeChecker) checkAll(m *Module) {
	// A type that has no name is made after its parts.
	spelling := make([]int32, len(m.Types))
	nesting := make([]int32, len(m.Types))
	for _, t := range m.Types {
		add := func(part *Type) {
			if part != nil && !isNamedStruct(t) {
				spelling[t.ID] = min(spelling[t.ID]+spelling[part.ID]+1, maxTypeSpelling)
				nesting[t.ID] = max(nesting[t.ID], nesting[part.ID]+1)
			}
		}
		add(t.Elem)
		for _, field := range t.Fields {
			add(field)
		}
		if spelling[t.ID] == maxTypeSpelling || nesting[t.ID] > maxNesting {
			Fail(0, "a type is nested deeper than the limit of %d levels, or has more than %d parts", maxNesting, maxTypeSpelling)
		}
	}
	for _, t := range m.Types {
		c.check(t, 0)
	}
}

// check fails at pos if t holds itself, nests too deeply or has too many fields.
func (c *typeChecker) check(t *Type, pos Pos) {
	if c.nesting(t, 0) > maxNesting {
		Fail(pos, "the type '%s' contains itself, or is nested deeper than the limit of %d levels", t, maxNesting)
	}
	if c.fields[t.ID] > maxTypeFields {
		Fail(pos, "a type has more than the limit of %d fields, with those of the structs in it", maxTypeFields)
	}
}

// nesting returns how many levels of members t has, where above levels lead to t. It fills in the tables for t.
func (c *typeChecker) nesting(t *Type, above int) int32 {
	if c.depths[t.ID] > 0 {
		return c.depths[t.ID] - 1
	}
	if c.depths[t.ID] < 0 || above > maxNesting {
		return maxNesting + 1
	}
	c.depths[t.ID] = -1
	c.unsized[t.ID] = t.Opaque || !t.isData()
	depth := int32(0)
	add := func(member *Type) {
		depth = max(depth, c.nesting(member, above+1)+1)
		c.fields[t.ID] = min(c.fields[t.ID]+c.fields[member.ID]+1, maxTypeFields+1)
		c.unsized[t.ID] = c.unsized[t.ID] || c.unsized[member.ID]
	}
	if t.Kind == KindArray || t.Kind == KindVector {
		add(t.Elem)
	} else if t.Kind != KindFunction {
		for _, field := range t.Fields {
			add(field)
		}
	}
	c.depths[t.ID] = depth + 1
	return depth
}

// sized checks that t, which v keeps in memory, has a size.
func (c *verifier) sized(v *Value, t *Type) {
	if t == nil || t.Kind != KindTarget && int(t.ID) < len(c.types.unsized) && c.types.unsized[t.ID] {
		Fail(v.Pos, "'%s' needs a type that has a size, and '%s' has none", v.Op, t)
	}
}

// pointsTo checks that pointer is a pointer of the module's dialect and, if that is typed, one to pointee.
func (c *verifier) pointsTo(v *Value, pointer, pointee *Type) {
	switch {
	case !pointer.IsPointer():
		Fail(v.Pos, "'%s' needs a pointer, not '%s'", v.Op, pointer)
	case (pointer.Elem != nil) != c.m.TypedPointers:
		Fail(v.Pos, "'%s' has a '%s', but typed and opaque pointers cannot be mixed", v.Op, pointer)
	case pointer.Elem != nil && pointer.Elem != pointee:
		Fail(v.Pos, "'%s' needs a pointer to '%s', not '%s'", v.Op, pointee, pointer)
	}
}
