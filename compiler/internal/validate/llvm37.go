package validate

import "github.com/dxplay/dxplay/compiler/ir"

// This file has what the verifier of LLVM 3.7 demands beyond ir.Verify, which serves every version.

func (c *checker) llvmMetadata() {
	const require, appends, lastBehavior = 3, 5, 6
	for _, ident := range c.Module.Named("llvm.ident") {
		if ident.Len() != 1 || !isString(ident.At(0)) {
			c.report(bitcodeValid, posOf(ident), "a node of !llvm.ident holds one string")
		}
	}
	seen := map[string]bool{}
	for _, flag := range c.Module.Named("llvm.module.flags") {
		behavior, _ := flag.At(0).AsInt()
		name, _ := flag.At(1).AsString()
		switch value := flag.At(2); {
		case flag.Len() != 3 || behavior < 1 || behavior > lastBehavior || !isString(flag.At(1)):
			c.report(bitcodeValid, posOf(flag), "in LLVM 3.7 a module flag holds a behavior from 1 to %d, a name and a value", lastBehavior)
		case behavior == require && (value.Len() != 2 || !isString(value.At(0))):
			c.report(bitcodeValid, posOf(flag), "a module flag that requires another holds that one's name and value")
		case behavior >= appends && !isTuple(value):
			c.report(bitcodeValid, posOf(flag), "a module flag that appends holds a node")
		case behavior != require && seen[name]:
			c.report(bitcodeValid, posOf(flag), "the module flag %q comes twice", name)
		}
		seen[name] = seen[name] || behavior != require
	}
}

// attributes checks those of a function or a call.
func (c *checker) attributes(v *ir.Value) {
	attrs := v.Attrs()
	if attrs == nil || attrs == c.soundAttrs {
		return
	}
	set := attrs.Function
	for _, pair := range [...][2]string{{"readnone", "readonly"}, {"noinline", "alwaysinline"}, {"optnone", "optsize"}, {"optnone", "minsize"}} {
		if set.Has(pair[0]) && set.Has(pair[1]) {
			c.report(bitcodeValid, v.Pos, "the attributes %s and %s cannot go together", pair[0], pair[1])
			return
		}
	}
	if set.Has("optnone") && !set.Has("noinline") {
		c.report(bitcodeValid, v.Pos, "the attribute optnone needs noinline")
		return
	}
	for _, a := range set {
		if !a.Quoted && isValueAttribute(a.Key) {
			c.report(bitcodeValid, v.Pos, "the attribute %s goes on a parameter or a result, not on a function", a.Key)
			return
		}
	}
	if len(attrs.Result)+len(attrs.Params) == 0 { // the others depend on the signature too
		c.soundAttrs = attrs
	}
	c.valueAttributes(v, attrs.Result, v.Elem.Elem)
	for i, t := range v.Elem.Fields {
		c.valueAttributes(v, attrs.OfParam(i), t)
	}
}

func isValueAttribute(key string) bool {
	switch key {
	case "zeroext", "signext", "inreg", "returned", "align", "byval", "sret", "inalloca", "nest", "noalias", "nocapture",
		"nonnull", "dereferenceable", "dereferenceable_or_null":
		return true
	}
	return false
}

// valueAttributes checks those of a parameter or a result of type t.
func (c *checker) valueAttributes(v *ir.Value, set ir.AttrSet, t *ir.Type) {
	for _, a := range set {
		fits := t.IsPointer() && (isValueAttribute(a.Key) || a.Key == "readonly" || a.Key == "readnone")
		switch a.Key {
		case "zeroext", "signext":
			fits = t.IsInt()
		case "inreg", "returned", "align":
			fits = true
		}
		if !fits && !a.Quoted {
			c.report(bitcodeValid, v.Pos, "the attribute %s cannot go on a parameter or a result of type %v", a.Key, t)
		}
	}
}

func (c *checker) valueRange(v *ir.Value, node *ir.Metadata) {
	isBound := func(md *ir.Metadata) bool { return isInt(md) && md.Value.Type == v.Type }
	if v.Op != ir.OpLoad && v.Op != ir.OpCall || node.Len() == 0 || node.Len()%2 != 0 || !all(node, 0, node.Len(), isBound) {
		c.report(bitcodeValid, v.Pos, "!range goes on a load or a call, and holds pairs of integers of its type")
	}
}

// isLifetimeMarker takes only LLVM 3.7's names, which have no type suffix.
func isLifetimeMarker(f *ir.Function) bool {
	return f != nil && (f.Name == "llvm.lifetime.start" || f.Name == "llvm.lifetime.end")
}

func (c *checker) lifetimeMarker(f *ir.Function) {
	m := c.Module
	if want := m.FunctionType(m.Void, []*ir.Type{m.I64, m.PointerType(m.I8, 0)}, false); f.Elem != want {
		c.report(bitcodeValid, placeOf(f), "%s must have the type %v", symbol(&f.Global), want)
		return
	}
	for _, call := range f.Calls() {
		if call.Operand(0).Op != ir.OpInt {
			c.report(bitcodeValid, call.Pos, "the size that %s takes must be a constant", symbol(&f.Global))
		}
	}
}
