package debuginfo

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// Lower rewrites debug info in LLVM 3.7's form, with calls in place of records. What 3.7 cannot say
// about a variable makes its value unknown. The module must have typed pointers by now.
func Lower(m *ir.Module) {
	if !Present(m) {
		Strip(m)
		return
	}
	Normalize(m)
	t := &translator{
		m: m, copies: map[*ir.Metadata]*ir.Metadata{}, owners: map[*ir.Metadata]*ir.Value{},
		outermost: map[*ir.Metadata]*ir.Metadata{}, expressions: map[fragment]*ir.Metadata{},
	}
	for _, g := range m.Globals {
		for _, a := range g.Attachments() {
			variable := globalVariableOf(a.Node)
			if variable != nil {
				t.owners[variable] = &g.Value
			}
		}
	}
	for f := range m.Definitions() {
		if subprogram := f.Attachment("dbg"); subprogram.Is("DISubprogram") {
			t.owners[subprogram] = &f.Value
		}
	}
	for f := range m.Definitions() {
		t.lowerFunction(f)
		// No location leads to the subprogram of a function that has none.
		t.translate(only("DISubprogram")(f.Attachment("dbg")))
	}
	m.SetNamed(unitsName, t.finish(m.Named(unitsName))...)
	detachGlobals(m)

	const warnOnMismatch, dwarfVersion, debugInfoVersion = 2, 4, 3
	flag := func(key string, value int) *ir.Metadata {
		return m.Tuple(m.IntMetadata(warnOnMismatch), m.StringMetadata(key), m.IntMetadata(value))
	}
	m.SetNamed(flagsName, append(otherFlags(m), flag("Dwarf Version", dwarfVersion), flag("Debug Info Version", debugInfoVersion))...)
}

// ForgetNewTypes makes a record's value unknown where that is a list, or a constant of a type that LLVM 3.7 lacks.
// Lower would do the same, but until then one opaque pointer would make the module's text read as opaque throughout.
func ForgetNewTypes(m *ir.Module) {
	for f := range m.Definitions() {
		for _, v := range f.DebugRecords() {
			if !isVariableRecord(v) {
				continue
			}
			subject := Subject(v)
			if subject == nil || !subject.IsLocal() && subject.Type.Scalar().Bits == 0 {
				v.SetOperand(valueOperand, m.MetadataOperand(m.ValueMetadata(m.Undef(m.I32))))
			}
		}
	}
}

// globalVariableOf looks through the expression that later versions wrap a global variable in. It may return nil.
func globalVariableOf(md *ir.Metadata) *ir.Metadata {
	if md.Is("DIGlobalVariableExpression") {
		md = md.Field("var").Node
	}
	if md.Is("DIGlobalVariable") {
		return md
	}
	return nil
}

// lowerFunction replaces the records with calls, leaving out the variables that never have a value, and translates the locations.
func (t *translator) lowerFunction(f *ir.Function) {
	known := map[*ir.Metadata]bool{}
	for v := range f.Instructions() {
		if !isVariableRecord(v) {
			continue
		}
		// A variable that has a tag is in 3.7's form already, and keeps its records even if they give no value.
		variable := v.Operand(variableOperand).Metadata()
		subject := Subject(v)
		if isDescribable(subject) || variable.Field("tag").Literal != "" {
			known[variable] = true
		}
		if subject != nil && subject.Type.IsVector() && (subject.Op == ir.OpAggregate || subject.Op == ir.OpZero) {
			splitConstant(v, subject)
		}
	}
	for v := range f.Instructions() {
		if v.Op != ir.OpDebugRecord {
			dropDebugAttachments(v)
			continue
		}
		if isVariableRecord(v) && known[v.Operand(variableOperand).Metadata()] {
			t.lowerRecord(v)
		}
		v.Erase()
	}
	own := t.ownSubprogram(f)
	// 3.7 wants every location to lead back to the function's own subprogram.
	start := CallSite{m: t.m, at: newNode(t.m, "DILocation", literal("line", "0"), ir.Field{Name: "scope", Node: own})}
	for v := range f.Instructions() {
		location := v.Location()
		switch t.outermostSubprogram(location) {
		case nil:
			location = nil
		case own:
		default:
			location = start.inlined(location)
		}
		v.SetLocation(t.translate(location))
	}
}

// splitConstant describes a constant vector lane by lane, since 3.7 can describe only scalars.
func splitConstant(record, constant *ir.Value) {
	lanes := make([]*ir.Value, min(constant.Type.Len, maxLanes))
	for i := range lanes {
		lanes[i] = constant.Element(i)
	}
	SplitVector(record, lanes)
}

// maxLanes is how much of a constant vector is described: enough for any matrix.
const maxLanes = 16

// isDescribable reports whether 3.7's metadata can hold v, or each lane of it.
func isDescribable(v *ir.Value) bool {
	switch {
	case v == nil || v.IsUndefined():
		return false
	case v.IsLocal():
		return true
	}
	return v.IsLiteral() && v.Type.Scalar().Bits > 0
}

// ownSubprogram finds the subprogram that describes f. Clang gives none to its wrapper of an entry point,
// so there the one whose code it holds is taken: the one of the same name, or else the last.
func (t *translator) ownSubprogram(f *ir.Function) *ir.Metadata {
	if attached := f.Attachment("dbg"); attached.Is("DISubprogram") {
		return attached
	}
	var own *ir.Metadata
	for v := range f.Instructions() {
		outermost := t.outermostSubprogram(v.Location())
		if outermost != nil {
			own = outermost
			name, _ := own.Field("name").Node.AsString()
			if name == f.Name || own.Field("function").Node.AsValue() == &f.Value {
				break
			}
		}
	}
	if own != nil && t.owners[own] == nil {
		t.owners[own] = &f.Value
	}
	return own
}

// outermostSubprogram follows a location's callers, and then the scopes of the last.
func (t *translator) outermostSubprogram(location *ir.Metadata) *ir.Metadata {
	var path []*ir.Metadata
	md := location
	for md != nil && !md.Is("DISubprogram") {
		if found, seen := t.outermost[md]; seen {
			md = found
			break
		}
		t.outermost[md] = nil // ends a cycle
		path = append(path, md)
		scope := md.Field("scope").Node
		switch {
		case !scope.Is("DISubprogram") && !scope.Is("DILexicalBlock") && !scope.Is("DILexicalBlockFile"):
			md = nil
		case md.Field("inlinedAt").Node != nil:
			md = md.Field("inlinedAt").Node
		default:
			md = scope
		}
	}
	for _, inner := range path {
		t.outermost[inner] = md
	}
	if !location.Is("DILocation") {
		return nil
	}
	return md
}

// lowerRecord inserts the call that says what a record says.
func (t *translator) lowerRecord(record *ir.Value) {
	m := t.m
	variable := record.Operand(variableOperand).Metadata()
	location := record.Operand(record.NumOperands() - 1).Metadata()
	if !variable.Is("DILocalVariable") || t.outermostSubprogram(location) == nil {
		return
	}
	subject := Subject(record)
	isDeclare := record.RecordKind() == ir.RecordDeclare
	expression, exact := t.lowerExpression(record.Operand(expressionOperand).Metadata(), variable)
	if expression == nil {
		return
	}
	if !exact || !isDescribable(subject) {
		if isDeclare {
			return
		}
		subject = m.Undef(m.I32)
	}
	name := "llvm.dbg.declare"
	args := []*ir.Value{m.MetadataOperand(m.ValueMetadata(subject))}
	if !isDeclare {
		name = "llvm.dbg.value"
		args = append(args, m.Zero(m.I64)) // an offset, which later versions dropped
	}
	args = append(args, m.MetadataOperand(t.translate(variable)), m.MetadataOperand(expression))
	b := ir.Before(record)
	b.SetLocation(location)
	b.Call(declaration(m, name, args), args...).SetAttachments(record.Attachments())
}

func declaration(m *ir.Module, name string, args []*ir.Value) *ir.Function {
	f := m.Function(name)
	if f == nil {
		var params []*ir.Type
		for _, arg := range args {
			params = append(params, arg.Type)
		}
		f = m.NewFunction(name, m.FunctionType(m.Void, params, false))
		f.SetAttrs(&ir.Attrs{Function: ir.AttrSet{{Key: "nounwind"}, {Key: "readnone"}}})
	}
	return f
}

// lowerExpression keeps the fragment that an expression picks, and reports whether that is all it did.
// It returns nil for a fragment outside the variable.
func (t *translator) lowerExpression(expression, variable *ir.Metadata) (lowered *ir.Metadata, exact bool) {
	part, _ := lastFragment(expression)
	size := sizeOf(variable)
	if part.offset < 0 || part.size < 0 || size > 0 && part.offset+part.size > size {
		return nil, false
	}
	if part.size == size {
		part = fragment{}
	}
	if t.expressions[part] == nil {
		t.expressions[part] = part.expression(t.m, "DW_OP_bit_piece")
	}
	_, exact = plainFragment(expression)
	return t.expressions[part], exact || isStackValue(expression)
}

// isStackValue reports whether all that an expression adds to a fragment is that the value has no address.
func isStackValue(expression *ir.Metadata) bool {
	_, cut := lastFragment(expression)
	return slices.IndexFunc(expression.Fields, func(f ir.Field) bool { return f.Literal == "DW_OP_stack_value" }) == 0 &&
		(len(expression.Fields) == 1 || cut && len(expression.Fields) == 4)
}

// sizeOf returns a variable's size in bits, or 0 if it is not known.
func sizeOf(variable *ir.Metadata) int {
	const maxAliases = 64
	t := variable.Field("type").Node
	for i := 0; t.Field("size").Int() == 0 && t.Is("DIDerivedType") && i < maxAliases; i++ {
		t = t.Field("baseType").Node
	}
	return int(t.Field("size").Int())
}
