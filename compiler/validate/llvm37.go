package validate

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file has what the verifier of LLVM 3.7 demands beyond ir.Verify, which serves every version.

// maxAlign is the largest alignment of LLVM 3.7.
const maxAlign = 1 << 29

// isLayoutItem37 reports whether LLVM 3.7 can read an item of a data layout string.
func isLayoutItem37(item string) bool {
	if mangling, ok := strings.CutPrefix(item, "m:"); ok {
		return len(mangling) == 1 && strings.Contains("eomwx", mangling)
	}
	if item == "" || !strings.Contains("esapifvnS", item[:1]) {
		return false
	}
	var numbers []uint64
	for i, field := range strings.Split(item[1:], ":") {
		number, err := strconv.ParseUint(field, 10, 16)
		if err != nil && (i > 0 || field != "") {
			return false
		}
		numbers = append(numbers, number)
	}
	switch item[0] {
	case 'n':
		return !slices.Contains(numbers, 0)
	case 'S':
		return numbers[0]%8 == 0
	case 'a':
		return len(numbers) > 1 && numbers[0] == 0 && (numbers[1] == 0 || areAlignments(numbers[1:]))
	case 'p':
		return len(numbers) > 2 && areAlignments(numbers[2:])
	case 'i', 'f', 'v':
		return len(numbers) > 1 && areAlignments(numbers[1:])
	}
	return true
}

// areAlignments takes a required alignment in bits, and perhaps a preferred one.
func areAlignments(numbers []uint64) bool {
	isInvalid := func(n uint64) bool { return n < 8 || bits.OnesCount64(n) != 1 }
	return slices.IsSorted(numbers) && !slices.ContainsFunc(numbers, isInvalid)
}

// llvmGlobal checks a variable, an alias or a function.
func (c *checker) llvmGlobal(g *ir.Global) {
	switch {
	case g.Op == ir.OpAlias:
		c.report(unchecked, g.Pos, "dxplay does not check LLVM 3.7's rules for the alias %s", symbol(g))
	case g.Align() > maxAlign:
		c.report(bitcodeValid, g.Pos, "the alignment of %s is more than %d", symbol(g), maxAlign)
	case g.Linkage == ir.Common && g.Constant:
		c.report(bitcodeValid, g.Pos, "%s has common linkage, so it cannot be a constant", symbol(g))
	case g.Comdat != nil && (g.IsDeclaration() || g.Linkage == ir.Common || g.Linkage == ir.AvailableExternally):
		c.report(bitcodeValid, g.Pos, "%s is not defined here, so it cannot be in a comdat", symbol(g))
	case g.DLLStorage == "dllimport" && (!g.IsDeclaration() || g.Linkage != ir.External):
		c.report(bitcodeValid, g.Pos, "%s is imported, so it must be an external declaration", symbol(g))
	case g.Op == ir.OpGlobal && !isValidList(g):
		c.report(bitcodeValid, g.Pos, "%s does not have the appending linkage and the contents that its name calls for", symbol(g))
	}
}

// isValidList checks the arrays that LLVM knows by name. Any other variable passes.
func isValidList(g *ir.Global) bool {
	m, isList := g.Module(), g.Linkage == ir.Appending && g.Elem.Kind == ir.KindArray
	switch g.Name {
	case "llvm.global_ctors", "llvm.global_dtors":
		if !isList {
			return false
		}
		fields := g.Elem.Elem.Fields
		if len(fields) == 3 && pointee(fields[2]) == m.I8 && fields[2].IsPointer() {
			fields = fields[:2]
		}
		return len(fields) == 2 && fields[0] == m.I32 && fields[1].AddrSpace == 0 && isPlainProcedure(pointee(fields[1]))
	case "llvm.used", "llvm.compiler.used":
		if !isList || g.Initializer().Op != ir.OpAggregate {
			return false
		}
		for _, member := range g.Initializer().Operands() {
			for member.Op == ir.OpBitCast || member.Op == ir.OpAddrSpaceCast {
				member = member.Operand(0)
			}
			if member.Global() == nil || member.Name == "" {
				return false
			}
		}
	}
	return true
}

func isPlainProcedure(t *ir.Type) bool {
	return t.Kind == ir.KindFunction && t.Elem.Kind == ir.KindVoid && len(t.Fields) == 0 && !t.Variadic
}

// llvmAccess checks an alloca of type t, or a load, store or atomic of it.
func (c *checker) llvmAccess(v *ir.Value, t *ir.Type) {
	switch atomic := v.Atomic(); {
	case v.Align() > maxAlign:
		c.report(bitcodeValid, v.Pos, "the alignment of this %v is more than %d", v.Op, maxAlign)
	case v.Op == ir.OpAlloca && v.Type.AddrSpace != 0:
		c.report(bitcodeValid, v.Pos, "in LLVM 3.7 an alloca is in address space 0")
	case atomic.Ordering == ir.NotAtomic:
	case !t.IsInt():
		c.report(bitcodeValid, v.Pos, "in LLVM 3.7 an atomic %v works on integers, not on %v", v.Op, t)
	case v.Align() == 0 && (v.Op == ir.OpLoad || v.Op == ir.OpStore):
		c.report(bitcodeValid, v.Pos, "an atomic %v must state its alignment", v.Op)
	case atomic.Failure > atomic.Ordering:
		c.report(bitcodeValid, v.Pos, "in LLVM 3.7 the ordering of a cmpxchg is no stronger when it fails than when it succeeds")
	}
}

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
		case behavior == require && !isSameMetadata(c.Module.Flag(value.At(0).Text), value.At(1)):
			c.report(bitcodeValid, posOf(flag), "the module flag %q does not have the value that this one requires", value.At(0).Text)
		case behavior >= appends && !isTuple(value):
			c.report(bitcodeValid, posOf(flag), "a module flag that appends holds a node")
		case behavior != require && seen[name]:
			c.report(bitcodeValid, posOf(flag), "the module flag %q comes twice", name)
		}
		seen[name] = seen[name] || behavior != require
	}
}

func isSameMetadata(a, b *ir.Metadata) bool {
	if a == nil || b == nil || a.Kind != b.Kind {
		return false
	}
	return a == b || isString(a) && a.Text == b.Text || a.AsValue() != nil && a.Value == b.Value
}

// attributes checks those of a function or a call.
func (c *checker) attributes(v *ir.Value) {
	attrs := v.Attrs()
	if attrs == nil || attrs == c.validAttrs {
		return
	}
	set := attrs.Function
	if set.Has("builtin") || set.Has("jumptable") {
		c.report(unchecked, v.Pos, "dxplay does not check LLVM 3.7's rules for the attributes builtin and jumptable")
		return
	}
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
		if !a.Quoted && slices.Contains(valueAttributeKeys, a.Key) {
			c.report(bitcodeValid, v.Pos, "the attribute %s goes on a parameter or a result, not on a function", a.Key)
			return
		}
	}
	if len(attrs.Result)+len(attrs.Params) == 0 { // the others depend on the signature too
		c.validAttrs = attrs
	}
	c.valueAttributes(v, attrs.Result, v.Elem.Elem)
	for _, key := range [...]string{"byval", "nest", "sret", "nocapture", "returned", "inalloca", "readonly", "readnone"} {
		if attrs.Result.Has(key) {
			c.report(bitcodeValid, v.Pos, "the attribute %s cannot go on a result", key)
		}
	}
	for i, t := range v.Elem.Fields {
		c.valueAttributes(v, attrs.OfParam(i), t)
		c.passingAttributes(v, i)
	}
}

// passingAttributes checks those that say how parameter i is passed.
func (c *checker) passingAttributes(v *ir.Value, i int) {
	attrs, signature := v.Attrs(), v.Elem
	set, ways := attrs.OfParam(i), 0
	for _, key := range [...]string{"byval", "inreg", "sret"} {
		if set.Has(key) {
			ways++
		}
	}
	isRepeated := func(key string) bool {
		return slices.ContainsFunc(attrs.Params[:i], func(earlier ir.AttrSet) bool { return earlier.Has(key) })
	}
	switch {
	case set.Has("inalloca") || set.Has("nest"):
		c.report(unchecked, v.Pos, "dxplay does not check LLVM 3.7's rules for the attributes inalloca and nest")
	case ways > 1:
		c.report(bitcodeValid, v.Pos, "parameter %d can have only one of the attributes byval, inreg and sret", i+1)
	case set.Has("sret") && (i > 1 || signature.Elem.Kind != ir.KindVoid || isRepeated("sret")):
		c.report(bitcodeValid, v.Pos, "the attribute sret goes on one of the first two parameters of a function that returns void")
	case set.Has("returned") && (signature.Fields[i] != signature.Elem || isRepeated("returned")):
		c.report(bitcodeValid, v.Pos, "the attribute returned goes on one parameter, which has the type of the result")
	}
}

// valueAttributeKeys are the attributes that only a parameter or a result can have.
var valueAttributeKeys = []string{
	"zeroext", "signext", "inreg", "returned", "align", "byval", "sret", "inalloca", "nest", "noalias", "nocapture",
	"nonnull", "dereferenceable", "dereferenceable_or_null",
}

// valueAttributes checks those of a parameter or a result of type t.
func (c *checker) valueAttributes(v *ir.Value, set ir.AttrSet, t *ir.Type) {
	if set.Has("zeroext") && set.Has("signext") || set.Has("readnone") && set.Has("readonly") {
		c.report(bitcodeValid, v.Pos, "a parameter or a result of type %v has attributes that contradict each other", t)
	}
	for _, a := range set {
		fits := t.IsPointer() && (slices.Contains(valueAttributeKeys, a.Key) || a.Key == "readonly" || a.Key == "readnone")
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

// ranges checks a !range, whose pairs of bounds must ascend and may not touch. Only the last may wrap round.
func (c *checker) ranges(v *ir.Value, node *ir.Metadata) {
	isBound := func(md *ir.Metadata) bool { return isInt(md) && md.Value.Type == v.Type }
	count := node.Len()
	if v.Op != ir.OpLoad && v.Op != ir.OpCall || count == 0 || count%2 != 0 || !all(node, 0, count, isBound) {
		c.report(bitcodeValid, v.Pos, "!range goes on a load or a call, and holds pairs of integers of its type")
		return
	}
	bound := func(i int) int64 { return node.At(i).Value.Int() }
	inOrder := bound(count-1) > bound(count-2) || bound(count-1) < bound(0)
	for i := 1; i < count-1; i++ {
		inOrder = inOrder && bound(i) > bound(i-1)
	}
	if !inOrder {
		c.report(bitcodeValid, v.Pos, "the ranges of this !range must be in order, and none may be empty or touch another")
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
