package ir

import (
	"math"
	"slices"
)

func (p *parser) push(v *Value) { p.stack = append(p.stack, v) }

// pop returns the operands pushed since the stack had length base. They are good until the next push.
func (p *parser) pop(base int) []*Value {
	operands := p.stack[base:]
	p.stack = p.stack[:base]
	return operands
}

func (p *parser) value(t *Type) *Value {
	switch {
	case t.Kind == KindMetadata:
		return p.metadataOperand()
	case p.kind == tokLocal || p.kind == tokLocalID:
		return p.local(t)
	}
	return p.constant(t)
}

// operand reads and pushes a type and a value.
func (p *parser) operand() *Value {
	v := p.value(p.valueType())
	p.push(v)
	return v
}

// operands reads n of them, with commas between.
func (p *parser) operands(n int) {
	p.operand()
	for range n - 1 {
		p.expect(',')
		p.operand()
	}
}

// labelOperand reads ", label %name" and pushes the label.
func (p *parser) labelOperand() {
	p.expect(',')
	p.expectWord("label")
	p.push(p.value(p.m.Label))
}

// anotherOperand takes a comma, unless what follows is metadata or an alignment.
func (p *parser) anotherOperand() bool {
	if p.kind != ',' {
		return false
	}
	comma := p.lexer
	p.next()
	if p.kind == tokMeta || p.word() == "align" || p.word() == "addrspace" {
		p.lexer = comma
		return false
	}
	return true
}

// instruction reads one instruction or debug record and appends it to b.
func (p *parser) instruction(b *Block) {
	if p.kind == tokRecord {
		b.Append(p.debugRecord())
		return
	}
	id := p.optionalName(tokLocal, tokLocalID)
	isNamed := id.to.number != nextFreeNumber
	if isNamed {
		p.expect('=')
	} else if b.first != nil && p.kind == tokWord && p.keyword().op == OpInvalid && p.keyword().flag&tailFlags == 0 && !p.startsLine() {
		p.expected("the end of the instruction")
	}
	v := p.operation()
	v.Pos = posAt(id.start)
	b.Append(v)
	for p.accept(',') {
		p.need(p.kind == tokMeta, "metadata, such as !dbg, or the end of the instruction")
		p.attachment(v)
	}
	if v.Type.Kind != KindVoid {
		p.defineLocal(id, v)
	} else if isNamed {
		Fail(v.Pos, "this '%s' has no result to name", v.Op)
	}
}

// operation reads an instruction from its opcode to its last operand.
func (p *parser) operation() *Value {
	keyword := p.keyword()
	flags := keyword.flag & tailFlags
	if flags != 0 {
		p.next()
		keyword = p.keyword()
		p.need(keyword.op == OpCall, "'call'")
	}
	pos := p.pos()
	op := keyword.op
	if op == OpInvalid {
		p.notAnInstruction()
	}
	p.next()
	atomic := (op == OpLoad || op == OpStore) && p.acceptWord("atomic")
	flags |= p.flags(op)
	var v *Value
	switch op {
	case OpCall:
		v = p.call()
	case OpAlloca:
		v = p.alloca()
	case OpLoad, OpStore, OpAtomicRMW, OpCmpXchg, OpFence:
		v = p.access(pos, op, atomic)
	case OpICmp, OpFCmp:
		predicate := p.predicate(op)
		v = p.build(pos, op, p.operandsOf(op), 0)
		v.SetPredicate(predicate)
	default:
		v = p.build(pos, op, p.operandsOf(op), 0)
	}
	v.Flags = flags
	return v
}

// notAnInstruction fails with the best guess at what stands where an opcode should.
func (p *parser) notAnInstruction() {
	switch p.word() {
	case "invoke", "resume", "landingpad", "catchswitch", "catchpad", "catchret", "cleanuppad", "cleanupret":
		p.unsupported("exception handling ('" + p.text + "')")
	case "indirectbr", "callbr", "va_arg":
		p.unsupported("'" + p.text + "'")
	case "define", "declare", "attributes":
		p.fail("the function before this '%s' has no closing '}'", p.text)
	case "":
	default:
		p.fail("unknown instruction '%s'", p.token())
	}
	if p.kind == '}' || p.kind == tokLabel || p.kind == tokLabelID {
		p.fail("the block before this must end in a terminator, such as 'ret' or 'br'")
	}
	p.expected("an instruction")
}

func (p *parser) flags(op Op) Flags {
	var flags Flags
	allowed := flagsOf(op)
	for allowed != 0 && p.kind == tokWord {
		flag := p.keyword().flag
		if op == OpGEP && p.text == "nusw" {
			flag = NoSignedWrap
		}
		if flag == 0 {
			break
		}
		if flag&allowed == 0 {
			p.fail("'%s' does not apply to '%s'", p.text, op)
		}
		flags |= flag
		p.next()
	}
	return flags
}

func (p *parser) predicate(op Op) Predicate {
	if op == OpFCmp {
		return enumerator(p, FalseF, TrueF, "a float comparison, such as 'oeq' or 'olt'")
	}
	return enumerator(p, EQ, SLE, "an integer comparison, such as 'eq' or 'ult'")
}

// operandsOf pushes an instruction's operands. It returns the type that the instruction spells out besides, if any.
func (p *parser) operandsOf(op Op) *Type {
	switch {
	case op.IsBinary() || op == OpICmp || op == OpFCmp:
		t := p.operand().Type
		p.expect(',')
		p.push(p.value(t))
		return nil
	case op.IsCast():
		p.operand()
		p.expectWord("to")
		return p.valueType()
	case op.IsTerminator():
		p.terminatorOperands(op)
		return nil
	}
	switch op {
	case OpPhi:
		return p.phiOperands()
	case OpGEP:
		source := p.leadingType(op)
		p.operand()
		for p.anotherOperand() {
			p.operand()
		}
		return source
	case OpExtractValue, OpInsertValue:
		p.operands(arity(op) - 1)
		p.expect(',')
		p.push(p.memberIndex())
		for p.anotherOperand() {
			p.push(p.memberIndex())
		}
	default:
		p.operands(arity(op))
	}
	return nil
}

// leadingType reads the type and comma that start a load or getelementptr.
func (p *parser) leadingType(op Op) *Type {
	t := p.memberType()
	if !p.accept(',') {
		p.failIf(t.IsPointer(), "'%s' needs a type and a comma before its pointer, as it has since LLVM 3.7", op)
		p.expected("','")
	}
	return t
}

func (p *parser) memberIndex() *Value { return p.m.Int32(int(p.unsigned("an index", math.MaxInt32))) }

func (p *parser) terminatorOperands(op Op) {
	switch op {
	case OpRet:
		t := p.anyType()
		if t.Kind != KindVoid {
			p.push(p.value(t))
		}
	case OpBr:
		first := p.operand()
		if first.Type != p.m.Label {
			p.labelOperand()
			p.labelOperand()
		}
	case OpSwitch:
		p.operand()
		p.labelOperand()
		p.expect('[')
		for !p.accept(']') {
			p.push(p.typedConstant())
			p.labelOperand()
		}
	}
}

func (p *parser) phiOperands() *Type {
	t := p.valueType()
	another := p.kind == '['
	for another {
		p.expect('[')
		p.push(p.value(t))
		p.expect(',')
		p.push(p.value(p.m.Label))
		p.expect(']')
		another = p.anotherOperand()
	}
	return t
}

// build makes an instruction of the operands on the stack. spelled is the type that it names besides theirs.
func (p *parser) build(pos Pos, op Op, spelled *Type, base int) *Value {
	v := p.m.NewInstruction(op, spelled, p.pop(base)...)
	v.Pos = pos
	if op == OpGEP {
		v.Elem = spelled
	}
	v.Type = p.m.resultType(v)
	return v
}

func (p *parser) alloca() *Value {
	if p.word() == "inalloca" || p.word() == "swifterror" {
		p.unsupported("'" + p.text + "'")
	}
	t := p.memberType()
	count := p.m.Int32(1)
	var align int
	var addrSpace uint32
	if p.anotherOperand() {
		count = p.value(p.valueType())
	}
	for p.kind == ',' && p.peek().kind == tokWord {
		p.next()
		if p.word() == "addrspace" {
			addrSpace = p.addrSpace()
		} else {
			p.expectWord("align")
			align = p.alignment()
		}
	}
	v := p.m.NewInstruction(OpAlloca, p.m.PointerType(t, addrSpace), count)
	v.Elem = t
	v.SetAlign(align)
	return v
}

// access reads a load, store, atomicrmw, cmpxchg or fence.
func (p *parser) access(pos Pos, op Op, atomic bool) *Value {
	var loaded *Type
	var operation AtomicOp
	switch op {
	case OpLoad:
		loaded = p.leadingType(op)
	case OpAtomicRMW:
		operation = enumerator(p, AtomicXchg, AtomicFMinimum, "an atomic operation, such as 'add' or 'xchg'")
	}
	if op != OpFence {
		p.operands(arity(op))
	}
	v := p.build(pos, op, loaded, 0)
	v.SetAtomicOp(operation)
	if atomic || op != OpLoad && op != OpStore {
		v.SetAtomic(p.synchronization(op))
	}
	if p.kind == ',' && op != OpFence {
		comma := p.lexer
		p.next()
		if p.acceptWord("align") {
			v.SetAlign(p.alignment())
		} else {
			p.lexer = comma
		}
	}
	return v
}

func (p *parser) synchronization(op Op) Atomic {
	atomic := Atomic{Scope: p.acceptOneOf("singlethread")}
	if p.acceptWord("syncscope") {
		p.expect('(')
		atomic.Scope = p.stringLiteral()
		p.expect(')')
	}
	atomic.Ordering = p.ordering()
	if op == OpCmpXchg {
		atomic.Failure = p.ordering()
	}
	return atomic
}

func (p *parser) ordering() Ordering {
	return enumerator(p, Unordered, SeqCst, "a memory ordering, such as 'monotonic' or 'seq_cst'")
}

func (p *parser) call() *Value {
	convention := p.callingConv()
	resultAttrs := p.attrSet()
	p.addrSpace()
	spelled := p.anyType()
	// The callee's type depends on the arguments, so it is read again after them.
	atCallee := p.lexer
	var callee *Value
	switch {
	case p.kind == tokGlobal || p.kind == tokGlobalID:
		callee = p.findGlobal(p.globalName())
		p.next()
	case p.word() == "asm":
		p.unsupported("inline assembly")
	case p.kind == tokLocal || p.kind == tokLocalID:
		p.next()
	default:
		callee = p.constantExpr("the function to call")
	}
	paramAttrs := p.arguments()
	signature := p.callSignature(spelled, callee)
	attrs := p.functionAttrs(resultAttrs, paramAttrs)
	bundles := p.bundles()
	if callee == nil {
		after := p.lexer
		p.lexer = atCallee
		callee = p.value(p.m.PointerType(signature, 0))
		p.lexer = after
	}
	if callee.Op == OpPlaceholder {
		callee.Elem = signature
	}
	p.push(callee)
	v := p.m.NewInstruction(OpCall, signature.Elem, p.pop(0)...)
	v.Elem = signature
	v.SetAttrs(attrs)
	v.SetCallingConv(convention)
	if bundles != nil {
		v.SetBundles(bundles)
	}
	return v
}

func (p *parser) arguments() (attrs []AttrSet) {
	p.expect('(')
	for i := 0; p.more(i, ')'); i++ {
		t := p.valueType()
		attrs = p.paramAttrs(attrs, i)
		p.push(p.value(t))
	}
	return attrs
}

// callSignature returns the signature of a call whose arguments are on the stack. It is usually the callee's last one.
func (p *parser) callSignature(spelled *Type, callee *Value) *Type {
	if spelled.Kind == KindFunction {
		return spelled
	}
	if callee != nil {
		if t := callee.Elem; t != nil && t.Kind == KindFunction && t.Elem == spelled && !t.Variadic &&
			slices.EqualFunc(t.Fields, p.stack, func(t *Type, arg *Value) bool { return t == arg.Type }) {
			return t
		}
	}
	params := make([]*Type, 0, 8)
	for _, arg := range p.stack {
		params = append(params, arg.Type)
	}
	return p.m.FunctionType(spelled, params, false)
}

// bundles reads [ "tag"(operands), ... ] if it is next, and pushes the operands.
func (p *parser) bundles() (bundles []Bundle) {
	if !p.accept('[') {
		return nil
	}
	for i := 0; p.more(i, ']'); i++ {
		bundle := Bundle{Tag: p.stringLiteral()}
		p.expect('(')
		for p.more(bundle.NumOperands, ')') {
			p.operand()
			bundle.NumOperands++
		}
		bundles = append(bundles, bundle)
	}
	return bundles
}
