package validate

import (
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks global variables, and the names, types and attributes of functions.

// symbol names a global or a function in a message.
func symbol(g *ir.Global) string {
	if quoted := strconv.Quote(g.Name); len(quoted) != len(g.Name)+2 {
		return "@" + quoted
	}
	return "@" + g.Name
}

func isOperation(f *ir.Function) bool { return len(f.Params) > 0 && dxil.IsOpFunction(f) }

func (c *checker) global(g *ir.Global) {
	isVariable := g.Type.AddrSpace == dxil.GroupSharedSpace || g.Type.AddrSpace == 0 && g.Linkage == ir.Internal
	if isVariable || c.IsLibrary() && (c.resourceOf[&g.Value] != nil || g.Name == "dx.ishelper" && g.Elem == c.Module.I32) {
		if !isUsed(&g.Value) {
			c.report("DECL.USEDINTERNAL", g.Pos, "nothing uses %s", symbol(g))
		}
		if isVariable {
			c.memoryType(g.Pos, g.Elem)
		}
		return
	}
	for use := range g.Uses() {
		if user := use.User(); user.IsInstruction() {
			c.report("DECL.NOTUSEDEXTERNAL", user.Pos, "%s has %v linkage, and a shader can use only internal and groupshared globals", symbol(g), g.Linkage)
			return
		}
	}
}

// isUsed reports whether v will have a use once the module is written: constants that nothing refers to are not written.
func isUsed(v *ir.Value) bool {
	for use := range v.Uses() {
		if user := use.User(); !user.IsConstant() || user.Global() != nil || user.InMetadata() || isUsed(user) {
			return true
		}
	}
	return false
}

func (c *checker) declaration(f *ir.Function) {
	name := symbol(&f.Global)
	switch {
	case isLifetimeMarker(f) && c.Model.AtLeast(6, 6):
		c.lifetimeMarker(f)
		return
	case !isOperation(f) && !c.IsLibrary():
		c.report("DECL.DXILFNEXTERN", placeOf(f), "%s has no body, and is not a DXIL operation", name)
		return
	case !isUsed(&f.Value):
		c.report("DECL.USEDEXTERNALFUNCTION", f.Pos, "%s is declared but never called", name)
	case f.IsIntrinsic():
		c.report(unchecked, placeOf(f), "dxplay does not check LLVM 3.7's rules for the intrinsic %s", name)
	default:
		for use := range f.Uses() {
			if user := use.User(); user.Callee() != f {
				c.report("DECL.FNISCALLED", max(user.Pos, f.Pos), "%s is used as a value, but can only be called", name)
			}
		}
	}
	if !isOperation(f) && !f.IsIntrinsic() {
		c.prototype(f)
	}
}

// reservedName checks a function that is named as those of operations are.
func (c *checker) reservedName(f *ir.Function) {
	if dxil.IsOpFunction(f) && (!f.IsDeclaration() || len(f.Params) == 0 || f.Linkage != ir.External) {
		c.report(illegalOpFunction, f.Pos, "%s has the name of an operation, so it must be an external declaration that takes an opcode", symbol(&f.Global))
	}
}

// placeOf prefers a call of f to its declaration, which passes may have made.
func placeOf(f *ir.Function) ir.Pos {
	if calls := f.Calls(); len(calls) > 0 {
		return calls[0].Pos
	}
	return f.Pos
}

// prototype checks what can be seen of a function from outside.
func (c *checker) prototype(f *ir.Function) {
	for _, t := range append([]*ir.Type{f.Elem.Elem}, f.Elem.Fields...) {
		if object := c.objectIn(t); object != nil {
			c.report("DECL.RESOURCEINFNSIG", f.Pos, "%s takes or returns the object %v", symbol(&f.Global), object)
		}
	}
	for _, a := range f.Attachments() {
		c.report(metaUsed, f.Pos, "a function cannot carry !%s", a.Kind)
	}
	if c.IsLibrary() {
		return
	}
	for _, a := range f.Attrs().OfFunction() {
		isDenormMode := a.Key == "fp32-denorm-mode" && slices.Contains([]string{"any", "ftz", "preserve"}, a.Value)
		if a.Quoted && !isDenormMode && a.Key != "waveops-include-helper-lanes" {
			c.report("DECL.FNATTRIBUTE", f.Pos, "%s cannot have the attribute %q=%q", symbol(&f.Global), a.Key, a.Value)
		}
	}
	for i, t := range f.Elem.Fields {
		if withoutArrays(pointee(t)).Kind == ir.KindStruct {
			c.report("DECL.FNFLATTENPARAM", f.Pos, "parameter %d of %s is a struct, which only a library's functions may take", i+1, symbol(&f.Global))
		}
	}
}

// A rayParameter is a struct that a ray tracing stage is handed.
type rayParameter struct {
	name     string
	rule     Rule
	declared uint32
}

func rayParameters(e *dxil.Entry) []rayParameter {
	payload := rayParameter{"payload", "DECL.PAYLOADSTRUCT", e.PayloadSize}
	switch e.Stage {
	case dxil.AnyHit, dxil.ClosestHit:
		return []rayParameter{payload, {"attributes", "DECL.ATTRSTRUCT", e.AttributeSize}}
	case dxil.Miss:
		return []rayParameter{payload}
	case dxil.Callable:
		return []rayParameter{{"parameter", "DECL.PARAMSTRUCT", e.PayloadSize}}
	}
	return nil
}

// shaderPrototype checks the type of an entry point or of a patch constant function.
func (c *checker) shaderPrototype(f *ir.Function, e *dxil.Entry) {
	name, want := symbol(&f.Global), rayParameters(e)
	if result := f.Elem.Elem; result.Kind != ir.KindVoid {
		c.report("DECL.SHADERRETURNVOID", f.Pos, "the shader %s returns %v, not void", name, result)
	}
	switch have := len(f.Params); {
	case have > 0 && len(want) == 0:
		c.report("FLOW.FUNCTIONCALL", f.Pos, "the %v shader %s cannot have parameters", e.Stage, name)
	case have > len(want):
		c.report("DECL.EXTRAARGS", f.Pos, "the %v shader %s has %d parameters, not %d", e.Stage, name, have, len(want))
	case have < len(want):
		c.report("DECL.SHADERMISSINGARG", f.Pos, "the %v shader %s has no parameter for its %s", e.Stage, name, want[have].name)
	}
	for i, p := range want[:min(len(want), len(f.Params))] {
		if t := pointee(f.Params[i].Type); t.Kind != ir.KindStruct {
			c.report(p.rule, f.Pos, "the %s of %s must be a struct, not %v", p.name, name, t)
		} else if int64(t.Size()) > int64(p.declared) {
			c.report("SM.RAYSHADERPAYLOADSIZE", f.Pos, "%s declares %d bytes for its %s, but %v takes %d", name, p.declared, p.name, t, t.Size())
		}
	}
}
