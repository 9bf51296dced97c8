package ir

import (
	"math"
	"strings"
)

// recentTypes remembers how the latest bracketed types were spelled. Shaders repeat a few long ones,
// such as target("dx.RawBuffer", <4 x float>, 1, 0), and comparing text is far cheaper than reading it.
type recentTypes struct {
	texts  [8]string
	types  [8]*Type
	oldest int
}

// anyType reads a type, void and function types included.
func (p *parser) anyType() *Type {
	t := p.baseType()
	if p.kind == '*' || p.kind == '(' || p.kind == tokWord && p.text == "addrspace" {
		return p.typeSuffixes(t)
	}
	return t
}

// valueType reads a type that an operand can have.
func (p *parser) valueType() *Type {
	pos := p.pos()
	t := p.anyType()
	failIf(t.Kind == KindVoid || t.Kind == KindFunction, pos, "no value can have the type '%s'", t)
	return t
}

// memberType reads a type that memory can hold.
func (p *parser) memberType() *Type {
	pos := p.pos()
	t := p.valueType()
	failIf(!t.isData(), pos, "'%s' cannot be kept in memory or inside another type", t)
	return t
}

// typeSuffixes reads the stars and parameter lists that make t a pointer or a signature.
func (p *parser) typeSuffixes(t *Type) *Type {
	depth := p.depth
	for {
		switch {
		case p.kind == '(':
			p.descend()
			t = p.functionType(t, func(int) {})
			p.depth--
		case p.kind == '*' || p.word() == "addrspace":
			addrSpace := p.addrSpace()
			p.failIf(p.kind == '*' && !t.isData() && t.Kind != KindFunction, "there is no pointer to '%s': use 'ptr' or 'i8*'", t)
			p.expect('*')
			p.learnDialect(presumedTyped)
			p.pointee = t
			t = p.m.PointerType(t, addrSpace)
		default:
			p.depth = depth
			return t
		}
		p.descend()
	}
}

func (p *parser) baseType() *Type {
	switch p.kind {
	case tokWord:
		if t := p.scalarType(p.text); t != nil {
			p.next()
			return t
		}
		switch p.text {
		case "ptr":
			p.learnDialect(certainlyOpaque)
			p.next()
			p.pointee = nil
			return p.m.PointerType(nil, p.addrSpace())
		case "target":
			return p.bracketedType()
		case "bfloat", "fp128", "x86_fp80", "ppc_fp128", "x86_mmx", "x86_amx":
			p.unsupported("the type '" + p.text + "'")
		}
	case '<', '[', '{':
		return p.bracketedType()
	case tokLocal, tokLocalID:
		t := p.namedType()
		p.next()
		return t
	}
	p.expected("a type")
	return nil
}

// scalarType returns the type that one word names, or nil. Byte types read as integers.
func (p *parser) scalarType(word string) *Type {
	switch word {
	case "i32":
		return p.m.I32
	case "i1":
		return p.m.I1
	case "i8":
		return p.m.I8
	case "float":
		return p.m.F32
	case "half":
		return p.m.F16
	case "double":
		return p.m.F64
	case "void":
		return p.m.Void
	case "label":
		return p.m.Label
	case "metadata":
		return p.m.Metadata
	case "token":
		return p.m.Token
	}
	if word[0] != 'i' && word[0] != 'b' || !allDigits(word[1:]) {
		return nil
	}
	bits, ok := decimal(word[1:])
	p.failIf(!ok || bits == 0 || bits > maxIntBits, "an integer's width must be from 1 to the limit of %d bits", maxIntBits)
	return p.m.IntType(int(bits))
}

func (p *parser) namedType() *Type {
	t := p.m.NamedStruct(p.text)
	if t == nil {
		t = p.m.NewNamedStruct(p.text)
		p.typeUses = append(p.typeUses, referenceTo(p, t))
	}
	return t
}

// bracketedType reads a target type, an unnamed struct, an array or a vector.
func (p *parser) bracketedType() *Type {
	recent, start := &p.recentTypes, p.start
	for i, t := range &recent.types {
		if t != nil && strings.HasPrefix(p.src[start:], recent.texts[i]) {
			p.end = start + len(recent.texts[i])
			p.next()
			return t
		}
	}
	p.descend()
	var t *Type
	switch {
	case p.kind == tokWord:
		t = p.targetType()
	case p.startsStruct():
		packed, fields := p.structBody()
		t = p.m.StructType(packed, fields...)
	case p.kind == '[':
		t = p.arrayType()
	default:
		t = p.vectorType()
	}
	p.depth--
	recent.texts[recent.oldest] = p.src[start:p.last]
	recent.types[recent.oldest] = t
	recent.oldest = (recent.oldest + 1) % len(recent.types)
	return t
}

func (p *parser) startsStruct() bool { return p.kind == '{' || p.kind == '<' && p.peek().kind == '{' }

// structBody reads { fields } or <{ fields }>.
func (p *parser) structBody() (packed bool, fields []*Type) {
	packed = p.accept('<')
	p.expect('{')
	for p.more(len(fields), '}') {
		fields = append(fields, p.memberType())
	}
	if packed {
		p.expect('>')
	}
	return packed, fields
}

func (p *parser) arrayType() *Type {
	p.next()
	n := p.unsigned("an array's length", maxArrayLen)
	p.expectWord("x")
	elem := p.memberType()
	p.expect(']')
	return p.m.ArrayType(int(n), elem)
}

func (p *parser) vectorType() *Type {
	start := p.pos()
	p.next()
	if p.word() == "vscale" {
		p.unsupported("a scalable vector")
	}
	n := p.unsigned("a vector's length", maxVectorLen)
	p.expectWord("x")
	elem := p.memberType()
	failIf(n == 0 || !elem.isLane(), start, "a vector holds one or more integers, floats or pointers")
	p.expect('>')
	return p.m.VectorType(int(n), elem)
}

func (p *parser) targetType() *Type {
	p.learnDialect(certainlyOpaque)
	p.next()
	p.expect('(')
	name := p.stringLiteral()
	var types []*Type
	var ints []int
	for p.more(1, ')') {
		if p.kind == tokInt || ints != nil {
			ints = append(ints, int(p.unsigned("an integer parameter", math.MaxUint32)))
		} else {
			types = append(types, p.anyType())
		}
	}
	return p.m.TargetType(name, types, ints)
}

// functionType reads a list of parameters. After the type of each it calls rest, which reads whatever else that has.
func (p *parser) functionType(result *Type, rest func(i int)) *Type {
	p.expect('(')
	params := make([]*Type, 0, 8)
	for i := 0; p.more(i, ')'); i++ {
		if p.acceptWord("...") {
			p.expect(')')
			return p.m.FunctionType(result, params, true)
		}
		params = append(params, p.valueType())
		rest(i)
	}
	return p.m.FunctionType(result, params, false)
}

func (p *parser) typeDefinition() {
	name := referenceTo(p, p.namedType())
	p.next()
	p.expect('=')
	if keyword := p.keyword(); keyword.op != OpInvalid || keyword.flag&tailFlags != 0 {
		Fail(posAt(name.start), "an instruction must be inside a function: define void @main() { ... }")
	}
	p.expectWord("type")
	failIf(p.definedType[name.to], posAt(name.start), "the type '%s' is defined twice", name.to)
	p.definedType[name.to] = true
	if p.acceptWord("opaque") {
		return
	}
	p.need(p.startsStruct(), "a struct's fields in braces, or 'opaque'")
	packed, fields := p.structBody()
	name.to.SetBody(packed, fields...)
}

func (p *parser) checkTypesDefined() {
	checker := newTypeChecker(p.m)
	for _, use := range p.typeUses {
		failIf(!p.definedType[use.to], posAt(use.start), "the type '%s' is never defined", use.to)
		checker.check(use.to, posAt(use.start))
	}
}
