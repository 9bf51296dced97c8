package finalizelinkage

import (
	"path"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// constructedAttribute marks an entry point of a library that has been given its calls. The library
// keeps its list of constructors, so the list alone does not tell.
const constructedAttribute = "dx.constructed"

// runConstructors makes an entry point call the module's constructors first and its destructors last,
// but for those that it runs already.
func runConstructors(entry *ir.Function) {
	if has(entry, constructedAttribute) {
		return
	}
	m := entry.Module()
	constructors := unit.ReadConstructors(m, unit.Constructors)
	destructors := unit.ReadConstructors(m, unit.Destructors)
	if len(constructors)+len(destructors) == 0 {
		return
	}
	body := surveyEntry(entry)
	body.callFirst(constructors)
	slices.Reverse(destructors)
	body.callLast(destructors)
	transform.SetAttribute(entry, constructedAttribute, "")
}

// An entryBody is what an entry point did before it was given any calls.
type entryBody struct {
	*ir.Function
	calls map[*ir.Function]*ir.Value // the first call of each callee
	sets  map[*ir.Value]bool         // the internal variables that it uses other than by loading them
}

func surveyEntry(entry *ir.Function) entryBody {
	body := entryBody{entry, map[*ir.Function]*ir.Value{}, map[*ir.Value]bool{}}
	for v := range entry.Instructions() {
		callee := v.Callee()
		if callee != nil && body.calls[callee] == nil {
			body.calls[callee] = v
		}
		if v.Op != ir.OpLoad {
			for _, variable := range internalVariables(v) {
				body.sets[variable] = true
			}
		}
	}
	return body
}

// internalVariables lists the internal globals among an instruction's operands.
func internalVariables(v *ir.Value) []*ir.Value {
	var variables []*ir.Value
	for _, operand := range v.Operands() {
		for operand.IsConstantExpr() {
			operand = operand.Operand(0)
		}
		if operand.Op == ir.OpGlobal && operand.Global().Linkage.IsLocal() {
			variables = append(variables, operand)
		}
	}
	return variables
}

// runs reports whether the entry point calls f, or holds a copy of it.
//
// Clang inlines a file's constructors into that file's entry points, and in a library lists them as well.
// Such a copy shows by the internal variables that both use, which no other file can name.
func (body entryBody) runs(f *ir.Function) bool {
	if body.calls[f] != nil {
		return true
	}
	isClangs := has(f, "alwaysinline") || strings.HasPrefix(f.Name, "_GLOBAL__")
	if !isClangs || !has(body.Function, unit.ShaderAttribute) {
		return false
	}
	var variables []*ir.Value
	for v := range f.Instructions() {
		variables = append(variables, internalVariables(v)...)
	}
	if len(variables) == 0 {
		file := path.Base(strings.ReplaceAll(f.Module().SourceFilename, `\`, "/"))
		return f.Name == "_GLOBAL__sub_I_"+file
	}
	return slices.ContainsFunc(variables, func(variable *ir.Value) bool { return body.sets[variable] })
}

// callFirst inserts the calls of constructors, after the allocas. A constructor that the entry point calls
// already keeps its place, and those of a higher priority go after it.
func (body entryBody) callFirst(constructors []unit.Constructor) {
	next := body.Entry().First()
	for next.Op == ir.OpAlloca {
		next = next.Next()
	}
	afterOwn := next
	for i, c := range constructors {
		if i > 0 && c.Priority != constructors[i-1].Priority {
			next = afterOwn
		}
		own := body.calls[c.Function]
		if own != nil && own.Block == body.Entry() {
			afterOwn = own.Next()
		}
		if !body.runs(c.Function) {
			b := ir.Before(next)
			b.Call(c.Function)
		}
	}
}

// callLast inserts the calls of destructors before each return.
func (body entryBody) callLast(destructors []unit.Constructor) {
	destructors = slices.DeleteFunc(destructors, func(d unit.Constructor) bool { return body.runs(d.Function) })
	for block := range body.Blocks() {
		if block.Last().Op != ir.OpRet {
			continue
		}
		b := ir.Before(block.Last())
		for _, d := range destructors {
			b.Call(d.Function)
		}
	}
}

// checkExportedDestructors refuses destructors that would have to run in the entry point of another library.
func checkExportedDestructors(m *ir.Module) {
	destructors := unit.ReadConstructors(m, unit.Destructors)
	if len(destructors) > 0 {
		ir.Fail(m.Symbol(unit.Destructors).Pos, "a DXIL library that exports functions cannot have the destructor @%s, since no linker would run it: "+
			"link its IR with the shader's instead", destructors[0].Function.Name)
	}
}
